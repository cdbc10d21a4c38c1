"""The Bayes table in a page, whether its rows are named hypotheses or the rates of a grid."""

from collections.abc import Mapping

from priorwise.core.bayes import Update
from priorwise.core.language import say, say_count
from priorwise.core.ratio import Exact, Ratio
from priorwise.ui.html import Child, Html, h
from priorwise.ui.table import Row, table
from priorwise.ui.tiles import value

MOST_ROWS = 12


def table_of(result: Update, shown: Mapping[int, Child], *, bare: bool = False) -> Html:
    """`shown` names the hypotheses that have their own rows. `bare` ratios fix the likelihoods only in proportion."""
    likelihood = say("Relative likelihood" if bare else "Likelihood")
    headings = [say("Hypothesis"), say("Prior"), likelihood, say("Product"), say("Posterior")]
    rows = [_row(name, *result.row(place)) for place, name in shown.items()]
    if others := len(result.prior) - len(shown):
        prior, weight = (
            side.total - sum(side.weights[place] for place in shown) for side in (result.prior, result.posterior)
        )
        product, posterior = Ratio(weight, result.evidence.denominator), Ratio(weight, result.posterior.total)
        rest = say_count("{count} other", "{count} others", others)
        rows.append(_row(rest, Ratio(prior, result.prior.total), None, product, posterior))
    total = _row(say("Total"), 1, None, result.evidence, 1)
    return table(say("Bayes table"), headings, rows, foot=total)


def _row(heading: Child, prior: Exact, likelihood: Exact | None, product: Exact, posterior: Exact) -> Row:
    cells = [value(prior), None if likelihood is None else value(likelihood), value(product)]
    last = h("strong", value(posterior, as_percent=True))
    return Row([heading, *cells, last], None if posterior.numerator else "pw-out")

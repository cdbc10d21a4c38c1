"""What one test is worth to someone choosing an act, at every credence in the first of two hypotheses."""

from fractions import Fraction

from priorwise.core.distribution import Distribution
from priorwise.core.ratio import over
from priorwise.models.update.maths.decision import Payoffs, best_act_ranges, preview
from priorwise.models.update.maths.evidence import Table
from priorwise.models.update.maths.update import prior_needed


def worth_curve(payoffs: Payoffs, source: Table) -> list[tuple[Fraction, Fraction]]:
    """Credences from 0 to 1, each with the worth of the model's one test. The worth runs straight between them.

    It bends only where the best act changes: either now, or after one of the results.
    """
    flips = [span.start for span in best_act_ranges(payoffs)[1:]]
    factors = [over(first, second) for first, second in zip(*source.rows, strict=True) if first and second]
    bends = {Fraction(0), Fraction(1), *flips, *(prior_needed(flip, f).reduced() for flip in flips for f in factors)}
    (test,) = source.tests
    return [(c, preview(Distribution.of([c, 1 - c]), payoffs, source, test).evsi.reduced()) for c in sorted(bends)]

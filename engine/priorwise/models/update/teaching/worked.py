"""A problem small enough to work by hand, as the numbers that a student would write down."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from priorwise.core.errors import quoted
from priorwise.core.language import say
from priorwise.core.model import Fields
from priorwise.models.update.maths.evidence import Ratios, Urns, tally
from priorwise.models.update.problem import UpdateProblem
from priorwise.study.terms import (
    ONE,
    Form,
    Term,
    as_decimal,
    as_fraction,
    as_percent,
    chance_from,
    product,
    share,
    total,
    weighted,
    whole,
)

_MOST_HYPOTHESES = 6
_MOST_OBSERVATIONS = 8


class WorkedUpdate(NamedTuple):
    """Lists run over the hypotheses. `focus` is the one that the question is about."""

    problem: UpdateProblem
    focus: int
    form: Form
    priors: list[Term]
    draws: list[list[Term]]
    """For each observation, each hypothesis's chance of it. A bare ratio stands as the ratio against 1."""

    @property
    def names(self) -> tuple[str, ...]:
        return self.problem.hypotheses

    @property
    def name(self) -> str:
        return quoted(self.names[self.focus])

    @property
    def seen(self) -> str:
        """The data, for use in a sentence."""
        data = self.problem.data
        # Translators: it stands as {seen} in hints such as "What is the chance of {seen}?".
        return quoted(self.problem.label(data[0])) if len(data) == 1 else say("these results")

    @property
    def asked(self) -> str:
        """The posterior in symbols, as in P(ill | positive)."""
        return f"P({self.names[self.focus]} | {self._data})"

    @property
    def reversed(self) -> str:
        """The likelihood in symbols, as in P(positive | ill)."""
        return f"P({self._data} | {self.names[self.focus]})"

    @property
    def _data(self) -> str:
        return ", ".join(map(self.problem.label, self.problem.data))

    @property
    def bare(self) -> bool:
        """Whether the evidence is known only by its ratios."""
        return isinstance(self.problem.source, Ratios)

    @property
    def kept(self) -> bool:
        """Whether draws are not put back."""
        return isinstance(self.problem.source, Urns)

    @property
    def counts(self) -> Sequence[Sequence[int]] | None:
        """The table, if the problem is one look at a table of counts: each row's prior weight is its total."""
        urns = self.problem.urns
        if urns and len(self.draws) == 1 and tuple(map(sum, urns.rows)) == self.problem.prior.weights:
            return urns.rows
        return None

    @property
    def likelihoods(self) -> list[Term]:
        return likelihoods_of(self.draws) or [ONE] * len(self.priors)

    @property
    def posteriors(self) -> list[Term]:
        return [Term(chance.reduced(), self.form) for chance in self.problem.posterior.probabilities()]

    @property
    def factors(self) -> list[Term]:
        """Each observation's factor for the focus. Empty unless there is one rival, which forbids none of them."""
        if len(self.priors) != 2 or not all(draw[1 - self.focus].exact for draw in self.draws):
            return []
        return [Term(draw[self.focus].exact / draw[1 - self.focus].exact) for draw in self.draws]

    def rivals(self, terms: Sequence[Term]) -> list[Term]:
        return [term for place, term in enumerate(terms) if place != self.focus]

    def results(self, terms: Sequence[Term]) -> list[Term]:
        return [term.worked_out(self.form) for term in terms]

    def rival_likelihood(self) -> Term:
        """P(E|¬H)."""
        priors, likelihoods = self.rivals(self.priors), self.rivals(self.results(self.likelihoods))
        return likelihoods[0] if len(priors) == 1 else weighted(priors, likelihoods) / total(priors)

    def bayes(self, likelihoods: Sequence[Term]) -> Term:
        """The focus's posterior, were these the likelihoods."""
        likelihoods = self.results(likelihoods)
        chance = self.priors[self.focus] * likelihoods[self.focus] / weighted(self.priors, likelihoods)
        # Someone who works with ratios comes to it from the odds.
        return chance_from(chance.exact / (1 - chance.exact)) if self.bare else chance

    def chances(self, outcome: int, after: Sequence[int] = ()) -> list[Term]:
        """Each hypothesis's chance of `outcome`, once the observations `after` have been made."""
        return _chances(self.problem, self.form, outcome, after)

    def payoffs(self, act: int) -> list[Term]:
        return [whole(payoff) for payoff in self.problem.payoffs[act]]


def worked_update(problem: UpdateProblem, fields: Fields, focus: int) -> WorkedUpdate | None:
    """None where the problem is too big for hand work, or a hypothesis is ruled out from the start."""
    source, data = problem.source, problem.data
    if len(problem.prior) > _MOST_HYPOTHESES or len(data) > _MOST_OBSERVATIONS or not all(problem.prior.weights):
        return None
    if isinstance(source, Ratios) and not all(ratio.finite and ratio.numerator for ratio in source.ratios):
        return None
    typed = fields.get("prior", "") + fields.get("likelihoods", "")
    form = as_percent if "%" in typed else as_decimal if "." in typed else as_fraction
    priors = [Term(chance.reduced(), form) for chance in problem.prior.probabilities()]
    draws = [_chances(problem, form, outcome, data[:place]) for place, outcome in enumerate(data)]
    return WorkedUpdate(problem, focus, form, priors, draws)


def likelihoods_of(draws: Sequence[Sequence[Term]]) -> list[Term]:
    return [product(chances) for chances in zip(*draws, strict=True)]


def _chances(problem: UpdateProblem, form: Form, outcome: int, after: Sequence[int]) -> list[Term]:
    source = problem.source
    if source is None:
        return []
    if isinstance(source, Ratios):
        return [Term(source.ratios[outcome].reduced()), ONE]
    if not problem.urns:
        return [Term(chance, form) for chance in source.chances(outcome)]
    urns = source.after(tally(after, len(problem.outcomes))) if isinstance(source, Urns) else problem.urns
    return [share(favourable, balls) if balls else Term(Fraction(0)) for favourable, balls in urns.draw(outcome)]

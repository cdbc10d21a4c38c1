"""Bayes' theorem: multiply each prior by its likelihood, and divide by the sum of the products."""

from collections.abc import Iterable, Iterator, Sequence
from operator import mul
from typing import Literal, NamedTuple, TypeAlias

from priorwise.core.distribution import Distribution
from priorwise.core.ratio import Exact, Ratio, compare
from priorwise.models.update.maths.evidence import Likelihoods, Source, Table, Urns, outcome_count, tally

Verdict: TypeAlias = Literal["neutral", "refutes", "proves", "confirms", "disconfirms"]


class ImpossibleDataError(ValueError):
    """The data have probability 0, so there is no posterior."""


class Update(NamedTuple):
    """One pass through the Bayes table. The posterior's weights are the products."""

    prior: Distribution
    likelihoods: Likelihoods
    posterior: Distribution

    def likelihood(self, hypothesis: int) -> Ratio:
        return Ratio(self.likelihoods.numerators[hypothesis], self.likelihoods.denominator)

    def product(self, hypothesis: int) -> Ratio:
        return Ratio(self.posterior.weights[hypothesis], self.prior.total * self.likelihoods.denominator)

    @property
    def evidence(self) -> Ratio:
        """P(E): the sum of the products."""
        return Ratio(self.posterior.total, self.prior.total * self.likelihoods.denominator)

    def rival_likelihood(self, hypothesis: int) -> Ratio:
        """P(E|¬H): the prior-weighted mean of the other likelihoods. A sole rival needs no weight."""
        if len(self.prior) == 2:
            return self.likelihood(1 - hypothesis)
        products = self.posterior.total - self.posterior.weights[hypothesis]
        return Ratio(products, (self.prior.total - self.prior.weights[hypothesis]) * self.likelihoods.denominator)

    def bayes_factor(self, hypothesis: int) -> Ratio:
        """P(E|H) / P(E|¬H), with the likelihoods' common denominator cancelled."""
        own = self.likelihoods.numerators[hypothesis]
        if len(self.prior) == 2:
            return Ratio(own, self.likelihoods.numerators[1 - hypothesis])
        rival_weight = self.prior.total - self.prior.weights[hypothesis]
        return Ratio(own * rival_weight, self.posterior.total - self.posterior.weights[hypothesis])

    def verdict(self, hypothesis: int) -> Verdict:
        after = self.posterior.probability(hypothesis)
        movement = compare(after, self.prior.probability(hypothesis))
        if movement > 0:
            return "proves" if after.numerator == after.denominator else "confirms"
        if movement < 0:
            return "disconfirms" if after.numerator else "refutes"
        return "neutral"

    def eliminated(self) -> list[int]:
        """The hypotheses that were possible before and are not now."""
        pairs = zip(self.prior.weights, self.posterior.weights, strict=True)
        return [hypothesis for hypothesis, (before, after) in enumerate(pairs) if before and not after]


def update(prior: Distribution, likelihoods: Likelihoods) -> Update:
    products = list(map(mul, prior.weights, likelihoods.numerators))
    if not any(products):
        raise ImpossibleDataError
    return Update(prior, likelihoods, Distribution(products))


def update_in_steps(prior: Distribution, source: Source, data: Sequence[int], stops: Iterable[int]) -> Iterator[Update]:
    """An update for each stretch of the data, each starting from the last posterior.

    `stops` are the rising numbers of observations after which a stretch ends.
    """
    start = 0
    for stop in stops:
        counts = tally(data[start:stop], outcome_count(source))
        step = update(prior, source.likelihoods(counts))
        yield step
        prior, source, start = step.posterior, source.after(counts), stop


def eliminations(prior: Distribution, source: Source, data: Sequence[int]) -> dict[int, int]:
    """For each hypothesis that the data rule out, the place (from 0) of the observation that did it."""
    places: dict[int, list[int]] = {}
    for place, outcome in enumerate(data):
        places.setdefault(outcome, []).append(place)
    found = {}
    for hypothesis, weight in enumerate(prior.weights):
        allowed = [(seen, _most(source, hypothesis, outcome)) for outcome, seen in places.items()]
        fatal = [seen[most] for seen, most in allowed if most is not None and most < len(seen)]
        if weight and fatal:
            found[hypothesis] = min(fatal)
    return found


def _most(source: Source, hypothesis: int, outcome: int) -> int | None:
    """How often the hypothesis allows the outcome. None for any number of times."""
    if isinstance(source, Urns):
        return source.rows[hypothesis][outcome]
    if isinstance(source, Table):
        return None if source.rows[hypothesis][outcome] else 0
    ratio = source.ratios[outcome]
    return None if (ratio.numerator, ratio.denominator)[hypothesis] else 0


def prior_needed(posterior: Exact, factor: Ratio) -> Ratio:
    """The prior that this Bayes factor would carry to that posterior."""
    odds_for = posterior.numerator * factor.denominator
    return Ratio(odds_for, odds_for + (posterior.denominator - posterior.numerator) * factor.numerator)


def predict(credence: Distribution, source: Table | Urns) -> list[Ratio]:
    """The chance of each outcome, if its test is the next one made."""
    return [credence.expectation(source.chances(outcome)) for test in source.tests for outcome in test]

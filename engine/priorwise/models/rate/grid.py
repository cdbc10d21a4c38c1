"""A rate that is one of several evenly spaced values. Point i of n stands for the rate i/(n-1)."""

from fractions import Fraction
from functools import lru_cache
from math import comb, exp, log
from typing import TypeAlias

from priorwise.core.bayes import Likelihoods, update
from priorwise.core.distribution import Distribution
from priorwise.core.errors import ProblemError
from priorwise.core.grid import Grid
from priorwise.core.language import say
from priorwise.core.ratio import Ratio, minus, times
from priorwise.core.value import Value
from priorwise.models.unknown.maths.ahead import log_choose
from priorwise.models.unknown.problem import UnknownProblem

BetaTerms: TypeAlias = tuple[Fraction, Fraction]

MOST_TRIALS = 100


class RateGrid(Grid):
    """The posterior, with the Bayes table that gave it. Outcome 0 is the success.

    `beta` has the two numbers of the beta that the prior follows, if it follows one.
    """

    def __init__(
        self, prior: Distribution, beta: BetaTerms | None, outcomes: tuple[str, ...], data: tuple[int, ...]
    ) -> None:
        self.points, self.beta, self.outcomes, self.data = len(prior), beta, outcomes, data
        self.counts = (data.count(0), data.count(1))
        self.update = update(prior, flips(self.points, *self.counts))
        super().__init__(rates(self.points), self.update.posterior)

    def evidence(self) -> Ratio:
        return self.update.evidence

    def evidence_any_order(self) -> Ratio:
        return times(self.update.evidence, comb(len(self.data), self.counts[0]))

    def predictive(self) -> list[Ratio]:
        success = self.credence.expectation(self.values)
        return [success, minus(1, success)]

    def scaled_likelihood(self) -> Grid:
        """Under a flat prior, that is the posterior itself."""
        is_flat = len(self.update.prior.modes()) == self.points
        return self if is_flat else Grid(self.values, Distribution(self.update.likelihoods.numerators))

    def successes(self, trials: Fraction) -> "GridSuccesses":
        return GridSuccesses(self.credence, trials)

    def fair_factor(self) -> Ratio | None:
        """The Bayes factor for the rate 1/2 against all the others. None where 1/2 is not on the grid."""
        middle, odd = divmod(self.points, 2)
        return self.update.bayes_factor(middle) if odd else None

    def ends(self, mass: Fraction) -> tuple[Fraction, Fraction]:
        """Of the interval that leaves equal tails."""
        return self.quantile((1 - mass) / 2), self.quantile((1 + mass) / 2)

    def covered(self, mass: Fraction) -> Value:
        """What that interval really holds, which is at least `mass`."""
        return self.between(*self.ends(mass))


class GridSuccesses:
    """How many successes are to come: each point's binomial chances, weighted by its credence."""

    def __init__(self, credence: Distribution, trials: Fraction) -> None:
        self.credence, self.trials = credence, int(trials)

    def exactly(self, count: int) -> Ratio:
        return self._chance(range(count, count + 1))

    def at_least(self, count: int) -> Ratio:
        return self._chance(range(count, self.trials + 1))

    def at_most(self, count: int) -> Ratio:
        return self._chance(range(count + 1))

    def bars(self, most: int) -> list[tuple[int, float]]:
        trials, last = self.trials, len(self.credence) - 1
        never, *shares, always = (weight / self.credence.total for weight in self.credence.weights)
        inner = [(share, log(at / last), log(1 - at / last)) for at, share in enumerate(shares, 1) if share > 1e-12]

        def chance(count: int) -> float:
            orders = log_choose(trials, count)
            mixed = sum(share * exp(orders + count * hit + (trials - count) * miss) for share, hit, miss in inner)
            return mixed + never * (count == 0) + always * (count == trials)

        return [(count, chance(count)) for count in range(0, trials + 1, trials // most + 1)]

    def _chance(self, counts: range) -> Ratio:
        last, trials = len(self.credence) - 1, self.trials
        if trials > MOST_TRIALS:
            message = say("A grid looks at most {most} trials ahead. The curve has no such limit.", most=MOST_TRIALS)
            raise ProblemError("quantity", message)
        orders = {count: comb(trials, count) for count in counts}
        total = sum(
            weight * sum(ways * point**count * (last - point) ** (trials - count) for count, ways in orders.items())
            for point, weight in enumerate(self.credence.weights)
        )
        return Ratio(total, self.credence.total * last**trials)


def grid_of(problem: UnknownProblem) -> RateGrid | None:
    posterior = problem.groups[0].posterior
    return posterior if isinstance(posterior, RateGrid) else None


@lru_cache(maxsize=2)
def rates(points: int) -> tuple[Fraction, ...]:
    return tuple(Fraction(point, points - 1) for point in range(points))


@lru_cache(maxsize=2)
def written_rates(points: int) -> tuple[str, ...]:
    return tuple(map(str, rates(points)))


def flips(points: int, successes: int, failures: int) -> Likelihoods:
    """Point i has i^successes × (last - i)^failures. Its factors of 2 are left to a shift, which is far quicker."""
    twos = [(point & -point).bit_length() - 1 if point else 0 for point in range(points)]
    parts = [(point >> shift, shift) for point, shift in enumerate(twos)]
    powers = {odd: (odd**successes, odd**failures) for odd in (0, *range(1, points, 2))}
    numerators = tuple(
        (powers[hit][0] * powers[miss][1]) << (hit_twos * successes + miss_twos * failures)
        for (hit, hit_twos), (miss, miss_twos) in zip(parts, reversed(parts), strict=True)
    )
    return Likelihoods(numerators, (points - 1) ** (successes + failures))

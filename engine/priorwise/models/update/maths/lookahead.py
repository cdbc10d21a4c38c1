"""The chances of what several further observations will show."""

from fractions import Fraction
from math import comb

from priorwise.core.distribution import Distribution
from priorwise.core.ratio import Ratio, common_denominator
from priorwise.models.update.maths.evidence import Table, Urns


def chance_of_hits(credence: Distribution, source: Table | Urns, outcome: int, hits: range, draws: int) -> Ratio:
    """The chance that, of so many draws, the number that give `outcome` is in `hits`."""
    if isinstance(source, Urns):
        return credence.expectation([_from_an_urn(row, source, outcome, hits, draws) for row in source.rows])
    chances, common = common_denominator(source.chances(outcome))
    ways = {count: comb(draws, count) for count in hits}
    total = sum(
        weight * sum(ways[count] * chance**count * (common - chance) ** (draws - count) for count in hits)
        for weight, chance in zip(credence.weights, chances, strict=True)
        if weight
    )
    return Ratio(total, credence.total * common**draws)


def balls_left(source: Urns, row: tuple[int, ...], outcome: int) -> int:
    """How many balls are in the urn that `outcome` is drawn from."""
    return sum(row[other] for test in source.tests if outcome in test for other in test)


def _from_an_urn(row: tuple[int, ...], source: Urns, outcome: int, hits: range, draws: int) -> Fraction:
    balls, favourable = balls_left(source, row, outcome), row[outcome]
    ways = sum(comb(favourable, count) * comb(balls - favourable, draws - count) for count in hits)
    return Fraction(ways, comb(balls, draws) or 1)

"""A likelihood that is just one named distribution depends on the data only through their totals.

So it is worked out once for all the observations, and not once for each.
"""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from math import prod

from priorwise.models.formula.evaluating import decimals
from priorwise.models.formula.evaluating.columns import FUNCTIONS, Column, each, multiply, plain, repeated, whole_power
from priorwise.models.formula.evaluating.decimals import ONE, ZERO, decimal_of
from priorwise.models.formula.evaluating.tally import OBSERVATION, Tally
from priorwise.notation.arithmetic import Call, Formula, Variable


def pooled_call(formula: Formula, tally: Tally) -> Call | None:
    """The formula's one call, if the observation stands alone in its first place and nowhere else."""
    root = formula.root
    if len(tally) < 2 or not isinstance(root, Call) or root.function.lower() not in _PRODUCTS:
        return None
    first, *others = root.arguments
    used = [formula._replace(root=other).variables() for other in others]
    alone = isinstance(first, Variable) and first.name == OBSERVATION and OBSERVATION not in set().union(*used)
    return root if alone and not (root.function.lower() == "binomial" and used[0]) else None


def extremes(tally: Tally) -> list[Fraction]:
    """If a named distribution refuses or rules out any of the observations, it does so to one of these."""
    seen = [each for each, _ in tally]
    return [min(seen), max(seen), *[each for each in seen if each.denominator != 1][:1]]


def product(call: Call, tally: Tally, parameters: list[Column]) -> Column:
    """Each of the `extremes` must be possible for some value of the unknown."""
    return _PRODUCTS[call.function.lower()](tally, sum(times for _, times in tally), *parameters)


def _normal(tally: Tally, size: int, mean: Column, deviation: Column) -> Column:
    centre = _mean(tally, size)
    scatter = sum((times * (decimal_of(seen) - centre) ** 2 for seen, times in tally), ZERO)
    at_centre = repeated(FUNCTIONS["normal"].apply(Column([centre]), mean, deviation), size)
    return multiply(at_centre, Column([ONE], each(lambda sd: -scatter / (2 * sd * sd), plain(deviation))))


def _exponential(tally: Tally, size: int, rate: Column) -> Column:
    return repeated(FUNCTIONS["exponential"].apply(Column([_mean(tally, size)]), rate), size)


def _poisson(tally: Tally, size: int, mean: Column) -> Column:
    events, means = _total(tally), plain(mean)
    orders = prod((decimals.factorial(int(seen)) ** times for seen, times in tally), start=ONE)
    return Column([whole_power(each, events) / orders for each in means], [-size * each for each in means])


def _binomial(tally: Tally, size: int, trials: Column, chance: Column) -> Column:
    tries, hits = round(plain(trials)[0]), _total(tally)
    ways = prod((decimals.choose(tries, int(seen)) ** times for seen, times in tally), start=ONE)
    misses, chances = size * tries - hits, map(decimals.SURE.plus, plain(chance))
    return Column([ways * whole_power(each, hits) * whole_power(1 - each, misses) for each in chances])


def _total(tally: Tally) -> int:
    return sum(int(seen) * times for seen, times in tally)


def _mean(tally: Tally, size: int) -> Decimal:
    return sum((decimal_of(seen) * times for seen, times in tally), ZERO) / size


_PRODUCTS: dict[str, Callable[..., Column]] = {
    "normal": _normal,
    "exponential": _exponential,
    "poisson": _poisson,
    "binomial": _binomial,
}

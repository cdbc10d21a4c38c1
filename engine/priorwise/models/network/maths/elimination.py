"""Variable elimination on tables of whole numbers: adding up a product of tables without listing its cases.

Variables are numbered, and `sizes` says how many values each has. A plan is made from the tables' variables alone, so
its cost is known before any arithmetic is done.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import prod
from operator import add, itemgetter, mul
from typing import NamedTuple, TypeAlias

Scope: TypeAlias = tuple[int, ...]

_STEP_WORK = 300
"""What choosing and setting up a step costs, however small its tables."""


class Factor(NamedTuple):
    """A weight for each case of some variables. The last variable changes fastest."""

    scope: Scope
    weights: tuple[int, ...]


class Summation(NamedTuple):
    """Multiplies some factors, and adds up over the last variable of `scope`. The result is one more factor."""

    scope: Scope
    inputs: tuple[int, ...]
    """The places of the factors: first those that were given, then the result of each step."""


class Plan(NamedTuple):
    sizes: tuple[int, ...]
    steps: tuple[Summation, ...]
    work: int
    """About how many operations on whole numbers `total` takes."""


@lru_cache(maxsize=64)
def plan_for(sizes: tuple[int, ...], scopes: tuple[Scope, ...], most_work: int) -> Plan | None:
    """None as soon as it is clear that the work would be more than `most_work`."""
    waiting = dict(enumerate(scopes))
    steps: list[Summation] = []
    work = 0
    for variable in _order(sizes, scopes):
        inputs = tuple(place for place, scope in waiting.items() if variable in scope)
        rest = tuple(sorted({other for place in inputs for other in waiting.pop(place)} - {variable}))
        waiting[len(scopes) + len(steps)] = rest
        steps.append(Summation((*rest, variable), inputs))
        work += _STEP_WORK + sizes[variable] * prod(sizes[other] for other in rest) * (len(inputs) + 1)
        if work > most_work:
            return None
    return Plan(sizes, tuple(steps), work)


@lru_cache(maxsize=64)
def total(plan: Plan, factors: tuple[Factor, ...]) -> int:
    """The sum, over all cases, of the product of the factors. It is remembered, since many keys change no number."""
    return _whole(_eliminate(plan, factors)[0])


@lru_cache(maxsize=4)
def margins(plan: Plan, factors: tuple[Factor, ...]) -> tuple[int, dict[int, list[int]]]:
    """The total, and for every variable at once weights in proportion to its values' shares of that total.

    It goes back through the steps, and tells each what the later ones made of its result. That costs about as much
    again as the total did, however many variables there are.
    """
    results, products = _eliminate(plan, factors)
    outside: dict[int, Sequence[int]] = {}
    found = {}
    for number, step in reversed(list(enumerate(plan.steps))):
        size, belief = plan.sizes[step.scope[-1]], products[number]
        if rest := outside.get(len(factors) + number):
            belief = list(map(mul, belief, chain.from_iterable(zip(*[rest] * size, strict=True))))
        found[step.scope[-1]] = [sum(belief[value::size]) for value in range(size)]
        for place in step.inputs:
            if place >= len(factors):
                scope, sent = results[place]
                sums = [0] * len(sent)
                for at, weight in zip(_places(plan.sizes, scope, step.scope), belief, strict=True):
                    sums[at] += weight
                # What was sent is a factor of each term of its sum, so the division is exact.
                outside[place] = [part and whole // part for whole, part in zip(sums, sent, strict=True)]
    return _whole(results), found


def _eliminate(plan: Plan, factors: Sequence[Factor]) -> tuple[list[Factor], list[Sequence[int]]]:
    """The factors with each step's result after them, and each step's product."""
    results, products = list(factors), []
    for step in plan.steps:
        # The small factors go first, and are multiplied over only the variables that they have.
        (scope, first), *others = sorted((results[place] for place in step.inputs), key=lambda each: len(each.weights))
        product: Sequence[int] = first
        for own, weights in others:
            wider = tuple(each for each in step.scope if each in scope or each in own)
            left, right = _laid_out(plan.sizes, product, scope, wider), _laid_out(plan.sizes, weights, own, wider)
            product, scope = list(map(mul, left, right)), wider
        product = _laid_out(plan.sizes, product, scope, step.scope)
        size = plan.sizes[step.scope[-1]]
        summed = product[::size]
        for value in range(1, size):
            summed = list(map(add, summed, product[value::size]))
        products.append(product)
        results.append(Factor(step.scope[:-1], tuple(summed)))
    return results, products


def _whole(results: Sequence[Factor]) -> int:
    return prod(weights[0] for scope, weights in results if not scope)


def _laid_out(sizes: tuple[int, ...], weights: Sequence[int], scope: Scope, wider: Scope) -> Sequence[int]:
    """For each case of `wider`, the weight of the case of `scope` that agrees with it."""
    places = () if scope == wider else _places(sizes, scope, wider)
    return itemgetter(*places)(weights) if len(places) > 1 else weights


@lru_cache(maxsize=128)
def _places(sizes: tuple[int, ...], scope: Scope, wider: Scope) -> Sequence[int]:
    """For each case of `wider`, the place of the case of `scope` that agrees with it."""
    strides, stride = {}, 1
    for variable in reversed(scope):
        strides[variable] = stride
        stride *= sizes[variable]
    places = [0]
    for variable in reversed(wider):
        if step := strides.get(variable):
            places = [start + place for start in range(0, step * sizes[variable], step) for place in places]
        else:
            places *= sizes[variable]
    return places


def _order(sizes: Sequence[int], scopes: Sequence[Scope]) -> Iterator[int]:
    """Each time, the variable whose going joins the fewest others that were apart, and then the smallest table."""
    near: dict[int, set[int]] = {}
    for scope in scopes:
        for variable in scope:
            near.setdefault(variable, set()).update(scope)

    def cost(variable: int) -> tuple[int, int, int]:
        group = near[variable]
        return sum([len(group - near[other]) for other in group]), prod([sizes[other] for other in group]), variable

    costs = {variable: cost(variable) for variable in near}
    while costs:
        joined, _, variable = min(costs.values())
        yield variable
        del costs[variable]
        group = near.pop(variable) - {variable}
        for other in group:
            near[other] |= group
            near[other].remove(variable)
        changed = group | {other for other in near if len(near[other] & group) > 1} if joined else group
        costs.update({other: cost(other) for other in changed})

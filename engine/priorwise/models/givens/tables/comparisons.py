"""Events that compare a table's variables with each other, such as "X = Y" and "X + Y > 2"."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.logic import Is, Joined, Not, joined
from priorwise.notation import arithmetic, limits

MOST_COMBINATIONS = 400


class Compared(Not):
    """It is spelt out case by case, so it is counted like any event. Being a `Not`, it stays whole among others."""

    text: str


def compared(text: str, values: Mapping[str, Sequence[str]], test: Callable[..., bool], field: str) -> Compared:
    """`test` takes a value of each variable."""
    count = prod(map(len, values.values()))
    limits.check_count(field, count, MOST_COMBINATIONS, say("combinations of values in {text}", text=quoted(text)))
    cases = {case: joined("and", *map(Is, values, case)) for case in product(*values.values())}
    true = tuple(event for case, event in cases.items() if test(*case))
    event = Compared(Not(Joined("or", true)) if true else Joined("or", tuple(cases.values())))
    event.text = text
    return event


def numbers_test(text: str, names: Sequence[str], field: str) -> Callable[..., bool]:
    """Whether the statement in `text` is true of these variables' values, which are all numbers."""
    formula = arithmetic.parse(text, field, variables=names)
    if unknown := formula.variables() - set(names):
        raise ProblemError(field, say("{name} is not one of the variables in the table.", name=quoted(min(unknown))))
    return lambda *case: bool(arithmetic.evaluate(formula, dict(zip(names, map(Fraction, case), strict=True))))

"""The numbers of one row of a table: those that are stated, those that follow, and what rounding has done to them."""

from collections.abc import Mapping, Sequence
from decimal import Decimal, InvalidOperation
from fractions import Fraction
from typing import NamedTuple

from priorwise.core.logic import ANOTHER, Not
from priorwise.core.ratio import common_denominator
from priorwise.models.network.table import Stated
from priorwise.notation.givens import Given

_ZERO = Fraction(0)
_LEAST_REST = Fraction(1, 10**4)
"""More than this may have been left for a value that is not named."""
_TINY = Fraction(1, 10**6)
_FLOAT_DIGITS = 14


class Row(NamedTuple):
    numbers: Mapping[str, Fraction]
    miss: Fraction
    """How far above 1 they add up to, or below if none is left to take the rest."""
    is_rounded: bool


def number_of(given: Given) -> Fraction:
    return 1 - given.value if isinstance(given.chance.event, Not) else given.value


def row_of(givens: Stated, values: Sequence[str]) -> Row:
    numbers = {value: number_of(each[0]) for value, each in givens.items()}
    unstated = [value for value in values if value not in numbers]
    weights, scale = common_denominator(numbers.values())
    left = scale - sum(weights)
    rest, is_full = Fraction(left, scale), set(unstated) <= {ANOTHER}
    could_be = left < 0 or (left > 0 and is_full and (rest <= _LEAST_REST or len(set(weights)) == 1))
    if could_be and len(numbers) > 1 and abs(rest) < sum(_slack(each[0].number) for each in givens.values()):
        return Row(_adjusted(numbers, rest) | dict.fromkeys(unstated, _ZERO), _ZERO, is_rounded=True)
    if left == 0 or (left > 0 and numbers and len(unstated) == 1):
        numbers |= dict.fromkeys(unstated, rest)
    return Row(numbers, -rest if left < 0 or not unstated else _ZERO, is_rounded=False)


def _slack(number: str) -> Fraction:
    """How far a decimal may be from what it was rounded from. One of fewer than three digits is taken as exact."""
    try:
        decimal = Decimal(number.replace(",", ".").rstrip("% "))
    except InvalidOperation:
        return Fraction(0)
    digits = min(len(decimal.as_tuple().digits), _FLOAT_DIGITS)
    last_place = decimal.adjusted() + 1 - digits - (2 if "%" in number else 0)
    return Fraction(10) ** last_place / 2 if digits > 2 else Fraction(0)


def _adjusted(numbers: Mapping[str, Fraction], rest: Fraction) -> dict[str, Fraction]:
    """Rescaling gives each row a denominator of its own, which is slow. So a tiny rest goes to the largest entry."""
    if abs(rest) > _TINY or len(set(numbers.values())) == 1:
        return {value: number / (1 - rest) for value, number in numbers.items()}
    largest = max(numbers, key=numbers.__getitem__)
    return {**numbers, largest: numbers[largest] + rest}

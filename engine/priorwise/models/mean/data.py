"""Reads measurements: one by one, as a summary such as "mean 5.7 of 25", or both."""

import re
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.model import Fields
from priorwise.models.unknown import lists, parameters
from priorwise.models.unknown.problem import Totals
from priorwise.notation import limits
from priorwise.notation.digits import Comma
from priorwise.notation.numbers import read_number, read_whole

_TERM = re.compile(rf"(?i)(mean|average|sd|variance|var|of|from|n)(?: of)? ?[=:]? ?({lists.NUMBER})")
_SUMMARY = re.compile(
    rf"(?i)(?<![^\s,;])(?:n ?= ?\d+,? +)?(?:mean|average)(?: of)? ?[=:]? ?{lists.NUMBER}"
    rf"(?:,? +(?:with |and )?(?:sd|variance|var|of|from|n) ?[=:]? ?{lists.NUMBER}"
    r"(?: (?:measurements|readings))?){0,2}"
    r"(?=\.?(?:[\s,;]|$))"
)
_LONGEST_DENOMINATOR = 2_000


class _Batch(NamedTuple):
    size: int
    total: Fraction
    squares: Fraction | None


def read_totals(text: str) -> Totals:
    summaries = _SUMMARY.findall(text) if re.search("(?i)mean|average", text) else []
    limits.check_count("data", len(summaries), 100, "summaries")
    listed = lists.read_list(_SUMMARY.sub(" ", text) if summaries else text, _read_measurement, whole=False)
    batches = [batch for batch in (_summed(listed), *map(_read_summary, summaries)) if batch.size]
    size, total = sum(batch.size for batch in batches), sum((batch.total for batch in batches), Fraction(0))
    limits.check_count("data", size, limits.TOTAL, "measurements")
    within = [batch.squares for batch in batches if batch.squares is not None]
    between = sum((batch.size * (batch.total / batch.size - total / size) ** 2 for batch in batches), Fraction(0))
    squares = sum(within, between) if len(within) == len(batches) else None
    return Totals(total, Fraction(size), () if summaries else listed.in_order, squares)


def write_totals(seen: Totals) -> str:
    """The mean and the sample's variance in full, since an estimated noise rests on both."""
    if seen.observed is None:
        return ""
    spread = f" variance {parameters.in_full(seen.squares / (seen.size - 1))}" if seen.squares else ""
    mean = parameters.in_full(seen.observed)
    text = f"{mean}*{seen.size}" if seen.squares == 0 else f"mean {mean}{spread} of {seen.size}"
    try:
        return text if read_totals(text)._replace(listed=()) == seen._replace(listed=()) else ""
    except ProblemError:
        return ""  # A number is too long or too small to be typed.


def with_more(row: str, entry: str, _: Fields) -> str:
    """The entry is one measurement, so a comma in it is not one that parts a list."""
    if re.fullmatch(r"[-−]?\d+,\d+", entry := entry.strip()):
        _read_measurement(entry, "ask")
        entry = entry.replace(",", ".")
    if not read_totals(entry).size:
        raise ProblemError("data", "Type a measurement first, such as 5.4.")
    return lists.with_entry(row, entry, whole=False)


def _read_measurement(text: str, comma: Comma) -> Fraction:
    return parameters.sized(read_number(text, "data", comma, "5.1 6.3, or mean 5.7 of 25"), text, "data")


def _summed(listed: lists.Listed) -> _Batch:
    scale = 1
    for denominator in {value.denominator for value, _ in listed.tally}:
        if (scale := lcm(scale, denominator)).bit_length() > _LONGEST_DENOMINATOR:
            raise ProblemError("data", "These fractions would take too long to add up. Write them as decimals.")
    scaled = [(value.numerator * (scale // value.denominator), times) for value, times in listed.tally]
    size, total = listed.size, sum(value * times for value, times in scaled)
    squares = size * sum(value * value * times for value, times in scaled) - total * total
    return _Batch(size, Fraction(total, scale), Fraction(squares, scale * scale * max(size, 1)))


def _read_summary(text: str) -> _Batch:
    meanings = {"average": "mean", "var": "variance", "of": "n", "from": "n"}
    found = [(meanings.get(word.lower(), word.lower()), number) for word, number in _TERM.findall(text)]
    terms = dict(found)
    if "n" not in terms or len(terms) < len(found):
        raise ProblemError("data", f"{quoted(text)} should say of how many measurements, once, as in mean 5.7 of 25.")
    size, mean = read_whole(terms["n"], "data", 1, limits.TOTAL), parameters.read_sized(terms["mean"], "data")
    for word, power in (("sd", 2), ("variance", 1)):
        if word in terms:
            return _Batch(
                size, size * mean, (size - 1) * parameters.read_positive(terms[word], "data", f"The {word}") ** power
            )
    return _Batch(size, size * mean, None if size > 1 else Fraction(0))

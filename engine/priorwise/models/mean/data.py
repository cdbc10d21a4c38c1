"""Reads measurements: one by one, as a summary such as "mean 5.7 of 25", or both."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, to_say
from priorwise.core.model import Fields
from priorwise.models.unknown import lists, parameters
from priorwise.models.unknown.amounts import AMOUNT, UNIT_WORD, one_unit, read_amount, read_count
from priorwise.models.unknown.problem import Totals
from priorwise.notation import limits
from priorwise.notation.number_patterns import DECIMAL

_MEANINGS = {
    **dict.fromkeys(("mean", "average", "x̄", "xbar"), "mean"),
    **dict.fromkeys(("sd", "s", "s.d.", "std", "stdev", "standard deviation"), "sd"),
    **dict.fromkeys(("variance", "var", "s²", "s^2"), "variance"),
    **dict.fromkeys(("n", "of", "from", "size"), "n"),
}
_WORDS = "|".join(map(re.escape, sorted(_MEANINGS, key=len, reverse=True)))
_LEAD = rf"(?i:(?:sample )?({_WORDS})(?: of| is)?)(?> ?[=:]? ?)"
_UNIT = rf"(?:(?! (?i:with|standard|sample|(?:{_WORDS}) ?[=:]? ?\.?\d)){UNIT_WORD})?"
"""One that is not the word of the next term, as the s is in "mean 5 s 2"."""
_TERM = rf"\b{_LEAD}(?P<amount>{AMOUNT})(?P<unit>{_UNIT})(?:[,;]?\s+(?:with |and )?(?={_LEAD}[^a-z]))?"
"""One part of a summary, such as "sd = 0.5 cm", with what joins it to the next."""
_OPENING = "(?i:(?:sample )?(?:mean|average|x|n))"
_WANTED = lists.Wanted(to_say("5.1 6.3, or mean 5.7 of 25"), phrase=f"(?={_OPENING})(?:{_TERM})+")
_LONGEST_DENOMINATOR = 2_000


class _Batch(NamedTuple):
    size: int
    total: Fraction
    squares: Fraction | None
    unit: str = ""


def read_data(text: str) -> tuple[Totals, lists.Listed]:
    text = re.sub(r"\bM(?= ?=)", "mean", text) if "M" in text else text  # Without its sign, it could be a unit.
    text = re.sub(rf"(?i)^(?:sum|total|[Σ∑]x) ?= ?(-?{DECIMAL}),? n ?= ?([1-9]\d*)$", _as_mean, text)
    if re.search("(?i)mean|average|x̄|xbar", text):  # What parts a summary's own terms does not part the list.
        text = re.sub(_TERM, lambda term: re.sub(r"[,;]?\s+", " ", term[0]), text)
    listed = lists.read_list(text, _WANTED)
    summaries = [_read_summary(terms) for terms in _summaries(listed.phrases)]
    batches = [batch for batch in (_summed(listed), *summaries) if batch.size]
    size, total = sum(batch.size for batch in batches), sum((batch.total for batch in batches), Fraction(0))
    limits.check_count("data", size, limits.TOTAL, "measurements")
    within = [batch.squares for batch in batches if batch.squares is not None]
    between = sum((batch.size * (batch.total / batch.size - total / size) ** 2 for batch in batches), Fraction(0))
    squares = sum(within, between) if len(within) == len(batches) else None
    seen = Totals(total, Fraction(size), squares=squares)
    return seen, listed._replace(unit=one_unit([listed.unit, *(batch.unit for batch in summaries)]))


def write_totals(seen: Totals) -> str:
    """The mean and the sample's variance in full, since an estimated noise rests on both."""
    if seen.observed is None:
        return ""
    spread = f" variance {parameters.in_full(seen.squares / (seen.size - 1))}" if seen.squares else ""
    mean = parameters.in_full(seen.observed)
    text = f"{mean}*{seen.size}" if seen.squares == 0 else f"mean {mean}{spread} of {seen.size}"
    try:
        return text if read_data(text)[0] == seen else ""
    except ProblemError:
        return ""  # A number is too long or too small to be typed.


def with_more(row: str, entry: str, _: Fields) -> str:
    """The entry is one measurement, so a comma in it is not one that parts a list."""
    if re.fullmatch(r"[-−]?\d+,\d+", entry := entry.strip()):
        read_amount(entry, "ask", say(_WANTED.like))
        entry = entry.replace(",", ".")
    if not read_data(entry)[0].size:
        raise ProblemError("data", say("Type a measurement first, such as 5.4."))
    return lists.with_entry(row, entry, _WANTED)


def _as_mean(summed: re.Match[str]) -> str:
    return f"mean {read_amount(summed[1], 'decimal', '20') / read_count(summed[2], '5')} of {summed[2]}"


def _summed(listed: lists.Listed) -> _Batch:
    scale = 1
    for denominator in {value.denominator for value, _ in listed.tally}:
        if (scale := lcm(scale, denominator)).bit_length() > _LONGEST_DENOMINATOR:
            raise ProblemError("data", say("These fractions would take too long to add up. Write them as decimals."))
    scaled = [(value.numerator * (scale // value.denominator), times) for value, times in listed.tally]
    size, total = listed.size, sum(value * times for value, times in scaled)
    squares = size * sum(value * value * times for value, times in scaled) - total * total
    return _Batch(size, Fraction(total, scale), Fraction(squares, scale * scale * max(size, 1)))


def _summaries(phrases: Sequence[re.Match[str]]) -> list[dict[str, re.Match[str]]]:
    """The terms of each, by their meanings. One that comes again starts the next summary."""
    found: list[dict[str, re.Match[str]]] = []
    for phrase in phrases:
        for term in re.finditer(_TERM, phrase[0]):
            meaning = _MEANINGS.get(term[1].lower(), "")
            if not term.start() or meaning in found[-1]:
                found.append({})
            found[-1][meaning] = term
            limits.check_count("data", len(found), 100, "summaries")
    return found


def _read_summary(terms: dict[str, re.Match[str]]) -> _Batch:
    said = quoted("".join(term[0] for term in terms.values()))
    is_whole = set(terms) in ({"mean", "n"}, {"mean", "n", "sd"}, {"mean", "n", "variance"})
    if not is_whole or not re.match(_OPENING, next(iter(terms.values()))[0]):
        raise ProblemError(
            "data", say("{text} should give a mean and of how many measurements, as in mean 5.7 of 25.", text=said)
        )
    unit = one_unit(term["unit"] for meaning, term in terms.items() if meaning != "n")
    size, mean = int(read_count(terms["n"]["amount"], "25")), read_amount(terms["mean"]["amount"], "ask", "5.7")
    if not size:
        raise ProblemError("data", say("{text} is of no measurements. A mean needs at least one.", text=said))
    for word, what, power in (("sd", say("The sd"), 2), ("variance", say("The variance"), 1)):
        if word in terms:
            spread = parameters.read_positive(terms[word]["amount"], "data", what)
            return _Batch(size, size * mean, (size - 1) * spread**power, unit)
    return _Batch(size, size * mean, None if size > 1 else Fraction(0), unit)

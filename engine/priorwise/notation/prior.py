"""Reads a prior, given as probabilities, as weights or as odds."""

import re
from fractions import Fraction
from typing import NamedTuple

from priorwise.core.distribution import Distribution
from priorwise.core.errors import ProblemError, Repair, quoted, read_as
from priorwise.core.language import say, say_count
from priorwise.notation import cells, limits, write
from priorwise.notation.number_patterns import THREES
from priorwise.notation.numbers import is_bare, read_number, read_probability

_ODDS = re.compile(r"(?is)(?:odds (?:of )?)?(?P<terms>.*?)(?: (?:(?P<against>against)|on|for|in favou?r))?")
_ONE_NUMBER = re.compile(rf"0,\d+ ?%?|\d+,\d+ ?%|\d+ ?(?:/|in) ?{THREES}")
"""A prior that could be cut into two entries, though only as one does it make sense: 0,25 or 1 in 10 000."""
_EQUAL = ("", "equal", "uniform", "even", "evens")


class Entries(NamedTuple):
    """A prior as it was typed."""

    cells: list[str]
    odds: bool = False


class Prior(NamedTuple):
    distribution: Distribution
    note: str = ""
    """How the text was read, where that is more than taking it at its word."""


def entries(text: str, hypotheses: int | None) -> Entries:
    """The prior's entries, in the order of the hypotheses. An equal prior has none."""
    text = ", ".join(cells.rows(text))
    text = re.sub(r"^(?:c\(([^()]+)\)|\[(.+)\]|\{(.+)\}|\(([^()]+,[^()]+)\))$", r"\1\2\3\4", text)
    if text.lower() in _EQUAL:
        return Entries([])
    odds = _ODDS.fullmatch(text)
    terms = odds_terms(odds["terms"]) if odds else []
    if odds and len(terms) > 1:
        terms = [cells.unquote(term) for term in terms]
        return Entries(terms[::-1] if odds["against"] else terms, odds=True)
    if len(shares := _shares_of_a_whole(text)) > 2:
        return Entries(shares, odds=True)
    if hypotheses in (2, None) and _ONE_NUMBER.fullmatch(text) and text != "0,1":
        return Entries([text])
    # No entry is negative, so 1 - 0.8 is always one.
    return Entries(cells.cells(text, None if "," not in text and " - " in text else hypotheses))


def read_prior(text: str, names: tuple[str, ...], *, on_a_grid: bool = False) -> Prior:
    given = entries(text, len(names))
    if not given.cells:
        return Prior(Distribution([1] * len(names)), say("No prior is given, so all start equal."))
    if text.strip() == "0,1":
        repairs = [*read_as("prior", "0.1"), Repair(say("Read it as 0 and 1"), {"prior": "0 1"})]
        raise ProblemError("prior", say("“0,1” could be one decimal or two entries."), repairs)
    if len(given.cells) == 1 and len(names) == 2:
        _check_not_a_split(given.cells[0])
        first = read_probability(given.cells[0], "prior")
        return Prior(Distribution.of([first, 1 - first]), say("The rest of the prior goes to {name}.", name=names[1]))
    if len(given.cells) != len(names):
        raise ProblemError("prior", _miscount(len(given.cells), write.whole(len(names)), on_a_grid=on_a_grid))
    values = [_entry(cell, name, place) for place, (cell, name) in enumerate(zip(given.cells, names, strict=True))]
    limits.denominator_bits("prior", (value.denominator for value in values), len(values))
    if not any(values):
        raise ProblemError("prior", say("Every entry is 0. At least one must be possible."))
    return _shares(given, values)


def odds_terms(text: str) -> list[str]:
    """The terms of 3:1, 3 to 1 or, as bookmakers write it, 3-1."""
    dashed = re.fullmatch(r"\d+(?:[-–]\d+)+", text) and not re.match(r"\d{4}-\d\d-", text)
    return cells.split(re.sub("[-–]" if dashed else "(?i)[ -]to[ -]", ":", text), ":")


def _miscount(count: int, wanted: str, *, on_a_grid: bool) -> str:
    if on_a_grid:
        return say_count(
            "There is {count} entry for {wanted} points.",
            "There are {count} entries for {wanted} points.",
            count,
            wanted=wanted,
        )
    return say_count(
        "There is {count} entry for {wanted} hypotheses.",
        "There are {count} entries for {wanted} hypotheses.",
        count,
        wanted=wanted,
    )


def _shares_of_a_whole(text: str) -> list[str]:
    """The shares in 60/40, 0.6/0.4 or 50/30/20, as people say them. No shares, unless they make up a whole."""
    share = r"(?:\d\d?(?:\.\d{1,2})?|\.\d{1,2})"
    shares = re.findall(share, text) if re.fullmatch(rf"{share} ?%?(?: ?/ ?{share} ?%?){{1,9}}", text) else []
    total = sum(map(Fraction, shares))
    return shares if total == 100 or (total == 1 and "." in text) else []


def _check_not_a_split(cell: str) -> None:
    if len(shares := _shares_of_a_whole(cell)) == 2:
        readings = [":".join(shares), *([" in ".join(shares)] if Fraction(shares[0]) <= Fraction(shares[1]) else [])]
        message = say("{text} could be two shares or one fraction.", text=quoted(cell))
        raise ProblemError("prior", message, read_as("prior", *readings))


def _entry(cell: str, name: str, place: int) -> Fraction:
    try:
        value = read_number(cell, "prior", "thousands")
        if value < 0:
            raise ProblemError("prior", say("{text} is negative.", text=quoted(cell)))
    except ProblemError as error:
        raise error.at(say("For {name}", name=quoted(name)), str(place)) from None
    return value


def _shares(given: Entries, values: list[Fraction]) -> Prior:
    distribution = Distribution.of(values)
    total = Fraction(distribution.total, max(distribution.weights)) * max(values)
    if total == 1:
        return Prior(distribution)
    if given.odds or all(value.denominator == 1 and is_bare(c) for value, c in zip(values, given.cells, strict=True)):
        note = say(
            "The prior is read as odds: each entry is divided by their sum, {total}."
            if given.odds
            else "The prior is read as weights: each entry is divided by their sum, {total}.",
            total=write.number(total),
        )
        return Prior(distribution, note)
    if len(set(values)) == 1 and abs(total - 1) <= Fraction(1, 40):
        return Prior(distribution, say("The prior is read as equal shares of 1/{count}.", count=len(values)))
    short = [write.short_fraction(share, limits.NUMBER_LENGTH) for share in distribution.probabilities()]
    rescaled = " ".join(filter(None, short)) if all(short) else ":".join(given.cells)
    found = write.not_one(total, as_percent=all("%" in cell for cell in given.cells))
    repair = Repair(say("Rescale them"), {"prior": rescaled})
    raise ProblemError("prior", say("The entries add up to {total}.", total=found), [repair])

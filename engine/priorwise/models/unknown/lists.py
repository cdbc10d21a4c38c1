"""Reads a list of counts or of measurements, with the commas of any country."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.notation import limits
from priorwise.notation.digits import Comma, TwoReadingsError, as_shown, decimal_marks, shown_mark
from priorwise.notation.numbers import read_whole

NUMBER = r"[-+−–]?(?:\d{1,3}(?: \d{3})+(?![\d.,]| (?:of|in)\b)|[\d.](?:[\d.,'/]*\d)?(?:e[-+]?\d+)?)"
"""A number inside a phrase such as "117 in 10"."""

_GAP = re.compile(r"(?<!,),*[\s;\[\]{}][\s;,\[\]{}]*")
_PLAIN = re.compile(r"(?:0|[1-9][0-9]{0,14})|(-?(?:0|[1-9][0-9]{0,14}))(?:\.([0-9]{1,15}))?")
"""Most entries, which need no parser. A count matches neither group."""
_TIMES = re.compile(r" ?[*×] ?")


class Listed(NamedTuple):
    tally: Sequence[tuple[Fraction, int]]
    """Each entry that differs, and how often it is there."""
    in_order: Sequence[Fraction]
    """Empty where repeats make it longer than a list may be."""

    @property
    def size(self) -> int:
        return sum(times for _, times in self.tally)


def read_list(text: str, read: Callable[[str, Comma], Fraction], *, whole: bool) -> Listed:
    """`read` reads one entry. An entry such as 0*12 is twelve noughts."""
    entries = _entries(text, whole=whole)
    limits.check_count("data", len(entries), limits.LISTED, "listed observations")
    counted = Counter(entries)
    mark = shown_mark(list(counted)[:200]) if "," in text else ""
    found = {}
    for entry in counted:
        if (plain := _PLAIN.fullmatch(entry)) and not (plain[1] and (whole or mark == ",")):
            places = plain[2] or ""
            found[entry] = Fraction(int((plain[1] or entry) + places), 10 ** len(places)), 1
            continue
        number, star, times = entry.partition("*")
        try:
            value = read(number, as_shown(number, mark) if mark else "thousands" if whole else "ask")
            found[entry] = value, read_whole(times, "data", 0, limits.TOTAL) if star else 1
        except TwoReadingsError as error:
            raise error.throughout(text) from None
        except ProblemError as error:
            raise error.at(f"Entry {entries.index(entry) + 1:,}") if len(entries) > 1 else error from None
    tally = [(value, times * counted[entry]) for entry, (value, times) in found.items()]
    if sum(times for _, times in tally) > limits.LISTED:
        return Listed(tally, ())
    return Listed(tally, [value for value, times in map(found.__getitem__, entries) for _ in range(times)])


def with_entry(row: str, entry: str, *, whole: bool) -> str:
    """The row with one more entry, parted as the others are."""
    row = row.rstrip(" \t\n,")
    if len(_GAP.split(row)) == 1 and len(entries := _entries(row, whole=whole)) > 1:
        row = ", ".join(entries)
    return f"{row}{', ' if re.search(', |[a-z] ', row + entry) else ' '}{entry}" if row else entry


def _entries(text: str, *, whole: bool) -> list[str]:
    text = re.sub(r"(?s)^c?\((.*)\)$", r"\1", text.strip()).removesuffix(".")
    chunks = [
        chunk for chunk in _GAP.split(_TIMES.sub("*", text) if re.search("[*×]", text) else text) if chunk.strip(",")
    ]
    if "," not in text:
        return chunks
    if len(chunks) == 1:
        return _alone(chunks[0].strip(","), whole=whole)
    return [entry for chunk in chunks for entry in _among_others(chunk.strip(",")) if entry]


def _among_others(chunk: str) -> list[str]:
    """Spaces part the entries, so a comma belongs to its number if it can."""
    return [chunk] if "," not in chunk or _is_one_number(chunk) else chunk.split(",")


def _alone(chunk: str, *, whole: bool) -> list[str]:
    """With no space anywhere, commas part the entries unless that is in doubt."""
    pieces = chunk.split(",")
    if not _is_one_number(chunk) or len(pieces) == 1:
        return pieces
    if any(re.match(r"0\d", piece) for piece in pieces):
        return [chunk]
    if len(pieces) > 2 or (whole and len(pieces[1]) != 3):
        return pieces
    readings = {f"{pieces[0]} and {pieces[1]}": " ".join(pieces)}
    if "." in decimal_marks(chunk.lstrip("-+−–")):
        readings["".join(pieces)] = "".join(pieces)
    if not whole and "." not in chunk:
        readings[".".join(pieces)] = ".".join(pieces)
    repairs = [Repair(f"Read it as {words}", {"data": text}, chunk) for words, text in readings.items()]
    raise ProblemError("data", f"{quoted(chunk)} could be one number or two.", repairs)


def _is_one_number(chunk: str) -> bool:
    return len(chunk) <= limits.NUMBER_LENGTH and bool(decimal_marks(chunk.partition("*")[0].lstrip("-+−–")))

"""Reads the data field into observations, and edits its text one observation at a time."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby, repeat
from typing import NamedTuple

from priorwise.core.errors import ProblemError, Repair, nearest, quoted
from priorwise.notation import cells, limits, names
from priorwise.notation.clean import clean

_ENDS = r"(?=\.?(?:[\s,;]|$)|[*×]|[xX]\d)"
_WORD = re.compile(rf"{cells.QUOTED}|[^\s,;][^\s,;*×]*")
_GAP = re.compile(r"(?:\.(?=[\s,;]|$))?[\s,;]*")
_TIMES = re.compile(r"[ \t]*(?:[*×]|(?P<x>[xX])(?=[ \t]*\d))[ \t]*(?P<count>[1-9]\d{0,2}(?:,000)+(?!\d)|[^\s,;]*)")
_DASHES = str.maketrans("−–—", "---")


class Run(NamedTuple):
    """One outcome, `count` times over, and where the text says so."""

    outcome: int
    times: int
    start: int
    end: int


def read_data(text: str, outcomes: Sequence[str]) -> tuple[int, ...]:
    """The outcomes observed, in order. Where names overlap, the longest wins."""
    return tuple(chain.from_iterable(repeat(run.outcome, run.times) for run in _runs(clean(text), tuple(outcomes))))


def read_runs(text: str, outcomes: Sequence[str], most: int) -> Iterator[Run]:
    """For models that only count: a run may be up to `most` long."""
    for place, run in enumerate(_scan(clean(text), tuple(outcomes), most), 1):
        limits.check_count("data", place, limits.LISTED, "listed observations")
        yield run


def write_data(data: Iterable[int], outcomes: Sequence[str]) -> str:
    """Text that reads as these observations."""
    return _separator(outcomes).join(_written(outcomes[outcome], len(list(run))) for outcome, run in groupby(data))


def with_more(text: str, outcomes: Sequence[str], more: Sequence[int]) -> str:
    """The text with observations added. What was typed stays, even if it cannot be read yet."""
    text = clean(text).rstrip(" \t\n,;")
    try:
        runs = _runs(text, tuple(outcomes))
    except ProblemError:
        runs = ()
    if more and runs and runs[-1].outcome == more[0] and _stands_alone(text, runs[-1]):
        text, more = text[: runs[-1].start].rstrip(" \t\n,;"), [*repeat(more[0], runs[-1].times), *more]
    return _separator(outcomes).join(part for part in (text, write_data(more, outcomes)) if part)


def without_last(text: str, outcomes: Sequence[str]) -> str:
    """The text with its last observation taken away, or its last word if it cannot be read."""
    text = clean(text)
    try:
        runs = [run for run in _runs(text, tuple(outcomes), bounded=False) if run.times]
    except ProblemError:
        return text[: [0, *(word.start() for word in re.finditer(r"[^\s,;]+", text))][-1]].rstrip(" \t\n,;")
    if not runs:
        return ""
    last = runs[-1]
    if not _stands_alone(text, last):
        return write_data([run.outcome for run in runs for _ in range(run.times)][:-1], outcomes)
    rest = _written(outcomes[last.outcome], last.times - 1) if last.times > 1 else ""
    return (text[: last.start] + rest).rstrip(" \t\n,;")


def _stands_alone(text: str, run: Run) -> bool:
    """False for a letter inside a word such as HHTH."""
    return not run.start or text[run.start - 1] in " \t\n,;"


def _separator(outcomes: Sequence[str]) -> str:
    return ", " if any(re.search(r" |^[xX]\d*$", name) for name in outcomes) else " "


def _written(name: str, times: int) -> str:
    return cells.write_name(name) + (f"*{times}" if times > 1 else "")


@lru_cache(maxsize=4)
def _runs(text: str, outcomes: tuple[str, ...], *, bounded: bool = True) -> tuple[Run, ...]:
    """`bounded=False` lets Undo take back the press that went over the limit."""
    runs, total = [], 0
    for run in _scan(text, outcomes, limits.OBSERVATIONS):
        runs.append(run)
        total += run.times
        if max(total, len(runs)) > limits.OBSERVATIONS * (1 if bounded else 2):
            limits.check_count("data", total + len(runs), limits.OBSERVATIONS, "observations")
    return tuple(runs)


def _scan(text: str, outcomes: tuple[str, ...], most: int) -> Iterator[Run]:
    known, order = _pattern(outcomes)
    place = len(text) - len(text.lstrip(" \t\n,;"))
    while place < len(text):
        if match := known.match(text, place):
            found, end = [order[(match.lastindex or 1) - 1]], match.end()
        else:
            word = _WORD.match(text, place)
            assert word  # The gap before it took every separator.
            found, end = _letters(word[0], outcomes, text), word.end()
        times = 1
        if (mark := _TIMES.match(text, end)) and not (mark["x"] and known.match(text, mark.start("x"))):
            times, end = _count(text[place : mark.end()], mark["count"], len(found), most), mark.end()
        if len(found) == 1:
            yield Run(found[0], times, place, end)
        else:
            yield from (Run(outcome, 1, place + step, place + step + 1) for step, outcome in enumerate(found))
        gap = _GAP.match(text, end)
        place = gap.end() if gap else end


@lru_cache(maxsize=4)
def _pattern(outcomes: tuple[str, ...]) -> tuple[re.Pattern[str], list[int]]:
    """A pattern with one group a name, longest first, and the outcome that each group stands for."""
    order = sorted(range(len(outcomes)), key=lambda outcome: -len(outcomes[outcome]))
    folded = [name.casefold() for name in outcomes]
    groups = []
    for outcome in order:
        name = outcomes[outcome]
        plain = "[ \t]+".join(re.sub(r"\\-|[−–—]", "[-−–—]", re.escape(word)) for word in name.split(" "))
        exact = folded.count(folded[outcome]) > 1 or sum(map(_loose(name).__eq__, map(_loose, outcomes))) > 1
        spellings = f"{re.escape(cells.quote(name))}|{re.escape(name) if exact else plain}"
        groups.append(f"({spellings})" if exact else f"((?i:{spellings}))")
    return re.compile(f"(?:{'|'.join(groups)}){_ENDS}"), order


def _loose(name: str) -> str:
    return name.translate(_DASHES).upper().lower()


def _count(entry: str, digits: str, outcomes: int, most: int) -> int:
    digits = digits.replace(",", "").removesuffix(".")
    if outcomes > 1:
        raise ProblemError("data", f"In {quoted(entry)}, the count could repeat all the letters or only the last.")
    if not digits.isdecimal():
        raise ProblemError("data", f"{quoted(entry)} needs a whole number after the name, as in red*3.")
    limits.check_count("data", 10 ** min(len(digits.lstrip("0")), 12) // 10, most, "observations")
    return int(digits[-12:])


def _letters(word: str, outcomes: tuple[str, ...], text: str) -> list[int]:
    """A word that is no name, as one outcome for each of its letters."""
    if (named := names.find(cells.unquote(word), outcomes)) is not None:
        return [named]
    initials = [name[0].translate(_DASHES) for name in outcomes]
    letters = word.translate(_DASHES).removesuffix(".")
    places = {letter: _initial(letter, initials) for letter in set(letters)}
    found = [place for letter in letters if (place := places[letter]) is not None]
    # On a die, 12 is more likely one roll than two.
    if found and len(found) == len(letters) and not (letters.isdecimal() and len(outcomes) > 2):
        return found
    if mended := _with_counts_after(word, outcomes, text):
        message = f"{quoted(word)} is not one of the outcomes. A count goes after its name and a star, as in red*3."
        raise ProblemError("data", message, [Repair(f"Read it as {quoted(mended)}", {"data": mended})])
    close = nearest(word, outcomes)
    repairs = [Repair(f"Change it to {quoted(close)}", {"data": cells.write_name(close)}, word)] if close else []
    raise ProblemError("data", names.unknown(word, outcomes, "outcomes"), repairs)


def _initial(letter: str, initials: list[str]) -> int | None:
    exact = [place for place, initial in enumerate(initials) if initial == letter]
    loose = [place for place, initial in enumerate(initials) if initial.casefold() == letter.casefold()]
    return next((places[0] for places in (loose, exact) if len(places) == 1), None)


def _with_counts_after(word: str, outcomes: tuple[str, ...], text: str) -> str | None:
    """The text with "2 reds" or "red: 2" written as red*2, if the unknown `word` is part of such a count."""
    if not re.search(r"\d|[:=]$", word) or any(name.isdecimal() for name in outcomes):
        return None
    name = "|".join(re.escape(name) for name in sorted(outcomes, key=len, reverse=True))
    if re.match(r"\s*\d", text):
        mended = re.sub(rf"(?i)(?<![\w*])(\d+)[ *×x]*({name})(?:e?s)?(?: and)?(?!\w)", r"\2*\1", text)
    else:
        mended = re.sub(rf"(?i)({name})(?:e?s)?[ :=^(]+(\d+)\)?", r"\1*\2", text)
    return mended if mended != text else None

"""Numbers that English reads in one way, and that a reader of another language may have meant in another."""

import re
from collections.abc import Callable, Iterator, Sequence

from priorwise.core.errors import ProblemError, quoted, read_as
from priorwise.core.language import localised, say
from priorwise.core.model import Fields
from priorwise.notation.digits import TwoReadingsError
from priorwise.notation.fields import model_or_default

_MOST = 8
"""Each is tried both ways. A repair settles all that are like it."""
_PAIRS = r"[1-9]\d? \d{3}(?: [1-9]\d? \d{3})*"
_SPACED = re.compile(rf"(?:^|(?<=;)) *({_PAIRS}|(?=[^;]*?(?<![\d.])[1-9] \d{{3}}(?!\d))\d[\d. ]*\d) *(?=;|$)")
"""A row of data that has 1 250 in it, or that is all like 12 500."""


def newly_typed(text: str, fields: Fields, before: Sequence[str]) -> tuple[str, ...]:
    """Those of `before` and those of `text`, but for any that the problem came with."""
    new = (each for each in _doubtful(text) if not any(each in old for old in fields.values()))
    still = (each for each in before if each in text or any(each in old for old in fields.values()))
    return tuple(dict.fromkeys([*new, *still]))[:_MOST]


def doubt(fields: Fields, numbers: Sequence[str], can_be_read: Callable[[Fields], bool]) -> ProblemError | None:
    """The refusal of the first of these numbers that makes sense both ways."""
    for field, text in fields.items() if numbers else ():
        for number in dict.fromkeys(each for each in _doubtful(text) if each in numbers):
            error = _refusal(field, number, fields)
            if error and all(can_be_read(repair.applied(fields)) for repair in error.repairs):
                return error.throughout(text) if isinstance(error, TwoReadingsError) else error
    return None


def _doubtful(text: str) -> Iterator[str]:
    """Nobody writes 1,000 for 1."""
    grouping = localised("1,000")[1]
    if marks := "" if grouping == "," else ",." if grouping == "." else ",":
        pattern = rf"(?<![\d.,])[1-9]\d{{0,2}}[{marks}](?!000)\d{{3}}(?!\d|[.,]\d| ?%)"
        yield from re.findall(pattern, text) if any(mark in text for mark in marks) else ()
    if grouping.isspace():
        yield from _SPACED.findall(text)


def _refusal(field: str, number: str, fields: Fields) -> ProblemError | None:
    if field in ("title", "story", "hypotheses", "outcomes", "groups", "focus"):
        return None
    if " " not in number:
        return TwoReadingsError(field, number, number[-4])
    if field != "data" or model_or_default(fields).data != "numbers":
        return None
    if ";" in fields[field] and not fields.get("groups"):  # The semicolons part the numbers, so spaces do not.
        return None
    joined = re.sub(r"(?<![\d.])([1-9]\d?) (\d{3})(?!\d)", r"\1\2", number)
    message = say("The spaces in {text} could group thousands or part numbers.", text=quoted(number))
    return ProblemError(field, message, read_as(field, joined, ", ".join(number.split()), instead_of=number))

"""Cuts arithmetic into numbers, names and signs, each with its place in the text."""

import re
from collections.abc import Collection
from fractions import Fraction
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.notation import limits, write
from priorwise.notation.digits import Comma, as_shown, decimal_marks, read_digits, shown_mark
from priorwise.notation.number_patterns import RAISED, THREES, VULGAR

PLAIN_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑－", "-")
    | dict.fromkeys("⁄∕÷", "/")
    | dict.fromkeys("·⋅∙∗", "*")
    | dict(zip("’＋＾（）＝＜＞", "'+^()=<>", strict=True))
)
"""One character for one, so that places are kept."""

_SAME = {"**": "^", "×": "*", "==": "=", "≤": "<=", "≥": ">=", "≠": "!=", "<>": "!="}


@cache
def _pattern(marks: str) -> re.Pattern[str]:
    return re.compile(
        rf"""(?P<number>
            (?:(?P<whole>\d+)\ *)? (?P<vulgar>[{VULGAR}])                               # 1½
          | (?:(?P<units>\d+)\ +)? (?P<top>\d+)/(?P<bottom>\d+)                         # 33 1/3, and 1/3 in 1/3%
            (?(units)(?![\d^{RAISED}]|[{marks}]\d)|(?=\ ?%))
          | (?P<digits>(?:(?-x:{THREES})|[{marks}]?\d+)(?:[{marks}']\d+)*\.?)
            (?:(?:[eE]|\ ?[x×]\ ?10\^)(?P<exponent>[-+]?\d+) | \ ?[x×]\ ?10(?P<high>⁻?[{RAISED}]+))?
        )
        | (?P<raised>⁻?[{RAISED}]+)
        | (?P<sign>\*\*|[<>=!]=|<>|[-+*×/^%!()\[\],<>=≤≥≠]|(?:and|or)\b)
        | (?P<name>[^\W\d{RAISED}{VULGAR}][^\W{RAISED}{VULGAR}]*)(?P<call>(?=\ *\())?
        | (?P<unknown>\S)""",
        re.VERBOSE,
    )


class Token(NamedTuple):
    kind: str
    """A sign in its plain spelling, or "number", "name", "call" (a name before a bracket) or "unknown"."""
    start: int
    end: int
    value: Fraction = Fraction(0)


def tokens(text: str, field: str, comma: Comma, variables: Collection[str] = ()) -> list[Token]:
    """One of the `variables` is a name even before a bracket."""
    plain = text.translate(PLAIN_SIGNS)
    found: list[Token] = []
    brackets: list[bool] = []  # For each that is open, whether it follows a name, as a function's does.
    place = 0
    while match := _pattern("." if any(brackets) else ".,").search(plain, place):
        start, place = match.span()
        before = found[-1].kind if found else ""
        if match["number"]:
            found.append(Token("number", start, place, _value(match, field, _comma(match, before, comma))))
        elif match["raised"]:
            found += [Token("^", start, start), Token("number", start, place, Fraction(_lowered(match[0], field)))]
        elif match["sign"]:
            found.append(Token(_SAME.get(match[0], match[0]), start, place))
            if match[0] in "([":
                brackets.append(before in ("call", "name"))
            elif match[0] in ")]":
                brackets = brackets[:-1]
        else:
            is_call = match["call"] is not None and match[0] not in variables
            found.append(Token("unknown" if match["unknown"] else "call" if is_call else "name", start, place))
    return found


def _comma(match: re.Match[str], before: str, comma: Comma) -> Comma:
    """What its surroundings say of the mark in a number such as 1,500, and else what the caller expects."""
    text = match.string
    after = text[match.end() :].lstrip()[:1]
    if len(decimal_marks(match[0])) < 2 or after == "%":
        return "decimal"
    others = re.findall(r"[\d.]+" if re.search(r"\w *\(", text) else r"[\d.,]+", text)
    if shown := shown_mark(others):
        return as_shown(match[0], shown)
    if "/" in (before, after):
        return "thousands"
    return "ask" if comma == "decimal" and len(others) > 1 else comma


def _value(match: re.Match[str], field: str, comma: Comma) -> Fraction:
    _check_length(match[0], field)
    if match["vulgar"]:
        return int(match["whole"] or 0) + Fraction(normalize("NFKC", match["vulgar"]).replace("⁄", "/"))
    if match["top"]:
        top, bottom = int(match["top"]), int(match["bottom"])
        if not bottom:
            raise ProblemError(field, say("{part} divides by 0.", part=quoted(match[0])))
        if match["units"] and (top >= bottom or match["top"][0] == "0"):
            message = say("{text} is two numbers. A mixed number is written like 33 1/3.", text=quoted(match[0]))
            raise ProblemError(field, message)
        return int(match["units"] or 0) + Fraction(top, bottom)
    exponent = _lowered(match["high"], field) if match["high"] else int(match["exponent"] or 0)
    if abs(exponent) > limits.EXPONENT:
        limit = write.whole(limits.EXPONENT)
        message = say("{text} has an exponent beyond the limit of ±{limit}.", text=quoted(match[0]), limit=limit)
        raise ProblemError(field, message)
    return read_digits(match["digits"], field, comma) * Fraction(10) ** exponent


def _check_length(number: str, field: str) -> None:
    if len(number) > limits.NUMBER_LENGTH:
        limit = limits.NUMBER_LENGTH
        message = say("{text} is over the limit of {limit} characters a number.", text=quoted(number), limit=limit)
        raise ProblemError(field, message)


def _lowered(raised: str, field: str) -> int:
    _check_length(raised, field)
    return int(normalize("NFKC", raised).translate(PLAIN_SIGNS))

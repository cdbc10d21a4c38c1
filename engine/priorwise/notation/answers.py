"""Reads a student's answer. Text that can mean two things gives both, the plainer first. Refusals name "answer"."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import wraps
from itertools import product
from typing import NamedTuple, TypeVar

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, to_say
from priorwise.core.quantity import Kind
from priorwise.notation import limits, typed
from priorwise.notation.clean import clean
from priorwise.notation.digits import Comma
from priorwise.notation.figures import figures
from priorwise.notation.number_patterns import CURRENCY
from priorwise.notation.numbers import read_number
from priorwise.notation.phrases import HEDGE, LABEL, gain_or_loss, named_ends, range_ends, with_percent_of
from priorwise.notation.typed_number import Reading
from priorwise.notation.units import TIMES, Unit, read_unit

_SMALL = 100
_HUNDREDTH, _OPPOSITE = Fraction(1, 100), Fraction(-1)
_ODDS = re.compile(r"(.+?)(?::|\bto\b|(?<=\d)to(?=\d))(.+?)(\s+against|\s+on|\s+in favou?r)?", re.IGNORECASE)
_RUNS_ON = re.compile(r"(.+?) ?(?:\.{2,}|…) ?(%?)")
_PLUS_OR_MINUS = re.compile(r"±|\+/?-")
_TIMES = re.compile(r"(?i)^[x×] ?(?![a-z])")
_CHANCE, _FACTOR = Unit(nouns=("chance", "likely", "probable", "sure")), Unit(nouns=tuple(TIMES.split(", ")))
ANY_AMOUNT = Unit(nouns=read_unit(", ".join((*CURRENCY, TIMES))).nouns)
LIKE: dict[Kind, str] = {
    "probability": to_say("3/4, 0.75 or 75%"),
    "odds": to_say("3:1 or 2.5"),
    "number": to_say("250, −12.5 or 7/2"),
}


class Wanted(NamedTuple):
    """What a box asks for."""

    kind: Kind
    size: Fraction = Fraction(0)
    """The comma of 2,667 starts decimals where a probability is wanted, or this is small and not whole."""
    unit: Unit = Unit()


Read = TypeVar("Read")


def _in_any_language(read: Callable[[str, Wanted], Read]) -> Callable[[str, Wanted], Read]:
    @wraps(read)
    def reading(text: str, wanted: Wanted) -> Read:
        if (english := typed.answer_in_english(text, lambda it: read(it, wanted))) == text:
            return read(text, wanted)
        try:
            return read(english, wanted)
        except ProblemError as error:
            raise ProblemError(error.field, error.message.replace(quoted(english), quoted(text))) from None

    return reading


@_in_any_language
def read_answer(text: str, wanted: Wanted) -> list[Reading]:
    """One number, which may have its name before it and its decimal after it: "P = 8/35 ≈ 22.9%"."""
    text = _tidied(text)
    if wanted.kind == "number" and (outcome := gain_or_loss(text)):
        amount, lost = outcome
        reading = read_value(amount, wanted)
        size = reading.times(_OPPOSITE) if lost and reading.value < 0 else reading
        return [size if lost == wanted.unit.is_loss else size.times(_OPPOSITE)]
    first, *restated = re.split("[=≈]", _unlabelled(text))
    reading = read_value(first, wanted)
    for side in restated:
        if not read_value(side, wanted).could_be(reading.value):
            message = say("The sides of {text} are not equal. Give the result alone.", text=quoted(text))
            raise ProblemError("answer", message)
    if wanted.kind == "number" and wanted.unit.is_loss and reading.value < 0:
        return [reading, reading.times(_OPPOSITE)]
    if wanted.kind != "number" or not wanted.unit.is_points or "%" in wanted.unit.with_signs(first):
        return [reading]
    doubt = say("If you mean {number} percentage points, add the word “points”.", number=quoted(first))
    doubt *= abs(reading.value) <= 1
    in_points = reading.times(_HUNDREDTH)._replace(doubt=doubt)
    return [reading, in_points] if doubt else [in_points, reading]


@_in_any_language
def read_range(text: str, wanted: Wanted) -> list[tuple[Reading, ...]]:
    """The low and high ends of "0.3 to 0.6", "[30%, 60%]", "100 ± 5" and the like. One number is read as one."""
    text = wanted.unit.with_signs(_tidied(text))
    if named := named_ends(text):
        return _read_ends(*named, wanted)
    text = _unlabelled(text)
    if len(sides := _PLUS_OR_MINUS.split(text)) == 2:
        return [
            tuple(Reading(middle.value + way * abs(reach.value), from_decimals=True) for way in (-1, 1))
            for middle, reach in _read_ends(sides[0].strip(), sides[1].strip(), wanted)
        ]
    ends = range_ends(text)
    if not ends or (figures(text) and text[0] != "("):
        return [(reading,) for reading in read_answer(text, wanted)]
    return [tuple(sorted(pair)) for pair in _read_ends(*ends, wanted)]


@_in_any_language
def read_value(text: str, wanted: Wanted) -> Reading:
    """One number or pair of odds, with at most a hedge before it and its unit after it."""
    text, kind = _tidied(text), wanted.kind
    if odds := _ODDS.fullmatch(text):
        return _read_odds(text, odds, kind)
    if kind == "probability":
        return _read_single(_CHANCE.number_in(text), "decimal", kind)
    unit = wanted.unit if kind == "number" and wanted.unit.nouns else _FACTOR
    number = unit.number_in(_TIMES.sub("", text) if "×" in unit.nouns else text)
    is_small = wanted.size.denominator > 1 and abs(wanted.size) < _SMALL
    return _read_single(number, "decimal" if is_small else "thousands", kind)


def out_of_range(text: str, reading: Reading) -> str:
    fault = say("{text} is not a probability, which lies between 0 and 1.", text=quoted(text))
    percent = 1 < reading.value <= 100 and reading.place and "%" not in text
    return f"{fault} {say('If you mean a percentage, add the % sign.')}" if percent else fault


def _read_ends(first: str, second: str, wanted: Wanted) -> list[tuple[Reading, ...]]:
    """The sign % is for both ends in "40 to 50%", but not in "0.4 to 50%"."""
    spellings = dict.fromkeys([(with_percent_of(second, first), with_percent_of(first, second)), (first, second)])
    return [pair for ends in spellings for pair in product(*(read_answer(end, wanted) for end in ends))]


def _tidied(text: str) -> str:
    if len(text) > limits.NUMBER_LENGTH:
        raise ProblemError("answer", say("An answer can have at most {limit} characters.", limit=limits.NUMBER_LENGTH))
    text = " ".join(re.sub(r"(?<=[^.])\.\s*$", "", clean(text)).split()).removeprefix("=").lstrip()
    if hedge := HEDGE.match(text):
        text = text[hedge.end() :]
    if not text:
        raise ProblemError("answer", say("Type an answer first."))
    return text


def _unlabelled(text: str) -> str:
    return _tidied(text[label.end() :]) if (label := LABEL.match(text)) else text


def _read_single(text: str, comma: Comma, kind: Kind) -> Reading:
    runs_on = _RUNS_ON.fullmatch(text)
    if runs_on and 0 < (cut := _read_single(runs_on[1] + runs_on[2], "decimal", kind)).place < 1:
        # 0.66… stands for anything from 0.66 up to 0.67.
        return cut._replace(value=cut.value + cut.place / (2 if cut.value > 0 else -2))
    value, digits = read_number(text, "answer", comma, say(LIKE[kind])), figures(text)
    if not digits or not value:
        return Reading(value, from_decimals=not digits and ("." in text or "," in text))
    place = abs(value) / int(digits)
    zeros = len(digits) - len(digits.rstrip("0")) if place == (_HUNDREDTH if "%" in text else 1) else 0
    return Reading(value, place, zeros=zeros, digits=len(digits))


def _read_odds(text: str, odds: re.Match[str], kind: Kind) -> Reading:
    sides = [_read_single(side, "thousands", kind) for side in odds.group(1, 2)]
    if kind == "probability":
        raise ProblemError("answer", say("{text} gives odds. Turn them into a probability.", text=quoted(text)))
    first, second = reversed(sides) if "against" in (odds[3] or "").lower() else sides
    if first.value < 0 or second.value <= 0:
        message = say("{text} cannot be used as odds here: each side must be above 0.", text=quoted(text))
        raise ProblemError("answer", message)
    if first.value == 1:
        return second._replace(value=1 / second.value, inverse=True)
    rounded = any(side.from_decimals or 0 < side.place < 1 for side in sides)
    return first if second.value == 1 else Reading(first.value / second.value, from_decimals=rounded)

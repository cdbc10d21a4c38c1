"""The unit of a question's answer, and the ways in which people write it."""

import re
from functools import lru_cache
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.quantity import LOST, POINTS
from priorwise.notation import typed
from priorwise.notation.number_patterns import CURRENCY
from priorwise.notation.numbers import is_number

TIMES = "times, x, ×"
"""What may follow a factor."""

_SPELLINGS = [
    names.split(", ")
    for names in (
        *("£, pound, GBP", "$, dollar, USD", "€, euro, EUR", "¥, yen", "₹, rupee"),
        *("kg, kilogram, kilo", "g, gram", "mg, milligram", "lb, pound", "l, litre, liter", "ml, millilitre"),
        *("km, kilometre, kilometer", "m, metre, meter", "cm, centimetre, centimeter", "mm, millimetre, millimeter"),
        *("square metre, square meter, sq m, m², m^2, m2", "°C, degree, °"),
        *("s, second, sec", "min, minute", "h, hour, hr", "week, wk", "year, yr"),
    )
]
_POINTS = r"(?:(?:percentage|%) ?)?(?:points?|pts?)|p\.?p"
_PER = r"(?:(?<![a-z])(?:(?:in|for) )?(?:an?|one|per|each|every) |/ ?)"
_ASKED_IN = re.compile(r"(?:\b[Ii]n|[Hh]ow many) ((?:square )?\w+)(?=[?,)]| (?:do|would|will))")
_ANY_WORDS = rf"(?i)([\d%{CURRENCY}](?:(?: ?(?:thousand|[mb]illion)|k|bn)\b)?+)[ /]*(?:[^\W\d]|°)\D*$"
_AFTER_A_NUMBER = re.compile(r"(.+?) ?/?(?:[^\W\d]|°)\D*\d?")


class Unit(NamedTuple):
    """The unit "sightings a week" has the noun "sighting" and the period "week". An answer may leave out either."""

    name: str = ""
    nouns: tuple[str, ...] = ()
    periods: tuple[str, ...] = ()
    is_points: bool = False
    is_loss: bool = False
    is_open: bool = False
    """Whether any words at all may follow the number, as its unit's name in some other language would."""

    def with_signs(self, text: str) -> str:
        """`text` with the sign % for "per cent", and for points if they are the unit."""
        text = re.sub(r"(?i) ?per ?cent(?:age)?\b", "%", text)
        return re.sub(rf"(?i) ?(?<![a-z])(?:{_POINTS})\b", "%", text) if self.is_points else text

    def without(self, text: str) -> str:
        """`text` less any of this unit that ends it."""
        text, noun, period = self.with_signs(text), _any_of(self.nouns), _any_of(self.periods)
        found = re.fullmatch(rf"(?i)(.+?) ?(?:(?<![a-z]){noun})? ?(?:{_PER}{period})?", text)
        return found[1] if found else text

    def number_in(self, text: str) -> str:
        """`without`, for an answer. It refuses any other unit."""
        number = re.sub(_ANY_WORDS, r"\1", self.without(text)) if self.is_open else self.without(text)
        signs = CURRENCY + "%" * bool(self.name and not self.is_points)
        worded = not is_number(number) and (before := _AFTER_A_NUMBER.fullmatch(number)) and is_number(before[1])
        if worded or any(sign in number and sign not in self.nouns for sign in signs):
            if self.name:
                message = say(
                    "{text} is not in this question’s unit, {unit}.", text=quoted(text), unit=quoted(self.name)
                )
            else:
                message = say(
                    "{text} has a unit or a word that is not expected. Type just the number.", text=quoted(text)
                )
            raise ProblemError("answer", message)
        return number


def read_unit(text: str) -> Unit:
    """One unit, by one name or several: "kg", "£ lost", "sightings a week, otters a week"."""
    if typed.is_english():
        return _read_unit(text)
    written, unit = _read_unit(text), _read_unit(typed.in_english(text, "unit"))
    name = typed.in_language((unit if unit.is_loss else written).name, "unit")
    return unit._replace(name=name, nouns=unit.nouns + written.nouns)


@lru_cache(maxsize=64)
def _read_unit(text: str) -> Unit:
    stated = [" ".join(name.split()) for name in text.split(",")]
    names = [bare for name in stated if (bare := re.sub(rf"(?:^| ){LOST}$", "", name))]
    nouns: list[str] = []
    periods: list[str] = []
    for name in names:
        noun, *period = (part.strip() for part in re.split(_PER, Unit().with_signs(name), maxsplit=1))
        nouns += [*_spellings(noun), *("times" for _ in period)]
        periods += [spelling for each in period for spelling in _spellings(each)]
    return Unit(next(iter(names), ""), tuple(nouns), tuple(periods), POINTS in names, LOST in " ".join(stated).split())


def unit_asked_for(question: str) -> str:
    """The unit that a question's wording names, as "in kilograms" does, or else its one currency. Empty if neither."""
    for name in _ASKED_IN.findall(typed.in_english(question, "unit")):
        if _spellings(name) in _SPELLINGS:
            return str(name)
    signs = set(question) & set(CURRENCY)
    return f"{signs.pop()}, {TIMES}" if len(signs) == 1 else ""  # The question may yet be about a factor.


def _spellings(name: str) -> list[str]:
    singular = name[:-1] if len(name) > 2 and name.endswith("s") else name
    known = (names for names in _SPELLINGS if singular.casefold() in map(str.casefold, names))
    return next(known, [singular] if name else [])


def _any_of(names: tuple[str, ...]) -> str:
    """A pattern for any of the names. A word may be plural, but "ms" is not "m"."""
    return f"(?:{'|'.join(re.escape(name) + 's?' * (len(name) > 1) for name in names) or '(?!)'})"

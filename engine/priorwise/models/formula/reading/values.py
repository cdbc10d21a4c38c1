"""Reads the values that an unknown may have, and those that were observed."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from priorwise.core.errors import ProblemError, Repair, quoted, read_as
from priorwise.core.language import say, to_say
from priorwise.models.formula.evaluating.columns import FUNCTIONS
from priorwise.models.formula.evaluating.exact import over_common_denominator
from priorwise.models.formula.evaluating.tally import OBSERVATION
from priorwise.models.formula.wording import typed
from priorwise.models.unknown.lists import Listed, Wanted, read_list
from priorwise.models.unknown.parameters import read_sized
from priorwise.notation import limits, write
from priorwise.notation.arithmetic import Variable, parse
from priorwise.notation.numbers import is_number, sharing_percent
from priorwise.notation.spellings import as_bits

FIELD = "unknown"
MOST_VALUES = 2_001
_LONGEST_NAME, _MOST_DIFFERENT = 30, 10_000
_ALSO_NAMES = ("beta", "gamma", "sum")
"""Functions whose names an unknown may take from them."""
_FORMS = to_say("N = 1..1000, p = 0..1 by 0.01, sides = 4, 6, 8 or 0 < p < 1")
_NAMED = re.compile(r"(?s)([^\W\d][\w ]{0,99}?) ?(?:[=:∈]|(?<= )(?:in|from)(?= ))(?: ?from )?(.*)")
_NEXT_UNKNOWN = re.compile(r"(?:[;\n,]| and)(?= {0,9}[^\W\d]\w{0,99}(?: ?[=:∈]| in | from ))|[;\n](?=.{1,40}[<>≤≥])")
_DOTS = r"(?:\.{2,3}|…)"
_ANY_RANGE = rf"(?i){_DOTS}| to "
_RANGE = re.compile(rf"(?i)(.+?) ?(?:{_DOTS}| to ) ?(.+?)(?:,? (?:by|step|in steps of) (.+))?")
_PATTERN = re.compile(rf"([^,]+),(?:([^,]+),)?(?:([^,]+),)? ?{_DOTS} ?,?([^,]+)")
"""As a book has it: 2, 4, …, 20."""


class Unknown(NamedTuple):
    name: str
    values: Sequence[Fraction]
    """In rising order."""
    places: Sequence[int]
    """Where each stood as it was typed."""
    is_range: bool
    """Whether dots stand for some of them, so that they were not chosen one by one."""


def is_bounded(text: str) -> bool:
    """Whether it is written as bounds alone, and so is continuous."""
    return any(sign in text for sign in "<>≤≥⩽⩾") and not re.search(r"(?<![<>])=(?![<>])", text)


def each_unknown(text: str) -> tuple[str, ...]:
    """The text cut before each further name.

    >>> each_unknown("m = 1, 2; s = 1..5 by 2")
    ('m = 1, 2', 's = 1..5 by 2')
    """
    limits.check_count(FIELD, len(text), 20 * MOST_VALUES, "characters")
    return tuple(part.strip(" ;,\n") for part in _NEXT_UNKNOWN.split(text))


@lru_cache(maxsize=2)
def read_unknown(text: str) -> Unknown:
    text = re.sub(" +", " ", text).strip()
    if not (named := _NAMED.fullmatch(text)):
        repairs = [Repair(say("Call it N"), {FIELD: f"N = {text}"})] if re.match(r"[-−\d.]", text) else []
        raise ProblemError(
            FIELD, say("Give a name and then its values, as in {examples}.", examples=say(_FORMS)), repairs
        )
    given = re.sub(r"^([(\[][^,]+),(?=[^, ]+[)\]]$)", r"\1, ", named[2].strip())  # [0,1] has two ends.
    name, listed = checked_name(named[1].strip()), _values(given.strip("{}[] "))
    _check_not_an_interval(name, given, listed)
    if len(listed) < 2:
        raise ProblemError(FIELD, say("Give at least two values, as in {examples}.", examples=say(_FORMS)))
    if not (scaled := over_common_denominator(listed, 400)):
        raise ProblemError(FIELD, say("The values have too many digits, or too many unlike denominators. Round them."))
    whole = scaled[0]
    places = sorted(range(len(listed)), key=whole.__getitem__)
    for before, after in pairwise(places):
        if (gap := whole[after] - whole[before]) * 10**12 <= abs(whole[after]):
            value = quoted(typed(listed[after]))
            if not gap:
                raise ProblemError(FIELD, say("{value} is there twice.", value=value))
            raise ProblemError(
                FIELD, say("{value} is too close to the value before it. Measure from a nearer zero.", value=value)
            )
    return Unknown(name, [listed[place] for place in places], places, bool(re.search(_ANY_RANGE, named[2])))


def read_numbers(text: str) -> Listed:
    """A formula knows nothing of units."""
    listed = read_list(text, Wanted(to_say("4, 2.5 or 1/2")))
    if listed.unit:
        repair = Repair(
            say("Leave out {unit}", unit=quoted(listed.unit)), {"data": ", ".join(map(typed, listed.in_order))}
        )
        message = say("A formula takes plain numbers, with no unit such as {unit}.", unit=quoted(listed.unit))
        raise ProblemError("data", message, [repair])
    return listed


def read_data(text: str) -> Listed:
    if len(text) > 2 * _MOST_DIFFERENT:  # Reading so many would itself be slow. A comma may or may not part them.
        for parted in (text, text.replace(",", " ")):
            different = len(set(parted.replace(";", " ").split()))
            limits.check_count("data", different, _MOST_DIFFERENT, "different observations")
    listed = read_numbers(as_bits(text))
    limits.check_count("data", listed.size, limits.LISTED, "observations")
    counted = Counter[Fraction]()
    for seen, repeats in listed.tally:
        counted[seen] += repeats
    return listed._replace(tally=list((+counted).items()))


def checked_name(name: str) -> str:
    if name == OBSERVATION:
        raise ProblemError(
            FIELD, say("In the likelihood, x stands for one observation. Give the unknown another name.")
        )
    if name in FUNCTIONS and name not in _ALSO_NAMES:
        raise ProblemError(
            FIELD, say("{name} already has a meaning in formulas. Give the unknown another name.", name=quoted(name))
        )
    limits.check_count(FIELD, len(name), _LONGEST_NAME, "characters in the name")
    if " " in name or not name.isidentifier() or not isinstance(parse(name, FIELD).root, Variable):
        raise ProblemError(
            FIELD, say("{name} cannot stand in a formula. Use one word, such as N or fleet_size.", name=quoted(name))
        )
    return name


def _check_not_an_interval(name: str, text: str, listed: Sequence[Fraction]) -> None:
    """A range such as "0 to 1" or "[0, 1]" more likely means all that lies between than whole steps."""
    ends = _RANGE.fullmatch(text.strip("{}[] "))
    if ends and not ends[3] and not _PATTERN.fullmatch(ends[0]) and len(listed) > 1:
        reaches_1 = all(abs(value) <= 1 for value in listed) and (1 in listed or -1 in listed)
        has_decimals = any(value.denominator > 1 for value in listed)
        is_doubtful = reaches_1 or (" to " in text and (len(listed) == 2 or has_decimals))
    else:
        is_doubtful = len(listed) == 2 and text[0] in "[("
    if is_doubtful:
        first, last = typed(listed[0]), typed(listed[-1])
        steps = (typed(abs(listed[-1] - listed[0]) / 100), typed(abs(listed[1] - listed[0])))
        readings = [(say("In steps of {step}", step=step), f"{name} = {first}..{last} by {step}") for step in steps]
        readings.append((say("Every value between"), f"{typed(min(listed))} < {name} < {typed(max(listed))}"))
        repairs = [Repair(label, {FIELD: reading}) for label, reading in readings]
        message = say(
            "Say how far apart the values of the unknown are, from {first} to {last}.", first=first, last=last
        )
        raise ProblemError(FIELD, message, repairs)


def _values(text: str) -> list[Fraction]:
    if dashed := re.fullmatch(r"(\d+) ?[-–:] ?(\d+)", text):
        meant = f"{dashed[1]}..{dashed[2]}"
        repairs = read_as(FIELD, meant, instead_of=text)
        raise ProblemError(FIELD, say("A range is written with two dots, as in {example}.", example=meant), repairs)
    if not re.search(_ANY_RANGE, text):
        return _listed(text)
    limits.check_count(FIELD, len(text), limits.FORMULA_LENGTH, "characters in a list with ranges")
    if pattern := _PATTERN.fullmatch(text):
        *first, last = (_number(part) for part in pattern.groups() if part)
        values = _range(first[0], last, first[1] - first[0] if first[1:] else None)
        if values[: len(first)] != first or values[-1] != last:
            raise ProblemError(FIELD, say("{text} does not go in equal steps. List every value.", text=quoted(text)))
        return values
    values = []
    for piece in re.split(r"(?i), (?!by|step|in )|[;\n]", text):
        if found := _RANGE.fullmatch(piece.strip()):
            low = sharing_percent(found[1], found[2], FIELD)
            values += _range(_number(low), _number(found[2]), _number(found[3]) if found[3] else None)
        else:
            values += _listed(piece)
        limits.check_count(FIELD, len(values), MOST_VALUES, "values")
    return values


def _listed(text: str) -> list[Fraction]:
    try:
        listed = read_numbers(text)
    except ProblemError as error:
        repairs = [repair._replace(changes={FIELD: repair.changes["data"]}) for repair in error.repairs]
        raise ProblemError(FIELD, error.message, repairs) from None
    limits.check_count(FIELD, listed.size, MOST_VALUES, "values")
    return list(listed.in_order)


def _number(text: str) -> Fraction:
    if not is_number(text := text.strip()):
        message = say(
            "{text} is not a number. Write the values as in {examples}.", text=quoted(text), examples=say(_FORMS)
        )
        raise ProblemError(FIELD, message)
    return read_sized(text, FIELD, "thousands" if "," in text else "ask")


def _range(first: Fraction, last: Fraction, step: Fraction | None) -> list[Fraction]:
    if step is None and (last - first).denominator != 1:
        raise ProblemError(FIELD, say("Say how far apart the values are, as in 0..0.5 by 0.01."))
    if step == 0:
        raise ProblemError(FIELD, say("The step from one value to the next cannot be 0."))
    step = abs(step or Fraction(1)) * (1 if last >= first else -1)
    if (count := (last - first) // step + 1) > MOST_VALUES:
        message = say(
            "There are more than {limit} values, which is the limit. Use a shorter range, or a larger step, "
            "as in 0..10000 by 5.",
            limit=write.whole(MOST_VALUES),
        )
        raise ProblemError(FIELD, message)
    bottom = first.denominator * step.denominator
    start, stride = int(first * bottom), int(step * bottom)
    return [Fraction(start + stride * place, bottom) for place in range(count)]

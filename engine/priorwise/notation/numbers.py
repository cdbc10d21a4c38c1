"""Reads one number as people write it. No value ever passes through a float."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Literal, TypeAlias
from unicodedata import normalize

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.notation import limits
from priorwise.notation.clean import clean

Comma: TypeAlias = Literal["decimal", "thousands", "ask"]
"""How to take the comma in 1,500, where the digits alone do not tell."""

CURRENCY = "$€£¥₹₩₽₺₪¢"
SIGNS = "-+−–—‐‑"

_DECIMAL = r"[.,]?\d(?:[\d.,']*\d)?\.?(?:(?:e|[x×*]10\^)[-+]?\d+)?"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?)(?:(?P<whole>\d*)(?P<vulgar>[¼-¾⅐-⅞])|(?P<top>{_DECIMAL})(?:(?:/|in|outof)(?P<bottom>{_DECIMAL}))?)"
    r"(?P<percent>%|percent)?"
)
_PLAIN = str.maketrans(
    dict.fromkeys("−–—‐‑", "-") | dict.fromkeys("⁄∕÷", "/") | dict.fromkeys(CURRENCY, "") | {"’": "'"}
)
_RAISED = re.compile("(?<=10)⁻?[⁰¹²³⁴-⁹]+")
_MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*"
_DATE = rf"(?i)\d+[-. ]+{_MONTH}(?:[-. ]+\d+)?|{_MONTH}[-. ]+\d+|\d\d?([-./])\d\d?\1\d\d(?:\d\d)?|\d{{4}}-\d\d-\d\d.*"
_FORMS = "Write it like 3/4, 0.75 or 75%."


@lru_cache(maxsize=512)
def read_number(text: str, field: str, comma: Comma = "ask") -> Fraction:
    """The exact value of 3/4, .75, 0,75, 75 %, 7.5e-1, 3 in 4, ¾, -$5,000 and the like."""
    text = clean(text).strip()
    if not text:
        raise ProblemError(field, "This is blank. Fill it in; a blank does not count as 0.")
    if len(text) > limits.NUMBER_LENGTH:
        raise ProblemError(field, f"{quoted(text)} is over the limit of {limits.NUMBER_LENGTH} characters a number.")
    money = has_currency(text)
    bracketed = money and text[0] + text[-1] == "()"  # How accounts write a loss.
    match = _match(text[1:-1] if bracketed else text)
    if not match or is_date(text):
        raise _unreadable(text, field)
    if match["vulgar"]:
        value = int(match["whole"] or 0) + Fraction(normalize("NFKC", match["vulgar"]).replace("⁄", "/"))
    else:
        if money or match["bottom"]:
            comma = "thousands"
        elif match["percent"]:
            comma = "decimal"
        value = _decimal(match["top"], text, field, comma)
    if match["bottom"]:
        bottom = _decimal(match["bottom"], text, field, comma)
        if not bottom:
            raise ProblemError(field, f"{quoted(text)} divides by 0.")
        value /= bottom
    return value * (-1 if match["sign"] == "-" or bracketed else 1) / (100 if match["percent"] else 1)


def read_probability(text: str, field: str) -> Fraction:
    value = read_number(text, field, "decimal")
    if 0 <= value <= 1:
        return value
    text = clean(text).strip()
    repairs = [Repair(f"Read it as {text}%", {field: f"{text}%"}, text)] if 1 < value <= 100 and is_bare(text) else []
    raise ProblemError(field, f"{quoted(text)} is not a probability, which lies between 0 and 1.", repairs)


def read_whole(text: str, field: str) -> int:
    value = read_number(text, field, "thousands")
    if value < 0 or value.denominator != 1 or "%" in text:
        raise ProblemError(field, f"{quoted(text)} is not a whole number such as 0, 1 or 2.")
    return value.numerator


def is_number(text: str) -> bool:
    """Whether the cleaned `text` has the shape of one number."""
    match = _match(text)
    return bool(match and all(_marks(part) for part in (match["top"], match["bottom"]) if part))


def is_bare(text: str) -> bool:
    """Whether `text` is only digits and their separators, with no percent sign or fraction bar."""
    return text.replace(".", "").replace(",", "").isdecimal()


def is_date(text: str) -> bool:
    """Whether `text` is what a spreadsheet makes of a fraction."""
    return not is_bare(text) and not is_number(text) and bool(re.fullmatch(_DATE, text))


def has_currency(text: str) -> bool:
    return any(sign in text for sign in CURRENCY)


def _match(text: str) -> re.Match[str] | None:
    if len(text) > limits.NUMBER_LENGTH or re.search(r"[\d.,]\s+[\d.,¼-¾⅐-⅞]", text):
        return None
    plain = _RAISED.sub(lambda power: "^" + normalize("NFKC", power[0]), text).lower().translate(_PLAIN)
    return _NUMBER.fullmatch(re.sub(r"^10\^", "1e", "".join(plain.split())))


def _marks(text: str) -> list[str]:
    """Each mark that can be the decimal point of `text`, given that the other groups thousands."""
    digits = re.split("[ex×*]", text)[0]
    return [
        point
        for point, group in ((".", "[,']"), (",", "[.']"))
        if re.fullmatch(rf"(?:\d*|(?!0)\d{{1,3}}(?:{group}\d{{3}})+)(?:[{point}]\d*)?", digits)
    ]


def _decimal(part: str, text: str, field: str, comma: Comma) -> Fraction:
    digits, _, exponent = re.sub(r"[x×*]10\^", "e", part).partition("e")
    if abs(int(exponent or 0)) > limits.EXPONENT:
        raise ProblemError(field, f"{quoted(text)} has an exponent beyond the limit of ±{limits.EXPONENT:,}.")
    if len(digits) > 1 and digits.isdecimal() and digits[0] == "0":
        raise ProblemError(field, f"{quoted(text)} starts with 0. Write thousands with no space, as in 1000.")
    points = _marks(digits)
    if not points:
        raise _unreadable(text, field)
    point = points[0]
    if len(points) == 2 and "," in digits:
        if comma == "ask":
            raise _two_readings(text, field, ",")
        point = "," if comma == "decimal" else "."
    elif len(points) == 2 and "." in digits and (has_currency(text) or (part != text and "in" in text)):
        raise _two_readings(text, field, ".")
    whole, _, places = digits.partition(point)
    return Fraction(int(re.sub(r"\D", "", whole) + places), 10 ** len(places)) * Fraction(10) ** int(exponent or 0)


def _two_readings(text: str, field: str, mark: str) -> ProblemError:
    grouped = text.replace(mark, "")
    decimal = re.sub(rf"[{mark}](\d{{3}})", lambda m: f".{m[1]}0" if m[1][-1] != "0" else f".{m[1][:2]}", text)
    repairs = [Repair(f"Read it as {reading}", {field: reading}, text) for reading in (grouped, decimal)]
    name = "comma" if mark == "," else "point"
    return ProblemError(field, f"The {name} in {quoted(text)} could group thousands or start decimals.", repairs)


def _unreadable(text: str, field: str) -> ProblemError:
    if not is_date(text):
        return ProblemError(field, f"{quoted(text)} is not a number. {_FORMS}")
    repairs = []
    named, numbers = re.search(_MONTH, text.lower()), re.findall(r"\d+", text)
    months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
    if named and named[0][:3] in months and numbers:
        low, high = sorted((int(numbers[0]), months.index(named[0][:3]) + 1))
        repairs.append(Repair(f"Read it as {low}/{high}", {field: f"{low}/{high}"}, text))
    message = f"{quoted(text)} is a date: a spreadsheet probably made it from a fraction. Type the fraction again."
    return ProblemError(field, message, repairs)

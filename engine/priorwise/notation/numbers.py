"""Reads one number as people write it, arithmetic included."""

import re
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from priorwise.core.errors import ProblemError, Repair, quoted, read_as
from priorwise.core.language import say
from priorwise.notation import limits, write
from priorwise.notation.arithmetic import Formula, FormulaError, evaluate, parse
from priorwise.notation.clean import clean
from priorwise.notation.digits import Comma as Comma
from priorwise.notation.digits import TwoReadingsError
from priorwise.notation.number_patterns import CURRENCY, DIGITS, MONTH, SIGN, SIMPLE
from priorwise.notation.operations import ARITHMETIC

_SIMPLE = re.compile(SIMPLE)
_IN_SIGNS = (
    (re.compile(rf"^= ?|[{CURRENCY}] ?"), ""),
    (re.compile(r"(?i)(?<![a-z])(?:-in-| ?(?:in|out ?of) ?)(?![a-z])"), " / "),
    (re.compile(r"(?i)per ?cent"), "%"),
    (re.compile(r"(?i)(?<![a-z])x(?![a-z])"), "×"),
)
_POWERS = {"k": 3, "thousand": 3, "m": 6, "million": 6, "bn": 9, "billion": 9}
_SCALED = rf"(?i)(?:(.+?) (?:in|out of) )?([{CURRENCY}−-]{{0,2}}{DIGITS}) ?({'|'.join(_POWERS)})"
"""Only `read_number` knows these. To `is_number` they are words, since "$5k" and "2 million" may be names."""
_DATE = rf"(?i)\d+[-. ]+{MONTH}(?:[-. ]+\d+)?|{MONTH}[-. ]+\d+|\d\d?([-./])\d\d?\1\d\d(?:\d\d)?|\d{{4}}-\d\d-\d\d.*"


@lru_cache(maxsize=512)
def read_number(text: str, field: str, comma: Comma = "ask", like: str = "") -> Fraction:
    """The exact value of 3/4, 0,75, 75 %, 7.5e-1, 3 in 4, ¾, -$5,000, 1 - 0.25 and the like.

    `like` gives examples that suit the field, for text that is no number.
    """
    if _SIMPLE.fullmatch(text):
        return Fraction(text[:-1]) / 100 if text[-1] == "%" else Fraction(text)
    text = " ".join(clean(text).split())
    if not text:
        raise ProblemError(field, say("This is blank. Fill it in; a blank does not count as 0."))
    if is_date(text):
        raise _date(text, field)
    check_no_lost_power(text, field)
    if has_currency(text) and comma != "decimal":
        comma = "thousands"
    if bracketed := re.fullmatch(
        rf"[{CURRENCY} ]*\(([{CURRENCY}\d.,' ]+(?i:{'|'.join(_POWERS)})?)\)[{CURRENCY} ]*", text
    ):
        inside = bracketed[1].strip()
        if has_currency(text):  # How accounts write a loss.
            return -read_number(inside, field, comma, like)
        if comma == "amount":
            repairs = read_as(field, f"-{inside}", inside, instead_of=text)
            message = say("The brackets in {text} could mean that it is negative.", text=quoted(text))
            raise ProblemError(field, message, repairs)
    scaled = len(text) <= limits.NUMBER_LENGTH and text[-1].isalpha() and re.fullmatch(_SCALED, text)
    if scaled and (has_currency(text) or len(scaled[3]) > 2):  # Alone, 5m may be a length.
        text = f"{scaled[1]} in " * bool(scaled[1]) + f"({scaled[2]}*10^{_POWERS[scaled[3].lower()]})"
    formula = _formula(text, field, comma)
    if formula is None:
        examples = like or say("3/4, 0.75 or 75%")
        message = say("{text} is not a number. Write it like {examples}.", text=quoted(text), examples=examples)
        raise ProblemError(field, message)
    return evaluate(formula, functions=ARITHMETIC)


def check_no_lost_power(text: str, field: str) -> None:
    """Copying 1.2 × 10⁻³ often lowers its exponent, and what is left would pass for a subtraction."""
    lowered = r"([x×] ?10)([-−–]\d+)"
    if ("x" in text or "×" in text) and (found := re.search(lowered, text)):
        repair = Repair(say("Read it as a power of ten"), {field: re.sub(lowered, r"\1^\2", text)}, text)
        message = say("{text} may be a power of ten, which is written like 10^-3.", text=quoted(found[0]))
        raise ProblemError(field, message, [repair])


def read_probability(text: str, field: str) -> Fraction:
    value = read_number(text, field, "decimal")
    if 0 <= value <= 1:
        return value
    text = clean(text).strip()
    repairs = read_as(field, f"{text}%", instead_of=text) if 1 < value <= 100 and is_bare(text) else []
    message = say("{text} is not a probability, which lies between 0 and 1.", text=quoted(text))
    raise ProblemError(field, message, repairs)


def read_whole(text: str, field: str, least: int = 0, most: int | None = None) -> int:
    """Whatever is wrong with the text, the refusal says which numbers the field takes."""
    if is_number(clean(text).strip()) or (most is None and (not text.strip() or is_date(text))):
        value = read_number(text, field, "thousands")
        if value.denominator == 1 and "%" not in text and least <= value <= (value if most is None else most):
            return value.numerator
    if most is None:
        wanted = say("such as {first}, {second} or {third}", first=least, second=least + 1, third=least + 2)
    else:
        wanted = say("from {least} to {most}", least=write.whole(least), most=write.whole(most))
    if not text.strip():
        raise ProblemError(field, say("This is blank. Give a whole number {range}.", range=wanted))
    raise ProblemError(field, say("{text} is not a whole number {range}.", text=quoted(text), range=wanted))


def sharing_percent(low: str, high: str, field: str) -> str:
    """The lower end of a range. The sign in "1 to 5%" is for both ends, since they would otherwise run backwards.

    >>> sharing_percent("1", "5%", "ask")
    '1%'
    """
    if not (high.lower().endswith(("%", "cent")) and re.fullmatch(f"{SIGN}?{DIGITS}", low)):
        return low
    first, second = (read_number(end, field, "decimal") for end in (low, high))
    if first and -1 < first < second:
        repairs = read_as(field, f"{low}%", f"{Decimal(first.numerator * 100) / first.denominator:f}%", instead_of=low)
        message = say("The % in {high} could be for {low} too, or not.", high=quoted(high), low=quoted(low))
        raise ProblemError(field, message, repairs)
    return f"{low}%" if first else low


def is_number(text: str) -> bool:
    """Whether the cleaned `text` has the shape of one number, or of arithmetic that gives one."""
    if _SIMPLE.fullmatch(text):
        return True
    with suppress(ProblemError):
        try:
            return not is_date(text) and _formula(text, "", "decimal") is not None
        except TwoReadingsError:
            return True
    return False


def is_scaled(text: str) -> bool:
    """Whether `text` is like $500k or 2 million, which may be an amount or a name. 100m is a length."""
    return bool(re.fullmatch(_SCALED, text.strip("()"))) and not re.fullmatch(rf"{DIGITS} ?m", text)


def is_bare(text: str) -> bool:
    """Whether `text` is only digits and their separators, with no percent sign or fraction bar."""
    return re.sub("[.,' ]", "", text).isdecimal()


def is_date(text: str) -> bool:
    """Whether `text` is what a spreadsheet makes of a fraction."""
    return len(text) <= limits.NUMBER_LENGTH and not is_bare(text) and bool(re.fullmatch(_DATE, text))


def has_currency(text: str) -> bool:
    return any(sign in text for sign in CURRENCY)


def _formula(text: str, field: str, comma: Comma) -> Formula | None:
    """None for text that is not even an attempt at arithmetic."""
    limits.check_count(field, len(text), limits.FORMULA_LENGTH, "characters in a number")
    for pattern, sign in _IN_SIGNS:
        text = pattern.sub(sign, text)
    if "!" in text or any(word.lower() not in (*ARITHMETIC, "e") for word in re.findall("[A-Za-z]+", text)):
        return None
    try:
        formula = parse(text.strip(), field, comma)
    except FormulaError:
        if re.search(r"\d.*[-+*×/^()]|\(.*\d", text):
            raise
        return None
    return None if formula.variables() else formula


def _date(text: str, field: str) -> ProblemError:
    repairs = []
    named, numbers = re.search(MONTH, text.lower()), re.findall(r"\d+", text)
    months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
    if named and named[0][:3] in months and numbers:
        low, high = sorted((int(numbers[0]), months.index(named[0][:3]) + 1))
        repairs = read_as(field, f"{low}/{high}", instead_of=text)
    message = say(
        "{text} is a date: a spreadsheet probably made it from a fraction. Type the fraction again.", text=quoted(text)
    )
    return ProblemError(field, message, repairs)

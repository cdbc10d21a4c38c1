"""Writes values for people. A positive value is never written as 0, nor a value under 1 as 1 or 100%.

Words and figures are in the reader's language, apart from `fraction`, `short_fraction`, `with_point` and `in_full`,
which programs read. To write any other for a field, use `ungrouped`.
"""

from collections.abc import Callable, Sequence
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from math import floor, inf
from typing import Literal, NamedTuple, TypeVar

from priorwise.core.language import ENGLISH, localised, say, say_count, speaking, to_say
from priorwise.core.ratio import Exact, Ratio, magnitude, simple
from priorwise.core.scale import Estimate, Scale, value_of
from priorwise.core.value import WIDE, Approximate, Bounds, Value, is_below, is_finite

Written = TypeVar("Written")

SHORT = 11
"""The most characters in a fraction that is still worth reading."""
BRIEF = 7
"""The most in one that says more at a glance than its decimal."""

_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_MOST_NINES = 6
_UNBOUNDED = (to_say("undefined"), to_say("infinite"), to_say("-infinite"))


class Rounding(NamedTuple):
    """A value as a decimal, and how the value stands to it."""

    relation: Literal["=", "≈", ">", "<"]
    figure: str

    def __str__(self) -> str:
        return {"=": "", "≈": "≈\u00a0", ">": ">", "<": "<"}[self.relation] + self.figure

    @property
    def unmarked(self) -> str:
        """Without the sign ≈."""
        return str(self) if self.relation in "<>" else self.figure


class Shown(NamedTuple):
    """A result as a reader sees it: what leads, and the other way to write it, if one is worth giving."""

    lead: str
    after: str = ""
    is_equal: bool = False
    """Whether the two are exactly equal."""


def shown(number: Value | Estimate, *, as_percent: bool = False, room: int = SHORT, is_result: bool = False) -> Shown:
    """A fraction of up to `room` characters leads its decimal. It follows in a measurement, or in a long result."""
    short = short_fraction(value_of(number), room) or ""
    short = (say(short) if short in _UNBOUNDED else short).replace("-", "−")
    rounded = rounding(number, as_percent=as_percent)
    if isinstance(number, Estimate) and not number.is_chance:
        return Shown(str(rounded), f"({short})" if 0 < len(short) <= SHORT and rounded.relation != "=" else "")
    if "/" in short and is_result and len(short.lstrip("−")) > BRIEF:
        return Shown(str(rounded), f"({short})")
    if "/" in short:
        return Shown(short, str(rounded), rounded.relation == "=")
    return Shown(str(rounded) if not short or (as_percent and isinstance(number, Estimate)) else short)


def ends(bounds: Bounds, scale: Scale | None = None, *, as_percent: bool = False) -> tuple[str, str]:
    """The ends of an interval. If either is rounded, the first has the sign ≈ for both."""
    pair = (scale or Scale()).ends(bounds)
    low, high = (rounding(end, as_percent=as_percent) if is_finite(end.value) else None for end in pair)
    mark = "≈\u00a0" if any(end and end.relation == "≈" for end in (low, high)) else ""
    return mark + (low.unmarked if low else "−∞"), high.unmarked if high else "∞"


def span(bounds: Bounds, scale: Scale | None = None, *, as_percent: bool = False) -> str:
    """Such as "5% to 95%", or "≈ 10.1% to 23.8%"."""
    return from_to(*ends(bounds, scale, as_percent=as_percent))


def from_to(low: str, high: str) -> str:
    # Translators: a range of numbers. It stands alone, or after words such as "is" or "from".
    return say("{low} to {high}", low=low, high=high)


def fraction(value: Exact) -> str:
    """In lowest terms and ASCII, however long: "3/4", "-7", "infinite" or "undefined"."""
    if not value.denominator:
        return _unbounded(value)
    lowest = value.reduced() if isinstance(value, Ratio) else value
    # Decimal writes an integer of any length, where str() stops at 4,300 digits.
    top, bottom = Decimal(lowest.numerator), Decimal(lowest.denominator)
    return f"{top:f}" if bottom == 1 else f"{top:f}/{bottom:f}"


def short_fraction(value: Value, length: int = SHORT) -> str | None:
    """The same as `fraction`, if there is one of at most `length` characters. Quick even where it has thousands."""
    if isinstance(value, Approximate):
        return None
    if not value.denominator:
        return _unbounded(value)
    lowest = simple(value, length)
    return str(lowest) if lowest is not None and len(str(lowest)) <= length else None


def decimal(value: Value | Estimate, digits: int = 3) -> str:
    """Rounded to `digits` significant digits, or to a whole number: "0.692", "−1,250", "3.1×10⁻⁸", ">0.999999"."""
    return rounding(value, digits).unmarked


def ungrouped(form: Callable[[Written], str], value: Written) -> str:
    """As `form` writes it in English, but with no commas, which would part the entries of a field or a formula."""
    with speaking(ENGLISH):
        return form(value).replace(",", "")


def whole(number: int) -> str:
    """Every digit, in the language's groups: "12,500"."""
    return localised(f"{number:,}")


def percent(value: Value | Estimate, digits: int = 3) -> str:
    """Like `decimal`, in hundredths: "69.2%", "75%", "99.997%"."""
    return rounding(value, digits, as_percent=True).unmarked


def about(value: Value | Estimate, *, as_percent: bool = False) -> str:
    """`decimal` or `percent`, after "≈" where digits were lost."""
    return str(rounding(value, as_percent=as_percent))


def number(value: Value | Estimate) -> str:
    """What leads in `shown`: for sentences and labels."""
    return shown(value).lead


def both(value: Value | Estimate, *, as_percent: bool = False, is_result: bool = True) -> str:
    """All of `shown`, for a sentence: "3/4 = 75%", "9/13 ≈ 0.692", "≈ 131.5 (4865/37)", "9"."""
    lead, after, is_equal = shown(value, as_percent=as_percent, is_result=is_result)
    return f"{lead} {'= ' * is_equal}{after}".rstrip()


def not_one(total: Exact, *, as_percent: bool = False) -> str:
    """A sum that should have been 1: "4/5 = 0.8, not 1", "80%, not 100%", or "slightly more than 1"."""
    one = "100%" if as_percent else "1"
    if rounding(total, as_percent=as_percent) == Rounding("≈", one):
        return say("slightly more than {one}", one=one)
    return say("{total}, not {one}", total=about(total, as_percent=True) if as_percent else both(total), one=one)


def odds(value: Value) -> str:
    """The quotient as odds: "9:4", "1:0", or "≈ 1:2,310" where whole numbers would be long."""
    if isinstance(value, Approximate):
        against: Value = Approximate(WIDE.divide(1, value.decimal), value.digits)
    elif not value.denominator:
        return "1:0" if value.numerator else say("undefined")
    elif (lowest := simple(value, 6)) is not None:
        return f"{lowest.numerator}:{lowest.denominator}"
    else:
        against = Ratio(value.denominator, value.numerator)
    return f"≈\u00a01:{decimal(against)}" if is_below(value, 1) else f"≈\u00a0{decimal(value)}:1"


def significant(value: Value, digits: int) -> tuple[Decimal, bool]:
    """The finite `value` rounded half away from 0 to `digits` significant digits, and whether none were lost."""
    if isinstance(value, Approximate):
        return _to_digits(value.decimal, min(digits, value.digits)).normalize(WIDE), False
    top, bottom = abs(value.numerator), value.denominator
    if not top:
        return Decimal(0), True
    # The logarithm only chooses how many digits to divide out: a few more than are needed.
    shift = digits + 2 - floor(magnitude(Ratio(top, bottom)))
    kept, rest = divmod(top * 10**shift, bottom) if shift >= 0 else divmod(top, bottom * 10**-shift)
    extra = len(str(kept)) - digits
    rounded = (kept + 10**extra // 2) // 10**extra
    sign = "-" if value.numerator < 0 else ""
    return Decimal(f"{sign}{rounded}e{extra - shift}").normalize(), not rest and not kept % 10**extra


def rounding(number: Value | Estimate, digits: int = 3, *, as_percent: bool = False) -> Rounding:
    """To an estimate's own digits, or else to `digits`, or to a whole number. It takes more to stay below 1."""
    value, needed = value_of(number), number.digits if isinstance(number, Estimate) else 0
    digits = max(digits, needed)
    scale, unit = (2, "%") if as_percent else (0, "")
    if not isinstance(value, Approximate) and not value.denominator:
        return Rounding("=", say(_unbounded(value)) + unit)
    if isinstance(value, Approximate) and not value.digits:
        return Rounding("<", power_of_ten(value.decimal.adjusted() + scale) + unit)
    known = value.digits if isinstance(value, Approximate) else inf
    plain = min(max(9, needed), known)
    rounded, exact = significant(value, digits)
    if digits <= rounded.adjusted() + scale < plain:
        rounded, exact = significant(value, rounded.adjusted() + scale + 1)
    while rounded == 1 and is_below(value, 1):
        digits += 1
        if digits > (nines := max(_MOST_NINES, needed)):
            return Rounding(">", localised(str(Decimal("0." + "9" * nines).scaleb(scale))) + unit)
        rounded, exact = significant(value, digits)
    if not exact and (finer := significant(value, digits + 1))[1]:
        rounded, exact = finer  # 0.5625 reads better than 0.563.
    if not exact and 3 < needed <= known:
        rounded = _to_digits(rounded, max(digits, len(rounded.as_tuple().digits)))  # Closing zeros say how fine it is.
    scaled = rounded.scaleb(scale, WIDE) if rounded else rounded
    power = scaled.adjusted()
    text = f"{scaled:,f}" if -6 <= power < plain else f"{scaled.scaleb(-power, WIDE):f}×{power_of_ten(power)}"
    return Rounding("=" if exact else "≈", localised(text).replace("-", "−") + unit)


def right_digits(value: Approximate) -> Decimal:
    """Every digit that is known, with closing zeros. A value below 1 stays below it."""
    rounded = _to_digits(value.decimal, value.digits)
    return _to_digits(value.decimal, value.digits, ROUND_DOWN) if value.decimal < rounded == 1 else rounded


def with_point(number: Decimal) -> str:
    """In ASCII with a point or an exponent, which is what tells a program that a number is approximate."""
    text = f"{number:f}" if abs(number.adjusted()) < 20 else ""
    return text if "." in text else f"{number:e}"


def in_full(value: Value) -> str:
    """The whole fraction, or every digit that is known."""
    if not isinstance(value, Approximate):
        return fraction(value)
    return f"≈ {with_point(right_digits(value))}" if value.digits else f"<1e{value.decimal.adjusted()}"


def power_of_ten(power: int) -> str:
    return "10" + str(power).translate(_SUPERSCRIPT)


def listing(names: Sequence[str], last: Literal["and", "or"] = "and", most: int = 6) -> str:
    """Such as "a, b and c", or "a, b and 7 more"."""
    if len(names) > most:
        names = [*names[: most - 1], say_count("{count} more", "{count} more", len(names) - most + 1)]
    if len(names) < 2:
        return "".join(names)
    # Translators: the end of a list of names. The others have commas between them.
    joined = say("{others} and {last}" if last == "and" else "{others} or {last}")
    return joined.format(others=", ".join(names[:-1]), last=names[-1])


def _unbounded(value: Exact) -> str:
    return "undefined" if not value.numerator else "infinite" if value.numerator > 0 else "-infinite"


def _to_digits(number: Decimal, digits: int, way: str = ROUND_HALF_UP) -> Decimal:
    return number.quantize(Decimal(1).scaleb(number.adjusted() + 1 - digits, WIDE), way, WIDE)

"""Writes exact values for people. A positive value is never written as 0, nor a value under 1 as 1 or 100%."""

from collections.abc import Sequence
from decimal import Decimal
from math import floor

from priorwise.core.ratio import Exact, Ratio, magnitude, simple

SHORT = 11
"""The most characters in a fraction that is still easier to read than its decimal."""

_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_MOST_NINES = 6


def fraction(value: Exact) -> str:
    """In lowest terms and ASCII, however long: "3/4", "-7", "infinite" or "undefined"."""
    if not value.denominator:
        return _unbounded(value)
    lowest = value.reduced() if isinstance(value, Ratio) else value
    # Decimal writes an integer of any length, where str() stops at 4,300 digits.
    top, bottom = Decimal(lowest.numerator), Decimal(lowest.denominator)
    return f"{top:f}" if bottom == 1 else f"{top:f}/{bottom:f}"


def short_fraction(value: Exact, length: int = SHORT) -> str | None:
    """The same as `fraction`, if that has at most `length` characters. Quick even where it has thousands."""
    if not value.denominator:
        return _unbounded(value)
    lowest = simple(value, length)
    return str(lowest) if lowest is not None and len(str(lowest)) <= length else None


def decimal(value: Exact, digits: int = 3) -> str:
    """Rounded to `digits` significant digits, or to a whole number: "0.692", "−1,250", "3.1×10⁻⁸", ">0.999999"."""
    return _written(value, digits, 0)[0]


def percent(value: Exact, digits: int = 3) -> str:
    """Like `decimal`, in hundredths: "69.2%", "75%", "99.997%"."""
    return _written(value, digits, 2)[0] + "%"


def about(value: Exact, *, as_percent: bool = False) -> str:
    """`decimal` or `percent`, after "≈" where digits were lost."""
    text, exact = _written(value, 3, 2 if as_percent else 0)
    return ("" if exact or text[0] == ">" else "≈\u00a0") + text + "%" * as_percent


def number(value: Exact) -> str:
    """The fraction where it is short, else the decimal: for sentences and labels."""
    return (short_fraction(value) or about(value)).replace("-", "−")


def both(value: Exact, *, as_percent: bool = False) -> str:
    """The fraction with its decimal or percentage: "3/4 = 75%", "9/13 ≈ 0.692", "9". A long fraction is left out."""
    short, rounded = short_fraction(value), about(value, as_percent=as_percent)
    if short is None:
        return rounded
    short = short.replace("-", "−")
    return short if "/" not in short else f"{short} {'' if rounded[0] in '≈>' else '= '}{rounded}"


def not_one(total: Exact, *, as_percent: bool = False) -> str:
    """A sum that should have been 1: "4/5 = 0.8, not 1", "80%, not 100%", or "slightly more than 1"."""
    one = "100%" if as_percent else "1"
    if about(total, as_percent=as_percent) == f"≈\u00a0{one}":
        return f"slightly more than {one}"
    return f"{about(total, as_percent=True) if as_percent else both(total)}, not {one}"


def odds(value: Exact) -> str:
    """The quotient as odds: "9:4", "1:0", or "≈ 1:2,310" where whole numbers would be long."""
    if not value.denominator:
        return "1:0" if value.numerator else "undefined"
    lowest = simple(value, 6)
    if lowest is not None:
        return f"{lowest.numerator}:{lowest.denominator}"
    if value.numerator > value.denominator:
        return f"≈\u00a0{decimal(value)}:1"
    return f"≈\u00a01:{decimal(Ratio(value.denominator, value.numerator))}"


def significant(value: Exact, digits: int) -> tuple[Decimal, bool]:
    """The finite `value` rounded half away from 0 to `digits` significant digits, and whether none were lost."""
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


def power_of_ten(power: int) -> str:
    return "10" + str(power).translate(_SUPERSCRIPT)


def count(number: int, noun: str, plural: str = "") -> str:
    """Such as "1 row" or "2 rows"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listing(names: Sequence[str], last: str = "and", most: int = 6) -> str:
    """Such as "a, b and c", or "a, b and 7 more"."""
    shown = [*names[: most - 1], f"{len(names) - most + 1:,} more"] if len(names) > most else list(names)
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}" if len(shown) > 1 else "".join(shown)


def _unbounded(value: Exact) -> str:
    return "infinite" if value.numerator else "undefined"


def _written(value: Exact, digits: int, scale: int) -> tuple[str, bool]:
    if not value.denominator:
        return _unbounded(value), True
    rounded, exact = significant(value, digits)
    if digits <= rounded.adjusted() + scale < 9:
        rounded, exact = significant(value, rounded.adjusted() + scale + 1)
    while rounded == 1 and value.numerator < value.denominator:
        digits += 1
        if digits > _MOST_NINES:
            return f">{Decimal('0.' + '9' * _MOST_NINES).scaleb(scale)}", False
        rounded, exact = significant(value, digits)
    if not exact and (finer := significant(value, digits + 1))[1]:
        rounded, exact = finer  # 0.5625 reads better than 0.563.
    shown = rounded.scaleb(scale) if rounded else rounded
    power = shown.adjusted()
    text = f"{shown:,f}" if -6 <= power < 9 else f"{shown.scaleb(-power):f}×{power_of_ten(power)}"
    return text.replace("-", "−"), exact

"""A range of an unknown number, in words."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from priorwise.core.belief import Belief, interval, remembered, scale_of
from priorwise.core.language import current_language, say
from priorwise.core.value import WIDE, Value, is_finite
from priorwise.notation import write
from priorwise.ui.curves.axis import written
from priorwise.ui.curves.chart import Shading


class Range(NamedTuple):
    """An end that is None is open. With both ends they are included, and with one it is not."""

    low: Fraction | None = None
    high: Fraction | None = None

    def probability(self, belief: Belief) -> Value:
        if self.low is None:
            return Fraction(1) if self.high is None else belief.below(self.high)
        return belief.above(self.low) if self.high is None else belief.between(self.low, self.high)


def shading(chosen: Range, belief: Belief, name: str, *, as_percent: bool) -> Shading:
    """Such as "P(rate below 20%) ≈ 84.9%"."""
    low, high = (end if end is None else written(end, as_percent=as_percent) for end in chosen)
    if low and high:
        asked = say("P({name} {low} to {high})", name=name, low=low, high=high)
    elif low:
        asked = say("P({name} above {value})", name=name, value=low)
    else:
        asked = say("P({name} below {value})", name=name, value=high)
    chance = write.rounding(chosen.probability(belief), as_percent=True)
    caption = f"{asked} {chance.relation}\u00a0{chance.figure}"
    first, last = (end if end is None else float(end) for end in chosen)
    return Shading(first, last, caption)


def central_shading(belief: Belief, mass: Fraction, *, as_percent: bool) -> Shading:
    """Such as "90% interval: 5% to 95%", or "95% interval ≈ 10.1% to 23.8%"."""
    ends, words = interval(belief, mass), write.from_to(*written_ends(belief, mass, as_percent=as_percent))
    low, high = (float(end) if is_finite(end) else None for end in ends)
    label = say("{mass} interval", mass=write.percent(mass))
    return Shading(low, high, f"{label} {words}" if words.startswith("≈") else f"{label}: {words}")


def written_ends(belief: Belief, mass: Fraction, *, as_percent: bool) -> tuple[str, str]:
    """Of the interval that leaves equal tails. A chart, a tile and a headline all show them."""
    return _written_ends(belief, mass, as_percent, current_language())


@remembered
def _written_ends(belief: Belief, mass: Fraction, as_percent: bool, _language: str) -> tuple[str, str]:
    return write.ends(interval(belief, mass), scale_of(belief, mass, is_chance=as_percent), as_percent=as_percent)


def typable(number: Decimal, *, as_percent: bool) -> str:
    """As a reader would type it, so that it can be read back."""
    shown = (number.scaleb(2, WIDE) if as_percent else number).normalize(WIDE) + 0
    return (f"{shown:f}" if -7 < shown.adjusted() < 16 else f"{shown:e}") + "%" * as_percent


def exactly(end: Fraction, *, as_percent: bool) -> str:
    """As a reader would type it: the decimal if it ends, and else the fraction."""
    decimal, exact = write.significant(end, 20)
    return typable(decimal, as_percent=as_percent) if exact else write.fraction(end)

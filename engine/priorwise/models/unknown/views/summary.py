"""The main figures of one belief, as tiles and as a sentence."""

from fractions import Fraction
from typing import NamedTuple

from priorwise.core.belief import Belief, deviation, interval
from priorwise.core.value import Value
from priorwise.notation import write
from priorwise.ui.curves.ranges import digits_for, span
from priorwise.ui.html import Child, Html, classes, h
from priorwise.ui.tiles import tile, tiles

_FRACTION = 7
"""A longer fraction says less than its decimal."""
_MOST_MODES = 6


class Summary(NamedTuple):
    belief: Belief
    mass: Fraction
    """Of the interval."""
    as_percent: bool = False

    def headline(self) -> str:
        mean = self.belief.mean()
        centre = "" if mean is None else f"Mean {write.about(mean, self._digits(), as_percent=self.as_percent)}. "
        return f"{centre}{self.interval_words()}."

    def interval_words(self) -> str:
        return f"{write.percent(self.mass)} interval: {self._span()}"

    def tiles(self, *, updated: bool) -> Html:
        spread = deviation(self.belief)
        return tiles(
            self.mean_tile("mean", "Posterior mean" if updated else "Prior mean", self._modes()),
            self.interval_tile("interval", "Equal tails"),
            tile("sd", "Standard deviation", "none" if spread is None else _short(spread, 3), exact=spread),
        )

    def mean_tile(self, key: str, label: str, note: str, hue: str = "") -> Html:
        if (mean := self.belief.mean()) is None:
            return tile(key, label, "none", "The tails are too heavy for a mean.", note, hue=hue)
        return tile(key, label, _short(mean, self._digits(), as_percent=self.as_percent), note, exact=mean, hue=hue)

    def interval_tile(self, label: str, note: Child) -> Html:
        low, _, high = self._span().partition(" to ")
        ends = [h("span", low, class_="pw-number"), " to ", h("span", high, class_="pw-number")]
        return tile("interval", f"{write.percent(self.mass)} {label}", ends, note)

    def _span(self) -> str:
        return span(interval(self.belief, self.mass), as_percent=self.as_percent)

    def _modes(self) -> str:
        if len(found := self.belief.modes()) > _MOST_MODES:
            return f"{len(found):,} values tie for the mode"
        modes = [write.about(mode, self._digits(), as_percent=self.as_percent) for mode in found]
        return f"{'Modes' if len(modes) > 1 else 'Mode'}: {write.listing(modes)}" if modes else "No mode"

    def _digits(self) -> int:
        return digits_for(interval(self.belief, self.mass)) + (not self.as_percent)


def _short(number: Value, digits: int, *, as_percent: bool = False) -> Child:
    """A short fraction leads, unless it is a measurement or a count that a decimal gives exactly."""
    fraction, rounded = write.short_fraction(number, _FRACTION), write.rounding(number, digits, as_percent=as_percent)
    if not fraction or "/" not in fraction or (rounded.relation == "=" and not as_percent):
        return h("span", str(rounded), class_="pw-number")
    after = h("span", str(rounded), class_=classes("pw-rounded", rounded.relation == "=" and "pw-equal"))
    return [h("span", fraction.replace("-", "−"), class_="pw-number"), " ", after]

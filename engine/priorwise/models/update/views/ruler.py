"""A ruler of odds, marked in powers of ten, with a row above it for each step along it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import isfinite
from typing import NamedTuple

from priorwise.core.language import current_language, say
from priorwise.core.ratio import Ratio, magnitude
from priorwise.notation import write
from priorwise.ui import lettering, svg
from priorwise.ui.html import Child

LEFT, RIGHT = 26, 334
_PRIOR_Y, _PITCH = 20, 32


class Arrow(NamedTuple):
    """An arrow in one of the ruler's rows, from the odds before it to these."""

    row: int
    odds: Ratio
    words: str
    colour: str


class _Label:
    """Words that are centred as near to `x` as the picture allows."""

    def __init__(self, x: float, y: float, words: str, *, bold: bool = False) -> None:
        self.y, self.words, self.bold = y, words, bold
        self.middle = lettering.within(x, words, lettering.BOLD if bold else 1)
        self.reach = lettering.width(words) / 2 + 3


class Ruler(NamedTuple):
    powers: range
    """The power of ten at each mark."""
    rows: int

    @property
    def axis(self) -> int:
        return 50 + _PITCH * self.rows

    def walk(self, prior: Ratio, steps: Sequence[Arrow]) -> Child:
        """The ruler, and the way from the prior odds, step by step, down to the odds now."""
        x, y, now = self._x(magnitude(prior)), _PRIOR_Y, steps[-1].odds if steps else prior
        marks, drops = list[Child]([svg.dot(x, y, 4.5, "pw-rest")]), []
        labels = [_Label(x, y - 9, say("prior {odds}", odds=write.odds(prior)))]
        for step in steps:
            end, level = self._x(magnitude(step.odds)), 46 + _PITCH * step.row
            drops.append((x, (y, level)))
            marks.append(arrow(x, end, level, step.colour))
            labels.append(_Label((x + end) / 2, level - 8, step.words))
            x, y = end, level
        words = say("now {value}" if isfinite(magnitude(now)) else "now {value}, off the scale", value=write.odds(now))
        labels.append(_Label(x, self.axis - 11, words, bold=True))
        return [
            [self._mark(power, labels) for power in self.powers],
            svg.line(4, self.axis, svg.WIDTH - 4, self.axis, "pw-rest"),
            [
                svg.upright(at, *ends, _gaps(at, labels), "pw-muted", "2 3")
                for at, ends in [*drops, (x, (y, self.axis))]
            ],
            marks,
            svg.dot(x, self.axis, 5.5, "pw-ink"),
            [svg.label(each.middle, each.y, each.words, "middle", bold=each.bold) for each in labels],
        ]

    def _x(self, power: float) -> float:
        """Odds beyond the marks, certainty among them, stop at the edge of the picture."""
        share = (power - self.powers[0]) / (self.powers[-1] - self.powers[0])
        return max(6.0, min(svg.WIDTH - 6.0, LEFT + (RIGHT - LEFT) * share))

    def _mark(self, power: int, labels: Sequence[_Label]) -> Child:
        x, size = self._x(power), write.whole(10 ** abs(power)) if abs(power) < 5 else write.power_of_ten(abs(power))
        chance = _chance(power, current_language()) if abs(power) < 5 else ""
        return [
            svg.upright(x, 4, self.axis + 4, _gaps(x, labels), "pw-rule" if power else "pw-rest"),
            svg.label(x, self.axis + 19, f"{size}:1" if power > 0 else f"1:{size}", "middle"),
            svg.label(x, self.axis + 34, chance, "middle", muted=True),
        ]


@cache
def _chance(power: int, _language: str) -> str:
    """The probability whose odds are this power of ten."""
    return write.percent(1 / (1 + Fraction(10) ** -power), 2)


def _gaps(x: float, labels: Sequence[_Label]) -> list[tuple[float, float]]:
    return [(each.y - 13, each.y + 5) for each in labels if abs(x - each.middle) < each.reach]


def arrow(start: float, end: float, y: float, colour: str) -> Child:
    if abs(end - start) < 1:
        return svg.dot(end, y, 3, colour)
    back = end - max(-8, min(8, end - start))
    head = svg.filled("polygon", colour, points=f"{end:.1f},{y} {back:.1f},{y - 5} {back:.1f},{y + 5}")
    return [svg.line(start, y, back, y, colour, stroke_width=3), head]

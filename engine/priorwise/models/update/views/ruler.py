"""A ruler of odds, marked in powers of ten, with a row above it for each step along it."""

from fractions import Fraction
from math import isfinite
from typing import NamedTuple

from priorwise.core.ratio import Ratio, magnitude
from priorwise.notation import write
from priorwise.ui import lettering, svg
from priorwise.ui.html import Child, Html

LEFT, RIGHT = 26, 334
PRIOR_Y = 20
_PITCH = 32


class Ruler(NamedTuple):
    powers: range
    """The power of ten at each mark."""
    rows: int

    @property
    def axis(self) -> int:
        return 50 + _PITCH * self.rows

    def x(self, odds: Ratio) -> float:
        """Odds beyond the marks, certainty among them, stop at the edge of the picture."""
        return self._x(magnitude(odds))

    def y(self, row: int) -> int:
        return 46 + _PITCH * row

    def scale(self) -> Child:
        marks = [_mark(self._x(power), self.axis, power) for power in self.powers]
        return [marks, svg.line(4, self.axis, svg.WIDTH - 4, self.axis, "pw-rest")]

    def prior_label(self, odds: Ratio) -> Html:
        return _centred(self.x(odds), PRIOR_Y - 9, f"prior {write.odds(odds)}")

    def step_label(self, row: int, start: float, end: float, words: str) -> Html:
        return _centred((start + end) / 2, self.y(row) - 8, words)

    def posterior_label(self, odds: Ratio) -> Html:
        beyond = "" if isfinite(magnitude(odds)) else ", off the scale"
        return _centred(self.x(odds), self.axis - 11, f"now {write.odds(odds)}{beyond}", bold=True)

    def _x(self, power: float) -> float:
        share = (power - self.powers[0]) / (self.powers[-1] - self.powers[0])
        return max(6.0, min(svg.WIDTH - 6.0, LEFT + (RIGHT - LEFT) * share))


def drop(x: float, top: float, bottom: float, colour: str) -> Html:
    """The dotted line from the end of one step down to the start of the next."""
    return svg.line(x, top, x, bottom, colour, stroke_dasharray="2 3")


def _mark(x: float, axis: float, power: int) -> Child:
    size = f"{10 ** abs(power):,}" if abs(power) < 5 else write.power_of_ten(abs(power))
    chance = write.percent(1 / (1 + Fraction(10) ** -power), 2) if abs(power) < 5 else ""
    return [
        svg.line(x, 4, x, axis + 4, "pw-rule" if power else "pw-rest", stroke_width=0.75),
        svg.label(x, axis + 19, f"{size}:1" if power > 0 else f"1:{size}", "middle"),
        svg.label(x, axis + 34, chance, "middle", muted=True),
    ]


def arrow(start: float, end: float, y: float, colour: str) -> Child:
    if abs(end - start) < 1:
        return svg.dot(end, y, 3, colour)
    back = end - max(-8, min(8, end - start))
    head = svg.filled("polygon", colour, points=f"{end:.1f},{y} {back:.1f},{y - 5} {back:.1f},{y + 5}")
    return [svg.line(start, y, back, y, colour, stroke_width=3), head]


def _centred(x: float, y: float, words: str, *, bold: bool = False) -> Html:
    return svg.label(
        lettering.within(x, words, lettering.BOLD if bold else 1), y, words, "middle", halo=True, bold=bold
    )

"""A block of little people, in rows.

A row of heads is one dotted line, and so is a row of bodies, so a thousand people take a handful of elements.
"""

from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from priorwise.ui import svg
from priorwise.ui.html import Html, h

_TALL = 1.5
"""A row's height, in people's widths."""


class Block(NamedTuple):
    """How people stand: `across` to a row, over `width` units."""

    width: float
    across: int

    @property
    def pitch(self) -> float:
        return round(self.width / self.across, 2)

    def height(self, count: Fraction | int) -> float:
        return ceil(Fraction(count, self.across)) * self.pitch * _TALL

    def draw(self, count: Fraction | int, left: float, top: float, colour: str, *, faint: bool) -> Html:
        """The whole people, and then one in outline if there is part of a person over."""
        rows, last = divmod(floor(count), self.across)
        lengths = [self.across] * rows + [last] * bool(last)
        pitch = self.pitch

        def dotted(depth: float, thickness: float, dash: float) -> Html:
            """A mark `dash` wide for each person, or a round one where that is 0."""
            start = left + pitch * (1 - dash) / 2
            path = "".join(
                f"M{start:.2f} {top + pitch * (row * _TALL + depth):.2f}h{pitch * (length - 0.2):.2f}"
                for row, length in enumerate(lengths)
            )
            return svg.stroked(
                "path",
                colour,
                d=path,
                stroke_width=pitch * thickness,
                stroke_dasharray=f"{pitch * dash:.4f} {pitch * (1 - dash):.4f}",
                stroke_linecap=None if dash else "round",
            )

        heads, shoulders, bodies = dotted(0.24, 0.44, 0), dotted(0.89, 0.7, 0), dotted(1.09, 0.4, 0.7)
        part = count != floor(count) and self._outline(left + pitch * last, top + pitch * rows * _TALL, colour)
        return h("g", heads, shoulders, bodies, part, class_="pw-people", opacity=svg.FAINT if faint else 1)

    def _outline(self, left: float, top: float, colour: str) -> Html:
        head, body = "M.5 .42a.18 .18 0 1 1 .01 0", "M.2 1.24V.89a.3 .3 0 0 1 .6 0V1.24z"
        place = f"translate({left:.2f} {top:.2f}) scale({self.pitch:g})"
        return svg.stroked("path", colour, d=head + body, transform=place, stroke_width=0.11)

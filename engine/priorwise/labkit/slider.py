"""A slider with a box beside it. The slider picks from round values, and the box takes any exact one."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from priorwise.core.ratio import Exact
from priorwise.labkit.lab import Scene
from priorwise.notation.clean import clean
from priorwise.notation.numbers import read_number
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Attribute, Child, Html, classes, h

PERCENTS = tuple(f"{hundredths}%" for hundredths in range(101))


class Slider(NamedTuple):
    """`name` is that of the box's events, and `stops` are rising values as a reader would type them."""

    name: str
    stops: Sequence[str] = PERCENTS

    def typed(self, event: Event) -> str | None:
        """The text that the event gives this value, by box or by slider. None if it is about something else."""
        if (event.kind, event.name) == ("type", self.name):
            return " ".join(clean(event.value).split())
        if (event.kind, event.name) == ("type", f"slide {self.name}"):
            return next((stop for place, stop in enumerate(self.stops) if str(place) == event.value), None)
        return None

    def draw(
        self,
        scene: Scene[Any],
        label: Child,
        text: str,
        value: Exact,
        *,
        invalid: Mapping[str, Attribute] | None = None,
        hue: str = "",
    ) -> Html:
        """The box holds `text`. The thumb stands at `value`, the last that could be read, or at the nearest stop."""
        box_id = f"{scene.id}-{self.name.replace(' ', '-')}"
        box = controls.text_input(self.name, scene.text(self.name, text), kind="", id=box_id, size=1, **(invalid or {}))
        thumb = h(
            "input",
            type="range",
            name=f"slide {self.name}",
            max=len(self.stops) - 1,
            value=self._nearest(value),
            id=f"{box_id}-slide",
            aria_labelledby=f"{box_id}-label",
            aria_valuetext=text,
        )
        heading = h("label", label, for_=box_id, id=f"{box_id}-label")
        return h("div", heading, thumb, box, class_=classes("pw-slider", hue), id=f"{box_id}-field")

    def _nearest(self, value: Exact) -> int:
        above = min(bisect_left(self.stops, True, key=lambda stop: value <= _value(stop)), len(self.stops) - 1)
        below = max(above - 1, 0)
        return below if value < (_value(self.stops[below]) + _value(self.stops[above])) / 2 else above


def _value(stop: str) -> Fraction:
    return read_number(stop.replace(":", "/"), "slider")

"""Each price as a tick on a strip, with a band over the stretch in which it would be safe."""

from collections.abc import Sequence
from textwrap import wrap

from priorwise.core.language import say
from priorwise.models.givens.maths.region import Range
from priorwise.notation import write
from priorwise.notation.events import write_chance
from priorwise.notation.givens import Given
from priorwise.notation.typed import in_language
from priorwise.ui import svg
from priorwise.ui.html import Child, Html, h
from priorwise.ui.percent_axis import PercentAxis

_PRICE = PercentAxis(8, svg.WIDTH - 8, 100)
_TYPE, _LINE, _LETTERS, _SHARED_LETTERS = 17, 21, 36, 19


def price_lines(givens: Sequence[Given], safe: Sequence[Range | None]) -> Html:
    marks: list[Child] = []
    said, top = [], 0
    for place, (given, found) in enumerate(zip(givens, safe, strict=True)):
        name, words = in_language(write_chance(given.chance), "events"), _words(found)
        said.append(say("{chance} is {value}", chance=name, value=write.percent(given.value)) + f"; {words}.")
        for line in wrap(name, _LETTERS):
            top += _LINE
            marks.append(svg.label(0, top - 3, line, bold=True))
        top += _LINE * (len(name) > _SHARED_LETTERS)
        marks += [svg.label(svg.WIDTH, top - 3, words, "end", muted=True), _line(top + 12, place, given, found)]
        top += 30
    return svg.figure(top + 14, " ".join(said), h("g", marks, _PRICE.under(top - 8), font_size=_TYPE))


def _line(y: float, place: int, given: Given, found: Range | None) -> Child:
    hue, x = svg.hue(place), _PRICE.at(given.value)
    low, high = map(_PRICE.at, found or (0, 0))
    return [
        svg.rect(_PRICE.zero - 3, y - 6, _PRICE.one - _PRICE.zero + 6, 12, "pw-rest", opacity=0.15),
        found and svg.rect(low - 3, y - 6, high - low + 6, 12, hue, opacity=0.8),
        svg.line(x, y - 9, x, y + 9, "pw-ink", stroke_width=2),
    ]


def _words(found: Range | None) -> str:
    if found is None:
        return say("no safe price")
    low, high = (write.about(end, as_percent=True) for end in found)
    if found.is_fixed:
        return say("safe only at {price}", price=low)
    return say("safe: {low} to {high}", low=low, high=high)

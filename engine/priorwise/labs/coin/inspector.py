"""Reads off one column of a grid: by pointing at the chart, by the arrow keys, or by typing its rate."""

from fractions import Fraction
from typing import Any

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.models.rate.column_chart import ends
from priorwise.models.rate.grid import RateGrid, grid_of
from priorwise.notation import write
from priorwise.notation.numbers import is_bare, read_number
from priorwise.ui import controls
from priorwise.ui.events import At, Event
from priorwise.ui.html import Html, h, worded
from priorwise.ui.tiles import published


def apply(draft: Draft, event: Event) -> bool:
    if (event.kind, event.name) == ("type", "column-rate"):
        if event.value.strip() and _rate(event.value) is None:
            raise ProblemError("column", say("Type a rate from 0% to 100%, such as 73% or 3/4."))
        draft.change({"at": event.value})
    elif (event.kind, event.name) == ("slide", "column"):
        if (solution := draft.shown()) and (grid := grid_of(solution.problem)):
            draft.change({"at": f"{event.value}/{grid.points - 1}"})
    else:
        return False
    return True


def chosen(draft: Draft, grid: RateGrid) -> int:
    """The column that the reader picked, and until they do, the tallest."""
    asked = _rate(draft.at)
    if asked is None:
        modes = grid.credence.modes()
        return modes[len(modes) // 2]
    return round(asked * (grid.points - 1))


def inspector(scene: Scene[Any], grid: RateGrid, picture: Html, point: int) -> Html:
    """The chart under an unseen slider that spans it, and the reading of the column at `point`."""
    box_id = f"{scene.id}-column-rate"
    rate, credence = write.percent(grid.values[point]), grid.credence.probability(point)
    first, last = ends(grid.points)
    said = say("Rate {rate}, credence {credence}", rate=rate, credence=write.percent(credence))
    reach = f"--pw-first:{first:.2%};--pw-span:{last - first:.2%}"
    looks = {"min": "0", "aria_label": say("Column to read"), "style": reach}
    slider = controls.slider("column", f"{scene.id}-column", point, grid.points - 1, said, **looks)
    box = scene.box("column-rate", "column-rate", rate, At(), **scene.invalid("column-rate"))
    figure = (write.both if write.short_fraction(credence, 7) else write.about)(credence, as_percent=True)
    if credence.numerator:
        sentence = say("Credence that the rate is {rate}: {credence}")
    else:
        sentence = say("Credence that the rate is {rate}: {credence} (ruled out)")
    words = worded(sentence, rate=rate, credence=h("strong", figure))
    reading = scene.refused("column-rate") or h("p", words, **published("posterior", credence))
    under = h("div", h("label", say("Column"), for_=box_id), box, reading, class_="pw-reading")
    return h("div", h("div", picture, slider, class_="pw-columns"), under, id=f"{scene.id}-inspector")


def _rate(text: str) -> Fraction | None:
    try:
        number = read_number(text, "column", "decimal")
    except ProblemError:
        return None
    if number > 1 and is_bare(text):
        number /= 100
    return number if 0 <= number <= 1 else None

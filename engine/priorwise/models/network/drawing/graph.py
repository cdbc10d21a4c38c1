"""The graph in a page: a box for each variable, with a bar for each value, and the arrows between them.

The boxes are HTML on a grid, so names wrap and rows grow in any font. The arrows are drawn in the gaps between rows.
There is one layout for a wide space and one for a narrow, and the style sheet shows whichever fits.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from priorwise.core.language import say, say_as, say_count, to_say
from priorwise.core.logic import Is
from priorwise.models.network.drawing.layout import BOX, Layout, Parents, Stretch, layout_of
from priorwise.models.network.problem import NetworkProblem
from priorwise.notation import write
from priorwise.notation.events import write_event
from priorwise.notation.value_names import shown_values
from priorwise.ui.html import Child, Html, classes, h, join

WIDE, NARROW = 4, 2
"""The most boxes in a row."""
HEAD = "l-4.5 -9h9z"
"""An arrowhead, from its tip."""
HEAD_LENGTH = 8
TICK = to_say("A tick marks the chance before any news.")
_OBSERVE = to_say("Press a value to observe it or take it back.")
_OBSERVE_OR_EDIT = to_say("Press a value to observe it, or a name to edit.")


class _Frame(NamedTuple):
    """All of a graph that depends only on its arrows."""

    positions: dict[int, str]
    """The style of each variable's box, in the order in which they are read."""
    arrows: Html
    widths: str
    is_slim: bool


def graph(problem: NetworkProblem, widget_id: str | None = None, *, editable: bool = False) -> Html:
    """Its values are buttons if it is given the id of a lab. So are its names, if it is `editable`."""
    box = partial(_box, problem, problem.seen, widget_id=widget_id, editable=editable)
    return joined_boxes(problem.network.parents, box, has_buttons=bool(widget_id))


def joined_boxes(parents: Parents, box: Callable[[int, str], Html], *, has_buttons: bool) -> Html:
    """`box` draws the variable of a number, with the style that puts it in its place."""
    frame = _frame(parents)
    boxes = [box(place, position) for place, position in frame.positions.items()]
    drawn = h(
        "div", frame.arrows, boxes, class_=classes("pw-graph", frame.is_slim and "pw-graph-slim"), style=frame.widths
    )
    name = say_count("A network of {count} variable", "A network of {count} variables", len(parents))
    return h("div", drawn, class_="pw-graph-frame", role="group", aria_label=name, tabindex=None if has_buttons else 0)


def key(problem: NetworkProblem, *, pressed: bool, editable: bool = False) -> Html | None:
    """What can be done with the graph, and what its marks mean."""
    if not pressed and not problem.observed:
        return None
    doing = pressed and h("span", say(_OBSERVE_OR_EDIT if editable else _OBSERVE))
    tick = h("span", say(TICK), aria_hidden=None if problem.observed else "true")
    return h("p", doing, " ", tick, class_="pw-note pw-graph-key")


def graph_beside(problem: NetworkProblem, widget_id: str, *beside: Child) -> Html:
    """The whole of a lesson's lab: the graph to press, and what follows from it."""
    own = h("div", graph(problem, widget_id), key(problem, pressed=True), class_="pw-stack")
    return h("div", own, h("div", beside, class_="pw-stack"), class_="pw-graph-beside")


def layouts(parents: Parents) -> tuple[Layout, Layout]:
    wide = layout_of(parents, WIDE)
    rows = [box.row for box in wide.boxes]
    return wide, wide if max(map(rows.count, rows)) <= NARROW and wide.width < 340 else layout_of(parents, NARROW)


def curve(stretch: Stretch, top: float, foot: float) -> str:
    """The path across a gap. It leaves and arrives upright, and stops short of its arrowhead."""
    end = foot if stretch.target is None else foot - HEAD_LENGTH
    left, right, drop = f"{stretch.start:.1f}", f"{stretch.end:.1f}", end - top
    return f"M{left} {top:g}C{left} {top + 0.6 * drop:.1f} {right} {top + 0.3 * drop:.1f} {right} {end:g}"


def _box(
    problem: NetworkProblem, seen: set[Is], place: int, position: str, *, widget_id: str | None, editable: bool
) -> Html:
    network = problem.network
    name, values = network.variables[place].name, network.values(place)
    parents = [network.variables[parent].name for parent in network.parents[place]]
    observed = not seen.isdisjoint(values)
    rows = [
        _value(problem, value, text, widget_id and f"{widget_id}-value-{place}-{at}", chosen=value in seen)
        for at, (value, text) in enumerate(zip(values, shown_values(network.variables[place].values), strict=True))
    ]
    button = editable and h(
        "button", name, type="button", name="build", value=name, aria_label=say("Change {name}", name=name)
    )
    return h(
        "div",
        h("p", button or name, class_="pw-graph-name"),
        rows,
        class_=classes("pw-graph-box", observed and "pw-graph-observed"),
        style=position,
        role="group",
        aria_label=say("{name}, which depends on {names}", name=name, names=write.listing(parents, most=9))
        if parents
        else name,
    )


def _value(problem: NetworkProblem, value: Is, text: str, button_id: str | None, *, chosen: bool) -> Html:
    now = problem.now(value)
    figure = say_as("in place of a chance", "seen") if chosen else write.percent(now)
    width = f"{max(float(now), 0.01) if now else 0:.1%}"
    tick = problem.observed and f"{float(problem.before(value)):.1%}"
    return _value_row(value, text, figure, width, tick, button_id, chosen=chosen)


@lru_cache(maxsize=256)
def _value_row(
    value: Is, text: str, figure: str, width: str, tick: str | None, button_id: str | None, *, chosen: bool
) -> Html:
    """Remembered, since a key or a press leaves many of them as they were."""
    marks = [h("span", style=f"width:{width}"), tick and h("span", class_="pw-graph-tick", style=f"left:{tick}")]
    content = [
        h("span", text),
        " ",
        h("span", figure, class_="pw-graph-chance"),
        h("span", marks, class_="pw-graph-bar"),
    ]
    if not button_id:
        return h("div", content, class_="pw-graph-value")
    return h(
        "button",
        content,
        type="button",
        name="see",
        value=write_event(value),
        class_="pw-graph-value",
        id=button_id,
        aria_pressed="true" if chosen else "false",
    )


def _position(wide: Layout, narrow: Layout, place: int) -> str:
    return ";".join(
        f"--pw-{name}-row:{2 * layout.boxes[place].row + 1};"
        f"--pw-{name}-left:{(layout.boxes[place].middle - BOX / 2) / layout.width:.2%}"
        for name, layout in (("wide", wide), ("narrow", narrow))
    )


@lru_cache(maxsize=2)
def _frame(parents: Parents) -> _Frame:
    wide, narrow = layouts(parents)
    order = sorted(range(len(parents)), key=wide.boxes.__getitem__)
    return _Frame(
        positions={place: _position(wide, narrow, place) for place in order},
        arrows=_arrows(wide, "") if wide is narrow else join(_arrows(wide, "wide"), _arrows(narrow, "narrow")),
        widths=f"--pw-box-units:{BOX};--pw-wide-units:{wide.width:.0f};--pw-narrow-units:{narrow.width:.0f}",
        is_slim=wide.width <= 500,
    )


def _arrows(layout: Layout, only: str) -> Html:
    parts = []
    for row, gap in enumerate(layout.gaps):
        stretches = [stretch for stretch in layout.stretches if stretch.row == row]
        # These run down the lanes, and from behind a box to the foot of its row.
        starts = dict.fromkeys(f"{stretch.start / layout.width:.2%}" for stretch in stretches)
        uprights = [h("line", x1=x, x2=x, y2="100%") for x in starts]
        curves = h("path", d="".join(curve(stretch, 0, gap) for stretch in stretches))
        heads = [
            h("svg", h("path", d=f"M0 0{HEAD}", class_="pw-graph-head"), x=f"{stretch.end / layout.width:.2%}", y=gap)
            for stretch in stretches
            if stretch.target is not None
        ]
        stretched = h("svg", curves, viewBox=f"0 0 {layout.width:.1f} {gap}", preserveAspectRatio="none")
        parts += [
            h("svg", uprights, class_="pw-graph-lanes", style=f"grid-row:{2 * row + 1}/span 1"),
            h("svg", stretched, heads, style=f"grid-row:{2 * row + 2};height:{gap}px"),
        ]
    return h("div", parts, class_=classes("pw-graph-arrows", only and f"pw-graph-{only}"), aria_hidden="true")

"""Values in a page: a number, an interval, and the tiles that hold them."""

from priorwise.core.language import say
from priorwise.core.scale import Estimate, Scale, value_of
from priorwise.core.value import Bounds, Value
from priorwise.notation import write
from priorwise.ui.html import Attribute, Child, Html, classes, h, join, worded

EXACT_LENGTH = 40
"""The longest fraction that a tile carries in `data-exact`."""


def unbroken(figure: str) -> Html:
    """A number that is already written, kept on one line."""
    return h("span", figure, class_="pw-number")


def value(
    number: Value | Estimate, *, as_percent: bool = False, room: int = write.SHORT, is_result: bool = False
) -> Html:
    """What leads, then the other way to write it in a lighter type. For table cells and tiles."""
    lead, after, is_equal = write.shown(number, as_percent=as_percent, room=room, is_result=is_result)
    lighter = after and [" ", h("span", after, class_=classes("pw-rounded", is_equal and "pw-equal"))]
    return join(unbroken(lead), lighter)


def span(bounds: Bounds, scale: Scale, *, as_percent: bool = False) -> Html:
    return from_to(*write.ends(bounds, scale, as_percent=as_percent))


def from_to(low: str, high: str) -> Html:
    """An interval, which may wrap between its ends."""
    return worded(say("{low} to {high}"), low=unbroken(low), high=unbroken(high))


def published(key: str, exact: Value | None) -> dict[str, Attribute]:
    """The attributes by which a script finds a result in a page."""
    return {"data_result": key, "data_exact": None if exact is None else write.short_fraction(exact, EXACT_LENGTH)}


def tile(key: str, label: Child, figure: Child, *notes: Child, exact: Value | None = None, hue: str = "") -> Html:
    """One headline result. `key` is its public name, and `hue` the class of the hypothesis that it is about."""
    main = None if figure is None else h("dd", figure, class_="pw-figure")
    under = [h("dd", note, class_="pw-note") for note in notes if note]
    return h("div", h("dt", label), main, under, class_=classes("pw-tile", hue), **published(key, exact))


def number_tile(
    key: str, label: Child, number: Value | Estimate, *notes: Child, as_percent: bool = False, hue: str = ""
) -> Html:
    figure = value(number, as_percent=as_percent, is_result=True)
    return tile(key, label, figure, *notes, exact=value_of(number), hue=hue)


def tiles(*children: Child) -> Html:
    return h("dl", children, class_="pw-tiles")

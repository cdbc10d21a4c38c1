"""Values in a page: a fraction with its decimal, or the decimal alone where the fraction is long."""

from priorwise.core.value import Value
from priorwise.notation import write
from priorwise.ui.html import Child, Html, h, join

EXACT_LENGTH = 40
"""The longest fraction that a tile carries in `data-exact`."""


def value(number: Value, *, as_percent: bool = False) -> Html:
    """The value, then its rounding in a lighter type. For table cells and tiles."""
    short, rounded = write.short_fraction(number), write.rounding(number, as_percent=as_percent)
    if short is None:
        return h("span", str(rounded), class_="pw-number")
    lead = h("span", short.replace("-", "−"), class_="pw-number")
    kind = "pw-rounded pw-equal" if rounded.relation == "=" else "pw-rounded"
    return join(lead, " ", h("span", str(rounded), class_=kind)) if "/" in short else lead


def tile(key: str, label: Child, figure: Child, *notes: Child, exact: Value | None = None, hue: str = "") -> Html:
    """One headline result. `key` is its public name, and `hue` the class of the hypothesis that it is about."""
    return h(
        "div",
        h("dt", label),
        None if figure is None else h("dd", figure, class_="pw-figure"),
        [h("dd", note, class_="pw-note") for note in notes if note],
        class_=f"pw-tile {hue}".strip(),
        data_result=key,
        data_exact=None if exact is None else write.short_fraction(exact, EXACT_LENGTH),
    )


def number_tile(key: str, label: Child, number: Value, *notes: Child, as_percent: bool = False, hue: str = "") -> Html:
    return tile(key, label, value(number, as_percent=as_percent), *notes, exact=number, hue=hue)


def tiles(*children: Child) -> Html:
    return h("dl", children, class_="pw-tiles")

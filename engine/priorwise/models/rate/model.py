"""Declares the rate model."""

from typing import TYPE_CHECKING

from priorwise.core.language import to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.model import Fields, Model
from priorwise.models.rate import POINTS, asks_for_grid

if TYPE_CHECKING:
    from priorwise.models.rate import data, figures, lab, quantities, reading, report, sheet
    from priorwise.models.unknown import condensing
else:
    condensing = LazyModule("priorwise.models.unknown.condensing")
    data = LazyModule("priorwise.models.rate.data")
    figures = LazyModule("priorwise.models.rate.figures")
    lab = LazyModule("priorwise.models.rate.lab")
    quantities = LazyModule("priorwise.models.rate.quantities")
    reading = LazyModule("priorwise.models.rate.reading")
    report = LazyModule("priorwise.models.rate.report")
    sheet = LazyModule("priorwise.models.rate.sheet")


def _from_format_1(fields: Fields) -> dict[str, str]:
    """In format 1 every rate was on a grid."""
    is_stated = any(fields.get(name, "").strip() for name in ("points", "groups"))
    return dict(fields) if is_stated else {**fields, "points": str(POINTS)}


MODEL = Model(
    name="rate",
    title=to_say("Rate lab"),
    summary=to_say("Learn an unknown rate from successes and failures."),
    embed_title=to_say("Unknown rate lab"),
    fields=("points", "groups", "prior", "outcomes", "data", "interval", "below", "ahead"),
    opening={"lab": "rate", "outcomes": to_say("sprouts, fails"), "prior": "beta 4 4", "data": "15 of 20"},
    read=reading.read,
    quantities=quantities.quantities,
    report=report.report,
    figures=figures.figures,
    lab=lambda: lab.LAB,
    data="trials",
    outcomes=data.observable,
    for_link=condensing.for_link,
    read_sheet=sheet.read_sheet,
    taught_by=["update"],
    without_view=lambda fields: {"points": str(POINTS), **fields} if asks_for_grid(fields) else fields,
    from_format_1=_from_format_1,
)

"""Declares the count model."""

from typing import TYPE_CHECKING

from priorwise.core.language import to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.model import Model

if TYPE_CHECKING:
    from priorwise.models.count import lab, quantities, reading, sheet
    from priorwise.models.unknown import condensing, report
else:
    condensing = LazyModule("priorwise.models.unknown.condensing")
    lab = LazyModule("priorwise.models.count.lab")
    quantities = LazyModule("priorwise.models.count.quantities")
    reading = LazyModule("priorwise.models.count.reading")
    report = LazyModule("priorwise.models.unknown.report")
    sheet = LazyModule("priorwise.models.count.sheet")

MODEL = Model(
    name="count",
    title=to_say("Count lab"),
    summary=to_say("Learn how often something happens from counts of events."),
    embed_title=to_say("Count lab"),
    fields=("groups", "prior", "data", "interval", "ahead"),
    opening={"lab": "count", "prior": "gamma 6 2", "data": "5 7 3 6"},
    read=reading.read,
    quantities=quantities.quantities,
    report=report.report,
    figures=lab.figures,
    lab=lambda: lab.LAB,
    for_link=condensing.for_link,
    read_sheet=sheet.read_sheet,
)

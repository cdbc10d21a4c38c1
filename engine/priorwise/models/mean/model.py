"""Declares the mean model."""

from typing import TYPE_CHECKING

from priorwise.core.language import to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.model import Model

if TYPE_CHECKING:
    from priorwise.models.mean import lab, quantities, reading, sheet
    from priorwise.models.unknown import condensing, report
else:
    condensing = LazyModule("priorwise.models.unknown.condensing")
    lab = LazyModule("priorwise.models.mean.lab")
    quantities = LazyModule("priorwise.models.mean.quantities")
    reading = LazyModule("priorwise.models.mean.reading")
    report = LazyModule("priorwise.models.unknown.report")
    sheet = LazyModule("priorwise.models.mean.sheet")

MODEL = Model(
    name="mean",
    title=to_say("Mean lab"),
    summary=to_say("Learn a true value from noisy measurements."),
    embed_title=to_say("Mean lab"),
    fields=("groups", "prior", "noise", "data", "interval"),
    opening={"lab": "mean", "prior": "normal 120 sd 10", "noise": "12", "data": "142 131 138"},
    read=reading.read,
    quantities=quantities.quantities,
    report=report.report,
    figures=lab.figures,
    lab=lambda: lab.LAB,
    for_link=condensing.for_link,
    read_sheet=sheet.read_sheet,
)

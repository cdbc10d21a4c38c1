"""Declares the formula model."""

from typing import TYPE_CHECKING

from priorwise.core.language import to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.model import Model
from priorwise.models.formula import OPENING

if TYPE_CHECKING:
    from priorwise.models.formula import kinds, lab
else:
    kinds = LazyModule("priorwise.models.formula.kinds")
    lab = LazyModule("priorwise.models.formula.lab")

MODEL = Model(
    name="formula",
    title=to_say("Formula lab"),
    summary=to_say("Write your own prior and likelihood, for one unknown number or two."),
    embed_title=to_say("Formula lab"),
    fields=("unknown", "prior", "likelihood", "data", "interval"),
    opening=OPENING,
    read=kinds.read,
    quantities=kinds.quantities,
    report=kinds.report,
    figures=kinds.figures,
    lab=lambda: lab.LAB,
    formulas=("prior", "likelihood"),
)

"""Declares the givens model."""

from typing import TYPE_CHECKING

from priorwise.core.language import to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.model import FileKind, Model
from priorwise.models.givens import OPENING

if TYPE_CHECKING:
    from priorwise.models.givens import kinds, lab
    from priorwise.models.givens.tables import sheet
else:
    kinds = LazyModule("priorwise.models.givens.kinds")
    lab = LazyModule("priorwise.models.givens.lab")
    sheet = LazyModule("priorwise.models.givens.tables.sheet")

MODEL = Model(
    name="givens",
    title=to_say("Givens lab"),
    summary=to_say("Type the probabilities that you are given, or open a table, and ask for any other."),
    embed_title=to_say("Givens lab"),
    fields=("givens", "table", "data"),
    opening=OPENING,
    read=kinds.read_problem,
    quantities=kinds.quantities,
    report=kinds.report,
    figures=kinds.figures,
    lab=lambda: lab.LAB,
    data="events",
    for_link=kinds.for_link,
    read_sheet=sheet.read_sheet,
    sheet_field="table",
    files={"table": FileKind((".csv", ".tsv", ".txt", ".xls", ".xlsx", ".ods"), sheet.as_field)},
    statement=kinds.statement,
)

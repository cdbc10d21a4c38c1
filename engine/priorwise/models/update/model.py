"""Declares the update model."""

from typing import TYPE_CHECKING

from priorwise.core.language import to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.model import Model

if TYPE_CHECKING:
    from priorwise.models.update import lab, quantities, report, statement
    from priorwise.models.update.reading import problem, problem_cells, unpacking
    from priorwise.models.update.views import pictures
else:
    lab = LazyModule("priorwise.models.update.lab")
    pictures = LazyModule("priorwise.models.update.views.pictures")
    problem = LazyModule("priorwise.models.update.reading.problem")
    problem_cells = LazyModule("priorwise.models.update.reading.problem_cells")
    quantities = LazyModule("priorwise.models.update.quantities")
    report = LazyModule("priorwise.models.update.report")
    statement = LazyModule("priorwise.models.update.statement")
    unpacking = LazyModule("priorwise.models.update.reading.unpacking")

MODEL = Model(
    name="update",
    title=to_say("Update lab"),
    summary=to_say("Weigh rival hypotheses against what you saw."),
    embed_title=to_say("Bayesian update lab"),
    fields=(
        *("hypotheses", "prior", "outcomes", "likelihoods", "urns", "replace", "ratios", "data"),
        *("payoffs", "losses", "cost", "focus"),
    ),
    opening={
        "hypotheses": to_say("urn 1, urn 2"),
        "prior": "1/2 1/2",
        "outcomes": to_say("red blue"),
        "likelihoods": "3/4 1/4; 1/4 3/4",
        "data": to_say("red"),
    },
    read=problem.read_update_problem,
    quantities=quantities.quantities,
    report=report.report,
    figures=pictures.figures,
    lab=lambda: lab.LAB,
    data="outcomes",
    outcomes=problem_cells.observable,
    unpack=unpacking.unpacked,
    statement=statement.statement,
)

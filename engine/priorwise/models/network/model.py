"""Declares the network model."""

from typing import TYPE_CHECKING

from priorwise.core.language import to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.model import FileKind, Model
from priorwise.models.network import OPENING

if TYPE_CHECKING:
    from priorwise.models.network import bif, lab, quantities, report
    from priorwise.models.network.reading import problem
    from priorwise.models.network.views import figures
else:
    bif = LazyModule("priorwise.models.network.bif")
    figures = LazyModule("priorwise.models.network.views.figures")
    lab = LazyModule("priorwise.models.network.lab")
    problem = LazyModule("priorwise.models.network.reading.problem")
    quantities = LazyModule("priorwise.models.network.quantities")
    report = LazyModule("priorwise.models.network.report")

MODEL = Model(
    name="network",
    title=to_say("Network lab"),
    summary=to_say("Join several unknowns by arrows, and see how news of one moves the rest."),
    embed_title=to_say("Bayesian network lab"),
    fields=("givens", "data"),
    opening=OPENING,
    read=problem.read_network_problem,
    quantities=quantities.quantities,
    report=report.report,
    figures=figures.figures,
    lab=lambda: lab.LAB,
    data="events",
    files={"givens": FileKind((".bif",), bif.givens_of)},
    writers={"bif": bif.write_bif},
)

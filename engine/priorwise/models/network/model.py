"""Declares the network model."""

from typing import TYPE_CHECKING

from priorwise.core.language import to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.model import FileKind, Model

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
    opening={
        "lab": "network",
        # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
        "givens": to_say(
            "P(winter) = 0.25\n"
            "P(flu | winter) = 0.2\n"
            "P(flu | not winter) = 0.04\n"
            "P(allergy | winter) = 0.05\n"
            "P(allergy | not winter) = 0.25\n"
            "P(fever | flu) = 0.8\n"
            "P(fever | not flu) = 0.05\n"
            "P(sneezing | flu, allergy) = 0.95\n"
            "P(sneezing | flu, not allergy) = 0.7\n"
            "P(sneezing | not flu, allergy) = 0.8\n"
            "P(sneezing | not flu, not allergy) = 0.05"
        ),
        "data": to_say("sneezing"),
        "ask": to_say("P(flu)"),
    },
    read=problem.read_network_problem,
    quantities=quantities.quantities,
    report=report.report,
    figures=figures.figures,
    lab=lambda: lab.LAB,
    files={"givens": FileKind((".bif",), bif.givens_of)},
    writers={"bif": bif.write_bif},
)

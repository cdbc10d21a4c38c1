"""Several variables joined by arrows, each with a table of its chances given its parents."""

from priorwise.core.model import Model, lazy

MODEL = Model(
    name="network",
    title="Network lab",
    summary="Join several unknowns by arrows, and see how news of one moves the rest.",
    embed_title="Bayesian network lab",
    fields=("givens", "data"),
    opening={
        "lab": "network",
        "givens": "P(winter) = 0.25\n"
        "P(flu | winter) = 0.2\n"
        "P(flu | not winter) = 0.04\n"
        "P(allergy | winter) = 0.05\n"
        "P(allergy | not winter) = 0.25\n"
        "P(fever | flu) = 0.8\n"
        "P(fever | not flu) = 0.05\n"
        "P(sneezing | flu, allergy) = 0.95\n"
        "P(sneezing | flu, not allergy) = 0.7\n"
        "P(sneezing | not flu, allergy) = 0.8\n"
        "P(sneezing | not flu, not allergy) = 0.05",
        "data": "sneezing",
        "ask": "P(flu)",
    },
    read=lazy("priorwise.models.network.reading.problem:read_network_problem"),
    quantities=lazy("priorwise.models.network.quantities:quantities"),
    report=lazy("priorwise.models.network.report:report"),
    figures=lazy("priorwise.models.network.views.figures:figures"),
    lab="priorwise.models.network.lab",
)

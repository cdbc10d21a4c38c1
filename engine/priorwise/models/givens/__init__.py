"""Probabilities as an exercise states them, and all that follows from them with nothing assumed."""

from priorwise.core.model import Model, lazy

MODEL = Model(
    name="givens",
    title="Givens lab",
    summary="Type the probabilities that you are given, and ask for any other.",
    embed_title="Givens lab",
    fields=("givens", "data"),
    opening={
        "lab": "givens",
        "givens": "P(ill) = 1%\nP(positive | ill) = 90%\nP(not positive | not ill) = 91%",
        "ask": "P(ill | positive)",
    },
    read=lazy("priorwise.models.givens.problem:read_problem"),
    quantities=lazy("priorwise.models.givens.quantities:quantities"),
    report=lazy("priorwise.models.givens.report:report"),
    figures=lazy("priorwise.models.givens.views.figures:figures"),
    lab="priorwise.models.givens.lab",
)

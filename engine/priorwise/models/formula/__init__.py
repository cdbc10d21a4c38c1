"""Numbered hypotheses, with a prior and a likelihood that are written as formulas."""

from priorwise.core.model import Model, lazy

MODEL = Model(
    name="formula",
    title="Formula lab",
    summary="Write your own likelihood, and weigh up to 2,001 values of an unknown number.",
    embed_title="Formula lab",
    fields=("unknown", "prior", "likelihood", "data", "interval"),
    opening={
        "lab": "formula",
        "unknown": "N = 1..300",
        "prior": "1/N",
        "likelihood": "(x <= N) / N",
        "data": "47 12 83",
    },
    read=lazy("priorwise.models.formula.reading.problem:read_formula_problem"),
    quantities=lazy("priorwise.models.formula.quantities:quantities"),
    report=lazy("priorwise.models.formula.report:report"),
    figures=lazy("priorwise.models.formula.views:figures"),
    lab="priorwise.models.formula.lab",
)

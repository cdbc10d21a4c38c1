"""The mean of normal measurements."""

from priorwise.core.model import Model, lazy

MODEL = Model(
    name="mean",
    title="Mean lab",
    summary="Learn a true value from noisy measurements.",
    embed_title="Mean lab",
    fields=("groups", "prior", "noise", "data", "interval"),
    opening={"lab": "mean", "prior": "normal 120 sd 10", "noise": "12", "data": "142 131 138"},
    read=lazy("priorwise.models.mean.reading:read"),
    quantities=lazy("priorwise.models.mean.quantities:quantities"),
    report=lazy("priorwise.models.unknown.report:report"),
    figures=lazy("priorwise.models.mean.lab:figures"),
    lab="priorwise.models.mean.lab",
    for_link=lazy("priorwise.models.unknown.condensing:for_link"),
)

"""How many events there are in a unit of time or space."""

from priorwise.core.model import Model, lazy

MODEL = Model(
    name="count",
    title="Count lab",
    summary="Learn how often something happens from counts of events.",
    embed_title="Count lab",
    fields=("groups", "prior", "data", "interval"),
    opening={"lab": "count", "prior": "gamma 6 2", "data": "5 7 3 6"},
    read=lazy("priorwise.models.count.reading:read"),
    quantities=lazy("priorwise.models.count.quantities:quantities"),
    report=lazy("priorwise.models.unknown.report:report"),
    figures=lazy("priorwise.models.count.lab:figures"),
    lab="priorwise.models.count.lab",
    for_link=lazy("priorwise.models.unknown.condensing:for_link"),
)

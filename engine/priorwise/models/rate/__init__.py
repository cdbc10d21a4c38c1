"""The unknown chance of a success."""

from priorwise.core.model import Model, lazy

MODEL = Model(
    name="rate",
    title="Rate lab",
    summary="Learn an unknown rate from successes and failures.",
    embed_title="Unknown rate lab",
    fields=("points", "groups", "prior", "outcomes", "data", "interval", "below"),
    opening={"lab": "rate"},
    read=lazy("priorwise.models.rate.grid.problem:read_rate_problem"),
    quantities=lazy("priorwise.models.rate.grid.quantities:quantities"),
    report=lazy("priorwise.models.rate.grid.report:report"),
    figures=lazy("priorwise.models.rate.grid.figures:figures"),
    lab="priorwise.models.rate.grid.lab",
    outcomes=lazy("priorwise.models.rate.grid.problem:observable"),
)

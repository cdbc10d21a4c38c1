"""Listed hypotheses, weighed against observations, and the acts that turn on them."""

from priorwise.core.model import Model, lazy

MODEL = Model(
    name="update",
    title="Update lab",
    summary="Weigh rival hypotheses against what you saw.",
    embed_title="Bayesian update lab",
    fields=(
        *("hypotheses", "prior", "outcomes", "likelihoods", "urns", "replace", "ratios", "data"),
        *("payoffs", "losses", "cost", "focus"),
    ),
    opening={
        "hypotheses": "urn 1, urn 2",
        "prior": "1/2 1/2",
        "outcomes": "red blue",
        "likelihoods": "3/4 1/4; 1/4 3/4",
        "data": "red",
    },
    read=lazy("priorwise.models.update.reading.problem:read_update_problem"),
    quantities=lazy("priorwise.models.update.quantities:quantities"),
    report=lazy("priorwise.models.update.report:report"),
    figures=lazy("priorwise.models.update.views.pictures:figures"),
    lab="priorwise.models.update.lab",
    outcomes=lazy("priorwise.models.update.reading.problem_cells:observable"),
    unpack=lazy("priorwise.models.update.reading.unpacking:unpacked"),
)

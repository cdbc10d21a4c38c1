"""The unknown chance of a success: any rate from 0 to 1, or one of a grid of rates."""

import re

from priorwise.core.model import Fields, Model, lazy

POINTS = 101
"""Of a grid, where the fields do not say."""
_COLUMN_VIEWS = ("columns", "coin", "secret-coin", "stages")
_GRID_PRIOR = re.compile(r"(?i)\W*(?:\d|triang)")


def _variant(fields: Fields) -> Model | None:
    points, prior, view, groups = (fields.get(name, "").strip() for name in ("points", "prior", "view", "groups"))
    return GRID if (points or _GRID_PRIOR.match(prior) or view.lower() in _COLUMN_VIEWS) and not groups else None


def _from_format_1(fields: Fields) -> dict[str, str]:
    """In format 1 every rate was on a grid."""
    is_stated = any(fields.get(name, "").strip() for name in ("points", "groups"))
    return dict(fields) if is_stated else {**fields, "points": str(POINTS)}


MODEL = Model(
    name="rate",
    title="Rate lab",
    summary="Learn an unknown rate from successes and failures.",
    embed_title="Unknown rate lab",
    fields=("points", "groups", "prior", "outcomes", "data", "interval", "below"),
    opening={"lab": "rate", "outcomes": "sprouts, fails", "prior": "beta 4 4", "data": "15 of 20"},
    read=lazy("priorwise.models.rate.reading:read"),
    quantities=lazy("priorwise.models.rate.quantities:quantities"),
    report=lazy("priorwise.models.unknown.report:report"),
    figures=lazy("priorwise.models.rate.lab:figures"),
    lab="priorwise.models.rate.lab",
    outcomes=lazy("priorwise.models.rate.data:observable"),
    for_link=lazy("priorwise.models.unknown.condensing:for_link"),
    variant=_variant,
    from_format_1=_from_format_1,
)
GRID = MODEL._replace(
    read=lazy("priorwise.models.rate.grid.problem:read_rate_problem"),
    quantities=lazy("priorwise.models.rate.grid.quantities:quantities"),
    report=lazy("priorwise.models.rate.grid.report:report"),
    figures=lazy("priorwise.models.rate.grid.figures:figures"),
    lab="priorwise.models.rate.grid.lab",
    for_link=lambda _, fields: fields,  # A grid shows the observations in their order.
)

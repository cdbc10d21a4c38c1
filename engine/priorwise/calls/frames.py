"""What the labels of a pandas Series or DataFrame mean. Text is a name. A number may be only a row's number."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import Any

from priorwise.core.errors import ProblemError
from priorwise.core.model import Model

OF_NUMBERS = ("prior", "likelihoods", "urns", "payoffs", "losses")
_TABLES = ("likelihoods", "urns")


def is_frame(value: object) -> bool:
    return hasattr(value, "iloc")


def unpacked(field: str, value: Any) -> object:
    """Labels that are text are names, except on observations, where they only say whose each is."""
    if value.ndim == 1:
        entries = list(value.to_numpy() if value.dtype.kind == "f" else value)
    elif field != "data":
        entries = [value.iloc[row] for row in range(len(value))]
    elif len(value.columns) == 1:
        return value.iloc[:, 0]
    else:
        raise ProblemError(field, "This table has several columns. Give the one that holds the data.")
    if field not in OF_NUMBERS or not _are_text(value.index):
        if value.ndim == 2 and _are_text(value.columns):
            raise ProblemError(field, "This table names its columns but not its rows. Put their names in its index.")
        return entries
    if not value.index.is_unique:
        raise ProblemError(field, "Two entries have the same label. Give each its own.")
    return dict(zip(value.index, entries, strict=True))


def with_outcomes(arguments: Mapping[str, Any]) -> Mapping[str, Any]:
    """The columns of a cross-tabulation are the outcomes, even when they are numbers or booleans."""
    for table in map(arguments.get, _TABLES):
        columns = getattr(table, "columns", None)
        if columns is not None and getattr(columns, "name", None) is not None and not _are_text(columns):
            return {"outcomes": list(columns), **arguments}
    return arguments


def check_order(arguments: Mapping[str, Any]) -> None:
    """Entries with numbers for labels are paired by place, so the same labels must not come in two orders."""
    for listing, indexed, headed in (
        ("hypotheses", ("hypotheses", "prior", *_TABLES), ("payoffs", "losses")),
        ("outcomes", (), _TABLES),
    ):
        axes = {
            field: getattr(value, "index" if field in indexed else "columns", ())
            for field, value in arguments.items()
            if field in (*indexed, *headed) and is_frame(value)
        }
        orders = {field: list(axis) for field, axis in axes.items() if not (_are_text(axis) or _are_places(axis))}
        listed = arguments.get(listing)
        if orders and listing not in axes and isinstance(listed, Iterable) and hasattr(listed, "__len__"):
            orders = {listing: listed.replace(",", " ").split() if isinstance(listed, str) else list(listed), **orders}
        written = {field: list(map(str, order)) for field, order in orders.items()}
        for (other, first), (field, second) in combinations(written.items(), 2):
            if first != second and sorted(first) == sorted(second):
                raise ProblemError(field, f"Its labels are those of {other} in another order. Sort both alike.")


def tallied(data: Any, model: Model[Any]) -> Any:
    """What `value_counts` gives, as the count of each outcome. A column that is merely called "count" is left alone."""
    if not is_frame(data) or data.ndim != 1 or data.name not in ("count", "proportion") or _are_places(data.index):
        return data
    labels = data.index
    if model.data in ("trials", "outcomes") and (_are_text(labels) or labels.dtype.kind == "b") and labels.is_unique:
        return data.to_dict()
    if labels.dtype.kind not in "iuf" or (labels.name is None and not data.is_monotonic_decreasing):
        return data
    if model.data == "trials" and labels.name is not None and sorted(labels) in ([0], [1], [0, 1]):
        return {bool(label): count for label, count in data.items()}
    raise ProblemError(
        "data", "This could be a tally from value_counts(). Give the observations or, if these are they, add .tolist()."
    )


def _are_text(labels: Iterable[object]) -> bool:
    return all(isinstance(label, str) for label in labels)


def _are_places(labels: Any) -> bool:
    """Whether they are the range that pandas supplies when it is given none."""
    return labels.name is None and hasattr(labels, "step") and labels.step > 0

"""The arguments of `solve` as a problem's fields. numpy and pandas are known by their ways, and never imported."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import groupby
from numbers import Rational, Real
from typing import Any

from priorwise.calls import frames, shares
from priorwise.core.errors import ProblemError
from priorwise.notation import cells
from priorwise.notation.fields import check_names, model_of, tidied
from priorwise.notation.named_files import with_files
from priorwise.notation.spellings import as_bits
from priorwise.notation.structured import as_text

_MISSING = ("None", "nan", "<NA>")
_AFFIRMING = {"positive": "negative", "success": "failure", "heads": "tails", "pass": "fail", "hit": "miss", "+": "-"}


def fields_of(arguments: Mapping[str, object]) -> dict[str, str]:
    check_names(arguments)
    frames.check_order(arguments)
    given = {name: _plain(name, value) for name, value in frames.with_outcomes(arguments).items() if name != "data"}
    fields = {name: as_text(name, _exact(name, value)) for name, value in given.items()}
    if "data" in arguments:
        model = model_of(fields)
        data = _plain("data", frames.tallied(arguments["data"], model))
        _refuse_gaps(data)
        if "groups" in model.fields and _is_by_group(data):
            fields.setdefault("groups", as_text("groups", list(data)))
        fields["data"] = as_text("data", _data(data, fields))
    return with_files(fields)


def _plain(field: str, value: Any) -> Any:
    """As lists, dictionaries and single values. A narrow float stays numpy's, since it prints with fewer digits."""
    if isinstance(value, str | bytes | int | float):
        return value
    if isinstance(value, Mapping):
        return {_single(label): _plain(field, item) for label, item in value.items()}
    if frames.is_frame(value):
        return _plain(field, frames.unpacked(field, value))
    if hasattr(value, "ngroups"):
        return _plain(field, dict(iter(value)))
    is_list = isinstance(value, Iterable) and getattr(value, "ndim", None) != 0
    return [_plain(field, item) for item in value] if is_list else _single(value)


def _single(value: Any) -> Any:
    if isinstance(value, str) or getattr(value, "ndim", None) != 0:
        return value
    return bool(value) if value.dtype.kind == "b" else value[()]


def _exact(field: str, value: Any) -> Any:
    if field in frames.OF_NUMBERS:
        value = _with_truths(value, int, label=bool)
    if field == "prior" and isinstance(value, list) and shares.miss_one_by_rounding(value):
        # As odds, every entry keeps its digits, however far out in a tail it is.
        return shares.simple_shares(value) or ":".join(str(max(entry, 0)) for entry in value)
    if field == "likelihoods" and isinstance(value, dict):
        return {label: _adding_up(row) for label, row in value.items()}
    if field == "likelihoods" and isinstance(value, list):
        return list(map(_adding_up, value))
    return _adding_up(value) if field == "prior" else value


def _adding_up(row: Any) -> Any:
    """Each run of numbers is mended on its own, since a row may have a label, and bars between its tests."""
    if isinstance(row, dict):
        return dict(zip(row, _adding_up(list(row.values())), strict=True))
    if not isinstance(row, list):
        return row
    mended: list[object] = []
    for _, entries in groupby(row, lambda entry: isinstance(entry, str)):
        run = list(map(_adding_up, entries))
        mended += (shares.simple_shares(run) or shares.topped_up(run)) if shares.miss_one_by_rounding(run) else run
    return mended


def _is_by_group(data: object) -> bool:
    return isinstance(data, dict) and len(data) > 1 and all(isinstance(row, list) for row in data.values())


def _refuse_gaps(data: object) -> None:
    for row in data.values() if isinstance(data, dict) else ():
        _refuse_gaps(row)
    for place, entry in enumerate(data if isinstance(data, list) else (), 1):
        if isinstance(entry, list | dict):
            _refuse_gaps(entry)
        elif not isinstance(entry, str | Rational) and str(entry) in _MISSING:
            raise ProblemError("data", f"Entry {place} is missing. Leave such entries out, as dropna() does.")


def _without_points(value: Any) -> Any:
    """A column of ones and noughts turns to floats once it has had a gap."""
    if isinstance(value, dict):
        return {label: _without_points(row) for label, row in value.items()}
    if isinstance(value, list):
        return list(map(_without_points, value))
    return int(value == 1) if isinstance(value, Real) and not isinstance(value, Rational) and value in (0, 1) else value


def _data(value: Any, fields: Mapping[str, str]) -> Any:
    match model_of(fields).data:
        case "events" if isinstance(value, dict):
            return " and ".join(_observed(as_text("data", name), seen) for name, seen in value.items())
        case "events":
            return value
        case "trials" if not re.search(r"(?i)\bnot? \w", fields.get("outcomes", "")):
            return _without_points(value)  # Written as yes and no, booleans are the success and the failure.
        case "trials" | "outcomes":
            outcome = cache(lambda truth: _outcome(truth, fields))
            return _with_truths(value, int if isinstance(value, dict) else outcome, label=outcome)
    return _with_truths(value, int, label=int)


def _observed(name: str, seen: object) -> str:
    if isinstance(seen, bool):
        return cells.quote(name) if seen else f"not {cells.quote(name)}"
    return f"{cells.quote(name)} = {cells.quote(as_text('data', seen))}"


def _outcome(truth: bool, fields: Mapping[str, str]) -> str:
    """The outcome that True or False stands for. The order of the outcomes does not say which, so their names must."""
    model = model_of(fields)
    outcomes = model.outcomes(model.unpack(tidied(fields)))
    for yes, no in (outcomes, outcomes[::-1]) if len(outcomes) == 2 else ():
        name, are_bits = yes.lower(), (as_bits(yes), as_bits(no)) == ("1", "0")
        if are_bits or no.lower() in (f"not {name}", f"no {name}", _AFFIRMING.get(name)):
            return cells.write_name(yes if truth else no)
    if not outcomes:
        raise ProblemError("outcomes", "Name the outcomes that True and False stand for, as in yes, no.")
    raise ProblemError(
        "data", "The outcomes do not say which is True. Give the data by name, or call the outcomes yes and no."
    )


def _with_truths(value: Any, meaning: Callable[[bool], object], label: Callable[[bool], object]) -> Any:
    """With the `meaning` of each True and False in its place, or its `label` where it is a key."""
    if isinstance(value, dict):
        return {_with_truths(key, label, label): _with_truths(item, meaning, label) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_truths(item, meaning, label) for item in value]
    return meaning(value) if isinstance(value, bool) else value

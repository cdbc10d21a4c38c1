"""A problem's fields: which there are, and how lists from a file or from Python become their text."""

from collections.abc import Iterable, Mapping
from functools import cache

from priorwise.core.errors import ProblemError, nearest, quoted
from priorwise.core.model import DEFAULT, NAMES, Fields, Model, model_named, models
from priorwise.notation import cells, limits, write
from priorwise.notation.clean import clean
from priorwise.notation.numbers import is_number

COMMON = ("lab", "title", "story", "view", "predict", "ask")
"""The fields of every model."""

YES = ("yes", "y", "true", "with", "on", "1")
NO = ("no", "n", "false", "without", "off", "0")


def lab_of(fields: Fields) -> str:
    """The name of the model that the fields are for."""
    lab = clean(fields.get("lab", "")).strip().lower() or DEFAULT
    if lab not in NAMES:
        raise ProblemError("lab", f"{quoted(lab)} is not a lab. Write {write.listing(NAMES, 'or', len(NAMES))}.")
    return lab


def model_of(fields: Fields) -> Model:
    model = model_named(lab_of(fields))
    return model.variant(fields) or model


@cache
def all_fields() -> tuple[str, ...]:
    """The fields of all the models."""
    return tuple(dict.fromkeys((*COMMON[:-1], *(name for model in models() for name in model.fields), COMMON[-1])))


def check_names(names: Iterable[str]) -> None:
    for name in names:
        if name not in all_fields():
            close = nearest(name, all_fields())
            advice = f"Did you mean {quoted(close)}?" if close else f"The fields are {', '.join(all_fields())}."
            raise ProblemError(" ".join(clean(name[:40]).split()) or "field", f"There is no such field. {advice}")


def tidied(fields: Fields) -> dict[str, str]:
    """The cleaned fields that are not blank. Refuses unknown ones, and those of other labs."""
    check_names(fields)
    for name, text in fields.items():
        limits.check_count(name, len(text), limits.FIELD_LENGTH, "characters")
    given = {name: cleaned for name, text in fields.items() if (cleaned := clean(text)).strip()}
    for name, most in (("title", limits.NAME_LENGTH), ("story", limits.STORY_LENGTH)):
        limits.check_count(name, len(given.get(name, "")), most, "characters")
    own = model_named(lab_of(given)).fields
    for name in given:
        if name not in (*COMMON, *own):
            other = write.listing([model.name for model in models() if name in model.fields], "or")
            raise ProblemError(name, f"This field is for the {other} lab. Leave it out, or set lab to {other}.")
    return given


def read_switch(text: str, field: str, *, default: bool) -> bool:
    word = text.strip().lower()
    if word and word not in YES + NO:
        raise ProblemError(field, f"{quoted(text)} is neither yes nor no.")
    return word in YES if word else default


def as_text(field: str, value: object) -> str:
    """The field's text for a value. A list stands for the field's items, and a list of lists for its rows."""
    if isinstance(value, Mapping) and field in ("payoffs", "losses", "ratios"):
        return "; ".join(f"{cells.write_name(_item(field, label))}: {_row(field, row)}" for label, row in value.items())
    if isinstance(value, str | Mapping) or not isinstance(value, Iterable):
        return _item(field, value)
    items = list(value)
    if field == "outcomes":
        tests = items if items and all(map(_is_list, items)) else [items]
        return " | ".join(_names(field, test) for test in tests)
    if field == "hypotheses":
        return _names(field, items)
    if field == "ask":
        return "; ".join(_item(field, item) for item in items)
    if field in ("data", "prior"):
        return ", ".join(_item(field, item) or '""' for item in items)
    return "; ".join(_row(field, row) for row in items)


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


def _names(field: str, items: Iterable[object]) -> str:
    return cells.write_names([_item(field, item) for item in items])


def _row(field: str, row: object) -> str:
    if isinstance(row, str) or not isinstance(row, Iterable):
        return _item(field, row) or '""'
    if isinstance(row, Mapping):
        return as_text(field, row)
    items = list(row)
    if items and all(map(_is_list, items)):
        return " | ".join(_row(field, test) for test in items)
    texts = [_item(field, item) for item in items]
    if field in ("payoffs", "losses", "ratios") and texts:
        return _labelled_row(texts)
    return " | ".join(cells.write_cells(test) for test in cells.between_bars(texts))


def _labelled_row(texts: list[str]) -> str:
    if is_number(clean(texts[0])) or len(texts) == 1:
        return cells.write_cells(texts) if len(texts) > 1 else texts[0]
    return f"{cells.write_name(texts[0])}: {cells.write_cells(texts[1:])}"


def _item(field: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping) or _is_list(value):
        raise ProblemError(field, "This should be text or a list. If it holds a colon, put it in quotes.")
    if isinstance(value, int) and value.bit_length() > 4 * limits.NUMBER_LENGTH:
        raise ProblemError(field, f"A number is over the limit of {limits.NUMBER_LENGTH} characters.")
    return "" if value is None else str(value)

"""A problem's fields: which there are, and how lists from a file or from Python become their text."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from priorwise.core.errors import ProblemError, nearest, quoted
from priorwise.core.language import say
from priorwise.core.model import DEFAULT, NAMES, Fields, Model, model_named, models
from priorwise.notation import limits, write
from priorwise.notation.clean import clean

COMMON = ("lab", "title", "story", "view", "at", "predict", "ask")
"""The fields of every model. `at` is where the picture stands, such as a ledger's first step."""

YES = ("yes", "y", "true", "with", "on", "1")
NO = ("no", "n", "false", "without", "off", "0")


def lab_of(fields: Fields) -> str:
    """The name of the model that the fields are for."""
    lab = clean(fields.get("lab", "")).strip().lower() or DEFAULT
    if lab not in NAMES:
        labs = write.listing(NAMES, "or", len(NAMES))
        raise ProblemError("lab", say("{name} is not a lab. Write {labs}.", name=quoted(lab), labs=labs))
    return lab


def model_of(fields: Fields) -> Model[Any]:
    return model_named(lab_of(fields))


def model_or_default(fields: Fields) -> Model[Any]:
    """A file may name a lab that there is not, and must still open to be mended."""
    try:
        return model_of(fields)
    except ProblemError:
        return model_named(DEFAULT)


@cache
def all_fields() -> tuple[str, ...]:
    """The fields of all the models."""
    return tuple(dict.fromkeys((*COMMON[:-1], *(name for model in models() for name in model.fields), COMMON[-1])))


def check_names(names: Iterable[str]) -> None:
    for name in names:
        if name not in all_fields():
            if close := nearest(name, all_fields()):
                message = say("There is no such field. Did you mean {name}?", name=quoted(close))
            else:
                message = say("There is no such field. The fields are {names}.", names=", ".join(all_fields()))
            raise ProblemError(" ".join(clean(name[:40]).split()) or "field", message)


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
            message = say("This field is for the {lab} lab. Leave it out, or set lab to {lab}.", lab=other)
            raise ProblemError(name, message)
    return given


def read_switch(text: str, field: str, *, default: bool) -> bool:
    word = text.strip().lower()
    if word and word not in YES + NO:
        raise ProblemError(field, say("{text} is neither yes nor no.", text=quoted(text)))
    return word in YES if word else default

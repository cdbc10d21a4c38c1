"""A problem's fields in words, for a student whose story does not give them."""

import re

from priorwise.core.language import say, to_say
from priorwise.core.model import Fields
from priorwise.notation.fields import model_of
from priorwise.notation.typed import field_in_language

_LINES = {
    "unknown": to_say("Unknown: {text}"),
    "points": to_say("Points of the grid: {text}"),
    "groups": to_say("Groups: {text}"),
    "prior": to_say("Prior: {text}"),
    "outcomes": to_say("Outcomes: {text}"),
    "likelihood": to_say("Likelihood: {text}"),
    "noise": to_say("Standard deviation of one measurement: {text}"),
    "data": to_say("Observed: {text}"),
}


def figures_of(fields: Fields) -> list[str]:
    """Fields that only choose what a lab shows are left out.

    >>> figures_of({"lab": "rate", "data": "3 of 10", "ahead": "5"})
    ['Prior: flat', 'Observed: 3 of 10']
    """
    model = model_of(fields)
    if model.statement:
        return list(model.statement(model.read(fields), fields))
    given = {"prior": "flat"} | {name: text for name, text in model.unpack(fields).items() if text.strip()}
    shown = {name: field_in_language(name, given[name].strip(), fields) for name in _LINES if name in given}
    if named := re.fullmatch(r"(beta|gamma) +([\d./]+) +([\d./]+)", given["prior"].strip().lower()):
        kind, first, second = named.groups()
        gamma = say("gamma(shape = {shape}, rate = {rate})", shape=first, rate=second)
        shown["prior"] = gamma if kind == "gamma" else f"beta({first}, {second})"
    return [say(_LINES[name], text=text) for name, text in shown.items() if name in model.fields]

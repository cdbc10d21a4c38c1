"""Keeps what was observed and what is asked in step with the network, as its names change or go."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeAlias

from priorwise.core.errors import ProblemError
from priorwise.core.logic import Chance, Event, Is, Variable, atoms, conjuncts, replaced
from priorwise.core.model import Fields
from priorwise.models.network.problem import write_observed
from priorwise.notation.event_grammar import OPENING
from priorwise.notation.events import write_chance
from priorwise.notation.quantity_names import entries
from priorwise.notation.variables import read_chance, read_event

Become: TypeAlias = Callable[[Is], Is | None]
"""What a value is now called. None if it has gone."""

_INSIDE = r'(?:"[^"]*"|[^()"]|\((?:"[^"]*"|[^()"]|\([^()]*\))*+\))*+'
_MENTION = re.compile(
    rf"(?<!\w)(?P<chance>(?=(?:{OPENING}))\w+\s*(?:\({_INSIDE}\)|[\[{{][^\]}}]*.))|(?<= of )({_INSIDE})"
)


def followed(fields: Fields, variables: Sequence[Variable], become: Become) -> dict[str, str]:
    """The changes to `data` and `ask`. What names something that has gone goes too, and what cannot be read stays."""
    changes = {}
    with suppress(ProblemError):
        parts = conjuncts(read_event(fields.get("data", ""), variables))
        if (now := tuple(_renamed(part, become) for part in parts if _lasts(part, become))) != parts:
            changes["data"] = write_observed(now)
    asked = entries(fields.get("ask", ""))
    if (questions := [_question(text, variables, become) for text in asked]) != asked:
        changes["ask"] = "; ".join(filter(None, questions))
    return changes


def _question(text: str, variables: Sequence[Variable], become: Become) -> str:
    named: list[Event] = []

    def rewritten(mention: re.Match[str]) -> str:
        try:
            event, condition = old = read_chance(mention["chance"] or f"P({mention[0]})", variables)
        except ProblemError:
            return mention[0]
        named.extend(filter(None, old))
        new = Chance(_renamed(event, become), condition and _renamed(condition, become))
        if new == old:
            return mention[0]
        return write_chance(new) if mention["chance"] else write_chance(new)[2:-1]

    text = _MENTION.sub(rewritten, text)
    return text if all(_lasts(event, become) for event in named) else ""


def _lasts(event: Event, become: Become) -> bool:
    return all(map(become, atoms(event)))


def _renamed(event: Event, become: Become) -> Event:
    return replaced(event, lambda value: become(value) or value)

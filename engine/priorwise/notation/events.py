"""Writes events as a reader would type them."""

from functools import lru_cache

from priorwise.core.errors import ProblemError
from priorwise.core.logic import NO, YES, Chance, Event, Joined, Not
from priorwise.notation.event_tokens import plain_name, spaced, tokens
from priorwise.notation.typed import in_language


@lru_cache(maxsize=1024)
def write_event(event: Event) -> str:
    """Text that reads back as the event, with brackets wherever "and" meets "or".

    >>> from priorwise.core.logic import Is
    >>> write_event(Joined("or", (Is("A", NO), Joined("and", (Is("B"), Is("way", "bus"))))))
    'not A or (B and way = bus)'
    """
    if isinstance(event, Not):
        return f"not ({write_event(event.event)})"
    if isinstance(event, Joined):
        parts = (f"({write_event(part)})" if isinstance(part, Joined) else write_event(part) for part in event.parts)
        return f" {event.word} ".join(parts)
    name = _name(event.variable)
    return {YES: name, NO: f"not {name}"}.get(event.value) or f"{name} = {_name(event.value)}"


def write_chance(chance: Chance) -> str:
    condition = f" | {write_event(chance.condition)}" if chance.condition else ""
    return f"P({write_event(chance.event)}{condition})"


def shown_event(event: Event) -> str:
    """In the reader's language, so not for a field."""
    return in_language(write_event(event), "events")


def shown_chance(chance: Chance) -> str:
    return in_language(write_chance(chance), "events")


@lru_cache(maxsize=1024)
def _name(name: str) -> str:
    """In quotes, unless it reads back as itself without them."""
    try:
        whole = [token[:2] for token in tokens(spaced(name), "")] == [("name", name)]
    except ProblemError:
        whole = False
    return name if whole and plain_name(name) == (name, False) else f'"{name}"'

"""Finds which variables the names in some events stand for, and reads further events about them."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.logic import NO, YES, Chance, Event, Is, Not, Variable, both, joined
from priorwise.core.quantity import Blank, Identity, Quantity, Question, Result, Teach
from priorwise.notation import names
from priorwise.notation.clean import clean
from priorwise.notation.event_grammar import BARE, OPENING, closing, parse_chance, parse_event
from priorwise.notation.events import write_event
from priorwise.notation.lookalikes import lookalike
from priorwise.notation.quantity_names import FIELD
from priorwise.notation.typed import in_language

_LONGEST_LABEL = 40
_SIGN = re.compile(r"[^\w ]")
_TRUTH = {"yes": YES, "true": YES, "no": NO, "false": NO}
_SHORT_TRUTH = _TRUTH | {"t": YES, "y": YES, "1": YES, "f": NO, "n": NO, "0": NO}


def variables_of(typed: Iterable[Is], *, in_bits: bool) -> tuple[Variable, ...]:
    """The variables that these names stand for, in the order in which they come, each spelt as it first was.

    `in_bits` says that 1 and 0 stand for true and false.
    """
    spelling: dict[str, str] = {}
    values: dict[str, dict[str, str]] = {}
    for name, value in typed:
        spelling.setdefault(key := _key(name), name)
        values.setdefault(key, {}).setdefault(_key(value), value)
    found = {key: _variable(spelling[key], list(named.values()), in_bits) for key, named in values.items()}
    taken = {_key(value) for each in found.values() if not each.is_yes_or_no for value in each.values}
    return tuple(each for key, each in found.items() if key not in taken or list(values[key]) != [BARE])


class Resolver:
    """Replaces each name, as it was typed, by the variable and the value that it stands for."""

    def __init__(self, variables: Sequence[Variable], field: str) -> None:
        self._variables, self._field = variables, field
        self._known: dict[Event, Event] = {}

    def event(self, event: Event) -> Event:
        return self._known.get(event) or self._known.setdefault(event, self._afresh(event))

    def chance(self, chance: Chance) -> Chance:
        return Chance(self.event(chance.event), chance.condition and self.event(chance.condition))

    def _afresh(self, event: Event) -> Event:
        if isinstance(event, Is):
            return _atom(event, self._variables, self._field)
        if isinstance(event, Not):
            return opposite(self.event(event.event))
        return joined(event.word, *map(self.event, event.parts))


def opposite(event: Event) -> Event:
    if isinstance(event, Is) and event.value in (YES, NO):
        return Is(event.variable, NO if event.value == YES else YES)
    return event.event if isinstance(event, Not) else Not(event)


def read_event(text: str, variables: Sequence[Variable]) -> Event | None:
    """An observed event, or None for blank text. Events on several lines, or parted by ";", all happened."""
    typed = re.findall(r'(?:"[^"\n]*"|[^;\n])+', _with_quotes(clean(text), variables))
    lines = [line for line in (each.rstrip(" ,.\t").lstrip(" ,\t") for each in typed) if line]
    return Resolver(variables, "data").event(parse_event(", ".join(lines), "data")) if lines else None


def read_chance(text: str, variables: Sequence[Variable]) -> Chance:
    """A whole "P(A | B)", which may end in "?" or "= ?"."""
    return Resolver(variables, FIELD).chance(parsed_chance(_with_quotes(clean(text), variables)))


def parsed_chance(text: str) -> Chance:
    """The same, from cleaned text, and with its names left as they were typed."""
    text = text.strip().rstrip("?=. ")
    opening = re.match(OPENING, text)
    if not opening:
        message = say("{text} is not a probability. Write it like P(A) or P(A | B).", text=quoted(text))
        raise ProblemError(FIELD, message)
    end = closing(text, opening.end())
    if end is None:
        raise ProblemError(FIELD, say("A bracket in {text} is never closed.", text=quoted(text)))
    if end < len(text) - 1:
        raise ProblemError(FIELD, say("{text} goes on after its P(…). Put “;” between questions.", text=quoted(text)))
    return parse_chance(text[opening.end() : end], FIELD)


def chances_in(questions: Iterable[Question]) -> list[Chance]:
    """The probabilities that the questions are about, each with the data among its conditions."""
    arguments = (each for question in questions for part in question.parts() for each in part.arguments)
    return [each for each in arguments if isinstance(each, Chance)]


def only_owner(name: str, owners: Sequence[Is], field: str) -> Is | None:
    """What a value stands for without its variable, as "bus" does for "way = bus". It may have only one."""
    if len(owners) > 1:
        first, second = (quoted(f"{variable} = {value}") for variable, value in owners[:2])
        message = say("{name} could be {first} or {second}. Say which.", name=quoted(name), first=first, second=second)
        raise ProblemError(field, message)
    return owners[0] if owners else None


def needs_value(name: str, values: Sequence[str], field: str) -> ProblemError:
    example = quoted(f"{name} = {values[0]}")
    message = say("{name} has values. Say which, as in {example}.", name=quoted(name), example=example)
    return ProblemError(field, message)


def chance_quantities(
    variables: Sequence[Variable],
    observed: Event | None,
    compute: Callable[[Chance], Result | None],
    teach: Teach | None = None,
    example: str = "A | B",
) -> list[Quantity]:
    """The quantity P(…) in each spelling. `compute` and `teach` get the chance with `observed` among its conditions."""

    seen = write_event(observed).replace("{", "(").replace("}", ")") if observed else ""

    def with_observed(label: str) -> str:
        if len(seen) > _LONGEST_LABEL:
            return say("{chance}, given what was observed", chance=label)
        return say("{chance}, given {event}", chance=label, event=in_language(seen, "events")) if seen else label

    def quantity(name: str, spelling: str, *, offered: bool = False) -> Quantity:
        def read(text: str) -> Any:
            event, condition = read_chance(spelling.format(text), variables)
            return Chance(event, both(condition, observed))

        label, blanks = with_observed(spelling), [Blank(say("Event"), read, example=example)]
        return Quantity(name, label, "probability", compute, blanks, teach, offered=offered, identity=Identity.EVENT)

    return [
        quantity("P({})", "P({})", offered=True),
        quantity("probability of {}", "P({})"),
        quantity("chance of {}", "P({})"),
        *(quantity(spelling, spelling) for spelling in ("P{}", "Cr{}", "ℙ{}")),
    ]


def _with_quotes(text: str, variables: Sequence[Variable]) -> str:
    """A known value such as <5 or Asy/Patch needs no quotes after "=". One made only of words might be an event."""
    values = {value for each in variables for value in each.values if _SIGN.search(value)}
    if not values:
        return text
    known = "|".join(map(re.escape, sorted(values, key=len, reverse=True)))
    pattern = rf'(?i)"[^"]*"|(?<=[=≠]) *({known})(?= *(?:$|[,;|)\]}}\n&∩∪∧∨]|(?<= )(?:and|or|but|given)\b))'
    return re.sub(pattern, lambda found: f' "{found[1]}"' if found[1] else found[0], text)


def _key(name: str) -> str:
    """Capitals make no difference to a word. They do to a symbol: A and a are two alleles, and so are Aa and AA."""
    return name if len(name) <= 2 and name.casefold() != "no" else name.casefold()


def _variable(name: str, typed: Sequence[str], in_bits: bool) -> Variable:
    values = [value for value in typed if value != BARE]
    words = {value.casefold() for value in values}
    short = in_bits or BARE in typed or words <= {"t", "f"} or words <= {"y", "n"}
    if words <= set(_SHORT_TRUTH if short else _TRUTH):
        return Variable(name)
    # Beside other values, such as "maybe", a yes or a no is one more value, and must not pass for "not the other".
    return Variable(name, tuple(value.capitalize() if value in (YES, NO) else value for value in values))


def _find(name: str, among: Sequence[str]) -> int | None:
    if name in among:
        return among.index(name)
    key = _key(name)
    return next((place for place, each in enumerate(among) if _key(each) == key), None)


def _atom(typed: Is, variables: Sequence[Variable], field: str) -> Event:
    known = [each.name for each in variables]
    place = _find(typed.variable, known)
    if place is None and typed.value == BARE and (value := _value_alone(typed.variable, variables, field)):
        return value
    # In "both red and first red", the first word was taken to join the two.
    for spelling in (typed.variable, f"both {typed.variable}", f"either {typed.variable}"):
        place = names.find(spelling, known) if place is None else place
    if place is None:
        raise _unknown(typed.variable, variables, field)
    name, values = variable = variables[place]
    if variable.is_yes_or_no:
        if field == FIELD and typed.value in {"Y", "N"}.intersection(known) - {name}:
            message = say(
                "{value} could be a variable, or stand for true or false. Give each its own value.",
                value=quoted(typed.value),
            )
            raise ProblemError(field, message)
        if typed.value != BARE and typed.value.casefold() not in _SHORT_TRUTH:
            message = say(
                "{name} is true or false, so it cannot be {value}.", name=quoted(name), value=quoted(typed.value)
            )
            raise ProblemError(field, message)
        return Is(name, _SHORT_TRUTH.get(typed.value.casefold(), YES))
    if typed.value == BARE:
        raise needs_value(name, values, field)
    place = names.find(typed.value, values)
    if place is None:
        raise ProblemError(field, names.unknown(typed.value, values, say("values of {name}", name=quoted(name))))
    return Is(name, values[place])


def _value_alone(name: str, variables: Sequence[Variable], field: str) -> Is | None:
    places = ((each, _find(name, each.values)) for each in variables if not each.is_yes_or_no)
    return only_owner(name, [Is(each.name, each.values[at]) for each, at in places if at is not None], field)


def _unknown(name: str, variables: Sequence[Variable], field: str) -> ProblemError:
    like = lookalike(name, [each.name for each in variables if each.is_yes_or_no])
    if like is None:
        return ProblemError(field, names.unknown(name, [each.name for each in variables], "events in the givens"))
    advice = (
        say("Did you mean {name}?", name=quoted(like.meaning)) if like.meaning else say("Write it with not, and, or.")
    )
    fault = say("{name} is not one of the events in the givens.", name=quoted(name))
    return ProblemError(field, f"{fault} {advice}")

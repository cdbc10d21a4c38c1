"""Which variable each given is about, and so which arrows there are."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.logic import Event, Is, Not, atoms
from priorwise.notation import limits
from priorwise.notation.givens import FIELD, MOST_GIVENS, Given, Givens, on_line

MOST_VARIABLES = 40


def or_elsewhere(message: str) -> str:
    return " ".join([message, say("The givens lab takes facts of any shape.")])


def refusal(given: Given, message: str) -> ProblemError:
    return on_line(ProblemError(FIELD, message), given.line, given.written())


def subject_of(given: Given) -> Is:
    """The value whose chance a row states, or whose opposite's."""
    event = given.chance.event
    event = event.event if isinstance(event, Not) else event
    if given.relation != "=":
        raise refusal(given, or_elsewhere(say("A network needs a number for each row, and not a bound.")))
    if not isinstance(event, Is):
        raise refusal(given, or_elsewhere(say("A row of a network gives the chance of one value of one variable.")))
    if event.variable in variables_in(given.chance.condition):
        message = say("{name} cannot depend on itself, which would be a circle.", name=quoted(event.variable))
        raise refusal(given, message)
    return event


@lru_cache(maxsize=MOST_GIVENS)
def variables_in(condition: Event | None) -> tuple[str, ...]:
    return tuple(atom.variable for atom in atoms(condition))


def parents_of(read: Givens) -> dict[str, list[str]]:
    """Each variable's parents, with parents listed before their children and otherwise in the order typed."""
    limits.check_count(FIELD, len(read.variables), MOST_VARIABLES, "variables")
    parents: dict[str, dict[str, None]] = {variable.name: {} for variable in read.variables}
    for given in read.givens:
        parents[subject_of(given).variable] |= dict.fromkeys(variables_in(given.chance.condition))
    waiting = {name: list(own) for name, own in parents.items()}
    ordered: dict[str, list[str]] = {}
    while waiting:
        ready = next((name for name, own in waiting.items() if all(parent in ordered for parent in own)), None)
        if ready is None:
            circle = " → ".join(map(quoted, _circle(waiting)))
            message = or_elsewhere(
                say("The arrows run in a circle: {circle}. In a network they cannot, so take one away.", circle=circle)
            )
            raise ProblemError(FIELD, message)
        ordered[ready] = waiting.pop(ready)
    return ordered


def _circle(waiting: Mapping[str, Sequence[str]]) -> list[str]:
    """Each of these variables has a parent among them, so going from child to parent must come round."""
    way = [next(iter(waiting))]
    while way[-1] not in way[:-1]:
        way.append(next(parent for parent in waiting[way[-1]] if parent in waiting))
    return way[way.index(way[-1]) :][::-1]

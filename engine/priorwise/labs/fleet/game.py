"""The secret size of a fleet, and the boats that are sighted.

A secret holds for just the fields that its own sightings led to. Where data came any other way, a new one is picked
from the posterior, so the truth is always as probable as the lab says.
"""

from typing import NamedTuple

from priorwise.core.sampling import sample
from priorwise.labkit.draft import Draft
from priorwise.labs.shared.game import BATCHES, next_turn
from priorwise.models.formula.problem import FormulaProblem
from priorwise.ui.events import Event

MOST_BOATS, MOST_SIGHTINGS = 250, 500


class SecretFleet(NamedTuple):
    fields: dict[str, str]
    """The fields that its own sightings led to."""
    size: int
    given: int
    """How many sightings were there before the secret was picked."""
    revealed: bool = False
    full: bool = False
    """Whether the last batch was refused, for going past the limit."""


def playable(problem: object) -> FormulaProblem | None:
    """Serial numbers, with the likelihood that the game really draws from."""
    if not isinstance(problem, FormulaProblem) or not (formula := problem.likelihood_formula):
        return None
    serial = [f"({least}x<={problem.name})/{problem.name}" for least in ("", "1<=")]
    if "".join(formula.text.split()) not in serial or problem.data.size > MOST_SIGHTINGS:
        return None
    numbers = [*problem.values, *problem.data.in_order]
    return problem if all(each.denominator == 1 and 1 <= each <= MOST_BOATS for each in numbers) else None


def current(draft: Draft) -> SecretFleet | None:
    fleet = draft.recall(SecretFleet)
    return fleet if fleet and fleet.fields == draft.fields else None


def apply(draft: Draft, event: Event) -> bool:
    if event.kind != "press":
        return False
    if event.name == "reset":
        draft.change({"data": ""})
        draft.forget(SecretFleet)
        draft.focus = "draw-1"
    elif event.name == "reveal":
        _play(draft, 0)
    elif event.name == "draw" and event.value in BATCHES:
        _play(draft, int(event.value))
    else:
        return False
    return True


def _play(draft: Draft, times: int) -> None:
    """Sights so many more boats. With none, it reveals."""
    if not (problem := playable(draft.read())) or draft.seed is None:
        return
    source = next_turn(draft, draft.seed)
    if not (fleet := current(draft)):
        (place,) = sample(problem.posterior.credence, 1, source)
        fleet = SecretFleet({}, int(problem.values[place]), problem.data.size)
    full = problem.data.size + times > MOST_SIGHTINGS
    if times and not full:
        seen = [*problem.data.in_order, *(source.randint(1, fleet.size) for _ in range(times))]
        draft.change({"data": ", ".join(map(str, seen))})
    draft.keep(fleet._replace(fields=dict(draft.fields), revealed=fleet.revealed or not times, full=full))

"""A guessing game: the lab picks a hypothesis in secret, and draws the data from it.

The game is fair only if the secret is as probable as the lab says. So a secret holds for just the fields that its own
draws led to. Where data came any other way (a link, typing, Undo), a new one is picked from the posterior that those
data leave, which with no data is the prior.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from priorwise.core.distribution import Distribution
from priorwise.core.errors import ProblemError
from priorwise.core.sampling import sample
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.labs.shared.game import BATCHES, FULL, buttons, next_turn
from priorwise.models.update.problem import Listed
from priorwise.notation import data, write
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child
from priorwise.ui.urns import drawn_row


class SecretGame(NamedTuple):
    fields: dict[str, str]
    """The fields that its own draws led to."""
    truth: int
    given: int
    """How many of the observations were there before the secret was picked."""
    revealed: bool = False
    full: bool = False
    """Whether the last draw was refused, for going past a limit."""


def apply(draft: Draft, event: Event, chances: Callable[[Any, int], Distribution]) -> bool:
    """`chances` gives what a problem's hypothesis says about the next outcome."""
    match event:
        case Event("press", "reset"):
            draft.change({"data": ""})
            draft.forget(SecretGame)
            draft.focus = "draw-1"
        case Event("press", "draw", times) if times in BATCHES:
            _play(draft, int(times), chances)
        case Event("press", "reveal"):
            _play(draft, 0, chances)
        case _:
            return False
    return True


def revealed(draft: Draft) -> int | None:
    """The secret, once the reader has asked for it."""
    game = _game(draft)
    return game.truth if game and game.revealed else None


def game_controls(scene: Scene[Any], verb: str, empty: str) -> Child:
    problem, game = scene.problem, _game(scene.draft)
    given = game.given if game else len(problem.data)
    return [
        buttons(scene, verb),
        drawn_row(scene.id, problem.outcomes, problem.data, empty),
        given > 0
        and controls.note(
            f"This game began with {write.count(given, 'observation')} already made. "
            "Its secret is picked afresh, by the credences that those left."
        ),
        game and game.full and controls.note(FULL),
    ]


def _play(draft: Draft, times: int, chances: Callable[[Any, int], Distribution]) -> None:
    """Draws so many times. With no draws, it reveals."""
    problem = draft.read()
    if isinstance(problem, ProblemError) or draft.seed is None:
        return
    source = next_turn(draft, draft.seed)
    game = _game(draft) or SecretGame({}, sample(problem.posterior, 1, source)[0], len(problem.data))
    if times:
        game = game._replace(full=not _record(draft, problem, sample(chances(problem, game.truth), times, source)))
    else:
        game = game._replace(revealed=True)
    draft.keep(game._replace(fields=dict(draft.fields)))


def _record(draft: Draft, problem: Listed, outcomes: list[int]) -> bool:
    """Adds the draws to the data, unless that would be more than a problem can hold."""
    before = draft.fields.get("data", "")
    draft.change({"data": data.with_more(before, problem.outcomes, outcomes)})
    if isinstance(draft.read(), ProblemError):
        draft.change({"data": before})
        return False
    return True


def _game(draft: Draft) -> SecretGame | None:
    game = draft.recall(SecretGame)
    return game if game and game.fields == draft.fields else None

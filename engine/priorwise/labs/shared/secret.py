"""A guessing game: the lab picks a hypothesis in secret, and draws the data from it.

The game is fair only if the secret is as probable as the lab says. So a secret holds for just the fields that its own
draws led to. Where data came any other way (a link, typing, Undo), a new one is picked from the posterior that those
data leave, which with no data is the prior.
"""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from priorwise.core.distribution import Distribution
from priorwise.core.errors import ProblemError
from priorwise.core.sampling import sample
from priorwise.labkit import recording
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.models.update.problem import Listed
from priorwise.notation import data, write
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, h
from priorwise.ui.urns import drawn_row

_BATCHES = ("1", "10", "100")


class SecretTurns(NamedTuple):
    """How often the game has drawn. Presses that arrive in one request share its seed, and this tells them apart."""

    taken: int = 0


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
        case Event("press", "draw", times) if times in _BATCHES:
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
    draws = [
        controls.button("draw", f"{verb} {times}", times, kind="pw-primary", id=f"{scene.id}-draw-{times}")
        for times in _BATCHES
    ]
    reveal = controls.button("reveal", "Reveal", id=f"{scene.id}-reveal")
    given = game.given if game else len(problem.data)
    return [
        h("div", draws, reveal, class_="pw-row pw-game", id=f"{scene.id}-game"),
        drawn_row(scene.id, problem.outcomes, problem.data, empty),
        given > 0
        and controls.note(
            f"This game began with {write.count(given, 'observation')} already made. "
            "Its secret is picked afresh, by the credences that those left."
        ),
        game and game.full and controls.note("The lab has no room for that many more. Time to reveal the secret."),
    ]


def ending(scene: Scene[Any], verdict: str | None, prompt: str) -> Child:
    """The `verdict` with a way to play again, and until there is one, the `prompt`. Undo and Redo stand under it."""
    again = verdict and controls.button("reset", "Play again", id=f"{scene.id}-again")
    said = h("p", verdict or prompt, class_=None if verdict else "pw-note")
    return [h("div", said, again, class_="pw-ending", id=f"{scene.id}-ending"), recording.history_row(scene)]


def _play(draft: Draft, times: int, chances: Callable[[Any, int], Distribution]) -> None:
    """Draws so many times. With no draws, it reveals."""
    problem = draft.read()
    if isinstance(problem, ProblemError) or draft.seed is None:
        return
    turn = (draft.recall(SecretTurns) or SecretTurns()).taken + 1
    draft.keep(SecretTurns(turn))
    source = Random(draft.seed << 32 | turn)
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

"""The rules of a guessing game: the lab picks a truth in secret, and draws the data from it.

A game is fair only if the secret is as probable as the lab says. So a secret holds for just the fields that its own
draws led to. Where data came any other way (a link, typing, Undo), a new one is picked from the posterior that those
data leave, which with no data is the prior.
"""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from priorwise.core.errors import ProblemError
from priorwise.labkit.draft import Draft
from priorwise.ui.events import Event

Problem = TypeVar("Problem")
Truth = TypeVar("Truth")

BATCHES = ("1", "10", "100")


class SecretGame(NamedTuple):
    fields: dict[str, str]
    """The fields that its own draws led to."""
    truth: Any
    given: int
    """How many of the observations were there before the secret was picked."""
    revealed: bool = False
    full: bool = False
    """Whether the last draw was refused, for going past a limit."""


class SecretTurns(NamedTuple):
    """How often the game has drawn. Presses that arrive in one request share its seed, and this tells them apart."""

    taken: int = 0


class Game(NamedTuple, Generic[Problem, Truth]):
    playable: Callable[[Any], Problem | None]
    """What the game needs of a problem, or None if the problem does not suit it or is too large."""
    size: Callable[[Problem], int]
    """The number of observations so far."""
    pick: Callable[[Problem, Random], Truth]
    """A secret, by the posterior."""
    draw: Callable[[Problem, str, Truth, int, Random], str]
    """The text of the data, with so many more drawn."""
    batches: tuple[str, ...] = BATCHES

    def apply(self, draft: Draft, event: Event) -> bool:
        match event:
            case Event("press", "reset"):
                draft.change({"data": ""})
                draft.forget(SecretGame)
                draft.focus = "draw-1"
            case Event("press", "draw", times) if times in self.batches:
                self._play(draft, int(times))
            case Event("press", "reveal"):
                self._play(draft, 0)
            case _:
                return False
        return True

    def _play(self, draft: Draft, times: int) -> None:
        """Draws so many times, unless there is no room for them. With no draws, it reveals."""
        if draft.seed is None or (problem := self._read(draft)) is None:
            return
        source = _next_turn(draft, draft.seed)
        game = current(draft) or SecretGame({}, self.pick(problem, source), self.size(problem))
        if times:
            before = draft.fields.get("data", "")
            draft.change({"data": self.draw(problem, before, game.truth, times, source)})
            game = game._replace(full=self._read(draft) is None)
            if game.full:
                draft.change({"data": before})
        draft.keep(game._replace(fields=dict(draft.fields), revealed=game.revealed or not times))

    def _read(self, draft: Draft) -> Problem | None:
        problem = draft.read()
        return None if isinstance(problem, ProblemError) else self.playable(problem)


def current(draft: Draft) -> SecretGame | None:
    game = draft.recall(SecretGame)
    return game if game and game.fields == draft.fields else None


def revealed(draft: Draft) -> Any:
    """The secret, once the reader has asked for it, and None until then."""
    game = current(draft)
    return game.truth if game and game.revealed else None


def _next_turn(draft: Draft, seed: int) -> Random:
    turn = (draft.recall(SecretTurns) or SecretTurns()).taken + 1
    draft.keep(SecretTurns(turn))
    return Random(seed << 32 | turn)

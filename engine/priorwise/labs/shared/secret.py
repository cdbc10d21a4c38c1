"""A guessing game over listed hypotheses, such as urns or the biases of a coin."""

from collections.abc import Callable
from random import Random
from typing import Any

from priorwise.core.bayes import Listed
from priorwise.core.distribution import Distribution
from priorwise.core.language import say_count
from priorwise.core.sampling import sample
from priorwise.labkit.lab import Scene
from priorwise.labs.shared.game import Game, buttons, notes
from priorwise.notation import data
from priorwise.ui.html import Child
from priorwise.ui.urns import drawn_row


def listed_game(listed: Callable[[Any], Listed | None], chances: Callable[[Any, int], Distribution]) -> Game[Any, int]:
    """`listed` gives a problem's Bayes table, and `chances` what one of its hypotheses says about the next outcome."""

    def pick(problem: Listed, source: Random) -> int:
        return sample(problem.update.posterior, 1, source)[0]

    def draw(problem: Listed, text: str, truth: int, times: int, source: Random) -> str:
        return data.with_more(text, problem.outcomes, sample(chances(problem, truth), times, source))

    return Game(listed, lambda problem: len(problem.data), pick, draw)


def inputs(scene: Scene[Any], problem: Listed, label: Callable[[int], str], empty: str = "") -> Child:
    return [
        buttons(scene, label),
        drawn_row(scene.id, problem.outcomes, problem.data, empty),
        notes(scene, len(problem.data), _began),
    ]


def _began(given: int) -> str:
    return say_count(
        "This game began with {count} observation already seen.",
        "This game began with {count} observations already seen.",
        given,
    )

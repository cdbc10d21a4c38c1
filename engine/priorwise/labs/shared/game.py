"""What the guessing games share: their chance, their buttons and their ending."""

from random import Random
from typing import Any, NamedTuple

from priorwise.labkit import recording
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.notation import write
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h

BATCHES = ("1", "10", "100")
FULL = "The lab has no room for that many more. Time to reveal the secret."


class SecretTurns(NamedTuple):
    """How often the game has drawn. Presses that arrive in one request share its seed, and this tells them apart."""

    taken: int = 0


def next_turn(draft: Draft, seed: int) -> Random:
    turn = (draft.recall(SecretTurns) or SecretTurns()).taken + 1
    draft.keep(SecretTurns(turn))
    return Random(seed << 32 | turn)


def buttons(scene: Scene[Any], verb: str, batches: tuple[str, ...] = BATCHES, unit: str = "") -> Html:
    amounts = {times: write.count(int(times), unit) if unit else times for times in batches}
    draws = [
        controls.button("draw", f"{verb} {amount}", times, kind="pw-primary", id=f"{scene.id}-draw-{times}")
        for times, amount in amounts.items()
    ]
    reveal = controls.button("reveal", "Reveal", id=f"{scene.id}-reveal")
    return h("div", draws, reveal, class_="pw-row pw-game", id=f"{scene.id}-game")


def ending(scene: Scene[Any], verdict: str | None, prompt: str) -> Child:
    """The `verdict` with a way to play again, and until there is one, the `prompt`. Undo and Redo stand under it."""
    again = verdict and controls.button("reset", "Play again", id=f"{scene.id}-again")
    said = h("p", verdict or prompt, class_=None if verdict else "pw-note")
    return [h("div", said, again, class_="pw-ending", id=f"{scene.id}-ending"), recording.history_row(scene)]

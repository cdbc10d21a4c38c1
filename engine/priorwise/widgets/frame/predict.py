"""“Predict first”: a lab keeps its results back until the reader has committed to a guess."""

from binascii import crc32
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.notation import write
from priorwise.notation.fields import COMMON, read_switch
from priorwise.notation.numbers import read_number, read_probability
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Html, h
from priorwise.widgets.frame.choosing import chosen_lab


class Guess(NamedTuple):
    typed: str = ""
    refusal: str = ""
    """Why the guess that was just committed could not be read."""
    comparison: str = ""
    """The guess beside the answer, once it has been committed."""
    about: str = ""
    """The problem that it was about. Once that has changed, the comparison no longer holds."""


def guess_of(draft: Draft) -> Guess:
    return draft.recall(Guess) or Guess()


def is_asked(draft: Draft) -> bool:
    try:
        return read_switch(draft.fields.get("predict", ""), "predict", default=False)
    except ProblemError:
        return False


def waiting(draft: Draft) -> bool:
    """Whether the results are being kept back."""
    return is_asked(draft) and not guess_of(draft).comparison


def apply(draft: Draft, event: Event) -> bool:
    guess = guess_of(draft)
    if guess.refusal:
        draft.keep(guess._replace(refusal=""))
    if (event.kind, event.name) == ("type", "prediction"):
        draft.keep(guess._replace(typed=event.value, refusal=""))
    elif (event.kind, event.name) == ("press", "commit"):
        _commit(draft, guess.typed)
    elif (event.kind, event.name) == ("press", "reveal") and waiting(draft):
        _reveal(draft)
    else:
        return False
    return True


def question(scene: Scene[Any]) -> Html:
    box_id, guess = f"{scene.id}-prediction", guess_of(scene.draft)
    refusal, asked = guess.refusal, chosen_lab(scene.draft).predict(scene.problem, scene.draft)
    box = controls.text_input(
        "prediction",
        guess.typed,
        id=box_id,
        data_enter=f"{scene.id}-commit",
        aria_invalid="true" if refusal else None,
        aria_describedby=f"{box_id}-hint",
    )
    commit = controls.button("commit", "Show the results", kind="pw-primary", id=f"{scene.id}-commit")
    example = "Such as 3/4, 0.75 or 75%." if asked.is_chance else "A number, such as 12.5 or −3."
    hint = h("p", refusal or example, class_="pw-message" if refusal else "pw-note", id=f"{box_id}-hint")
    field = controls.field(box_id, f"What do you think is {asked.words}?", box, hint)
    title, givens = h("p", "Predict first", class_="pw-title"), [h("p", line) for line in asked.givens]
    return h("div", title, givens and h("div", givens), field, commit, class_="pw-card pw-predict")


def comparison(scene: Scene[Any]) -> Html | None:
    guess = guess_of(scene.draft)
    if not guess.comparison or guess.about != _mark(scene.draft):
        return None
    return h("p", guess.comparison, class_="pw-card", id=f"{scene.id}-guessed", tabindex=-1)


def _mark(draft: Draft) -> str:
    """Tells one problem from another. Looking at it in another way, or asking more of it, changes nothing."""
    return f"{crc32(ascii(sorted(item for item in draft.fields.items() if item[0] not in COMMON)).encode()):x}"


def _reveal(draft: Draft) -> None:
    """Before a class, whose guesses are a show of hands."""
    problem = draft.read()
    if not isinstance(problem, ProblemError):
        asked = chosen_lab(draft).predict(problem, draft)
        exact = write.both(asked.answer, as_percent=asked.is_chance)
        draft.keep(Guess(comparison=f"The answer for {asked.words} is {exact}.", about=_mark(draft)))


def _commit(draft: Draft, typed: str) -> None:
    problem = draft.read()
    if isinstance(problem, ProblemError):
        return
    asked = chosen_lab(draft).predict(problem, draft)
    try:
        guess = (read_probability if asked.is_chance else read_number)(typed, "prediction")
    except ProblemError as error:
        draft.keep(Guess(typed, refusal=error.message))
        draft.focus = "prediction"
        return
    said = write.percent(guess) if asked.is_chance else write.decimal(guess)
    exact = write.both(asked.answer, as_percent=asked.is_chance)
    compared = f"You predicted {said} for {asked.words}. The answer was {exact}."
    draft.keep(Guess(typed, comparison=compared, about=_mark(draft)))
    draft.focus = "guessed"

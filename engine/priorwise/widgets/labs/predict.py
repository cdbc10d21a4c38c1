"""“Predict first”: a lab keeps its results back until the reader has committed to a guess."""

from typing import Any

from priorwise.maths.ratio import Ratio
from priorwise.text import write
from priorwise.text.errors import ProblemError
from priorwise.text.fields import read_switch
from priorwise.text.numbers import read_probability
from priorwise.text.problem import RateProblem, UpdateProblem
from priorwise.views import controls
from priorwise.views.html import Html, h
from priorwise.widgets.labs.draft import Draft
from priorwise.widgets.labs.face import Scene
from priorwise.widgets.protocol import Event


def waiting(draft: Draft) -> bool:
    """Whether the results are being kept back."""
    try:
        return read_switch(draft.fields.get("predict", ""), "predict", default=False) and "guessed" not in draft.state
    except ProblemError:
        return False


def apply(draft: Draft, event: Event) -> bool:
    if (event.kind, event.name) == ("type", "prediction"):
        draft.state["prediction"] = event.value
    elif (event.kind, event.name) == ("press", "commit"):
        _commit(draft)
    else:
        return False
    return True


def question(scene: Scene[Any]) -> Html:
    box_id, state = f"{scene.id}-prediction", scene.draft.state
    refusal = state.get("unreadable")
    box = controls.text_input(
        "prediction",
        state.get("prediction", ""),
        id=box_id,
        data_enter=f"{scene.id}-commit",
        aria_invalid=refusal and "true",
        aria_describedby=f"{box_id}-hint",
    )
    commit = controls.button("commit", "Show the results", kind="pw-primary", id=f"{scene.id}-commit")
    hint = h(
        "p", refusal or "Such as 3/4, 0.75 or 75%.", class_="pw-message" if refusal else "pw-note", id=f"{box_id}-hint"
    )
    asked = controls.field(box_id, f"What do you think is {_asked(scene.problem)[0]}?", box, hint)
    return h("div", h("p", "Predict first", class_="pw-title"), asked, commit, class_="pw-card pw-predict")


def comparison(scene: Scene[Any]) -> Html | None:
    guessed = scene.draft.state.get("guessed")
    return h("p", guessed, class_="pw-card", id=f"{scene.id}-guessed", tabindex=-1) if guessed else None


def _commit(draft: Draft) -> None:
    problem = draft.read()
    try:
        guess = read_probability(draft.state.get("prediction", ""), "prediction")
    except ProblemError as error:
        draft.state["unreadable"], draft.focus = error.message, "prediction"
        return
    if not isinstance(problem, ProblemError):
        asked, answer = _asked(problem)
        exact = write.both(answer, as_percent=True)
        draft.state["guessed"] = f"You predicted {write.percent(guess)} for {asked}. The answer was {exact}."
        draft.focus = "guessed"


def _asked(problem: UpdateProblem | RateProblem) -> tuple[str, Ratio]:
    if isinstance(problem, RateProblem):
        return f"the chance of “{problem.outcomes[0]}” next", problem.predictive()[0]
    name = problem.hypotheses[problem.focus]
    return f"the probability of “{name}” after the data", problem.posterior.probability(problem.focus)

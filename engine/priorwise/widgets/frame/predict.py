"""“Predict first”: a lab keeps its results back until the reader has committed to a guess."""

from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.ratio import Ratio
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.models.rate.grid.problem import RateProblem
from priorwise.models.update.maths.evidence import Table, Urns
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import write
from priorwise.notation.fields import read_switch
from priorwise.notation.numbers import read_number, read_probability
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Html, h
from priorwise.ui.urns import tally

_MODEL_IN_RESULTS = ("urns", "secret-urn", "draws", "bet")
"""The views whose controls do not show what each hypothesis predicts. There the question must say it."""
_MOST_NAMED = 3


class _Asked(NamedTuple):
    words: str
    answer: Ratio
    is_chance: bool = True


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
    refusal, asked = state.get("unreadable"), _asked(scene.problem, scene.draft.view)
    box = controls.text_input(
        "prediction",
        state.get("prediction", ""),
        id=box_id,
        data_enter=f"{scene.id}-commit",
        aria_invalid=refusal and "true",
        aria_describedby=f"{box_id}-hint",
    )
    commit = controls.button("commit", "Show the results", kind="pw-primary", id=f"{scene.id}-commit")
    example = "Such as 3/4, 0.75 or 75%." if asked.is_chance else "A number. Count a loss as negative."
    hint = h("p", refusal or example, class_="pw-message" if refusal else "pw-note", id=f"{box_id}-hint")
    field = controls.field(box_id, f"What do you think is {asked.words}?", box, hint)
    title, givens = h("p", "Predict first", class_="pw-title"), [h("p", line) for line in _givens(scene)]
    return h("div", title, givens and h("div", givens), field, commit, class_="pw-card pw-predict")


def comparison(scene: Scene[Any]) -> Html | None:
    guessed = scene.draft.state.get("guessed")
    return h("p", guessed, class_="pw-card", id=f"{scene.id}-guessed", tabindex=-1) if guessed else None


def _commit(draft: Draft) -> None:
    problem, typed = draft.read(), draft.state.get("prediction", "")
    if isinstance(problem, ProblemError):
        return
    asked = _asked(problem, draft.view)
    try:
        guess = (read_probability if asked.is_chance else read_number)(typed, "prediction")
    except ProblemError as error:
        draft.state["unreadable"], draft.focus = error.message, "prediction"
        return
    said = write.percent(guess) if asked.is_chance else write.decimal(guess)
    exact = write.both(asked.answer, as_percent=asked.is_chance)
    draft.state["guessed"] = f"You predicted {said} for {asked.words}. The answer was {exact}."
    draft.focus = "guessed"


def _asked(problem: UpdateProblem | RateProblem, view: str) -> _Asked:
    """What the lab is about to show. With no data the posterior is the prior, which is in plain sight."""
    if isinstance(problem, RateProblem):
        return _Asked(f"the chance of “{problem.outcomes[0]}” next", problem.predictive()[0])
    if view.startswith("two-by-two") and (share := _share(problem, view)):
        return share
    name, posterior = problem.hypotheses[problem.focus], problem.posterior.probability(problem.focus)
    if problem.data:
        seen = [f"“{problem.outcomes[outcome]}”" for outcome in problem.data[: _MOST_NAMED + 1]]
        given = write.listing(seen) if len(seen) <= _MOST_NAMED else f"all {len(problem.data):,} observations"
        return _Asked(f"the probability of “{name}”, given {given}", posterior)
    if decision := problem.decision():
        return _Asked("the expected payoff of the best act", decision.expected[decision.best[0]], is_chance=False)
    if chances := problem.predictive():
        return _Asked(f"the chance of “{problem.outcomes[0]}” next", chances[0])
    return _Asked(f"the probability of “{name}”", posterior)


def _share(problem: UpdateProblem, view: str) -> _Asked | None:
    """A two-by-two table's cell over the total that is picked, unless that is the posterior."""
    from priorwise.models.update.views.two_way_table import (
        counts_of,  # Kept out of other labs' cold start.
        suits_two_way,
    )

    if not suits_two_way(problem):
        return None
    table, cell = counts_of(problem), (problem.focus, problem.data[0] if problem.data else 0)
    row, column = problem.hypotheses[cell[0]], problem.outcomes[cell[1]]
    if view == "two-by-two-row":
        return _Asked(f"the probability of “{column}”, given “{row}”", table.given_row(*cell))
    return None if problem.data else _Asked(f"the probability of “{row}” and “{column}” together", table.joint(*cell))


def _givens(scene: Scene[Any]) -> list[str]:
    """What the reader needs in order to answer, and cannot see while the results are kept back."""
    problem, view = scene.problem, scene.draft.view
    if isinstance(problem, RateProblem):
        prior = scene.draft.plain().get("prior", "uniform")
        return [f"The prior over the rates is “{prior}”."] if view in ("coin", "secret-coin") else []
    if view not in _MODEL_IN_RESULTS or not isinstance(problem.source, Table | Urns):
        return []
    if problem.urns:
        rows = [tally(problem.outcomes, row) for row in problem.urns.rows]
        rule = ["Drawn balls stay out." if isinstance(problem.source, Urns) else "Each ball goes back."]
    else:
        chances = (zip(problem.outcomes, map(write.number, row), strict=True) for row in problem.source.rows)
        rows, rule = [", ".join(f"{outcome} with chance {chance}" for outcome, chance in row) for row in chances], []
    priors = map(problem.prior.probability, range(len(rows)))
    lines = zip(problem.hypotheses, priors, rows, strict=True)
    return [*(f"{name} (prior {write.number(prior)}): {row}." for name, prior, row in lines), *rule]

"""Which of several dice is being rolled? A die is left off the list by giving it a prior of 0."""

from collections.abc import Sequence
from fractions import Fraction

from priorwise.core.errors import ProblemError
from priorwise.labkit import recording
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labs.dice.picture import dice_picture
from priorwise.models.update.maths.evidence import Table
from priorwise.models.update.predicting import prediction
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.reading.sheet import sheet_of
from priorwise.models.update.views.bayes_table import bayes_table
from priorwise.notation import write
from priorwise.notation.data import read_data
from priorwise.notation.prior import read_prior
from priorwise.ui import controls, svg
from priorwise.ui.events import Event
from priorwise.ui.html import Html, h

_MOST_DICE, _MOST_SIDES = 6, 20


def views(problem: UpdateProblem) -> Sequence[str]:
    return ["dice"] if _sides(problem) else []


def apply(draft: Draft, event: Event) -> bool:
    weights = _weights(draft) if event.kind == "type" and event.name.startswith("listed ") else []
    for place, weight in enumerate(weights):
        if event.name == f"listed {place}" and bool(event.value) != bool(weight):
            # A die comes back with the weight that it left with, or else as the equal of the least likely.
            left = draft.state.get("left", {})
            weights[place] = 0 if weight else int(left.get(str(place), min(filter(None, weights), default=1)))
            draft.state["left"] = {**left, str(place): str(weight)}
            draft.change({"prior": " ".join(map(str, weights))})
    return bool(weights)


def render(scene: Scene[UpdateProblem]) -> Parts:
    problem, refusal = scene.problem, _refusal(scene)
    inputs = [
        _list(scene),
        h("div", recording.observe_buttons(scene, "Record a roll"), class_="pw-rolls"),
        recording.data_box(
            scene._replace(error=refusal), controls.note("Rolls are taken to be independent, given the die.")
        ),
    ]
    picture = dice_picture(problem, _sides(problem))
    table = controls.fold(f"{scene.id}-working", "The Bayes table", bayes_table(problem))
    return Parts(inputs, [picture, table], _headline(problem), picture, refusal)


def _sides(problem: UpdateProblem) -> list[int]:
    """How many sides each die has. Empty unless every hypothesis is a fair die, numbered from 1."""
    source, most = problem.source, len(problem.outcomes)
    numbered = most <= _MOST_SIDES and problem.outcomes == tuple(str(face + 1) for face in range(most))
    if not (isinstance(source, Table) and numbered and len(source.rows) <= _MOST_DICE):
        return []
    sides = [sum(map(bool, row)) for row in source.rows]
    fair = all(set(row[:faces]) == {Fraction(1, faces)} for row, faces in zip(source.rows, sides, strict=True))
    return sides if fair else []


def _weights(draft: Draft) -> list[int]:
    """The prior as it now stands, even while the rolls are impossible under it. All 0 if it cannot be read."""
    fields = draft.plain()
    names = tuple(sheet_of(fields).hypotheses)
    try:
        return list(read_prior(fields.get("prior", ""), names).distribution.weights)
    except ProblemError:
        return [0] * len(names)


def _refusal(scene: Scene[UpdateProblem]) -> ProblemError | None:
    """The lab's refusal, in the story's own words where a roll is too high for every die on the list."""
    if not scene.invalid("data"):
        return scene.error
    try:
        highest = 1 + max(read_data(scene.text("data"), scene.problem.outcomes), default=0)
    except ProblemError:
        return scene.error
    if any(
        weight and sides >= highest for weight, sides in zip(_weights(scene.draft), _sides(scene.problem), strict=False)
    ):
        return scene.error
    return ProblemError(
        "data", f"A roll of {highest} is impossible for every die on your list, so there is no posterior."
    )


def _list(scene: Scene[UpdateProblem]) -> Html:
    def tick(place: int, name: str, weight: int) -> Html:
        box_id = f"{scene.id}-listed-{place}"
        box = h("input", type="checkbox", name=f"listed {place}", value="yes", checked=weight > 0, id=box_id)
        return h("label", box, name, class_=f"pw-check {svg.hue(place)}")

    pairs = zip(scene.problem.hypotheses, _weights(scene.draft), strict=False)
    ticks = h("div", [tick(place, *pair) for place, pair in enumerate(pairs)], class_="pw-row pw-listed")
    heading = h("span", "Dice on your list", class_="pw-label", id=f"{scene.id}-list-label")
    return h("div", heading, ticks, scene.message("prior"), role="group", aria_labelledby=f"{scene.id}-list-label")


def _headline(problem: UpdateProblem) -> str:
    leaders = problem.posterior.modes()
    names = write.listing([problem.hypotheses[place] for place in leaders])
    when = f"After {write.count(len(problem.data), 'roll')}" if problem.data else "Before any roll"
    if sum(map(bool, problem.posterior.weights)) == 1:
        return f"{when}, only {names} is left."
    share = write.both(problem.posterior.probability(leaders[0]), as_percent=True)
    return f"{when}, {names} {'is likeliest' if len(leaders) == 1 else 'are level'}, at {share}."


LAB = FittedLab(lambda problem, view: view in views(problem) or None, apply, lambda scene, _: render(scene), prediction)

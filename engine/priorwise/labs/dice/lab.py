"""Which of several dice is being rolled? A die is left off the list by giving it a prior of 0."""

from fractions import Fraction
from typing import NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.language import say, say_count
from priorwise.labkit import recording
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labs.dice.picture import Dice, dice_picture
from priorwise.models.update.maths.evidence import Table
from priorwise.models.update.predicting import prediction
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.reading.problem_cells import cells_of
from priorwise.models.update.views.bayes_table import bayes_table
from priorwise.notation import write
from priorwise.notation.prior import read_prior
from priorwise.ui import controls, svg
from priorwise.ui.events import At, Event
from priorwise.ui.html import Html, h

_MOST_DICE, _MOST_SIDES = 6, 20


class UnlistedDice(NamedTuple):
    """The weight that each die had when it was taken off the list, by its name. Text, since it may be vast."""

    weights: dict[str, str]


def fit(problem: UpdateProblem, _: str) -> Dice | None:
    """Fits if every hypothesis is a fair die, numbered from 1."""
    source, most = problem.source, len(problem.outcomes)
    numbered = most <= _MOST_SIDES and problem.outcomes == tuple(str(face + 1) for face in range(most))
    if not (isinstance(source, Table) and numbered and len(source.rows) <= _MOST_DICE):
        return None
    sides = [sum(map(bool, row)) for row in source.rows]
    fair = all(row[:faces] == (Fraction(1, faces),) * faces for row, faces in zip(source.rows, sides, strict=True))
    return Dice(source, sides) if fair else None


def apply(draft: Draft, event: Event) -> bool:
    if (event.kind, event.name) != ("type", "listed"):
        return False
    weights, names = _weights(draft), cells_of(draft.plain()).hypotheses
    for place, (name, weight) in enumerate(zip(names, weights, strict=True)):
        if event.at == At(place) and bool(event.value) != bool(weight):
            # A die comes back with the weight that it left with, or else as the equal of the least likely.
            unlisted = (draft.recall(UnlistedDice) or UnlistedDice({})).weights
            weights[place] = 0 if weight else int(unlisted.get(name, min(filter(None, weights), default=1)))
            if weight:
                draft.keep(UnlistedDice({**unlisted, name: str(weight)}), undoable=True)
            draft.change({"prior": " ".join(map(str, weights))})
    return True


def render(scene: Scene[UpdateProblem], dice: Dice) -> Parts:
    problem, refusal = scene.problem, _refusal(scene, dice)
    inputs = [
        _list(scene),
        h("div", recording.observe_buttons(scene, say("Record a roll")), class_="pw-rolls"),
        recording.data_box(
            scene._replace(error=refusal), controls.note(say("Rolls are taken to be independent, given the die."))
        ),
    ]
    picture = dice_picture(problem, dice)
    table = controls.fold(f"{scene.id}-working", say("The Bayes table"), bayes_table(problem))
    return Parts(inputs, [picture, table], _headline(problem), picture, refusal)


def _weights(draft: Draft) -> list[int]:
    """The prior as it now stands, even while the rolls are impossible under it. All 0 if it cannot be read."""
    fields = draft.plain()
    names = tuple(cells_of(fields).hypotheses)
    try:
        return list(read_prior(fields.get("prior", ""), names).distribution.weights)
    except ProblemError:
        return [0] * len(names)


def _refusal(scene: Scene[UpdateProblem], dice: Dice) -> ProblemError | None:
    """The refusal, reworded where a roll is too high for every die on the list."""
    if not scene.invalid("data") or not (rolls := scene.draft.seen()):
        return scene.error
    highest = 1 + max(rolls)
    if any(weight and sides >= highest for weight, sides in zip(_weights(scene.draft), dice.sides, strict=False)):
        return scene.error
    return ProblemError(
        "data",
        say("A roll of {roll} is impossible for every die on your list, so there is no posterior.", roll=highest),
    )


def _list(scene: Scene[UpdateProblem]) -> Html:
    weights = _weights(scene.draft) if scene.error else scene.problem.prior.weights
    ticks = [
        controls.checkbox("listed", name, f"{scene.id}-listed-{at}", ticked=weight > 0, kind=svg.hue(at), data_row=at)
        for at, (name, weight) in enumerate(zip(scene.problem.hypotheses, weights, strict=False))
    ]
    row = h("div", ticks, class_="pw-row pw-listed")
    return controls.group(f"{scene.id}-list", say("Dice on your list"), row, scene.message("prior"))


def _headline(problem: UpdateProblem) -> str:
    leaders = problem.posterior.modes()
    names = write.listing([problem.hypotheses[place] for place in leaders])
    rolls, is_alone = len(problem.data), sum(map(bool, problem.posterior.weights)) == 1
    share = write.both(problem.posterior.probability(leaders[0]), as_percent=True)
    if not rolls:
        if is_alone:
            return say("Before any roll, only {name} is left.", name=names)
        if len(leaders) == 1:
            return say("Before any roll, {name} is likeliest, at {share}.", name=names, share=share)
        return say("Before any roll, {names} are level, at {share}.", names=names, share=share)
    if is_alone:
        return say_count(
            "After {count} roll, only {name} is left.", "After {count} rolls, only {name} is left.", rolls, name=names
        )
    if len(leaders) == 1:
        return say_count(
            "After {count} roll, {name} is likeliest, at {share}.",
            "After {count} rolls, {name} is likeliest, at {share}.",
            rolls,
            name=names,
            share=share,
        )
    return say_count(
        "After {count} roll, {names} are level, at {share}.",
        "After {count} rolls, {names} are level, at {share}.",
        rolls,
        names=names,
        share=share,
    )


LAB = FittedLab(fit, apply, render, prediction, records=True)

"""The probability tree that the reader steps through, with their own numbers: grow, observe, delete, rescale."""

from itertools import count

from priorwise.core.errors import ProblemError
from priorwise.core.language import say, to_say
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labs.shared import one_observation
from priorwise.labs.shared.complement import complement
from priorwise.labs.tree_steps.picture import LABELS, STEPS, Stage, commentary, stepped_tree
from priorwise.models.update.editor.prior_cell import odds_typed
from priorwise.models.update.maths.evidence import Table
from priorwise.models.update.predicting import prediction
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.reading.problem_cells import cells_of
from priorwise.notation import cells, write
from priorwise.notation.clean import clean
from priorwise.ui import controls, svg
from priorwise.ui.events import At, Event
from priorwise.ui.html import Html, h
from priorwise.ui.table import crossed, headed, ruled

_MOST_HYPOTHESES = 4
_ONWARD = {
    "grow": to_say("Next: observe"),
    "observe": to_say("Next: delete"),
    "delete": to_say("Next: rescale"),
    "rescale": to_say("Start again"),
}


def fit(problem: UpdateProblem, _: str) -> Table | None:
    small = len(problem.outcomes) == 2 and len(problem.hypotheses) <= _MOST_HYPOTHESES and len(problem.data) == 1
    return problem.source if small and isinstance(problem.source, Table) and problem.urns is None else None


def apply(draft: Draft, event: Event) -> bool:
    if event.name == "stage" and event.value in STEPS:
        draft.change({"at": event.value})
    elif event.name == "onward":
        draft.change({"at": _after(_step(draft))})
    elif one_observation.apply(draft, event):
        draft.change({"at": max(_step(draft), "observe", key=STEPS.index)})
    elif event.name in ("prior-cell", "chance-cell") and event.at.row in range(len(_priors(draft))):
        changed = _with_prior if event.name == "prior-cell" else _with_chance
        # Names that were read from a pasted table must outlast the table's text.
        draft.change(draft.plain() | changed(draft, event.at.row, " ".join(clean(event.value).split())))
    else:
        return False
    return True


def render(scene: Scene[UpdateProblem], source: Table) -> Parts:
    problem, step = scene.problem, _step(scene.draft)
    stage = Stage(problem, source, step)
    picture, said = stepped_tree(stage), commentary(stage)
    notes = "" if scene.error else " ".join(problem.notes)
    refusal, seen = scene.message("prior", "likelihoods", "data"), one_observation.either(scene, say("You see"))
    inputs = [_numbers(scene), refusal, notes and controls.note(notes), seen, _stepper(scene, step)]
    return Parts(inputs, [h("div", picture), h("p", said, class_="pw-commentary")], said, picture)


def _step(draft: Draft) -> str:
    return draft.at if draft.at in STEPS else STEPS[0]


def _after(step: str) -> str:
    return STEPS[(STEPS.index(step) + 1) % len(STEPS)]


def _priors(draft: Draft) -> list[str]:
    """A cell for each hypothesis, as typed, or as read where the field leaves some unsaid."""
    entered, problem = cells_of(draft.plain()), draft.read()
    typed, size = entered.prior.cells, len(entered.hypotheses)
    if len(typed) != size and not isinstance(problem, ProblemError):
        return [write.fraction(share) for share in problem.prior.probabilities()]
    return [*typed, *[""] * size][:size]


def _chances(draft: Draft) -> list[list[str]]:
    entered = cells_of(draft.plain())
    rows = [row[0] or [""] for row in entered.rows]
    return [*rows, *[[""]] * len(entered.hypotheses)][: len(entered.hypotheses)]


def _with_prior(draft: Draft, row: int, text: str) -> dict[str, str]:
    priors = _priors(draft)
    if odds := odds_typed(text, row, len(priors)):
        return {"prior": ":".join(odds)}
    priors[row] = text
    if len(priors) == 2 and (rest := complement(text)):
        priors[1 - row] = rest
    return {"prior": cells.write_cells(priors)}


def _with_chance(draft: Draft, row: int, text: str) -> dict[str, str]:
    rows = _chances(draft)
    rows[row] = [text, *(complement(text) or old for old in rows[row][1:])]
    return {"likelihoods": "; ".join(map(cells.write_cells, rows))}


def _numbers(scene: Scene[UpdateProblem]) -> Html:
    problem, chance = scene.problem, say("Chance of {outcome}", outcome=scene.problem.label(0))

    def row(at: int, name: str, prior: str, chances: list[str]) -> Html:
        first = {"aria_label": say("Prior, {name}", name=name), **scene.invalid("prior", str(at))}
        second = {"aria_label": f"{chance}, {name}", **scene.invalid("likelihoods", f"{at}-0-0")}
        return headed(
            svg.swatch(name, at),
            h("td", scene.box("prior-cell", f"prior-{at}", prior, At(at), **first)),
            h("td", scene.box("chance-cell", f"chance-{at}", chances[0], At(at), **second)),
        )

    rows = map(row, count(), problem.hypotheses, _priors(scene.draft), _chances(scene.draft))
    table = ruled((say("Hypothesis"), say("Prior"), chance), rows, class_="pw-tree-numbers", id=f"{scene.id}-numbers")
    return crossed(table, [*problem.hypotheses, chance], 3)


def _stepper(scene: Scene[UpdateProblem], step: str) -> Html:
    steps = controls.tabs(scene.id, "stage", say("Step"), [(key, say(label)) for key, label in LABELS.items()], step)
    onward = controls.button("onward", say(_ONWARD[step]), kind="pw-primary", id=f"{scene.id}-onward")
    return h("div", steps, onward, class_="pw-row pw-stepper", id=f"{scene.id}-stepper")


LAB = FittedLab(fit, apply, render, prediction)

"""The probability tree that the reader steps through, with their own numbers: grow, observe, delete, rescale."""

from collections.abc import Sequence

from priorwise.core.errors import ProblemError
from priorwise.core.ratio import Ratio
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labs.tree_steps.picture import STEPS, Stage, commentary, stepped_tree
from priorwise.models.update.maths.evidence import Table
from priorwise.models.update.predicting import prediction
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.reading.sheet import sheet_of
from priorwise.models.update.views.bayes_table import name_cell
from priorwise.notation import cells, data, write
from priorwise.notation.clean import clean
from priorwise.notation.numbers import read_probability
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Html, h

_MOST_HYPOTHESES = 4


def views(problem: UpdateProblem) -> Sequence[str]:
    plain = isinstance(problem.source, Table) and problem.urns is None and len(problem.outcomes) == 2
    return ("tree-steps",) if plain and len(problem.hypotheses) <= _MOST_HYPOTHESES and len(problem.data) == 1 else ()


def apply(draft: Draft, event: Event) -> bool:
    column, _, row = event.name.partition(" ")
    if event.name == "stage" and event.value in STEPS:
        draft.state["stage"] = event.value
    elif event.name == "onward":
        draft.state["stage"] = _after(_step(draft))
    elif event.name == "seen" and event.value in ("0", "1") and len(outcomes := draft.outcomes()) == 2:
        draft.change({"data": data.write_data([int(event.value)], outcomes)})
        draft.state["stage"] = max(_step(draft), "observe", key=STEPS.index)
    elif column in ("prior", "chance") and row in map(str, range(len(_priors(draft)))):
        (_type_prior if column == "prior" else _type_chance)(draft, int(row), " ".join(clean(event.value).split()))
    else:
        return False
    return True


def render(scene: Scene[UpdateProblem]) -> Parts:
    problem, step = scene.problem, _step(scene.draft)
    assert isinstance(problem.source, Table)  # The view suits the problem.
    stage = Stage(problem, problem.source, step)
    picture, said = stepped_tree(stage), commentary(stage)
    notes = "" if scene.error else " ".join(problem.notes)
    refusal = scene.message("prior", "likelihoods", "data")
    inputs = [_numbers(scene), refusal, notes and controls.note(notes), _seen(scene), _stepper(scene, step)]
    return Parts(inputs, [h("div", picture), h("p", said, class_="pw-commentary")], said, picture)


def _step(draft: Draft) -> str:
    return str(draft.state.get("stage", STEPS[0]))


def _after(step: str) -> str:
    return STEPS[(STEPS.index(step) + 1) % len(STEPS)]


def _priors(draft: Draft) -> list[str]:
    """A cell for each hypothesis, as typed, or as read where the field leaves some unsaid."""
    sheet, problem = sheet_of(draft.plain()), draft.read()
    typed, size = sheet.prior.cells, len(sheet.hypotheses)
    if len(typed) != size and not isinstance(problem, ProblemError):
        return [write.fraction(share) for share in problem.prior.probabilities()]
    return [*typed, *[""] * size][:size]


def _chances(draft: Draft) -> list[list[str]]:
    sheet = sheet_of(draft.plain())
    rows = [row[0] or [""] for row in sheet.rows]
    return [*rows, *[[""]] * len(sheet.hypotheses)][: len(sheet.hypotheses)]


def _type_prior(draft: Draft, row: int, text: str) -> None:
    priors = _priors(draft)
    priors[row] = text
    if len(priors) == 2 and (rest := _rest(text)):
        priors[1 - row] = rest
    _rewrite(draft, "prior", cells.write_cells(priors))


def _type_chance(draft: Draft, row: int, text: str) -> None:
    rows = _chances(draft)
    rows[row] = [text, *(_rest(text) or old for old in rows[row][1:])]
    _rewrite(draft, "likelihoods", "; ".join(map(cells.write_cells, rows)))


def _rewrite(draft: Draft, field: str, text: str) -> None:
    """Names that were read from a pasted table must outlast the table's text."""
    draft.change({**draft.plain(), field: text})


def _rest(text: str) -> str | None:
    """What a probability leaves of 1, written as it was if that loses nothing."""
    try:
        rest = 1 - read_probability(text, "prior")
    except ProblemError:
        return None
    if "%" in text or "." in text:
        rounded, exact = write.significant(Ratio(rest.numerator * (100 if "%" in text else 1), rest.denominator), 20)
        if exact:
            return f"{rounded:f}" + "%" * ("%" in text)
    return write.fraction(rest)


def _numbers(scene: Scene[UpdateProblem]) -> Html:
    problem, chance = scene.problem, f"Chance of {scene.problem.outcomes[0]}"

    def cell(column: str, label: str, field: str, row: int, text: str) -> Html:
        name, described = f"{column} {row}", f"{label}, {problem.hypotheses[row]}"
        box_id, invalid = (
            f"{scene.id}-{column}-{row}",
            scene.invalid(field, str(row) if field == "prior" else f"{row}-0-0"),
        )
        box = controls.text_input(name, scene.text(name, text), kind="", id=box_id, aria_label=described, **invalid)
        return h("td", box)

    typed = zip(range(len(problem.hypotheses)), _priors(scene.draft), _chances(scene.draft), strict=False)
    rows = [
        h(
            "tr",
            name_cell(problem, row),
            cell("prior", "Prior", "prior", row, prior),
            cell("chance", chance, "likelihoods", row, chances[0]),
        )
        for row, prior, chances in typed
    ]
    head = h("tr", [h("th", heading, scope="col") for heading in ("Hypothesis", "Prior", chance)])
    return h("table", h("thead", head), h("tbody", rows), class_="pw-tree-numbers", id=f"{scene.id}-numbers")


def _seen(scene: Scene[UpdateProblem]) -> Html:
    outcomes, typed = scene.problem.outcomes, scene.draft.fields.get("data")
    # The choice must follow the reader even to an outcome that their numbers forbid.
    chosen = next((place for place in (0, 1) if data.write_data([place], outcomes) == typed), scene.problem.data[0])
    options = [(str(place), name) for place, name in enumerate(outcomes)]
    choice = controls.tabs(scene.id, "seen", "You see", options, str(chosen))
    return h("div", h("span", "You see", aria_hidden="true"), choice, class_="pw-focus", id=f"{scene.id}-seeing")


def _stepper(scene: Scene[UpdateProblem], step: str) -> Html:
    steps = controls.tabs(scene.id, "stage", "Step", [(name, name.capitalize()) for name in STEPS], step)
    label = "Start again" if step == STEPS[-1] else f"Next: {_after(step)}"
    onward = controls.button("onward", label, kind="pw-primary", id=f"{scene.id}-onward")
    return h("div", steps, onward, class_="pw-row pw-stepper", id=f"{scene.id}-stepper")


LAB = FittedLab(lambda problem, view: view in views(problem) or None, apply, lambda scene, _: render(scene), prediction)

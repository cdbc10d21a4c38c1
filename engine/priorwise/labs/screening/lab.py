"""One test for one condition, by its prevalence, sensitivity and specificity.

The first hypothesis is the condition, and the first outcome is a positive result.
"""

from priorwise.core.errors import ProblemError
from priorwise.core.language import say, to_say
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labkit.slider import PERCENTS, Slider
from priorwise.labs.screening import picture as drawing
from priorwise.labs.shared import one_observation
from priorwise.labs.shared.complement import complement
from priorwise.models.update.maths.evidence import Table
from priorwise.models.update.predicting import prediction
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.reading.problem_cells import cells_of, table_text
from priorwise.models.update.reading.table_faults import written_like
from priorwise.models.update.views import square, trees
from priorwise.models.update.views.split import counted_split, split_of
from priorwise.notation import cells
from priorwise.notation.field_labels import field_label
from priorwise.notation.numbers import read_probability
from priorwise.ui import controls, svg
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, h

_PICTURES = {
    "screening": to_say("1,000 people"),
    "screening-tree": to_say("Tree"),
    "screening-square": to_say("Square"),
}
# The stops are closest together where the answer changes fastest: at rare conditions and rare errors.
_RARE = ("0.01%", "0.02%", "0.05%", "0.1%", "0.2%", "0.5%", *PERCENTS[1:10], *PERCENTS[10:100:5])
_ACCURATE = (*PERCENTS[:100], "99.5%", "99.8%", "99.9%", "100%")
_SLIDERS = (Slider("prevalence", _RARE), Slider("sensitivity", _ACCURATE), Slider("specificity", _ACCURATE))


def fit(problem: UpdateProblem, _: str) -> Table | None:
    test = problem.source
    if not isinstance(test, Table) or problem.urns or test.tests != (range(2),):
        return None
    return test if len(problem.hypotheses) == 2 and len(problem.data) == 1 and problem.focus == 0 else None


def apply(draft: Draft, event: Event) -> bool:
    for slider in _SLIDERS:
        if (text := slider.typed(event)) is not None:
            _set(draft, slider.name, text)
            return True
    if (event.kind, event.name) == ("press", "repair") and (fault := _fault(draft)):
        for repair in fault.repairs:
            _set(draft, fault.field, repair.changes[fault.field])
        draft.focus = fault.field
        return True
    return one_observation.apply(draft, event)


def render(scene: Scene[UpdateProblem], test: Table) -> Parts:
    problem, view = scene.problem, scene.draft.view
    picture, reading = _picture(view, problem, test)
    results = [
        drawing.result_tiles(problem),
        controls.tabs(scene.id, "view", say("Picture"), [(key, say(label)) for key, label in _PICTURES.items()], view),
        h("div", picture, controls.note(reading), class_="pw-stack", id=f"{scene.id}-{view}"),
    ]
    if scene.error and scene.error.field == "data":
        scene = scene._replace(error=ProblemError("result", say("With these numbers nobody gets this result.")))
    elif scene.error:
        scene = scene._replace(error=_fault(scene.draft) or scene.error)
    refusal = scene.message("result", *(slider.name for slider in _SLIDERS))
    inputs = [_sliders(scene, test), one_observation.either(scene, say("The result is")), refusal]
    return Parts(inputs, results, drawing.headline(problem), picture, scene.error)


def _typed(draft: Draft) -> dict[str, str]:
    """The text of each slider that the fields spell out. A prior given as odds or weights does not."""
    entered = cells_of(draft.plain())
    typed = {"prevalence": entered.prior.cells[0]} if len(entered.prior.cells) == 1 else {}
    match entered.rows:
        case [[[sensitivity, _]], [[_, specificity]]]:
            typed |= {"sensitivity": sensitivity, "specificity": specificity}
        case [[[sensitivity]], [[false_alarms]]]:
            typed |= {"sensitivity": sensitivity, "specificity": _rest(false_alarms)}
    return typed


def _set(draft: Draft, name: str, text: str) -> None:
    plain = draft.plain()
    if name == "prevalence":
        # Unquoted, 1,5 would be two weights.
        draft.change(plain | {"prior": cells.quote(text) if "," in text else cells.write_cells([text])})
    elif "sensitivity" in (typed := _typed(draft)):
        typed[name] = text
        hits, clears = typed["sensitivity"], typed["specificity"]
        table = table_text([[[hits, _rest(hits)]], [[_rest(clears), clears]]])
        draft.change(plain | {"likelihoods": table, "outcomes": cells.write_names(draft.outcomes())})


def _rest(text: str) -> str:
    """One minus the probability. Text that is none stays as it is, to be refused."""
    return complement(text) or text


def _fault(draft: Draft) -> ProblemError | None:
    """The refusal of a slider's text, under the slider's own name."""
    try:
        for name, text in _typed(draft).items():
            read_probability(text, name)
    except ProblemError as error:
        return error
    return None


def _sliders(scene: Scene[UpdateProblem], test: Table) -> Child:
    problem, typed = scene.problem, _typed(scene.draft)
    (ill, well), (positive, negative) = problem.hypotheses, problem.labels
    values = (problem.prior.probability(0).reduced(), test.rows[0][0], test.rows[1][1])
    meanings = (f"P({ill})", f"P({positive} | {ill})", f"P({negative} | {well})")
    drawn = []
    for slider, value, meaning, hue in zip(_SLIDERS, values, meanings, ("", svg.hue(0), svg.hue(1)), strict=True):
        label = [field_label(slider.name), " ", h("span", meaning, class_="pw-note")]
        text = typed[slider.name] if slider.name in typed else written_like("%", value)
        drawn.append(slider.draw(scene, label, text, value, hue=hue))
    return drawn


def _picture(view: str, problem: UpdateProblem, test: Table) -> tuple[Html, str]:
    if view == "screening":
        return drawing.icon_array(problem, test)
    split = counted_split(problem) or split_of(problem)
    assert split
    if view == "screening-square":
        return square.unit_square(split, across=say("width: base rate")), square.square_reading(split)
    return trees.tree(split), trees.tree_reading(split)


LAB = FittedLab(fit, apply, render, prediction)

"""The givens lab, when its problem is a table."""

from typing import Any

from priorwise.core.errors import ProblemError
from priorwise.core.language import say, say_count
from priorwise.core.logic import Chance
from priorwise.core.model import Fields
from priorwise.core.quantity import Leaders
from priorwise.core.value import Bounds
from priorwise.labkit import sheet
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Prediction, Scene
from priorwise.models.givens.tables.cells import FIELD
from priorwise.models.givens.tables.crossing import crossing
from priorwise.models.givens.tables.problem import TableProblem
from priorwise.models.givens.tables.quantities import probability
from priorwise.models.givens.tables.views import shaded
from priorwise.models.givens.tables.working import working
from priorwise.models.givens.views.figures import steps
from priorwise.notation import write
from priorwise.notation.solution import Solution
from priorwise.notation.variables import chances_in
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, h

_LONGEST_TYPED = 20_000
_MOST_UNFOLDED = 40


def apply(draft: Draft, event: Event) -> bool:
    if (event.kind, event.name) == ("paste", FIELD):
        sheet.open_sheet(draft, event.value, _place)
        return True
    return sheet.apply(draft, event, _place)


def views(solution: Solution) -> dict[str, str]:
    return {"cases": say("The table")} | ({"steps": say("The steps")} if _chances(solution) else {})


def box(scene: Scene[Any]) -> Child:
    """A table too long to read is not shown as text, since every key would have to draw it again."""
    text, box_id = scene.text(FIELD), f"{scene.id}-{FIELD}"
    problem = scene.problem if isinstance(scene.problem, TableProblem) and not scene.error else None
    said = problem and not sheet.shown(scene) and controls.note(problem.table.said)
    if len(text) > _LONGEST_TYPED:
        long = controls.note(say("It is too long to show. Open or paste another, or start a new problem."))
        return controls.group(box_id, say("Your table"), said, long, scene.message(FIELD))
    area = controls.text_area(FIELD, text, rows=3, id=box_id, data_paste=True, **scene.invalid(FIELD))
    return controls.field(box_id, say("Your table, with its headings"), area, scene.message(FIELD), said)


def results(scene: Scene[Any], solution: Solution) -> tuple[Child, str]:
    """With the headline."""
    problem: TableProblem = solution.problem
    chances = {problem.naming.written(each): each for each in _chances(solution)}
    name = scene.draft.at if scene.draft.at in chances else next(iter(chances), "")
    chance, own = chances.get(name), f"{scene.id}-{scene.view}"
    table = crossing(problem, chance)
    if chance and scene.view == "steps":
        figure: Child = h("div", steps(working(problem, chance, table)), class_="pw-givens-part", id=own)
    elif len(table.cells) > _MOST_UNFOLDED:
        label = say_count("All {count} cell", "All {count} cells", len(table.cells))
        figure = controls.fold(f"{own}-folded", label, shaded(problem, chance, table))
    else:
        figure = h("div", shaded(problem, chance, table), class_="pw-givens-part", id=own)
    menu = controls.select(
        "worked", [(key, problem.naming.chance(each)) for key, each in chances.items()], name, id=f"{scene.id}-worked"
    )
    shown = [len(chances) > 1 and controls.inline(f"{scene.id}-worked", say("Explain"), menu), figure]
    first = solution.answers[0] if solution.answers else None
    if not first or isinstance(first.result, str | Leaders | Bounds):
        return shown, problem.table.said
    value = write.both(first.result, as_percent=first.question.in_percent())
    return shown, say("{name} is {value}.", name=first.question.label, value=value)


def prediction(problem: TableProblem) -> Prediction:
    chance = problem.first_chance()
    question = say("What do you think is {chance}?", chance=problem.naming.chance(chance))
    return Prediction(question, probability(problem, chance))


def _chances(solution: Solution) -> list[Chance]:
    return list(dict.fromkeys(chances_in(answer.question for answer in solution.answers)))


def _place(draft: Draft, found: Fields, _: int | None) -> None:
    """What was observed and asked stays only if it makes sense of the new table."""
    draft.change({**found, "givens": "", "at": "", "view": ""})
    for field in ("data", "ask"):
        if isinstance(error := draft.read(), ProblemError) and error.field == field:
            draft.change({field: ""})

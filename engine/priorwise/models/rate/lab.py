"""The rate lab."""

from fractions import Fraction
from typing import Any

from priorwise.core.language import say, say_count, to_say
from priorwise.labkit import recording
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Parts, Scene
from priorwise.models.rate import asks_for_grid, grid_form
from priorwise.models.rate.bayes_table import bayes_table
from priorwise.models.rate.coarseness import too_coarse, warning
from priorwise.models.rate.examples import EXAMPLES
from priorwise.models.rate.grid import grid_of
from priorwise.models.rate.reading import UNKNOWN
from priorwise.models.unknown import lab
from priorwise.models.unknown.design import Ahead, Box, Design
from priorwise.models.unknown.problem import UnknownProblem
from priorwise.models.unknown.reading import as_count
from priorwise.notation import write
from priorwise.ui import controls
from priorwise.ui.bayes_table import MOST_ROWS
from priorwise.ui.events import Event
from priorwise.ui.html import Child
from priorwise.ui.tiles import EXACT_LENGTH


def _next_title(problem: UnknownProblem, trials: Fraction) -> str:
    if trials == 1:
        return say("“{outcome}” in the next trial", outcome=problem.success)
    return say_count(
        "“{outcome}” in the next {count} trial",
        "“{outcome}” in the next {count} trials",
        int(trials),
        outcome=problem.success,
    )


def _folded(scene: Scene[Any]) -> Child:
    names = recording.text_field(scene, "outcomes", say("Outcomes, the success first"), say("such as heads, tails"))
    wanted = bool(scene.invalid("outcomes"))
    return [
        controls.fold(f"{scene.id}-naming", say("Names of the outcomes"), names, wanted=wanted),
        bool(scene.invalid("below"))
        and recording.text_field(scene, "below", say("Probability that the rate is below")),
    ]


def _under_grid(scene: Scene[UnknownProblem | None]) -> Child:
    if not scene.problem or not (grid := grid_of(scene.problem)):
        return None
    covered = grid.covered(scene.problem.mass)
    words = to_say("The interval is of whole columns, so it really covers {mass}.")
    note = say(words, mass=write.about(covered, as_percent=True))
    return [
        controls.note(note, data_result="interval_mass", data_exact=write.short_fraction(covered, EXACT_LENGTH)),
        warning(scene.id, scene.problem, grid, controls.button("fineness", say("Use the curve"), "curve")),
        grid.points <= MOST_ROWS and bayes_table(grid),
    ]


def _apply(draft: Draft, event: Event) -> bool:
    return grid_form.apply(draft, event) or _SHARED.apply(draft, event)


def _render(scene: Scene[UnknownProblem | None]) -> Parts:
    parts = lab.render(_ON_GRID if asks_for_grid(scene.draft.fields) else DESIGN, scene)
    is_coarse = scene.problem and (grid := grid_of(scene.problem)) and too_coarse(grid)
    return parts._replace(headline=say("The grid is too coarse.") + " " + parts.headline) if is_coarse else parts


DESIGN = Design(
    UNKNOWN,
    title=lambda problem: say("Rate of “{outcome}”", outcome=problem.success),
    flat="uniform",
    prior_hint=to_say("uniform, or such as beta 2 5"),
    data=Box(to_say("Data: totals, or each outcome"), to_say("7 of 10")),
    one_more=None,
    known=(
        Box(to_say("Best guess"), "30%"),
        Box(to_say("Worth how many trials?"), "10"),
        Box(to_say("90% sure it is between"), "10%"),
        Box(to_say("and"), "50%"),
    ),
    worth=lambda trials: say_count("{count} trial", "{count} trials", as_count(trials), count=write.about(trials)),
    assumption=to_say("Trials are taken to be independent, given one fixed rate."),
    ahead=Ahead(to_say("Trials to come"), 10, _next_title),
    examples=EXAMPLES,
    switch=grid_form.switch,
    folded=_folded,
)
_ON_GRID = DESIGN._replace(
    prior_hint=to_say("uniform, or such as triangle"), known=None, further=grid_form.control, under=_under_grid
)
_SHARED = lab.lab_of(DESIGN)
LAB = _SHARED._replace(apply=_apply, render=_render, simulates=lambda _: True)

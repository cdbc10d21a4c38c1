"""The lab that a rate, a count and a mean share."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from priorwise.core.language import say
from priorwise.core.model import Fields
from priorwise.labkit import recording, shaded_range
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Lab, Parts, Scene
from priorwise.labkit.shaded_range import Subject
from priorwise.models.unknown.design import Design
from priorwise.models.unknown.form import groups, observing, priors, sheet
from priorwise.models.unknown.predicting import prediction
from priorwise.models.unknown.problem import UnknownProblem
from priorwise.models.unknown.views import pictures, tiles
from priorwise.notation import write
from priorwise.notation.solution import Solution, solution_of
from priorwise.ui import controls
from priorwise.ui.curves import chart
from priorwise.ui.events import Event
from priorwise.ui.html import Child, h

General = Scene[UnknownProblem | None]


def lab_of(design: Design) -> Lab[UnknownProblem]:
    return Lab(
        lambda solution: pictures.labels(solution.problem),
        partial(apply, design),
        partial(render, design),
        prediction,
        design.examples,
    )


def apply(design: Design, draft: Draft, event: Event) -> bool:
    return (
        shaded_range.apply(draft, event, partial(_subject, draft.view))
        or sheet.apply(draft, event)
        or observing.apply(design, draft, event)
        or priors.apply(design, draft, event)
        or groups.apply(draft, event)
    )


def render(design: Design, scene: General) -> Parts:
    problem = scene.problem
    if problem is None or scene.solution is None:
        return Parts(_controls(design, scene), None, "")
    view, answers = scene.view, scene.solution.answers
    drawn = pictures.draw(design, problem, view, answers)
    picture, headline = chart.picture(*drawn.panels), tiles.headline(problem)
    if drawn.ranged:
        shown = shaded_range.adjustable(scene, *drawn.ranged, picture, drawn.panels)
        headline = f"{drawn.ranged[1].caption}." if shaded_range.in_use(scene.draft) else headline
    else:
        box = design.ahead and _ahead_box(scene, say(design.ahead.label), design.ahead.distance(problem, answers))
        shown = h("div", chart.framed(picture), box, id=f"{scene.id}-next")
    results = [
        shown,
        h("div", tiles.summary(problem, view), class_="pw-summary", id=f"{scene.id}-summary"),
        h("div", tiles.working(problem), controls.note(drawn.note, data_off_stage=True), id=f"{scene.id}-working"),
        design.under(scene),
    ]
    heading = "" if drawn.ranged else pictures.labels(problem)[view]
    return Parts(_controls(design, scene), results, headline, picture, picture_heading=heading)


def figures_of(design: Design, problem: UnknownProblem, fields: Fields) -> dict[str, Callable[[], Child]]:
    """For worked examples."""

    def figure(view: str) -> Child:
        drawn = pictures.draw(design, problem, view, solution_of(fields).answers)
        caption = (view == "next" and tiles.two_doubts(problem)) or tiles.working(problem)
        return [chart.framed(chart.picture(*drawn.panels)), caption]

    return {view: partial(figure, view) for view in pictures.labels(problem)}


def _ahead_box(scene: General, label: str, distance: Fraction) -> Child:
    typed = scene.text("ahead", scene.draft.fields.get("ahead") or write.fraction(distance))
    style, box_id = f"--pw-letters:{min(len(typed), 24)}", f"{scene.id}-ahead"
    box = controls.text_input("ahead", typed, kind="", id=box_id, style=style, **scene.invalid("ahead"))
    return h("div", h("label", label, box), scene.message("ahead"), class_="pw-ends")


def _subject(view: str, solution: Solution) -> Subject | None:
    views = pictures.labels(solution.problem)
    return pictures.subject(solution.problem, view if view in views else next(iter(views)))


def _controls(design: Design, scene: General) -> Child:
    return [
        h("div", groups.switch(scene), design.switch(scene), class_="pw-switches", id=f"{scene.id}-switches"),
        priors.control(design, scene),
        design.further(scene),
        observing.control(design, scene),
        h(
            "div",
            sheet.control(design, scene),
            recording.interval_fold(scene),
            design.folded(scene),
            id=f"{scene.id}-folds",
        ),
    ]

"""A lab's controls beside its results, with the switch between pictures, the questions and the out-of-date mark."""

from typing import Any

from priorwise.core.language import say
from priorwise.labkit import recording
from priorwise.labkit.lab import Parts, Refusal, Scene, Typing
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, classes, h
from priorwise.widgets.frame import predict, questions
from priorwise.widgets.frame.choosing import Chosen


def layout(scene: Scene[Any], lab: Chosen, parts: Parts) -> Html:
    shown = scene.problem is not None and not scene.withheld
    stale = shown and bool(parts.refusal or scene.error or scene.draft.recall(Refusal))
    headline = say("Out of date") if stale else parts.headline
    glance = h("p", headline, class_="pw-glance", aria_hidden="true", data_stale=stale)
    inputs = [parts.controls, _stray(scene), shown and glance]
    if shown:
        results = _results(scene, lab, parts, stale=stale)
    elif scene.withheld:
        results = predict.question(scene)
    else:
        results = controls.note(say("The results appear here once the problem can be read."))
    columns = [
        h("div", inputs, class_="pw-controls pw-stack", id=f"{scene.id}-controls"),
        h("div", results, class_=classes("pw-results pw-stack", stale and "pw-stale"), id=f"{scene.id}-results"),
    ]
    return h("div", columns, class_=classes(f"pw-lab pw-lab-{lab.name}", parts.kind), id=f"{scene.id}-lab")


def _results(scene: Scene[Any], lab: Chosen, parts: Parts, *, stale: bool) -> Child:
    switch = len(lab.views) > 1 and controls.tabs(scene.id, "view", say("Picture"), lab.views.items(), scene.view)
    asked = lab.is_general and questions.questions(scene, opened=parts.invites_questions)
    return [
        stale and h("p", say("Out of date"), class_="pw-outdated"),
        predict.comparison(scene),
        h("div", switch, parts.results, asked, class_="pw-stack", id=f"{scene.id}-shown"),
    ]


def _stray(scene: Scene[Any]) -> Html | None:
    """A lab shows a refusal beside its field. One about a field that the lab lacks must still be seen.

    Questions that no longer fit the problem are mended as text, in a box that stays while it is typed in.
    """
    typing = scene.draft.recall(Typing)
    if scene.invalid("ask") or (typing and typing.name == "ask"):
        return recording.text_field(scene, "ask", say("Your questions"))
    if scene.invalid("ahead") and not scene.told:
        return recording.text_field(scene, "ahead", say("How many are to come"))
    return scene.message(scene.error.field) if scene.error and not scene.told else None

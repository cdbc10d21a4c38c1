"""The controls that record observations: a button for each outcome, and the data box."""

from typing import Any

from priorwise.core.language import say
from priorwise.labkit.lab import Scene
from priorwise.notation import limits
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h


def observe_buttons(scene: Scene[Any], label: str = "") -> Html | None:
    outcomes = scene.draft.outcomes()[: limits.OUTCOMES]
    buttons = [controls.button("observe", scene.worded("data", name), name, kind="pw-primary") for name in outcomes]
    label = label or say("Record what you see")
    return controls.group(f"{scene.id}-record", label, h("div", buttons, class_="pw-row")) if buttons else None


def data_box(scene: Scene[Any], *below: Child) -> Html:
    box_id, outcomes = f"{scene.id}-data", scene.draft.outcomes()
    example = scene.worded("data", f"{outcomes[0]}*2 {outcomes[-1]}") if outcomes else ""
    hint = say("such as {example}", example=example) if example else None
    box = controls.text_area("data", scene.text("data"), rows=1, id=box_id, placeholder=hint, **scene.invalid("data"))
    return controls.field(box_id, say("Data, in order"), box, scene.message("data"), below)


def text_field(scene: Scene[Any], name: str, label: str, hint: str = "", *, rows: int = 1) -> Html:
    """A problem field as plain text, with any refusal of it."""
    box_id = f"{scene.id}-{name}"
    box = controls.text_area(name, scene.text(name), rows=rows, id=box_id, placeholder=hint, **scene.invalid(name))
    return controls.field(box_id, label, box, scene.message(name))


def interval_fold(scene: Scene[Any]) -> Html:
    box = text_field(scene, "interval", say("Credence that an interval should hold"), "90%")
    return controls.fold(f"{scene.id}-mass", say("Size of the interval"), box, wanted=bool(scene.invalid("interval")))

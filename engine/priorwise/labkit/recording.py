"""The controls that record observations: a button for each outcome, Undo, Redo, Reset and the data box."""

from typing import Any

from priorwise.labkit.history import history_of
from priorwise.labkit.lab import Scene
from priorwise.notation import limits
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h


def observe_buttons(scene: Scene[Any], label: str = "Record what you see") -> Html:
    outcomes = scene.draft.outcomes()[: limits.OUTCOMES]
    buttons = [controls.button("observe", name, name, kind="pw-primary") for name in outcomes]
    heading = h("span", label, class_="pw-label", id=f"{scene.id}-record-label")
    row = h("div", buttons, undo_buttons(scene), class_="pw-row")
    return h("div", heading, row, role="group", aria_labelledby=f"{scene.id}-record-label", id=f"{scene.id}-record")


def undo_buttons(scene: Scene[Any]) -> Html:
    """Undo, Redo and Reset."""
    reset = controls.button("reset", "Reset", id=f"{scene.id}-reset", title="Clear the observations")
    return h("span", _history_buttons(scene), reset, class_="pw-row pw-undo", id=f"{scene.id}-undoing")


def history_row(scene: Scene[Any]) -> Html:
    """Undo and Redo on a quiet line of their own, for a lab that records no observations by hand."""
    return h("div", _history_buttons(scene, "pw-quiet"), class_="pw-row pw-history", id=f"{scene.id}-history")


def _history_buttons(scene: Scene[Any], kind: str = "") -> Child:
    """Undo and Redo. One with nothing to do is dimmed but not disabled, so that it keeps the keyboard's focus."""
    scene.drawn.add("undo")
    history = history_of(scene.draft)
    return [
        controls.button(
            name,
            name.capitalize(),
            kind=kind,
            id=f"{scene.id}-{name}",
            title=title,
            aria_disabled=None if steps else "true",
        )
        for name, steps, title in (
            ("undo", history.undo, "Take back the last change"),
            ("redo", history.redo, "Make the change again"),
        )
    ]


def data_box(scene: Scene[Any], *below: Child) -> Html:
    box_id, outcomes = f"{scene.id}-data", scene.draft.outcomes()
    hint = f"such as {outcomes[0]}*2 {outcomes[-1]}" if outcomes else None
    box = controls.text_area("data", scene.text("data"), rows=1, id=box_id, placeholder=hint, **scene.invalid("data"))
    return controls.field(box_id, "Data, in order", box, scene.message("data"), below)


def text_field(scene: Scene[Any], name: str, label: str, hint: str = "", *, rows: int = 1) -> Html:
    """A problem field as plain text, with any refusal of it."""
    box_id = f"{scene.id}-{name}"
    box = controls.text_area(name, scene.text(name), rows=rows, id=box_id, placeholder=hint, **scene.invalid(name))
    return controls.field(box_id, label, box, scene.message(name))

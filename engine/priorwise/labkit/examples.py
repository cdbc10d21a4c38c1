"""The menu of a lab's worked examples, with "New problem" beside it."""

from collections.abc import Mapping
from typing import Any

from priorwise.core.model import Fields
from priorwise.labkit.lab import Example, Scene
from priorwise.ui import controls
from priorwise.ui.html import Child, h

_NOT_THE_STORY = ("lab", "data", "view", "focus", "predict", "ask", "title", "story")


def examples_menu(scene: Scene[Any], examples: Mapping[str, Example]) -> Child:
    """An embed shows the teacher's problem alone, with the example's story unless the teacher has told another."""
    menu_id, chosen = f"{scene.id}-example", example_told(scene.draft.fields, examples)
    story = chosen and not scene.draft.fields.get("story") and controls.note(examples[chosen].story)
    if scene.page.bare:
        return story
    options = [(slug, example.title) for slug, example in examples.items()]
    menu = controls.select(
        "example", options if chosen else [("", "Your own problem"), *options], chosen or "", id=menu_id
    )
    new = controls.button("new", "New problem", id=f"{scene.id}-new")
    return controls.field(menu_id, "Worked examples", h("div", menu, new, class_="pw-examples"), story)


def example_told(fields: Fields, examples: Mapping[str, Example]) -> str | None:
    """The example whose story these fields still tell, whatever has been observed since."""
    setting, data = _setting(fields), fields.get("data", "")
    for slug, (_, _, told) in examples.items():
        # An example that is nothing but its data would otherwise claim every problem with the default prior.
        if _setting(told) == setting and (setting or data.startswith(told.get("data", ""))):
            return slug
    return None


def _setting(fields: Fields) -> dict[str, list[str]]:
    return {
        name: text.replace(",", " ").split() for name, text in fields.items() if text and name not in _NOT_THE_STORY
    }

"""The top of every lab: the worked examples and New problem, Undo, Redo and Reset, and the problem's story."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from priorwise.core.language import say, say_fields
from priorwise.core.model import Fields
from priorwise.labkit.draft import Draft
from priorwise.labkit.history import history_of
from priorwise.labkit.lab import Example, Scene
from priorwise.notation.fields import COMMON
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, h
from priorwise.widgets.frame.choosing import Chosen, chosen_lab

_NOT_THE_STORY = (*COMMON, "data", "focus", "ahead")


class Continued(NamedTuple):
    """What a worked example's data have become, as the reader has recorded more."""

    example: str
    data: str


class Retyped(NamedTuple):
    """The example whose data the reader has replaced. Its story only fades, so that no box moves."""

    example: str


def toolbar(scene: Scene[Any], lab: Chosen, title: str | None, told: str | None) -> Child:
    """An embed shows the teacher's problem alone, with the example's story unless the teacher has told another."""
    story = scene.draft.fields.get("story")
    menu = bool(lab.examples) and not scene.page.bare and _examples(scene, lab.examples, told)
    bar = [menu or controls.heading(title, None), _history(scene, lab)]
    return [
        h("div", bar, class_="pw-toolbar", id=f"{scene.id}-bar"),
        controls.heading(title if menu else None, story),
        not story and _story(scene.draft, lab.examples, told),
    ]


def _story(draft: Draft, examples: Mapping[str, Example], told: str | None) -> Html | None:
    if told:
        return h("p", say(examples[told].story), class_="pw-example-story")
    retyped = draft.recall(Retyped)
    example = examples.get(retyped.example) if retyped else None
    if example and _setting(draft.fields) in map(_setting, _versions(example)):
        return h("p", say(example.story), class_="pw-example-story pw-bygone", data_off_stage=True)
    return None


def telling(draft: Draft, lab: Chosen, title: str | None, told: str | None) -> Fields:
    """The title and the story that are on show, whether the teacher's or a worked example's."""
    usual_title, usual_story = map(say, lab.examples[told][:2]) if told else ("", "")
    return {"title": title or usual_title, "story": draft.fields.get("story") or usual_story}


def _examples(scene: Scene[Any], examples: Mapping[str, Example], told: str | None) -> Child:
    options = [(slug, say(example.title)) for slug, example in examples.items()]
    return [
        controls.select(
            "example",
            options if told else [("", say("Your own problem")), *options],
            told or "",
            id=f"{scene.id}-example",
            aria_label=say("Worked examples"),
            data_off_stage=True,
        ),
        controls.button("new", say("New problem"), kind="pw-quiet", id=f"{scene.id}-new", data_off_stage=True),
    ]


def _history(scene: Scene[Any], lab: Chosen) -> Html:
    """A button with nothing to do is dimmed but not disabled, so that it keeps the keyboard's focus."""

    def button(name: str, label: str, hint: str, *, idle: bool = False) -> Html:
        dimmed = "true" if idle else None
        return controls.button(name, label, kind="pw-quiet", id=f"{scene.id}-{name}", title=hint, aria_disabled=dimmed)

    history = history_of(scene.draft)
    return h(
        "div",
        button("undo", say("Undo"), say("Take back the last change"), idle=not history.undo),
        button("redo", say("Redo"), say("Make the change again"), idle=not history.redo),
        lab.records and button("reset", say("Reset"), say("Clear the observations")),
        class_="pw-history",
    )


@contextmanager
def following_the_story(draft: Draft, event: Event) -> Iterator[None]:
    """An example keeps its story when a button records one more observation, however that rewrites the data."""
    before = draft.fields.get("data")
    told = event.name in ("observe", "data", "reset") and example_told(draft, chosen_lab(draft).examples)
    yield
    if told and (data := draft.fields.get("data", "")) != before:
        draft.keep(Continued(told, data) if event.name == "observe" else Retyped(told), undoable=True)


def example_told(draft: Draft, examples: Mapping[str, Example]) -> str | None:
    """The example that this problem is, or has come from by more observations."""
    setting, data = _setting(draft.fields), draft.fields.get("data", "")
    for slug, example in examples.items():
        firsts = [told.get("data", "") for told in _versions(example) if _setting(told) == setting]
        if any(draft.recall(Continued) == (slug, data) or _adds(data, first) for first in firsts):
            return slug
    return None


def _versions(example: Example) -> list[Fields]:
    """Its fields in the reader's language, and in English, as a link or a switch of language may bring them."""
    said = say_fields(example.fields)
    return [said] if said == example.fields else [said, example.fields]


def _adds(data: str, first: str) -> bool:
    """Whether `data` is `first`, and then at most more observations. A word such as "or" would change the last."""
    words = r"[\s,]+".join(map(re.escape, first.replace(",", " ").split()))
    return not first or bool(re.match(rf"\s*{words}(?:\s*$|,?\s+(?!(?:or|in|of)\b)[-−\w])", data))


def _setting(fields: Fields) -> dict[str, list[str]]:
    return {
        name: text.replace(",", " ").split() for name, text in fields.items() if text and name not in _NOT_THE_STORY
    }

"""The prior: as text, or from what the reader knows."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from priorwise.core.language import current_language, say, say_as, to_say
from priorwise.core.value import is_finite
from priorwise.labkit import recording
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.models.unknown import rows
from priorwise.models.unknown.design import Box, Design
from priorwise.models.unknown.form import groups
from priorwise.models.unknown.problem import UnknownProblem
from priorwise.notation import write
from priorwise.ui import controls
from priorwise.ui.events import At, Event
from priorwise.ui.html import Child, Html, h, join

General = Scene[UnknownProblem | None]

_WAYS = {"guess": to_say("A best guess"), "range": to_say("A likely range")}
_BOTH = "both"


class Knowledge(NamedTuple):
    way: str = "guess"
    typed: tuple[str, ...] = ("", "", "", "")
    """The guess and its worth, then the ends of the range."""
    whose: str = _BOTH
    """Or a group's place."""
    prior: str = ""
    """The field as the boxes left it. Once it is something else, they no longer describe it."""


def apply(design: Design, draft: Draft, event: Event) -> bool:
    known = _recalled(draft)
    match event:
        case Event("type", "known-way", way) if way in _WAYS:
            known = known._replace(way=way)
        case Event("type", "known-whose", whose) if whose in (_BOTH, "0", "1"):
            known = known._replace(whose=whose, typed=Knowledge().typed)
        case Event("type", "known", text, At(column=place)) if 0 <= place < len(known.typed):
            known = known._replace(typed=(*known.typed[:place], text, *known.typed[place + 1 :]))
        case _:
            return False
    try:
        _set(design, draft, known)
    finally:
        draft.keep(known._replace(prior=draft.fields.get("prior", "")))
    return True


def control(design: Design, scene: General) -> Html:
    label = say("Prior, for both groups or a row for each") if groups.names(scene.draft) else say("Prior")
    box = recording.text_field(scene, "prior", label, say(design.prior_hint))
    return h(
        "div",
        box,
        not scene.error and scene.problem and _described(design, scene.problem),
        design.known
        and controls.fold(f"{scene.id}-knowing", say("Set it from what you know"), _form(design.known, scene)),
        class_="pw-field",
        id=f"{scene.id}-priors",
    )


def _recalled(draft: Draft) -> Knowledge:
    known = draft.recall(Knowledge) or Knowledge()
    return known if known.prior == draft.fields.get("prior", "") else Knowledge(known.way, whose=known.whose)


def _set(design: Design, draft: Draft, known: Knowledge) -> None:
    first, second = known.typed[:2] if known.way == "guess" else known.typed[2:]
    if not first.strip() or not second.strip():
        return
    if known.way == "guess":
        text = design.unknown.guessed_prior(first, second, draft.plain())
    else:
        text = design.unknown.ranged_prior(first, second)
    own = known.whose != _BOTH and groups.names(draft)
    draft.change({"prior": rows.with_row(draft.fields, "prior", int(known.whose), text) if own else text})


def _form(boxes: Sequence[Box], scene: General) -> Child:
    known, names = _recalled(scene.draft), tuple(groups.names(scene.draft))
    return [_inputs(scene.id, boxes, known, names, current_language()), scene.refused("known", "known-way")]


@lru_cache(maxsize=4)  # They stay as they are while the data are typed.
def _inputs(widget_id: str, boxes: Sequence[Box], known: Knowledge, names: Sequence[str], _language: str) -> Html:
    def box(place: int) -> Html:
        box_id, at, hint = f"{widget_id}-known-{place}", At(column=place).attributes(), boxes[place].hint()
        control = controls.text_input("known", known.typed[place], kind="", id=box_id, placeholder=hint, **at)
        return controls.field(box_id, say(boxes[place].label), control)

    menu_id, first = f"{widget_id}-known-whose", 0 if known.way == "guess" else 2
    ways = [(way, say(label)) for way, label in _WAYS.items()]
    whose = [(_BOTH, say("Both groups")), *((str(place), name) for place, name in enumerate(names))]
    return join(
        controls.tabs(widget_id, "known-way", say("What you know"), ways, known.way),
        names
        and controls.field(
            menu_id, say_as("which group", "About"), controls.select("known-whose", whose, known.whose, id=menu_id)
        ),
        h("div", box(first), box(first + 1), class_="pw-pair"),
    )


def _described(design: Design, problem: UnknownProblem) -> Html | None:
    sentences, group = list(problem.notes), problem.groups[0]
    mean = group.prior.mean() if group.prior and not problem.difference else None
    if mean is not None and is_finite(mean):
        centre = write.about(mean, as_percent=problem.is_chance)
        if group.worth:
            amount = design.worth(group.worth)
            sentences.append(say("Its mean is {mean}, and it counts as {amount}.", mean=centre, amount=amount))
        else:
            sentences.append(say("Its mean is {mean}.", mean=centre))
    return controls.note(" ".join(sentences)) if sentences else None

"""One group or two, and their names."""

from collections.abc import Sequence
from typing import Any

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.core.quantity import Identity, Question
from priorwise.labkit.answerable import keep_answerable
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.models.unknown import rows
from priorwise.models.unknown.reading import COMPARISONS
from priorwise.notation import cells, quantity_names
from priorwise.ui import controls
from priorwise.ui.events import At, Event
from priorwise.ui.html import Child, Html

_NEW = ("A", "B")


def names(draft: Draft) -> list[str]:
    """Of two groups. Empty where there is one, or where the field does not name two."""
    try:
        named = cells.names(draft.plain().get("groups", "")) if "groups" in draft.fields else []
    except ProblemError:
        return []
    return named if len(named) == 2 else []


def apply(draft: Draft, event: Event) -> bool:
    match event:
        case Event("type", "how-many", "two") if not names(draft):
            row = draft.fields.get("data", "")
            draft.change({"groups": cells.write_names(_NEW), "data": "", "below": "", "view": ""})
            draft.change({"data": rows.with_row(draft.fields, "data", 0, row)})
            keep_answerable(draft)
        case Event("type", "how-many", "one") if draft.fields.get("groups"):
            regroup(draft, ())
            keep_answerable(draft)
        case Event("type", "group-name", text, At(row=0 | 1 as place)):
            _rename(draft, place, " ".join(text.split()))
        case _:
            return event.name == "how-many"
    return True


def regroup(draft: Draft, named: Sequence[str]) -> None:
    """Makes these the groups. A row stays with its group's name, and a new name takes the row that is left.

    With no names, the first group's rows stay as those of the only one.
    """
    if not draft.fields.get("groups"):
        draft.change({"groups": cells.write_names(named), "below": "", "view": ""} if named else {})
    elif not named:
        first = {field: rows.rows_of(draft.fields, field)[0] for field in rows.BY_GROUP if field in draft.fields}
        draft.change({**first, "groups": "", "view": ""})
    elif list(named) != names(draft):
        was = [name.casefold() for name in names(draft)]
        is_swapped = any(name.casefold() in was[1 - place : 2 - place] for place, name in enumerate(named))
        for field in rows.BY_GROUP:
            own = rows.rows_of(draft.fields, field)
            if ":" in draft.fields.get(field, "") or (is_swapped and own[0] != own[1]):
                draft.change({field: "; ".join(own[::-1] if is_swapped else own)})
        draft.change({"groups": cells.write_names(named)})


def switch(scene: Scene[Any]) -> Html:
    chosen = "two" if scene.draft.fields.get("groups") else "one"
    return controls.tabs(
        scene.id, "how-many", say("Groups"), [("one", say("One group")), ("two", say("Two groups"))], chosen
    )


def name_box(scene: Scene[Any], place: int) -> Child:
    at, (name, other) = At(row=place), (names(scene.draft)[each] for each in (place, 1 - place))
    typed, box_id = scene.text("group-name", name, at), f"{scene.id}-group-name-{place}"
    refusal = _refusal(" ".join(typed.split()), other)
    box = controls.text_area(
        "group-name",
        typed,
        rows=1,
        id=box_id,
        aria_label=say("Name of the second group") if place else say("Name of the first group"),
        aria_invalid="true" if refusal else None,
        **at.attributes(),
    )
    return [box, refusal and controls.note(refusal, role="alert")]


def _refusal(name: str, other: str) -> str:
    if not name:
        return say("Give the group a name.")
    if name.lower() in COMPARISONS:
        return say("That word is kept for comparing the groups.")
    return say("The other group has that name.") if name.casefold() == other.casefold() else ""


def _rename(draft: Draft, place: int, name: str) -> None:
    """The data and the questions follow the new name."""
    named, solution = names(draft), draft.shown()
    if not named or _refusal(name, named[1 - place]):
        return
    regroup(draft, [name if each == place else named[each] for each in range(2)])
    if solution and solution.fields.get("ask") == draft.fields.get("ask"):
        draft.change(
            {"ask": "; ".join(_renamed(answer.question, answer.asked, place, name) for answer in solution.answers)}
        )


def _renamed(question: Question, asked: str, place: int, name: str) -> str:
    quantity, texts, arguments = question
    if quantity.identity is Identity.ARITHMETIC:
        parts = zip(question.parts(), texts, strict=True)
        return quantity.name.format(*(_renamed(part, text, place, name) for part, text in parts))
    about = [bool(blank.options) and each == place for blank, each in zip(quantity.blanks, arguments, strict=True)]
    if not any(about):
        return asked
    return quantity.name.format(
        *(quantity_names.as_blank(name) if it else text for it, text in zip(about, texts, strict=True))
    )

"""The list of items: adding, moving and removing them, and what stops each from being set."""

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, to_say
from priorwise.study.homework.assignment import Item, Lesson, OwnFamily, OwnProblem, Practice, Quiz, marks_of
from priorwise.study.homework.assignment_file import read_assignment
from priorwise.study.homework.paper import title_of
from priorwise.study.views.parts import marks_in_words
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, h
from priorwise.widgets.homework.setting import editors, preview
from priorwise.widgets.homework.setting.desk import Desk
from priorwise.widgets.homework.setting.faults import fault_of

_KINDS = {
    Lesson: to_say("Lesson"),
    Quiz: to_say("Quiz"),
    Practice: to_say("Practice"),
    OwnProblem: to_say("Your problem"),
    OwnFamily: to_say("Your family of problems"),
}
_ADDING = {
    "lesson": to_say("A lesson"),
    "quiz": to_say("A quiz"),
    "practice": to_say("Practice"),
    "problem": to_say("Your own problem"),
    "family": to_say("Your own family of problems"),
}


def apply(desk: Desk, event: Event) -> None:
    items, place, opened = desk.draft.items, event.at.row, desk.state.opened
    match event:
        case Event("press", "add", kind):
            desk.add(editors.starter(desk, kind))
        case Event("press", "edit"):
            desk.open(-1 if place == opened else place)
            desk.effects["focus"] = desk.id(f"item-{place}")
        case Event("press", "up" | "down" as way) if 0 <= (first := place - (way == "up")) < len(items) - 1:
            desk.splice(first, 2, [items[first + 1], items[first]])
            swapped = {first: first + 1, first + 1: first}
            desk.note(opened=swapped.get(opened, opened))
            desk.effects |= {
                "focus": desk.id(f"{way}-{swapped[place]}"),
                "announce": say("Now item {number}.", number=swapped[place] + 1),
            }
        case Event("press", "remove") if place < len(items):
            desk.splice(place, 1, [])
            desk.remember(place, items[place])
            desk.open(-1 if place == opened else opened - (place < opened))
            desk.effects["focus"] = desk.id("undo")
        case Event("press", "undo") if desk.state.removed:
            *earlier, last = desk.state.removed
            desk.splice(last.place, 0, read_assignment(last.text).items)
            desk.note(removed=tuple(earlier))
            desk.open(-1)
            desk.effects["focus"] = desk.id(f"item-{min(last.place, len(items))}")


def view(desk: Desk) -> Child:
    contents, topics = desk.contents, desk.contents.catalogue.topics
    on_site = {"lesson": contents.lessons, "quiz": contents.quizzes, "practice": topics}
    buttons = [controls.button("add", say(label), kind) for kind, label in _ADDING.items() if on_site.get(kind, True)]
    rows = [_row(desk, place, item) for place, item in enumerate(desk.draft.items)]
    return [
        rows and h("div", rows, class_="pw-draft-items", role="list", id=desk.id("items")),
        _undoing(desk),
        h(
            "div",
            h("p", say("Add") if rows else say("What should students do?"), class_="pw-label", id=desk.id("add-label")),
            h("div", buttons, class_="pw-row", role="group", aria_labelledby=desk.id("add-label")),
            class_="pw-draft-adding",
            id=desk.id("adding"),
        ),
        desk.refusal("add", "undo"),
    ]


def _row(desk: Desk, place: int, item: Item) -> Html:
    title, is_open, fault = _title(desk, item), place == desk.state.opened, fault_of(desk, item)
    kind, marks = say(_KINDS[type(item)]), marks_of(item)

    def tool(name: str, sign: str, label: str, *, idle: bool = False) -> Html:
        tool_id, dimmed = desk.id(f"{name}-{place}"), "true" if idle else None
        return controls.button(
            name, sign, kind="pw-quiet", id=tool_id, data_row=place, aria_label=label, aria_disabled=dimmed
        )

    summary = h(
        "button",
        h("b", title),
        h("span", f"{kind} · {marks_in_words(marks)}" if marks else kind, class_="pw-note"),
        fault and not is_open and h("span", fault, class_="pw-draft-fault"),
        type="button",
        name="edit",
        id=desk.id(f"item-{place}"),
        data_row=place,
        aria_expanded="true" if is_open else "false",
    )
    tools = [
        tool("up", "↑", say("Move {title} up", title=title), idle=place == 0),
        tool("down", "↓", say("Move {title} down", title=title), idle=place == len(desk.draft.items) - 1),
        tool("remove", "×", say("Remove {title}", title=title)),
    ]
    editor = is_open and h(
        "div", editors.view(desk, item), preview.view(desk, item), class_="pw-draft-editor", id=desk.id("editor")
    )
    return h("div", h("div", summary, tools, class_="pw-draft-item"), editor, role="listitem")


def _undoing(desk: Desk) -> Child:
    if not desk.state.removed:
        return None
    title = _title(desk, *read_assignment(desk.state.removed[-1].text).items)
    undo = controls.button(
        "undo", say("Undo"), kind="pw-quiet", id=desk.id("undo"), aria_describedby=desk.id("removed")
    )
    return h(
        "div", controls.note(say("Removed {title}.", title=quoted(title)), id=desk.id("removed")), undo, class_="pw-row"
    )


def _title(desk: Desk, item: Item) -> str:
    try:
        return title_of(item, desk.contents) or say("Untitled")
    except ProblemError:
        return say("No longer on this site")

"""The draft and the teacher's place in it, while one request's events are carried out."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from priorwise.core.language import say
from priorwise.core.records import from_json, to_json
from priorwise.notation.limits import NAME_LENGTH
from priorwise.study.attempt import Attempt
from priorwise.study.homework.assignment import Assignment, Item, OwnFamily
from priorwise.study.homework.assignment_file import read_assignment, write_assignment
from priorwise.study.homework.contents import Contents
from priorwise.study.homework.draft import DRAFT, stored_draft
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Attribute, Child, Html, h
from priorwise.widgets.protocol import Reply, Request

CHECK = "check-family"
"""The press that the page makes by itself, after a pause in the typing."""


class Removed(NamedTuple):
    place: int
    text: str
    """An assignment of that item alone."""


class State(NamedTuple):
    """The draft is no part of it. That is read from the store each time, so that two tabs agree."""

    opened: int = -1
    """The place of the item that is being edited."""
    turn: int = 0
    """Which of its problems the preview shows."""
    attempt: Attempt = Attempt()
    removed: tuple[Removed, ...] = ()
    verdicts: Mapping[str, str] = {}
    """What the slow checks found in each own family, by its block's digest. Empty if it passed."""
    hour: str = "23:59"
    """The time that is due, for while the date is being retyped."""
    pasted: str = ""
    typed: Mapping[str, str] = {}
    """By its field, what was last typed for a problem in the page's language. The problem has it in English."""
    doomed: str = ""
    """The entry of an assignment that is about to be deleted."""
    notice: str = ""
    refusal: Mapping[str, str] = {}
    """Why the last event was refused, under its name."""
    handout: str = ""
    """The way of handing out that is on show."""
    exports: Mapping[str, Any] = {}


class Desk:
    def __init__(self, request: Request, contents: Contents) -> None:
        self.request, self.contents = request, contents
        self.state = from_json(State, request.state)
        self.entries = dict(request.progress)
        self.draft = stored_draft(self.entries) or self.blank()
        self.effects: dict[str, Any] = {}
        """Further fields of the reply."""
        self.readable: set[OwnFamily] = set()
        """Those that have been read without fault. Many parts of the page ask, and reading is slow."""

    def blank(self) -> Assignment:
        return Assignment(f"{self.request.seed:x}", identifier=say("Student number"))

    @property
    def item(self) -> Item | None:
        """The one that is open."""
        return self.draft.items[self.state.opened] if 0 <= self.state.opened < len(self.draft.items) else None

    def begin(self, event: Event) -> None:
        if event.name != CHECK:
            self.note(notice="", refusal={}, doomed="")

    def note(self, **changes: Any) -> None:
        self.state = self.state._replace(**changes)

    def refuse(self, name: str, message: str) -> None:
        self.note(refusal={name: message})
        self.effects["announce"] = message

    def keep(self, draft: Assignment) -> None:
        """Refuses a draft that could not be read back. A link to the draft as it was no longer shows."""
        text = write_assignment(draft, None)
        self.draft, self.entries[DRAFT] = read_assignment(text), text
        self.note(handout="")

    def splice(self, place: int, count: int, items: Sequence[Item]) -> None:
        """Puts `items` where `count` others stood."""
        old = self.draft.items
        self.keep(self.draft._replace(items=(*old[:place], *items, *old[place + count :])))

    def open(self, place: int) -> None:
        self.note(opened=place, turn=0, attempt=Attempt())

    def add(self, item: Item) -> None:
        self.splice(len(self.draft.items), 0, [item])
        self.open(len(self.draft.items) - 1)
        self.effects |= {"focus": self.id(f"item-{self.state.opened}"), "reveal": self.id("editor")}

    def remember(self, place: int, item: Item) -> None:
        """So that Undo can bring it back."""
        removed = Removed(place, write_assignment(Assignment("", items=(item,)), None))
        self.note(removed=(*self.state.removed, removed))

    def id(self, part: str) -> str:
        return f"{self.request.id}-{part}"

    def box(self, name: str, label: str, text: str, *below: Child, rows: int = 0, **attributes: Attribute) -> Html:
        """A labelled text field, of one line unless it has `rows`."""
        box_id = self.id(f"{name}-{attributes.get('data_row', 0)}")
        attributes["id"] = box_id
        if rows:
            return controls.field(box_id, label, controls.text_area(name, text, rows=rows, **attributes), below)
        return controls.field(box_id, label, controls.text_input(name, text, kind="", **attributes), below)

    def name_box(self, name: str, label: str, text: str, *below: Child, placeholder: str | None = None) -> Html:
        return self.box(name, label, text, below, placeholder=placeholder, maxlength=NAME_LENGTH)

    def menu(self, name: str, label: str, options: Mapping[str, str], chosen: str) -> Html:
        options = options if chosen in options else {chosen: say("Choose…"), **options}
        return controls.field(self.id(name), label, controls.select(name, options.items(), chosen, id=self.id(name)))

    def refusal(self, *names: str) -> Child:
        return [message(text) for name, text in self.state.refusal.items() if name in names]

    def reply(self, html: Html) -> Reply:
        return Reply(html, state=to_json(self.state), progress=self.request.changes_to(self.entries), **self.effects)


def message(text: str) -> Html | None:
    return h("p", text, class_="pw-message") if text else None


def line(*children: Child) -> Html:
    """Controls side by side."""
    return h("div", children, class_="pw-draft-line")

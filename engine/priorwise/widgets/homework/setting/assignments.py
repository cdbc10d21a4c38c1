"""Which assignment is in hand: a new one, or one from a link, a file or the store. The last is put aside, not lost."""

import re
from html import unescape

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.notation.fields import model_of, tidied
from priorwise.notation.link import write_link
from priorwise.study.homework.assignment import Assignment, digest
from priorwise.study.homework.assignment_file import read_assignment, read_assignment_link, write_assignment
from priorwise.study.homework.draft import ASIDE, put_aside
from priorwise.study.homework.own_problems import own_problem
from priorwise.study.views.parts import actions, confirmation, file_field, marks_in_words
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, h
from priorwise.widgets.homework.setting.desk import Desk, State, line


def follow_link(desk: Desk, assignment: Assignment | None) -> None:
    """It may bring an assignment, or a lab's problem to add. It is then taken out of the address, to act only once."""
    link = desk.request.fields.get("link")
    problem = {name: text for name, text in (read_assignment_link(link)[1] if link else {}).items() if name != "show"}
    try:
        if assignment:
            _take_up(desk, assignment)
        elif problem:
            item = own_problem(model_of(problem).without_view(tidied(problem)))
            if item in desk.draft.items:
                desk.open(desk.draft.items.index(item))
            else:
                desk.add(item)
    except ProblemError as error:
        desk.refuse("add", error.message)
    if assignment or problem:
        desk.effects["fragment"] = write_link({"show": "set"})


def apply(desk: Desk, event: Event) -> None:
    match event:
        case Event("press", "new"):
            _take_up(desk, desk.blank()._replace(identifier=desk.draft.identifier))
        case Event("type", "pasted", text):
            desk.note(pasted=text)
        case Event("press", "open-link"):
            _take_up(desk, _in_link(desk.state.pasted))
        case Event("file", "open-file", text):
            _take_up(desk, read_assignment(text))
        case Event("press", "take-up", name) if name in (aside := put_aside(desk.entries)):
            _take_up(desk, aside[name])
        case Event("press", "delete", name):
            desk.note(doomed=name)
            desk.effects["focus"] = desk.id("keep")
        case Event("press", "really-delete", name) if name.startswith(ASIDE):
            desk.entries.pop(name, None)


def view(desk: Desk) -> Child:
    opening = desk.id("open-link")
    link = desk.box("pasted", say("Open a link that students were given"), desk.state.pasted, data_enter=opening)
    return controls.fold(
        desk.id("assignments"),
        say("Start a new assignment, or open another"),
        actions(controls.button("new", say("Start a new one")), controls.note(say("The one above is put aside here."))),
        [_aside(desk, name, each) for name, each in put_aside(desk.entries).items()],
        line(link, controls.button("open-link", say("Open"), id=opening)),
        file_field("open-file", desk.id("open-file"), say("Open a file")),
        desk.refusal("open-link", "open-file"),
    )


def _aside(desk: Desk, name: str, assignment: Assignment) -> Child:
    title = assignment.title or say("Untitled")
    if name == desk.state.doomed:
        question = say("Delete {title} from this browser? Its link and its file will still work.", title=quoted(title))
        return confirmation(desk.request.id, question, controls.button("really-delete", say("Yes, delete it"), name))
    return h(
        "div",
        controls.button("take-up", title, name, kind="pw-quiet"),
        controls.note(marks_in_words(assignment.marks)),
        controls.button("delete", "×", name, kind="pw-quiet", aria_label=say("Delete {title}", title=title)),
        class_="pw-draft-aside",
    )


def _take_up(desk: Desk, assignment: Assignment) -> None:
    last = desk.draft
    desk.keep(assignment)
    desk.entries.pop(ASIDE + digest(assignment), None)
    desk.state = State(verdicts=desk.state.verdicts)
    desk.effects["focus"] = desk.id("title-0")
    if last != assignment and (last.items or last.title or last.note):
        desk.entries[ASIDE + digest(last)] = write_assignment(last, None)
        title = quoted(last.title or say("Untitled"))
        desk.note(
            notice=say(
                "Your draft {title} has been put aside. You can open it again at the foot of this page.", title=title
            )
        )


def _in_link(text: str) -> Assignment:
    """An embed's code will do too."""
    fragment = re.search(r'#([^\s"<>]+)', unescape(text) if "<iframe" in text else text)
    if not fragment or not (assignment := read_assignment_link(fragment[1])[0]):
        raise ProblemError("link", say("That is not a link to an assignment. Paste the whole link."))
    return assignment

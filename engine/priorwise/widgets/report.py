"""The class report. Its configuration is an `Outline`, and its state holds what has been handed in."""

from collections.abc import Sequence
from typing import NamedTuple

from priorwise.core.records import from_json, to_json
from priorwise.notation import write
from priorwise.study.class_report import view
from priorwise.study.class_report.hand_in import HandIn, read_hand_ins
from priorwise.study.class_report.outline import Outline
from priorwise.study.class_report.table import student_csv, student_table
from priorwise.study.class_report.tally import Student, students_of, tally
from priorwise.study.views.parts import actions, confirmation, stack
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, h
from priorwise.widgets.protocol import Download, Reply, Request

MOST_HAND_INS = 2000

_PASTED = "The pasted text"
_FOCUS = {"clear": "keep", "keep": "clear", "erase": "files"}


class Refusal(NamedTuple):
    file: str
    reason: str


class ReportState(NamedTuple):
    hand_ins: tuple[HandIn, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    pasted: str = ""
    confirming: bool = False


def respond(request: Request) -> Reply:
    outline, state = from_json(Outline, request.config), from_json(ReportState, request.state)
    for event in request.events:
        state = _after(state, event)
    done = [event.name for event in request.events if event.kind != "type"]
    students, added = students_of(state.hand_ins, outline), not {"files", "add"}.isdisjoint(done)
    size = f"{write.count(len(students), 'student')}, from {write.count(len(state.hand_ins), 'hand-in')}"
    html = stack(
        view.intake(request.id, state.pasted, begun=bool(students)),
        bool(state.refusals) and view.left_out(request.id, state.refusals),
        bool(students) and h("p", size, class_="pw-title pw-report-size", id=f"{request.id}-size"),
        controls.note(view.NO_EXAM),
        bool(students) and _findings(request, students, outline),
        bool(students or state.refusals) and _clearing(request.id, confirming=state.confirming),
    )
    return Reply(
        html,
        state=to_json(state),
        announce=f"{size}. {len(state.refusals):,} could not be read." if added else "",
        focus=f"{request.id}-{_FOCUS[done[-1]]}" if done and done[-1] in _FOCUS else None,
        reveal=f"{request.id}-{'size' if students else 'left-out'}" if added else None,
        download=Download("priorwise-class.csv", "text/csv", student_csv(students, outline)) if "csv" in done else None,
    )


def _after(state: ReportState, event: Event) -> ReportState:
    if event.name == "pasted":
        return state._replace(pasted=event.value)
    if event.name == "files":
        return _added(state, event.value, event.file)
    if event.name == "add" and state.pasted.strip():
        added = _added(state, state.pasted, "")
        return added if any(each.file == _PASTED for each in added.refusals) else added._replace(pasted="")
    if event.name == "erase" and state.confirming:
        return ReportState()
    return state._replace(confirming=event.name == "clear")


def _added(state: ReportState, text: str, file: str) -> ReportState:
    """The very same hand-in counts once. A file that is given again replaces what was said of it before."""
    label, hand_ins = file or _PASTED, list(state.hand_ins)
    refusals = [each for each in state.refusals if each.file != label]
    for found in read_hand_ins(text, file):
        if not isinstance(found, HandIn):
            refusals.append(Refusal(label, found.message))
        elif len(hand_ins) == MOST_HAND_INS:
            refusals.append(Refusal(label, f"A report holds at most {MOST_HAND_INS:,} hand-ins."))
            break
        elif found not in hand_ins:
            hand_ins.append(found)
    return state._replace(hand_ins=tuple(hand_ins), refusals=tuple(refusals))


def _findings(request: Request, students: Sequence[Student], outline: Outline) -> Child:
    tallies = tally(students, outline)
    topics: Child = h("p", "None of them has tried a question of this course yet.")
    if tallies:
        topics = [
            view.heading("What to teach again"),
            view.teach_again(tallies, request.page.root, bare=request.page.bare),
            view.heading("By question"),
            view.by_question(request.id, tallies),
        ]
    return [
        topics,
        view.heading("By student"),
        controls.note("Right first time, out of those tried. Starting a quiz again does not change it."),
        actions(controls.button("csv", "Save as CSV")),
        student_table(students, outline),
    ]


def _clearing(widget_id: str, *, confirming: bool) -> Child:
    if confirming:
        question = "Take every hand-in out of this report? The files themselves are not touched."
        return confirmation(widget_id, question, controls.button("erase", "Yes, clear it"))
    return actions(controls.button("clear", "Clear the report…", kind="pw-quiet", id=f"{widget_id}-clear"))

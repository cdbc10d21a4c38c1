"""The class report. Its configuration is an `Outline`, and its state is a `DropBox`."""

import json
from collections.abc import Sequence
from functools import lru_cache

from priorwise.core.errors import ProblemError
from priorwise.core.language import current_language, say, to_say
from priorwise.core.records import from_json, to_json
from priorwise.notation import write
from priorwise.study.class_report import view
from priorwise.study.class_report.files import File, sender_of
from priorwise.study.class_report.hand_in import FORMAT, HandIn, read_hand_in
from priorwise.study.class_report.outline import Outline
from priorwise.study.class_report.pile import Pile, Refusal
from priorwise.study.class_report.students import Student, students_of, tally
from priorwise.study.class_report.table import student_csv, student_table
from priorwise.study.class_report.tally import class_size
from priorwise.study.views.parts import actions, stack
from priorwise.ui import controls
from priorwise.ui.html import Child, h
from priorwise.widgets.drop_box import DropBox, focus_after, left_out
from priorwise.widgets.protocol import Download, Reply, Request

_NO_EXAM = to_say(
    "This is no exam. Answers are marked in the student’s own browser, and a student could look them up or alter what "
    "they hand in. Use it to see what to teach."
)


def respond(request: Request) -> Reply:
    outline, box = from_json(Outline, request.config), from_json(DropBox, request.state)
    files: list[File] = []
    for event in request.events:
        box, given = box.after(event) if not box.erases(event) else (DropBox(), [])
        files += given
    box = box.with_files(files, files, FORMAT)
    hand_ins, damaged = _hand_ins(box.pile.batches, current_language())
    students, refusals = students_of(hand_ins, outline), [*box.pile.refusals, *damaged]
    size = class_size(len(students), len(hand_ins))
    invitation = say("Drop more files here" if students else "Drop the class’s files here")
    html = stack(
        box.draw(request.id, invitation, say("or their zip, or press to choose them"), say("One hand-in or many")),
        left_out(request.id, request.page.root, refusals),
        bool(students) and h("p", size, class_="pw-title pw-report-size", id=f"{request.id}-size"),
        controls.note(say(_NO_EXAM)),
        bool(students) and _findings(request, students, outline),
        box.clearing(request.id),
        kind="pw-report",
    )
    saving = request.has("csv")
    return Reply(
        html,
        state=to_json(box),
        announce=say("{size}. Left out: {files}.", size=size, files=write.whole(len(refusals))) if files else "",
        focus=focus_after(request),
        reveal=f"{request.id}-{'size' if students else 'left-out'}" if files else None,
        download=Download("priorwise-class.csv", "text/csv", student_csv(students, outline)) if saving else None,
    )


@lru_cache(maxsize=1)
def _hand_ins(batches: tuple[str, ...], _language: str) -> tuple[list[HandIn], list[Refusal]]:
    hand_ins, damaged = [], []
    for file, record in Pile(batches).received:
        try:
            hand_ins.append(read_hand_in(json.loads(record))._replace(account=sender_of(file).account))
        except ProblemError as error:
            damaged.append(Refusal(file, error.message))
    return hand_ins, damaged


def _findings(request: Request, students: Sequence[Student], outline: Outline) -> Child:
    return [
        view.findings(request.id, tally(students, outline), request.page.root, new_tab=request.page.bare),
        view.heading(say("By student")),
        controls.note(say("Right first time. Starting a quiz again does not change it.")),
        actions(controls.button("csv", say("Save as CSV"))),
        student_table(students, outline),
    ]

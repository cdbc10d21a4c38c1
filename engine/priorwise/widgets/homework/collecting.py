"""The teacher's report. One box takes the assignment, the hand-ins and the grade book, in any order."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.language import current_language, say, say_count, to_say
from priorwise.core.records import from_json, to_json
from priorwise.notation import write
from priorwise.study.class_report import view
from priorwise.study.class_report.files import File
from priorwise.study.class_report.pile import Pile, packed
from priorwise.study.envelope import envelopes_in
from priorwise.study.homework import assignment_file, work
from priorwise.study.homework.assignment import Assignment
from priorwise.study.homework.assignment_file import read_assignment, read_assignment_link, write_assignment_link
from priorwise.study.homework.contents import Contents
from priorwise.study.homework.draft import put_aside, stored_draft
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.report.collection import Collection, report_of
from priorwise.study.homework.report.grade_book import read_grade_book
from priorwise.study.homework.report.marks_file import Target, plain_csv, upload
from priorwise.study.homework.report.report import Report
from priorwise.study.homework.report.students import tally
from priorwise.study.homework.views.grade_book import grade_book_panel
from priorwise.study.homework.views.roll import marks_table
from priorwise.study.homework.views.student import title_and_date
from priorwise.study.views.parts import actions, stack
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, h, join
from priorwise.widgets.drop_box import DropBox, focus_after, left_out
from priorwise.widgets.protocol import Download, Reply, Request, file_stem

_SHEETS = (".csv", ".tsv", ".xls", ".xlsx", ".ods")
_FLAGGED = to_say("Flagged: {flagged}. Late: {late}. No mark is taken off for either.")
_papers: dict[str, Paper] = {}
"""The last one of each language, which has its problems worked out."""


class ReportState(NamedTuple):
    box: DropBox = DropBox()
    collection: Collection = Collection()
    target: Target = Target()
    opened: str = ""
    """The identifier of the student whose answers are on show."""
    whole: bool = False
    """Whether every student's row is."""


def respond(request: Request, contents: Contents, assignment: Assignment | None) -> Reply:
    state, given = _after_all(from_json(ReportState, request.state), request.events, contents)
    pile, report = state.box.pile, None
    paper = given or (_paper(assignment, contents) if assignment else _stored(request, contents, pile))
    if paper:
        state = state._replace(collection=state.collection.advanced(paper, pile))
        report = report_of(state.collection, paper, pile) if state.collection.done == len(pile.received) else None
    is_news = report and request.has("files", "add", "continue")
    return Reply(
        _drawn(request, state, paper, report),
        state=to_json(state),
        announce=_news(report) if report and is_news else "",
        fragment=write_assignment_link(given.assignment, show="marks") if given else None,
        focus=focus_after(request),
        reveal=f"{request.id}-size" if is_news else None,
        download=_download(request, report, state.target) if report else None,
        unfinished=bool(paper and not report),
    )


def _news(report: Report) -> str:
    return say("{size}. Left out: {count}.", size=report.size, count=write.whole(len(report.refusals)))


def _after_all(state: ReportState, events: Sequence[Event], contents: Contents) -> tuple[ReportState, Paper | None]:
    """With the assignment, if one was given. What is inside a zip came from students, so it can only be a hand-in."""
    paper = None
    given: list[File] = []
    hand_ins: list[File] = []
    for event in events:
        if state.box.erases(event):
            state, given, hand_ins = ReportState(), [], []
        box, files = state.box.after(event)
        state = _after(state._replace(box=box), event)
        given += files
        for file in files:
            try:
                if not event.binary and (found := _assignment_in(file)):
                    paper = _paper(found, contents)
                    continue
                if not event.binary and _is_grade_book(file):
                    collection = state.collection._replace(book=packed(file.text))
                    state = state._replace(collection=collection, target=Target())
                    if not envelopes_in(file.text):  # Moodle's worksheet holds any that were handed in as text.
                        continue
                hand_ins.append(file)
            except ProblemError as error:
                hand_ins.append(File(file.name, fault=error.message))
    return state._replace(box=state.box.with_files(given, hand_ins, work.FORMAT)), paper


def _after(state: ReportState, event: Event) -> ReportState:
    collection, target = state.collection, state.target
    match event.name:
        case "student":
            return state._replace(opened=event.value)
        case "whole":
            return state._replace(whole=True)
        case "leave-out":
            collection = collection._replace(left_out=(*collection.left_out, event.value))
        case "put-back":
            collection = collection._replace(left_out=())
        case "column":
            target = Target(event.value)
        case "out-of":
            target = target._replace(out_of=event.value)
        case "replace":
            target = target._replace(replace=bool(event.value))
    return state._replace(collection=collection, target=target)


def _assignment_in(file: File) -> Assignment | None:
    if assignment_file.FORMAT in file.text[:80] and "{" in file.text[:9]:
        return read_assignment(file.text)
    link = re.fullmatch(r"\s*[^#\n]*#((?:\S*&)?assignment=\S*)\s*", file.text)
    return read_assignment_link(link[1])[0] if link else None


def _is_grade_book(file: File) -> bool:
    """Raises the reason if it is a spreadsheet, and holds neither that nor hand-ins."""
    is_sheet, has_work = file.name.lower().endswith(_SHEETS), bool(envelopes_in(file.text))
    if file.fault or (has_work and not is_sheet):
        return False
    try:
        read_grade_book(file.text)
    except ProblemError:
        if is_sheet and not has_work:
            raise
        return False
    return True


def _paper(assignment: Assignment, contents: Contents) -> Paper:
    paper = _papers.get(current_language())
    if not paper or (paper.assignment, paper.contents) != (assignment, contents):
        paper = _papers[current_language()] = Paper(assignment, contents)
    return paper


def _stored(request: Request, contents: Contents, pile: Pile) -> Paper | None:
    """The draft, unless more of the pile is for one that was put aside, as last week's is once this week's is begun."""
    kept = (stored_draft(request.progress), *put_aside(request.progress).values())
    found = [(each.code, each) for each in kept if each and each.marks]
    if not found:
        return None
    _, likeliest = max(found, key=lambda pair: sum(pair[0] in each.record for each in pile.received))
    try:
        return _paper(likeliest, contents)
    except ProblemError:
        return None


def _download(request: Request, report: Report, target: Target) -> Download | None:
    name = file_stem(report.assignment.title)[:60] or "homework"
    if request.has("csv"):
        return Download(f"{name}-marks.csv", "text/csv", plain_csv(report))
    with suppress(ProblemError):  # The page says why.
        if request.has("upload") and report.book:
            return Download(f"{name}-to-import.csv", "text/csv", upload(report, report.book, target).text)
    return None


def _drawn(request: Request, state: ReportState, paper: Paper | None, report: Report | None) -> Html:
    box, waiting = state.box, len(state.box.pile.received)
    if not paper:
        invitation, hint = say("Drop the assignment’s file here"), say("or paste its link below")
    elif not waiting:
        invitation = say("Drop the hand-ins and the grade book here")
        hint = say("Files, or the zip from Moodle or Canvas")
    else:
        invitation, hint = say("Drop more files here"), say("or press to choose them")
    progress = h("progress", value=state.collection.done, max=waiting, aria_label=say("Marking"))
    put_back = controls.button("put-back", say("Put back those that I left out"), kind="pw-quiet")
    held = say_count(
        "Waiting for the assignment: {count} hand-in.", "Waiting for the assignment: {count} hand-ins.", waiting
    )
    marked = say_count(
        "Marked {done} of {count} hand-in…",
        "Marked {done} of {count} hand-ins…",
        waiting,
        done=write.whole(state.collection.done),
    )
    root = request.page.root
    findings = _findings(request.id, root, report, state.target, state.opened, whole=state.whole) if report else None
    return stack(
        h("div", title_and_date(paper.assignment)) if paper else None,
        box.draw(request.id, invitation, hint, say("Hand-ins, or the assignment’s link")),
        not waiting and controls.note(say("They are read in this browser, and sent nowhere.")),
        left_out(request.id, root, report.refusals if report else box.pile.refusals),
        bool(state.collection.left_out) and actions(put_back),
        not paper and waiting > 0 and h("p", held),
        bool(paper and not report) and [h("p", marked), progress],
        findings,
        box.clearing(request.id),
        kind="pw-report",
    )


@lru_cache(maxsize=1)
def _findings(widget_id: str, root: str, report: Report, target: Target, opened: str, *, whole: bool) -> Html:
    if not report.students:
        size = len(report.book.names) if report.book else 0
        listed = say_count("The grade book lists {count} student.", "The grade book lists {count} students.", size)
        return join(report.book and h("p", listed))
    saving: Child = controls.note(
        say("For a file that Moodle or Canvas imports, drop its export of the grade book above.")
    )
    if report.book:
        saving = [view.heading(say("To the grade book")), grade_book_panel(widget_id, report, report.book, target)]
    flagged, late = sum(bool(each.flags) for each in report.students), sum(each.late for each in report.students)
    return join(
        h("p", report.size, class_="pw-title pw-report-size", id=f"{widget_id}-size"),
        flagged + late > 0 and h("p", say(_FLAGGED, flagged=write.whole(flagged), late=write.whole(late))),
        saving,
        _by_item(widget_id, root, report),
        view.heading(say("By student")),
        controls.note(
            say("Marked again from what each typed. Any who are flagged come first. Press a name for their answers.")
        ),
        actions(controls.button("csv", say("Save this table for a spreadsheet"))),
        marks_table(widget_id, report.assignment, report.students, opened, whole=whole),
    )


@lru_cache(maxsize=1)
def _by_item(widget_id: str, root: str, report: Report) -> Html:
    return join(view.findings(widget_id, tally(report.paper, report.students), root, new_tab=True))

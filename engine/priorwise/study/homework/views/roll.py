"""The marks by student, and what any one student typed."""

from collections.abc import Sequence

from priorwise.core.language import say, say_as
from priorwise.notation import write
from priorwise.study.class_report.table import roll
from priorwise.study.homework.assignment import Assignment
from priorwise.study.homework.report.marked_hand_in import Answer, MarkedHandIn
from priorwise.study.homework.report.students import Student, spans
from priorwise.study.views.parts import actions, out_of, stack
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h, worded
from priorwise.ui.table import headed

MOST_ROWS = 100
"""Until the teacher asks for all."""


def marks_table(
    widget_id: str, assignment: Assignment, students: Sequence[Student], opened: str, *, whole: bool
) -> Child:
    """`opened` is the identifier of the student whose answers are on show."""

    def row(student: Student) -> Child:
        is_open = student.identifier == opened
        value, state = ("", "true") if is_open else (student.identifier, "false")
        name = controls.button(
            "student", h("bdi", student.name or say("No name")), value, kind="pw-quiet", aria_expanded=state
        )
        who = h("th", name, h("bdi", student.identifier, class_="pw-note"), scope="row")
        late = student.late and h("b", say_as("a hand-in", "Late"), title=_time(student.made), class_="pw-flag")
        cells = [out_of(student.mark, assignment.marks), student.untried or "–", late or "–"]
        below = [[h("p", flag, class_="pw-flag") for flag in student.flags], is_open and _hand_ins(assignment, student)]
        kind = "pw-above" if any(below) else None
        return [
            h("tr", who, [h("td", cell) for cell in cells], class_=kind, data_student=student.identifier),
            any(below) and h("tr", h("td", stack(below), colspan=4), class_="pw-below"),
        ]

    ordered = sorted(students, key=lambda each: not each.flags)
    shown = ordered if whole else ordered[:MOST_ROWS]
    more = len(shown) < len(students) and actions(
        controls.button("whole", say("Show all {count}", count=write.whole(len(students))))
    )
    headings = [say("Student"), say_as("a score", "Mark"), say("Not attempted"), say_as("a hand-in", "Late")]
    table = roll(say("By student"), headings, map(row, shown))
    return stack(table, more, kind="pw-marks", id=f"{widget_id}-marks")


def _hand_ins(assignment: Assignment, student: Student) -> Html:
    def heading(hand_in: MarkedHandIn) -> Child:
        leave = controls.button("leave-out", say("Leave this one out"), hand_in.key, kind="pw-quiet")
        source = worded(say("{name}, in {file}"), name=h("bdi", hand_in.name), file=h("bdi", hand_in.file))
        return [_time(hand_in.made), controls.note(source), leave]

    labels = [
        f"{place + 1}.{number + 1}"
        for place, span in spans(assignment).items()
        for number in range(span.stop - span.start)
    ]
    rows = [
        headed(label, [h("td", _answer(each.answers[number])) for each in student.hand_ins])
        for number, label in enumerate(labels)
    ]
    return roll(say("What they typed"), [say("Problem"), *map(heading, student.hand_ins)], rows)


def _answer(answer: Answer | None) -> Child:
    if not answer:
        return controls.note(say("Not attempted"))
    verdict = h("b", say("Right") if answer.right else say("Wrong"), class_="pw-right" if answer.right else "pw-flag")
    notes = [not answer.is_choice and answer.mistake, answer.foreign and say("Not their own numbers")]
    return [verdict, " ", h("bdi", answer.text), [controls.note(each) for each in notes if each]]


def _time(made: str) -> str:
    return made.replace("T", " ") or say("No time")

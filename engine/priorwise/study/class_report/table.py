"""The table by student, on the page and as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from priorwise.core.language import say, say_count
from priorwise.study.class_report.outline import Outline, Topic
from priorwise.study.class_report.students import Student
from priorwise.study.class_report.tally import Count
from priorwise.study.views.parts import out_of
from priorwise.ui import controls
from priorwise.ui.documents import guarded
from priorwise.ui.html import Child, Html, h
from priorwise.ui.table import headed, ruled


def roll(label: str, headings: Iterable[Child], rows: Child) -> Html:
    return controls.scrolling(label, ruled(headings, rows, class_="pw-table pw-roll"))


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def student_table(students: Sequence[Student], outline: Outline) -> Html:
    quizzes = _taken(students, outline)
    headings = [say("Student"), *(topic.title for topic in quizzes), say("Practice"), say("Lessons ticked")]

    def row(student: Student) -> Html:
        hand_ins = say_count("{count} hand-in", "{count} hand-ins", student.hand_ins)
        again = student.hand_ins > 1 and h("span", f" {hand_ins}", class_="pw-note")
        cells = [*(_quiz(student, topic.name) for topic in quizzes), _written(student.practised), str(student.lessons)]
        return headed([h("bdi", student.name), again], [h("td", cell) for cell in cells])

    return roll(say("By student"), headings, map(row, students))


def student_csv(students: Sequence[Student], outline: Outline) -> str:
    """Each count has a column of its own, so that it is a number. The byte-order mark tells Excel the encoding."""
    quizzes = _taken(students, outline)
    columns = (say("right first time"), say("answered"), say("best run"), say("best run out of"))
    headings = [f"{topic.title}: {column}" for topic in quizzes for column in columns]
    last = [say("Practice: right first time"), say("Practice: tried"), say("Lessons ticked"), say("Hand-ins")]
    rows: list[Iterable[object]] = [map(guarded, [say("Student"), *headings, *last])]
    for student in students:
        cells: list[object] = []
        for topic in quizzes:
            record = student.quizzes.get(topic.name)
            cells += [*student.first_tries(topic.name), *(record.best if record and record.best else ("", ""))]
        rows.append([guarded(student.name), *cells, *student.practised, student.lessons, student.hand_ins])
    return "\ufeff" + as_csv(rows)


def _taken(students: Sequence[Student], outline: Outline) -> list[Topic]:
    return [topic for topic in outline.topics if any(topic.name in student.quizzes for student in students)]


def _quiz(student: Student, name: str) -> Child:
    """Format 1 kept nothing but the best run of a quiz that was started again."""
    count, record = student.first_tries(name), student.quizzes.get(name)
    if not count.tried and record and record.best:
        return say("best {score}", score=out_of(*record.best))
    questions = len(record.questions) if record and count.tried else 0
    left = say_count("{count} not tried", "{count} not tried", questions - count.tried)
    untried = count.tried < questions and h("span", f" {left}", class_="pw-note")
    return [_written(Count(count.right, questions)), untried]


def _written(count: Count) -> str:
    return out_of(*count) if count.tried else "–"

"""The course map: each lesson with the reader's progress on it, where to go next, and saving that progress."""

from collections.abc import Sequence
from typing import NamedTuple

from priorwise.notation import write
from priorwise.study import progress
from priorwise.study.progress import Entries
from priorwise.study.views.parts import actions, record_in_words, stack
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h, join


class Lesson(NamedTuple):
    """`summary` is HTML. The last four are addresses, ready to use. `method` and `quiz` may be empty."""

    slug: str
    title: str
    summary: str
    families: Sequence[str]
    lesson: str
    method: str
    quiz: str
    practice: str


def overview(lessons: Sequence[Lesson], entries: Entries) -> Html:
    """How far the reader has come, and the one thing to do next."""
    read = [progress.lesson_done(entries, lesson.slug) for lesson in lessons]
    quizzed = [_quiz_finished(entries, lesson) if lesson.quiz else None for lesson in lessons]
    words = f"{sum(read)} of {write.count(len(lessons), 'lesson')}"
    if quizzes := len(lessons) - quizzed.count(None):
        words += f" and {quizzed.count(True)} of {write.count(quizzes, 'quiz', 'quizzes')}"
    bar = [h("i", data_done=done) for pair in zip(read, quizzed, strict=True) for done in pair if done is not None]
    label, address = _next_step(lessons, entries)
    return h(
        "div",
        stack(h("p", f"{words} finished"), h("div", bar, class_="pw-journey", aria_hidden="true"), kind="pw-scripted"),
        h("a", label, href=address, class_="pw-button pw-primary pw-onward"),
        class_="pw-overview",
    )


def lesson_list(lessons: Sequence[Lesson], entries: Entries) -> Html:
    return h("ol", [_lesson(number, each, entries) for number, each in enumerate(lessons, 1)], class_="pw-map")


def saving(widget_id: str, pasted: str, notice: Child, handout: Child, *, confirming: bool) -> Html:
    """Export, import and reset. Each file has text to copy or paste beside it, for hosts that forbid files."""
    file_id, paste_id = f"{widget_id}-file", f"{widget_id}-pasted"
    chooser = h("input", type="file", name="file", id=file_id, accept=".json,.txt", class_="pw-chooser")
    body = join(
        controls.note("Your progress stays in this browser, and is sent nowhere. Export it to keep it or to move it."),
        actions(controls.button("export", "Export to a file"), controls.button("copy", "Copy as text")),
        handout,
        controls.field(file_id, "Import a file", chooser),
        controls.field(paste_id, "Or paste the text", controls.text_area("pasted", pasted, id=paste_id)),
        actions(controls.button("import", "Import the text")),
        notice,
        _confirmation(widget_id)
        if confirming
        else actions(controls.button("reset", "Reset…", id=f"{widget_id}-reset")),
    )
    return h(
        "div", controls.fold(f"{widget_id}-saving", "Export, import or reset your progress", body), class_="pw-scripted"
    )


def _confirmation(widget_id: str) -> Html:
    keep = controls.button("keep", "No, keep it", id=f"{widget_id}-keep", aria_describedby=f"{widget_id}-sure")
    question = h(
        "p", "Erase every tick, quiz score and practice record? This cannot be undone.", id=f"{widget_id}-sure"
    )
    return h("div", question, actions(keep, controls.button("erase", "Yes, erase it all")), class_="pw-message")


def _quiz_finished(entries: Entries, lesson: Lesson) -> bool:
    record = progress.quiz_record(entries, lesson.slug)
    return bool(record and record.best)


def _next_step(lessons: Sequence[Lesson], entries: Entries) -> tuple[str, str]:
    begun = any(progress.lesson_done(entries, lesson.slug) for lesson in lessons)
    for number, lesson in enumerate(lessons, 1):
        if not progress.lesson_done(entries, lesson.slug):
            return f"{'Next:' if begun else 'Start with'} lesson {number}, {lesson.title}", lesson.lesson
        if lesson.quiz and not _quiz_finished(entries, lesson):
            return f"Next: the quiz on lesson {number}", lesson.quiz
    return "All done. Keep it fresh with a mixed review", lessons[0].practice.partition("#")[0]


def _lesson(number: int, lesson: Lesson, entries: Entries) -> Html:
    done = progress.lesson_done(entries, lesson.slug)

    def link(label: str, address: str, standing: str = "") -> Html:
        which = h("span", f" for {lesson.title}", class_="pw-unseen")
        return h("a", label, which, standing and h("span", f" {standing}", class_="pw-note"), href=address)

    records = [progress.practice_record(entries, family) for family in lesson.families]
    links = [
        lesson.method and link("Method", lesson.method),
        lesson.quiz and link("Quiz", lesson.quiz, _quiz_standing(entries, lesson)),
        bool(records) and link("Practice", lesson.practice, record_in_words(records)),
    ]
    title = h("a", lesson.title, href=lesson.lesson, class_="pw-map-title")
    return h(
        "li",
        h("span", number, class_="pw-map-number", aria_hidden="true"),
        h("p", title, done and h("span", "Finished", class_="pw-standing")),
        lesson.summary and h("p", Html(lesson.summary), class_="pw-map-summary"),
        h("p", links, class_="pw-map-links"),
        data_lesson=lesson.slug,
        data_done=done,
    )


def _quiz_standing(entries: Entries, lesson: Lesson) -> str:
    record = progress.quiz_record(entries, lesson.slug)
    if record and record.best:
        return f"best {record.best.right} of {record.best.out_of}"
    return f"{record.settled} of {len(record.marks)} answered" if record and record.settled else ""

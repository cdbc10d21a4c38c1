"""The practice page's parts: the topic, one problem, and the form that orders worksheets."""

from collections.abc import Mapping, Sequence

from priorwise.study.attempt import Attempt
from priorwise.study.exercise import Exercise
from priorwise.study.families.catalogue import Catalogue
from priorwise.study.progress import PracticeRecord
from priorwise.study.views import typed, worksheet
from priorwise.study.views.parts import Place, actions, answer_without_python, record_in_words, stack
from priorwise.study.views.solution import solution
from priorwise.study.worksheets import MOST_PROBLEMS, MOST_VERSIONS, Order
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h, join

SHEET_FIELDS = {
    "problems": "Questions",
    "versions": "Versions",
    "seed": "Seed",
}


def topic_bar(widget_id: str, catalogue: Catalogue, topic: str, records: Sequence[PracticeRecord]) -> Html:
    menu = controls.select("topic", catalogue.menu(topic).items(), topic, id=f"{widget_id}-topic")
    record = h("p", record_in_words(records) or "Nothing tried yet", class_="pw-note", data_record=True)
    return h("div", controls.field(f"{widget_id}-topic", "Topic", menu), record, class_="pw-topic pw-scripted")


def problem_card(place: Place, exercise: Exercise, seed: str, attempt: Attempt, to_lab: Html) -> Html:
    task, done = exercise.task, attempt.settled
    onward = controls.button(
        "next",
        "Next problem" if done else "Skip this problem",
        kind="pw-primary" if done else "pw-quiet",
        id=place.id("next"),
    )
    answer = h("p", "Answer: ", h("b", task.written_answer))
    return stack(
        h(
            "p",
            h("span", exercise.family.title, id=place.id("title")),
            seed and h("span", f"Seed {seed}", class_="pw-standing"),
            class_="pw-eyebrow",
        ),
        h("div", h("p", exercise.setting), h("p", h("b", exercise.ask)), class_="pw-wording", id=place.id("prompt")),
        typed.answer_box(place, attempt, task.forms),
        typed.verdict(place, task, attempt),
        done and actions(onward, to_lab),
        typed.help_offered(place, task, attempt, None if done else onward),
        not done and answer_without_python(place.id("answer"), answer, task.working and solution(task.working)),
        kind="pw-question",
        id=place.id("question"),
        role="group",
        aria_labelledby=place.id("title"),
        aria_describedby=place.id("prompt"),
        data_standing=attempt.standing,
        tabindex=-1,
    )


def broken_link(widget_id: str, message: str) -> Html:
    start = controls.button("next", "Start with a new problem", kind="pw-primary", id=f"{widget_id}-start")
    return stack(h("div", h("p", message), class_="pw-message"), actions(start))


def sheet_form(widget_id: str, typed_in: Mapping[str, str], faulty: str = "", message: str = "") -> Html:
    """The numbers of a worksheet order as they were typed, and what is wrong with them."""
    go, message_id = f"{widget_id}-make", f"{widget_id}-sheet-message"

    def box(name: str, label: str) -> Html:
        box_id, bad = f"{widget_id}-sheet-{name}", name == faulty
        control = controls.text_input(
            f"sheet.{name}",
            typed_in[name],
            id=box_id,
            inputmode="numeric",
            data_enter=go,
            aria_invalid="true" if bad else None,
            aria_describedby=message_id if bad else None,
        )
        return controls.field(box_id, label, control)

    return join(
        controls.note(
            f"Up to {MOST_VERSIONS} versions of a sheet of up to {MOST_PROBLEMS} questions on the topic above, "
            "with a separate worked key. The same seed gives the same sheets."
        ),
        h("div", [box(*each) for each in SHEET_FIELDS.items()], class_="pw-sheet-form"),
        message and h("div", h("p", message), class_="pw-message", id=message_id),
        actions(controls.button("make", "Make the worksheets", id=go)),
    )


def sheet_preview(widget_id: str, catalogue: Catalogue, order: Order, *, key: bool) -> Child:
    """The sheets or their key. Printing the page prints whichever is on show, and nothing else."""
    faces = controls.tabs(
        widget_id,
        "show",
        "What to print",
        [("sheets", "Worksheets"), ("key", "Worked key")],
        "key" if key else "sheets",
    )
    printing = controls.button("", f"Print the {'key' if key else 'worksheets'}", kind="pw-primary", data_print=True)
    back = controls.button("next", "Back to practice", kind="pw-quiet")
    bar = h("div", faces, printing, back, class_="pw-row", id=f"{widget_id}-preview", tabindex=-1)
    return bar, (worksheet.key_sheets if key else worksheet.question_sheets)(catalogue, order)

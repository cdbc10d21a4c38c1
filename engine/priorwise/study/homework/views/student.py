"""What a student sees around the problems: who they are, what is done and left, and the hand-in."""

from collections.abc import Mapping

from priorwise.core.language import say, say_as, say_count, to_say
from priorwise.study.homework.assignment import Assignment, Lesson
from priorwise.study.homework.clock import now, time_in_words
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.record import Record
from priorwise.study.homework.views.card import item_title
from priorwise.study.status import LATER, SHOWN, WRONG
from priorwise.study.views.parts import actions, file_field, marks_in_words, paste_field, pips, stack, warning
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h

NOT_KEPT = to_say(
    "This browser’s storage is blocked or full, so your work lasts only until you leave this page. "
    "Save your hand-in first: you can carry on from it."
)
FIRST_TRY = to_say("A mark is for an answer that is right at the first try. Hints and the working open after that try.")
CHANGED = to_say(
    "Your teacher has changed or removed a question since you answered it, so that answer does not count. "
    "A changed question is open again, with a new first try. Your other answers are kept."
)


def title_and_date(assignment: Assignment) -> Child:
    title = h("p", assignment.title or say("Homework"), class_="pw-homework-title", role="heading", aria_level=2)
    due = assignment.due and say("Due {date}.", date=time_in_words(assignment.due))
    return title, controls.note(f"{marks_in_words(assignment.marks)}. {due}".strip())


def heading(widget_id: str, assignment: Assignment) -> Html:
    late = bool(assignment.due) and now() > assignment.due
    return h(
        "div",
        title_and_date(assignment),
        late and warning(say("The due date has passed. You can still do the work, but it is late.")),
        assignment.note.strip() and h("p", assignment.note.strip(), class_="pw-homework-note"),
        class_="pw-homework-heading",
        id=f"{widget_id}-heading",
        tabindex=-1,
    )


def entrance(widget_id: str, assignment: Assignment, typed: Mapping[str, str], message: Child) -> Html:
    """It never tells who has worked here before."""

    def box(name: str, label: str, *below: Child) -> Html:
        box_id = f"{widget_id}-{name}"
        control = controls.text_input(name, typed.get(name, ""), id=box_id, data_enter=f"{widget_id}-enter")
        return controls.field(box_id, label, control, below)

    same = controls.note(say("Your numbers are drawn from this. Give the same again to carry on where you left off."))
    return stack(
        box("name", say("Your full name")),
        box("identifier", assignment.identifier, same),
        message,
        actions(controls.button("enter", say("Open my homework"), kind="pw-primary", id=f"{widget_id}-enter")),
        kind="pw-homework-entrance",
    )


def tally(paper: Paper, record: Record) -> str:
    return f"{_answered(record, paper.every_key)}, {marks_in_words(record.right(paper.every_key))}"


def _answered(record: Record, keys: list[str]) -> str:
    return say("{count} of {total} answered", count=record.answered(keys), total=len(keys))


def item_list(paper: Paper, record: Record) -> Html:
    """Each item leads to its first problem that is still to do."""
    starts: dict[int, int] = {}
    for number, step in sorted(enumerate(paper.steps), key=lambda pair: record.answered([pair[1].key])):
        starts.setdefault(step.place, number)
    rows = []
    for place, item in enumerate(paper.assignment.items):
        keys = paper.keys(place)
        marks = pips(WRONG if each in (LATER, SHOWN) else each for each in map(record.status, keys))
        state = say("Lesson to read") if isinstance(item, Lesson) else _answered(record, keys)
        label = h("b", item_title(paper, item)), h("span", state, class_="pw-note"), marks
        rows.append(h("button", label, type="button", name="go", value=starts[place]))
    return h("div", rows, class_="pw-homework-items")


def track(paper: Paper, record: Record, here: int) -> Html:
    """Above a problem: the way back to the list, and a stretch for each step."""
    stretches = [
        h("i", data_status=step.key and record.status(step.key), data_here=number == here)
        for number, step in enumerate(paper.steps)
    ]
    return h(
        "div",
        controls.button("go", say("‹ All items"), "list", kind="pw-quiet"),
        controls.note(tally(paper, record)),
        h("div", stretches, aria_hidden="true", style=f"--pw-steps:{len(stretches)}"),
        class_="pw-homework-track",
    )


def paging(widget_id: str, here: int, steps: int, *, done: bool) -> Html:
    label, target = (say("Next →"), str(here + 1)) if here + 1 < steps else (say_as("homework", "Finish"), "list")
    back = here > 0 and controls.button("go", say("← Back"), str(here - 1), id=f"{widget_id}-back")
    onward = controls.button("go", label, target, kind="pw-primary" if done else "", id=f"{widget_id}-next")
    return h("div", back, onward, class_="pw-row pw-homework-paging")


def handing_in(left: int, handout: Child) -> Html:
    """`left` problems are not yet answered."""
    unfinished = say_count(
        "You have {count} question left. You can hand in again later.",
        "You have {count} questions left. You can hand in again later.",
        left,
    )
    return stack(
        h("p", say("Hand in"), class_="pw-subtitle"),
        h("p", say("This page sends nothing. Give your teacher the file, or paste the text where they ask for it.")),
        left > 0 and controls.note(unfinished),
        actions(
            controls.button("hand-in", say("Save a file"), "file", kind="" if left else "pw-primary"),
            controls.button("hand-in", say("Copy the text"), "text"),
        ),
        handout,
        kind="pw-card",
    )


def moving(widget_id: str, pasted: str, message: Child) -> Html:
    return controls.fold(
        f"{widget_id}-moving",
        say("Carry on from another device"),
        controls.note(say("Make a hand-in there, and open it here. A first try is never replaced.")),
        file_field("moved", f"{widget_id}-moved", say("Its file")),
        paste_field(widget_id, say("Or its text"), pasted),
        actions(controls.button("move", say("Open the text"))),
        message,
    )


def signature(record: Record, *, may_leave: bool) -> Html:
    who = say("Working as {name} ({identifier})", name=record.work.name, identifier=record.work.identifier)
    leave = may_leave and controls.button("leave", say("Sign out"), kind="pw-quiet")
    return h("div", controls.note(who), leave, class_="pw-row pw-homework-signature")

"""A question with a typed answer: the box, the verdict and diagnosis, and the help on offer."""

from priorwise.teaching.attempt import Attempt
from priorwise.teaching.marking import Mark, Task
from priorwise.teaching.progress import SHOWN
from priorwise.text.errors import quoted
from priorwise.views import controls
from priorwise.views.html import Child, Html, h, join
from priorwise.views.study import fill, solution
from priorwise.views.study.parts import Place, actions, feedback, prose

_MOST_DIAGNOSES = 2


def answer_box(place: Place, attempt: Attempt, note: str, label: str = "Your answer", go: str = "Check") -> Html:
    """`note` states the forms that are accepted."""
    control = controls.text_input(
        place.name("text"),
        attempt.text,
        id=place.id("text"),
        readonly=attempt.settled,
        aria_describedby=f"{place.id('prompt')} {place.id('forms')}",
        data_enter=place.id("check"),
    )
    row = h("div", control, not attempt.settled and place.button("check", go, "pw-primary"), class_="pw-answer")
    forms = controls.note(note, id=place.id("forms"), hidden=attempt.settled)
    return h("div", controls.field(place.id("text"), label, row, forms), class_="pw-scripted")


def verdict(place: Place, task: Task, attempt: Attempt, *afterwards: Child) -> Html | None:
    """What became of the last answer. `afterwards` shows once the question is settled."""
    box_id = place.id("verdict")
    if attempt.settled:
        return feedback(box_id, "plain" if attempt.standing == SHOWN else "right", headline(task, attempt), afterwards)
    mark = attempt.mark(task)
    if mark is None:
        return None
    if mark.verdict == "unmarked":
        return feedback(box_id, "plain", mark.note, controls.note("That did not count as a try."))
    reasons = prose(mark.foreseen.explanation) if mark.foreseen else [h("p", line) for line in _diagnosis(mark, task)]
    return feedback(box_id, "wrong", headline(task, attempt), reasons)


def headline(task: Task, attempt: Attempt) -> str:
    if attempt.settled:
        return f"{'' if attempt.standing == SHOWN else 'Right. '}The answer is {task.written_answer}."
    return f"{quoted(attempt.checked or '')} is not right."


def spoken(task: Task, attempt: Attempt, action: str) -> str:
    """What a screen reader hears after a press that leaves the focus where it is."""
    if action == "check-cells" and task.working:
        return fill.report(task.working, attempt.cell_marks(task.working))
    if action == "hint" and task.working:
        return f"Hint {attempt.hints}. {task.working.steps[attempt.hints - 1].hint}"
    mark = attempt.mark(task)
    if action != "check" or mark is None:
        return ""
    return mark.note or " ".join([headline(task, attempt), *_diagnosis(mark, task)[:1]])


def help_offered(place: Place, task: Task, attempt: Attempt, *more_buttons: Child) -> Html:
    """The working to fill in, the hints so far and the buttons for more; or, once settled, the solution."""
    working = task.working
    boxes = (
        working and attempt.filling and (attempt.cells or not attempt.settled) and fill.fill_in(place, working, attempt)
    )
    if attempt.settled:
        wanted = attempt.standing == SHOWN
        whole = working and controls.fold(
            place.id("solution"), "The working", solution.solution(working), wanted=wanted
        )
        return join(boxes or None, whole)
    if not working:
        return actions(place.button("show", "Show the answer", "pw-quiet"))
    return join(
        boxes or None,
        solution.hints(place.id("hints"), working, attempt.hints) if attempt.hints else None,
        actions(
            not attempt.filling and place.button("fill", f"Fill in the {fill.figure_name(working)}", "pw-quiet"),
            attempt.hints < len(working.steps)
            and place.button("hint", "Next hint" if attempt.hints else "Give me a hint", "pw-quiet"),
            place.button("show", "Show the solution", "pw-quiet"),
            more_buttons,
        ),
    )


def next_focus(place: Place, task: Task, before: Attempt, after: Attempt, action: str) -> str | None:
    """Where the focus goes when the button that had it is gone."""
    if after.settled and not before.settled:
        return place.id("verdict")
    if action == "fill" and task.working:
        return place.id(task.working.cells[0].key)
    if action == "hint" and task.working and after.hints == len(task.working.steps):
        return place.id("hints")
    return None


def _diagnosis(mark: Mark, task: Task) -> list[str]:
    if mark.foreseen:
        return ["The explanation is below the answer box."]
    lines = [mistake.feedback for mistake in mark.mistakes[:_MOST_DIAGNOSES]]
    if lines:
        return [lines[0], *(f"Or y{line[1:]}" for line in lines[1:])]
    if task.working:
        return [f"It matches no usual mistake. Fill in the {fill.figure_name(task.working)} below to find the slip."]
    return ["Check your working, and try again."]

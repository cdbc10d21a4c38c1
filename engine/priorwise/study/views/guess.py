"""A guess, before and after the reader commits to it."""

from priorwise.core.language import say, to_say
from priorwise.study.attempt import Attempt
from priorwise.study.expected import Range
from priorwise.study.marking import Mark, Task
from priorwise.study.questions import Question
from priorwise.study.status import FIRST_TIME
from priorwise.study.views import choice, typed
from priorwise.study.views.parts import Place, actions, feedback, prose, stack, the_answer_is
from priorwise.study.views.quiz import unscripted_answer
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h, join

_TYPED = {
    "probability": to_say("A percentage, or any other form."),
    "odds": to_say("Odds as for:against."),
    "number": to_say("Any number."),
}


def guess(place: Place, title: str, question: Question, attempt: Attempt) -> Html:
    if question.options:
        commit = actions(
            place.button("check", say("Lock in my guess"), "pw-primary"), controls.note(say("Nothing is scored."))
        )
        asking = join(choice.options(place, question, attempt, "your guess"), not attempt.settled and commit)
    else:
        asking = join(typed.answer_box(place, attempt, _how_to_type(question.untaught_task), is_guess=True))
    trouble = complaint(question, attempt)
    return stack(
        h("p", title, class_="pw-eyebrow", id=place.id("title")),
        prose(question.prompt, id=place.id("prompt")),
        asking,
        trouble and feedback(place.id("verdict"), "plain", trouble),
        _revealed(place, question, attempt) if attempt.settled else unscripted_answer(place, question),
        role="group",
        aria_labelledby=place.id("title"),
    )


def complaint(question: Question, attempt: Attempt) -> str:
    """Why the last press of the button did not count as a guess, if it did not."""
    if attempt.settled or attempt.checked is None:
        return ""
    if question.options:
        return say(choice.CHOOSE_FIRST)
    mark = attempt.mark(question.task) or Mark("unmarked")
    return "" if mark.close else mark.note


def _how_to_type(task: Task) -> str:
    form = say("Two numbers with “to” between them.") if isinstance(task.answer, Range) else say(_TYPED[task.kind])
    return " ".join([form, say("Nothing is scored.")])


def _revealed(place: Place, question: Question, attempt: Attempt) -> Html:
    right = attempt.status == FIRST_TIME
    why: Child = None
    if question.options:
        headline = join(say("You guessed right.") if right else the_answer_is(Html(question.right.label)))
    else:
        mark = attempt.mark(question.task) or Mark("wrong")
        opening = say("You guessed right.") if right else say("You were close.") if mark.close else ""
        headline = join(opening, opening and " ", say("The answer is {answer}.", answer=question.task.written_answer))
        why = mark.foreseen and prose(mark.foreseen.explanation)
    return feedback(place.id("verdict"), "right" if right else "plain", headline, why, prose(question.explanation))

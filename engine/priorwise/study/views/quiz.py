"""A quiz: its questions, and the running score."""

from priorwise.core.language import say, say_as, say_count, to_say
from priorwise.study.attempt import Attempt
from priorwise.study.marking import Task
from priorwise.study.progress.quizzes import QuizRecord
from priorwise.study.questions import Question
from priorwise.study.status import FIRST_TIME, LATER, SHOWN, UNTOUCHED, WRONG
from priorwise.study.views import choice, parts, typed
from priorwise.study.views.parts import Place, actions, confirmation, feedback, prose, stack, the_answer_is
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h, join

_STATUSES = {
    WRONG: to_say("Try again"),
    FIRST_TIME: to_say("Right first time"),
    LATER: to_say("Right in the end"),
    SHOWN: to_say("Answer shown"),
}


def question_card(place: Place, title: str, question: Question, attempt: Attempt, score: str) -> Html:
    """`score` is said beside a verdict, since the tally at the top may be off the screen."""
    afterwards = [prose(question.explanation), score and controls.note(score)]
    if question.options:
        body = choice_body(place, question, attempt, afterwards)
    else:
        is_begun = attempt.status != UNTOUCHED or attempt.checked is not None
        body = typed_body(place, question.task if is_begun else question.untaught_task, attempt, afterwards)
    unscripted = not attempt.settled and unscripted_answer(place, question)
    return status_card(place, title, attempt, prose(question.prompt, id=place.id("prompt")), body, unscripted)


def status_card(place: Place, title: str, attempt: Attempt, *children: Child) -> Html:
    """Around a question, with its title and how the attempt stands."""
    status = h("span", attempt.status != UNTOUCHED and say(_STATUSES[attempt.status]), class_="pw-badge")
    return parts.question_frame(place, title, status, attempt.status, children)


def unscripted_answer(place: Place, question: Question) -> Html:
    answer = parts.answer_line(Html(question.right.label) if question.options else question.answer)
    return parts.answer_without_python(place.id("answer"), answer, prose(question.explanation))


def score_sentence(record: QuizRecord) -> str:
    return say("Score: {right} of {total}.", right=record.score.right, total=record.score.out_of)


def tally(record: QuizRecord, *, known: bool) -> Html:
    """The score, with a pip for each question. The built page cannot know it, and so shows none."""
    (right, total), pips = record.score, parts.pips(each.status for each in record.questions)
    if not known:
        size = h("b", say_count("{count} question", "{count} questions", total))
        return h("div", size, pips, class_="pw-tally pw-scripted")
    left = total - record.answered
    to_go = say_count("{count} question to go", "{count} questions to go", left)
    words = h("span", to_go if left else say_as("a quiz", "Finished"), class_="pw-note")
    score = h("b", say("Score: {right} of {total}", right=right, total=total), data_score=right)
    return h("div", score, pips, words, class_="pw-tally pw-scripted")


def ending(widget_id: str, tally: Html, record: QuizRecord, *, confirming: bool) -> Html:
    """The tally again, what it counts, and the way to start again."""
    best = record.best and say(
        "Your best finished run is {right} of {total}.", right=record.best.right, total=record.best.out_of
    )
    again = actions(controls.button("again", say("Start the quiz again…"), id=f"{widget_id}-again"))
    if confirming:
        question = say(
            "Erase this run’s answers? Your best score is kept." if record.best else "Erase this run’s answers?"
        )
        again = confirmation(widget_id, question, controls.button("restart", say("Yes, start again")))
    return stack(
        tally,
        controls.note(say("A point is for an answer that is right at the first try."), best and f" {best}"),
        record.answered > 0 and again,
        kind="pw-card pw-scripted pw-quiz-end",
    )


def choice_body(place: Place, question: Question, attempt: Attempt, afterwards: Child) -> Html:
    box_id, options = place.id("verdict"), choice.options(place, question, attempt)
    if attempt.status == SHOWN:
        return join(options, feedback(box_id, "plain", the_answer_is(Html(question.right.label)), afterwards))
    if attempt.settled:
        return join(options, feedback(box_id, "right", say("Right."), afterwards))
    show = attempt.status == WRONG and place.button("show", say("Show the answer"), "pw-quiet")
    return join(
        options,
        attempt.checked == "" and feedback(box_id, "plain", say(choice.CHOOSE_FIRST)),
        actions(place.button("check", say("Check again") if attempt.tried else say("Check"), "pw-primary"), show),
    )


def typed_body(place: Place, task: Task, attempt: Attempt, afterwards: Child) -> Html:
    """It offers no help until the first try is over."""
    return join(
        typed.answer_box(place, attempt, task.forms),
        typed.verdict(place, task, attempt, afterwards),
        attempt.status != UNTOUCHED and typed.help_offered(place, task, attempt),
    )

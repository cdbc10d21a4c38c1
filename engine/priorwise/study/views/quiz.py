"""A quiz: its questions, and the running score."""

from priorwise.notation import write
from priorwise.study.attempt import Attempt
from priorwise.study.progress import FIRST_TIME, LATER, SHOWN, UNTOUCHED, WRONG, QuizRecord
from priorwise.study.questions import Question
from priorwise.study.views import choice, typed
from priorwise.study.views.parts import Place, actions, answer_without_python, feedback, prose, stack
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h, join

CHOOSE_FIRST = "Choose an option first."

_STANDINGS = {
    UNTOUCHED: "",
    WRONG: "Try again",
    FIRST_TIME: "Right first time",
    LATER: "Right in the end",
    SHOWN: "Answer shown",
}


def question_card(place: Place, title: str, question: Question, attempt: Attempt, score: str) -> Html:
    """`score` is said beside a verdict, since the tally at the top may be off the screen."""
    standing = h("span", _STANDINGS[attempt.standing], class_="pw-standing")
    afterwards = [prose(question.explanation), score and controls.note(score)]
    body = (
        _choice(place, question, attempt, afterwards)
        if question.options
        else _typed(place, question, attempt, afterwards)
    )
    return stack(
        h("p", h("span", title, id=place.id("title")), standing, class_="pw-eyebrow"),
        prose(question.prompt, id=place.id("prompt")),
        body,
        not attempt.settled
        and answer_without_python(place.id("answer"), answer_of(question), prose(question.explanation)),
        kind="pw-question",
        id=place.id("question"),
        role="group",
        aria_labelledby=place.id("title"),
        data_standing=attempt.standing,
        tabindex=-1,
    )


def answer_of(question: Question) -> Html:
    label = Html(question.options[question.right_option].label) if question.options else question.answer
    return h("p", "Answer: ", h("b", label))


def score_sentence(record: QuizRecord) -> str:
    return f"Score: {record.score.right} of {record.score.out_of}."


def tally(record: QuizRecord) -> Html:
    """The score, with a pip for each question."""
    left = len(record.marks) - record.settled
    words = f"{write.count(left, 'question')} to go" if left else "Finished"
    score = h("b", f"Score: {record.score.right} of {record.score.out_of}", data_score=record.score.right)
    return h("div", score, pips(record.marks), h("span", words, class_="pw-note"), class_="pw-tally pw-scripted")


def pips(marks: str) -> Html:
    return h("span", [h("i", data_standing=mark) for mark in marks], class_="pw-pips", aria_hidden="true")


def ending(widget_id: str, record: QuizRecord) -> Html:
    """The tally again, what it counts, and the way to start again."""
    best = record.best and f" Your best finished run is {record.best.right} of {record.best.out_of}."
    begun = set(record.marks) != {UNTOUCHED}
    return stack(
        tally(record),
        controls.note("A point is for an answer that is right at the first try.", best),
        begun and actions(controls.button("again", "Start the quiz again", id=f"{widget_id}-again")),
        kind="pw-card pw-scripted pw-quiz-end",
    )


def _choice(place: Place, question: Question, attempt: Attempt, afterwards: Child) -> Html:
    box_id, options = place.id("verdict"), choice.options(place, question, attempt)
    if attempt.standing == SHOWN:
        label = Html(question.options[question.right_option].label)
        return join(options, feedback(box_id, "plain", join("The answer is: ", label), afterwards))
    if attempt.settled:
        return join(options, feedback(box_id, "right", "Right.", afterwards))
    show = attempt.standing == WRONG and place.button("show", "Show the answer", "pw-quiet")
    return join(
        options,
        attempt.checked == "" and feedback(box_id, "plain", CHOOSE_FIRST),
        actions(place.button("check", "Check again" if attempt.tried else "Check", "pw-primary"), show),
    )


def _typed(place: Place, question: Question, attempt: Attempt, afterwards: Child) -> Html:
    box = typed.answer_box(place, attempt, question.untaught_task().forms)
    if attempt.standing == UNTOUCHED and attempt.checked is None:
        return join(box)
    task = question.task()
    offered = attempt.standing != UNTOUCHED and typed.help_offered(place, task, attempt)
    return join(box, typed.verdict(place, task, attempt, afterwards), offered)

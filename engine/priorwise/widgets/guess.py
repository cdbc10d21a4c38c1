"""The question that opens a lesson. The reader commits to a guess before the answer shows. Nothing is scored."""

from priorwise.study.attempt import Attempt
from priorwise.study.progress import FIRST_TIME, SHOWN, UNTOUCHED
from priorwise.study.questions import Question, checked_question, read_question
from priorwise.study.views import guess as view
from priorwise.study.views.parts import Place
from priorwise.widgets.protocol import Reply, Request


def respond(request: Request) -> Reply:
    building = request.seed is None
    question = checked_question(request.config, "guess", scored=False) if building else read_question(request.config)
    place = Place(request.id, "guess")
    attempt = before = Attempt(**request.state)
    for event in request.events:
        attempt = _after(attempt, event.name.partition(".")[2], event.value, question)
    asked = any(event.kind == "press" for event in request.events)
    return Reply(
        view.guess(place, request.config.get("title") or "Guess first", question, attempt),
        state=attempt.saved(),
        announce=view.complaint(question, attempt) if asked else "",
        focus=place.id("verdict") if attempt.settled and not before.settled else None,
    )


def _after(attempt: Attempt, action: str, value: str, question: Question) -> Attempt:
    """Any guess that can be read settles the question, right or wrong."""
    if question.options:
        after = attempt.choosing(action, value, question.right_option)
        return after if after.standing in (UNTOUCHED, FIRST_TIME) else after._replace(standing=SHOWN)
    after = attempt.typing(action, value, question.task())
    if after.settled or action != "check" or view.complaint(question, after):
        return after
    return after._replace(standing=SHOWN)

"""The question that opens a lesson. The reader commits to a guess before the answer shows. Nothing is scored."""

from priorwise.core.language import say
from priorwise.core.records import from_json, to_json
from priorwise.study.attempt import Attempt
from priorwise.study.questions import Question, checked_question
from priorwise.study.status import FIRST_TIME, SHOWN, UNTOUCHED
from priorwise.study.views import guess as view
from priorwise.study.views.parts import Place
from priorwise.ui.events import Event
from priorwise.widgets.protocol import Reply, Request


def respond(request: Request) -> Reply:
    building = request.seed is None
    question = checked_question(request.config, "guess", scored=False) if building else Question(request.config)
    place = Place(request.id)
    attempt = before = from_json(Attempt, request.state)
    for event in request.events:
        attempt = _after(attempt, event, question)
    asked = any(event.kind == "press" for event in request.events)
    return Reply(
        view.guess(place, request.config.get("title") or say("Guess first"), question, attempt),
        state={} if building else to_json(attempt),
        announce=view.complaint(question, attempt) if asked else "",
        focus=place.id("verdict") if attempt.settled and not before.settled else None,
        reveal=place.id("verdict") if asked else None,
    )


def _after(attempt: Attempt, event: Event, question: Question) -> Attempt:
    """Any guess that can be read settles the question, right or wrong."""
    if question.options:
        after = attempt.choosing(event, question.right_option)
        return after if after.status in (UNTOUCHED, FIRST_TIME) else after._replace(status=SHOWN)
    after = attempt.typing(event, question.task)
    if after.settled or event.name != "check" or view.complaint(question, after):
        return after
    return after._replace(status=SHOWN)

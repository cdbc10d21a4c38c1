"""Replies that the build works out, so that a choice or a game answers before Python has reached the browser.

A question's `steps` are the places that a first-time reader can be in: untouched, then after each wrong option. A step
has a reply for Check with each option ("" for none), and for Show. The page only looks them up.
"""

import re
from collections.abc import Mapping
from typing import Any

from priorwise.study import recording
from priorwise.study.attempt import Attempt
from priorwise.study.progress import format_1
from priorwise.study.progress.entries import entry_key
from priorwise.study.progress.quizzes import QuestionRecord, QuizRecord
from priorwise.study.questions import Question
from priorwise.study.status import UNTOUCHED
from priorwise.study.views import cues
from priorwise.study.views.cues import Cue
from priorwise.study.views.parts import Place
from priorwise.ui.events import Event
from priorwise.widgets import guess, lab, quiz
from priorwise.widgets.protocol import Request

_BETWEEN_BITS = re.compile(r"(?=<(?:div|p |input|span|a |details|g|text|rect|circle|svg))")
"""A question's replies are much alike, so each is a list of places in one table of bits."""

_SEEDS = range(5, 14)
"""Of three urns that are equally likely, these make each the secret three times."""
_DRAW, _DRAW_TEN, _REVEAL = Event("press", "draw", "1"), Event("press", "draw", "10"), Event("press", "reveal", "")
_OPENINGS = [[_DRAW] * draws + [last] for draws in range(4) for last in (_DRAW, _DRAW_TEN, _REVEAL)]
_OPENINGS += [[_DRAW_TEN, _REVEAL], [Event("press", "draw", "100")]]


def prepared(widget: str, id_: str, config: Mapping[str, Any]) -> dict[str, Any] | None:
    """None for a widget with nothing to choose from, and no marks to keep.

    For a scored quiz, `keys` are where its progress may be stored, today's first, and `words` are its blank record.
    """
    if widget == "guess" and config.get("options"):
        return {"questions": {0: _guess(id_, config)}, "keys": []}
    questions = [Question(each) for each in config["questions"]] if widget == "quiz" else []
    name = questions and config.get("name")
    if not name and not any(question.options for question in questions):
        return None
    blank = QuizRecord().asking(recording.question_codes(questions))
    return {
        "questions": {
            row: _choice(Place(id_, row), config, question, blank.questions[row])
            for row, question in enumerate(questions)
            if question.options
        },
        "keys": [entry_key("quiz", name), format_1.quiz_key(name)] if name else [],
        "words": blank.text.split(" "),
    }


def prepared_games(request: Request) -> dict[str, Any] | None:
    """For a secret urn on a front page, the replies to its likeliest first presses, for each of a few seeds.

    The page picks one, and later gives the engine the same seed, so that the game goes on as it began.
    """
    if request.page.root or request.fields.get("view") != "secret-urn":
        return None
    bits: dict[str, int] = {}

    def after(events: list[Event], seed: int) -> dict[str, Any]:
        reply = lab.respond(request._replace(events=events, seed=seed))
        return _reply(reply.html, Cue(reply.announce, reply.focus, reply.reveal), bits)

    games = {
        seed: {" ".join(each.name + each.value for each in events): after(events, seed) for events in _OPENINGS}
        for seed in _SEEDS
    }
    return {"games": games, "bits": list(bits)}


def _guess(id_: str, config: Mapping[str, Any]) -> dict[str, Any]:
    bits: dict[str, int] = {}
    step = {}
    for option in ("", *map(str, range(len(config["options"])))):
        events = [Event("type", "text", option), Event("press", "check", "")]
        reply = guess.respond(Request("guess", id_, config, events=events, seed=0))
        cue = Cue(reply.announce, reply.focus, reply.reveal)
        step[option] = _reply(reply.html, cue, bits, next=None if option else 0)
    return {"steps": [step], "bits": list(bits)}


def _choice(place: Place, config: Mapping[str, Any], question: Question, blank: QuestionRecord) -> dict[str, Any]:
    """Covers the first two tries. A third is rare, and would multiply the replies."""
    bits: dict[str, int] = {}
    reached = [(Attempt(), blank)]

    def reply(attempt: Attempt, record: QuestionRecord, key: str, here: int) -> dict[str, Any]:
        action = key if key == "show" else "check"
        before = attempt if key == "show" else attempt.choosing(Event("type", "text", key), question.right_option)
        after, cue = cues.attempted(place, question, before, Event("press", action, ""))
        record = record if after.status == UNTOUCHED else recording.recorded(record, question, after)
        leads_to = None if after.settled or after.tried != attempt.tried else here
        if after.tried and not attempt.tried:
            leads_to = len(reached)
            reached.append((after, record))
        html = quiz.card(place, config, question, after)
        return _reply(html, cue, bits, next=leads_to, word=None if record == blank else record.word)

    options = list(map(str, range(len(question.options))))
    steps = [
        {key: reply(attempt, record, key, here) for key in (*options, "show" if here else "")}
        for here, (attempt, record) in enumerate(reached)  # The first step adds the others as it is worked out.
    ]
    return {"id": place.id("question"), "steps": steps, "bits": list(bits)}


def _reply(html: str, cue: Cue, bits: dict[str, int], **more: object) -> dict[str, Any]:
    places = [bits.setdefault(bit, len(bits)) for bit in _BETWEEN_BITS.split(html)]
    return {name: value for name, value in {"html": places, **cue._asdict(), **more}.items() if value not in (None, "")}

"""A quiz, or with no name a lone question that keeps no score."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.records import from_json, to_json
from priorwise.study import recording
from priorwise.study.attempt import ACTIONS, Attempt
from priorwise.study.progress.entries import SLUG, Entries, entry_key, quiz_record
from priorwise.study.progress.quizzes import QuizRecord
from priorwise.study.questions import Question, checked_question
from priorwise.study.status import SHOWN, UNTOUCHED
from priorwise.study.views import cues
from priorwise.study.views import quiz as view
from priorwise.study.views.cues import Cue
from priorwise.study.views.parts import Place, stack, storage_warning
from priorwise.ui import share
from priorwise.ui.events import Event
from priorwise.ui.html import Html, h
from priorwise.widgets import handing_in
from priorwise.widgets.handing_in import HandInForm
from priorwise.widgets.progress_store import keeps_progress
from priorwise.widgets.protocol import Reply, Request

_UNMEASURED_HEIGHT = 700


class QuizState(NamedTuple):
    attempts: tuple[Attempt, ...] = ()
    latest: int | None = None
    """The place of the question that was last settled."""
    embedding: bool = False
    confirming: bool = False
    """Whether the student is being asked if they mean to start again."""
    hand_in: HandInForm = HandInForm()


class _Quiz(NamedTuple):
    """The quiz as it stands, and what the last event asks of the page."""

    questions: Sequence[Question]
    state: QuizState
    record: QuizRecord
    cue: Cue = Cue()
    interactions: tuple[dict[str, str], ...] = ()

    def noting(self, cue: Cue, **state: Any) -> "_Quiz":
        """Whatever the student does next ends a confirmation."""
        return self._replace(state=self.state._replace(**{"confirming": False, **state}), cue=cue)


@keeps_progress
def respond(request: Request) -> Reply:
    name = request.config.get("name", "")
    quiz = _resumed(request, _questions(request))
    for event in request.events:
        quiz = _after(quiz, event, request)
    snippet = _snippet(request) if name and quiz.state.embedding else None
    changes = _changes(request, quiz)
    reply = Reply(
        _render(request, quiz, snippet, request.stored_after(changes)),
        state={} if request.seed is None else to_json(quiz.state),
        progress=changes,
        interactions=quiz.interactions,
        copy=snippet.text if snippet and request.has("share") else None,
        measure=_tallest(request, quiz) if share.asks_to_embed(request.events) else None,
        **quiz.cue._asdict(),
    )
    return handing_in.delivering(request, reply, quiz.state.hand_in)


def _changes(request: Request, quiz: _Quiz) -> dict[str, str]:
    """A stored record is rewritten as soon as its quiz has changed, so that marks of format 1 get their codes."""
    name = request.config.get("name", "")
    stored = quiz_record(request.progress, name)
    changed = quiz.record != stored if stored else quiz.record.answered
    return {entry_key("quiz", name): quiz.record.text} if name and changed else {}


def _questions(request: Request) -> list[Question]:
    """The build checks every question, so that the browser need not."""
    configs, name = request.config.get("questions") or (), request.config.get("name", "")
    if request.seed is not None:
        return [Question(config) for config in configs]
    if name and not re.fullmatch(SLUG, name):
        raise ProblemError(
            "name", f"{quoted(name)} cannot name a quiz. Use up to 60 small letters, digits and hyphens."
        )
    if not configs:
        raise ProblemError("questions", "A quiz needs at least one question.")
    return [checked_question(config, f"question {n}", scored=True) for n, config in enumerate(configs, 1)]


def _resumed(request: Request, questions: Sequence[Question]) -> _Quiz:
    """The attempts in hand, brought up to date with what an earlier visit or another tab has stored or erased."""
    state, name = from_json(QuizState, request.state), request.config.get("name", "")
    record = (quiz_record(request.progress, name) or QuizRecord()).asking(recording.question_codes(questions))
    attempts = state.attempts or (Attempt(),) * len(questions)
    if name:
        attempts = tuple(map(recording.resumed, record.questions, questions, attempts))
    return _Quiz(questions, state._replace(attempts=attempts), record)


def _after(quiz: _Quiz, event: Event, request: Request) -> _Quiz:
    if event.name in ACTIONS:
        return _answered(quiz, event, request)
    if event.name == "again":
        return quiz.noting(Cue(focus=f"{request.id}-keep"), confirming=True)
    if event.name == "restart" and quiz.state.confirming:
        cue, blank = Cue(focus=Place(request.id).id("question")), (Attempt(),) * len(quiz.questions)
        return quiz.noting(cue, attempts=blank, latest=None)._replace(record=quiz.record.restarted())
    if event.name in ("keep", "restart"):
        return quiz.noting(Cue(focus=f"{request.id}-again"))
    if event.name in handing_in.EVENTS:
        entries = request.stored_after(_changes(request, quiz))
        return quiz.noting(Cue(), hand_in=quiz.state.hand_in.after(event, entries))
    if event.name == "share":
        return quiz.noting(Cue(), embedding=True)
    raise ValueError(f"A quiz has no control named {event.name!r}.")


def _answered(quiz: _Quiz, event: Event, request: Request) -> _Quiz:
    row, place = event.at.row, Place(request.id, event.at.row)
    question, attempts = quiz.questions[row], list(quiz.state.attempts)
    before = attempts[row]
    after, cue = cues.attempted(place, question if question.options else question.task, before, event)
    attempts[row] = after
    latest = row if after.settled and not before.settled else quiz.state.latest
    quiz = quiz.noting(cue, attempts=tuple(attempts), latest=latest)
    name = request.config.get("name")
    if not name or event.kind != "press" or after.status == UNTOUCHED:
        return quiz
    records = list(quiz.record.questions)
    records[row] = recording.recorded(records[row], question, after)
    if before.status == UNTOUCHED:
        first_try = recording.interaction(f"{name}_{row + 1:02}_{records[row].code}", question, after)
        quiz = quiz._replace(interactions=(*quiz.interactions, first_try))
    return quiz._replace(record=quiz.record.with_questions(records))


def _snippet(request: Request) -> share.Handout:
    path, title = f"embed/quizzes/{request.config['name']}.html", request.config.get("title") or say("Quiz")
    return share.embed_handout(request.page.public, path, "", title, request.page.height or _UNMEASURED_HEIGHT)


def _tallest(request: Request, quiz: _Quiz) -> Html:
    """As embedded, once every option has been tried and every solution shown."""
    attempts = tuple(Attempt(SHOWN, "0", tried=tuple(range(len(each.options)))) for each in quiz.questions)
    record = quiz.record.with_questions([each._replace(status=SHOWN) for each in quiz.record.questions])
    embedded = request._replace(page=request.page._replace(bare=True))
    return _render(embedded, _Quiz(quiz.questions, QuizState(attempts, latest=0), record), None, {})


def card(place: Place, config: Mapping[str, Any], question: Question, attempt: Attempt, score: str = "") -> Html:
    numbered = say("Question {number} of {total}", number=place.row + 1, total=len(config["questions"]))
    title = numbered if config.get("name") else config.get("title") or say("Check yourself")
    return view.question_card(place, title, question, attempt, score)


def _render(request: Request, quiz: _Quiz, snippet: share.Handout | None, entries: Entries) -> Html:
    scored, title = bool(request.config.get("name")), request.config.get("title", "")
    scores = {quiz.state.latest: view.score_sentence(quiz.record)} if scored else {}
    cards = [
        card(Place(request.id, row), request.config, question, attempt, scores.get(row, ""))
        for row, (question, attempt) in enumerate(zip(quiz.questions, quiz.state.attempts, strict=True))
    ]
    if not scored:
        return stack(cards)
    tally = view.tally(quiz.record, known=request.seed is not None)
    has_embed = not (request.page.bare or request.config.get("locked"))
    return stack(
        request.page.bare and title and h("p", title, class_="pw-title"),
        tally,
        storage_warning(keeping=request.keeping),
        cards,
        view.ending(request.id, tally, quiz.record, confirming=quiz.state.confirming),
        handing_in.fold(request.id, quiz.state.hand_in, entries),
        has_embed and share.share_box(request.id, {"embed": say("Embed")}, snippet),
    )

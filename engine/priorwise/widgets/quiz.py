"""A quiz, or with no name a lone question that keeps no score."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.study import progress
from priorwise.study.attempt import Attempt
from priorwise.study.progress import QuizRecord
from priorwise.study.questions import Question, checked_question, read_question
from priorwise.study.views import quiz as view
from priorwise.study.views import typed
from priorwise.study.views.parts import Place, stack, storage_warning
from priorwise.ui import share
from priorwise.ui.events import Event
from priorwise.ui.html import Html, h
from priorwise.widgets.protocol import Reply, Request

_FRAME_HEIGHT = 700


class _Sitting(NamedTuple):
    """The quiz as it stands, and what the last event asks of the page."""

    attempts: Sequence[Attempt]
    record: QuizRecord
    latest: str = ""
    """The slot of the question that was last worked on."""
    embedding: bool = False
    announce: str = ""
    focus: str | None = None

    def with_attempts(self, attempts: Sequence[Attempt]) -> "_Sitting":
        marks = "".join(attempt.standing for attempt in attempts)
        return self._replace(attempts=attempts, record=self.record.with_marks(marks))


def respond(request: Request) -> Reply:
    name, questions = request.config.get("name", ""), _questions(request)
    sitting = before = _resumed(request, len(questions))
    for event in request.events:
        sitting = _after(sitting._replace(announce="", focus=None), event, request, questions)
    snippet = _snippet(request) if name and sitting.embedding else None
    attempts = [attempt.saved() for attempt in sitting.attempts]
    return Reply(
        _render(request, questions, sitting, snippet),
        state={"attempts": attempts, "latest": sitting.latest, "embedding": sitting.embedding},
        announce=sitting.announce,
        progress={progress.key("quiz", name): sitting.record.text} if name and sitting.record != before.record else {},
        focus=sitting.focus,
        copy=snippet.text if snippet and any(event.name == "share" for event in request.events) else None,
    )


def _questions(request: Request) -> list[Question]:
    """The build checks every question, so that the browser need not."""
    configs, name = request.config.get("questions") or (), request.config.get("name", "")
    if request.seed is not None:
        return [read_question(config) for config in configs]
    if name and not re.fullmatch(progress.SLUG, name):
        raise ProblemError(
            "name", f"{quoted(name)} cannot name a quiz. Use up to 60 small letters, digits and hyphens."
        )
    if not configs:
        raise ProblemError("questions", "A quiz needs at least one question.")
    return [checked_question(config, f"question {n}", scored=True) for n, config in enumerate(configs, 1)]


def _resumed(request: Request, count: int) -> _Sitting:
    """The attempts in hand, brought up to date with what an earlier visit or another tab has stored or erased."""
    state, name = request.state, request.config.get("name", "")
    attempts = [Attempt(**saved) for saved in state.get("attempts") or [{}] * count]
    stored = progress.quiz_record(request.progress, name) or QuizRecord(progress.UNTOUCHED * count)
    if name and len(stored.marks) == count:
        pairs = zip(attempts, stored.marks, strict=True)
        attempts = [attempt if attempt.standing == mark else attempt.restarted(mark) for attempt, mark in pairs]
    return _Sitting((), stored, state.get("latest", ""), state.get("embedding", False)).with_attempts(attempts)


def _after(sitting: _Sitting, event: Event, request: Request, questions: Sequence[Question]) -> _Sitting:
    if event.name == "again":
        return sitting.with_attempts([Attempt()] * len(questions))._replace(focus=Place(request.id, "1").id("question"))
    if event.name == "share":
        return sitting._replace(embedding=True, announce="The embed code is copied.")
    slot, _, action = event.name.partition(".")
    place, attempts, number = Place(request.id, slot), list(sitting.attempts), int(slot) - 1
    attempts[number], announce, focus = _answered(place, questions[number], attempts[number], action, event.value)
    latest = slot if focus == place.id("verdict") else sitting.latest
    return sitting.with_attempts(attempts)._replace(latest=latest, announce=announce, focus=focus)


def _answered(
    place: Place, question: Question, before: Attempt, action: str, value: str
) -> tuple[Attempt, str, str | None]:
    """The attempt after one action, what to announce, and where to put the focus."""
    if not question.options:
        task = question.task()
        after = before.typing(action, value, task)
        return after, typed.spoken(task, after, action), typed.next_focus(place, task, before, after, action)
    after = before.choosing(action, value, question.right_option)
    if after.settled:
        return after, "Right." if action == "check" else "", None if before.settled else place.id("verdict")
    return after, "" if action != "check" else "Not right. Try again." if after.text else view.CHOOSE_FIRST, None


def _snippet(request: Request) -> share.Handout:
    path, title = f"embed/quizzes/{request.config['name']}.html", request.config.get("title") or "Quiz"
    return share.embed_handout(request.page.public, path, "", title, _FRAME_HEIGHT)


def _render(request: Request, questions: Sequence[Question], sitting: _Sitting, snippet: share.Handout | None) -> Html:
    scored, title = bool(request.config.get("name")), request.config.get("title", "")
    cards = [
        view.question_card(
            Place(request.id, str(number)),
            f"Question {number} of {len(questions)}" if scored else title or "Check yourself",
            question,
            attempt,
            view.score_sentence(sitting.record) if scored and sitting.latest == str(number) else "",
        )
        for number, (question, attempt) in enumerate(zip(questions, sitting.attempts, strict=True), 1)
    ]
    if not scored:
        return stack(cards)
    return stack(
        request.page.bare and title and h("p", title, class_="pw-title"),
        view.tally(sitting.record),
        storage_warning(keeping=request.keeping),
        cards,
        view.ending(request.id, sitting.record),
        share.share_box(request.id, {"embed": "Embed"}, snippet),
    )

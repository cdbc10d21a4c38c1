"""A problem as a class sees it: its wording, a show of hands, and then the answer."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from priorwise.core.language import say
from priorwise.study.attempt import Attempt
from priorwise.study.homework.views.card import wording
from priorwise.study.marking import Task, mark
from priorwise.study.problem import Problem
from priorwise.study.views import quiz
from priorwise.study.views.parts import Place, feedback, out_of, prose, the_answer_is, verdict_in_words
from priorwise.study.views.solution import solution
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h

_MOST_CALLED = 6


class Poll(NamedTuple):
    """Both are as typed, by the number of their row."""

    hands: Mapping[str, str] = {}
    called: Mapping[str, str] = {}
    """The answers that the class has called out, where there are no options."""
    revealed: bool = False


class _Row(NamedTuple):
    label: Child
    verdict: str
    why: Child = None


def slide(place: Place, title: str, problem: Problem, poll: Poll) -> Html:
    task, options = problem.task, problem.options
    rows = [_Row(Html(each.label), "right" if each.right else "wrong") for each in options]
    answer: str = next((Html(each.label) for each in options if each.right), "")
    if task:
        rows, answer = _called(place, task, poll), task.written_answer
    revealed = poll.revealed and [
        feedback(place.id("verdict"), "plain", the_answer_is(answer), prose(problem.explanation)),
        task and task.working and controls.fold(place.id("solution"), say("The working"), solution(task.working)),
    ]
    return quiz.status_card(place, title, Attempt(), wording(place, problem), _hands(place, rows, poll), revealed)


def _called(place: Place, task: Task, poll: Poll) -> list[_Row]:
    """Until the reveal there is a box for one more."""
    texts = [poll.called.get(str(number), "") for number in range(_MOST_CALLED)]
    used = max((number + 1 for number, text in enumerate(texts) if text.strip()), default=0)
    if poll.revealed:
        return [_judged(text, task) for text in texts[:used]]
    return [
        _Row(_box(place, "called", number, text, say("An answer called out")), "")
        for number, text in enumerate(texts[: used + 1])
    ]


def _judged(text: str, task: Task) -> _Row:
    found = mark(text, task)
    if found.verdict == "unmarked":
        return _Row(text, "close" if found.close else "unreadable")
    why = found.mistakes and controls.note(say("They may have {did}.", did=found.mistakes[0].did))
    return _Row(text, found.verdict, prose(found.foreseen.explanation) if found.foreseen else why or None)


def _hands(place: Place, rows: Sequence[_Row], poll: Poll) -> Html:
    texts = [poll.hands.get(str(number), "").strip() for number in range(len(rows))]
    counts = [int(text) if text.isdecimal() and len(text) < 7 else 0 for text in texts]
    total, drawn = sum(counts), []
    for number, (row, text, count) in enumerate(zip(rows, texts, counts, strict=True)):
        shown = total > 0 and h("b", out_of(count, total))
        unread = bool(text.strip("0")) and not count
        hands = shown if poll.revealed else _box(place, "hands", number, text, say("Hands"), invalid=unread)
        drawn.append(
            h(
                "div",
                h("div", row.label, poll.revealed and row.why),
                poll.revealed and h("span", verdict_in_words(row.verdict), class_="pw-said"),
                hands,
                class_="pw-hands",
                data_mark=poll.revealed and (row.verdict if row.verdict in ("right", "wrong") else "unreadable"),
                style=f"--pw-share:{100 * count // (total or 1)}%",
            )
        )
    return h("div", drawn, class_="pw-options")


def _box(place: Place, name: str, number: int, text: str, label: str, *, invalid: bool = False) -> Html:
    return controls.text_input(
        name,
        text,
        id=place.id(f"{name}{number}"),
        data_column=number,
        data_enter=f"{place.widget_id}-reveal",
        placeholder=label,
        aria_label=say("{label}, row {number}", label=label, number=number + 1),
        aria_invalid=invalid and "true",
    )

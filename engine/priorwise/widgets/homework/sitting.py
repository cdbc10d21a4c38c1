"""One student's sitting, and what each event makes of it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError, nearest, quoted
from priorwise.core.language import say, say_count
from priorwise.study.attempt import ACTIONS, Attempt
from priorwise.study.envelope import LONGEST_NAME, envelopes_in, read_name, sealed, unsealed
from priorwise.study.homework.assignment import OwnProblem
from priorwise.study.homework.clock import now
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.platform_record import STUDENT, platform_entries, platform_record
from priorwise.study.homework.record import Record, record_entries, stored_record
from priorwise.study.homework.views.card import attempted
from priorwise.study.homework.work import FORMAT, Work, identity, read_work, work_record
from priorwise.study.marking import to_keep
from priorwise.study.problem import Problem
from priorwise.study.questions import Question
from priorwise.study.recording import interaction
from priorwise.study.status import UNTOUCHED
from priorwise.study.views.cues import Cue
from priorwise.study.views.parts import Place
from priorwise.ui.events import Event
from priorwise.widgets.protocol import Request


class SittingState(NamedTuple):
    """It lasts only as long as the tab, and the store never says who worked last."""

    student: tuple[str, ...] = ()
    """Their name and identifier, once they have given them."""
    typed: Mapping[str, str] = {}
    """The boxes `name`, `identifier` and `pasted`."""
    step: int | None = None
    """None for the list of items."""
    attempts: Mapping[str, Attempt] = {}
    numbers: Mapping[str, Mapping[str, str]] = {}
    """Those drawn so far, so that a key does not draw them again. Both are by each problem's key."""
    fault: str = ""
    """Why they could not enter."""
    notice: str = ""
    """What became of a hand-in from another device."""
    made: str = ""
    """When the hand-in on show was made."""


class Sitting:
    """Reads the record afresh with each request, so that no tab undoes another's answer."""

    def __init__(self, request: Request, paper: Paper, state: SittingState) -> None:
        self.request, self.paper, self.state = request, paper, state
        self.cue = Cue()
        self.interactions: list[dict[str, str]] = []
        self.entries = dict(request.progress)
        self._problems: dict[tuple[str, int], Problem] = {}
        if request.course:
            student = tuple(request.course["homework"] or self.entries.get(STUDENT, "").splitlines())
            self.state = state if student == state.student else SittingState(student)
        self.record = self._stored(*self.state.student) if self.state.student else None

    @property
    def hand_in(self) -> str:
        made = self.state.made
        return sealed(work_record(self.record.work._replace(made=made))) if self.record and made else ""

    def in_hand(self, record: Record, here: int) -> tuple[Problem, Attempt]:
        """A problem that has been tried keeps the numbers that it had then."""
        step, student = self.paper.steps[here], record.work.student
        if (student, here) not in self._problems:
            tried = record.work.answers.get(step.key)
            numbers = (tried and tried.numbers) or self.state.numbers.get(step.key)
            problem = None
            with suppress(ProblemError):
                problem = self.paper.with_numbers(step.place, step.key, numbers) if numbers else None
            problem = self._problems[student, here] = problem or self.paper.problem(step, student)
            self._note(numbers={**self.state.numbers, step.key: problem.numbers})
        problem = self._problems[student, here]
        if problem.task and self.withholds(record, here):
            problem = problem._replace(task=problem.task._replace(working=None), fields={})
        return problem, record.resumed(problem, self.state.attempts.get(step.key, Attempt()))

    def withholds(self, record: Record, here: int) -> bool:
        """The working and the lab of a teacher's own problem would answer its other questions too."""
        place = self.paper.steps[here].place
        keys = self.paper.keys(place)
        return isinstance(self.paper.assignment.items[place], OwnProblem) and record.answered(keys) < len(keys)

    def hear(self, event: Event) -> None:
        self.cue, self.state = Cue(), self.state._replace(fault="", notice="", made="")
        if event.name in ("name", "identifier", "pasted"):
            self._note(typed={**self.state.typed, event.name: event.value})
        elif event.name in ("move", "moved"):
            self._move(event.value if event.name == "moved" else self.state.typed.get("pasted", ""))
        elif self.record:
            self._work(self.record, event)
        elif event.name == "enter":
            try:
                self._enter(self.state.typed.get("name", ""), self.state.typed.get("identifier", ""))
                self.cue = Cue(focus=f"{self.request.id}-heading")
            except ProblemError as error:
                self._note(fault=error.message)
                self.cue = Cue(error.message, focus=f"{self.request.id}-{error.field}")

    def _note(self, **changes: Any) -> None:
        self.state = self.state._replace(**changes)

    def _work(self, record: Record, event: Event) -> None:
        widget_id = self.request.id
        if event.name in ACTIONS and event.at.row == self.state.step:
            self._answer(record, event)
        elif event.name == "go":
            step = None if event.value == "list" else int(event.value)
            self._note(step=step)
            self.cue = Cue(focus=f"{widget_id}-heading" if step is None else Place(widget_id, step).id("question"))
        elif event.name == "hand-in":
            self._note(made=now())
        elif event.name == "leave":
            self.state, self.record, self.cue = SittingState(), None, Cue(say("Signed out."), f"{widget_id}-name")

    def _answer(self, record: Record, event: Event) -> None:
        problem, before = self.in_hand(record, event.at.row)
        attempt, self.cue = attempted(Place(self.request.id, event.at.row), problem, before, event)
        self._note(attempts={**self.state.attempts, problem.key: attempt})
        if attempt.status != before.status:
            text = to_keep(attempt.text, problem.task) if problem.task else attempt.text
            self._keep(record.after(problem, attempt._replace(text=text)))
        if self.request.course and before.status == UNTOUCHED != attempt.status:
            question = problem.question or Question({"answer": problem.task and problem.task.written_answer})
            self.interactions.append(interaction(f"{event.at.row + 1:02}_{problem.key}", question, attempt))

    def _enter(self, name: str, identifier: str) -> Record:
        name, label = read_name(name), quoted(self.paper.assignment.identifier)
        if len(identifier) > LONGEST_NAME or not identity(identifier):
            message = say("Fill in {label} too, with at most {most} characters.", label=label, most=LONGEST_NAME)
            raise ProblemError("identifier", message)
        student = name, " ".join(identifier.split())
        record = self._stored(*student)
        if not _is_one_person(name, record.work.name):
            message = say(
                "This browser has work under {identifier} with another name. Check {label}, or write your name as "
                "you did before.",
                identifier=quoted(identifier),
                label=label,
            )
            raise ProblemError("identifier", message)
        if self.request.course:
            self.entries[STUDENT] = "\n".join(student)
        self.state, self.record = SittingState(student), record
        return record

    def _move(self, text: str) -> None:
        """Takes up a hand-in from another device. If nobody has entered, it says who they are."""
        try:
            work = _work_in(text, self.paper)
            record = self.record or self._enter(work.name, work.identifier)
            if work.student != record.work.student:
                raise ProblemError("hand-in", say("That hand-in is another student’s."))
        except ProblemError as error:
            notice = error.message
        else:
            joined = record.joined(self.paper, work)
            self._keep(joined)
            added = len(joined.work.answers) - len(record.work.answers)
            notice = say_count("{count} answer added.", "{count} answers added.", added)
            if record.work.disagrees_with(work):
                notice += " " + say("Where the two devices have different first tries, this one’s are kept.")
            self._note(typed={})
        self.state, self.cue = self.state._replace(notice=notice), Cue(notice, reveal=f"{self.request.id}-notice")

    def _stored(self, name: str, identifier: str) -> Record:
        assignment = self.paper.assignment
        blank = Work(assignment.code, assignment.title, name, identifier)
        if self.request.course:
            return platform_record(self.entries, blank, self.paper)
        return stored_record(self.entries, blank)

    def _keep(self, record: Record) -> None:
        self.record = record
        if self.request.course:
            self.entries = platform_entries(self.entries, record, self.paper)
        else:
            self.entries |= record_entries(record)


def _is_one_person(name: str, earlier: str) -> bool:
    """Allows for a part that is left out, another order, and a slip."""
    words, others = (set(re.findall(r"\w+", each.casefold())) for each in (name, earlier))
    return words <= others or others <= words or bool(nearest(name, [earlier]))


def _work_in(text: str, paper: Paper) -> Work:
    envelopes = envelopes_in(text)
    try:
        record = unsealed(envelopes[0]) if envelopes else {}
    except ProblemError:
        raise ProblemError("hand-in", say("Part of that hand-in is missing or changed. Make it again.")) from None
    if record.get("format") != FORMAT:
        raise ProblemError("hand-in", say("That is not a hand-in of homework."))
    work = read_work(record)
    if work.assignment != paper.assignment.code:
        raise ProblemError("hand-in", say("That hand-in is for another assignment, {title}.", title=quoted(work.title)))
    return work

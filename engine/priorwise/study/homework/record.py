"""What is kept of one student's work between visits: their first tries, and how each problem now stands."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from priorwise.core.records import checked, to_json
from priorwise.notation.typed import in_language
from priorwise.study.attempt import Attempt
from priorwise.study.homework.assignment import digest
from priorwise.study.homework.marks import marked_item
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.work import FirstTry, Work
from priorwise.study.problem import Problem
from priorwise.study.progress.entries import HOMEWORK, Entries
from priorwise.study.status import FIRST_TIME, UNTOUCHED, WRONG


class Record(NamedTuple):
    """Its fields' names are the stored format's."""

    work: Work
    statuses: Mapping[str, str] = {}
    """By each problem's key. They spare the page from solving every problem, and are never handed in."""

    def status(self, key: str) -> str:
        return self.statuses.get(key, UNTOUCHED)

    def answered(self, keys: Iterable[str]) -> int:
        return sum(self.status(key) != UNTOUCHED for key in keys)

    def right(self, keys: Iterable[str]) -> int:
        return sum(self.status(key) == FIRST_TIME for key in keys)

    def after(self, problem: Problem, attempt: Attempt) -> "Record":
        if attempt.status == self.status(problem.key):
            return self
        answers = dict(self.work.answers)
        if problem.key not in answers:
            text = problem.options[int(attempt.text)].code if problem.options else attempt.text
            answers[problem.key] = FirstTry(text, problem.numbers)
        return Record(self.work._replace(answers=answers), {**self.statuses, problem.key: attempt.status})

    def resumed(self, problem: Problem, attempt: Attempt) -> Attempt:
        """The attempt in hand or, where an earlier visit or another tab has gone further, the one that is kept."""
        status = self.status(problem.key)
        if status in (attempt.status, UNTOUCHED):
            return attempt if status == attempt.status else Attempt()
        first = self.work.answers.get(problem.key, FirstTry("")).text
        if problem.question and problem.options:
            chosen = tuple(place for place, each in enumerate(problem.options) if each.code == first)
            is_right = status == FIRST_TIME
            return Attempt(status, str(problem.question.right_option)) if is_right else Attempt(status, tried=chosen)
        first = in_language(first, "answer")
        return Attempt(status, first, first or None) if status in (FIRST_TIME, WRONG) else Attempt(status)

    def joined(self, paper: Paper, other: Work) -> "Record":
        """With the answers of another device, marked afresh. A first try that is here stays."""
        work, statuses = self.work._replace(answers={**other.answers, **self.work.answers}), dict(self.statuses)
        new = other.answers.keys() - self.work.answers.keys()
        for place in {step.place for step in paper.steps if step.key in new}:
            found = (each for each in marked_item(paper, work, place) if each.problem.key in new)
            statuses |= {each.problem.key: FIRST_TIME if each.right else WRONG for each in found}
        return Record(work, statuses)


def stored_record(entries: Entries, blank: Work) -> Record:
    """That of the same student and assignment as `blank`. One that is damaged is passed over."""
    try:
        return checked(Record, json.loads(entries.get(_key(blank), "")))
    except (ValueError, TypeError):
        return Record(blank)


def record_entries(record: Record) -> dict[str, str]:
    return {_key(record.work): json.dumps(to_json(record), separators=(",", ":"))}


def _key(work: Work) -> str:
    """The 1 is the format's version."""
    return f"{HOMEWORK}work.1.{work.assignment}.{digest(work.student)}"

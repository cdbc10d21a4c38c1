"""Marks a student's work from what they typed. The student's page, a course platform and the report all use it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.work import FirstTry, Work
from priorwise.study.marking import Mark, mark_kept
from priorwise.study.problem import Problem


class Marked(NamedTuple):
    problem: Problem
    """With the numbers that the student answered."""
    tried: FirstTry | None = None
    mark: Mark | None = None
    foreign: bool = False
    """Whether its numbers are not those that this student would have drawn."""

    @property
    def right(self) -> bool:
        return self.mark is not None and self.mark.verdict == "right"


def marked(paper: Paper, work: Work) -> list[list[Marked]]:
    """By item."""
    return [list(marked_item(paper, work, place)) for place in range(len(paper.assignment.items))]


def marked_item(paper: Paper, work: Work, place: int) -> Iterator[Marked]:
    for problem in paper.problems(place, work.student):
        tried = work.answers.get(problem.key)
        if tried is None:
            yield Marked(problem)
        elif tried.numbers == problem.numbers:
            yield Marked(problem, tried, mark_of(problem, tried.text))
        else:
            yield _on_other_numbers(paper, place, problem, tried)


def mark_of(problem: Problem, text: str) -> Mark:
    if problem.task:
        return mark_kept(text, problem.task)
    return Mark("right" if any(each.right and each.code == text for each in problem.options) else "wrong")


def _on_other_numbers(paper: Paper, place: int, problem: Problem, tried: FirstTry) -> Marked:
    with suppress(ProblemError):
        theirs = paper.with_numbers(place, problem.key, tried.numbers)
        return Marked(theirs, tried, mark_of(theirs, tried.text), foreign=paper.draws_as_set(place))
    return Marked(problem, tried, Mark("wrong"), foreign=True)

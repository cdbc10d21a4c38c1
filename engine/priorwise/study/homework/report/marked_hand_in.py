"""One hand-in, marked again from what was typed."""

import json
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.study.class_report.pile import Received
from priorwise.study.envelope import plain
from priorwise.study.homework.assignment import digest
from priorwise.study.homework.marks import Marked, marked
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.work import read_work
from priorwise.study.marking import read


class Answer(NamedTuple):
    text: str
    right: bool
    foreign: bool
    mistake: str = ""
    """Its name, if it is a known one."""
    why: str = ""
    value: str = ""
    """Of a wrong answer that is no known mistake. It is the same however the answer was typed."""
    rule: str = ""
    """Behind the mistake in a drawn problem, whose wording may follow the story."""
    is_choice: bool = False


class MarkedHandIn(NamedTuple):
    file: str
    refusal: str = ""
    """Why it has no mark."""
    name: str = ""
    identifier: str = ""
    made: str = ""
    strays: int = 0
    """How many of its answers are to problems that the assignment does not have."""
    answers: tuple[Answer | None, ...] = ()
    """One for each problem, in order."""

    @property
    def key(self) -> str:
        return digest(self.file, self.identifier, self.made, [each and each.text for each in self.answers])

    @classmethod
    def from_list(cls, stored: list[Any]) -> "MarkedHandIn":
        """As `json` writes one."""
        return cls._make([*stored[:-1], tuple(each and Answer(*each) for each in stored[-1])])


def mark_hand_in(paper: Paper, received: Received) -> MarkedHandIn:
    try:
        work = read_work(json.loads(received.record))
    except ProblemError as error:
        return MarkedHandIn(received.file, error.message)
    if work.assignment != paper.assignment.code:
        title = quoted(plain(work.title))
        return MarkedHandIn(received.file, say("It is for another assignment, whose title is {title}.", title=title))
    answers = tuple(_answer(each) for item in marked(paper, work) for each in item)
    strays = len(work.answers) - sum(map(bool, answers))
    return MarkedHandIn(received.file, "", plain(work.name), plain(work.identifier), work.made, strays, answers)


def _answer(each: Marked) -> Answer | None:
    problem, tried, mark, foreign = each
    if not tried or not mark:
        return None
    answer, task = Answer(plain(tried.text), each.right, foreign), problem.task
    if not task:
        chosen = next((option.spoken for option in problem.options if option.code == tried.text), "?")
        mistake = "" if each.right else say("Chose “{option}”", option=chosen)
        return answer._replace(text=chosen, mistake=mistake, is_choice=True)
    if each.right:
        return answer
    if mark.foreseen:
        return answer._replace(mistake=say("Answered {text}", text=mark.foreseen.text))
    if mark.mistakes and problem.numbers:
        return answer._replace(mistake=mark.mistakes[0].title, rule=mark.mistakes[0].rule)
    if mark.mistakes:
        return answer._replace(mistake=say("May have {did}", did=mark.mistakes[0].did), why=mark.mistakes[0].advice)
    try:
        return answer._replace(value=str(hash(tuple(reading.value for reading in read(tried.text, task)[0]))))
    except ProblemError:
        return answer._replace(value=answer.text)

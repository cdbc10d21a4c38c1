"""All that is known of a class once its hand-ins are marked. The page and the command line both show it."""

from collections.abc import Sequence

from priorwise.core.language import say
from priorwise.study.class_report.pile import ALREADY_IN, Refusal
from priorwise.study.class_report.tally import class_size
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.report.grade_book import GradeBook
from priorwise.study.homework.report.marked_hand_in import MarkedHandIn
from priorwise.study.homework.report.matching import matches
from priorwise.study.homework.report.students import students_of


class Report:
    def __init__(
        self, paper: Paper, hand_ins: Sequence[MarkedHandIn], refusals: Sequence[Refusal], book: GradeBook | None
    ) -> None:
        self.paper, self.assignment, self.book = paper, paper.assignment, book
        unmarked = [Refusal(each.file, each.refusal) for each in hand_ins if each.refusal]
        untrue = {Refusal(each.file, say(ALREADY_IN)) for each in unmarked}
        self.refusals = [each for each in dict.fromkeys((*refusals, *unmarked)) if each not in untrue]
        self.students = students_of(self.assignment, hand_ins, refusals)
        self.matches = matches(self.students, book) if book else []

    @property
    def size(self) -> str:
        return class_size(len(self.students), sum(len(each.hand_ins) for each in self.students))

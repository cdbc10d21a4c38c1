"""The marking of a pile, a slice at a time, with the grade book and the hand-ins that the teacher has left out."""

from functools import lru_cache
from time import monotonic
from typing import NamedTuple

from priorwise.core.language import say
from priorwise.study.class_report.pile import Pile, packed, unpacked
from priorwise.study.homework.assignment import digest
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.report.grade_book import read_grade_book
from priorwise.study.homework.report.marked_hand_in import MarkedHandIn, mark_hand_in
from priorwise.study.homework.report.report import Report

SLICE = 0.8
"""In seconds. A worker that is silent for 10 is replaced."""


class Collection(NamedTuple):
    marked_for: str = ""
    """Stands for the whole assignment, since any change to that has everything marked again."""
    done: int = 0
    hand_ins: tuple[str, ...] = ()
    """Packed, a slice in each."""
    left_out: tuple[str, ...] = ()
    """Their keys."""
    book: str = ""
    """Its text, packed."""

    def advanced(self, paper: Paper, pile: Pile) -> "Collection":
        if self.marked_for != (wanted := digest(paper.assignment)):
            return self._replace(marked_for=wanted, done=0, hand_ins=()).advanced(paper, pile)
        fresh, end = [], monotonic() + SLICE
        for received in pile.received[self.done :]:
            fresh.append(mark_hand_in(paper, received))
            if monotonic() > end:
                break
        return self._replace(done=self.done + len(fresh), hand_ins=(*self.hand_ins, packed(fresh))) if fresh else self


@lru_cache(maxsize=1)
def report_of(collection: Collection, paper: Paper, pile: Pile) -> Report:
    hand_ins = [MarkedHandIn.from_list(each) for batch in collection.hand_ins for each in unpacked(batch)]
    if left_out := collection.left_out:
        reason = say("You left it out.")
        hand_ins = [each._replace(refusal=reason) if each.key in left_out else each for each in hand_ins]
    return Report(
        paper, hand_ins, pile.refusals, read_grade_book(unpacked(collection.book)) if collection.book else None
    )

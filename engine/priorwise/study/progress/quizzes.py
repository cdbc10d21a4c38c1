"""What is kept of a quiz: its best finished run, then a word for each question.

    4/6 k3x.r1 9ab.w0q7z.8/27 zz1.--

A word holds the question's code, its status in this run, whether its first try ever was right, the code of the mistake
in that try, and what was tried in this run.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from priorwise.study.progress.codes import CODE
from priorwise.study.status import FIRST_TIME, UNTOUCHED

LONGEST_TRY = 40

_BEST = re.compile(r"-|([0-9]{1,3})/([1-9][0-9]{0,2})")
_QUESTION = re.compile(rf"({CODE})?\.([-wrls])([-01])({CODE})?(?:\.([^ _]\S{{0,{LONGEST_TRY - 1}}}))?")
_FIRST = {"-": None, "0": False, "1": True}


class Score(NamedTuple):
    """How many questions were right at the first try."""

    right: int
    out_of: int

    @property
    def share(self) -> Fraction:
        return Fraction(self.right, self.out_of)


class QuestionRecord(NamedTuple):
    code: str
    """Empty in a record that comes from format 1, until its quiz is next opened."""
    status: str = UNTOUCHED
    first_right: bool | None = None
    """Of the first try ever, which starting the quiz again does not change."""
    mistake: str = ""
    """The code of the known mistake in that try, if there was one."""
    tried: str = ""
    """The last answer that was typed and marked, or the codes of the wrong options chosen."""

    @classmethod
    def read(cls, word: str) -> "QuestionRecord | None":
        found = _QUESTION.fullmatch(word)
        if not found:
            return None
        return cls(found[1] or "", found[2], _FIRST[found[3]], found[4] or "", (found[5] or "").replace("_", " "))

    @property
    def word(self) -> str:
        first = "-" if self.first_right is None else f"{self.first_right:d}"
        return f"{self.code}.{self.status}{first}{self.mistake}{self.tried and '.'}{self.tried.replace(' ', '_')}"

    def after(self, status: str, mistake: str, tried: str) -> "QuestionRecord":
        """The record after a try. An answer too long to keep is left out whole."""
        tried = " ".join(tried.replace("_", " ").split())
        record = self._replace(status=status, tried=tried if len(tried) <= LONGEST_TRY else "")
        if self.first_right is None and status != UNTOUCHED:
            return record._replace(first_right=status == FIRST_TIME, mistake=mistake)
        return record

    def merged(self, other: "QuestionRecord") -> "QuestionRecord":
        run = other if self.status == UNTOUCHED else self
        first = other if self.first_right is None else self
        return QuestionRecord(self.code or other.code, run.status, first.first_right, first.mistake, run.tried)


class QuizRecord(NamedTuple):
    """The run in hand, and the best run that was finished."""

    questions: tuple[QuestionRecord, ...] = ()
    best: Score | None = None

    @classmethod
    def read(cls, text: str) -> "QuizRecord | None":
        first, *words = text.split(" ")
        found, questions = _BEST.fullmatch(first), tuple(filter(None, map(QuestionRecord.read, words)))
        if not found or not words or len(questions) < len(words):
            return None
        best = Score(int(found[1]), int(found[2])) if found[1] else None
        return None if best and best.right > best.out_of else cls(questions, best)

    @property
    def text(self) -> str:
        best = f"{self.best.right}/{self.best.out_of}" if self.best else "-"
        return " ".join([best, *(question.word for question in self.questions)])

    @property
    def score(self) -> Score:
        return Score(sum(question.status == FIRST_TIME for question in self.questions), len(self.questions))

    @property
    def answered(self) -> int:
        return sum(question.status != UNTOUCHED for question in self.questions)

    def with_questions(self, questions: Sequence[QuestionRecord]) -> "QuizRecord":
        """The record with this run in hand. A finished run becomes the best unless an earlier one beat it.

        Only first tries score, so a run is finished even with a wrong answer left standing.
        """
        run = QuizRecord(tuple(questions), self.best)
        return run._replace(best=_better(self.best, run.score)) if run.answered == len(questions) else run

    def asking(self, codes: Sequence[str]) -> "QuizRecord":
        """The record for a quiz that now has these questions. Records with no codes go by their places, if they fit."""
        known = {question.code: question for question in self.questions}
        if "" in known and len(codes) == len(self.questions):
            known = dict(zip(codes, self.questions, strict=True))
        return self.with_questions([known.get(code, QuestionRecord(code))._replace(code=code) for code in codes])

    def restarted(self) -> "QuizRecord":
        return self.with_questions([question._replace(status=UNTOUCHED, tried="") for question in self.questions])

    def merged(self, other: "QuizRecord") -> "QuizRecord":
        """This record, with what the other has for the questions untouched here, and the better best."""
        both = QuizRecord(self.questions, _better(self.best, other.best))
        ours, theirs = ([question.code for question in record.questions] for record in (self, other))
        if "" in (*ours, *theirs):
            fits = len(ours) == len(theirs)
            return both.with_questions([*map(QuestionRecord.merged, self.questions, other.questions)]) if fits else both
        merged = [*map(QuestionRecord.merged, self.questions, other.asking(ours).questions)]
        more = [each for each in other.questions if each.code not in ours and each.first_right is not None]
        # With questions from two editions of the quiz, the run has no one score until the quiz is opened.
        return both._replace(questions=(*merged, *more)) if more else both.with_questions(merged)


def _better(first: Score | None, second: Score | None) -> Score | None:
    return max(filter(None, (first, second)), key=lambda score: score.share, default=None)

"""What a reader has done, as flat entries of short text.

There is an entry for each lesson, quiz and practice family, so that two tabs change different entries. A key starts
with its format's version. An entry that is damaged, or of another version, is passed over.

    1.lesson.odds          done
    1.quiz.odds            rrlw--,4/6     a mark a question, then the best finished run if there is one
    1.practice.screening   7/10,1101,9c1e   right first time/tried, the latest results, the last problem counted
"""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from priorwise.study.status import FIRST_TIME, UNTOUCHED

Entries = Mapping[str, str]

VERSION = 1
SLUG = r"[a-z0-9][a-z0-9_-]{0,59}"
DONE = "done"

_RECENT = 4
_KEY = re.compile(rf"{VERSION}\.(lesson|quiz|practice)\.{SLUG}")
_QUIZ = re.compile(r"([-wrls]{1,999})(?:,([0-9]{1,3})/([1-9][0-9]{0,2}))?")
_PRACTICE = re.compile(r"([0-9]{1,7})/([0-9]{1,7}),([01]{0,4}),([0-9a-f]{0,8})")


def key(kind: str, name: str) -> str:
    """The key of one `lesson`, `quiz` or `practice` family."""
    return f"{VERSION}.{kind}.{name}"


class Score(NamedTuple):
    """How many questions were right at the first try."""

    right: int
    out_of: int

    @property
    def share(self) -> Fraction:
        return Fraction(self.right, self.out_of)


class QuizRecord(NamedTuple):
    """The run in hand, one mark a question, and the best run that was finished."""

    marks: str
    best: Score | None = None

    @classmethod
    def read(cls, text: str) -> "QuizRecord | None":
        found = _QUIZ.fullmatch(text)
        if not found:
            return None
        best = Score(int(found[2]), int(found[3])) if found[2] else None
        return None if best and best.share > 1 else cls(found[1], best)

    @property
    def text(self) -> str:
        return f"{self.marks},{self.best.right}/{self.best.out_of}" if self.best else self.marks

    @property
    def score(self) -> Score:
        return Score(self.marks.count(FIRST_TIME), len(self.marks))

    @property
    def answered(self) -> int:
        return sum(mark != UNTOUCHED for mark in self.marks)

    @property
    def finished(self) -> bool:
        """Only first tries score, so a wrong answer may be left standing."""
        return self.answered == len(self.marks)

    def with_marks(self, marks: str) -> "QuizRecord":
        """The record with this run in hand. A finished run becomes the best unless an earlier one beat it."""
        run = QuizRecord(marks)
        return QuizRecord(marks, _better(self.best, run.score) if run.finished else self.best)

    def merged(self, other: "QuizRecord") -> "QuizRecord":
        """This record, with the other's marks for the questions untouched here, and the better best."""
        marks = self.marks
        if len(other.marks) == len(marks):
            marks = "".join(
                theirs if ours == UNTOUCHED else ours for ours, theirs in zip(marks, other.marks, strict=True)
            )
        return QuizRecord(marks, _better(self.best, other.best)).with_marks(marks)


class PracticeRecord(NamedTuple):
    """How one family of problems has gone."""

    right: int = 0
    tried: int = 0
    recent: str = ""
    """The latest results, oldest first: 1 for right at the first try and with no help, else 0."""
    last: str = ""
    """Tells the last problem that was counted, so that reloading it does not count it again."""

    @classmethod
    def read(cls, text: str) -> "PracticeRecord | None":
        found = _PRACTICE.fullmatch(text)
        if not found or int(found[1]) > int(found[2]):
            return None
        return cls(int(found[1]), int(found[2]), found[3], found[4])

    @property
    def text(self) -> str:
        return f"{self.right}/{self.tried},{self.recent},{self.last}"

    def after(self, problem: str, right: bool) -> "PracticeRecord":
        """The record once the first try at `problem` is counted."""
        if problem == self.last:
            return self
        return PracticeRecord(self.right + right, self.tried + 1, f"{self.recent}{right:d}"[-_RECENT:], problem)

    def merged(self, other: "PracticeRecord") -> "PracticeRecord":
        """The larger of each count. Adding them would count twice whatever was imported twice."""
        longer = other if other.tried > self.tried else self
        return longer._replace(right=max(self.right, other.right))


def lesson_done(entries: Entries, slug: str) -> bool:
    return entries.get(key("lesson", slug)) == DONE


def quiz_record(entries: Entries, name: str) -> QuizRecord | None:
    return QuizRecord.read(entries.get(key("quiz", name), ""))


def practice_record(entries: Entries, family: str) -> PracticeRecord:
    return PracticeRecord.read(entries.get(key("practice", family), "")) or PracticeRecord()


def is_sound(name: str, text: str) -> bool:
    """Whether this is a whole entry of this version."""
    found = _KEY.fullmatch(name)
    if not found:
        return False
    if found[1] == "lesson":
        return text == DONE
    return (QuizRecord if found[1] == "quiz" else PracticeRecord).read(text) is not None


def sound_entries(entries: Entries) -> dict[str, str]:
    return {name: text for name, text in sorted(entries.items()) if is_sound(name, text)}


def merge(ours: Entries, theirs: Entries) -> dict[str, str]:
    """The entries to change so that `ours` gains what `theirs` adds, and loses nothing."""
    merged = {name: _merged(name, ours.get(name, ""), text) for name, text in sound_entries(theirs).items()}
    return {name: text for name, text in merged.items() if text != ours.get(name)}


class Standing(NamedTuple):
    """What a course platform is told."""

    score: int
    """From 0 to 100, rounded down: the mean over the quizzes of each one's best share right at the first try."""
    complete: bool
    """Whether every lesson is ticked and every quiz has been finished once."""


def standing(entries: Entries, lessons: Sequence[str], quizzes: Sequence[str]) -> Standing:
    """The reader's standing in a course that has these lessons and quizzes. A quiz not begun counts as 0."""
    records = [quiz_record(entries, name) for name in quizzes]
    shares = [max(record.score.share, record.best.share if record.best else 0) for record in records if record]
    return Standing(
        score=100 * sum(shares) // len(quizzes) if quizzes else 0,
        complete=all(lesson_done(entries, slug) for slug in lessons) and all(each and each.best for each in records),
    )


def _merged(name: str, ours: str, theirs: str) -> str:
    if name.startswith(key("quiz", "")) and (quiz := QuizRecord.read(ours)) and (other := QuizRecord.read(theirs)):
        return quiz.merged(other).text
    if (practice := PracticeRecord.read(ours)) and (more := PracticeRecord.read(theirs)):
        return practice.merged(more).text
    return theirs


def _better(first: Score | None, second: Score | None) -> Score | None:
    return max(filter(None, (first, second)), key=lambda score: score.share, default=None)

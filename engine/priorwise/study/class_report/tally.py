"""Counts what a class has handed in. Only each student's first try at a question counts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from priorwise.study.class_report.hand_in import HandIn
from priorwise.study.class_report.outline import Item, Mistake, Outline, Topic
from priorwise.study.progress.entries import DONE, Entries, merge, practice_record, quiz_record
from priorwise.study.progress.practice import PracticeRecord
from priorwise.study.progress.quizzes import QuizRecord

WEAK = Fraction(7, 10)
"""A topic is worth teaching again if less than this share of first tries was right."""

_UNNAMED = Mistake("Another known mistake")


class Count(NamedTuple):
    """Of first tries."""

    right: int = 0
    tried: int = 0

    @classmethod
    def total(cls, counts: Iterable["Count"]) -> "Count":
        return cls(*map(sum, zip(*counts, strict=True)))

    @property
    def share(self) -> Fraction:
        return Fraction(self.right, self.tried)


class Student(NamedTuple):
    name: str
    hand_ins: int
    lessons: int
    """How many are ticked."""
    quizzes: Mapping[str, QuizRecord]
    """Each with the questions that its quiz has now, in their order."""
    practice: Mapping[str, PracticeRecord]

    def first_tries(self, quiz: str) -> Count:
        tries = [each.first_right for each in self.quizzes.get(quiz, QuizRecord()).questions]
        return Count(tries.count(True), len(tries) - tries.count(None))

    @property
    def practised(self) -> Count:
        return Count.total(Count(each.right, each.tried) for each in self.practice.values())


class ItemTally(NamedTuple):
    item: Item
    first_tries: Count
    mistakes: list[tuple[Mistake, int]]
    """The commonest first."""


class TopicTally(NamedTuple):
    topic: Topic
    items: list[ItemTally]
    """Those that anyone tried."""

    @property
    def first_tries(self) -> Count:
        return Count.total(each.first_tries for each in self.items)

    @property
    def weakest(self) -> ItemTally:
        """By the rule of succession, so that one wrong try of one does not outrank twenty of twenty-five."""
        return min(self.items, key=lambda each: Fraction(each.first_tries.right + 1, each.first_tries.tried + 2))


def students_of(hand_ins: Sequence[HandIn], outline: Outline) -> list[Student]:
    """By name. Hand-ins with one name are one student's, and the earliest first try at each question stands.

    Progress files all have much the same name, so each is taken to be another student's.
    """
    groups: dict[str | int, list[HandIn]] = {}
    for place, hand_in in enumerate(sorted(hand_ins, key=lambda each: each.made)):
        groups.setdefault(hand_in.name.casefold() if hand_in.made else place, []).append(hand_in)
    return sorted((_student(group, outline) for group in groups.values()), key=lambda each: each.name.casefold())


def tally(students: Sequence[Student], outline: Outline) -> list[TopicTally]:
    """The topics that anyone tried, in the order of the course."""
    tallies = []
    for topic in outline.topics:
        items = [_question(students, topic.name, place, item) for place, item in enumerate(topic.questions)]
        items += [_family(students, item) for item in topic.families]
        tallies.append(TopicTally(topic, [each for each in items if each.first_tries.tried]))
    return [each for each in tallies if each.items]


def to_teach_again(tallies: Sequence[TopicTally]) -> list[TopicTally]:
    """The weakest first."""
    return sorted((each for each in tallies if each.first_tries.share < WEAK), key=lambda each: each.first_tries.share)


def _student(hand_ins: Sequence[HandIn], outline: Outline) -> Student:
    entries: Entries = hand_ins[0].entries
    for later in hand_ins[1:]:
        entries = {**entries, **merge(entries, later.entries)}
    quizzes = {
        topic.name: record.asking([item.code for item in topic.questions])
        for topic in outline.topics
        if topic.questions and (record := quiz_record(entries, topic.name))
    }
    practice = {item.code: practice_record(entries, item.code) for topic in outline.topics for item in topic.families}
    return Student(hand_ins[-1].name, len(hand_ins), list(entries.values()).count(DONE), quizzes, practice)


def _question(students: Sequence[Student], quiz: str, place: int, item: Item) -> ItemTally:
    records = [student.quizzes[quiz].questions[place] for student in students if quiz in student.quizzes]
    tries = [record.first_right for record in records if record.first_right is not None]
    mistakes = Counter(record.mistake for record in records if record.mistake)
    return ItemTally(item, Count(sum(tries), len(tries)), _named(mistakes, item))


def _family(students: Sequence[Student], item: Item) -> ItemTally:
    records = [student.practice[item.code] for student in students]
    mistakes: Counter[str] = Counter()
    for record in records:
        mistakes.update(record.mistakes)
    return ItemTally(item, Count.total(Count(each.right, each.tried) for each in records), _named(mistakes, item))


def _named(codes: Mapping[str, int], item: Item) -> list[tuple[Mistake, int]]:
    named: Counter[Mistake] = Counter()
    for code, count in codes.items():
        named[item.mistakes.get(code, _UNNAMED)] += count
    return sorted(named.items(), key=lambda pair: (-pair[1], pair[0]))

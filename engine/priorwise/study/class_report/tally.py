"""How a class did at each question and topic. Only each student's first try at a question counts."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from priorwise.core.language import say_count
from priorwise.study.class_report.outline import Item, Mistake, Topic

WEAK = Fraction(7, 10)
"""A topic is worth teaching again if less than this share of first tries was right."""
ENOUGH_TRIES, ENOUGH_STUDENTS = 5, 3

Slip = TypeVar("Slip", Mistake, str)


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


class ItemTally(NamedTuple):
    item: Item
    students: int
    """How many tried it."""
    first_tries: Count
    mistakes: Sequence[tuple[Mistake, int]]
    unexplained: Sequence[tuple[str, int]] = ()
    """Wrong answers that match no rule."""


class TopicTally(NamedTuple):
    topic: Topic
    items: list[ItemTally]
    """Those that anyone tried."""

    @property
    def first_tries(self) -> Count:
        return Count.total(each.first_tries for each in self.items)

    @property
    def is_telling(self) -> bool:
        """Whether it rests on enough answers to say anything of the class."""
        return self.first_tries.tried >= ENOUGH_TRIES and any(each.students >= ENOUGH_STUDENTS for each in self.items)

    @property
    def weakest(self) -> ItemTally:
        """By the rule of succession, so that one wrong try of one does not outrank twenty of twenty-five."""
        return min(self.items, key=lambda each: Fraction(each.first_tries.right + 1, each.first_tries.tried + 2))


def to_teach_again(tallies: Sequence[TopicTally]) -> list[TopicTally]:
    """The weakest first."""
    weak = (each for each in tallies if each.is_telling and each.first_tries.share < WEAK)
    return sorted(weak, key=lambda each: each.first_tries.share)


def class_size(students: int, hand_ins: int) -> str:
    who = say_count("{count} student", "{count} students", students)
    return say_count("{students}, from {count} hand-in", "{students}, from {count} hand-ins", hand_ins, students=who)


def commonest(counts: Mapping[Slip, int]) -> list[tuple[Slip, int]]:
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))

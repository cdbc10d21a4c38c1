"""Finds each student's row in a grade book. Where there is any doubt they get none, and the reason."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar
from unicodedata import normalize

from priorwise.core.language import say
from priorwise.notation import write
from priorwise.study.homework.report.grade_book import GradeBook
from priorwise.study.homework.report.students import Student
from priorwise.study.homework.work import identity

Key = TypeVar("Key")


class Match(NamedTuple):
    student: Student
    row: int | None
    note: str = ""
    """Why there is no row, or what it rests on if not the identifier."""


def matches(students: Sequence[Student], book: GradeBook) -> list[Match]:
    """No row is given twice. A claim by identifier beats any other."""
    claims = list(map(_Register(students, book).claim, students))
    rivals = Counter((each.row, bool(each.note)) for each in claims)
    return [
        each
        if each.row is None or rivals[each.row, False] + (rivals[each.row, True] if each.note else 0) == 1
        else Match(each.student, None, say("A hand-in under another identifier is for the same student."))
        for each in claims
    ]


def loose_ends(book: GradeBook, matched: Sequence[Match]) -> dict[str, list[str]]:
    """What the teacher should check, as lines under titles."""
    names, taken = book.names, {each.row for each in matched}
    familiar = [each for each in book.identifying if all(each.cells) and not book.is_internal(each)]
    told_apart = max(familiar or book.identifying, key=lambda each: len(set(each.cells)) + ("@" in each.cells[0])).cells
    noted = [(row, f"{student.name} ({student.identifier})", note) for student, row, note in matched if note]
    return {
        say("Handed in, but not matched"): [f"{who}: {note}" for row, who, note in noted if row is None],
        say("Matched, but not by identifier"): [
            say("{student}, as {name}: {reason}", student=who, name=names[row], reason=note)
            for row, who, note in noted
            if row is not None
        ],
        say("In the grade book, with no mark"): [
            f"{name} ({told_apart[row]})" for row, name in enumerate(names) if row not in taken
        ],
    }


class _Register:
    """A grade book's rows, by all that could point to one."""

    def __init__(self, students: Sequence[Student], book: GradeBook) -> None:
        self.names, self.accounts = book.names, book.accounts
        self.by_name = _rows(enumerate(map(_words, self.names)))
        self.namesakes = Counter(_words(each.name) for each in students)
        self.by_word = _rows((row, word) for row, name in enumerate(self.names) for word in _words(name))
        self.has_names = bool(book.naming)
        typed = {identity(each.identifier) for each in students}
        numbers = set(filter(str.isdecimal, typed))
        self.by_identifier = _in_best_column(numbers, book) | _in_best_column(typed - numbers, book)

    def claim(self, student: Student) -> Match:
        by_identifier = self.by_identifier.get(identity(student.identifier), set())
        by_account = {self.accounts[each.account] for each in student.senders if each.account in self.accounts}
        if len(student.hand_ins) == 1 and by_identifier & by_account:  # Any other account has sent a copy.
            by_identifier = by_account = by_identifier & by_account
        rows = by_identifier | by_account
        if not rows:
            return self._by_name(student)
        known = {word for row in rows for word in _words(self.names[row])}
        strangers = (words for each in student.hand_ins if known.isdisjoint(words := _words(each.name)))
        rows = rows.union(*(self.by_name.get(words, ()) for words in strangers))
        if len(rows) > 1:
            names = write.listing([self.names[row] for row in sorted(rows)])
            doubt = say("The identifier, the name and the sender do not agree on one of {names}.", names=names)
            return Match(student, None, doubt)
        row = rows.pop()
        if self.has_names and not by_account and (doubt := self._doubt(student, row)):
            return Match(student, None, doubt)
        return Match(student, row, "" if by_identifier else say("Matched by the account that sent it."))

    def _doubt(self, student: Student, row: int) -> str:
        """A mistyped identifier may be a classmate's, so the name must fit its row, and fit no other better."""
        theirs = _words(owner := self.names[row])
        for name in sorted(each.name for each in student.senders if each.name) or [s.name for s in student.hand_ins]:
            if (words := _words(name)) and words <= theirs:
                continue
            shared = Counter(other for word in words for other in self.by_word.get(word, ()))
            if (most := max(shared.values(), default=0)) > shared[row]:
                likely = write.listing([self.names[other] for other in sorted(shared) if shared[other] == most][:3])
                return say(
                    "This identifier belongs to {owner}. The name is more like {likely}.", owner=owner, likely=likely
                )
            if not most:
                return say("This identifier belongs to {owner}, whose name is quite different.", owner=owner)
        return ""

    def _by_name(self, student: Student) -> Match:
        names = [_words(each.name) for each in student.senders if each.name] or [_words(student.name)]
        rows = {row for words in names for row in self.by_name.get(words, ())}
        if not rows:
            return Match(student, None, say("The grade book has neither this identifier nor this name."))
        if len(rows) > 1 or self.namesakes[_words(student.name)] > 1:
            return Match(student, None, say("The grade book lacks this identifier, and the name is not theirs alone."))
        return Match(student, rows.pop(), say("Matched by name alone."))


def _in_best_column(typed: set[str], book: GradeBook) -> dict[str, set[int]]:
    """The rows of these identifiers. Canvas's own ID serves only if nothing else does."""
    fits = []
    for column in book.identifying:
        keys = ((row, identity(key)) for row, cell in enumerate(column.cells) for key in (cell, cell.partition("@")[0]))
        if rows := _rows((row, key) for row, key in keys if key in typed):
            fits.append((book.is_internal(column), rows))
    return min(fits, key=lambda fit: (fit[0], -len(fit[1])))[1] if fits else {}


def _rows(keys: Iterable[tuple[int, Key]]) -> dict[Key, set[int]]:
    rows = defaultdict(set)
    for row, key in keys:
        if key:
            rows[key].add(row)
    return dict(rows)


def _words(name: str) -> frozenset[str]:
    """
    >>> _words("Díaz, Ana") == _words("ana diaz")
    True
    >>> _words("O’Brien") == _words("OBrien"), _words("李明") == _words("李, 明")
    (True, True)
    """
    bare = re.sub("[\u0300-\u036f'’]", "", normalize("NFD", name.casefold()))
    return frozenset(re.findall(r"[\u4e00-\u9fff]|\w+", bare))

"""A table whose rows and columns both have names: tells its headings and names from its numbers.

Each step gives every sensible reading of the table. Where more than one is left, the reader is asked.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from priorwise.core.errors import quoted
from priorwise.core.language import say
from priorwise.notation import names
from priorwise.notation.numbers import is_scaled
from priorwise.notation.table.entries import is_word
from priorwise.notation.table.rows import Grid

_CORNER = re.compile(r"(?i)hypothes[ie]s(?: ?[\\/(].*)?|names?|models?|")
_NUMBERED = re.compile(
    r"(?i)(?:urn|bag|box|bowl|jar|coin|die|dice|door|machine|factory|plant|line|supplier|batch|group|class|type|case"
    r"|state|year|row|act|option|h)?s?[ .]*(?:#|no\.?|nr\.?|number|id|index)?"
)
"""Headings of things that people number, rather than count."""


class Known(NamedTuple):
    """The names that the problem already has, for the rows and the columns of a table."""

    rows: Sequence[str]
    columns: Sequence[str]
    roles: re.Pattern[str] | None = None
    """The headings of columns that the lab reads in a way of their own, such as Prior."""

    def has_role(self, heading: str) -> bool:
        return bool(self.roles and self.roles.fullmatch(heading))


class Choice(NamedTuple):
    question: str
    answer: str


class TwoWay(NamedTuple):
    """One reading of a table. What it lacks is empty."""

    body: Grid
    names: Sequence[str] = ()
    headings: Sequence[str] = ()
    prior: Sequence[str] = ()
    holds: str = ""
    """What its numbers are, where it says so."""
    notes: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    """What had to be settled to read it so."""

    @property
    def answer(self) -> str:
        return "; ".join(choice.answer for choice in self.choices)

    def noting(self, note: str) -> "TwoWay":
        return self._replace(notes=(*self.notes, note))

    def column(self, place: int) -> list[str]:
        return [row[place] for row in self.body]

    def without_column(self, place: int) -> "TwoWay":
        body = [[*row[:place], *row[place + 1 :]] for row in self.body]
        return self._replace(body=body, headings=[*self.headings[:place], *self.headings[place + 1 :]])

    def flipped(self) -> "TwoWay":
        body = [list(column) for column in zip(*self.body, strict=True)] or [[] for _ in self.headings]
        return self._replace(body=body, names=self.headings, headings=self.names)


def either(question: str, readings: dict[str, TwoWay]) -> list[TwoWay]:
    """The readings, each under the answer that picks it."""
    return [table._replace(choices=(*table.choices, Choice(question, answer))) for answer, table in readings.items()]


def places(labels: Sequence[str], known: Sequence[str]) -> list[int | None]:
    """Where each label is among the known names. A column may be headed "if flu" or "Cost if flu"."""
    exact = {name: place for place, name in enumerate(known)}
    return [
        exact[label] if label in exact else names.find(re.sub(r"(?i)^(?:\w+ )?if ", "", label), known)
        for label in labels
    ]


def are_exactly(labels: Sequence[str], known: Sequence[str]) -> bool:
    """Whether the labels are the known names, once each and in any order."""
    return len(labels) == len(known) > 0 and set(places(labels, known)) == set(range(len(known)))


def labelled(grid: Grid, known: Known) -> list[TwoWay]:
    """The table with its headings and names set apart, and turned so that a row is what `known.rows` names."""
    return [
        turned for headed in _headed(grid, known) for named in _named(headed, known) for turned in _turned(named, known)
    ]


def _headed(grid: Grid, known: Known) -> list[TwoWay]:
    (corner, *others), *below = grid
    bare, headed = TwoWay(grid), TwoWay(below, headings=grid[0])
    if not below:
        return [bare]
    if not others:
        is_heading = is_word(corner) and not is_scaled(corner) and not is_word(below[-1][0])
        return [headed if is_heading or _CORNER.fullmatch(corner) else bare]
    question = say("Is the row {name} a line of headings?", name=quoted(corner))
    readings = {say("The first row holds headings"): headed, say("The first row holds numbers"): bare}
    if all(not cell or is_word(cell) for cell in grid[0]) and any(others):
        is_known = _CORNER.fullmatch(corner) or _overlap(others, [*known.rows, *known.columns])
        return [headed] if is_known or not any(map(is_scaled, others)) else either(question, readings)
    if any(map(known.has_role, others)) or (_CORNER.fullmatch(corner) and (corner or is_word(below[0][0]))):
        return [headed]
    # Outcomes that are numbers, such as the faces of a die.
    expected = are_exactly(others, known.columns)
    if not is_word(corner) or corner in known.rows or not (expected or (len(others) > 2 and _count_up(others))):
        return [bare]
    if _NUMBERED.fullmatch(corner) or (max(others) > "1" and not _whole([row[1:] for row in below])):
        return [headed]
    return either(question, readings) if expected or not known.columns else [bare]


def _named(table: TwoWay, known: Known) -> list[TwoWay]:
    first = table.column(0)
    named = table.without_column(0)._replace(names=first)
    if any(map(is_scaled, first)) and len(table.body[0]) <= len(known.columns) and not _overlap(first, known.rows):
        return [table]
    if 2 * sum(map(is_word, first)) > len(first):
        return [named]
    if elsewhere := _named_further_right(table):
        return [elsewhere]
    if len(table.headings) < 2 or known.has_role(corner := table.headings[0]) or _overlap([corner], known.columns):
        return [table]
    if _CORNER.fullmatch(corner):
        return [named]
    if not _whole([first]) or len(set(first)) < len(first):
        return [table]
    name = quoted(corner)
    named = named.noting(say("The column {name} names the rows.", name=name))
    if _NUMBERED.fullmatch(corner) or are_exactly(first, known.rows) or are_exactly(named.headings, known.columns):
        return [named]
    if _count_up(first) and not _whole(named.body):
        return [named]
    if not _count_up(first) or len(named.headings) < 2:
        return [table]
    readings = {say("{name} names the rows", name=name): named, say("{name} is an outcome", name=name): table}
    return either(say("Does {name} name the rows?", name=name), readings)


def _named_further_right(table: TwoWay) -> TwoWay | None:
    """The table, if a later column holds its names. A first column that only numbers the rows is then left out."""
    columns = [table.column(place) for place in range(len(table.headings))]
    place = next((place for place, column in enumerate(columns) if all(map(is_word, column)) and "|" not in column), 0)
    if not place or len(set(columns[place])) < len(table.body) or len(table.body) < 2 or is_scaled(columns[place][0]):
        return None
    named = table.without_column(place)._replace(names=columns[place])
    if _NUMBERED.fullmatch(table.headings[0]) and _whole(columns[:1]):
        return named.without_column(0).noting(say("The first column only numbers the rows, and is left out."))
    return None if _count_up(columns[0]) else named


def _turned(table: TwoWay, known: Known) -> list[TwoWay]:
    if not table.body[0] or _overlap(table.names, known.rows) or _overlap(table.headings, known.columns):
        return [table]
    turned = table.flipped().noting(say("The table's rows and columns have changed places."))
    if any(map(known.has_role, table.names)) or _overlap(table.headings, known.rows):
        return [turned]
    if are_exactly(table.names, known.columns):
        readings = {say("Take it as it stands"): table, say("Flip the table"): turned}
        return either(say("Which way round is the table?"), readings)
    return [table]


def _overlap(labels: Sequence[str], known: Sequence[str]) -> bool:
    return any(place is not None for place in places(labels, known))


def _whole(grid: Grid) -> bool:
    return all(cell.isdecimal() and len(cell) < 20 for row in grid for cell in row)


def _count_up(cells: list[str]) -> bool:
    return _whole([cells]) and all(int(cell) == number for number, cell in enumerate(cells, int(cells[0])))

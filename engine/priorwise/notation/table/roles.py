"""Gives each column of a table its role, and says which have none. One that could have a role is asked about."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say, say_count
from priorwise.core.sheet import ShownColumn
from priorwise.notation import write
from priorwise.notation.table.choices import UNUSED, Choices, listed, with_more
from priorwise.notation.table.columns import Column, Table
from priorwise.notation.table.entries import key_of, tidy

Given: TypeAlias = Mapping[str, Column]
"""The column that has each role, by the role's choice."""
Test: TypeAlias = Callable[[Table, Given, Column], bool]

_SHOWN_ROWS, _SHOWN_COLUMNS = 4, 40


class Role(NamedTuple):
    choice: str
    """The field that names its column."""
    label: str
    suits: Test
    """Whether a column could have it, beside those that are given."""
    is_plain: Test = lambda *_: False
    """Whether a column that suits it leaves no doubt, as its heading may."""
    implied: Callable[[Given, Sequence[Column]], Given] = lambda *_: {}
    """The columns that it follows from, if no column has it. They are among those given and those that are spare."""


class Cast(NamedTuple):
    """Which column has which role, as far as that is settled."""

    given: Given
    open: Mapping[Column, Sequence[Role]]
    """The roles that could fall to each column that is in doubt."""


def chosen_columns(table: Table, roles: Iterable[str], choices: Choices) -> tuple[dict[str, Column], list[Column]]:
    """The column that the reader has given each of these roles, if any; and those that they have said are unused."""
    chosen = {role: choices.get(role, "").strip() for role in roles}
    given = {role: _named(table, name, role) for role, name in chosen.items() if key_of(name) not in ("", "none")}
    if len(set(given.values())) < len(given):
        message = say("One column has been given two roles. Give each role a column of its own.")
        raise ProblemError(list(given)[-1], message)
    return given, [_named(table, name, UNUSED) for name in listed(choices, UNUSED)]


def cast_of(table: Table, roles: Sequence[Role], choices: Choices) -> Cast:
    """Some column must have the first role. The others may go to none."""
    first = roles[0]
    given, unused = chosen_columns(table, (role.choice for role in roles), choices)
    free = [column for column in table.columns if column not in (*given.values(), *unused)]
    if first.choice not in given:
        likely = [column for column in free if first.suits(table, given, column)]
        implied = first.implied(given, () if likely else free)
        likely = likely or [column for column in free if not column.is_numbering] or free
        if len(likely) != 1 and not implied:
            return Cast(given, {column: [first] for column in likely or unused or table.columns})
        given = dict(implied) or given | {first.choice: likely[0]}

    def suiting(role: Role) -> list[Column]:
        is_left = not choices.get(role.choice, "").strip() and role.choice not in given
        return [each for each in free if is_left and each not in given.values() and role.suits(table, given, each)]

    for role in roles[1:]:
        if len(plain := [column for column in suiting(role) if role.is_plain(table, given, column)]) == 1:
            given[role.choice] = plain[0]
    could = [(role, suiting(role)) for role in roles[1:]]
    doubts = {column: [role for role, columns in could if column in columns] for column in free}
    return Cast(given, {column: its for column, its in doubts.items() if its})


def doubt_of(cast: Cast, first: Role, choices: Choices) -> ProblemError:
    """The question about the columns that are open, with a repair for each answer."""
    repairs = [
        Repair(f"{role.label}: {quoted(column.name)}", {role.choice: column.name})
        for column, roles in cast.open.items()
        for role in roles
    ]
    if first.choice not in cast.given:
        return ProblemError(first.choice, say("Which column holds the observations?"), repairs)
    names = [column.name for column in cast.open]
    unused = with_more(choices, UNUSED, *names)
    if len(names) == 1:
        message = say("The column {name} could change the answer. What does it hold?", name=quoted(names[0]))
        neither = say("It is not used")
    else:
        shown = write.listing([quoted(name) for name in names])
        message = say("The columns {names} could change the answer. What do they hold?", names=shown)
        neither = say("They are not used")
    return ProblemError(next(iter(repairs[0].changes)), message, [*repairs, Repair(neither, unused)])


def shown_columns(table: Table, roles: Mapping[Column, str | None]) -> tuple[ShownColumn, ...]:
    """A role is None while it is in doubt. Of a very wide table, the columns in `roles` come before the others."""
    kept = set([*roles, *(each for each in table.columns if each not in roles)][:_SHOWN_COLUMNS])
    return tuple(
        ShownColumn(column.name, tuple(tidy(cell[:200]) for cell in column.cells[:_SHOWN_ROWS]), roles.get(column, ""))
        for column in table.columns
        if column in kept
    )


def left_out(table: Table, used: Collection[Column | None], margins: int, others: Sequence[str] = ()) -> list[str]:
    """A sentence on the rows that were left out, and one on the columns. `others` are such as "2 missing values"."""
    rows = [*others, say_count("{count} summary row", "{count} summary rows", margins)] if margins else others
    unused = [quoted(each.name) for each in table.columns if each not in used and not each.is_numbering]
    said = [say("Left out {rows}.", rows=write.listing(rows))] if rows else []
    return [*said, say("Did not use {columns}.", columns=write.listing(unused))] if unused else said


def _named(table: Table, name: str, choice: str) -> Column:
    """The column with this name, or this place from 1, or this as one row of its heading."""
    key, keys = key_of(name), {key_of(column.name): column for column in table.columns}
    by_place = {str(place): column for place, column in enumerate(table.columns, 1)}
    by_part = [column for whole, column in keys.items() if whole.startswith(f"{key} ") or whole.endswith(f" {key}")]
    if found := (by_place | keys).get(key) or (by_part[0] if len(by_part) == 1 else None):
        return found
    names = write.listing([quoted(column.name) for column in table.columns], most=12)
    raise ProblemError(choice, say("No column is called {name}. There are {names}.", name=quoted(name), names=names))

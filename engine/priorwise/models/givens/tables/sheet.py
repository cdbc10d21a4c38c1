"""Reads a table of either layout, whether it is a file, pasted cells or the field `table`."""

import re
from contextlib import suppress
from functools import lru_cache

from priorwise.core.errors import ProblemError, Repair
from priorwise.core.language import current_language, say
from priorwise.core.model import Fields
from priorwise.core.sheet import Answer, Menu, SheetReading, ShownColumn
from priorwise.models.givens.tables import case_rows, two_way
from priorwise.models.givens.tables.cells import FIELD, ReadTable
from priorwise.notation.clean import clean
from priorwise.notation.table.choices import CHOICES, Choices
from priorwise.notation.table.columns import Table
from priorwise.notation.table.layout import table_of

_LONGEST_TRIED = 100_000
"""A longer text is not read again for each answer to a question about it."""


def read_sheet(text: str, choices: Choices, _: Fields) -> SheetReading:
    shown = list[ShownColumn]()
    layout = choices.get("layout", "").strip().lower()
    menus = (Menu("layout", say("Layout"), two_way.layouts(), layout),) * (layout in two_way.layouts())
    roles = {role: say(label) for role, label in case_rows.ROLES.items()}
    try:
        table = _read(text, choices, shown)
    except ProblemError as error:
        answers = tuple(Answer(repair.label, dict(repair.changes)) for repair in error.repairs)
        doubt = error.field if error.field in CHOICES else FIELD
        return SheetReading({}, error.message, roles, tuple(shown), menus, doubt, answers, case_rows.VARIABLE)
    return SheetReading({FIELD: table.text}, table.said, roles, tuple(shown), menus, usual=case_rows.VARIABLE)


def read_table(text: str) -> ReadTable:
    """The field. A doubt is refused, with a repair that rewrites the table for each answer."""
    return _read_field(text, current_language())


@lru_cache(maxsize=2)
def _read_field(text: str, _language: str) -> ReadTable:
    try:
        return case_rows.as_written(text) or _read(text, {}, [])
    except ProblemError as error:
        repairs = []
        for repair in error.repairs if len(text) <= _LONGEST_TRIED else ():
            with suppress(ProblemError):
                repairs.append(Repair(repair.label, {FIELD: _read(text, repair.changes, []).text}))
        advice = [say("Open it as a file, to say which.")] * bool(error.repairs and not repairs)
        raise ProblemError(FIELD, " ".join([error.message, *advice]), repairs) from None


def as_field(text: str) -> str:
    return read_table(text).text


def _read(text: str, choices: Choices, shown: list[ShownColumn]) -> ReadTable:
    """Adds to `shown` the columns that have roles."""
    if text.count("\n") <= 3 * two_way.MOST_LINES:
        text = text if "\ufffd" in text or "\0" in text else _with_tabs(clean(text))
        table = _table(text, {"headings": "yes", **choices})
        if two_way.is_two_way(table, choices):
            return two_way.read_two_way(table, choices)
    return case_rows.read_case_rows(_table(text, choices), choices, shown)


def _with_tabs(text: str) -> str:
    """Columns that are lined up by runs of spaces, as on a printed page, may have single spaces in their cells."""
    rows = [re.split(" {2,}", line.strip()) for line in text.splitlines() if line.strip()]
    widths = {len(row) for row in rows[1:]}
    if len(widths) != 1 or min(widths) < 2 or min(widths) - len(rows[0]) not in (0, 1):
        return text
    if re.search(r'[\t;|"]|,(?!\d{3}\b)', text):
        return text
    return "\n".join("\t".join([""] * (min(widths) - len(row)) + row) for row in rows)


def _table(text: str, choices: Choices) -> Table:
    """Where spaces could part the columns they do, as they would in a table that is typed."""
    try:
        return table_of(text, choices)
    except ProblemError as error:
        if {"separator": "space"} not in (repair.changes for repair in error.repairs):
            raise
    return table_of("\n".join(line.strip() for line in text.splitlines()), {**choices, "separator": "space"})

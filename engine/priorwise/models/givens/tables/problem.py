"""Reads the fields of a problem that has a table."""

from typing import NamedTuple

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say
from priorwise.core.logic import Chance, Event, Is
from priorwise.core.model import Fields
from priorwise.models.givens.tables.cells import FIELD, ReadTable
from priorwise.models.givens.tables.naming import Naming
from priorwise.models.givens.tables.sheet import read_table


class TableProblem(NamedTuple):
    table: ReadTable
    naming: Naming
    observed: Event | None
    ask: str

    def first_chance(self) -> Chance:
        """The first value of the second variable, given that of the first."""
        first, *others = (Is(name, values[0]) for name, values in self.table.counts.variables[:2])
        chance = Chance(others[0], first) if others else Chance(first)
        return chance if self.table.counts.counted(chance).whole else Chance(chance.event)


def read_problem(fields: Fields) -> TableProblem:
    if fields.get("givens", "").strip():
        repairs = [Repair(say("Keep the table"), {"givens": ""}), Repair(say("Keep the givens"), {FIELD: ""})]
        message = say("A table settles every probability. Give a table or givens, but not both.")
        raise ProblemError(FIELD, message, repairs)
    table = read_table(fields[FIELD])
    naming = Naming(table)
    observed = naming.read_event(fields.get("data", ""), "data")
    if observed and not table.counts.counted(Chance(observed)).part:
        name = quoted(naming.event(observed))
        raise ProblemError("data", say("The table has no case of {name}, so it cannot have been observed.", name=name))
    return TableProblem(table, naming, observed, fields.get("ask", ""))

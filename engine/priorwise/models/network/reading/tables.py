"""The givens sorted into a table for each variable. A table may still have gaps, or numbers that do not add up."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple, TypeAlias

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.logic import ANOTHER, Chance, Is, Not, Variable, atoms, holds, joined
from priorwise.models.network.maths.inference import conjuncts
from priorwise.models.network.reading.arrows import ELSEWHERE, parents_of, refusal, subject_of
from priorwise.notation import limits
from priorwise.notation.givens import FIELD, Given, read_givens

MOST_VALUES = 20
MOST_ROWS = 256
"""Of one table."""
MOST_ENTRIES = 2_000
"""Of all the tables together."""

Case: TypeAlias = tuple[Is, ...]
Stated: TypeAlias = Mapping[str, Sequence[Given]]
"""The givens for each value of one row."""


class Table(NamedTuple):
    variable: Variable
    parents: tuple[Variable, ...]
    rows: Mapping[Case, Stated]
    """For every case of the parents."""
    loose: Sequence[tuple[Given, Sequence[Case]]]
    """The givens whose condition is not one case of the parents, with the cases that it covers."""

    def chance(self, case: Case, value: str) -> Chance:
        return Chance(Is(self.variable.name, value), joined("and", *case) if case else None)

    def numbers(self, case: Case) -> dict[str, Fraction]:
        """The chances that the row states, and those that follow since it must add up to 1."""
        found = stated(self.rows[case])
        rest, unstated = 1 - sum(found.values()), [value for value in self.variable.values if value not in found]
        if rest == 0 or (rest > 0 and found and len(unstated) == 1):
            found |= dict.fromkeys(unstated, Fraction(rest))
        return found


def stated(row: Stated) -> dict[str, Fraction]:
    return {value: number_of(givens[0]) for value, givens in row.items()}


def number_of(given: Given) -> Fraction:
    return 1 - given.value if isinstance(given.chance.event, Not) else given.value


@lru_cache(maxsize=4)
def read_tables(text: str) -> tuple[Table, ...]:
    """Parents come before their children."""
    read = read_givens(text)
    parents = parents_of(read)
    variables = {variable.name: variable for variable in read.variables}
    about: dict[str, list[Given]] = {name: [] for name in parents}
    for given in read.givens:
        about[subject_of(given).variable].append(given)
    tables, entries = [], 0
    for name, own in parents.items():
        limits.check_count(FIELD, len(variables[name].values), MOST_VALUES, f"values of {quoted(name)}")
        table = _table(variables[name], tuple(variables[parent] for parent in own), about[name])
        variables[name] = table.variable
        tables.append(table)
        entries += len(table.rows) * len(table.variable.values)
        limits.check_count(FIELD, entries, MOST_ENTRIES, "entries in the tables")
    return tuple(tables)


def _table(variable: Variable, parents: tuple[Variable, ...], givens: Sequence[Given]) -> Table:
    if (count := prod(len(parent.values) for parent in parents)) > MOST_ROWS:
        message = f"With its {len(parents)} parents, {quoted(variable.name)} needs {count:,} rows."
        raise ProblemError(FIELD, f"{message} The limit is {MOST_ROWS}. Use fewer arrows.")
    values = {parent.name: [Is(parent.name, value) for value in parent.values] for parent in parents}
    rows: dict[Case, dict[str, list[Given]]] = {case: {} for case in product(*values.values())}
    loose = []
    for given in givens:
        cases = _cases(given, values)
        if len(cases) == 1:
            rows[cases[0]].setdefault(subject_of(given).value, []).append(given)
        else:
            loose.append((given, cases))
    short = (len(row) == len(variable.values) and sum(stated(row).values()) < 1 for row in rows.values())
    if not variable.is_yes_or_no and ANOTHER not in variable.values and any(short):
        variable = variable._replace(values=(*variable.values, ANOTHER))
    return Table(variable, parents, rows, loose)


def _cases(given: Given, values: Mapping[str, Sequence[Is]]) -> list[Case]:
    allowed = dict(values)
    for part in conjuncts(given.chance.condition):
        name, *others = {atom.variable for atom in atoms(part)}
        if others:
            raise refusal(given, f"The condition of a row gives each parent one value, joined by “and”. {ELSEWHERE}")
        allowed[name] = [each for each in allowed[name] if holds(part, {name: each.value})]
        if not allowed[name]:
            raise refusal(given, f"Its condition leaves {quoted(name)} with no value.")
    return list(product(*allowed.values()))

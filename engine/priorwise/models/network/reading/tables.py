"""The givens sorted into a table for each variable."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import prod

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, say_count
from priorwise.core.logic import ANOTHER, Event, Is, Variable, conjuncts, holds
from priorwise.models.network.reading.arrows import or_elsewhere, parents_of, refusal, subject_of, variables_in
from priorwise.models.network.reading.rows import row_of
from priorwise.models.network.table import ParentValues, Table
from priorwise.notation import limits, write
from priorwise.notation.givens import BLANK, FIELD, QUESTION, Given, read_givens

MOST_VALUES = 20
MOST_ROWS = 256
"""Of one table."""
MOST_ENTRIES = 2_000
"""Of all the tables together."""


@lru_cache(maxsize=4)
def read_tables(text: str) -> tuple[Table, ...]:
    """Parents come before their children."""
    read = read_givens(text, blanks=True)
    _check_blanks(read.givens)
    parents = parents_of(read)
    variables = {variable.name: variable for variable in read.variables}
    about: dict[str, list[Given]] = {name: [] for name in parents}
    for given in read.givens:
        about[subject_of(given).variable].append(given)
    tables, entries = [], 0
    for name, own in parents.items():
        limits.check_count(FIELD, len(variables[name].values), MOST_VALUES, say("values of {name}", name=quoted(name)))
        table = _table(variables[name], tuple(variables[parent] for parent in own), about[name])
        variables[name] = table.variable
        tables.append(table)
        entries += len(table.rows) * len(table.variable.values)
        limits.check_count(FIELD, entries, MOST_ENTRIES, "entries in the tables")
    return tuple(tables)


def check_size(name: str, sizes: Sequence[int]) -> None:
    """`sizes` are how many values each of the variable's parents has."""
    if (count := prod(sizes)) > MOST_ROWS:
        message = say_count(
            "With its {count} parent, {name} needs {rows} rows. The limit is {most}. Use fewer arrows.",
            "With its {count} parents, {name} needs {rows} rows. The limit is {most}. Use fewer arrows.",
            len(sizes),
            name=quoted(name),
            rows=write.whole(count),
            most=MOST_ROWS,
        )
        raise ProblemError(FIELD, message)


def _check_blanks(givens: Sequence[Given]) -> None:
    """A blank that is no row of its variable's table was meant as a question."""
    blanks = [given for given in givens if given.number == BLANK]
    parents: dict[str, set[str]] = {}
    for given in givens if blanks else ():
        if given.number != BLANK:
            parents.setdefault(subject_of(given).variable, set()).update(variables_in(given.chance.condition))
    for given in blanks:
        event, own = given.chance.event, set(variables_in(given.chance.condition))
        if not isinstance(event, Is) or parents.get(event.variable, own) != own:
            raise refusal(given, say(QUESTION))


def _table(variable: Variable, parents: tuple[Variable, ...], givens: Sequence[Given]) -> Table:
    check_size(variable.name, [len(parent.values) for parent in parents])
    values = {parent.name: [Is(parent.name, value) for value in parent.values] for parent in parents}
    rows: dict[ParentValues, dict[str, list[Given]]] = {case: {} for case in product(*values.values())}
    blanks: dict[tuple[ParentValues, str], list[Given]] = {}
    loose = []
    by_values: dict[frozenset[Event], list[ParentValues]] = {frozenset(case): [case] for case in rows}
    for given in givens:
        cases = by_values.get(frozenset(conjuncts(given.chance.condition))) or _cases(given, values)
        if given.number == BLANK:
            if len(cases) > 1:
                raise refusal(given, say(QUESTION))
            blanks.setdefault((cases[0], subject_of(given).value), []).append(given)
        elif len(cases) == 1:
            rows[cases[0]].setdefault(subject_of(given).value, []).append(given)
        else:
            loose.append((given, cases))
    read = {case: row_of(stated, variable.values) for case, stated in rows.items()}
    misses = {case: row.miss for case, row in read.items() if row.miss}
    if not variable.is_yes_or_no and ANOTHER not in variable.values and any(miss < 0 for miss in misses.values()):
        return _table(variable._replace(values=(*variable.values, ANOTHER)), parents, givens)
    chances = {case: row.numbers for case, row in read.items()}
    return Table(variable, parents, rows, blanks, loose, chances, misses, any(row.is_rounded for row in read.values()))


def _cases(given: Given, values: Mapping[str, Sequence[Is]]) -> list[ParentValues]:
    allowed = dict(values)
    for part in conjuncts(given.chance.condition):
        name, *others = set(variables_in(part))
        if others:
            message = or_elsewhere(say("The condition of a row gives each parent one value, joined by “and”."))
            raise refusal(given, message)
        allowed[name] = [each for each in allowed[name] if holds(part, {name: each.value})]
        if not allowed[name]:
            raise refusal(given, say("Its condition leaves {name} with no value.", name=quoted(name)))
    return list(product(*allowed.values()))

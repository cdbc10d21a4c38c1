"""What can be wrong with a variable's table."""

from collections.abc import Sequence

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say, say_count
from priorwise.core.logic import ANOTHER, joined
from priorwise.models.network.reading.arrows import or_elsewhere, refusal, subject_of
from priorwise.models.network.reading.rewriting import with_each
from priorwise.models.network.reading.rows import number_of
from priorwise.models.network.table import ParentValues, Table
from priorwise.notation import write
from priorwise.notation.events import shown_chance, shown_event
from priorwise.notation.givens import FIELD, Given

_MOST_SPREAD = 64


class MissingRowsError(ProblemError):
    """Nothing is wrong with the tables, but that they are not yet full."""


def check_tables(text: str, tables: Sequence[Table]) -> None:
    check_rows(text, tables)
    missing = [(table, case, value) for table in tables for case, value in table.missing()]
    if missing:
        raise _missing(missing)


def check_rows(text: str, tables: Sequence[Table]) -> None:
    for table in tables:
        if table.loose:
            raise _loose(text, table)
        for case in table.rows:
            _check_row(table, case)


def _check_row(table: Table, case: ParentValues) -> None:
    for first, *others in table.rows[case].values():
        for other in others:
            if number_of(other) != number_of(first):
                message = say("Line {line} gives this row another number. Keep one of the two.", line=first.line)
                raise refusal(other, message)
    if miss := table.misses.get(case):
        name, added = quoted(table.variable.name), write.not_one(1 + miss)
        if not case:
            raise ProblemError(FIELD, say("The chances of {name} add up to {total}.", name=name, total=added))
        event = shown_event(joined("and", *case))
        message = say("The chances of {name}, given {event}, add up to {total}.", name=name, event=event, total=added)
        raise ProblemError(FIELD, message)


def _missing(missing: Sequence[tuple[Table, ParentValues, str]]) -> ProblemError:
    rows = [shown_chance(table.chance(case, value)) for table, case, value in missing[:4]]
    named = write.listing([*rows, *[""] * (len(missing) - len(rows))], most=4)
    message = say_count("The row {rows} is missing.", "The rows {rows} are missing.", len(missing), rows=named)
    table, case, _ = missing[0]
    if short := next((each.variable for each in case if each.value == ANOTHER), None):
        cause = say(
            "The chances of {name} add up to less than 1, and “{another}” has the rest.",
            name=quoted(short),
            another=ANOTHER,
        )
        return ProblemError(FIELD, f"{message} {cause}")
    name = quoted(table.variable.name)
    if table.parents:
        need = say("In a network, {name} needs a row for each case of its parents.", name=name)
    else:
        need = say("In a network, {name} needs a chance of its own.", name=name)
    return MissingRowsError(FIELD, f"{message} {need}")


def _loose(text: str, table: Table) -> ProblemError:
    """A row that leaves a parent open may be meant for each of its values, or only on average. So it is asked."""
    given, cases = table.loose[0]
    value = subject_of(given).value
    parent = next(one.variable for one, other in zip(*cases[:2], strict=True) if one != other)
    message = say(
        "This does not give one value to {parent}, which is a parent of {name}.",
        parent=quoted(parent),
        name=quoted(table.variable.name),
    )
    covered = [(case, subject_of(each).value) for each, own in table.loose[:_MOST_SPREAD] for case in own]
    absent = [shown_chance(table.chance(case, value)) for case in cases if value not in table.chances[case]]
    if absent:
        named = write.listing(absent, most=4)
        message += " " + say_count("{rows} is missing.", "{rows} are missing.", len(absent), rows=named)
    if len(covered) > min(_MOST_SPREAD, len(set(covered))) or any(each in table.chances[at] for at, each in covered):
        return refusal(given, or_elsewhere(message))
    spread = dict(table.loose)

    def rows(loose: Given) -> list[Given]:
        return [loose._replace(chance=loose.chance._replace(condition=joined("and", *at))) for at in spread[loose]]

    repair = Repair(say("Use the same number in each case"), {FIELD: with_each(text, list(spread), rows)})
    error = refusal(given, message)
    return ProblemError(FIELD, error.message, [repair], error.cell)

"""A network that may lack numbers, and how it is read from the givens and written back."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.logic import NO, YES, Event, Is, Not, Variable, conjuncts
from priorwise.models.network.problem import write_observed
from priorwise.models.network.reading.arrows import subject_of
from priorwise.models.network.reading.faults import check_rows
from priorwise.models.network.reading.rival_roots import kept_separate
from priorwise.models.network.reading.rows import number_of
from priorwise.models.network.reading.tables import read_tables
from priorwise.models.network.table import ParentValues
from priorwise.notation.event_grammar import BARE, parse_chance
from priorwise.notation.events import write_event
from priorwise.notation.givens import BLANK, FIELD, Given, lookalikes, read_givens
from priorwise.notation.numbers import read_probability
from priorwise.notation.typed import in_english
from priorwise.notation.variables import Resolver, variables_of

_SET_ASIDE = re.compile(r"# P\((.+)\) = ([^#;]+)")
_REMARK = re.compile(r'(?:"[^"]*"|[^#])*+(#.*)')


class Cell(NamedTuple):
    """The place of one number: the chance of a value, given a value of each parent."""

    value: Is
    case: frozenset[Is]


class Sketch(NamedTuple):
    values: Mapping[str, tuple[str, ...]]
    parents: Mapping[str, tuple[str, ...]]
    numbers: Mapping[Cell, str]
    """As they were typed."""
    aside: Mapping[Cell, str]
    """Numbers whose place has gone. The text keeps them as remarks."""

    def cases(self, name: str) -> Iterator[ParentValues]:
        return product(*([Is(parent, value) for value in self.values[parent]] for parent in self.parents[name]))

    def row(self, name: str, case: ParentValues) -> list[Cell]:
        given = frozenset(case)
        return [Cell(Is(name, value), given) for value in self.values[name]]

    def has(self, cell: Cell) -> bool:
        parents = {each.variable for each in cell.case}
        known = all(each.value in self.values.get(each.variable, ()) for each in (cell.value, *cell.case))
        return known and parents == set(self.parents[cell.value.variable])


@lru_cache(maxsize=2)
def read_sketch(text: str) -> Sketch:
    """Of cleaned givens, which may have none yet. Raises `ProblemError` unless each given has a cell of its own."""
    tables = read_tables(text) if _has_givens(text) else ()
    check_rows(text, tables)
    numbers = {
        Cell(Is(table.variable.name, value), frozenset(case)): _number(givens[0])
        for table in tables
        for case, row in table.rows.items()
        for value, givens in row.items()
    }
    parents = {table.variable.name: tuple(parent.name for parent in table.parents) for table in tables}
    aside = dict(filter(None, map(_set_aside, text.split("\n"))))
    return Sketch(dict(table.variable for table in tables), parents, numbers, aside)


def write_sketch(sketch: Sketch, text: str = "", renamed: Mapping[str, str] | None = None) -> str:
    """The givens of the sketch. Whatever of the cleaned `text` still holds stays as it was typed, and where it was."""
    old, new = _rows(read_sketch(text)), _rows(sketch)
    on_line: dict[int, list[Given]] = {}
    for given in read_givens(text, blanks=True).givens if old else ():
        on_line.setdefault(given.line, []).append(given)
    unchanged = {name for name in old if old[name] == new.get(name)}
    unchanged &= {subject_of(given).variable for givens in on_line.values() for given in givens}
    waiting = {name: rows for name, rows in new.items() if name not in unchanged}
    lines: list[str] = []
    for number, line in enumerate(text.rstrip().split("\n"), 1):
        about = [(subject_of(given).variable, given) for given in on_line.get(number, ())]
        if all(name in unchanged for name, _ in about):
            lines += [] if _set_aside(line) else [line]
            continue
        lines += [remark[1]] if (remark := _REMARK.match(line)) else []
        for name, given in about:
            lines += [given.written()] if name in unchanged else waiting.pop((renamed or {}).get(name, name), [])
    lines += [line for rows in waiting.values() for line in rows]
    lines += [f"# {_line(write_event(cell.value), sorted(cell.case), number)}" for cell, number in sketch.aside.items()]
    text = "\n".join(lines).strip("\n")
    return kept_separate(text) if new else text


def as_read(values: Sequence[str]) -> tuple[str, ...]:
    """Each value as the givens will spell it. Two that they cannot tell apart come out alike.

    >>> as_read(["FALSE", "TRUE"])
    ('no', 'yes')
    """
    english = [in_english(value, "table") for value in values]
    typed = [Is("x", value) for value in (english if set(english) == {YES, NO} else values)]
    resolver = Resolver(variables_of(typed, in_bits=False), FIELD)
    return tuple(each.value for each in map(resolver.event, typed) if isinstance(each, Is))


def are_distinct(names: Sequence[str]) -> bool:
    return len(variables_of([Is(name, BARE) for name in names], in_bits=False)) == len(names)


def _has_givens(text: str) -> bool:
    return bool(re.sub(r"#.*", "", text).strip(" \t\n;"))


def _number(given: Given) -> str:
    return str(number_of(given)) if isinstance(given.chance.event, Not) else given.number


def _rows(sketch: Sketch) -> dict[str, list[str]]:
    """The lines of each variable. The last value of a row takes the rest, so only the first row need name it."""
    events = tuple(name for name, values in sketch.values.items() if Variable(name, values).is_yes_or_no)
    taken = {value.casefold() for name, values in sketch.values.items() if name not in events for value in values}

    def lines(name: str) -> Iterator[str]:
        is_event = name in events
        is_doubtful = is_event and (name.casefold() in taken or name in lookalikes(events))
        for place, case in enumerate(sketch.cases(name)):
            row = sketch.row(name, case)
            if is_event:
                row = [cell for cell in row if cell in sketch.numbers] or row[:1]
            elif place and row[1:] and row[-1] not in sketch.numbers:
                row.pop()
            for cell in row:
                subject = f"{write_event(Is(name))} = {cell.value.value}" if is_doubtful else write_event(cell.value)
                yield _line(subject, case, sketch.numbers.get(cell, BLANK))

    return {name: list(lines(name)) for name in sketch.values}


def _line(subject: str, case: Sequence[Is], number: str) -> str:
    return f"P({subject} | {write_observed(case)}) = {number}" if case else f"P({subject}) = {number}"


def _set_aside(line: str) -> tuple[Cell, str] | None:
    """The number in a remark that is just one row."""
    if not (found := _SET_ASIDE.fullmatch(line)):
        return None
    try:
        read_probability(found[2], FIELD)
        event, condition = parse_chance(found[1], FIELD)
    except ProblemError:
        return None
    parts = (event, *conjuncts(condition))
    values = list(filter(None, map(_value, parts)))
    is_row = len({each.variable for each in values}) == len(parts)
    return (Cell(values[0], frozenset(values[1:])), found[2]) if is_row else None


def _value(typed: Event) -> Is | None:
    match typed:
        case Is(name, value):
            return Is(name, value or YES)
        case Not(Is(name, "")):
            return Is(name, NO)
    return None

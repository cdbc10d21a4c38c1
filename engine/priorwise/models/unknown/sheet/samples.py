"""Sorts a table's rows into one group or two, less its margins and its missing values."""

import re
from collections.abc import Sequence
from itertools import combinations, compress, count
from typing import NamedTuple

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say
from priorwise.core.sheet import Menu
from priorwise.models.unknown.sheet.column_roles import GROUP, OBSERVED, SECOND
from priorwise.notation import cells, limits, write
from priorwise.notation.table.choices import Choices, listed, one_of, question
from priorwise.notation.table.columns import Column, Table
from priorwise.notation.table.entries import DASHES, digits_of, is_missing, key_of, tidy
from priorwise.notation.table.margins import Margin, margins
from priorwise.notation.table.roles import Given
from priorwise.notation.table.rows import SAMPLE

_YARDSTICK = r"(?i)(?:\w+ )?(?:target|goal|budget|quota|benchmark|threshold|limit|forecast|expected)(?: \D*)?"


class Sample(NamedTuple):
    """One group's observations."""

    name: str
    cells: Sequence[str]
    weights: Sequence[str]
    """For each cell, the one beside it that says how much it stands for. Empty if there is no such column."""

    def only(self, kept: Sequence[object]) -> "Sample":
        return Sample(self.name, list(compress(self.cells, kept)), list(compress(self.weights, kept)))


def margin_rows(table: Table, given: Given, amounts: Sequence[Column], choices: Choices) -> set[int]:
    """Their places. A row is dropped unasked only if it is called a total or an average, and is one."""
    choice, last = one_of(choices, "summary rows", ("drop", "keep")), len(table.numbers) - 1
    others = [each for each in table.columns if each not in amounts]
    labels = [each for each in others if not each.is_numeric or each.is_numbering or each in given.values()]
    labels = sorted(labels, key=lambda each: each.is_remarks)[:3]
    is_apart = last > 1 and table.numbers[last] - 1 > table.numbers[last - 1] == table.numbers[0] + last - 1
    apart = [last] * is_apart
    found = margins([each.cells for each in amounts], [each.cells for each in labels], apart)
    yardsticks = {place for each in labels if each is not given[OBSERVED] for place in _yardsticks(each)}
    yardsticks -= {margin.place for margin in found}
    found = sorted([*found, *(Margin(place, "statistic", is_sure=False) for place in yardsticks)])
    doubtful = [margin.place for margin in found if not margin.is_sure]
    if choice == "keep":  # It answers the question, if there is one.
        found = [margin for margin in found if doubtful and margin.is_sure]
    elif doubtful and not choice:
        names = [tidy(labels[0].cells[place]) if labels else "" for place in doubtful]
        numbers = [write.whole(table.numbers[place]) for place in doubtful]
        rows = write.listing(
            [f"{it} ({quoted(name)})" if name else it for it, name in zip(numbers, names, strict=True)]
        )
        if yardsticks:
            answers = {"drop": say("Use only the other rows"), "keep": say("Every row is data")}
            message = say("A target is not an observation. Look at these rows: {rows}.", rows=rows)
        elif len(doubtful) > 1:
            answers = {"drop": say("Leave them out"), "keep": say("They are data")}
            message = say("Rows {rows} could be totals or averages, and not data.", rows=rows)
        else:
            answers = {"drop": say("Leave it out"), "keep": say("It is data")}
            message = say("Row {row} could be a total or an average, and not data.", row=rows)
        raise question("summary rows", message, answers)
    if len(found) > last:
        raise ProblemError("data", say("Every row is a total or an average. Give a row for each observation."))
    return {margin.place for margin in found}


def _yardsticks(labels: Column) -> list[int]:
    """The rows called Target or the like, which no sum gives away. A name that comes again is a group's."""
    if len(labels.cells) < 3 or labels.is_remarks:
        return []
    ends = {*labels.cells[:SAMPLE], *labels.cells[-SAMPLE:]}
    called = [cell for cell in ends if re.fullmatch(_YARDSTICK, cell.strip())]
    return [labels.cells.index(cell) for cell in called if labels.cells.count(cell) == 1]


def side_by_side(first: Sample, second: Sample, named: Sequence[str]) -> list[Sample]:
    """In the order in which they are `named`. The shorter column ends in blanks, which are not missing values."""
    is_swapped = any(key_of(name) == key_of(other.name) for name, other in zip(named, (second, first), strict=False))
    both = (second, first) if is_swapped else (first, second)
    ends = [max(compress(count(1), map(str.strip, each.cells)), default=0) for each in both]
    return [Sample(name, cells[:end], weights[:end]) for (name, cells, weights), end in zip(both, ends, strict=True)]


def split(
    whole: Sample, by: Sequence[str], chosen: Sequence[str], known: Sequence[str], menus: list[Menu]
) -> list[Sample]:
    """The two groups that are `chosen`, or else `known`, or else the only two, as they first come."""
    distinct = list(dict.fromkeys(by))
    limits.check_count(GROUP, len(distinct), limits.FILE_GROUPS, "groups")
    names = {
        cell: _group_name(tidy(cell)) if digits_of(cell) else tidy(cell) for cell in distinct if not is_missing(cell)
    }
    keys = {cell: _group_key(name) for cell, name in names.items()}
    first_spelt = {key: names[cell] for cell, key in reversed(keys.items())}
    spelt = {key: first_spelt[key] for key in keys.values()}
    if len(spelt) < 2:
        raise ProblemError(GROUP, say("There are fewer than two groups in the column of groups. A lab compares two."))
    named = chosen or (known if {*map(_group_key, known)} <= set(spelt) else ())
    wanted = list(dict.fromkeys(map(_group_key, named))) or (list(spelt) if len(spelt) == 2 else [])
    menus += _group_menus(list(spelt.values()), [spelt[key] for key in wanted if key in spelt])
    if len(wanted) != 2 or not set(wanted) <= set(spelt):
        pairs = [cells.write_names(pair) for pair in combinations(spelt.values(), 2)] if len(spelt) < 5 else []
        shown = write.listing([quoted(name) for name in spelt.values()], most=20)
        repairs = [Repair(pair, {"groups": pair}) for pair in pairs]
        raise ProblemError("groups", say("The groups are {names}. Which two shall be compared?", names=shown), repairs)
    members = [{cell for cell in keys if keys[cell] == key} for key in wanted]
    return [
        whole._replace(name=spelt[key]).only(list(map(its.__contains__, by)))
        for key, its in zip(wanted, members, strict=True)
    ]


def _group_name(code: str) -> str:
    # Translators: the name of a group that a sheet calls by a number. The number must come last.
    return say("group {number}", number=code)


def _group_key(name: str) -> str:
    """A group that a sheet calls 1 is called "group 1", and answers to either."""
    code = key_of(name).removeprefix("group ").removeprefix(key_of(_group_name("0"))[:-1])
    return key_of(code if digits_of(code) else name)


def _group_menus(names: Sequence[str], pair: Sequence[str]) -> list[Menu]:
    """To pick the other menu's group swaps the two."""
    first, second = (*pair, "", "")[:2]

    def written(*two: str) -> str:
        return cells.write_names([name for name in two if name])

    firsts = {written(name, first if name == second else second): name for name in names}
    seconds = {written(second if name == first else first, name): name for name in names if second or name != first}
    menus = [Menu("groups", say("First group"), firsts, written(first, second))]
    if first:
        menus.append(Menu("groups", say("Second group"), seconds, written(first, second) if second else ""))
    return menus


def without_missing(samples: Sequence[Sample], given: Given, choices: Choices) -> list[Sample]:
    """A cell that ends in a digit needs no closer look, unless the reader has named some as missing."""
    named = {*map(key_of, listed(choices, "missing"))} - {"nothing"}
    if not named and not any(re.search(r"\0(?<!\d\0)", "\0".join([*each.cells, ""])) for each in samples):
        return list(samples)
    distinct = set[str]().union(*(sample.cells for sample in samples))
    suspect = distinct if named else [cell for cell in distinct if not cell[-1:].isdecimal()]
    absent = {cell for cell in suspect if is_missing(cell) or key_of(cell) in named}
    dashes = {cell for cell in absent if tidy(cell) in DASHES and key_of(cell) not in named}
    meaning = one_of(choices, "dash", ("zero", "missing"))
    kinds = {key for role in (OBSERVED, SECOND) if role in given for key in given[role].keys}
    if dashes and not meaning and (given[OBSERVED].is_numeric or len(kinds) < 2):
        answers = {"zero": say("It is 0, or none"), "missing": say("It is missing: leave it out")}
        raise question(
            "dash", say("A dash, {text}, could mean 0 or a missing value.", text=quoted(min(dashes))), answers
        )
    if meaning == "zero":
        samples = [each._replace(cells=["0" if cell in dashes else cell for cell in each.cells]) for each in samples]
        absent -= dashes
    if absent == distinct:
        raise ProblemError(OBSERVED, say("Every value in this column is missing."))
    return [each.only([cell not in absent for cell in each.cells]) if absent else each for each in samples]

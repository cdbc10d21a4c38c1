"""The roles that a column can have for any unknown number. Headings are only hints: a doubt is asked about."""

from collections.abc import Callable
from math import isclose

from priorwise.core.language import say
from priorwise.notation.table.choices import TIMES
from priorwise.notation.table.columns import FREQUENCY, SIZES, Column, Table
from priorwise.notation.table.entries import are_truths, size
from priorwise.notation.table.roles import Given, Role, Test
from priorwise.notation.table.rows import SAMPLE

OBSERVED, SECOND, GROUP = "column", "second column", "group column"

_GROUPING = r"(?:.*[ _])?(?:group|arm|variant|condition|treatment)"
_INDEX = (
    r"(?:day|week|month|quarter|season|year|hour|date|trial|run|round|case|obs|observation|sample|plot|site|batch|wave|version"
    r"|patient|subject|participant|person|student|item|match|game|toss)(?:[ _]?(?:no\.?|number|#))?"
)
_TRAIT = r"(?:age|sex|gender|height|bmi|score|grade|dose|temp|temperature|price|income)(?:[ _(].*)?"
_LONGEST_TALLY, _MOST_GROUPS = 30, 12


def observed(label: str, holds: Test) -> Role:
    """The role of the observations, for a column that `holds` such things and is plainly nothing else."""

    def suits(table: Table, given: Given, column: Column) -> bool:
        is_fixed = column.is_constant and not are_truths(column.keys)
        if not column.keys or is_fixed or column.is_remarks or column.is_headed(f"{_GROUPING}|{FREQUENCY}|{_INDEX}"):
            return False
        # 1, 2, 3 may number the rows, or be the values of a tally. Years are not.
        is_tallied = (
            could_be_times(table, {**given, OBSERVED: column}, each) for each in table.columns if each is not column
        )
        may_be_values = not column.is_identity and len(column.keys) <= _LONGEST_TALLY and len(column.keys[0]) < 4
        is_headed_alike = bool(column.heading) == any(each.heading for each in table.columns)
        is_numbering = column.is_numbering and not (may_be_values and is_headed_alike and any(is_tallied))
        return not is_numbering and holds(table, given, column)

    return Role(OBSERVED, label, suits)


def weighing(choice: str, label: str, suits: Test, is_plain: Test) -> Role:
    """The role of a column of numbers that says how much each observation stands for. A sheet has at most one."""

    def is_free(table: Table, given: Given, column: Column) -> bool:
        return given.keys() <= {OBSERVED, GROUP, SECOND} and suits(table, given, column)

    return Role(choice, label, is_free, is_plain)


def is_amount(column: Column) -> bool:
    """Whether it has figures that could be an amount of something, and do not name or describe the rows."""
    is_index = column.is_numbering and not column.is_headed(f"{SIZES}|{FREQUENCY}")
    return column.has_figures and not is_index and not describes_rows(column)


def describes_rows(column: Column) -> bool:
    return column.is_headed(f"{_INDEX}|{_TRAIT}|{_GROUPING}") or (column.is_identity and column.is_numbering)


def could_be_times(table: Table, given: Given, column: Column) -> bool:
    """In a tally no value comes twice in a group, no row has a name, and the values or their counts are in order."""
    values, words = given[OBSERVED], [each for each in table.columns if not each.is_numeric and not each.is_remarks]
    if len(table.numbers) > 5 * SAMPLE or not (is_amount(column) or column.is_headed(FREQUENCY)):
        return False
    if column.is_headed(FREQUENCY) and column.is_whole:
        return True
    kinds = [each for each in table.columns if each in given.values() or (each in words and could_group(each))]
    if len(set(zip(*(each.cells for each in kinds), strict=True))) < len(table.numbers):
        return False
    if not values.is_numeric or are_truths(values.keys):
        return True
    if not column.is_whole and not any(isclose(sum(map(size, column.keys)), whole, rel_tol=0.02) for whole in (1, 100)):
        return False
    if column.is_headed(rf"{SIZES}|counts?|times|(?:number|how many|count of)\b.*"):
        return True
    is_named = any(len(set(each.cells)) == len(each.cells) for each in words)
    in_order = len(kinds) > 1 or _is_in_order(values) or _is_in_order(column)
    return len(table.numbers) > 2 and not is_named and not column.is_constant and in_order


def _is_in_order(column: Column) -> bool:
    sizes = [size(key) for key in column.keys if key[-1].isdecimal()]
    return sorted(sizes) in (sizes, sizes[::-1])


def could_group(column: Column) -> bool:
    kinds = len(column.kinds)
    return not column.is_remarks and (kinds == 2 or (kinds > 1 and len(set(column.keys)) < len(column.keys)))


def comparing(holds: Test, *, is_wanted: bool) -> list[Role]:
    """The two ways to make two groups. They are looked for only if the problem has two."""

    def when_wanted(suits: Callable[[Table, Given, Column], bool]) -> Test:
        return lambda table, given, column: (
            is_wanted and not given.keys() & {GROUP, SECOND} and suits(table, given, column)
        )

    def groups(_: Table, given: Given, column: Column) -> bool:
        is_alike = column.is_numeric or bool(set(column.keys) & set(given[OBSERVED].keys))
        could = could_group(column) or (1 < len(column.kinds) <= _MOST_GROUPS and not column.is_remarks)
        return could and (column.is_headed(_GROUPING) or not is_alike)

    return [
        Role(GROUP, say("Group"), when_wanted(groups), lambda _, __, column: could_group(column)),
        Role(SECOND, say("Second group"), when_wanted(holds)),
    ]


def frequency() -> Role:
    return weighing(TIMES, say("Frequency"), could_be_times, lambda _, __, it: it.is_headed(FREQUENCY) and it.is_whole)

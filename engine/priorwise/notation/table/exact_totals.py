"""Finds and checks the totals among counts or probabilities that are read exactly, in a two-way table or a tally.

Where `margins` looks for anything that may sum up observations, here a total is a sum, and a wrong one is refused.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import compress, product
from typing import NamedTuple, TypeAlias

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.notation import limits, write
from priorwise.notation.table.choices import Choices, one_of, question
from priorwise.notation.table.columns import Table
from priorwise.notation.table.entries import key_of, tidy
from priorwise.notation.table.margins import is_called_margin

Form: TypeAlias = Callable[[Fraction], str]

TOTAL = re.compile(r"(?i)(?:(?:row|col(?:umn)?|grand|sub) ?)?totals?\W*|sums?|σ")
"""The name of a row or a column that cannot be data."""
_MOST_KINDS_OF_TOTAL = 64


class Miss(NamedTuple):
    said: str
    gap: Fraction
    """Between a total and its sum, shared out among all their numbers."""


class Line(NamedTuple):
    """A row or a column of a two-way table."""

    name: str
    amounts: Sequence[Fraction | None]
    """None for a blank."""

    def sum(self, places: Sequence[int]) -> Fraction:
        return sum(filter(None, (self.amounts[at] for at in places)), Fraction(0))

    def totals(self, data: Sequence[int]) -> list[Fraction]:
        """What it has in the places that are not `data`."""
        return [amount for at, amount in enumerate(self.amounts) if at not in data and amount is not None]

    def misses(self, data: Sequence[int], lines: Sequence["Line"], sentence: str, form: Form) -> list[Miss]:
        """Those of its totals that are not the sum of the `data` in these lines."""
        own, name = sum((line.sum(data) for line in lines), Fraction(0)), quoted(self.name)
        size = len(lines) * len(data) + 1
        return [
            Miss(sentence.format(name=name, sum=form(own), total=form(total)), abs(total - own) / size)
            for total in self.totals(data)
            if total != own
        ]


def sounds_like_margin(name: str) -> bool:
    return not name or is_called_margin(name) or bool(re.fullmatch(r"[Ppf]\w*\(.*\)", name))


def data_places(rows: Sequence[Line], columns: Sequence[Line], choices: Choices) -> tuple[list[int], list[int]]:
    """Those of the rows and of the columns that are not totals."""
    down, across = ([at for at, line in enumerate(each) if not TOTAL.fullmatch(line.name)] for each in (rows, columns))
    if not down or not across:
        raise ProblemError("data", say("The table has nothing but totals."))
    if sum(rows[at].sum(across) for at in down) == 1:
        return down, across
    return (
        down if len(down) < len(rows) else _less_unnamed_total(rows, across, choices),
        across if len(across) < len(columns) else _less_unnamed_total(columns, down, choices),
    )


def less_other_summaries(
    lines: Sequence[Line], own: Sequence[int], crossing: Sequence[Line], data: Sequence[int]
) -> list[Line]:
    """With a blank for each crossing line, such as a mean, that is left out but is neither called a total nor one.

    `own` and `data` are the places of the lines, and of the crossing lines, that are data.
    """
    margins = (at for at, (name, _) in enumerate(crossing) if at not in data and not TOTAL.fullmatch(name))
    body = [lines[at] for at in own]
    others = {at for at in margins if any(line.amounts[at] not in (None, line.sum(data)) for line in body)}
    return [Line(name, [None if at in others else each for at, each in enumerate(its)]) for name, its in lines]


def wrong_totals(
    rows: Sequence[Line], columns: Sequence[Line], down: Sequence[int], across: Sequence[int], form: Form
) -> list[Miss]:
    """Those of the rows and the columns, or else that of the whole table."""
    of_row = say("Row {name} adds up to {sum}, but its total is {total}.")
    of_column = say("Column {name} adds up to {sum}, but its total is {total}.")
    wrong = [each for at in down for each in rows[at].misses(across, [rows[at]], of_row, form)]
    wrong += [each for at in across for each in columns[at].misses(down, [columns[at]], of_column, form)]
    of_table, body = say("The whole table adds up to {sum}, but its total is {total}."), [rows[at] for at in down]
    sums = {at for at in range(len(rows)) if at not in down and any(columns[place].amounts[at] for place in across)}
    grand = [row for at, row in enumerate(rows) if at in sums or TOTAL.fullmatch(row.name)]
    return wrong or [each for row in grand for each in row.misses(across, body, of_table, form)]


def tally_totals(
    kinds: Sequence[tuple[str, ...]], amounts: Sequence[Fraction], numbers: Sequence[int], form: Form, choices: Choices
) -> set[int]:
    """The rows that sum up those which agree with the values that they do have."""
    called = {value for value in set().union(*kinds) if value and sounds_like_margin(value)}
    called = set(filter(TOTAL.fullmatch, called)) or called  # Beside a Total, "average" is a value.
    marked = {place for place, kind in enumerate(kinds) if not called.isdisjoint(kind) or not any(kind)}
    if not marked or len(marked) == len(kinds):
        is_sum = len(kinds) > 2 and 2 * amounts[-1] == sum(amounts) != 1
        is_alone = is_sum and kinds[-1][0] not in {kind[0] for kind in kinds[:-1]}
        return {len(kinds) - 1} if is_alone and _is_summary(kinds[-1][0], choices) else set()
    named_in = {place: tuple(bool(value) and value not in called for value in kinds[place]) for place in marked}
    limits.check_count("data", len(set(named_in.values())), _MOST_KINDS_OF_TOTAL, "kinds of total")
    sums, found = defaultdict[object, Fraction](Fraction), set()
    for given, place in product(set(named_in.values()), set(range(len(kinds))) - marked):
        sums[given, *compress(kinds[place], given)] += amounts[place]
    for place in sorted(marked):
        total = sums[named_in[place], *compress(kinds[place], named_in[place])]
        is_total = any(map(TOTAL.fullmatch, kinds[place]))
        if total == amounts[place]:
            if is_total or _is_summary(" ".join(kinds[place]), choices):
                found.add(place)
        elif is_total and choices.get("summary rows", "").strip().lower() != "keep":
            message = say(
                "Row {number} has a total of {total}, but its rows add up to {sum}.",
                number=write.whole(numbers[place]),
                total=form(amounts[place]),
                sum=form(total),
            )
            raise question("summary rows", message, {"keep": say("It is data, and not a total")})
    return found


def closing_total(table: Table, choices: Choices) -> set[int]:
    """The last row, if it is called a total as no other is. That may be in a column that is not a variable."""
    for column in table.columns:
        if len(column.cells) > 1 and (name := tidy(column.cells[-1])) and sounds_like_margin(name):
            is_alone = key_of(name) not in map(key_of, set(column.cells[:-1]))
            if is_alone and _is_summary(name, choices):
                return {len(column.cells) - 1}
    return set()


def _less_unnamed_total(lines: Sequence[Line], places: Sequence[int], choices: Choices) -> list[int]:
    """Less a line that is the sum of the others or is named like a margin. Unless it is both, the reader is asked."""
    sums = [sum(line.amounts[at] or 0 for line in lines) for at in places]
    for place, (name, amounts) in reversed(list(enumerate(lines))):
        agrees = len(lines) > 2 and [2 * (amounts[at] or 0) for at in places] == sums
        is_named = sounds_like_margin(name)
        could_be = agrees or (is_named and name and 1 < place == len(lines) - 1)
        if (agrees and is_named) or (could_be and _is_summary(name, choices)):
            return [at for at in range(len(lines)) if at != place]
    return list(range(len(lines)))


def _is_summary(name: str, choices: Choices) -> bool:
    """Asks about a row or a column that could be a total, unless the reader has said."""
    if choice := one_of(choices, "summary rows", ("drop", "keep")):
        return choice == "drop"
    answers = {"drop": say("Leave it out"), "keep": say("It is data")}
    message = say("{name} could be a total or an average, and not data.", name=quoted(name))
    raise question("summary rows", message, answers)

"""Turns a sheet into the fields `data`, `groups` and `outcomes`, and says what it took and what it left out."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain, compress
from typing import NamedTuple

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say, say_count
from priorwise.core.model import Fields
from priorwise.core.sheet import Answer, Menu, SheetReading, ShownColumn
from priorwise.models.unknown.rows import rows_of
from priorwise.models.unknown.sheet import column_roles, samples
from priorwise.models.unknown.sheet.amounts import Cases
from priorwise.models.unknown.sheet.column_roles import GROUP, OBSERVED, SECOND
from priorwise.models.unknown.sheet.samples import Sample
from priorwise.notation import cells, limits, write
from priorwise.notation.clean import clean
from priorwise.notation.table.choices import TIMES, Choices
from priorwise.notation.table.columns import Column, Table
from priorwise.notation.table.entries import key_of
from priorwise.notation.table.layout import table_of
from priorwise.notation.table.roles import Given, Role, cast_of, doubt_of, left_out, shown_columns

_ALL = "all"


class Data(NamedTuple):
    rows: Sequence[str]
    """The text of `data` for each group."""
    sizes: Sequence[int]
    outcomes: Sequence[str] = ()
    said: str = ""
    left_out: int = 0
    """How many further values proved to be missing."""


class SheetReader(NamedTuple):
    """What one kind of unknown makes of a sheet."""

    counted: Callable[[int], str]
    """So many observations in words, such as "20 trials"."""
    roles: Sequence[Role]
    """That of the observations, and then those that may weigh them."""
    read: Callable[[Cases, Sequence[str], list[Menu]], Data]
    """Also takes the problem's outcomes, and adds any menu that it leaves open."""

    def reading(self, text: str, choices: Choices, fields: Fields) -> SheetReading:
        outcomes, groups = _names(fields, "outcomes"), _names(fields, "groups")
        comparing = column_roles.comparing(self.roles[0].suits, is_wanted=bool(groups))
        roles = [*self.roles, *comparing]
        labels, shown, menus = {role.choice: role.label for role in roles}, tuple[ShownColumn, ...](), list[Menu]()
        try:
            table = table_of(text, choices, outcomes)
            is_bare = len(table.columns) > 1 and not any(column.heading for column in table.columns)
            if is_bare and key_of(choices.get(OBSERVED, "")) == _ALL:
                table, choices = _every_cell(table), {**choices, OBSERVED: ""}
            cast = cast_of(table, roles, {**choices, **_holding(table, groups, choices)})
            shown = shown_columns(table, dict.fromkeys(cast.open) | {it: role for role, it in cast.given.items()})
            if cast.open:
                doubt = doubt_of(cast, roles[0], choices)
                if is_bare and doubt.field == OBSERVED:
                    doubt.repairs += (Repair(say("Every cell is an observation"), {OBSERVED: _ALL}),)
                raise doubt
            found, said = self._taken(table, cast.given, labels, choices, fields, menus)
        except ProblemError as error:
            answers = tuple(Answer(repair.label, dict(repair.changes)) for repair in error.repairs)
            return SheetReading({}, error.message, labels, shown, tuple(menus), error.field, answers)
        return SheetReading(found, said, labels, shown, tuple(menus))

    def _taken(
        self, table: Table, given: Given, labels: Mapping[str, str], choices: Choices, fields: Fields, menus: list[Menu]
    ) -> tuple[dict[str, str], str]:
        weighing = [role.choice for role in self.roles[1:] if given.get(role.choice) not in (None, given[OBSERVED])]
        for rivals in (weighing, [choice for choice in (GROUP, SECOND) if choice in given]):
            if len(rivals) > 1:
                one, other = (labels[choice] for choice in rivals[:2])
                raise ProblemError(
                    rivals[1], say("Give a column for “{one}” or for “{other}”, but not both.", one=one, other=other)
                )
        weight = weighing[0] if weighing else ""
        summed = [TIMES] if weight == TIMES else [OBSERVED, SECOND, weight]
        margins = samples.margin_rows(table, given, [given[role] for role in summed if role in given], choices)
        limits.check_count("data", len(table.numbers) - len(margins), limits.LISTED, "rows")
        kept = [place not in margins for place in range(len(table.numbers))] if margins else ()
        held = {role: list(compress(column.cells, kept)) if kept else column.cells for role, column in given.items()}
        whole, chosen = Sample("", held[OBSERVED], held.get(weight, ())), cells.names(choices.get("groups", ""))
        if GROUP in given:
            groups = samples.split(whole, held[GROUP], chosen, _names(fields, "groups"), menus)
        elif SECOND in given:
            first, second = (Sample(given[role].name, held[role], whole.weights) for role in (OBSERVED, SECOND))
            groups = samples.side_by_side(first, second, chosen)
        elif chosen:
            raise ProblemError(GROUP, say("No one column has both groups in it. Say which to use."))
        else:
            groups = [whole]
        if len(groups) == 2 and not chosen and (question := _whose_prior(groups, fields)):
            menus.clear()
            raise question
        present = samples.without_missing(groups, given, choices)
        data = self.read(Cases(table, given, choices, present, weight), _names(fields, "outcomes"), menus)

        rows, observed = (sum(len(each.cells) for each in some) for some in (groups, present))
        # In a lone column, a blank line is a missing value.
        blanks = (table.numbers[-1] - table.numbers[0] + 1 - len(table.numbers)) * (len(table.columns) == 1)
        missing = rows - observed + data.left_out + max(0, blanks)
        strays = (len(whole.cells) - rows) * (GROUP in given)
        dropped = [say_count("{count} missing value", "{count} missing values", missing)] if missing else []
        if strays:
            dropped.append(say_count("{count} row of neither group", "{count} rows of neither group", strays))
        names = [each.name for each in groups if each.name]
        found = {"groups": cells.write_names(names), "outcomes": cells.write_names(data.outcomes)}
        said = [*self._said(table, given, data, names), *left_out(table, given.values(), len(margins), dropped)]
        return found | {"data": "; ".join(data.rows).strip()}, " ".join(filter(None, said))

    def _said(self, table: Table, given: Given, data: Data, names: Sequence[str]) -> Sequence[str]:
        taken = self.counted(sum(data.sizes))
        used = list({quoted(column.name): role for role, column in given.items() if role != GROUP})
        shares = [
            say("{number} for {group}", number=write.whole(size), group=quoted(name))
            for name, size in zip(names, data.sizes, strict=False)
        ]
        is_named = len(table.columns) > 1 or table.columns[0].heading
        return (
            say("Took {observations} from {columns}.", observations=taken, columns=write.listing(used))
            if is_named
            else say("Took {observations}.", observations=taken),
            data.said,
            say("That is {sizes}.", sizes=write.listing(shares)) if shares else "",
        )


def _names(fields: Fields, field: str) -> list[str]:
    return cells.names(clean(fields.get(field, "")))


def _whose_prior(groups: Sequence[Sample], fields: Fields) -> ProblemError | None:
    """The question, if a named group's own prior or noise would pass to another. A and B name nobody."""
    old, new = _names(fields, "groups"), [group.name for group in groups]
    own = [field for field in ("prior", "noise") if old and len(set(rows_of(fields, field))) > 1]
    if not own or all(len(name) == 1 for name in old) or {*map(key_of, old)} & {*map(key_of, new)}:
        return None
    repairs = [Repair(quoted(pair[0]), {"groups": cells.write_names(pair)}) for pair in (new, new[::-1])]
    if own[0] == "prior":
        message = say("The sheet has no {group}. Which group takes its prior?", group=quoted(old[0]))
    else:
        message = say("The sheet has no {group}. Which group takes its noise?", group=quoted(old[0]))
    return ProblemError("groups", message, repairs)


def _every_cell(table: Table) -> Table:
    every = list(chain.from_iterable(zip(*(column.cells for column in table.columns), strict=True)))
    numbers, filled = [number for number in table.numbers for _ in table.columns], list(map(str.strip, every))
    return Table(
        [Column(say("every cell"), "", list(compress(every, filled)))], list(compress(numbers, filled)), table.separator
    )


def _holding(table: Table, groups: Sequence[str], choices: Choices) -> dict[str, str]:
    """The choices that the groups' names imply, as two headings or as two values of one column."""
    wanted = list(map(key_of, groups))
    if len(wanted) != 2 or choices.get(GROUP) or choices.get(SECOND):
        return {}
    headed = [column.name for key in wanted for column in table.columns if key_of(column.name) == key]
    if len(headed) == 2 and key_of(choices.get(OBSERVED, "")) in ("", wanted[0]):
        return {OBSERVED: headed[0], SECOND: headed[1]}
    few = [each for each in table.columns if key_of(each.name) not in map(key_of, choices.values())]
    values = {each.name: distinct for each in few if len(distinct := set(each.cells)) <= limits.FILE_GROUPS}
    holding = [name for name, distinct in values.items() if set(wanted) <= set(map(key_of, distinct))]
    return {GROUP: holding[0]} if len(holding) == 1 else {}

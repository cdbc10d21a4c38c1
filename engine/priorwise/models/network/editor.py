"""A table for each variable, whose cells rewrite the numbers in the givens.

A cell that cannot be read is held aside, so that the givens keep their shape while a number is half typed.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import starmap
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.core.logic import Is
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.models.network.reading.rewriting import with_given, with_number
from priorwise.models.network.reading.rival_roots import kept_separate
from priorwise.models.network.reading.tables import read_tables
from priorwise.models.network.table import ParentValues, Table
from priorwise.notation.clean import clean
from priorwise.notation.events import write_chance
from priorwise.notation.givens import BLANK, FIELD, Given, read_givens
from priorwise.notation.numbers import read_probability
from priorwise.notation.typed import in_language
from priorwise.notation.value_names import shown_values
from priorwise.study.terms import as_decimal, as_fraction, as_percent
from priorwise.ui import controls
from priorwise.ui.events import At, Event
from priorwise.ui.html import Child, Html, h, join
from priorwise.ui.table import digits, fitting

CELL = "entry"
BUILD = "build"
"""The view in which a network is built by pressing."""
_BOX = 7
"""The width of a cell's box, in digits."""
_MOST_TABS = 6


class ShownTable(NamedTuple):
    variable: str
    place: int = -1
    """Where to look once no variable has the name, as when a renaming is undone."""


class UnreadEntries(NamedTuple):
    texts: dict[str, str]
    """What is in each cell that cannot be read, by the probability that it is for."""


def apply(draft: Draft, event: Event) -> bool:
    match event:
        case Event("type", "table", place):
            names = {str(at): table.variable.name for at, table in enumerate(on_show(draft))}
            draft.keep(ShownTable(names.get(place, "")))
        case Event("type", "entry", text, at):
            _enter(draft, " ".join(clean(text).split()), at)
        case Event("type", "givens"):
            draft.forget(ShownTable)
            draft.forget(UnreadEntries)
            return False
        case _:
            return False
    return True


def refusal(draft: Draft) -> ProblemError | None:
    """Why the first cell that is held aside cannot be read."""
    for name, text in _unread(draft).items():
        return ProblemError(FIELD, _fault(text)).at(in_language(name, "events"))
    return None


def editor(scene: Scene[Any], *between: Child) -> Child:
    """The choice of a variable, what is to stand `between`, and its table."""
    tables = on_show(scene.draft)
    if not tables:
        return None
    names, place = [table.variable.name for table in tables], chosen(scene.draft, tables)
    # A tab's value is part of its id, which a name with a space in it could not be.
    options = [(str(at), name) for at, name in enumerate(names)]
    if len(names) > _MOST_TABS:
        menu = controls.select("table", options, str(place), id=f"{scene.id}-table")
        choice = controls.field(f"{scene.id}-table", say("The table of"), menu)
    else:
        tabs = controls.tabs(scene.id, "table", say("The table of"), options, str(place))
        choice = h("div", h("span", say("The table of"), class_="pw-label", aria_hidden="true"), tabs)
    grid, label = _grid(scene, tables[place], place), say("The table of {name}", name=names[place])
    return [choice, between, h("div", grid, role="group", aria_label=label, id=f"{scene.id}-rows")]


def on_show(draft: Draft) -> Sequence[Table]:
    """While the text has no tables, those of the last readable problem keep their place, and cannot be changed."""
    solution = draft.shown()
    return _tables(draft) or (solution.problem.tables if solution else ())


def chosen(draft: Draft, tables: Sequence[Table]) -> int:
    """The place of the table to show."""
    names, shown = [table.variable.name for table in tables], draft.recall(ShownTable) or ShownTable("")
    if shown.variable in names:
        return names.index(shown.variable)
    return shown.place if 0 <= shown.place < len(tables) else _first_to_show(tables)


def givens_text(draft: Draft) -> str:
    return clean(draft.fields.get(FIELD, ""))


def _unread(draft: Draft) -> dict[str, str]:
    return (draft.recall(UnreadEntries) or UnreadEntries({})).texts


def _tables(draft: Draft) -> Sequence[Table]:
    try:
        return read_tables(givens_text(draft))
    except ProblemError:
        return ()


def _first_to_show(tables: Sequence[Table]) -> int:
    """One with a gap, or else the first with a parent."""
    return max(range(len(tables)), key=lambda place: (bool(tables[place].missing()), bool(tables[place].parents)))


def _plain(table: Table, case: ParentValues, value: str) -> list[Given]:
    """The givens that state this cell's own number, and not its opposite's."""
    return [given for given in table.rows[case].get(value, ()) if isinstance(given.chance.event, Is)]


def _as_given(number: str) -> Sequence[Given]:
    return read_givens(f"P(A) = {number}").givens


def _fault(text: str) -> str:
    """Empty if the text is a probability, and would still be that one in a line of the givens."""
    try:
        value = read_probability(text, FIELD)
        same = [given.value for given in _as_given(text)] == [value]
    except ProblemError as error:
        return error.message
    return "" if same else say("Write it like 3/4, 0.75 or 75%.")


def _enter(draft: Draft, number: str, at: At) -> None:
    try:
        table = _tables(draft)[at.test]
        case, value = list(table.rows)[at.row], table.variable.values[at.column]
    except IndexError:
        return
    chance, text = table.chance(case, value), draft.fields[FIELD]
    name, givens = write_chance(chance), _plain(table, case, value)
    unread = {cell: typed for cell, typed in _unread(draft).items() if cell != name}
    is_building = draft.view == BUILD
    if not _fault(number):
        number = _as_given(number)[0].number  # Less the full stop of "0.", which would be left to end the line.
        lines = givens or table.blanks.get((case, value))
        text = with_number(text, lines, number) if lines else with_given(text, chance, number)
        with suppress(ProblemError):  # The lab says what is wrong with the text.
            text = kept_separate(text) if is_building else text
        draft.change({FIELD: text})
    elif is_building and not number:
        draft.change({FIELD: with_number(text, givens, BLANK)})
    elif givens or number:
        unread[name] = number
    draft.keep(ShownTable(table.variable.name))
    if unread:
        draft.keep(UnreadEntries(unread), undoable=True)
    else:
        draft.forget(UnreadEntries)


def _grid(scene: Scene[Any], table: Table, place: int) -> Html:
    unread, locked = _unread(scene.draft), not _tables(scene.draft)
    headings = [f"P({each})" for each in shown_values(table.variable.values)]
    shown = {
        Is(name, value): text
        for name, values in table.parents
        for value, text in zip(values, shown_values(values), strict=True)
    }

    def cell(at: At, case: ParentValues, value: str) -> Html:
        """A number that is typed or still needed has a box. One that follows from the others is only shown."""
        givens = _plain(table, case, value)
        if not givens and value not in table.gaps(case) and scene.text(CELL, BLANK, at) == BLANK:
            return h("span", _implied(table, case, value), class_="pw-number")
        name = write_chance(table.chance(case, value))
        text = scene.text(CELL, unread.get(name, givens[0].number if givens else ""), at)
        is_wrong = name in unread or not (givens or scene.draft.view == BUILD)
        looks = {"size": 1, "style": f"--pw-letters:{max(4, len(text))}", "placeholder": BLANK, "disabled": locked}
        key = f"entry-{at.test}-{at.row}-{at.column}"
        label, invalid = in_language(name, "events"), "true" if is_wrong else None
        return scene.box(CELL, key, text, at, aria_label=label, aria_invalid=invalid, **looks)

    def row(number: int, case: ParentValues) -> Html:
        cells = [
            h("td", cell(At(number, place, column), case, value), data_label=headings[column])
            for column, value in enumerate(table.variable.values)
        ]
        return h("tr", [h("th", shown[each], scope="row", data_label=each.variable) for each in case], cells)

    parents = [h("th", parent.name, scope="col", class_="pw-network-parent") for parent in table.parents]
    head = h("thead", h("tr", parents, [h("th", heading, scope="col") for heading in headings]))
    grid = h("table", head, h("tbody", starmap(row, enumerate(table.rows))), class_="pw-table pw-network-table")
    conditions = sum(digits(join(parent.name, " ", " ".join(parent.values))) for parent in table.parents)
    chances = sum(max(_BOX, digits(join(heading))) for heading in headings)
    return fitting(grid, conditions + chances, 8 * (len(table.parents) + len(headings)))


def _implied(table: Table, case: ParentValues, value: str) -> str:
    typed = " ".join(givens[0].number for givens in table.rows[case].values())
    form = as_percent if "%" in typed else as_fraction if "/" in typed else as_decimal
    return form(table.chances[case][value]) if value in table.chances[case] else say("the rest")

"""Several cells pasted into one cell of the table editor: what they could mean, and what the lab made of them."""

import re
from binascii import crc32
from collections.abc import Callable
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.models.update.editor import placing, row_totals
from priorwise.models.update.editor.cell import Cell, Kind, cell_at
from priorwise.models.update.editor.fields import editable, save
from priorwise.models.update.editor.placing import Placed
from priorwise.models.update.reading import roles
from priorwise.models.update.reading.problem_cells import ProblemCells
from priorwise.notation import cells, limits, write
from priorwise.notation.clean import clean
from priorwise.notation.numbers import is_number
from priorwise.notation.table.entries import is_word, size
from priorwise.notation.table.layout import grid_of
from priorwise.notation.table.rows import Grid, delimiter_of
from priorwise.notation.table.two_way import Known, TwoWay, either, labelled, places
from priorwise.notation.table.two_way_totals import adds_up
from priorwise.ui import controls
from priorwise.ui.events import At, Event
from priorwise.ui.html import Child, h

_RATIOS = re.compile(r"(?i)(?:likelihood )?ratios?(?:,.*)?|lr\+?|bayes factors?")
_ACTS = re.compile(r"(?i)(?:(?:payoff|loss) of )?(?:act|action|decision)s?|payoffs?|loss(?:es)?|regrets?")
_NAME_CELLS = (Kind.HYPOTHESIS, Kind.FINDING, Kind.ACT)


class LastPaste(NamedTuple):
    """What the lab says of a paste, for as long as the fields stay as it left them."""

    said: str
    kind: str
    at: At
    mark: int = 0
    answers: tuple[str, ...] = ()
    """One for each reading, if the paste is waiting for the reader to pick one."""
    waiting: str = ""


def apply(draft: Draft, event: Event) -> None:
    """Carries out a paste, or a press of one of the buttons that it left."""
    last = _last(draft)
    if event.kind == "paste":
        _paste(draft, event.value, event.name, event.at, None)
    elif last and last.waiting and event.value in map(str, range(len(last.answers))):
        _paste(draft, last.waiting, last.kind, last.at, int(event.value))
        draft.focus = "undo"
    elif event.value == "clear":
        draft.change({"data": ""})
        draft.focus = "undo"
    else:
        row_totals.answer(draft, event.value)


def notice(scene: Scene[Any], *, acts: bool) -> Child:
    """The line under the table that was pasted into."""
    last = _last(scene.draft)
    last = last if last and acts == (last.kind in (Kind.ACT, Kind.PAYOFF)) else None
    said, answers = ("", {}) if acts else row_totals.question(scene.draft)
    if last and last.answers:
        said, answers = last.said, {str(place): answer for place, answer in enumerate(last.answers)}
    elif last:
        said = f"{last.said} {said}"
        answers |= {"clear": say("Clear the old data")} if scene.error and scene.error.field == "data" else {}
    if not said:
        return None
    buttons = [controls.button("pasted", label, value) for value, label in answers.items()]
    row = buttons and h("div", buttons, class_="pw-row")
    return h("div", h("p", said, role="status"), row, class_="pw-pasted", id=f"{scene.id}-pasted")


def _last(draft: Draft) -> LastPaste | None:
    last = draft.recall(LastPaste)
    return last if last and last.mark == _mark(draft) else None


def _mark(draft: Draft) -> int:
    return crc32(ascii(sorted(draft.fields.items())).encode())


def _paste(draft: Draft, text: str, kind: str, at: At, answer: int | None) -> None:
    entered = editable(draft)
    if entered is None or not (start := cell_at(entered, kind, at)):
        return
    last = LastPaste("", kind, at)
    try:
        place, tables = _readings(entered, start, text)
        if len(tables) > 1 and answer is None:
            said = " ".join([say("Nothing is pasted yet."), tables[0].choices[0].question])
            last = last._replace(said=said, answers=tuple(table.answer for table in tables), waiting=text)
        else:
            table = tables[answer or 0]
            placed, said = place(entered, start, table)
            save(draft, placed, typed=place is placing.place_outcomes)
            if place is placing.place_hypotheses and placed.source == "urns" and table.body[0] and not table.prior:
                row_totals.ask(draft)
            last = last._replace(said=" ".join([said, *table.notes]))
    except ProblemError as error:
        last = last._replace(said=" ".join([say("Nothing was pasted."), error.message]))
    draft.keep(last._replace(mark=_mark(draft)))


def _grid(pasted: str) -> Grid:
    limits.check_count("paste", len(pasted), limits.FIELD_LENGTH, "characters")
    text = clean(pasted)
    grid = grid_of(text, delimiter_of(text) or "\t", "paste")
    if "\t" not in text and all(map(is_word, grid[-1])):
        grid = grid_of(text, "\t", "paste")  # Names may hold commas.
        rows = [cells.cells(line) for line, *_ in grid]
        if len({len(row) for row in rows}) == 1 and all(is_number(cell) for row in rows for cell in row) and rows[0]:
            return rows  # Numbers with only spaces between them.
    return grid


def _readings(
    entered: ProblemCells, start: Cell, text: str
) -> tuple[Callable[[ProblemCells, Cell, TwoWay], Placed], list[TwoWay]]:
    """Which of the editor's tables the cells are for, and each sensible reading of them."""
    grid = _grid(text)
    if start.kind == Kind.OUTCOME and (len(grid) == 1 or all(len(row) == 1 and is_word(row[0]) for row in grid)):
        return placing.place_outcomes, [TwoWay([], headings=[cell for row in grid for cell in row])]
    if start.kind in _NAME_CELLS and len(grid) == 1 and all(map(is_word, grid[0])):
        grid = [[name] for name in grid[0]]
    if start.kind in (Kind.ACT, Kind.PAYOFF) or (len(grid) > 1 and _ACTS.fullmatch(grid[0][0])):
        tables = roles.act_tables(text, grid, entered.act_names, entered.hypotheses, entered.stakes)
        tables = [way for table in tables for way in _losses_below_zero(table)]
        return placing.place_acts, [way for table in tables for way in _payoff_columns(_from(start, table), entered)]
    if start.kind in (Kind.FINDING, Kind.RATIO) or (len(grid) > 1 and _RATIOS.fullmatch(grid[0][-1])):
        tables = labelled(grid, Known(entered.finding_names, []))
        return placing.place_findings, [_from(start, table) for table in tables]
    outcomes = entered.column_names
    tables = [_from(start, table) for table in roles.hypothesis_tables(grid, entered.hypotheses, outcomes)]
    return placing.place_hypotheses, [way for table in tables for way in _lone_column(table, start, outcomes)]


def _from(start: Cell, table: TwoWay) -> TwoWay:
    """Pasted into a name, a first column of 1, 2, 3 holds names. Pasted into a number, a column of words holds none."""
    if start.kind not in _NAME_CELLS:
        return (
            table if table.body[0] or table.prior else table._replace(body=[[name] for name in table.names], names=())
        )
    if not table.names and not table.headings and table.body[0]:
        first = table.column(0)
        if len(table.body[0]) == 1 or first == [str(start.at.row + row + 1) for row in range(len(first))]:
            return table.without_column(0)._replace(names=first)
    return table


def _lone_column(table: TwoWay, start: Cell, outcomes: list[str]) -> list[TwoWay]:
    """One column under a new heading, such as Share, may be the prior or the chances of an outcome."""
    if table.prior or places(table.headings, outcomes) != [None] or roles.NO_OUTCOME.fullmatch(table.headings[0]):
        return [table]
    if start.kind == Kind.PRIOR:
        return [roles.with_prior_in(table, 0)]
    if start.kind != Kind.HYPOTHESIS or not (
        adds_up(table.column(0)) or any(size(cell) > 1 for cell in table.column(0))
    ):
        return [table]
    name = quoted(table.headings[0])
    readings = {
        say("{name} is the prior", name=name): roles.with_prior_in(table, 0),
        say("{name} is an outcome", name=name): table,
    }
    return either(say("Is {name} the prior?", name=name), readings)


def _payoff_columns(table: TwoWay, entered: ProblemCells) -> list[TwoWay]:
    if places(table.headings, entered.hypotheses) != [None] * len(entered.hypotheses):
        return [table]
    columns, hypotheses = (
        write.listing([quoted(name) for name in names]) for names in (table.headings, entered.hypotheses)
    )
    in_order = table._replace(headings=entered.hypotheses)
    readings = {
        say("They stand for {hypotheses}, in that order", hypotheses=hypotheses): in_order,
        say("Rename the hypotheses"): table,
    }
    return either(say("The columns {columns} are not the hypotheses.", columns=columns), readings)


def _losses_below_zero(table: TwoWay) -> list[TwoWay]:
    """Costs that are written with a minus are payoffs."""
    is_signed = table.holds == "losses" and any(size(cell) < 0 for row in table.body for cell in row)
    return roles.as_either_stakes(table) if is_signed else [table]

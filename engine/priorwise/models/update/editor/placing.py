"""Puts a pasted table into the editor's cells. Named rows and columns go to their names, and the rest go in order."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import TypeAlias

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, say_count, to_say
from priorwise.models.update.editor import editing
from priorwise.models.update.editor.cell import Cell, Kind, outcome_row
from priorwise.models.update.reading.problem_cells import ProblemCells
from priorwise.models.update.reading.roles import NO_OUTCOME
from priorwise.notation import cells, limits, write
from priorwise.notation.prior import Entries
from priorwise.notation.table.entries import size
from priorwise.notation.table.two_way import TwoWay, places
from priorwise.notation.table.two_way_totals import adds_up, are_counts
from priorwise.ui.events import At

Placed: TypeAlias = tuple[ProblemCells, str]
"""The cells after a paste, and a sentence on what it gave."""

# Translators: kinds of cell. They are listed as {parts} or {kept} in the sentences that begin "Pasted".
_PARTS = {
    "names": to_say("names"),
    "priors": to_say("priors"),
    "likelihoods": to_say("likelihoods"),
    "urns": to_say("counts"),
    "ratios": to_say("ratios"),
    "payoffs": to_say("payoffs"),
    "losses": to_say("losses"),
}


def place_outcomes(entered: ProblemCells, start: Cell, table: TwoWay) -> Placed:
    names = table.headings
    limits.check_count("outcomes", len(names), limits.OUTCOMES, "outcomes")
    test = start.at.test
    for column, name in enumerate(names, start.at.column):
        if column == len(entered.outcomes[test]):
            editing.add_outcome(entered, test)
        entered.outcomes[test][column] = name
    return entered, say_count(
        "Pasted the names of {count} outcome.", "Pasted the names of {count} outcomes.", len(names)
    )


def place_hypotheses(entered: ProblemCells, start: Cell, table: TwoWay) -> Placed:
    limits.check_count("outcomes", len(table.body[0]) // 2, limits.OUTCOMES, "outcomes")
    was_equal, before = len(set(entered.prior.cells)) == 1, len(entered.hypotheses)
    if not table.headings and table.body[0] and _first_column(entered, start, table) == 0:
        table = table.without_column(0)._replace(prior=table.column(0))
    kept = _listed({"priors": not (was_equal or table.prior), "payoffs": entered.acts})
    renamed = set(places(table.names, entered.hypotheses)) == {None}
    whole = _is_whole(table, entered.hypotheses)
    rows = _rows(table, start, entered.hypotheses, lambda: editing.add_hypothesis(entered))
    if table.headings and entered.source == "ratios":
        entered = entered._replace(source="likelihoods", findings=[])
    columns = _columns(entered, start, table)
    _fill(entered, table, rows, columns)
    for row in reversed(range(len(entered.hypotheses))):
        if whole and row not in rows:
            editing.remove(entered, Cell(Kind.HYPOTHESIS, At(row)))
    if table.prior:
        are_odds = entered.prior.odds and are_counts([list(table.prior)])
        entered = entered._replace(prior=Entries(entered.prior.cells, are_odds))
    elif was_equal and len(entered.hypotheses) != before:
        entered = entered._replace(prior=Entries([""] * len(entered.hypotheses)))
    entered = _as_its_numbers_are(entered) if columns else entered
    parts = _listed({"names": table.names, "priors": table.prior, entered.source: columns})
    if renamed and kept:
        said = say_count(
            "Pasted {parts} for {count} hypothesis, in a row that keeps its {kept}.",
            "Pasted {parts} for {count} hypotheses, in rows that keep their {kept}.",
            len(rows),
            parts=parts,
            kept=kept,
        )
    else:
        said = say_count(
            "Pasted {parts} for {count} hypothesis.", "Pasted {parts} for {count} hypotheses.", len(rows), parts=parts
        )
    return entered, said


def place_findings(entered: ProblemCells, start: Cell, table: TwoWay) -> Placed:
    limits.check_count("ratios", len(table.body), limits.OUTCOMES, "findings")
    if (width := len(table.body[0])) > 1:
        raise _no_room(say("A finding has one ratio."), width)
    if entered.source != "ratios":
        entered = entered._replace(source="ratios", outcomes=[], rows=[[] for _ in entered.hypotheses])
    known = entered.finding_names
    rows = _rows(table, start, known, lambda: editing.add_finding(entered))
    for place, row in enumerate(rows):
        name, ratio = entered.findings[row]
        entered.findings[row] = (table.names[place] if table.names else name, [*table.body[place], ratio][0])
    if _is_whole(table, known):
        entered.findings[:] = [entered.findings[row] for row in rows]
    parts = _listed({"names": table.names, "ratios": width})
    said = say_count(
        "Pasted {parts} for {count} finding.", "Pasted {parts} for {count} findings.", len(rows), parts=parts
    )
    return entered, said


def place_acts(entered: ProblemCells, start: Cell, table: TwoWay) -> Placed:
    """Headings that name no hypothesis rename them all."""
    limits.check_count(entered.stakes, len(table.body), limits.ACTS, "acts")
    width, rivals = len(table.body[0]), len(entered.hypotheses)
    left = start.at.column if width < rivals and not table.headings else 0
    if width > rivals - left:
        raise _no_room(say("An act has one number for each hypothesis."), width)
    found = places(table.headings, entered.hypotheses)
    if set(found) == {None} and width == rivals:
        entered.hypotheses[:] = table.headings
    elif None in found or len(set(found)) < len(found):
        heading = table.headings[found.index(None) if None in found else -1]
        raise ProblemError(
            entered.stakes, say("The column {heading} does not name a hypothesis of its own.", heading=quoted(heading))
        )
    columns = [place for place in found if place is not None] or range(left, left + width)
    known = entered.act_names
    rows = _rows(table, start, known, lambda: editing.append_act(entered, ""))
    for place, row in enumerate(rows):
        name, payoffs = entered.acts[row]
        entered.acts[row] = (table.names[place] if table.names else name, payoffs)
        for column, text in zip(columns, table.body[place], strict=True):
            payoffs[column] = text
    if _is_whole(table, known):
        entered.acts[:] = [entered.acts[row] for row in rows]
    for column, text in zip(columns, table.prior, strict=False):
        entered.prior.cells[column] = text
    if table.holds not in ("", entered.stakes):
        if len(rows) < len(entered.acts) or width < rivals:
            raise ProblemError("paste", say("The table would then mix payoffs with losses. Paste the whole of it."))
        entered = entered._replace(stakes="losses" if table.holds == "losses" else "payoffs")
    entered = entered._replace(prior=Entries(entered.prior.cells)) if table.prior else entered
    parts = _listed({"names": table.names, entered.stakes: width})
    said = say_count("Pasted {parts} for {count} act.", "Pasted {parts} for {count} acts.", len(rows), parts=parts)
    return entered, said


def _listed(parts: dict[str, object]) -> str:
    """The kinds of cell of which there are some."""
    return write.listing([say(_PARTS[part]) for part, given in parts.items() if given])


def _fill(entered: ProblemCells, table: TwoWay, rows: list[int], columns: list[Cell]) -> None:
    for place, row in enumerate(rows):
        if table.names:
            entered.hypotheses[row] = table.names[place]
        if table.prior:
            entered.prior.cells[row] = table.prior[place]
        for column, text in zip(columns, [text for text in table.body[place] if text != "|"], strict=False):
            entered.rows[row][column.at.test][column.at.column] = text


def _rows(table: TwoWay, start: Cell, known: Sequence[str], add: Callable[[], object]) -> list[int]:
    """The row for each of the table's, added if need be. New names replace old ones only if no known name moves."""
    had, found = len(known), places(table.names, known)
    top = 0 if table.headings else start.at.row
    rows = list(range(top, top + len(table.body)))
    moved = any(place not in (row, None) for row, place in zip(rows, found, strict=False))
    if moved and len({name.casefold() for name in table.names}) == len(found):
        fresh = count(had)
        rows = [next(fresh) if place is None else place for place in found]
    for _ in range(had, max(rows) + 1):
        add()
    return rows


def _is_whole(table: TwoWay, known: Sequence[str]) -> bool:
    """A table with headings and new names is a whole table, so the rows that it lacks go."""
    return bool(table.headings) and None in places(table.names, known)


def _first_column(entered: ProblemCells, start: Cell, table: TwoWay) -> int:
    """Where numbers with no headings begin: at 0 for the prior, and from 1 for the outcomes."""
    outcomes, width = [cell.at[1:] for cell in outcome_row(entered)], len(table.body[0])
    if start.kind == Kind.PRIOR or (table.names and width == len(outcomes) + 1 and not all(map(adds_up, table.body))):
        return 0
    if start.kind != Kind.HYPOTHESIS:
        return 1 + outcomes.index(start.at[1:])
    counts = width == len(outcomes) and are_counts(table.body)
    return int(width > 1 and (counts or all(map(adds_up, table.body))))


def _columns(entered: ProblemCells, start: Cell, table: TwoWay) -> list[Cell]:
    """The outcome for each of the table's columns, added or named if need be."""
    known, width = entered.column_names, len(table.body[0])
    found = places(table.headings, known)
    if found and None not in found and len(set(found)) == len(found):
        return [outcome_row(entered)[place or 0] for place in found]
    if table.headings and not (width == len(known) == 1 and NO_OUTCOME.fullmatch(table.headings[0])):
        entered.outcomes[:] = [test for test in cells.between_bars(table.headings) if test] or [[""]]
        entered.rows[:] = [[[""] * len(test) for test in entered.outcomes] for _ in entered.hypotheses]
        return outcome_row(entered)
    inside = start.kind in (Kind.LIKELIHOOD, Kind.OUTCOME) and not table.prior
    left = [cell.at[1:] for cell in outcome_row(entered)].index(start.at[1:]) if inside else 0
    if width and entered.source == "ratios":
        raise _no_room(say("Beside likelihood ratios, a hypothesis has only its prior."), width + 1)
    if width and not entered.outcomes:
        for tests in (entered.outcomes, *entered.rows):
            tests.append([])
    for _ in range(len(known), left + width):
        editing.add_outcome(entered, len(entered.outcomes) - 1)
    return outcome_row(entered)[left : left + width]


def _as_its_numbers_are(entered: ProblemCells) -> ProblemCells:
    """A table of counts holds urns, and a table of chances holds likelihoods."""
    texts = [text for row in entered.rows for part in row for text in part]
    are_whole = all(texts) and are_counts([texts])
    if are_whole and any(size(text) > 1 for text in texts) and min(map(len, entered.outcomes)) > 1:
        return entered._replace(source="urns")
    if not are_whole and all(size(text) <= 1 for text in texts):
        return entered._replace(source="likelihoods")
    return entered


def _no_room(rule: str, width: int) -> ProblemError:
    excess = say_count(
        "There is no room here for {count} column of numbers.",
        "There is no room here for {count} columns of numbers.",
        width,
    )
    return ProblemError("paste", f"{rule} {excess}")

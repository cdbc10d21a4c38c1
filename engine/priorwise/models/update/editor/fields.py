"""From a lab's fields to the cells that the editor shows, and back. Cells that were not edited keep their text."""

from typing import NamedTuple

from priorwise.core.model import Fields
from priorwise.labkit.draft import Draft
from priorwise.labkit.renaming import Renaming, change_names
from priorwise.models.update.reading.problem_cells import ProblemCells, cells_of, table_text
from priorwise.notation import cells, names
from priorwise.notation.clean import clean
from priorwise.notation.prior import Entries

MOST_CELLS = 300
"""A larger table is easier to edit as text."""


class FocusedRow(NamedTuple):
    """The focus's row, while a blank or repeated name does not tell it from the others."""

    row: int


def editable(draft: Draft) -> ProblemCells | None:
    """Fresh cells to edit, unless the text does not fit a table or the table would be too large to use."""
    fields = draft.plain()
    if sum(map(len, fields.values())) - len(fields.get("data", "")) > 40 * MOST_CELLS:
        return None
    entered = cells_of(fields)
    columns = 2 + sum(map(len, entered.outcomes)) + len(entered.acts) + len(entered.findings)
    return _squared(entered) if len(entered.hypotheses) * columns <= MOST_CELLS else None


def save(draft: Draft, edited: ProblemCells, *, typed: bool = False) -> None:
    """Rewrites the fields in which `edited` differs from the draft. The data follow a name that was `typed` over."""
    before, plain = editable(draft), draft.plain()
    if before is None:
        return
    unpacked = {
        name: text for name, text in plain.items() if name != "data" and text != clean(draft.fields.get(name, ""))
    }
    changes = unpacked | _changes(before, edited, plain) | _refocused(draft, before.hypotheses, edited.hypotheses)
    if typed:
        change_names(draft, changes)
    else:
        draft.forget(Renaming)
        draft.change(changes)
    if edited.source != before.source:
        draft.change({"replace": ""})


def _padded(row: list[str], size: int) -> list[str]:
    return [*row, *[""] * (size - len(row))]


def _refocused(draft: Draft, before: list[str], after: list[str]) -> dict[str, str]:
    """The focus follows its hypothesis when that is renamed, and goes with it when it is removed."""
    focus, kept = draft.plain().get("focus", "").strip(), draft.recall(FocusedRow)
    draft.forget(FocusedRow)
    row = kept.row if kept else names.find(focus, before) if focus else None
    if row is None or row >= len(before):
        return {}
    if len(after) != len(before):
        return {"focus": before[row] if before[row] in after else ""}
    if not all(after) or len(set(after)) < len(after):
        draft.keep(FocusedRow(row), undoable=True)
    return {"focus": after[row]} if after[row] != before[row] else {}


def _squared(entered: ProblemCells) -> ProblemCells | None:
    """With a cell, blank if need be, in every place. None if some text would have no cell to stand in."""
    size, widths = len(entered.hypotheses), [len(test) for test in entered.outcomes]
    fits = (
        len(entered.prior.cells) <= size
        and len(entered.rows) <= size
        and all(widths)
        and all(len(row) <= len(widths) for row in entered.rows)
        and all(len(part) <= width for row in entered.rows for part, width in zip(row, widths, strict=False))
        and all(len(row) <= size for _, row in entered.acts)
    )
    if not fits or not size:
        return None
    rows = [[*row, *[[]] * (len(widths) - len(row))] for row in [*entered.rows, *[[]] * (size - len(entered.rows))]]
    return entered._replace(
        prior=Entries(_padded(entered.prior.cells, size), entered.prior.odds),
        rows=[[_padded(part, width) for part, width in zip(row, widths, strict=True)] for row in rows],
        findings=[(name or "", cells.unquote(text)) for name, text in entered.findings],
        acts=[(name or "", _padded(row, size)) for name, row in entered.acts],
    )


def _changes(before: ProblemCells, after: ProblemCells, fields: Fields) -> dict[str, str]:
    """New text for just those fields in which two squared tables differ, laid out as the old text was."""
    old, new = _written(before, fields), _written(after, fields)
    return {name: new.get(name, "") for name in old | new if old.get(name) != new.get(name)}


def _written(entered: ProblemCells, fields: Fields) -> dict[str, str]:
    def layout(field: str) -> tuple[str, str]:
        text = fields.get(field, "").strip()
        return "\n" if "\n" in text else "; ", ", " if ", " in text else " "

    def labelled(field: str, rows: list[tuple[str | None, list[str]]]) -> str:
        end, gap = layout(field)
        return end.join(f"{cells.write_name(name or '')}: {cells.write_cells(row, gap)}" for name, row in rows)

    written = {
        "hypotheses": cells.write_names(entered.hypotheses),
        "prior": _prior(entered.prior, layout("prior")[1]),
        entered.stakes: labelled(entered.stakes, entered.acts),
    }
    if entered.source == "ratios":
        return written | {"ratios": labelled("ratios", [(name, [text]) for name, text in entered.findings])}
    table = table_text(filter(None, entered.rows), *layout(entered.source))
    return written | {"outcomes": " | ".join(map(cells.write_names, entered.outcomes)), entered.source: table}


def _prior(prior: Entries, gap: str) -> str:
    typed = prior.cells
    if not any(typed):
        return ""
    if prior.odds:
        return ":".join(cells.write_cells([cell]) for cell in typed)
    return cells.write_cells(typed[:1] if len(typed) == 2 and not typed[1] else typed, gap)

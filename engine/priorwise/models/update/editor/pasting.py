"""Several cells pasted into one cell of the table editor."""

from contextlib import suppress

from priorwise.core.errors import ProblemError
from priorwise.labkit.draft import Draft
from priorwise.models.update.editor import editing
from priorwise.models.update.editor.cell import Cell, Kind, act_row, cell_at, hypothesis_row
from priorwise.models.update.editor.fields import MOST_CELLS, editable, padded, save
from priorwise.models.update.reading.paste import unpacked
from priorwise.models.update.reading.sheet import Sheet
from priorwise.notation import cells
from priorwise.notation.clean import clean
from priorwise.ui.events import Event


def paste(draft: Draft, event: Event) -> None:
    """Cells with their headings replace the table. Bare cells fill it from the one that they were pasted into."""
    sheet = editable(draft)
    start = sheet and cell_at(sheet, event.name, event.at)
    if not sheet or not start:
        return
    text, plain = clean(event.value), draft.plain()
    block = [[cells.unquote(cell) for cell in line.split("\t")] for line in text.split("\n") if line.strip()]
    if _fill(sheet, start, block):
        save(draft, sheet)
    elif start.kind in (Kind.ACT, Kind.PAYOFF):
        draft.replace({**draft.fields, "losses" if "losses" in plain else "payoffs": text.replace("\t\t", '\t""\t')})
    else:
        fields = {**draft.fields, "ratios": "", "urns" if "urns" in plain else "likelihoods": text}
        with suppress(ProblemError):
            fields = unpacked(fields)
        renamed = fields.get("hypotheses") != draft.fields.get("hypotheses")
        draft.replace({**fields, "focus": ""} if renamed else fields)


def _fill(sheet: Sheet, start: Cell, block: list[list[str]]) -> bool:
    """Writes a block of numbers, or one line of names, from this cell on, adding rows and outcomes to hold it.

    False for a block that has headings of its own or is too large for the editor.
    """
    width = max(map(len, block), default=0)
    if not 0 < width * len(block) <= MOST_CELLS or not _is_bare(start.kind, block):
        return False
    if start.kind == Kind.OUTCOME:
        _fill_outcomes(sheet, start, block[0])
        return True
    payoffs = start.kind == Kind.PAYOFF
    row_of, top = act_row if payoffs else hypothesis_row, start.at.row
    if start not in row_of(sheet, top):
        return False
    left = row_of(sheet, top).index(start)
    while not payoffs and sheet.outcomes and len(row_of(sheet, top)) < left + width:
        editing.add_outcome(sheet, len(sheet.outcomes) - 1)
    if len(row_of(sheet, top)) < left + width:
        return False
    while len(sheet.acts if payoffs else sheet.hypotheses) < top + len(block):
        (editing.add_act if payoffs else editing.add_hypothesis)(sheet)
    for row, line in enumerate(block, top):
        for cell, text in zip(row_of(sheet, row)[left:], padded(line, width), strict=False):
            editing.set_cell(sheet, cell, text)
    return True


def _fill_outcomes(sheet: Sheet, start: Cell, names: list[str]) -> None:
    test = start.at.test
    for column, name in enumerate(names, start.at.column):
        if column == len(sheet.outcomes[test]):
            editing.add_outcome(sheet, test)
        sheet.outcomes[test][column] = name


def _is_bare(kind: Kind, block: list[list[str]]) -> bool:
    if kind == Kind.OUTCOME:
        return len(block) == 1
    if kind == Kind.HYPOTHESIS:
        return all(len(line) == 1 for line in block)
    return bool(block[0][0]) and not any(cell[:1].isalpha() for line in block for cell in line)

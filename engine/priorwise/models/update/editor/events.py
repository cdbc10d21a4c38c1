"""What the table editor's cells and buttons do."""

from priorwise.labkit.draft import Draft
from priorwise.models.update.editor import editing
from priorwise.models.update.editor.cell import Cell, Kind, cell_at, is_cell_event
from priorwise.models.update.editor.fields import editable, save
from priorwise.models.update.editor.odds import odds_typed
from priorwise.models.update.editor.pasting import paste
from priorwise.models.update.editor.sources import with_source
from priorwise.models.update.reading.sheet import Sheet
from priorwise.notation.clean import clean
from priorwise.notation.prior import Entries
from priorwise.ui.events import At, Event


def apply(draft: Draft, event: Event) -> bool:
    """Carries out an event of the editor. One about a cell that the table lacks changes nothing."""
    if event.kind == "paste" and is_cell_event(event):
        paste(draft, event)
    elif event.kind == "type" and is_cell_event(event):
        type_into(draft, Cell(Kind(event.name), event.at), event.value)
    elif (event.kind, event.name) == ("type", "source"):
        _change_source(draft, event.value)
    elif event.kind == "press" and event.name in ("add", "remove"):
        _press(draft, event)
    else:
        return False
    return True


def type_into(draft: Draft, cell: Cell, text: str) -> None:
    sheet, text = editable(draft), " ".join(clean(text).split())
    if sheet is None or not (found := cell_at(sheet, *cell)):
        return
    if found.kind == Kind.PRIOR and (odds := odds_typed(text, found.at.row, len(sheet.hypotheses))):
        sheet = sheet._replace(prior=Entries(odds, odds=True))
    else:
        editing.set_cell(sheet, found, text)
    save(draft, sheet, typed=True)


def _change_source(draft: Draft, source: str) -> None:
    if (sheet := editable(draft)) and (changed := with_source(sheet, source)) is not sheet:
        save(draft, changed)
        draft.change({"replace": ""})


def _press(draft: Draft, event: Event) -> None:
    """The keyboard's focus goes to the new name, to be typed over, or to Undo once something is gone."""
    sheet = editable(draft)
    if sheet is None:
        return
    if event.name == "add" and (added := _add(sheet, event.value, event.at)):
        save(draft, sheet)
        draft.focus = added.id
    elif event.name == "remove" and (named := cell_at(sheet, f"{event.value}-name", event.at)):
        _remove(sheet, named)
        save(draft, sheet)
        draft.focus = "undo"


def _add(sheet: Sheet, what: str, at: At) -> Cell | None:
    """Adds a row, column or test, and gives the cell that holds its name."""
    match what:
        case "hypothesis":
            editing.add_hypothesis(sheet)
            return Cell(Kind.HYPOTHESIS, At(len(sheet.hypotheses) - 1))
        case "outcome" if cell_at(sheet, Kind.OUTCOME, at):
            editing.add_outcome(sheet, at.test)
            return Cell(Kind.OUTCOME, at._replace(column=len(sheet.outcomes[at.test]) - 1))
        case "test":
            editing.add_test(sheet)
            return Cell(Kind.OUTCOME, At(test=len(sheet.outcomes) - 1))
        case "finding":
            editing.add_finding(sheet)
            return Cell(Kind.FINDING, At(len(sheet.findings) - 1))
        case "act":
            editing.add_act(sheet)
            return Cell(Kind.ACT, At(len(sheet.acts) - 1))
    return None


def _remove(sheet: Sheet, named: Cell) -> None:
    """Removes the row or column whose name is in this cell."""
    match named.kind:
        case Kind.HYPOTHESIS:
            editing.remove_hypothesis(sheet, named.at.row)
        case Kind.OUTCOME:
            editing.remove_outcome(sheet, named.at.test, named.at.column)
        case Kind.FINDING:
            del sheet.findings[named.at.row]
        case Kind.ACT:
            del sheet.acts[named.at.row]

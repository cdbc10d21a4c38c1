"""A file or pasted cells in a lab: where they are opened, and what the reader says about them."""

from binascii import crc32
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from priorwise.core.language import say
from priorwise.core.model import Fields
from priorwise.core.sheet import SheetReading
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.labkit.sheet_card import card
from priorwise.notation.table.choices import OF_THE_FILE, UNUSED, listed, with_more
from priorwise.notation.typed import read_sheet
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, h

Place: TypeAlias = Callable[[Draft, Fields, int | None], None]
"""Puts the fields that a sheet gives into the problem. It is told which box the cells were pasted into, if any."""


class Sheet(NamedTuple):
    """The text that was last opened. It is kept out of Undo, since it may be megabytes long."""

    text: str
    mark: int


class Opened(NamedTuple):
    """What the lab made of a sheet. It is shown for as long as the data stay as it left them."""

    mark: int
    box: int | None
    names: dict[str, str]
    """The fields that guide the reading, as they stood before it."""
    choices: dict[str, str]
    said: str = ""
    """What was taken, if anything was."""
    data: str = ""
    """A mark of the field that it filled."""


class LastReading(NamedTuple):
    """Saves reading the sheet again for every key. It holds cells, and so goes when the sheet does."""

    mark: int
    choices: dict[str, str]
    reading: SheetReading


class TypedCells(NamedTuple):
    """A phone's keyboard may put in the clipboard's text as if it were typed."""

    text: str = ""


def apply(draft: Draft, event: Event, place: Place) -> bool:
    match event:
        case Event("paste", "sheet-cells", text) | Event("file", "sheet-file", text):
            open_sheet(draft, text, place)
        case Event("type", "sheet-cells", text):
            draft.keep(TypedCells(text))
        case Event("press", "sheet-take"):
            open_sheet(draft, (draft.recall(TypedCells) or TypedCells()).text, place)
        case Event("press", "sheet-close"):
            draft.forget(Sheet)
            draft.forget(LastReading)
            draft.focus = "sheet-file"
        case Event("type" | "press", "sheet-role" | "sheet-menu" | "sheet-answer"):
            if (opened := _opened(draft)) and (reading := _reading(draft, opened)):
                _take(draft, opened._replace(choices=_after(opened.choices, reading, event)), place)
                draft.focus = "sheet-said" if event.kind == "press" else None
        case _:
            return False
    return True


def open_sheet(draft: Draft, text: str, place: Place, box: int | None = None, declined: Sequence[str] = ()) -> None:
    """`declined` are roles that no column is to get unless the reader gives them."""
    sheet = Sheet(text, crc32(text.encode("utf-8", "replace")))
    draft.keep(sheet)
    draft.forget(TypedCells)
    draft.forget(LastReading)
    names = {name: text for name, text in draft.fields.items() if name != draft.model.sheet_field}
    _take(draft, Opened(sheet.mark, box, names, dict.fromkeys(declined, "none")), place)
    if (opened := _opened(draft)) and not opened.said:
        draft.focus = "sheet-said"  # A question or a refusal may stand far from where the cells were pasted.


def control(scene: Scene[Any], remark: Child = None) -> Child:
    """The sheet stands outside the fold, since cells can be pasted while that is shut. `remark` follows a reading."""
    return [
        controls.fold(f"{scene.id}-sheet", say("Data from a file or a spreadsheet"), openers(scene)),
        shown(scene, remark),
    ]


def openers(scene: Scene[Any]) -> Child:
    own, typed = f"{scene.id}-sheet", (scene.draft.recall(TypedCells) or TypedCells()).text
    chooser = h("input", type="file", name="sheet-file", id=f"{own}-file", class_="pw-chooser")
    hint = say("with their headings, if any")
    box = controls.text_area("sheet-cells", typed, rows=1, id=f"{own}-cells", placeholder=hint, data_paste=True)
    button = typed.strip() and h("div", controls.button("sheet-take", say("Use these cells")))
    return [
        controls.field(f"{own}-file", say("Open a CSV file"), chooser),
        controls.field(f"{own}-cells", say("Or paste cells"), box, button),
        controls.note(say("The file stays on this device.")),
    ]


def shown(scene: Scene[Any], remark: Child = None) -> Child:
    """What was made of the last sheet, for as long as that stands."""
    if not (opened := _opened(scene.draft)):
        return None
    reading = _reading(scene.draft, opened) or SheetReading({}, opened.said, {})
    return reading.said and card(f"{scene.id}-sheet", reading, remark)


def _opened(draft: Draft) -> Opened | None:
    opened = draft.recall(Opened)
    return opened if opened and opened.data == _mark_of_data(draft) else None


def _mark_of_data(draft: Draft) -> str:
    return str(crc32(draft.fields.get(draft.model.sheet_field, "").encode("utf-8", "replace")))


def _reading(draft: Draft, opened: Opened) -> SheetReading | None:
    """None once the sheet has been let go."""
    last, sheet = draft.recall(LastReading), draft.recall(Sheet)
    if not sheet or sheet.mark != opened.mark or not draft.model.read_sheet:
        return None
    if not last or (last.mark, last.choices) != (opened.mark, opened.choices):
        last = LastReading(
            opened.mark, opened.choices, read_sheet(draft.model, sheet.text, opened.choices, opened.names)
        )
        draft.keep(last)
    return last.reading


def _take(draft: Draft, opened: Opened, place: Place) -> None:
    reading, said = _reading(draft, opened), ""
    if reading and reading.fields:
        place(draft, reading.fields, opened.box)
        said = reading.said
    draft.keep(opened._replace(said=said, data=_mark_of_data(draft)), undoable=True)


def _after(choices: dict[str, str], reading: SheetReading, event: Event) -> dict[str, str]:
    if event.name == "sheet-answer":
        answers = {str(place): answer.choices for place, answer in enumerate(reading.answers)}
        return choices | answers.get(event.value, {})
    if event.name == "sheet-menu":
        menus = reading.menus[event.at.row : event.at.row + 1]
        return choices | {menu.choice: event.value for menu in menus if event.value in menu.options}
    if event.at.column >= len(reading.columns) or event.value not in ("", *reading.roles):
        return choices
    if reading.usual:
        return choices | _as_shown(reading, event)
    # The roles on show stay as they are. What was said about the cells of one column does not hold for another.
    name, _, old = reading.columns[event.at.column]
    roles = {column.role: column.name for column in reading.columns if column.role and column.name != name}
    unused = [each for each in listed(choices, UNUSED) if each != name]
    is_same = next(iter(reading.roles)) not in (old, event.value)
    kept = {
        key: text
        for key, text in choices.items()
        if key in OF_THE_FILE or (is_same and key not in ("groups", "units", *reading.roles))
    }
    changed = {event.value: name} if event.value else {}
    declined = {role: "none" for role in reading.roles if choices.get(role) == "none" or (is_same and role == old)}
    unused += [] if event.value else [name]
    return kept | declined | roles | changed | with_more({}, UNUSED, *unused)


def _as_shown(reading: SheetReading, event: Event) -> dict[str, str]:
    """The choices that keep every role on show but the one that was changed, where most columns have the usual one."""
    roles = {column.name: column.role for column in reading.columns if column.role != event.value or not column.role}
    roles[reading.columns[event.at.column].name] = event.value
    unheld = dict.fromkeys(reading.roles, "none") if None not in roles.values() else {}
    held = {role: name for name, role in roles.items() if role}
    unused = with_more({}, UNUSED, *(name for name, role in roles.items() if role == ""))
    return {role: name for role, name in (unheld | held).items() if role != reading.usual} | unused

"""What the table editor's cells and buttons do. A control's name says which cell it is, as in "cell 1 0 2"."""

from collections.abc import Callable
from contextlib import suppress

from priorwise.core.errors import ProblemError
from priorwise.labkit.draft import Draft
from priorwise.models.update.editor import editing
from priorwise.models.update.reading import paste
from priorwise.models.update.reading.sheet import Sheet, outcome_names, sheet_of
from priorwise.notation import cells, names
from priorwise.notation.clean import clean
from priorwise.notation.data import read_data, write_data
from priorwise.ui.events import Event

_CELLS = ("hypothesis", "prior", "outcome", "cell", "finding", "ratio", "act", "payoff")
_ADD: dict[str, Callable[..., None]] = {
    "hypothesis": editing.add_hypothesis,
    "outcome": editing.add_outcome,
    "test": editing.add_test,
    "finding": editing.add_finding,
    "act": editing.add_act,
}


def editable(draft: Draft) -> Sheet | None:
    """The sheet to edit, unless the text does not fit a table or the table would be too large to use."""
    fields = draft.plain()
    if sum(map(len, fields.values())) - len(fields.get("data", "")) > 40 * editing.MOST_CELLS:
        return None
    sheet = sheet_of(fields)
    columns = 2 + sum(map(len, sheet.outcomes)) + len(sheet.acts) + len(sheet.findings)
    return editing.squared(sheet) if len(sheet.hypotheses) * columns <= editing.MOST_CELLS else None


def apply(draft: Draft, event: Event) -> bool:
    if event.kind == "paste":
        with suppress(IndexError):
            _paste(draft, event)
        return True
    what, *numbers = (event.name if event.kind == "type" else event.value).split() or [""]
    mine = event.name in ("add", "remove") if event.kind == "press" else what in _CELLS and bool(numbers)
    before, after = (editable(draft), editable(draft)) if mine else (None, None)
    if before and after:
        places = [int(number) for number in numbers]
        try:
            _edit(after, event, what, places)
        except IndexError:
            return True  # The control was used again before the reply that took it away.
        _write(draft, before, after, undoable=event.kind == "press")
        if event.kind == "press":
            draft.focus = _next_focus(after, event.name, what, places)
    return mine


def _edit(sheet: Sheet, event: Event, what: str, places: list[int]) -> None:
    if event.kind == "type":
        editing.set_cell(sheet, what, places, " ".join(clean(event.value).split()))
    elif event.name == "add":
        _ADD[what](sheet, *places)
    elif what == "hypothesis":
        editing.remove_hypothesis(sheet, *places)
    elif what == "outcome":
        editing.remove_outcome(sheet, *places)
    else:
        del (sheet.acts if what == "act" else sheet.findings)[places[0]]


def _write(draft: Draft, before: Sheet, after: Sheet, *, undoable: bool) -> None:
    plain = draft.plain()
    pasted = {
        name: text for name, text in plain.items() if name != "data" and text != clean(draft.fields.get(name, ""))
    }
    changes = pasted | editing.changes(before, after, plain) | _refocused(draft, before.hypotheses, after.hypotheses)
    if undoable:
        draft.state.pop("named", None)
        draft.replace({**draft.fields, **changes})
    else:
        draft.change(changes | _renamed_data(draft, outcome_names(before), outcome_names(after)))


def _refocused(draft: Draft, before: list[str], after: list[str]) -> dict[str, str]:
    """The focus follows its hypothesis when that is renamed, and goes with it when it is removed."""
    focus = draft.plain().get("focus", "").strip()
    place = draft.state.pop("focused", names.find(focus, before) if focus else None)
    if place is None or place >= len(before):
        return {}
    if len(after) != len(before):
        return {"focus": before[place] if before[place] in after else ""}
    if not all(after) or len(set(after)) < len(after):
        draft.state["focused"] = place  # For now its name does not tell it from the others.
    return {"focus": after[place]} if after[place] != before[place] else {}


def _renamed_data(draft: Draft, old: list[str], new: list[str]) -> dict[str, str]:
    """The data follow a renamed outcome. While its name is blank or taken, the names that they still use are kept."""
    used = draft.state.pop("named", old)
    used = used if len(used) == len(new) else old
    if not all(new) or len(set(new)) < len(new):
        draft.state["named"] = used
    elif used != new and all(used):
        with suppress(ProblemError):
            return {"data": write_data(read_data(draft.fields.get("data", ""), used), new)}
    return {}


def _paste(draft: Draft, event: Event) -> None:
    """Cells with their headings replace the table. Bare cells fill it from the one that they were pasted into."""
    text, plain = clean(event.value), draft.plain()
    field = "urns" if "urns" in plain else "likelihoods"
    what, *numbers = event.name.split()
    block = [[cells.unquote(cell) for cell in line.split("\t")] for line in text.split("\n") if line.strip()]
    before, after = editable(draft), editable(draft)
    if before and after and numbers and editing.fill(after, what, [int(number) for number in numbers], block):
        _write(draft, before, after, undoable=True)
    elif what in ("act", "payoff"):
        draft.replace({**draft.fields, "losses" if "losses" in plain else "payoffs": text.replace("\t\t", '\t""\t')})
    else:
        fields = {**draft.fields, "ratios": "", field: text}
        with suppress(ProblemError):
            fields = paste.unpacked(fields)
        renamed = fields.get("hypotheses") != draft.fields.get("hypotheses")
        draft.replace({**fields, "focus": ""} if renamed else fields)


def _next_focus(sheet: Sheet, button: str, what: str, places: list[int]) -> str:
    """The new name to type over, or Undo once something is gone."""
    if button == "remove":
        return "undo"
    if what == "test":
        return f"outcome-{len(sheet.outcomes) - 1}-0"
    if what == "outcome":
        return f"outcome-{places[0]}-{len(sheet.outcomes[places[0]]) - 1}"
    rows = {"hypothesis": len(sheet.hypotheses), "finding": len(sheet.findings), "act": len(sheet.acts)}
    return f"{what}-{rows[what] - 1}"

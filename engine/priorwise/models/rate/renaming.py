"""Keeps a rate's data in step with its outcomes' names. They may hold totals, and a row for each of two groups."""

from collections.abc import Sequence

from priorwise.core.errors import ProblemError
from priorwise.labkit.draft import Draft
from priorwise.labkit.renaming import NamesInData
from priorwise.models.rate.data import read_runs
from priorwise.models.unknown import rows
from priorwise.notation import limits
from priorwise.notation.data import write_data
from priorwise.ui.events import Event


def apply(draft: Draft, event: Event) -> bool:
    """A name that is still there keeps its observations, and one that is gone passes them to the new one."""
    if (event.kind, event.name) != ("type", "outcomes"):
        return False
    waiting = draft.recall(NamesInData)
    old = waiting.names if waiting else tuple(draft.outcomes())
    draft.forget(NamesInData)
    draft.change({"outcomes": event.value})
    new = tuple(draft.outcomes())
    if len(old) == 2 and len(new) != 2:
        draft.keep(NamesInData(old), undoable=True)
    elif len(old) == 2 and old != new:
        places = (1, 0) if old[0] == new[1] or old[1] == new[0] else (0, 1)
        texts = rows.rows_of(draft.fields, "data") if draft.fields.get("groups") else [draft.fields.get("data", "")]
        if (renamed := [_renamed(text, old, new, places) for text in texts]) != texts:
            draft.change({"data": "; ".join(renamed).strip()})
    return True


def _renamed(row: str, old: tuple[str, ...], new: tuple[str, ...], places: Sequence[int]) -> str:
    """Text that names no outcome, such as "7 of 10", stays as it was typed. So does text that cannot be read."""
    seen = _read(row, old)
    if not seen or seen == _read(row, ("§0", "§1")):
        return row
    runs, in_order = seen
    trials = sum(times for _, times in runs)
    if in_order and trials <= limits.LISTED:
        return write_data((places[outcome] for outcome, times in runs for _ in range(times)), new)
    return f"{sum(times for outcome, times in runs if not places[outcome])} of {trials}"


def _read(row: str, outcomes: tuple[str, ...]) -> tuple[list[tuple[int, int]], bool] | None:
    try:
        return read_runs(row, outcomes, limits.TOTAL)
    except ProblemError:
        return None

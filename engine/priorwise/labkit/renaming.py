"""Keeps the data in step with the names of the outcomes while those are retyped."""

from collections.abc import Sequence
from typing import NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.model import Fields
from priorwise.labkit.draft import Draft
from priorwise.notation.data import read_data, write_data


class NamesInData(NamedTuple):
    """The names that the data still use, while a new name is blank, repeated or not yet typed."""

    names: tuple[str, ...]


def change_names(draft: Draft, changes: Fields) -> None:
    """Changes fields that may rename outcomes, and rewrites the data to match.

    A name that is still there keeps its observations, wherever it now stands. Those that are gone pass theirs to the
    new ones, in order.
    """
    waiting = draft.recall(NamesInData)
    old = list(waiting.names) if waiting else draft.outcomes()
    draft.forget(NamesInData)
    draft.change(changes)
    new, text = draft.outcomes(), draft.fields.get("data", "")
    gone, come = [name for name in old if name not in new], [name for name in new if name not in old]
    seen = _read(text, old) if gone else None
    if not seen:
        return
    if len(gone) == len(come):
        renamed = dict(zip(gone, come, strict=True))
        data = tuple(new.index(renamed.get(old[outcome], old[outcome])) for outcome in seen)
        # Text that reads the same under any names, such as a bare count, stays as it was typed.
        if _read(text, [f"§{place}" for place in range(len(new))]) != data:
            draft.change({"data": write_data(data, new)})
    elif any(old[outcome] in gone for outcome in set(seen)):
        draft.keep(NamesInData(tuple(old)), undoable=True)


def _read(text: str, outcomes: Sequence[str]) -> tuple[int, ...] | None:
    try:
        return read_data(text, outcomes)
    except ProblemError:
        return None

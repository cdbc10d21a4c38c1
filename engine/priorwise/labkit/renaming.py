"""Keeps the data in step with the names of the outcomes while those are retyped."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.model import Fields
from priorwise.labkit.draft import Draft
from priorwise.notation import cells
from priorwise.notation.data import read_data, write_data


class Renaming(NamedTuple):
    """Each key is applied to the data as they first stood, since a half-typed name such as "of" can garble them."""

    first_names: tuple[str, ...]
    first_data: str
    names: tuple[str, ...]
    """What each of the first names is now called in `data`."""
    data: str
    waiting: bool = False
    """Whether a new name is blank, repeated or not yet typed, so that the data still use `names`."""


def change_names(draft: Draft, changes: Fields) -> None:
    """Changes fields that may rename outcomes, and rewrites the data to match.

    A name that is still there keeps its observations, wherever it now stands. Those that are gone pass theirs to the
    new ones, in order.
    """
    renaming = _under_way(draft)
    draft.forget(Renaming)
    draft.change(changes)
    old, new = renaming.names, draft.outcomes()
    gone, come = [name for name in old if name not in new], [name for name in new if name not in old]
    if not gone or not renaming.data:
        return
    if len(gone) == len(come):
        names = tuple(come[gone.index(name)] if name in gone else name for name in old)
        data = _renamed(renaming.first_data, renaming.first_names, names)
        draft.change({"data": data})
        draft.keep(renaming._replace(names=names, data=data, waiting=False), undoable=True)
    elif any(old[outcome] in gone for outcome in _used(renaming.first_data, renaming.first_names)):
        draft.keep(renaming._replace(waiting=True), undoable=True)


def _under_way(draft: Draft) -> Renaming:
    kept, data = draft.recall(Renaming), draft.fields.get("data", "")
    names = kept.names if kept and kept.waiting else tuple(draft.outcomes())
    return kept if kept and (set(kept.names), kept.data) == (set(names), data) else Renaming(names, data, names, data)


def _renamed(text: str, old: tuple[str, ...], new: tuple[str, ...]) -> str:
    """The text with its layout kept, such as a row for each group. Initials such as HHT are spelt out."""

    def swapped(part: str) -> str:
        return _mentions(old).sub(lambda found: cells.write_name(new[int(str(found.lastgroup)[1:])]), part)

    def spelt_out(row: str) -> str:
        label, colon, rest = row.rpartition(":")
        seen = _read(rest, old)
        return label + colon + rest.replace(rest.strip(), write_data(seen, new)) if seen else swapped(row)

    seen = _read(text, old)
    by_rows = "".join(part if part in ";\n" else spelt_out(part) for part in re.split(r"([;\n])", text))
    if seen is None:
        return by_rows
    return next((tried for tried in (swapped(text), by_rows) if _read(tried, new) == seen), write_data(seen, new))


def _used(text: str, names: tuple[str, ...]) -> set[int]:
    if (seen := _read(text, names)) is not None:
        return set(seen)
    # Text that only the lab's own model can read may name any of them.
    return set(range(len(names)))


def _mentions(names: tuple[str, ...]) -> re.Pattern[str]:
    """Finds each name as a whole word, or its plural, in a group called n and its place."""
    longest_first = sorted(enumerate(names), key=lambda pair: -len(pair[1]))
    groups = [f"(?P<n{place}>{re.escape(cells.quote(name))}|{re.escape(name)})" for place, name in longest_first]
    return re.compile(rf"(?i)(?<![^\s,;:])(?:{'|'.join(groups)})(?:e?s)?(?![^\s,;:.*×])")


def _read(text: str, outcomes: Sequence[str]) -> tuple[int, ...] | None:
    try:
        return read_data(text, outcomes)
    except ProblemError:
        return None

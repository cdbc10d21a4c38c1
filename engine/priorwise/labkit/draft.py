"""A lab's fields and state while one request's events are carried out."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.language import current_language
from priorwise.core.model import Fields, Model
from priorwise.core.records import Record, from_json, to_json
from priorwise.notation import data
from priorwise.notation.clean import clean
from priorwise.notation.fields import lab_of, model_or_default, tidied
from priorwise.notation.solution import Solution, solution_of

_UNDOABLE = "undoable"


class LastReadable(NamedTuple):
    fields: dict[str, str]


def _solved(fields: Fields) -> Solution | ProblemError:
    """Where the picture stands is no part of the solution, so moving it solves nothing again."""
    return _solution(tuple(item for item in fields.items() if item[0] != "at"), current_language())


@lru_cache(maxsize=2)
def _solution(fields: tuple[tuple[str, str], ...], _language: str) -> Solution | ProblemError:
    """A request asks for its problem several times, and starts from the one that the last request ended with."""
    try:
        return solution_of(dict(fields))
    except ProblemError as error:
        return error


@lru_cache(maxsize=2)
def _plain(unpack: Callable[[Fields], Fields], fields: tuple[tuple[str, str], ...], _language: str) -> Fields:
    try:
        return unpack(tidied(dict(fields)))
    except ProblemError:
        return {name: clean(text) for name, text in fields if text.strip()}


class Draft:
    """The only thing in the engine that changes, and it lasts for one request.

    Its state holds at most one record of each type, so no part of a lab can disturb another's.
    """

    def __init__(self, fields: Fields, state: Mapping[str, Any], seed: int | None) -> None:
        self.fields = dict(fields)
        self._records = dict(state)
        self._undoable: dict[str, str] = dict(self._records.pop(_UNDOABLE, {}))
        self.seed = seed
        self.focus: str | None = None
        """The control that should take the focus, by the part of its id after the widget's."""

    def recall(self, kind: type[Record]) -> Record | None:
        name = kind.__name__
        stored = json.loads(self._undoable[name]) if name in self._undoable else self._records.get(name)
        return None if stored is None else from_json(kind, stored)

    def keep(self, record: tuple[Any, ...], *, undoable: bool = False) -> None:
        """A record is `undoable` if it holds some of what the reader entered. Undo then treats it as a field."""
        if undoable:
            self._undoable[type(record).__name__] = json.dumps(to_json(record))
        else:
            self._records[type(record).__name__] = to_json(record)

    def forget(self, kind: type[Record]) -> None:
        self._records.pop(kind.__name__, None)
        self._undoable.pop(kind.__name__, None)

    def records(self) -> dict[str, Any]:
        """The state for the page to hold until its next request."""
        return self._records | ({_UNDOABLE: self._undoable} if self._undoable else {})

    def entries(self) -> dict[str, str]:
        """All that the reader has entered, as text: the fields, and the undoable records under their class names."""
        return self.fields | self._undoable

    def restore(self, entries: Mapping[str, str]) -> None:
        """Puts back some of the `entries`. An empty text removes one."""
        merged = {name: text for name, text in {**self.entries(), **entries}.items() if text}
        self._undoable = {name: text for name, text in merged.items() if name[:1].isupper()}
        self.fields = {name: text for name, text in merged.items() if name not in self._undoable}

    @property
    def model(self) -> Model[Any]:
        return model_or_default(self.fields)

    @property
    def view(self) -> str:
        return self.fields.get("view", "").strip().lower()

    @property
    def at(self) -> str:
        """Where the picture stands. A lab passes over a place that its picture does not have."""
        return self.fields.get("at", "").strip()

    def solved(self) -> Solution | ProblemError:
        """What the fields now state, or the reason why they state nothing."""
        return _solved(self.fields)

    def read(self) -> Any:
        """The problem that the fields now state, or else the `ProblemError`."""
        found = self.solved()
        return found if isinstance(found, ProblemError) else found.problem

    def shown(self) -> Solution | None:
        """The problem as typed, or else the last one of this lab that could be read."""
        found = self.solved()
        if isinstance(found, Solution):
            self.keep(LastReadable(dict(self.fields)))
        elif (last := self.recall(LastReadable)) and lab_of(last.fields) == self.model.name:
            found = _solved(last.fields)
        return found if isinstance(found, Solution) else None

    def plain(self) -> dict[str, str]:
        """The fields cleaned, and with a pasted table unpacked, as far as they can be."""
        return dict(_plain(self.model.unpack, tuple(self.fields.items()), current_language()))

    def outcomes(self) -> list[str]:
        """What can be observed, even while other fields cannot be read."""
        return list(dict.fromkeys(filter(None, self.model.outcomes(self.plain()))))

    def seen(self) -> tuple[int, ...] | None:
        """The data as typed, even while the other fields make them impossible. None if they cannot be read."""
        try:
            return data.read_data(self.fields.get("data", ""), outcomes) if (outcomes := self.outcomes()) else None
        except ProblemError:
            return None

    def change(self, changes: Fields) -> None:
        self.fields = {name: text for name, text in {**self.fields, **changes}.items() if text}

    def replace(self, fields: Fields) -> None:
        """Puts other fields in place of all these."""
        self.fields = {name: text for name, text in fields.items() if text}

    def start(self, fields: Fields) -> None:
        """Begins another problem, with none of this one's records."""
        self.replace(fields)
        self._records, self._undoable = {}, {}

    def observe(self, names: Sequence[str]) -> None:
        """Records outcomes by name."""
        outcomes = self.outcomes()
        outcomes += [name for name in dict.fromkeys(names) if name not in outcomes]
        more = [outcomes.index(name) for name in names]
        self.change({"data": data.with_more(self.fields.get("data", ""), outcomes, more)})

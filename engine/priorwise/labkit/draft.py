"""A lab's fields and state while one request's events are carried out."""

from binascii import crc32
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.model import DEFAULT, Fields, Model, model_named
from priorwise.core.records import Record, from_json, to_json
from priorwise.notation import data
from priorwise.notation.clean import clean
from priorwise.notation.fields import lab_of, model_of, tidied
from priorwise.notation.solution import Solution, solution_of

_UNDO_DEPTH = 20


class LastReadable(NamedTuple):
    fields: dict[str, str]


@lru_cache(maxsize=2)
def _solved(fields: tuple[tuple[str, str], ...]) -> Solution | ProblemError:
    """A request asks for its problem several times, and starts from the one that the last request ended with."""
    try:
        return solution_of(dict(fields))
    except ProblemError as error:
        return error


class Draft:
    """The only thing in the engine that changes, and it lasts for one request.

    Its state holds at most one record of each type, so no part of a lab can disturb another's.
    """

    def __init__(self, fields: Fields, state: Mapping[str, Any], seed: int | None) -> None:
        self.fields = dict(fields)
        self.state = dict(state)
        self.seed = seed
        self.focus: str | None = None
        """The control that should take the focus, by the part of its id after the widget's."""

    def recall(self, kind: type[Record]) -> Record | None:
        stored = self.state.get(kind.__name__)
        return None if stored is None else from_json(kind, stored)

    def keep(self, record: tuple[Any, ...]) -> None:
        self.state[type(record).__name__] = to_json(record)

    def forget(self, kind: type[Record]) -> None:
        self.state.pop(kind.__name__, None)

    @property
    def model(self) -> Model:
        try:
            return model_of(self.fields)
        except ProblemError:
            return model_named(DEFAULT)

    @property
    def view(self) -> str:
        return self.fields.get("view", "").strip().lower()

    def solved(self) -> Solution | ProblemError:
        """What the fields now state, or the reason why they state nothing."""
        return _solved(tuple(self.fields.items()))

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
            found = _solved(tuple(last.fields.items()))
        return found if isinstance(found, Solution) else None

    def plain(self) -> dict[str, str]:
        """The fields cleaned, and with a pasted table unpacked, as far as they can be."""
        try:
            return self.model.unpack(tidied(self.fields))
        except ProblemError:
            return {name: clean(text) for name, text in self.fields.items() if text.strip()}

    def outcomes(self) -> list[str]:
        """What can be observed, even while other fields cannot be read."""
        return list(dict.fromkeys(filter(None, self.model.outcomes(self.plain()))))

    def change(self, changes: Fields) -> None:
        self.fields = {name: text for name, text in {**self.fields, **changes}.items() if text}

    def replace(self, fields: Fields) -> None:
        """Puts other fields in place of all these, in a way that Undo takes back."""
        before, self.fields = self.fields, {name: text for name, text in fields.items() if text}
        if lost := {
            name: before.get(name, "") for name in before | self.fields if before.get(name) != self.fields.get(name)
        }:
            self.state["undo"] = [*self.state.get("undo", [])[1 - _UNDO_DEPTH :], [self._mark(), lost]]

    def observe(self, names: Sequence[str]) -> None:
        """Records outcomes by name. Undo takes back several that came at once as one step."""
        outcomes = self.outcomes()
        outcomes += [name for name in dict.fromkeys(names) if name not in outcomes]
        text = data.with_more(self.fields.get("data", ""), outcomes, [outcomes.index(name) for name in names])
        if len(names) > 1:
            self.replace({**self.fields, "data": text})
        else:
            self.change({"data": text})

    def undo(self) -> None:
        """Takes back the last step that replaced something, if nothing has come since, and else one observation."""
        steps, text = self.state.get("undo", []), self.fields.get("data", "")
        if steps and (steps[-1][0] == self._mark() or not text.strip()):
            self.change(steps[-1][1])
            self.state["undo"] = steps[:-1]
        else:
            self.change({"data": data.without_last(text, self.outcomes() or ("success", "failure"))})

    def _mark(self) -> int:
        """Tells one state of the problem from another. Looking at another picture changes nothing."""
        return crc32(ascii(sorted(item for item in self.fields.items() if item[0] not in ("view", "focus"))).encode())

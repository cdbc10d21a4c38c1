"""A lab's fields and state while one request's events are carried out."""

from binascii import crc32
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from priorwise.core.errors import ProblemError
from priorwise.models.rate.grid.problem import OUTCOMES, RateProblem
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.reading import paste
from priorwise.models.update.reading.sheet import outcome_names, sheet_of
from priorwise.notation import cells, data
from priorwise.notation.clean import clean
from priorwise.notation.fields import Fields, lab_of, tidied
from priorwise.notation.problem import read_problem

_UNDO_DEPTH = 20


@lru_cache(maxsize=2)
def _read(fields: tuple[tuple[str, str], ...]) -> UpdateProblem | RateProblem | ProblemError:
    """A request asks for its problem several times, and starts from the one that the last request ended with."""
    try:
        return read_problem(dict(fields))
    except ProblemError as error:
        return error


class Draft:
    """The only thing in the engine that changes, and it lasts for one request."""

    def __init__(self, fields: Fields, state: Mapping[str, Any], seed: int | None) -> None:
        self.fields = dict(fields)
        self.state = dict(state)
        self.seed = seed
        self.focus: str | None = None
        """The control that should take the focus, by the part of its id after the widget's."""

    @property
    def lab(self) -> str:
        try:
            return lab_of(self.fields)
        except ProblemError:
            return "update"

    @property
    def view(self) -> str:
        return self.fields.get("view", "").strip().lower()

    def read(self) -> UpdateProblem | RateProblem | ProblemError:
        """The problem that the fields now state, or the reason why they state none."""
        return _read(tuple(self.fields.items()))

    def shown(self) -> UpdateProblem | RateProblem | None:
        """The problem as typed, or else the last one of this lab that could be read."""
        found = self.read()
        if not isinstance(found, ProblemError):
            self.state["good"] = dict(self.fields)
            return found
        good = self.state.get("good")
        last = _read(tuple(good.items())) if good and lab_of(good) == self.lab else found
        return None if isinstance(last, ProblemError) else last

    def plain(self) -> dict[str, str]:
        """The fields cleaned, and with a pasted table unpacked, as far as they can be."""
        try:
            return paste.unpacked(tidied(self.fields))
        except ProblemError:
            return {name: clean(text) for name, text in self.fields.items() if text.strip()}

    def outcomes(self) -> list[str]:
        """What can be observed, even while other fields cannot be read."""
        if self.lab == "rate":
            named = cells.names(self.plain().get("outcomes", "")) or list(OUTCOMES)
        else:
            named = outcome_names(sheet_of(self.plain()))
        return list(dict.fromkeys(filter(None, named)))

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
            self.change({"data": data.without_last(text, self.outcomes() or OUTCOMES)})

    def _mark(self) -> int:
        """Tells one state of the problem from another. Looking at another picture changes nothing."""
        return crc32(ascii(sorted(item for item in self.fields.items() if item[0] not in ("view", "focus"))).encode())

"""One student's work on one question, and what each thing that they do makes of it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from priorwise.study import marking
from priorwise.study.marking import Mark, Task
from priorwise.study.progress import FIRST_TIME, LATER, SETTLED, SHOWN, UNTOUCHED, WRONG
from priorwise.study.working import CellMark, Working, mark_cells


class Attempt(NamedTuple):
    """Plain values only, so that it can travel in a widget's state."""

    standing: str = UNTOUCHED
    """One of the marks of `priorwise.teaching.progress`. Taking a hint ends the first try, as a wrong answer does."""
    text: str = ""
    """What is typed, or the number of the option that is chosen."""
    checked: str | None = None
    """What `text` was when it was last marked."""
    tried: Sequence[int] = ()
    """The wrong options chosen so far."""
    filling: bool = False
    """Whether the working is open to be filled in."""
    cells: Mapping[str, str] = {}
    checked_cells: Mapping[str, str] | None = None
    hints: int = 0

    @property
    def settled(self) -> bool:
        return self.standing in SETTLED

    def saved(self) -> dict[str, Any]:
        """The arguments that give this attempt again."""
        return {name: value for name, value in self._asdict().items() if value != self._field_defaults[name]}

    def restarted(self, standing: str) -> "Attempt":
        """The attempt once a stored mark overrules it. What is typed stays while there is still a use for it."""
        return self._replace(standing=standing) if standing == WRONG and not self.settled else Attempt(standing)

    def mark(self, task: Task) -> Mark | None:
        return None if self.checked is None else marking.mark(self.checked, task)

    def cell_marks(self, working: Working) -> dict[str, CellMark]:
        """The marks of the cells that have not been changed since they were checked."""
        if (checked := self.checked_cells) is None:
            return {}
        marks = mark_cells(working, checked)
        return {key: mark for key, mark in marks.items() if checked.get(key, "") == self.cells.get(key, "")}

    def choosing(self, action: str, value: str, right: int) -> "Attempt":
        """The attempt at a choice, after one action."""
        if self.settled:
            return self
        if action == "text":
            return self._replace(text=value, checked=None)
        if action == "show":
            return self._replace(standing=SHOWN)
        checked = self._replace(checked=self.text)
        if action != "check" or not self.text.isdecimal():
            return checked
        if int(self.text) == right:
            return checked._judged(right=True)
        return checked._replace(tried=sorted({*self.tried, int(self.text)}))._judged(right=False)

    def typing(self, action: str, value: str, task: Task) -> "Attempt":
        """The attempt at a typed answer, after one action. The working can be filled in even once it is settled."""
        if action.startswith("cell."):
            return self._replace(cells={**self.cells, action.removeprefix("cell."): value})
        if action == "fill":
            return self._replace(filling=True)
        if action == "check-cells" and task.working:
            return self._check_cells(task.working)
        if self.settled:
            return self
        if action == "text":
            return self._replace(text=value)
        if action == "check":
            return self._check(task)
        if action == "hint" and task.working:
            return self._replace(hints=min(self.hints + 1, len(task.working.steps)), standing=WRONG)
        return self._replace(standing=SHOWN) if action == "show" else self

    def _check(self, task: Task) -> "Attempt":
        mark, checked = marking.mark(self.text, task), self._replace(checked=self.text)
        if mark.verdict == "unmarked":
            return checked
        lost = mark.verdict == "wrong" and not (mark.mistakes or mark.foreseen)
        return checked._replace(filling=self.filling or lost)._judged(right=mark.verdict == "right")

    def _check_cells(self, working: Working) -> "Attempt":
        marks, checked = mark_cells(working, self.cells), self._replace(checked_cells=self.cells)
        if self.settled:
            return checked
        if any(mark.verdict == "wrong" for mark in marks.values()):
            return checked._judged(right=False)
        if all(marks[cell.key].verdict == "right" for cell in working.answer_cells):
            text = " to ".join(self.cells[cell.key] for cell in working.answer_cells)
            return checked._replace(text=text, checked=None)._judged(right=True)
        return checked

    def _judged(self, *, right: bool) -> "Attempt":
        if not right:
            return self._replace(standing=WRONG)
        return self._replace(standing=FIRST_TIME if self.standing == UNTOUCHED else LATER)

"""One problem as homework, a worksheet and a question bank all ask it, wherever it came from."""

from collections.abc import Mapping
from typing import NamedTuple

from priorwise.core.model import Fields
from priorwise.study.exercise import Exercise
from priorwise.study.marking import Task
from priorwise.study.questions import Option, Question


class Problem(NamedTuple):
    """A question of a quiz has a `question`. Any other has a `setting` and an `ask`, which are plain text."""

    key: str
    """What its answer is kept under, in homework."""
    title: str
    task: Task | None
    """None for a choice among options."""
    fields: Fields
    """The same problem, for a lab."""
    question: Question | None = None
    setting: str = ""
    ask: str = ""
    numbers: Mapping[str, str] = {}
    """What was drawn, as `Exercise.fields`."""

    @classmethod
    def of_exercise(cls, drawn: Exercise, key: str = "") -> "Problem":
        return cls(key, drawn.family.title, drawn.task, drawn.problem, None, drawn.setting, drawn.ask, drawn.fields)

    @classmethod
    def of_question(cls, question: Question, title: str, key: str = "") -> "Problem":
        return cls(key, title, None if question.options else question.task, question.problem, question)

    @property
    def options(self) -> tuple[Option, ...]:
        return self.question.options if self.question else ()

    @property
    def explanation(self) -> str:
        """HTML."""
        return self.question.explanation if self.question else ""

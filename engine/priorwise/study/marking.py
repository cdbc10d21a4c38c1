"""Marks a typed answer, and looks for the mistake behind a wrong one."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.quantity import Kind
from priorwise.study.answers import Reading, last_place, read_answer, read_range
from priorwise.study.expected import Expected, Range, has_fraction, points, written
from priorwise.study.terms import Form, Span, Term
from priorwise.study.working import Working

_EXACT_FORMS: dict[Kind, str] = {
    "probability": "Give a fraction, a decimal or a percentage.",
    "odds": "Give the odds as for:against, or as one number.",
    "number": "Give a whole number, a fraction or a decimal.",
}
_ROUNDED_FORMS: dict[Kind, str] = {
    "probability": "Give a decimal or a percentage.",
    "odds": "Give the odds as one number, or as a number to 1.",
    "number": "Give a decimal.",
}


class Mistake(NamedTuple):
    """What a mistaken rule gives on one problem's numbers."""

    rule: str
    term: Term | Span
    form: Form
    did: str
    """Completes "You may have …"."""
    advice: str

    @property
    def value(self) -> Expected:
        return self.term.value

    @property
    def written_value(self) -> str:
        return self.term.result(self.form)

    @property
    def equation(self) -> str:
        return self.term.equation(self.form)

    @property
    def feedback(self) -> str:
        """A possibility only: a wrong answer can match a rule by chance."""
        return f"You may have {self.did}: {self.equation}. {self.advice}"


class Foreseen(NamedTuple):
    """A wrong answer that a quiz's author wrote an explanation for."""

    value: Expected
    explanation: str
    """HTML."""


class Task(NamedTuple):
    """All that marking needs to know of a question."""

    answer: Expected
    kind: Kind
    mistakes: tuple[Mistake, ...] = ()
    working: Working | None = None
    foreseen: tuple[Foreseen, ...] = ()
    rarer: tuple[Mistake, ...] = ()
    """Mistakes that the numbers were not chosen to tell apart. They are offered only where nothing else fits."""

    @property
    def written_answer(self) -> str:
        return written(self.answer, self.kind)

    @property
    def forms(self) -> str:
        """How the answer may be typed. Only an exact answer is asked for as a fraction."""
        exact = has_fraction(self.answer)
        if isinstance(self.answer, Range):
            give = "Give both ends, the lower first, with “to” between them."
        else:
            give = (_EXACT_FORMS if exact else _ROUNDED_FORMS)[self.kind]
        return f"{give} {'If you round, keep' if exact else 'Keep'} at least two significant figures."


class Mark(NamedTuple):
    """`unmarked` costs no attempt: the answer could not be read, or is too rough to judge. `note` says which."""

    verdict: Literal["right", "wrong", "unmarked"]
    note: str = ""
    mistakes: tuple[Mistake, ...] = ()
    foreseen: Foreseen | None = None
    close: bool = False


def mark(text: str, task: Task) -> Mark:
    try:
        typed = _read(text, task)
    except ProblemError as error:
        return Mark("unmarked", error.message)
    if _gives(typed, task.answer):
        return Mark("right")
    matches = tuple(mistake for mistake in task.mistakes if _gives(typed, mistake.value))
    foreseen = next((each for each in task.foreseen if _gives(typed, each.value)), None)
    if matches or foreseen:
        return Mark("wrong", mistakes=matches, foreseen=foreseen)
    if task.kind == "probability" and (outside := [each for each in typed if not 0 <= each.value <= 1]):
        return Mark("unmarked", _out_of_range(text, outside[0]))
    exact = has_fraction(task.answer)
    if _each(typed, task.answer, _is_near):
        fine = all(reading.is_fine for reading in typed)
        advice = "Check the last digit, and round only at the end" if fine else "Give another figure"
        return Mark("unmarked", f"Close. {advice}{', or type the exact fraction' * exact}.", close=True)
    if matches := tuple(mistake for mistake in task.rarer if _gives(typed, mistake.value)):
        return Mark("wrong", mistakes=matches)
    if len(typed) < len(points(task.answer)):
        return Mark("unmarked", f"{quoted(text)} is one number. Give both ends of a range, with “to” between them.")
    if _each(typed, task.answer, _is_nearer_than_a_rounding):
        if any(reading.place or reading.from_decimals for reading in typed):
            return Mark("unmarked", "Close. Round only at the end.", close=True)
        advice = "A fraction must be exact. To round, give a decimal" if exact else "Give a decimal"
        return Mark("unmarked", f"Close. {advice}.", close=True)
    return Mark("wrong", mistakes=tuple(each for each in task.mistakes if _each(typed, each.value, _is_near))[:1])


def _read(text: str, task: Task) -> Sequence[Reading]:
    size = points(task.answer)[-1]
    return read_range(text, task.kind, size) if isinstance(task.answer, Range) else [read_answer(text, task.kind, size)]


def _each(typed: Sequence[Reading], expected: Expected, test: Callable[[Reading, Fraction], bool]) -> bool:
    """Whether the test holds of the one number, or of both ends."""
    truths = points(expected)
    return len(typed) == len(truths) and all(map(test, typed, truths))


def _gives(typed: Sequence[Reading], expected: Expected) -> bool:
    exact = has_fraction(expected)
    return _each(typed, expected, lambda reading, truth: reading.counts_for(truth, as_fraction=exact))


def _is_near(reading: Reading, truth: Fraction) -> bool:
    return reading.counts_for(truth) or reading.is_near(truth)


def _is_nearer_than_a_rounding(reading: Reading, truth: Fraction) -> bool:
    """22.7% for 22.86% is nearer than 23%, which counts. Whole numbers are left out: 124 is no rounding of 120."""
    nearer = reading.value.denominator > 1 and 2 * abs(reading.value - truth) < last_place(truth)
    return nearer or _is_near(reading, truth)


def _out_of_range(text: str, reading: Reading) -> str:
    percent = 1 < reading.value <= 100 and reading.place and "%" not in text
    return f"{quoted(text)} is not a probability, which lies between 0 and 1." + (
        " If you mean a percentage, add the % sign." if percent else ""
    )

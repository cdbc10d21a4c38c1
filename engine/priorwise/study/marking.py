"""Marks a typed answer, and looks for the mistake behind a wrong one."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, to_say
from priorwise.core.quantity import Kind
from priorwise.notation.answers import Wanted, out_of_range, read_answer, read_range
from priorwise.notation.typed import answer_in_english, is_english
from priorwise.notation.typed_number import Reading, last_place
from priorwise.notation.units import Unit
from priorwise.study.expected import Expected, Range, each_end, gives, has_fraction, points, written
from priorwise.study.terms import Form, Span, Term
from priorwise.study.working import ANOTHER_FIGURE, Working

_EXACT_FORMS: dict[Kind, str] = {
    "probability": to_say("Give a fraction, a decimal or a percentage."),
    "odds": to_say("Give the odds as for:against, or as one number."),
    "number": to_say("Give a whole number, a fraction or a decimal."),
}
_ROUNDED_FORMS: dict[Kind, str] = {
    "probability": to_say("Give a decimal or a percentage."),
    "odds": to_say("Give the odds as one number, or as a number to 1."),
    "number": to_say("Give a decimal."),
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
    def name(self) -> str:
        """For a teacher. A rule's own name is English, so any other language tells what was done."""
        return self.rule.replace("-", " ") if is_english() else say("may have {did}", did=self.did)

    @property
    def title(self) -> str:
        return self.name[0].upper() + self.name[1:]

    @property
    def written_value(self) -> str:
        return self.term.result(self.form)

    @property
    def equation(self) -> str:
        return self.term.equation(self.form)

    @property
    def feedback(self) -> str:
        """A possibility only: a wrong answer can match a rule by chance."""
        # Translators: {did} is a mistake, such as "added the two factors".
        diagnosis = say("You may have {did}: {working}.", did=self.did, working=self.equation)
        return f"{diagnosis} {self.advice}"


class Foreseen(NamedTuple):
    """A wrong answer that a quiz's author wrote an explanation for."""

    value: Expected
    explanation: str
    """HTML."""
    text: str
    """The answer as the author typed it."""
    code: str


class Task(NamedTuple):
    """All that marking needs to know of a question."""

    answer: Expected
    kind: Kind
    mistakes: tuple[Mistake, ...] = ()
    working: Working | None = None
    foreseen: tuple[Foreseen, ...] = ()
    rarer: tuple[Mistake, ...] = ()
    """Mistakes that the numbers were not chosen to tell apart. They are offered only where nothing else fits."""
    unit: Unit = Unit()

    @property
    def mistaken(self) -> tuple[Expected, ...]:
        """Every wrong answer that can be explained."""
        values = (each.value for each in (*self.mistakes, *self.rarer))
        return (*values, *(each.value for each in self.foreseen))

    @property
    def written_answer(self) -> str:
        return written(self.answer, self.kind)

    @property
    def forms(self) -> str:
        """How the answer may be typed. Only an exact answer is asked for as a fraction."""
        exact = has_fraction(self.answer)
        if isinstance(self.answer, Range):
            give = say("Give both ends, the lower first, with “to” between them.")
        else:
            give = say((_EXACT_FORMS if exact else _ROUNDED_FORMS)[self.kind])
        keep = say(
            "If you round, keep at least two significant figures."
            if exact
            else "Keep at least two significant figures."
        )
        return f"{give} {keep}"


class Mark(NamedTuple):
    """`unmarked` costs no attempt: the answer could not be read, or is too rough to judge. `note` says which."""

    verdict: Literal["right", "wrong", "unmarked"]
    note: str = ""
    mistakes: tuple[Mistake, ...] = ()
    foreseen: Foreseen | None = None
    close: bool = False


def mark(text: str, task: Task) -> Mark:
    """Where the text has two meanings, the kinder one is marked, unless the other is a usual mistake."""
    try:
        marks = [_mark_meaning(text, typed, task) for typed in read(text, task)]
    except ProblemError as error:
        return Mark("unmarked", error.message)
    explained = next((each for each in marks if each.mistakes or each.foreseen), None)
    if Mark("right") not in marks:
        return next((each for each in marks if each.close), explained or marks[0])
    if explained:
        return Mark(
            "unmarked", say("{text} can be read in two ways. Write it out with its unit, in words.", text=quoted(text))
        )
    return Mark("right")


def read(text: str, task: Task) -> Sequence[Sequence[Reading]]:
    """Each meaning that the text can have, as one number or as two ends."""
    wanted = Wanted(task.kind, points(task.answer)[-1], task.unit)
    if isinstance(task.answer, Range):
        return read_range(text, wanted)
    return [[reading] for reading in read_answer(text, wanted)]


def to_keep(text: str, task: Task) -> str:
    """The answer in words that `mark_kept` reads on a page of any language."""
    return answer_in_english(text, lambda it: read(it, task))


def mark_kept(text: str, task: Task) -> Mark:
    """An answer was kept only because it could be read. So any other words in it are the unit, as its page had that."""
    found = mark(text, task)
    return mark(text, task._replace(unit=task.unit._replace(is_open=True))) if found.verdict == "unmarked" else found


def _mark_meaning(text: str, typed: Sequence[Reading], task: Task) -> Mark:
    if gives(typed, task.answer):
        doubt = say(ANOTHER_FIGURE) if any(gives(typed, value) for value in task.mistaken) else ""
        doubt = next((reading.doubt for reading in typed if reading.doubt), doubt)
        return Mark("unmarked", doubt, close=True) if doubt else Mark("right")
    matches = tuple(mistake for mistake in task.mistakes if gives(typed, mistake.value))
    foreseen = next((each for each in task.foreseen if gives(typed, each.value)), None)
    if matches or foreseen:
        return Mark("wrong", mistakes=matches, foreseen=foreseen)
    if task.kind == "probability" and (outside := [each for each in typed if not 0 <= each.value <= 1]):
        return Mark("unmarked", out_of_range(text, outside[0]))
    exact = has_fraction(task.answer)
    if each_end(typed, task.answer, Reading.could_be):
        return Mark("unmarked", _nearly(exact=exact, fine=all(reading.is_fine for reading in typed)), close=True)
    if matches := tuple(mistake for mistake in task.rarer if gives(typed, mistake.value)):
        return Mark("wrong", mistakes=matches)
    if len(typed) < len(points(task.answer)):
        advice = say("{text} is one number. Give both ends of a range, with “to” between them.", text=quoted(text))
        return Mark("unmarked", advice)
    if each_end(typed, task.answer, _is_nearer_than_a_rounding):
        if any(reading.place or reading.from_decimals for reading in typed):
            return Mark("unmarked", say("Close. Round only at the end."), close=True)
        advice = say(
            "Close. A fraction must be exact. To round, give a decimal." if exact else "Close. Give a decimal."
        )
        return Mark("unmarked", advice, close=True)
    near = tuple(each for each in task.mistakes if each_end(typed, each.value, Reading.could_be))
    return Mark("wrong", mistakes=near[:1])


def _nearly(*, exact: bool, fine: bool) -> str:
    if not fine:
        return say(
            "Close. Give another figure, or type the exact fraction." if exact else "Close. Give another figure."
        )
    if exact:
        return say("Close. Check the last digit, and round only at the end, or type the exact fraction.")
    return say("Close. Check the last digit, and round only at the end.")


def _is_nearer_than_a_rounding(reading: Reading, truth: Fraction) -> bool:
    """22.7% for 22.86% is nearer than 23%, which counts. Whole numbers are left out: 124 is no rounding of 120."""
    nearer = reading.value.denominator > 1 and 2 * abs(reading.value - truth) < last_place(truth)
    return nearer or reading.could_be(truth)

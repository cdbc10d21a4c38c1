"""Works out arithmetic on results, and writes it with their values in their places."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import ENGLISH, say, speaking
from priorwise.core.quantity import Leaders, Question
from priorwise.core.scale import Scale
from priorwise.core.value import Bounds, Value, is_finite
from priorwise.notation import write
from priorwise.notation.arithmetic import Call, Formula, prepare
from priorwise.notation.calculation import enclosures, functions
from priorwise.notation.operations import SUM, NoValueError

_MOST_STEPS = 12_000
_STEPS = {**dict.fromkeys(functions.QUICK, 1), SUM: 1, "beta": 60, "gamma": 40}
_USUAL_STEPS = 10
"""How many steps a power or any other function counts as."""
_DIGITS = 6


class Place(NamedTuple):
    """Where a result stands in the text."""

    start: int
    end: int
    name: str
    """The question, without any brackets round it."""


class Calculation(NamedTuple):
    """Its methods take a question or a value for each place."""

    formula: Formula
    places: Sequence[Place]

    def values(self, *questions: Question) -> list[Value]:
        return [self._number(place.name, each) for place, each in zip(self.places, questions, strict=True)]

    def result(self, *questions: Question) -> Value:
        return self.result_from(self.values(*questions), [each.scale() for each in questions])

    def result_from(self, values: Sequence[Value], scales: Sequence[Scale] = ()) -> Value:
        names = (self.formula.text[start:end] for start, end, _ in self.places)
        numbers = map(enclosures.from_value, values, scales or [Scale()] * len(values))
        return _worked_out(self.formula, tuple(zip(names, numbers, strict=True)))

    @speaking(ENGLISH)
    def written(self, values: Sequence[Value]) -> str:
        """Such as "(3/5) / (1/10)"."""
        text = self.formula.text
        for (start, end, _), value in reversed(list(zip(self.places, values, strict=True))):
            form = write.number if _is_brief_fraction(value) else partial(write.decimal, digits=_DIGITS)
            figure = write.ungrouped(form, value)
            before, after = text[:start].rstrip()[-1:], text[end:].lstrip()[:1]
            is_enclosed = before in "(," and after in "),"
            is_parted = before in "(,+-−*×·/÷^" and after in "),+-−*×·/÷^"
            is_bare = is_enclosed or (is_parted and re.fullmatch(r"[\d.]+", figure))
            text = f"{text[:start]}{figure if is_bare else f'({figure})'}{text[end:]}"
        return re.sub(r" ?(?<!\*)\*(?!\*) ?", " × ", text)

    def line(self, *questions: Question) -> str:
        """The working that stands under the answer."""
        values = self.values(*questions)
        is_exact = all(_is_brief_fraction(each) or write.rounding(each, _DIGITS).relation == "=" for each in values)
        return f"{'=' if is_exact else '≈'} {self.written(values)}" if values else ""

    def _number(self, name: str, question: Question) -> Value:
        result, named = question.result(), quoted(name)
        if isinstance(result, Leaders) and len(result.items) == 1:
            (result,) = result.items
        if result is None:
            message = say("This problem has no {name}.", name=named)
        elif isinstance(result, Bounds):
            ends = write.span(result, question.scale(), as_percent=question.in_percent())
            message = say(
                "{name} is a range, {span}, and arithmetic needs one number. Use one of its ends.",
                name=named,
                span=ends,
            )
        elif isinstance(result, Leaders):
            message = say("{name} is a tie, and arithmetic needs one number.", name=named)
        elif isinstance(result, str):
            message = say("{name} is {result}, and arithmetic needs a number.", name=named, result=quoted(result))
        elif not is_finite(result):
            message = say("{name} is infinite or undefined, and arithmetic needs a finite number.", name=named)
        else:
            return result
        raise ProblemError(self.formula.field, message)


def _is_brief_fraction(value: Value) -> bool:
    """Whether it is best written as a fraction: it has a short one, and no short decimal."""
    return bool(write.short_fraction(value)) and not write.significant(value, 3)[1]


@lru_cache(maxsize=32)
def _worked_out(formula: Formula, results: tuple[tuple[str, enclosures.Number], ...]) -> Value:
    calls = [node.function.lower() for node in formula.nodes() if isinstance(node, Call)]
    steps = sum(_STEPS.get(name, _USUAL_STEPS) for name in calls)
    table = {**functions.FUNCTIONS, SUM: functions.summing(_MOST_STEPS // max(steps, 2))}
    constants = {name: number for name, number in functions.CONSTANTS.items() if name in formula.variables()}
    known = constants | dict(results)
    found = prepare(formula, known, table)(known)
    try:
        return enclosures.to_value(found)
    except NoValueError as error:
        raise formula.fault(formula.root, error.message, **error.values) from None

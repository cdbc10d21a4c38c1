"""What a kind of unknown number adds to the lab that they all share: its words, its examples and any further field."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from priorwise.core.language import say
from priorwise.core.quantity import Answer, Identity
from priorwise.labkit.lab import Example, Scene
from priorwise.models.unknown.distance import FARTHEST
from priorwise.models.unknown.problem import Unknown, UnknownProblem
from priorwise.ui.html import Child


class Box(NamedTuple):
    """A text box's label, and an example of what goes in it. Both are marked `to_say`."""

    label: str
    example: str

    def hint(self) -> str:
        return say("such as {example}", example=say(self.example))


class Ahead(NamedTuple):
    """How far ahead the tab "What comes next" looks."""

    label: str
    usual: int
    title: Callable[[UnknownProblem, Fraction], str]

    def distance(self, problem: UnknownProblem, answers: Sequence[Answer]) -> Fraction:
        """The field `ahead`, or else what a question such as "chance of 3 in 5" is about."""
        questions = (answer.question for answer in answers)
        asked = (each.arguments[1] for each in questions if each.quantity.identity is Identity.COUNT_AHEAD)
        return Fraction(problem.ahead or next((each for each in asked if 0 < each <= FARTHEST), self.usual))


class Design(NamedTuple):
    """One model's version of the shared lab. Its texts are marked `to_say`, and its functions translate their own."""

    unknown: Unknown
    title: Callable[[UnknownProblem], str]
    """What the axis measures."""
    flat: str
    """What the field `prior` calls the prior that favours no value."""
    prior_hint: str
    data: Box
    one_more: Box | None
    """None where there is a button for each outcome."""
    known: tuple[Box, Box, Box, Box] | None
    """For setting the prior, if it can be: a best guess, what it is worth, and the two ends of a likely range."""
    worth: Callable[[Fraction], str]
    """So much data, in words."""
    assumption: str
    ahead: Ahead | None
    """None where what comes next is one measurement."""
    examples: Mapping[str, Example]
    switch: Callable[[Scene[Any]], Child] = lambda _: None
    """Stands beside the choice of one group or two."""
    further: Callable[[Scene[Any]], Child] = lambda _: None
    """Stands under the prior."""
    folded: Callable[[Scene[Any]], Child] = lambda _: None
    under: Callable[[Scene[Any]], Child] = lambda _: None
    """Stands under the results."""

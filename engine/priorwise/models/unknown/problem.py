"""A problem about one unknown number, in one group or in two."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from priorwise.core.belief import Belief
from priorwise.core.model import Fields
from priorwise.core.value import Value
from priorwise.notation.typed import in_language

if TYPE_CHECKING:
    import typing_extensions

    BeliefT = typing_extensions.TypeVar("BeliefT", bound=Belief, covariant=True, default=Belief)
    """A model's own code names its kind of belief, and so need not ask which it has."""
else:
    BeliefT = TypeVar("BeliefT")

Sense: TypeAlias = tuple[int, int | None]
"""The range outside which a value must be a slip, such as 20 for the rate 20%."""


class Totals(NamedTuple):
    """All that matters about one group's data."""

    total: Fraction = Fraction(0)
    """The successes, the events, or the sum of the measurements."""
    size: Fraction = Fraction(0)
    """The trials, the exposure, or the number of measurements. 0 where there are no data."""
    listed: Sequence[Fraction] = ()
    """Of a count: each unit's own, in order, where they were listed."""
    squares: Fraction | None = None
    """Of measurements: the sum of their squared distances from their mean, where it is known."""

    @property
    def observed(self) -> Fraction | None:
        """What the data alone suggest."""
        return self.total / self.size if self.size else None

    @property
    def counts(self) -> tuple[int, int]:
        """Of a rate: the successes and the failures."""
        return int(self.total), int(self.size - self.total)


class Guess(NamedTuple):
    """A prior by its centre, and how many measurements that is worth."""

    value: Fraction
    worth: Fraction


class Counts(Protocol):
    """A belief about how many successes or events are to come."""

    def exactly(self, count: int) -> Value: ...

    def at_least(self, count: int) -> Value: ...

    def at_most(self, count: int) -> Value: ...

    def bars(self, most: int) -> Sequence[tuple[int, float]]:
        """For drawing: up to `most` evenly spaced counts that span the likely ones, each with its chance."""


class Group(NamedTuple, Generic[BeliefT]):
    name: str
    """Empty where there is only one group."""
    prior: BeliefT | None
    """None where it is flat without end, and so no distribution."""
    data: Totals
    likelihood: Belief | None
    """For drawing: the likelihood, scaled to an area of 1. None where there are no data."""
    posterior: BeliefT
    working: str
    """As a textbook has it: "beta(4, 6), with 14 successes and 86 failures, becomes beta(18, 92)"."""
    worth: Fraction | None = None
    """How many trials, how much exposure or how many measurements the prior counts as, where that makes sense."""
    next_counts: Callable[[Fraction], Counts] | None = None
    """Of a rate or a count: what the next so many trials, or so much exposure, will bring."""
    next_value: Belief | None = None
    """Of a mean: the next measurement."""
    noise: Fraction | None = None
    """Of a mean: the variance of one measurement, where it is known."""
    guesses: tuple[Guess, Guess] | None = None
    """Of a mean whose noise has a prior too: the guess at the mean, and that at the variance of one measurement."""
    is_rounded: bool = False
    """Whether the prior's numbers are irrational, and so are held as long fractions that are only close to them."""

    def ahead(self, distance: Fraction | int) -> Counts:
        assert self.next_counts
        return self.next_counts(Fraction(distance))


class Unknown(NamedTuple):
    """What one kind of unknown adds to the code that a rate, a count and a mean share."""

    noun: Callable[[], str]
    """What labels call the unknown, as in "P(rate below 0.2)"."""
    sense: Sense | None
    guessed_prior: Callable[[str, str, Fields], str]
    """The text of the prior with this best guess, worth this much data. Raises `ProblemError` on the field `prior`."""
    ranged_prior: Callable[[str, str], str]
    """The text of the prior that puts 90% between these two ends, in equal tails. Raises likewise."""
    with_more: Callable[[str, str, Fields], str]
    """One group's row of `data` with one more observation, given as typed. Raises `ProblemError` on `data`."""
    write_totals: Callable[[Totals], str]
    """A row of `data` with exactly these totals, or "" if there can be none."""
    is_per_unit: bool = False
    """Whether it is so many events for each of the data's units, and so is not itself in that unit."""


class UnknownProblem(NamedTuple, Generic[BeliefT]):
    unknown: Unknown
    groups: Sequence[Group[BeliefT]]
    """One or two."""
    mass: Fraction
    """What an interval is asked to hold."""
    difference: Belief | None = None
    """Of two groups: the first minus the second. `difference.above(0)` is P(first above second)."""
    ratio: Belief | None = None
    """Of two rates or counts: the first over the second."""
    outcomes: Sequence[str] = ()
    """Of a rate: the names of the success and the failure."""
    below: Fraction | None = None
    """Of a rate: the field `below`."""
    ahead: Fraction | None = None
    """Of a rate or a count: the field `ahead`, which is how many trials or units are to come."""
    notes: Sequence[str] = ()
    """How the prior was read, where that is more than taking it at its word."""
    data_notes: Sequence[str] = ()
    """The same of the data."""
    unit: str = ""
    """Of the measurements or the exposures, if the data name one."""

    @property
    def success(self) -> str:
        """Of a rate: its name, for showing."""
        return shown_outcome(self.outcomes[0])

    @property
    def is_rounded(self) -> bool:
        return any(group.is_rounded for group in self.groups)

    @property
    def is_chance(self) -> bool:
        """Whether the unknown is itself a probability, and so is written as one."""
        return self.unknown.sense == (0, 1)


def shown_outcome(name: str) -> str:
    """A reader's own name stays as it is. The two that a rate has by default are in the reader's language."""
    return in_language(name, "data") if name in ("success", "failure") else name

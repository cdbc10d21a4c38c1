"""All the ways of sharing probability among the cases that some facts allow."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from priorwise.models.givens.maths.simplex import Budget, Constraint, Tableau


class Share(NamedTuple):
    """A probability, as the share that some cases have of others. `part` lies within `whole`."""

    part: int
    whole: int


class Fact(NamedTuple):
    share: Share
    value: Fraction
    side: int = 0
    """1 for "at least", -1 for "at most" and 0 for "exactly"."""
    prizes: tuple[tuple[int, Fraction], ...] = ()
    """For a sum of probabilities: further events within the share's `whole`, each with its coefficient."""

    @property
    def scale(self) -> int:
        """What its `constraint` is multiplied by, to make it whole numbers."""
        return (self.side or 1) * lcm(self.value.denominator, *(prize.denominator for _, prize in self.prizes))

    def constraint(self, cases: Sequence[int]) -> Constraint:
        """A ticket on the share, bought at its value and called off outside `whole`, makes nothing on average."""
        (part, whole), scale = self.share, self.scale
        price = scale // self.value.denominator * self.value.numerator
        gains = [scale * (part >> at & 1) - price * (whole >> at & 1) for at in cases]
        for event, prize in self.prizes:
            paid = int(scale * prize)
            gains = [gain + paid * (event >> at & 1) for gain, at in zip(gains, cases, strict=True)]
        return Constraint(gains, 0, not self.side)


class Range(NamedTuple):
    low: Fraction
    high: Fraction

    @property
    def is_fixed(self) -> bool:
        return self.low == self.high


class End(NamedTuple):
    """Probabilities of the cases that put a share at one end of its range."""

    cases: Sequence[Fraction]
    emptied: int = 0
    """A condition to which these give no chance, if they must. The end can then be neared, but never reached."""


def members(event: int) -> list[int]:
    return [case for case in range(event.bit_length()) if event >> case & 1]


def tableau_of(facts: Sequence[Fact], cases: Sequence[int], scale: int, budget: Budget) -> Tableau:
    """The facts over these cases, with the event `scale` given a weight of 1."""
    budget.spend((len(facts) + 3) * (len(cases) + 20))
    total = Constraint([scale >> case & 1 for case in cases], 1, True)
    return Tableau([*(fact.constraint(cases) for fact in facts), total], budget)


class Region:
    """The facts are linear, so what they allow is convex: whatever can each have a chance can all have one at once.

    So it is enough to work with the region's closure, in which a condition may have no chance. If every condition can
    have one, each point of the closure is as near as you like to a point at which they all do.
    """

    def __init__(self, facts: Sequence[Fact], size: int, budget: Budget) -> None:
        self.size = size
        self._conditions = list(dict.fromkeys(fact.share.whole for fact in facts))
        self._tableau = tableau_of(facts, range(size), (1 << size) - 1, budget)
        self.possible = 0 if self._tableau.settle() is not None else _drop_the_impossible(self._tableau)
        """The cases that can have a chance above 0."""

    @property
    def is_empty(self) -> bool:
        return not all(condition & self.possible for condition in self._conditions)

    @property
    def freedom(self) -> int:
        """How many more facts it takes to fix every case."""
        return len(self._tableau.columns)

    def fixed(self, event: int, budget: Budget) -> Fraction | None:
        """The event's probability, if it has only one. This is much quicker than `range`."""
        return self._tableau.constant(dict.fromkeys(members(event), 1), budget)

    def range(self, share: Share, budget: Budget) -> Range:
        """The share's `whole` must be possible."""
        tableau = self._tableau.copy(budget)
        return Range(_extreme(tableau, share, -1), _extreme(tableau, share, 1))

    def end(self, share: Share, value: Fraction, sign: int, budget: Budget) -> End:
        """`value` is the share's greatest if `sign` is 1, and its least if -1."""
        tableau = self._tableau.copy(budget)
        tableau.maximise(_excess(share, value, sign), stay=True)
        # The average of enough corners to give each condition a chance, if it can have one.
        corners, emptied = [tableau.corner()], 0
        held = _event(corners[0], self.size)
        for condition in (share.whole, *self._conditions):
            if condition & held:
                continue
            if tableau.maximise(dict.fromkeys(members(condition), 1)):
                corners.append(tableau.corner())
                held |= _event(corners[-1], self.size)
            else:
                emptied = emptied or condition
        cases = [Fraction(0)] * self.size
        for corner in corners:
            total = sum(corner.values()) * len(corners)
            for case, weight in corner.items():
                cases[case] += Fraction(weight, total)
        return End(cases, emptied)


def _event(variables: Iterable[int], size: int) -> int:
    return sum(1 << variable for variable in variables if variable < size)


def _drop_the_impossible(tableau: Tableau) -> int:
    """Returns the cases that are left. Each column can then be moved, so that a constant is one with no columns."""
    every = {*tableau.basic, *tableau.columns}
    unseen = every - tableau.rising()
    while unseen and tableau.maximise(dict.fromkeys(unseen, 1)):
        unseen -= tableau.rising()
    tableau.hold_at_zero(sorted(unseen))
    return _event(every - unseen, tableau.size)


def _excess(share: Share, value: Fraction, sign: int) -> dict[int, int]:
    """Weights whose sum is above 0 just where the share is beyond `value`."""
    top, bottom = value.as_integer_ratio()
    return {case: sign * (bottom * (share.part >> case & 1) - top) for case in members(share.whole)}


def _extreme(tableau: Tableau, share: Share, sign: int) -> Fraction:
    """Dinkelbach's method: go to the corner that is furthest beyond the best share so far, until none is."""

    def here() -> Fraction | None:
        corner = tableau.corner().items()
        part = sum([weight for case, weight in corner if share.part >> case & 1])
        whole = sum([weight for case, weight in corner if share.whole >> case & 1])
        return Fraction(part, whole) if whole else None

    value = here()
    best = Fraction(sign < 0) if value is None else value
    while best != (sign > 0) and tableau.maximise(_excess(share, best, sign)):
        value = here()
        assert value is not None  # The excess is 0 wherever the whole is.
        best = value
    return best

"""The simplex method in whole numbers, so that nothing is ever rounded."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from fractions import Fraction
from math import gcd, lcm
from operator import neg
from typing import NamedTuple

_SCALE, _VALUE, _FIRST = 0, 1, 2
"""The places in a row: scale × its variable + the sum of (entry × that column's variable) = value."""
_OBJECTIVE = -1


class TooMuchWorkError(Exception):
    """A `Budget` has run out."""


class Budget:
    """Counts arithmetic and not time, so that a problem gets the same reply on every machine."""

    def __init__(self, units: float) -> None:
        self.left = units

    def spend(self, entries: int, bits: int = 0) -> None:
        """A unit is the work of renewing one short entry of a tableau."""
        self.left -= entries * (1 + bits / 40 + (bits / 150) ** 2)
        if self.left < 0:
            raise TooMuchWorkError


class Constraint(NamedTuple):
    """The sum of coefficient × unknown is `value`, or is at least `value`."""

    coefficients: Sequence[int]
    value: int
    exact: bool


class Tableau:
    """The points whose unknowns are all 0 or more and meet some constraints, seen from one corner.

    Variables are numbered: first the unknowns, then the amount by which each constraint is exceeded. Each either has a
    row, or has a column and is 0 at this corner. A row is replaced and never changed, so copies can share rows.
    """

    def __init__(self, constraints: Sequence[Constraint], budget: Budget) -> None:
        self.size = len(constraints[0].coefficients)
        self.budget = budget
        self.rows = [[1, -each.value, *map(neg, each.coefficients)] for each in constraints]
        self.basic = list(range(self.size, self.size + len(constraints)))
        self.columns = list(range(self.size))
        self.zero = {self.size + place for place, each in enumerate(constraints) if each.exact}
        """The variables that must stay at 0."""
        self._units = [1] * self.size + [max([1, *map(abs, each.coefficients)]) for each in constraints]
        """A constraint in large numbers is exceeded by large amounts, which must not make its column look flat."""

    def copy(self, budget: Budget) -> "Tableau":
        other = copy(self)
        other.rows, other.basic, other.columns = list(self.rows), list(self.basic), list(self.columns)
        other.zero, other.budget = set(self.zero), budget
        return other

    def settle(self, *, explain: bool = False) -> dict[int, int] | None:
        """Moves to a corner that meets every constraint, and returns None.

        If there is none, it returns a multiple of each constraint, by its place, such that their sum has no coefficient
        above 0 and a value above 0 (Farkas's lemma). Without `explain` it is quicker, and the multiples are incomplete.
        """
        for variable in sorted(self.zero):
            if (place := self._remove(variable, keep=explain)) is not None:
                return self._multiples(place, -1 if self.rows[place][_VALUE] > 0 else 1)
        for place in range(len(self.rows)):
            if self.rows[place][_VALUE] < 0 and not self._climb(place, to_zero=True):
                return self._multiples(place, 1)
        return None

    def maximise(self, weights: Mapping[int, int], *, stay: bool = False) -> bool:
        """Moves to where the weighted sum is greatest, and says whether it is above 0.

        `stay` gives up all other points for good.
        """
        self.rows.append(self._row_of(weights, self.budget))
        self.basic.append(_OBJECTIVE)
        self._climb(len(self.rows) - 1)
        self.basic.pop()
        row = self.rows.pop()
        if stay:
            self.hold_at_zero([variable for variable, entry in zip(self.columns, row[_FIRST:], strict=True) if entry])
        return row[_VALUE] > 0

    def hold_at_zero(self, variables: Collection[int]) -> None:
        """They must be 0 at this corner."""
        self.zero.update(variables)
        for variable in variables:
            self._remove(variable, keep=False)

    def corner(self) -> dict[int, int]:
        """The unknowns that are above 0 here, with whole numbers in proportion to their values."""
        rows = {name: row for name, row in zip(self.basic, self.rows, strict=True) if row[_VALUE] and name < self.size}
        scale = lcm(*[row[_SCALE] for row in rows.values()])
        return {name: row[_VALUE] * scale // row[_SCALE] for name, row in rows.items()}

    def rising(self) -> set[int]:
        """The variables that are above 0 here, or just along an edge from here."""
        found = {variable for variable, row in zip(self.basic, self.rows, strict=True) if row[_VALUE]}
        stuck = [(variable, row) for variable, row in zip(self.basic, self.rows, strict=True) if not row[_VALUE]]
        for at, entering in enumerate(self.columns, _FIRST):
            if all(row[at] <= 0 for _, row in stuck):
                found.update([entering], (variable for variable, row in stuck if row[at]))
        return found

    def constant(self, weights: Mapping[int, int], budget: Budget) -> Fraction | None:
        """The weighted sum, if no column changes it."""
        row = self._row_of(weights, budget)
        return None if any(row[_FIRST:]) else Fraction(row[_VALUE], row[_SCALE])

    def _row_of(self, weights: Mapping[int, int], budget: Budget) -> list[int]:
        used = [(weights[name], row) for name, row in zip(self.basic, self.rows, strict=True) if weights.get(name)]
        scale = lcm(*[row[_SCALE] for _, row in used])
        budget.spend((len(used) + 2) * (len(self.columns) + 10) // 2, scale.bit_length())
        total = [0, 0, *[-scale * weights.get(variable, 0) for variable in self.columns]]
        for weight, row in used:
            times = weight * scale // row[_SCALE]
            total = [sum_ + times * entry for sum_, entry in zip(total, row, strict=True)]
        total[_SCALE] = scale
        return _reduced(total)

    def _remove(self, variable: int, *, keep: bool) -> int | None:
        """Takes a variable that must be 0 out of play. Returns the place of its row if it cannot be 0."""
        if variable in self.basic:
            place = self.basic.index(variable)
            row = self.rows[place]
            at = next((at for at in self._free_columns() if row[at]), None)
            if at is None:
                if row[_VALUE]:
                    return place
                del self.rows[place], self.basic[place]
                return None
            self._pivot(place, at)
        if not keep and variable in self.columns:
            at = self.columns.index(variable) + _FIRST
            self.rows = [row[:at] + row[at + 1 :] for row in self.rows]
            self.columns.remove(variable)
        return None

    def _free_columns(self) -> list[int]:
        return [at for at, variable in enumerate(self.columns, _FIRST) if variable not in self.zero]

    def _climb(self, place: int, *, to_zero: bool = False) -> bool:
        """Raises a row's variable as far as it goes, or until it is no longer negative. Says whether it got to 0."""
        stalled = 0
        while not (to_zero and self.rows[place][_VALUE] >= 0):
            row = self.rows[place]
            gaining = [at for at in self._free_columns() if row[at] < 0]
            if not gaining:
                return False
            # The steepest column is the quickest. Bland's rule, the lowest variable first, cannot go round in circles.
            bland = stalled > len(self.rows)
            at = min(gaining, key=lambda at: self.columns[at - _FIRST]) if bland else self._steepest(row, gaining)
            leaving = self._first_to_fall(at, place, to_zero=to_zero)
            stalled = 0 if self.rows[leaving][_VALUE] else stalled + 1
            self._pivot(leaving, at)
        return True

    def _steepest(self, row: Sequence[int], gaining: Sequence[int]) -> int:
        return min(gaining, key=lambda at: row[at] * self._units[self.columns[at - _FIRST]])

    def _first_to_fall(self, at: int, climbing: int, *, to_zero: bool) -> int:
        """The row whose variable reaches 0 first as this column's rises. The points are bounded, so there is one."""
        row = self.rows[climbing]
        best, value, entry = (climbing, -row[_VALUE], -row[at]) if to_zero else (climbing, 1, 0)
        for place, row in enumerate(self.rows):
            if row[at] > 0 and row[_VALUE] >= 0:
                lead = row[_VALUE] * entry - value * row[at]
                if lead < 0 or (not lead and best != climbing and self.basic[place] < self.basic[best]):
                    best, value, entry = place, row[_VALUE], row[at]
        return best

    def _pivot(self, place: int, at: int) -> None:
        """The row's variable and the column's change places."""
        old = self.rows[place]
        new = list(old) if old[at] > 0 else [-entry for entry in old]
        new[_SCALE], new[at] = new[at], new[_SCALE]
        others = [other for other, row in enumerate(self.rows) if row[at] and other != place]
        bits = max(new[_SCALE].bit_length(), *[self.rows[other][at].bit_length() for other in [place, *others]])
        self.budget.spend((len(others) + 3) * (len(new) + 8), bits)
        for other in others:
            row = self.rows[other]
            common = gcd(new[_SCALE], row[at])
            mine, theirs = new[_SCALE] // common, row[at] // common
            mixed = [mine * a - theirs * b if b else mine * a for a, b in zip(row, new, strict=True)]
            mixed[_SCALE], mixed[at] = mine * row[_SCALE], -theirs * new[at]
            self.rows[other] = _reduced(mixed)
        self.rows[place] = new
        self.basic[place], self.columns[at - _FIRST] = self.columns[at - _FIRST], self.basic[place]

    def _multiples(self, place: int, sign: int) -> dict[int, int]:
        row = self.rows[place]
        entries = [(self.basic[place], row[_SCALE]), *zip(self.columns, row[_FIRST:], strict=True)]
        return {variable - self.size: sign * entry for variable, entry in entries if variable >= self.size and entry}


def _reduced(row: list[int]) -> list[int]:
    common = gcd(*row)
    return row if common == 1 else [entry // common for entry in row]

"""One variable's table, with the givens that fill it. It may still have gaps, or numbers that do not add up."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from priorwise.core.logic import Chance, Is, Variable, joined
from priorwise.notation.givens import Given

ParentValues: TypeAlias = tuple[Is, ...]
Stated: TypeAlias = Mapping[str, Sequence[Given]]
"""The givens for each value of one row."""


class Table(NamedTuple):
    variable: Variable
    parents: tuple[Variable, ...]
    rows: Mapping[ParentValues, Stated]
    """For every case of the parents."""
    blanks: Mapping[tuple[ParentValues, str], Sequence[Given]]
    """The givens that name a value in a case, and leave its number open."""
    loose: Sequence[tuple[Given, Sequence[ParentValues]]]
    """The givens whose condition is not one case of the parents, with the cases that it covers."""
    chances: Mapping[ParentValues, Mapping[str, Fraction]]
    """Those that each row states, and those that follow since it must add up to 1."""
    misses: Mapping[ParentValues, Fraction]
    """How far above 1 each row adds up to, of those that cannot add up to 1. It is negative if they fall short."""
    is_rounded: bool
    """Whether any row had to be adjusted to add up to 1."""

    def chance(self, case: ParentValues, value: str) -> Chance:
        return Chance(Is(self.variable.name, value), joined("and", *case) if case else None)

    def gaps(self, case: ParentValues) -> list[str]:
        """The values whose chances the row still needs. The last takes what the others leave."""
        unknown = [value for value in self.variable.values if value not in self.chances[case]]
        return unknown[:-1] or unknown

    def missing(self) -> list[tuple[ParentValues, str]]:
        """The gaps of all the rows."""
        return [(case, value) for case in self.rows for value in self.gaps(case)]

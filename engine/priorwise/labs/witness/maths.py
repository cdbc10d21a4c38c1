"""Two witnesses to which of two hypotheses is true, the second of whom may be repeating the first."""

from fractions import Fraction
from operator import mul
from typing import NamedTuple

from priorwise.models.update.maths.evidence import Table, tests_of

REPORTS = ((0, 0), (0, 1), (1, 0), (1, 1))
"""The outcomes, in order: the hypothesis that the first witness names, and the one that the second does."""
_ONE_TEST = tests_of([len(REPORTS)])


class Witnesses(NamedTuple):
    accuracy: Fraction
    """The chance that a witness who looks names the true hypothesis, whichever that is."""
    copying: Fraction
    """The chance that the second repeats the first and does not look."""

    def chances(self, truth: int, report: int) -> tuple[Fraction, Fraction]:
        """The chance of the first witness's part of the report, and of the second's given the first's."""
        first, second = REPORTS[report]
        looking = (1 - self.copying) * self._looks(truth, second)
        return self._looks(truth, first), looking + self.copying * (first == second)

    def table(self) -> Table:
        """The two reports as one observation, which is what allows for the copying."""
        row = tuple(mul(*self.chances(0, report)) for report in range(len(REPORTS)))
        # If the other hypothesis is true, the opposite report has the same chance.
        return Table((row, row[::-1]), _ONE_TEST)

    def one_report(self) -> Table:
        """For the first witness alone, whose outcome is the hypothesis that they name."""
        row = self.accuracy, 1 - self.accuracy
        return Table((row, row[::-1]), tests_of([2]))

    def _looks(self, truth: int, named: int) -> Fraction:
        return self.accuracy if named == truth else 1 - self.accuracy


def witnesses_of(table: Table) -> Witnesses | None:
    """The witnesses whose table this is, if any. Those who never err, or always do, agree without copying."""
    if len(table.rows) != 2 or table.tests != _ONE_TEST:
        return None
    both_right, only_first_right, *_ = table.rows[0]
    accuracy = both_right + only_first_right
    if_independent = accuracy * (1 - accuracy)
    found = Witnesses(accuracy, 1 - only_first_right / if_independent if if_independent else Fraction(0))
    return found if found.copying >= 0 and found.table() == table else None

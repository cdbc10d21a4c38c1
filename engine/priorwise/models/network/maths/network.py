"""A network: variables, each with a table of its chances for every case of its parents."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeAlias

from priorwise.core.logic import Event, Is, Variable, atoms
from priorwise.core.ratio import common_denominator
from priorwise.models.network.maths.elimination import Factor, Scope

Row: TypeAlias = Sequence[Fraction]


class Network:
    """Parents are numbered before their children. From row to row of a table, the last parent changes fastest."""

    def __init__(self, variables: Sequence[Variable], parents: Sequence[Scope], rows: Sequence[Sequence[Row]]) -> None:
        self.variables = tuple(variables)
        self.parents = tuple(parents)
        self.rows = tuple(rows)
        self.sizes = tuple(len(variable.values) for variable in variables)
        self.places = {variable.name: place for place, variable in enumerate(variables)}
        self._values = [tuple(Is(name, value) for value in values) for name, values in variables]
        scaled = [common_denominator(chance for row in table for chance in row) for table in rows]
        self.factors = tuple(Factor((*parents[place], place), weights) for place, (weights, _) in enumerate(scaled))
        self.scales = tuple(scale for _, scale in scaled)
        """What each factor's weights are out of."""

    def named_in(self, event: Event | None) -> set[int]:
        return {self.places[atom.variable] for atom in atoms(event)}

    def with_ancestors(self, places: Iterable[int]) -> list[int]:
        """All that the chances of these variables rest on. The tables of the rest would only add up to 1."""
        found = set(places)
        for place in reversed(range(len(self.variables))):
            if place in found:
                found.update(self.parents[place])
        return sorted(found)

    def values(self, place: int) -> tuple[Is, ...]:
        return self._values[place]

    def all_values(self) -> list[Is]:
        return [value for values in self._values for value in values]

    def entry(self, place: int, case: dict[str, str]) -> Fraction:
        """The number in a variable's table for a case that gives it and its parents a value."""
        row = 0
        for parent in self.parents[place]:
            name, values = self.variables[parent]
            row = row * len(values) + values.index(case[name])
        name, values = self.variables[place]
        return self.rows[place][row][values.index(case[name])]

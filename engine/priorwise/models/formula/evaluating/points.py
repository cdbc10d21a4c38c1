"""Where a formula is worked out: at values of one unknown, or at pairs of values of two."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from itertools import compress, product
from math import prod
from typing import NamedTuple, TypeVar

NumberT = TypeVar("NumberT")


class Points(NamedTuple):
    names: tuple[str, ...]
    axes: tuple[Sequence[Fraction], ...]
    """The values of each unknown."""
    places: Sequence[int]
    """Which combinations of them. They are counted with the last unknown changing fastest."""

    @classmethod
    def of(cls, /, **unknowns: Sequence[Fraction]) -> "Points":
        """Every combination."""
        return cls(tuple(unknowns), tuple(unknowns.values()), range(prod(map(len, unknowns.values()))))

    @property
    def size(self) -> int:
        return len(self.places)

    def only(self, kept: Iterable[bool]) -> "Points":
        return self._replace(places=list(compress(self.places, kept)))

    def columns(self, convert: Callable[[Fraction], NumberT]) -> dict[str, Sequence[NumberT]]:
        """Each unknown's value at each point.

        >>> Points.of(a=[1, 2], b=[5, 6]).only([True, True, False, True]).columns(str)
        {'a': ('1', '1', '2'), 'b': ('5', '6', '6')}
        """
        every = list(product(*(map(convert, axis) for axis in self.axes)))
        return dict(zip(self.names, zip(*map(every.__getitem__, self.places), strict=True), strict=True))

    def rows(self) -> list[dict[str, Fraction]]:
        """At each point, the value of each unknown."""
        columns = self.columns(lambda value: value).values()
        return [dict(zip(self.names, point, strict=True)) for point in zip(*columns, strict=True)]

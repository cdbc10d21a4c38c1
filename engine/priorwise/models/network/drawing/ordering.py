"""Orders the rows of a layered graph so that few of its arrows cross."""

from bisect import bisect_right, insort
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple, TypeAlias


class Item(NamedTuple):
    """A variable's box, or the lane that takes its arrows past a row."""

    variable: int
    row: int
    is_box: bool


Link: TypeAlias = tuple[Item, Item]
"""From an item to one in the next row."""

_Rows: TypeAlias = list[list[int]]
_EFFORT = 400
"""Starts × links. A small graph is tried from many starts, and a large one from few."""


def untangled(rows: Sequence[Sequence[Item]], links: Sequence[Link]) -> list[list[Item]]:
    """The best order found by sweeping from several starts. The given order wins a tie."""
    items = [item for row in rows for item in row]
    number = {item: place for place, item in enumerate(items)}
    above: _Rows = [[] for _ in items]
    below: _Rows = [[] for _ in items]
    for upper, lower in links:
        above[number[lower]].append(number[upper])
        below[number[upper]].append(number[lower])

    best = given = [[number[item] for item in row] for row in rows]
    fewest = _crossings(best, below)
    for start in range(max(1, min(12, _EFFORT // (len(links) + 1)))):
        # Multiplying by a constant shuffles the rows in the same way in every Python.
        order = [sorted(row, key=lambda item: (item + 1) ** 2 * start * 7919 % 101) for row in given]
        for turn in range(start, start + 4):
            if not fewest:
                break
            _sweep(order, above, below, downwards=turn % 2 == 0)
            if (crossings := _crossings(order, below)) < fewest:
                best, fewest = [list(row) for row in order], crossings
    return [[items[item] for item in row] for row in best]


def _sweep(rows: _Rows, above: _Rows, below: _Rows, *, downwards: bool) -> None:
    """Puts each item at the mean place of its neighbours in the row before, then swaps pairs where that helps."""
    place = _places(rows)
    before = above if downwards else below
    for row in rows if downwards else reversed(rows):
        means = {item: sum([place[other] for other in own]) / len(own) for item in row if (own := before[item])}
        moved = iter(sorted(means, key=means.__getitem__))
        row[:] = [next(moved) if item in means else item for item in row]
        place.update(zip(row, count()))
    for row in rows * 2:
        for at in range(len(row) - 1):
            left, right, gain = row[at], row[at + 1], 0
            for side in (above, below):
                for one in side[left]:
                    for other in side[right]:
                        gain += (place[one] > place[other]) - (place[one] < place[other])
            if gain > 0:
                row[at : at + 2] = right, left
                place[right], place[left] = at, at + 1


def _crossings(rows: _Rows, below: _Rows) -> int:
    place, crossings = _places(rows), 0
    for row in rows:
        ends: list[int] = []
        for item in row:
            for other in below[item]:
                crossings += len(ends) - bisect_right(ends, place[other])
            for other in below[item]:
                insort(ends, place[other])
    return crossings


def _places(rows: _Rows) -> dict[int, int]:
    return {item: at for row in rows for at, item in enumerate(row)}

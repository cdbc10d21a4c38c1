"""The Metropolis walk: propose a step, and take it with a chance that is the ratio of two products, at most 1."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple


class Step(NamedTuple):
    start: int
    proposed: int
    """It may be off either end of the row."""
    luck: float
    """The random number that had to be below the ratio."""


class Walk(NamedTuple):
    path: list[int]
    """Where it starts, and where it stands after each step, whether or not it moved."""
    latest: Step | None


def walk(products: Sequence[int], steps: int, size: int, seed: int, start: int) -> Walk:
    """It starts on the possible column nearest to `start`, and proposes any within `size` of its own, all equally."""
    heights = {place: product for place, product in enumerate(products) if product}
    moves = [move for move in range(-size, size + 1) if move]
    chances = {
        here: [min(heights.get(here + move, 0), product) / product for move in moves]
        for here, product in heights.items()
    }
    uniform, path = Random(seed).random, [here := min(heights, key=lambda place: abs(place - start))]
    for _ in range(steps):
        pick, luck = int(uniform() * len(moves)), uniform()
        if luck < chances[here][pick]:
            here += moves[pick]
        path.append(here)
    return Walk(path, Step(path[-2], path[-2] + moves[pick], luck) if steps else None)

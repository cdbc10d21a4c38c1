"""Random choices whose chances are exactly those of a distribution."""

from bisect import bisect_right
from itertools import accumulate
from random import Random

from priorwise.core.distribution import Distribution


def sample(distribution: Distribution, times: int, source: Random) -> list[int]:
    """Independent picks, each the place of a weight."""
    running = list(accumulate(distribution.weights))
    return [bisect_right(running, source.randrange(distribution.total)) for _ in range(times)]

"""Draws a hypothesis from the prior, makes up data from it, and keeps it only if they match."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import accumulate
from math import exp, lgamma, log, log1p
from random import Random
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from priorwise.core.distribution import Distribution

Hypothesis = TypeVar("Hypothesis")
Data: TypeAlias = tuple[int, ...]
"""Counts, or outcomes in rising order, so that two orders of the same observations are equal."""

_FEW = 16
_MOST_TRIES = 1_000_000


class Story(NamedTuple, Generic[Hypothesis]):
    """How the data came about."""

    draw: Callable[[Random], Hypothesis]
    """From the prior."""
    make_up: Callable[[Hypothesis, Random], Data]
    match: Callable[[Hypothesis], float]
    """The chance that `make_up` gives `observed`."""
    observed: Data


class Run(NamedTuple, Generic[Hypothesis]):
    kept: list[Hypothesis]
    latest: tuple[Hypothesis, Data] | None
    """The last draw, and what it made up."""


def run(story: Story[Hypothesis], draws: int, seed: int) -> Run[Hypothesis]:
    """A longer run with the same seed begins with the same draws.

    Data are made up in two stages: whether they match, and, if not, what they are. Only the draw on show needs the
    second stage, so a draw takes the same time however many data there are.
    """
    if not draws:
        return Run([], None)
    source, kept = Random(seed), []
    draw, match, uniform = story.draw, story.match, source.random
    for _ in range(draws):
        hypothesis = draw(source)
        if matches := uniform() < match(hypothesis):
            kept.append(hypothesis)
    if matches:
        return Run(kept, (hypothesis, story.observed))
    made_up = (story.make_up(hypothesis, source) for _ in range(_MOST_TRIES))
    return Run(kept, (hypothesis, next(data for data in made_up if data != story.observed)))


def drawing_from(prior: Distribution) -> Callable[[Random], int]:
    """Picks a place by one random number, however long the weights are."""
    running = [weight / prior.total for weight in accumulate(prior.weights)]
    return lambda source: bisect_right(running, source.random())


def pile(places: Iterable[int | None], columns: int) -> list[int]:
    """How many fall in each column. None falls outside them all."""
    counts = Counter(places)
    return [counts[column] for column in range(columns)]


def beta(a: float, b: float, source: Random) -> float:
    """A rate. It works in logarithms, since `Random.betavariate` favours 0 when a shape is tiny."""
    first, second = (log(source.gammavariate(each + 1, 1)) - source.expovariate(each) for each in (a, b))
    return 1 / (1 + exp(min(second - first, 700)))


def binomial(trials: int, rate: float, source: Random) -> int:
    """A number of successes. The middle one of the trials' random numbers is a beta, and settles half of them."""
    successes = 0
    while trials > _FEW:
        half = (trials + 1) // 2
        middle = source.betavariate(half, trials + 1 - half)
        if middle < rate:
            successes, trials, rate = successes + half, trials - half, (rate - middle) / (1 - middle)
        else:
            trials, rate = half - 1, rate / middle
    return successes + sum(source.random() < rate for _ in range(trials))


def poisson(mean: float, source: Random) -> int:
    """A number of events. The wait for a batch of them is a gamma."""
    events = 0
    while True:
        batch = max(int(0.8 * mean), 1)
        if (wait := source.gammavariate(batch, 1)) >= mean:
            return events + (binomial(batch - 1, mean / wait, source) if batch > 1 else 0)
        events, mean = events + batch, mean - wait


def binomial_chance(successes: int, trials: int) -> Callable[[float], float]:
    """The chance of just so many successes, as a function of the rate."""
    failures = trials - successes
    orders = lgamma(trials + 1) - lgamma(successes + 1) - lgamma(failures + 1)

    def chance(rate: float) -> float:
        if not 0 < rate < 1:
            return float(not (failures if rate else successes))
        return exp(orders + successes * log(rate) + failures * log1p(-rate))

    return chance


def poisson_chance(events: int, exposure: float) -> Callable[[float], float]:
    """The chance of just so many events, as a function of the rate."""
    orders = lgamma(events + 1)
    return lambda rate: exp(events * log(mean) - mean - orders) if (mean := rate * exposure) else float(not events)

"""The secret rates of a trial, and the patients who are treated at them."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from priorwise.labs.shared.game import Game
from priorwise.models.unknown.maths.beta import Beta
from priorwise.models.unknown.problem import UnknownProblem

MOST_PATIENTS = 2500
"""In a group. Any more could not be drawn one by one."""
_EVERY_RATE = Fraction(0), Fraction(1)


def playable(problem: UnknownProblem[Beta]) -> UnknownProblem[Beta] | None:
    """Two rates with beta priors over the whole range, and few enough patients."""
    if not problem.difference:
        return None
    suits = all(group.posterior.support == _EVERY_RATE and group.data.size <= MOST_PATIENTS for group in problem.groups)
    return problem if suits else None


def patients(problem: UnknownProblem) -> int:
    return sum(int(group.data.size) for group in problem.groups)


def _pick(problem: UnknownProblem[Beta], source: Random) -> Sequence[float]:
    return [source.betavariate(float(group.posterior.a), float(group.posterior.b)) for group in problem.groups]


def _treat(problem: UnknownProblem, _: str, rates: Sequence[float], times: int, source: Random) -> str:
    return "; ".join(
        f"{group.data.total + sum(source.random() < rate for _ in range(times))} of {group.data.size + times}"
        for group, rate in zip(problem.groups, rates, strict=True)
    )


GAME = Game(playable, patients, _pick, _treat)

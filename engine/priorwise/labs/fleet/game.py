"""The secret size of a fleet, and the boats that are sighted."""

from fractions import Fraction
from random import Random

from priorwise.core.sampling import sample
from priorwise.labs.shared.game import Game
from priorwise.models.formula.problem import FormulaProblem

MOST_BOATS, MOST_SIGHTINGS = 250, 500
_SERIAL_NUMBERS = frozenset((number, 1) for number in range(1, MOST_BOATS + 1))
"""As integer ratios, which are far quicker to look up than fractions."""


def playable(problem: object) -> FormulaProblem | None:
    """Serial numbers, with the likelihood that the game really draws from."""
    if not isinstance(problem, FormulaProblem) or not (formula := problem.likelihood_formula):
        return None
    serial = [f"({least}x<={problem.name})/{problem.name}" for least in ("", "1<=")]
    if "".join(formula.text.split()) not in serial or problem.data.size > MOST_SIGHTINGS:
        return None
    numbers = [*problem.values, *(seen for seen, _ in problem.data.tally)]
    return problem if _SERIAL_NUMBERS.issuperset(map(Fraction.as_integer_ratio, numbers)) else None


def _pick(problem: FormulaProblem, source: Random) -> int:
    (place,) = sample(problem.posterior.credence, 1, source)
    return int(problem.values[place])


def _sight(problem: FormulaProblem, _: str, boats: int, times: int, source: Random) -> str:
    return ", ".join(map(str, [*problem.data.in_order, *(source.randint(1, boats) for _ in range(times))]))


GAME = Game(playable, lambda problem: problem.data.size, _pick, _sight)

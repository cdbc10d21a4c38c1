"""What "predict first" asks about givens."""

from priorwise.core.logic import Chance, joined
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Prediction
from priorwise.models.givens import bets
from priorwise.models.givens.maths.simplex import Budget
from priorwise.models.givens.problem import GivensProblem
from priorwise.models.givens.quantities import asked
from priorwise.notation.events import write_chance


def prediction(problem: GivensProblem, _: Draft) -> Prediction:
    """The first question, or with none the first case. Of a range it asks for the lower end."""
    if problem.clash:
        words = f"the sure loss, in pounds, on £{bets.PRIZE} tickets at these prices"
        return Prediction(words, bets.sure_loss(problem), is_chance=False)
    chance = next(iter(asked(problem)), Chance(joined("and", *problem.cases.rows[0]), problem.observed))
    found, name = problem.range(problem.cases.share(chance), Budget(float("inf"))), write_chance(chance)
    return Prediction(name if found.is_fixed else f"the least that {name} can be", found.low)

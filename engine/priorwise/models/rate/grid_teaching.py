"""The mistakes and the working for a rate on a grid. A few rates are worked like any other list of hypotheses."""

from priorwise.core.errors import quoted
from priorwise.core.language import say
from priorwise.core.quantity import Identity
from priorwise.models.rate.grid import RateGrid
from priorwise.models.unknown.problem import shown_outcome
from priorwise.notation import cells
from priorwise.notation.solution import solution_of
from priorwise.study.marking import Mistake
from priorwise.study.teaching import UNTAUGHT
from priorwise.study.terms import CHANCE, share

_MOST_RATES = 6


def as_listed(grid: RateGrid, identity: Identity, *read: int) -> object:
    """What the same quantity teaches when the grid is typed into the update lab."""
    if grid.points > _MOST_RATES:
        return UNTAUGHT
    outcomes = list(map(shown_outcome, grid.outcomes))
    fields = {
        "hypotheses": ", ".join(say("rate {rate}", rate=rate) for rate in grid.values),
        "prior": ":".join(map(str, grid.update.prior.weights)),
        "outcomes": cells.write_names(outcomes),
        "likelihoods": "; ".join(f"{rate} {1 - rate}" for rate in grid.values),
        "data": ", ".join(cells.write_name(outcomes[outcome]) for outcome in grid.data),
    }
    teach = next(each.teach for each in solution_of(fields).quantities() if each.identity is identity)
    return teach and teach(*read)


def prediction(grid: RateGrid, outcome: int) -> object:
    if grid.points <= _MOST_RATES or not grid.data:
        return as_listed(grid, Identity.PREDICTION, outcome)
    observed = share(grid.counts[outcome], len(grid.data))
    did = say("given the share of {outcome} so far", outcome=quoted(shown_outcome(grid.outcomes[outcome])))
    advice = say("A short run does not fix the rate. Average all the possible rates, each weighted by its posterior.")
    return [Mistake("predicts-the-observed-share", observed, CHANCE, did, advice)], None

"""Works out a formula: in fractions if that is quick, else in decimals, and not at all if that would be slow."""

from priorwise.core.errors import ProblemError
from priorwise.core.language import say, to_say
from priorwise.models.formula.evaluating import cost, exact
from priorwise.models.formula.evaluating.points import Points
from priorwise.models.formula.evaluating.pooled import pooled_call
from priorwise.models.formula.evaluating.rounded import Evaluator
from priorwise.models.formula.evaluating.tally import ONCE, Tally
from priorwise.models.formula.evaluating.weights import Weights
from priorwise.notation import write
from priorwise.notation.arithmetic import Formula


def products(evaluator: Evaluator, points: Points, tally: Tally = ONCE) -> Weights:
    """At each point, the formula multiplied over the observations."""
    formula, found = evaluator.formula, None
    work, most = cost.work_of(formula, points, tally), cost.limit_on(formula, points)
    if work.in_decimals > most.in_decimals:
        raise _too_much(formula, points, tally, min(work.in_decimals, 10**30) / most.in_decimals)
    if work.in_fractions <= most.in_fractions:
        found = exact.products(formula, points, tally, cost.Budget(most.in_fractions), signed=evaluator.signed)
    return found or evaluator.products(points, tally)


def _too_much(formula: Formula, points: Points, tally: Tally, excess: float) -> ProblemError:
    observations, is_joint = len(tally), bool(points.names[1:])
    fewer = 0 if pooled_call(formula, tally) else int(points.size / excess)
    if observations == 1 and is_joint:
        fault = to_say("With {count} pairs of values, this is past the limit of what can be worked out quickly.")
    elif observations == 1:
        fault = to_say("With {count} values, this is past the limit of what can be worked out quickly.")
    elif is_joint:
        fault = to_say(
            "With {count} pairs of values and {observations} different observations, this is past the limit "
            "of what can be worked out quickly."
        )
    else:
        fault = to_say(
            "With {count} values and {observations} different observations, this is past the limit of what "
            "can be worked out quickly."
        )
    about = write.whole(int(float(f"{0.9 * fewer:.2g}")))
    ways = [
        *[say("about {count} pairs of values" if is_joint else "about {count} values", count=about)] * (fewer > 10),
        *[say("fewer or rounder observations")] * (observations > 1),
        say("a simpler formula"),
    ]
    fault = say(fault, count=write.whole(points.size), observations=write.whole(observations))
    advice = say("Use {alternatives}.", alternatives=write.listing(ways, "or"))
    return ProblemError(formula.field, f"{fault} {advice}")

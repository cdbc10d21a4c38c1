"""What "predict first" asks about an unknown number."""

from fractions import Fraction

from priorwise.core.belief import deviation, interval, scale_of
from priorwise.core.language import say, say_as
from priorwise.core.quantity import Answer, Identity
from priorwise.core.value import Value
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Prediction
from priorwise.models.unknown.problem import Group, UnknownProblem
from priorwise.notation import write

_RANGES = (Identity.BELOW, Identity.ABOVE, Identity.BETWEEN)


def prediction(problem: UnknownProblem, _: Draft) -> Prediction:
    unit = say("events per {unit}", unit=problem.unit) if problem.unit and problem.unknown.is_per_unit else problem.unit
    if problem.difference:
        first, second = (group.name for group in problem.groups)
        question = _which_is_higher(problem).format(first=first, second=second)
        order = say("The data are for “{first}” and then for “{second}”.", first=first, second=second)
        return Prediction(question, problem.difference.above(Fraction(0)), givens=[order], unit=unit)
    group, is_chance = problem.groups[0], problem.is_chance
    stated, mean = _stated(group), group.posterior.mean()

    def is_stated(answer: Answer) -> bool:
        return answer.question.quantity.identity not in _RANGES and answer.result in stated

    if mean is None:
        question = say("What do you think is the posterior median?")
        answer = group.posterior.quantile(Fraction(1, 2))
    elif mean in stated:
        question = say("What do you think is the high end of the {mass} interval?", mass=write.percent(problem.mass))
        answer = interval(group.posterior, problem.mass).high
    elif problem.outcomes:
        question, answer = say("What do you think is the chance of “{outcome}” next?", outcome=problem.success), mean
    else:
        question, answer = say("What do you think is the posterior mean?"), mean
    scale = scale_of(group.posterior, problem.mass, is_chance=is_chance)
    return Prediction(question, scale.of(answer), is_chance, is_stated=is_stated, unit=unit)


def _which_is_higher(problem: UnknownProblem) -> str:
    if problem.is_chance:
        return say("What do you think is the probability that the rate is higher for “{first}” than for “{second}”?")
    if problem.unknown.is_per_unit:
        return say_as(
            "count", "What do you think is the probability that the rate is higher for “{first}” than for “{second}”?"
        )
    return say("What do you think is the probability that the mean is higher for “{first}” than for “{second}”?")


def _stated(group: Group) -> list[Value | None]:
    """The posterior's figures that the form shows already: the prior's with no data, and the data's with no prior."""
    if group.prior is None:
        return [group.data.observed]
    return [] if group.data.size else [group.prior.mean(), deviation(group.prior)]

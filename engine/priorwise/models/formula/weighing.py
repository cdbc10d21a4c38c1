"""Bayes' theorem at listed values, of one unknown or of two."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from priorwise.core.belief import remembered
from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.value import Value
from priorwise.models.formula.evaluating.columns import Column
from priorwise.models.formula.evaluating.points import Points
from priorwise.models.formula.evaluating.pooled import extremes, pooled_call
from priorwise.models.formula.evaluating.products import products
from priorwise.models.formula.evaluating.rounded import Evaluator
from priorwise.models.formula.evaluating.tally import OBSERVATION, Tally
from priorwise.models.formula.evaluating.weights import (
    Weights,
    as_scaled,
    average,
    equal_weights,
    placed,
    possible,
    times,
)
from priorwise.models.unknown.lists import Listed
from priorwise.notation import write
from priorwise.notation.arithmetic import Formula
from priorwise.notation.quantity_names import FIELD
from priorwise.ui.curves.ranges import exactly


class Weighing:
    """Prior × likelihood at every point. The likelihood is not worked out where the prior is 0."""

    def __init__(self, points: Points, priors: Weights, likelihood: Evaluator | None, data: Listed) -> None:
        self.points, self.priors, self.likelihood = points, priors, likelihood
        self.likelihoods: Weights = equal_weights(points.size)
        self.products = priors
        if not data.size:
            return
        if not likelihood:
            example = "normal(x, {}, {})" if points.names[1:] else "(x <= {0}) / {0}"
            raise no_likelihood(points.names, example.format(*points.names))
        allowed = possible(priors, points.size)
        live = points.only(allowed)
        tally = data.tally if OBSERVATION in likelihood.formula.variables() else [(data.tally[0][0], data.size)]
        found = products(likelihood, live, tally)
        if not any(possible(found, live.size)):
            raise _impossible(likelihood, live, tally, some=live.size < points.size)
        self.likelihoods = placed(found, allowed)
        is_flat = priors == equal_weights(points.size)
        self.products = self.likelihoods if is_flat else times(priors, self.likelihoods)

    @remembered
    def evidence(self) -> Value:
        return average(self.likelihoods, self.priors, self.points.size)

    @remembered
    def chance_of(self, seen: Fraction) -> Value:
        try:
            return self._averaged(self.chances_of(seen))
        except ProblemError as error:
            raise ProblemError(FIELD, error.message) from None

    @remembered
    def mean_of(self, formula: Formula) -> Value:
        return self._averaged(self.values_of(formula))

    def mean_given(self, formula: Formula, condition: Formula) -> Value:
        shares = times(self.shares, self.values_of(condition))
        if not any(possible(shares, self.points.size)):
            raise ProblemError(
                FIELD, say("{text} has a probability of 0, so it cannot be given.", text=quoted(condition.text))
            )
        return average(self.values_of(formula), shares, self.points.size)

    def chances_of(self, seen: Fraction) -> Weights:
        """The likelihood of one more observation, at each point that is still possible."""
        assert self.likelihood
        return placed(products(self.likelihood, self.points.only(self._left), [(seen, 1)]), self._left)

    def values_of(self, formula: Formula) -> Weights:
        """A formula at each point that is still possible."""
        return placed(products(Evaluator(formula, *self.points.names), self.points.only(self._left)), self._left)

    @cached_property
    def shares(self) -> Weights:
        """In proportion to the products, and quicker to use again."""
        if isinstance(self.products, Column):
            return Column(as_scaled(self.products, self.points.size)[0])
        return self.products

    @cached_property
    def _left(self) -> Sequence[bool]:
        return possible(self.products, self.points.size)

    def _averaged(self, numbers: Weights) -> Value:
        return average(numbers, self.shares, self.points.size)


def no_likelihood(names: Sequence[str], example: str) -> ProblemError:
    name = write.listing(names)
    message = say(
        "This is blank. Write the chance of one observation x, given {name}, as in {example}.",
        name=name,
        example=example,
    )
    return ProblemError("likelihood", message)


def _impossible(evaluator: Evaluator, points: Points, tally: Tally, *, some: bool) -> ProblemError:
    name = write.listing(points.names)
    suspects = extremes(tally) if pooled_call(evaluator.formula, tally) else (seen for seen, _ in tally)
    value = next((exactly(seen, as_percent=False) for seen in suspects if evaluator.ruled_out(points, seen)), "")
    if value and some:
        fault = say(
            "The likelihood of x = {value} is 0 for every value of {name} that the prior allows.",
            value=value,
            name=name,
        )
    elif value:
        fault = say("The likelihood of x = {value} is 0 for every value of {name}.", value=value, name=name)
    elif some:
        fault = say(
            "Taken together, these observations have a likelihood of 0 for every value of {name} that the "
            "prior allows.",
            name=name,
        )
    else:
        fault = say("Taken together, these observations have a likelihood of 0 for every value of {name}.", name=name)
    advice = say("Check the data and the likelihood, or give {name} more values.", name=name)
    return ProblemError("data", f"{fault} {advice}")

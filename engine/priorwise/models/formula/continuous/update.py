"""Bayes' theorem for a continuous unknown: the posterior is prior × likelihood, divided by the area under it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from decimal import localcontext
from fractions import Fraction
from math import inf, log

from priorwise.core.belief import interval, remembered
from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.core.ratio import Ratio
from priorwise.core.value import WIDE, Value, to_decimal
from priorwise.models.formula.continuous import algebra
from priorwise.models.formula.continuous.algebra import CONSTANTS, Algebra
from priorwise.models.formula.continuous.maths.density import Density, approximate, rescaled
from priorwise.models.formula.continuous.maths.faults import (
    CancelledError,
    InfiniteError,
    TooMuchWorkError,
    UndefinedError,
    UnsettledError,
)
from priorwise.models.formula.continuous.maths.pieces import Piece, log_total
from priorwise.models.formula.continuous.maths.products import (
    ONE,
    UNKNOWN,
    ZERO,
    Product,
    multiplied,
    multiply,
    negated,
)
from priorwise.models.formula.continuous.maths.survey import Ends, Survey, measured
from priorwise.models.formula.evaluating.cost import operations_in
from priorwise.models.formula.evaluating.points import Points
from priorwise.models.formula.evaluating.rounded import Evaluator
from priorwise.models.formula.evaluating.tally import OBSERVATION, ONCE, Tally
from priorwise.models.formula.wording import typed
from priorwise.models.unknown.maths.logs import exp_of
from priorwise.notation import write
from priorwise.notation.arithmetic import Formula, FormulaError, prepare
from priorwise.notation.operations import NoValueError
from priorwise.notation.quantity_names import FIELD

_MOST_TERMS_DRAWN = 80
"""Beyond this, the likelihood is not worth a survey of its own, just to be drawn."""


class ContinuousUpdate:
    """An `Averaging`. It refuses a posterior that it cannot summarise."""

    def __init__(self, name: str, ends: Ends, prior: Formula | None, likelihood: Formula | None, tally: Tally) -> None:
        self.name, self.ends, self._likelihood, self._tally = name, ends, likelihood, tally
        self._sources = [(prior, ONCE)] if prior else []
        with self._explained("prior"):
            self._prior = self._product(prior, ONCE) if prior else ONE
            self.prior = self._rescaled_prior()
        posterior = self._updated(likelihood) if likelihood and tally else self.prior
        assert posterior
        self.posterior: Density = posterior
        with self._explained("likelihood" if tally else "prior"):
            self.posterior.variance(), self.posterior.modes(), self.posterior.window()
            interval(self.posterior, Fraction(9, 10))

    def evidence(self) -> Value:
        if not self._tally:
            return 1
        if not self.prior:
            message = say("The prior has no finite area, so it cannot be rescaled, and there is no evidence to give.")
            raise ProblemError(FIELD, message)
        posterior, prior = self.posterior, self.prior
        logarithm = float(posterior.survey.offset - prior.survey.offset) + posterior.area - prior.area
        return rescaled(logarithm, posterior.error + prior.error)

    @remembered
    def chance_of(self, seen: Fraction) -> Value:
        assert self._likelihood
        try:
            return self._mean(self._likelihood, [(seen, 1)])
        except FormulaError as error:
            raise ProblemError(FIELD, error.message) from None

    @remembered
    def mean_of(self, formula: Formula) -> Value:
        return self._mean(formula, ONCE)

    @remembered
    def likelihood(self) -> Density | None:
        """For drawing: rescaled to an area of 1, if it can be, and if that is quick."""
        if self._tally and self._prior != ONE and len(self.posterior.survey.terms) <= _MOST_TERMS_DRAWN:
            with suppress(UnsettledError, UndefinedError, OverflowError):
                found = Density(Survey(self._observed, self.ends))
                found.window()
                return found
        return None

    def _rescaled_prior(self) -> Density | None:
        """None if it has no finite area, which data may yet mend."""
        try:
            survey = Survey(self._prior, self.ends)
            if not survey.patches:
                raise ProblemError(
                    "prior", say("It is 0 for every value of {name}. Some must be possible.", name=self.name)
                )
            found = Density(survey)
            found.window()
        except UnsettledError as error:
            if not self._tally or isinstance(error, TooMuchWorkError):
                raise
            return None
        return found

    def _updated(self, likelihood: Formula) -> Density:
        self._sources.append((likelihood, self._tally))
        with self._explained("likelihood"):
            self._observed = self._product(likelihood, self._tally)
            survey = Survey(multiply(self._prior, self._observed), self.ends)
            if not survey.patches:
                raise self._impossible(likelihood)
            return Density(survey)

    def _prepared(self, formula: Formula, arithmetic: Algebra) -> Callable[[Fraction], Product]:
        """The formula as a function of the observation."""
        work_out = prepare(formula, [*CONSTANTS, OBSERVATION, self.name], arithmetic.functions(), Product)
        return lambda seen: work_out({**CONSTANTS, OBSERVATION: Product(seen), self.name: UNKNOWN})

    def _product(self, formula: Formula, tally: Tally) -> Product:
        """The formula multiplied over the observations."""
        if len(tally) * operations_in(formula) > algebra.MOST_STEPS:
            raise TooMuchWorkError
        arithmetic = Algebra(self.ends)
        work_out, factors = self._prepared(formula, arithmetic), []
        for seen, times in tally:
            try:
                factors.append((arithmetic.guarded(work_out(seen)), times))
            except (FormulaError, NoValueError) as error:
                self._find_fault([(formula, [(seen, 1)])], self._any_value(), error)
        return multiplied(factors) if all(factor.scale for factor, _ in factors) else ZERO

    def _mean(self, formula: Formula, tally: Tally) -> Value:
        """What lies above 0 and what lies below are found apart, since each may be infinite."""
        posterior, sides = self.posterior, []
        with self._explained(FIELD, [(formula, tally)]):
            arithmetic = Algebra(posterior.support)
            weight = self._prepared(formula, arithmetic)(tally[0][0])
            weight = arithmetic.guarded(weight) if formula is self._likelihood else weight
            known = 1 if formula is self._likelihood else arithmetic.sign(weight)
            for sign, part in ((1, weight), (-1, negated(weight))):
                where = ONE if sign == known else ZERO if known else arithmetic.above(part, ZERO)
                sides.append(self._share(multiply(posterior.survey.function, part, where)))
        (above, above_error), (below, below_error) = sides
        if inf in (above, below):
            if above == below:
                raise ProblemError(
                    FIELD, say("This has no mean, since the areas above 0 and below 0 are both infinite.")
                )
            return Ratio(1 if above > below else -1, 0)
        if above == below == -inf:
            return 0
        with localcontext(WIDE):
            net = sum((sign * exp_of(side) for sign, side in ((1, above), (-1, below)) if side > -inf), to_decimal(0))
        return approximate(net, log(10) + log_total([above + log(above_error), below + log(below_error)]))

    def _share(self, function: Product) -> tuple[float, float]:
        """The logarithm of its area over the posterior's, and the error as a share of that."""
        posterior = self.posterior
        try:
            survey = Survey(function, posterior.support)
        except InfiniteError:
            return inf, 1
        area, error = measured(survey.patches)
        logarithm = float(survey.offset - posterior.survey.offset) + area - posterior.area
        return logarithm, error + posterior.error + (4e-16 * abs(logarithm) if survey.patches else 0)

    def _any_value(self) -> Fraction:
        low, high = self.ends
        if low is None:
            return Fraction(1) if high is None else high - 1
        return low + 1 if high is None else (low + high) / 2

    def _impossible(self, likelihood: Formula) -> ProblemError:
        for seen, _ in sorted(self._tally)[:: max(1, len(self._tally) - 1)]:
            with suppress(UnsettledError):
                if not Survey(multiply(self._prior, self._product(likelihood, [(seen, 1)])), self.ends).patches:
                    fault = say(
                        "The likelihood of x = {value} is 0 for every allowed value of {name}.",
                        value=typed(seen),
                        name=self.name,
                    )
                    break
        else:
            fault = say(
                "Taken together, these observations have a likelihood of 0 for every value of {name}.", name=self.name
            )
        advice = say("Check the data, the likelihood and the bounds.")
        return ProblemError("data", f"{fault} {advice}")

    def _find_fault(self, sources: Sequence[tuple[Formula, Tally]], value: Fraction, error: Exception) -> None:
        """Raises the refusal that a listed value would get, which marks the part at fault."""
        if isinstance(error, FormulaError) and isinstance(error.__context__, algebra.NotWholeError):
            raise error
        for near in (*(Fraction(f"{to_decimal(value):.{digits}e}") for digits in (0, 2, 5, 12)), value):
            low, high = self.ends
            if (low is None or near > low) and (high is None or near < high):
                for formula, tally in sources:
                    Evaluator(formula, self.name).products(Points.of(**{self.name: [near]}), tally)
        if isinstance(error, FormulaError):
            raise error
        where = write.decimal(value, 4)
        message = say("This has no value, or a negative one, near {name} = {value}.", name=self.name, value=where)
        raise ProblemError(sources[-1][0].field, message)

    @contextmanager
    def _explained(self, field: str, sources: Sequence[tuple[Formula, Tally]] = ()) -> Iterator[None]:
        try:
            yield
        except (UndefinedError, NoValueError) as error:
            value = error.value if isinstance(error, UndefinedError) else self._any_value()
            self._find_fault(sources or self._sources, value, error)
        except InfiniteError as error:
            raise ProblemError("prior", self._infinite(error, has_data=field != "prior")) from None
        except CancelledError as error:
            message = say(
                "A subtraction loses all its digits as {name} goes to {end}, so the area cannot be found. Write "
                "the formula without it, or give nearer bounds.",
                name=self.name,
                end=_end(error.piece),
            )
            raise ProblemError(field, message) from None
        except TooMuchWorkError:
            message = say(
                "This is past the limit of what can be worked out quickly. Use a simpler formula, fewer or "
                "rounder observations, or listed values."
            )
            raise ProblemError(field, message) from None
        except (UnsettledError, OverflowError):
            message = say(
                "An area here cannot be found to six digits, and may not be finite. The curve is too sharp "
                "somewhere, or a tail falls too slowly. Try nearer bounds for {name}.",
                name=self.name,
            )
            raise ProblemError(field, message) from None

    def _infinite(self, error: InfiniteError, *, has_data: bool) -> str:
        end = _end(error.piece)
        if has_data:
            return say(
                "The area under prior × likelihood is infinite as {name} goes to {end}, so there is no posterior. "
                "Give a prior with a finite area, nearer bounds or more data.",
                name=self.name,
                end=end,
            )
        return say(
            "The area under the prior is infinite as {name} goes to {end}, so it cannot be rescaled. Give "
            "data, a prior with a finite area or nearer bounds.",
            name=self.name,
            end=end,
        )


def _end(piece: Piece) -> str:
    return typed(piece.cut) if not piece.near else "∞" if piece.side > 0 else "−∞"

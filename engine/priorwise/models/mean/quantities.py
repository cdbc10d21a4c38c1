"""What can be asked of a mean, beyond what can be asked of any unknown number."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, cast

from priorwise.core.belief import Belief, deviation, interval, scale_of
from priorwise.core.errors import ProblemError
from priorwise.core.language import say, to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.model import Fields
from priorwise.core.quantity import Blank, Identity, Quantity, Teach, Teachers
from priorwise.core.scale import Scale
from priorwise.core.value import Value, square_root
from priorwise.models.unknown.common_quantities import common_quantities, group_asker, working
from priorwise.models.unknown.maths.curve import Curve
from priorwise.models.unknown.maths.logs import log_of
from priorwise.models.unknown.maths.normal import Normal, Student
from priorwise.models.unknown.next_comparisons import next_comparisons
from priorwise.models.unknown.problem import Group, UnknownProblem
from priorwise.models.unknown.quantities import factor_from, proper
from priorwise.notation import write
from priorwise.notation.quantity_names import FIELD

if TYPE_CHECKING:
    from priorwise.models.mean import student_teaching, teaching
    from priorwise.models.unknown.maths import pairs
else:
    pairs = LazyModule("priorwise.models.unknown.maths.pairs")
    student_teaching = LazyModule("priorwise.models.mean.student_teaching")
    teaching = LazyModule("priorwise.models.mean.teaching")


def quantities(problem: UnknownProblem, _: Fields) -> list[Quantity]:
    ask, mass = group_asker(problem), problem.mass
    value, ends = ask.value_blank(), (ask.value_blank(say("From")), ask.value_blank(say("To"), 1))
    below, above = _taught("tail", is_below=True), _taught("tail", is_below=False)
    teachers: Teachers = {
        **dict.fromkeys((Identity.MEAN, Identity.MEDIAN, Identity.MODE), _taught("centre")),
        Identity.SD: _taught("deviation"),
        Identity.VARIANCE: _taught("variance"),
        Identity.INTERVAL: _taught("interval", mass=mass),
        Identity.BELOW: below,
        Identity.ABOVE: above,
    }

    def chance(name: str, label: str, compute: Callable[..., Value], *blanks: Blank, teach: Teach | None) -> Quantity:
        def of(group: Group, *values: Fraction) -> Value:
            return compute(_following(group), *sorted(values))

        label, teach = say(label, value="{}", low="{}", high="{}"), teach and partial(teach, of_next=True)
        return ask(f"chance {name}", label, "probability", of, *blanks, teach=teach)

    over, under = to_say("Chance that the next is above {value}"), to_say("Chance that the next is below {value}")
    between = to_say("Chance that the next is between {low} and {high}")
    return [
        *common_quantities(problem, ask, teachers),
        working(ask),
        chance("above {}", over, lambda of, x: of.above(x), value, teach=above),
        chance("below {}", under, lambda of, x: of.below(x), value, teach=below),
        chance("between {} and {}", between, lambda of, low, high: of.between(low, high), *ends, teach=None),
        ask(
            "next sd",
            say("Standard deviation of the next"),
            "number",
            lambda group: deviation(_following(group)),
            teach=_taught("deviation", of_next=True),
            scale=lambda _: Scale(is_chance=False),
        ),
        ask(
            "next interval",
            say("{mass} interval for the next", mass=write.percent(mass, 6)),
            "number",
            lambda group: interval(_following(group), mass),
            teach=_taught("interval", mass=mass, of_next=True),
            scale=lambda group: scale_of(_following(group), mass, is_chance=False),
        ),
        ask("factor of {}", say("Bayes factor for exactly {value}", value="{}"), "number", _point_factor, value),
        *next_comparisons(problem, _order),
    ]


def _taught(name: str, **fixed: object) -> Teach:
    """A function that both ways of teaching have. A group takes the one that suits its noise."""

    def teach(group: Group, *read: object, **more: object) -> object:
        return getattr(student_teaching if group.guesses else teaching, name)(group, *read, **fixed, **more)

    return teach


def _order(first: Group, second: Group) -> tuple[Value, Value, Value]:
    """Two measurements are never exactly equal."""
    gap = pairs.difference_of(*(cast(Curve, _following(each)) for each in (first, second)))
    return gap.above(Fraction(0)), 0, gap.below(Fraction(0))


def _following(group: Group) -> Belief:
    if group.next_value is None:
        raise ProblemError(FIELD, say("The next measurement depends on the noise. Give that first."))
    return group.next_value


def _point_factor(group: Group[Normal | Student], mean: Fraction) -> Value:
    """The posterior's height at this mean over the prior's."""
    prior, posterior = proper(group.prior), group.posterior
    if not isinstance(prior, Normal) or not isinstance(posterior, Normal):
        height, earlier = (belief.log_density(belief.place_of(mean)) for belief in (posterior, prior))
        return factor_from(height - earlier) if group.data.size else 1
    before, after = ((mean - belief.middle) ** 2 / belief.variance() for belief in (prior, posterior))
    narrowing = prior.variance() / posterior.variance()
    return square_root(narrowing) if before == after else factor_from((log_of(narrowing) + float(before - after)) / 2)

"""What can be asked of a rate, beyond what can be asked of any unknown number."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.model import Fields
from priorwise.core.quantity import Blank, Identity, Quantity, Teach, Teachers
from priorwise.core.ratio import over, times
from priorwise.core.value import Value
from priorwise.models.rate import binomial
from priorwise.models.rate.grid import RateGrid, grid_of, written_rates
from priorwise.models.unknown import rounded_prior
from priorwise.models.unknown.common_quantities import common_quantities, count_blank, group_asker, working
from priorwise.models.unknown.maths.ahead import Successes
from priorwise.models.unknown.maths.beta import Beta
from priorwise.models.unknown.maths.exact_pairs import CHEAP_BITS
from priorwise.models.unknown.maths.logs import chance_of
from priorwise.models.unknown.next_comparisons import next_comparisons
from priorwise.models.unknown.parameters import read_rate
from priorwise.models.unknown.problem import Counts, Group, UnknownProblem
from priorwise.models.unknown.quantities import Asker, factor_from, proper
from priorwise.notation import limits, write
from priorwise.notation.bayes_quantities import bayes_quantities
from priorwise.notation.numbers import read_probability
from priorwise.notation.quantity_names import FIELD, name_blank

if TYPE_CHECKING:
    from priorwise.models.rate import comparison_teaching, grid_teaching, teaching
    from priorwise.models.unknown.maths import next_pairs
else:
    comparison_teaching = LazyModule("priorwise.models.rate.comparison_teaching")
    grid_teaching = LazyModule("priorwise.models.rate.grid_teaching")
    next_pairs = LazyModule("priorwise.models.unknown.maths.next_pairs")
    teaching = LazyModule("priorwise.models.rate.teaching")

_MOST_COMPARED = 1_000
_TEACHERS: Teachers = {
    Identity.MEAN: teaching.mean,
    Identity.MODE: teaching.mode,
    Identity.SD: partial(teaching.spread, is_squared=False),
    Identity.VARIANCE: partial(teaching.spread, is_squared=True),
    Identity.BELOW: partial(teaching.tail, is_below=True),
    Identity.ABOVE: partial(teaching.tail, is_below=False),
}
_OF_DIFFERENCE: Teachers = {
    Identity.MEAN: comparison_teaching.mean_difference,
    Identity.HIGHER: comparison_teaching.higher,
}
_LISTED = (Identity.POSTERIOR, Identity.PRODUCT, Identity.EVIDENCE, Identity.FACTOR, Identity.ODDS)


def quantities(problem: UnknownProblem, _: Fields) -> list[Quantity]:
    ask, grid = group_asker(problem, ("0.2", "0.6")), grid_of(problem)
    teachers: Teachers = {Identity.MEAN: lambda _: grid_teaching.prediction(grid, 0)} if grid else _TEACHERS
    found = [
        *common_quantities(problem, ask, teachers, _OF_DIFFERENCE),
        *_trials_ahead(ask),
        ask("p value of {}", say("p-value for the rate {rate}", rate="{}"), "probability", _p_value, _rate_blank()),
    ]
    if (below := problem.below) is not None:
        name, label = "probability below", say("P(rate below the threshold)")
        threshold = ask(name, label, "probability", lambda group: group.posterior.below(below))
        found.append(threshold._replace(key="prob_below", offered=False))
    if grid:
        return [*_of_grid(grid, problem.mass), *found]
    compared = next_comparisons(problem, _order, count_blank(say("Trials of each"), "5", 1))
    found += [*_of_curve(problem, ask), *compared]
    return rounded_prior.quantities(found) if problem.is_rounded else found


def _rate_blank() -> Blank:
    return Blank(say("Rate"), partial(read_rate, field=FIELD), example="1/2")


def _of_curve(problem: UnknownProblem[Any], ask: Asker[Group]) -> list[Quantity]:
    outcome, alone = name_blank(say("Outcome"), problem.outcomes, "outcomes"), len(problem.groups) == 1

    def chance(name: str, label: str, compute: Callable[..., Value], *blanks: Blank, key: str, **more: Any) -> Quantity:
        """`solve` gives it unasked only for one group."""
        return ask(name, label, "probability", compute, *blanks, key=key * alone, **more)

    chance_next = say("Chance of {outcome} next", outcome="{}")
    also_next = say("Probability of {outcome} next", outcome="{}")
    factor = say("Bayes factor for exactly {value}", value="{}")
    found = [
        working(ask),
        chance("chance of {}", chance_next, _chance, outcome, key="predictive", teach=teaching.next_outcome),
        chance("probability of {}", also_next, _chance, outcome, key="", offered=False),
        ask("factor of {}", factor, "number", _point_factor, _rate_blank()),
        chance("evidence", say("P(data in this order)"), _evidence, key="evidence", offered=False),
        chance("evidence any order", say("P(data in any order)"), _any_order, key="evidence_any_order", offered=False),
    ]
    if not alone:
        same, teach = partial(_no_difference, *problem.groups), partial(comparison_teaching.no_difference, problem)
        found.append(
            Quantity("factor of no difference", say("Bayes factor for no difference"), "number", same, (), teach)
        )
    return found


def _of_grid(grid: RateGrid, mass: Fraction) -> list[Quantity]:
    def read_point(text: str) -> int:
        point = read_probability(text, FIELD) * (grid.points - 1)
        if point.denominator != 1:
            raise ProblemError(FIELD, say("The rate {text} is not on the grid.", text=quoted(text)))
        return point.numerator

    teachers: dict[Identity, Teach] = {each: partial(grid_teaching.as_listed, grid, each) for each in _LISTED}
    teachers[Identity.PREDICTION] = partial(grid_teaching.prediction, grid)
    point, covered = Blank(say("Rate"), read_point, written_rates(grid.points)), partial(grid.covered, mass)
    return [
        *bayes_quantities(grid, point, teachers, keyed=False),
        Quantity("interval mass", say("What the interval covers"), "probability", covered, key="interval_mass"),
        Quantity(
            "fair factor", say("Bayes factor for the rate 1/2"), "number", grid.fair_factor, key="bayes_factor_fair"
        ),
    ]


def _trials_ahead(ask: Asker[Group]) -> list[Quantity]:
    blanks = count_blank(say("Successes"), "3"), count_blank(say("Trials"), "5", 1)

    def ahead(way: str, label: str, tail: Callable[[Counts, int], Value], teach: Teach | None = None) -> Quantity:
        def chance(group: Group, count: int, trials: int) -> Value:
            if count > trials:
                message = to_say("There cannot be {count} successes in {trials}. The trials come last.")
                raise ProblemError(FIELD, say(message, count=write.whole(count), trials=write.whole(trials)))
            return tail(group.ahead(trials), count)

        name, label = f"chance of {way} in {{}}", say(label, number="{}", ahead="{}")
        return ask(name, label, "probability", chance, *blanks, teach=teach, identity=Identity.COUNT_AHEAD)

    teach = teaching.next_trials
    return [
        ahead("{}", to_say("Chance of {number} in the next {ahead}"), lambda of, k: of.exactly(k), teach),
        ahead("at most {}", to_say("Chance of at most {number} in the next {ahead}"), lambda of, k: of.at_most(k)),
        ahead("at least {}", to_say("Chance of at least {number} in the next {ahead}"), lambda of, k: of.at_least(k)),
    ]


def _order(first: Group[Beta], second: Group[Beta], trials: int = 1) -> Sequence[Value]:
    limits.check_count(FIELD, trials, _MOST_COMPARED, "trials to compare")
    return next_pairs.order_of_successes(*(Successes(each.posterior, Fraction(trials)) for each in (first, second)))


def _chance(group: Group, outcome: int) -> Value:
    return group.ahead(1).exactly(1 - outcome)


def _evidence(group: Group[Beta]) -> Value:
    prior, counts = proper(group.prior), group.data.counts
    exact = prior.exact_evidence(*counts)
    return chance_of(prior.log_evidence(*counts)) if exact is None else exact


def _any_order(group: Group[Beta]) -> Value:
    return Successes(proper(group.prior), group.data.size).exactly(int(group.data.total))


def _p_value(group: Group, rate: Fraction) -> Value:
    return binomial.p_value(rate, *group.data.counts)


def _point_factor(group: Group[Beta], rate: Fraction) -> Value:
    """How well this one rate predicted the data, over how well the prior did."""
    prior, (successes, failures) = proper(group.prior), group.data.counts
    if (successes and rate == 0) or (failures and rate == 1):
        return 0
    evidence = prior.exact_evidence(successes, failures)
    if evidence is not None and (successes + failures) * rate.denominator.bit_length() <= CHEAP_BITS:
        return over(rate**successes * (1 - rate) ** failures, evidence)
    return factor_from(binomial.log_likelihood(rate, successes, failures) - prior.log_evidence(successes, failures))


def _no_difference(first: Group[Beta], second: Group[Beta]) -> Value:
    """One shared rate against two."""
    prior = proper(first.prior)
    if not prior.same_as(proper(second.prior)):
        raise ProblemError(FIELD, say("The factor of no difference needs one prior for both groups."))
    one, other = first.data.counts, second.data.counts
    tallies = (one[0] + other[0], one[1] + other[1]), one, other
    if len(exact := [found for tally in tallies if (found := prior.exact_evidence(*tally)) is not None]) == 3:
        return over(exact[0], times(exact[1], exact[2]))
    shared, *apart = (prior.log_evidence(*tally) for tally in tallies)
    return factor_from(shared - sum(apart))

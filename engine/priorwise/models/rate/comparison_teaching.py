"""The usual mistakes and the working for a comparison of two rates with beta priors."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb

from priorwise.core.language import say
from priorwise.models.rate.teaching import WorkedRate, worked_rate
from priorwise.models.unknown.maths.beta import Beta
from priorwise.models.unknown.problem import UnknownProblem
from priorwise.models.unknown.teaching import other_side
from priorwise.study.marking import Mistake
from priorwise.study.teaching import UNTAUGHT, Teaching, by_hand
from priorwise.study.terms import CHANCE, NUMBER, ONE, Term, as_decimal, as_fraction, product, share, whole
from priorwise.study.working import Cell, Step, working

_MOST_TRIALS = 10
"""In both groups together, for their chances to be multiplied by hand."""


def _arms(problem: UnknownProblem[Beta]) -> list[WorkedRate] | None:
    """None unless both priors are betas over the whole range."""
    arms = [arm for group in problem.groups if (arm := worked_rate(group))]
    return arms if len(arms) == 2 else None


def _numbers(arm: WorkedRate, key: str) -> list[Cell]:
    first = say("First number of the posterior for “{name}”", name=arm.name)
    second = say("Second number of the posterior for “{name}”", name=arm.name)
    return [
        Cell(f"first-{key}", first, arm.a + arm.successes, as_decimal),
        Cell(f"second-{key}", second, arm.b + arm.failures, as_decimal),
    ]


def _mean(arm: WorkedRate, key: str) -> Cell:
    formula = (arm.a + arm.successes) / (arm.a + arm.b + arm.trials)
    return Cell(key, say("Posterior mean for “{name}”", name=arm.name), formula, as_fraction, "probability")


def _evidence(arm: WorkedRate, key: str, label: str) -> Cell:
    """The chance of its results in one order, updating after each."""
    a, b, (successes, failures) = arm.prior.a, arm.prior.b, arm.counts
    tops = [a + done for done in range(successes)] + [b + done for done in range(failures)]
    chances = [_unreduced(top, a + b + done) for done, top in enumerate(tops)]
    return Cell(key, label, product(chances), as_fraction, "probability")


@by_hand(_arms)
def no_difference(arms: list[WorkedRate]) -> Teaching:
    if not all(arm.size for arm in arms) or sum(arm.size for arm in arms) > _MOST_TRIALS:
        return UNTAUGHT
    first, second = arms
    pooled = WorkedRate(first.prior, first.counts[0] + second.counts[0], first.counts[1] + second.counts[1])
    one, other = (
        _evidence(arm, key, say("Chance of the results for “{name}”, in one order", name=arm.name))
        for arm, key in zip(arms, "ab", strict=True)
    )
    label = say("Chance of all the results in that order, with two rates")
    apart = Cell("apart", label, one.term * other.term, as_fraction, "probability")
    shared = _evidence(pooled, "shared", say("Chance of all the results in that order, with one rate"))
    factor = Cell("factor", say("Bayes factor for no difference"), shared.term / apart.term, NUMBER)
    steps = [
        Step(
            say("With two rates, each group starts from the prior. Take its results in one order, updating as you go."),
            [one, other],
        ),
        Step(say("The groups are independent, so multiply."), [apart]),
        Step(
            say("With one shared rate, all the results are one run. Do not start again at the second group."), [shared]
        ),
        Step(say("Divide the chance with one rate by the chance with two."), [factor]),
    ]
    orders = comb(first.size, first.counts[0]) * comb(second.size, second.counts[0])
    mistakes = _wrong_factors(shared, apart.term, one.term + other.term, orders, comb(pooled.size, pooled.counts[0]))
    return mistakes, working(*steps)


def _wrong_factors(shared: Cell, apart: Term, added: Term, orders: int, all_orders: int) -> Iterator[Mistake]:
    """`orders` keep each group's results within it, and `all_orders` do not."""
    did, advice = say("found the factor for a difference"), say("The chance with one shared rate goes on top.")
    yield Mistake("inverts-the-factor", apart / shared.term, NUMBER, did, advice)
    did, advice = say("added the two groups’ chances"), say("Both sets of results happened, so multiply.")
    yield Mistake("adds-the-groups", shared.term / added, NUMBER, did, advice)
    did = say("found the chance of the results with one rate")
    advice = say("A factor compares. Divide by their chance with two rates.")
    yield Mistake("gives-the-likelihood", shared.formula, NUMBER, did, advice)
    did = say("found the probability of no difference, from even odds")
    advice = say("The factor is the one chance divided by the other.")
    yield Mistake("gives-the-posterior", shared.term / (shared.term + apart), NUMBER, did, advice)
    any_order = whole(orders) * apart if orders > 1 else apart
    if orders > 1:
        did = say("counted every order for two rates, but one order for one rate")
        yield Mistake("mixes-the-orders", shared.term / any_order, NUMBER, did, say("Use the same order for both."))
    if all_orders > orders:
        did = say("counted orders that move results from one group to the other")
        advice = say("Use one fixed order for both hypotheses.")
        yield Mistake("pools-the-orders", whole(all_orders) * shared.term / any_order, NUMBER, did, advice)


def _unreduced(top: Fraction, bottom: Fraction) -> Term:
    return share(int(top), int(bottom)) if top.denominator == bottom.denominator == 1 else Term(top / bottom)


@by_hand(_arms)
def mean_difference(arms: list[WorkedRate]) -> Teaching:
    first, second = arms
    one, other = _mean(first, "first"), _mean(second, "second")
    answer = Cell("difference", say("Mean of the difference"), one.term - other.term, NUMBER)
    hint = say("Update each group by itself. Its mean is (a + successes) ÷ (a + b + trials).")
    if first.is_flat or second.is_flat:
        hint += " " + say("A flat prior is beta(1, 1).")
    steps = [Step(hint, [one, other]), Step(say("Take the second group’s mean from the first’s."), [answer])]
    mistakes = []
    if first.observed and second.observed:
        seen = first.observed - second.observed
        advice = say("Add the prior to each group first.")
        mistakes.append(Mistake("subtracts-the-shares", seen, NUMBER, say("subtracted the observed shares"), advice))
    order = say("The difference is “{first}” minus “{second}”.", first=first.name, second=second.name)
    absolute = say("The difference is absolute: subtract, and do not divide.")
    relative = (one.term - other.term) / other.term
    mistakes += [
        Mistake("subtracts-backwards", other.term - one.term, NUMBER, say("subtracted the other way round"), order),
        Mistake("gives-the-relative-change", relative, NUMBER, say("found the relative change"), absolute),
        Mistake("gives-the-ratio", one.term / other.term, NUMBER, say("divided one mean by the other"), absolute),
    ]
    return mistakes, working(*steps)


@by_hand(_arms)
def higher(arms: list[WorkedRate], place: int) -> Teaching:
    """It can be found by hand against a flat curve, and where neither group has had a failure, or a success."""
    one, other = arms[place], arms[1 - place]
    (a, b), (c, d) = ((arm.after.a, arm.after.b) for arm in (one, other))
    numbers = [*_numbers(one, "one"), *_numbers(other, "other")]
    own_a, own_b, other_a, other_b = (cell.term for cell in numbers)
    if c == d == 1:
        formula = own_a / (own_a + own_b)
        rule = say(
            "“{other}” is flat, so it lies below any rate r with the chance r. "
            "Averaged over the curve for “{name}”, that is its mean.",
            other=other.name,
            name=one.name,
        )
    elif a == b == 1:
        formula = ONE - other_a / (other_a + other_b)
        rule = say("A flat rate beats a rate r with the chance 1 − r, so take the other’s mean from 1.")
    elif b == d == 1:
        rule, formula = say("Beta(a, 1) beats beta(c, 1) with the chance a ÷ (a + c)."), own_a / (own_a + other_a)
    elif a == c == 1:
        rule, formula = say("Beta(1, b) beats beta(1, d) with the chance d ÷ (b + d)."), other_b / (own_b + other_b)
    else:
        return UNTAUGHT
    answer = Cell("higher", say("Probability that “{name}” is higher", name=one.name), formula, CHANCE, "probability")
    gap = _mean(one, "first").formula - _mean(other, "second").formula
    advice = say("That is how large it is, and not how sure you are of it.")
    mistakes = [
        other_side(ONE - formula, CHANCE, say("found the chance that “{other}” is higher", other=other.name)),
        Mistake("gives-the-size", gap, NUMBER, say("found the mean of the difference"), advice),
    ]
    return mistakes, working(Step(say("Update each group by itself."), numbers), Step(rule, [answer]))

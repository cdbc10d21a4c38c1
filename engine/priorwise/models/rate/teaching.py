"""The usual mistakes and the working for a rate with a beta prior."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb

from priorwise.core.language import say
from priorwise.models.unknown.maths.beta import Beta
from priorwise.models.unknown.problem import Group
from priorwise.models.unknown.teaching import other_side, spread_from
from priorwise.study.marking import Mistake
from priorwise.study.teaching import UNTAUGHT, Teaching, by_hand
from priorwise.study.terms import CHANCE, NUMBER, ONE, Term, as_decimal, as_fraction, product, share, square, whole
from priorwise.study.working import Cell, Step, working

_TWO = whole(2)
_LONGEST_RUN = 6


class WorkedRate:
    """One group's numbers as terms, and the first step of any working."""

    def __init__(self, prior: Beta, successes: int, failures: int, name: str = "") -> None:
        self.prior, self.counts, self.size, self.name = prior, (successes, failures), successes + failures, name
        self.a, self.b = whole(prior.a), whole(prior.b)
        self.successes, self.failures, self.trials = whole(successes), whole(failures), whole(self.size)
        self.observed = share(successes, self.size) if self.size else None
        self.after, self.is_flat = prior.after(successes, failures), prior.a == prior.b == 1
        first = Cell("a", say("First number of the posterior"), self.a + self.successes, as_decimal)
        second = Cell("b", say("Second number of the posterior"), self.b + self.failures, as_decimal)
        hint = say("Add the successes to the prior’s first number, and the failures to its second.")
        if self.is_flat:
            hint += " " + say("A flat prior is beta(1, 1).")
        self.updating = Step(hint, [first, second])
        self.new_a, self.new_b = first.term, second.term

    @property
    def mean(self) -> Term:
        return self.new_a / (self.new_a + self.new_b)

    @property
    def mode(self) -> Term | None:
        peaked = min(self.after.a, self.after.b) >= 1 and self.after.a + self.after.b > 2
        return (self.new_a - ONE) / (self.new_a + self.new_b - _TWO) if peaked else None


def worked_rate(group: Group[Beta]) -> WorkedRate | None:
    """None for a grid and for a prior that is cut down, neither of which is worth so many trials."""
    if not group.prior or not group.worth:
        return None
    return WorkedRate(group.prior, *group.data.counts, group.name)


def next_outcome(group: Group[Beta], outcome: int) -> Teaching:
    return next_trials(group, 1 - outcome, 1)


def next_trials(group: Group[Beta], successes: int, trials: int) -> Teaching:
    if successes == trials == 1:
        return mean(group)
    return _run(group, successes, trials) if successes <= trials <= _LONGEST_RUN else UNTAUGHT


@by_hand(worked_rate)
def mean(worked: WorkedRate) -> Teaching:
    hint = say("Divide the posterior’s first number by the sum of its two.")
    answer = Cell("mean", say("Posterior mean"), worked.mean, as_fraction, "probability")
    return _mean_mistakes(worked), working(worked.updating, Step(hint, [answer]))


def _mean_mistakes(worked: WorkedRate) -> Iterator[Mistake]:
    if worked.observed:
        yield _observed(worked, worked.observed)
    if mode := worked.mode:
        advice = say("The mean is the balance point. It is a ÷ (a + b), with nothing taken off.")
        yield Mistake("gives-the-mode", mode, CHANCE, say("found the mode, where the curve peaks"), advice)
    if not worked.observed:
        return
    before = worked.a / (worked.a + worked.b)
    yield Mistake(
        "does-not-update", before, CHANCE, say("given the prior’s mean"), say("Add the data to the prior first.")
    )
    did = say("averaged the prior’s mean and the data’s share evenly")
    advice = say("Weight each by its number of trials.")
    yield Mistake("averages-evenly", (before + worked.observed) / _TWO, CHANCE, did, advice)
    did, advice = say("added all the trials to the second number"), say("Only the failures go there.")
    yield Mistake(
        "adds-trials-for-failures", worked.new_a / (worked.new_a + worked.b + worked.trials), CHANCE, did, advice
    )
    did, advice = say("divided the first number by the second"), say("That gives odds. Divide by the sum of both.")
    yield Mistake("gives-the-odds", worked.new_a / worked.new_b, NUMBER, did, advice)


def _observed(worked: WorkedRate, observed: Term) -> Mistake:
    if worked.is_flat:
        advice = say("A flat prior is beta(1, 1), so it adds one of each.")
    else:
        advice = say("The prior counts as well.")
    return Mistake("predicts-the-observed-share", observed, CHANCE, say("given the share of successes so far"), advice)


@by_hand(worked_rate)
def mode(worked: WorkedRate) -> Teaching:
    if not (mode := worked.mode):
        return UNTAUGHT
    advice = say("For the peak, take 1 from each of the two numbers first.")
    mistakes = [Mistake("gives-the-mean", worked.mean, CHANCE, say("found the mean"), advice)]
    mistakes += [_observed(worked, worked.observed)] if worked.observed else []
    hint = say("Take 1 from each of the two numbers, then divide the first by their sum.")
    answer = Cell("mode", say("Posterior mode"), mode, as_fraction, "probability")
    return mistakes, working(worked.updating, Step(hint, [answer]))


@by_hand(worked_rate)
def spread(worked: WorkedRate, *, is_squared: bool) -> Teaching:
    both = worked.new_a + worked.new_b
    variance = Cell(
        "variance", say("Variance"), worked.new_a * worked.new_b / (square(both) * (both + ONE)), as_fraction
    )
    step = Step(say("The variance of beta(a, b) is a × b, divided by (a + b)² × (a + b + 1)."), [variance])
    return spread_from([worked.updating, step], [], NUMBER, is_squared=is_squared)


@by_hand(worked_rate)
def _run(worked: WorkedRate, successes: int, trials: int) -> Teaching:
    """One order, a trial at a time, and then all the orders, which are equally probable."""
    failures, orders = trials - successes, comb(trials, successes)

    def plus(term: Term, more: int) -> Term:
        return term + whole(more) if more else term

    def next_chance(done: int) -> Cell:
        top = plus(worked.new_a, done) if done < successes else plus(worked.new_b, done - successes)
        formula, number = top / plus(worked.new_a + worked.new_b, done), done + 1
        if not done:
            label = say("Chance that trial 1 is a success") if successes else say("Chance that trial 1 is a failure")
        elif done < successes:
            label = say("Chance that trial {number} is a success, given those before", number=number)
        else:
            label = say("Chance that trial {number} is a failure, given those before", number=number)
        return Cell(f"trial-{number}", label, formula, as_fraction, "probability")

    def at_rate(rate: Term) -> Term:
        return product([whole(orders)] * (orders > 1) + [rate] * successes + [ONE - rate] * failures)

    chances = [next_chance(done) for done in range(trials)]
    run = Cell("run", say("Chance of this run"), product(cell.term for cell in chances), as_fraction, "probability")
    steps = [
        Step(say("Take the trials one at a time, adding each result to the posterior before the next."), chances),
        Step(say("Multiply."), [run]),
    ]
    advice = say("The rate is unknown, so each result changes the chance of the next. Update after every trial.")
    mean = worked.mean.worked_out(as_fraction)
    mistakes = [Mistake("plugs-in-the-mean", at_rate(mean), CHANCE, say("treated the mean as the known rate"), advice)]
    if worked.observed:
        did = say("treated the share so far as the known rate")
        mistakes.append(Mistake("plugs-in-the-share", at_rate(worked.observed), CHANCE, did, advice))
    if orders > 1:
        total = Cell("chance", say("Chance in any order"), whole(orders) * run.term, as_fraction, "probability")
        steps.append(Step(say("Every order has the same chance. Multiply by the number of orders."), [total]))
        advice = say("There are {orders} orders, each with that chance.", orders=orders)
        mistakes.append(Mistake("counts-one-order", run.formula, CHANCE, say("found the chance of one order"), advice))
    if trials > 1:
        did, advice = say("given the chance for one trial"), say("Multiply by the chances for the later ones.")
        mistakes.append(Mistake("stops-at-one-trial", chances[0].formula, CHANCE, did, advice))
    return mistakes, working(worked.updating, *steps)


@by_hand(worked_rate)
def tail(worked: WorkedRate, rate: Fraction, *, is_below: bool) -> Teaching:
    """An area can be found by hand where one of the posterior's numbers is 1."""
    a, b = worked.after.a, worked.after.b
    power = max(a, b)
    if min(a, b) != 1 or power.denominator != 1 or power > _LONGEST_RUN or not 0 < rate < 1:
        return UNTAUGHT
    shown = as_fraction(rate)
    below, above = say("Area below {value}", value=shown), say("Area above {value}", value=shown)
    own, opposite, length = (below, above, Term(rate)) if b == 1 else (above, below, ONE - Term(rate))
    area = Cell("area", own, product([length] * int(power)), as_fraction, "probability")
    rule = (
        say("Under beta(a, 1), the area below x is x to the power a.")
        if b == 1
        else say("Under beta(1, b), the area above x is (1 − x) to the power b.")
    )
    steps, is_direct = [Step(rule, [area])], is_below == (b == 1)
    if not is_direct:
        rest = Cell("rest", opposite, ONE - area.term, as_fraction, "probability")
        steps.append(Step(say("The whole area is 1."), [rest]))
    height = product([whole(power), *[length] * (int(power) - 1)])
    other = ONE - area.term if is_direct else area.formula
    before = Term(rate) if is_below else ONE - Term(rate)
    advice = say("That holds only for a flat curve.")
    return [
        Mistake("gives-the-height", height, NUMBER, say("found the height of the curve"), say("Probability is area.")),
        other_side(other, CHANCE),
        Mistake("gives-the-width", before, CHANCE, say("given the width of the range"), advice),
    ], working(worked.updating, *steps)

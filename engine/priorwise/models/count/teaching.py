"""The usual mistakes and the working for a count with a gamma prior."""

from collections.abc import Iterator
from fractions import Fraction

from priorwise.core.language import say
from priorwise.models.unknown.maths.ahead import Events
from priorwise.models.unknown.maths.gamma import Gamma
from priorwise.models.unknown.maths.logs import chance_of
from priorwise.models.unknown.problem import Group
from priorwise.models.unknown.teaching import other_side, spread_from
from priorwise.study.marking import Mistake
from priorwise.study.teaching import UNTAUGHT, Teaching, by_hand
from priorwise.study.terms import AMOUNT, CHANCE, ONE, Term, as_decimal, as_fraction, as_rounded, root, square, whole
from priorwise.study.working import Cell, Step, working

_MOST_EXPECTED = 20
"""With more events to be expected, the chance of none is no exercise."""


class WorkedCount:
    """One group's numbers as terms, and the first step of any working."""

    def __init__(self, group: Group[Gamma]) -> None:
        prior, data = group.prior, group.data
        self.prior, self.posterior = prior, group.posterior
        self.a, self.b = (whole(prior.a), whole(prior.per)) if prior else (ONE, whole(0))
        self.events, self.time = whole(data.total), whole(data.size)
        events = Cell("events", say("Events, counting the prior’s"), self.a + self.events, as_decimal)
        time = Cell("exposure", say("Exposure, counting the prior’s"), self.b + self.time, as_decimal)
        hint = say("Add the events to the prior’s first number, and the exposure to its second.")
        if prior is None:
            hint += " " + say("A flat prior is gamma(1, 0).")
        self.updating = Step(hint, [events, time])
        self.new_a, self.new_b = events.term, time.term

    @property
    def mean(self) -> Term:
        return self.new_a / self.new_b


def no_event(group: Group[Gamma], count: int, ahead: Fraction = Fraction(1)) -> Teaching:
    """The chance of exactly `count` events, or of at most that many, is taught where it is that of none."""
    return _none(group, ahead, is_reversed=False) if count == 0 else UNTAUGHT


def some_event(group: Group[Gamma], count: int, ahead: Fraction = Fraction(1)) -> Teaching:
    return _none(group, ahead, is_reversed=True) if count == 1 else UNTAUGHT


@by_hand(WorkedCount)
def mean(worked: WorkedCount) -> Teaching:
    step = Step(
        say("Divide all the events by all the exposure."), [Cell("mean", say("Posterior mean"), worked.mean, AMOUNT)]
    )
    return _mean_mistakes(worked), working(worked.updating, step)


def _mean_mistakes(worked: WorkedCount) -> Iterator[Mistake]:
    if worked.time.value:
        observed, did = worked.events / worked.time, say("given the rate in the data alone")
        yield Mistake("gives-the-observed-rate", observed, AMOUNT, did, say("The prior counts as well."))
        did, advice = say("added 1 to the exposure"), say("Add all the exposure, however it was counted.")
        yield Mistake("adds-one-unit", worked.new_a / (worked.b + ONE), AMOUNT, did, advice)
    if worked.prior and worked.time.value:
        before = worked.a / worked.b
        yield Mistake(
            "does-not-update", before, AMOUNT, say("given the prior’s mean"), say("Add the data to the prior first.")
        )
        did, advice = say("averaged the prior’s mean and the data’s rate evenly"), say("Weight each by its exposure.")
        yield Mistake("averages-evenly", (before + observed) / whole(2), AMOUNT, did, advice)
        did, advice = say("added the events but not the exposure"), say("Both numbers grow.")
        yield Mistake("forgets-the-exposure", worked.new_a / worked.b, AMOUNT, did, advice)
    did, advice = say("divided the exposure by the events"), say("That is the wait from one event to the next.")
    yield Mistake("turns-the-rate-over", worked.new_b / worked.new_a, AMOUNT, did, advice)
    if worked.posterior.a >= 1:
        did, advice = say("found the mode, where the curve peaks"), say("For the mean, take nothing off.")
        yield Mistake("gives-the-mode", (worked.new_a - ONE) / worked.new_b, AMOUNT, did, advice)


@by_hand(WorkedCount)
def mode(worked: WorkedCount) -> Teaching:
    if worked.posterior.a < 1:
        return UNTAUGHT
    mode = Cell("mode", say("Posterior mode"), (worked.new_a - ONE) / worked.new_b, AMOUNT)
    mistake = Mistake(
        "gives-the-mean", worked.mean, AMOUNT, say("found the mean"), say("For the peak, take 1 off the events.")
    )
    return [mistake], working(
        worked.updating, Step(say("Take 1 from the events, then divide by the exposure."), [mode])
    )


@by_hand(WorkedCount)
def spread(worked: WorkedCount, *, is_squared: bool) -> Teaching:
    variance = Cell("variance", say("Variance"), worked.new_a / square(worked.new_b), AMOUNT)
    steps = [worked.updating, Step(say("Divide the events by the square of the exposure."), [variance])]
    advice = say("That is how much one unit’s count varies. The rate itself is known better.")
    one_count = worked.mean if is_squared else root(worked.mean)
    mistakes = [Mistake("gives-one-counts-spread", one_count, AMOUNT, say("divided by the exposure only once"), advice)]
    return spread_from(steps, mistakes, AMOUNT, is_squared=is_squared)


@by_hand(WorkedCount)
def _none(worked: WorkedCount, ahead: Fraction, *, is_reversed: bool) -> Teaching:
    """The chance of no event or, reversed, of at least one."""
    expected = worked.posterior.mean() * ahead
    if expected > _MOST_EXPECTED:
        return UNTAUGHT
    past = Cell(
        "past", say("Share of the exposure that is past"), worked.new_b / (worked.new_b + whole(ahead)), as_fraction
    )
    power = f"({as_fraction(past.formula.value)})^{as_decimal(worked.posterior.a)}"
    chance = Events(worked.posterior, ahead).exactly(0)
    none = Cell("none", say("Chance of no event"), Term(chance, lambda _: power), CHANCE, "probability")
    steps = [
        Step(say("Divide the exposure so far by what it will be afterwards."), [past]),
        Step(say("Raise that share to the power of the number of events."), [none]),
    ]
    plugged = Term(chance_of(-float(expected)), lambda _: f"e^(−{Term(expected, as_rounded)})")
    if is_reversed:
        some = Cell("some", say("Chance of at least one"), ONE - none.term, CHANCE, "probability")
        steps.append(Step(say("Take the chance of none from 1."), [some]))
        plugged, other = ONE - plugged, other_side(none.formula, CHANCE, say("found the chance of none"))
    else:
        other = other_side(ONE - none.formula, CHANCE, say("found the chance of some"))
    advice = say("The rate may be well below its mean, which makes a quiet spell more probable.")
    mistake = Mistake("plugs-in-the-mean", plugged, CHANCE, say("treated the mean as the known rate"), advice)
    return [mistake, other], working(worked.updating, *steps)

"""The usual mistakes and the working for a rate with a beta prior."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb

from priorwise.core.quantity import Teaching
from priorwise.models.rate import comparing
from priorwise.models.unknown.maths.beta import Beta, CutBeta
from priorwise.models.unknown.problem import UnknownProblem
from priorwise.study.marking import Mistake
from priorwise.study.terms import ONE, Term, as_decimal, as_fraction, product, root, share, spelt_out, square, whole
from priorwise.study.working import Cell, Step, Working

_CHANCE, _NUMBER = spelt_out(as_fraction), spelt_out(as_fraction, chance=False)
_TWO = whole(2)
_LONGEST_RUN = 6
_NOTHING: Teaching = ((), None)


class Case:
    """One group's numbers as terms, and the first step of any working."""

    def __init__(self, prior: Beta, successes: int, trials: int) -> None:
        self.a, self.b = whole(prior.a), whole(prior.b)
        self.successes, self.failures, self.trials = whole(successes), whole(trials - successes), whole(trials)
        self.observed = share(successes, trials) if trials else None
        self.after = prior.after(successes, trials - successes)
        first = Cell("a", "First number of the posterior", self.a + self.successes, as_decimal)
        second = Cell("b", "Second number of the posterior", self.b + self.failures, as_decimal)
        hint = "Add the successes to the prior’s first number, and the failures to its second."
        self.updating = Step(hint + " A flat prior is beta(1, 1)." * (prior.a == prior.b == 1), [first, second])
        self.new_a, self.new_b = first.term, second.term

    @property
    def mean(self) -> Term:
        return self.new_a / (self.new_a + self.new_b)

    @property
    def mode(self) -> Term | None:
        peaked = min(self.after.a, self.after.b) >= 1 and self.after.a + self.after.b > 2
        return (self.new_a - ONE) / (self.new_a + self.new_b - _TWO) if peaked else None

    def working(self, *later: Step) -> Working:
        return Working([self.updating, *later], later[-1].cells[-1])


def teach(problem: UnknownProblem, topic: str, place: int, *numbers: Fraction | int) -> Teaching:
    """`numbers` are those of the question: the K and N of "chance of K in N", or the X of "probability below X"."""
    if topic == "higher" or place >= len(problem.groups):
        return comparing.teach(problem, topic, place)
    group = problem.groups[place]
    if not isinstance(group.prior, Beta) or isinstance(group.prior, CutBeta):
        return _NOTHING
    case = Case(group.prior, int(group.data.total), int(group.data.size))
    match topic, numbers:
        case ("mean", ()) | ("chance of", (0,)) | ("chance of in", (1, 1)):
            return _mean(case)
        case "mode", ():
            return _mode(case)
        case "variance" | "sd", ():
            return _spread(case, topic)
        case "chance of", (1,):
            return _run(case, 0, 1)
        case "chance of in", (successes, trials) if 0 <= successes <= trials and 1 <= trials <= _LONGEST_RUN:
            return _run(case, int(successes), int(trials))
        case "probability below" | "probability above", (rate,) if 0 < rate < 1:
            return _tail(case, Fraction(rate), topic.split()[1])
    return _NOTHING


def _mean(case: Case) -> Teaching:
    hint = "Divide the posterior’s first number by the sum of its two."
    answer = Cell("mean", "Posterior mean", case.mean, as_fraction, "probability")
    return _mean_mistakes(case), case.working(Step(hint, [answer]))


def _mean_mistakes(case: Case) -> Iterator[Mistake]:
    if case.observed:
        yield _observed(case, case.observed)
    if mode := case.mode:
        advice = "The mean is the balance point. It is a ÷ (a + b), with nothing taken off."
        yield Mistake("gives-the-mode", mode, _CHANCE, "found the mode, where the curve peaks", advice)
    if not case.observed:
        return
    before = case.a / (case.a + case.b)
    yield Mistake("does-not-update", before, _CHANCE, "given the prior’s mean", "Add the data to the prior first.")
    did, advice = "averaged the prior’s mean and the data’s share evenly", "Weight each by its number of trials."
    yield Mistake("averages-evenly", (before + case.observed) / _TWO, _CHANCE, did, advice)
    did, advice = "added all the trials to the second number", "Only the failures go there."
    yield Mistake("adds-trials-for-failures", case.new_a / (case.new_a + case.b + case.trials), _CHANCE, did, advice)
    did, advice = "divided the first number by the second", "That gives odds. Divide by the sum of both."
    yield Mistake("gives-the-odds", case.new_a / case.new_b, _NUMBER, did, advice)


def _observed(case: Case, observed: Term) -> Mistake:
    flat = case.a.value == case.b.value == 1
    advice = "A flat prior is beta(1, 1), so it adds one of each." if flat else "The prior counts as well."
    return Mistake("predicts-the-observed-share", observed, _CHANCE, "given the share of successes so far", advice)


def _mode(case: Case) -> Teaching:
    if not (mode := case.mode):
        return _NOTHING
    advice = "For the peak, take 1 from each of the two numbers first."
    mistakes = [Mistake("gives-the-mean", case.mean, _CHANCE, "found the mean", advice)]
    mistakes += [_observed(case, case.observed)] if case.observed else []
    hint = "Take 1 from each of the two numbers, then divide the first by their sum."
    return mistakes, case.working(Step(hint, [Cell("mode", "Posterior mode", mode, as_fraction, "probability")]))


def _spread(case: Case, topic: str) -> Teaching:
    both = case.new_a + case.new_b
    variance = Cell("variance", "Variance", case.new_a * case.new_b / (square(both) * (both + ONE)), as_fraction)
    steps = [Step("The variance of beta(a, b) is a × b, divided by (a + b)² × (a + b + 1).", [variance])]
    advice = "The standard deviation is the square root of the variance."
    if topic == "variance":
        mistake = Mistake("gives-the-sd", root(variance.term), _NUMBER, "found the standard deviation", advice)
        return [mistake], case.working(*steps)
    steps.append(Step("Take the square root.", [Cell("sd", "Standard deviation", root(variance.term), as_decimal)]))
    return [Mistake("gives-the-variance", variance.formula, _NUMBER, "found the variance", advice)], case.working(
        *steps
    )


def _run(case: Case, successes: int, trials: int) -> Teaching:
    """One order, a trial at a time, and then all the orders, which are equally probable."""
    failures, orders = trials - successes, comb(trials, successes)

    def plus(term: Term, more: int) -> Term:
        return term + whole(more) if more else term

    def next_chance(done: int) -> Cell:
        top = plus(case.new_a, done) if done < successes else plus(case.new_b, done - successes)
        label = f"Chance that trial {done + 1} is a {'success' if done < successes else 'failure'}"
        formula = top / plus(case.new_a + case.new_b, done)
        return Cell(
            f"trial-{done + 1}", label + ", given those before" * bool(done), formula, as_fraction, "probability"
        )

    def at_rate(rate: Term) -> Term:
        return product([whole(orders)] * (orders > 1) + [rate] * successes + [ONE - rate] * failures)

    chances = [next_chance(done) for done in range(trials)]
    run = Cell("run", "Chance of this run", product(cell.term for cell in chances), as_fraction, "probability")
    steps = [
        Step("Take the trials one at a time, adding each result to the posterior before the next.", chances),
        Step("Multiply.", [run]),
    ]
    advice = "The rate is unknown, so each result changes the chance of the next. Update after every trial."
    mean = case.mean.worked_out(as_fraction)
    mistakes = [Mistake("plugs-in-the-mean", at_rate(mean), _CHANCE, "treated the mean as the known rate", advice)]
    if case.observed:
        did = "treated the share so far as the known rate"
        mistakes.append(Mistake("plugs-in-the-share", at_rate(case.observed), _CHANCE, did, advice))
    if orders > 1:
        total = Cell("chance", "Chance in any order", whole(orders) * run.term, as_fraction, "probability")
        steps.append(Step("Every order has the same chance. Multiply by the number of orders.", [total]))
        advice = f"There are {orders} orders, each with that chance."
        mistakes.append(Mistake("counts-one-order", run.formula, _CHANCE, "found the chance of one order", advice))
    if trials > 1:
        did, advice = "given the chance for one trial", "Multiply by the chances for the later ones."
        mistakes.append(Mistake("stops-at-one-trial", chances[0].formula, _CHANCE, did, advice))
    return mistakes, case.working(*steps)


def _tail(case: Case, rate: Fraction, side: str) -> Teaching:
    """An area can be found by hand where one of the posterior's numbers is 1."""
    a, b = case.after.a, case.after.b
    power = max(a, b)
    if min(a, b) != 1 or power.denominator != 1 or power > _LONGEST_RUN:
        return _NOTHING
    own, length = ("below", Term(rate)) if b == 1 else ("above", ONE - Term(rate))
    area = Cell("area", f"Area {own} {as_fraction(rate)}", product([length] * int(power)), as_fraction, "probability")
    rule = (
        "beta(a, 1), the area below x is x to the power a"
        if b == 1
        else "beta(1, b), the area above x is (1 − x) to the power b"
    )
    steps = [Step(f"Under {rule}.", [area])]
    if side != own:
        rest = Cell("rest", f"Area {side} {as_fraction(rate)}", ONE - area.term, as_fraction, "probability")
        steps.append(Step("The whole area is 1.", [rest]))
    height = product([whole(power), *[length] * (int(power) - 1)])
    other = ONE - area.term if side == own else area.formula
    before = Term(rate) if side == "below" else ONE - Term(rate)
    return [
        Mistake("gives-the-height", height, _NUMBER, "found the height of the curve", "Probability is area."),
        Mistake("takes-the-other-side", other, _CHANCE, "found the area on the other side", "Take it from 1."),
        Mistake(
            "gives-the-width", before, _CHANCE, "given the width of the range", "That holds only for a flat curve."
        ),
    ], case.working(*steps)

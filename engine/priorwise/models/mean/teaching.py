"""The usual mistakes and the working for a mean whose noise is known. Weights are counted in measurements."""

from collections.abc import Iterator
from fractions import Fraction

from priorwise.core.language import say
from priorwise.core.value import square_root, to_fraction
from priorwise.models.unknown.maths.normal import Normal
from priorwise.models.unknown.problem import Group, Totals
from priorwise.models.unknown.teaching import other_side, rooting
from priorwise.study.marking import Mistake
from priorwise.study.teaching import UNTAUGHT, Teaching, by_hand
from priorwise.study.terms import AMOUNT, ONE, Span, Term, as_decimal, as_rounded, root, square, whole
from priorwise.study.working import Cell, Step, Working, working

STANDARD = Normal(Fraction(0), Fraction(1))
_FARTHEST_SCORE = 6


class WorkedMean:
    """One group's numbers as terms, and the cells that its workings are made of."""

    def __init__(self, prior: Normal | None, data: Totals, noise: Fraction) -> None:
        self.prior, self.size, self.average = prior, whole(data.size), whole(data.total / data.size)
        self.noise, self.noise_squared = _sd(noise), _squared(noise)
        self.weighing: list[Step] = []
        self.weight, centre = self.size, self.average
        if prior:
            worth = Cell(
                "worth", say("What the prior is worth"), self.noise_squared / _squared(prior.variance()), as_decimal
            )
            weight = Cell("weight", say("Weight of the prior and the data"), worth.term + self.size, as_decimal)
            self.weighing = [
                Step(say("The prior is worth noise² ÷ sd² measurements."), [worth]),
                Step(say("Add the number of real measurements."), [weight]),
            ]
            self.weight = weight.term
            centre = self.averaged(worth.term, self.size, weight.term)
        self.mean = Cell("mean", say("Posterior mean"), centre, AMOUNT)
        self.variance = Cell("variance", say("Squared sd of the true value"), self.noise_squared / self.weight, AMOUNT)
        hint = say("Average the prior’s mean and the data’s, each by its weight.")
        self.centring = Step(hint if prior else say("Under a flat prior, the mean is that of the data."), [self.mean])

    def averaged(self, prior_weight: Term, data_weight: Term, both: Term | None = None) -> Term:
        centre = whole(self.prior.middle if self.prior else 0)
        return (prior_weight * centre + data_weight * self.average) / (both or prior_weight + data_weight)

    def spreading(self, *, of_next: bool) -> list[Step]:
        """The steps that end in the standard deviation of the true value, or of the next measurement."""
        hint = (
            say("Divide the square of the noise by the number of measurements, imagined and real.")
            if self.prior
            else say("Divide the square of the noise by the number of measurements.")
        )
        steps = [Step(hint, [self.variance])]
        if of_next:
            both = Cell("next", say("Squared sd of the next"), self.variance.term + self.noise_squared, AMOUNT)
            steps.append(Step(say("The next measurement has its own noise as well. Add its square."), [both]))
        return [*steps, rooting(steps[-1].cells[0])]

    def wrong_spreads(self, *, of_next: bool) -> Iterator[tuple[str, Term, str, str]]:
        """Each as its rule, the standard deviation that it gives, what was done, and advice."""
        own = root(self.variance.formula)
        if of_next:
            advice = say("That is your doubt about the true value. One measurement has its own noise too.")
            yield "uses-the-means-sd", own, say("used the sd of the true value"), advice
            yield "uses-the-noise", self.noise, say("used the noise alone"), say("Add your doubt about the true value.")
            advice = say("It is their squares that add.")
            yield "adds-the-sds", own + self.noise, say("added two standard deviations"), advice
            return
        advice = say("That is how much one measurement varies. The true value is known better.")
        yield "uses-the-noise", self.noise, say("used the noise"), advice
        advice = say("Divide the square of the noise, and then take the root.")
        yield "divides-the-sd", self.noise / self.weight, say("divided the noise by the weight"), advice
        if self.prior:
            advice = say("Its weight counts as well.")
            yield "ignores-the-prior", self.noise / root(self.size), say("left the prior out"), advice


def _worked(group: Group[Normal]) -> WorkedMean | None:
    return WorkedMean(group.prior, group.data, group.noise) if group.data.size and group.noise else None


@by_hand(_worked)
def centre(worked: WorkedMean) -> Teaching:
    """The mean, which is the median and the mode as well."""
    return _mean_mistakes(worked), working(*worked.weighing, worked.centring)


@by_hand(_worked)
def variance(worked: WorkedMean) -> Teaching:
    spreads = worked.wrong_spreads(of_next=False)
    wrong = [Mistake(rule, square(sd), AMOUNT, did, advice) for rule, sd, did, advice in spreads]
    return wrong, working(*worked.weighing, worked.spreading(of_next=False)[0])


def ignoring_the_prior(average: Term) -> Mistake:
    return Mistake("ignores-the-prior", average, AMOUNT, say("given the data’s mean"), say("The prior pulls it back."))


def reaching(steps: list[Step], hint: str, ends: Span) -> Working:
    """The working of an interval, whose last step finds both its ends."""
    low, high = Cell("low", say("Low end"), ends.low, as_rounded), Cell("high", say("High end"), ends.high, as_rounded)
    return Working([*steps, Step(hint, [low, high])], low, high_end=high)


def _sd(variance: Fraction) -> Term:
    deviation = square_root(variance)
    return whole(deviation) if isinstance(deviation, Fraction) else root(whole(variance))


def _squared(variance: Fraction) -> Term:
    """As the square of its sd, where that is how it will have been given."""
    deviation = square_root(variance)
    return square(whole(deviation)) if isinstance(deviation, Fraction) else whole(variance)


def _mean_mistakes(worked: WorkedMean) -> Iterator[Mistake]:
    if not worked.prior:
        return
    centre, worth = whole(worked.prior.middle), worked.weighing[0].cells[0].term
    yield ignoring_the_prior(worked.average)
    did, advice = say("weighted by the standard deviations themselves"), say("Square them first.")
    by_sds = worked.averaged(worked.noise / _sd(worked.prior.variance()), worked.size)
    yield Mistake("weights-by-the-sd", by_sds, AMOUNT, did, advice)
    did, advice = say("averaged the two evenly"), say("Each has its own weight.")
    yield Mistake("averages-evenly", (centre + worked.average) / whole(2), AMOUNT, did, advice)
    did, advice = say("given each the other’s weight"), say("The more precise one weighs more.")
    yield Mistake("swaps-the-weights", worked.averaged(worked.size, worth), AMOUNT, did, advice)
    did, advice = say("weighed the data as one measurement"), say("Each measurement adds 1 to their weight.")
    yield Mistake("counts-one-measurement", worked.averaged(worth, ONE), AMOUNT, did, advice)
    yield Mistake("does-not-update", centre, AMOUNT, say("given the prior’s mean"), say("The data pull it their way."))


@by_hand(_worked)
def deviation(worked: WorkedMean, *, of_next: bool = False) -> Teaching:
    steps = worked.spreading(of_next=of_next)
    wrong = [
        Mistake(rule, sd, as_decimal, did, advice) for rule, sd, did, advice in worked.wrong_spreads(of_next=of_next)
    ]
    did, advice = say("found the squared sd"), say("Take its square root.")
    wrong.append(Mistake("gives-the-variance", steps[-2].cells[0].formula, AMOUNT, did, advice))
    return wrong, working(*worked.weighing, *steps)


@by_hand(_worked)
def interval(worked: WorkedMean, *, mass: Fraction, of_next: bool = False) -> Teaching:
    if mass == 1:
        return UNTAUGHT
    steps, centre = worked.spreading(of_next=of_next), worked.mean.term
    score = Term(STANDARD.quantile((1 + mass) / 2), as_rounded)

    def span(sd: Term) -> Span:
        return Span(centre - score * sd, centre + score * sd)

    hint = say("Go {score} standard deviations each way from the mean.", score=score)
    wrong = [
        Mistake(rule, span(sd.worked_out(as_decimal)), as_rounded, did, advice)
        for rule, sd, did, advice in worked.wrong_spreads(of_next=of_next)
    ]
    return wrong, reaching([*worked.weighing, worked.centring, *steps], hint, span(steps[-1].cells[0].term))


@by_hand(_worked)
def tail(worked: WorkedMean, value: Fraction, *, is_below: bool, of_next: bool = False) -> Teaching:
    steps = worked.spreading(of_next=of_next)

    def score_of(sd: Term) -> Term:
        return (whole(value) - worked.mean.term) / sd

    def is_in_tables(score: Term) -> bool:
        return abs(to_fraction(score.value)) <= _FARTHEST_SCORE

    score = Cell("z", say("Standard deviations from the mean"), score_of(steps[-1].cells[0].term), as_decimal)
    if not is_in_tables(score.formula):
        return UNTAUGHT
    label = say("Area below it") if is_below else say("Area above it")
    area = Cell("area", label, _area(score.formula, is_below=is_below), as_rounded, "probability")
    other = _area(score.formula, is_below=not is_below)
    wrong = [
        Mistake(rule, _area(score_of(sd), is_below=is_below), as_rounded, did, advice)
        for rule, sd, did, advice in worked.wrong_spreads(of_next=of_next)
        if is_in_tables(score_of(sd))
    ]
    wrong.append(other_side(other, as_rounded))
    scoring = Step(say("Take the mean from the value, and divide by the standard deviation."), [score])
    return wrong, working(
        *worked.weighing, worked.centring, *steps, scoring, Step(say("Look it up in a table of normal areas."), [area])
    )


def _area(score: Term, *, is_below: bool) -> Term:
    z, shown = to_fraction(score.value), Term(score.value, as_rounded)
    if is_below:
        return Term(STANDARD.below(z), lambda _: say("the normal area below {value}", value=shown))
    return Term(STANDARD.above(z), lambda _: say("the normal area above {value}", value=shown))

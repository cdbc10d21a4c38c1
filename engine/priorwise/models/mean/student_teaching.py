"""The usual mistakes and the working for a mean whose noise has a prior of its own."""

from fractions import Fraction

from priorwise.core.language import say
from priorwise.core.value import to_fraction
from priorwise.models.mean.teaching import STANDARD, ignoring_the_prior, reaching
from priorwise.models.unknown.maths.normal import Student
from priorwise.models.unknown.problem import Group, Guess, Totals
from priorwise.models.unknown.teaching import other_side, rooting
from priorwise.study.marking import Mistake
from priorwise.study.teaching import UNTAUGHT, Teaching, by_hand
from priorwise.study.terms import AMOUNT, ONE, Span, Term, as_decimal, as_rounded, root, square, whole
from priorwise.study.working import Cell, Step, working


class WorkedStudent:
    """One group's numbers as terms, and the steps that its workings share."""

    def __init__(self, mean: Guess, noise: Guess, data: Totals, squares: Fraction) -> None:
        size, average, (centre, worth) = whole(data.size), whole(data.total / data.size), map(whole, mean)
        self.average, self.has_prior = average, bool(mean.worth)
        self.weight = Cell("weight", say("Weight of the prior and the data"), worth + size, as_decimal)
        averaged = (worth * centre + size * average) / self.weight.term if mean.worth else average
        self.mean = Cell("mean", say("Posterior mean"), averaged, AMOUNT)
        self.centring = [
            Step(say("Add the number of measurements to what the prior is worth."), [self.weight]),
            Step(say("Average the prior’s mean and the data’s, each by its weight."), [self.mean]),
        ]
        freedom, pooled = whole(noise.worth) + size, whole(noise.worth) * whole(noise.value) + whole(squares)
        if mean.worth:
            counting = say("Add the number of measurements to what the guess at the noise is worth.")
            pooling = say(
                "Add the guess’s squares, the data’s about their mean, and those from the gap between the means."
            )
            pooled += worth * size / self.weight.term * square(average - centre)
        else:
            counting = say("Add one less than the number of measurements to what the guess at the noise is worth.")
            pooling = say("Add the guess’s squares to the data’s about their mean.")
            freedom -= ONE
        self.freedom = Cell("freedom", say("Degrees of freedom"), freedom, as_decimal)
        total = Cell("squares", say("Sum of squares"), pooled, as_decimal)
        self.noise = Cell("noise", say("Squared noise"), total.term / self.freedom.term, as_decimal)
        self.pooling = [
            Step(counting, [self.freedom]),
            Step(pooling, [total]),
            Step(say("Divide by the degrees of freedom."), [self.noise]),
        ]
        self.standard = Student(Fraction(0), Fraction(1), freedom.exact)

    def scaling(self, *, of_next: bool) -> Step:
        own = self.noise.term / self.weight.term
        if of_next:
            hint = say("Divide the squared noise by the weight, add the squared noise itself, and take the root.")
            return Step(hint, [Cell("scale", say("Scale of the next"), root(own + self.noise.term), as_decimal)])
        hint = say("Divide the squared noise by the weight, and take the root.")
        return Step(hint, [Cell("scale", say("Scale of the true value"), root(own), as_decimal)])


def _worked(group: Group) -> WorkedStudent | None:
    if not group.guesses or not group.data.size or group.data.squares is None:
        return None
    return WorkedStudent(*group.guesses, group.data, group.data.squares)


@by_hand(_worked)
def centre(worked: WorkedStudent) -> Teaching:
    return [ignoring_the_prior(worked.average)] * worked.has_prior, working(*worked.centring)


@by_hand(_worked)
def variance(worked: WorkedStudent) -> Teaching:
    steps = _spreading(worked, of_next=False)
    return ((), working(*steps)) if steps else UNTAUGHT


@by_hand(_worked)
def deviation(worked: WorkedStudent, *, of_next: bool = False) -> Teaching:
    if not (steps := _spreading(worked, of_next=of_next)):
        return UNTAUGHT
    advice = say("The tails of Student’s t make its sd larger than its scale.")
    scale = Mistake("gives-the-scale", steps[-2].cells[0].formula, as_decimal, say("found the scale"), advice)
    return [scale], working(*steps, rooting(steps[-1].cells[0]))


def _spreading(worked: WorkedStudent, *, of_next: bool) -> list[Step]:
    """The steps that end in the variance, if that is finite."""
    freedom, scaling = worked.freedom.term, worked.scaling(of_next=of_next)
    if freedom.exact <= 2:
        return []
    found = Cell("variance", say("Variance"), square(scaling.cells[0].term) * freedom / (freedom - whole(2)), AMOUNT)
    hint = say("Multiply the squared scale by the degrees of freedom, and divide by 2 less than them.")
    return [worked.centring[0], *worked.pooling, scaling, Step(hint, [found])]


@by_hand(_worked)
def interval(worked: WorkedStudent, *, mass: Fraction, of_next: bool = False) -> Teaching:
    if mass == 1:
        return UNTAUGHT
    scaling = worked.scaling(of_next=of_next)
    t, z = (Term(curve.quantile((1 + mass) / 2), as_rounded) for curve in (worked.standard, STANDARD))

    def span(score: Term) -> Span:
        reach = score * scaling.cells[0].term
        return Span(worked.mean.term - reach, worked.mean.term + reach)

    hint = say("Go {score} scales each way from the mean, as a table of Student’s t says.", score=t)
    steps = [*worked.centring, *worked.pooling, scaling]
    did, advice = say("used the normal curve"), say("The noise is uncertain too, so use Student’s t.")
    return [Mistake("uses-the-normal", span(z), as_rounded, did, advice)], reaching(steps, hint, span(t))


@by_hand(_worked)
def tail(worked: WorkedStudent, value: Fraction, *, is_below: bool, of_next: bool = False) -> Teaching:
    scaling = worked.scaling(of_next=of_next)
    score = Cell(
        "t", say("Scales from the mean"), (whole(value) - worked.mean.term) / scaling.cells[0].term, as_decimal
    )
    t, shown = to_fraction(score.formula.value), Term(score.formula.value, as_rounded)
    below = Term(worked.standard.below(t), lambda _: say("the area of Student’s t below {value}", value=shown))
    above = Term(worked.standard.above(t), lambda _: say("the area of Student’s t above {value}", value=shown))
    label, own, other = (say("Area below it"), below, above) if is_below else (say("Area above it"), above, below)
    steps = [
        Step(say("Take the mean from the value, and divide by the scale."), [score]),
        Step(say("Look it up in a table of Student’s t."), [Cell("area", label, own, as_rounded, "probability")]),
    ]
    return [other_side(other, as_rounded)], working(*worked.centring, *worked.pooling, scaling, *steps)

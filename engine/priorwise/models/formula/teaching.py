"""The usual mistakes and the working, for numbered hypotheses that are few enough to do by hand."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from priorwise.core.language import say
from priorwise.core.quantity import Kind
from priorwise.core.value import to_fraction
from priorwise.models.formula.evaluating.weights import Weights, weight_at
from priorwise.models.formula.problem import FormulaProblem
from priorwise.models.formula.wording import typed
from priorwise.notation.arithmetic import Formula
from priorwise.notation.operations import NoValueError, power
from priorwise.study.bayes_table import BayesTable
from priorwise.study.marking import Mistake
from priorwise.study.teaching import UNTAUGHT, Teaching, by_hand
from priorwise.study.terms import CHANCE, NUMBER, Term, as_fraction, as_odds, mean, total, weighted, whole
from priorwise.study.working import Cell, Step

_MOST_ROWS = 8


class WorkedFormula:
    """The problem's numbers as terms, and its Bayes table."""

    def __init__(self, problem: FormulaProblem) -> None:
        self.problem, places = problem, range(len(problem.values))
        self.names = tuple(f"{problem.name} = {typed(value)}" for value in problem.values)
        self.values = [whole(value) for value in problem.values]
        self.priors = [Term(problem.prior_at(place)) for place in places]
        self.likelihoods = [Term(problem.likelihood_at(place) or 0) for place in places]
        suppose = say("Suppose that each value in turn is true. What is then the chance of the data?")
        if problem.data.size > 1:
            suppose += " " + say("Multiply the chances of the observations.")
        hints = suppose, say("Add the products.")
        self.table = BayesTable(self.names, self.priors, self.likelihoods, as_fraction, hints, "number")
        self.posteriors = [cell.term for cell in self.table.posteriors]

    def wrong_beliefs(self) -> Iterator[tuple[str, list[Term], str, str]]:
        """For each mistaken rule: its name, the weights that it gives the values, what it does, and advice."""
        zero = whole(0)
        kept = [prior if chance.value else zero for prior, chance in zip(self.priors, self.likelihoods, strict=True)]
        advice = say("The values that are left do not make the data equally probable. Weight each by its likelihood.")
        yield "only-rules-out", kept, say("only crossed out the impossible values"), advice
        advice = say("Multiply each likelihood by its prior first.")
        yield "ignores-the-prior", self.likelihoods, say("left out the prior"), advice
        if (seen := self.problem.data.size) > 1 and (once := _roots(self.likelihoods, seen)):
            weights = [
                (prior * chance).worked_out(as_fraction) for prior, chance in zip(self.priors, once, strict=True)
            ]
            advice = say("Multiply in one for each.")
            yield "counts-one-observation", weights, say("used one observation's chance"), advice


def _worked(problem: FormulaProblem) -> WorkedFormula | None:
    is_small = len(problem.values) <= _MOST_ROWS
    return WorkedFormula(problem) if is_small and problem.data.size and problem.posterior.exact else None


@by_hand(_worked)
def posterior(worked: WorkedFormula, place: int) -> Teaching:
    return _one_value(worked, place), worked.table.to_posterior(place)


@by_hand(_worked)
def one_side(worked: WorkedFormula, is_within: Callable[[Fraction, Fraction], bool], end: Fraction) -> Teaching:
    if not (places := [at for at, value in enumerate(worked.problem.values) if is_within(value, end)]):
        return UNTAUGHT
    answer = Cell("range", say("Their sum"), total(worked.posteriors[at] for at in places), CHANCE, "probability")
    step = Step(say("Add the posteriors of the values in the range."), [answer])
    return _shares(worked, places), worked.table.then(step)


def _one_value(worked: WorkedFormula, place: int) -> Iterator[Mistake]:
    did = say("given the likelihood")
    advice = say("That is the chance of the data given this value. The question is the reverse.")
    yield Mistake("reverses-the-conditional", worked.likelihoods[place], CHANCE, did, advice)
    yield from _shares(worked, [place])


def _shares(worked: WorkedFormula, places: Sequence[int]) -> Iterator[Mistake]:
    for rule, weights, did, advice in worked.wrong_beliefs():
        share = total(weights[place] for place in places) / total(weight for weight in weights if weight.value)
        yield Mistake(rule, share, CHANCE, did, advice)
    products = total(worked.priors[place] * worked.likelihoods[place] for place in places)
    yield Mistake(
        "never-divides", products, CHANCE, say("stopped at the product"), say("Divide by the total of the products.")
    )
    before = total(worked.priors[place] for place in places)
    yield Mistake("does-not-update", before, CHANCE, say("given the prior"), say("The data have changed it."))


@by_hand(_worked)
def posterior_mean(worked: WorkedFormula) -> Teaching:
    hint = say("Multiply each value by its posterior, and add.")
    answer = Cell("mean", say("Posterior mean"), weighted(worked.posteriors, worked.values), NUMBER)
    advice = say("The mean weighs every value that is still possible.")
    mistakes = [
        Mistake("gives-the-mode", whole(worked.problem.posterior.modes()[0]), NUMBER, say("given the mode"), advice)
    ]
    for rule, weights, did, advice in worked.wrong_beliefs():
        live = [(weight, value) for weight, value in zip(weights, worked.values, strict=True) if weight.value]
        kept, values = zip(*live, strict=True)
        even = len({weight.exact for weight in kept}) == 1
        mistakes.append(
            Mistake(rule, mean(values) if even else weighted(kept, values) / total(kept), NUMBER, did, advice)
        )
    before = weighted(worked.priors, worked.values)
    mistakes.append(
        Mistake("does-not-update", before, NUMBER, say("given the prior’s mean"), say("Weight by the posteriors."))
    )
    return mistakes, worked.table.then(Step(hint, [answer]))


@by_hand(_worked)
def evidence(worked: WorkedFormula) -> Teaching:
    advice = say("Multiply each likelihood by its prior, and then add.")
    mistakes = [
        Mistake("ignores-the-prior", total(worked.likelihoods), NUMBER, say("added the likelihoods"), advice),
        Mistake("averages-evenly", mean(worked.likelihoods), NUMBER, say("given each value the same weight"), advice),
    ]
    return mistakes, worked.table.to_total()


@by_hand(_worked)
def odds(worked: WorkedFormula, place: int) -> Teaching:
    own, rivals = worked.posteriors[place], [each for at, each in enumerate(worked.posteriors) if at != place]
    if not (rest := total(rivals)).value or not own.value:
        return UNTAUGHT
    answer = Cell("odds", say("Odds on {name}", name=worked.names[place]), own / rest, as_odds, "odds")
    advice = say("Odds on a value are its posterior over that of all the others.")
    mistakes = [
        Mistake("gives-the-probability", own, CHANCE, say("given the probability"), advice),
        Mistake("turns-the-odds-over", rest / own, as_odds, say("given the odds against it"), advice),
    ]
    return mistakes, worked.table.then(Step(say("Divide its posterior by the total of the others."), [answer]))


@by_hand(_worked)
def next_observation(worked: WorkedFormula, seen: Fraction) -> Teaching:
    hint = say("Multiply the chance of {value} under each value by that value’s posterior, and add.", value=typed(seen))
    chances = worked.problem.weighing.chances_of(seen)
    return _averaged(worked, chances, say("Chance of {value} next", value=typed(seen)), hint, "probability")


@by_hand(_worked)
def mean_of_formula(worked: WorkedFormula, formula: Formula) -> Teaching:
    hint = say(
        "Work out {formula} at each value, multiply it by that value’s posterior, and add.", formula=formula.text
    )
    label = say("Mean of {formula}", formula=formula.text)
    return _averaged(worked, worked.problem.weighing.values_of(formula), label, hint, "number")


def _averaged(worked: WorkedFormula, numbers: Weights, label: str, hint: str, kind: Kind) -> Teaching:
    """The posterior mean of a number that each value has. Those that are ruled out have none."""
    left = [place for place, chance in enumerate(worked.posteriors) if chance.value]
    terms, form = {place: Term(weight_at(numbers, place)) for place in left}, NUMBER if kind == "number" else CHANCE
    answer = Cell("mean", label, weighted([worked.posteriors[at] for at in left], terms.values()), form, kind)
    likeliest, advice = worked.problem.posterior.credence.modes()[0], say("Weight every value by its posterior.")
    mistakes = [
        Mistake("uses-the-likeliest", terms[likeliest], form, say("used only the likeliest value"), advice),
        Mistake("averages-evenly", mean(list(terms.values())), form, say("given each value the same weight"), advice),
    ]
    if len(left) == len(worked.priors):
        before = weighted(worked.priors, terms.values())
        mistakes.append(Mistake("does-not-update", before, form, say("weighted by the priors"), advice))
    return mistakes, worked.table.then(Step(hint, [answer]))


def _roots(likelihoods: Sequence[Term], seen: int) -> list[Term]:
    """The chance of one observation under each value, where that is the same for them all, as with serial numbers."""
    try:
        return [Term(power(to_fraction(chance.value), Fraction(1, seen))) for chance in likelihoods]
    except NoValueError:
        return []

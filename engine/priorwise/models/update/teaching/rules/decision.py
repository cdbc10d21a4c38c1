"""Wrong ways to an expected payoff, and to the worth of learning the truth."""

from collections.abc import Iterator
from operator import attrgetter

from priorwise.core.errors import quoted
from priorwise.core.language import say
from priorwise.models.update.teaching.worked import WorkedUpdate
from priorwise.study.expected import points
from priorwise.study.marking import Mistake
from priorwise.study.terms import AMOUNT, Term, as_decimal, mean, weighted

_EXACT = attrgetter("exact")


def best_payoffs(worked: WorkedUpdate) -> list[Term]:
    """What the best act for each hypothesis would pay, were that hypothesis known."""
    rows = [worked.payoffs(act) for act in range(len(worked.problem.acts))]
    return [max(column, key=_EXACT) for column in zip(*rows, strict=True)]


def payoff_mistakes(worked: WorkedUpdate, act: int) -> Iterator[Mistake]:
    payoffs, name = worked.payoffs(act), quoted(worked.problem.acts[act])
    if worked.draws:
        advice = say("After {seen}, weight the payoffs by the posteriors.", seen=worked.seen)
        did = say("weighted the payoffs of {act} by the priors", act=name)
        yield Mistake("does-not-update", weighted(worked.priors, payoffs), AMOUNT, did, advice)
    did = say("taken the plain average of the payoffs of {act}", act=name)
    advice = say("They are not equally likely. Multiply each payoff by the chance of getting it, then add.")
    yield Mistake("averages-the-payoffs", mean(payoffs), AMOUNT, did, advice)


def choice_mistakes(worked: WorkedUpdate) -> Iterator[Mistake]:
    likeliest, acts = worked.problem.posterior.modes()[0], range(len(worked.problem.acts))
    act = max(acts, key=lambda act: worked.problem.payoffs[act][likeliest])
    name, hypothesis = quoted(worked.problem.acts[act]), quoted(worked.names[likeliest])
    did = say("chosen {act} because it suits the likeliest hypothesis, {hypothesis}", act=name, hypothesis=hypothesis)
    advice = say("The stakes count as well as the chances. Work out every act’s expected payoff before you choose.")
    yield Mistake("acts-on-the-likeliest", weighted(worked.posteriors, worked.payoffs(act)), AMOUNT, did, advice)
    did = say("treated {hypothesis} as certain, and given what {act} pays then", hypothesis=hypothesis, act=name)
    advice = say("It may still be false. Multiply each payoff by the chance of getting it, then add.")
    yield Mistake("treats-the-likeliest-as-certain", worked.payoffs(act)[likeliest], AMOUNT, did, advice)
    # Someone who values every act by a wrong rule goes on to choose the act that this rule favours.
    for alike in zip(*(payoff_mistakes(worked, act) for act in acts), strict=True):
        yield max(alike, key=lambda mistake: points(mistake.value))


def information_mistakes(worked: WorkedUpdate) -> Iterator[Mistake]:
    informed = weighted(worked.posteriors, best_payoffs(worked))
    expected = [weighted(worked.posteriors, worked.payoffs(act)) for act in range(len(worked.problem.acts))]
    best, worst = (pick(expected, key=_EXACT).worked_out(as_decimal) for pick in (max, min))
    did = say("given what you would expect with the truth in hand")
    advice = say("You could get much of that anyway. Take away the best that you can expect without being told.")
    yield Mistake("forgets-to-subtract", informed, AMOUNT, did, advice)
    did = say("compared knowing the truth with the worse act")
    advice = say("Without the news you would still choose the act with the highest expected payoff. Subtract that one.")
    yield Mistake("subtracts-the-wrong-act", informed.worked_out(as_decimal) - worst, AMOUNT, did, advice)
    did = say("assumed that the news would be good")
    advice = say("You learn the truth, but you do not choose it. Weight the best payoff in each case by its chance.")
    yield Mistake("counts-on-good-news", max(best_payoffs(worked), key=_EXACT) - best, AMOUNT, did, advice)


def sampling_mistakes(worked: WorkedUpdate, tested: Term, untested: Term) -> Iterator[Mistake]:
    """`tested` and `untested` are the best expected payoffs with and without the test."""
    advice = say("Take away the best that you can expect without it.")
    yield Mistake("forgets-to-subtract", tested, AMOUNT, say("given what you would expect with the test"), advice)
    did = say("priced a test that tells you the truth for certain")
    advice = say("This one can mislead you. Update on each result, and see what you would do then.")
    informed = weighted(worked.posteriors, best_payoffs(worked))
    yield Mistake("treats-the-test-as-perfect", informed - untested, AMOUNT, did, advice)

"""Wrong ways to an expected payoff, and to the worth of learning the truth."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from priorwise.core.errors import quoted
from priorwise.models.update.teaching.case import Case
from priorwise.study.expected import points
from priorwise.study.marking import Mistake
from priorwise.study.terms import Term, as_decimal, mean, spelt_out, weighted

_AMOUNT = spelt_out(as_decimal, chance=False)
_WEIGH = "Multiply each payoff by the chance of getting it, then add."


def best_payoffs(case: Case) -> list[Term]:
    """What the best act for each hypothesis would pay, were that hypothesis known."""
    rows = [case.payoffs(act) for act in range(len(case.problem.acts))]
    return [max(column, key=_value) for column in zip(*rows, strict=True)]


def payoff_mistakes(case: Case, act: int) -> Iterator[Mistake]:
    payoffs, name = case.payoffs(act), quoted(case.problem.acts[act])
    if case.draws:
        advice = f"After {case.seen}, weight the payoffs by the posteriors."
        did = f"weighted the payoffs of {name} by the priors"
        yield Mistake("does-not-update", weighted(case.priors, payoffs), _AMOUNT, did, advice)
    did = f"taken the plain average of the payoffs of {name}"
    yield Mistake("averages-the-payoffs", mean(payoffs), _AMOUNT, did, f"They are not equally likely. {_WEIGH}")


def choice_mistakes(case: Case) -> Iterator[Mistake]:
    likeliest, acts = case.problem.posterior.modes()[0], range(len(case.problem.acts))
    act = max(acts, key=lambda act: case.problem.payoffs[act][likeliest])
    name, hypothesis = quoted(case.problem.acts[act]), quoted(case.names[likeliest])
    yield Mistake(
        "acts-on-the-likeliest",
        weighted(case.posteriors, case.payoffs(act)),
        _AMOUNT,
        f"chosen {name} because it suits the likeliest hypothesis, {hypothesis}",
        "The stakes count as well as the chances. Work out every act’s expected payoff before you choose.",
    )
    yield Mistake(
        "treats-the-likeliest-as-certain",
        case.payoffs(act)[likeliest],
        _AMOUNT,
        f"treated {hypothesis} as certain, and given what {name} pays then",
        f"It may still be false. {_WEIGH}",
    )
    # Someone who values every act by a wrong rule goes on to choose the act that this rule favours.
    for alike in zip(*(payoff_mistakes(case, act) for act in acts), strict=True):
        yield max(alike, key=lambda mistake: points(mistake.value))


def information_mistakes(case: Case) -> Iterator[Mistake]:
    informed = weighted(case.posteriors, best_payoffs(case))
    expected = [weighted(case.posteriors, case.payoffs(act)) for act in range(len(case.problem.acts))]
    best, worst = _extremes(expected)
    yield Mistake(
        "forgets-to-subtract",
        informed,
        _AMOUNT,
        "given what you would expect with the truth in hand",
        "You could get much of that anyway. Take away the best that you can expect without being told.",
    )
    yield Mistake(
        "subtracts-the-wrong-act",
        informed.worked_out(as_decimal) - worst,
        _AMOUNT,
        "compared knowing the truth with the worse act",
        "Without the news you would still choose the act with the highest expected payoff. Subtract that one.",
    )
    yield Mistake(
        "counts-on-good-news",
        max(best_payoffs(case), key=_value) - best,
        _AMOUNT,
        "assumed that the news would be good",
        "You learn the truth, but you do not choose it. Weight the best payoff in each case by its chance.",
    )


def sampling_mistakes(case: Case, tested: Term, untested: Term) -> Iterator[Mistake]:
    """`tested` and `untested` are the best expected payoffs with and without the test."""
    advice = "Take away the best that you can expect without it."
    yield Mistake("forgets-to-subtract", tested, _AMOUNT, "given what you would expect with the test", advice)
    yield Mistake(
        "treats-the-test-as-perfect",
        weighted(case.posteriors, best_payoffs(case)) - untested,
        _AMOUNT,
        "priced a test that tells you the truth for certain",
        "This one can mislead you. Update on each result, and see what you would do then.",
    )


def _extremes(terms: Sequence[Term]) -> tuple[Term, Term]:
    return max(terms, key=_value).worked_out(as_decimal), min(terms, key=_value).worked_out(as_decimal)


def _value(term: Term) -> Fraction:
    return term.exact

"""Wrong ways to a posterior.

Throughout, b is the prior, h is P(E|H), f is P(E|¬H), e is P(E) and k is the Bayes factor h/f.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import TypeAlias

from priorwise.core.errors import quoted
from priorwise.models.update.teaching.case import Case, likelihoods_of
from priorwise.notation import write
from priorwise.study.marking import Mistake
from priorwise.study.terms import (
    ONE,
    Term,
    as_fraction,
    as_odds,
    chance_from,
    mean,
    product,
    spelt_out,
    total,
    weighted,
    whole,
)

Rule: TypeAlias = tuple[str, Term, str, str]
"""A name, what the rule gives, what the student did, and advice."""


def posterior_mistakes(case: Case) -> Iterator[Mistake]:
    groups: list[Callable[[Case], Iterator[Rule]]] = [_from_counts]
    if not case.counts:
        groups = [_with_several_observations, _with_likelihoods, _with_any_evidence, _with_odds, _with_several_rivals]
    form = spelt_out(case.form)
    return (Mistake(name, term, form, did, advice) for group in groups for name, term, did, advice in group(case))


def _with_likelihoods(case: Case) -> Iterator[Rule]:
    if case.bare:
        return
    name, seen, likelihoods = case.name, case.seen, case.results(case.likelihoods)
    b, h, f = case.priors[case.focus], likelihoods[case.focus], case.rival_likelihood().worked_out(case.form)
    yield (
        "reverses-the-conditional",
        h,
        f"reversed the conditional, and given {case.reversed}",
        f"That is how likely the evidence is if the hypothesis is true. The question runs the other way: {case.asked}.",
    )
    yield (
        "never-divides",
        b * h,
        "multiplied the prior by the likelihood and stopped there",
        f"That is the chance of {name} and {seen} together. Now divide it by the overall chance of {seen}.",
    )
    yield (
        "ignores-the-prior",
        h / total(likelihoods),
        "compared the likelihoods and left out the prior, or base rate",
        f"That works only when the hypotheses start level, and {name} starts at {b}.",
    )
    yield (
        "reports-the-evidence",
        weighted(case.priors, likelihoods),
        f"given the overall chance of {seen}",
        f"That is the total to divide by. The answer is the share of it that comes from {name}.",
    )
    yield (
        "complement-of-false-alarms",
        ONE - f,
        "taken the chance of a false alarm away from 1"
        if len(case.draws) == 1 and f.exact < h.exact
        else "taken the rival likelihood away from 1",
        f"But {f} is the chance of {seen} when {name} is false. It is not the chance that {name} is false.",
    )
    yield (
        "subtracts-the-likelihoods",
        h - f,
        "subtracted one likelihood from the other",
        "Evidence is weighed by the ratio of the likelihoods, not their difference, and the prior counts too.",
    )
    yield (
        "leaves-the-rival-unweighted",
        b * h / (b * h + total(case.rivals(likelihoods))),
        f"multiplied by the prior for {name} only",
        "Every likelihood must be multiplied by its own hypothesis’s prior before you add.",
    )


def _with_any_evidence(case: Case) -> Iterator[Rule]:
    yield (
        "does-not-update",
        case.priors[case.focus],
        f"given the prior of {case.name}",
        "That was its chance before the evidence came in. The evidence has moved it.",
    )
    yield (
        "reports-the-rival",
        ONE - case.bayes(case.likelihoods),
        f"found the chance that {case.name} is false",
        f"That answers the opposite question. You want {case.asked}.",
    )


def _with_odds(case: Case) -> Iterator[Rule]:
    b, f = case.priors[case.focus], case.rival_likelihood()
    if not f.exact:
        return
    k = Term(case.likelihoods[case.focus].exact / f.exact)
    before = b.exact / (1 - b.exact)
    after = before * k.exact
    yield (
        "odds-as-probability",
        whole(after.numerator) / whole(after.denominator),
        f"read the new odds, {as_odds(after)}, as a probability",
        "Odds of a:b are the probability a/(a + b), not a/b.",
    )
    yield (
        "multiplies-the-probability",
        b * k,
        "multiplied the prior probability by the Bayes factor",
        f"The factor multiplies odds. Start from the prior odds, {as_odds(before)}.",
    )
    if case.bare:
        yield (
            "ignores-the-prior",
            chance_from(k.exact),
            f"taken the factor, {k}, for the new odds",
            f"That works only from even odds, and these start at {as_odds(before)}.",
        )
    if len(case.draws) == 1:
        yield (
            "counts-it-twice",
            chance_from(after * k.exact),
            f"used the factor {k} twice (which gives odds of {as_odds(after * k.exact)})",
            "One observation moves the odds once.",
        )


def _with_several_observations(case: Case) -> Iterator[Rule]:
    if len(case.draws) < 2:
        return
    if case.kept:
        yield (
            "puts-it-back",
            case.bayes(likelihoods_of([case.chances(outcome) for outcome in case.problem.data])),
            "worked as if each draw were put back",
            "Nothing goes back here, so each draw leaves one fewer of its kind, and one fewer in all.",
        )
    yield (
        "starts-again",
        case.bayes(case.draws[-1]),
        f"gone back to the first prior for the last result{_by_odds(case, -1)}",
        "That forgets what came before. Each posterior is the prior for the next result.",
    )
    yield (
        "stops-after-one",
        case.bayes(case.draws[0]),
        f"stopped after the first result{_by_odds(case, 0)}",
        "Take that posterior as the new prior, and go round again.",
    )
    if factors := case.factors:
        b = case.priors[case.focus].exact
        odds = b / (1 - b) * total(factors).exact
        yield (
            "adds-the-factors",
            chance_from(odds),
            f"added the factors ({total(factors).equation(as_fraction)}, which gives odds of {as_odds(odds)})",
            f"Factors multiply: {product(factors).equation(as_fraction)}.",
        )


def _by_odds(case: Case, draw: int) -> str:
    """Where there are only ratios, the step from the prior odds by one observation's factor."""
    if not case.bare:
        return ""
    b = case.priors[case.focus].exact
    return f" ({(Term(b / (1 - b), as_odds) * case.factors[draw]).equation(as_odds)})"


def _with_several_rivals(case: Case) -> Iterator[Rule]:
    if len(case.priors) < 3:
        return
    likelihoods = case.results(case.likelihoods)
    products = [prior * likelihood for prior, likelihood in zip(case.priors, likelihoods, strict=True)]
    own, rivals = products[case.focus], case.rivals(products)
    average = mean(case.rivals(likelihoods))
    yield (
        "averages-the-rivals",
        own / (own + (ONE - case.priors[case.focus]).worked_out(case.form) * average.worked_out(case.form)),
        f"given the rivals the plain average of their likelihoods, {case.form(average.exact)}",
        "The rivals do not start level, so weight each one’s likelihood by its own prior.",
    )
    strongest = max(rivals, key=lambda term: term.exact)
    yield (
        "keeps-one-rival",
        own / (own + strongest),
        f"compared {case.name} with {quoted(case.names[products.index(strongest)])} alone",
        f"The total must take in all {len(products)} hypotheses, since any of them could lie behind {case.seen}.",
    )


def _from_counts(case: Case) -> Iterator[Rule]:
    """The same mistakes, as they are made in reading a table of counts."""
    rows, name, seen = case.counts or (), case.name, case.seen
    column = [row[case.problem.data[0]] for row in rows]
    both, group, row, everyone = column[case.focus], sum(column), sum(rows[case.focus]), sum(map(sum, rows))
    narrow = f"Only the {group:,} {seen} cases are still in question, so divide by {group:,}."
    yield (
        "reverses-the-conditional",
        whole(both) / whole(row),
        f"reversed the conditional, and divided by the {row:,} {name} cases",
        f"That is {case.reversed}, and the question asks for {case.asked}. {narrow}",
    )
    yield (
        "never-divides",
        whole(both) / whole(everyone),
        f"divided by all {everyone:,}",
        f"That is the chance of {name} and {seen} together. {narrow}",
    )
    yield (
        "does-not-update",
        whole(row) / whole(everyone),
        f"given the share of {name} among all {everyone:,}",
        f"That makes no use of what you were told. Look only at the {group:,} {seen} cases.",
    )
    yield (
        "reports-the-evidence",
        whole(group) / whole(everyone),
        f"given the share of {seen} among all {everyone:,}",
        f"You are told that already. The question is what share of those {group:,} are {name} cases.",
    )
    yield (
        "reports-the-rival",
        whole(group - both) / whole(group),
        f"counted the cases that are not {name}",
        "You divided by the right total, but took the other part of it.",
    )
    if group > both:
        yield (
            "odds-as-probability",
            whole(both) / whole(group - both),
            "divided one part of the group by the other",
            f"That gives the odds, {write.odds(Fraction(both, group - both))}. {narrow}",
        )

"""Wrong ways to a posterior.

Throughout, b is the prior, h is P(E|H), f is P(E|¬H), e is P(E) and k is the Bayes factor h/f.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypeAlias

from priorwise.core.errors import quoted
from priorwise.core.language import say, say_count
from priorwise.models.update.teaching.worked import WorkedUpdate, likelihoods_of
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


def posterior_mistakes(worked: WorkedUpdate) -> Iterator[Mistake]:
    usual = [_with_several_observations, _with_likelihoods, _with_any_evidence, _with_odds, _with_several_rivals]
    groups = [_from_counts] if worked.counts else usual
    form = spelt_out(worked.form)
    return (Mistake(name, term, form, did, advice) for group in groups for name, term, did, advice in group(worked))


def _with_likelihoods(worked: WorkedUpdate) -> Iterator[Rule]:
    if worked.bare:
        return
    name, seen, likelihoods = worked.name, worked.seen, worked.results(worked.likelihoods)
    b, h, f = worked.priors[worked.focus], likelihoods[worked.focus], worked.rival_likelihood().worked_out(worked.form)
    yield (
        "reverses-the-conditional",
        h,
        say("reversed the conditional, and given {likelihood}", likelihood=worked.reversed),
        say(
            "That is how likely the evidence is if the hypothesis is true. The question runs the other way: "
            "{posterior}.",
            posterior=worked.asked,
        ),
    )
    yield (
        "never-divides",
        b * h,
        say("multiplied the prior by the likelihood and stopped there"),
        say(
            "That is the chance of {name} and {seen} together. Now divide it by the overall chance of {seen}.",
            name=name,
            seen=seen,
        ),
    )
    yield (
        "ignores-the-prior",
        h / total(likelihoods),
        say("compared the likelihoods and left out the prior, or base rate"),
        say("That works only when the hypotheses start level, and {name} starts at {prior}.", name=name, prior=b),
    )
    yield (
        "reports-the-evidence",
        weighted(worked.priors, likelihoods),
        say("given the overall chance of {seen}", seen=seen),
        say("That is the total to divide by. The answer is the share of it that comes from {name}.", name=name),
    )
    yield (
        "complement-of-false-alarms",
        ONE - f,
        say("taken the chance of a false alarm away from 1")
        if len(worked.draws) == 1 and f.exact < h.exact
        else say("taken the rival likelihood away from 1"),
        say(
            "But {chance} is the chance of {seen} when {name} is false. It is not the chance that {name} is false.",
            chance=f,
            seen=seen,
            name=name,
        ),
    )
    yield (
        "subtracts-the-likelihoods",
        h - f,
        say("subtracted one likelihood from the other"),
        say("Evidence is weighed by the ratio of the likelihoods, not their difference, and the prior counts too."),
    )
    yield (
        "leaves-the-rival-unweighted",
        b * h / (b * h + total(worked.rivals(likelihoods))),
        say("multiplied by the prior for {name} only", name=name),
        say("Every likelihood must be multiplied by its own hypothesis’s prior before you add."),
    )


def _with_any_evidence(worked: WorkedUpdate) -> Iterator[Rule]:
    yield (
        "does-not-update",
        worked.priors[worked.focus],
        say("given the prior of {name}", name=worked.name),
        say("That was its chance before the evidence came in. The evidence has moved it."),
    )
    yield (
        "reports-the-rival",
        ONE - worked.bayes(worked.likelihoods),
        say("found the chance that {name} is false", name=worked.name),
        say("That answers the opposite question. You want {posterior}.", posterior=worked.asked),
    )


def _with_odds(worked: WorkedUpdate) -> Iterator[Rule]:
    b, f = worked.priors[worked.focus], worked.rival_likelihood()
    if not f.exact:
        return
    k = Term(worked.likelihoods[worked.focus].exact / f.exact)
    before = b.exact / (1 - b.exact)
    after = before * k.exact
    yield (
        "odds-as-probability",
        whole(after.numerator) / whole(after.denominator),
        say("read the new odds, {odds}, as a probability", odds=as_odds(after)),
        say("Odds of a:b are the probability a/(a + b), not a/b."),
    )
    yield (
        "multiplies-the-probability",
        b * k,
        say("multiplied the prior probability by the Bayes factor"),
        say("The factor multiplies odds. Start from the prior odds, {odds}.", odds=as_odds(before)),
    )
    if worked.bare:
        yield (
            "ignores-the-prior",
            chance_from(k.exact),
            say("taken the factor, {factor}, for the new odds", factor=k),
            say("That works only from even odds, and these start at {odds}.", odds=as_odds(before)),
        )
    if len(worked.draws) == 1:
        yield (
            "counts-it-twice",
            chance_from(after * k.exact),
            say("used the factor {factor} twice (which gives odds of {odds})", factor=k, odds=as_odds(after * k.exact)),
            say("One observation moves the odds once."),
        )


def _with_several_observations(worked: WorkedUpdate) -> Iterator[Rule]:
    if len(worked.draws) < 2:
        return
    if worked.kept:
        yield (
            "puts-it-back",
            worked.bayes(likelihoods_of([worked.chances(outcome) for outcome in worked.problem.data])),
            say("worked as if each draw were put back"),
            say("Nothing goes back here, so each draw leaves one fewer of its kind, and one fewer in all."),
        )
    yield (
        "starts-again",
        worked.bayes(worked.draws[-1]),
        say("gone back to the first prior for the last result") + _by_odds(worked, -1),
        say("That forgets what came before. Each posterior is the prior for the next result."),
    )
    yield (
        "stops-after-one",
        worked.bayes(worked.draws[0]),
        say("stopped after the first result") + _by_odds(worked, 0),
        say("Take that posterior as the new prior, and go round again."),
    )
    if factors := worked.factors:
        b = worked.priors[worked.focus].exact
        odds = b / (1 - b) * total(factors).exact
        yield (
            "adds-the-factors",
            chance_from(odds),
            say(
                "added the factors ({total}, which gives odds of {odds})",
                total=total(factors).equation(as_fraction),
                odds=as_odds(odds),
            ),
            say("Factors multiply: {product}.", product=product(factors).equation(as_fraction)),
        )


def _by_odds(worked: WorkedUpdate, draw: int) -> str:
    """Where there are only ratios, the step from the prior odds by one observation's factor."""
    if not worked.bare:
        return ""
    b = worked.priors[worked.focus].exact
    return f" ({(Term(b / (1 - b), as_odds) * worked.factors[draw]).equation(as_odds)})"


def _with_several_rivals(worked: WorkedUpdate) -> Iterator[Rule]:
    if len(worked.priors) < 3:
        return
    likelihoods = worked.results(worked.likelihoods)
    products = [prior * likelihood for prior, likelihood in zip(worked.priors, likelihoods, strict=True)]
    own, rivals = products[worked.focus], worked.rivals(products)
    average = mean(worked.rivals(likelihoods))
    yield (
        "averages-the-rivals",
        own / (own + (ONE - worked.priors[worked.focus]).worked_out(worked.form) * average.worked_out(worked.form)),
        say("given the rivals the plain average of their likelihoods, {average}", average=worked.form(average.exact)),
        say("The rivals do not start level, so weight each one’s likelihood by its own prior."),
    )
    strongest = max(rivals, key=lambda term: term.exact)
    rival = quoted(worked.names[products.index(strongest)])
    yield (
        "keeps-one-rival",
        own / (own + strongest),
        say("compared {name} with {rival} alone", name=worked.name, rival=rival),
        say(
            "The total must take in all {number} hypotheses, since any of them could lie behind {seen}.",
            number=len(products),
            seen=worked.seen,
        ),
    )


def _from_counts(worked: WorkedUpdate) -> Iterator[Rule]:
    """The same mistakes, as they are made in reading a table of counts."""
    rows, name, seen = worked.counts or (), worked.name, worked.seen
    column = [row[worked.problem.data[0]] for row in rows]
    both, group, row, everyone = column[worked.focus], sum(column), sum(rows[worked.focus]), sum(map(sum, rows))
    narrow = say_count(
        "Only the {count} {seen} case is still in question, so divide by {count}.",
        "Only the {count} {seen} cases are still in question, so divide by {count}.",
        group,
        seen=seen,
    )
    reverse = say(
        "That is {likelihood}, and the question asks for {posterior}.",
        likelihood=worked.reversed,
        posterior=worked.asked,
    )
    yield (
        "reverses-the-conditional",
        whole(both) / whole(row),
        say_count(
            "reversed the conditional, and divided by the {count} {name} case",
            "reversed the conditional, and divided by the {count} {name} cases",
            row,
            name=name,
        ),
        f"{reverse} {narrow}",
    )
    yield (
        "never-divides",
        whole(both) / whole(everyone),
        say("divided by all {total}", total=write.whole(everyone)),
        " ".join([say("That is the chance of {name} and {seen} together.", name=name, seen=seen), narrow]),
    )
    yield (
        "does-not-update",
        whole(row) / whole(everyone),
        say("given the share of {name} among all {total}", name=name, total=write.whole(everyone)),
        say_count(
            "That makes no use of what you were told. Look only at the {count} {seen} case.",
            "That makes no use of what you were told. Look only at the {count} {seen} cases.",
            group,
            seen=seen,
        ),
    )
    yield (
        "reports-the-evidence",
        whole(group) / whole(everyone),
        say("given the share of {seen} among all {total}", seen=seen, total=write.whole(everyone)),
        say(
            "You are told that already. The question is what share of those {total} are {name} cases.",
            total=write.whole(group),
            name=name,
        ),
    )
    yield (
        "reports-the-rival",
        whole(group - both) / whole(group),
        say("counted the cases that are not {name}", name=name),
        say("You divided by the right total, but took the other part of it."),
    )
    if group > both:
        yield (
            "odds-as-probability",
            whole(both) / whole(group - both),
            say("divided one part of the group by the other"),
            " ".join([say("That gives the odds, {odds}.", odds=write.odds(Fraction(both, group - both))), narrow]),
        )

"""Wrong ways to the chance of the data, to a Bayes factor, to odds and to a prediction."""

from collections.abc import Iterator

from priorwise.core.errors import quoted
from priorwise.core.language import say
from priorwise.models.update.teaching.worked import WorkedUpdate
from priorwise.study.marking import Mistake
from priorwise.study.terms import CHANCE, NUMBER, ONE, as_odds, mean, product, share, spelt_out, total, weighted


def evidence_mistakes(worked: WorkedUpdate) -> Iterator[Mistake]:
    likelihoods, form = worked.results(worked.likelihoods), spelt_out(worked.form)
    weigh = say("Multiply each chance by the share of cases that it applies to, then add.")
    did = say("taken the plain average of the chances")
    advice = " ".join([say("The cases are not equally common."), weigh])
    yield Mistake("ignores-the-prior", mean(likelihoods), form, did, advice)
    yield Mistake("adds-the-likelihoods", total(likelihoods), form, say("added the chances as they stand"), weigh)
    did = say("counted only the way to {seen} that goes through {name}", seen=worked.seen, name=worked.name)
    advice = say("It can come about in other ways too. Add a product for each of them.")
    yield Mistake("follows-one-branch", worked.priors[worked.focus] * likelihoods[worked.focus], form, did, advice)
    if len(likelihoods) == 2:
        did = say("paired each chance with the other case’s share")
        yield Mistake("swaps-the-priors", weighted(worked.priors[::-1], likelihoods), form, did, weigh)


def product_mistakes(worked: WorkedUpdate) -> Iterator[Mistake]:
    prior, likelihood = worked.priors[worked.focus], worked.results(worked.likelihoods)[worked.focus]
    form = spelt_out(worked.form)
    advice = say("Both must happen, so take that share of the {prior} that are {name}.", prior=prior, name=worked.name)
    did = say("given {likelihood}", likelihood=worked.reversed)
    yield Mistake("reports-the-likelihood", likelihood, form, did, advice)
    advice = say("Both together cannot be likelier than either alone. Multiply.")
    yield Mistake("adds-the-chances", prior + likelihood, form, say("added the two chances"), advice)


def factor_mistakes(worked: WorkedUpdate) -> Iterator[Mistake]:
    likelihoods = worked.results(worked.likelihoods)
    own, rival = likelihoods[worked.focus], worked.rival_likelihood().worked_out(worked.form)
    if not own.exact or not rival.exact:
        return
    if len(likelihoods) > 2:
        yield from _against_several(worked)
    if len(factors := worked.factors) > 1:
        advice = say("Factors multiply: work out {product}.", product=product(factors))
        yield Mistake("adds-the-factors", total(factors), NUMBER, say("added the factors"), advice)
    advice = say("The likelihood for {name} goes on top.", name=worked.name)
    yield Mistake("inverts-the-factor", rival / own, NUMBER, say("divided the wrong way round"), advice)
    after = worked.posteriors[worked.focus]
    advice = say("Those have the prior odds in them. The factor is what the prior odds were multiplied by.")
    odds = worked.priors[worked.focus] * own / weighted(worked.rivals(worked.priors), worked.rivals(likelihoods))
    yield Mistake("reports-the-odds", odds, NUMBER, say("given the posterior odds"), advice)
    advice = say("The factor is not a probability. It is one likelihood divided by the other.")
    did = say("given the posterior of {name}", name=worked.name)
    yield Mistake("reports-the-posterior", after, NUMBER, did, advice)
    advice = say("The factor is their ratio: divide.")
    yield Mistake("subtracts-the-likelihoods", own - rival, NUMBER, say("subtracted the likelihoods"), advice)


def odds_mistakes(worked: WorkedUpdate) -> Iterator[Mistake]:
    prior, factors = worked.priors[worked.focus], worked.factors
    before, k = (prior / (ONE - prior)).worked_out(as_odds), product(factors)
    start = say("Multiply the prior odds, {before}, by the factor.", before=before)
    if len(factors) > 1:
        advice = say("Factors multiply: use {factor}.", factor=k)
        yield Mistake("adds-the-factors", before * total(factors), as_odds, say("added the factors"), advice)
    yield Mistake("ignores-the-prior", k, NUMBER, say("given the Bayes factor alone"), start)
    yield Mistake("multiplies-the-probability", prior * k, NUMBER, say("started from the prior probability"), start)
    advice = say("Now multiply them by the factor.")
    yield Mistake("does-not-update", before, as_odds, say("given the prior odds"), advice)
    advice = say("A probability of a/(a + b) is odds of a:b.")
    yield Mistake("probability-as-odds", worked.posteriors[worked.focus], NUMBER, say("given the probability"), advice)
    if k.exact:
        advice = say("The side of {name} comes first.", name=worked.name)
        against = (ONE / (before * k)).worked_out(as_odds)
        yield Mistake("reports-the-rival", against, as_odds, say("given the odds against"), advice)


def prediction_mistakes(worked: WorkedUpdate, outcome: int) -> Iterator[Mistake]:
    chances, form = worked.chances(outcome, worked.problem.data), spelt_out(worked.form)
    likeliest = worked.problem.posterior.modes()[0]
    name, weigh = quoted(worked.names[likeliest]), say("Weight each hypothesis’s chance by its posterior, then add.")
    if data := worked.problem.data:
        did = say("given the share of {outcome} so far", outcome=quoted(worked.problem.label(outcome)))
        advice = say(
            "A short run does not fix the rate. Average all the possible rates, each weighted by its posterior."
        )
        so_far = share(data.count(outcome), len(data))
        yield Mistake("predicts-the-observed-share", so_far, CHANCE, did, advice)
    did = say("used only the likeliest hypothesis, {name}", name=name)
    advice = " ".join([say("The others are not ruled out."), weigh])
    yield Mistake("trusts-the-likeliest", chances[likeliest], form, did, advice)
    did = say("weighted the chances by the priors")
    advice = " ".join([say("The data have moved them."), weigh])
    yield Mistake("does-not-update", weighted(worked.priors, chances), form, did, advice)
    did = say("given the posterior of {name}", name=name)
    advice = " ".join([say("That is your credence in a hypothesis, not the chance of a result."), weigh])
    yield Mistake("mixes-the-levels", worked.posteriors[likeliest], form, did, advice)


def _against_several(worked: WorkedUpdate) -> Iterator[Mistake]:
    likelihoods = worked.results(worked.likelihoods)
    own, rivals, priors = likelihoods[worked.focus], worked.rivals(likelihoods), worked.rivals(worked.priors)
    weigh = say("Average the rivals’ likelihoods, weighting each by its prior.")
    did = say("averaged the rivals without their priors")
    advice = " ".join([say("They do not start level."), weigh])
    yield Mistake("averages-the-rivals", own / mean(rivals), NUMBER, did, advice)
    yield Mistake("adds-the-rivals", own / total(rivals), NUMBER, say("added the rivals’ likelihoods"), weigh)
    did = say("weighted the rivals by their priors and stopped there")
    advice = say(
        "Those priors add up to {total}, not 1. Divide the weighted sum by that first.",
        total=worked.form(total(priors).exact),
    )
    yield Mistake("leaves-the-weights-unscaled", own / weighted(priors, rivals), NUMBER, did, advice)

"""Workings that end in a probability, a factor or odds."""

from priorwise.core.errors import quoted
from priorwise.core.language import say
from priorwise.models.update.teaching.methods import figures
from priorwise.models.update.teaching.methods.figures import chance_cell
from priorwise.models.update.teaching.worked import WorkedUpdate
from priorwise.study.terms import ONE, Term, as_decimal, as_fraction, as_odds, product, total, weighted, whole
from priorwise.study.working import Cell, Step, Working, working


def posterior_working(worked: WorkedUpdate) -> Working:
    """By counting where the numbers are counts or percentages, by odds where they are ratios, else by the table."""
    if worked.bare:
        return _odds_to_probability(worked)
    if worked.counts:
        return _from_counts(worked)
    counted = figures.count_tree(worked)
    if not counted:
        return figures.bayes_table(worked).to_posterior(worked.focus)
    steps, group, tree = counted
    answer = chance_cell(worked, "answer", worked.asked, steps[1].cells[worked.focus].term / group.term)
    hint = say("Find the share of that group that came from {name}.", name=worked.name)
    return working(*steps, Step(hint, [answer]), figure=tree)


def evidence_working(worked: WorkedUpdate) -> Working:
    counted = figures.count_tree(worked)
    if not counted:
        return figures.bayes_table(worked).to_total()
    steps, group, tree = counted
    answer = chance_cell(worked, "answer", say("Chance of {seen}", seen=worked.seen), group.term / whole(tree.size))
    return working(*steps, Step(say("Find that group’s share of all the cases."), [answer]), figure=tree)


def product_working(worked: WorkedUpdate) -> Working:
    table = figures.bayes_table(worked)
    prior, likelihood, both = (column[worked.focus] for column in (table.priors, table.likelihoods, table.products))
    prior = prior._replace(label=f"P({worked.names[worked.focus]})")
    likelihood = likelihood._replace(label=worked.reversed)
    return working(
        Step(say("Write down the chance of {name}.", name=worked.name), [prior]),
        Step(say("Within those cases, what is the chance of {seen}?", seen=worked.seen), [likelihood]),
        Step(say("Multiply, to take that share of that share."), [both._replace(label=say("Chance of both"))]),
    )


def odds_working(worked: WorkedUpdate) -> Working:
    prior = worked.priors[worked.focus]
    start = prior / (ONE - prior).worked_out(worked.form)
    before = Cell("before", say("Prior odds"), start.worked_out(as_odds) if worked.bare else start, as_odds, "odds")
    factor = Cell("factor", say("Bayes factor of all the evidence"), product(worked.factors), as_fraction)
    after = Cell("after", say("Posterior odds"), before.term * factor.term, as_odds, "odds")
    return working(
        Step(say("Write down the odds on {name} before the evidence, as for:against.", name=worked.name), [before]),
        Step(say("Find each result’s factor, and multiply the factors together."), [factor]),
        Step(say("Multiply the prior odds by the factor."), [after]),
    )


def factor_working(worked: WorkedUpdate) -> Working:
    own = chance_cell(worked, "own", say("Likelihood for {name}", name=worked.name), worked.likelihoods[worked.focus])
    hint = say("Suppose that {name} is true. What is the chance of {seen}?", name=worked.name, seen=worked.seen)
    steps = [Step(hint, [own])]
    priors, likelihoods = worked.rivals(worked.priors), worked.rivals(worked.likelihoods)
    if len(priors) == 1:
        rival = chance_cell(worked, "rival", say("Likelihood for its rival"), likelihoods[0])
        hint = say("Now suppose that it is false. What is the chance of {seen}?", seen=worked.seen)
        steps.append(Step(hint, [rival]))
    else:
        summed = chance_cell(
            worked, "sum", say("The rivals’ products, added"), weighted(priors, worked.results(likelihoods))
        )
        weight = chance_cell(worked, "weight", say("The rivals’ priors, added"), total(priors))
        rival = chance_cell(worked, "rival", say("Likelihood for the rivals together"), summed.term / weight.term)
        steps += [
            Step(say("Multiply each rival’s prior by its likelihood, and add."), [summed]),
            Step(say("Divide that by the rivals’ total prior, to get their weighted average."), [weight, rival]),
        ]
    factor = Cell("factor", say("Bayes factor"), own.term / rival.term, as_fraction)
    hint = say("Divide the likelihood for {name} by the other one.", name=worked.name)
    return working(*steps, Step(hint, [factor]))


def prediction_working(worked: WorkedUpdate, outcome: int) -> Working:
    credences, working_on = figures.credences_of(worked)
    name = quoted(worked.problem.label(outcome))
    average = weighted(credences, worked.chances(outcome, worked.problem.data))
    chance = chance_cell(worked, "next", say("Chance of {outcome} next", outcome=name), average)
    hint = say("Multiply your credence in each hypothesis by the chance that it gives {name} next, and add.", name=name)
    return working_on(Step(hint, [chance]))


def _odds_to_probability(worked: WorkedUpdate) -> Working:
    odds_first = odds_working(worked)
    steps, after = odds_first.steps, odds_first.answer
    odds = Term(after.formula.value, cell=after.key)
    answer = chance_cell(worked, "answer", say("Probability of {name}", name=worked.name), odds / (odds + ONE))
    return working(*steps, Step(say("Turn the odds into a probability: a:b becomes a/(a + b)."), [answer]))


def _from_counts(worked: WorkedUpdate) -> Working:
    column = [whole(row[worked.problem.data[0]]) for row in worked.counts or ()]
    group = Cell("group", say("All {name} cases", name=worked.seen), total(column), as_decimal)
    both = Cell("both", say("Of those, {name} cases", name=worked.name), column[worked.focus], as_decimal)
    answer = chance_cell(worked, "answer", worked.asked, both.term / group.term)
    return working(
        Step(say("Keep the {seen} cases, and set the rest aside. How many are left?", seen=worked.seen), [group]),
        Step(say("How many of those are also {name} cases?", name=worked.name), [both]),
        Step(say("Divide the part by the whole group."), [answer]),
    )

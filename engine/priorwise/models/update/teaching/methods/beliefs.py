"""Workings that end in a probability, a factor or odds."""

from priorwise.core.errors import quoted
from priorwise.models.update.teaching.case import Case
from priorwise.models.update.teaching.methods.figures import (
    chance_cell,
    count_tree,
    credence_steps,
    product_steps,
    table_steps,
)
from priorwise.study.terms import ONE, Term, as_decimal, as_fraction, as_odds, product, total, weighted, whole
from priorwise.study.working import Cell, Step, Working


def posterior_working(case: Case) -> Working:
    """By counting where the numbers are counts or percentages, by odds where they are ratios, else by the table."""
    if case.bare:
        return _odds_to_probability(case)
    if case.counts:
        return _from_counts(case)
    counted = count_tree(case)
    if not counted:
        return _bayes_table(case)
    steps, group, tree = counted
    answer = chance_cell(case, "answer", case.asked, steps[1].cells[case.focus].term / group.term)
    return Working([*steps, Step(f"Find the share of that group that came from {case.name}.", [answer])], answer, tree)


def evidence_working(case: Case) -> Working:
    counted = count_tree(case)
    if not counted:
        steps, table = product_steps(case)
        return Working(steps, table.totals["Product"], table)
    steps, group, tree = counted
    answer = chance_cell(case, "answer", f"Chance of {case.seen}", group.term / whole(tree.size))
    return Working([*steps, Step("Find that group’s share of all the cases.", [answer])], answer, tree)


def product_working(case: Case) -> Working:
    steps, _ = product_steps(case)
    prior, likelihood, both = (step.cells[case.focus] for step in steps[:3])
    steps = [
        Step(f"Write down the chance of {case.name}.", [prior._replace(label=f"P({case.names[case.focus]})")]),
        Step(f"Within those cases, what is the chance of {case.seen}?", [likelihood._replace(label=case.reversed)]),
        Step("Multiply, to take that share of that share.", [both._replace(label="Chance of both")]),
    ]
    return Working(steps, steps[-1].cells[0])


def odds_working(case: Case) -> Working:
    prior = case.priors[case.focus]
    start = prior / (ONE - prior).worked_out(case.form)
    before = Cell("before", "Prior odds", start.worked_out(as_odds) if case.bare else start, as_odds, "odds")
    factor = Cell("factor", "Bayes factor of all the evidence", product(case.factors), as_fraction)
    after = Cell("after", "Posterior odds", before.term * factor.term, as_odds, "odds")
    steps = [
        Step(f"Write down the odds on {case.name} before the evidence, as for:against.", [before]),
        Step("Find each result’s factor, and multiply the factors together.", [factor]),
        Step("Multiply the prior odds by the factor.", [after]),
    ]
    return Working(steps, after)


def factor_working(case: Case) -> Working:
    own = chance_cell(case, "own", f"Likelihood for {case.name}", case.likelihoods[case.focus])
    steps = [Step(f"Suppose that {case.name} is true. What is the chance of {case.seen}?", [own])]
    priors, likelihoods = case.rivals(case.priors), case.rivals(case.likelihoods)
    if len(priors) == 1:
        rival = chance_cell(case, "rival", "Likelihood for its rival", likelihoods[0])
        steps.append(Step(f"Now suppose that it is false. What is the chance of {case.seen}?", [rival]))
    else:
        summed = chance_cell(case, "sum", "The rivals’ products, added", weighted(priors, case.results(likelihoods)))
        weight = chance_cell(case, "weight", "The rivals’ priors, added", total(priors))
        rival = chance_cell(case, "rival", "Likelihood for the rivals together", summed.term / weight.term)
        steps += [
            Step("Multiply each rival’s prior by its likelihood, and add.", [summed]),
            Step("Divide that by the rivals’ total prior, to get their weighted average.", [weight, rival]),
        ]
    factor = Cell("factor", "Bayes factor", own.term / rival.term, as_fraction)
    return Working([*steps, Step(f"Divide the likelihood for {case.name} by the other one.", [factor])], factor)


def prediction_working(case: Case, outcome: int) -> Working:
    steps, table, credences = credence_steps(case)
    name = quoted(case.problem.outcomes[outcome])
    chance = chance_cell(
        case, "next", f"Chance of {name} next", weighted(credences, case.chances(outcome, case.problem.data))
    )
    hint = f"Multiply your credence in each hypothesis by the chance that it gives {name} next, and add."
    return Working([*steps, Step(hint, [chance])], chance, table)


def _bayes_table(case: Case) -> Working:
    steps, table = table_steps(case)
    return Working(steps, table.columns["Posterior"][case.focus], table)


def _odds_to_probability(case: Case) -> Working:
    odds_first = odds_working(case)
    steps, after = odds_first.steps, odds_first.answer
    odds = Term(after.formula.value, cell=after.key)
    answer = chance_cell(case, "answer", f"Probability of {case.name}", odds / (odds + ONE))
    return Working([*steps, Step("Turn the odds into a probability: a:b becomes a/(a + b).", [answer])], answer)


def _from_counts(case: Case) -> Working:
    column = [whole(row[case.problem.data[0]]) for row in case.counts or ()]
    group = Cell("group", f"All {case.seen} cases", total(column), as_decimal)
    both = Cell("both", f"Of those, {case.name} cases", column[case.focus], as_decimal)
    answer = chance_cell(case, "answer", case.asked, both.term / group.term)
    steps = [
        Step(f"Keep the {case.seen} cases, and set the rest aside. How many are left?", [group]),
        Step(f"How many of those are also {case.name} cases?", [both]),
        Step("Divide the part by the whole group.", [answer]),
    ]
    return Working(steps, answer)

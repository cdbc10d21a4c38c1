"""The right ways: for each kind of question, the working that the lessons teach."""

from functools import reduce

from priorwise.teaching.case import Case
from priorwise.teaching.rules.decision import best_payoffs
from priorwise.teaching.terms import (
    ONE,
    Term,
    as_decimal,
    as_fraction,
    as_odds,
    as_percent,
    larger,
    product,
    total,
    weighted,
    whole,
)
from priorwise.teaching.working import Cell, Step, Table, Tree, Working
from priorwise.text.errors import quoted

_POPULATIONS = (100, 1000, 10_000, 100_000)


def posterior_working(case: Case) -> Working:
    """By counting where the numbers are counts or percentages, by odds where they are ratios, else by the table."""
    if case.bare:
        return _odds_to_probability(case)
    if case.counts:
        return _from_counts(case)
    counted = _count_tree(case)
    if not counted:
        return _bayes_table(case)
    steps, group, tree = counted
    answer = _chance(case, "answer", case.asked, steps[1].cells[case.focus].term / group.term)
    return Working([*steps, Step(f"Find the share of that group that came from {case.name}.", [answer])], answer, tree)


def evidence_working(case: Case) -> Working:
    counted = _count_tree(case)
    if not counted:
        steps, table = _products(case)
        return Working(steps, table.totals["Product"], table)
    steps, group, tree = counted
    answer = _chance(case, "answer", f"Chance of {case.seen}", group.term / whole(tree.size))
    return Working([*steps, Step("Find that group’s share of all the cases.", [answer])], answer, tree)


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
    own = _chance(case, "own", f"Likelihood for {case.name}", case.likelihoods[case.focus])
    steps = [Step(f"Suppose that {case.name} is true. What is the chance of {case.seen}?", [own])]
    priors, likelihoods = case.rivals(case.priors), case.rivals(case.likelihoods)
    if len(priors) == 1:
        rival = _chance(case, "rival", "Likelihood for its rival", likelihoods[0])
        steps.append(Step(f"Now suppose that it is false. What is the chance of {case.seen}?", [rival]))
    else:
        summed = _chance(case, "sum", "The rivals’ products, added", weighted(priors, case.results(likelihoods)))
        weight = _chance(case, "weight", "The rivals’ priors, added", total(priors))
        rival = _chance(case, "rival", "Likelihood for the rivals together", summed.term / weight.term)
        steps += [
            Step("Multiply each rival’s prior by its likelihood, and add.", [summed]),
            Step("Divide that by the rivals’ total prior, to get their weighted average.", [weight, rival]),
        ]
    factor = Cell("factor", "Bayes factor", own.term / rival.term, as_fraction)
    return Working([*steps, Step(f"Divide the likelihood for {case.name} by the other one.", [factor])], factor)


def prediction_working(case: Case, outcome: int) -> Working:
    steps, table, credences = _credences(case)
    name = quoted(case.problem.outcomes[outcome])
    chance = _chance(
        case, "next", f"Chance of {name} next", weighted(credences, case.chances(outcome, case.problem.data))
    )
    hint = f"Multiply your credence in each hypothesis by the chance that it gives {name} next, and add."
    return Working([*steps, Step(hint, [chance])], chance, table)


def payoff_working(case: Case, act: int) -> Working:
    steps, table, credences = _credences(case)
    step = _expected_payoffs(case, credences, [act])
    return Working([*steps, step], step.cells[0], table)


def choice_working(case: Case) -> Working:
    steps, table, credences = _credences(case)
    steps += _choice(case, credences)
    return Working(steps, steps[-1].cells[0], table)


def information_working(case: Case) -> Working:
    steps, table, credences = _credences(case)
    steps += _choice(case, credences)
    informed = Cell("informed", "Expected payoff if told first", weighted(credences, best_payoffs(case)), as_decimal)
    worth = Cell("worth", "Worth of being told", informed.term - steps[-1].cells[0].term, as_decimal)
    steps += [
        Step("If told the truth, you would take the best act for it. Weight those best payoffs, and add.", [informed]),
        Step("Take away the best that you can expect without being told.", [worth]),
    ]
    return Working(steps, worth, table)


def _chance(case: Case, key: str, label: str, formula: Term) -> Cell:
    return Cell(key, label, formula, case.form, "probability")


def _column(case: Case, heading: str, formulas: list[Term]) -> list[Cell]:
    return [
        _chance(case, f"{heading.lower()}{place}", f"{heading} for {quoted(name)}", formula)
        for place, (name, formula) in enumerate(zip(case.names, formulas, strict=True))
    ]


def _products(case: Case) -> tuple[list[Step], Table]:
    priors, likelihoods = _column(case, "Prior", case.priors), _column(case, "Likelihood", case.likelihoods)
    products = _column(case, "Product", [a.term * b.term for a, b in zip(priors, likelihoods, strict=True)])
    evidence = _chance(case, "total", "Total of the products", total(cell.term for cell in products))
    suppose = f"Suppose that each hypothesis in turn is true. What is then the chance of {case.seen}?"
    if len(case.draws) > 1:
        suppose += " Multiply the chances in order" + (", with one fewer left after each draw." if case.kept else ".")
    steps = [
        Step("Write down each prior: how likely the hypothesis is before any evidence.", priors),
        Step(suppose, likelihoods),
        Step("Multiply each prior by its likelihood.", products),
        Step(f"Add the products. This is the overall chance of {case.seen}.", [evidence]),
    ]
    columns = {"Prior": priors, "Likelihood": likelihoods, "Product": products}
    return steps, Table(case.names, columns, {"Product": evidence})


def _table_steps(case: Case) -> tuple[list[Step], Table]:
    steps, table = _products(case)
    posteriors = _column(case, "Posterior", [c.term / table.totals["Product"].term for c in table.columns["Product"]])
    steps.append(Step("Divide each product by the total.", posteriors))
    return steps, table._replace(columns={**table.columns, "Posterior": posteriors})


def _bayes_table(case: Case) -> Working:
    steps, table = _table_steps(case)
    return Working(steps, table.columns["Posterior"][case.focus], table)


def _credences(case: Case) -> tuple[list[Step], Table | None, list[Term]]:
    """The steps to the credences that a later step will weight by. With no data there are none to take."""
    if not case.draws or case.bare:
        return [], None, case.posteriors
    steps, table = _table_steps(case)
    return steps, table, [cell.term for cell in table.columns["Posterior"]]


def _expected_payoffs(case: Case, credences: list[Term], acts: list[int]) -> Step:
    cells = [
        Cell(
            f"act{act}",
            f"Expected payoff of {quoted(case.problem.acts[act])}",
            weighted(credences, case.payoffs(act)),
            as_decimal,
        )
        for act in acts
    ]
    return Step("Multiply each payoff of an act by the chance of getting it, and add.", cells)


def _choice(case: Case, credences: list[Term]) -> list[Step]:
    expected = _expected_payoffs(case, credences, list(range(len(case.problem.acts))))
    best = Cell("best", "Best expected payoff", reduce(larger, (cell.term for cell in expected.cells)), as_decimal)
    return [expected, Step("Choose the act with the highest expected payoff.", [best])]


def _odds_to_probability(case: Case) -> Working:
    steps, after, _ = odds_working(case)
    odds = Term(after.formula.value, cell=after.key)
    answer = _chance(case, "answer", f"Probability of {case.name}", odds / (odds + ONE))
    return Working([*steps, Step("Turn the odds into a probability: a:b becomes a/(a + b).", [answer])], answer)


def _from_counts(case: Case) -> Working:
    column = [whole(row[case.problem.data[0]]) for row in case.counts or ()]
    group = Cell("group", f"All {case.seen} cases", total(column), as_decimal)
    both = Cell("both", f"Of those, {case.name} cases", column[case.focus], as_decimal)
    answer = _chance(case, "answer", case.asked, both.term / group.term)
    steps = [
        Step(f"Keep the {case.seen} cases, and set the rest aside. How many are left?", [group]),
        Step(f"How many of those are also {case.name} cases?", [both]),
        Step("Divide the part by the whole group.", [answer]),
    ]
    return Working(steps, answer)


def _count_tree(case: Case) -> tuple[list[Step], Cell, Tree] | None:
    """The steps to the count of all who get the result, that count, and the tree.

    For one result of a two-way test in percentages, if some round population splits into whole numbers.
    """
    outcomes = case.problem.outcomes
    if case.form is not as_percent or (len(case.priors), len(outcomes), len(case.draws)) != (2, 2, 1):
        return None
    chances, seen = case.draws[0], case.problem.data[0]
    shares = [*case.priors, *(prior * chance for prior, chance in zip(case.priors, chances, strict=True))]
    size = next((n for n in _POPULATIONS if all(n % part.value.denominator == 0 for part in shares)), None)
    if size is None:
        return None
    branches, hits, misses = [], [], []
    for place, name in enumerate(case.names):
        branch = Cell(f"branch{place}", name, whole(size) * case.priors[place], as_decimal)
        hit = Cell(f"hit{place}", f"{name} and {outcomes[seen]}", branch.term * chances[place], as_decimal)
        misses.append(Cell(f"miss{place}", f"{name} and {outcomes[1 - seen]}", branch.term - hit.term, as_decimal))
        branches.append(branch)
        hits.append(hit)
    group = Cell("group", f"All {case.seen} cases", hits[0].term + hits[1].term, as_decimal)
    steps = [
        Step(
            f"Imagine {size:,} cases, and split them between {quoted(case.names[0])} and {quoted(case.names[1])}.",
            branches,
        ),
        Step(f"In each branch, count the {case.seen} cases.", hits),
        Step("The rest of each branch get the other result.", misses),
        Step(f"Gather the {case.seen} cases from both branches.", [group]),
    ]
    leaves = [[hit, miss] for hit, miss in zip(hits, misses, strict=True)]
    tree = Tree(size, list(zip(branches, leaves, strict=True)), (outcomes[seen], outcomes[1 - seen]))
    return steps, group, tree

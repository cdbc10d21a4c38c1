"""Workings that end in an expected payoff, or in the worth of information."""

from functools import reduce

from priorwise.core.errors import quoted
from priorwise.core.language import say
from priorwise.models.update.teaching.methods.figures import chance_cell, credences_of
from priorwise.models.update.teaching.rules.decision import best_payoffs
from priorwise.models.update.teaching.worked import WorkedUpdate
from priorwise.study.terms import Term, as_decimal, larger, weighted
from priorwise.study.working import Cell, Step, Working


def payoff_working(worked: WorkedUpdate, act: int) -> Working:
    credences, working_on = credences_of(worked)
    return working_on(_expected_payoffs(worked, credences, [act]))


def choice_working(worked: WorkedUpdate) -> Working:
    credences, working_on = credences_of(worked)
    return working_on(*_choice_steps(worked, credences))


def information_working(worked: WorkedUpdate) -> Working:
    credences, working_on = credences_of(worked)
    steps = _choice_steps(worked, credences)
    informed = Cell(
        "informed", say("Expected payoff if told first"), weighted(credences, best_payoffs(worked)), as_decimal
    )
    worth = Cell("worth", say("Worth of being told"), informed.term - steps[-1].cells[0].term, as_decimal)
    steps += [
        Step(
            say("If told the truth, you would take the best act for it. Weight those best payoffs, and add."),
            [informed],
        ),
        Step(say("Take away the best that you can expect without being told."), [worth]),
    ]
    return working_on(*steps)


def sampling_working(worked: WorkedUpdate) -> Working:
    """The worth of one more observation, where there is a single test."""
    credences, working_on = credences_of(worked)
    steps = _choice_steps(worked, credences)
    chances, bests = [], []
    for outcome, name in enumerate(map(quoted, worked.problem.labels)):
        likelihoods = worked.chances(outcome, worked.problem.data)
        chance = chance_cell(
            worked, f"chance{outcome}", say("Chance of {seen}", seen=name), weighted(credences, likelihoods)
        )
        if chance.formula.exact:
            pairs = zip(credences, likelihoods, strict=True)
            after = worked.results([credence * likelihood / chance.term for credence, likelihood in pairs])
            best = reduce(larger, (weighted(after, worked.payoffs(act)) for act in range(len(worked.problem.acts))))
            chances.append(chance)
            bests.append(Cell(f"after{outcome}", say("Best expected payoff after {name}", name=name), best, as_decimal))
    average = weighted((cell.term for cell in chances), (cell.term for cell in bests))
    tested = Cell("tested", say("Expected payoff if you test first"), average, as_decimal)
    worth = Cell("worth", say("Worth of the test"), tested.term - steps[-1].cells[0].term, as_decimal)
    steps += [
        Step(say("Find the overall chance of each result of the test."), chances),
        Step(say("For each result, update on it and take the act that is then best."), bests),
        Step(say("Weight those best payoffs by the chances of the results, and add."), [tested]),
        Step(say("Take away the best that you can expect without the test."), [worth]),
    ]
    return working_on(*steps)


def _expected_payoffs(worked: WorkedUpdate, credences: list[Term], acts: list[int]) -> Step:
    labels = {act: say("Expected payoff of {act}", act=quoted(worked.problem.acts[act])) for act in acts}
    cells = [Cell(f"act{act}", labels[act], weighted(credences, worked.payoffs(act)), as_decimal) for act in acts]
    return Step(say("Multiply each payoff of an act by the chance of getting it, and add."), cells)


def _choice_steps(worked: WorkedUpdate, credences: list[Term]) -> list[Step]:
    expected = _expected_payoffs(worked, credences, list(range(len(worked.problem.acts))))
    best = Cell("best", say("Best expected payoff"), reduce(larger, (cell.term for cell in expected.cells)), as_decimal)
    return [expected, Step(say("Choose the act with the highest expected payoff."), [best])]

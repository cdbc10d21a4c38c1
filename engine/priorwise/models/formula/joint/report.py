"""The working of a problem with two unknowns, for saving."""

from priorwise.core.language import say
from priorwise.core.report import Cell, Report, Section
from priorwise.models.formula import wording
from priorwise.models.formula.evaluating.weights import chance_at
from priorwise.models.formula.problem import JointProblem, Margin
from priorwise.models.formula.report import as_read, brief, observations, results, shown_values

_MOST_PAIRS = 100


def report(problem: JointProblem) -> Report:
    columns = [results(margin.posterior, problem.mass) for margin in problem.margins]
    rows: list[list[Cell]] = [[label, first, second] for (label, first), (_, second) in zip(*columns, strict=True)]
    sections = [
        as_read(problem),
        Section(say("Results"), (say("Result"), *problem.names), rows),
        observations(problem),
        *([_pairs(problem)] if problem.weighing.points.size <= _MOST_PAIRS else []),
        *map(_margin, problem.margins),
    ]
    named = zip(problem.names, columns, strict=True)
    return Report(sections, [(f"{label} ({name})", result) for name, column in named for label, result in column])


def _pairs(problem: JointProblem) -> Section:
    points, probability = problem.weighing.points, problem.posterior.probability
    rows: list[list[Cell]] = [
        [*map(wording.typed, pair.values()), brief(probability([at == place for at in points.places]))]
        for place, pair in enumerate(points.rows())
    ]
    return Section(say("The joint posterior"), (*problem.names, say("Posterior")), rows)


def _margin(margin: Margin) -> Section:
    rows: list[list[Cell]] = [
        [value, brief(chance_at(margin.prior, place)), brief(chance_at(margin.posterior, place))]
        for place, value in enumerate(shown_values(margin.prior))
    ]
    return Section(say("The margin of {name}", name=margin.name), (margin.name, say("Prior"), say("Posterior")), rows)

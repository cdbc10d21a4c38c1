"""A problem's working as plain tables, which each document format then writes in its own way."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from priorwise.core.ratio import Exact, minus
from priorwise.models.rate.grid import maths as rate
from priorwise.models.rate.grid.problem import RateProblem
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views import decision, ledger
from priorwise.notation import write
from priorwise.notation.data import write_data

Cell: TypeAlias = str | Exact
"""Words, which may be a reader's own, or a number."""

_MOST_STEPS = 30
_LONGEST_DATA = 200


class Section(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]


def working(problem: UpdateProblem | RateProblem) -> list[Section]:
    sections = _rate(problem) if isinstance(problem, RateProblem) else _update(problem)
    return [section for section in (_data(problem), *sections) if section.rows]


def results(problem: UpdateProblem | RateProblem) -> list[tuple[str, Exact]]:
    """The headline numbers, with their names."""
    found = list(_rate_results(problem) if isinstance(problem, RateProblem) else _update_results(problem))
    if problem.data and (evidence := problem.evidence()) and (any_order := problem.evidence_any_order()):
        found += [("P(data in this order)", evidence), ("P(data in any order)", any_order)]
    return found + [
        (f"Chance of {name} next", chance)
        for name, chance in zip(problem.outcomes, problem.predictive() or (), strict=False)
    ]


def _data(problem: UpdateProblem | RateProblem) -> Section:
    text = write_data(problem.data, problem.outcomes) or "none"
    if len(text) > _LONGEST_DATA:
        text = ", ".join(
            f"{count:,} {name}" for name, count in zip(problem.outcomes, problem.counts, strict=True) if count
        )
    return Section("Problem", ("Item", "Reading"), [("Data", text), *(("Note", note) for note in problem.notes)])


def _bayes_rows(problem: UpdateProblem | RateProblem, names: Sequence[Cell]) -> list[list[Cell]]:
    result = problem.update
    return [
        [
            name,
            result.prior.probability(at),
            result.likelihood(at),
            result.product(at),
            result.posterior.probability(at),
        ]
        for at, name in enumerate(names)
    ] + [["Total", 1, "", result.evidence, 1]]


def _update(problem: UpdateProblem) -> Iterator[Section]:
    rows = _bayes_rows(problem, problem.hypotheses)
    for at, row in enumerate(rows):
        row += [problem.update.bayes_factor(at), problem.update.verdict(at)] if at < len(rows) - 1 else ["", ""]
    likelihood = "Likelihood" if problem.evidence() else "Relative likelihood"
    yield Section(
        "Bayes table", ("Hypothesis", "Prior", likelihood, "Product", "Posterior", "Bayes factor", "Verdict"), rows
    )
    yield _ledger(problem)
    yield Section("Results", ("Result", "Value"), results(problem))
    if choice := problem.decision():
        acts: list[list[Cell]] = [
            [name, choice.expected[at], "yes" * (at in choice.best)] for at, name in enumerate(problem.acts)
        ]
        yield Section("Acts", ("Act", "Expected payoff", "Best"), acts)
    after = [(o, best) for test, worth in problem.previews() for o, best in zip(test, worth.best, strict=True) if best]
    rows = [[problem.outcomes[outcome], decision.act_names(problem, best)] for outcome, best in after]
    yield Section("After one more observation", ("If you see", "Best act then"), rows)


def _ledger(problem: UpdateProblem) -> Section:
    focus, length = problem.focus, len(problem.data)
    places = range(max(0, length - _MOST_STEPS), length if length > 1 else 0)
    rows: list[list[Cell]] = []
    for place, step in zip(places, ledger.steps(problem, places)[1], strict=True):
        gone = write.listing([problem.hypotheses[hypothesis] for hypothesis in step.eliminated()])
        numbers = [step.bayes_factor(focus), step.posterior.odds(focus), step.posterior.probability(focus)]
        rows.append([place + 1, problem.outcomes[problem.data[place]], *numbers, gone])
    title = f"Ledger for {problem.hypotheses[focus]}" + (f", last {len(places)} steps" if places.start else "")
    return Section(title, ("Step", "Seen", "Factor", "Odds", "Posterior", "Rules out"), rows)


def _update_results(problem: UpdateProblem) -> Iterator[tuple[str, Exact]]:
    name = problem.hypotheses[problem.focus]
    yield f"Posterior of {name}", problem.posterior.probability(problem.focus)
    yield f"Bayes factor for {name}", problem.update.bayes_factor(problem.focus)
    if choice := problem.decision():
        yield "Best expected payoff", choice.expected[choice.best[0]]
        yield "Worth of learning the truth", choice.evpi
    if evsi := problem.evsi():
        yield "Worth of one more observation", evsi
        if problem.cost is not None:
            yield "The same, less its cost", minus(evsi, problem.cost)


def _rate(problem: RateProblem) -> Iterator[Section]:
    deviation = ("Standard deviation (rounded)", write.decimal(rate.standard_deviation(problem.posterior), 6))
    yield Section("Results", ("Result", "Value"), [*results(problem), deviation])
    rows = _bayes_rows(problem, [problem.rate(point) for point in range(problem.points)])
    yield Section("Bayes table", ("Rate", "Prior", "Likelihood", "Product", "Posterior"), rows)


def _rate_results(problem: RateProblem) -> Iterator[tuple[str, Exact]]:
    posterior = problem.posterior
    interval, asked = rate.interval(posterior, problem.mass), write.percent(problem.mass)
    modes = posterior.modes()
    yield "Mean", rate.mean(posterior)
    yield from (("Mode", problem.rate(point)) for point in (modes if len(modes) <= 3 else ()))
    yield "Median", problem.rate(rate.median(posterior))
    yield f"Low end of the {asked} interval", problem.rate(interval.low)
    yield f"High end of the {asked} interval", problem.rate(interval.high)
    yield "Mass that it really covers", interval.mass
    if problem.below is not None:
        yield f"P(rate below {write.number(problem.below)})", rate.probability_below(posterior, problem.below)
    if fair := rate.fair_factor(problem.update):
        yield "Bayes factor for the rate 1/2", fair

"""The working of a problem over listed hypotheses."""

from collections.abc import Iterator, Sequence

from priorwise.core.language import say, say_as, say_count
from priorwise.core.ratio import minus
from priorwise.core.report import Cell, Report, Section
from priorwise.core.scale import Estimate
from priorwise.core.value import Value
from priorwise.models.update.maths.evidence import Ratios, Urns
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views import ledger
from priorwise.models.update.views.tiles import VERDICTS
from priorwise.notation import write
from priorwise.notation.data import write_data

_MOST_STEPS = 30
_LONGEST_DATA = 200


def report(problem: UpdateProblem) -> Report:
    headlines = [*_update_results(problem), *_data_results(problem)]
    return Report([_data_section(problem), _source(problem), *_update(problem, headlines)], headlines)


def _data_results(problem: UpdateProblem) -> Iterator[tuple[str, Value]]:
    """How probable the data were, and what comes next."""
    evidence, any_order = problem.evidence(), problem.evidence_any_order()
    if problem.data and evidence is not None and any_order is not None:
        yield from ((say("P(data in this order)"), evidence), (say("P(data in any order)"), any_order))
    for outcome, chance in zip(problem.labels, problem.predictive() or (), strict=False):
        yield say("Chance of {outcome} next", outcome=outcome), chance


def _data_section(problem: UpdateProblem) -> Section:
    text = write_data(problem.data, problem.labels) or say_as("data", "none")
    if len(text) > _LONGEST_DATA:
        seen = zip(problem.labels, problem.counts, strict=True)
        totals = ", ".join(f"{write.whole(count)} {name}" for name, count in seen if count)
        text = say_count(
            "{count} observation, in all {totals}",
            "{count} observations, in all {totals}",
            len(problem.data),
            totals=totals,
        )
    return Section(
        say("How it was read"),
        (say("Item"), say("Reading")),
        [(say("Data"), text), *((say("Note"), note) for note in problem.notes)],
    )


def _source(problem: UpdateProblem) -> Section:
    """What each hypothesis says of one observation."""
    if isinstance(problem.source, Ratios):
        first, second = problem.hypotheses
        title = say("Likelihood ratios, for {first} against {second}", first=first, second=second)
        return Section(
            title, (say("Finding"), say("Ratio")), list(zip(problem.outcomes, problem.source.ratios, strict=True))
        )
    table, title = problem.urns or problem.source, say("Chance of each outcome")
    if problem.urns:
        are_kept = isinstance(problem.source, Urns)
        title = say("Balls in each urn, not put back" if are_kept else "Balls in each urn, each put back")
    entries: Sequence[Sequence[Cell]] = table.rows if table else ()
    rows = zip(problem.hypotheses, entries, strict=False)
    return Section(title, (say("Hypothesis"), *problem.labels), [[name, *row] for name, row in rows])


def _update(problem: UpdateProblem, headlines: Sequence[tuple[str, Value | Estimate]]) -> Iterator[Section]:
    result = problem.update
    rows: list[list[Cell]] = [
        [name, *result.row(at), result.bayes_factor(at), say(VERDICTS[result.verdict(at)])]
        for at, name in enumerate(problem.hypotheses)
    ]
    rows.append([say("Total"), 1, "", result.evidence, 1, "", ""])
    likelihood = say("Likelihood") if problem.evidence() is not None else say("Relative likelihood")
    working = say("Prior"), likelihood, say("Product"), say("Posterior")
    yield Section(say("Bayes table"), (say("Hypothesis"), *working, say("Bayes factor"), say("Verdict")), rows)
    yield _ledger(problem)
    yield Section(say("Results"), (say("Result"), say("Value")), headlines)
    if choice := problem.decision():
        scale = problem.payoff_scale()
        acts: list[list[Cell]] = [
            [name, *map(scale.of, problem.payoffs[at]), scale.of(choice.expected[at]), say("yes") * (at in choice.best)]
            for at, name in enumerate(problem.acts)
        ]
        cases = [say("If {name}", name=name) for name in problem.hypotheses]
        yield Section(say("Acts and their payoffs"), (say("Act"), *cases, say("Expected payoff"), say("Best")), acts)
    after = [(o, best) for test, worth in problem.previews() for o, best in zip(test, worth.best, strict=True) if best]
    rows = [[problem.label(outcome), problem.act_names(best)] for outcome, best in after]
    yield Section(say("After one more observation"), (say("If you see"), say("Best act then")), rows)


def _ledger(problem: UpdateProblem) -> Section:
    focus, length = problem.focus, len(problem.data)
    places = range(max(0, length - _MOST_STEPS), length if length > 1 else 0)
    rows: list[list[Cell]] = []
    for place, step in zip(places, ledger.steps(problem, places)[1], strict=True):
        gone = write.listing([problem.hypotheses[hypothesis] for hypothesis in step.eliminated()])
        numbers = [step.bayes_factor(focus), step.posterior.odds(focus), step.posterior.probability(focus)]
        rows.append([place + 1, problem.label(problem.data[place]), *numbers, gone])
    title = say("Ledger for {name}", name=problem.focus_name)
    if places.start:
        title = say_count(
            "Ledger for {name}, the last {shown} of {count} step",
            "Ledger for {name}, the last {shown} of {count} steps",
            length,
            name=problem.focus_name,
            shown=len(places),
        )
    return Section(
        title, (say("Step"), say("Seen"), say("Factor"), say("Odds"), say("Posterior"), say("Rules out")), rows
    )


def _update_results(problem: UpdateProblem) -> Iterator[tuple[str, Value | Estimate]]:
    name = problem.focus_name
    yield say("Posterior of {name}", name=name), problem.focus_posterior
    yield say("Bayes factor for {name}", name=name), problem.focus_factor
    if choice := problem.decision():
        yield say("Best expected payoff"), problem.amount(choice.payoff)
        yield say("Worth of learning the truth"), problem.amount(choice.evpi)
    previews = problem.previews()
    for test, worth in previews:
        outcomes = write.listing(problem.labels[test.start : test.stop], "or")
        label = (
            say("Worth of one more observation of {outcomes}", outcomes=outcomes)
            if len(previews) > 1
            else say("Worth of one more observation")
        )
        yield label, problem.amount(worth.evsi)
        if problem.cost is not None:
            cost, net = problem.amount(problem.cost), problem.amount(minus(worth.evsi, problem.cost))
            yield say("The same, less its cost of {cost}", cost=write.number(cost)), net

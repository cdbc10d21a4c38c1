"""Simulates a network. The hypotheses are the values of the variable that the lab reports on."""

from functools import cache, partial
from random import Random

from priorwise.core.errors import in_quotes
from priorwise.core.logic import Is, atoms, holds
from priorwise.models.network.problem import NetworkProblem
from priorwise.models.network.quantities import main_answer, main_questions
from priorwise.notation import write
from priorwise.notation.events import shown_event
from priorwise.simulation.experiment import Experiment, Named
from priorwise.simulation.maths import Data, Story, drawing_from
from priorwise.simulation.view import Simulator

_MATCH: Data = ()


def experiment(problem: NetworkProblem) -> Experiment:
    network, evidence = problem.network, problem.posterior.evidence
    focus = next(atoms(main_answer(problem, main_questions(problem))[0].event))
    place = network.places[focus.variable]
    values = network.values(place)

    @cache
    def match(hypothesis: int) -> float:
        value = values[hypothesis]
        return float(problem.now(value)) * float(evidence) / float(problem.before(value))

    story = Story(drawing_from(problem.prior.variables[place]), partial(_make_up, problem, place), match, _MATCH)
    named = Named(tuple(map(shown_event, values)), problem.posterior.variables[place], values.index(focus))
    return Experiment(story, named, evidence, named.names.__getitem__, partial(_written, problem))


def _make_up(problem: NetworkProblem, place: int, hypothesis: int, source: Random) -> Data:
    """Parents are drawn before their children, until a case agrees with the hypothesis."""
    network, case = problem.network, dict[str, str]()
    wanted = network.values(place)[hypothesis]
    while case.get(wanted.variable) != wanted.value:
        for each, (name, values) in enumerate(network.variables):
            chances = [float(network.entry(each, case | {name: value})) for value in values]
            (case[name],) = source.choices(values, chances)
    if problem.observed is None or holds(problem.observed, case):
        return _MATCH
    return tuple(values.index(case[name]) for name, values in network.variables)


def _written(problem: NetworkProblem, data: Data) -> str:
    if data == _MATCH:
        return in_quotes(shown_event(problem.observed)) if problem.observed else ""
    network = problem.network
    seen: list[Is] = [network.values(place)[data[place]] for place in sorted(network.named_in(problem.observed))]
    return in_quotes(write.listing(list(map(shown_event, seen))))


SIMULATOR = Simulator(experiment)

"""Pressing a value to observe it, and what every lab of a network says of the result."""

from contextlib import suppress

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.core.logic import Is, conjuncts
from priorwise.labkit.draft import Draft
from priorwise.models.network.problem import NetworkProblem, write_observed
from priorwise.models.network.quantities import main_answer
from priorwise.notation import write
from priorwise.notation.events import shown_chance, write_event
from priorwise.notation.solution import Solution
from priorwise.notation.variables import chances_in, read_event
from priorwise.ui.events import Event


def apply(draft: Draft, event: Event) -> bool:
    if (event.kind, event.name) != ("press", "see"):
        return False
    if solution := draft.shown():
        problem: NetworkProblem = solution.problem
        if value := next((each for each in problem.network.all_values() if write_event(each) == event.value), None):
            _toggle(draft, problem, value)
    return True


def headline(problem: NetworkProblem, solution: Solution | None) -> str:
    asked = chances_in(answer.question for answer in solution.answers) if solution else []
    chance, answer = main_answer(problem, asked)
    return say("{name} is {value}.", name=shown_chance(chance), value=write.both(answer, as_percent=True))


def _toggle(draft: Draft, problem: NetworkProblem, value: Is) -> None:
    """The value takes the place of whatever was observed of its variable alone. If it was itself observed, it goes."""
    network, observed = problem.network, problem.observed
    with suppress(ProblemError):  # What is typed may be impossible, and then a second press must take it back.
        observed = read_event(draft.fields.get("data", ""), network.variables)
    parts = conjuncts(observed)
    kept = [part for part in parts if network.named_in(part) != {network.places[value.variable]}]
    draft.change({"data": write_observed(kept if value in parts else [*kept, value])})

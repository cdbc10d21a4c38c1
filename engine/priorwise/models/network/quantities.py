"""What can be asked of a network: the chance of any event, given any other."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import ENGLISH, say, speaking
from priorwise.core.lazy import LazyModule
from priorwise.core.logic import Chance, Event, Is, both, conjuncts, joined
from priorwise.core.model import Fields
from priorwise.core.quantity import Quantity
from priorwise.core.ratio import Ratio, over
from priorwise.models.network.maths.inference import MOST_WORK, TooMuchWorkError, sum_for
from priorwise.models.network.problem import NetworkProblem
from priorwise.notation import quantity_names
from priorwise.notation.events import shown_event, write_event
from priorwise.notation.variables import chance_quantities, chances_in

if TYPE_CHECKING:
    from priorwise.models.network import teaching
else:
    teaching = LazyModule("priorwise.models.network.teaching")

_ALLOWANCE = 4 * MOST_WORK


class Answerer:
    """Works out chances in one problem. All that it is asked shares one allowance of work."""

    def __init__(self, problem: NetworkProblem) -> None:
        self.problem = problem
        self.known: dict[Event | None, Ratio] = {None: Ratio(1, 1), problem.observed: problem.posterior.evidence}
        self.work = 0

    def conditional(self, chance: Chance) -> Ratio:
        """Undefined where an observation has ruled out the condition. One that never had a chance is refused."""
        event, condition = chance
        if isinstance(event, Is) and condition == self.problem.observed:
            return self.problem.now(event)
        whole = self.chance(condition)
        if not whole:
            own = joined(
                "and", *(part for part in conjuncts(condition) if part not in conjuncts(self.problem.observed))
            )
            if not self.chance(own):
                message = say(
                    "The rows give {name} no chance, so nothing can be conditional on it.",
                    name=quoted(shown_event(own)),
                )
                raise ProblemError(quantity_names.FIELD, message)
        return over(self.chance(both(event, condition)), whole)

    def chance(self, event: Event | None) -> Ratio:
        if event not in self.known:
            try:
                found = sum_for(self.problem.network, event)
                self.work += found.work
                if self.work > _ALLOWANCE:
                    raise TooMuchWorkError
            except TooMuchWorkError:
                message = say(
                    "This is too much to work out quickly in this network. Ask fewer questions, or simpler ones."
                )
                raise ProblemError(quantity_names.FIELD, message) from None
            self.known[event] = found.chance()
        return self.known[event]


def quantities(problem: NetworkProblem, _: Fields) -> list[Quantity]:
    network = problem.network
    values = network.all_values()
    names = [write_event(value) for value in values]
    example = names[0] if len(network.variables) == 1 else f"{names[0]} | {write_event(network.values(-1)[0])}"
    blank = [quantity_names.name_blank(say("Value"), names, "values")]
    answer, teach = Answerer(problem).conditional, partial(teaching.teach, problem)

    def of_value(name: str, label: str, key: str, chance: Callable[[Is], Ratio], given: Event | None) -> Quantity:
        def teach_value(place: int) -> object:
            return teach(Chance(values[place], given))

        return Quantity(name, label, "probability", lambda at: chance(values[at]), blank, teach_value, key, True)

    posterior = of_value(
        "posterior of {}", say("Posterior of {name}", name="{}"), "posterior", problem.now, problem.observed
    )
    evidence = problem.posterior.evidence
    return [
        *chance_quantities(network.variables, problem.observed, answer, teach, example),
        of_value("prior of {}", say("Prior of {name}", name="{}"), "prior", problem.before, None),
        posterior._replace(offered=False),
        Quantity("evidence", say("Chance of what was observed"), "probability", lambda: evidence, key="evidence"),
    ]


def main_questions(problem: NetworkProblem) -> list[Chance]:
    """The probabilities in `ask`. With none, that of the first variable that has not been observed."""
    with speaking(ENGLISH):  # A question may be worded as an English label.
        known = quantities(problem, {})
    questions = (quantity_names.read_question(text, known) for text in quantity_names.entries(problem.ask))
    return chances_in(questions) or [_first_unobserved(problem)]


def main_answer(problem: NetworkProblem, asked: Sequence[Chance]) -> tuple[Chance, Ratio]:
    """The first that is asked and has an answer, or else that of the first variable that has not been observed."""
    answerer = Answerer(problem)
    answers = ((each, answerer.conditional(each)) for each in (*asked, _first_unobserved(problem)))
    return next((chance, answer) for chance, answer in answers if answer.finite)


def _first_unobserved(problem: NetworkProblem) -> Chance:
    seen = {value.variable for value in problem.seen}
    first = next((place for place, (name, _) in enumerate(problem.network.variables) if name not in seen), 0)
    return Chance(problem.network.values(first)[0], problem.observed)

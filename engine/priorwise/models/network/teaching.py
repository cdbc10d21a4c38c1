"""The working of a probability in a small network, and the usual mistakes in it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TypeAlias

from priorwise.core.errors import quoted
from priorwise.core.language import say
from priorwise.core.logic import Chance, Event, Is, conjuncts, joined
from priorwise.models.network.maths.cases import Listing, listing
from priorwise.models.network.problem import NetworkProblem, shown_observed
from priorwise.models.network.wording import form_of
from priorwise.notation.events import shown_chance, shown_event
from priorwise.study.marking import Mistake
from priorwise.study.teaching import UNTAUGHT, Teaching
from priorwise.study.terms import Term, mean, product, spelt_out, total
from priorwise.study.working import Cell, Step, Working, working

_Slip: TypeAlias = tuple[str, Term | None, str, str]
"""A rule's name, what it gives, what was done, and the advice."""
_MOST_CASES = 8
"""That anyone would fill in."""


def teach(problem: NetworkProblem, chance: Chance) -> Teaching:
    found = listing(problem.network, chance)
    if found is None or (chance.condition and not found.whole):
        return UNTAUGHT
    lesson = _Lesson(problem, chance, found)
    return lesson.mistakes(), lesson.working()


class _Lesson:
    def __init__(self, problem: NetworkProblem, chance: Chance, found: Listing) -> None:
        self.network, self.chance, self.found = problem.network, chance, found
        self.form = form_of(problem)
        self.seen = conjuncts(chance.condition)
        self.own = self.network.named_in(chance.event)

    def working(self) -> Working | None:
        (event, condition), found = self.chance, self.found
        cases = [*found.inside, *found.outside]
        if not found.inside or len(cases) > _MOST_CASES:
            return None
        products = [
            self._cell(f"case{at}", f"P({shown_observed(case.values)})", product(map(self._term, case.entries)))
            for at, case in enumerate(cases)
        ]
        steps = [Step(say("For each case, take one number from each variable’s box, and multiply."), products)]
        part = products[0]
        if len(found.inside) > 1:
            label = say("The cases with {name}, added", name=quoted(shown_event(event)))
            part = self._cell("part", label, total(cell.term for cell in products[: len(found.inside)]))
            steps.append(Step(say("Add the cases in which {name} holds.", name=quoted(shown_event(event))), [part]))
        if not condition:
            return Working(steps, part)
        whole = self._cell("whole", say("All the cases, added"), total(cell.term for cell in products))
        answer = self._cell("answer", shown_chance(self.chance), part.term / whole.term)
        steps += [
            Step(say("Add all the cases. This is the chance of what you know."), [whole]),
            Step(say("Divide the share with {name} by that total.", name=quoted(shown_event(event))), [answer]),
        ]
        return working(*steps)

    def mistakes(self) -> Iterator[Mistake]:
        """Of two that give the same number, only the first."""
        given: set[Fraction] = set()
        for rule, term, did, advice in (*self._of_rivals(), *self._of_evidence(), *self._of_parents()):
            if term and term.exact not in given:
                given.add(term.exact)
                yield Mistake(rule, term, spelt_out(self.form), did, advice)

    def _of_rivals(self) -> Iterator[_Slip]:
        """Where another cause of an observed effect is known too."""
        for rival in (part for part in self.seen if self._shares_an_effect(part)):
            without = self._given(self.chance.event, self._but(rival))
            name = quoted(shown_event(rival))
            advice = say("Once their effect is seen, news of one cause is news of the other.")
            yield "ignores-the-other-cause", self._worked(without), say("left out {name}", name=name), advice

    def _of_evidence(self) -> Iterator[_Slip]:
        event, name = self.chance.event, quoted(shown_event(self.chance.event))
        if not self.seen:
            return
        did = say("given the chance of {name} before anything was known", name=name)
        advice = say("Evidence travels both ways along the arrows. Keep only the cases that fit what you know.")
        yield "ignores-the-evidence", self._worked(Chance(event)), did, advice
        effect = max(self.seen, key=self._is_effect)
        turned = self._given(effect, [event, *self._but(effect)])
        advice = say("That supposes {name}, which is what you are asked about.", name=name)
        did = say("reversed the conditional, and given {chance}", chance=shown_chance(turned))
        yield "reverses-the-conditional", self._worked(turned), did, advice
        if self.found.inside:
            did = say("stopped at the chance of {name} together with what you know", name=name)
            advice = say("Divide by the total of all the cases that fit what you know.")
            yield "never-divides", total(self._term(case.chance) for case in self.found.inside), did, advice
        for part in self.seen if len(self.seen) > 1 else ():
            did = say("left out {name}", name=quoted(shown_event(part)))
            advice = say("Every case must fit all that you know.")
            yield "drops-an-observation", self._worked(self._given(event, self._but(part))), did, advice

    def _of_parents(self) -> Iterator[_Slip]:
        """Where the answer is a weighted average of the rows for one unknown parent."""
        event, known = self.chance.event, {part.variable: part for part in self.seen if isinstance(part, Is)}
        if not isinstance(event, Is):
            return
        place = self.network.places[event.variable]
        unknown = [each for each in self.network.parents[place] if self.network.variables[each].name not in known]
        if len(unknown) != 1:
            return
        values = self.network.values(unknown[0])
        rows = [self._term(self.network.entry(place, dict([*known.values(), value, event]))) for value in values]
        name = quoted(values[0].variable)
        advice = say("Weight each row by the chance of that value of {name}, given what you know.", name=name)
        did = say("taken {name} for certain", name=quoted(shown_event(values[0])))
        yield "takes-the-cause-as-known", rows[0], did, advice
        yield "averages-the-rows", mean(rows), say("given the values of {name} equal weight", name=name), advice

    def _is_effect(self, part: Event) -> bool:
        return not self.own.isdisjoint(self.network.with_ancestors(self.network.named_in(part)))

    def _shares_an_effect(self, part: Event) -> bool:
        named = self.network.named_in(part)
        causes = (set(self.network.with_ancestors(self.network.named_in(each))) for each in self._but(part))
        return not self._is_effect(part) and any(self.own | named <= each for each in causes)

    def _but(self, part: Event) -> list[Event]:
        return [each for each in self.seen if each != part]

    def _given(self, event: Event, parts: Sequence[Event]) -> Chance:
        return Chance(event, joined("and", *parts) if parts else None)

    def _worked(self, chance: Chance) -> Term | None:
        """The last step to another probability. None if it has no value, or too many cases."""
        found = listing(self.network, chance)
        if found is None or (chance.condition and not found.whole):
            return None
        part = self._term(found.part)
        if not chance.condition:
            return part
        value = found.part / found.whole
        is_a_row = len(found.inside) == 1 and value in found.inside[0].entries
        return self._term(value) if is_a_row else part / self._term(found.whole)

    def _term(self, value: Fraction) -> Term:
        return Term(value, self.form)

    def _cell(self, key: str, label: str, formula: Term) -> Cell:
        return Cell(key, label, formula, self.form, "probability")

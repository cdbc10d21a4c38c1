"""Reads the fields of a problem of givens, and finds what they allow."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import cache, cached_property, partial
from math import prod
from typing import TYPE_CHECKING

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.lazy import LazyModule
from priorwise.core.logic import ANOTHER, Chance, Event, Is, Variable
from priorwise.core.model import Fields
from priorwise.models.givens.cases import Cases
from priorwise.models.givens.maths.clash import Clash, find_clash
from priorwise.models.givens.maths.region import Fact, Range, Region, Share
from priorwise.models.givens.maths.simplex import Budget, TooMuchWorkError
from priorwise.notation import limits, rivals
from priorwise.notation.clean import clean
from priorwise.notation.events import shown_event
from priorwise.notation.givens import FIELD, Given, Givens, on_line, read_givens
from priorwise.notation.variables import read_event
from priorwise.study.terms import Form, as_decimal, as_fraction, as_percent

if TYPE_CHECKING:
    from priorwise.models.givens import linearising
    from priorwise.models.givens.linearising import Linearised
    from priorwise.notation.statements import Statement
else:
    linearising = LazyModule("priorwise.models.givens.linearising")

MOST_CASES = 128
MOST_GIVENS = 130
LONGEST = 20_000
WORK = 1_100_000
"""For the givens and all that is asked of them, in the units of a `Budget`."""
SPARE_WORK = 200_000
"""For each thing that a reply can do without, such as a smaller set that clashes."""

_SIDES = {"=": 0, ">=": 1, "<=": -1}


class GivensProblem:
    """Givens that clash are a problem too: it has bets to show, though it has no answers."""

    def __init__(self, read: Givens, variables: Sequence[Variable], budget: Budget) -> None:
        self.givens, self.statements = read.givens, read.statements
        self.cases = Cases(variables)
        self.facts = [Fact(self.cases.share(each.chance), each.value, _SIDES[each.relation]) for each in self.givens]
        """One for each given, and then one for each statement that is `linear`."""
        self.linear: dict[int, Linearised] = {}
        """By the place of its fact."""
        self.region = Region(self.facts, len(self.cases), budget)
        self._take_statements(budget)
        self.clash: Clash | None = None
        if self.region.is_empty:
            self.clash = find_clash(self.facts, len(self.cases), self.region.possible, budget, Budget(SPARE_WORK))
        self.observed: Event | None = None
        self.ask = ""
        self._budget = budget
        self._ranges: dict[Share, Range] = {}

    @cached_property
    def form(self) -> Form:
        """How the givens write their numbers."""
        typed = " ".join([*(given.number for given in self.givens), *(each.text for each in self.statements)])
        return as_percent if "%" in typed else as_decimal if re.search(r"[.,]\d", typed) else as_fraction

    def range(self, share: Share, budget: Budget | None = None) -> Range:
        """Its `whole` must be possible. The work comes out of the problem's own budget unless another is given."""
        if share not in self._ranges:
            self._ranges[share] = self.region.range(share, budget or self._budget)
        return self._ranges[share]

    def source(self, place: int) -> "Given | Statement":
        """What was typed to give a fact."""
        return self.linear[place].statement if place in self.linear else self.givens[place]

    @cached_property
    def clashing(self) -> "list[Given | Statement]":
        """What the facts that clash come from, with the givens that fix whatever was put into them."""
        places, budget = set(self.clash.places if self.clash else ()), Budget(SPARE_WORK)
        for place, linear in reversed(self.linear.items()):
            for chance in linear.put_in if place in places else ():
                places.update(self._fixing(self.cases.share(chance), linear.after, budget))
        sources = {(each := self.source(place)).written(): each for place in sorted(places)}
        return sorted(sources.values(), key=lambda each: each.line)

    def _fixing(self, share: Share, before: int, budget: Budget) -> list[int]:
        """The places of as few of the first facts as can be found that fix the share."""
        places = list(range(before))
        for place, fact in enumerate(self.facts[: len(self.givens)]):
            if fact.share == share and not fact.side:
                return [place]
        with suppress(TooMuchWorkError):
            for place in reversed(range(before)):
                rest = [other for other in places if other != place]
                region = Region([self.facts[at] for at in rest], len(self.cases), budget)
                places = rest if region.range(share, budget).is_fixed else places
        return places

    def _take_statements(self, budget: Budget) -> None:
        """Each round takes those that have become linear, which may fix what the rest are waiting for."""
        waiting = self.statements
        while waiting and not self.region.is_empty:
            fixed, before = cache(partial(self._fixed, budget=budget)), len(self.facts)
            taken = [linearising.linearised(each, self.cases, fixed, before) for each in waiting]
            if not any(taken):
                raise linearising.why_not(waiting[0], fixed)
            self.linear |= dict(enumerate(filter(None, taken), before))
            self.facts += [each.fact(self.cases) for each in taken if each]
            self.region = Region(self.facts, len(self.cases), budget)
            waiting = tuple(each for each, linear in zip(waiting, taken, strict=True) if not linear)
        for statement in () if self.region.is_empty else self.statements:
            for _, condition in statement.chances():
                if condition and not self.cases.where(condition) & self.region.possible:
                    raise on_line(no_chance(condition, FIELD), statement.line, statement.text)

    def _fixed(self, chance: Chance, budget: Budget) -> Fraction | None:
        share = self.cases.share(chance)
        if not chance.condition:
            return self.region.fixed(share.part, budget)
        if not share.whole & self.region.possible:
            return None
        found = self.region.range(share, budget)
        return found.low if found.is_fixed else None


def read_problem(fields: Fields) -> GivensProblem:
    limits.check_count(FIELD, len(fields.get(FIELD, "")), LONGEST, "characters")
    named, givens, _ = read = read_givens(fields.get(FIELD, ""), related=True)
    variables = [_with_another(variable, givens) for variable in named]
    _check_size(variables, givens)
    budget = Budget(WORK)
    with within_limit(FIELD):
        problem = GivensProblem(read, variables, budget)
        if not problem.clash and (needed := _without_empty_others(problem, named)) != variables:
            problem = GivensProblem(read, needed, budget)
    _check_opposites(problem, fields)
    problem.ask = fields.get("ask", "")
    problem.observed = read_event(fields.get("data", ""), problem.cases.variables)
    if problem.observed and not problem.clash and not problem.cases.where(problem.observed) & problem.region.possible:
        name = quoted(shown_event(problem.observed))
        message = say("The givens leave {name} no chance, so it cannot have been observed.", name=name)
        raise ProblemError("data", message)
    return problem


def no_chance(condition: Event, field: str) -> ProblemError:
    name = quoted(shown_event(condition))
    message = say("The givens leave {name} no chance, so nothing has a probability given it.", name=name)
    return ProblemError(field, message)


@contextmanager
def within_limit(field: str) -> Iterator[None]:
    try:
        yield
    except TooMuchWorkError:
        advice = (
            say("Use fewer givens or rounder numbers.")
            if field == FIELD
            else say("Ask fewer questions, or use fewer givens.")
        )
        message = say("This is over the limit of what can be worked out quickly.")
        raise ProblemError(field, f"{message} {advice}") from None


def _check_opposites(problem: GivensProblem, fields: Fields) -> None:
    """Asks about a pair such as "positive" and "negative", unless the givens settle how they are related."""
    if problem.clash or not problem.region.freedom:
        return
    for pair in rivals.opposites(problem.cases.variables):
        one, other = (problem.cases.where(Is(name)) for name in pair)
        if problem.region.possible & ~(one ^ other) and f'"{pair.other}"' not in clean(fields[FIELD]):
            raise pair.question(fields)


def _with_another(variable: Variable, givens: Sequence[Given]) -> Variable:
    """The named values are all that there are only if their own probabilities add up to 1."""
    own = {
        each.chance.event: each.value
        for each in givens
        if each.relation == "=" and not each.chance.condition and isinstance(each.chance.event, Is)
    }
    total = sum((own.get(Is(variable.name, value), 0) for value in variable.values), Fraction(0))
    whole = variable.is_yes_or_no or ANOTHER in variable.values or total == 1
    return variable if whole else variable._replace(values=(*variable.values, ANOTHER))


def _without_empty_others(problem: GivensProblem, named: Sequence[Variable]) -> list[Variable]:
    """The variables, less each "another" that the givens turn out to leave no chance."""
    cases, possible = problem.cases, problem.region.possible
    pairs = zip(cases.variables, named, strict=True)
    return [own if own == bare or cases.where(Is(own.name, ANOTHER)) & possible else bare for own, bare in pairs]


def _check_size(variables: Sequence[Variable], givens: Sequence[Given]) -> None:
    size = prod(len(variable.values) for variable in variables)
    if size > MOST_CASES:
        message = say(
            "These givens have more than {most} cases, which is the limit. That allows 7 events that "
            "are true or false. Check the spelling of their names, or use the network lab, which takes "
            "many more.",
            most=MOST_CASES,
        )
        raise ProblemError(FIELD, message)
    limits.check_count(FIELD, len(givens), MOST_GIVENS, "givens")
    rank = min(size, len(givens))
    bits = sum(sorted(given.value.denominator.bit_length() for given in givens)[-rank:])
    with within_limit(FIELD):
        Budget(WORK).spend(len(givens) * size * rank // 8, bits // 10)

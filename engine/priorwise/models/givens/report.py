"""The saved working of a problem of givens."""

from collections.abc import Iterator, Sequence

from priorwise.core.language import say, say_as
from priorwise.core.logic import Chance
from priorwise.core.report import Cell, Report, Section
from priorwise.core.scale import Scale
from priorwise.core.value import Bounds
from priorwise.models.givens import bets, filling
from priorwise.models.givens.maths.clash import Clash
from priorwise.models.givens.problem import GivensProblem
from priorwise.models.givens.quantities import asked
from priorwise.models.givens.working import working
from priorwise.notation.events import shown_chance
from priorwise.notation.typed import in_language

_MOST_WORKED = 3


def report(problem: GivensProblem) -> Report:
    read = [(shown_chance(given.chance), given.relation, given.value) for given in problem.givens]
    equations = [
        (in_language(each.text, "events"), in_language(each.equation(), "events")) for each in problem.statements
    ]
    columns = (say("Probability"), say_as("heads a column of =, ≥ and ≤", "Is"), say("Value"))
    sections = [
        Section(say("The givens, as read. Nothing else is assumed"), columns, read),
        Section(say("The givens that relate probabilities"), (say_as("a premise", "Given"), say("Read as")), equations),
    ]
    if problem.clash:
        return Report([*sections, *_book(problem, problem.clash)], [(say("Sure loss"), bets.sure_loss(problem))])
    filled, cases = filling.as_given(problem), problem.cases
    ranges = [(cases.name(case), filled(1 << case)) for case in range(len(cases))]
    fixed = [(name, found.low) for name, found in ranges if found and found.is_fixed]
    if len(fixed) == len(ranges):
        sections.append(Section(say("The cases"), (say("Case"), say("Probability")), fixed))
    else:
        unknown = [say_as("a probability that is not fixed", "open")] * 2
        rows = [(name, *(Scale().ends(Bounds(*found)) if found else unknown)) for name, found in ranges]
        sections.append(Section(say("The cases"), (say("Case"), say("Least"), say("Greatest")), rows))
    sections += [section for chance in asked(problem)[:_MOST_WORKED] for section in _worked(problem, chance)]
    return Report(sections, [(f"P({name})", value) for name, value in fixed])


def _worked(problem: GivensProblem, chance: Chance) -> Iterator[Section]:
    name = shown_chance(chance)
    lines = [(line.reason, line.equation) for line in working(problem, chance)]
    yield Section(say("The steps to {name}", name=name), (say("Step"), say("Working")), lines)
    if ends := filling.ends(problem, chance):
        (_, least), (_, greatest) = ends
        headings = [
            say("Nearing its least") if least.emptied else say("At its least"),
            say("Nearing its greatest") if greatest.emptied else say("At its greatest"),
        ]
        rows: list[Sequence[Cell]] = [
            (problem.cases.name(case), *(end.cases[case] for _, end in ends)) for case in range(len(problem.cases))
        ]
        yield Section(say("Cases for each end of {name}", name=name), (say("Case"), *headings), rows)


def _book(problem: GivensProblem, clash: Clash) -> Iterator[Section]:
    clashing = [(str(each.line), in_language(each.written(), "events")) for each in problem.clashing]
    yield Section(say("The givens that contradict each other"), (say("Line"), say_as("a premise", "Given")), clashing)
    sentences = bets.bet_sentences(problem, clash)
    names = [say("Bet {number}", number=number) for number in range(1, len(sentences) + 1)]
    terms = [*zip(names, sentences, strict=True), (say("In all"), bets.verdict(problem, clash))]
    yield Section(say("Bets at those prices"), (say("Bet"), say_as("of a bet", "Terms")), terms)
    gains: list[Sequence[Cell]] = [(outcome.name, *outcome.gains, outcome.total) for outcome in bets.outcomes(problem)]
    yield Section(say("What you make, in pounds"), (say("Case"), *names, say("Total")), gains)

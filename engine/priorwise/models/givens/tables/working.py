"""How an answer is counted from a table: as lines to read, and as cells to fill in."""

from collections.abc import Iterator
from fractions import Fraction

from priorwise.core.language import say
from priorwise.core.logic import Chance, Joined
from priorwise.models.givens.tables.crossing import ABOVE, BELOW, Crossing, crossing
from priorwise.models.givens.tables.problem import TableProblem
from priorwise.models.givens.working import Line
from priorwise.study.marking import Mistake
from priorwise.study.teaching import Teaching
from priorwise.study.terms import Form, Term, as_fraction, total
from priorwise.study.working import Cell, Step, Working

_MOST_ADDED = 8


def working(problem: TableProblem, chance: Chance, crossed: Crossing) -> list[Line]:
    lines = []
    for hint, (cell,) in _counting(problem, chance, crossed):
        lines.append(Line(hint, list(dict.fromkeys([cell.label, str(cell.formula), cell.formula.result(cell.form)]))))
    return lines


def teach(problem: TableProblem, chance: Chance) -> Teaching:
    steps = _counting(problem, chance, crossing(problem, chance))
    return _mistakes(problem, chance), Working(steps, steps[-1].cells[0])


def left_out(problem: TableProblem, chance: Chance) -> str:
    """A sentence about the cases that lack a value which the question needs, if there are any."""
    counts, form = problem.table.counts, problem.table.form
    missing = counts.total - counts.counted(chance).total
    if not missing:
        return ""
    return say("Left out for a missing value: {part} of {whole}.", part=form(missing), whole=form(counts.total))


def _result_form(problem: TableProblem) -> Form:
    return as_fraction if problem.table.has_counts or problem.table.counts.total != 1 else problem.table.form


def _counting(problem: TableProblem, chance: Chance, crossed: Crossing) -> list[Step]:
    form, naming = problem.table.form, problem.naming
    counted = problem.table.counts.counted(chance)

    def added(amount: Fraction, *roles: int) -> Term:
        terms = [Term(cell.amount, form) for cell in crossed.cells.values() if cell.role in roles]
        return total(terms) if 0 < len(terms) <= _MOST_ADDED else Term(amount, form)

    whole = Cell("whole", say("Below the line"), added(counted.whole, BELOW, ABOVE), form)
    part = Cell("part", say("Above the line"), added(counted.part, ABOVE), form)
    answer = Cell("answer", naming.chance(chance), part.term / whole.term, _result_form(problem), "probability")
    if chance.condition:
        first = say("Add up the cells in which “{event}” is true.", event=naming.event(chance.condition))
    else:
        first = say("Add up all the cells.")
    second = say("Of those, add up the ones in which “{event}” is true.", event=naming.event(chance.event))
    return [Step(first, [whole]), Step(second, [part]), Step(say("Divide."), [answer])]


def _mistakes(problem: TableProblem, chance: Chance) -> Iterator[Mistake]:
    counts, form, (event, condition) = problem.table.counts, _result_form(problem), chance

    def term(amount: Fraction) -> Term:
        return Term(amount, problem.table.form)

    part, _, everything = map(term, counts.counted(chance))
    if condition:
        advice = say(
            "Below the line go only the cases in which “{event}” is true.", event=problem.naming.event(condition)
        )
        if turned := counts.counted(Chance(condition, event)).whole:
            did = say(
                "reversed the conditional, and given {chance}", chance=problem.naming.chance(Chance(condition, event))
            )
            yield Mistake("turned-round", part / term(turned), form, did, advice)
        yield Mistake("not-divided", part / everything, form, say("divided by the whole table"), advice)
    elif isinstance(event, Joined) and event.word == "or":
        own = total(term(counts.counted(Chance(each)).part) for each in event.parts)
        twice = say("That counts the cases in which both happen twice.")
        yield Mistake("added", own / everything, form, say("added the totals"), twice)

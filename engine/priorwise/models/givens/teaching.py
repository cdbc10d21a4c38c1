"""The working of a question about givens, as cells for a student to fill in."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from priorwise.core.language import say, to_say
from priorwise.core.logic import Chance
from priorwise.models.givens.maths import steps as derived
from priorwise.models.givens.maths.region import Share
from priorwise.models.givens.mistakes import ZERO, Figures, mistakes, range_mistakes
from priorwise.models.givens.problem import GivensProblem
from priorwise.models.givens.rules import Rules, has_steps
from priorwise.models.givens.working import form_of, reason
from priorwise.study.teaching import UNTAUGHT, Teaching
from priorwise.study.terms import ONE, Form, Term, larger, product, smaller, total
from priorwise.study.working import Cell, Step, Working, working

_ENDS = ("least", "greatest")
_LABELS = (to_say("Least {chance}"), to_say("Greatest {chance}"))
_EMPTYING = (to_say("For the least, let {case} be 0."), to_say("For the greatest, let {case} be 0."))
_ON_THE_WAY = (to_say("{chance}, for the least"), to_say("{chance}, for the greatest"))


def teach(problem: GivensProblem, side: int | None, chance: Chance) -> Teaching:
    """`side` is 0 for the low end of a range, 1 for the high end, and None for the whole answer."""
    if not has_steps(problem, chance):
        return UNTAUGHT
    rules = Rules(problem, chance)
    figures = Figures(rules, chance)
    # The advice on multiplying says that nothing makes the events independent.
    usual = [each for each in mistakes(figures) if each.rule != "independent" or not problem.statements]
    if problem.range(rules.target).is_fixed:
        solved = rules.solved()
        steps = _steps(rules, solved.steps) if solved else []
        return usual, working(*steps) if steps else None
    ends = _of_two_events(figures) or _by_emptying(rules)
    wrong = [*range_mistakes(figures, side), *usual]
    if not ends:
        return wrong, None
    if side is not None:
        return wrong, working(*ends[side])
    return wrong, Working([*ends[0], *ends[1]], ends[0][-1].cells[0], high_end=ends[1][-1].cells[0])


def _of_two_events(figures: Figures) -> list[list[Step]]:
    """The ends for "and" or "or", where the givens are just the chances of the two events."""
    if not (pair := figures.pair()) or len(figures.rules.problem.facts) != 2 or figures.rules.problem.statements:
        return []
    word, first, second = pair
    form, name = figures.form, figures.rules.names[figures.rules.target]
    added = Cell("sum", say("The two chances added"), first + second, form)
    adding = Step(say("Add the two chances."), [added])

    def end(side: int, hint: str, formula: Term) -> Step:
        return Step(hint, [Cell(_ENDS[side], say(_LABELS[side], chance=name), formula, form, "probability")])

    if word == "and":
        apart = say("Keep the events as far apart as you can. Whatever the sum has above 1 must overlap.")
        inside = say("Put the smaller event inside the larger. The overlap is then all of the smaller.")
        return [[adding, end(0, apart, larger(ZERO, added.term - ONE))], [end(1, inside, smaller(first, second))]]
    inside = say("Put the smaller event inside the larger. Together they then cover just the larger.")
    apart = say("Keep the events as far apart as you can. They cover their sum, unless that is above 1.")
    return [[end(0, inside, larger(first, second))], [adding, end(1, apart, smaller(ONE, added.term))]]


def _by_emptying(rules: Rules) -> list[list[Step]]:
    """With one fact missing, each end is where some case has no chance left."""
    opening = rules.opened()
    ways = [(case, rules.solved(rules.following({case: Fraction(0)}))) for case in opening.limiting] if opening else []
    solved = sorted((way.value.constant, case, way.steps) for case, way in ways if way and way.steps)
    if [value for value, _, _ in solved] != list(rules.problem.range(rules.target)):
        return []
    ends = []
    for side, (_, case, steps) in enumerate(solved):
        first, *later = _steps(rules, steps, side)
        lead = say(_EMPTYING[side], case=rules.names[case])
        ends.append([first._replace(hint=f"{lead} {first.hint}"), *later])
    return ends


def _steps(rules: Rules, steps: Sequence[derived.Step], side: int | None = None) -> list[Step]:
    """Algebra takes one step, whose cell is for x."""
    form, terms, made = form_of(rules.problem, steps), {rules.one: ONE}, list[Step]()
    for step in steps:
        name = rules.names[step.target]
        if isinstance(step, derived.Equation):
            hint = say(
                "Call {name} x. Write the other chances in terms of x, until one of the givens makes an equation.",
                name=name,
            )
            (left, right), sign = step.sides, 1 if step.sides[0].slope > step.sides[1].slope else -1
            top, bottom = sign * (right.constant - left.constant), sign * (left.slope - right.slope)
            formula = Term(top, form) / Term(bottom, form)
        elif isinstance(step, derived.Move) and not step.value.slope:
            hint, formula = reason(step), _formula(step, terms, form)
        else:
            continue
        end, label = ("", name) if side is None else (_ENDS[side], say(_ON_THE_WAY[side], chance=name))
        cell = Cell(f"{end}step{len(made)}", label, formula, form, "probability")
        terms[step.target] = cell.term
        made.append(Step(hint, [cell]))
        if step.target == rules.target:
            break
    return made


def _formula(move: derived.Move, terms: Mapping[Share, Term], form: Form) -> Term:
    first, second = (
        [terms.get(share) or Term(move.operands[share].constant, form) for share in shares]
        for shares in (move.first, move.second)
    )
    is_product = move.rule.kind == "product"
    formula = product(first) if is_product else total(first)
    for term in second:
        formula = formula / term if is_product else formula - term
    return formula

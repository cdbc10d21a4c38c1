"""The quantities that a rate, a count and a mean all have, for one group or for two."""

from fractions import Fraction
from functools import partial

from priorwise.core.belief import Belief
from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import ENGLISH, say, speaking
from priorwise.core.quantity import NO_TEACHERS, POINTS, Blank, Identity, Kind, Quantity, Teach, Teachers
from priorwise.core.value import Value
from priorwise.models.unknown.problem import Group, UnknownProblem
from priorwise.models.unknown.quantities import Asker, Subject, factors, ranges, summaries
from priorwise.notation import limits, write
from priorwise.notation.numbers import read_whole
from priorwise.notation.quantity_names import FIELD, name_blank


def group_asker(problem: UnknownProblem, example: tuple[str, str] | None = None) -> Asker[Group]:
    """Makes quantities that are asked of each group."""
    kind: Kind = "probability" if problem.is_chance else "number"
    unit = "" if problem.unknown.is_per_unit else problem.unit
    return Asker(problem.groups, problem.unknown.noun(), kind, example or _example(problem.groups[0]), unit)


def common_quantities(
    problem: UnknownProblem, ask: Asker[Group], teachers: Teachers, of_difference: Teachers = NO_TEACHERS
) -> list[Quantity]:
    """Each group's ranges, summaries and Bayes factors, and with two groups, those that compare them.

    The `teachers` take a group, and those `of_difference` take the problem.
    """
    groups, sense = problem.groups, problem.unknown.sense
    subjects = [Subject(each.name, each.posterior, each.prior, sense, _bound(teachers, each)) for each in groups]
    own = Asker(subjects, ask.noun, ask.kind, ask.example, ask.unit)
    if not problem.difference:
        return [*ranges(own), *summaries(own, problem.mass), *factors(own)]
    compared, either_way = _bound(of_difference, problem), (-1, 1) if problem.is_chance else None
    further = [Subject("difference", problem.difference, sense=either_way, teachers=compared)]
    further += [Subject("ratio", problem.ratio, sense=(0, None))] if problem.ratio else []
    every = own._replace(subjects=[*subjects, *further], kind="number")
    comparisons = _comparisons(problem, problem.difference, compared.get(Identity.HIGHER))
    values = summaries(every, problem.mass)
    if problem.is_chance:
        values = [each._replace(unit=lambda *read: POINTS if read[-1] <= len(subjects) else "") for each in values]
    return [*comparisons, *ranges(every), *values, *factors(own)]


def working(ask: Asker[Group]) -> Quantity:
    return ask("working", say("Working"), "number", lambda group: group.working, key="working", offered=False)


def count_blank(label: str, example: str, least: int = 0) -> Blank:
    def read(text: str) -> int:
        if " in " in text or " of " in text:  # Which would be read as a fraction.
            raise ProblemError(FIELD, say("{text} is not a whole number.", text=quoted(text)))
        return read_whole(text, FIELD, least, limits.TOTAL)

    return Blank(label, read, example=example)


def _bound(teachers: Teachers, subject: object) -> Teachers:
    return {identity: partial(teach, subject) for identity, teach in teachers.items()}


@speaking(ENGLISH)
def _example(group: Group) -> tuple[str, str]:
    low, high = group.posterior.window()
    first, second = (write.decimal(Fraction(low + (high - low) * share), 2) for share in (0.3, 0.6))
    return first, second


def _comparisons(problem: UnknownProblem, difference: Belief, teach: Teach | None) -> list[Quantity]:
    """`teach` takes the place of the group that is to be the higher."""
    names = [group.name for group in problem.groups]
    both = name_blank(say("Group"), names, "groups"), name_blank(say("Other group"), names, "groups")

    def higher(one: int, other: int) -> Value:
        if one == other:
            raise ProblemError(FIELD, say("Compare one group with the other, not with itself."))
        return difference.below(Fraction(0)) if one else difference.above(Fraction(0))

    def above(one: int, _: int) -> object:
        return teach and teach(one)

    label = say("P({first} above {second})", first=names[0], second=names[1]).replace("{", "{{").replace("}", "}}")
    first = partial(higher, 0, 1), (), partial(above, 0, 1)
    lower = (lambda one, other: higher(other, one)), both, (lambda one, other: above(other, one))
    over = say("P({first} above {second})", first="{}", second="{}")
    under = say("P({first} below {second})", first="{}", second="{}")
    return [
        Quantity("probability {} above {}", over, "probability", higher, both, above, offered=False),
        Quantity("probability {} below {}", under, "probability", *lower, offered=False),
        Quantity("probability first above second", label, "probability", *first, key="prob_above"),
    ]

"""What is said of a network, alike in the lab and in the saved working."""

from priorwise.core.errors import quoted
from priorwise.core.language import say, say_count, to_say
from priorwise.core.logic import ANOTHER
from priorwise.models.network.problem import NetworkProblem
from priorwise.notation import write
from priorwise.notation.typed import in_language
from priorwise.study.expected import Number
from priorwise.study.terms import Form, as_decimal, as_fraction

ASSUMPTION = to_say("Each variable is taken to depend on the rest only through the parents that its rows name.")
_LONGEST = 18


def first_rows() -> str:
    return in_language("P(A) = 0.5\nP(B | A) = 0.8\nP(B | not A) = 0.2", "events")


def reading(problem: NetworkProblem) -> list[str]:
    """How the givens were read, in sentences."""
    parents = problem.network.parents
    variables = say_count("{count} variable", "{count} variables", len(parents))
    arrows = say_count("{count} arrow", "{count} arrows", sum(map(len, parents)))
    said = [say("Read as {variables} and {arrows}.", variables=variables, arrows=arrows)]
    for table in (each for each in problem.tables if not each.variable.is_yes_or_no):
        name, values = quoted(table.variable.name), table.variable.values
        implied = [value for value in values if any(value not in row for row in table.rows.values())]
        if ANOTHER in implied:
            rest = say("The chances of {name} add up to less than 1, so “{another}” has the rest.")
            said.append(rest.format(name=name, another=ANOTHER))
        elif implied:
            said.append(say("Where a row of {name} leaves out a value, that value has the rest.", name=name))
    if names := write.listing([quoted(each.variable.name) for each in problem.tables if each.is_rounded]):
        said.append(say("Rows of {names} miss 1 only by their rounding, and are made to add up to it.", names=names))
    return said


def form_of(problem: NetworkProblem) -> Form:
    """Writes working in fractions if the givens have any, and else in decimals."""
    rows = (row for table in problem.tables for row in table.rows.values())
    typed = [given.number for row in rows for givens in row.values() for given in givens]
    return _as_long_fraction if any("/" in number for number in typed) else as_decimal


def _as_long_fraction(value: Number) -> str:
    return write.short_fraction(value, _LONGEST) or as_fraction(value)

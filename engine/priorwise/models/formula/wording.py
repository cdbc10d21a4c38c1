"""Says how the fields were read."""

from collections.abc import Sequence
from fractions import Fraction

from priorwise.core.errors import quoted
from priorwise.core.language import say, say_count
from priorwise.models.formula.problem import AnyProblem, ContinuousProblem, JointProblem
from priorwise.notation import write
from priorwise.notation.arithmetic import Call, Formula, Node, Number
from priorwise.notation.operations import COMPARISONS
from priorwise.notation.typed import field_in_language
from priorwise.ui.curves.ranges import exactly

_SIGNS = {"*": "×", "/": "÷", "-": "−", "<=": "≤", ">=": "≥", "!=": "≠"}
TESTS = (*COMPARISONS, "and", "or")


def typed(number: Fraction) -> str:
    return exactly(number, as_percent=False)


def spelt_out(formula: Formula) -> str:
    """With every sign written, and brackets that show the order of the steps: 1/2*N^2 is "(1 ÷ 2) × N^2"."""

    def is_minus(node: Call) -> bool:
        first = node.arguments[0]
        return isinstance(first, Number) and first.start == first.end

    def inner(node: Node, outer: str, *, first: bool = False) -> str:
        text = written(node)
        if not isinstance(node, Call):
            return f"({text})" if "/" in text else text
        is_named = node.function.isidentifier() and node.function not in TESTS
        runs_on = first and node.function == outer and outer in ("+", "-", "*")
        return text if is_named or runs_on or (node.function == "^" != outer) else f"({text})"

    def written(node: Node) -> str:
        if not isinstance(node, Call):
            return typed(node.value) if isinstance(node, Number) else node.name
        function, sign = node.function, _SIGNS.get(node.function, node.function)
        if function.isidentifier() and function not in TESTS:
            return f"{function.lower()}({', '.join(map(written, node.arguments))})"
        left, right = inner(node.arguments[0], function, first=True), inner(node.arguments[1], function)
        return sign + right if is_minus(node) else f"{left}^{right}" if sign == "^" else f"{left} {sign} {right}"

    return field_in_language("likelihood", written(formula.root), {"lab": "formula"})


def stopping(problem: AnyProblem) -> str:
    """A warning if the values stop at an open end, and else nothing."""
    if isinstance(problem, ContinuousProblem):
        return ""
    if not (ends := [f"{it.name}\u00a0=\u00a0{typed(end)}" for it in problem.margins for end in it.open_ends]):
        return ""
    where = write.listing(ends)
    return say(
        "The posterior is still far from 0 at {values}, so the answer depends on where the values stop.", values=where
    )


def values(problem: AnyProblem) -> str:
    if isinstance(problem, ContinuousProblem):
        return _between(problem.name, *(None if end is None else typed(end) for end in problem.ends))
    return " ".join(values_of(margin.name, margin.prior.values) for margin in problem.margins)


def _between(name: str, low: str | None, high: str | None) -> str:
    if low and high:
        return say("{name} may be any number from {low} to {high}.", name=name, low=low, high=high)
    if low:
        return say("{name} may be any number above {low}.", name=name, low=low)
    return (
        say("{name} may be any number below {high}.", name=name, high=high)
        if high
        else say("{name} may be any number at all.", name=name)
    )


def values_of(name: str, listed: Sequence[Fraction]) -> str:
    return say_count(
        "{name} has {count} value: {values}.",
        "{name} has {count} values: {values}.",
        len(listed),
        name=name,
        values=_some(listed),
    )


def not_among(text: str, name: str, listed: Sequence[Fraction]) -> str:
    fault = say("{text} is not among the values.", text=quoted(text))
    return f"{fault} {values_of(name, listed)}"


def prior(problem: AnyProblem) -> str:
    shape = problem.prior_formula and say("In proportion to {formula}.", formula=spelt_out(problem.prior_formula))
    if isinstance(problem, ContinuousProblem):
        doubt = "" if problem.prior else say("No finite area was found for it, so only its shape counts.")
        shape = shape or say("It is flat.")
        return f"{shape} {doubt}".strip()
    if shape:
        return shape
    return (
        say("All the values start equal.")
        if problem.is_flat
        else say("A weight for each value, rescaled to add up to 1.")
    )


def likelihood(problem: AnyProblem) -> str:
    if not (formula := problem.likelihood_formula):
        return say("None is given yet.")
    said = [say("Read as {formula}.", formula=spelt_out(formula))]
    if any(isinstance(node, Call) and node.function in TESTS for node in formula.nodes()):
        said.append(say("A comparison is 1 if it is true, and 0 if not."))
    return " ".join(said)


def left_out(problem: AnyProblem) -> str:
    """A warning if the likelihood lacks one of its two letters, and else nothing."""
    if not (formula := problem.likelihood_formula):
        return ""
    if formula.variables().isdisjoint(problem.names if isinstance(problem, JointProblem) else [problem.name]):
        return say("This formula does not use {name}, so the data change nothing.", name=problem.name)
    if "x" in formula.variables():
        return ""
    if not problem.data.size:
        return say(
            "This formula does not use x, so what you observe is ignored. Only the number of observations counts."
        )
    data = _some(problem.data.in_order)
    return say(
        "This formula does not use x, so what you observed ({data}) is ignored. Only the number of "
        "observations counts.",
        data=data,
    )


def assumption(problem: AnyProblem) -> str:
    return say(
        "Observations are taken to be independent, given {name}, so their likelihoods multiply.", name=problem.name
    )


def data(problem: AnyProblem) -> str:
    if not problem.data.size:
        return say("There are no data yet, so the posterior is still the prior.")
    seen = say_count(
        "{count} observation: {data}.",
        "{count} observations: {data}.",
        problem.data.size,
        data=_some(problem.data.in_order),
    )
    return " ".join([seen, *problem.data.notes])


def _some(numbers: Sequence[Fraction]) -> str:
    if len(numbers) <= 8:
        return ", ".join(map(typed, numbers))
    return ", ".join([*map(typed, numbers[:3]), "…", typed(numbers[-1])])

"""A formula in decimals. Every refusal of a formula's value comes from here, and names the value at fault."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal, DecimalException, localcontext
from fractions import Fraction
from functools import cache, partial

from priorwise.core.errors import ProblemError
from priorwise.core.language import say, to_say
from priorwise.models.formula.evaluating import pooled
from priorwise.models.formula.evaluating.columns import FUNCTIONS, Column, multiply, repeated
from priorwise.models.formula.evaluating.decimals import LONG, OUT_OF_RANGE, PI, ZERO, E, decimal_of
from priorwise.models.formula.evaluating.memory import Memory, keep, recall, room
from priorwise.models.formula.evaluating.points import Points
from priorwise.models.formula.evaluating.tally import OBSERVATION, Tally
from priorwise.notation import write
from priorwise.notation.arithmetic import Call, Formula, FormulaError, Node, Variable, index_of, prepare
from priorwise.notation.operations import NoValueError
from priorwise.ui.curves.ranges import exactly

_CONSTANTS = {"pi": PI, "π": PI, "e": E}
_MOST_EXPONENT = Decimal("1e30")
"""Beyond it, the difference between two exponents would have too few digits."""


class Evaluator:
    """A formula whose names have been checked. Only a likelihood may use the observation."""

    def __init__(self, formula: Formula, *unknowns: str) -> None:
        self.formula, self.observes = formula, formula.field == "likelihood"
        self.signed = formula.field not in ("prior", "likelihood")
        self._constants = {key: Column([value]) for key, value in _CONSTANTS.items() if key in formula.variables()}
        self._names = [*unknowns, *[OBSERVATION] * self.observes, *self._constants]
        self._work_out = self._prepared(formula.root)

    def products(self, points: Points, tally: Tally) -> Column:
        """At each point, the formula multiplied over the observations."""
        memory = recall("rounded", (self.formula, points))
        known: dict[Fraction, Column] = dict(memory.columns)
        variables = self._constants | _columns(points)
        work_out = cache(partial(self._for_any_observation, variables))

        def column(seen: Fraction) -> Column:
            try:
                found = known.get(seen) or self._checked(work_out()(Column([decimal_of(seen)])))
            except FormulaError:
                raise self._first_fault(points, seen) from None
            if len(known) < room(memory.source):
                known[seen] = found
            return found

        try:
            with localcontext(LONG):
                if call := pooled.pooled_call(self.formula, tally):
                    if not all(any(column(seen).coefficients) for seen in pooled.extremes(tally)):
                        return Column([ZERO])
                    return pooled.product(call, tally, [self._prepared(part)(variables) for part in call.arguments[1:]])
                memory = _extended(memory, dict(tally), column)
                product: Column = memory.product
                return product
        except (DecimalException, NoValueError):
            raise self.formula.fault(
                self.formula.root, to_say("{part} is too large or too small to work out for so many data.")
            ) from None
        finally:
            keep("rounded", memory._replace(columns=known))

    def ruled_out(self, points: Points, seen: Fraction) -> bool:
        """Whether every value makes this observation impossible."""
        return not any(self.products(points, [(seen, 1)]).coefficients)

    def across(self, point: Points, observations: Sequence[Fraction]) -> Column:
        """The formula at one point, for each of the observations. Raises `FormulaError` if it fails for any."""
        with localcontext(LONG):
            return self._at(point, observations)

    def _prepared(self, root: Node, further: Iterable[str] = ()) -> Callable[[Mapping[str, Column]], Column]:
        part = self.formula._replace(root=root)
        return prepare(part, [*self._names, *further], _FUNCTIONS, lambda number: Column([decimal_of(number)]))

    def _for_any_observation(self, variables: Mapping[str, Column]) -> Callable[[Column], Column]:
        """The formula as a function of the observation. The parts that do not use it are worked out here, once."""
        steady = dict(variables)

        def settled(node: Node) -> Node:
            if not isinstance(node, Call):
                return node
            if OBSERVATION in self.formula._replace(root=node).variables():
                return node if index_of(node) else node._replace(arguments=tuple(map(settled, node.arguments)))
            steady[name := str(len(steady))] = self._prepared(node)(variables)
            return Variable(name, node.start, node.end)

        work_out = self._prepared(settled(self.formula.root), steady)
        return lambda seen: work_out(steady | {OBSERVATION: seen})

    def _at(self, points: Points, observations: Sequence[Fraction]) -> Column:
        seen = Column(list(map(decimal_of, observations)))
        return self._checked(self._work_out(self._constants | _columns(points) | {OBSERVATION: seen}))

    def _checked(self, column: Column) -> Column:
        if not self.signed and min(column.coefficients) < 0:
            if self.observes:
                raise self.formula.fault(self.formula.root, to_say("{part} is negative, which a likelihood cannot be."))
            raise self.formula.fault(self.formula.root, to_say("{part} is negative, which a prior cannot be."))
        if max(column.exponents) > 10**6 or min(column.exponents) < -_MOST_EXPONENT:
            raise self.formula.fault(self.formula.root, OUT_OF_RANGE)
        return column

    def _first_fault(self, points: Points, seen: Fraction) -> ProblemError:
        """Halves the points until the first one that fails is left."""

        def fault(among: Points) -> FormulaError | None:
            try:
                self._at(among, [seen])
            except FormulaError as error:
                return error
            return None

        while half := points.size // 2:
            first, rest = (points._replace(places=part) for part in (points.places[:half], points.places[half:]))
            points = first if fault(first) else rest
        error = fault(points)
        assert error
        used = self.formula._replace(root=_part_at(self.formula, error)).variables()
        where = [
            f"{name} = {exactly(value, as_percent=False)}"
            for name, value in (*points.rows()[0].items(), (OBSERVATION, seen))
            if name in used
        ]
        # Translators: the fault is a whole sentence that starts with a quoted formula.
        message = say("For {values}, {fault}", values=write.listing(where), fault=error.message)
        located = FormulaError(error.field, message if where else error.message)
        located.start, located.end = error.start, error.end
        return located


def _columns(points: Points) -> dict[str, Column]:
    return {name: Column(values) for name, values in points.columns(decimal_of).items()}


def _extended(memory: Memory, counts: Mapping[Fraction, int], column: Callable[[Fraction], Column]) -> Memory:
    """Where observations were only added, it goes on from the last product."""
    only_added = all(counts.get(seen, 0) >= times for seen, times in memory.counts.items())
    before, product = (memory.counts, memory.product) if only_added else ({}, None)
    for seen, times in counts.items():
        if more := times - before.get(seen, 0):
            factor = repeated(column(seen), more)
            product = multiply(product, factor) if product else factor
    return memory._replace(counts=counts, product=product)


def _in_range(function: Callable[..., Column], *columns: Column) -> Column:
    try:
        return function(*columns)
    except DecimalException:
        raise NoValueError(OUT_OF_RANGE) from None


_FUNCTIONS = {key: function._replace(apply=partial(_in_range, function.apply)) for key, function in FUNCTIONS.items()}


def _part_at(formula: Formula, error: FormulaError) -> Node:
    return next(node for node in formula.nodes() if (node.start, node.end) == (error.start, error.end))

"""A formula in decimals. Every refusal of a formula's value comes from here, and names the value at fault."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal, DecimalException, localcontext
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import chain
from typing import Any

from priorwise.core.errors import ProblemError
from priorwise.models.formula.evaluating import pooled
from priorwise.models.formula.evaluating.columns import FUNCTIONS, Column, multiply, repeated
from priorwise.models.formula.evaluating.decimals import LONG, OUT_OF_RANGE, PI, ZERO, E, decimal_of
from priorwise.models.formula.evaluating.exact import OBSERVATION, Tally
from priorwise.notation.arithmetic import Formula, FormulaError, Node, prepare
from priorwise.notation.operations import Function, NoValueError
from priorwise.ui.curves.ranges import exactly

_CONSTANTS = {"pi": PI, "π": PI, "e": E}
_MOST_REMEMBERED = 50_000
"""Numbers, in the columns that outlast a request."""
_MOST_EXPONENT = Decimal("1e30")
"""Beyond it, the difference between two exponents would have too few digits."""


class Evaluator:
    """A formula whose names have been checked. Only a likelihood may use the observation."""

    def __init__(self, formula: Formula, name: str) -> None:
        self.formula, self.name, self.observes = formula, name, formula.field == "likelihood"
        self._constants = {key: Column([value]) for key, value in _CONSTANTS.items() if key in formula.variables()}
        self._steady: dict[int, Column] = {}
        """The columns that are the same for every observation, by their identity."""
        self._known: dict[tuple[Any, ...], Column] = {}
        names = [name, *[OBSERVATION] * self.observes, *self._constants]
        functions = {key: self._remembering(function) for key, function in FUNCTIONS.items()}

        def prepared(root: Node) -> Callable[[Mapping[str, Column]], Column]:
            part = formula._replace(root=root)
            return prepare(part, names, functions, lambda number: self._kept(Column([decimal_of(number)])))

        self._prepared, self._work_out = prepared, prepared(formula.root)
        for column in self._constants.values():
            self._kept(column)

    def products(self, values: Sequence[Fraction], tally: Tally) -> Column:
        """For each value, the formula multiplied over the observations."""
        unknown = self._kept(Column(list(map(decimal_of, values))))

        memory = _memory_of(self.formula.text, self.name, tuple(values))
        known = memory.columns

        def column(seen: Fraction, times: int = 1) -> Column:
            once, count, power = known.get(seen) or (None, 0, None)
            if power and count == times:
                return power
            try:
                once = once or self._checked(unknown, [seen])
            except FormulaError:
                raise self._first_fault(values, seen) from None
            power = repeated(once, times)
            if count or len(known) * len(values) < _MOST_REMEMBERED:
                known[seen] = once, times, power
            return power

        try:
            with localcontext(LONG):
                if not (call := pooled.pooled_call(self.formula, self.name, tally)):
                    return memory.product(dict(tally), column)
                if not all(any(column(seen).coefficients) for seen in pooled.extremes(tally)):
                    return Column([ZERO])
                variables = self._constants | {self.name: unknown}
                return pooled.product(call, tally, [self._prepared(part)(variables) for part in call.arguments[1:]])
        except (DecimalException, NoValueError):
            raise self.formula.fault(self.formula.root, f"{OUT_OF_RANGE} for so many data.") from None

    def ruled_out(self, values: Sequence[Fraction], seen: Fraction) -> bool:
        """Whether every value makes this observation impossible."""
        return not any(self.products(values, [(seen, 1)]).coefficients)

    def across(self, value: Fraction, observations: Sequence[Fraction]) -> Column:
        """The formula at one value, for each of the observations. Raises `FormulaError` if it fails for any."""
        with localcontext(LONG):
            return self._checked(Column([decimal_of(value)]), observations)

    def _checked(self, unknown: Column, observations: Sequence[Fraction]) -> Column:
        seen = Column(list(map(decimal_of, observations)))
        column = self._work_out(self._constants | {self.name: unknown, OBSERVATION: seen})
        if min(column.coefficients) < 0:
            raise self.formula.fault(self.formula.root, f"is negative, which a {self.formula.field} cannot be.")
        if max(column.exponents) > 10**6 or min(column.exponents) < -_MOST_EXPONENT:
            raise self.formula.fault(self.formula.root, f"{OUT_OF_RANGE}.")
        return column

    def _first_fault(self, values: Sequence[Fraction], seen: Fraction) -> ProblemError:
        """Halves the values until the first one that fails is left."""

        def fault(among: Sequence[Fraction]) -> FormulaError | None:
            try:
                self._checked(Column(list(map(decimal_of, among))), [seen])
            except FormulaError as error:
                return error
            return None

        while half := len(values) // 2:
            values = values[:half] if fault(values[:half]) else values[half:]
        error = fault(values)
        assert error
        used = self.formula._replace(root=_part_at(self.formula, error)).variables()
        where = [
            f"{name} = {exactly(value, as_percent=False)}"
            for name, value in ((self.name, values[0]), (OBSERVATION, seen))
            if name in used
        ]
        located = FormulaError(error.field, f"For {' and '.join(where)}, {error.message}" if where else error.message)
        located.start, located.end = error.start, error.end
        return located

    def _kept(self, column: Column) -> Column:
        self._steady[id(column)] = column
        return column

    def _remembering(self, function: Function) -> Function:
        def apply(*columns: Column) -> Column:
            if not all(id(column) in self._steady for column in columns):
                return _in_range(function.apply, columns)
            key = (function, *map(id, columns))
            if key not in self._known:
                self._known[key] = self._kept(_in_range(function.apply, columns))
            return self._known[key]

        return function._replace(apply=apply)


class _Memory:
    """What outlasts a request, since a key or a press changes few of the observations."""

    def __init__(self) -> None:
        self.columns: dict[Fraction, tuple[Column, int, Column]] = {}
        """Each observation's column so far, its last count, and the column to that power."""
        self._counts: dict[Fraction, int] = {}
        self._product: list[Column] = []

    def product(self, counts: dict[Fraction, int], column: Callable[[Fraction, int], Column]) -> Column:
        """Where observations were only added, it goes on from the last product."""
        if any(counts.get(seen, 0) < times for seen, times in self._counts.items()):
            self._counts, self._product = {}, []
        added = ((seen, times - self._counts.get(seen, 0)) for seen, times in counts.items())
        product = reduce(multiply, chain(self._product, (column(seen, more) for seen, more in added if more)))
        self._counts, self._product = counts, [product]
        return product


@lru_cache(maxsize=1)
def _memory_of(formula: str, name: str, values: tuple[Fraction, ...]) -> _Memory:
    return _Memory()


def _in_range(function: Callable[..., Column], columns: Sequence[Column]) -> Column:
    try:
        return function(*columns)
    except DecimalException:
        raise NoValueError(OUT_OF_RANGE) from None


def _part_at(formula: Formula, error: FormulaError) -> Node:
    return next(node for node in formula.nodes() if (node.start, node.end) == (error.start, error.end))

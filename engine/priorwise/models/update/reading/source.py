"""Reads what the hypotheses predict: a table of likelihoods, urns, or bare likelihood ratios."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, TypeVar

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, to_say
from priorwise.core.model import Fields
from priorwise.core.ratio import Ratio, over
from priorwise.models.update.maths.evidence import Ratios, Source, Table, Urns, tests_of
from priorwise.models.update.reading import table_faults
from priorwise.models.update.reading.problem_cells import ProblemCells, with_rest
from priorwise.notation import cells, limits, names, write
from priorwise.notation.fields import read_switch
from priorwise.notation.number_patterns import INFINITE
from priorwise.notation.numbers import Comma, read_number, read_whole
from priorwise.notation.prior import odds_terms

Value = TypeVar("Value")

_SOURCES = {"likelihoods": to_say("likelihoods"), "urns": to_say("urns"), "ratios": to_say("ratios")}
_RATIOS = to_say("3, 1/2 or 3:1")


class Evidence(NamedTuple):
    """A model with the names of its outcomes."""

    outcomes: tuple[str, ...]
    source: Source | None
    urns: Urns | None = None
    """The balls before any draw, whether or not they are put back."""
    notes: tuple[str, ...] = ()


def read_evidence(fields: Fields, entered: ProblemCells, *, pasted: bool) -> Evidence:
    given = [field for field in _SOURCES if fields.get(field)]
    if len(given) > 1:
        first, second = (say(_SOURCES[field]) for field in given[:2])
        raise ProblemError(given[1], say("Give either {first} or {second}, not both.", first=first, second=second))
    put_back = read_switch(fields.get("replace", ""), "replace", default=True)
    if not put_back and entered.source != "urns":
        raise ProblemError("replace", say("Draws that are not put back need urns, with the number of balls in each."))
    if entered.source == "ratios":
        return _ratios(entered)
    if not given:
        if fields.get("data"):
            raise ProblemError(
                "likelihoods", say("Give the chance of each outcome under each hypothesis, to use the data.")
            )
        return Evidence((), None)
    table_faults.check_shape(entered)
    outcomes = names.checked(entered.column_names, "outcomes", limits.OUTCOMES, "outcomes")
    if entered.source == "likelihoods":
        return _table(entered, pasted=pasted)
    urns = _urns(entered)
    return Evidence(outcomes, urns.put_back() if put_back else urns, urns)


def _values(entered: ProblemCells, read: Callable[[str], Value]) -> list[list[list[Value]]]:
    def cell(text: str, row: int, test: int, column: int) -> Value:
        try:
            return read(text)
        except ProblemError as error:
            raise table_faults.in_cell(error, entered, row, test, column) from None

    return [
        [[cell(text, row, test, column) for column, text in enumerate(part)] for test, part in enumerate(parts)]
        for row, parts in enumerate(entered.rows)
    ]


def _table(entered: ProblemCells, *, pasted: bool) -> Evidence:
    rows = _values(entered, lambda text: read_number(text, "likelihoods", "decimal"))
    limits.denominator_bits("likelihoods", (v.denominator for row in rows for part in row for v in part), len(rows))
    table_faults.check_chances(entered, rows, pasted=pasted)
    tests = [with_rest(test) for test in entered.outcomes]
    whole = tuple(tuple(v for part in row for v in (part if len(part) > 1 else [part[0], 1 - part[0]])) for row in rows)
    rests = [quoted(say("not {name}", name=test[0])) for test in entered.outcomes if len(test) == 1]
    notes = (say("The rest of each row goes to {names}.", names=write.listing(rests)),) if rests else ()
    limits.check_count("outcomes", sum(map(len, tests)), limits.OUTCOMES, "outcomes")
    outcomes = tuple(name for test in tests for name in test)
    if len(set(outcomes)) < len(outcomes):
        raise ProblemError(
            "outcomes", say("One of the names is needed for the rest of a row: {names}.", names=write.listing(rests))
        )
    return Evidence(outcomes, Table(whole, tests_of(map(len, tests))), notes=notes)


def _urns(entered: ProblemCells) -> Urns:
    rows = _values(entered, lambda text: read_whole(text, "urns"))
    for place, row in enumerate(rows):
        if not all(map(any, row)):
            raise ProblemError(
                "urns", say("The urn for {name} is empty.", name=quoted(entered.hypotheses[place])), cell=str(place)
            )
    return Urns(tuple(tuple(balls for part in row for balls in part) for row in rows), tests_of(map(len, rows[0])))


def _ratios(entered: ProblemCells) -> Evidence:
    if len(entered.hypotheses) != 2:
        raise ProblemError(
            "ratios",
            say("Ratios compare two hypotheses, and there are {number}.", number=write.whole(len(entered.hypotheses))),
        )
    for name, text in entered.findings:
        if name is None:
            raise ProblemError(
                "ratios", say("{text} needs a name and a colon before it, as in fever: 3.", text=quoted(text))
            )
    found = names.checked(entered.finding_names, "ratios", limits.OUTCOMES, "findings")
    if not found:
        raise ProblemError("ratios", say("Give each finding with its ratio, as in fever: 3; rash: 1/2."))
    ratios = []
    for place, (name, text) in enumerate(entered.findings):
        try:
            ratios.append(_ratio(cells.unquote(text)))
        except ProblemError as error:
            raise error.at(say("For {name}", name=quoted(name or "")), f"{place}-0") from None
    return Evidence(found, Ratios(tuple(ratios)))


def _ratio(text: str) -> Ratio:
    """A number, odds such as 3:1, or the word infinite."""
    if re.fullmatch(INFINITE, text.lower()):
        return Ratio(1, 0)
    # Nobody gives a ratio of 1 as 1.000, but 1.125 is plainly a decimal.
    comma: Comma = "amount" if re.search(r"\.\d00\b", text) else "ask"
    terms = [read_number(term, "ratios", comma, say(_RATIOS)) for term in odds_terms(text)]
    top, bottom, *_ = *terms, Fraction(1)
    if len(terms) > 2 or min(top, bottom) < 0 or not (top or bottom):
        raise ProblemError("ratios", say("{text} is not a ratio of two likelihoods.", text=quoted(text)))
    return over(top / bottom, 1) if bottom else Ratio(1, 0)

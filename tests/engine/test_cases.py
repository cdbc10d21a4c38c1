"""Textbook problems with their exact answers, and problems typed as people type them."""

import json
import re
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

from priorwise import ProblemError, solve
from priorwise.notation.results import as_strings
from priorwise.notation.structured import as_text
from tests.engine.lab_driver import Lab

CASES = [
    case for path in sorted(Path(__file__).with_name("cases").glob("*.json")) for case in json.loads(path.read_bytes())
]


def cases(key):
    return pytest.mark.parametrize("case", [case for case in CASES if key in case], ids=lambda case: case["id"])


def as_expected(got, expected):
    """`got`, with each number that agrees with an expected "~0.123" written the same, so that the two compare."""
    if isinstance(expected, dict):
        return {key: as_expected(got.get(key), expected[key]) for key in expected}
    if isinstance(expected, list) and isinstance(got, list) and len(got) == len(expected):
        return list(map(as_expected, got, expected))
    return expected if str(expected).startswith("~") and agrees(got, Decimal(expected[1:])) else got


def agrees(got, known):
    """A decimal has at least six digits, all right. `known` is itself rounded, to ten."""
    slack = abs(Fraction(known)) / 10**9
    if "." in got or "e" in got:
        _, digits, exponent = Decimal(got).as_tuple()
        return len(digits) >= 6 and abs(Fraction(got) - Fraction(known)) <= Fraction(10) ** exponent / 2 + slack
    return abs(Fraction(got) - Fraction(known)) <= slack


@cases("expect")
def test_the_results_are_the_known_ones(case):
    assert as_expected(as_strings(solve(**case["problem"])), case["expect"]) == case["expect"]


def short_fraction(result):
    return result if isinstance(result, str) and re.fullmatch(r"[-\d/]{1,40}", result) else None


@cases("expect")
def test_the_lab_shows_what_solve_returns(case):
    lab = Lab(**{name: as_text(name, value) for name, value in case["problem"].items()})
    results = as_strings(solve(**case["problem"]))
    if "answers" in results:
        tiles = [tile.get("data-exact") for tile in lab.markup.find(data_result="answers")]
        assert tiles == [short_fraction(answer) for answer in results["answers"]]
        return
    key, exact = ("mean", results["mean"]) if "mean" in results else ("posterior", results["posterior"][0])
    assert lab.exact(key) == short_fraction(exact)


@cases("refuse")
def test_the_refusal_names_the_cause(case):
    with pytest.raises(ProblemError, match="(?i)" + "|".join(case["refuse"])):
        solve(**case["problem"])


@cases("repaired")
def test_the_first_repair_gives_what_was_meant(case):
    with pytest.raises(ProblemError) as refusal:
        solve(**case["problem"])
    results = as_strings(solve(**refusal.value.repairs[0].applied(case["problem"])))
    assert as_expected(results, case["repaired"]) == case["repaired"]

"""Textbook problems with their exact answers, and problems typed as people type them."""

import json
from pathlib import Path

import pytest

from priorwise import ProblemError, solve
from priorwise.notation.fields import as_text
from priorwise.notation.results import as_strings
from tests.engine.lab_driver import Lab

CASES = [
    case for path in sorted(Path(__file__).with_name("cases").glob("*.json")) for case in json.loads(path.read_bytes())
]


def cases(key):
    return pytest.mark.parametrize("case", [case for case in CASES if key in case], ids=lambda case: case["id"])


@cases("expect")
def test_the_results_are_the_known_ones(case):
    results = as_strings(solve(**case["problem"]))
    assert {key: results[key] for key in case["expect"]} == case["expect"]


@cases("expect")
def test_the_lab_shows_what_solve_returns(case):
    lab = Lab(**{name: as_text(name, value) for name, value in case["problem"].items()})
    results = as_strings(solve(**case["problem"]))
    key, exact = ("mean", results["mean"]) if "mean" in results else ("posterior", results["posterior"][0])
    assert lab.exact(key) == (exact if len(exact) <= 40 else None)


@cases("refuse")
def test_the_refusal_names_the_cause(case):
    with pytest.raises(ProblemError, match="(?i)" + "|".join(case["refuse"])):
        solve(**case["problem"])

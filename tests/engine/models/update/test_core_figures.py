"""The figures of the two core lessons, typed in. The lessons' own quotations are checked when the site is built."""

from fractions import Fraction

import pytest

from priorwise.core.value import to_fraction
from priorwise.study.quotes import quantity

URNS = {"hypotheses": "urn 1, urn 2", "outcomes": "red, blue", "urns": "3 1; 1 3"}
TRICK = {"hypotheses": "two-headed, fair", "prior": "1/100", "outcomes": "heads, tails", "likelihoods": "1 0; 1/2 1/2"}
COIN = {"lab": "rate", "points": "101", "outcomes": "heads, tails"}


@pytest.mark.parametrize(
    ("fields", "data", "figures"),
    [
        (URNS, "red", {"product": "3/8", "product of urn 2": "1/8", "evidence": "1/2", "posterior": "3/4"}),
        (URNS, "red", {"factor": "3", "prior odds": "1", "odds": "3", "chance of red": "5/8"}),
        (URNS | {"prior": "3/4"}, "red", {"product": "9/16", "product of urn 2": "1/16", "posterior": "9/10"}),
        (URNS, "red*2", {"posterior": "9/10", "factor": "9", "odds": "9"}),
        (URNS, "red*3", {"factor": "27"}),
        (URNS, "red blue", {"last factor": "1/3", "posterior": "1/2"}),
        (URNS, "blue red", {"last factor": "3", "posterior": "1/2"}),
        (URNS | {"prior": "1/5"}, "red*2", {"posterior": "9/13"}),
        (URNS | {"prior": "1/100"}, "red*2", {"posterior": "1/12"}),
        (TRICK, "heads*3", {"factor": "8", "posterior": "8/107"}),
        (TRICK, "heads*3 tails", {"posterior": "0"}),
        (COIN, "", {"posterior of 0%": "1/101", "posterior of 73%": "1/101"}),
        (COIN, "tails", {"posterior of 100%": "0"}),
        (COIN, "heads", {"chance of heads": "67/100"}),
        (COIN, "heads tails", {"mode": "1/2"}),
        (COIN, "heads*10", {"posterior of 0%": "0"}),
        (COIN, "tails*10", {"posterior of 100%": "0", "mode": "0"}),
    ],
)
def test_exact_figures(fields, data, figures):
    found = {name: quantity(fields | {"data": data}, name) for name in figures}
    assert {type(value) for value in found.values()} == {Fraction}
    assert {name: str(value) for name, value in found.items()} == figures


@pytest.mark.parametrize(
    ("data", "name", "rounded"),
    [
        ("heads*10", "sd", "0.077"),
        ("heads*10 tails", "sd", "0.096"),
        ("heads*613 tails*227", "posterior of 73%", "0.261"),
    ],
)
def test_rounded_figures(data, name, rounded):
    assert round(to_fraction(quantity(COIN | {"data": data}, name)), 3) == Fraction(rounded)


def test_ten_heads_nearly_rule_out_one_per_cent():
    assert quantity(COIN | {"data": "heads*10"}, "posterior of 1%") == Fraction(1, sum(i**10 for i in range(101)))

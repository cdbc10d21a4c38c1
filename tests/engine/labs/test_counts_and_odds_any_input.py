"""The labs of conditioning, base rates and odds, given what they cannot draw or read."""

import pytest

from priorwise.notation.link import write_link
from tests.engine.lab_driver import Lab
from tests.engine.labs.test_factors import LETTER
from tests.engine.labs.test_screening import TOWN
from tests.engine.labs.test_two_by_two import COLLEGE


@pytest.mark.parametrize(
    "fields",
    [
        COLLEGE | {"prior": "1 1"},
        COLLEGE | {"data": "tall*2"},
        COLLEGE | {"outcomes": "tall middling short", "urns": "18 1 1; 54 63 63"},
        TOWN | {"data": "positive*2"},
        TOWN | {"focus": "well"},
        LETTER | {"data": "spelling*2"},
        LETTER | {"view": "screening"},
        TOWN | {"view": "factors"},
    ],
)
def test_a_problem_that_does_not_suit_gets_the_general_lab(fields):
    assert Lab(**TOWN).open(write_link(fields)).markup.find(name="data")


@pytest.mark.parametrize(
    ("start", "name", "heard"),
    [
        (COLLEGE, "likelihood-cell", "counts: Row"),
        (TOWN, "specificity", "specificity: “x”"),
        (LETTER, "odds", "prior odds: "),
    ],
)
def test_a_screen_reader_hears_the_refusal_that_is_shown(start, name, heard):
    assert Lab(**start).type(name, "x").reply["announce"].startswith(heard)

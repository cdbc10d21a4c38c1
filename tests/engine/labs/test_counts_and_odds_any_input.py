"""The labs of conditioning, base rates and odds, given problems that they cannot draw and events that make no sense."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorwise.notation.link import write_link
from tests.engine.lab_driver import Lab
from tests.engine.labs.test_factors import LETTER
from tests.engine.labs.test_screening import TOWN
from tests.engine.labs.test_two_by_two import COLLEGE
from tests.engine.test_any_input import refusal, texts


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


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from([COLLEGE, TOWN, LETTER]), st.data())
def test_any_event_gives_a_result_or_a_message(start, data):
    lab = Lab(**start)
    controls = [element for element in lab.markup.find(tag="input") if "name" in element]
    for _ in range(4):
        control = data.draw(st.sampled_from([*controls, *({"name": name} for name in start if name != "view")]))
        value = data.draw(st.one_of(st.sampled_from([control.get("value", ""), "0", "1", "7", "1e99"]), texts))
        lab.type(control.get("data-name", control["name"]), value)
        if data.draw(st.booleans()):
            lab.press("repair", "0")
        assert bool(lab.markup.find(id="pw-1-message")) == bool(refusal(lab.fields))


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

"""The data follow an outcome that is renamed, in every lab that names its outcomes."""

import pytest

from priorwise import solve
from tests.engine.lab_driver import Lab

UPDATE = {"outcomes": "red, blue", "likelihoods": "3/4 1/4; 1/3 2/3", "data": "red*2 blue"}
RATE = {"lab": "rate", "outcomes": "red, blue", "data": "red*2 blue"}
both_labs = pytest.mark.parametrize("fields", [UPDATE, RATE], ids=["update", "rate"])


def retyped(lab, name, text):
    for end in range(len(text) + 1):
        lab.type(name, text[:end])
    return lab


@both_labs
@pytest.mark.parametrize(
    ("names", "data"), [("won lost", "won*2 lost"), ("on time, late", "on time*2, late"), ("bluer, b", "bluer*2 b")]
)
def test_both_names_are_typed_afresh_key_by_key(fields, names, data):
    lab = retyped(Lab(**fields), "outcomes", names)
    assert lab.fields["data"] == data
    assert lab.press("undo").fields == fields


@both_labs
def test_names_that_change_places_keep_their_own_data(fields):
    assert Lab(**fields).type("outcomes", "blue, red").fields["data"] == "red*2 blue"


def test_the_rate_labs_usual_names_are_carried_too():
    lab = Lab(lab="rate", data="success*3 failure").type("outcomes", "heads, tails")
    assert solve(**lab.fields)["mean"] == solve(lab="rate", data="success*3 failure")["mean"]


def test_data_that_already_use_the_new_names_are_left_alone():
    assert Lab(**UPDATE).type("data", "Won Won").type("outcomes", "won, lost").fields["data"] == "Won Won"


def test_a_finding_is_renamed_in_the_text_of_the_ratios():
    assert Lab(ratios="fever: 3", data="fever").type("ratios", "chill: 3").fields["data"] == "chill"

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
    ("names", "data"), [("won lost", "won*2 lost"), ("on time, late", "on time*2 late"), ("bluer, b", "bluer*2 b")]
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


@pytest.mark.parametrize(
    ("groups", "before", "after"),
    [
        ("", "15 of 20", "15 of 20"),
        ("", "7 heads in 10, tails", "7 offer in 10, infected"),
        ("", "7 heads, 3 tails", "7 offer, 3 infected"),
        ("", "HHT", "offer*2 infected"),
        ("old, new", "heads*2 tails; tails", "offer*2 infected; infected"),
        ("old, new", "HHT; 3 of 4", "offer*2 infected; 3 of 4"),
        ("old, new", "HHT\nT", "offer*2 infected\ninfected"),
    ],
)
def test_totals_and_groups_keep_their_shape_even_when_a_name_passes_through_of_or_in(groups, before, after):
    fields = {"lab": "rate", "outcomes": "heads, tails", "data": before} | ({"groups": groups} if groups else {})
    lab = retyped(Lab(**fields), "outcomes", "offer, infected")
    assert lab.fields["data"] == after
    assert not lab.markup.find(class_="pw-message")


def test_a_slip_in_the_data_does_not_stop_the_rest_from_following():
    assert Lab(**UPDATE).type("data", "red bleu").type("outcome-name", "pink").fields["data"] == "pink bleu"


def test_outcomes_that_are_numbers_leave_the_counts_alone():
    lab = Lab(outcomes="1, 2", likelihoods="1/2 1/2; 1/3 2/3", data="1*2 2").type("outcome-name", "two", column=1)
    assert lab.fields["data"] == "1*2 two"

"""The conditioning lab: a table of counts, and the total that the reader picks to divide by."""

import json
import re
from fractions import Fraction
from functools import reduce

import pytest

from priorwise import solve
from priorwise.entry import handle
from tests.engine.lab_driver import Lab

COLLEGE = {
    "view": "two-by-two",
    "hypotheses": "player, non-player",
    "prior": "20 180",
    "outcomes": "tall, not tall",
    "urns": "18 2; 54 126",
}


def pick(lab, total):
    of, _, place = total.partition(" ")
    return lab.type("given", of, **{of: int(place)} if place else {})


def picked(lab):
    return [
        radio["id"].removeprefix("pw-1-given-").replace("-", " ")
        for radio in lab.markup.find(data_name="given")
        if "checked" in radio
    ]


@pytest.mark.parametrize(
    ("choices", "heard"),
    [
        (["column 0"], "P(player | tall) is 18 out of 72, or 25%."),
        (["row 0"], "P(tall | player) is 18 out of 20, or 90%."),
        (["row 1"], "P(tall | non-player) is 54 out of 180, or 30%."),
        (["column 1", "row 1"], "P(not tall | non-player) is 126 out of 180, or 70%."),
        (["row 1", "column 0"], "P(non-player | tall) is 54 out of 72, or 75%."),
        (["column 1", "all"], "P(player and tall) is 18 out of 200, or 9%."),
    ],
)
def test_the_picked_total_is_the_denominator_here_and_in_the_link(choices, heard):
    lab = reduce(pick, choices, Lab(**COLLEGE))
    assert lab.reply["announce"] == heard
    reopened = Lab(**COLLEGE).open(lab.reply["fragment"])
    assert (reopened.reply["announce"], picked(reopened)) == (heard, choices[-1:])


@pytest.mark.parametrize(("choice", "faint"), [("all", "...."), ("column 0", "..xx"), ("row 1", "x.x.")])
def test_those_outside_the_denominator_fade(choice, faint):
    groups = pick(Lab(**COLLEGE), choice).markup.find(class_="pw-people")
    assert "".join("." if group["opacity"] == "1" else "x" for group in groups) == faint


def test_a_changed_count_moves_one_direction_only_and_the_full_lab_agrees():
    lab = Lab(**COLLEGE).type("given", "column", column=0).type("likelihood-cell", "1,000", row=1)
    assert (lab.exact("posterior"), lab.exact("likelihood"), lab.exact("product")) == ("9/509", "9/10", "3/191")
    assert solve(**lab.fields)["posterior"][0] == Fraction(18, 1018)
    assert "Each figure stands for 10," in lab.text


@pytest.mark.parametrize("text", ["", "x", "1.5", "-3", "4; 5", '"'])
def test_a_bad_count_is_kept_beside_the_last_result(text):
    lab = Lab(**COLLEGE).type("likelihood-cell", text, column=1).type("given", "row", row=0)
    [box] = lab.markup.find(aria_invalid="true")
    assert (box["id"], box["value"]) == ("pw-1-cell-0-0-1", text)
    assert lab.exact("likelihood") == "9/10"
    assert lab.type("likelihood-cell", "6", column=1).exact("likelihood") == "3/4"


def test_an_empty_row_is_refused_without_talk_of_urns():
    lab = Lab(**COLLEGE).type("likelihood-cell", "0").type("likelihood-cell", "0", column=1)
    assert "The row “player” is empty." in lab.text
    assert "urn" not in lab.text


def test_an_empty_column_cannot_be_divided_by():
    lab = Lab(**COLLEGE).type("likelihood-cell", "0").type("likelihood-cell", "0", row=1)
    assert lab.exact("given") == "undefined"
    assert "That column is empty" in lab.type("given", "column", column=0).text
    assert picked(lab) == ["column 0"]
    assert lab.type("given", "column", column=1).exact("posterior") == "1/64"


def test_a_worked_example_shows_the_totals_and_marks_the_column_that_is_given():
    request = {"widget": "example", "id": "pw-1", "fields": COLLEGE | {"data": "not tall"}}
    html = json.loads(handle(json.dumps(request)))["html"]
    assert re.findall(r">(\d+)<", html) == ["18", "2", "20", "54", "126", "180", "72", "128", "200"]
    assert re.findall(r'pw-given">(\d+)', html) == ["2", "126", "128"]


@pytest.mark.parametrize("text", ["", "x"])
def test_a_count_that_is_no_number_is_asked_for_as_a_whole_one(text):
    assert (
        "Row “non-player”, column “tall” needs a whole number"
        in Lab(**COLLEGE).type("likelihood-cell", text, row=1).text
    )

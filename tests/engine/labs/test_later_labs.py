"""What holds for every fitted lab of the lessons on many observations, rivals and decisions."""

from xml.etree import ElementTree

import pytest

from priorwise.core.errors import ProblemError
from priorwise.models.update.examples import EXAMPLES
from priorwise.notation.link import write_link
from tests.engine.lab_driver import Lab
from tests.engine.labs.fitted_problems import BET, DICE, DRAWS, FORECAST, MONTY, SEQUENCE, WITNESS

PROBLEMS = [SEQUENCE, WITNESS, DRAWS, DICE, MONTY, BET, FORECAST]
every_lab = pytest.mark.parametrize("fields", PROBLEMS, ids=[fields["view"] for fields in PROBLEMS])


@every_lab
def test_a_link_may_ask_for_the_view_with_any_problem(fields):
    for problem in [*PROBLEMS, *(classic.fields for classic in EXAMPLES.values())]:
        lab = Lab(**fields).open(write_link({**problem, "view": fields["view"]}))
        assert lab.reply["announce"]
        assert not lab.markup.find(class_="pw-message")


@every_lab
def test_an_author_is_told_when_the_view_does_not_suit(fields):
    with pytest.raises(ProblemError, match="does not suit"):
        Lab(**EXAMPLES["trial"].fields | {"view": fields["view"]})


@every_lab
def test_predict_first_shows_no_result(fields):
    markup = Lab(**fields, predict="yes").markup
    assert not markup.find(tag="svg")
    assert not [each for each in markup.elements if "data-result" in each]


@every_lab
def test_names_stay_text_in_the_page_and_the_picture(fields):
    lab = Lab(**fields | {"hypotheses": "<b>&{}" + fields["hypotheses"]}).press("share", "svg")
    assert not lab.markup.find(tag="b")
    assert any("<b>&{}" in each.get("aria-label", "") for each in ElementTree.fromstring(lab.reply["copy"]).iter())

"""What holds for every fitted lab of the lessons on many observations, rivals and decisions."""

from random import Random
from xml.etree import ElementTree

import pytest

from priorwise.core.errors import ProblemError
from priorwise.models.update.examples import EXAMPLES
from priorwise.notation.link import write_link
from tests.engine.lab_driver import Lab
from tests.engine.labs.fitted_problems import BET, DICE, DRAWS, FORECAST, MONTY, SEQUENCE, WITNESS

PROBLEMS = [SEQUENCE, WITNESS, DRAWS, DICE, MONTY, BET, FORECAST]
every_lab = pytest.mark.parametrize("fields", PROBLEMS, ids=[fields["view"] for fields in PROBLEMS])

TEXTS = [
    "",
    "0",
    "1",
    "20",
    "100",
    "100%",
    "1/3",
    "1/",
    "-5",
    "1e-900",
    "9e900",
    "1:0",
    '"',
    "a; b",
    "yes",
    "lazy",
    "mean",
]


@every_lab
@pytest.mark.parametrize("seed", range(8))
def test_any_use_of_the_controls_gives_a_result_or_a_message(fields, seed):
    lab, controls, chance = Lab(**fields), [], Random(seed)
    for _ in range(12):
        # Controls that have since gone stay on the list, since a slow reply leaves them on the screen.
        controls += [each for each in lab.markup.elements if each.get("name") not in (None, "share")]
        control = chance.choice(controls)
        name, value = control.get("data-name", control["name"]), control.get("value") or ""
        if control["tag"] == "button":
            lab.press(name, value)
        else:
            lab.type(name, chance.choice([value, chance.choice(TEXTS)]))
        assert lab.reply["announce"]
        ids = [each["id"] for each in lab.markup.elements if "id" in each]
        assert len(ids) == len(set(ids)) == len(" ".join(ids).split())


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

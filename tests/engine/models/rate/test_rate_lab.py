"""The rate lab, in its general face and cut down to a coin."""

import json
import re
from xml.etree import ElementTree

import pytest

from priorwise.core.errors import ProblemError
from priorwise.entry import handle
from tests.engine.lab_driver import Lab, Markup


def coin(view="", **fields):
    return Lab(**{"lab": "rate", "points": "101", "view": view, "outcomes": "heads, tails", **fields})


def unfolded(lab):
    return {fold["id"].removeprefix("pw-1-") for fold in lab.markup.find(tag="details", data_open="yes")}


def example(**fields):
    request = {
        "widget": "example",
        "id": "pw-1",
        "fields": {"lab": "rate", "points": "101", "outcomes": "heads, tails", **fields},
    }
    return Markup(json.loads(handle(json.dumps(request)))["html"])


@pytest.mark.parametrize("view", ["", "coin"])
def test_flips_are_recorded_undone_and_reset(view):
    lab = coin(view).press("observe", "heads")
    assert (lab.exact("mean"), lab.exact("predictive"), lab.exact("modes")) == ("67/100", "67/100", "1")
    assert lab.press("observe", "tails").exact("modes") == "1/2"
    assert "heads\u00a0×\u00a01, tails\u00a0×\u00a01" in lab.text
    assert lab.press("undo").exact("mean") == "67/100"
    assert lab.press("reset").exact("mean") == "1/2"


def test_every_result_of_a_small_grid():
    # The products are in the ratio 0:3:8:9:0.
    lab = coin(points="5", data="heads*2 tails", interval="60%", below="3/4")
    expected = {
        "mean": "23/40",
        "modes": "3/4",
        "median": "1/2",
        "interval_mass": "17/20",
        "prob_below": "11/20",
        "bayes_factor_fair": "8/3",
        "evidence": "1/16",
        "evidence_any_order": "3/16",
    }
    assert {key: lab.exact(key) for key in expected} == expected
    assert "60% interval50% to 75%" in lab.text
    assert "rate 3/4" in lab.text


def test_a_grid_without_one_half_has_no_factor_for_a_fair_coin():
    lab = coin(points="4")
    assert not lab.markup.find(data_result="bayes_factor_fair")
    assert "odd number of points" in lab.text


@pytest.mark.parametrize(
    ("control", "text"),
    [("column", "73"), *(("column-rate", text) for text in ("73%", "73", "0.73", "0,73", "73/100", "72.9 %"))],
)
def test_a_column_is_read_by_slider_or_by_typing(control, text):
    lab = coin(data="heads").send(("slide" if control == "column" else "type", control, text))
    assert lab.exact("posterior") == "73/5050"
    assert lab.markup.find(name="column")[0]["aria-valuetext"] == "Rate 73%, credence 1.45%"


@pytest.mark.parametrize("text", ["3/", "150%", "-1", "half"])
def test_an_unreadable_column_is_kept_and_explained(text):
    lab = coin().type("column-rate", text)
    assert lab.markup.find(name="column-rate", aria_invalid="true")[0]["value"] == text
    assert "Type a rate from 0% to 100%" in lab.text


def test_only_an_impossible_column_is_called_ruled_out():
    lab = coin(data="heads*10")
    assert "(ruled out)" in lab.slide("column", "0").text
    assert "is 1%: ≈\u00a01.04×10⁻¹⁹%" in lab.slide("column", "1").text
    assert "(ruled out)" not in lab.text


def test_further_fields_unfold_when_used_and_stay_open_while_emptied():
    assert unfolded(coin()) == set()
    assert unfolded(coin(prior="triangle")) == {"shape"}
    assert unfolded(coin(below="1/2").type("below", "")) == {"asking", "further"}


def test_a_shape_sets_the_prior_and_undo_takes_it_back():
    lab = coin(points="5", data="heads").press("shape", "triangle")
    assert lab.exact("mean") == "9/16"
    assert lab.press("undo").exact("mean") == "3/4"


def test_bad_input_keeps_the_text_and_the_last_result():
    lab = coin(data="heads").type("grid-points", "1")
    assert lab.fields["points"] == "1"
    assert lab.markup.find(name="grid-points", aria_invalid="true")
    assert lab.exact("mean") == "67/100"


def test_a_link_that_was_never_readable_still_offers_its_fields():
    lab = coin().open("v=1&prior=beta+0")
    assert "Beta takes two numbers" in lab.text
    assert not lab.markup.find(data_result="mean")
    assert lab.type("prior", "beta 2 2").exact("mean") == "1/2"


@pytest.mark.parametrize(
    "fields", [{"data": "heads*10000"}, {"data": "heads*7000 tails*3000"}, {"points": "1001", "data": "heads*3000"}]
)
def test_at_the_limits_a_reply_is_small_and_shows_nothing_uncertain_as_certain(fields):
    lab = coin(below="1/2", **fields)
    assert len(lab.html) < 30_000
    for key in ("posterior", "mean", "predictive", "prob_below", "interval_mass"):
        shown = re.search(rf'data-result="{key}".*?</(?:div|p|span)>', lab.html)[0]
        assert not re.search(r"[>\u00a0](0|1|0%|100%)\.?<", shown), shown


def test_the_picture_is_saved_as_svg_with_names_as_text():
    lab = Lab(lab="rate", points="101", outcomes="<b>x</b>, a&b", data="a&b").press("download", "svg")
    assert not lab.markup.find(tag="b")
    assert "Rate of <b>x</b>" in "".join(ElementTree.fromstring(lab.reply["download"]["text"]).itertext())


def test_worked_examples_have_three_views():
    assert "most probable rate is 70%" in example(data="heads*7 tails*3").find(tag="svg")[0]["aria-label"]
    stages = example(data="heads*10 tails", view="stages").find(tag="svg")[0]["aria-label"]
    assert stages.endswith("heads × 10: The most probable rate is 100%. Then tails: The most probable rate is 91%.")
    assert "9/20" in example(points="5", data="heads*2 tails", view="table").text


@pytest.mark.parametrize("fields", [{"view": "table"}, {"view": "stages"}, {"view": "stages", "data": "HTH"}])
def test_a_worked_example_refuses_a_view_that_does_not_suit(fields):
    with pytest.raises(ProblemError, match="view"):
        example(**fields)


@pytest.mark.parametrize(("below", "words"), [("1/2", "P(below 50%): 15%"), ("60%", "P(below 60%): 55%")])
def test_the_chart_marks_the_credence_below_a_rate(below, words):
    assert f">{words}</text>" in Lab(lab="rate", points="5", data="success*2 failure", below=below).html

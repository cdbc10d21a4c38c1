"""The odds lab: prior odds, and likelihood ratios as steps on a ruler."""

import pytest

from tests.engine.lab_driver import Lab

LETTER = {
    "view": "factors",
    "hypotheses": "poet, other",
    "prior": "1:20",
    "ratios": "spelling: 15; watermark: 4; no date: 1/2",
    "data": "spelling",
}


def results(lab):
    return [lab.exact(key) for key in ("bayes_factor", "odds", "posterior")]


def first_step(lab):
    """Where the first arrow starts, and where its point is."""
    markup = lab.markup
    start, tip = markup.find(tag="line", stroke_width="3")[0], markup.find(tag="polygon")[0]
    return float(start["x1"]), float(tip["points"].split(",")[0])


def test_findings_multiply_the_odds_as_they_are_switched_on_and_off():
    lab = Lab(**LETTER)
    assert results(lab) == ["15", "3/4", "3/7"]
    assert results(lab.type("found", "yes", row=2).type("found", "yes", row=1)) == ["30", "3/2", "3/5"]
    assert results(lab.type("found", "").type("found", "", row=1)) == ["1/2", "1/40", "1/41"]
    assert results(lab.type("found", "", row=2)) == ["1", "1/20", "1/21"]


@pytest.mark.parametrize(("odds", "posterior"), [("1:1", "9/10"), ("1:4", "9/13"), ("1:99", "1/12")])
def test_a_factor_of_nine_on_three_priors(odds, posterior):
    assert Lab(**LETTER).type("ratio", "9").type("odds", odds).exact("posterior") == posterior


@pytest.mark.parametrize("text", ["1:4", "1 to 4", "4 to 1 against", "1/4", "0.25", "0,25", "20%", "1 in 5"])
def test_a_bare_number_in_the_odds_box_is_odds_and_a_percentage_is_a_probability(text):
    assert Lab(**LETTER).type("odds", text).exact("odds") == "15/4"


def test_a_prior_given_as_a_probability_is_shown_as_odds():
    assert Lab(**LETTER | {"prior": "1/4"}).markup.find(name="odds")[0]["value"] == "1:3"


def test_changing_a_ratio_switches_its_finding_on():
    lab = Lab(**LETTER).slide("ratio", 0, row=1)
    assert lab.fields["ratios"] == "spelling: 15; watermark: 1/100; no date: 1/2"
    assert lab.exact("bayes_factor") == "3/20"


def test_a_step_keeps_its_length_from_one_end_of_the_slider_to_the_other():
    lab = Lab(**LETTER)
    stops = range(int(lab.thumb("odds")["max"]) + 1)
    lengths = [end - start for start, end in (first_step(lab.slide("odds", str(stop))) for stop in stops)]
    assert lengths == pytest.approx([first_step(lab)[1] - first_step(lab)[0]] * len(stops), abs=0.2)


@pytest.mark.parametrize("ratio", ["1e5", "1e7", "1e-9", "1e300"])
def test_a_vast_step_still_ends_on_the_ruler(ratio):
    assert all(26 <= x <= 334 for x in first_step(Lab(**LETTER).type("ratio", ratio)))


@pytest.mark.parametrize(
    ("name", "text", "posterior"),
    [("odds", "0", "0"), ("odds", "1:0", "1"), ("ratio", "0", "0"), ("ratio", "infinite", "1")],
)
def test_certainty_keeps_the_same_controls(name, text, posterior):
    lab = Lab(**LETTER).type(name, text)
    assert lab.exact("posterior") == posterior
    assert lab.thumb("odds")


@pytest.mark.parametrize(
    ("name", "text"),
    [("odds", ""), ("odds", "1:"), ("odds", "x"), ("ratio", ""), ("ratio", "-2"), ("ratio", "a; b")],
)
def test_bad_text_is_kept_beside_the_last_result(name, text):
    lab = Lab(**LETTER).type(name, text).type("view", "factors-curve")
    [box] = lab.markup.find(aria_invalid="true")
    assert (box["name"], box["value"]) == (name, text)
    assert lab.exact("posterior") == "3/7"


def test_refusals_speak_of_odds_and_findings():
    assert "Prior odds: Write the cases for, then the cases against" in Lab(**LETTER).type("odds", "x").text
    lab = Lab(**LETTER).type("ratio", "infinite").type("ratio", "0", row=1)
    assert "Findings: These leave neither hypothesis possible." in lab.text
    assert lab.type("found", "", row=1).exact("posterior") == "1"

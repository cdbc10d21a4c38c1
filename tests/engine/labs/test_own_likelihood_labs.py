"""What each hypothesis forecasts, and the fleet of secret size."""

import re

import pytest

from priorwise.labkit.draft import Draft
from priorwise.labs.fleet import game
from priorwise.labs.shared.game import revealed
from priorwise.ui.events import Event
from tests.engine.lab_driver import Lab

SERIAL = {"lab": "formula", "likelihood": "(1 <= x <= N) / N"}
FLEET = {**SERIAL, "unknown": "N = 1..200", "view": "fleet"}
THREE = {**SERIAL, "unknown": "N = 10, 20, 40", "data": "7", "view": "forecasts"}
SURVEY = {
    "lab": "formula",
    "unknown": "p = 0..1 by 0.01",
    "likelihood": "binomial(x, 200, 1/2 + p/2)",
    "data": "130",
    "view": "share",
}


def totals(lab):
    return re.findall(r">chances add to ([^<]+)<", lab.html)


def test_each_row_is_added_up_so_that_a_wrong_likelihood_shows():
    lab = Lab(**THREE)
    assert totals(lab) == ["1", "1", "1"]
    assert totals(lab.type("likelihood", "1 <= x <= N")) == ["10, not 1", "20, not 1", "40, not 1"]
    assert lab.reply["announce"].endswith("must add up to 1. Check the formula.")
    assert "from 0 to 60 only" not in lab.text
    assert totals(lab.type("likelihood", "1/N")) == [f"≈\u00a0{total}, not 1" for total in (6.1, 3.05, 1.53)]
    assert "from 0 to 60 only" in lab.text


def test_a_tail_too_long_to_count_leaves_a_total_of_about_one():
    lab = Lab(**THREE | {"unknown": "N = 2, 6", "likelihood": "(x >= 1) * (1 - 1/N)^(x - 1) / N"})
    assert totals(lab) == ["1", "≈\u00a01"]


@pytest.mark.parametrize(
    ("likelihood", "warned"),
    [
        ("(1 <= x <= N) / N", False),
        ("(x >= 1) * (1 - 1/N)^(x - 1) / N", False),
        ("binomial(x, 200, N / 100)", False),
        ("(x >= 1) / max(1, x * (x + 1)) + 0 * N", False),
        ("(x >= 1) * (1 - 10/N)^x * 10/N", True),
        ("(0 <= x <= N) / N", True),
    ],
)
def test_a_wrong_total_is_warned_of_and_an_uncounted_tail_is_not(likelihood, warned):
    lab = Lab(**THREE | {"unknown": "N = 20, 30, 90", "likelihood": likelihood})
    assert bool(lab.markup.find(class_="pw-warning")) == warned


def test_a_share_is_shown_in_percent():
    lab = Lab(**SURVEY).type("data", "94")
    assert lab.exact("mode") == "0"
    assert lab.reply["announce"].endswith("90% interval: 0% to 10%.")
    assert not lab.markup.find(name="unknown")


@pytest.mark.parametrize("view", ["share", "curves"])
def test_a_formula_that_ignores_the_data_is_warned_of(view):
    lab = Lab(**SURVEY | {"view": view})
    assert not lab.markup.find(class_="pw-warning")
    assert "what you observed (130) is ignored" in lab.type("likelihood", "1/6 + 5/6 × p").text
    assert lab.markup.find(class_="pw-warning")
    assert "does not use p" in lab.type("likelihood", "1 / x").text


def test_a_prior_is_shown_where_it_is_not_flat():
    assert "Prior" not in Lab(**THREE).text
    assert "1/6" in Lab(**THREE, prior="1 2 3").text


@pytest.mark.parametrize("fields", [THREE, FLEET])
def test_predict_first_says_what_the_hypotheses_are(fields):
    assert re.search(r"N has \d+ values.*start equal", Lab(**fields, predict="yes").text)


def test_the_slider_runs_over_what_could_be_observed():
    lab = Lab(**THREE)
    assert (lab.thumb("data")["max"], lab.thumb("data")["value"]) == ("39", "6")
    assert lab.slide("data", 10).fields["data"] == "11"
    assert lab.reply["announce"] == "N = 10: 0%. N = 20: ≈\u00a066.7%. N = 40: ≈\u00a033.3%."


def test_a_formula_that_fails_for_some_other_observation_says_which():
    assert "no chance for x = 0." in Lab(**THREE).type("likelihood", "1 / (x * N)").text


@pytest.mark.parametrize("likelihood", ["", "x = 60", "x = 0", "x = 99", "10^500", "exp(-10^6 * x)", "x - 70"])
@pytest.mark.parametrize("data", ["", "60", "99", "0.5 0"])
def test_odd_formulas_stay_in_the_lab(likelihood, data):
    assert len(totals(Lab(**THREE).type("data", data).type("likelihood", likelihood))) == 3


def test_a_fleet_keeps_its_secret_until_asked_and_starts_again():
    lab = Lab(**FLEET).press("draw", "10").press("draw", "1")
    assert "11 sightings" in lab.text
    assert "The fleet has" not in lab.text
    size = int(re.search(r"The fleet has (\d+)", lab.press("reveal").text)[1])
    seen = [int(number) for number in lab.press("draw", "100").fields["data"].split(", ")]
    assert len(seen) == 111
    assert int(lab.exact("mode")) == max(seen) <= size
    assert f"The fleet has {size} " in lab.text
    assert "data" not in lab.press("reset").fields
    assert "The fleet has" not in lab.text


def test_the_largest_game_can_be_worked_out_and_says_when_it_is_full():
    data = " ".join(map(str, [*range(1, 251)] * 2))
    lab = Lab(**FLEET | {"unknown": "N = 1..250", "data": data}).press("draw", "1")
    assert lab.fields["data"] == data
    assert "no room" in lab.text


def test_the_secret_is_as_probable_as_the_lab_says():
    def size(seed):
        draft = Draft(THREE, {}, seed)
        game.GAME.apply(draft, Event("press", "reveal", ""))
        return revealed(draft)

    sizes = list(map(size, range(700)))
    assert [sizes.count(each) for each in (10, 20, 40)] == pytest.approx([400, 200, 100], abs=35)


@pytest.mark.parametrize("other", ["likelihood=poisson(x,N)", "unknown=N%3D1..900", "data=2.5"])
def test_a_problem_that_is_not_the_games_goes_to_the_general_lab(other):
    fields = {"unknown": "N%3D1..200", "likelihood": "(x<=N)/N", "view": "fleet"}
    link = "&".join(f"{name}={text}" for name, text in fields.items() if not other.startswith(name))
    lab = Lab(**FLEET).open(f"lab=formula&{link}&{other}")
    assert lab.markup.find(name="unknown")
    assert not lab.markup.find(name="reveal")

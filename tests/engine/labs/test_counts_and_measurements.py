"""The time line and the balance."""

import re
from statistics import mean, variance

import pytest

from priorwise.models.mean.lab import figures
from priorwise.notation.solution import solution_of
from priorwise.ui.html import join
from tests.engine.lab_driver import Lab

SKY = {"lab": "count", "view": "time-line", "prior": "gamma 8 2"}
BOWLER = {"lab": "mean", "view": "balance", "prior": "normal 150 sd 15", "noise": "30", "data": "210"}


def counts(lab):
    return [int(count) for count in lab.fields["data"].split()]


def test_watching_adds_the_events_and_the_hours():
    lab = Lab(**SKY).press("draw", "1").press("draw", "8")
    events = sum(counts(lab))
    assert f"gamma(8 + {events}, 2 + 9) = gamma({8 + events},\xa011)" in lab.text
    assert "The rate was" not in lab.text
    assert "The rate was" in lab.press("reveal").text
    assert "Nothing watched yet" in lab.press("reset").text


def test_each_event_in_view_is_a_dot():
    def dots(data):
        return len(Lab(**SKY, data=data).markup.find(tag="circle"))

    assert dots("30 1 2 3 4 5 6 7 8") - dots("0 0 0 0 0 0 0 0 0") == 36


def test_counts_at_a_secret_rate_are_poisson():
    lab = Lab(**SKY).send(*[("press", "draw", "8")] * 126, ("press", "reveal", ""))
    rate, seen = float(re.search(r"The rate was ≈\s([\d.]+)", lab.text)[1]), counts(lab)
    assert len(seen) == 1000
    assert "no room" in lab.text
    assert (mean(seen), variance(seen)) == (pytest.approx(rate, rel=0.08), pytest.approx(rate, rel=0.2))


def test_the_interval_holds_the_secret_nine_times_in_ten():
    lab = Lab(**SKY)
    game = [("press", "reset", ""), ("press", "draw", "1"), ("press", "reveal", "")]
    assert 62 <= sum("is inside" in lab.send(*game).text for _ in range(80)) <= 78


@pytest.mark.parametrize("changes", [{"data": "9 in 2"}, {"prior": "gamma 8 20"}, {"prior": "flat", "data": "3"}])
def test_what_cannot_be_drawn_as_dots_gets_the_general_lab(changes):
    assert (
        Lab(**SKY)
        .open("&".join(f"{name}={text}" for name, text in {**SKY, **changes}.items()))
        .markup.find(name="prior")
    )


@pytest.mark.parametrize(
    ("box", "stop", "worth", "balance"),
    [
        ("readings", 3, "4", "180"),
        ("scatter", 8, "1", "180"),
        ("spread", 14, "1/4", "198"),
        ("average", 4, "4", "138"),
    ],
)
def test_each_slider_moves_the_balance(box, stop, worth, balance):
    lab = Lab(**BOWLER).slide(box, stop)
    assert (lab.exact("worth"), lab.exact("mean")) == (worth, balance)
    assert f"balances at {balance}" in lab.text


def test_both_sds_are_in_sight_of_the_sliders():
    said = Lab(**BOWLER).type("readings", "100").text.replace("\xa0", " ")
    assert "Sd of the true value: ≈ 2.94. Of the next reading: ≈ 30.1." in said


def test_the_figure_of_the_next_reading_gives_the_sd_of_each_curve():
    fields = {name: text for name, text in BOWLER.items() if name != "view"}
    drawn = str(join(figures(solution_of(fields).problem, fields)["next"]())).replace("\xa0", " ")
    assert "The true value has an sd of ≈ 13.4. The next measurement has an sd of ≈ 32.9." in drawn


@pytest.mark.parametrize(("box", "text"), [("readings", "0"), ("scatter", "-1"), ("spread", ""), ("average", "2x")])
def test_a_bad_entry_stays_in_its_box_with_the_last_result(box, text):
    lab = Lab(**BOWLER).type(box, text)
    assert (lab.control(box)["value"], lab.control(box)["aria-invalid"], lab.exact("mean")) == (text, "true", "162")

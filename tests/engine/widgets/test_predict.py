"""“Predict first” asks what the lab is about to show, and gives all that is needed to answer it."""

import pytest

from tests.engine.lab_driver import Lab
from tests.engine.labs.fitted_problems import BET, DRAWS, SEQUENCE

URNS = {"view": "urns", "hypotheses": "A, B", "prior": "1 2", "outcomes": "red, blue", "urns": "3 1; 1 3"}
TABLE = {"hypotheses": "cat, dog", "prior": "20 180", "outcomes": "young, old", "urns": "18 2; 54 126"}
FORECAST = BET | {"outcomes": "warning, clear", "likelihoods": "9/10 1/10; 2/5 3/5", "data": "warning"}


@pytest.mark.parametrize(
    ("fields", "asked", "answer"),
    [
        (URNS | {"data": "red"}, "the probability of “A”, given “red”", "3/5 = 60%"),
        (URNS | {"data": "red*2 blue*2"}, "the probability of “A”, given all 4 observations", "1/3 ≈ 33.3%"),
        (URNS | {"view": "secret-urn"}, "the chance of “red” next", "5/12 ≈ 41.7%"),
        (SEQUENCE, "the probability of “polluted”, given “pink strip”, “clear” and “growth”", "16/25 = 64%"),
        (TABLE | {"view": "two-by-two"}, "the probability of “cat” and “young” together", "9/100 = 9%"),
        (TABLE | {"view": "two-by-two", "data": "young"}, "the probability of “cat”, given “young”", "1/4 = 25%"),
        (TABLE | {"view": "two-by-two-row", "data": "old"}, "the probability of “old”, given “cat”", "1/10 = 10%"),
        (BET, "the expected payoff of the best act", "800"),
        ({"hypotheses": "A, B", "prior": "1:3", "ratios": "clue: 2"}, "the probability of “A”", "1/4 = 25%"),
        ({"lab": "rate", "points": "3", "data": "success"}, "the chance of “success” next", "5/6 ≈ 83.3%"),
    ],
)
def test_the_question_and_its_answer(fields, asked, answer):
    lab = Lab(**fields, predict="yes")
    assert f"What do you think is {asked}?" in lab.text
    lab.type("prediction", "1/2").press("commit")
    assert f"for {asked}. The answer was {answer}." in lab.text.replace("\u00a0", " ")


def test_a_payoff_may_be_guessed_as_money():
    assert "You predicted −1,200 " in Lab(**BET, predict="yes").type("prediction", "-$1,200").press("commit").text


@pytest.mark.parametrize(
    ("fields", "given"),
    [
        (URNS, "A (prior 1/3): red × 3, blue × 1.B (prior 2/3): red × 1, blue × 3.Each ball goes back."),
        (DRAWS, "urn 2 (prior 1/2): red × 2, blue × 4.Drawn balls stay out."),
        (FORECAST, "frost (prior 2/5): warning with chance 9/10, clear with chance 1/10."),
        ({"lab": "rate", "view": "coin", "prior": "beta 2 5"}, "“beta 2 5”"),
    ],
)
def test_what_only_the_results_would_show_is_given(fields, given):
    assert given in Lab(**fields, predict="yes").text.replace("\u00a0", " ")

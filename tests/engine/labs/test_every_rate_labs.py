"""The labs of the lesson on continuous rates."""

import pytest

from priorwise.core.errors import ProblemError
from tests.engine.lab_driver import Lab


def said(lab):
    return lab.text.replace("\u00a0", " ")


def test_columns_settle_on_the_curve():
    lab = Lab(lab="rate", data="3 of 4", view="finer")
    # The rates 1/4 and 3/4 have the likelihoods 3/256 and 27/256.
    assert "P(rate below 50%) = 10%" in said(lab.slide("slices", 0))
    assert "Probability of the likeliest rate90%0%" in said(lab)
    assert "Height of the peak≈ 2.1≈ 2.1" in said(lab.slide("slices", 6))
    assert "P(rate below 50%) = 18.75%" in said(lab.slide("slices", 7))


def test_the_slider_is_the_control_nearest_the_chart_which_marks_a_height():
    text = Lab(lab="rate", data="3 of 4", view="finer").text
    assert text.index("Data:") < text.index("Number of columns") < text.index("height 1")


def test_the_range_moves_in_columns_and_on_the_curve():
    lab = Lab(lab="rate", data="1 of 1", view="finer").slide("drag-high", "0.33")
    assert "Probability of the range9%10.89%" in said(lab)


def test_a_prior_is_weighed_against_the_data():
    lab = Lab(lab="rate", prior="beta 6 4", data="18 of 20", view="worth")
    assert "10/30 × 60% + 20/30 × 90%, which is 4/5 = 80%" in said(lab)
    assert (lab.type("worth", "20").fields["prior"], lab.exact("mean")) == ("beta 12 8", "3/4")
    assert lab.slide("guess", 9).fields["prior"] == "beta 10 10"
    assert "no room for doubt" in lab.type("guess", "100%").text
    assert lab.fields["prior"] == "beta 10 10"


@pytest.mark.parametrize(
    "fields",
    [
        {"view": "finer", "prior": "beta 1/2 1/2"},
        {"view": "finer", "data": "1 of 100000"},
        {"view": "worth", "prior": "uniform 0.2 0.6"},
        {"view": "worth", "points": "5"},
        {"view": "coin", "groups": "A, B"},
    ],
)
def test_a_problem_that_does_not_fit_is_refused_to_an_author(fields):
    with pytest.raises(ProblemError, match="does not suit"):
        Lab(lab="rate", **fields)

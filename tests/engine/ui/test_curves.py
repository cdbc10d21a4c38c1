"""The chart of an unknown number."""

import re
from fractions import Fraction
from itertools import combinations, pairwise
from random import Random
from xml.etree import ElementTree

import pytest

from priorwise.core.belief import interval
from priorwise.core.distribution import Distribution
from priorwise.core.grid import Grid
from priorwise.models.unknown.maths.beta import Beta
from priorwise.models.unknown.maths.gamma import Gamma
from priorwise.models.unknown.maths.normal import Normal, Student
from priorwise.ui import lettering, svg
from priorwise.ui.curves import chart, ranges
from priorwise.ui.curves.axis import LEFT, RIGHT
from priorwise.ui.curves.chart import Series
from priorwise.ui.curves.name_tags import tagged
from priorwise.ui.curves.tracing import height_at, traced

MASS = Fraction(9, 10)


def beta(a, b):
    return Beta(Fraction(a), Fraction(b))


def any_update(seed):
    """A prior, a likelihood and a posterior, with parameters from 0.01 to ten million."""
    chance = Random(seed)

    def size(least=-2):
        return Fraction(f"{10 ** chance.uniform(least, chance.choice([1, 2, 7])):.2g}")

    a, b, first, second = size(), size(), int(size(-1)), int(size(-1))
    if seed % 4 == 0:
        return beta(a, b), beta(first + 1, second + 1), beta(a + first, b + second)
    if seed % 4 == 1:
        return Gamma(a, b), Gamma(Fraction(first + 1), Fraction(second + 1)), Gamma(a + first, b + second + 1)
    if seed % 4 == 2:
        middle = (first * b - second * a) / (a + b)
        return Normal(Fraction(first), a), Normal(Fraction(-second), b), Normal(middle, a * b / (a + b))
    flat = Student(a, b, second + 1)
    return None, flat, flat


def drawn(curves):
    axis = chart.axis_for(curves)
    shading = ranges.central_shading(curves[0].belief, MASS, as_percent=False)
    return axis, chart.picture(chart.panel(curves, axis, "Unknown", shading))


def words(picture):
    return [each for each in ElementTree.fromstring(picture).iter() if each.tag.endswith("text")]


def box(word):
    width = lettering.width(word.text) * (lettering.BOLD if word.get("font-weight") else 1)
    left = float(word.get("x")) - width * {"middle": 0.5, "end": 1}.get(word.get("text-anchor"), 0)
    return left, left + width, float(word.get("y")) - 12, float(word.get("y")) + 3


def check_words(picture):
    boxes = [(box(word), word.text) for word in words(picture)]
    for (left, right, _, _), text in boxes:
        assert -0.1 <= left <= right <= svg.WIDTH + 0.1, text
    for (one, first), (other, second) in combinations(boxes, 2):
        assert one[1] <= other[0] or other[1] <= one[0] or one[3] <= other[2] or other[3] <= one[2], (first, second)


@pytest.mark.parametrize("seed", range(60))
def test_any_update_is_zoomed_to_its_mass_and_labelled_without_collisions(seed):
    prior, likelihood, posterior = any_update(seed)
    axis, picture = drawn(chart.updating(prior, likelihood, posterior))
    low, high = (axis.x(float(end)) for end in interval(posterior, MASS))
    assert LEFT - 0.01 <= low < high <= RIGHT + 0.01
    assert high - low > 8
    assert not re.search(r"\b(nan|inf)\b", picture)
    assert all(name in picture for name in ("prior", ">posterior<", "likelihood"))
    check_words(picture)


def test_names_stand_above_every_curve():
    lines = [[(x, 140 - height * 2 ** -(((x - middle) / 40) ** 2)) for x in range(LEFT, RIGHT, 4)]
             for middle, height in ((150, 135), (180, 120), (120, 60))]  # fmt: skip
    for tag in tagged([("posterior", True), ("likelihood", False), ("prior", False)], lines, 140):
        assert all(height_at(line, x) >= tag.bottom for line in lines for x in range(int(tag.left), int(tag.right)))


def test_long_names_are_wrapped_and_never_cut():
    names = [f"Patients of the northern clinic on the {which} treatment" for which in ("new", "old")]
    _, picture = drawn([Series(names[0], beta(30, 30)), Series(names[1], beta(31, 30), svg.hue(1))])
    check_words(picture)
    assert all(name in " ".join(word.text for word in words(picture)) for name in names)


@pytest.mark.parametrize("belief", [beta(9, 5), beta(3, 2999), beta(1, 1), Gamma(Fraction(27), Fraction(6))])
def test_the_area_that_is_drawn_is_the_probability(belief):
    axis = chart.axis_for([Series("", belief)])
    points = traced(belief, axis).points
    area = sum((after[0] - before[0]) * (before[1] + after[1]) / 2 for before, after in pairwise(points))
    assert area * (axis.high - axis.low) / (RIGHT - LEFT) == pytest.approx(1, abs=0.005)


def test_a_u_shape_runs_off_the_top_and_keeps_its_floor_in_sight():
    belief = beta("1/2", "1/2")
    trace = traced(belief, chart.axis_for([Series("", belief)]))
    assert 2 < trace.peak / belief.density(0.5) < 6


def test_a_curve_beyond_the_axis_says_which_way():
    _, picture = drawn(chart.updating(beta(2, 2000), beta(9001, 1001), beta(9002, 3000)))
    assert ">← prior<" in picture


def test_a_few_listed_values_are_each_labelled():
    dice = Grid([Fraction(sides) for sides in (4, 6, 8, 12, 20)], Distribution([0, 20, 15, 10, 6]))
    _, picture = drawn([Series("posterior", dice)])
    assert [word.text for word in words(picture)][:6] == ["4", "6", "8", "12", "20", "Unknown (tallest column: 39%)"]


def test_two_thousand_values_make_a_small_picture_that_keeps_a_lone_spike():
    weights = [1] * 2001
    weights[777] = 50
    grid = Grid([Fraction(value) for value in range(2001)], Distribution(weights))
    axis, picture = drawn([Series("posterior", grid)])
    assert max(traced(grid, axis).points, key=lambda point: point[1]) == (axis.x(777), 50 / 2050)
    assert len(picture) < 12_000


def test_a_name_stands_clear_of_the_handles_on_the_axis():
    flat = [(float(x), 148.0) for x in range(20, 320, 10)]
    assert tagged([("← prior", False)], [flat], 148)[0].bottom <= 148 - 12

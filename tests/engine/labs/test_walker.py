"""The Metropolis walker, against the exact answer."""

from collections import Counter
from itertools import pairwise
from math import sqrt

import pytest

from priorwise.labs.walker.maths import walk
from tests.engine.lab_driver import Lab

STEPS = 40_000
THREE = {"lab": "formula", "unknown": "column = 1..3", "prior": "1 3 2", "view": "walker"}
LEAK = THREE | {"unknown": "post = 1..17", "prior": "post", "likelihood": "normal(x, abs(post - 9), 1)", "data": "5"}


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_time_spent_is_the_posterior(seed):
    """The walk's eigenvalues are 1, 1/2 and 0, so a share varies at most 3 times as much as from independent draws."""
    visits = Counter(walk([1, 3, 2], STEPS, 1, seed, start=0).path[1:])
    assert visits.total() == STEPS
    for place, share in enumerate([1 / 6, 1 / 2, 1 / 3]):
        assert abs(visits[place] / STEPS - share) < 4 * sqrt(3 * share * (1 - share) / STEPS)


def test_a_step_from_3_down_to_2_is_taken_two_times_in_three_and_back_always():
    """Each is proposed half of the time. The bounds are four standard errors."""
    path = walk([1, 3, 2], STEPS, 1, 1, start=0).path
    moves, starts = Counter(pairwise(path)), Counter(path[:-1])
    assert abs(moves[1, 2] / starts[1] - 1 / 3) < 4 * sqrt(2 / 9 / starts[1])
    assert abs(moves[2, 1] / starts[2] - 1 / 2) < 4 * sqrt(1 / 4 / starts[2])


def test_short_steps_trap_it_on_one_hump_and_long_ones_do_not():
    products = [0, 10**400, 0, 0, 3 * 10**400]
    assert set(walk(products, STEPS, 2, 1, start=0).path) == {1}
    # It crosses with the chances 1/6 and 1/18, so the second eigenvalue is 7/9, and a share varies 8 times as much.
    assert abs(walk(products, STEPS, 3, 1, start=0).path.count(4) / STEPS - 3 / 4) < 4 * sqrt(8 * 3 / 16 / STEPS)


def test_each_step_is_explained_and_a_refusal_counts_again():
    lab = Lab(**THREE)
    assert "The walker starts on 1." in lab.text
    told = " ".join(lab.press("batch", "1").text for _ in range(40))
    assert "from 2 to 3. The ratio of their products is 2/3 ≈\u00a00.667, and the random number is 0." in told
    assert "from 3 to 2. The product there is at least as large. It moves to 2." in told
    assert "off the end of the row. It stays on 3, which counts again." in told


def test_the_lesson_s_walker_is_trapped_until_its_step_is_lengthened_and_a_link_carries_that():
    def right_hump(lab):
        return lab.text.partition("Posterior of 14")[2].partition("%")[0]

    lab = Lab(**LEAK).press("batch", "10000")
    assert right_hump(lab) == "0"
    assert 27 < float(freed := right_hump(lab.slide("size", 10))) < 35
    assert lab.fields["at"] == "10000 steps, size 10, seed 1"
    link = lab.press("share", "link").reply["copy"]
    assert right_hump(Lab(**THREE).open(link.partition("#")[2])) == freed


def test_walks_from_different_starts_stay_on_different_humps():
    lab = Lab(**LEAK).slide("start", 17)
    assert "The walker starts on 17." in lab.text
    assert lab.press("batch", "10000").fields["at"] == "10000 steps, start 17, seed 1"
    # The right hump holds 78%, so a walker that keeps to it gives 14 about 31/78 of its time.
    assert 36 < float(lab.text.partition("Posterior of 14")[2].partition("%")[0]) < 44


@pytest.mark.parametrize(("start", "value"), [(0, 2), (1, 2), (3, 3), (4, 3), (99, 3)])
def test_it_starts_on_the_nearest_value_that_is_possible(start, value):
    lab = Lab(**THREE | {"unknown": "column = 1..4", "prior": "0 3 2 0", "at": f"start {start}"})
    assert f"The walker starts on {value}." in lab.text

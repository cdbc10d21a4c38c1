"""Names in pictures are whole where they can be, and always tell one thing from another."""

import random

import pytest

from priorwise.ui import lettering, names
from tests.engine.lab_driver import Lab, Markup

FACTORIES = ["Northern factory A", "Northern factory B", "Northern factory C"]


def test_a_name_wraps_between_its_words():
    assert [name.lines for name in names.fitted(FACTORIES, 90, 2)] == [["Northern", f"factory {x}"] for x in "ABC"]


def test_names_that_start_alike_keep_their_ends():
    assert list(map(str, names.fitted(FACTORIES, 90))) == ["…factory A", "…factory B", "…factory C"]


def test_names_that_differ_only_in_the_middle_are_numbered():
    alike = [f"Northern factory {letter} on the night shift" for letter in "AB"]
    assert list(map(str, names.fitted(alike, 90))) == ["Northern f…1", "Northern f…2"]


@pytest.mark.parametrize("seed", range(5))
def test_any_names_fit_and_differ(seed):
    rng = random.Random(seed)
    words = ["a", "of", "Northern", "factory", "Wolverhampton", "1", "2", "工場", "Immunohistochemistry"]
    for _ in range(100):
        given = sorted({" ".join(rng.choices(words, k=rng.randint(1, 6))) for _ in range(8)})
        room, lines = rng.randint(50, 200), rng.randint(1, 3)
        found = names.fitted(given, room, lines)
        assert len(set(map(str, found))) == len(given)
        assert all(len(name.lines) <= lines and name.width <= room + 1e-6 for name in found)


def test_only_a_shortened_name_is_written_out_under_the_picture():
    picture = names.figure(50, "", names.fitted(["urn", *FACTORIES[:2]], 90))
    assert Markup(picture).text == "…factory A = Northern factory A…factory B = Northern factory B"
    assert f'viewBox="0 0 360 {57 + 2 * lettering.LINE}"' in picture


@pytest.mark.parametrize("view", ["table", "ledger", "tree", "counts", "square"])
def test_each_picture_of_an_update_has_every_name_in_full(view):
    fields = {"hypotheses": ", ".join(FACTORIES), "outcomes": "bad, good", "likelihoods": "1/2 1/2; 1/4 3/4; 1/5 4/5"}
    picture = Lab(**fields, data="bad", view=view).html.partition("<svg")[2].partition(">")[2].partition("</svg>")[0]
    words = Markup(picture.replace("</text>", " ")).text
    assert all(name in words for name in FACTORIES)

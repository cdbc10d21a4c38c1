"""Numbers, links and documents as they are written out."""

import csv
import io
from contextlib import suppress
from fractions import Fraction as F  # noqa: N817
from pathlib import Path
from xml.etree import ElementTree

import markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import priorwise_site
from priorwise import ProblemError
from priorwise.core.ratio import Ratio
from priorwise.models.update.views import pictures
from priorwise.notation import write
from priorwise.notation.link import read_link, write_link
from priorwise.notation.report import report_of
from priorwise.notation.solution import solution_of
from priorwise.ui import documents, svg
from priorwise_site.problem_file import read_fields
from tests.engine.lab_driver import PUBLIC, Lab, Markup

NAMES = ["<b>x</b>", "a&b", "50%_$", "=1+1"]
AWKWARD = {
    "hypotheses": ", ".join(NAMES),
    "outcomes": ", ".join(NAMES),
    "urns": "1 1 1 2; 1 1 2 1; 1 2 1 1; 2 1 1 1",
    "data": "<b>x</b> =1+1",
    "payoffs": "<b>x</b>: 1 0 0 0; =1+1: 0 1 1 1",
}


@pytest.mark.parametrize(
    ("value", "decimal", "percent"),
    [
        (F(3, 4), "0.75", "75%"),
        (F(9, 13), "0.692", "69.2%"),
        (F(9, 16), "0.5625", "56.25%"),
        (F(0), "0", "0%"),
        (F(1), "1", "100%"),
        (F(-37501, 3), "−12,500", "−1,250,033%"),
        (F(99_996, 100_000), "0.99996", "99.996%"),
        (1 - F(1, 3**5000), ">0.999999", ">99.9999%"),
        (F(31, 10**5000), "3.1×10⁻⁴⁹⁹⁹", "3.1×10⁻⁴⁹⁹⁷%"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_rounding(value, decimal, percent):
    assert (write.decimal(value), write.percent(value)) == (decimal, percent)


def test_a_fraction_comes_with_its_rounding_and_a_long_one_gives_way_to_it():
    assert write.both(Ratio(6, 8), as_percent=True) == "3/4 = 75%"
    assert write.both(F(9, 13)) == "9/13 ≈\u00a00.692"
    assert write.both(F(10**20, 3 * 10**20 + 1)) == "≈\u00a00.333"


def test_a_fraction_of_any_length_can_be_written_in_full():
    assert write.fraction(Ratio(3, 3 * 10**5000)) == "1/1" + "0" * 5000


def test_a_version_1_link_opens():
    fields = {"prior": "1/5 4/5", "outcomes": "red, blue", "likelihoods": "75% 25%; ¼ ¾", "data": "red*2"}
    written = "prior=1%2F5+4%2F5&outcomes=red%2C+blue&likelihoods=75%25+25%25%3B+%C2%BC+%C2%BE&data=red%2A2"
    assert read_link(f"v=1&check=8cbe83&{written}") == read_link(written) == fields


@settings(derandomize=True, max_examples=100)
@given(st.dictionaries(st.sampled_from(["prior", "data", "hypotheses"]), st.text(min_size=1), min_size=1))
def test_a_link_holds_any_text_and_no_part_of_it_passes_for_the_whole(fields):
    fragment = write_link(fields)
    assert read_link(fragment) == fields
    for end in range(1, len(fragment)):
        with suppress(ProblemError):
            assert read_link(fragment[:end]) == fields  # As when "%25" is cut to "%".


def test_a_link_from_a_later_version_says_so():
    with pytest.raises(ProblemError, match="later version"):
        read_link("v=3&prior=1")


@pytest.mark.parametrize("view", pictures.LABELS)
def test_names_stay_text_in_the_page_and_in_the_saved_picture(view):
    lab = Lab(**AWKWARD, view=view)
    assert not lab.markup.find(tag="b")
    assert all(name in lab.text for name in NAMES)
    picture = ElementTree.fromstring(lab.press("download", "svg").reply["download"]["text"])
    assert "<b>x</b>" in "".join(picture.itertext()) + picture.get("aria-label")


def test_names_stay_text_in_the_link_the_snippet_and_the_file():
    lab = Lab(**AWKWARD)
    assert read_link(lab.press("share", "link").reply["copy"].removeprefix(f"{PUBLIC}lab/update.html#")) == AWKWARD
    [frame] = Markup(lab.press("share", "embed").reply["copy"]).elements
    assert read_link(frame["src"].partition("#")[2]) == AWKWARD
    assert read_fields(lab.press("share", "problem").reply["copy"]) == AWKWARD


def test_names_stay_text_in_markdown():
    source = documents.markdown(report_of(solution_of(AWKWARD | {"hypotheses": '<b>x</b>, a&b, "*50%_$|", [a](b)'})))
    page = Markup(markdown.markdown(source, extensions=["tables"]))
    assert not {"b", "em", "a"} & {element["tag"] for element in page.elements}
    assert {"<b>x</b>", "a&b", "*50%_$|", "[a](b)"} <= set(page.text.splitlines())


def test_names_stay_text_in_latex():
    starts = {line.split(" & ")[0] for line in documents.latex(report_of(solution_of(AWKWARD))).splitlines()}
    assert {r"\textless{}b\textgreater{}x\textless{}/b\textgreater{}", r"a\&b", r"50\%\_\$", "=1+1"} <= starts


def test_a_spreadsheet_gets_numbers_as_decimals_and_all_else_as_text():
    rows = {
        row[0]: row
        for row in csv.reader(io.StringIO(documents.spreadsheet(report_of(solution_of(AWKWARD)))))
        if len(row) > 11
    }
    assert list(rows)[1:5] == ["'<b>x</b>", "a&b", "'50%_$", "'=1+1"]
    assert (
        dict(zip(rows["Hypothesis"], rows["a&b"], strict=True)).items()
        >= {
            "Posterior": "0.166666666666667",
            "Posterior (exact)": "'1/6",
        }.items()
    )


def test_saved_pictures_have_the_colours_of_the_light_theme():
    tokens = (Path(priorwise_site.__file__).parent / "assets/css/00-tokens.css").read_text("utf-8")
    assert [name for name, colour in svg.COLOURS.items() if f"--{name}: {colour};" not in tokens] == []

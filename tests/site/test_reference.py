"""The examples and lists on the manual's pages about problems and Python."""

import doctest
import re
from fractions import Fraction

import pytest

from priorwise import solve
from priorwise.core.model import models
from priorwise.labs import FITTED
from priorwise.notation.fields import COMMON
from priorwise.notation.link import read_link
from priorwise.notation.solution import solution_of
from priorwise_site.problem_file import read_fields
from tests.site.manual import PROJECT, examples

PAGES = {
    "update": [],
    "givens": ["givens"],
    "network": ["network", "givens"],
    "formula": ["formula", "unknown-numbers"],
}
PAGES |= {name: ["unknown-numbers"] for name in ("rate", "count", "mean")}


def test_the_python_examples_print_what_they_show():
    session = doctest.DocTestParser().get_doctest("".join(examples("python", "pycon")), {}, "python.md", None, 0)
    assert doctest.DocTestRunner().run(session) == (0, 8)


def test_the_readmes_example_prints_what_it_shows():
    (text,) = re.findall(r"(?s)```pycon\n(.*?)```", (PROJECT / "README.md").read_text("utf-8"))
    assert doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "README.md", None, 0)) == (0, 2)


def test_the_problem_files_and_the_link_are_solved():
    link = read_link(examples("problems", "text")[0].strip().partition("#")[2])
    problems = [*map(read_fields, examples("problems", "yaml")), link]
    firsts = [solve(**problem)["posterior"][0] for problem in problems]
    assert firsts == [Fraction(3, 4), Fraction(16, 35), Fraction(483, 521), Fraction(9, 13)]


def test_the_problem_files_about_unknown_numbers_are_solved():
    count, noise, groups, grid = (solve(**read_fields(it))["answers"] for it in examples("unknown-numbers", "yaml"))
    assert (noise[0], str(noise[1])) == (Fraction(6391, 85), "0.115834")
    assert (count[0], groups[1], round(float(grid[0]), 3)) == (Fraction(7, 2), Fraction(5, 22), 0.382)


def listed_on(*pages):
    """All that these pages of the manual set as code."""
    text = "".join((PROJECT / f"docs/manual/{page}.md").read_text("utf-8") for page in pages)
    return {name.removeprefix("view: ").partition(":")[0] for name in re.findall(r"`([^`\n]+)`", text)}


def pattern_of(quantity):
    """Its whole name, with anything in each blank. A last "of" may be left out."""
    whole = re.escape(quantity.name.removesuffix(" of {}")).replace(r"\{\}", ".+")
    return re.compile(f"{whole}( of .+)?")


def general_quantities(solution):
    """Without the other spellings that hold the name of a formula's own unknown, such as "P(s above {})"."""
    own = set(re.findall(r"[^\W\d]\w*", solution.fields.get("unknown", "")))
    return [each for each in solution.quantities() if each.offered or own.isdisjoint(re.findall(r"\w+", each.name))]


@pytest.mark.parametrize("model", models(), ids=lambda model: model.name)
def test_a_model_s_fields_views_and_quantities_are_on_its_own_pages(model):
    listed = listed_on("problems", *PAGES[model.name])
    lab = model.lab()
    solutions = [solution_of({"lab": model.name, **example.fields}) for example in lab.examples.values()]
    views = {view for each in solutions for view in lab.views(each)}
    fitted = {view for name, view in FITTED if name == model.name}
    assert {*COMMON, *model.fields, *views, *fitted} - listed == set()
    patterns = {each.name: pattern_of(each) for solution in solutions for each in general_quantities(solution)}
    assert len(patterns) > 1
    assert [name for name, pattern in patterns.items() if not any(map(pattern.fullmatch, listed))] == []

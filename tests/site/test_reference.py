"""The examples and lists on the manual's pages about problems and Python."""

import doctest
import re
from fractions import Fraction

from priorwise import solve
from priorwise.core.model import models
from priorwise.labs import FITTED
from priorwise.models.update.views.pictures import LABELS
from priorwise.notation.fields import all_fields
from priorwise.notation.link import read_link
from priorwise.notation.solution import solution_of
from priorwise_site.problem_file import read_fields
from tests.site.manual import PROJECT, examples


def test_the_python_examples_print_what_they_show():
    session = doctest.DocTestParser().get_doctest("".join(examples("python", "pycon")), {}, "python.md", None, 0)
    assert doctest.DocTestRunner().run(session) == (0, 7)


def test_the_readmes_example_prints_what_it_shows():
    (text,) = re.findall(r"(?s)```pycon\n(.*?)```", (PROJECT / "README.md").read_text("utf-8"))
    assert doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "README.md", None, 0)) == (0, 2)


def test_the_problem_files_and_the_link_are_solved():
    link = read_link(examples("problems", "text")[0].strip().partition("#")[2])
    problems = [*map(read_fields, examples("problems", "yaml")), link]
    firsts = [solve(**problem)["posterior"][0] for problem in problems]
    assert firsts == [Fraction(3, 4), Fraction(16, 35), Fraction(483, 521), Fraction(9, 13)]


def test_the_problem_files_about_unknown_numbers_are_solved():
    count, groups, grid = (solve(**read_fields(text))["answers"] for text in examples("unknown-numbers", "yaml"))
    assert (count[0], groups[1], round(float(grid[0]), 3)) == (Fraction(7, 2), Fraction(5, 22), 0.382)


def test_every_field_view_and_quantity_is_listed():
    manual = "".join(page.read_text("utf-8") for page in (PROJECT / "docs/manual").glob("*.md"))
    listed = {name.partition(":")[0] for name in re.findall(r"`([^`\n]+)`", manual)}
    assert {*all_fields(), *LABELS, *(view for _, view in FITTED)} - listed == set()
    quantities = [each for model in models() for each in solution_of(model.opening).quantities()]
    openings = {each.name.partition("{}")[0].removesuffix(" of ").strip() for each in quantities}
    assert {words for words in openings if not any(name.startswith(words) for name in listed)} == set()

"""Whole builds of someone's own site, and of the course with a mistake put in."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from priorwise.ui.events import Page
from priorwise_site import plugin
from priorwise_site.errors import UserError
from tests.site.manual import PROJECT, examples, own_site
from tests.site.test_blocks import CHOICE, NAMED, requests

LINKED = CHOICE.replace("*urn 1*", "[urn 1](one.md), or $H_1$")
PAGES = {
    "weeks/two.md": f"# Week 2\n\nSearchable [words](../practice.md).\n\n//// quiz | Second\n{LINKED}\n////{NAMED}",
    "practice.md": "# Our own practice\n\n[Ours](practice.md#topic=odds)",
}

pytestmark = pytest.mark.builds


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    config = "strict: true\nsite_url: https://example.org/r\nvalidation: {anchors: warn}\n"
    return plugin.build(own_site(tmp_path_factory.mktemp("own"), PAGES, config))


def text_of(path):
    return path.read_text("utf-8")


def test_the_pages_that_widgets_link_to_are_supplied_despite_directory_urls(built):
    for page in ("lab/update", "lab/rate", "practice", "embed/update", "embed/rate", "embed/practice"):
        (request,) = requests(text_of(built / f"{page}.html"))
        assert request["page"]["owner"]
        assert request["page"]["bare"] == page.startswith("embed")
    assert 'href="../../lab/update.html#' in text_of(built / "weeks/one/index.html")
    assert "Our own practice" in text_of(built / "practice/index.html")


def test_the_rest_of_the_site_is_as_it_was(built):
    home = text_of(built / "index.html")
    assert "It costs $5, or $x$." in home
    assert "lab/update" not in home
    assert re.findall(r'href="assets/priorwise/(\w+)\.', home) == ["maths", "widgets"]


def test_an_embedded_quiz_keeps_its_links_and_knows_the_public_address(built):
    page = text_of(built / "embed/quizzes/two.html")
    (request,) = requests(page)
    assert request["page"] == Page(root="../../", public="https://example.org/r/", bare=True, owner=False)._asdict()
    address = re.search(r'<a target="_blank" rel="noopener" href="([^"]*)">urn 1', page)[1]
    assert (built / "embed/quizzes" / address).resolve() == built / "weeks/one"


def test_widgets_stay_out_of_the_search_index(built):
    index = {
        entry["location"]: entry["text"] for entry in json.loads(text_of(built / "search/search_index.json"))["docs"]
    }
    assert index["weeks/two/"].strip() == "<p>Searchable words.</p>"
    assert index["weeks/one/"].strip() == "<p>A positive result leaves the chance of illness at about 9%.</p>"


def test_each_font_is_in_the_site_as_woff2(built):
    (sheet,) = built.glob("assets/priorwise/maths.*.css")
    fonts = re.findall(r"url\((.*?)\)", text_of(sheet))
    assert len(fonts) > 10
    assert [font for font in fonts if not (font.endswith(".woff2") and (sheet.parent / font).is_file())] == []


def test_quizzes_can_be_read_without_node(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PRIORWISE_CACHE", str(tmp_path / "cache"))
    (quiz,) = plugin.read_site(own_site(tmp_path, PAGES)).read_quizzes()
    assert (quiz.place.source, quiz.config["title"]) == ("weeks/two.md", "Second")
    assert r"\(H_1\)" in quiz.config["questions"][0]["prompt"]


def test_the_examples_for_authors_build(tmp_path):
    pages = {
        "lessons/updating.md": "# A lesson\n\n" + "\n".join(examples("writing", "markdown")),
        "lessons/odds.md": "# Odds",
        "glossary.md": "# Glossary\n\n## Prior\n\nFirst.\n\n## Likelihood\n\nSecond.",
    }
    pages |= {f"{folder}/{name}.md": "# Page" for folder in ("methods", "quizzes") for name in ("updating", "odds")}
    page = text_of(plugin.build(own_site(tmp_path, pages, "strict: true")) / "lessons/updating/index.html")
    assert [request["widget"] for request in requests(page)] == [
        "lab",
        "quiz",
        "guess",
        "finish",
        "progress",
        "practice",
    ]
    assert page.count("<pw-term-card") == 2


def test_plain_mkdocs_reports_a_mistake_without_a_traceback(tmp_path):
    own_site(tmp_path, {"bad.md": "/// lab | Mine\npriorr: 1 1\n///"})
    done = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build"], cwd=tmp_path, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 1
    assert "bad.md, lab block “Mine”: priorr" in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


def test_changing_a_lessons_model_fails_the_build_at_the_sentence_that_quotes_it(tmp_path):
    shutil.copytree(PROJECT / "docs", tmp_path / "docs")
    shutil.copy(PROJECT / "mkdocs.yml", tmp_path)
    lesson = tmp_path / "docs/lessons/updating.md"
    lesson.write_text(text_of(lesson).replace("urns: 3 1; 1 3", "urns: 3 1; 2 2", 1), "utf-8")
    with pytest.raises(UserError) as caught:
        plugin.build(tmp_path / "mkdocs.yml")
    found = re.fullmatch(r"lessons/updating\.md, in “(.+)”: .* says “(.+)”, but the engine gives .+", str(caught.value))
    assert found, caught.value
    assert found[2] in found[1]
    assert not (tmp_path / "site").exists()

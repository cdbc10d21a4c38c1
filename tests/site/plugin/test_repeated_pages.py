"""Plugins that show a page again somewhere else."""

from collections import Counter

import pytest

from priorwise_site.errors import UserError
from tests.site.plugin.hosts import FAMILY, LAB, LINK, POST, Parsed, built, quiz

pytestmark = pytest.mark.builds


def repeated_ids(page):
    return [name for name, count in Counter(page.values("id")).items() if count > 1 and name.startswith("pw-")]


def test_a_blog_shows_working_widgets_on_every_page_that_lists_a_post(tmp_path):
    pages = {
        "blog/index.md": "# Blog",
        "blog/posts/one.md": f"{POST}# One\n\n{LAB}{LINK}{quiz('Is it [home](../../index.md)?')}<!-- more -->\n\nMore.",
        "blog/posts/two.md": f"{POST}# Two\n\n{LAB}{quiz(name='two')}",
    }
    site = built(tmp_path, pages, "blog")
    for path, count in (("blog", 4), ("blog/archive/2026", 4), ("blog/2026/03/04/one", 2)):
        page = Parsed(site / path / "index.html")
        assert [request["page"]["root"] for request in page.requests] == ["../" * len(path.split("/"))] * count
        assert "lab/update.html" in page.reached(site)
        assert repeated_ids(page) == []
    assert "index.html" in Parsed(site / "embed/quizzes/week.html").reached(site)


def test_a_blogs_draft_stays_unpublished(tmp_path):
    draft = f"---\ndate: 2026-03-04\ndraft: true\n---\n\n# Draft\n\n{FAMILY}{quiz()}"
    site = built(tmp_path, {"blog/index.md": "# Blog", "blog/posts/draft.md": draft}, "blog")
    assert "forged-note" not in (site / "practice.html").read_text("utf-8")
    assert not (site / "embed/quizzes").exists()


@pytest.mark.parametrize("theme", ["material", "readthedocs"])
def test_the_print_page_has_widgets_made_for_it(tmp_path, theme):
    pages = {"index.md": f"# Home\n\n{LAB}", "a/b/week.md": f"# Week\n\n{LAB}{LINK}{quiz('[Home](../../index.md)?')}"}
    site = built(tmp_path, pages, "print-site", theme=theme)
    page, week = Parsed(site / "print_page/index.html"), Parsed(site / "a/b/week/index.html")
    assert [request["page"]["root"] for request in page.requests] == ["../"] * 3
    assert repeated_ids(page) == []
    assert len(page.scripts) == 1
    assert "prior" in set(page.values("name")) & set(week.values("name"))
    assert sum(address.startswith("../lab/update.html#") for address in page.values("href")) == 3
    assert 'href="../a/b/week/../../.."' in page.requests[2]["config"]["questions"][0]["prompt"].replace('/">', '">')


@pytest.mark.parametrize(
    ("line", "plugins", "config"),
    [
        ('{% include-markdown "./shared.txt" %}', ["include-markdown"], ""),
        ('--8<-- "shared.txt"', [], "markdown_extensions: [pymdownx.snippets: {base_path: %s/docs}]"),
    ],
)
def test_blocks_included_in_two_pages_count_once(tmp_path, line, plugins, config):
    pages = {"shared.txt": f"{LAB}{quiz()}{FAMILY}", "one.md": f"# One\n\n{line}", "two.md": f"# Two\n\n{line}"}
    pages["index.md"] = "# Home\n\n/// lab\nfrom: test\n///"
    site = built(tmp_path, pages, *plugins, config=config.replace("%s", str(tmp_path)))
    assert Parsed(site / "index.html").requests[0]["fields"]["prior"] == "1%"
    assert "forged-note" in Parsed(site / "practice.html").requests[0]["config"]["families"]
    assert (site / "embed/quizzes/week.html").is_file()


def test_two_quizzes_written_under_one_name_are_still_refused(tmp_path):
    with pytest.raises(UserError, match=r"A quiz in one\.md is also named “week”"):
        built(tmp_path, {"one.md": quiz(), "two.md": quiz()})

"""Nothing on a page that encryptcontent locks is published in clear."""

import io
import zipfile

import pytest

from priorwise_site import plugin
from priorwise_site.errors import UserError
from priorwise_site.exports import FILE_NAMES
from tests.site.plugin.hosts import FAMILY, LAB, LOCK, PASSWORD, POST, Parsed, built, host, quiz

pytestmark = pytest.mark.builds

EXAM = (
    f"# Exam\n\n{LAB.replace('positive negative', 'positive zebra')}\n\n[Try it]{{test: link}}."
    f"{quiz('Which zebra?', 'zebra')}{FAMILY.replace('forged-note', 'zebra')}\n\n/// practice\ntopic: exam\n///"
)
DOWNLOADS = "\n\n".join(f'<a href="downloads/{name}">Take</a>' for name in FILE_NAMES.values() if "html" not in name)


@pytest.fixture(autouse=True)
def in_a_spare_folder(tmp_path, monkeypatch):
    """encryptcontent keeps a cache in the current folder."""
    monkeypatch.chdir(tmp_path)


def contents(name, data):
    if not name.endswith(".zip"):
        return {name: data}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {f"{name}/{inner}": archive.read(inner) for inner in archive.namelist()}


def leaks(site):
    """Packed Python and ciphertext could spell any short word, so the word counts only on its own."""
    files = (contents(path.relative_to(site).as_posix(), path.read_bytes()) for path in site.rglob("*.*"))
    return [name for each in files for name, data in each.items() if _spells_it(name.encode() + b" " + data)]


def _spells_it(data):
    return any(b"zebra" + after in data for after in (b"?", b'"', b"&", b"<", b".", b" ", b"\\"))


@pytest.mark.parametrize(
    "pages",
    [
        {"x/exam.md": PASSWORD + EXAM},
        {"x/exam.md": EXAM, "x/.meta.yml": "password: open sesame"},
        {"lab/update.md": PASSWORD + EXAM.replace("topic: exam", "topic: update")},
    ],
    ids=["by its front matter", "by its folder", "in place of a lab's page"],
)
def test_no_file_gives_a_locked_page_away(tmp_path, pages):
    home = f"# Home\n\n{DOWNLOADS}{quiz()}/// practice\n///\n\n/// report\n///"
    site = built(tmp_path, {"index.md": home, **pages}, "meta", "offline", LOCK)
    assert leaks(site) == []
    assert len(list(site.glob("downloads/*.*"))) >= 4
    assert [path.name for path in site.glob("embed/quizzes/*")] == ["week.html"]
    with zipfile.ZipFile(site / "downloads" / FILE_NAMES["offline"]) as archive:
        assert "assets/javascripts/decrypt-contents.js" in archive.namelist()


def test_an_open_page_would_be_found_by_that_search(tmp_path):
    found = leaks(built(tmp_path, {"index.md": DOWNLOADS, "exam.md": EXAM}, "offline", LOCK))
    assert {"practice.html", "embed/quizzes/zebra.html", "downloads/priorwise-moodle.xml"} <= set(found)


def test_a_locked_page_stays_out_of_another_themes_search(tmp_path):
    assert leaks(built(tmp_path, {"exam.md": PASSWORD + EXAM}, LOCK, theme="mkdocs")) == []


def test_a_password_for_the_whole_site_leaves_the_embed_pages_nothing_of_its_own(tmp_path):
    assert leaks(built(tmp_path, {"exam.md": EXAM}, LOCK.replace("{", "{global_password: open sesame, "))) == []


def test_the_copies_that_other_plugins_make_lose_their_widgets(tmp_path):
    pages = {"exam.md": PASSWORD + EXAM, "blog/index.md": "# Blog"}
    post = POST.replace("date", "password: another\ndate")
    pages["blog/posts/one.md"] = f"{post}# One{quiz('A zebra?')}"
    assert leaks(built(tmp_path, pages, "blog", LOCK, "print-site")) == []


@pytest.mark.parametrize("front_matter", ["", PASSWORD.replace("sesame", "up")])
def test_a_locked_problem_cannot_be_shown_without_its_password(tmp_path, front_matter):
    with pytest.raises(UserError, match=r"^a\.md, .* only under the same password"):
        built(tmp_path, {"a.md": f"{front_matter}/// lab\nfrom: test\n///", "exam.md": PASSWORD + EXAM}, LOCK)


def test_pages_with_one_password_share_their_blocks(tmp_path):
    first = f"{PASSWORD}/// lab\nfrom: test\n///\n\n/// practice\ntopic: exam\n///"
    assert leaks(built(tmp_path, {"a.md": first, "exam.md": PASSWORD + EXAM}, LOCK)) == []


def test_a_locked_glossary_explains_nothing_on_an_open_page(tmp_path):
    with pytest.raises(UserError, match=r"glossary\.md is locked"):
        built(tmp_path, {"a.md": f"[[Prior]]{quiz()}", "glossary.md": f"{PASSWORD}## Prior\n\nA zebra."}, LOCK)


def test_an_excerpt_of_a_locked_post_does_not_quote_a_locked_glossary(tmp_path):
    post = POST.replace("date", "password: open sesame\ndate")
    pages = {"blog/posts/one.md": f"{post}# One\n\n[[Prior]]{quiz()}", "blog/index.md": "# Blog"}
    assert leaks(built(tmp_path, {"glossary.md": f"{PASSWORD}## Prior\n\nA zebra.", **pages}, "blog", LOCK)) == []


def test_a_lock_that_comes_too_late_stops_the_build(tmp_path):
    (tmp_path / "lock.py").write_text(
        "from mkdocs.plugins import event_priority\n\n@event_priority(10)\n"
        "def on_page_markdown(markdown, page, **_):\n"
        "    if 'Exam' in markdown:\n        page.meta['password'] = 'open sesame'\n"
    )
    with pytest.raises(UserError, match=r"exam\.md was locked after other pages had read it"):
        built(tmp_path, {"a.md": "/// practice\n///", "exam.md": EXAM}, LOCK, config="hooks: [lock.py]")


def test_a_locked_page_can_offer_downloads(tmp_path):
    site = built(tmp_path, {"index.md": quiz(), "teachers.md": PASSWORD + DOWNLOADS}, "offline", LOCK)
    assert (site / "downloads" / FILE_NAMES["moodle"]).is_file()
    assert Parsed(site / "teachers.html").requests == []


def test_a_report_under_the_same_password_knows_the_locked_quiz(tmp_path):
    (tmp_path / "keep.py").write_text(
        "from pathlib import Path\nfrom mkdocs.plugins import event_priority\n\n@event_priority(100)\n"
        "def on_page_context(context, page, config, **_):\n"
        "    if page.url == 'a/':\n"
        "        Path('clear.html').write_text(page.encryptcontent['html_to_encrypt'], 'utf-8')\n"
    )
    pages = {"a.md": f"{PASSWORD}/// report\n///", "exam.md": PASSWORD + EXAM}
    assert leaks(built(tmp_path, pages, LOCK, config="hooks: [keep.py]")) == []
    (request,) = Parsed(tmp_path / "clear.html").requests
    assert "Which zebra?" in str(request["config"])


def test_the_teachers_own_export_has_the_locked_quiz(tmp_path):
    (only,) = plugin.read_site(host(tmp_path, {"exam.md": PASSWORD + EXAM}, LOCK)).read_quizzes()
    assert only.config["name"] == "zebra"

"""Widgets at work in other people's sites, beside their themes and plugins."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import control, posterior, ready
from tests.site.plugin.hosts import FAMILY, LAB, LANGUAGES, LINK, LOCK, PASSWORD, POST, built, quiz

pytestmark = pytest.mark.builds


@pytest.fixture
def visit(tmp_path, monkeypatch, page, serve):
    """visit(path, pages, *plugins, **options) builds a site, and opens one of its pages."""
    monkeypatch.chdir(tmp_path)  # encryptcontent keeps a cache in the current folder.

    def open_page(path, *args, **options):
        url = serve(tmp_path / "site")
        built(tmp_path, *args, public=url, **options)
        page.goto(url + path)

    return open_page


def work(lab):
    control(ready(lab), "data").fill("positive positive")
    expect(lab.locator("[data-result=posterior]").first).to_have_attribute("data-exact", "100/199")


def answer(widget):
    ready(widget).get_by_label("This").check()
    widget.get_by_role("button", name="Check").click()
    expect(ready(widget)).to_contain_text("1 of 1")


def follow_to_the_full_lab(page, ending):
    page.get_by_role("link", name="Try it").first.click()
    page.wait_for_url(f"**/some/course/{ending}#*")
    assert posterior(ready(page)) == "10/109"


@pytest.mark.parametrize("theme", ["mkdocs", "readthedocs"])
def test_widgets_work_under_another_theme(page, visit, theme):
    visit("weeks/one/", {"weeks/one.md": f"# One\n\n{LAB}{LINK}{quiz()}"}, theme=theme)
    work(page.locator("pw-lab"))
    answer(page.locator("pw-quiz"))
    follow_to_the_full_lab(page, "lab/update.html")


def test_widgets_follow_the_dark_mode_of_mkdocs_own_theme(page, visit):
    visit("", {"index.md": f"# Home\n\n{LAB}"}, theme="mkdocs")
    page.evaluate("document.documentElement.dataset.bsTheme = 'dark'")  # Its switch needs highlight.js from outside.
    expect(page.locator("pw-lab")).to_have_css("color", "rgb(232, 233, 236)")


def test_a_lab_works_in_a_blogs_list_of_posts(page, visit):
    posts = {f"blog/posts/{name}.md": f"{POST}# {name}\n\n{LAB}{LINK}<!-- more -->\n\nMore." for name in "ab"}
    visit("blog/", {"blog/index.md": "# Blog", **posts}, "blog")
    work(page.locator("pw-lab").last)
    assert posterior(page.locator("pw-lab").first) == "10/109"
    follow_to_the_full_lab(page, "lab/update.html")


def test_widgets_work_on_the_print_page(page, visit):
    visit("print_page/", {"index.md": f"# Home\n\n{LAB}", "a/b.md": f"# B\n\n{LAB}{LINK}{quiz()}"}, "print-site")
    work(page.locator("pw-lab").last)
    answer(page.locator("pw-quiz"))
    follow_to_the_full_lab(page, "lab/update.html")


def test_a_translation_works_and_keeps_to_its_language(page, visit):
    page.route("**/sitemap.xml", lambda route: route.fulfill(body="<urlset/>"))  # Material seeks one beside each page.
    visit("fr/", {"index.fr.md": f"# Accueil\n\n{LAB}{LINK}"}, LANGUAGES % ("suffix", "fr"))
    work(page.locator("pw-lab"))
    follow_to_the_full_lab(page, "fr/lab/update.html")


def test_a_questions_formulas_stay_typeset_once_python_is_up(page, visit):
    text = "# Home\n\n$$\\$5 \\times n$$" + quiz("Is it $a_1$?\n\n$$\\$5 \\times n$$")
    visit("", {"index.md": text}, config="markdown_extensions: [pymdownx.arithmatex: {generic: true}]")
    widget = page.locator("pw-quiz")
    answer(widget)
    expect(widget.locator(".katex-html")).to_have_text(["a1\u200b", "$5×n"])
    expect(widget.locator(".arithmatex")).to_have_count(0)
    expect(page.locator(".arithmatex")).to_have_count(1)


def test_a_locked_page_works_once_it_is_opened(page, visit):
    exam = f"{PASSWORD}# Exam\n\n{LAB}{quiz()}{FAMILY}\n\n/// practice\ntopic: exam\n///"
    visit("exam/", {"exam.md": exam}, LOCK)
    expect(page.locator(".pw-widget")).to_have_count(0)
    page.get_by_placeholder("Password").fill("open sesame")
    page.get_by_role("button", name="Decrypt").click()
    work(page.locator("pw-lab"))
    answer(page.locator("pw-quiz"))
    for name in ("pw-quiz", "pw-practice"):  # No embed page holds them.
        expect(control(ready(page, name), "share")).to_have_count(0)


LABELS = """lab => [...lab.querySelectorAll("svg text")].map((label) => {
    const [box, frame] = [label, lab].map((element) => element.getBoundingClientRect());
    return Math.round(box.left - frame.left);
})"""


def test_a_right_to_left_site_leaves_the_charts_as_they_are(page, visit):
    visit("", {"index.md": f"# Home\n\n{LAB}{quiz('أيهما؟')}"}, theme="material, language: ar")
    lab = ready(page)
    expect(page.get_by_text("أيهما؟")).to_have_css("direction", "rtl")
    expect(page.get_by_role("button", name="Check")).to_have_css("direction", "ltr")
    places = lab.evaluate(LABELS)
    page.evaluate("document.body.dir = 'ltr'")
    assert places
    assert places == lab.evaluate(LABELS)

"""Plugins, extensions and themes that change a page's Markdown or its HTML."""

import re

import pytest

from priorwise_site import plugin
from priorwise_site.blocks import Site
from priorwise_site.errors import AuthorError
from tests.site.plugin.hosts import FAMILY, LAB, Parsed, built, host, quiz
from tests.site.test_blocks import NAMED, requests

MACROS = {
    "index.md": "# Home\n\n/// lab\nfrom: test\n///",
    "week.md": LAB.replace("prior: 1%", "prior: {{ rare }}")
    + quiz("Is it {{ rare }}?")
    + FAMILY.replace("forged-note", "{{ family }}"),
}
VARIABLES = "extra: {rare: 1%, family: forgery}"


@pytest.mark.builds
def test_a_page_sees_later_pages_with_their_macros_filled_in(tmp_path):
    site = built(tmp_path, MACROS, "macros", config=VARIABLES)
    assert Parsed(site / "index.html").requests[0]["fields"]["prior"] == "1%"
    assert "forgery" in Parsed(site / "practice.html").requests[0]["config"]["families"]


def test_an_export_sees_pages_with_their_macros_filled_in(tmp_path):
    site = plugin.read_site(host(tmp_path, MACROS, "macros", config=VARIABLES))
    assert site.read_quizzes()[0].config["questions"][0]["prompt"] == "<p>Is it 1%?</p>"
    assert "forgery" in site.catalogue.families


@pytest.mark.builds
def test_a_family_that_a_hook_writes_is_found(tmp_path):
    hook = f"def on_page_markdown(markdown, **_):\n    return markdown.replace('HERE', {FAMILY!r})"
    (tmp_path / "hook.py").write_text(hook, "utf-8")
    site = built(tmp_path, {"index.md": "/// practice\n///", "week.md": "HERE"}, config="hooks: [hook.py]")
    assert "forged-note" in Parsed(site / "practice.html").requests[0]["config"]["families"]


@pytest.mark.builds
@pytest.mark.parametrize("ours_first", [True, False])
def test_the_popular_plugins_together_in_either_order(tmp_path, ours_first):
    others = ["awesome-nav", "section-index", "tags", "offline", "glightbox", "macros", "include-markdown"]
    others += ["redirects: {redirect_maps: {old.md: weeks/index.md}}", "minify: {minify_html: true}"]
    download = '<a href="../downloads/priorwise-scorm.zip">Take it</a>'
    pages = {"weeks/index.md": f"---\ntags: [odds]\n---\n# Weeks\n\n{download}\n\n{LAB}{quiz('Is 1 &lt; 2?')}"}
    site = built(tmp_path, pages, *(["priorwise", *others] if ours_first else [*others, "priorwise"]))
    page = Parsed(site / "weeks/index.html")
    assert {"lab/update.html", "downloads/priorwise-scorm.zip"} <= page.reached(site)
    assert len(page.scripts) == 1
    assert page.requests[1]["config"]["questions"][0]["prompt"] == "<p>Is 1 &lt; 2?</p>"
    assert "lab/update.html" not in Parsed(site / "index.html").reached(site)


@pytest.mark.builds
@pytest.mark.parametrize("theme", ["mkdocs", "readthedocs"])
def test_any_theme_gets_the_script(tmp_path, theme):
    site = built(tmp_path, {"weeks/one.md": LAB}, theme=theme)
    for path in ("weeks/one/index.html", "lab/update.html"):
        (script,) = Parsed(site / path).scripts
        assert ((site / path).parent / script).is_file()


@pytest.fixture(params=[True, False], ids=["generic", "for MathJax 2"])
def with_arithmatex(request):
    options = {"extensions": ["pymdownx.arithmatex"], "is_course": False, "portable": True}
    options["extension_configs"] = {"pymdownx.arithmatex": {"generic": request.param}}
    return lambda text: Site({"page.md": text}, **options).convert("page.md")


@pytest.mark.parametrize(
    ("written", "tex"),
    [
        ("Is $a < b_1$?", r"\(a &lt; b_1\)"),
        (r"Is \(a\)?", r"\(a\)"),
        (r"$$\$5 \times n$$", r"\[\$5 \times n\]"),
        (r"\[a \\ b\]", r"\[a \\ b\]"),
        (r"\begin{matrix}a & b\end{matrix}", r"\[\begin{matrix}a &amp; b\end{matrix}\]"),
    ],
)
def test_a_questions_formulas_are_not_left_to_mathjax(with_arithmatex, written, tex):
    (request,) = requests(with_arithmatex(quiz(written)))
    prompt = request["config"]["questions"][0]["prompt"]
    assert re.findall("<span>(.*?)</span>", prompt) == [tex]
    assert "arithmatex" not in prompt


def test_the_formulas_of_the_text_stay_with_arithmatex(with_arithmatex):
    assert with_arithmatex(rf"$$\$5 \times n$$ {NAMED}" + "\n" + r"Or $\$5 \times n$.").count('class="arithmatex"') == 2


def test_a_quoted_formula_is_checked_despite_arithmatex(with_arithmatex):
    assert "pw-quoted" in with_arithmatex(r"[$\frac{3}{4}$]{urns: posterior}" + NAMED)
    with pytest.raises(AuthorError, match="The text says “2/3”"):
        with_arithmatex(r"[$\frac{2}{3}$]{urns: posterior}" + NAMED)

"""Quoted results, formulas and glossary terms."""

import html
import re

import pytest

from priorwise.notation.link import read_link
from priorwise_site.blocks import Site
from priorwise_site.errors import AuthorError
from tests.site.test_blocks import CHOICE, NAMED, convert, refusal, requests

GLOSSARY = """# Glossary

## Prior

Belief $P(H)$ before a [[hypothesis]] is [tested](x.md).

More.

## Hypothesis

A claim.
"""
PLACES = [
    "First. It rises to {} at once. Last.",
    "- One\n- It rises to {} at once.",
    "| a | b |\n|---|---|\n| It rises to | {} |",
    "/// summary\nIt rises to **{}** at once.\n///",
    "/// finish\nIt rises to {} at once.\n///",
    CHOICE.replace("How probable", "It rises to {} at once. How probable"),
    CHOICE.replace("It has moved.", "It rises to {} at once."),
]


def with_glossary(text):
    return Site({"lessons/page.md": text, "glossary.md": GLOSSARY}).convert("lessons/page.md")


def formulas(page):
    return [html.unescape(tex) for tex in re.findall(r'x-tex">(.*?)</annotation>', page, re.DOTALL)]


@pytest.mark.parametrize("place", PLACES)
def test_a_right_quote_is_shown_without_its_source(place):
    page = html.unescape(convert(place.format("[9/10]{urns: posterior; data: red*2}") + NAMED))
    assert ">9/10</span>" in page
    assert "{urns" not in page


@pytest.mark.parametrize("place", PLACES)
def test_a_wrong_quote_fails_at_its_sentence(place):
    message = refusal(place.format("[9/10]{urns: posterior}") + NAMED)
    assert re.search(r"in “It rises to (9/10 at once\.|\| 9/10)”", message)
    assert "the engine gives 3/4" in message


def test_the_sentence_leaves_out_the_card_of_a_term():
    with pytest.raises(AuthorError, match=r"in “The prior rises to 9/10\.”"):
        with_glossary("The [[prior]] rises to [9/10]{urns: posterior}." + NAMED)


@pytest.mark.parametrize(
    "quote",
    [
        "[75%]{urns: posterior of urn 1}",
        r"[$\tfrac34$]{urns: posterior}",
        "[about 96%]{urns: posterior;\ndata: red*3}",
        "[1/2]{urns: posterior; data: }",
        "[$5]{urns: expected payoff of bet; payoffs: bet: 10 -10; pass: 0 0} or [$0]{urns: evpi; losses: a: 0 0}",
        "[27/28]{urns: posterior; likelihoods: 3/4 1/4; 1/4 3/4; data: red*3}",
    ],
)
def test_ways_to_quote(quote):
    assert convert(quote + NAMED).count("pw-quoted") == quote.count("{urns")


@pytest.mark.parametrize(
    ("quote", "says"),
    [
        ("[3/4]{urns: posterier}", "posterior"),
        ("[3/4]{urns: posterior; dta: red}", "“data”"),
        ("[3/4]{urns posterior}", "[3/4]{problem: quantity}"),
        ("[3/4] {urns: posterior}", "[3/4]{problem: quantity}"),
        ("[3/4]{urns: posterior", "[3/4]{problem: quantity}"),
    ],
)
def test_a_badly_written_quote_is_refused(quote, says):
    assert says in refusal(quote + NAMED)


def test_a_link_opens_the_problem_in_the_full_lab():
    page = convert("[Try it]{urns: link; data: blue}" + NAMED)
    fragment = re.search(r'<a href="\.\./lab/update\.html#([^"]*)">Try it</a>', page)[1]
    assert read_link(html.unescape(fragment))["data"] == "blue"


def test_names_reach_other_pages_but_a_pages_own_come_first():
    pages = {"a.md": NAMED + "\n/// problem | twice\nfrom: urns\ndata: red red\n///"}
    pages["b.md"] = "[9/10]{twice: posterior} [1/4]{urns: posterior}" + NAMED.replace("data: red", "data: blue")
    assert Site(pages).convert("b.md").count("pw-quoted") == 2


def test_a_name_on_two_other_pages_needs_its_path():
    pages = {"x/a.md": NAMED, "b.md": NAMED.replace("data: red", "data: blue")}
    assert "pw-quoted" in Site({**pages, "c.md": "[3/4]{x/a/urns: posterior}"}).convert("c.md")
    with pytest.raises(AuthorError, match="Write “x/a/urns” or “b/urns”"):
        Site({**pages, "c.md": "[3/4]{urns: posterior}"}).convert("c.md")


@pytest.mark.parametrize(
    ("text", "typeset"),
    [
        ("$a_1 * b_1 * c < d$", ["a_1 * b_1 * c < d"]),
        (
            "$$\n\\begin{aligned} a &= 1 \\\\\nb &= 2 \\end{aligned}\n$$",
            ["\\begin{aligned} a &= 1 \\\\\nb &= 2 \\end{aligned}"],
        ),
        ("Win $5 or lose $10, or -$20.", []),
        ("It costs $5 ($x$ in all), the $n$th time.", ["x", "n"]),
        (r"\$x\$ and `$y$`", []),
        (r"$\$5 + 1$", [r"\$5 + 1"]),
        ("$75% + 1$", [r"75\% + 1"]),
    ],
)
def test_what_counts_as_a_formula(text, typeset):
    assert formulas(convert(text)) == typeset


def test_a_formula_on_its_own_line_can_be_scrolled_by_keyboard():
    assert 'tabindex="0"' in convert("$$x$$")


def test_a_question_holds_typeset_formulas():
    (request,) = requests(convert(CHOICE.replace("*urn 1*", "$H_1$") + NAMED))
    assert formulas(request["config"]["questions"][0]["prompt"]) == ["H_1"]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (r"Fine. Here $\frca{1}{2}$ is not.", r"in “Here \frca{1}{2} is not.”"),
        (r"Here $\frac{1}{2} is open.", "not closed"),
        ("$$x\n\ny$$", "not closed"),
    ],
)
def test_a_bad_formula_is_refused(text, says):
    assert says in refusal(text)


def test_portable_html_keeps_tex_and_drops_links():
    assert convert("[See](x.md) $a<b$", portable=True) == r"<p><span>See</span> <span>\(a&lt;b\)</span></p>"


def test_someone_elses_page_is_left_as_it_is():
    assert convert("$HOME/$x$ and [[wiki]] $$", is_course=False) == "<p>$HOME/$x$ and [[wiki]] $$</p>"


@pytest.mark.parametrize("use", ["[[prior]]", "[[Priors]]", "[first belief]{term: prior}"])
def test_a_term_carries_its_first_paragraph(use):
    page = with_glossary(f"The {use}, then.")
    card = re.search(
        r'popovertarget="([^"]+)".*</button>,<pw-term-card[^>]* id="\1"(.*)</pw-term-card>', page, re.DOTALL
    )[2]
    assert formulas(card) == ["P(H)"]
    assert "tested" in card
    assert "More." not in card
    assert re.findall(r'href="(.*?)"', card) == ["../glossary.md#prior"]


def test_entities_and_curled_apostrophes_count_as_text():
    pages = {"glossary.md": "## Bayes' rule\n\nA rule.", "a.md": "[[Bayes' rule]]"}
    assert "A rule." in Site(pages, extensions=["toc", "smarty"]).convert("a.md")
    assert "“−3/4”" in refusal("[&minus;3/4]{urns: posterior}" + NAMED).replace("-", "−")


def test_terms_in_the_glossary_link_to_each_other():
    assert '<a href="#hypothesis">hypothesis</a>' in Site({"glossary.md": GLOSSARY}).convert("glossary.md")


def test_an_unknown_term_is_refused_even_in_a_question():
    with pytest.raises(AuthorError, match=r"lessons/page\.md, in “How probable is priar\?”.*Did you mean “prior”"):
        with_glossary(CHOICE.replace("*urn 1*", "[[priar]]") + NAMED)


@pytest.mark.parametrize("gap", ["", "\n"])
def test_the_answer_to_a_thing_to_try_is_folded(gap):
    page = f"/// try\n1. Add a red.\n   Answer: It *rises*.\n{gap}2. Add a blue.\n///\n"
    html = "".join(Site({"page.md": page}).convert("page.md").splitlines())
    assert 'Add a red.<details class="pw-tried"><summary>Answer</summary><p>It <em>rises</em>.</p></details>' in html
    assert html.count("<details") == 1

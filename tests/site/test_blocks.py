"""The extension, as Markdown in and HTML out."""

import html
import json
import re

import pytest

from priorwise.ui.events import Page
from priorwise_site.blocks import Site
from priorwise_site.errors import AuthorError

URNS = "hypotheses: urn 1, urn 2\noutcomes: red blue\nlikelihoods: 3/4 1/4; 1/4 3/4\ndata: red\n"
NAMED = f"\n\n/// problem | urns\n{URNS}///\n"
CHOICE = """/// question
from: urns
ask: posterior of urn 1

How probable is *urn 1*?

- [ ] 1/2
    That is the **prior**.

    It has moved.
- [x] 3/4

Three of the four reds are in it.
///"""
TYPED = (
    "/// question\nfrom: urns\nask: evidence\n\nHow probable was red?\n\n- [=] 1/2\n- [ ] 3/8\n    One product.\n///"
)


def convert(text, **site):
    return Site({"lessons/page.md": text}, **site).convert("lessons/page.md")


def refusal(text, **site):
    with pytest.raises(AuthorError) as caught:
        convert(text, **site)
    assert str(caught.value).startswith("lessons/page.md, ")
    return str(caught.value)


def requests(page):
    return [json.loads(html.unescape(request)) for request in re.findall(r'data-request="([^"]*)"', page)]


def test_a_lab_is_worked_out_during_the_build():
    page = convert(f"/// lab | Two urns\n{URNS}///")
    (request,) = requests(page)
    assert '<pw-lab id="pw-1" class="pw-widget" data-state="static"' in page
    assert 'data-exact="3/4"' in page
    assert request["config"] == {"title": "Two urns"}
    assert request["page"] == Page(root="../", public="", bare=False, owner=False)._asdict()


def test_values_are_read_as_text():
    (request,) = requests(convert("/// lab\nprior: 3:1\noutcomes: yes no\nurns: 1 1; 2 1\nreplace: no\n///"))
    assert (request["fields"]["prior"], request["fields"]["replace"]) == ("3:1", "no")


def test_an_example_needs_no_python():
    page = convert(f"/// example\nfrom: urns\ndata: red red\n///{NAMED}")
    assert "pw-example" in page
    assert "9/10" in page
    assert not requests(page)


def test_a_named_problem_shows_nothing():
    assert convert(f"Before.{NAMED}\nAfter.").split() == ["<p>Before.</p>", "<p>After.</p>"]


def test_only_the_first_lab_of_a_full_lab_page_owns_the_fragment():
    page = Site({"lab/update.md": f"/// lab\n{URNS}///\n\n" * 2}).convert("lab/update.md")
    assert [request["page"]["owner"] for request in requests(page)] == [True, False]


def test_a_choice_becomes_the_quiz_widgets_config():
    (request,) = requests(convert(f"//// quiz | Check\n{CHOICE}\n////{NAMED}"))
    (question,) = request["config"]["questions"]
    assert (request["config"]["name"], request["config"]["title"]) == ("page", "Check")
    assert question["prompt"] == "<p>How probable is <em>urn 1</em>?</p>"
    assert question["explanation"] == "<p>Three of the four reds are in it.</p>"
    assert (question["problem"]["data"], question["quantity"]) == ("red", "posterior of urn 1")
    assert [(option["text"], option["right"]) for option in question["options"]] == [("1/2", False), ("3/4", True)]
    assert question["options"][0]["explanation"] == "<p>That is the <strong>prior</strong>.</p>\n<p>It has moved.</p>"


def test_a_lone_typed_question_keeps_its_foreseen_mistakes():
    (request,) = requests(convert(TYPED + NAMED))
    (question,) = request["config"]["questions"]
    assert request["config"]["name"] == ""
    assert question["answer"] == "1/2"
    assert question["mistakes"] == [{"value": "3/8", "explanation": "<p>One product.</p>"}]


def test_a_choice_written_as_a_formula_is_still_checked():
    assert "3/4" in refusal(CHOICE.replace("[x] 3/4", r"[x] $\frac{2}{3}$") + NAMED)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("\n    ", "\n\t"),
        ("\n    ", "\n\u00a0\u00a0\u00a0\u00a0"),
        ("/ q", "/\u00a0q"),
        ("- [ ] ", "-\u00a0[\u00a0]\u00a0"),
        ("/ question", "/ Question"),
        ("from: urns\nask:", "From: urns\nAsk:"),
    ],
)
def test_a_quiz_is_the_same_however_it_was_typed(clean, typed):
    page = f"//// quiz\n{CHOICE}\n////{NAMED}"
    assert clean in page
    assert convert(page.replace(clean, typed)) == convert(page)


def test_the_course_map_links_to_no_missing_page():
    urls = {"lessons/page.md": "lessons/page.html", "methods/page.md": "methods/page.html"}
    assert "no page lessons/other.md" in refusal("/// progress\nother: Page\n///", urls=urls)


def test_a_renamed_lessons_quiz_must_be_renamed_too():
    site = Site({"lessons/bets.md": "", "quizzes/bets.md": f"//// quiz\nname: odds\n\n{CHOICE}\n////{NAMED}"})
    with pytest.raises(AuthorError, match="under “bets”"):
        site.convert("quizzes/bets.md")


def test_a_glossary_with_permalinks_serves_an_export():
    pages = {"glossary.md": "## Prior\n\nFirst.", "page.md": "A [[prior]]."}
    site = Site(pages, extension_configs={"toc": {"permalink": True}}, portable=True)
    assert "First." in site.convert("page.md")


def test_text_set_apart_holds_markdown():
    page = convert("/// definition | Prior\nWhat you believe *first*.\n///")
    assert '<span class="pw-aside-label">Definition</span> <strong>Prior</strong>' in page
    assert "<em>first</em>" in page


def test_blocks_in_fenced_code_are_left_alone():
    assert "/// labb" in convert("```\n/// labb\n[1/3]{urns: posterior} $x [[prior]]\n///\n```")


def test_a_sites_own_block_keeps_its_name():
    page = convert(
        f"/// example\nTheirs.\n///\n\n/// pw-example\n{URNS}///",
        extensions=["pymdownx.blocks.admonition"],
        extension_configs={"pymdownx.blocks.admonition": {"types": ["example"]}},
    )
    assert 'class="admonition example"' in page
    assert "pw-example" in page


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f"/// labb | Urns\n{URNS}///", ["/// labb | Urns", "Did you mean “lab”?"]),
        (f"/// lab Urns\n{URNS}///", ["/// lab Urns", "/// lab | Title"]),
        ("/// lab\n    prior: 1 1\n///", ["/// lab", "do not indent"]),
        (f"/// lab | Urns\n{URNS}priors: 1 1\n///", ["lab block “Urns”", "priors", "“prior”"]),
        (f"/// lab\n{URNS}///\n\n/// lab\n{URNS}prior: 0.5 0.3\n///", ["lab block 2", "prior:"]),
        (f"/// example | Urns\n{URNS}view: tre\n///", ["example block “Urns”", "view"]),
        (f"/// lab | Urns\n{URNS}", ["lab block “Urns”", "never closed"]),
        (f"/// lab | Urns\n{URNS}\nText.\n\n/// try\nThis.\n///", ["lab block “Urns”", "not closed before “/// try”"]),
        ("/// summary\nText.", ["summary block 1", "never closed"]),
        ("Text.\n\n///\n", ["closes no block"]),
        ("/// problem | unused\nprior: 0.5 0.3\n///", ["problem block “unused”", "prior:"]),
        (f"/// problem\n{URNS}///", ["problem block 1", "name:"]),
        (NAMED * 2, ["already has a problem named “urns”"]),
        (f"/// lab\nfrom: urn\n///{NAMED}", ["lab block 1", "Did you mean “urns”?"]),
        ("/// problem | a\nfrom: b\n///\n\n/// problem | b\nfrom: a\n///", ["starts from itself"]),
        (f"/// quiz\n{CHOICE}\n///{NAMED}", ["closes no block", "one slash more"]),
        (f"//// quiz\n{CHOICE.replace('question', 'qestion')}\n////{NAMED}", ["quiz block 1", "/// qestion"]),
        (f"//// quiz\n{CHOICE[:-3]}\n{TYPED}\n////{NAMED}", ["question 1", "not closed"]),
        (f"//// quiz\nnmae: a\n\n{CHOICE}\n////{NAMED}", ["quiz block 1", "nmae"]),
        (f"//// quiz\nname: ../a\n\n{CHOICE}\n////{NAMED}", ["quiz block 1", "name:"]),
        (f"//// quiz\n{CHOICE}\n////\n\n//// quiz\n{TYPED}\n////{NAMED}", ["quiz block 2", "also named “page”"]),
        (f"//// quiz\n{TYPED}\n\n{CHOICE.replace('[x]', '[ ]')}\n////{NAMED}", ["question 2", "exactly one"]),
        (f"//// quiz\n{CHOICE.replace('[x] 3/4', '[x] 2/3')}\n////{NAMED}", ["quiz block 1", "question 1", "3/4"]),
        (CHOICE.replace("ask: ", "aks: ") + NAMED, ["question block 1", "ask"]),
        (CHOICE.replace("    That is", "That is") + NAMED, ["is not an answer"]),
        (CHOICE.replace("- [ ] 1/2", "- 1/2") + NAMED, ["question block 1"]),
        (CHOICE.replace("from: ", "form: ") + NAMED, ["question block 1", "Did you mean “from”?"]),
        (CHOICE.replace("1\n\nHow", "1\nHow") + NAMED, ["question block 1", "first blank line"]),
        (f"{CHOICE}\n\n/// lab | Urns\nnmae: urns\n{URNS}///", ["lab block “Urns”", "Did you mean “name”?"]),
        (f"[3/4]{{a: posterior}}\n\n/// lab | Urns\nname: a\n{URNS}prior: .5 .3\n///", ["lab block “Urns”", "prior:"]),
        ("/// finish | Well done\nYou can.\n///", ["finish block “Well done”", "/// finish | week-1"]),
        ("/// progress\nno title here\n///", ["progress block 1", "file-name: Title"]),
        ("/// practice\ntopics: odds\n///", ["practice block 1", "topics"]),
    ],
)
def test_a_mistake_names_its_page_and_block(text, says):
    message = refusal(text)
    assert [part for part in says if part not in message] == [], message

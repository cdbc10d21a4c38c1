"""Nothing is cut off, too small or out of the mouse's reach, on any page or in any lab, from 320 px.

No test here starts Python in the browser. Pages come drawn, and other problems are drawn here and put into them.
"""

import json
from importlib import import_module
from pathlib import Path

import pytest

from priorwise.core.model import NAMES
from priorwise.labs import FITTED
from tests.browser.long_names import GENERAL, renamed
from tests.browser.test_every_page import PAGES
from tests.engine.lab_driver import Lab, Markup

WIDTHS = (320, 360, 815, 1280)
_FAULTS = Path(__file__).with_name("layout.js").read_text("utf-8").rstrip().removesuffix(";")
_NO_PYTHON = "IntersectionObserver = class { observe() {} unobserve() {} disconnect() {} }"
_STILL = "*, ::before, ::after { transition: none !important; animation: none !important } .pw-status { display: none }"
_IN_LAB = """(drawings) => {
  const body = document.querySelector("pw-lab .pw-body");
  return Object.entries(drawings).flatMap(([name, html]) => {
    body.innerHTML = html;
    return layoutFaults(body).map((fault) => `${name}: ${fault}`);
  });
}"""


@pytest.fixture(scope="module")
def tab(browser):
    """One for all these tests, since a fresh profile costs more than a page does."""
    with browser.new_context(reduced_motion="reduce") as context:
        context.add_init_script(f"{_NO_PYTHON}; window.layoutFaults = (\n{_FAULTS});")
        yield context.new_page()


def faults(tab, address, check="layoutFaults(document.body)", argument=None):
    tab.goto(address)
    tab.add_style_tag(content=_STILL)
    tab.evaluate("document.fonts.ready")
    found = []
    for width in WIDTHS:
        tab.set_viewport_size({"width": width, "height": 740})
        found += [f"At {width}, {fault}" for fault in tab.evaluate(check, argument)]
    return found


def in_each_view(name, fields, *, bare):
    """The lab as it opens, and then with each other tab of its results."""
    lab = Lab(page={"root": "../", "owner": True, "bare": bare}, **fields)
    drawings = {name: lab.html}
    results = Markup(lab.html.partition('id="pw-1-results"')[2])
    for radio in results.find(type="radio"):
        if "checked" not in radio:
            drawings[f"{name}, {radio['value']}"] = lab.type(radio["data-name"], radio["value"]).html
    return drawings


def faults_in_labs(tab, site_url, problems, folders=("lab", "embed")):
    """An embed has the system's font, and a page of the site has its own."""
    found = []
    for folder in folders:
        drawings = {}
        for name, fields in problems.items():
            drawings |= in_each_view(f"{folder}, {name}", fields, bare=folder == "embed")
        found += faults(tab, f"{site_url}{folder}/update.html", _IN_LAB, drawings)
    return found


@pytest.mark.parametrize("path", PAGES)
def test_page(tab, site_url, path):
    found = faults(tab, site_url + path)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("model", NAMES)
def test_worked_examples_in_an_embed(tab, site_url, model):
    examples = import_module(f"priorwise.models.{model}.lab").LAB.examples
    problems = {slug: {"lab": model, **example.fields} for slug, example in examples.items()}
    found = faults_in_labs(tab, site_url, problems, ["embed"])
    assert not found, "\n".join(found)


@pytest.mark.parametrize("model", NAMES)
def test_general_lab_with_long_names(tab, site_url, model):
    problems = {name: {"lab": model, **fields} for name, fields in GENERAL[model].items()}
    found = faults_in_labs(tab, site_url, problems)
    assert not found, "\n".join(found)


@pytest.fixture(scope="module")
def lessons_labs(site):
    """The fields of each lab in the lessons, by model and view."""
    pages = (Markup(path.read_text("utf-8")) for path in sorted(site.glob("lessons/*.html")))
    problems = [json.loads(lab["data-request"])["fields"] for page in pages for lab in page.find(tag="pw-lab")]
    return {(fields.get("lab", "update"), fields.get("view")): fields | {"predict": "no"} for fields in problems}


def test_lessons_labs_with_long_names(tab, site_url, lessons_labs):
    problems = {}
    for (model, view), fields in lessons_labs.items():
        if (model, view) in FITTED:
            problems |= {view: fields, f"{view} renamed": renamed(fields)}
    found = faults_in_labs(tab, site_url, problems)
    assert not found, "\n".join(found)

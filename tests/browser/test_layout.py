"""Nothing is cut off, too small or out of the mouse's reach, on any page or in any lab, from 320 px.

Only the last tests start Python in the browser. Pages come drawn, and other problems are drawn here and put into them.
"""

import json
from importlib import import_module
from pathlib import Path

import pytest
from playwright.sync_api import expect

from priorwise.core.model import NAMES
from priorwise.labs import FITTED
from tests.browser.long_names import GENERAL, renamed
from tests.browser.support import control, posterior, ready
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


@pytest.mark.parametrize(
    ("spoiler", "fault"),
    [
        (".pw-tile { width: 40px; flex: none; min-width: 0 }", "Cut off"),
        (".pw-tile { width: 40px; flex: none; min-width: 0 }", "Broken in two"),
        (".pw-sized .pw-input { width: 20px !important }", "Cut off"),
        (".pw-picture { width: 200px !important }", "Only"),
        (".pw-picture text { font-size: 40px }", "Over"),
        ("h1 { position: fixed; inset: 0; z-index: 9 }", "Out of reach"),
        (".pw-glance { position: fixed !important; height: 100% }", "Under the headline"),
    ],
)
def test_each_kind_of_fault_is_noticed(tab, site_url, spoiler, fault):
    tab.set_viewport_size({"width": 360, "height": 740})
    tab.goto(site_url + "lab/update.html")
    tab.add_style_tag(content=spoiler)
    assert any(found.startswith(fault) for found in tab.evaluate("layoutFaults(document.body)"))


def test_plain_tables_keep_their_columns_on_the_narrowest_phone(new_page, site_url):
    page = new_page(viewport={"width": 320, "height": 740}, java_script_enabled=False)
    page.goto(site_url + "lab/update.html")
    assert page.locator("pw-lab table").count() == 2
    for table in page.locator("pw-lab table").all():
        expect(table).to_have_css("display", "table")


def test_labs_have_no_previous_and_next(site):
    for path in ("labs.html", *(f"lab/{name}.html" for name in NAMES)):
        links = Markup((site / path).read_text("utf-8")).find(tag="a")
        assert not [link for link in links if link.get("rel") in ("prev", "next")]


def test_on_a_phone_the_headline_stays_in_sight_and_clear_of_the_control_in_use(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 420}, reduced_motion="reduce")
    page.goto(site_url + "lab/update.html")
    lab, headline = ready(page), page.locator(".pw-glance")
    control(lab, "data").fill("red red")
    expect(headline).to_contain_text("9/10")
    for _ in range(15):
        page.keyboard.press("Shift+Tab")
        expect(headline).to_be_in_viewport(ratio=0.99)
        page.wait_for_function("""() => document.activeElement.getBoundingClientRect().top
            >= document.querySelector(".pw-glance").getBoundingClientRect().bottom""")


def test_a_name_wraps_in_its_cell_and_takes_no_line_break(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 740})
    page.goto(site_url + "lab/update.html")
    lab, name = ready(page), "The urn that stood by the window in the hall"
    cell = control(lab, "hypothesis-name").first
    cell.fill(name)
    cell.press("Enter")
    assert posterior(ready(lab)) == "3/4"
    expect(cell).to_have_value(name)
    assert cell.evaluate("cell => cell.scrollHeight <= cell.clientHeight && cell.clientHeight > 50")


def test_a_menu_that_wraps_still_opens_the_systems_own_list(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 740})
    page.goto(site_url + "lab/update.html")
    lab = ready(page)
    control(lab, "hypothesis-name").first.fill("The urn that stood by the window in the hall")
    menu = control(ready(lab), "focus")
    expect(menu).to_have_css("appearance", "base-select")
    menu.click()
    expect(lab.locator("select:open")).to_have_count(1)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(lab.locator("[data-result=posterior]").first).to_have_attribute("data-exact", "1/4")

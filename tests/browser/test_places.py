"""One build works hosted under a sub-path, from a folder with no network, in a sandboxed frame, and with no scripts."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import homework
from tests.browser.support import control, hold, posterior, reaches, ready


@pytest.fixture(scope="module")
def folder_url(site, tmp_path_factory):
    return shutil.copytree(site, tmp_path_factory.mktemp("copy") / "my course (100% offline)").as_uri() + "/"


def solves_homework(lab):
    for box, text in homework.BOXES.items():
        lab.locator(box).fill(text)
    return posterior(ready(lab)) == homework.POSTERIOR


def general_lab(page):
    return ready(page.locator('pw-lab:has([name="hypothesis-name"])'))


def test_a_lesson_solves_a_new_problem_under_a_sub_path(page, site_url):
    page.goto(site_url + "lessons/updating.html")
    assert solves_homework(general_lab(page))


def test_a_lesson_solves_a_new_problem_from_a_folder_with_no_network(new_page, folder_url):
    page = new_page(offline=True)
    page.goto(folder_url + "lessons/updating.html")
    lab = general_lab(page)
    assert solves_homework(lab)
    control(lab, "share", "link").click()
    assert ready(lab).get_by_role("textbox", name="Link").input_value().startswith("lab/update.html#v=2")


def test_a_sandboxed_frame_solves_a_new_problem(page, site_url, serve, tmp_path):
    frame = f'<iframe sandbox="allow-scripts" src="{site_url}embed/update.html" width="1000" height="700"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    page.goto(serve(tmp_path))
    assert solves_homework(ready(page.frame_locator("iframe")))


def test_search_works_from_a_folder(new_page, folder_url):
    page = new_page(offline=True)
    page.goto(folder_url + "glossary.html")
    page.get_by_role("textbox", name="Search").click()
    page.keyboard.type("Monty")
    page.locator('.md-search-result a[href*="lessons/rivals.html"]').first.click()
    page.wait_for_url("**/lessons/rivals.html*")


@pytest.mark.parametrize(
    ("lesson", "key", "figure"), [("updating", "posterior", "3/4"), ("unknown-rate", "mean", "1/2")]
)
def test_figures_and_charts_show_with_javascript_off(new_page, site_url, lesson, key, figure):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site_url}lessons/{lesson}.html")
    tile = page.locator(f'pw-lab [data-result={key}][data-exact="{figure}"]').first
    expect(tile).to_be_visible()
    expect(tile).to_contain_text(figure)
    for lab in page.locator("pw-lab").all():
        expect(lab.locator(".pw-results :is(svg, [role=img]):visible").first).to_be_visible()


def test_fifty_fast_clicks_count_fifty_though_some_come_before_python(page, site_url):
    release = hold(page)
    page.goto(site_url + "embed/rate.html", wait_until="domcontentloaded")
    lab = reaches(page.locator("pw-lab"), "loading")
    success = control(lab, "observe", "sprouts")
    success.click(click_count=15)
    release()
    success.click(click_count=15)
    ready(lab)
    success.click(click_count=20)
    assert control(ready(lab), "data").input_value() == "65 of 70"


def test_a_page_with_no_widget_never_loads_python(page, site_url):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(site_url + "methods/updating.html")
    page.keyboard.press("End")
    page.wait_for_load_state("networkidle")
    assert any("priorwise." in url for url in requested)
    assert not [url for url in requested if "wasm-" in url]

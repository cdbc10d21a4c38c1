"""What every widget's element promises, tried on the update lab."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import control, hold, posterior, reaches, ready

URNS = "outcomes=red+blue&likelihoods=3/4+1/4;+1/4+3/4"

# Passes replies on only when `deliver()` is called, so that a test can act while one is on its way.
DELAY_REPLIES = """
window.Worker = class extends Worker {
  set onmessage(hear) {
    super.onmessage = (message) => (window.delaying ? (window.deliver = () => hear(message)) : hear(message));
  }
};"""


@pytest.fixture
def lab(page, site_url):
    page.add_init_script(DELAY_REPLIES)
    page.goto(site_url + "embed/update.html")
    return ready(page)


def test_bars_move_after_one_press_and_jump_in_a_run_of_them(page, lab):
    page.clock.install(time=0)
    page.clock.pause_at(60)
    durations = []
    for gap_ms in (1000, 150, 1000):
        page.clock.run_for(gap_ms)
        control(lab, "observe", "red").dispatch_event("click")
        bar = ready(lab).locator(".pw-results .pw-picture rect").first
        durations.append(bar.evaluate("(bar) => getComputedStyle(bar).transitionDuration"))
    assert durations == ["0.25s", "0s", "0.25s"]


def test_a_late_reply_overwrites_neither_newer_typing_nor_the_caret(page, lab):
    data = control(lab, "data")
    page.evaluate("delaying = true")
    data.fill("red blue")
    page.wait_for_function("'deliver' in window")
    page.keyboard.press("Home")
    page.keyboard.type("red ")
    shown = page.evaluate("""async () => {
      delaying = false;
      deliver();
      await new Promise((resolve) => new MutationObserver(resolve).observe(document.querySelector(".pw-body"),
        { subtree: true, childList: true, characterData: true }));
      const { value, selectionStart } = document.activeElement;
      return [value, selectionStart, document.querySelector("[data-result=posterior]").dataset.exact];
    }""")
    assert shown == ["red red blue", 4, "1/2"]
    page.keyboard.type("red ")
    assert (posterior(ready(lab)), data.input_value()) == ("9/10", "red red red blue")


def test_a_pressed_button_keeps_the_focus(page, lab):
    control(lab, "observe", "red").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
        ready(lab)
    assert posterior(lab) == "27/28"
    expect(lab.get_by_role("status")).to_contain_text("27/28")


def test_a_fold_stays_as_the_reader_left_it(lab):
    lab.get_by_text("Save or copy").click()
    control(lab, "data").fill("blue")
    expect(control(ready(lab), "share", "csv")).to_be_visible()


def test_the_address_keeps_up_with_typing_within_webkits_limit(page, lab):
    page.evaluate("""async () => {
      const { replaceState } = history;
      window.writes = [];
      history.replaceState({ y: 7 }, "");
      history.replaceState = (...given) => { writes.push(performance.now()); replaceState.apply(history, given); };
      const box = document.querySelector("[name=data]"), lab = document.querySelector("pw-lab");
      for (let count = 1; count <= 120; count++) {
        box.value = `red*${count}`;
        box.dispatchEvent(new Event("input", { bubbles: true }));
        while (lab.dataset.state !== "ready") await new Promise((resolve) => setTimeout(resolve));
      }
    }""")
    expect(page).to_have_url(re.compile(r"data=red%2A120"))
    writes = page.evaluate("writes")
    assert max(sum(start <= time < start + 10_000 for time in writes) for start in writes) < 70
    assert page.evaluate("history.state") == {"y": 7}


def test_typing_before_python_is_up_counts_and_nothing_moves_when_it_arrives(page, site_url):
    release = hold(page)
    page.goto(site_url + "embed/update.html", wait_until="domcontentloaded")
    lab = reaches(page.locator("pw-lab"), "loading")
    page.evaluate("document.fonts.ready")
    data = control(lab, "data")
    data.fill("blue")
    before = lab.bounding_box(), data.bounding_box()
    release()
    assert posterior(ready(lab)) == "1/4"
    assert (lab.bounding_box(), data.bounding_box()) == before
    expect(data).to_be_focused()


@pytest.mark.parametrize("path", ["lab/update.html", "embed/update.html"])
def test_the_built_in_problem_is_not_shown_while_a_link_is_pending(page, site_url, path):
    release = hold(page)
    page.goto(f"{site_url}{path}#{URNS}&data=blue*2", wait_until="domcontentloaded")
    lab = reaches(page.locator("pw-lab"), "loading")
    expect(lab.locator("[data-result=posterior]")).to_be_hidden()
    release()
    expect(ready(lab).locator("[data-result=posterior]")).to_be_visible()
    assert posterior(lab) == "1/10"
    page.evaluate(f"location.hash = '{URNS}&data=red*3'")
    expect(lab.locator("[data-result=posterior]")).to_have_attribute("data-exact", "27/28")


def test_the_name_of_a_place_in_the_page_is_not_taken_for_a_link(page, site_url):
    page.goto(site_url + "embed/update.html#pw-1-results")
    expect(ready(page).locator("[data-result=posterior]")).to_be_visible()


def test_python_waits_until_a_widget_nears_the_screen(page, site_url, serve, tmp_path):
    frame = f'<iframe src="{site_url}embed/update.html" width="900" height="700"></iframe>'
    (tmp_path / "index.html").write_text(f'<div style="height: 5000px"></div>{frame}')
    page.goto(serve(tmp_path), wait_until="networkidle")
    lab = page.frame_locator("iframe").locator("pw-lab")
    assert (lab.get_attribute("data-state"), page.workers) == ("static", [])
    page.keyboard.press("End")
    reaches(lab, "ready")


def test_copying_works_in_a_frame_that_was_granted_nothing(page, site_url, serve, tmp_path):
    frame = f'<iframe sandbox="allow-scripts" src="{site_url}embed/update.html" width="900" height="700"></iframe>'
    (tmp_path / "index.html").write_text(f"<input>{frame}")
    page.goto(serve(tmp_path))
    lab = ready(page.frame_locator("iframe"))
    control(lab, "share", "link").click()
    ready(lab)
    page.locator("input").press("ControlOrMeta+V")
    assert page.locator("input").input_value().startswith(site_url + "lab/update.html#v=2")


def styling(browser, lab, data, kind):
    """What Chromium's trace has of this kind while the lab answers new data."""
    browser.start_tracing(page=lab.page, categories=["disabled-by-default-devtools.timeline.invalidationTracking"])
    control(lab, "data").fill(data)
    ready(lab)
    return [each["args"]["data"] for each in json.loads(browser.stop_tracing())["traceEvents"] if each["name"] == kind]


def test_a_key_does_not_restyle_the_whole_page(browser, page, site_url):
    """One rule such as `tr:has(b) > *`, in any style sheet, makes Chromium do so, and costs every key half a frame."""
    page.goto(site_url + "lab/rate.html")
    restyled = styling(browser, ready(page), "7 of 10", "StyleRecalcInvalidationTracking")
    assert restyled
    assert [each for each in restyled if each["subtree"] and each["nodeName"].startswith(("BODY", "PW-LAB"))] == []


def test_a_key_does_not_have_the_whole_page_searched_for_things_to_restyle(browser, page, site_url):
    """Once a rule has asked `:has()` of an ancestor, as one for a stale result might, Chromium does so for good."""
    page.goto(site_url + "lab/rate.html")
    lab = ready(page)
    control(lab, "data").fill("7 of")
    expect(lab.locator(".pw-stale")).to_be_visible()
    scheduled = styling(browser, lab, "7 of 10", "ScheduleStyleInvalidationTracking")
    assert scheduled
    searched = {each["nodeName"].split()[0] for each in scheduled if each.get("changedPseudo") == "has"}
    assert searched.isdisjoint({"HTML", "BODY", "ARTICLE"})

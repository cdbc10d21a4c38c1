"""The labs of the lessons on many observations, rivals and decisions, worked by keyboard."""

from playwright.sync_api import expect

from tests.browser.support import ready


def open_lab(page, site_url, lesson, title):
    page.goto(f"{site_url}lessons/{lesson}.html")
    return ready(page.locator("pw-lab", has_text=title))


def shows(lab, key, exact):
    expect(ready(lab).locator(f'[data-result="{key}"]')).to_have_attribute("data-exact", exact)


def test_recording_and_reversing_results(page, site_url):
    lab = open_lab(page, site_url, "many-observations", "Test the well")
    lab.get_by_role("button", name="cloudy").press("Enter")
    shows(lab, "posterior", "32/41")
    lab.get_by_role("button", name="Reverse the order").press("Space")
    expect(ready(lab).get_by_label("Data, in order")).to_have_value("cloudy, growth, clear, pink strip")
    shows(lab, "posterior", "32/41")


def test_sliding_to_a_sure_copyist_and_changing_the_reports(page, site_url):
    lab = open_lab(page, site_url, "many-observations", "Two witnesses, or one")
    lab.get_by_role("slider", name="Chance that the second copies").press("End")
    shows(lab, "posterior", "1/2")
    page.keyboard.press("Home")
    shows(lab, "posterior", "4/5")
    lab.get_by_role("radio", name="both say blue").press("ArrowRight")
    shows(lab, "posterior", "1/5")
    expect(lab.get_by_role("radio", name="blue then orange")).to_be_focused()


def test_drawing_until_one_urn_runs_out(page, site_url):
    lab = open_lab(page, site_url, "many-observations", "Keep what you draw")
    lab.get_by_role("button", name="red", exact=True).press("Enter")
    shows(lab, "posterior", "1")
    shows(lab, "naive_posterior", "8/9")


def test_adding_the_forgotten_die_and_ruling_it_out(page, site_url):
    lab = open_lab(page, site_url, "rivals", "A die that you forgot")
    lab.get_by_role("checkbox", name="d4").press("Space")
    expect(ready(lab).locator("svg")).to_contain_text("98.2%")
    lab.get_by_role("button", name="5", exact=True).press("Enter")
    expect(ready(lab).locator("svg")).to_contain_text("by the 5")


def test_changing_the_host_and_the_door(page, site_url):
    lab = open_lab(page, site_url, "rivals", "four different hosts")
    lab.get_by_role("radio", name="Usual").press("ArrowDown")
    shows(lab, "switch", "1/2")
    lab.get_by_role("radio", name="goat behind 3").press("ArrowLeft")
    shows(lab, "switch", "1")


def test_finding_the_flip_point_and_pricing_the_forecast(page, site_url):
    lab = open_lab(page, site_url, "decisions", "Buy the forecast?")
    box = lab.get_by_role("textbox", name="Prior of frost")
    box.press("ControlOrMeta+a")
    box.press_sequentially("1/5")
    shows(lab, "evsi", "80")
    expect(lab.locator('[data-result="best_acts"]')).to_contain_text("cover or leave")
    lab.get_by_role("button", name="all clear").press("Enter")
    shows(lab, "posterior", "1/25")

"""A student works the labs of conditioning, base rates and odds by keyboard alone, and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import ready


def exact(lab, key="posterior"):
    return ready(lab).locator(f"[data-result={key}]").get_attribute("data-exact")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_changing_a_count_and_picking_a_total(page, site_url):
    page.goto(f"{site_url}lessons/conditioning.html")
    lab = ready(page)
    lab.get_by_label("Count of player and not tall").focus()
    press(page, "Tab", "2", "7", "Tab", "Tab", "ArrowLeft", "ArrowLeft")
    assert (exact(lab), exact(lab, "likelihood")) == ("2/5", "9/10")
    expect(lab.get_by_role("radio", name="Divide by tall, 45")).to_be_focused()
    expect(lab.locator(".pw-picked")).to_contain_text("18 out of 45")


def test_sliding_typing_and_choosing_a_result(page, site_url):
    page.goto(f"{site_url}lessons/base-rates.html")
    lab = ready(page)
    lab.get_by_role("slider", name="Prevalence").focus()
    press(page, "ArrowRight", "ArrowRight", "ArrowRight")
    assert exact(lab) == "18/37"
    expect(lab.get_by_role("textbox", name="Prevalence")).to_have_value("5%")
    press(page, "Tab", "Tab", "Tab", "7", "5", "%")
    assert exact(lab) == "15/34"
    expect(lab.get_by_role("slider", name="Sensitivity")).to_have_value("75")
    press(page, "Tab", "Tab", "Tab", "ArrowRight")
    assert exact(lab) == "5/366"


def test_setting_the_odds_and_switching_findings_on(page, site_url):
    page.goto(f"{site_url}lessons/odds.html")
    lab = ready(page)
    lab.get_by_role("slider", name="Prior odds").focus()
    press(page, "Tab", "1", ":", "9", "Tab", "Space")
    assert exact(lab) == "1/10"
    press(page, "Tab", "Tab", "Tab", "Tab", "ArrowRight")
    assert (exact(lab, "bayes_factor"), exact(lab)) == ("5", "5/14")
    expect(lab.get_by_role("checkbox", name="watermark")).to_be_checked()


@pytest.mark.parametrize("lesson", ["conditioning", "base-rates", "odds"])
def test_on_a_phone_the_headline_covers_no_control_and_pictures_can_be_read(new_page, site_url, lesson):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(f"{site_url}lessons/{lesson}.html")
    lab = ready(page)
    lab.evaluate("lab => scrollBy(0, lab.getBoundingClientRect().top - innerHeight + 120)")
    last = lab.locator(".pw-controls input").last.bounding_box()
    assert lab.locator(".pw-glance").bounding_box()["y"] >= last["y"] + last["height"]
    on_screen = "all => all.map(text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)"
    sizes = page.locator(".pw-picture text:not([transform])").evaluate_all(on_screen)
    assert min(sizes) >= 11

"""A student sets up a problem of their own with the mouse, makes mistakes, and takes them back."""

from playwright.sync_api import expect

from tests.browser.support import posterior, ready


def click(lab, name, role="button"):
    lab.get_by_role(role, name=name, exact=True).click()
    return ready(lab)


def type_over(page, box, text):
    box.click(click_count=3)
    page.keyboard.type(text)


def test_a_new_problem_is_typed_into_the_table_and_each_slip_is_undone(page, site_url):
    page.goto(f"{site_url}lab/update.html")
    lab = click(ready(page), "New problem")
    data = lab.locator("[name=data]")
    page.keyboard.type("Machine A")
    for label, name in [("hypothesis 2", "Machine B"), ("outcome 1", "defective"), ("outcome 2", "good")]:
        lab.get_by_label(f"Name of {label}").click()
        page.keyboard.type(name)
    cells = {
        "Prior of Machine A": "1:4",
        "Likelihood of defective under Machine A": "5%",
        "Likelihood of good under Machine A": "95%",
        "Likelihood of defective under Machine B": "4%",
        "Likelihood of good under Machine B": "96%",
    }
    for label, text in cells.items():
        type_over(page, lab.get_by_label(label), text)
    assert posterior(click(lab, "defective")) == "5/21"

    cell = lab.get_by_label("Likelihood of defective under Machine A")
    type_over(page, cell, "2o%")
    expect(cell).to_have_attribute("aria-invalid", "true")
    click(lab, "Undo")
    assert (cell.input_value(), data.input_value(), posterior(lab)) == ("5%", "defective", "5/21")
    expect(cell).not_to_have_attribute("aria-invalid", "true")
    click(lab, "Redo")
    expect(cell).to_have_value("2o%")
    page.keyboard.press("ControlOrMeta+z")
    expect(cell).to_have_value("5%")

    type_over(page, data, "good good")
    data.click(click_count=3)
    page.keyboard.press("Backspace")
    assert posterior(ready(lab)) == "1/5"
    click(lab, "Undo")
    expect(data).to_have_value("good good")
    click(click(click(lab, "Undo"), "Reset"), "Undo")
    lab.get_by_label("Worked examples").select_option("monty")
    assert posterior(click(ready(lab), "Undo")) == "5/21"

    type_over(page, lab.get_by_label("Name of outcome 1"), "faulty")
    expect(data).to_have_value("faulty")
    assert posterior(click(lab, "Urns", "radio")) == "5/21"
    expect(lab.get_by_label("Number of good under Machine B")).to_have_value("96")
    assert posterior(click(lab, "Ratios", "radio")) == "5/21"
    expect(lab.get_by_label("Likelihood ratio of faulty")).to_have_value("5/4")
    click(click(lab, "Undo"), "Undo")
    expect(lab.get_by_label("Likelihood of faulty under Machine A")).to_have_value("5%")


def test_a_drag_is_one_step_and_each_pick_another_in_a_lessons_lab(page, site_url):
    page.goto(f"{site_url}lessons/base-rates.html")
    lab = ready(page.locator("pw-lab:has(.pw-lab-screening)"))
    slider, box = lab.get_by_role("slider", name="Prevalence"), lab.get_by_role("textbox", name="Prevalence")
    slider.hover()
    page.mouse.down()
    track = slider.bounding_box()
    page.mouse.move(track["x"] + track["width"], track["y"] + track["height"] / 2, steps=8)
    page.mouse.up()
    expect(box).to_have_value("95%")
    click(click(click(lab, "negative", "radio"), "positive", "radio"), "Undo")
    expect(lab.get_by_role("radio", name="negative")).to_be_checked()
    assert posterior(click(click(lab, "Undo"), "Undo")) == "18/67"
    expect(box).to_have_value("2%")
    expect(lab.get_by_role("button", name="Undo")).to_be_disabled()

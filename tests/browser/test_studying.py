"""A student at the quizzes, the practice page and the course map."""

import pytest
from playwright.sync_api import expect

from priorwise.study.exercise import generate
from priorwise.study.questions import Question
from tests.browser import homework
from tests.browser.support import ready
from tests.browser.test_every_page import violations
from tests.engine.study.reader import FAMILIES, configs_in

CLUE = "practice.html#topic=updating&family=one-clue&story=oil&prior=1/10&hit=4/5&alarm=3/10"
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})"
FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"


def opened(page, address, widget):
    page.goto(address)
    return ready(page, widget)


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()
    return ready(widget)


def answer(widget, text):
    widget.get_by_label("Your answer").fill(text)
    return press(widget, "Check")


def tab_to(page, control):
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {control}.")


def tick(page, site_url, slug):
    finish = opened(page, f"{site_url}lessons/{slug}.html", "pw-finish")
    finish.get_by_label("I have finished this lesson").check()
    ready(finish)


def test_a_student_errs_reads_the_diagnosis_fills_in_the_table_and_finds_their_progress(page, site_url):
    practice = opened(page, site_url + CLUE, "pw-practice")
    expect(answer(practice, "8%")).to_contain_text("1/10 × 4/5 = 2/25")
    expect(answer(practice, "0.61")).to_contain_text("It matches no usual mistake")

    cells = {"Product for “oil”": ".08", "Product for “dry”": ".12", "Total of the products": ".2"}
    for label, text in {**cells, "Posterior for “oil”": "2/5"}.items():
        practice.get_by_label(label).fill(text)
    marks = press(practice, "Check the table").locator(".pw-said:not(:empty)")
    expect(marks).to_have_text(["right", "follows on", "wrong", "follows on"])

    for label, text in {
        "Product for “dry”": ".27",
        "Total of the products": ".35",
        "Posterior for “oil”": "23%",
    }.items():
        practice.get_by_label(label).fill(text)
    expect(press(practice, "Check the table")).to_contain_text("Right. The answer is 8/35")

    page.reload()
    expect(ready(practice)).to_contain_text("0 of 1 right first time")
    course = opened(page, site_url + "course.html", "pw-progress")
    expect(course.locator("[data-lesson=updating]")).to_contain_text("0 of 1 right first time")


def test_a_box_shows_all_of_a_long_number_on_a_phone(page, site_url):
    page.set_viewport_size({"width": 320, "height": 700})
    practice = press(opened(page, site_url + CLUE, "pw-practice"), "Fill in the table")
    box = practice.get_by_label("Product for “oil”")
    box.fill("1249/2700000")
    expect(ready(practice).locator(".pw-box[style$=':12']")).to_be_visible()
    assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_reload_keeps_a_half_filled_table(page, site_url):
    practice = press(opened(page, site_url + CLUE, "pw-practice"), "Fill in the table")
    practice.get_by_label("Product for “oil”").fill(".08")
    ready(practice)
    page.reload()
    expect(ready(practice).get_by_label("Product for “oil”")).to_have_value(".08")


@pytest.mark.parametrize("way_back", ["practice.html", "practice.html#topic=updating"])
def test_a_half_filled_table_outlasts_a_visit_to_another_page(page, site_url, way_back):
    practice = press(opened(page, site_url + CLUE, "pw-practice"), "Fill in the table")
    practice.get_by_label("Product for “oil”").fill(".08")
    ready(practice)
    page.goto(site_url + "methods/updating.html")
    expect(opened(page, site_url + way_back, "pw-practice").get_by_label("Product for “oil”")).to_have_value(".08")


def test_on_a_phone_the_verdict_comes_on_screen_and_the_quiz_prints_light(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 640}, color_scheme="dark", reduced_motion="reduce")
    quiz = opened(page, site_url + "quizzes/updating.html", "pw-quiz")
    card = quiz.locator(".pw-question").nth(int(homework.QUESTION) - 1)
    card.get_by_label("Your answer").fill("0.011")
    check = card.get_by_role("button", name="Check", exact=True)
    check.evaluate("button => button.scrollIntoView({ block: 'end' })")
    check.click()
    expect(card.locator(".pw-feedback")).to_be_in_viewport(ratio=0.99)
    page.emulate_media(media="print")
    expect(quiz.get_by_role("radio").first).to_have_css("color-scheme", "light")


def test_from_a_folder_in_firefox_the_map_says_that_it_cannot_see_the_scores(new_page, site):
    page = new_page(user_agent="Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0")
    course = opened(page, (site / "course.html").as_uri(), "pw-progress")
    expect(course).to_contain_text("this map cannot see your ticks and scores")
    expect(course).not_to_contain_text("0 of")


def test_a_quiz_can_be_finished_by_keyboard_and_is_remembered(page, site, site_url):
    (config,) = configs_in(site / "quizzes/updating.html", "quiz")
    quiz = opened(page, site_url + "quizzes/updating.html", "pw-quiz")
    for number, question in enumerate(map(Question, config["questions"])):
        card = quiz.locator(".pw-question").nth(number)
        tab_to(page, card.locator("input").first)
        keys = ["Space", *["ArrowDown"] * question.right_option] if question.options else question.answer
        for key in (*keys, "Enter"):
            page.keyboard.press(key)
        ready(quiz)
        expect(card.locator(".pw-feedback")).to_be_focused()
    page.reload()
    expect(ready(quiz)).to_contain_text(f"Score: {number + 1} of {number + 1}")


def test_a_practice_problem_can_be_finished_by_keyboard(page, site_url):
    practice = opened(page, site_url + CLUE, "pw-practice")
    tab_to(page, practice.get_by_role("button", name="Fill in the table"))
    page.keyboard.press("Enter")
    expect(ready(practice).get_by_label("Prior for “oil”")).to_be_focused()
    for key in (*"1/10", "Tab", *"4/5", "Tab", *"2/25", "Tab", *"8/35", "Enter"):
        page.keyboard.press(key)
    expect(ready(practice)).to_contain_text("1 of 1 right first time")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(ready(practice).locator(".pw-question")).to_be_focused()
    expect(practice.get_by_label("Your answer")).to_be_empty()


def test_a_seed_gives_the_same_problem_in_the_browser_as_in_cpython(page, site_url):
    practice = opened(page, site_url + "practice.html", "pw-practice")
    for seed, family in enumerate(FAMILIES.values(), 1000):
        page.evaluate("link => { location.hash = link }", f"family={family.name}&seed={seed}")
        expect(practice).to_contain_text(generate(family, seed).setting)


def test_two_tabs_keep_each_other_s_progress(page, site_url):
    practice = opened(page, site_url + CLUE, "pw-practice")
    course = opened(page.context.new_page(), site_url + "course.html", "pw-progress")
    tick(page.context.new_page(), site_url, "odds")
    answer(practice, "8/35")
    expect(course.locator("[data-lesson=updating]")).to_contain_text("1 of 1 right first time")
    expect(course.locator("[data-lesson=odds]")).to_contain_text("Finished")


def test_progress_is_exported_reset_and_imported(page, site_url):
    tick(page, site_url, "odds")
    course = opened(page, site_url + "course.html", "pw-progress")
    course.get_by_text("Export, import or reset").click()
    with page.expect_download() as download:
        press(course, "Export to a file")
    expect(press(press(course, "Reset…"), "Yes, erase it all")).to_contain_text("0 of 8 lessons")
    course.get_by_label("Import a file").set_input_files(download.value.path())
    expect(course).to_contain_text("1 of 8 lessons")


@pytest.mark.parametrize("script", [NO_STORAGE, FULL_STORAGE], ids=["denied", "full"])
def test_without_storage_practice_works_and_says_so(page, site_url, script):
    page.add_init_script(script)
    practice = answer(opened(page, f"{site_url}embed/{CLUE}", "pw-practice"), "8/35")
    expect(practice).to_contain_text("1 of 1 right first time")
    expect(practice).to_contain_text("Your progress is not being kept")


def test_only_the_worksheets_print(page, site_url):
    practice = opened(page, site_url + "practice.html#topic=odds", "pw-practice")
    practice.get_by_text("Worksheets to print").click()
    press(practice, "Make the worksheets")
    page.emulate_media(media="print")
    assert page.locator("body").inner_text().split() == page.locator(".pw-worksheets").inner_text().split()
    expect(page.locator(".pw-worksheet")).to_have_count(2)


@pytest.mark.parametrize("path", ["lessons/updating.html", "quizzes/updating.html", "practice.html"])
def test_without_scripts_an_answer_can_be_opened(new_page, site_url, path):
    page = new_page(java_script_enabled=False)
    page.goto(site_url + path)
    fold = page.locator(".pw-unscripted").first
    fold.get_by_text("Show the answer").click()
    expect(fold.get_by_text("Answer:").first).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("family", ["screening", "next-result"])
def test_feedback_and_working_are_accessible_and_fit_a_phone(new_page, site_url, family, scheme):
    page = new_page(viewport={"width": 360, "height": 740}, color_scheme=scheme, reduced_motion="reduce")
    practice = answer(opened(page, f"{site_url}embed/practice.html#family={family}&seed=1", "pw-practice"), "0.999")
    for box, text in zip(practice.locator(".pw-box input").all(), ("1/3", "x", "1/7"), strict=False):
        box.fill(text)
    page.keyboard.press("Enter")
    for name in ("Give me a hint", "Show the solution"):
        press(practice, name)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert violations(page) == []

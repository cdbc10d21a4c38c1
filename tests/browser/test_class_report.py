"""A small class makes known mistakes and hands in, and its teacher reads the report with no network."""

import csv

from playwright.sync_api import expect

from priorwise.study.expected import in_full
from priorwise.study.questions import Question
from tests.browser.test_every_page import violations
from tests.browser.test_studying import opened, press
from tests.engine.study.reader import configs_in

MARKUP = "=1+1 <b>bold</b>"


def test_the_report_counts_what_each_student_did(new_page, site, site_url, tmp_path):
    (config,) = configs_in(site / "quizzes/updating.html", "quiz")
    questions = [*map(Question, config["questions"])]
    choice, typed = (
        next(row for row, each in enumerate(questions) if bool(each.options) is kind) for kind in (True, False)
    )
    right, task = questions[choice].right_option, questions[typed].task
    wrong = (right + 1) % len(questions[choice].options)
    slip = next(each for each in task.mistakes if all(each.value != known.value for known in task.foreseen))
    doings = {"Student A": (right, task.answer), "Student B": (wrong, slip.value), MARKUP: (right, slip.value)}

    files, pasted = [], ""
    for name, (option, value) in doings.items():
        page = new_page(viewport={"width": 360, "height": 740})
        quiz = opened(page, site_url + "embed/quizzes/updating.html", "pw-quiz")
        cards = quiz.locator(".pw-question")
        cards.nth(choice).get_by_role("radio").nth(option).check()
        for row in (choice, typed):
            if row == typed:
                cards.nth(row).get_by_label("Your answer").fill(in_full(value))
            cards.nth(row).get_by_role("button", name="Check", exact=True).click()
        quiz.get_by_text("Hand in", exact=True).click()
        quiz.get_by_label("Your full name").fill(name)
        with page.expect_download() as download:
            press(quiz, "Save a file")
        files.append(tmp_path / download.value.suggested_filename)
        download.value.save_as(files[-1])
        if name == "Student B":  # Who then corrects the slip, and hands in again as text.
            cards.nth(typed).get_by_label("Your answer").fill(in_full(task.answer))
            cards.nth(typed).get_by_role("button", name="Check", exact=True).click()
            pasted = press(quiz, "Copy the text").get_by_label("Your hand-in").input_value()
        page.close()
    (tmp_path / "cut short.txt").write_text(files[0].read_text()[:-30])

    page = new_page(offline=True, viewport={"width": 360, "height": 740})
    report = opened(page, (site / "class-report.html").as_uri(), "pw-report")
    report.get_by_label("Drop the class’s files here").set_input_files([*files, tmp_path / "cut short.txt"])
    expect(report).to_contain_text("3 students, from 3 hand-ins")
    report.get_by_text("Paste text instead").click()
    report.get_by_label("One hand-in or many").fill(pasted)
    expect(press(report, "Add to the report")).to_contain_text("3 students, from 4 hand-ins")
    expect(report).to_contain_text("cut short.txt: Part of it is missing")

    first, second = (report.locator(".pw-item", has_text=f"Question {row + 1}") for row in (choice, typed))
    expect(first).to_contain_text("2 of 3 right first time (67%)")
    expect(first).to_contain_text(f"1 ×Chose “{questions[choice].options[wrong].spoken}”")
    expect(second).to_contain_text("1 of 3 right first time (33%)")
    expect(second).to_contain_text(f"2 ×May have {slip.did}")
    expect(report.locator(".pw-again")).to_contain_text("Updating on evidence: 50% right first time")
    expect(report.get_by_role("rowheader").first).to_have_text(MARKUP)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(page) == []

    with page.expect_download() as download:
        press(report, "Save as CSV")
    with download.value.path().open(encoding="utf-8-sig", newline="") as saved:
        rows = [(row["Student"], row["Updating on evidence: right first time"]) for row in csv.DictReader(saved)]
    assert rows == [(f"'{MARKUP}", "1"), ("Student A", "2"), ("Student B", "0")]

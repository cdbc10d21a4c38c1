"""Cells go from the clipboard into the update lab's table, with the mouse and the keys that people use."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import posterior, ready

FLU = "hypotheses=flu,cold&outcomes=fever,well&likelihoods=.9+.1%3B.2+.8&data=fever&payoffs=treat:1+0%3Bwait:0+1"


@pytest.fixture
def lab(page, site_url):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{site_url}lab/update.html#{FLU}")
    return ready(page)


def paste(lab, label, text):
    lab.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    lab.get_by_label(label, exact=True).click()
    lab.page.keyboard.press("ControlOrMeta+v")
    return ready(lab).locator(".pw-pasted")


def press(lab, name):
    lab.get_by_role("button", name=name).click()
    return ready(lab)


def test_each_paste_changes_only_what_it_gives(lab):
    said = paste(lab, "Name of hypothesis 1", "ill\t0.3\t0.6\t0.4\r\nfit\t0.7\t0.1\t0.9\r\n")
    expect(said).to_have_text("Pasted names, priors and likelihoods for 2 hypotheses, in rows that keep their payoffs.")
    expect(lab.get_by_label("Name of hypothesis 1")).to_have_value("ill")
    assert posterior(lab) == "18/25"

    expect(paste(lab, "Prior of ill", "Prior\r\n10%\r\n90%\r\n")).to_have_text("Pasted priors for 2 hypotheses.")
    expect(lab.get_by_label("Prior of ill")).to_have_value("10%")
    assert posterior(lab) == "2/5"

    expect(paste(lab, "Name of hypothesis 1", "fit\t0.8\r\nill\t0.2\r\n")).to_contain_text("names and priors")
    assert posterior(lab) == "3/5"

    expect(paste(lab, "Name of act 1", "Act\tfit\till\r\ntreat\t-1\t10\r\nwait\t0\t-20\r\n")).to_contain_text("2 acts")
    expect(lab.get_by_label("Payoff of treat if ill")).to_have_value("10")
    assert posterior(lab) == "3/5"

    said = paste(lab, "Name of hypothesis 1", "Finding\tRatio\r\nfever\t4\r\nrash\t2\r\n")
    expect(said).to_contain_text("2 findings")
    expect(paste(lab, "Name of finding 1", "rash\t3\r\nfever\t12\r\n")).to_contain_text("names and ratios")
    expect(lab.get_by_label("Likelihood ratio of rash")).to_have_value("3")
    assert posterior(lab) == "3/4"

    for _ in range(6):
        press(lab, "Undo")
    expect(lab.get_by_label("Name of hypothesis 1")).to_have_value("flu")
    assert posterior(lab) == "9/11"


def test_the_lab_asks_for_the_prior_and_offers_row_totals(lab):
    said = paste(lab, "Name of hypothesis 1", "\tfever\twell\tTotal\nflu\t24\t6\t30\ncold\t7\t63\t70\n")
    expect(said).to_contain_text("“Total” holds totals, and is left out.")
    assert posterior(press(lab, "Use the row totals, 30 and 70, as the prior")) == "24/31"

    said = paste(lab, "Name of hypothesis 1", "Factory\tShare\tDefect rate\nA\t50%\t1%\nB\t30%\t2%\nC\t20%\t4%\n")
    expect(said).to_contain_text("Which column is the prior?")
    assert posterior(lab) == "24/31"
    press(lab, "“Share” is the prior")
    press(lab, "Clear the old data")
    lab.get_by_role("button", name="Defect rate", exact=True).click()
    assert posterior(ready(lab)) == "5/19"

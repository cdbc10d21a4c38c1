import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from priorwise.notation.link import read_link, write_link
from priorwise.study.exercise import read_exercise
from tests.engine.study.reader import CATALOGUE, Reader

CLUE = "family=one-clue&story=oil&prior=1/10&hit=4/5&alarm=3/10"

LINKS_OF_VERSION_1 = {
    "two-way-table&story=trains&a=30&b=50&c=20&d=100": "3/5",
    "overall-chance&story=bus&prior=1/4&high=3/5&low=1/5": "3/10",
    "screening&story=clinic&base=1/100&hit=9/10&alarm=1/10": "1/12",
    "all-clear&story=welds&base=1/2&hit=4/5&alarm=1/5": "1/5",
    "one-clue&story=oil&prior=1/10&hit=4/5&alarm=3/10": "8/35",
    "repeated-draws&story=urns&prior=1/2&size=4&more=3&fewer=1&hits=2&misses=0": "9/10",
    "bayes-factor&story=halo&prior=1/10&hit=3/5&alarm=1/5": "3",
    "two-findings&story=ward&odds=1/4&strong=3&weak=2": "3/5",
    "two-tests&story=warbler&prior=1/2&hit1=4/5&alarm1=1/5&hit2=3/5&alarm2=1/5": "2/3",
    "not-put-back&story=cards&prior=1/2&size=5&more=3&fewer=2&hits=2&misses=0": "3/4",
    "three-rivals&story=bakers&share1=1/2&share2=2/5&rate1=1/2&rate2=1/10&rate3=3/5": "5/7",
    "factor-against-rivals&story=commute&share1=1/2&share2=2/5&rate1=1/2&rate2=1/10&rate3=3/5": "5/2",
    "which-rate&story=coin&high=3/4&middle=1/2&low=1/4&hits=1&misses=1": "3/10",
    "next-result&story=archer&high=3/4&middle=1/2&low=1/4&hits=2&misses=0": "9/14",
    "best-act&story=crop&prior=1/2&hit=3/4&alarm=1/4&good=100&loss=100&modest=60&safe=40": "55",
    "worth-of-knowing&story=stall&prior=1/2&good=100&loss=100&modest=60&safe=40": "20",
}


@pytest.fixture
def desk():
    return Reader("practice").follow(CLUE)


def answer_on(desk):
    return read_exercise(CATALOGUE, {k: v for k, v in desk.request["fields"].items() if k != "topic"}).task.answer


@pytest.mark.parametrize(("link", "answer"), LINKS_OF_VERSION_1.items())
def test_links_of_version_1_open(link, answer):
    assert "Right." in Reader("practice").follow(f"v=1&family={link}").answer("problem", answer).text


@pytest.mark.parametrize("link", LINKS_OF_VERSION_1)
def test_ids_stay_unique_with_all_the_help_open(link):
    desk = Reader("practice").follow(f"family={link}").press("problem.fill").press("problem.hint")
    ids = re.findall(r' id="([^"]*)"', desk.answer("problem", "0.123").press("problem.check-cells").html)
    assert len(set(ids)) == len(ids)


def test_the_built_page_has_a_problem_and_keeps_it_for_a_newcomer():
    desk = Reader("practice")
    built = desk.request["fields"]
    assert "Show the answer" in desk.built
    assert desk.send().request["fields"] == built
    assert desk.reply["fragment"] is None


def test_the_built_problem_comes_back_after_a_reload_once_it_is_begun():
    desk = Reader("practice").answer("problem", "0.999")
    reloaded = Reader("practice", store=desk.store).follow(desk.reply["fragment"])
    assert reloaded.request["fields"] == desk.request["fields"]


def test_a_rule_that_the_family_does_not_set_out_to_catch_is_still_diagnosed():
    desk = Reader("practice").follow("family=screening&story=clinic&base=1/10&hit=4/5&alarm=3/10")
    assert "subtracted one likelihood from the other" in desk.answer("problem", "50%").text


def test_the_report_explains_an_unclear_box_as_well_as_a_wrong_one(desk):
    desk.press("problem.fill").type("problem.cell.prior0", "1/2").type("problem.cell.total", "lots")
    assert "Look again at: Prior for “oil”" in desk.press("problem.check-cells").text
    assert "“lots” is not a number" in desk.text


def test_a_returning_student_gets_a_fresh_problem_once():
    desk = Reader("practice", store={"1.practice.screening": "1/1,1,"})
    built = desk.request["fields"]
    fresh = desk.send().request["fields"]
    assert fresh != built
    assert desk.send().request["fields"] == fresh


def test_a_topic_link_gives_a_problem_whose_link_carries_its_numbers():
    desk = Reader("practice").follow("topic=odds")
    fields = read_link(desk.reply["fragment"])
    assert fields["family"] in ("bayes-factor", "two-findings")
    assert f"Seed {fields['seed']}" in desk.text
    assert Reader("practice", seed=99).follow(desk.reply["fragment"]).text == desk.text


def test_the_numbers_of_a_link_outrank_a_seed_that_no_longer_gives_them():
    desk = Reader("practice").follow(f"{CLUE}&seed=1")
    assert answer_on(desk) == Fraction(8, 35)
    assert "Seed 1" not in desk.text


@pytest.mark.parametrize(
    "link",
    [
        write_link({"topic": "odds", "family": "one-clue", "seed": "12345"})[:-2],
        "v=2&topic=odds",
        "topic=oods",
        "family=nothing",
        "prior=1/2",
        CLUE.removesuffix("&alarm=3/10"),
        CLUE.replace("oil", "gas"),
        CLUE.replace("1/10", "1"),
        CLUE.replace("1/10", "1e-900"),
        "family=repeated-draws&story=urns&prior=1/2&size=4&more=9&fewer=1&hits=2&misses=0",
        "family=which-rate&story=coin&high=3/4&middle=1/2&low=1/4&hits=1&misses=0",
        "family=three-rivals&story=bakers&share1=1/2&share2=1/2&rate1=1/2&rate2=1/10&rate3=3/5",
        "show=key&versions=999",
    ],
)
def test_a_bad_link_says_so_and_shows_no_other_problem(link):
    desk = Reader("practice").follow(link)
    assert "link" in desk.text
    assert "Your answer" not in desk.text
    assert desk.reply["fragment"] is None
    assert "Your answer" in desk.press("next").text


def test_only_the_first_try_goes_on_the_record(desk):
    desk.answer("problem", "oops").answer("problem", "0.2")
    assert desk.store == {}
    desk.answer("problem", "4/5").answer("problem", "7/20").answer("problem", "8/35")
    assert desk.store["1.practice.one-clue"].startswith("0/1,0,")


def test_reloading_a_problem_does_not_count_it_again(desk):
    desk.answer("problem", "8/35")
    assert "1 of 1 right first time" in Reader("practice", store=desk.store).follow(CLUE).answer("problem", "8/35").text


def test_hints_come_a_step_at_a_time_and_end_the_first_try(desk):
    assert "Hint 1 of 5" in desk.press("problem.hint").text
    assert "Multiply each prior" not in desk.text
    assert "1/10 × 4/5" not in desk.press("problem.hint").press("problem.hint").text
    assert "1/10 × 4/5 = 2/25" in desk.press("problem.hint").text
    assert "8/35" not in desk.press("problem.hint").press("problem.hint").text
    assert "2/25 ÷ 7/20 = 8/35" in desk.press("problem.show").text
    assert "0 of 1 right first time" in desk.text


def test_a_table_that_is_right_at_once_counts_as_right_first_time(desk):
    assert (
        "1 box right" in desk.press("problem.fill").type("problem.cell.total", "35%").press("problem.check-cells").text
    )
    assert "1 of 1 right first time" in desk.type("problem.cell.posterior0", "8/35").press("problem.check-cells").text


def test_a_cell_loses_its_mark_when_it_is_changed(desk):
    desk.press("problem.fill").type("problem.cell.total", "1/2").press("problem.check-cells")
    assert 'data-mark="wrong"' in desk.html
    assert 'data-mark="wrong"' not in desk.type("problem.cell.total", "1/").html


def test_the_next_problem_starts_clean_in_the_same_topic(desk):
    desk.answer("problem", "4/5").press("next")
    assert desk.request["fields"]["topic"] == "updating"
    assert "not right" not in desk.text
    assert "1 of 2 right first time" in desk.answer("problem", answer_on(desk)).text


def test_embed_holds_the_problem_on_show(desk):
    assert "embed/practice.html#v=1&amp;check=" in desk.press("share", "embed").reply["copy"]
    assert "alarm=3%2F10" in desk.reply["copy"]


def test_worksheets_hold_no_answers_and_their_key_does(desk):
    desk.type("sheet.problems", "3").type("sheet.versions", "2").press("make")
    assert desk.html.count('class="pw-sheet"') == 2
    assert "Answer: " not in desk.text
    assert desk.type("show", "key").text.count("Answer: ") == 6
    assert Reader("practice", seed=5).follow(desk.reply["fragment"]).text == desk.text


def test_a_bad_worksheet_order_keeps_the_problem(desk):
    assert "between 1 and 8" in desk.type("sheet.versions", "80").press("make").text
    assert answer_on(desk) == Fraction(8, 35)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(list(LINKS_OF_VERSION_1)), st.data())
def test_any_numbers_in_a_link_give_a_problem_or_a_message(link, data):
    numbers = st.sampled_from(["0", "1", "2", "3", "1/2", "1/2", "9998/9999", "9999", "-1", ""])
    edited = re.sub(r"=[\d/]+", lambda found: "=" + data.draw(st.just(found[0][1:]) | numbers), link)
    desk = Reader("practice").follow(f"family={edited}").press("problem.show")
    assert "The answer is" in desk.text or "link" in desk.text.replace("Copy link", "")

import json

import pytest

from priorwise.study.progress import merge, standing
from tests.engine.study.reader import CATALOGUE, FAMILIES, LESSONS, Reader

MAP = {
    "lessons": [
        {
            "slug": slug,
            "title": title,
            "families": [family.name for family in CATALOGUE.families_of(slug)],
            "lesson": f"lessons/{slug}.html",
            "method": f"methods/{slug}.html",
            "quiz": f"quizzes/{slug}.html",
        }
        for slug, title in CATALOGUE.topics.items()
    ]
}

FILE_OF_VERSION_1 = """{"format": "priorwise progress", "version": 1, "entries": {
 "1.lesson.conditioning": "done",
 "1.quiz.conditioning": "rrlsrr,4/6",
 "1.quiz.base-rates": "rw----",
 "1.practice.screening": "7/10,1101,9c1e"}}"""
ENTRIES = json.loads(FILE_OF_VERSION_1)["entries"]


def course_map(store=None, **options):
    return Reader("progress", MAP, store=store, **options).send()


def imported(reader, text):
    return reader.send(("file", "file", text))


@pytest.mark.parametrize("text", [FILE_OF_VERSION_1, "\ufeff" + FILE_OF_VERSION_1.replace("\n", "\r\n")])
def test_a_file_of_version_1_opens_whole(text):
    reader = imported(course_map(), text)
    assert reader.store == ENTRIES
    for said in ("1 of 8 lessons and 1 of 8 quizzes", "best 4 of 6", "2 of 6 answered", "7 of 10 right first time"):
        assert said in reader.text


def test_exported_text_can_be_pasted_elsewhere():
    reply = course_map(dict(ENTRIES)).press("export").reply
    assert "1.quiz.base-rates" in reply["html"]
    assert course_map().type("pasted", reply["download"]["text"]).press("import").store == ENTRIES


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[" * 100_000,
        FILE_OF_VERSION_1[:-9],
        FILE_OF_VERSION_1.replace("priorwise", "other"),
        FILE_OF_VERSION_1.replace('"version": 1', '"version": 2'),
        FILE_OF_VERSION_1.replace("4/6", "7/6"),
        FILE_OF_VERSION_1.replace("7/10", "11/10"),
        FILE_OF_VERSION_1.replace('"done"', "true"),
        FILE_OF_VERSION_1.replace("1.quiz.base", "1.<b>.base"),
    ],
    ids=range(10),
)
def test_a_damaged_import_changes_nothing(text):
    reader = imported(course_map({"1.lesson.odds": "done"}), text)
    assert reader.store == {"1.lesson.odds": "done"}
    assert "Nothing was changed." in reader.text
    assert "<b>." not in reader.html


def test_an_import_loses_nothing_and_importing_twice_adds_nothing():
    ours = {"1.lesson.odds": "done", "1.quiz.conditioning": "------,6/6", "1.quiz.base-rates": "-lr---"}
    reader = imported(course_map({**ours, "1.practice.screening": "8/8,1111,"}), FILE_OF_VERSION_1)
    assert reader.store == {
        "1.lesson.conditioning": "done",
        "1.lesson.odds": "done",
        "1.quiz.conditioning": "rrlsrr,6/6",
        "1.quiz.base-rates": "rlr---",
        "1.practice.screening": "8/10,1101,9c1e",
    }
    assert merge(reader.store, ENTRIES) == {}


def test_reset_asks_first():
    reader = course_map(dict(ENTRIES))
    assert reader.press("reset").press("keep").press("erase").store == ENTRIES
    assert reader.press("reset").press("erase").store == {}


def test_damaged_and_later_entries_are_passed_over_and_left_alone():
    store = {"1.quiz.odds": "??", "1.practice.screening": "x", "2.lesson.odds": "later"}
    reader = course_map(dict(store))
    assert "0 of 8 lessons" in reader.text
    assert json.loads(reader.press("copy").reply["copy"])["entries"] == {}
    assert reader.store == store


@pytest.mark.parametrize(
    ("store", "address"),
    [
        ({}, "lessons/conditioning.html"),
        ({"1.lesson.conditioning": "done"}, "quizzes/conditioning.html"),
        (ENTRIES, "lessons/base-rates.html"),
    ],
)
def test_the_map_says_where_to_go_next(store, address):
    assert f'href="{address}" class="pw-button' in course_map(dict(store)).html


def test_the_map_shows_no_count_until_it_can_see_the_reader_s():
    reader = course_map()
    assert "0 of" not in reader.built
    assert "Start with" not in reader.built
    reader.request["apart"] = True
    assert "0 of" not in reader.send().text
    assert "this map cannot see" in reader.text


def test_each_part_has_its_own_count():
    lessons = [{**each, "part": "Part two" if place else "Part one"} for place, each in enumerate(MAP["lessons"][:3])]
    text = Reader("progress", {"lessons": lessons}, store=dict(ENTRIES)).send().text
    for said in ("Part one: 1 of 1 lesson and 1 of 1 quiz", "Part two: 0 of 2 lessons", "Part oneFinished"):
        assert said in text


def test_a_tick_changes_only_its_own_entry():
    reader = Reader("finish", {"lesson": "odds", "text": "<p>You can.</p>"}, store=dict(ENTRIES))
    assert reader.type("done", "yes").reply["progress"] == {"1.lesson.odds": "done"}
    assert "checked" in reader.send().html
    assert reader.type("done", "").store == ENTRIES


@pytest.mark.parametrize(("widget", "config"), [("progress", MAP), ("finish", {"lesson": "odds"}), ("practice", {})])
def test_a_widget_says_when_progress_is_not_being_kept(widget, config):
    assert "not being kept" in Reader(widget, config, keeping=False).send().text
    assert "not being kept" not in Reader(widget, config).send().text


def test_standing_is_the_mean_of_the_quizzes_and_complete_only_when_all_is_done():
    assert standing({}, LESSONS, LESSONS) == (0, False)
    assert standing(ENTRIES, LESSONS[:2], LESSONS[:2]) == (41, False)
    assert standing(ENTRIES, LESSONS[:1], LESSONS[:1]) == (66, True)


def test_a_whole_course_fits_in_half_of_scorm_s_suspend_data():
    entries = {f"1.lesson.{slug}": "done" for slug in LESSONS} | {
        f"1.quiz.{slug}": "r" * 12 + ",12/12" for slug in LESSONS
    }
    entries |= {f"1.practice.{name}": "999/999,1111,abcd" for name in FAMILIES}
    assert standing(entries, LESSONS, LESSONS) == (100, True)
    assert len(json.dumps(merge({}, entries))) < 4096 / 2

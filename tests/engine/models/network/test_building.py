"""A reader who builds a network by pressing."""

import re
from random import Random

import pytest

from priorwise.models.network.examples import EXAMPLES
from tests.engine.lab_driver import Lab, place_of

RAIN = "P(rain) = 20%  # most days are dry\nP(wet | rain) = 0.9\nP(wet | not rain) = 0.1"


def editing(name, givens=RAIN, **fields):
    return Lab(lab="network", givens=givens, **fields).press("build", name)


def new(*names):
    lab = Lab(**EXAMPLES["sneezing"].fields).press("new")
    for name in names:
        lab.type("new-variable", name).press("add-variable")
    return lab


def join(lab, parent, child):
    return lab.press("box", parent).press("box", child)


def fill(lab, *numbers):
    for box, number in zip(lab.markup.find(name="entry"), numbers, strict=True):
        lab.type("entry", number, **place_of(box))
    return lab


def lines(lab):
    return lab.fields["givens"].split("\n")


def test_a_new_problem_is_built_and_answers_once_its_tables_are_full():
    lab = join(new("rain", "wet"), "rain", "wet")
    assert lines(lab) == ["P(rain) = ?", "P(wet | rain) = ?", "P(wet | not rain) = ?"]
    assert "There are 3 numbers still to fill in." in lab.text
    assert lab.reply["announce"] == "Givens: There are 3 numbers still to fill in."
    fill(lab, "0.9", "1/10")
    assert not lab.markup.find(name="see")
    assert not lab.markup.find(class_="pw-message")
    assert lab.press("build", "rain").reply["focus"] == "pw-1-entry-0-0-0"
    assert fill(lab, "20%").press("see", "wet").reply["announce"].startswith("P(rain | wet) is 9/13")


def test_variables_need_no_names_and_two_halves_are_not_taken_for_one_whole():
    lab = fill(new("", ""), "1/2").press("build", "A")
    assert fill(lab, "1/2").type("ask", "P(A and B)").exact("answers") == "1/4"


def test_an_unfinished_network_travels_in_a_link():
    lab = join(new("a", "b"), "a", "b")
    assert Lab(lab="network", givens=RAIN).open(lab.reply["fragment"]).fields == lab.fields


def test_whoever_starts_by_typing_gets_the_usual_lab():
    assert new().type("givens", "P(A) = 1").fields == {"lab": "network", "givens": "P(A) = 1"}


def test_a_removed_arrow_sets_its_numbers_aside_and_they_return_with_it():
    lab = join(editing("wet"), "rain", "wet")
    assert lines(lab) == [RAIN.split("\n")[0], "P(wet) = ?", "# P(wet | rain) = 0.9", "# P(wet | not rain) = 0.1"]
    assert join(lab, "rain", "wet").fields["givens"] == RAIN


def test_a_new_parent_leaves_the_rows_empty_unless_the_reader_takes_the_earlier_numbers():
    lab = join(editing("wet", f"{RAIN}\nP(hose) = 0.3", ask="P(rain | wet)"), "hose", "wet")
    assert [box["value"] for box in lab.markup.find(name="entry")] == [""] * 4
    assert lab.press("earlier").exact("answers") == "9/13"
    assert join(lab, "hose", "wet").fields["givens"] == f"{RAIN}\nP(hose) = 0.3"


def test_a_circle_is_named_and_changes_nothing():
    lab = join(join(new("a", "b", "c"), "a", "b"), "b", "c")
    before = lab.fields
    assert "makes a circle" in lab.press("box", "c").text
    assert "a → b → c → a" in lab.press("box", "a").text
    assert lab.fields == before


def test_a_second_press_on_a_box_draws_nothing():
    assert join(editing("wet"), "rain", "rain").press("box", "wet").fields["givens"] == RAIN


@pytest.mark.parametrize("name", ["storm", "rain or snow", "either", "a; b # c", "<b>", "wet grass", "not wet"])
def test_a_name_typed_a_key_at_a_time_carries_its_numbers_observations_and_questions(name):
    lab = editing("rain", data="not rain or wet", ask="P(rain); prior of not rain; P(wet | not (rain))")
    before = [tile["data-exact"] for tile in lab.markup.find(data_result="answers")]
    for end in range(len(name) + 1):
        assert lab.type("variable-name", name[:end]).control("variable-name")["value"] == name[:end]
    assert [box["value"] for box in lab.markup.find(name="box")] == [name, "wet"]
    assert "Out of date" not in lab.text
    assert [tile["data-exact"] for tile in lab.markup.find(data_result="answers")] == before
    assert "# most days are dry" in lines(lab)
    assert lab.press("undo").fields["givens"] == RAIN


@pytest.mark.parametrize(("name", "reason"), [("WET", "Another variable"), ("", "Type a name"), ('a"b', "quotation")])
def test_a_name_that_cannot_be_used_is_refused(name, reason):
    lab = editing("rain").type("variable-name", name)
    assert reason in lab.text
    assert lab.fields["givens"] == RAIN


def test_undo_takes_back_a_refused_name_and_nothing_before_it():
    lab = editing("rain").type("entry", "0.5")
    edited = lab.fields
    assert "Out of date" in lab.type("variable-name", "wet").text
    assert lab.press("undo").fields == edited
    assert "Another variable" not in lab.text
    assert lab.press("undo").fields["givens"] == RAIN


def test_values_are_named_added_and_removed():
    lab = editing("rain", data="wet", ask="P(not rain)").type("value-name", "heavy").type("value-name", "dry", column=1)
    assert (lab.fields["ask"], lab.exact("answers")) == ("P(rain = dry)", "4/13")
    lab.press("add-value").type("value-name", "light", column=2).type("entry", "1/2", column=1)
    assert fill(lab.press("build", "wet"), "0.9", "0.1", "0.5").exact("answers") == "5/38"
    lab.press("build", "rain").press("drop-value", column=2)
    assert lab.exact("answers") == "4/13"
    assert {"# P(rain = dry) = 1/2", "# P(wet | rain = light) = 0.5"} <= set(lines(lab))


def test_a_removed_variable_leaves_the_observations_and_questions_about_the_rest():
    lab = Lab(**{**EXAMPLES["sneezing"].fields, "data": "fever, sneezing", "ask": "P(fever); P(flu)"})
    lab.press("build", "fever").press("drop-variable")
    assert (lab.fields["data"], lab.fields["ask"]) == ("sneezing", "P(flu)")
    assert lab.exact("answers") == Lab(**EXAMPLES["sneezing"].fields).exact("answers")


def test_a_wiped_cell_is_open_again():
    assert lines(editing("wet").type("entry", "", test=1))[1] == "P(wet | rain) = ?"


@pytest.mark.parametrize("line", ["P(rain | wet) = ?", "P(wet) = ?", "P(rain and wet) = ?"])
def test_a_blank_that_is_no_row_is_taken_for_a_question(line):
    assert "This is a question" in Lab(lab="network", givens=RAIN).type("givens", f"{RAIN}\n{line}").text


@pytest.mark.parametrize("seed", range(4))
def test_any_presses_keep_every_number_and_make_none_up_and_undo_takes_them_back(seed):
    givens = "P(a) = 0.11; P(c) = 0.12\nP(b = x | a) = 0.13\nP(b = y | a) = 0.14\nP(b = z | a) = 0.73\n"
    givens += "P(b = x | not a) = 0.15\nP(b = y | not a) = 0.16\nP(d | c) = 0.17\nP(not d | not c) = 0.18"
    chance, lab, steps = Random(seed), editing("a", givens), 0
    kinds = ["box"] * 6 + ["add-variable", "drop-variable", "add-value", "drop-value", "earlier", "variable-name"]
    for turn in range(40):
        before, name = lab.fields, chance.choice(kinds)
        if control := chance.choice(lab.markup.find(name=name) or [None]):
            if control["tag"] == "button":
                lab.press(name, control["value"], **place_of(control))
            else:
                lab.send(("type", name, f"name {turn}", {}, True))
        steps += lab.fields != before
        assert set(re.findall(r"0\.\d+", lab.fields["givens"])) == set(re.findall(r"0\.\d+", givens))
        assert "Mend" not in lab.text
        assert "another network" not in lab.text
    for _ in range(steps):
        lab.press("undo")
    assert lab.fields["givens"] == givens

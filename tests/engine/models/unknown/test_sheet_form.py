"""Files and pasted cells in the rate, count and mean labs, and links that hold totals."""

import pytest

from priorwise import solve
from priorwise.models.mean.model import MODEL as MEAN
from priorwise.notation.link import read_link
from tests.engine.lab_driver import Lab

TRIAL = "id,arm,fate\n1,new,cured\n2,old,died\n3,new,cured\n4,old,cured\n5,new,NA\n"
RATE = {"lab": "rate", "outcomes": "sprouts, fails", "data": "15 of 20", "ask": "mean; chance of sprouts"}


def opened(text, **fields):
    return Lab(**fields).send(("file", "sheet-file", text))


def test_nothing_changes_until_the_question_is_answered_and_undo_goes_back_step_by_step():
    lab = opened(TRIAL, **RATE)
    assert lab.fields == RATE
    assert "Not taken yet. Which value is a success?" in lab.text
    assert lab.reply["focus"].endswith("-sheet-said")
    one = lab.type("sheet-menu", "cured").fields
    assert one == {"lab": "rate", "outcomes": "cured, died", "data": "3 of 4", "ask": "mean"}
    assert "Took 4 trials from “fate”. A success is “cured”. Left out 1 missing value." in lab.text
    lab.type("sheet-role", "group column", column=1)
    assert (lab.fields["groups"], lab.fields["data"]) == ("new, old", "2 of 2; 1 of 2")
    assert lab.press("undo").fields == one
    assert lab.type("sheet-menu", "died").fields["data"] == "1 of 4"
    assert lab.press("undo").press("undo").press("undo").fields == RATE
    assert "Not taken" not in lab.text


def test_the_comparison_can_be_taken_off_again():
    lab = opened("a,b\n5,7\n6,9\n", lab="mean", data="1 2").type("sheet-role", "column", column=1)
    assert lab.type("sheet-role", "second column").fields == {"lab": "mean", "groups": "b, a", "data": "7 9; 5 6"}
    assert lab.type("sheet-role", "").fields == {"lab": "mean", "data": "7 9"}


def test_any_two_of_several_groups_can_be_compared_in_either_order():
    lab = opened("arm,n\na,1\nb,5\nc,3\na,4\nb,5\nc,7\n", lab="count", data="1")
    assert "Which two shall be compared?" in lab.type("sheet-role", "group column").text
    lab.type("sheet-menu", "c")
    assert lab.type("sheet-menu", "c, a", row=1).fields == {"lab": "count", "groups": "c, a", "data": "3 7; 1 4"}
    assert lab.type("sheet-menu", "a, c").fields == {"lab": "count", "groups": "a, c", "data": "1 4; 3 7"}


def test_a_prior_left_over_from_a_worked_example_is_pointed_out():
    lab = opened("sleep\n7\n8\n6\n", **MEAN.opening)
    assert "The prior and the noise are still the worked example’s." in lab.text
    assert lab.press("sheet-flat").fields == {"lab": "mean", "data": "7 8 6"}
    assert "still the worked" not in lab.text


def test_a_mean_with_neither_noise_nor_data_offers_no_next_measurement():
    lab = Lab(lab="mean", prior="normal 0 sd 1", noise="1", view="next").type("noise", "")
    assert "What comes next" not in lab.text
    assert "What comes next" in lab.type("noise", "2").text


def test_a_refused_file_loses_nothing():
    lab = opened("Gr\ufffd\ufffde\n1\n", **RATE)
    assert lab.fields == RATE
    assert "Nothing was taken. This is not UTF-8 text." in lab.text
    assert "UTF-8" not in lab.press("sheet-close").text


def test_the_file_is_let_go_when_the_reader_is_done():
    lab = opened("who,x\nAnn,5\nBo,7\n", lab="count", data="1").press("sheet-close")
    assert "Took 2 counts from “x”." in lab.text
    assert "Ann" not in str(lab.reply)
    assert "Took" not in lab.type("data", "5 7 1").text


@pytest.mark.parametrize(
    ("fields", "text", "data"),
    [
        (RATE, "Sprouts\r\nfails\r\nsprouts\r\n", "2 of 3"),
        (RATE, "id\twon\n1\t1\n2\t0\n3\t1\n", "2 of 3"),
        (RATE, "sprouts\t7\nfails\t3\n", "sprouts\t7\nfails\t3"),
        (RATE, "14 of 100\n3 of 20\n1 of 2", "14 of 100\n3 of 20\n1 of 2"),
        (RATE, "sprouts fails\nfails fails", "sprouts fails\nfails fails"),
        ({"lab": "count", "data": "1"}, "6 2 2\n1 0 3\n", "6 2 2\n1 0 3"),
        ({"lab": "count", "data": "1"}, "day, calls\n1, 6\n2, 2\n3, 0\n", "6 2 0"),
        ({"lab": "mean", "data": "1 2"}, "Height in cm\n170,5\n\n165\n", "170.5 165"),
    ],
)
def test_the_data_box_takes_cells_and_still_takes_typed_lines(fields, text, data):
    assert Lab(**fields).paste("data", text).fields["data"] == data


def test_cells_pasted_into_one_groups_box_leave_the_other():
    fields = {"lab": "rate", "groups": "new, old", "outcomes": "won, lost", "data": "won*3 lost; 1 of 9"}
    assert Lab(**fields).paste("group-data", "yes\nno\nno", row=1).fields == fields | {"data": "won*3 lost; 1 of 3"}
    by_sex = (
        Lab(**fields)
        .paste("group-data", "sex\twon\nfemale\t1\nmale\t0\nmale\t0", row=1)
        .type("sheet-role", "column", column=1)
    )
    assert by_sex.fields == fields | {"data": "won*3 lost; 1 of 3"}
    both = Lab(**fields).paste("group-data", "arm\twon\nold\t1\nnew\t0\nold\t1", row=1)
    assert (both.fields["groups"], both.fields["data"]) == ("new, old", "0 of 1; 2 of 2")


def test_cells_that_arrive_as_typing_are_taken_by_a_button():
    lab = Lab(lab="count", data="1").type("sheet-cells", "calls\n4\n5")
    assert lab.fields["data"] == "1"
    assert lab.press("sheet-take").fields["data"] == "4 5"


def test_a_heading_stays_text():
    lab = (
        opened("<b>x</b>,<i>y</i>\n5,7\n6,9\n", lab="count", data="1")
        .type("sheet-role", "column")
        .type("sheet-role", "", column=1)
    )
    assert "from “<b>x</b>”" in lab.text
    assert not lab.markup.find(tag="b")


LONG = " ".join(str(place * place % 97) for place in range(600))


@pytest.mark.parametrize(
    "fields",
    [
        {"lab": "rate", "data": "success failure success " * 200, "ask": "evidence; evidence any order"},
        {"lab": "count", "data": LONG, "ask": "chance of 40"},
        {"lab": "mean", "data": LONG, "ask": "variance; next sd; interval low"},
        {"lab": "mean", "data": "2.5 " * 600, "noise": "1"},
        {"lab": "mean", "groups": "a, b", "data": f"b: 1 2 4; a: {LONG}", "ask": "probability a above b"},
    ],
)
def test_a_link_holds_totals_in_place_of_a_long_list_and_no_result_changes(fields):
    lab = Lab(**fields).press("share", "link")
    assert lab.fields == fields
    for fragment in (lab.reply["fragment"], lab.reply["copy"].partition("#")[2]):
        assert len(fragment) < 250
        assert solve(**read_link(fragment)) == solve(**fields)


def test_a_percentage_alone_asks_for_the_number_of_trials():
    assert "Say of how many trials, as in 70% of 200." in Lab(**RATE).type("data", "70%").text


@pytest.mark.parametrize("noise", ["a: 1; b: 3", "1; 3"])
def test_a_groups_noise_stays_with_its_name(noise):
    lab = opened("arm,x\na,1\nb,5\na,4\nb,7\n", lab="mean", groups="a, b", noise=noise, data="1; 2")
    assert lab.type("sheet-menu", "b, a").fields == {
        "lab": "mean",
        "groups": "b, a",
        "noise": "3; 1",
        "data": "5 7; 1 4",
    }


def roles(lab):
    chosen = [option["value"] for option in lab.markup.find(tag="option") if "selected" in option]
    return [value for value in chosen if value.endswith("column")]


def test_one_reading_is_filled_in_and_its_result_shown():
    lab = opened("arm,patients,cured\ndrug,50,31\nplacebo,52,22\n", lab="rate", data="1 of 2")
    assert (roles(lab), lab.fields["data"]) == (["trials column", "column"], "53 of 102")
    assert lab.type("sheet-role", "group column").fields["data"] == "31 of 50; 22 of 52"


def test_a_column_in_doubt_waits_for_its_role():
    lab = opened("children,families\n1,20\n2,35\n3,12\n4,3\n", lab="count", data="1").type("sheet-role", "column")
    assert lab.fields["data"] == "1"
    assert "The column “families” could change the answer." in lab.text
    assert lab.type("sheet-role", "times column", column=1).fields["data"] == "1*20 2*35 3*12 4*3"
    assert lab.type("sheet-role", "", column=1).fields["data"] == "1 2 3 4"


def test_priors_stay_with_their_arms_when_the_arms_are_swapped():
    text = "arm,cured,patients\nplacebo,22,52\ndrug,31,50\n"
    lab = opened(text, lab="rate", data="1 of 2").type("sheet-role", "group column")
    lab.type("prior", "placebo: beta 20 30; drug: beta 1 1").type("sheet-menu", "drug, placebo")
    assert lab.fields["groups"] == "drug, placebo"
    above = solve(**lab.fields | {"ask": "probability drug above placebo"})["answers"][0]
    assert round(float(above), 3) == 0.992


def test_a_file_that_reorders_the_groups_leaves_each_its_prior():
    lab = opened("b,a\n5,7\n6,9\n", lab="count", groups="a, b", prior="gamma 1 1; gamma 2 2", data="1; 2")
    assert lab.fields == {"lab": "count", "groups": "a, b", "prior": "gamma 1 1; gamma 2 2", "data": "7 9; 5 6"}


def test_two_groups_and_then_a_file_with_groups_is_a_comparison():
    lab = Lab(lab="rate", data="1 of 2").type("how-many", "two").type("prior", "beta 2 5; beta 3 4")
    before = lab.fields
    after = lab.send(("file", "sheet-file", "group,result\nnew,1\nold,0\nnew,1\nold,1\n")).fields
    assert after == before | {"groups": "new, old", "data": "2 of 2; 1 of 2"}
    assert lab.press("undo").fields == before

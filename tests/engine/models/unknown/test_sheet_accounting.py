"""Every figure, unit and summary in a sheet is used or asked about, and an ordinary sheet still opens at once."""

import pytest

from tests.engine.lab_driver import Lab
from tests.engine.models.unknown.test_sheet_form import opened, roles
from tests.engine.models.unknown.test_sheets import data, reading

HEIGHTS = "name,height / Ann,170 / Bob,182 / Cy,165 / Di,177"


def sheet(text):
    return text.replace(" / ", "\n")


@pytest.mark.parametrize(
    "rows",
    [
        *("Min,165 / Max,182 / Range,17", "Max,182", "Lowest,165 / Highest,182 / Target,175", "Q1,168.75 / Q3,178.25"),
        *("Variance,56.3", "n,4", "Sample size,4", "StdErr,3.75", "Standard deviation (cm),7.5", "SEM,3.75"),
        *("Spannweite,17", "Varianza,42.25", "s,7.5", "Max,182 / Mean,173.5", "Total,694 / Max,182"),
        *("Lower quartile,168.75 / Upper quartile,178.25", "Number of pupils,4", "x̄,173.5 / σ,6.5"),
    ],
)
def test_rows_of_statistics_are_asked_about(rows):
    asked = reading("mean", text := sheet(f"{HEIGHTS} / {rows}"))
    assert asked.doubt == "summary rows"
    assert data("mean", text, **asked.answers[0].choices) == "170 182 165 177"


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Ann,1 / Bo,2 / Cy,3 / Girls,6 / Ed,2 / Di,6 / Boys,8", "1 2 3 2 6"),
        ("Girls,6 / Cy,3 / Bo,2 / Ann,1 / Boys,8 / Ed,2 / Di,6", "3 2 1 2 6"),
        ("Ann,0 / Bo,3 / Cy,4 / Girls,7 / Ed,0 / Di,6 / Al,2 / Boys,8", "0 3 4 0 6 2"),
        ("Ann,12 / Girls,12 / Ed,12 / Di,16 / Boys,28", "12 12 16"),
        ("Ann,13 / Bo,14 / Girls,27 / Cy,12 / Di,16 / Subtotal,28", "13 14 12 16"),
        ("Ann,13 / Bo,14 / Team 1,27 / Cy,12 / Di,16 / Boys,28", "13 14 12 16"),
        ("Ann,13 / Bo,14 / Girls,27 / Cy,12 / Di,16 / Boys,28 / Total,55 / Mean,13.75", "13 14 12 16"),
        ("Total,55 / Girls,27 / Ann,13 / Bo,14 / Boys,28 / Cy,12 / Di,16", "13 14 12 16"),
    ],
)
def test_subtotals_among_names_are_found_in_their_places(rows, expected):
    asked = reading("mean", text := sheet(f"name,x / {rows}"))
    assert asked.doubt == "summary rows"
    assert data("mean", text, **asked.answers[0].choices) == expected


@pytest.mark.parametrize(
    ("lab", "text", "choices", "doubt", "first"),
    [
        ("count", "day,calls / Mon,3 / Tue,5 / Wed,4 / Max,5", {}, "summary rows", "3 5 4"),
        ("count", "m,n / Jan,3 / Feb,5 / Q1,8 / Apr,2 / May,7 / Q2,9", {}, "summary rows", "3 5 2 7"),
        ("count", "day,calls / Max,5 / Min,3 / Mon,3 / Tue,5 / Wed,4", {}, "summary rows", "3 5 4"),
        ("mean", "who,x / n,3 / Mean,172.3 / Max,182 / Ann,170 / Bob,182 / Cy,165", {}, "summary rows", "170 182 165"),
        ("mean", f"{HEIGHTS} / Target,175", {}, "summary rows", "170 182 165 177"),
        ("count", "day,sales / Daily goal,20 / Mon,17 / Tue,12 / Total,29", {}, "summary rows", "17 12"),
        ("count", "who,calls / Firm,9 / Ann,2 / Bo,3 / Cy,4", {}, "summary rows", "2 3 4"),
        ("count", "month,calls / Jan,2 / Feb,3 / Mar,8 / Usual,4", {}, "summary rows", "2 3 8"),
        ("count", "year,cases (thousands) / 2019,12 / 2020,15 / 2021,11", {}, "scale", "12000 15000 11000"),
        ("count", "year,cases ('000) / 2019,1.5 / 2020,2 / 2021,1", {}, "scale", "1500 2000 1000"),
        ("count", "n,miles (bn) / 3,1.5 / 4,2", {"column": "1", "exposure column": "2"}, "scale", "7 in 3500000000"),
        ("mean", "a (£k),b (£) / 2,900 / 3,700", {"column": "1", "second column": "2"}, "scale", "2000 3000; 900 700"),
        ("count", "day,cumulative cases / 1,2 / 2,5 / 3,9 / 4,14", {}, "running totals", "2 3 4 5"),
        ("count", "day,cases so far / Wed,9 / Tue,5 / Mon,2", {}, "running totals", "4 3 2"),
        ("count", "day,cases / 1,2 / 2,5 / 3,5 / 4,14 / 5,15 / 6,19", {}, "running totals", "2 3 0 9 1 4"),
        ("count", "day,cum. cases / 1,2 / 2, / 3,9 / 4,14", {}, "running totals", None),
        ("count", "day,cum. cases / 1,2 / 2,12 / 3,9 / 4,14", {}, "running totals", None),
        ("count", "site,hours,calls / a,1,3 / b,2,5 / c,3,9", {}, "exposure column", "17 in 6"),
        ("count", "site,area,calls / a,1,3 / b,2,5 / c,3,9", {}, "exposure column", "17 in 6"),
        ("count", "site,hours,calls / a,8,3 / b,8,5 / c,8,9", {}, "exposure column", "17 in 24"),
        ("count", "site,duration,calls / a,2 h,3 / b,3 h,5 / c,1 h,9", {}, "exposure column", "17 in 6"),
        ("count", "site,duration,calls / a,2:00,3 / b,0:30,5 / c,1:00,9", {}, "exposure column", None),
        ("count", "period,cases / 2010-2014,30 / 2015-2016,9 / 2017,5", {"column": "cases"}, "exposure column", None),
        ("count", "calls,exposure,unit / 3,2,hours / 5,30,minutes", {}, "units", "8 in 32"),
        ("count", "calls,exposure / 3,2 h / 5,30 min", {}, "units", "8 in 32"),
        ("count", "day,calls / Mon,3 / Tue,none / Wed,4", {}, "missing", "3 0 4"),
        ("count", "day,calls / Mon,3 / Tue,Nil / Wed,4", {}, "missing", "3 0 4"),
        ("rate", "result,no. / pass,30 / fail,10", {}, "times column", "30 of 40"),
        ("rate", "result,count / yes,30 people / no,10 people", {}, "times column", "30 of 40"),
        ("rate", "outcome,percent / yes,75% / no,25%", {}, "times column", None),
        ("rate", "outcome,share / yes,0.75 / no,0.25", {}, "times column", None),
        ("rate", "result,n (%) / yes,30 (75%) / no,10 (25%)", {}, "times column", None),
        ("rate", "result,tally / pass,IIII / fail,II", {}, "times column", None),
        ("mean", "height,students / 150-159,3 / 160-169,8 / 170-179,5", {}, "column", None),
        ("mean", "score,share / 10,20% / 20,50% / 30,30%", {"column": "score"}, "times column", None),
        ("mean", "weight,unit / 70,kg / 154,lb / 68,kg / 160,lb", {}, "units", "70 154 68 160"),
        ("mean", "weight,unit / 70,kg / 11,stone", {}, "units", "70 11"),
        ("mean", "weight / 70 kg / 154 lb / 68 kg", {}, "units", "70 154 68"),
        ("mean", "weight (kg) / 154 lb / 160 lb", {}, "units", "154 160"),
        ("mean", "cost / 500 / 1.2m / 700", {}, "units", "500 1.2 700"),
        ("mean", "cost / £5 / $7 / £6", {}, "units", "5 7 6"),
        ("mean", "Drug (min),Placebo (h) / 30,1 / 45,2", {"column": "1", "second column": "2"}, "units", "30 45; 1 2"),
        ("mean", "Drug,Placebo / min,h / 30,1 / 45,2", {"column": "1", "second column": "2"}, "units", "30 45; 1 2"),
        ("mean", "<0.5 / 6.2 / 5.5 / 5.9", {}, "headings", "6.2 5.5 5.9"),
        ("mean", "profit / 120 / (30) / 45 / (2.5)", {}, "missing", "120 -30 45 -2.5"),
    ],
)
def test_what_could_change_the_answer_is_asked_about(lab, text, choices, doubt, first):
    """`first` is what the first answer gives. None if its figures cannot be read, and are then refused."""
    asked = reading(lab, sheet(text), **choices)
    assert asked.doubt == doubt
    assert reading(lab, sheet(text), **choices | asked.answers[0].choices).fields.get("data") == first


@pytest.mark.parametrize(
    ("lab", "text", "expected"),
    [
        ("mean", f"{HEIGHTS} / Max,190", "170 182 165 177 190"),
        ("mean", f"{HEIGHTS} / Ed,182", "170 182 165 177 182"),
        ("mean", "name,height / Max,171 / Ann,170 / Bob,182", "171 170 182"),
        ("mean", "town,births per thousand / York,11 / Hull,12.5", "11 12.5"),
        ("mean", "run,temperature (K) / a,290 / b,293", "290 293"),
        ("count", "shop,thefts / Target,3 / Target,5 / Aldi,4 / Aldi,1", "3 5 4 1"),
        ("mean", "weight / 70 kg / 72.5 kg / 68kg", "70 72.5 68"),
        ("mean", "plant,height / 1,12.5 / 2,13.1 / 3,11.8", "12.5 13.1 11.8"),
        ("mean", "ok,depth / y,12 / y,15 / n,11", "12 15 11"),
        ("rate", "coin,heads / 1,1 / 2,0 / 3,1 / 4,1", "3 of 4"),
        ("mean", "weight,unit / 70,kg / 68,kg", "70 68"),
        ("mean", "class,height / 7A,150 / 7B,152 / 8A,161", "150 152 161"),
        ("mean", "sex,size,height / m,s,170 / w,m,165 / m,l,180", "170 165 180"),
        ("mean", "name,100m time / Ann,12.5 / Bo,13.1", "12.5 13.1"),
        ("mean", "when,level / 01/02/2024 09:30,5.5 / 02/02/2024 10:15,6.1", "5.5 6.1"),
        ("mean", "No.,height / 1,170 / 2,165 / 3,180", "170 165 180"),
        ("count", "quarter,fires / Q1,3 / Q2,5 / Q3,4", "3 5 4"),
        ("count", "period,fires / 2023 Q4,3 / 2024 Q1,5 / 2024 Q2,4", "3 5 4"),
        ("count", "time,calls / 09:00,3 / 10:00,5 / 11:00,4 / 12:00,0 / 13:00,2 / 14:00,6", "3 5 4 0 2 6"),
        ("count", "unit,falls / ICU,3 / Surgery,5 / Stroke,4", "3 5 4"),
        ("count", "Row Labels,Count of id / a,3 / b,5 / (blank),1 / Grand Total,9", "3 5 1"),
        ("rate", "arm,failures,trials / a,3,50 / b,4,60", "103 of 110"),
        ("rate", "id,won,time / 1,1,12.5 / 2,0,9.1 / 3,1,7.7", "2 of 3"),
    ],
)
def test_an_ordinary_sheet_opens_at_once(lab, text, expected):
    assert data(lab, sheet(text)) == expected


def test_a_number_too_large_to_square_is_refused_like_any_other():
    assert "Row 2" in reading("mean", "x\n1e200\n2\n90\n1e-5").said


def two_groups(text):
    return Lab(lab="rate", data="1 of 2").type("how-many", "two").send(("file", "sheet-file", sheet(text)))


@pytest.mark.parametrize("heading", ["arm", "clinic"])
def test_a_total_is_no_third_group(heading):
    lab = two_groups(f"{heading},cured,patients / placebo,22,52 / drug,31,50 / Total,53,102")
    assert (lab.fields["groups"], lab.fields["data"]) == ("placebo, drug", "22 of 52; 31 of 50")


def test_three_arms_are_not_pooled_unasked_when_two_groups_are_wanted():
    assert "“arm” could change the answer" in two_groups("arm,cured,n / low,22,52 / mid,31,50 / top,8,40").text


def test_groups_that_were_found_unasked_can_be_swapped():
    lab = two_groups("arm,result / placebo,yes / drug,no / placebo,no / drug,no").type("sheet-menu", "drug, placebo")
    assert (lab.fields["groups"], lab.fields["data"]) == ("drug, placebo", "0 of 2; 1 of 2")


@pytest.mark.parametrize(
    ("one", "other", "groups"), [("Drug A", "Control", "Control, Drug A"), (1, 2, "group 2, group 1")]
)
def test_a_named_groups_prior_passes_to_another_only_when_the_reader_says_which(one, other, groups):
    fields = {"lab": "rate", "groups": "placebo, drug", "prior": "placebo: beta 20 30; drug: beta 1 1"}
    lab = opened(sheet(f"arm,result / {one},yes / {other},no / {one},no / {other},no"), **fields)
    assert lab.fields == fields
    assert "The sheet has no “placebo”. Which group takes its prior?" in lab.text
    after = {"outcomes": "yes, no", "groups": groups, "prior": "beta 20 30; beta 1 1", "data": "0 of 2; 1 of 2"}
    assert lab.press("sheet-answer", "1").fields == fields | after


def test_trials_and_failures_give_the_successes():
    lab = opened("a,b\n50,3\n60,4", lab="rate", data="1 of 2")
    lab.type("sheet-role", "failures column", column=1).type("sheet-role", "trials column")
    assert (roles(lab), lab.fields["data"]) == (["trials column", "failures column"], "103 of 110")


def test_a_row_that_is_a_sum_by_chance_stays_where_leaving_it_out_explains_no_subtotal():
    rows = "yes,tea,0 / yes,coffee,5 / no,tea,25 / no,coffee,0 / maybe,tea,30 / maybe,coffee,40"
    subtotals = "yes,Subtotal,5 / no,Subtotal,25 / maybe,Subtotal,70 / Subtotal,tea,55 / Subtotal,coffee,45"
    text = sheet(f"u,v,Freq / {rows} / {subtotals} / Subtotal,Subtotal,100")
    assert data("rate", text, column="v", success="tea", **{"summary rows": "drop"}) == "55 of 100"

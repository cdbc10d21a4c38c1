"""Data files as people and spreadsheets save them: the clean file's data, or a question that names the doubt."""

from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from priorwise import ProblemError, solve
from priorwise.core.errors import Repair
from priorwise.core.model import model_named

HEIGHTS = "id,name,height\n1,Ann,170.5\n2,Bo,165\n3,Cy,181.25\n4,Di,158\n"
TRIAL = "id,arm,cured\n1,new,yes\n2,old,no\n3,new,yes\n4,old,yes\n5,new,no\n"


def reading(lab, text, fields=(), **choices):
    choices = {name.replace("_", " "): value for name, value in choices.items()}
    return model_named(lab).read_sheet(text, choices, dict(fields) | choices)


def taken(lab, text, fields=(), **choices):
    found = reading(lab, text, fields, **choices)
    if found.doubt:
        raise ProblemError(found.doubt, found.said, [Repair(*answer) for answer in found.answers])
    return found


def data(lab, text, **choices):
    return taken(lab, text, **choices).fields["data"]


def by_line(change):
    return lambda text: "".join(f"{change(line)}\n" for line in text.splitlines())


SAVINGS = {
    "clean": str,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "semicolons": lambda text: text.replace(",", ";").replace(".", ","),
    "declared": lambda text: "\ufeffsep=;\r\n" + text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t").replace(".", ","),
    "markdown": lambda text: by_line(lambda line: f"| {line.replace(',', ' | ')} |")(text).replace(
        "\n", "\n|-|-|-|\n", 1
    ),
    "capitals": str.upper,
    "spaces": lambda text: text.replace(",", " ,\u00a0").replace("\n", "  \n"),
    "quotes": by_line(lambda line: ",".join(f'"{cell}"' for cell in line.split(","))),
    "empty rows": lambda text: "\n,,\n" + text.replace("\n", "\n,,\n\n"),
    "empty columns": by_line(lambda line: f",{line.replace(',', ',,')},,"),
    "title": lambda text: "Class of 2024\n" + text,
    "padded titles": lambda text: '"Results, so far",,\nTeacher:,Ms Roe,\n,,\n' + text,
    "comment": lambda text: "# Exported 2024-01-02, by hand, twice\n" + text,
    "source": lambda text: text + "\nSource: the class survey\n",
    "headings again": lambda text: text + text.partition("\n")[0],
    "pandas": lambda text: "".join(f"{n - 1 if n else ''},{line}\n" for n, line in enumerate(text.splitlines())),
    "R": lambda text: text.removeprefix("id,").replace(",", "\t"),
}


@pytest.mark.parametrize("saved", SAVINGS.values(), ids=SAVINGS)
def test_any_way_of_saving_gives_the_clean_files_data(saved):
    assert data("mean", saved(HEIGHTS)) == "170.5 165 181.25 158"
    assert data("rate", saved(TRIAL), group_column="Arm") == "2 of 3; 1 of 2"
    assert (
        taken("rate", saved(TRIAL)).said.lower() == "took 5 trials from “cured”. a success is “yes”. did not use “arm”."
    )


@pytest.mark.parametrize(
    ("lab", "text", "expected"),
    [
        ("rate", "1\n0\n1", "2 of 3"),
        ("rate", "passed\n1.0\n0.0\n1.0", "2 of 3"),
        ("rate", "y\n1\n0\n1", "2 of 3"),
        ("rate", "TRUE\nFALSE\ntrue", "2 of 3"),
        ("rate", "Yes\nn\nY \nNO", "2 of 4"),
        ("rate", "Yes\nNo\nNo", "1 of 3"),
        ("rate", "Class survey\nagrees\nno\nno", "0 of 2"),
        ("rate", "passed\nyes\nno\nno", "1 of 3"),
        ("rate", "1\t0\t1\t1", "3 of 4"),
        ("rate", "Ann,yes\nBo,no\nCy,yes", "2 of 3"),
        ("rate", 'note,won\n"said “hi”, then\nleft",1\nfine,0\nlate,1\nill,1\n,0\nok,0\nwell,1', "4 of 7"),
        ("rate", "id,won\n1,1\n2,0\n3,1\nTotal,2", "2 of 3"),
        ("count", "day,calls\n1,6\n2,2\n3,2\n4,1\nTotal,11", "6 2 2 1"),
        ("count", "who,calls\nAnn,4\nBo,0\nCy,5\nDi,3", "4 0 5 3"),
        ("count", "who,calls\nAnn,4\nBo,0\nCy,5\nTypical,3", "4 0 5"),
        ("count", "who,calls\nMoyenne,4\nAnn,3\nBo,8\nCy,1", "3 8 1"),
        ("count", "who,calls\nAnn Li,4\nBo Wu,0\nCy Ng,6\nClass avg,3", "4 0 6"),
        ("count", "who,calls\nBo,0\nAnn,5\nCy,4\nDi,1", "0 5 4 1"),
        ("count", "month,calls\nJan,6\nFeb,5\nMar,11\nApr,22", "6 5 11 22"),
        ("count", "day,calls\nTotal,11\nMon,6\nTue,5", "6 5"),
        ("count", "day,count\n1,2\n2,3\n3,5", "2 3 5"),
        ("count", "year,storms\n2001,3\n2002,4\n2003,0\n2004,1\n2005,3", "3 4 0 1 3"),
        ("count", "date,calls\n2024-01-01,3.0\n2024-01-02,4.0", "3 4"),
        ("count", 'visits\n"1,250"\n980\n2 100', "1250 980 2100"),
        ("count", "visits\n1,250\n980", "1250 980"),
        ("mean", "Heights of the class\ncm\n170\n165", "170 165"),
        ("mean", "height\n1,5\n2,25\n1,125", "1.5 2.25 1.125"),
        ("mean", "1,5\n2\n3,25", "1.5 2 3.25"),
        ("mean", "who;pay\nA;1.250,50 €\nB;1.300\nC;−20", "1250.5 1300 -20"),
        ("mean", "x\n1.250\n2.125", "1.250 2.125"),
        ("mean", "x\n1.5E-3\n+2\n.5\n'007\n12/5", "0.0015 2 0.5 7 2.4"),
        ("mean", "x\n12%\n7.5 %", "0.12 0.075"),
        ("mean", "name,score\nAnn,5\nMax,7\nBo,4", "5 7 4"),
        ("mean", "name,score\nAnn,NA\nBo,7\nCy,4", "7 4"),
        ("count", "calls\n1.170E+03\n9.050E+02", "1170 905"),
        ("mean", "day,x\n10.03.2024,1’250.5\n11.03.2024,7", "1250.5 7"),
        ("rate", "won,remarks\n1,\n0,late\n1,\n1,", "3 of 4"),
        ("mean", "NA\n7\n4", "7 4"),
        ("mean", "who,x\nA,6\nB,2\nA total,8\nC,1\nD,4\nE,2", "6 2 1 4 2"),
        ("mean", "who,x\nAnn,6\nBo,2\nCy,1\nClass average,3", "6 2 1"),
        ("mean", "g\n9.812\n9.807\n9.815", "9.812 9.807 9.815"),
        ("mean", "Name,Height\n,(cm)\nAnn,170\nBo,165", "170 165"),
        ("mean", "Pupil,Test,\nname,score,Remarks\nAnn,17,late\nBo,15,\nCy,11,", "17 15 11"),
        ("count", "year,town,calls\n2024,York,3\n2024,York,5\n2024,York,1", "3 5 1"),
        ("rate", "town,won,Remarks\nYork,1,late\nYork,0,ok\nYork,1,ok", "2 of 3"),
        ("rate", "yes,no\n14,86", "14 of 100"),
        ("rate", "group,yes,no\na,14,6\nb,8,12", "22 of 40"),
        ("rate", "batch,bad,inspected\n1,0,50\n2,1,50\n3,0,50", "1 of 150"),
        ("rate", "id,age,won\n1,34,1\n2,51,0\n3,29,1", "2 of 3"),
        ("rate", "clinic,cured,patients\nnorth,1,12\nsouth,0,9\neast,1,15\nwest,0,7", "2 of 43"),
        ("rate", "arm,patients,cured\ndrug,50,31\nplacebo,52,22\nTotal,102,53", "53 of 102"),
        ("count", "goals,frequency\n1,12\n2,20\n3,9\nTotal,41", "1*12 2*20 3*9"),
    ],
)
def test_a_sheet_with_one_reading_gets_it(lab, text, expected):
    assert data(lab, text) == expected


@pytest.mark.parametrize(
    ("lab", "text", "choice", "readings"),
    [
        ("mean", "a,b\n5,7\n6,9", "column", ["5 6", "7 9"]),
        ("mean", "5\t7\n6\t9", "column", ["5 6", "7 9", "5 7 6 9"]),
        ("rate", "smokes,ill\nyes,no\nyes,yes\nyes,no", "column", ["3 of 3", "1 of 3"]),
        ("rate", "fate\ncured\ndied\ncured", "success", ["2 of 3", "1 of 3"]),
        ("rate", "sex\n1\n2\n2\n1\n2", "success", ["2 of 5", "3 of 5"]),
        ("rate", "vote\nyes\nno\nmaybe\nyes", "failure", ["2 of 4", "2 of 3", "2 of 3"]),
        ("rate", "clinic,won,beds\nN,1,12\nS,0,9\nE,1,15", "trials column", ["2 of 36", "2 of 38", "2 of 3"]),
        ("rate", "answer,people\nyes,14\nno,86", "times column", ["14 of 100", "1 of 2"]),
        ("rate", "arm,won,n\na,yes,3\na,no,4\nb,yes,5\nb,no,6", "times column", ["8 of 18", "2 of 4"]),
        ("rate", "The trial\nfate\ncured\ndied\ncured", "success", ["2 of 3", "1 of 3"]),
        ("rate", "id,fate\n#a,cured\n#b,died\n#c,cured", "success", ["2 of 3", "1 of 3"]),
        ("mean", "x\n1,250\n2,125\n980", "decimal", ["1.250 2.125 980", "1250 2125 980"]),
        ("mean", "who;x\nA;1.250\nB;2.125", "decimal", ["1.250 2.125", "1250 2125"]),
        ("count", "n\n1.000\n2.000", "decimal", ["1 2", "1000 2000"]),
        ("mean", "name,2024\nAnn,5\nBo,7", "headings", ["5 7", "2024 5 7"]),
        ("mean", "2001,5\n2002,7\n2003,4", "separator", ["2001.5 2002.7 2003.4", "5 7 4"]),
        ("mean", "1 170.5\n2 165.5\n3 181.5", "separator", ["170.5 165.5 181.5", "1170.5 2165.5 3181.5"]),
        ("mean", "pay\n45.000\n52.500\n61.250", "decimal", ["45.000 52.500 61.250", "45000 52500 61250"]),
        ("mean", "who,pay\nA,45.000\nB,52.500", "decimal", ["45.000 52.500", "45000 52500"]),
        ("count", "faults\n3\n-\n4\n–\n2", "dash", ["3 0 4 0 2", "3 4 2"]),
        ("rate", "won\n1\n-\n1", "dash", ["2 of 3", "2 of 2"]),
        (
            "count",
            "day,calls\nMon,3\nTue,4\nWeek 1,7\nMon,2\nTue,3\nWeek 2,5",
            "summary rows",
            ["3 4 2 3", "3 4 7 2 3 5"],
        ),
        (
            "count",
            "who,n\nAnn,3\nBo,4\nEast,7\nCy,2\nDi,3\nWest,5\nFirm,12",
            "summary rows",
            ["3 4 2 3", "3 4 7 2 3 5 12"],
        ),
        ("count", "who,n\nEast,7\nAnn,3\nBo,4\nWest,5\nCy,2\nDi,3", "summary rows", ["3 4 2 3", "7 3 4 5 2 3"]),
        ("count", "day,n\nMon,3\nTue,0\nWk 1,3\nMon,2\nTue,3\nWk 2,5", "summary rows", ["3 0 2 3", "3 0 3 2 3 5"]),
        ("mean", "who,x\nAnn,4\nBo,6\nReds,5\nCy,8\nDi,6\nBlues,7", "summary rows", ["4 6 8 6", "4 6 5 8 6 7"]),
        ("count", "who,n\nAnn,4\nBo,0\nCy,5\nWhole class,3", "summary rows", ["4 0 5", "4 0 5 3"]),
        ("count", "month,n\nJan,1\nFeb,2\nMar,4\nQ1,7", "summary rows", ["1 2 4", "1 2 4 7"]),
        ("count", "land,n\nPeru,13\nWorld,38\nYemen,4\nZambia,21", "summary rows", ["13 4 21", "13 38 4 21"]),
        ("mean", "who,x\nAnn,5.2\nBo,6.1\nCy,5.9\nClass,5.7", "summary rows", ["5.2 6.1 5.9", "5.2 6.1 5.9 5.7"]),
        ("mean", "who,x\nAnn,2\nBo,7\nCy,3\nRazem,12\nSnitt,4", "summary rows", ["2 7 3", "2 7 3 12 4"]),
        ("count", "who,n\nA,6\nB,2\nMean,5\nTotal,8", "summary rows", ["6 2", "6 2 5"]),
        ("rate", "arm,cured,n\nboth,9,30\nnew,5,10\nold,4,20", "summary rows", ["9 of 30", "18 of 60"]),
        ("count", "calls\n6\n2\n3\n11", "summary rows", ["6 2 3", "6 2 3 11"]),
        ("count", "day,calls\nMon,6\nTue,2\nTotal,9", "summary rows", ["6 2", "6 2 9"]),
        ("mean", "who,x\nA,6\nB,2\nC,1\n,3", "summary rows", ["6 2 1", "6 2 1 3"]),
        ("mean", "who,x\nA,6\nB,2\nMean,4\nMax,6", "summary rows", ["6 2", "6 2 6"]),
        ("mean", "x\n170\n-99\n165", "missing", ["170 165", "170 -99 165"]),
        ("mean", "who,x\nA,absent\nB,2\nC,5", "missing", ["2 5"]),
        ("mean", "age\n30\n18-25\n41\n52", "missing", ["30 41 52"]),
        ("count", "n\n3\n2,5\n4\n1", "missing", ["3 4 1"]),
    ],
)
def test_a_sheet_with_several_readings_is_asked_about(lab, text, choice, readings):
    with pytest.raises(ProblemError) as asked:
        taken(lab, text)
    assert asked.value.field == choice
    assert [data(lab, text, **repair.changes) for repair in asked.value.repairs] == readings


@pytest.mark.parametrize(
    ("lab", "text", "choices", "cause"),
    [
        ("mean", " \n,,\n", {}, "nothing in it"),
        ("mean", "Größe\n1".encode("cp1252").decode(errors="replace"), {}, "not UTF-8 text.*CSV UTF-8"),
        ("mean", HEIGHTS.encode("utf-16-le").decode(), {}, "not UTF-8"),
        ("mean", "PK\x03\x04\x14\0", {}, "workbook"),
        ("mean", 'who,x\nA,1\n"B,2\nC,3\n', {}, "Row 3 opens a quotation mark"),
        ("mean", "who,x\nA,1\nB,2,5\nC,3\n", {}, "Row 3 has more cells than there are headings"),
        ("mean", "x\n5\n4\n#DIV/0!\n", {}, "Row 4: “#DIV/0!” is not a number"),
        ("mean", "x\n5\n4\n3-Apr\n", {}, "Row 4: “3-Apr” is not a number"),
        ("mean", "x\nabout 6\n5\n4\n", {}, "Row 2: “about 6” is not a number"),
        ("mean", "id,x\n", {}, "no rows under them"),
        ("mean", "x\n5%\n4\n", {}, "no percent sign"),
        ("mean", "x\nNA\nNA\n", {"column": "x"}, "Every value in this column is missing"),
        ("mean", HEIGHTS, {"column": "weight"}, "No column is called “weight”. There are “id”, “name” and “height”"),
        ("mean", HEIGHTS, {"decimal": "dot"}, "“dot” is not point or comma"),
        ("rate", "won\n14\n86", {}, "type totals such as 14 of 100"),
        ("rate", "fate\nlost\ncured\ndied\ncured\ndied", {"success": "cured"}, "there are “died” and “lost”"),
        ("rate", TRIAL, {"success": "yse"}, "No row has “yse”"),
        ("rate", TRIAL, {"group_column": "arm", "groups": "new, odl"}, "groups are “new” and “old”"),
        ("rate", "won,n\n5,4\n1,9", {}, "5 successes but only 4 trials"),
        ("rate", "won,n\n5,\n1,9", {"column": "won", "trials_column": "n"}, "Row 2: A cell is blank"),
        ("count", "falls,exposure\n5,0\n1,9", {}, "exposure must be above 0"),
        ("count", "a,b\n5,2\n1,9", {"column": "a", "times_column": "a"}, "two roles"),
        ("rate", "1\n" * 100_011, {}, "more than 100,000 rows"),
    ],
    ids=lambda value: str(value)[:20].replace("\0", ""),
)
def test_a_refusal_names_its_cause(lab, text, choices, cause):
    with pytest.raises(ProblemError, match=cause):
        taken(lab, text, **choices)


def test_what_is_left_out_is_counted_aloud():
    text = "arm,x\na,1\na,NA\nb,\nb,4\n,6\nc,2\nb,n/a\nb,3\nTotal,16"
    found = taken("count", text, group_column="arm", groups="b, a")
    assert (found.fields["groups"], found.fields["data"]) == ("b, a", "4 3; 1")
    assert found.said == (
        "Took 3 counts from “x”. That is 2 for “b” and 1 for “a”. "
        "Left out 3 missing values, 2 rows of neither group and 1 summary row."
    )
    assert taken("mean", "5\n\n7\n\n").said == "Took 2 measurements. Left out 1 missing value."


@pytest.mark.parametrize(
    ("lab", "text", "column", "readings"),
    [
        ("count", "goals,matches\n0,12\n1,20\n2,9", "goals", ["3 in 41", "0*12 1*20 2*9", "0 1 2"]),
        ("mean", "size,pairs\n38,2\n39,5\n41,1", "size", ["38*2 39*5 41*1", "38 39 41"]),
        ("count", "ward,falls,nights\nA,2,15\nB,5,25.5", "falls", ["7 in 40.5", "2 5"]),
    ],
)
def test_a_column_of_numbers_that_could_weigh_the_observations_is_asked_about(lab, text, column, readings):
    asked = reading(lab, text, column=column)
    assert [shown.role for shown in asked.columns][-2:] == ["column", None]
    assert [data(lab, text, column=column, **choices) for _, choices in asked.answers] == readings


@pytest.mark.parametrize("lab", ["count", "mean"])
def test_the_values_of_a_tally_are_not_taken_for_row_numbers(lab):
    assert reading(lab, "children,families\n1,20\n2,35\n3,12\n4,3").said == "Which column holds the observations?"


def test_two_named_groups_are_taken_out_of_many():
    text = "team,goals\n" + "".join(f"team {place % 13},{place % 5}\n" for place in range(26))
    assert data("count", text, groups="team 2, team 1") == "2 0; 1 4"


def test_a_heading_of_two_rows_is_named_by_either():
    text = ",Drug,,Placebo,\nward,n,cured,n,cured\nA,10,4,12,3\nB,9,5,8,1"
    assert data("rate", text, column="Placebo cured", trials_column="placebo n", unused_columns="2; 3") == "4 of 20"
    assert data("mean", "Height,Weight\ncm,kg\n170,60.5\n165,71.5", column="height") == "170 165"


SAMPLES = {
    "observations": ("mean", {}, "170.5 165 181.25 158"),
    "groups": ("rate", {"groups": "new, old"}, "2 of 3; 1 of 2"),
    "second": ("mean", {"groups": "before, after"}, "12.5 14 11; 13 17.5 16"),
    "times": ("count", {"column": "goals", "times column": "matches"}, "0*12 1*20 2*9 3*4"),
    "trials": ("rate", {"groups": "drug, placebo"}, "31 of 50; 22 of 52"),
    "failures": ("rate", {"column": "sprouted", "failures column": "rotted"}, "24 of 38"),
    "exposure": ("count", {"column": "falls", "exposure column": "nights"}, "8 in 52.5"),
}
"""A file for each role, with what must be said of it and the data that it holds."""


def sample(name):
    return Path(__file__).with_name("sheets").joinpath(f"{name}.csv").read_text("utf-8")


@pytest.mark.parametrize("name", SAMPLES)
def test_the_file_for_each_role_is_read_however_it_is_saved(name):
    lab, choices, expected = SAMPLES[name]
    found = {way: data(lab, saved(sample(name)), **choices) for way, saved in SAVINGS.items()}
    assert found == dict.fromkeys(SAVINGS, expected)


def is_harmless(old, new, role):
    """The edits that need not change a reading."""
    is_respelt = old.strip().lower() == new.strip().lower() or {old, new} in ({"yes", "1"}, {"no", "0"})
    return is_respelt or role == ""


@pytest.mark.parametrize("name", SAMPLES)
def test_changing_adding_or_removing_a_cell_changes_the_reading_or_is_refused(name):
    lab, choices, _ = SAMPLES[name]
    chance, rows = Random(name), [line.split(",") for line in sample(name).splitlines()]
    before = taken(lab, sample(name), **choices)
    for _ in range(120):
        edited = [list(row) for row in rows]
        row, place = chance.choice(edited[1:]), chance.randrange(len(rows[0]))
        old, new = (
            row[place],
            chance.choice(["0", "1", "7", "23", "2.5", "-", "", "no", "yes", "many", "3 kg", "Total"]),
        )
        edit = chance.choice(["change", "change", "add", "remove"])
        row[place : place + (edit != "add")] = [new] * (edit != "remove")
        after = reading(lab, "\n".join(map(",".join, edited)), **choices)
        is_padding = edit == "add" and not row[-1]
        if not is_padding and not (edit == "change" and is_harmless(old, new, before.columns[place].role)):
            assert after.fields != before.fields, edited


def test_two_columns_of_unequal_length_are_two_groups():
    found = taken("mean", "new,old\n5,7\n6,9\n8,\n4,", column="new", second_column="old")
    assert found.fields["data"] == "5 6 8 4; 7 9"
    assert found.said == "Took 6 measurements from “new” and “old”. That is 4 for “new” and 2 for “old”."
    assert taken("mean", "A,B\n1,2\n3,4\n5,", {"groups": "A, B"}).fields["data"] == "1 3 5; 2 4"


def test_the_problems_own_names_settle_the_success_and_the_groups():
    found = taken(
        "rate", "coin,side\nb,Tails\na,heads\nb,heads\na,heads", names := {"outcomes": "heads, tails", "groups": "a, b"}
    )
    assert found.fields == names | {"data": "2 of 2; 1 of 2"}


@pytest.mark.parametrize("seed", range(4))
def test_totals_stand_for_a_long_list_exactly(seed):
    chance = Random(seed)
    texts = [f"{chance.gauss(10**seed, 3):.{seed * 4}f}" for _ in range(700)]
    values = [*map(Fraction, texts)]
    mean = sum(values) / 700
    row = data("mean", "x\n" + "\n".join(texts))
    assert len(row) < 150
    # Student's t with 699 degrees of freedom has 699/697 times the square of its scale as its variance.
    variance = sum((value - mean) ** 2 for value in values) / 700 / 697
    assert solve(lab="mean", data=row, ask="mean; variance")["answers"] == [mean, variance]


def test_a_list_stays_if_its_totals_could_not_be_typed():
    texts = [f"1.6{place % 7}e-19" for place in range(100)]
    assert len(data("mean", "\n".join(texts)).split()) == 100


def test_a_file_may_have_100_000_rows():
    text = "id,arm,x\n" + "".join(f"{n + 1},{'ab'[n % 2]},{n % 4}\n" for n in range(100_000))
    assert data("count", text, group_column="arm") == "50000 in 50000; 100000 in 50000"


@pytest.mark.parametrize("lab", ["rate", "count", "mean"])
def test_any_text_is_read_or_refused_and_every_answer_leads_on(lab):
    chance = Random(lab)
    pieces = ["1", "0", "2,5", "1.250", "x", "yes", "no", "Total", "NA", "", " ", '"', "-99", "1e999", "²", "1/0", "#"]
    pieces += ["n", "id", "٣", "1.2.3", "mean", "a b", "\u200b", "sep=", "-", "5%", "nan", "$", "2024"]
    for _ in range(600):
        separator, width, some = chance.choice(",;\t| "), chance.randint(1, 3), chance.sample(pieces, 5)
        lines = [
            separator.join(chance.choices(some, k=width + (chance.random() < 0.1))) for _ in range(chance.randint(1, 6))
        ]
        choices = chance.choice([{}, {}, {"group column": "1"}, {"second column": "2"}, {"times column": "2"}])
        for _ in range(15):
            try:
                found = taken(lab, "\n".join(lines), **choices)
            except ProblemError as error:
                if not error.repairs:
                    break
                choices = choices | chance.choice(error.repairs).changes
            else:
                assert found.said.startswith("Took ")
                break
        else:
            pytest.fail(f"The questions about {lines} never end: {choices}")

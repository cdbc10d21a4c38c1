"""Data files as people and spreadsheets save them: the clean file's data, or a question that names the doubt."""

from fractions import Fraction
from importlib import import_module
from random import Random

import pytest

from priorwise import ProblemError, solve
from priorwise.models.unknown.sheet.taking import Known, take

HEIGHTS = "id,name,height\n1,Ann,170.5\n2,Bo,165\n3,Cy,181.25\n4,Di,158\n"
TRIAL = "id,arm,cured\n1,new,yes\n2,old,no\n3,new,yes\n4,old,yes\n5,new,no\n"


def taken(lab, text, known=(), **choices):
    family = import_module(f"priorwise.models.{lab}.reading").FAMILY
    return take(family, text, {name.replace("_", " "): value for name, value in choices.items()}, Known(*known), [])


def data(lab, text, **choices):
    return "; ".join(taken(lab, text, **choices).rows)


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
    assert taken("rate", saved(TRIAL)).said.lower() == "took 5 trials from “cured”, with “yes” as a success."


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
        ("rate", "answer,people\nyes,14\nno,86", "times column", ["14 of 100", "1 of 2"]),
        ("rate", "arm,won,n\na,yes,3\na,no,4\nb,yes,5\nb,no,6", "times column", ["8 of 18", "2 of 4"]),
        ("rate", "The trial\nfate\ncured\ndied\ncured", "success", ["2 of 3", "1 of 3"]),
        ("rate", "id,fate\n#a,cured\n#b,died\n#c,cured", "success", ["2 of 3", "1 of 3"]),
        ("mean", "x\n1,250\n2,125\n980", "decimal", ["1.250 2.125 980", "1250 2125 980"]),
        ("mean", "who;x\nA;1.250\nB;2.125", "decimal", ["1.250 2.125", "1250 2125"]),
        ("count", "n\n1.000\n2.000", "decimal", ["1 2", "1000 2000"]),
        ("mean", "name,2024\nAnn,5\nBo,7", "headings", ["5 7", "2024 5 7"]),
        ("mean", "1,5\n2,7\n3,4", "separator", ["1.5 2.7 3.4", "5 7 4"]),
        ("mean", "1 170\n2 165\n3 181", "separator", ["170 165 181", "1170 2165 3181"]),
        ("count", "calls\n6\n2\n3\n11", "summary rows", ["6 2 3", "6 2 3 11"]),
        ("count", "day,calls\nMon,6\nTue,2\nTotal,9", "summary rows", ["6 2", "6 2 9"]),
        ("mean", "who,x\nA,6\nB,2\nC,1\n,3", "summary rows", ["6 2 1", "6 2 1 3"]),
        ("mean", "who,x\nA,6\nB,2\nMean,4\nMax,6", "summary rows", ["6 2", "6 2 4 6"]),
        ("mean", "who,x\nA,6\nB,2\nA total,8\nC,1\nD,4\nE,2", "summary rows", ["6 2 1 4 2", "6 2 8 1 4 2"]),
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
        ("rate", "yes,no\n14,86", {"column": "yes"}, "type totals such as 14 of 100"),
        ("rate", "fate\nlost\ncured\ndied\ncured\ndied", {"success": "cured"}, "there are “died” and “lost”"),
        ("rate", TRIAL, {"success": "yse"}, "No row has “yse”"),
        ("rate", TRIAL, {"group_column": "arm", "groups": "new, odl"}, "groups in “arm” are “new” and “old”"),
        ("rate", "1\n" * 100_011, {}, "more than 100,000 rows"),
    ],
    ids=lambda value: str(value)[:20].replace("\0", ""),
)
def test_a_refusal_names_its_cause(lab, text, choices, cause):
    with pytest.raises(ProblemError, match=cause):
        taken(lab, text, **choices)


def test_what_is_left_out_is_counted_aloud():
    text = "arm,x\na,1\na,NA\nb,\nb,4\n,5\nc,2\nb,n/a\nb,3\nTotal,15"
    found = taken("count", text, group_column="arm", groups="b, a")
    assert (found.groups, found.rows) == (["b", "a"], ["4 3", "1"])
    assert found.said == (
        "Took 3 counts from “x”: 2 for “b” and 1 for “a”. "
        "Left out 3 missing values, 2 rows of neither group and 1 summary row."
    )
    assert taken("mean", "5\n\n7\n\n").said == "Took 2 measurements. Left out 1 missing value."


def test_a_tally_of_counts_is_not_taken_for_numbered_rows():
    text = "goals,frequency\n1,12\n2,20\n3,9"
    with pytest.raises(ProblemError, match="Which column"):
        taken("count", text)
    with pytest.raises(ProblemError, match="Does “frequency” say how often"):
        taken("count", text, column="goals")
    assert data("count", text, column="goals", times_column="frequency") == "1*12 2*20 3*9"


def test_two_columns_of_unequal_length_are_two_groups():
    found = taken("mean", "new,old\n5,7\n6,9\n8,\n4,", column="new", second_column="old")
    assert (found.rows, found.said) == (["5 6 8 4", "7 9"], "Took 6 measurements: 4 for “new” and 2 for “old”.")
    assert taken("mean", "A,B\n1,2\n3,4\n5,", ((), ["A", "B"])).rows == ["1 3 5", "2 4"]


def test_the_problems_own_names_settle_the_success_and_the_groups():
    found = taken("rate", "coin,side\nb,Tails\na,heads\nb,heads\na,heads", (["heads", "tails"], ["a", "b"]))
    assert (found.groups, found.rows, found.names) == (["a", "b"], ["2 of 2", "1 of 2"], ["heads", "tails"])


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

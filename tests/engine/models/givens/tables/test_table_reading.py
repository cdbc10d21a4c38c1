"""Tables as people type and save them, and their answers against a count of the cases one by one."""

import random
from collections import Counter
from fractions import Fraction

import pytest

from priorwise import ProblemError, solve
from priorwise.models.givens.tables.sheet import read_sheet, read_table

TEA = ",tea,coffee\nyoung,30,10\nold,20,40"
JOINT = "X\\Y,0,1,2\n0,1/6,1/4,1/8\n1,1/8,1/6,1/6"


def answers(table, ask, **more):
    found = solve(lab="givens", table=table, ask=ask, **more)["answers"]
    assert all(type(each) is Fraction for each in found)
    return " ".join(map(str, found))


@pytest.mark.parametrize(
    "table",
    [
        TEA,
        ",tea,coffee,Total\nyoung,30,10,40\nold,20,40,60\nTotal,50,50,100",
        ",Total,tea,coffee\nTotal,,50,50\nyoung,40,30,10\nold,60,20,40",
        "age,tea,coffee,All\nyoung,30,10,40\nold,20,40,60\nAll,50,50,100",
        "coffee,age,tea,Notes\n10,young,30,mostly students\n40,old,20,",
        ",tea,coffee,Total\nyoung,0.300,0.100,0.400\nold,0.200,0.400,0.600\nTotal,0.500,0.500,1.000",
        "age,drink,count\nyoung,tea,2\nyoung.,tea,1\nｙｏｕｎｇ,coffee,1\nold,tea,2\nold,coffee,4",
        "tea coffee\nyoung 30 10\nold   20 40",
        "        tea     iced coffee\nyoung   3,000   1,000\nvery old  2,000   4,000",
        "\t\tDrink\t\n\t\ttea\tcoffee\nAge\tyoung\t30\t10\n\told\t20\t40",
        "\t\tDrink\t\tTotal\n\t\ttea\tcoffee\t\nAge\tyoung\t30\t10\t40\n\told\t20\t40\t60\nTotal\t\t50\t50\t100",
        "tea\tcoffee\r\nyoung\t3,000\t1,000\r\nold\t2,000\t4,000\r\n",
        "| | tea | coffee |\n|---|---|---|\n| young | 30% | 10% |\n| old | 20% | 40% |",
        "\ufeff;tea;coffee\nyoung;0,3;0,1\nold;0,2;0,4",
        "drink\\age,young,old\ntea,3/10,1/5\ncoffee,1/10,2/5",
        "Table 1: Drinks\n\n,Drink,\nAge,tea,coffee\nyoung,30,10\nold,20,40\nSource: a café",
        "age,drink,n\nyoung,tea,3\nyoung,coffee,1\nold,tea,2\nold,coffee,4",
        "age,drink,Freq\nyoung,tea,3\nyoung,coffee,1\nyoung,Total,4\nold,tea,2\nold,coffee,4\nTotal,,10",
        "id,age,drink\n"
        + "\n".join(
            f"{at},{row}"
            for at, row in enumerate(["young,tea"] * 3 + ["Young ,coffee"] + ["old,TEA"] * 2 + ["old,coffee"] * 4)
        ),
        [["", "tea", "coffee"], ["young", 30, 10], ["old", 20, 40]],
        [{"age": "young", "tea": 30, "coffee": 10}, {"age": "old", "tea": 20, "coffee": 40}],
        {"young": {"tea": 30, "coffee": 10}, "old": {"tea": 20, "coffee": 40}},
    ],
)
def test_one_table_has_the_same_answers_however_it_is_laid_out(table):
    ask = "P(tea | young); P(young | tea); P(young or tea)"
    assert answers(table, ask) == "3/4 3/5 3/5"
    if isinstance(table, str):
        assert answers(read_table(table).text, ask) == "3/4 3/5 3/5"


@pytest.mark.parametrize(
    ("table", "ask", "expected"),
    [
        (",late,on time\nbus,0.2,0.3\nbike,0.1,0.4", "P(bus | late); P(on time) / P(late)", "2/3 7/3"),
        ("X\\Y,0,1,2\n0,.1,.2,.1\n1,.3,.1,.2", "P(X = 1 | Y >= 1); P(Y < 2)", "1/2 7/10"),
        (JOINT, "P(X = Y); P(x != y); P(X < Y); P(X + Y = 2); P(Y = 2X | X = 1)", "1/3 2/3 13/24 7/24 4/11"),
        (JOINT, "P(X + Y > 9); P(X*Y >= 0); P(X = Y or X > Y); P(X = 0 | not X = Y)", "0 1 11/24 9/16"),
        (JOINT, "P(0 < Y <= 2); P(1 > Y); P(Y between 0 and 1, X = 0); P(Y is over 1)", "17/24 7/24 5/12 7/24"),
        ("father\\son,tall,short\ntall,3,1\nshort,2,4", "P(father = son)", "7/10"),
        ("X,Y\n1,1\n1,\n0,1\n0,0\n1,1", "P(X = Y)", "3/4"),
        (",18-24,25–34\nleft,5,6\nright,1,2", "P(left | 25-34)", "3/4"),
        (",Y=0,Y=1\nX=0,1/8,1/8\nX=1,1/4,1/2", "P(X = 1 | Y = 0)", "2/3"),
        ("sex,Yes,No\nMale,10,30\nFemale,20,20", "P(yes | male); P(no | sex = female)", "1/4 1/2"),
        (",B,not B\nA,10,20\nnot A,30,40", "P(A | not B); P(A' | B)", "1/3 3/4"),
        (",ill,well\nsmoker,10,20\nex-smoker,5,5\nnon-smoker,10,50", "P(non-smoker); P(not smoker)", "3/5 7/10"),
        ("age,tea,coffee\n<30,1,2\n30-64,4,4\n65+,9,1", "P(tea | 65+); P(<30); P(age = 30-64)", "9/10 1/7 8/21"),
        (",a,b,Total\nx,5,,5\ny,3,7,10", "P(b | x)", "0"),
        (',a,b,Total\nx,"1,000",.,"1,000"\ny,300,200,500', "P(x)", "2/3"),
        ("mark,count\ngood,1\naverage,2\npoor,4\nTotal,7", "P(average)", "2/7"),
        (",good,average,poor\nx,1,2,3\ny,2,3,4", "P(average)", "1/3"),
        (",smoker,ill\n0,1,0\n1,1,1\n2,0,0\n3,0,0", "P(ill | smoker); P(ill = no)", "1/2 3/4"),
        ("test,ill\n+,yes\n-,no\n+,no\n-,no", "P(ill | +); P(test = -)", "1/2 1/2"),
        ("job,town\nbaker,north\nclerk,NA\nbaker,south\nclerk,\nclerk,south", "P(not north); P(clerk)", "2/3 3/5"),
    ],
)
def test_a_question_uses_the_tables_own_names(table, ask, expected):
    assert answers(table, ask) == expected


def test_data_are_a_condition_of_every_result():
    found = solve(lab="givens", table=TEA, data="young", ask="P(tea)")
    quarters = {"young": 4, "old": 0, "tea": 3, "coffee": 1}
    assert found == {
        "probabilities": {name: Fraction(n, 4) for name, n in quarters.items()},
        "answers": [Fraction(3, 4)],
    }


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        (
            {"table": ",tea,coffee,Total\nyoung,30,10,41\nold,20,40,60\nTotal,50,55,100"},
            "Row “young” adds up to 40, but its total is 41. Column “coffee” adds up to 50, but its total is 55.",
        ),
        ({"table": ",a,b,Total\nx,1,2,3\ny,3,4,7\nTotal,4,6,11"}, "whole table adds up to 10, but its total is 11"),
        ({"table": ",a,b,All\nx,1,2,3\ny,3,4,7\nTotal,4,6,99"}, "whole table adds up to 10, but its total is 99"),
        ({"table": ",a,b,Total\nx,1,2,3\ny,3,4,7\nAll,4,6,99"}, "whole table adds up to 10, but its total is 99"),
        ({"table": "job,Freq\nbaker,3\nclerk,2\nTotal,6"}, "Row 4 has a total of 6, but its rows add up to 5"),
        ({"table": ",a,b\nx,.5,.5\ny,.3,.7"}, "add up to 2, not 1"),
        ({"table": ",a,b\nx,5,\ny,3,7"}, "Row “x”, column “b”: This has no number"),
        ({"table": ",a,b\nx,1,two\ny,3,4"}, "Row “x”, column “b”: “two” is not a count"),
        ({"table": "job,Freq\nbaker,3\nclerk,-2\ncook,-1"}, "Row 3: “-2” is below 0"),
        ({"table": ",a,b\nx,1,-2\ny,3,4"}, "below 0"),
        ({"table": ",a,b\nx,1,2\nx,3,4"}, "both called “x”"),
        ({"table": ",a,b\nx,0,0\ny,0,0"}, "Every number in the table is 0"),
        ({"table": TEA, "givens": "P(A) = 1"}, "not both"),
        ({"table": TEA, "ask": "P(tee)"}, "Did you mean “tea”"),
        ({"table": TEA, "ask": "P(tea | young and old)"}, "no case of “young and old”"),
        ({"table": TEA, "data": "tea and coffee"}, "cannot have been observed"),
        ({"table": ",a,b\na,1,2\nb,3,4", "ask": "P(a)"}, "“row = a” or “column = a”"),
        ({"table": "a,b\n" + "x,y\nx,z\n" * 50_001}, "100,000 rows"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_refusal_names_the_cause(fields, said):
    with pytest.raises(ProblemError) as refusal:
        solve(lab="givens", **fields)
    assert said in refusal.value.message


@pytest.mark.parametrize(
    ("table", "ask", "readings"),
    [
        (",a,b\nx,10,5\ny,20,15\nz,30,20", "P(x)", ["3/10", "3/20"]),
        ("job,town,staff\nbaker,north,3\nbaker,south,4\nclerk,north,2", "P(baker)", ["7/9", "2/3"]),
        ("gene,ill\nAa,yes\nAA,no\nAa,no\nAA,no", "P(ill | Aa)", ["1/4", "1/2"]),
        ("name,a,b\nAnn,1,0\nBo,1,1\nCy,0,0", "P(Ann)", ["1/3", "1/3"]),
        ("job,town\nbaker,north\nbaker,south\nclerk,north\nTotal,3", "P(baker)", ["2/3", "1/2"]),
        (",a,b\nx,10,20\ny,30,40\nMean,20,30", "P(x)", ["3/10", "1/5"]),
        (",a,b,Total\nx,10,20,30\ny,30,40,70\nMean,20,30,50", "P(x)", ["3/10", "1/5"]),
        (",a,b,Mean\nx,10,20,15\ny,30,40,35", "P(a)", ["2/5", "4/15"]),
    ],
)
def test_a_doubt_has_a_repair_for_each_reading(table, ask, readings):
    with pytest.raises(ProblemError) as refusal:
        solve(lab="givens", table=table)
    assert [answers(repair.changes["table"], ask) for repair in refusal.value.repairs] == readings


def drawn_event(chance, values, depth):
    """As text, and as a test of one case that shares no code with the engine."""
    if not depth:
        name = chance.choice(list(values))
        value = chance.choice(values[name])
        return f"{name} = {value}", lambda case: case[name] == value
    (one, first), (other, second) = (drawn_event(chance, values, chance.randrange(depth)) for _ in range(2))
    return chance.choice(
        [
            (f"({one}) and ({other})", lambda case: first(case) and second(case)),
            (f"({one}) or ({other})", lambda case: first(case) or second(case)),
            (f"not ({one})", lambda case: not first(case)),
        ]
    )


@pytest.mark.parametrize("seed", range(40))
def test_answers_are_those_of_counting_the_cases_one_by_one(seed):
    chance = random.Random(seed)
    words = ["north", "non-smoker", "smoker", "65+", "yes", "no", "rock and roll", "no reply", "<5", "17", "Total loss"]
    values = {name: chance.sample(words, chance.randint(2, 4)) for name in "UVWXYZ"[: chance.choice([2, 2, 3, 6])]}
    cases = [{name: chance.choice(own) for name, own in values.items()} for _ in range(150)]
    tally = Counter(tuple(case.values()) for case in cases)
    layouts = [
        [list(values), *(case.values() for case in cases)],
        [[*values, "frequency"], *([*kind, count] for kind, count in tally.items())],
    ]
    if len(values) == 2:
        down, across = values.values()
        layouts.append([["U \\ V", *across], *([row, *(tally[row, each] for each in across)] for row in down)])
    choices = {"summary rows": "keep", "headings": "yes"}
    sheets = ["\n".join(",".join(map(str, row)) for row in rows) for rows in layouts]
    tables = [read_sheet(sheet, choices, {}).fields["table"] for sheet in sheets]
    for _ in range(5):
        (event, holds), (condition, given) = (drawn_event(chance, values, chance.randint(0, 3)) for _ in range(2))
        if below := [case for case in cases if given(case)]:
            expected = str(Fraction(sum(map(holds, below)), len(below)))
            assert {answers(table, f"P({event} | {condition})") for table in tables} == {expected}


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (",tea,coffee\nyoung,.33,.33\nold,.17,.16", "1/2 50/99"),
        (",tea,coffee\nyoung,33.4%,16.7%\nold,33.3%,16.7%", "2/3 667/1001"),
        (",tea,coffee,Total\nyoung,.33,.33,.67\nold,.17,.17,.33\nTotal,.50,.50,1", "1/2 1/2"),
    ],
)
def test_a_rounded_table_is_taken_in_proportion_once_the_reader_says_so(table, expected):
    with pytest.raises(ProblemError, match="could be from rounding") as refusal:
        read_table(table)
    (repair,) = refusal.value.repairs
    assert answers(repair.changes["table"], "P(tea | young); P(tea)") == expected


@pytest.mark.parametrize("rows", ["young,.3,.3\nold,.2,.1", "young,.33,.33\nold,.17,.14"])
def test_a_wider_gap_is_not_put_down_to_rounding(rows):
    with pytest.raises(ProblemError, match="add up to") as refusal:
        read_table(f",tea,coffee\n{rows}")
    assert not refusal.value.repairs


def test_a_total_under_the_identifiers_is_not_counted_as_a_case():
    table = "id,job,age\n1,baker,30\n2,clerk,41\n3,baker,30\n4,clerk,52\nTotal,,153"
    assert read_sheet(table, {}, {}).doubt == "summary rows"
    assert answers(read_sheet(table, {"summary rows": "drop"}, {}).fields["table"], "P(age > 35)") == "1/2"


def test_cells_among_the_givens_are_known_for_a_table_even_with_a_wrong_total():
    with pytest.raises(ProblemError, match="looks like a table"):
        solve(lab="givens", givens="\ta\tb\nx\t30\t10\ny\t20\t40\nTotal\t50\t51")

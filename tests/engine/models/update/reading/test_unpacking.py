"""Tables in a field: which cells are names, totals or the prior, and when the reader is asked."""

import pytest

from priorwise import ProblemError, solve
from priorwise.models.update.reading.unpacking import unpacked
from priorwise.notation.solution import solution_of


def table(*rows):
    return "\n".join("\t".join(cell.strip() for cell in row.split(",")) for row in rows)


@pytest.mark.parametrize(
    ("rows", "hypotheses", "outcomes", "urns"),
    [
        (("Bag no., a, b", "7, 3, 1", "9, 1, 3"), "7, 9", "a, b", "3 1; 1 3"),
        (("Die, 1, 2, 3", "A, 3, 1, 1", "B, 1, 3, 1"), "A, B", "1, 2, 3", "3 1 1; 1 3 1"),
        (("Age, a, b", "18-25, 3, 1", "26-40, 1, 3"), "18-25, 26-40", "a, b", "3 1; 1 3"),
        ((", a, b, 合計", "A, 3, 1, 4", "B, 1, 3, 4", "合計, 4, 4, 8"), "A, B", "a, b", "3 1; 1 3"),
        ((", a, b,", "A, 3, 1, 4", "B, 1, 3, 4", ", 4, 4,"), "A, B", "a, b", "3 1; 1 3"),
        ((", a, b", "A, 3, 1", "B, 1, 3", "Total, 4, 4"), "A, B", "a, b", "3 1; 1 3"),
        ((", a, b", "None, 3, 1", "Some, 2, 2", "All, 1, 3"), "None, Some, All", "a, b", "3 1; 2 2; 1 3"),
        (("Machine, bad, Total", "A, 10, 20", "B, 2, 20"), "A, B", "bad, not bad", "10 10; 2 18"),
        (("Machine, Total made, bad", "A, 20, 10", "B, 20, 2", "All, 40, 12"), "A, B", "bad, not bad", "10 10; 2 18"),
        (("Group, a, b", "Total, 18, 82", "ill, 9, 1", "well, 9, 81"), "ill, well", "a, b", "9 1; 9 81"),
        (
            ("Group, Total, a, b", "All, 100, 18, 82", "ill, 10, 9, 1", "well, 90, 9, 81"),
            "ill, well",
            "a, b",
            "9 1; 9 81",
        ),
        (
            (", a, b", "A, 1, 2", "B, 3, 5", "Subtotal, 4, 7", "C, 2, 2", "D, 1, 9", "Subtotal, 3, 11", "Total, 7, 18"),
            *("A, B, C, D", "a, b", "1 2; 3 5; 2 2; 1 9"),
        ),
        ((", a, b", "Good, 1, 9", "Average, 3, 7", "Poor, 5, 5"), "Good, Average, Poor", "a, b", "1 9; 3 7; 5 5"),
        ((", a, b", "Good, 1, 9", "Average, 2, 8", "Poor, 5, 5"), "Good, Average, Poor", "a, b", "1 9; 2 8; 5 5"),
        ((", a, b", "A, 3, 1", "B, 1, 3", "C, 2, 2"), "A, B, C", "a, b", "3 1; 1 3; 2 2"),
        ((", Y, N", "A, 1, 3", "B, 2, 5"), "A, B", "Y, N", "1 3; 2 5"),
        ((", a, b, Notes", "A, 3, 1, the old urn", "B, 1, 3, "), "A, B", "a, b", "3 1; 1 3"),
        (("Hypothesis 1, 3, 1", "Hypothesis 2, 1, 3"), "Hypothesis 1, Hypothesis 2", None, "3 1; 1 3"),
    ],
)
def test_a_table_with_one_reading_gets_it(rows, hypotheses, outcomes, urns):
    fields = unpacked({"urns": table(*rows)})
    assert (fields["hypotheses"], fields.get("outcomes"), fields["urns"]) == (hypotheses, outcomes, urns)


@pytest.mark.parametrize(
    ("field", "rows", "readings"),
    [
        ("urns", (", red, blue, Summa", "A, 3, 1, 4", "B, 1, 2, 3"), ["3 1; 1 2", "3 1 4; 1 2 3"]),
        ("urns", (", a, b", "A, 3, 1", "B, 1, 3", "Pooled, 4, 4"), ["3 1; 1 3", "3 1; 1 3; 4 4"]),
        ("urns", (", a, b", "A, 3, 1", "B, 1, 3", "Total, 4, 5"), ["3 1; 1 3", "3 1; 1 3; 4 5"]),
        ("urns", (", a, b", "Everyone, 4, 4", "A, 3, 1", "B, 1, 3"), ["3 1; 1 3", "4 4; 3 1; 1 3"]),
        ("urns", (", a, b", "A, 3, 1", "B, 1, 3", "Mean, 2, 2"), ["3 1; 1 3", "3 1; 1 3; 2 2"]),
        ("urns", (", a, b, Total", "A, 3, 1, 9", "B, 1, 2, 5"), ["3 1 5; 1 2 2", "3 1 9; 1 2 5"]),
        ("urns", (", bad, n", "A, 3, 10", "B, 1, 10"), ["3 7; 1 9", "3 10; 1 10"]),
        ("urns", ("Ward, a, b", "1, 3, 1", "2, 1, 5"), ["3 1; 1 5", "1 3 1; 2 1 5"]),
        ("likelihoods", ("Factory, Share, Faulty", "A, 60%, 1%", "B, 40%, 2%"), ["1%; 2%", "60% | 1%; 40% | 2%"]),
    ],
)
def test_a_table_with_two_readings_has_a_repair_for_each(field, rows, readings):
    with pytest.raises(ProblemError) as refusal:
        solution_of({field: table(*rows)})
    repaired = [repair.applied({}) for repair in refusal.value.repairs]
    assert [fields[field] for fields in repaired] == readings
    assert [solution_of(fields).problem.hypotheses[0] in ("A", "1", "H1", "Everyone") for fields in repaired] == [
        True,
        True,
    ]


def test_the_lab_says_which_totals_it_left_out():
    problem = solution_of({"urns": table(", a, b, All", "A, 3, 1, 4", "B, 1, 3, 4")}).problem
    assert "“All” holds totals, and is left out." in problem.notes


@pytest.mark.parametrize(
    ("fields", "posterior"),
    [
        ({"prior": table("Machine, Share", "A, 50", "B, 30", "C, 20")}, "1/2"),
        ({"prior": table("Machine, Prior", "Total, 10", "A, 2", "B, 8")}, "1/5"),
        ({"likelihoods": table(", bad", "A, 1%", "B, 2%", "C, 3%"), "data": "bad"}, "1/6"),
        ({"likelihoods": table(", a, b, c", "A, .25, .25, .5", "B, .1, .4, .5"), "data": "a"}, "5/7"),
        ({"likelihoods": table(", a, b, Sum", "A, .3, .7, 1", "B, .1, .9, 1"), "data": "a"}, "3/4"),
        (
            {
                "likelihoods": table(
                    ", Prior, red, Joint, Posterior", "A, .5, .6, .3, .75", "B, .5, .2, .1, .25", "Total, 1, , .4, 1"
                ),
                "data": "red",
            },
            "3/4",
        ),
    ],
)
def test_chances_and_shares_are_not_taken_for_margins(fields, posterior):
    assert str(solve(**fields)["posterior"][0]) == posterior


@pytest.mark.parametrize(
    "top",
    [
        ("Loss, flu, cold",),
        ("Table 2: Regrets", "Act, flu, cold"),
        ("Act, Cost if flu, Cost if cold",),
        (", Cost (£), ", "Act, flu, cold"),
    ],
)
def test_a_table_of_losses_is_never_maximised_unasked(top):
    typed = {"hypotheses": "flu, cold", "prior": "0.3 0.7", "payoffs": table(*top, "treat, 0, 5", "wait, 50, 0")}
    with pytest.raises(ProblemError, match="losses or payoffs") as refusal:
        solve(**typed)
    assert [solve(**repair.applied(typed))["best_acts"] for repair in refusal.value.repairs] == [["treat"], ["wait"]]
    assert solve(**typed | {"payoffs": "", "losses": typed["payoffs"]})["best_acts"] == ["treat"]


@pytest.mark.parametrize(
    ("rows", "payoffs"),
    [
        (("Act, oil, dry", "drill, $500k, -$100k", "sell, 0, 0"), 'drill: "$500k" "-$100k"; sell: 0 0'),
        (("drill, 2 million, ($100k)", "sell, 0, 0"), 'drill: "2 million" "($100k)"; sell: 0 0'),
        (("Bid, oil, dry", "$5k, $7k, $1k", "$9k, 3, 0"), '$5k: "$7k" "$1k"; $9k: 3 0'),
    ],
)
def test_amounts_in_thousands_are_no_headings(rows, payoffs):
    assert unpacked({"hypotheses": "oil, dry", "payoffs": table(*rows)})["payoffs"] == payoffs


def test_amounts_in_thousands_may_name_the_hypotheses():
    assert unpacked({"payoffs": table(", $5k, $9k", "a, 1, 2", "b, 3, 4")})["hypotheses"] == "$5k, $9k"
    with pytest.raises(ProblemError, match="a line of headings") as refusal:
        unpacked({"payoffs": table("Bid, $5k, $9k", "a, 1, 2")})
    assert [each.changes["payoffs"] for each in refusal.value.repairs] == ["a: 1 2", 'Bid: "$5k" "$9k"; a: 1 2']


def test_only_a_name_makes_a_margin_of_an_act():
    rows = (", up, down", "buy, 10, -20", "sell, -10, 20", "pass, 0, 0")
    assert unpacked({"payoffs": table(*rows)})["payoffs"] == "buy: 10 -20; sell: -10 20; pass: 0 0"
    assert unpacked({"payoffs": table(*rows[:3], "Total, 0, 0")})["payoffs"] == "buy: 10 -20; sell: -10 20"


def test_a_word_in_a_name_says_nothing_of_the_numbers():
    fields = unpacked({"payoffs": table("Act, loss, win", "cut costs, 0, 5", "wait, 50, 0")})
    assert fields["payoffs"] == "cut costs: 0 5; wait: 50 0"


def test_a_payoff_table_as_books_print_it_gives_its_prior():
    rows = ("Profit or loss, dry, oil, EMV", "drill, -100, 700, 100", "sell, 90, 90, 90", "Probability, 0.75, 0.25, ")
    fields = unpacked({"hypotheses": "oil, dry", "payoffs": table(*rows)})
    assert (fields["prior"], fields["payoffs"]) == ("0.25 0.75", "drill: 700 -100; sell: 90 90")


def test_columns_go_to_the_tests_that_name_them():
    fields = unpacked({"outcomes": "fever | rash", "likelihoods": table(", rash, fever", "A, .1, .8", "B, .2, .3")})
    assert (fields["outcomes"], fields["likelihoods"]) == ("fever | rash", ".8 | .1; .3 | .2")


def test_a_repair_keeps_the_names_and_prior_that_the_table_gave():
    typed = {"likelihoods": table(", Prior, a, b", "A, 1, 75, 25", "B, 4, 25, 75")}
    with pytest.raises(ProblemError) as refusal:
        solution_of(typed)
    assert refusal.value.repairs[0].applied(typed) == {
        "hypotheses": "A, B",
        "prior": "1 4",
        "outcomes": "a, b",
        "likelihoods": "75% 25%; 25% 75%",
    }


COUNTS = {"urns": table(", Prior, red, blue", "A, 1, 3, 1", "B, 3, 1, 3"), "data": "red"}


@pytest.mark.parametrize(
    ("typed", "field", "posteriors"),
    [
        ({"hypotheses": "flu, cold"}, "urns", ["1/2"]),
        ({"hypotheses": "A, B, C"}, "urns", ["1/2"]),
        ({"outcomes": "red, green"}, "outcomes", ["1/2"]),
        ({"outcomes": "red | green"}, "outcomes", ["1/2"]),
        ({"prior": "1 1"}, "prior", ["1/2", "3/4"]),
    ],
)
def test_a_table_replaces_nothing_that_was_typed_unasked(typed, field, posteriors):
    with pytest.raises(ProblemError, match=f"^{field}") as refusal:
        solve(**COUNTS, **typed)
    repaired = [repair.applied(COUNTS | typed) for repair in refusal.value.repairs]
    assert [str(solve(**fields)["posterior"][0]) for fields in repaired] == posteriors


@pytest.mark.parametrize("typed", [{"outcomes": "red"}, {"prior": "25% 75%"}, {"prior": "B: 3; A: 1"}])
def test_what_a_table_only_says_again_is_no_clash(typed):
    assert str(solve(**COUNTS, **typed)["posterior"][0]) == "1/2"

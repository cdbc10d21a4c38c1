"""A paste into the editor changes only what it gives, says what it took, and asks where it would have to guess."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.lab_driver import Lab

FLU = {
    "hypotheses": "flu, cold",
    "prior": "10% 90%",
    "outcomes": "fever, well",
    "likelihoods": "0.9 0.1; 0.2 0.8",
    "data": "fever",
    "payoffs": "treat: 10 -1; wait: -20 0",
}
RATIOS = {"hypotheses": "flu, cold", "prior": "1:9", "ratios": "fever: 3; rash: 2", "data": "fever"}


def table(*rows):
    return "".join("\t".join(cell.strip() for cell in row.split(",")) + "\r\n" for row in rows)


@pytest.mark.parametrize(
    ("cell", "rows", "changes", "said"),
    [
        (
            "hypothesis-name",
            ("A, 0.3, 0.6, 0.4", "B, 0.7, 0.5, 0.5"),
            {"hypotheses": "A, B", "prior": "0.3 0.7", "likelihoods": "0.6 0.4; 0.5 0.5"},
            "Pasted names, priors and likelihoods for 2 hypotheses, in rows that keep their payoffs.",
        ),
        ("hypothesis-name", ("cold, 0.6, 0.4", "flu, 0.5, 0.5"), {"likelihoods": "0.5 0.5; 0.6 0.4"}, "likelihoods"),
        ("hypothesis-name", ("1, 0.3", "2, 0.7"), {"hypotheses": "1, 2", "prior": "0.3 0.7"}, "names and priors"),
        ("hypothesis-name", ("A, B",), {"hypotheses": "A, B"}, "Pasted names for 2"),
        ("hypothesis-name", ("Prior", "0.3", "0.7"), {"prior": "0.3 0.7"}, "Pasted priors for 2"),
        ("hypothesis-name", ("cold, 0.3", "flu, 0.7"), {"prior": "0.7 0.3"}, "names and priors"),
        ("prior-cell", ("Hypothesis, Prior", "cold, 0.3", "flu, 0.7"), {"prior": "0.7 0.3"}, "priors"),
        ("prior-cell", ("Share", "0.3", "0.7"), {"prior": "0.3 0.7"}, "priors"),
        ("prior-cell", ("0.3", "0.7"), {"prior": "0.3 0.7"}, "priors"),
        ("likelihood-cell", ("0.6 0.4", "0.5 0.5"), {"likelihoods": "0.6 0.4; 0.5 0.5"}, "likelihoods"),
        ("outcome-name", (", well, fever", "cold, 0.6, 0.4"), {"likelihoods": "0.9 0.1; 0.4 0.6"}, "1 hypothesis"),
        ("outcome-name", ("hot, cool",), {"outcomes": "hot, cool", "data": "hot"}, "names of 2 outcomes"),
        ("act-name", ("Act, cold, flu", "go, 1, 2", "stay, 3, 4"), {"payoffs": "go: 2 1; stay: 4 3"}, "2 acts"),
        ("payoff-cell", ("if cold, if flu", "1, 2", "3, 4"), {"payoffs": "treat: 2 1; wait: 4 3"}, "payoffs"),
        ("payoff-cell", ("oil, dry", "$1k, 2", "$3k, 4"), {}, "are not the hypotheses"),
        ("payoff-cell", ("flu, cold", "$1k, 2", "$3k, 4"), {"payoffs": 'treat: "$1k" 2; wait: "$3k" 4'}, "payoffs"),
        ("payoff-cell", ("flu, cold", "1, $2k", "3, $4k"), {"payoffs": 'treat: 1 "$2k"; wait: 3 "$4k"'}, "payoffs"),
        ("payoff-cell", ("$1k", "3"), {"payoffs": 'treat: "$1k" -1; wait: 3 0'}, "2 acts"),
        ("payoff-cell", ("wait, 1, 2",), {"payoffs": "treat: 10 -1; wait: 1 2"}, "1 act"),
        (
            "hypothesis-name",
            ("Loss, cold, flu", "treat, 5, 0", "wait, 0, 50"),
            {"payoffs": "", "losses": "treat: 0 5; wait: 50 0"},
            "Pasted names and losses",
        ),
        ("act-name", ("Loss, cold, flu", "treat, 5, 0"), {}, "mix payoffs with losses"),
        ("act-name", ("Cost, cold, flu", "treat, -5, 0", "wait, 0, -50"), {}, "losses or payoffs?"),
        (
            "act-name",
            (", cold, flu", "treat, 1, 2", "Prior, 0.6, 0.4"),
            {"prior": "0.4 0.6", "payoffs": "treat: 2 1; wait: -20 0"},
            "The row “Prior” is the prior",
        ),
        ("payoff-cell", ("1, 2, 3",), {}, "Nothing was pasted. An act has one number for each hypothesis"),
        ("act-name", (", cold, covid", "go, 1, 2"), {}, "“covid” does not name a hypothesis"),
        (
            "hypothesis-name",
            ("Finding, Likelihood ratio", "fever, 3", "rash, 1/2"),
            {"outcomes": "", "likelihoods": "", "ratios": "fever: 3; rash: 1/2"},
            "names and ratios for 2 findings",
        ),
        (
            "hypothesis-name",
            (", fever, well", "cold, 0.3, 0.7", "covid, 0.6, 0.4"),
            {
                "hypotheses": "cold, covid",
                "prior": "90%",
                "likelihoods": "0.3 0.7; 0.6 0.4",
                "payoffs": "treat: -1 0; wait: 0 0",
            },
            "Pasted",
        ),
    ],
)
def test_a_paste_changes_only_what_it_gives(cell, rows, changes, said):
    lab = Lab(**FLU).paste(cell, table(*rows))
    assert lab.fields == {name: text for name, text in (FLU | changes).items() if text}
    assert said in lab.text
    assert lab.press("undo").fields == FLU


@pytest.mark.parametrize(
    ("cell", "rows", "ratios"),
    [
        ("finding-name", ("fever, 9", "cough, 1/2", "ache, 4"), "fever: 9; cough: 1/2; ache: 4"),
        ("finding-name", ("rash, 3:1", "fever, 1:2"), 'fever: "1:2"; rash: "3:1"'),
        ("ratio-cell", ("5", "6"), "fever: 5; rash: 6"),
        ("ratio-cell", ("Sign, LR", "fever, 5"), "fever: 5; rash: 2"),
    ],
)
def test_findings_are_pasted_with_their_ratios(cell, rows, ratios):
    assert Lab(**RATIOS).paste(cell, table(*rows)).fields == RATIOS | {"ratios": ratios}


def test_the_lab_asks_which_column_is_the_prior_before_it_changes_anything():
    lab = Lab(hypotheses="a b", outcomes="x y", likelihoods="1 0; 0 1", data="x")
    before = lab.fields
    lab.paste("hypothesis-name", table("Factory, Share, Defect rate", "A, 50%, 1%", "B, 30%, 2%", "C, 20%, 4%"))
    assert (lab.fields, "Which column is the prior?" in lab.text) == (before, True)
    lab.press("pasted", "0").press("pasted", "clear").type("data", "Defect rate")
    assert (lab.fields["prior"], lab.exact("posterior"), "Pasted" in lab.text) == ("50% 30% 20%", "5/19", False)


def test_a_table_of_counts_offers_its_row_totals_as_the_prior():
    lab = Lab(**FLU).paste("hypothesis-name", table(", fever, well", "flu, 24, 6", "cold, 7, 63"))
    assert (lab.fields["urns"], lab.fields["prior"], "likelihoods" in lab.fields) == ("24 6; 7 63", "10% 90%", False)
    assert "Use the row totals, 30 and 70, as the prior" in lab.text
    assert lab.press("pasted", "totals").exact("posterior") == "24/31"


@pytest.mark.parametrize(("answer", "posterior"), [("totals", "10/109"), ("keep", "10/11")])
def test_the_question_of_the_prior_stays_on_show_until_it_is_answered(answer, posterior):
    lab = Lab(hypotheses="H1, H2", outcomes="E1, E2", likelihoods="1 0; 0 1")
    lab.paste("hypothesis-name", table(", positive, negative", "ill, 90, 10", "well, 891, 9009"))
    lab.type("data", "positive").type("hypothesis-name", "sick").type("view", "tree")
    assert "Use the row totals, 100 and 9,900, as the prior" in lab.text
    assert (lab.press("pasted", answer).exact("posterior"), "row totals" in lab.text) == (posterior, False)
    assert "row totals" in lab.press("undo").text


def test_the_switch_makes_the_same_numbers_losses():
    lab = Lab(**FLU).type("holds", "losses")
    assert (lab.fields["losses"], "payoffs" in lab.fields) == (FLU["payoffs"], False)
    assert lab.type("holds", "payoffs").fields == FLU


def test_payoffs_under_unknown_headings_wait_to_be_told_whose_they_are():
    lab = Lab(**FLU).paste("act-name", table(", rain, dry", "go, 1, 2", "stay, 3, 4"))
    assert lab.fields == FLU
    assert lab.press("pasted", "0").fields == FLU | {"payoffs": "go: 1 2; stay: 3 4"}


@pytest.mark.parametrize(
    ("rows", "urns"),
    [
        ((", fever, well, % fever", "flu, 9, 1, 90", "cold, 18, 72, 20"), "9 1; 18 72"),
        ((", fever, well, rate", "flu, 9, 1, 0.9", "cold, 18, 72, 0.2"), "9 1; 18 72"),
        ((", fever, Patients", "flu, 9, 10", "cold, 18, 90"), "9 1; 18 72"),
    ],
)
def test_a_column_that_may_follow_from_the_counts_is_asked_about(rows, urns):
    lab = Lab(**FLU).paste("hypothesis-name", table(*rows))
    assert lab.fields == FLU
    assert lab.press("pasted", "0").fields["urns"] == urns


ACTS = (", flu, cold", "go, 100, -50", "stay, 0, 0")


@pytest.mark.parametrize(
    ("rows", "is_asked", "changes"),
    [
        ((*ACTS, "P(state), 0.3, 0.7"), False, {"prior": "0.3 0.7"}),
        ((*ACTS, "Likelihood, 0.3, 0.7"), True, {"prior": "0.3 0.7"}),
        ((*ACTS, "Max, 100, 0"), True, {}),
        ((", flu, cold, Worst", "go, 100, -50, -50", "stay, 0, 0, 0", "Prior, 0.3, 0.7,"), True, {"prior": "0.3 0.7"}),
        (("Crop, flu, cold", *ACTS[1:]), False, {}),
        (("Options, flu, cold", *ACTS[1:]), False, {}),
        (("Deaths, flu, cold", *ACTS[1:]), True, {"payoffs": "", "losses": "go: 100 -50; stay: 0 0"}),
        (("L(a; θ), flu, cold", *ACTS[1:]), True, {"payoffs": "", "losses": "go: 100 -50; stay: 0 0"}),
    ],
)
def test_a_row_among_acts_or_a_heading_that_may_mean_something_else_is_not_passed_over(rows, is_asked, changes):
    lab = Lab(**FLU).paste("act-name", table(*rows))
    assert (lab.fields == FLU) == is_asked
    expected = FLU | {"payoffs": "go: 100 -50; stay: 0 0"} | changes
    assert lab.press("pasted", "0").fields == {name: text for name, text in expected.items() if text}


def test_payoffs_are_in_one_currency():
    assert "$ and £ are different currencies" in Lab(**FLU).paste("act-name", table("go, £100, -$50")).text


CELLS = st.sampled_from(["", "flu", "cold", "fever", "Prior", "Total", "Act", "LR", "x", "1", "2", "3", ".5", "|", '"'])
STARTS = [(FLU, name) for name in ("hypothesis-name", "prior-cell", "outcome-name", "likelihood-cell", "act-name")]
STARTS += [(RATIOS, "finding-name"), (RATIOS, "hypothesis-name"), ({"prior": "1 1"}, "prior-cell")]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from(STARTS), st.lists(st.lists(CELLS, min_size=1, max_size=4), min_size=1, max_size=4))
def test_any_paste_leaves_the_table_on_show_and_can_be_undone(start, rows):
    fields, cell = start
    lab = Lab(**fields).paste(cell, "\n".join(map("\t".join, rows))).press("pasted", "1")
    assert lab.markup.find(name="hypothesis-name")
    assert lab.press("undo").fields == fields

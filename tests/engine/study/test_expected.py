from fractions import Fraction

import pytest

from priorwise.core.value import Approximate, square_root
from priorwise.study.attempt import Attempt
from priorwise.study.expected import Range
from priorwise.study.marking import Mistake, Task, mark
from priorwise.study.questions import checked_question
from priorwise.study.quotes import agrees, quantity
from priorwise.study.rounding import far_apart, round_differently
from priorwise.study.terms import ONE, Span, Term, as_decimal, root, smaller, square, whole
from priorwise.study.working import Cell, Step, Working, mark_cells
from priorwise.ui.events import Event

SD = Task(square_root(Fraction(900, 13)), "number")
A, B = Term(Fraction(7, 10), as_decimal), Term(Fraction(3, 5), as_decimal)
BOTH = Task(
    Range(Fraction(3, 10), Fraction(3, 5)),
    "probability",
    (
        Mistake("multiplied", A * B, as_decimal, "multiplied", ""),
        Mistake("no-floor", Span(whole(0), smaller(A, B)), as_decimal, "missed the overlap", ""),
    ),
)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        *((text, "right") for text in ("8.3", "8.32", "8,3205", "about 8.321", "30/3.6056", "208/25")),
        *((text, "unmarked") for text in ("8", "8.33", "25/3")),
        *((text, "wrong") for text in ("69.2", "8.5")),
    ],
)
def test_an_approximate_answer_is_right_when_rightly_rounded_and_no_fraction_is_asked_for(text, verdict):
    found = mark(text, SD)
    assert found.verdict == verdict
    assert "fraction" not in found.note + SD.forms


def test_an_approximation_stays_one_from_the_model_to_the_page():
    assert type(quantity({"lab": "rate", "data": "success*10"}, "sd")) is Approximate
    assert SD.written_answer == "≈\u00a08.32"
    assert Task(Approximate(0.5), "probability").written_answer == "≈\u00a050%"


@pytest.mark.parametrize(
    "text",
    [
        *("0.3 to 0.6", "0.3-0.6", "0.3 – 0.6", "between 0.3 and 0.6", "from 3/10 to 3/5", "[0.3, 0.6]", "(.3,.6)"),
        *("30 to 60%", "30-60%", "30%–60%", "0,3 to 0,6", "0,3; 0,6", "0.3..0.6", "0.3 <= P <= 0.6", "0.6 to 0.3"),
        *("0.45 ± 0.15", "0.7+0.6-1 to 0.6", "0.3to0.6", "3e-1-6e-1", "0.3 to 60%", "30% to 60", "30% to 0.6"),
        *("30 to 60 percent", "30 per cent to 60 per cent", "45 ± 15%", "P = 0.3 to 0.6.", "0.6 ≥ p ≥ 0.3"),
        *("at least 30%, at most 60%", "at most 0.6 and at least 0.3", "no less than 30% but no more than 60%"),
        *("30% ≤ P(A and B) ≤ 60%", "30% or more, 60% or less", "0.3 through 0.6 inclusive", "p in [0.3, 0.6]"),
        *("min = 0.3, max = 0.6", "30% at least, 60% at most", "≥ 30%, ≤ 60%", "lower end .3 upper end .6"),
    ],
)
def test_a_range_may_be_written_in_the_usual_ways(text):
    assert mark(text, BOTH).verdict == "right"


@pytest.mark.parametrize("text", ["-5 to -2.5", "-5--2.5", "[−5, −2.5]"])
def test_a_range_may_be_negative(text):
    assert mark(text, Task(Range(Fraction(-5), Fraction(-5, 2)), "number")).verdict == "right"


@pytest.mark.parametrize(
    ("text", "verdict", "rules"),
    [
        ("0.42", "wrong", ["multiplied"]),
        ("0,42", "wrong", ["multiplied"]),
        ("0 to 60%", "wrong", ["no-floor"]),
        ("0.3 to 0.7", "wrong", []),
        ("0.5", "unmarked", []),
        ("30 to 60", "unmarked", []),
        ("at least 30%", "unmarked", []),
        ("at least 60%, at most 30%", "wrong", []),
        ("0.3 to", "unmarked", []),
    ],
)
def test_a_range_has_mistakes(text, verdict, rules):
    found = mark(text, BOTH)
    assert (found.verdict, [mistake.rule for mistake in found.mistakes]) == (verdict, rules)


def test_a_range_is_written_by_its_ends():
    assert BOTH.written_answer == "30% to 60%"
    assert (
        Task(Range(Fraction(1, 111), Fraction(1)), "probability").written_answer == "1/111 to 1 (about 0.901% to 100%)"
    )
    assert BOTH.mistakes[1].equation == "from 0 to the smaller of 0.7 and 0.6 is 0.6"


def test_ranges_are_told_apart_by_either_end():
    other = Range(Fraction(0), Fraction(3, 5))
    assert far_apart(BOTH.answer, other)
    assert round_differently([BOTH.answer, other, Fraction(3, 5)])
    assert not round_differently([BOTH.answer, Range(Fraction(301, 1000), Fraction(3, 5))])


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("0.02% to 0.24%", True),
        ("between 0.021 and 0.24%", True),
        ("about 1 in 4,900 to 1 in 415", True),
        ("0.02% to 0.25%", False),
        ("0.24% to 0.02%", False),
        ("0.24%", False),
    ],
)
def test_a_range_can_be_quoted(text, right):
    assert agrees(text, Range(Approximate(0.000206), Approximate(0.002405))) is right


def test_a_quiz_can_ask_for_a_range_and_foresee_a_wrong_one():
    config = {
        "prompt": "Which?",
        "problem": {"lab": "rate", "data": "success*7 failure*3"},
        "quantity": "interval",
        "answer": "0.44 to 0.86",
        "mistakes": [{"value": "0.6 to 0.8", "explanation": "Too narrow."}],
    }
    task = checked_question(config, "question 1", scored=True).task
    assert mark("44-86%", task).verdict == "right"
    assert mark("60% to 80%", task).foreseen.explanation == "Too narrow."


def test_working_takes_roots_and_says_where_it_rounds():
    sd = root(ONE / (ONE / square(whole(15)) + ONE / square(whole(10))))
    assert sd.equation(as_decimal) == "√(1 ÷ (1 ÷ 15² + 1 ÷ 10²)) ≈\u00a08.321"
    assert (whole(2) * sd.worked_out(as_decimal)).equation(as_decimal) == "2 × 8.321 ≈\u00a016.64"
    assert root(Term(Fraction(9, 4))).equation(as_decimal) == "√(9/4) = 1.5"


def test_a_slip_is_carried_through_a_root():
    variance = Cell("variance", "Variance", whole(900) / whole(13), as_decimal)
    sd = Cell("sd", "Sd", root(variance.term), as_decimal)
    working = Working([Step("Divide.", [variance]), Step("Take the root.", [sd])], sd)
    for typed, verdicts in (("69 8.3", "right right"), ("50 7.07", "wrong carried"), ("-4 2", "wrong wrong")):
        marks = mark_cells(working, dict(zip(("variance", "sd"), typed.split(), strict=True)))
        assert [each.verdict for each in marks.values()] == verdicts.split()


def test_working_settles_a_range_once_both_ends_are_right():
    low, high = Cell("low", "Least", A + B - ONE, as_decimal), Cell("high", "Most", smaller(A, B), as_decimal)
    task = BOTH._replace(working=Working([Step("Find the ends.", [low, high])], low, high_end=high))
    assert not Attempt(cells={"low": "0.3"}).typing(Event("press", "check-cells", ""), task).settled
    done = Attempt(cells={"low": "0.3", "high": "3/5"}).typing(Event("press", "check-cells", ""), task)
    assert (done.settled, done.text) == (True, "0.3 to 3/5")

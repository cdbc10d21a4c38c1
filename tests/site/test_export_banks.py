"""Question banks, read back and marked as their platforms would mark them."""

import re
import zipfile
from collections import Counter
from contextlib import chdir
from fractions import Fraction
from html import escape, unescape
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from priorwise.exports.bank import Numerical
from priorwise.exports.tolerance import rule_for
from priorwise.study.exercise import generate
from priorwise.study.expected import Range, points
from priorwise.study.questions import Question
from priorwise.study.quotes import quantity
from priorwise.study.rounding import round_differently
from priorwise_site.cli import main
from priorwise_site.plugin import read_site
from tests.engine.study.reader import FAMILIES
from tests.site.exported import read_moodle, read_qti
from tests.site.manual import PROJECT, own_site

pytestmark = pytest.mark.builds

READERS = {"moodle": read_moodle, "qti": read_qti}

AWKWARD = r"""
//// quiz | A/B <tests> & more
name: awkward

/// question
prior: 1 99999
outcomes: yes no
likelihoods: 1/2 1/2; 1/4 3/4
data: yes
ask: posterior

Is $P(H \mid E) < 5%$, given `<b>x</b>` and ]]>?

| Result | Count |
|---|--:|
| yes | 12 |

![A dot](pictures/a%20dot.svg)

$$\frac{a}{b}$$

- [=] 2/100001
///

/// question
outcomes: yes no
likelihoods: 0.999 0.001; 0.001 0.999
data: yes
ask: posterior

Nearly certain?

- [=] 0.999
- [ ] 0.8
    Too cautious.
///

/// question
prior: 1 2
outcomes: yes no
likelihoods: 1/2 1/2; 3/4 1/4
data: yes
ask: odds

The odds?

- [=] 1:3
///

/// question
prior: 1 2
payoffs: "bet: 10 -20; pass: 0 0"
ask: expected payoff of bet

A loss?

- [=] -10
///

/// question
outcomes: yes no
likelihoods: 0 1; 1/2 1/2
data: yes
ask: posterior

Ruled out?

- [=] 0
///

/// question
lab: rate
points: 101
data: success*7 failure*3
ask: sd

How wide?

- [=] 0.13
///

/// question
lab: rate
points: 101
data: success*7 failure*3
ask: interval

From where to where?

- [=] 0.44 to 0.86
- [ ] 0.44 to 0.7
    Stops too soon.
///

/// question
hypotheses: '\(y\), $$z$$'
prior: 3 1
ask: odds

Is \\(y\\) likelier, or $w$?

- [=] 3
- [ ] 3/4
    That is its probability. ![A dot](pictures/a%20dot.svg)
///

/// question
Which?

- [x] ![A dash](pictures/dash.png)
- [ ] That
    No.
///
////
"""
NAMED = r"""
/// family | Awkward names
name: names
numbers:
  n: 2 to 9
problem:
  hypotheses: \(y\), $$z$$
  prior: {n} 1
  outcomes: yes no
  likelihoods: 1/5 4/5; 2/3 1/3
  data: yes
ask: posterior
mistakes: never-divides, ignores-the-prior
stories:
  only:
    setting: The prior odds of \(y\) are {n}:1.
    question: What now?
///
"""


def export(kind, site, out, *options):
    with chdir(site):
        assert main(["export", kind, "--out", str(out), *options]) == 0
    (path,) = out.iterdir()
    return path


def awkward_site(folder):
    own_site(folder, {"weeks/quiz.md": AWKWARD, "weeks/pictures/a dot.svg": "<svg/>", "weeks/pictures/dash.png": "-"})
    return folder


@pytest.fixture(scope="module", params=READERS)
def kind(request):
    return request.param


@pytest.fixture(scope="module")
def course(kind, tmp_path_factory):
    """The largest bank that can be asked for, by question name."""
    questions = READERS[kind](export(kind, PROJECT, tmp_path_factory.mktemp(kind), "--variants", "30", "--seed", "7"))
    assert len({question.name for question in questions}) == len(questions)
    return {question.name: question for question in questions}


@pytest.fixture(scope="module")
def awkward(kind, tmp_path_factory):
    folder = awkward_site(tmp_path_factory.mktemp("awkward"))
    return READERS[kind](export(kind, folder, folder / "out", "--variants", "0"))


@pytest.fixture(scope="module")
def written():
    """The course's questions as their authors wrote them, by the name that each should have in a bank."""

    def ends(question):
        ranged = question.answer and isinstance(question.task.answer, Range)
        return [", lower end", ", upper end"] if ranged else [""]

    return {
        f"{quiz.config['name']}, question {number:02}{end}": question
        for quiz in read_site(PROJECT / "mkdocs.yml").read_quizzes()
        for number, question in enumerate(map(Question, quiz.config["questions"]), 1)
        for end in ends(question)
    }


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>|\\[][()]|\$\$|\\(?=%)", "", html)).split())


def careless(value):
    """How a student who has not read the instructions might type a value."""
    fraction = [str(value)] * (len(str(value)) <= 20)
    percentage = [f"{float(value * 100):.6g}%"] * (0 < value < 1)
    return [*fraction, *percentage, f"{float(value):.3g}".replace(".", ",") if 1e-4 < abs(value) < 999 else "1e99"]


def check_marking(question, exact, mistakes):
    """`mistakes` gives each wrong value's feedback. Of a range, the question asks for one end."""
    end = -1 if "upper end of the range" in words(question.prompt) else 0
    ranged, exact = isinstance(exact, Range), points(exact)[end]
    mistakes = {points(value)[end]: feedback for value, feedback in reversed(mistakes.items())}
    mistakes = {value: why for value, why in mistakes.items() if not ranged or round_differently([exact, value])}
    assert [right for _, right, _ in question.answers].count(True) == 1
    for value in (exact * (1 - question.tolerance), exact, exact * (1 + question.tolerance)):
        assert question.mark(question.typed(value, figures=12))[0], question.name
    assert question.mark(question.typed(exact))[0], question.name
    for value in (exact * (1 - 5 * question.tolerance), exact * (1 + 5 * question.tolerance)):
        assert not exact or not question.mark(question.typed(value, figures=12))[0], question.name
    for value, feedback in mistakes.items():
        right, said = question.mark(question.typed(value))
        assert not right, question.name
        assert words(feedback) in words(said), question.name
        if question.places is None:
            assert not any(question.mark(text)[0] for text in careless(value)), question.name
    assert question.mark(re.search(r"In the box, type (\S+)\.", words(question.general))[1])[0], question.name


def test_each_variant_is_marked_as_the_engine_marks_it(course):
    named = [found for name in course if (found := re.fullmatch(r"(.+), seed (\d+)(?:, \w+ end)?", name))]
    assert Counter(found[1] for found in named) == dict.fromkeys(FAMILIES, 30)
    for found in named:
        exercise, question = generate(FAMILIES[found[1]], int(found[2])), course[found[0]]
        assert exercise.setting in words(question.prompt)
        assert exercise.ask in words(question.prompt)
        mistakes = {mistake.value: escape(mistake.feedback) for mistake in exercise.task.mistakes}
        check_marking(question, quantity(exercise.problem, exercise.quantity), mistakes)
        for mistake in () if isinstance(exercise.task.answer, Range) else exercise.task.rarer:
            assert not question.mark(question.typed(points(mistake.value)[0]))[0], question.name
        assert words(exercise.task.working.answer.label) in words(question.general)


def test_no_two_questions_are_the_same(course):
    assert len({question.prompt for question in course.values()}) == len(course)


def test_each_quiz_question_is_marked_as_on_the_site(course, written):
    assert len(written) >= 8 * 6
    assert {name for name in course if ", question " in name} == written.keys()
    for name, source in written.items():
        assert words(course[name].prompt).startswith(words(source.prompt))
        assert words(source.explanation) in words(course[name].general)
        if source.options:
            expected = [(words(each.label), each.right, words(each.explanation)) for each in source.options]
            assert [(words(label), right, words(why)) for label, right, why in course[name].answers] == expected
        else:
            foreseen = {each.value: each.explanation for each in source.task.foreseen}
            check_marking(course[name], quantity(source.problem, source.quantity), foreseen)
            check_marking(course[name], source.task.answer, {each.value: "" for each in source.task.mistakes})


def test_no_question_needs_our_styles_or_our_pages(course):
    tags = {name for question in course.values() for name in re.findall(r"<([\w-]+)", question.html)}
    text = {"p", "b", "em", "strong", "span", "div", "code", "br", "sub", "sup", "ol", "ul", "li"}
    assert tags <= text | {"table", "thead", "tbody", "tr", "th", "td"}


def test_the_right_value_is_pinned_for_awkward_answers(awkward):
    exact = [Fraction(2, 100001), Fraction(999, 1000), Fraction(1, 3), Fraction(-10), Fraction(0)]
    for question, value in zip(awkward[:5], exact, strict=True):
        check_marking(question, value, {})
    tiny, nearly_certain, odds = awkward[:3]
    assert not tiny.mark("0")[0]
    marks = [nearly_certain.mark(nearly_certain.typed(Fraction(text))) for text in ("0.998", "0.999", "1", "0.8")]
    assert [right for right, _ in marks] == [False, True, False, False]
    assert "Too cautious." in marks[-1][1]
    assert "a divided by b" in odds.prompt


def test_an_approximation_is_asked_for_as_a_decimal_and_a_range_an_end_at_a_time(awkward):
    sd, low, high = awkward[5:8]
    assert [sd.mark(text)[0] for text in ("0.131", "0.1307", "0.133")] == [True, True, False]
    assert "≈ 0.131" in words(sd.general)
    assert [low.mark(text)[0] for text in ("0.44", "0.86")] == [True, False]
    assert [high.mark(text)[0] for text in ("0.44", "0.86")] == [False, True]
    assert "Stops too soon." in high.mark("0.7")[1]
    assert words(high.general).startswith(
        "The range is 44% to 86%, so the answer is 43/50 = 86%. In the box, type 0.86."
    )


def test_a_whole_answer_is_shown_and_a_fraction_that_starts_with_it_earns_nothing(awkward, kind):
    question = awkward[8]
    check_marking(question, Fraction(3), {Fraction(3, 4): "That is its probability."})
    assert question.typed(Fraction(3)) == {"moodle": "300", "qti": "3"}[kind]
    if kind == "moodle":
        assert [question.mark(text)[0] for text in ("3/4", "3:4", "3/1")] == [False] * 3
        assert "only the number at its start" in question.mark("3/4")[1]


def test_in_moodle_no_common_fraction_passes_for_the_whole_number_that_it_starts_with(awkward, kind):
    loss = awkward[3]
    assert [loss.mark(text)[0] for text in ("-10", "-10.0", "-10.04", "-5")] == [True, True, True, False]
    if kind == "moodle":
        fractions = [*(f"-10/{n}" for n in range(2, 101)), "-10 / 3", "-10:7", "-10%"]
        assert [text for text in fractions if loss.mark(text)[0]] == []
        assert loss.mark("-10/1")[0]


def test_pictures_arrive_as_files(awkward):
    assert [each.pictures for each in awkward if each.pictures] == [(b"<svg/>",), (b"<svg/>",), (b"-",)]


def test_a_name_that_looks_like_tex_stays_text(awkward, kind, tmp_path):
    assert awkward[8].formulas == [r"\(w\)"]
    assert r"Is \(y\) likelier" in re.sub("<[^>]*>", "", awkward[8].prompt)
    own_site(tmp_path, {"names.md": NAMED})
    (variant,) = READERS[kind](export(kind, tmp_path, tmp_path / "out", "--topic", "names", "--variants", "1"))
    assert variant.formulas == []
    for html in (variant.prompt, variant.general):
        assert r"\(y\)" in re.sub("<[^>]*>", "", html)


def test_only_canvas_needs_a_tiny_answer_scaled(awkward, kind):
    assert awkward[0].typed(Fraction(2, 100001)) == {"moodle": "1.99998e-05", "qti": "199.998"}[kind]


def test_formulas_tables_and_text_arrive_whole(awkward, kind):
    prompt = awkward[0].prompt
    assert r"\(P(H \mid E) &lt; 5\%\)" in prompt
    assert r"$$\frac{a}{b}$$" in prompt
    assert "<code>&lt;b&gt;x&lt;/b&gt;</code>" in prompt
    assert '<td style="border: 1px solid #888; padding: 4px 10px; text-align: right;">12</td>' in prompt
    groups = {
        "moodle": "top/Reasoning 101/Quizzes/A//B <tests> & more",
        "qti": "Reasoning 101 quiz: A/B <tests> & more",
    }
    assert awkward[0].group == groups[kind]


def test_a_seed_fixes_the_bank_without_node(kind, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PRIORWISE_CACHE", str(tmp_path / "cache"))
    site = awkward_site(tmp_path)
    first, again, other = (
        export(kind, site, tmp_path / name, "--variants", "1", "--seed", seed).read_bytes()
        for name, seed in (("first", "5"), ("again", "5"), ("other", "6"))
    )
    assert first == again != other


def test_a_canvas_package_is_whole_and_does_not_replace_another_seeds_quizzes(tmp_path):
    own_site(tmp_path)
    idents = []
    for seed in "12":
        with zipfile.ZipFile(export("qti", tmp_path, tmp_path / seed, "--variants", "3", "--seed", seed)) as package:
            roots = {name: ElementTree.fromstring(package.read(name)) for name in package.namelist()}
        manifest = roots.pop("imsmanifest.xml")
        assert {file.get("href") for file in manifest.iterfind(".//{*}file")} == roots.keys()
        groups = [group for root in roots.values() for group in root.iterfind(".//{*}section/{*}section")]
        assert [(each.findtext(".//{*}selection_number"), len(each.findall("{*}item"))) for each in groups] == [
            ("1", 3)
        ] * len(FAMILIES)
        idents += [each.get("identifier") for each in manifest.iterfind(".//{*}resource")]
    assert len(set(idents)) == len(idents)


values = st.fractions(-1000, 1000, max_denominator=10**7)


@settings(derandomize=True, max_examples=300, deadline=None)
@example(Fraction(0), Fraction(1, 10**6), 4)
@given(values, st.fractions(Fraction(1, 10**6), 1), st.sampled_from([None, 4]))
def test_a_mistake_however_close_is_never_marked_right(answer, gap, places):
    rule = rule_for(Numerical(answer, "number", ((answer + gap, ""),)), places)
    window = rule.window(answer)

    def counts(value):
        typed = Fraction(f"{float(value * rule.scale):.{rule.figures}g}")
        return window.low <= (typed if places is None else round(typed, places)) <= window.high

    assert counts(answer)
    assert not counts(answer + gap)

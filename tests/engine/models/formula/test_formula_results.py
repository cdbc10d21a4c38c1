"""Random problems against Bayes' theorem written out, in Python's fractions and in mpmath."""

from decimal import Decimal
from fractions import Fraction
from math import comb, factorial, prod
from random import Random

import mpmath as mp
import pytest

from priorwise import solve
from priorwise.models.formula.evaluating import exact
from priorwise.models.formula.reading import problem as reading

RATIONAL = {
    "(x <= n) / n": lambda x, n: (x <= n) / n,
    "binomial(x, 12, n / 41)": lambda x, n: comb(12, x) * (n / 41) ** x * (1 - n / 41) ** (12 - x),
    "(1 - 1/n)^(x - 1) / n": lambda x, n: (1 - 1 / n) ** (x - 1) / n,
    "choose(n, x) / 2^n": lambda x, n: Fraction(comb(int(n), x), 2 ** int(n)),
    "max(0, 9 - abs(x - n/3)) + (x = 3 * (n/3))": lambda x, n: max(0, 9 - abs(x - n / 3)) + (x == n),
    "(1 < x + 1 <= n or n = 40) * sqrt(n^2)": lambda x, n: (1 < x + 1 <= n or n == 40) * n,
    "sum(k, x, n, 1 / (n - k + 1)) + 1/x!": lambda x, n: (
        sum(1 / (n - k + 1) for k in range(x, int(n) + 1)) + Fraction(1, factorial(x))
    ),
    "sum(i, 1, x, sum(j, i, x, j / (n + i)))": lambda x, n: sum(
        j / (n + i) for i in range(1, x + 1) for j in range(i, x + 1)
    ),
    "beta(n / 40, x, 1)": lambda x, n: x * (n / 40) ** (x - 1),
}
PRIORS = {"": lambda n: Fraction(1), "1/n": lambda n: 1 / n, "(n != 20) * n²": lambda n: (n != 20) * n * n}
IRRATIONAL = {
    "normal(x, n, 0.05)": lambda x, n: mp.npdf(x, n, mp.mpf(1) / 20),
    "normal(x, 3, n)": lambda x, n: mp.npdf(x, 3, n),
    "poisson(x, n)": lambda x, n: n**x * mp.exp(-n) / mp.factorial(x),
    "exponential(x, 1/n)": lambda x, n: mp.exp(-x / n) / n,
    "0.9 * normal(x, n, 0.1) + 0.1 * normal(x, n, 2)": lambda x, n: 9 * mp.npdf(x, n, "0.1") + mp.npdf(x, n, 2),
    "1 - exp(-x * n / 10^12)": lambda x, n: -mp.expm1(-x * n / 10**12),
    "n^-0.3 * e^(-x/n) * ln(1 + n) / sqrt(pi * n)": lambda x, n: n ** mp.mpf("-0.8") * mp.exp(-x / n) * mp.log(1 + n),
    "binomial(x, 20000 + n, 1/2000)": lambda x, n: mp.binomial(20000 + n, x) * (mp.mpf(1999) / 2000) ** n,
    "beta(x / 13, n / 3, 2.5)": lambda x, n: (mp.mpf(x) / 13) ** (n / 3) / mp.beta(n / 3, 2.5),
    "gamma(x, n / 7, n)": lambda x, n: n ** (n / 7) * x ** (n / 7) * mp.exp(-n * x) / mp.gamma(n / 7),
    "sum(k, 0, min(2, n), poisson(x, n + k))": lambda x, n: sum(
        (n + k) ** x * mp.exp(-n - k) for k in range(min(2, int(n)) + 1)
    ),
}
ASK = "mean; variance; posterior of 1; posterior of 40; probability above 25; median; mean of 1/(n + 1) - 1; odds of 40"


def drawn(chance, most):
    values = sorted({1, 40, *chance.sample(range(2, 40), chance.randint(3, 15))})
    return values, [chance.randint(1, 12) for _ in range(chance.randint(1, most))]


def answers(values, prior, likelihood, data):
    listed = "n = " + ", ".join(map(str, values))
    return solve(lab="formula", unknown=listed, prior=prior, likelihood=likelihood, data=data, ask=ASK)["answers"]


def by_hand(values, weights):
    posterior = {value: weight / sum(weights) for value, weight in zip(values, weights, strict=True)}
    mean = sum(value * share for value, share in posterior.items())
    variance = sum((a - b) ** 2 * posterior[a] * posterior[b] for a in values for b in values) / 2
    median = next(end for end in values if 2 * sum(posterior[value] for value in values if value <= end) >= 1)
    above, inverse = sum(posterior[it] for it in values if it > 25), sum(posterior[it] / (it + 1) for it in values)
    odds = posterior[40] / rest if (rest := sum(weights[:-1]) / sum(weights)) else "inf"
    return [mean, variance, posterior[1], posterior[40], above, median, inverse - 1, odds]


def assert_every_digit_is_right(found, truths):
    for got, truth in zip(found, truths, strict=True):
        truth = mp.mpf(truth.numerator) / truth.denominator if isinstance(truth, Fraction) else truth
        if isinstance(got, Decimal):
            _, digits, exponent = got.as_tuple()
            # A chance just under 1 is written as 0.999999.
            assert len(digits) >= 6
            assert abs(mp.mpf(str(got)) - truth) <= mp.mpf(10) ** exponent * (1 if set(digits) == {9} else 0.50001)
        else:
            assert mp.almosteq(mp.mpf(got.numerator) / got.denominator, truth, 1e-40, 0)


@pytest.mark.parametrize("likelihood", RATIONAL)
@pytest.mark.parametrize("prior", PRIORS)
def test_rational_formulas_are_exact_and_the_decimals_agree(likelihood, prior, monkeypatch):
    values, data = drawn(Random(likelihood + prior), 6)
    weights = [PRIORS[prior](n) * prod(RATIONAL[likelihood](x, n) for x in data) for n in map(Fraction, values)]
    found, truths = answers(values, prior, likelihood, data), by_hand(values, weights)
    assert found == truths
    assert {type(answer) for answer in found} == {Fraction}

    monkeypatch.setattr(exact, "products", lambda *_, **__: None)
    monkeypatch.setattr(reading, "updated", reading.updated.__wrapped__)
    with mp.workdps(60):
        assert_every_digit_is_right(answers(values, prior, likelihood, data), truths)


@pytest.mark.parametrize("likelihood", IRRATIONAL)
@pytest.mark.parametrize("most", [3, 400])
def test_other_formulas_have_six_right_digits_however_far_the_tail(likelihood, most):
    values, data = drawn(Random(f"{likelihood} {most}"), most)
    with mp.workdps(60):
        chance = IRRATIONAL[likelihood]
        weights = [mp.sqrt(n) * prod(chance(x, mp.mpf(n)) ** data.count(x) for x in set(data)) for n in values]
        assert_every_digit_is_right(answers(values, "n^0.5", likelihood, data), by_hand(values, weights))


@pytest.mark.parametrize(
    "likelihood",
    ["normal(x, n, 30)", "normal(x, 7, n + 1)", "poisson(x, n)", "exponential(x, n)", "binomial(x, 30, n/40)"],
)
@pytest.mark.parametrize("seed", range(4))
def test_pooling_the_data_changes_no_result(likelihood, seed):
    chance = Random(seed)
    data = [chance.randint(0, 30) for _ in range(chance.choice([2, 9, 300]))]
    problem = {"lab": "formula", "unknown": "n = 0..40", "prior": "sqrt(n + 1)", "data": data}
    ask = f"{ASK}; likelihood of 0; likelihood of 7; likelihood of 40"
    pooled, one_by_one = (solve(**problem, likelihood=text, ask=ask) for text in (likelihood, f"1 * {likelihood}"))
    assert pooled["answers"] == one_by_one["answers"]


def test_thousands_of_measurements_on_the_finest_grid_give_the_textbook_posterior():
    data = [f"{8 + step / 1000:.3f}" for step in range(4001)]
    found = solve(lab="formula", unknown="m = 0..20 by 0.01", likelihood="normal(x, m, 10)", data=data)
    assert (float(found["mean"]), float(found["sd"])) == pytest.approx((10, 10 / 4001**0.5), rel=1e-5)


def test_a_symmetric_posterior_has_two_modes_and_a_mean_of_nothing():
    found = solve(lab="formula", unknown="m = -4.5..4.5", likelihood="normal(x, m, 3)", data="-1.3 0.2 1.1")
    assert (found["modes"], found["mean"]) == ([Fraction(-1, 2), Fraction(1, 2)], 0)


def test_a_tail_too_far_for_any_decimal_is_bounded_and_not_impossible():
    problem = {"lab": "formula", "unknown": "m = 0..1000", "likelihood": "normal(x, m, 0.001)", "data": "1000"}
    tail, near = solve(**problem, ask="posterior of 0; posterior of 999")["answers"]
    assert tail.startswith("<1e-3999")
    assert near == Decimal(mp.nstr(mp.exp(-500_000), 6))


def test_a_result_does_not_depend_on_what_was_solved_before():
    def mean(data, unknown):
        return float(solve(lab="formula", unknown=unknown, likelihood="(x <= N) / N", data=data)["mean"])

    seen = list(range(1, 41))
    for data, least in ((seen, 1), (seen * 2, 1), ([*seen, 7, 7, 50], 1), (seen, 1), (seen, 11)):
        weights = {size: Fraction(1, size) ** len(data) for size in range(max(data), least + 400)}
        right = sum(size * weight for size, weight in weights.items()) / sum(weights.values())
        assert mean(data, f"N = {least}..{least + 399}") == pytest.approx(float(right), abs=5e-5)


def test_whether_a_result_is_exact_does_not_depend_on_what_was_solved_before():
    def mean(sightings):
        data = " ".join(map(str, range(1, sightings + 1)))
        return solve(lab="formula", unknown="boats = 1..199", likelihood="(x <= boats) / boats", data=data)["mean"]

    falling = [mean(sightings) for sightings in range(45, 0, -4)]
    assert {type(each) for each in falling} == {Fraction, Decimal}
    assert [mean(sightings) for sightings in range(1, 46, 4)] == falling[::-1]


@pytest.mark.parametrize(
    ("data", "kind"), [("1 2 3 4 5", Fraction), ("1 2 3 4 5 6", Decimal), ("995*100", Fraction), ("5*100", Decimal)]
)
def test_a_result_is_exact_while_its_fractions_are_few_and_short(data, kind):
    assert type(solve(lab="formula", unknown="N = 1..1000", likelihood="(x <= N) / N", data=data)["mean"]) is kind


def test_data_that_grow_give_what_they_would_give_afresh():
    def mean(sightings):
        data = " ".join(str(7 * place % 61 + 1) for place in range(sightings))
        return solve(lab="formula", unknown="boats = 1..198", likelihood="(x <= boats) / boats", data=data)["mean"]

    sizes = [40, 41, 70, 150]
    assert [mean(size) for size in reversed(sizes)][::-1] == [mean(size) for size in sizes]


@pytest.mark.parametrize(("mean", "count", "tail"), [("0.000001", 3, "1.66667E-19"), ("0.1", 14, "1.04488E-25")])
def test_a_tail_that_is_one_minus_the_rest_keeps_its_digits(mean, count, tail):
    problem = {"unknown": f"m = {mean}, 5", "likelihood": "1 - sum(k, 0, x - 1, poisson(k, m))", "data": count}
    assert str(*solve(lab="formula", **problem, ask=f"likelihood of {mean}")["answers"]) == tail

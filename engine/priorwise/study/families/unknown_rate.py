"""Practice with an unknown rate, on a grid of three points so that it can be done by hand."""

from math import lcm

from priorwise.study.families.family import Family, Numbers, Story, asking, chances, counts, is_a_run, run_of

_RATES = "rate {high}, rate {middle}, rate {low}"
_TRIALS = {
    "coin": Story(
        "A bent coin’s rate of heads is {high}, {middle} or {low}, and at first you find the three equally likely. "
        "You toss it {times}: {run}.",
        "What is the probability that the next toss is heads?",
        _RATES,
        "heads, tails",
    ),
    "treatment": Story(
        "A new treatment cures {high}, {middle} or {low} of patients. Before the trial, the three rates are equally "
        "likely. The results for the first {many} patients are: {run}.",
        "What is the probability that the next patient is cured?",
        _RATES,
        "cured, not cured",
    ),
    "archer": Story(
        "An archer’s rate of hitting the target is {high}, {middle} or {low}, and at first you give the three equal "
        "credence. You watch her shoot {times}: {run}.",
        "What is the probability that her next arrow is a hit?",
        _RATES,
        "hit, miss",
    ),
}


def _is_short_work(n: Numbers) -> bool:
    trials = int(n["hits"] + n["misses"])
    common = lcm(*(n[rate].denominator for rate in ("high", "middle", "low")))
    return 2 <= trials <= 4 and common**trials <= 256


NEXT_RESULT = Family(
    name="next-result",
    topic="unknown-rate",
    title="What comes next?",
    slots={
        "high": chances("2/3 7/10 3/4 4/5 5/6 7/8 9/10"),
        "middle": chances("2/5 1/2 1/2 3/5"),
        "low": chances("1/10 1/8 1/6 1/5 1/4 3/10 1/3"),
        "hits": counts((0, 1, 2, 3), least=0, most=3),
        "misses": counts((0, 1, 2), least=0, most=3),
    },
    stories=_TRIALS,
    fields={"likelihoods": "{high} {not_high}; {middle} {not_middle}; {low} {not_low}", "data": "{run}"},
    quantity="chance of {first}",
    rules=("predicts-the-observed-share", "trusts-the-likeliest", "does-not-update", "mixes-the-levels"),
    suits=_is_short_work,
    holds=is_a_run,
    words=run_of,
    largest_denominator=1000,
)

WHICH_RATE = NEXT_RESULT._replace(
    name="which-rate",
    title="Which rate is it?",
    stories=asking(
        _TRIALS,
        coin="What is the probability that the coin’s rate of heads is {high}?",
        treatment="What is the probability that the treatment’s cure rate is {high}?",
        archer="What is the probability that her rate is {high}?",
    ),
    quantity="posterior",
    rules=("starts-again", "reverses-the-conditional", "never-divides", "reports-the-evidence", "keeps-one-rival"),
    largest_denominator=250,
)

"""The formula lab's worked examples. Their figures are made up."""

from functools import partial

from priorwise.core.language import to_say
from priorwise.labkit.lab import example
from priorwise.models.formula import OPENING

_example = partial(example, lab="formula")

EXAMPLES = {
    "taxis": _example(
        to_say("Numbered taxis"),
        to_say("A town’s taxis are numbered from 1 to N. You see three go by. How many are there? (Made-up figures.)"),
        **OPENING,
    ),
    "spinners": _example(
        to_say("Which spinner?"),
        to_say(
            "A game has spinners with 3, 5, 8 and 10 equal sectors. One is spun twice, out of sight. Which "
            "was it? (Made-up figures.)"
        ),
        # Translators: change only “sectors”, to the same one word in each formula of this example.
        unknown=to_say("sectors = 3, 5, 8, 10"),
        likelihood=to_say("(x <= sectors) / sectors"),
        data="4 2",
        view="table",
        ask="posterior of 5",
    ),
    "masked": _example(
        to_say("A survey that a coin masks"),
        to_say(
            "Each of 60 people tosses a coin in private, and says yes on heads or else tells the truth. 39 "
            "say yes. What share p would truly say yes? (Made-up figures.)"
        ),
        unknown="p = 0..1 by 0.01",
        likelihood="binomial(x, 60, 1/2 + p/2)",
        data="39",
    ),
    "newts": _example(
        to_say("Newts, caught twice"),
        to_say(
            "You mark 20 newts in a pond. A week later you net 15, and 4 of them are marked. How many live "
            "there? (Made-up figures.)"
        ),
        unknown="N = 31..400",
        prior="1/N",
        likelihood="choose(20, x) * choose(N - 20, 15 - x) / choose(N, 15)",
        data="4",
    ),
    "pumps": _example(
        to_say("How long a pump lasts"),
        to_say(
            "Five pumps fail at random, after these numbers of years. What is the mean life of such a pump? "
            "(Made-up figures.)"
        ),
        # Translators: change only “life”, to the same one word in each formula of this example.
        unknown=to_say("life = 0.5..30 by 0.1"),
        prior=to_say("1/life"),
        likelihood=to_say("exponential(x, 1/life)"),
        data="2.5 7.1 0.8 4.4 9.2",
        ask="probability above 5",
    ),
    "outlier": _example(
        to_say("One wild reading"),
        to_say(
            "A scale is good to 2 grams, but one reading in ten is off by about 30. What does the parcel "
            "weigh? (Made-up figures.)"
        ),
        # Translators: change only “grams”, to the same one word in each formula of this example.
        unknown=to_say("grams = 480..540 by 0.1"),
        likelihood=to_say("0.9 * normal(x, grams, 2) + 0.1 * normal(x, grams, 30)"),
        data="502 499 503 531",
    ),
    "spun": _example(
        to_say("A prior with two humps"),
        to_say(
            "A coin that is spun on its edge tends to favour one side, but you do not know which. It gives 4 "
            "heads in 12 spins. What is its chance p of heads? (Made-up figures.)"
        ),
        unknown="0 < p < 1",
        prior="beta(p, 10, 20) + beta(p, 20, 10)",
        likelihood="binomial(x, 12, p)",
        data="4",
        ask="chance of 6; probability above 0.5",
    ),
    "ferry": _example(
        to_say("The longest wait"),
        to_say(
            "A ferry leaves every t minutes. You turn up at random on four days, and wait for these times. "
            "What is t? (Made-up figures.)"
        ),
        unknown="t > 0",
        prior="1/t",
        likelihood="(0 <= x <= t) / t",
        data="12.5 4 17.5 9",
        ask="median; probability above 30",
    ),
    "loaves": _example(
        to_say("A mean and a spread, both unknown"),
        to_say(
            "You weigh eight loaves from one bakery, in grams. What is the mean weight m, and how much do "
            "loaves vary? (Made-up figures.)"
        ),
        unknown="m = 770..830 by 0.6; s = 4..44 by 0.4",
        prior="1/s",
        likelihood="normal(x, m, s)",
        data="792 811 786 803 815 797 806 789",
        ask="probability below 800 of m",
    ),
    "seeds": _example(
        to_say("How many, and how often?"),
        to_say(
            "Every packet holds n seeds, each of which sprouts with chance p. You sow six packets and count "
            "the seedlings. Many seeds that seldom sprout look much like few that often do. (Made-up "
            "figures.)"
        ),
        unknown="n = 10..50; p = 0..1 by 0.01",
        prior="poisson(n, 25) * beta(p, 2, 2)",
        likelihood="binomial(x, n, p)",
        data="12 15 11 16 13 14",
        ask="mean of n * p; chance of 15",
    ),
    "packs": _example(
        to_say("A total of two kinds"),
        to_say(
            "A box of 12 bulbs has n old ones, which flower half the time. The rest are new, and 19 in 20 of "
            "those flower. Eight flower. How many were old? (Made-up figures.)"
        ),
        unknown="n = 0..12",
        likelihood="sum(k, 0, x, binomial(k, n, 1/2) * binomial(x - k, 12 - n, 0.95))",
        data="8",
        ask="evidence; odds of 8",
    ),
}

"""Practice in deciding: the best act after some evidence, and the worth of learning the truth."""

from priorwise.study.families.family import Family, Numbers, Story, chances, pounds

_PAYOFFS = {
    "good": pounds(range(60, 210, 10)),
    "loss": pounds(range(20, 160, 10)),
    "modest": pounds(range(20, 70, 10)),
    "safe": pounds(range(10, 60, 10)),
}
_ACTS = "{bold}: {good} -{loss}; {careful}: {modest} {safe}"
_STALL = {"bold": "outdoor", "careful": "indoor"}
_BICYCLE = {"bold": "buy it", "careful": "mend it"}
_CROP = {"bold": "sow early", "careful": "sow late"}


def _is_a_dilemma(n: Numbers) -> bool:
    return n["good"] > n["modest"] != n["safe"]


def _stakes_outweigh_chances(n: Numbers) -> bool:
    """Whether the posterior is simple, and the act that suits the likelier case is the worse one."""
    odds = n["prior"] * n["hit"] / ((1 - n["prior"]) * n["alarm"])
    bold_gains = odds * (n["good"] - n["modest"]) - n["loss"] - n["safe"]
    simple = odds.numerator + odds.denominator <= 10
    return _is_a_dilemma(n) and n["hit"] > n["alarm"] and simple and (odds - 1) * bold_gains < 0


BEST_ACT = Family(
    name="best-act",
    topic="decisions",
    title="The best act",
    slots={
        "prior": chances("1/4 1/3 2/5 1/2 3/5 2/3"),
        "hit": chances("1/2 3/5 2/3 3/4 4/5 9/10"),
        "alarm": chances("1/10 1/5 1/4 3/10 1/3 2/5 1/2"),
        **_PAYOFFS,
    },
    stories={
        "stall": Story(
            "Market day will be dry with probability {prior}. A red sky comes before {hit} of dry days and {alarm} of "
            "wet ones, and tonight’s sky is red. An outdoor stall makes {good} if it is dry but loses {loss} if it is "
            "wet. An indoor stall makes {modest} if it is dry and {safe} if it is wet.",
            "You choose the stall with the higher expected profit. What is that expected profit, in pounds?",
            "dry, wet",
            "red sky, grey sky",
            _STALL,
        ),
        "bicycle": Story(
            "An old bicycle has a sound frame with probability {prior}. It rides quietly with probability {hit} if "
            "sound and {alarm} if cracked, and this one rides quietly. If you buy it to sell on, you make {good} if "
            "it is sound but lose {loss} if it is cracked. If you only mend it for a fee, you make {modest} "
            "if it is sound and {safe} if it is cracked.",
            "You take the option with the higher expected profit. What is that expected profit, in pounds?",
            "sound, cracked",
            "quiet, creaky",
            _BICYCLE,
        ),
        "crop": Story(
            "Spring will be mild with probability {prior}. The blackthorn flowers early before {hit} of mild springs "
            "and {alarm} of cold ones, and it has flowered early this year. Sowing early makes {good} in a mild spring "
            "but loses {loss} in a cold one. Sowing late makes {modest} in a mild spring and {safe} in a cold one.",
            "You follow the plan with the higher expected profit. What is that expected profit, in pounds?",
            "mild, cold",
            "early flowers, late flowers",
            _CROP,
        ),
    },
    fields={
        "prior": "{prior}",
        "likelihoods": "{hit} {not_hit}; {alarm} {not_alarm}",
        "data": "{first}",
        "payoffs": _ACTS,
    },
    quantity="best payoff",
    rules=("acts-on-the-likeliest", "treats-the-likeliest-as-certain", "does-not-update", "averages-the-payoffs"),
    suits=_stakes_outweigh_chances,
    largest_denominator=5,
)

WORTH_OF_KNOWING = Family(
    name="worth-of-knowing",
    topic="decisions",
    title="What is the truth worth?",
    slots={"prior": chances("1/5 1/4 3/10 2/5 3/5 7/10 3/4 4/5 9/10"), **_PAYOFFS},
    stories={
        "stall": Story(
            "Market day will be dry with probability {prior}. An outdoor stall makes {good} if it is dry but loses "
            "{loss} if it is wet. An indoor stall makes {modest} if it is dry and {safe} if it is wet.",
            "Suppose that you could have a perfect forecast, free, before you choose your stall. "
            "By how many pounds would it raise your expected profit?",
            "dry, wet",
            words=_STALL,
        ),
        "bicycle": Story(
            "An old bicycle has a sound frame with probability {prior}. If you buy it to sell on, you make {good} if "
            "it is sound but lose {loss} if it is cracked. If you only mend it for a fee, you make {modest} "
            "if it is sound and {safe} if it is cracked.",
            "A free inspection would settle the matter before you choose. "
            "By how many pounds would it raise your expected profit?",
            "sound, cracked",
            words=_BICYCLE,
        ),
        "crop": Story(
            "Spring will be mild with probability {prior}. Sowing early makes {good} in a mild spring but loses "
            "{loss} in a cold one. Sowing late makes {modest} in a mild spring and {safe} in a cold one.",
            "Suppose that you could be told which it will be before you sow. "
            "By how many pounds would that raise your expected profit?",
            "mild, cold",
            words=_CROP,
        ),
    },
    fields={"prior": "{prior}", "payoffs": _ACTS},
    quantity="evpi",
    rules=("forgets-to-subtract", "subtracts-the-wrong-act", "counts-on-good-news"),
    suits=_is_a_dilemma,
    largest_denominator=2,
)

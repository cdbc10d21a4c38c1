"""The rate lab's worked examples. Their figures are made up."""

from functools import partial

from priorwise.core.language import to_say
from priorwise.labkit.lab import example

_example = partial(example, lab="rate")

EXAMPLES = {
    "seeds": _example(
        to_say("An old packet of seeds"),
        to_say(
            "About half of such old seeds usually sprout. You sow 20, and 15 come up. How good is this packet? "
            "(Made-up figures.)"
        ),
        outcomes=to_say("sprouts, fails"),
        prior="beta 4 4",
        data="15 of 20",
    ),
    "poll": _example(
        to_say("A poll before a vote"),
        to_say("Of 400 voters picked at random, 216 say yes. Is there a majority for yes? (Made-up figures.)"),
        outcomes=to_say("yes, no"),
        data="216 of 400",
        interval="95%",
        ask="probability above 50%",
    ),
    "none": _example(
        to_say("No side effects so far"),
        to_say(
            "None of the first 60 patients has had a rash. Could it still strike more than 1 in 50? (Made-up figures.)"
        ),
        outcomes=to_say("rash, no rash"),
        data="0 of 60",
        ask="probability above 2%",
    ),
    "shots": _example(
        to_say("Five shots to come"),
        to_say(
            "A player whom you took for a 70% shooter scores 4 of 10. Will she score at least 4 of her next 5? "
            "(Made-up figures.)"
        ),
        outcomes=to_say("scores, misses"),
        prior="beta 14 6",
        data="4 of 10",
        view="next",
        ask="chance of at least 4 in 5",
    ),
    "reminders": _example(
        to_say("Two groups: a reminder"),
        to_say(
            "A clinic texts a reminder to a random half of its patients. Do more of them turn up? (Made-up figures.)"
        ),
        outcomes=to_say("came, missed"),
        groups=to_say("reminded, not reminded"),
        data="43 of 50; 35 of 50",
    ),
    "features": _example(
        to_say("A prior in a doctor's words"),
        to_say(
            "A doctor expects a drug to help 20% of patients, give or take 10%. It then helps 9 of 25. "
            "How many must she treat, on average, for each one who is helped? (Made-up figures.)"
        ),
        outcomes=to_say("helped, not helped"),
        prior="beta mean 20% sd 10%",
        data="9 of 25",
        # Translators: translate only "helped", as in "helped, not helped".
        ask=to_say("1 / (chance of helped)"),
    ),
    "simulated": _example(
        to_say("By simulation: a drawing pin"),
        to_say(
            "A drawing pin lands point up in 7 of 10 throws. "
            "Draw rates at random, and keep those that do the same. Where do they pile up? (Made-up figures.)"
        ),
        outcomes=to_say("point up, point down"),
        data="7 of 10",
        view="simulate",
        at="300 draws",
    ),
}

"""The classic problems that fill the update lab's menu of worked examples."""

from priorwise.core.language import to_say
from priorwise.labkit.lab import example

# Translators: an example's hypotheses, outcomes, data and focus are read as a problem, so a name must be spelt alike in
# each. Keep the numbers, the signs and the word "not".
_URNS = {
    "hypotheses": to_say("urn 1, urn 2"),
    "prior": "1/2 1/2",
    "outcomes": to_say("red, blue"),
    "likelihoods": "3/4 1/4; 1/4 3/4",
}

EXAMPLES = {
    "urns": example(
        to_say("Two urns"),
        to_say(
            "Urn 1 holds three red balls and a blue; urn 2, one red and three blue. A fair coin picks an urn. "
            "You draw a ball and put it back. Which urn is it?"
        ),
        **_URNS,
        data=to_say("red"),
    ),
    "bet": example(
        to_say("Two urns, and a bet"),
        to_say(
            "The same two urns. A bet on urn 1 wins 10 if you are right and loses 20 if you are wrong. Should "
            "you take it?"
        ),
        **_URNS,
        data=to_say("red*2 blue"),
        payoffs=to_say("bet on 1: 10 -20; pass: 0 0"),
    ),
    "coin": example(
        to_say("The two-headed coin"),
        to_say("One coin in a jar of a hundred has two heads. You take one out and toss it. Is it the odd one?"),
        hypotheses=to_say("two-headed, fair"),
        prior="1/100 99/100",
        outcomes=to_say("heads, tails"),
        likelihoods="1 0; 1/2 1/2",
        data=to_say("heads*3"),
    ),
    "screening": example(
        to_say("A screening test"),
        to_say(
            "One person in a hundred has a disease. The test finds 90% of those who do, and wrongly flags 9% "
            "of the rest. How worrying is a positive?"
        ),
        hypotheses=to_say("ill, well"),
        prior="1% 99%",
        outcomes=to_say("positive, negative"),
        likelihoods="90% 10%; 9% 91%",
        data=to_say("positive"),
    ),
    "taxi": example(
        to_say("The taxi and the witness"),
        to_say(
            "Of a town's taxis, 15% are blue and the rest green. A witness who gets the colour right four "
            "times in five saw one leave an accident. Was it blue?"
        ),
        hypotheses=to_say("blue taxi, green taxi"),
        prior="15% 85%",
        outcomes=to_say("says blue, says green"),
        likelihoods="4/5 1/5; 1/5 4/5",
        data=to_say("says blue"),
    ),
    "monty": example(
        to_say("Monty Hall"),
        to_say(
            "You pick door 1. The host always opens another door that hides no prize, tossing a coin if he "
            "has a choice. Should you switch?"
        ),
        hypotheses=to_say("door 1, door 2, door 3"),
        prior="1/3 1/3 1/3",
        outcomes=to_say("opens 2, opens 3"),
        likelihoods="1/2 1/2; 0 1; 1 0",
        data=to_say("opens 3"),
    ),
    "boxes": example(
        to_say("Bertrand's boxes"),
        to_say(
            "One box holds two gold coins, one two silver, and one a coin of each. You take a coin from a "
            "random box and keep it. What will the other coin be?"
        ),
        hypotheses=to_say("both gold, mixed, both silver"),
        outcomes=to_say("gold, silver"),
        urns="2 0; 1 1; 0 2",
        replace="no",
        data=to_say("gold"),
    ),
    "dice": example(
        to_say("Which die?"),
        to_say(
            "A friend picks a die with four, six or eight sides, rolls it out of sight and calls out the "
            "numbers. Which die is it?"
        ),
        hypotheses="d4, d6, d8",
        outcomes="1 2 3 4 5 6 7 8",
        urns="1 1 1 1 0 0 0 0; 1 1 1 1 1 1 0 0; 1 1 1 1 1 1 1 1",
        data="2 3 5 1",
        focus="d6",
    ),
    "children": example(
        to_say("Two children"),
        to_say(
            "You ask a parent of two whether at least one is a girl. Taking girls and boys as equally common, "
            "how likely is it that both are?"
        ),
        hypotheses=to_say("two girls, one of each, two boys"),
        prior="1/4 1/2 1/4",
        outcomes=to_say("yes, no"),
        likelihoods="1 0; 1 0; 0 1",
        data=to_say("yes"),
    ),
    "machines": example(
        to_say("Three machines"),
        to_say(
            "Three machines make 50%, 30% and 20% of a factory's bolts, and spoil 1%, 2% and 5% of what they "
            "make. Which one made this faulty bolt?"
        ),
        hypotheses=to_say("new, middle, old"),
        prior="50% 30% 20%",
        outcomes=to_say("faulty"),
        likelihoods="1%; 2%; 5%",
        data=to_say("faulty"),
        focus=to_say("old"),
    ),
    "symptoms": example(
        to_say("Two symptoms"),
        to_say(
            "In this made-up winter, one cough in ten is flu. Fever and aches are independent once the "
            "illness is fixed. A patient has a fever but no aches. Is it flu?"
        ),
        hypotheses=to_say("flu, cold"),
        prior="1/10 9/10",
        outcomes=to_say("fever | aches"),
        likelihoods="4/5 | 3/4; 1/10 | 1/4",
        # Translators: keep the word "not", and use the names that you gave to "fever | aches".
        data=to_say("fever, not aches"),
    ),
    "trial": example(
        to_say("Evidence at a trial"),
        to_say(
            "The defendant is one of a thousand people who could have done it. Experts give a likelihood "
            "ratio for each of three independent findings. Where do the odds end up?"
        ),
        hypotheses=to_say("guilty, innocent"),
        prior="1:999",
        ratios=to_say("fibres: 50; shoeprint: 200; alibi: 1/4"),
        data=to_say("fibres shoeprint alibi"),
        view="odds",
    ),
    "oil": example(
        to_say("Drill or sell?"),
        to_say(
            "A field has one chance in five of holding oil. You can drill, or sell it now. A survey costs 25. "
            "Is it worth buying before you choose?"
        ),
        hypotheses=to_say("oil, dry"),
        prior="1/5 4/5",
        outcomes=to_say("promising, poor"),
        likelihoods="4/5 1/5; 1/4 3/4",
        payoffs=to_say("drill: 900 -150; sell: 80 80"),
        cost="25",
        view="decision",
    ),
}

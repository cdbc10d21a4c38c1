"""Practice with many observations: different tests, and draws that change what is left."""

from priorwise.study.families.family import Family, Story, chances, counts, is_a_run
from priorwise.study.families.updating import URNS, urn_words
from priorwise.study.terms import as_decimal

TWO_TESTS = Family(
    name="two-tests",
    topic="many-observations",
    title="Two different tests",
    slots={
        "prior": chances("0.1 0.2 0.25 0.3 0.4", as_decimal),
        "hit1": chances("0.6 0.7 0.8 0.9", as_decimal),
        "alarm1": chances("0.1 0.2 0.3 0.4", as_decimal),
        "hit2": chances("0.5 0.6 0.8 0.9", as_decimal),
        "alarm2": chances("0.1 0.2 0.3 0.4", as_decimal),
    },
    stories={
        "allergy": Story(
            "A child sent to a clinic has a nut allergy with probability {prior}. The skin reacts to a prick test with "
            "probability {hit1} if there is an allergy, and {alarm1} if not. A blood test is positive with probability "
            "{hit2} if there is, and {alarm2} if not. With an allergy or without, the two tests are independent.",
            "The skin reacts and the blood test is positive. What is the probability of an allergy?",
            "allergy, no allergy",
            "reaction, no reaction | positive, negative",
            {"results": "reaction, positive"},
        ),
        "warbler": Story(
            "A small brown bird in the reeds is a rare warbler with probability {prior}, and otherwise a common one. "
            "It shows a pale stripe with probability {hit1} if rare, and {alarm1} if common. It flicks its tail with "
            "probability {hit2} if rare, and {alarm2} if common. Within each kind, the two signs are independent.",
            "The bird shows the stripe, but keeps its tail still. What is the probability that it is the rare one?",
            "rare, common",
            "stripe, no stripe | flick, still",
            {"results": "stripe, still"},
        ),
        "engine": Story(
            "A used car has a worn engine with probability {prior}. It smokes on starting with probability {hit1} if "
            "worn, and {alarm1} if sound. It rattles uphill with probability {hit2} if worn, and {alarm2} if sound. "
            "Given the state of the engine, the two signs are independent.",
            "The car smokes and rattles. What is the probability that its engine is worn?",
            "worn, sound",
            "smoke, no smoke | rattle, no rattle",
            {"results": "smoke, rattle"},
        ),
    },
    fields={
        "prior": "{prior}",
        "likelihoods": "{hit1} {not_hit1} | {hit2} {not_hit2}; {alarm1} {not_alarm1} | {alarm2} {not_alarm2}",
        "data": "{results}",
    },
    quantity="posterior",
    rules=("starts-again", "stops-after-one", "adds-the-factors", "never-divides", "ignores-the-prior"),
    largest_denominator=100,
)

NOT_PUT_BACK = Family(
    name="not-put-back",
    topic="many-observations",
    title="Draws that are kept",
    slots={
        "prior": chances("1/5 1/4 1/3 2/5 3/5 2/3"),
        "size": counts((5, 6, 7, 8, 10), least=5),
        "more": counts(range(3, 8)),
        "fewer": counts((2, 3, 4)),
        "hits": counts((2,), most=3),
        "misses": counts((0, 0, 1), least=0, most=2),
    },
    stories={
        "chocolates": Story(
            "A shop sells boxes of {size} chocolates. A luxury box has {more} dark and {more_rest} milk; a plain box "
            "has {fewer} dark and {fewer_rest} milk. Of all its boxes, {prior} are luxury. You are given a box with "
            "no label, and eat {many} chocolates at random: {run}.",
            "What is the probability that it is a luxury box?",
            "luxury, plain",
            "dark, milk",
        ),
        "bulbs": Story(
            "A junk shop sells old light bulbs in packs of {size}. A pack that was dropped has {more} dead and "
            "{more_rest} working; an ordinary pack has {fewer} dead and {fewer_rest} working. Of all its packs, "
            "{prior} were dropped. You take a pack at random and try {many} different bulbs from it: {run}.",
            "What is the probability that this pack was dropped?",
            "dropped, ordinary",
            "dead, working",
        ),
        "cards": Story(
            "There are two piles of {size} cards. Pile A has {more} red and {more_rest} black; pile B has {fewer} red "
            "and {fewer_rest} black. The dealer takes pile A with probability {prior}, and otherwise pile B, shuffles "
            "it and lays {many} cards face up: {run}.",
            "What is the probability that the dealer took pile A?",
            "pile A, pile B",
            "red, black",
        ),
    },
    fields={**URNS, "replace": "no"},
    quantity="posterior",
    rules=("puts-it-back", "stops-after-one", "reverses-the-conditional", "never-divides", "ignores-the-prior"),
    suits=lambda n: n["fewer"] < n["more"] < n["size"],
    holds=is_a_run,
    words=urn_words,
)

"""Practice with odds: measuring evidence by its factor, and multiplying factors in."""

from priorwise.study.families.family import Family, Story, chances, ratios
from priorwise.study.terms import as_odds, as_percent

BAYES_FACTOR = Family(
    name="bayes-factor",
    topic="odds",
    title="How strong is the evidence?",
    slots={
        "prior": chances("0.1 0.2 0.25 0.3 0.4", as_percent),
        "hit": chances("0.3 0.4 0.45 0.5 0.6 0.7 0.75 0.8 0.9", as_percent),
        "alarm": chances("0.02 0.04 0.05 0.1 0.15 0.2 0.25 0.3", as_percent),
    },
    stories={
        "fever": Story(
            "This winter, {prior} of the people who see a doctor about a cough have flu. "
            "A high fever comes with {hit} of flu cases, and with {alarm} of other coughs.",
            "A patient with a cough has a high fever. What is the Bayes factor of the fever, for flu against no flu?",
            "flu, no flu",
            "fever, no fever",
        ),
        "reviews": Story(
            "On a shopping site, {prior} of reviews are fake. "
            "The word “amazing” appears in {hit} of fake reviews, and in {alarm} of real ones.",
            "A review says “amazing”. What is the Bayes factor of that word, for fake against real?",
            "fake, real",
            "amazing, no amazing",
        ),
        "halo": Story(
            "At a weather station, {prior} of nights are followed by rain. There is a halo round the moon on {hit} "
            "of the nights before rain, and on {alarm} of the other nights.",
            "Tonight there is a halo. What is its Bayes factor, for rain against no rain?",
            "rain, no rain",
            "halo, no halo",
        ),
    },
    fields={"prior": "{prior}", "likelihoods": "{hit} {not_hit}; {alarm} {not_alarm}", "data": "{first}"},
    quantity="factor",
    rules=("inverts-the-factor", "reports-the-odds", "reports-the-posterior", "subtracts-the-likelihoods"),
    largest_denominator=4,
)

TWO_FINDINGS = Family(
    name="two-findings",
    topic="odds",
    title="Odds times factors",
    slots={
        "odds": ratios("1/2 1/3 1/4 1/5 1/9 1/10 1/20 2/3 2/5 1/50")._replace(form=as_odds),
        "strong": ratios("3 4 5 6 8 10 12"),
        "weak": ratios("1/2 1/3 1/4 2/3 2 3 4"),
    },
    stories={
        "painting": Story(
            "A dealer’s odds that a painting is genuine rather than a copy are {odds}. The age of the canvas has a "
            "Bayes factor of {strong} for its being genuine, and the signature has a factor of {weak}. Genuine or "
            "not, neither finding tells you anything about the other.",
            "After both findings, what is the probability that the painting is genuine?",
            "genuine, copy",
            words={"findings": "canvas, signature"},
        ),
        "ward": Story(
            "A doctor’s odds that a patient has pneumonia rather than not are {odds}. The sound of the chest has a "
            "likelihood ratio of {strong} for pneumonia, and the blood count has a ratio of {weak}. "
            "Take the two as independent, with or without pneumonia.",
            "After both findings, what is the probability of pneumonia?",
            "pneumonia, no pneumonia",
            words={"findings": "chest, blood"},
        ),
        "meteorite": Story(
            "Your odds that a stone is a meteorite rather than slag are {odds}. Its dark crust has a Bayes factor of "
            "{strong} for a meteorite, and its weight has a factor of {weak}. "
            "For either kind of stone, crust and weight are independent.",
            "After both clues, what is the probability that it is a meteorite?",
            "meteorite, slag",
            words={"findings": "crust, weight"},
        ),
    },
    fields={"prior": "{odds}", "ratios": "{one}: {strong}; {other}: {weak}", "data": "{findings}"},
    quantity="posterior",
    rules=(
        *("adds-the-factors", "odds-as-probability", "multiplies-the-probability"),
        *("ignores-the-prior", "starts-again", "stops-after-one", "reports-the-rival"),
    ),
    words=lambda story, _: dict(zip(("one", "other"), story.words["findings"].split(", "), strict=True)),
    largest_denominator=60,
)

"""A problem for each fitted lab of the lessons on many observations, rivals and decisions."""

SEQUENCE = {
    "view": "sequence",
    "hypotheses": "polluted, clean",
    "prior": "1/10",
    "outcomes": "pink strip, white strip | cloudy, clear | growth, no growth",
    "likelihoods": "3/5 2/5 | 1/2 1/2 | 4/5 1/5; 1/5 4/5 | 1/4 3/4 | 1/10 9/10",
    "data": "pink strip, clear, growth",
}
WITNESS = {
    "view": "witness",
    "hypotheses": "blue, orange",
    "prior": "1/5",
    "outcomes": "both say blue, blue then orange, orange then blue, both say orange",
    "likelihoods": "18/25 2/25 2/25 3/25; 3/25 2/25 2/25 18/25",
    "data": "both say blue",
}
DRAWS = {
    "view": "draws",
    "hypotheses": "urn 1, urn 2",
    "outcomes": "red, blue",
    "urns": "4 2; 2 4",
    "replace": "no",
    "data": "red*2",
}
DICE = {
    "view": "dice",
    "hypotheses": "d4, d6, d8, d12",
    "outcomes": "1 2 3 4 5 6 7 8 9 10 11 12",
    "urns": "; ".join("1 " * sides + "0 " * (12 - sides) for sides in (4, 6, 8, 12)),
}
MONTY = {
    "view": "monty",
    "hypotheses": "door 1, door 2, door 3",
    "outcomes": "goat behind 2, goat behind 3, no goat",
    "likelihoods": "1/2 1/2 0; 0 1 0; 1 0 0",
    "data": "goat behind 3",
}
BET = {"view": "bet", "hypotheses": "frost, mild", "prior": "40%", "payoffs": "cover: 800 800; leave: 0 1000"}
FORECAST = BET | {"outcomes": "warning, all clear", "likelihoods": "9/10 1/10; 2/5 3/5", "cost": "25"}

"""Numbered hypotheses, with a prior and a likelihood that are written as formulas."""

OPENING = {
    "lab": "formula",
    "unknown": "N = 1..300",
    "prior": "1/N",
    "likelihood": "(x <= N) / N",
    "data": "47 12 83",
}

"""Probabilities as an exercise states them, and all that follows from them with nothing assumed."""

from priorwise.core.language import to_say

OPENING = {
    "lab": "givens",
    # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
    "givens": to_say("P(ill) = 1%\nP(positive | ill) = 90%\nP(not positive | not ill) = 91%"),
    "ask": to_say("P(ill | positive)"),
}

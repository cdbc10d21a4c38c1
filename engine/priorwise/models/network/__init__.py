"""Several variables joined by arrows, each with a table of its chances given its parents."""

from priorwise.core.language import to_say

OPENING = {
    "lab": "network",
    # Translators: translate only the names, alike in each field. Keep not, and, or, yes, no, count.
    "givens": to_say(
        "P(winter) = 0.25\n"
        "P(flu | winter) = 0.2\n"
        "P(flu | not winter) = 0.04\n"
        "P(allergy | winter) = 0.05\n"
        "P(allergy | not winter) = 0.25\n"
        "P(fever | flu) = 0.8\n"
        "P(fever | not flu) = 0.05\n"
        "P(sneezing | flu, allergy) = 0.95\n"
        "P(sneezing | flu, not allergy) = 0.7\n"
        "P(sneezing | not flu, allergy) = 0.8\n"
        "P(sneezing | not flu, not allergy) = 0.05"
    ),
    "data": to_say("sneezing"),
    "ask": to_say("P(flu)"),
}

"""A problem that is in no preset, as typed into the update lab's controls, and a question of the updating quiz."""

_TYPED = {
    "hypothesis-0": "flu",
    "hypothesis-1": "cold",
    "prior-0": "2/7",
    "prior-1": "5/7",
    "outcome-0-0": "fever",
    "outcome-0-1": "none",
    "cell-0-0-0": "2/3",
    "cell-0-0-1": "1/3",
    "cell-1-0-0": "20%",
    "cell-1-0-1": ".8",
    "data": "fever fever none",
}
BOXES = {f'[name][id$="-{ending}"]': text for ending, text in _TYPED.items()}
"""What to type, by the selector of its box."""
# The products are 2/7 × 4/27 and 5/7 × 4/125, which stand as 50 to 27.
POSTERIOR = "50/77"

QUESTION, ANSWER = "2", "8/14"

"""Practice with base rates: what an alarm means, and what its silence means."""

from priorwise.study.families.family import Family, Story, asking, chances
from priorwise.study.terms import as_percent

_TESTS = {
    "clinic": Story(
        "Of the people who come to a clinic, {base} have a certain infection. A test is positive for {hit} of those "
        "who have it. It is also positive for {alarm} of those who do not.",
        "A patient tests positive. What is the probability that they are infected?",
        "infected, not infected",
        "positive, negative",
    ),
    "scan": Story(
        "Among patients sent for a scan of the wrist, {base} have a fracture. The scan has a sensitivity of {hit}: it "
        "shows that share of fractures. Its specificity is {not_alarm}: it clears that share of unbroken wrists.",
        "A scan comes back positive. What is the probability that the wrist is broken?",
        "broken, unbroken",
        "positive, negative",
    ),
    "spam": Story(
        "Of the email that reaches an office, {base} is spam. A crude filter flags {hit} of the spam, "
        "and by mistake flags {alarm} of the genuine email.",
        "A message has been flagged. What is the probability that it is spam?",
        "spam, genuine",
        "flagged, not flagged",
    ),
    "welds": Story(
        "In an old pipeline, {base} of the welds are cracked. A probe beeps at {hit} of the cracked welds, "
        "and stays silent at {not_alarm} of the sound ones.",
        "The probe beeps at a weld. What is the probability that the weld is cracked?",
        "cracked, sound",
        "beep, silence",
    ),
}
_TABLE = {"prior": "{base}", "likelihoods": "{hit} {not_hit}; {alarm} {not_alarm}"}
_RULES = ("reverses-the-conditional", "never-divides", "ignores-the-prior", "reports-the-evidence", "does-not-update")

SCREENING = Family(
    name="screening",
    topic="base-rates",
    title="A positive result",
    slots={
        "base": chances("0.01 0.01 0.02 0.02 0.03 0.04 0.05 0.06 0.08 0.1 0.2", as_percent),
        "hit": chances("0.6 0.7 0.75 0.8 0.85 0.9 0.95", as_percent),
        "alarm": chances("0.02 0.03 0.04 0.05 0.06 0.08 0.1 0.12 0.15 0.2 0.25", as_percent),
    },
    stories=_TESTS,
    fields={**_TABLE, "data": "{first}"},
    quantity="posterior",
    rules=(*_RULES, "complement-of-false-alarms", "reports-the-rival"),
    largest_denominator=300,
)

ALL_CLEAR = Family(
    name="all-clear",
    topic="base-rates",
    title="A negative result",
    slots={
        "base": chances("0.1 0.15 0.2 0.25 0.3 0.35 0.4 0.45", as_percent),
        "hit": chances("0.6 0.65 0.7 0.75 0.8 0.85 0.9", as_percent),
        "alarm": chances("0.05 0.1 0.15 0.2 0.25 0.3 0.4", as_percent),
    },
    stories=asking(
        _TESTS,
        clinic="A patient tests negative. What is the probability that they are infected all the same?",
        scan="A scan comes back negative. What is the probability that the wrist is broken all the same?",
        spam="A message has not been flagged. What is the probability that it is spam?",
        welds="The probe is silent at a weld. What is the probability that the weld is cracked?",
    ),
    fields={**_TABLE, "data": "{second}"},
    quantity="posterior",
    rules=(*_RULES, "reports-the-rival"),
)

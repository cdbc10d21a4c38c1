"""The values of a variable, as they are shown. Yes and no are the only ones that the reader did not name."""

from collections.abc import Sequence

from priorwise.core.language import say
from priorwise.core.logic import NO, YES


def shown_value(value: str) -> str:
    return say("yes") if value == YES else say("no") if value == NO else value


def shown_values(values: Sequence[str]) -> list[str]:
    """Among other values, yes and no are kept with capitals. They show them only if the others have them too.

    >>> shown_values(["Yes", "No", "maybe"]), shown_values(["Yes", "No", "Maybe"])
    (['yes', 'no', 'maybe'], ['Yes', 'No', 'Maybe'])
    """
    if values == (YES, NO):
        return [say("yes"), say("no")]
    truths = {each: shown_value(each.lower()) for each in (YES, NO, YES.capitalize(), NO.capitalize())}
    has_capitals = any(value[:1].isupper() for value in values if value not in truths)
    return [
        value if value not in truths else truths[value].capitalize() if has_capitals else truths[value]
        for value in values
    ]

"""The words around a number, as students and authors write them: "about 8%", "between 0.3 and 0.6"."""

import re

HEDGE = re.compile(r"(?i)(?:about|roughly|around|nearly|almost|approximately|approx\.?|just (?:over|under)|[≈~])\s*")

_OPENING = re.compile(r"(?i)(?:(?:anywhere|anything)\s+)?(?:from|between)\s+")
_BRACKETED = re.compile(r"[\[(](.+[,;].+)[\])]")
_JOINTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?<![a-z])(?:up to|to|and)(?![a-z])",
        r"(?:<=|[<≤])[^<≤]+?(?:<=|[<≤])",
        r";",
        r",\s",
        r"\.{2,}|…",
        r"(?<![e^])[-–—]",
        r",",
    )
]
"""What can stand between the ends of a range, the surest first."""


def range_ends(text: str) -> tuple[str, str] | None:
    """The two ends of a range, each as it was written. None if the text does not part in one clear place.

    >>> range_ends("between 30 and 60%")
    ('30%', '60%')
    """
    if opening := _OPENING.match(text):
        text = text[opening.end() :]
    if bracketed := _BRACKETED.fullmatch(text):
        text = bracketed[1]
    for joint in _JOINTS:
        cuts = [(text[: found.start()].strip(), text[found.end() :].strip()) for found in joint.finditer(text)]
        cuts = [(low, high) for low, high in cuts if high and low and low[-1] not in "-–—"]
        if len(cuts) == 1:
            return _sharing_percent(*cuts[0])
    return None


def _sharing_percent(low: str, high: str) -> tuple[str, str]:
    """The sign of "30 to 60%" is for both ends."""
    return (f"{low}%" if high.endswith("%") and re.fullmatch(r"[-−]?[\d.,]+", low) else low), high

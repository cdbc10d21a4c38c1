"""A student's record inside a course platform, which keeps few characters, and keeps them for this student alone.

h1.3fa9c    rw-_0.09_1%2F2_    an entry an item: a status a problem, and then each first try
"""

from collections.abc import Iterator
from itertools import zip_longest

from priorwise.study.homework.assignment import digest
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.record import Record
from priorwise.study.homework.work import FirstTry, Work
from priorwise.study.progress.entries import Entries
from priorwise.study.progress.platform import shortened
from priorwise.study.status import UNTOUCHED

STUDENT = "h1.student"
"""The name and the identifier, on two lines, where the platform gave none and so the student did."""

_BETWEEN = "_"


def platform_record(entries: Entries, blank: Work, paper: Paper) -> Record:
    """It holds no numbers, since a package always draws the same."""
    answers, statuses = {}, {}
    for name, keys in _items(paper):
        letters, *texts = entries.get(name, "").split(_BETWEEN)
        for key, status, text in zip_longest(keys, letters, texts, fillvalue=""):
            if status not in ("", UNTOUCHED):
                answers[key], statuses[key] = FirstTry(text), status
    return Record(blank._replace(answers=answers), statuses)


def platform_entries(entries: Entries, record: Record, paper: Paper) -> dict[str, str]:
    """All that the platform is to keep. Where that is too much, the longest items lose what was typed, but no mark."""
    items = {}
    for name, keys in _items(paper):
        if record.answered(keys):
            texts = [record.work.answers.get(key, FirstTry("")).text.replace(_BETWEEN, " ") for key in keys]
            items[name] = _BETWEEN.join(["".join(map(record.status, keys)), *texts]).rstrip(_BETWEEN)
    kept = items | ({STUDENT: entries[STUDENT]} if STUDENT in entries else {})
    longest = sorted(items, key=lambda name: -len(items[name]))
    return shortened(kept, ((name, items[name].partition(_BETWEEN)[0]) for name in longest))


def standing(record: Record, paper: Paper) -> dict[str, object]:
    """The score is a percentage, with enough decimals for a grade book to get the marks back."""
    keys = paper.every_key
    score = round(100 * record.right(keys) / len(keys), 2) if keys else 100
    return {"score": score, "complete": record.answered(keys) == len(keys)}


def _items(paper: Paper) -> Iterator[tuple[str, list[str]]]:
    """An item's name changes with its questions, so that a replaced package gives no answer to the wrong one."""
    for place in range(len(paper.assignment.items)):
        keys = paper.keys(place)
        yield f"h1.{digest(tuple(keys))[:5]}", keys

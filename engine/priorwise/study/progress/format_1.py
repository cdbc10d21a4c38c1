"""Reads progress of format 1, which kept a quiz's marks by position and no mistakes.

1.lesson.odds          done
1.quiz.odds            rrlw--,4/6       a status a question, then the best finished run if there is one
1.practice.screening   7/10,1101,9c1e
"""

import re

from priorwise.study.progress.entries import Entries, entry_key, is_sound, merge
from priorwise.study.progress.quizzes import QuestionRecord, QuizRecord

_KEY = re.compile(r"1\.(lesson|quiz|practice)\.(.*)")
_QUIZ = re.compile(r"([-wrls]{1,999})(?:,([0-9]+/[0-9]+))?")
_PRACTICE = re.compile(r"[0-9]+/[0-9]+,[01]*,[0-9a-f]*")


def quiz_key(name: str) -> str:
    return f"1.quiz.{name}"


def converted(name: str, text: str) -> tuple[str, str] | None:
    """The entry in today's format. None if it is damaged, or not of format 1."""
    found = _KEY.fullmatch(name)
    if not found:
        return None
    kind, slug = found.groups()
    if kind == "quiz":
        text = _quiz(text)
    elif kind == "practice":
        text = text.replace(",", ".") if _PRACTICE.fullmatch(text) else ""
    return (entry_key(kind, slug), text) if is_sound(entry_key(kind, slug), text) else None


def old_entries(stored: Entries) -> dict[str, str]:
    """Whatever is stored in format 1, converted."""
    return dict(filter(None, map(converted, stored, stored.values())))


def upgraded(stored: Entries) -> dict[str, str]:
    """A store's entries, with those of format 1 converted. A tab left open may have written some since."""
    current = {name: text for name, text in stored.items() if not converted(name, text)}
    return current | merge(current, old_entries(stored))


def _quiz(text: str) -> str:
    found = _QUIZ.fullmatch(text)
    best = found and QuizRecord.read(f"{found[2] or '-'} .--")
    if not found or not best:
        return ""
    return best.with_questions([QuestionRecord("").after(status, "", "") for status in found[1]]).text

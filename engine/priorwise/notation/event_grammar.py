"""Reads the shape of an event or of a P(…), with its names left as they were typed.

chance = list [("|" | "given") list]
list   = either {"," either}
either = each {"or" each}
each   = single {"and" single}
single = {"not"} ("(" list ")" | "neither" single {"nor" single} | name ["=" name]) {"'"}
"""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.logic import Chance, Event, Is, Not, joined
from priorwise.notation import limits

BARE = ""
"""The value of a name that stands alone, until it is known what the name is."""
LONGEST_EVENT = 1_000
DEEPEST = 20

OPENING = r"(?:[Pp](?:[Rr](?:ob(?:ability)?)?)?|Cr|ℙ)\s*[(\[{]"
"""The start of a probability."""

_SPELLINGS = {
    "not": r"[¬~∼˜]|!(?!=)|\\(?:neg|lnot|sim)\b"
    r"|not\b-?|non[- ]|no(?= +(?!(?:and|or|given)\b)\w)|[-−](?!ve\b)(?=[^\W\d])",
    "and": r"&&?|[∩∧⋂]|\\(?:cap|land|wedge)\b|(?:and|but)\b",
    "or": r"[∪∨⋃]|\\(?:cup|lor|vee)\b|or\b",
    "|": r"[|∣│]|(?<!\d)/|\\(?:mid|vert)\b|given(?: that)?\b",
    "'": r"['’′ᶜ]|\^\{?[c∁]\b\}?",
    "≠": r"≠|!=|<>",
    "=": r"==?",
    "(": r"[(\[{]",
    ")": r"[)\]}]",
    ",": ",",
    "neither": r"neither\b",
    "nor": r"nor\b",
    "": r"(?:both|either)\b|\s+",
}
_LETTER = r"[\w\u0300-\u036f\u0900-\u0dff\u0e00-\u0eff+%−-]"
_WORD = rf"(?:(?!ᶜ){_LETTER}|(?<=\w)['’](?=[a-z])|\.(?=\w)|(?<=\d)/(?=\d))+"
_KEYWORD = r"(?:not|and|but|or|nor|given)(?![\w-])"
_NAME = rf"{_WORD}(?:(?:(?<= is)|(?<= are)|(?<= was)|(?<= were)) +not(?= +\w)| +(?!{_KEYWORD}){_WORD})*"
_TOKEN = re.compile(
    "|".join(f"({spelling})" for spelling in (*_SPELLINGS.values(), '"[^"]+"', _NAME)),
    re.IGNORECASE,
)
_KINDS = (*_SPELLINGS, "quoted", "name")
_LETTER_JOINS = re.compile(r"(?:(?<=\b[A-Z])|(?<=[)'])) +([Uuvn]) +(?=[A-Z]\b|[(¬~]|not\b)")
"""A U B, A v B and A n B, where no name could be meant."""
_OVERLINED = re.compile(r"\\(?:overline|bar)(?=\{)")


class _Token(NamedTuple):
    kind: str
    text: str


def parse_event(text: str, field: str) -> Event:
    parser = _Parser(text, field)
    event = parser.listed()
    parser.finish()
    return event


def parse_chance(text: str, field: str) -> Chance:
    """`text` is what stands between the brackets of P(…)."""
    parser = _Parser(text, field)
    chance = Chance(parser.listed(), parser.listed() if parser.take("|") else None)
    parser.finish()
    return chance


def closing(text: str, start: int) -> int | None:
    """Where the bracket closes that was opened just before `start`."""
    depth = 1
    for mark in re.compile(r'"[^"]*"|[(\[{]|[)\]}]').finditer(text, start):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if not depth:
            return mark.start()
    return None


def _tokens(text: str, field: str) -> list[_Token]:
    limits.check_count(field, len(text), LONGEST_EVENT, "characters in an event")
    text = _LETTER_JOINS.sub(lambda join: " and " if join[1] == "n" else " or ", " ".join(text.split()))
    text = _OVERLINED.sub("¬", text)
    tokens: list[_Token] = []
    at = 0
    while at < len(text):
        match = _TOKEN.match(text, at)
        if not match or not match.lastindex:
            raise ProblemError(field, _stray(text[at]))
        if kind := _KINDS[match.lastindex - 1]:
            tokens.append(_Token(kind, match[0].strip()))
        at = match.end()
    return tokens


def _stray(mark: str) -> str:
    if mark in "<>≤≥":
        return f"An event cannot compare with {quoted(mark)}. Name it in words, such as “over 60”."
    return f"{quoted(mark)} cannot be part of an event. Join names with not, and, or, or put the name in quotes."


class _Parser:
    def __init__(self, text: str, field: str) -> None:
        self.field = field
        self.tokens = _tokens(text, field)
        self.at = 0
        self.depth = 0

    def take(self, *kinds: str) -> _Token | None:
        if self.at == len(self.tokens) or self.tokens[self.at].kind not in kinds:
            return None
        self.at += 1
        return self.tokens[self.at - 1]

    def finish(self) -> None:
        if self.at == len(self.tokens):
            return
        kind, text = self.tokens[self.at]
        messages = {
            "|": f"{quoted(text)} stands once in a P(…), outside all brackets. Join conditions with “and”.",
            ")": "A bracket closes that was never opened.",
            "=": "An event has one “=” for each variable, as in “way = bus”.",
        }
        raise ProblemError(self.field, messages.get(kind, f"Put “and” or “or” before {quoted(text)}."))

    def listed(self) -> Event:
        parts = [self._either()]
        while self.take(","):
            self.take("and")
            parts.append(self._either())
        return joined("and", *parts)

    def _either(self) -> Event:
        return self._series("or", lambda: self._series("and", self._single))

    def _series(self, word: Literal["and", "or"], part: Callable[[], Event]) -> Event:
        parts = [part()]
        while self.take(word):
            parts.append(part())
        return joined(word, *parts)

    def _single(self) -> Event:
        self.depth += 1
        limits.check_count(self.field, self.depth, DEEPEST, "levels of brackets and “not”")
        event = _opposite(self._single()) if self.take("not") else self._plain()
        while self.take("'"):
            event = _opposite(event)
        self.depth -= 1
        return event

    def _plain(self) -> Event:
        if self.take("("):
            event = self.listed()
            if not self.take(")"):
                self.finish()
                raise ProblemError(self.field, "A bracket is never closed.")
            return event
        if self.take("neither"):
            parts = [self._single()]
            while self.take("nor"):
                parts.append(self._single())
            return joined("and", *map(_opposite, parts))
        name, denied = self._name()
        if sign := self.take("=", "≠"):
            denied ^= (sign.kind == "≠") ^ bool(self.take("not"))
            event = Is(name, self._name()[0])
        else:
            event = Is(name, BARE)
        return Not(event) if denied else event

    def _name(self) -> tuple[str, bool]:
        """The name, and whether it denies itself, as "test is not positive" does."""
        token = self.take("name", "quoted")
        if not token:
            raise ProblemError(self.field, self._missing())
        limits.check_count(self.field, len(token.text), limits.NAME_LENGTH, "characters in a name")
        if token.kind == "quoted":
            return token.text[1:-1].strip() or token.text, False
        name, denials = re.subn(r"(?i) not(?= )", "", token.text.replace("−", "-"))
        return name, denials % 2 == 1

    def _missing(self) -> str:
        if self.at < len(self.tokens):
            return f"A name is missing before {quoted(self.tokens[self.at].text)}."
        return f"A name is missing after {quoted(self.tokens[-1].text)}." if self.tokens else "Name an event."


def _opposite(event: Event) -> Event:
    return event.event if isinstance(event, Not) else Not(event)

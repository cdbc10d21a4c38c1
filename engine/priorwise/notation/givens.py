"""Reads the field `givens`: facts such as "P(E | H) = 0.7", one to a line or parted by ";"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain, islice
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say, to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.logic import Chance, Is, Variable, atoms
from priorwise.notation import limits
from priorwise.notation.clean import clean
from priorwise.notation.event_grammar import BARE, LONGEST_EVENT, OPENING, closing, parse_chance
from priorwise.notation.events import write_chance
from priorwise.notation.lookalikes import GROUP_WORDS, Lookalike, lookalike
from priorwise.notation.number_patterns import DECIMAL, WHOLE
from priorwise.notation.numbers import read_probability
from priorwise.notation.variables import Resolver, variables_of

if TYPE_CHECKING:
    from priorwise.notation import statements
    from priorwise.notation.statements import Statement, Typed
else:
    statements = LazyModule("priorwise.notation.statements")

FIELD = "givens"
LONGEST = 500_000
MOST_GIVENS = 2_000
MOST_VALUES = 1_000
MOST_NAMES = 20_000
BLANK = "?"
"""Stands for a number in a row of a network that is not given. It is read as 0, which must not be used."""
QUESTION = to_say("This is a question. Put it with what you ask, and not among the givens.")

Relation: TypeAlias = Literal["=", ">=", "<="]

_RELATIONS: dict[Relation, str] = {
    ">=": r">=|=>|[≥⩾]|\\geq?\b|(?:is )?at least\b",
    "<=": r"<=|=<|[≤⩽]|\\leq?\b|(?:is )?at most\b",
    "=": r"==?|＝|:|is\b|,?(?=\s*\.?\d)",  # The last is for two columns of a spreadsheet.
}
_RELATION = "|".join(f"({spelling})" for spelling in _RELATIONS.values()) + "|([<>])"
_AFTER, _BEFORE = re.compile(rf'"?\s*+(?:{_RELATION})\s*'), re.compile(rf"(?:{_RELATION})\s*$")
_TURNED: dict[Relation, Relation] = {"=": "=", ">=": "<=", "<=": ">="}
_OPENING = re.compile(rf"(?<![^\W\d]){OPENING}")
_BULLET = re.compile(r"[\s$]*(?:(?:[-*•–]|\(?\w{1,3}\)|\d{1,3}\.)\s+)?[\s$\"]*")
_USUAL = re.compile(rf'P\(([^()\[\]{{}}"]*)\) = ((?:{DECIMAL}|{WHOLE}/{WHOLE})%?)')
"""Nearly every given is typed like this, and needs no searching."""


class Given(NamedTuple):
    chance: Chance
    relation: Relation
    value: Fraction
    line: int
    """Counted from 1."""
    span: tuple[int, int]
    """Where its number stands in the cleaned field."""
    number: str
    """As it was typed."""
    valued: bool
    """Whether its event was typed with a value, as in "rain = true"."""

    def written(self) -> str:
        return f"{write_chance(self.chance)} {self.relation.replace('>=', '≥').replace('<=', '≤')} {self.number}"


class Givens(NamedTuple):
    variables: tuple[Variable, ...]
    givens: tuple[Given, ...]
    statements: "tuple[Statement, ...]" = ()


@lru_cache(maxsize=4)
def read_givens(text: str, *, blanks: bool = False, related: bool = False) -> Givens:
    """Raises `ProblemError`, with the line at fault in its message and, counted from 0, as its `cell`.

    A given that relates several probabilities is refused, unless `related` is set.
    """
    limits.check_count(FIELD, len(text), LONGEST, "characters in the givens")
    text = clean(text)
    typed: list[Given] = []
    said: list[Typed] = []
    for line, start, end in _entries(text):
        try:
            entry = _Entry(text, line, start, end, blanks=blanks)
            plain, further = entry.with_statements() if related else (entry.plain(), [])
            typed += plain
            said += further
        except ProblemError as error:
            raise on_line(error, line, text[start:end]) from None
        limits.check_count(FIELD, len(typed) + len(said), MOST_GIVENS, "givens")
    if not typed and not any(each.chances() for each in said):
        raise _ill_formed(say("Type what you are given, one fact to a line."))
    chances = [*(given.chance for given in typed), *(chance for each in said for chance in each.chances())]
    named = list(islice(chain.from_iterable(map(_names_in, chances)), MOST_NAMES + 1))
    limits.check_count(FIELD, len(named), MOST_NAMES, "names in all")
    named = list(dict.fromkeys(named))
    limits.check_count(FIELD, len(named), MOST_VALUES, "different events and values")
    variables = variables_of(named, in_bits=_in_bits(typed, named))
    _check_lookalikes(text, variables, typed, named)
    resolver = Resolver(variables, FIELD)
    givens = tuple(_resolved(given, resolver) for given in typed)
    return Givens(variables, givens, statements.resolved(said, variables, resolver) if said else ())


def on_line(error: ProblemError, line: int, entry: str) -> ProblemError:
    """The same refusal, pointing at a line of the givens."""
    where = say("Line {line}, {entry}", line=line, entry=quoted(entry))
    return ProblemError(FIELD, error.message, error.repairs).at(where, str(line - 1))


@lru_cache(maxsize=4)
def lookalikes(events: tuple[str, ...]) -> Mapping[str, Lookalike]:
    """Those of the names that may be about the others. They are remembered, since few keys change a name."""
    known = dict.fromkeys(events)
    return {name: like for name in events if (like := lookalike(name, known))}


def _ill_formed(fault: str) -> ProblemError:
    form = say("Write it like P(A) = 0.3 or P(B | A) = 90%.")
    return ProblemError(FIELD, f"{fault} {form}")


def _in_bits(typed: Sequence[Given], named: Sequence[Is]) -> bool:
    """Whether several variables have only the values 0 and 1, and no two givens leave room for a third."""
    valued = {atom for atom in named if atom.value != BARE}
    if len({atom.variable for atom in valued}) < 2 or any(atom.value not in ("0", "1") for atom in valued):
        return False
    values = {given.chance: given.value for given in typed if given.number != BLANK}
    return all(
        value + values.get(Chance(Is(event.variable, "0"), condition), 1 - value) >= 1
        for (event, condition), value in values.items()
        if isinstance(event, Is) and event.value == "1"
    )


def _resolved(given: Given, resolver: Resolver) -> Given:
    try:
        return Given(resolver.chance(given.chance), *given[1:])
    except ProblemError as error:
        raise error.at(say("Line {line}", line=given.line), str(given.line - 1)) from None


def _check_lookalikes(text: str, variables: Sequence[Variable], typed: Sequence[Given], named: Sequence[Is]) -> None:
    """A name is taken as it stands if it is in quotes or has a value. So is "either", if it has rows of its own."""
    valued = {atom.variable for atom in named if atom.value != BARE}
    for name, like in lookalikes(tuple(each.name for each in variables if each.is_yes_or_no)).items():
        if name in valued or f'"{name}"' in text:
            continue
        rows = (given for given in typed if given.chance.condition and Is(name, BARE) in _names_in(given.chance))
        if name.lower() not in GROUP_WORDS or len(list(rows)) < 2:
            raise like.question(FIELD, text)


@lru_cache(maxsize=MOST_GIVENS)
def _names_in(chance: Chance) -> tuple[Is, ...]:
    return *atoms(chance.event), *atoms(chance.condition)


def _entries(text: str) -> Iterator[tuple[int, int, int]]:
    """The line, start and end of each entry. A "#" starts a remark."""
    line = 1
    for match in re.finditer(r'\n|#.*|(?:"[^"\n]*"|[^;\n#])+', text):
        line += match[0] == "\n"
        if match[0][0] != "#" and match[0].strip():
            yield line, match.start(), match.end()


class _Entry:
    """One entry, which may hold several givens: "0.2 <= P(A) <= 0.4", "P(A) = P(B) = 1/2" or "P(A) = 1, P(B) = 0"."""

    def __init__(self, text: str, line: int, start: int, end: int, *, blanks: bool) -> None:
        self.text, self.line, self.end, self.blanks = text, line, end, blanks
        bullet = _BULLET.match(text, start, end)
        self.start = bullet.end() if bullet else start

    def plain(self) -> list[Given]:
        if usual := _USUAL.fullmatch(self.text, self.start, self.end):
            return [self._given(parse_chance(usual[1], FIELD), "=", *usual.span(2))]
        return list(islice(self._givens(), MOST_GIVENS + 1))

    def with_statements(self) -> "tuple[list[Given], list[Typed]]":
        """For an entry that may also relate probabilities, as "P(A) = 0.4, and A and B are independent" does."""
        try:
            return self.plain(), []
        except ProblemError:
            clauses = statements.clauses(self.text[self.start : self.end])
            if not any(relates for _, _, relates in clauses):
                raise
        plain, said = [], []
        for first, last, relates in clauses:
            start, end = self.start + first, self.start + last
            if relates:
                said += statements.read_clause(self.text[start:end], self.line)
            else:
                plain += _Entry(self.text, self.line, start, end, blanks=self.blanks).plain()
        return plain, said

    def _givens(self) -> Iterator[Given]:
        opening = _OPENING.search(self.text, self.start, self.end)
        if not opening:
            if "independen" in self.text[self.start : self.end].lower():
                advice = say("To say that B is independent of A, give P(B | A) and P(B | not A) the same number.")
                raise ProblemError(FIELD, advice)
            raise _ill_formed(say("A given needs P(…) around its event."))
        before = self._before(opening.start())
        waiting: list[Chance] = []
        while opening:
            close = closing(self.text[opening.end() : min(self.end, opening.end() + LONGEST_EVENT + 1)], 0)
            if close is None:
                limits.check_count(FIELD, self.end - opening.end(), LONGEST_EVENT, "characters in an event")
                raise ProblemError(FIELD, say("A bracket is never closed."))
            after = opening.end() + close + 1
            waiting.append(parse_chance(self.text[opening.end() : after - 1], FIELD))
            limits.check_count(FIELD, len(waiting), MOST_GIVENS, "givens")
            opening = _OPENING.search(self.text, after, self.end)
            stop = opening.start() if opening else self.end
            if opening and self.text[after:stop].strip() == "=":
                continue
            bounds = [before] if before else []
            if opening or not before or self.text[after:stop].strip(" \t.,$"):
                bounds.append(self._after(after, stop, last=not opening, chained=len(waiting) > 1))
            yield from (self._given(chance, *bound) for bound in bounds for chance in waiting)
            before, waiting = None, []

    def _before(self, stop: int) -> tuple[Relation, int, int] | None:
        words = self.text[self.start : stop].strip()
        if not words:
            return None
        sign = _BEFORE.search(self.text, max(self.start, stop - 100), stop)
        if not sign:
            raise _ill_formed(say("{words} cannot stand before the probability.", words=quoted(words)))
        if not any(map(str.isnumeric, words)) and sign[0].strip() == ":":
            return None  # A label, as in "Sensitivity: P(positive | ill) = 90%".
        return _TURNED[self._relation(sign)], self.start, sign.start()

    def _after(self, start: int, stop: int, *, last: bool, chained: bool) -> tuple[Relation, int, int]:
        sign = _AFTER.match(self.text, start, stop)
        number = self.text[sign.end() : stop].rstrip(" \t$") if sign else ""
        parted = number.removesuffix(" and").rstrip(" ,.$")
        if not last and (not parted or (parted == number and not self._has_number(stop))):
            raise _ill_formed(say("A given sets one probability against a number."))
        if not sign or not parted:
            missing = say("These probabilities have no number." if chained else "This probability has no number.")
            raise _ill_formed(missing)
        if parted == BLANK and not self.blanks:
            raise ProblemError(FIELD, say(QUESTION))
        return self._relation(sign), sign.end(), sign.end() + len(parted)

    def _has_number(self, start: int) -> bool:
        """Whether the probability at `start` begins a given of its own, and is not a factor in the last one."""
        return bool(re.search(r"[)\]}]\s*[=<>≤≥]", self.text[start : min(self.end, start + LONGEST_EVENT)]))

    def _relation(self, sign: re.Match[str]) -> Relation:
        if sign.lastindex and sign.lastindex <= len(_RELATIONS):
            return list(_RELATIONS)[sign.lastindex - 1]
        mark, at = sign[4], sign.end(4)
        repair = Repair(say("Read it as {reading}", reading=f"{mark}="), {FIELD: f"{self.text[:at]}={self.text[at:]}"})
        message = say("A bound includes its end, so write “{mark}=” for “{mark}”.", mark=mark)
        raise ProblemError(FIELD, message, [repair])

    def _given(self, chance: Chance, relation: Relation, start: int, end: int) -> Given:
        number = self.text[start:end].rstrip()
        end = start + len(number)
        try:
            value = Fraction(0) if number == BLANK else read_probability(number.replace("\\%", "%"), FIELD)
        except ProblemError as error:
            mended = (
                Repair(each.label, {FIELD: self.text[:start] + each.applied({FIELD: number})[FIELD] + self.text[end:]})
                for each in error.repairs
            )
            raise ProblemError(FIELD, error.message, list(mended)) from None
        valued = _names_in(chance)[0].value != BARE
        return Given(chance, relation, value, self.line, (start, end), number, valued)

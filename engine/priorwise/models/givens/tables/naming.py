"""Reads and writes events in a table's own names, whatever signs and joining words those hold."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.logic import Chance, Event, Is, Joined, Not, replaced
from priorwise.models.givens.tables.cells import UNNAMED, ReadTable
from priorwise.models.givens.tables.comparisons import Compared, compared, numbers_test
from priorwise.models.givens.tables.counts import COMPARISONS
from priorwise.notation import names
from priorwise.notation.clean import clean
from priorwise.notation.event_grammar import BARE, parse_event
from priorwise.notation.events import write_event
from priorwise.notation.number_patterns import DECIMAL
from priorwise.notation.quantity_names import FIELD
from priorwise.notation.table.entries import TRUTH, key_of
from priorwise.notation.typed import in_language
from priorwise.notation.value_names import shown_value
from priorwise.notation.variables import needs_value, only_owner, parsed_chance

_NUMBER = f"-?{DECIMAL}"
_SIGNS = {">=": "≥", "<=": "≤"}
_TURNED = str.maketrans("<>≤≥", "><≥≤")
_UNEQUAL = "[<>]=?|[≤≥]"
_IN_WORDS = {
    ">=": "at least",
    "<=": "at most",
    ">": "above|over|(?:more|greater) than",
    "<": "below|under|(?:less|fewer) than",
}


class Naming:
    def __init__(self, table: ReadTable) -> None:
        self._values = table.counts.values
        uses = Counter(value.casefold() for values in self._values.values() for value in values)

        def needs_name(name: str, value: str) -> bool:
            is_code = re.fullmatch(_NUMBER, value) or (name not in UNNAMED and key_of(value) in TRUTH)
            return uses[value.casefold()] > 1 or bool(is_code)

        named = {name for name, values in self._values.items() if any(needs_name(name, each) for each in values)}
        self._unsaid = self._values.keys() - named if table.is_two_way else set()
        """The variables whose values make sense without their name, as a two-way table's headings mostly do."""

    def read_chance(self, text: str) -> Chance:
        event, condition = parsed_chance(self._quoted(text))
        return Chance(self._event(event, FIELD), condition and self._event(condition, FIELD))

    def read_event(self, text: str, field: str) -> Event | None:
        """None for blank text. Events on several lines all happened."""
        lines = filter(None, (line.strip(" ,.\t") for line in re.split(r"[;\n]", self._quoted(text))))
        return self._event(parse_event(listed, field), field) if (listed := ", ".join(lines)) else None

    def event(self, event: Event) -> str:
        return in_language(self._spelt(event), "events")

    def chance(self, chance: Chance) -> str:
        return in_language(self.written(chance), "events")

    def heading(self, name: str, value: str) -> str:
        return self.value(name, shown_value(value))

    def written(self, chance: Chance) -> str:
        """In the English grammar, as a field holds it."""
        condition = f" | {self._spelt(chance.condition)}" if chance.condition else ""
        return f"P({self._spelt(chance.event)}{condition})"

    def value(self, name: str, value: str) -> str:
        return value if name in self._unsaid else f"{name} = {value}"

    def _spelt(self, event: Event) -> str:
        if isinstance(event, Compared):
            return event.text
        if isinstance(event, Not):
            inner = self._spelt(event.event)
            return f"not {inner}" if inner.isalnum() else f"not ({inner})"
        if isinstance(event, Joined):
            parts = (f"({self._spelt(it)})" if isinstance(it, Joined) else self._spelt(it) for it in event.parts)
            return f" {event.word} ".join(parts)
        name, value = event
        return self.value(name, value) if value in self._values[name] else f"{name} {value}"

    def _quoted(self, text: str) -> str:
        """With quotes around the table's names that the grammar would take apart, such as "non-smoker" or "65+"."""
        text = clean(text)
        lower = text.casefold()
        known = {name for variable, values in self._values.items() for name in (variable, *values)}
        odd = [
            name for name in known if name.casefold() in lower and not name.isalpha() and write_event(Is(name)) != name
        ]
        if odd:
            spelt = "|".join(map(re.escape, sorted(odd, key=len, reverse=True)))
            text = re.sub(
                rf'(?i)"[^"]*"|(?<![\w+-])({spelt})(?![\w+-])', lambda it: f'"{it[1]}"' if it[1] else it[0], text
            )
        text = self._comparisons(text) if self._numeric else text
        bound = rf'"[^"]*"|({_UNEQUAL}) ?({_NUMBER})(?![\w.])'
        return re.sub(bound, lambda it: f'= "{_SIGNS.get(it[1], it[1])} {it[2]}"' if it[1] else it[0], text)

    @cached_property
    def _numeric(self) -> list[str]:
        """The variables whose values are all numbers, the longest name first."""
        found = (name for name, values in self._values.items() if all(re.fullmatch(_NUMBER, it) for it in values))
        return sorted(found, key=len, reverse=True)

    def _comparisons(self, text: str) -> str:
        """With each bound as "age > 30", and quotes around any other statement about numbers, such as "X + Y = 2"."""
        name = "|".join(map(re.escape, self._numeric))
        variable, number = rf'(?:(?:{name})(?!\w)|"(?:{name})")', rf"({_NUMBER})(?![\w/]|\.\d)"
        term = rf"(?:-?{DECIMAL}?(?:{name})|{_NUMBER})(?!\w)"
        side = rf"{term}(?: ?[-−+*×/^] ?{term})*+"

        def rewrite(pattern: str, new: str, text: str) -> str:
            unquoted = rf'(?i)(?P<found>(?<![\w.])(?:{pattern}))|"[^"]*"'
            return re.sub(unquoted, lambda it: new.format(*it.groups()) if it["found"] else it[0], text)

        def statement(found: re.Match[str]) -> str:
            pieces = [piece.strip() for piece in re.split(f"({_UNEQUAL})", found[0])]
            if not found[1] or not re.search(rf"(?i)(?:{name})", found[1]):
                return found[0]
            if re.fullmatch(rf"(?i){variable} ?(?:{_UNEQUAL}|[=!]?=|≠) ?{_NUMBER}", found[1]):
                return found[0]
            if len(pieces) in (3, 5) and _found(pieces[2], self._numeric):
                ends = [(pieces[1].translate(_TURNED), pieces[0]), *zip(pieces[3::2], pieces[4::2], strict=True)]
                if all(re.fullmatch(_NUMBER, end) for _, end in ends):
                    return f"({' and '.join(f'{pieces[2]} {sign} {end}' for sign, end in ends)})"
            return f'"{found[1]}"'

        text = rewrite(rf"({variable}) (?:is )?between {number} and {number}", "({1} >= {2} and {1} <= {3})", text)
        for sign, words in _IN_WORDS.items():
            text = rewrite(rf"({variable}) (?:is )?(?:{words}) {number}", f"{{1}} {sign} {{2}}", text)
        return re.sub(rf'(?i)"[^"]*"|(?<![\w.])({side}(?: ?(?:{_UNEQUAL}|[=!]?=|≠) ?{side})+)', statement, text)

    def _event(self, event: Event, field: str) -> Event:
        return replaced(
            event, lambda it: self._alone(it.variable, field) if it.value == BARE else self._valued(*it, field)
        )

    def _alone(self, word: str, field: str) -> Event:
        """A variable that is true or false, a value without its variable, or else a statement about numbers."""
        name = _found(word, list(self._values))
        if name and (true := self._truth(name, is_true=True)):
            return Is(name, true)
        owners = [Is(each, value) for each, values in self._values.items() if (value := _found(word, values))]
        if owner := only_owner(word, [each for each in owners if each.value == word] or owners, field):
            return owner
        if name:
            raise needs_value(name, self._values[name], field)
        if self._numeric and re.search("[=<>≤≥≠]", word):
            spelt = re.sub(r"[^\W\d]\w*", lambda it: _found(it[0], self._numeric) or it[0], word)
            if about := [each for each in self._numeric if each in re.findall(r"[^\W\d]\w*", spelt)]:
                own = {each: self._values[each] for each in about}
                return compared(spelt, own, numbers_test(spelt, about, field), field)
        known = [value for values in self._values.values() for value in values]
        raise ProblemError(
            field, names.unknown(word, list(dict.fromkeys([*known, *self._values])), "names in the table")
        )

    def _valued(self, typed: str, value: str, field: str) -> Event:
        if not (name := _found(typed, list(self._values))):
            raise ProblemError(field, names.unknown(typed, list(self._values), "variables in the table"))
        values, key = self._values[name], key_of(value)
        if not _found(value, values) and (other := _found(value, [each for each in self._values if each != name])):
            both = {name: values, other: self._values[other]}
            return compared(f"{name} = {other}", both, lambda one, two: key_of(one) == key_of(two), field)
        if found := _found(value, values) or (key in TRUTH and self._truth(name, is_true=TRUTH[key])):
            return Is(name, found)
        if not re.fullmatch(f"[{''.join(COMPARISONS)}] {_NUMBER}", value):
            raise ProblemError(field, names.unknown(value, values, say("values of {name}", name=quoted(name))))
        if word := next((each for each in values if not re.fullmatch(_NUMBER, each)), None):
            message = say(
                "{name} cannot be compared, since {value} is not a plain number.", name=quoted(name), value=quoted(word)
            )
            raise ProblemError(field, message)
        return Is(name, value)

    def _truth(self, name: str, *, is_true: bool) -> str | None:
        """The value that means true, or false, if the variable's values are no more than one of each."""
        meanings = {TRUTH.get(key_of(value)): value for value in self._values[name]}
        return meanings.get(is_true) if None not in meanings and len(meanings) == len(self._values[name]) else None


def _found(name: str, among: Sequence[str]) -> str | None:
    place = names.find(name, among)
    if place is None and name[:1].isdecimal():
        typed, *known = (key_of(re.sub(" ?[-–—] ?", "-", each)) for each in (name, *among))
        place = names.find(typed, known)
    return None if place is None else among[place]

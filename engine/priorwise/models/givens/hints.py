"""What a reader may know from the words of an exercise, and has not told the lab."""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from priorwise.core.logic import Is
from priorwise.core.model import Fields
from priorwise.models.givens.problem import GivensProblem
from priorwise.notation import write
from priorwise.notation.clean import clean
from priorwise.notation.events import write_event
from priorwise.notation.givens import FIELD

_OPPOSITES = [
    *(("positive", "negative"), ("pos", "neg"), ("+ve", "-ve"), ("+", "-"), ("heads", "tails"), ("true", "false")),
    *((unwell, well) for unwell in ("ill", "sick", "disease", "diseased", "infected") for well in ("well", "healthy")),
    *(("guilty", "innocent"), ("pass", "fail"), ("passes", "fails"), ("spam", "ham"), ("success", "failure")),
]
_FIELDS = (FIELD, "data", "ask")
_KINDS = ("which", "kind", "sort")
_MOST_ALTERNATIVES = 6


class Hint(NamedTuple):
    question: str
    button: str
    changes: Fields


def hints(problem: GivensProblem, fields: Fields) -> list[Hint]:
    """`fields` are those that the problem was read from."""
    if problem.clash or not problem.region.freedom:
        return []
    return [*_opposites(problem, fields), *_alternatives(problem, fields)][:2]


def _opposites(problem: GivensProblem, fields: Fields) -> Iterator[Hint]:
    names = [each.name for each in problem.cases.variables if each.is_yes_or_no]
    for pair in combinations(names, 2):
        for kept, other in (pair, pair[::-1]):
            if _are_opposites(kept.lower(), other.lower()):
                word = re.compile(rf"(?i)(?<![\w+-]){re.escape(other)}(?![\w+-])(?=\s*(?:[^\w\s]|$|and|or|given))")
                denial = f"not {write_event(Is(kept))}"
                changes = {name: denial.join(word.split(clean(fields.get(name, "")))) for name in _FIELDS}
                question = f"“{kept}” and “{other}” are read as two events, which could both be true."
                yield Hint(question, f"Read “{other}” as “{denial}”", changes)


def _are_opposites(first: str, second: str) -> bool:
    if second in (f"un{first}", f"non{first}", f"in{first}"):
        return len(first) > 3
    return any(one in first and first.replace(one, other) == second for one, other in _OPPOSITES)


def _alternatives(problem: GivensProblem, fields: Fields) -> Iterator[Hint]:
    """Events whose probabilities add up to 1, such as three machines that each make a share of the output."""
    plain = [each for each in problem.givens if each.relation == "=" and not each.chance.condition]
    own = {each.chance.event.variable: each for each in plain if isinstance(each.chance.event, Is)}
    chosen = [each for name, each in own.items() if each.chance.event == Is(name)]
    taken = {each.name.casefold() for each in problem.cases.variables}
    kind = next((word for word in _KINDS if word not in taken), None)
    if not kind or not 2 <= len(chosen) <= _MOST_ALTERNATIVES or sum(each.value for each in chosen) != 1:
        return
    union = 0
    for each in chosen:
        union |= problem.cases.where(each.chance.event)
    if not problem.region.possible & ~union:
        return
    text, names = clean(fields[FIELD]), [write_event(each.chance.event) for each in chosen]
    for name, given in reversed(list(zip(names, chosen, strict=True))):
        found = list(re.finditer(rf"(?i)(?<=[(\[{{])\s*{re.escape(name)}\s*(?=[)\]}}])", text[: given.span[0]]))
        if not found:
            return
        text = f"{text[: found[-1].start()]}{kind} = {name}{text[found[-1].end() :]}"
    listed = write.listing([f"“{name}”" for name in names])
    question = f"{listed} add up to 1, but nothing says that they cannot happen together."
    yield Hint(question, "Exactly one of them is true", {FIELD: text})

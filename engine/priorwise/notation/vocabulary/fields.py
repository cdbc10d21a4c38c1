"""Which words are read in each field of a problem, and which names they must leave alone."""

import re
from functools import lru_cache

from priorwise.core.model import Fields
from priorwise.notation import cells, limits
from priorwise.notation.clean import clean
from priorwise.notation.fields import model_or_default
from priorwise.notation.vocabulary import rewriting, sheets
from priorwise.notation.vocabulary.rewriting import Names

NUMBER = "cost"
"""A field that is read as any other box for a number is."""

_TABLES = ("prior", "likelihoods", "urns", "ratios", "payoffs", "losses", "table")
_PLACES = {
    **dict.fromkeys((*_TABLES, NUMBER, "interval", "below", "ahead", "points", "unknown"), "number"),
    **dict.fromkeys(("prior", "noise"), "prior"),
    **dict.fromkeys(("replace", "predict"), "switch"),
    **{"data": "data", "ask": "question", "givens": "events"},
}
"""Any other field holds only names or prose, unless its model has a formula there."""
_LABEL = re.compile(r"(?:^|[;\n,])([^;\n,:]{1,200}):")
_MOST_NAMES = 2 * limits.HYPOTHESES
_NAMING = ("lab", "hypotheses", "outcomes", "groups", "unknown", *_TABLES)


def in_english(field: str, text: str, fields: Fields, own: frozenset[str] = frozenset()) -> str:
    """`own` are the problem's `own_words`."""
    if not (place := _place(field, fields)):
        return text
    names = _names_for(field, text, fields)._replace(words=own)
    return rewriting.in_english(sheets.table_in_english(text, names) if field in _TABLES else text, place, names)


def in_language(field: str, text: str, fields: Fields, own: frozenset[str]) -> str:
    if not (place := _place(field, fields)):
        return text
    names = _names_for(field, text, fields)._replace(words=own)
    shown = rewriting.in_language(text, place, names)
    whole = sheets.table_in_language(shown, names) if field in _TABLES else shown
    return whole if whole == shown or in_english(field, whole, fields, own) == text else shown


def all_in_english(fields: Fields) -> dict[str, str]:
    return {field: in_english(field, text, fields) for field, text in fields.items()}


def own_words(fields: Fields) -> frozenset[str]:
    """The phrases of the language that stand in these English fields, as "y" does in the event "rock y roll".

    They were not typed as the language's, or they would have been rewritten. So they are not, anywhere in this problem.
    """
    found: set[str] = set()
    for field, text in fields.items():
        if place := _place(field, fields):
            names = _names_for(field, text, fields)
            found |= {swap.words for swap in rewriting.swaps(text, place, names)}
            found |= {swap.words for swap in sheets.headings(text, names).values()} if field in _TABLES else set()
    return frozenset(found - {""})


def _place(field: str, fields: Fields) -> str:
    model = model_or_default(fields)
    if model.data == "events" and field in ("data", "ask"):
        return "events"
    return "formula" if field in model.formulas else _PLACES.get(field, "")


def _names_for(field: str, text: str, fields: Fields) -> Names:
    """A field's own rows name things too. What is being declared has no names yet."""
    if field == "unknown":
        return Names()
    naming = {**fields, field: text} if field in _TABLES else fields
    return _names(tuple((name, naming[name]) for name in _NAMING if name in naming))


@lru_cache(maxsize=16)
def _names(naming: tuple[tuple[str, str], ...]) -> Names:
    fields = {field: clean(text) for field, text in naming}
    labels = {field: [cells.unquote(it) for it in _LABEL.findall(fields.get(field, ""))] for field in _TABLES}
    outcomes = [name for test in cells.split(fields.get("outcomes", ""), "|") for name in cells.names(test)]
    others = [name for field in ("hypotheses", "groups") for name in cells.names(fields.get(field, ""))]
    others += [name for field in _TABLES if field != "ratios" for name in labels[field]]
    others += re.findall(r"(?<![\w.])[^\W\d]\w*", fields.get("unknown", ""))
    others += [
        cell for cell in sheets.worded_cells(fields.get("table", "")) if " " in cell and not sheets.is_heading(cell)
    ]
    return Names(tuple(outcomes + labels["ratios"])[:_MOST_NAMES], tuple(dict.fromkeys(others))[:_MOST_NAMES])

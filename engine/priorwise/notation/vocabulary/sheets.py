"""A language's words in the cells of a table."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import lru_cache

from priorwise.core.model import Fields, Model
from priorwise.core.sheet import Answer, SheetReading
from priorwise.notation import cells
from priorwise.notation.vocabulary import rewriting
from priorwise.notation.vocabulary.rewriting import Names, Swap, folded

_INSIDE = r'[^\t,;|\r\n"]'
_WORDED = re.compile(rf"(?<!{_INSIDE}) *+({_INSIDE}*?[^\W\d_]{_INSIDE}*)")
QUOTED = re.compile(r"(?<=[“«„])[^“”«»„<]+(?=[”»“])")
"""What a message quotes."""
_VALUES = ("yes", "no")
_LONGEST = 100


@lru_cache(maxsize=4)
def worded_cells(text: str) -> Mapping[str, int]:
    """How often each cell with a letter in it comes."""
    return Counter(cell.rstrip() for cell in _WORDED.findall(text) if len(cell) <= _LONGEST)


def is_heading(cell: str) -> bool:
    """Whether the whole cell is a phrase of the language."""
    return _as_a_whole(cell, Names()) is not None


def table_in_english(text: str, names: Names) -> str:
    """A table that becomes a field. Only whole cells are rewritten, since the others are the problem's names."""
    return _with_cells(text, {cell: swap.text for cell, swap in headings(text, names).items()})


def table_in_language(text: str, names: Names) -> str:
    worded = worded_cells(text) if "\n" in text else {}
    shown = {cell: rewriting.in_language(cell, "table", names) for cell in worded if cell.count(" ") < 2}
    return _with_cells(text, {cell: new for cell, new in shown.items() if is_heading(new)})


def headings(text: str, names: Names) -> dict[str, Swap]:
    """The cells that are phrases of the language. Yes and no must come again, or they name two rows or columns."""
    worded = worded_cells(text) if "\n" in text else {}
    swaps = ((cell, _as_a_whole(cell, names)) for cell in worded if not any(map(str.isdecimal, cell)))
    return {cell: swap for cell, swap in swaps if swap and (swap.text not in _VALUES or _repeats(cell, worded))}


def _repeats(cell: str, worded: Mapping[str, int]) -> bool:
    return worded[cell] > 1 or sum(folded(other) == folded(cell) for other in worded) > 1


def _as_a_whole(cell: str, names: Names) -> Swap | None:
    return next((swap for swap in rewriting.swaps(cell, "table", names) if swap[:2] == (0, len(cell))), None)


def _with_cells(text: str, new: Mapping[str, str]) -> str:
    def changed(found: re.Match[str]) -> str:
        cell = found[1].rstrip()
        return found[0].replace(cell, new[cell], 1) if cell in new else found[0]

    return _WORDED.sub(changed, text) if new else text


def read(model: Model[object], text: str, choices: Fields, fields: Fields) -> SheetReading:
    """The model reads the sheet in English, and what it says of it has the sheet's own words again."""
    assert model.read_sheet
    names = Names(tuple(cells.names(fields.get("outcomes", ""))), tuple(cells.names(fields.get("groups", ""))))
    is_kept = model.sheet_field != "data"
    swaps = {cell: [swap] for cell, swap in headings(text, names).items()} if is_kept else _in_cells(text, names)
    english = {cell: rewriting.applied(cell, each) for cell, each in swaps.items()}
    typed = {swap.text: cell[swap.start : swap.end] for cell, each in reversed(swaps.items()) for swap in each}
    to_english, to_typed = _replacing({old: new for new, old in typed.items()}), _replacing(typed)
    reading = model.read_sheet(_with_cells(text, english), {key: to_english(it) for key, it in choices.items()}, fields)
    named = " ".join(reading.fields.get(field, "") for field in ("outcomes", "groups"))
    renamed = _replacing({word: old for word, old in typed.items() if word in named})
    return reading._replace(
        fields={field: renamed(each) for field, each in reading.fields.items()},
        said=QUOTED.sub(lambda name: to_typed(name[0]), reading.said),
        columns=tuple(it._replace(name=to_typed(it.name), cells=(*map(to_typed, it.cells),)) for it in reading.columns),
        menus=tuple(
            menu._replace(label=to_typed(menu.label), options={key: to_typed(it) for key, it in menu.options.items()})
            for menu in reading.menus
        ),
        answers=tuple(
            Answer(to_typed(label), {key: to_typed(it) if "column" in key else it for key, it in chosen.items()})
            for label, chosen in reading.answers
        ),
    )


def _in_cells(text: str, names: Names) -> dict[str, list[Swap]]:
    """So that no two cells merge, an English word stands for one phrase, or for none if the sheet has it."""
    worded = list(worded_cells(text))
    taken = dict.fromkeys(folded(" ".join(worded)).split(), "")
    # Cells that differ only in their figures, as row names do, are too many to try one by one.
    telling = {shape for shape in {_shape(cell) for cell in worded} if rewriting.swaps(shape, "sheet", names)}
    found = {}
    for cell in worded:
        swaps = rewriting.swaps(cell, "sheet", names) if _shape(cell) in telling else ()
        if kept := [swap for swap in swaps if taken.setdefault(swap.text, swap.words) == swap.words]:
            found[cell] = kept
    return found


def _shape(cell: str) -> str:
    return re.sub(r"\d+", "1", cell)


def _replacing(new: Mapping[str, str]) -> Callable[[str], str]:
    """Replaces whole words."""
    words = "|".join(map(re.escape, sorted((word for word in new if word[:1].isalpha()), key=len, reverse=True)))
    return lambda text: re.sub(rf"(?<!\w)(?:{words})(?!\w)", lambda word: new[word[0]], text) if words else text

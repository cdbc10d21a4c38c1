"""A table as named columns, and what kind of thing each holds."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from priorwise.notation.table.entries import digits_of, is_figure, key_of, present
from priorwise.notation.table.margins import is_called_margin
from priorwise.notation.table.rows import SAMPLE

SIZES = (
    r"(?i:(?:(?:n|no\.?|number|total)[ _](?:of[ _])?)?(?:n|total|trials|attempts|tries|(?:sample )?size|out of"
    r"|tested|inspected|checked|sampled|examined|surveyed|planted|sown|sent|shown|made|produced|items"
    r"|patients|participants|subjects|visitors|people|persons|students|pupils|families|households))"
)
"""Headings of a column that says how many there were in all."""
_IDENTITY = r"(?!.* of )(?:.*[ _.])?id|row(?: (?!label)\w+)?|index|unnamed: 0"
FREQUENCY = r"freq.*|tally"
REMARKS = r"(?i:remark|comment|note)s?"


class Column:
    """What it holds is judged by its first rows."""

    def __init__(self, name: str, heading: str, cells: Sequence[str]) -> None:
        self.name = name
        """Its heading, or else "column 2". No two are alike."""
        self.heading = heading
        self.cells = cells

    def is_headed(self, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, self.heading, re.IGNORECASE))

    @cached_property
    def keys(self) -> list[str]:
        """The first values that are not missing, each in one spelling."""
        return [key_of(cell) for cell in present(self.cells[:SAMPLE])]

    @cached_property
    def kinds(self) -> set[str]:
        """Its different keys, less those such as Total."""
        return {key for key in set(self.keys) if not is_called_margin(key)}

    @cached_property
    def has_figures(self) -> bool:
        return 2 * sum(map(is_figure, present(self.cells[:SAMPLE]))) >= len(self.keys) > 0

    @cached_property
    def is_numeric(self) -> bool:
        return 2 * sum(bool(digits_of(key)) for key in self.keys) >= len(self.keys)

    @cached_property
    def is_whole(self) -> bool:
        """Whether it could hold counts. 1,250 could be one."""
        broken = [key for key in self.keys if re.search(r"%|\d[.,](?!\d{3}\b)\d+$", key)]
        return self.is_numeric and 2 * len(broken) <= len(self.keys)

    @cached_property
    def is_constant(self) -> bool:
        return len(set(self.keys)) == 1 and len(self.keys) > 2 and len(set(map(key_of, present(set(self.cells))))) == 1

    @cached_property
    def is_remarks(self) -> bool:
        is_sparse = 3 * len(self.keys) < 2 * len(self.cells[:SAMPLE])
        is_prose = any(len(key.split()) > 3 for key in self.keys)
        return self.is_headed(REMARKS) or (not self.is_numeric and (is_sparse or is_prose))

    @property
    def is_identity(self) -> bool:
        return self.is_headed(_IDENTITY) or (self.is_headed(r"#|n[or]\.?") and self.keys[:2] == ["1", "2"])

    @cached_property
    def is_numbering(self) -> bool:
        """Whether it is headed as an identity, or counts up by one as row numbers, years and hours do."""
        if self.is_identity:
            return self.has_figures and len(set(self.keys)) == len(self.keys)
        numbers = [int(found[1]) for key in self.keys if (found := re.fullmatch(r"(\d{1,19})(?::00)?", key))]
        if not self.heading and self.keys == ["0", "1"]:  # As pandas saves two rows.
            return True
        if len(numbers) < max(3, len(self.keys) - 2):
            return False
        first = numbers[0]
        is_likely = (
            first == 1 or (first == 0 and not self.heading) or 1800 < first < 2200 or (first and len(numbers) > 4)
        )
        return bool(is_likely) and numbers == list(range(first, first + len(numbers)))


class Table(NamedTuple):
    columns: Sequence[Column]
    numbers: Sequence[int]
    """Of its rows, in the sheet."""
    separator: str

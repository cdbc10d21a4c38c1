"""Cuts a file's text into rows of cells."""

import re
from collections import Counter
from io import StringIO
from itertools import islice
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.models.unknown.sheet.choices import Choices, one_of, question
from priorwise.models.unknown.sheet.entries import are_truths, digits_of, is_missing
from priorwise.notation import limits
from priorwise.notation.grid import records

SAMPLE = 200
"""How many rows are enough to tell what kind of thing a file or a column holds."""

_SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " ", "none": "\0"}
_DECLARED = re.compile(r'(?i)"?sep=(.)"?[,;\t ]*(?=[\r\n])')
_RULE = re.compile(r"(?m)^[-|: ]*\|[-|: ]*(?=\r?$)")
_END = "\x01"
_SAVE_AGAIN = "In the spreadsheet, choose Save As and then “CSV UTF-8”."


class Row(NamedTuple):
    number: int
    """As a spreadsheet would show it, from 1."""
    cells: list[str]


def cut(text: str, choices: Choices) -> tuple[list[Row], str]:
    """The rows that are not blank, and what parts their cells."""
    _check(text)
    text = text.lstrip("\ufeff").rstrip("\x1a")
    separator = _SEPARATORS.get(one_of(choices, "separator", list(_SEPARATORS)), "")
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], separator or declared[1].replace('"', ",")
    separator = separator or _separator(text)
    text = _RULE.sub("", text) if separator == "|" else text
    *found, last = records(StringIO(f"{text}\n{_END}", newline=""), separator, "data")
    if last != [_END]:
        raise ProblemError("data", f"Row {len(found) + 1:,} opens a quotation mark that is never closed.")
    rows = [Row(number, cells) for number, cells in enumerate(found, 1) if "".join(cells).strip()]
    if not any(cell.strip(" ,;\t") for row in rows for cell in row.cells):
        raise ProblemError("data", "There is nothing in it.")
    return rows, separator


def _check(text: str) -> None:
    if text.startswith(("PK\x03\x04", "\ufffd\ufffd\x11")):
        raise ProblemError("data", f"This is a workbook, not a CSV file. {_SAVE_AGAIN}")
    if "\ufffd" in text or "\0" in text:
        raise ProblemError("data", f"This is not UTF-8 text. {_SAVE_AGAIN}")
    limits.check_count("data", len(text), limits.FILE_LENGTH, "characters")
    # Blank rows do not count, so the limit itself is checked later.
    limits.check_count("data", max(map(text.count, "\r\n")) // 3, limits.LISTED, "rows")


def _separator(text: str) -> str:
    """The first that most lines have. A comma comes last, since it may be a number's own."""
    lines = list(islice((line for line in StringIO(text, newline="") if line.strip(" \t\r\n,;")), SAMPLE))
    for separator in "\t;|,":
        widths = [len(cells) for cells in records(lines, separator, "data")]
        if 2 * sum(width > 1 for width in widths) >= len(widths) > 0 or (widths and min(widths[-3:]) > 1):
            return separator if separator != "," or _commas_part(lines) else "\0"
    spaced = [line.strip() for line in lines if len(words := line.split()) > 1 and any(map(digits_of, words))]
    if 2 * len(spaced) > len(lines) and not re.search(r"\d\s[%€]$", spaced[-1]):
        answers = {"space": "Spaces part the columns", "none": "It is one column"}
        raise question("separator", f"{quoted(spaced[-1])} could be one cell or several.", answers)
    return "\0"


def _commas_part(lines: list[str]) -> bool:
    """Whether commas part columns, and are not those of one column of numbers such as 1,5."""
    texts = [line.strip() for line in lines]
    first = next((place for place, text in enumerate(texts) if digits_of(text)), len(texts))
    above, body = texts[:first], [text for text in texts[first:] if not is_missing(text)]
    if not body or not all(digits_of(text) and ", " not in text for text in body):
        return True
    pieces = [text.split(",") for text in body]
    if (above and "," in above[-1]) or any(len(each) > 2 and min(map(len, each[1:])) < 3 for each in pieces):
        return True
    if len(Counter(map(len, pieces))) > 1:
        return False
    if any("." in each[-1] for each in pieces) or are_truths({piece for each in pieces for piece in each}):
        return True
    if above and [each[0] for each in pieces] != [str(number + 1) for number in range(len(pieces))]:
        return False
    answers = {"none": "It is one number", "comma": "Commas part the columns"}
    raise question("separator", f"{quoted(body[0])} could be one number or several cells.", answers)

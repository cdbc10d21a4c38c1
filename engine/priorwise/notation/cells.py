"""Cuts cleaned text into rows, tests, names and number cells, and puts them together again.

Nothing here refuses anything, so the table editor can work on text that is half typed.
"""

import re
from collections.abc import Sequence
from functools import cache

from priorwise.notation.number_patterns import CURRENCY, SIGN, VULGAR
from priorwise.notation.numbers import has_currency, is_number

QUOTED = r'"(?:[^"\n]|"")*"'
_OPERATOR = "[/⁄÷*×·^]"
_AFTER_WHOLE = r"(?<=\d)(?<![/.,]\d)(?<![/.,]\d\d)(?<!\b0)"


@cache
def _cell(joined: str) -> re.Pattern[str]:
    """One entry of a row: text with no space, except the spaces that belong to a number and those in `joined`."""
    return re.compile(
        rf"""{QUOTED}(?![^\s,])
        | (?:(?:{SIGN}|[{CURRENCY}=]){{1,2}}\ (?=[{CURRENCY}\d.(]))?     # - 5 and $ 5
          [^\s,](?:(?<=[a-z])\([^()]{{1,99}}\)                           # choose(10, 3)
            | [^\s,]
            | ,(?=[^\s,"])                                               # 0,75
            | \ (?={_OPERATOR}|[%)]|per\ ?cent) | (?<={_OPERATOR}|\()\   # 3 / 4 and 75 %
            | \ (?=(?:thousand|[mb]illion)\b)                            # 2 million
            | (?<=per)\ (?=cent) | \ (?:in|out\ of|x)\ (?=[\d.(])
            | \ [{CURRENCY}](?![^\s,])                                   # 5 €
            | {_AFTER_WHOLE}\ (?=\d/\d\d?\ ?%)                           # 33 1/3%
            {joined}
          )*""",
        re.VERBOSE | re.IGNORECASE,
    )


_SUM = rf"| \ {SIGN}\ (?=\S)"
_MIXED = rf"| {_AFTER_WHOLE}\ (?=\d\d?/\d|[{VULGAR}])"
_JOINS = (_SUM, "", _SUM + _MIXED)
"""Whether "5 - 3" and "1 1/2" are one entry or two. The first way that gives as many as are wanted is taken."""


def split(text: str, separators: str) -> list[str]:
    """The stripped pieces between separators, empty ones too. A separator inside quotes does not count."""
    if '"' not in text:
        for separator in separators[1:]:
            text = text.replace(separator, separators[0])
        return [piece.strip() for piece in text.split(separators[0])]
    pieces, start = [], 0
    for match in re.finditer(rf"(?<![^\s,;:|]){QUOTED}(?![^\s,;:|*])|([{separators}])", text):
        if match[1]:
            pieces.append(text[start : match.start()].strip())
            start = match.end()
    return [*pieces, text[start:].strip()]


def unquote(text: str) -> str:
    text = text.strip()
    return text[1:-1].replace('""', '"').strip() if text[:1] == '"' and re.fullmatch(QUOTED, text) else text


def quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def rows(text: str) -> list[str]:
    return [row for row in split(text, ";\n") if row]


def names(text: str, *, spaces: bool = True) -> list[str]:
    """Split on commas, or the like, if there are any, and else on spaces."""
    pieces = split(text.strip(), ",;\t\n")
    if len(pieces) == 1 and spaces:
        pieces = split(text, " ")
    return [_name(piece) for piece in pieces if piece]


def cells(row: str, wanted: int | None = None) -> list[str]:
    """The entries of a row of numbers. `wanted`, how many there should be, tells the list 1,4 from the number 1,4."""
    row = re.sub("  +", " ", row)
    ways = []
    for joined in _JOINS:
        ways.append(_between_commas(_cell(joined).findall(row), wanted))
        if wanted in (len(ways[-1]), None):
            return ways[-1]
    return ways[0]


def _between_commas(chunks: list[str], wanted: int | None) -> list[str]:
    found = []
    for chunk in chunks:
        if chunk[0] == '"' or "," not in chunk:
            found.append(unquote(chunk))
            continue
        pieces = re.split(r",(?!\d{3}(?!\d))" if has_currency(chunk) else r",(?![^()]{0,99}\))", chunk)
        listed = len(chunks) == 1 and wanted != 1 and wanted in (len(pieces), None)
        padded = any(re.match(r"0\d", piece) for piece in pieces)
        fractions = re.search(r"/\d+,\d+/", chunk)
        found += pieces if not is_number(chunk) or ((listed or fractions) and not padded) else [chunk]
    return found


def labelled(text: str) -> list[tuple[str | None, str]]:
    """The label and the rest of each row of `label: rest; …`. A row with no colon has the label None."""
    found: list[tuple[str | None, str]] = []
    for row in rows(text):
        label, *rest = split(row, ":" if ":" in row else "\t")
        if not rest:
            found.append((None, row))
            continue
        # A comma ends a row too, where another label follows: "fever: 2, rash: 5".
        values = [rest[0]]
        for piece in rest[1:]:
            *before, following = split(values[-1], ",")
            if before and following and not is_number(following):
                found.append((_name(label), ":".join([*values[:-1], values[-1].removesuffix(following).rstrip(" ,")])))
                label, values = following, []
            values.append(piece)
        found.append((_name(label), (":" if ":" in row else " ").join(values)))
    return found


def between_bars(texts: Sequence[str]) -> list[list[str]]:
    """The entries of each test, where an entry "|" parts the tests."""
    tests: list[list[str]] = [[]]
    for text in texts:
        if text == "|":
            tests.append([])
        else:
            tests[-1].append(text)
    return tests


def write_name(name: str) -> str:
    return quote(name) if not name or re.search(r'[",;:|*×]', name) else name


def write_run(name: str, times: int) -> str:
    return write_name(name) + (f"*{times}" if times != 1 else "")


def write_names(given: Sequence[str]) -> str:
    """Text that `names` splits into the same names."""
    written = [write_name(name) for name in given]
    if len(given) == 1 and " " in given[0]:
        return quote(given[0])
    return ", ".join(written)


def write_cells(given: Sequence[str], separator: str = " ") -> str:
    """Text that `cells` splits into the same entries, each as it was typed."""
    written = [cell if _stands_alone(cell) else quote(cell) for cell in given]
    row = separator.join(written)
    return row if cells(row, len(given)) == list(given) else separator.join(map(quote, given))


def _stands_alone(cell: str) -> bool:
    return is_number(cell) and ((" " not in cell and "," not in cell) or cells(cell, 1) == [cell])


def _name(text: str) -> str:
    return " ".join(unquote(text).split())

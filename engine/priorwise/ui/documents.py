"""The working as plain text, Markdown, LaTeX or CSV. In each, a reader's own words stay words."""

import csv
import io
import re
from collections.abc import Callable, Sequence

from priorwise.core.ratio import Exact, compare
from priorwise.models.rate.grid.problem import RateProblem
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.report import Cell, Section, results, working
from priorwise.notation import write
from priorwise.notation.numbers import is_date

Problem = UpdateProblem | RateProblem

_FRACTION = 24
"""The most characters of a fraction that is written out in a table."""
_CSV_FRACTION = 200
_CSV_DIGITS = 15

_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}", "*": "{*}"}
    | {"−": "$-$", "≈": r"$\approx$", "\u00a0": r"\,", "“": "``", "”": "''"}
)
# Entities for what a backslash does not disarm in every Markdown.
_MARKDOWN = str.maketrans(
    {sign: f"\\{sign}" for sign in "\\`*_[]|#{}"} | {sign: f"&#{ord(sign)};" for sign in "<>&$~^@"}
)


def plain(problem: Problem) -> str:
    def table(section: Section) -> str:
        rows = [section.headings, *([_readable(cell) for cell in row] for row in section.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        return "\n".join([section.title, "", lines[0], "  ".join("-" * width for width in widths), *lines[1:]])

    return "\n\n".join(map(table, working(problem))) + "\n"


def markdown(problem: Problem) -> str:
    def line(row: Sequence[Cell]) -> str:
        return f"| {' | '.join(_readable(cell).translate(_MARKDOWN) for cell in row)} |"

    def table(section: Section) -> str:
        rule = "|" + "---|" * len(section.headings)
        return "\n".join(
            [f"### {section.title.translate(_MARKDOWN)}", "", line(section.headings), rule, *map(line, section.rows)]
        )

    return "\n\n".join(map(table, working(problem))) + "\n"


def latex(problem: Problem) -> str:
    """Tables to paste into a document. They need no package, and a long one is cut into several that fit a page."""

    def line(row: Sequence[Cell]) -> str:
        return " & ".join(cell.translate(_LATEX) if isinstance(cell, str) else _maths(cell) for cell in row) + r" \\"

    def table(section: Section) -> str:
        opening = [rf"\noindent\begin{{tabular}}{{{'l' * len(section.headings)}}}", line(section.headings), r"\hline"]
        parts = [section.rows[start : start + 35] for start in range(0, len(section.rows), 35)]
        tables = ["\n".join([*opening, *map(line, rows), r"\end{tabular}"]) for rows in parts]
        return "\n\n".join([rf"\subsubsection*{{{section.title.translate(_LATEX)}}}", *tables])

    return "\n\n".join(map(table, working(problem))) + "\n"


def spreadsheet(problem: Problem) -> str:
    """Each number as a decimal to calculate with, and again as exact text in a later column."""
    out = io.StringIO()
    writer = csv.writer(out)
    for section in working(problem):
        columns = [
            at for at in range(1, len(section.headings)) if any(not isinstance(row[at], str) for row in section.rows)
        ]
        writer.writerow([_guarded(section.title)])
        writer.writerow([*section.headings, *(f"{section.headings[at]} (exact)" for at in columns)])
        for row in section.rows:
            exact = [
                "" if isinstance(cell := row[at], str) else write.short_fraction(cell, _CSV_FRACTION) or ""
                for at in columns
            ]
            writer.writerow(
                [*(_guarded(cell) if isinstance(cell, str) else _figure(cell) for cell in row), *map(_guarded, exact)]
            )
        writer.writerow([])
    return out.getvalue()


def exact_values(problem: Problem) -> str:
    """The headline numbers in full, however long. Writing out each costs more than the whole update did."""
    return "\n".join(f"{name}: {write.fraction(number)}" for name, number in results(problem)[:12]) + "\n"


FORMATS: dict[str, Callable[[Problem], str]] = {
    "exact": exact_values,
    "markdown": markdown,
    "latex": latex,
    "csv": spreadsheet,
}


def _readable(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    short, rounded = write.short_fraction(cell, _FRACTION), write.about(cell).replace("\u00a0", " ")
    return rounded if short is None else f"{short} ({rounded})" if "/" in short else short


def _maths(number: Exact) -> str:
    short = write.short_fraction(number, _FRACTION)
    if short and not number.denominator:
        return short
    if short:
        return f"${short}$"
    rounded = write.significant(number, 3)[0]
    if rounded == 1 and compare(number, 1) < 0:
        return "$>0.999$"
    power = rounded.adjusted()
    return (
        rf"$\approx {rounded:f}$" if -5 < power < 6 else rf"$\approx {rounded.scaleb(-power):f} \times 10^{{{power}}}$"
    )


def _figure(number: Exact) -> str:
    if not number.denominator:
        return write.fraction(number)
    rounded = write.significant(number, _CSV_DIGITS)[0]
    if rounded == 1 and compare(number, 1) < 0:
        return "0." + "9" * _CSV_DIGITS
    return f"{rounded:f}" if -10 < rounded.adjusted() < _CSV_DIGITS else f"{rounded:e}"


def _guarded(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from making a formula, a number or a date of the text."""
    risky = not text[:1].isalpha() or text.lower() in ("true", "false") or is_date(text)
    # Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
    return re.sub(r"(?<=;)(?=\s*[-=+@\"])", "'", f"'{text}" if text and risky else text)

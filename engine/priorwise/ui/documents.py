"""The working as plain text, Markdown, LaTeX or CSV. In each, a reader's own words stay words."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from textwrap import wrap

from priorwise.core.quantity import Answer, Leaders
from priorwise.core.report import Cell, Report, Section
from priorwise.core.value import WIDE, Bounds, Value, is_below, is_finite
from priorwise.notation import write
from priorwise.notation.numbers import is_date
from priorwise.notation.solution import Solution
from priorwise.ui import svg
from priorwise.ui.html import Html, h

_FRACTION = 24
"""The most characters of a fraction that is written out in a table."""
_CSV_FRACTION = 200
_CSV_DIGITS = 15
_VIEW_BOX = re.compile(r'viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"')
_MARGIN, _LINE_HEIGHT, _LETTER_WIDTH = 16, 18, 7.2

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


def report_of(solution: Solution) -> Report:
    """The model's working, and then the answers to `ask`."""
    report = solution.model.report(solution.problem)
    asked = [row for answer in solution.answers for row in _answer_rows(answer)]
    sections = [*report.sections, Section("Your questions", ("Question", "Answer"), asked)]
    headlines = [*((label, cell) for label, cell in asked if not isinstance(cell, str)), *report.headlines]
    return Report([section for section in sections if section.rows], headlines)


def plain(report: Report) -> str:
    def table(section: Section) -> str:
        rows = [section.headings, *([_readable(cell) for cell in row] for row in section.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        return "\n".join([section.title, "", lines[0], "  ".join("-" * width for width in widths), *lines[1:]])

    return "\n\n".join(map(table, report.sections)) + "\n"


def markdown(report: Report) -> str:
    def line(row: Sequence[Cell]) -> str:
        return f"| {' | '.join(_readable(cell).translate(_MARKDOWN) for cell in row)} |"

    def table(section: Section) -> str:
        rule = "|" + "---|" * len(section.headings)
        return "\n".join(
            [f"### {section.title.translate(_MARKDOWN)}", "", line(section.headings), rule, *map(line, section.rows)]
        )

    return "\n\n".join(map(table, report.sections)) + "\n"


def latex(report: Report) -> str:
    """Tables to paste into a document. They need no package, and a long one is cut into several that fit a page."""

    def line(row: Sequence[Cell]) -> str:
        return " & ".join(cell.translate(_LATEX) if isinstance(cell, str) else _maths(cell) for cell in row) + r" \\"

    def table(section: Section) -> str:
        opening = [rf"\noindent\begin{{tabular}}{{{'l' * len(section.headings)}}}", line(section.headings), r"\hline"]
        parts = [section.rows[start : start + 35] for start in range(0, len(section.rows), 35)]
        tables = ["\n".join([*opening, *map(line, rows), r"\end{tabular}"]) for rows in parts]
        return "\n\n".join([rf"\subsubsection*{{{section.title.translate(_LATEX)}}}", *tables])

    return "\n\n".join(map(table, report.sections)) + "\n"


def spreadsheet(report: Report) -> str:
    """Each number as a decimal to calculate with, and again as exact text in a later column."""
    out = io.StringIO()
    writer = csv.writer(out)
    for section in report.sections:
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


def picture_file(picture: Html, captions: Sequence[str]) -> str:
    """The picture on white, under words that say what it is about, so that it stands alone."""
    size = _VIEW_BOX.search(picture)
    width, height = (float(size[1]), float(size[2])) if size else (svg.WIDTH, svg.WIDTH)
    lines = [line for caption in captions for line in wrap(caption, int(width / _LETTER_WIDTH))]
    top = _MARGIN + _LINE_HEIGHT * (len(lines) + 0.5)
    whole = (width + 2 * _MARGIN, top + height + _MARGIN)
    words = [svg.label(_MARGIN, _MARGIN + _LINE_HEIGHT * (at + 0.7), line, bold=True) for at, line in enumerate(lines)]
    return h(
        "svg",
        svg.rect(0, 0, *whole, "pw-paper"),
        words,
        h(
            "svg",
            Html(picture.replace("<svg ", '<svg overflow="visible" ', 1)),
            x=_MARGIN,
            y=top,
            width=width,
            height=height,
            overflow="visible",
        ),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {whole[0]:g} {whole[1]:g}",
        width=2 * whole[0],
        height=2 * whole[1],
        font_family="Helvetica, Arial, sans-serif",
        font_size=13,
    )


def exact_values(report: Report) -> str:
    """The headline numbers in full, however long. Writing out each costs more than the whole update did."""
    return "\n".join(f"{name}: {write.in_full(number)}" for name, number in report.headlines[:12]) + "\n"


FORMATS: dict[str, Callable[[Report], str]] = {
    "exact": exact_values,
    "markdown": markdown,
    "latex": latex,
    "csv": spreadsheet,
}


def _answer_rows(answer: Answer) -> Iterator[tuple[str, Cell]]:
    label, result = answer.question.label, answer.result
    if isinstance(result, Bounds):
        yield from ((f"{label}, from", result.low), (f"{label}, to", result.high))
    else:
        yield from ((label, item) for item in (result.items if isinstance(result, Leaders) else [result]))


def _readable(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    short, rounded = write.short_fraction(cell, _FRACTION), write.about(cell).replace("\u00a0", " ")
    return rounded if short is None else f"{short} ({rounded})" if "/" in short else short


def _maths(number: Value) -> str:
    short = write.short_fraction(number, _FRACTION)
    if short and not is_finite(number):
        return short
    if short:
        return f"${short}$"
    rounded = write.significant(number, 3)[0]
    if rounded == 1 and is_below(number, 1):
        return "$>0.999$"
    power = rounded.adjusted()
    return (
        rf"$\approx {rounded:f}$"
        if -5 < power < 6
        else rf"$\approx {rounded.scaleb(-power, WIDE):f} \times 10^{{{power}}}$"
    )


def _figure(number: Value) -> str:
    if not is_finite(number):
        return write.in_full(number)
    rounded = write.significant(number, _CSV_DIGITS)[0]
    if rounded == 1 and is_below(number, 1):
        return "0." + "9" * _CSV_DIGITS
    return f"{rounded:f}" if -10 < rounded.adjusted() < _CSV_DIGITS else f"{rounded:e}"


def _guarded(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from making a formula, a number or a date of the text."""
    risky = not text[:1].isalpha() or text.lower() in ("true", "false") or is_date(text)
    # Where the list separator is a semicolon, a spreadsheet starts a new cell after one.
    return re.sub(r"(?<=;)(?=\s*[-=+@\"])", "'", f"'{text}" if text and risky else text)

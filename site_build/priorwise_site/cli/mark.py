"""`priorwise mark`: a class's marks for one assignment, as CSV."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from pathlib import Path

from priorwise.core.language import speaking
from priorwise.study.class_report.files import File, unzipped
from priorwise_site.cli import Subparsers
from priorwise_site.cli.practice import language_spoken
from priorwise_site.errors import UserError


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("mark", help="Mark a class's homework, and print the marks as CSV.")
    parser.add_argument("assignment", metavar="ASSIGNMENT", help="its file or its link")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="hand-ins, or zips or folders of them")
    parser.add_argument("--grade-book", type=Path, metavar="FILE", help="print a file that this grade book imports")
    parser.add_argument("--column", default="", metavar="NAME", help="its column for the marks, or new")
    parser.add_argument("--out-of", default="", metavar="N", help="that column's maximum, if the file lacks it")
    parser.add_argument("--replace", action="store_true", help="overwrite the grades that the column already has")
    parser.add_argument("--language", metavar="CODE", default="", help="the edition whose words to use (the first)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    with speaking(language_spoken(arguments.language)):
        _mark(arguments)


def _mark(arguments: argparse.Namespace) -> None:
    from priorwise.study.class_report.pile import Pile
    from priorwise.study.homework.report.grade_book import read_grade_book
    from priorwise.study.homework.report.marked_hand_in import mark_hand_in
    from priorwise.study.homework.report.marks_file import Target, plain_csv, upload
    from priorwise.study.homework.report.matching import loose_ends
    from priorwise.study.homework.report.report import Report
    from priorwise.study.homework.work import FORMAT
    from priorwise_site.cli.assignment import open_paper

    with redirect_stdout(sys.stderr):
        paper = open_paper(arguments.assignment, language=arguments.language)
    book = read_grade_book(_text(arguments.grade_book)) if arguments.grade_book else None
    pile = Pile().added(_files(arguments.files), FORMAT)
    report = Report(paper, [mark_hand_in(paper, each) for each in pile.received], pile.refusals, book)
    _note("Left out", [f"{each.file}: {each.reason}" for each in report.refusals])
    if not report.students:
        raise UserError("None of these files is a hand-in for this assignment.")
    _note("Flagged", [f"{each.name} ({each.identifier}): {flag}" for each in report.students for flag in each.flags])
    if book:
        file = upload(report, book, Target(arguments.column, arguments.out_of, arguments.replace))
        for title, lines in loose_ends(book, report.matches).items():
            _note(title, lines)
        graded = "Grades replaced" if arguments.replace else "Already graded otherwise, and kept without --replace"
        _note(graded, [each.student.name for each in file.graded])
    print(f"{report.size}.", file=sys.stderr)
    sys.stdout.buffer.write((file.text if book else plain_csv(report)).encode())


def _files(paths: Sequence[Path]) -> Iterator[File]:
    for path in paths:
        if path.is_dir():
            yield from _files(sorted(path.glob("[!.]*")))
        elif path.suffix.lower() == ".zip":
            yield from unzipped(path.as_posix(), path.read_bytes())
        else:
            yield File(path.as_posix(), _text(path))


def _text(path: Path) -> str:
    return path.read_bytes().decode(errors="replace")


def _note(title: str, lines: Sequence[str]) -> None:
    if lines:
        print(f"{title}:", *lines, sep="\n  ", file=sys.stderr)

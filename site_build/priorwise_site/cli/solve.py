"""`priorwise solve`: the working or the exact results of a problem file."""

import argparse
import json
import sys
from pathlib import Path

from priorwise.notation.report import report_of
from priorwise.notation.results import as_strings, results_of
from priorwise.notation.solution import solution_of
from priorwise.ui.documents import plain
from priorwise_site.cli import Subparsers
from priorwise_site.problem_file import read_fields


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("solve", help="print the working of a problem file")
    parser.add_argument("file", metavar="FILE", help="a YAML mapping of problem fields; - for standard input")
    parser.add_argument("--json", action="store_true", help="print the exact results as one JSON object")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    source = sys.stdin.buffer.read() if arguments.file == "-" else Path(arguments.file).read_bytes()
    solution = solution_of(read_fields(source))
    results = results_of(solution)  # Whatever `solve` refuses has no working either.
    if arguments.json:
        print(json.dumps(as_strings(results), ensure_ascii=False, indent=2))
    else:
        print(plain(report_of(solution)), end="")

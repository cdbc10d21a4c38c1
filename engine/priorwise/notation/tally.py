"""Reads data that come as a table: a tally, with a count beside each outcome, or a numbered list of observations."""

import re
from collections.abc import Sequence

from priorwise.core.errors import ProblemError, Repair
from priorwise.core.language import say
from priorwise.notation import cells
from priorwise.notation.numbers import is_number, read_whole
from priorwise.notation.runs import Run, runs_of
from priorwise.notation.table.entries import is_word
from priorwise.notation.table.layout import grid_of
from priorwise.notation.table.rows import Grid, delimiter_of

_COUNTS = re.compile(r"(?i)count|freq|times|tally")


def tally_of(text: str, outcomes: tuple[str, ...]) -> list[Run] | None:
    """The runs in two columns or two rows, less any heading and total. None if the text is not such a table."""
    delimiter = delimiter_of(text)
    grid = grid_of(text, delimiter, "data") if delimiter else []
    headed = [grid[1:]] if grid and all(_is_heading(cell, outcomes) for cell in grid[0]) else []
    across = [list(column) for column in zip(*grid, strict=True)] if len(grid) == 2 else []
    for pairs in (*headed, grid, across):
        for way in (1, -1):
            if runs := _runs([pair[::way] for pair in pairs], outcomes, len(text)):
                _check_not_rolls(pairs, runs, outcomes, counted=bool(headed and _COUNTS.search(" ".join(grid[0]))))
                return runs
    for row in grid[1:] if headed and len(grid[0]) == 2 else []:
        for cell in filter(is_word, row):
            list(runs_of(cell, outcomes))  # The fault is in this cell, if anywhere, and not in the heading.
    return None


def check_not_numbered(runs: Sequence[Run], text: str, outcomes: tuple[str, ...]) -> None:
    """Refuses bare numbers that may number the observations and not count them. It takes two signs of that."""
    if len(runs) < 2 or any(run.plain for run in runs):
        return
    repeated = len({run.outcome for run in runs}) < len(runs)
    in_order = runs[0].times <= 1 and all(run.times == times for times, run in enumerate(runs, runs[0].times))
    if repeated + in_order + ("\n" in text.strip()) > 1:
        message = say("The numbers could count the outcomes beside them, or only number the observations.")
        listed = [run._replace(times=1) for run in runs]
        raise ProblemError(
            "data",
            message,
            [_repair(say("They are counts"), runs, outcomes), _repair(say("They only number them"), listed, outcomes)],
        )


def _runs(pairs: Grid, outcomes: tuple[str, ...], end: int) -> list[Run]:
    if not pairs or len(pairs[0]) != 2 or not all(is_number(count) for _, count in pairs):
        return []
    found = [_outcome(name, outcomes) for name, _ in pairs]
    if None in found[:-1] or found == [None]:
        return []
    counts = [read_whole(count, "data") for _, count in pairs]
    if found[-1] is None and (len(counts) < 3 or counts[-1] != sum(counts[:-1])):
        return []
    return [
        Run(outcome, count, 0, end, plain=False)
        for outcome, count in zip(found, counts, strict=True)
        if outcome is not None
    ]


def _check_not_rolls(pairs: Grid, runs: list[Run], outcomes: tuple[str, ...], *, counted: bool) -> None:
    """Where the outcomes are numbers, two columns of them could all be observations."""
    rolls = [_outcome(cell, outcomes) for pair in pairs for cell in pair]
    if None not in rolls and not counted:
        each = [Run(outcome, 1, 0, 0) for outcome in rolls if outcome is not None]
        repairs = [
            _repair(say("It is a tally"), runs, outcomes),
            _repair(say("Each is an observation"), each, outcomes),
            _repair(say("The first column only numbers them"), each[1::2], outcomes),
        ]
        message = say("These cells could be outcomes with their counts, or each one an observation.")
        raise ProblemError("data", message, repairs)


def _is_heading(cell: str, outcomes: tuple[str, ...]) -> bool:
    return not cell or (is_word(cell) and _outcome(cell, outcomes) is None)


def _outcome(cell: str, outcomes: tuple[str, ...]) -> int | None:
    if cell in outcomes:
        return outcomes.index(cell)
    try:
        runs = list(runs_of(cell, outcomes))
    except ProblemError:
        return None
    return runs[0].outcome if [run.times for run in runs] == [1] else None


def _repair(label: str, runs: Sequence[Run], outcomes: tuple[str, ...]) -> Repair:
    return Repair(label, {"data": ", ".join(cells.write_run(outcomes[run.outcome], run.times) for run in runs)})

"""An update problem cut into the cells of its tables, each still as it was typed.

Reading a problem starts from these cells, and so does the table editor, which must cope with any text.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from priorwise.core.model import Fields
from priorwise.notation import cells, prior
from priorwise.notation.names import default_hypotheses

_NAMING_OUTCOMES = ("outcomes", "likelihoods", "urns", "ratios")


class ProblemCells(NamedTuple):
    hypotheses: list[str]
    prior: prior.Entries
    source: Literal["likelihoods", "urns", "ratios"]
    """The field that says what the hypotheses predict."""
    outcomes: list[list[str]]
    """The names that were typed, test by test."""
    rows: list[list[list[str]]]
    """The cells of `likelihoods` or `urns`, by hypothesis and then by test."""
    findings: list[tuple[str | None, str]]
    stakes: Literal["payoffs", "losses"]
    acts: list[tuple[str | None, list[str]]]

    @property
    def column_names(self) -> list[str]:
        return [name for test in self.outcomes for name in test]

    @property
    def finding_names(self) -> list[str]:
        return [name or "" for name, _ in self.findings]

    @property
    def act_names(self) -> list[str]:
        return [name or "" for name, _ in self.acts]


def cells_of(fields: Fields) -> ProblemCells:
    """The cells of cleaned fields."""
    source: Literal["likelihoods", "urns", "ratios"] = "likelihoods"
    if not fields.get("likelihoods"):
        source = "urns" if fields.get("urns") else "ratios" if fields.get("ratios") else "likelihoods"
    stakes: Literal["payoffs", "losses"] = "losses" if fields.get("losses") and not fields.get("payoffs") else "payoffs"
    parts = [] if source == "ratios" else [cells.split(row, "|") for row in cells.rows(fields.get(source, ""))]
    outcomes = _outcomes(fields.get("outcomes", ""), parts[0] if parts else [])
    widths = dict(enumerate(map(len, outcomes)))
    rows = [[cells.cells(part, widths.get(test)) for test, part in enumerate(row)] for row in parts]
    labelled = cells.labelled(fields.get(stakes, ""))
    hypotheses = cells.names(fields.get("hypotheses", ""))
    count = len(hypotheses) or len(rows) or (2 if source == "ratios" else None)
    entries = prior.entries(fields.get("prior", ""), count)
    count = count or (max(2, len(entries.cells)) if entries.cells else None)
    count = count or max((len(cells.cells(row)) for _, row in labelled), default=0)
    acts = [(name, cells.cells(row, count)) for name, row in labelled]
    findings = cells.labelled(fields.get("ratios", ""))
    return ProblemCells(
        hypotheses or default_hypotheses(count), entries, source, outcomes, rows, findings, stakes, acts
    )


def _outcomes(text: str, first_row: list[str]) -> list[list[str]]:
    """Where other tests use commas, a test with none and a single column has a single name."""
    if not text.strip():
        return []
    single = {test for test, part in enumerate(first_row) if "," in text and len(cells.cells(part, 1)) == 1}
    return [cells.names(part, spaces=test not in single) for test, part in enumerate(cells.split(text, "|"))]


def table_text(rows: Iterable[Iterable[Sequence[str]]], end: str = "; ", gap: str = " ") -> str:
    """The text of `likelihoods` or `urns`, with `end` between its rows and `gap` between its cells."""
    return end.join(" | ".join(cells.write_cells(test, gap) for test in row) for row in rows)


def outcome_names(entered: ProblemCells) -> list[str]:
    """Every outcome that the data may name."""
    if entered.source == "ratios":
        return entered.finding_names
    return [
        name for test in entered.outcomes for name in (with_rest(test) if entered.source == "likelihoods" else test)
    ]


def with_rest(test: list[str]) -> list[str]:
    """A test with one named outcome has a second, which takes the rest of the probability."""
    return [test[0], f"not {test[0]}"] if len(test) == 1 else test


def observable(fields: Fields) -> list[str]:
    return list(_observable(*(fields.get(name, "") for name in _NAMING_OUTCOMES)))


@lru_cache(maxsize=2)
def _observable(*texts: str) -> list[str]:
    """Remembered, since each part of a lab asks."""
    return outcome_names(cells_of(dict(zip(_NAMING_OUTCOMES, texts, strict=True))))

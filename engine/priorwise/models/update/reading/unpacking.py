"""Moves what a pasted table or labelled rows give into the fields that they stand for. Names beat positions."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say
from priorwise.core.model import Fields
from priorwise.models.update.reading.problem_cells import table_text, with_rest
from priorwise.models.update.reading.roles import NO_OUTCOME, act_tables, as_either_stakes, hypothesis_tables
from priorwise.notation import cells, limits, names, prior, write
from priorwise.notation.number_patterns import NUMBER
from priorwise.notation.numbers import is_number
from priorwise.notation.table.layout import grid_of
from priorwise.notation.table.rows import Grid, delimiter_of
from priorwise.notation.table.two_way import Known, TwoWay, are_exactly, labelled, places


class Unpacked(NamedTuple):
    fields: dict[str, str]
    notes: tuple[str, ...]
    """What was made of the tables, where that is more than taking them at their word."""


def unpacked(fields: Fields) -> dict[str, str]:
    return unpack(fields).fields


def unpack(fields: Fields) -> Unpacked:
    """The cleaned fields, each in its plain form, with bare rows in the order of the hypotheses."""
    plain = dict(fields)
    notes: tuple[str, ...] = ()
    hypotheses, outcomes = _hypotheses(plain), _outcomes(plain)
    for field in ("likelihoods", "urns", "prior", "ratios", "payoffs", "losses"):
        changes: dict[str, str] = {}
        if tables := _tables(field, plain, hypotheses, outcomes):
            table, changes = _only_reading(tables, field, plain)
            _check_prior_is_kept(table, field, plain, changes)
            notes += table.notes
        elif field in plain and field in ("likelihoods", "urns", "prior"):
            changes = _unlabelled(field, plain)
        if changes:
            plain |= changes
            hypotheses, outcomes = _hypotheses(plain), _outcomes(plain)
    return Unpacked(plain, notes)


def _only_reading(tables: list[TwoWay], field: str, fields: Fields) -> tuple[TwoWay, dict[str, str]]:
    """The one reading that fits the other fields. Refuses if none does, and asks if several do."""
    fitting, faults = [], []
    for table in tables:
        try:
            fitting.append((table, _changes(table, field, fields)))
        except ProblemError as fault:
            faults.append(fault)
    if not fitting:
        raise faults[0]
    if len(fitting) > 1:
        repairs = [Repair(table.answer, changes) for table, changes in fitting]
        raise ProblemError(field, tables[0].choices[0].question, repairs)
    return fitting[0]


def _tables(field: str, fields: Fields, hypotheses: Sequence[str], outcomes: Sequence[str]) -> list[TwoWay]:
    text = fields.get(field, "")
    delimiter = delimiter_of(text) or (";" if field in ("likelihoods", "urns") and _is_bare_csv(text, fields) else None)
    if not delimiter:
        return []
    grid = grid_of(text, delimiter, field)
    if field in ("likelihoods", "urns"):
        return hypothesis_tables(grid, hypotheses, outcomes)
    if field == "prior":
        tables = hypothesis_tables(grid, hypotheses, [])
        tables = [table.flipped() if len(table.body) == 1 and not table.prior else table for table in tables]
        return [table for table in tables if table.names]
    if field == "ratios":
        return labelled(grid, Known([], []))
    tables = act_tables(text, grid, [], hypotheses, field)
    is_settled = any(table.holds == field for table in tables)
    return [way for it in tables for way in (as_either_stakes(it) if it.holds and not is_settled else [it])]


def _is_bare_csv(text: str, fields: Fields) -> bool:
    """Whether a semicolon parts the cells, and not the rows, of a table with no names."""
    if ";" not in text or "\n" not in text.strip():
        return False
    lines = [line.split(";") for line in text.split("\n") if line.strip()]
    fits = {len(line) for line in lines} == {len(_outcomes(fields))} and len(_hypotheses(fields)) in (0, len(lines))
    return fits and all(is_number(cell.strip()) for line in lines[: limits.HYPOTHESES] for cell in line)


def _hypotheses(fields: Fields) -> list[str]:
    found = cells.names(fields.get("hypotheses", ""))
    limits.check_count("hypotheses", len(found), limits.HYPOTHESES, "hypotheses")
    return found


def _outcomes(fields: Fields) -> list[str]:
    tests = cells.split(fields.get("outcomes", ""), "|")
    limits.check_count("outcomes", len(tests), limits.OUTCOMES, "tests")
    return [name for test in tests for name in cells.names(test)]


def _changes(table: TwoWay, field: str, fields: Fields) -> dict[str, str]:
    if field in ("ratios", "payoffs", "losses"):
        return _labelled_rows(table, field, fields)
    order, changes = _order(table.names, field, fields)
    order = order or range(len(table.body))
    if field == "prior":
        entries = [[cell] for cell in table.prior] or table.body
        return changes | {"prior": cells.write_cells([cell for row in order for cell in entries[row]])}
    if table.prior:
        changes["prior"] = cells.write_cells([table.prior[row] for row in order])
    tests, named = _columns(table, fields)
    rows = ([[table.body[row][column] for column in test] for test in tests] for row in order)
    return changes | named | {field: table_text(rows) if table.body[0] else ""}


def _check_prior_is_kept(table: TwoWay, field: str, fields: Fields, changes: Fields) -> None:
    if not table.prior or field == "prior" or not fields.get("prior"):
        return
    known = tuple(_hypotheses({**fields, **changes})) or tuple(names.default_hypotheses(len(table.prior)))
    with suppress(ProblemError):
        typed = unpacked({"hypotheses": cells.write_names(known), "prior": fields["prior"]})["prior"]
        ours, its = (prior.read_prior(text, known).distribution.probabilities() for text in (typed, changes["prior"]))
        if ours == its:
            return
    kept = {name: text for name, text in changes.items() if name != "prior"}
    repairs = [Repair(say("Use the table's prior"), {"prior": ""}), Repair(say("Use this prior"), kept)]
    raise ProblemError("prior", say("The table gives another prior."), repairs)


def _columns(table: TwoWay, fields: Fields) -> tuple[Sequence[Sequence[int]], dict[str, str]]:
    """The table's columns, test by test, and the outcomes if it names new ones."""
    headings, known = table.headings, _outcomes(fields)
    found = places(headings, known)
    if are_exactly(headings, known):
        tests = [cells.names(test) for test in cells.split(fields["outcomes"], "|")]
        return [[found.index(known.index(name)) for name in test] for test in tests], {}
    marks = ["|" if cell == "|" else str(column) for column, cell in enumerate(headings or table.body[0])]
    columns = [list(map(int, test)) for test in cells.between_bars(marks)]
    if not headings or (len(headings) == 1 and known and NO_OUTCOME.fullmatch(headings[0])):
        return columns, {}
    typed = fields.get("outcomes", "").strip()
    given = [name for test in cells.between_bars(headings) for name in with_rest(test)]
    if typed.count("|") > headings.count("|") or (None in places(known, given) and places([typed], given) == [None]):
        listed = write.listing([quoted(name) for name in given])
        message = say("The table's outcomes are {outcomes}, and not these.", outcomes=listed)
        raise ProblemError("outcomes", message, [Repair(say("Use the table's outcomes"), {"outcomes": ""})])
    return columns, {"outcomes": " | ".join(map(cells.write_names, cells.between_bars(headings)))}


def _labelled_rows(table: TwoWay, field: str, fields: Fields) -> dict[str, str]:
    """Findings with their ratios, or acts with their payoffs."""
    order, changes = _order([] if field == "ratios" else table.headings, field, fields)
    body: Grid = [[row[column] for column in order] for row in table.body] if order else table.body
    labels = [f"{cells.write_name(name)}: " for name in table.names] or [""] * len(body)
    if table.prior:
        changes["prior"] = cells.write_cells([table.prior[column] for column in order or range(len(table.prior))])
    rows = "; ".join(label + cells.write_cells(row) for label, row in zip(labels, body, strict=True))
    return changes | {field: ""} | {table.holds or field: rows}


def _unlabelled(field: str, fields: Fields) -> dict[str, str]:
    """The bare rows of "cold: 0.9; flu: 0.1"."""
    text, known = fields[field], _hypotheses(fields)
    if field == "prior":
        if (odds := re.fullmatch(r"([^=;,\n]+:[^=;,\n]+)=([^=]+)", text)) and odds[1].count(":") == odds[2].count(":"):
            order, changes = _order([cells.unquote(name) for name in odds[1].split(":")], field, fields)
            return changes | {field: ":".join(odds[2].split(":")[place].strip() for place in order)}
        text = _with_labels_first(text, known)
    if ":" not in text and "=" not in text:
        return {}
    rows = cells.labelled(text if ":" in text else text.replace("=", ":"))
    labels = [label or "" for label, _ in rows]
    lone = places(labels, known) if field == "prior" and len(rows) == 1 and len(known) == 2 else [None]
    if lone[0] is not None and not is_number(labels[0]):
        return {field: cells.write_cells([f"1 - ({rows[0][1]})", rows[0][1]]) if lone[0] else rows[0][1]}
    if len(rows) < 2 or not all(labels):
        return {}  # Odds, such as 3:1.
    order, changes = _order(labels, field, fields)
    if field == "prior":
        return changes | {field: cells.write_cells([cells.unquote(rows[row][1]) for row in order])}
    return changes | {field: "; ".join(rows[row][1] for row in order)}


def _with_labels_first(text: str, known: Sequence[str]) -> str:
    """Such priors as "P(flu) = 0.1" and "90% cold, 10% flu", as labelled rows."""
    if not any(name.startswith("P(") for name in known):
        text = re.sub(r"\b(?:P|Pr)\(([^()|]+)\)(?= ?[=:])", r"\1", text)
    if re.search("[:=]", text) or not re.search(r"[^\W\d]", text):
        return text
    pieces, rows = re.split(r" ?(?:[;\n]|, ) ?", text.strip()), []
    for piece in pieces[: limits.HYPOTHESES]:
        for way in (rf"(?P<share>{NUMBER}) (?P<name>.+)", rf"(?P<name>.+?) (?P<share>{NUMBER})"):
            if (
                (found := re.fullmatch(way, piece))
                and not is_number(found["name"])
                and places([found["name"]], known) != [None]
            ):
                rows.append(f"{found['name']}: {found['share']}")
                break
    return "; ".join(rows) if len(rows) == len(pieces) else text


def _order(labels: Sequence[str], field: str, fields: Fields) -> tuple[Sequence[int], dict[str, str]]:
    """For each hypothesis, the place of the label that names it; and the hypotheses, if they have no names yet."""
    if not labels:
        return (), {}
    known = _hypotheses(fields)
    limits.check_count(field, len(labels), limits.HYPOTHESES, "hypotheses")
    found = places(labels, known)
    if are_exactly(labels, known):
        return sorted(range(len(found)), key=lambda place: found[place] or 0), {}
    if not known:
        return range(len(labels)), {"hypotheses": cells.write_names(labels)}
    if None in found:
        message = names.unknown(labels[found.index(None)], known, "hypotheses")
    elif missing := [name for place, name in enumerate(known) if place not in found]:
        message = say("There is no entry for {name}. Give one for each hypothesis.", name=quoted(missing[0]))
    else:
        message = say("A hypothesis has two entries. Keep only one.")
    renamed = Repair(say("Rename the hypotheses, in this order"), {"hypotheses": cells.write_names(labels)})
    # No name that stays may take another's prior and payoffs.
    stay_put = all(place in (row, None) for row, place in enumerate(found))
    raise ProblemError(field, message, [renamed] if stay_put else [])

"""Says what is wrong with a table of likelihoods or urns, and what was probably meant. A row is never rescaled."""

from fractions import Fraction

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import localised, say, say_count
from priorwise.models.update.reading.problem_cells import ProblemCells, table_text
from priorwise.notation import cells, limits, write
from priorwise.notation.numbers import is_bare

Rows = list[list[list[Fraction]]]


def check_shape(entered: ProblemCells) -> None:
    """Refuses unless there is a row for each hypothesis and a cell for each outcome."""
    field, tests = entered.source, entered.outcomes
    if not tests or not all(tests):
        message = say(
            "Name the outcomes, one for each column of the urns."
            if field == "urns"
            else "Name the outcomes, one for each column of the likelihoods."
        )
        raise ProblemError("outcomes", message)
    if len(entered.rows) != len(entered.hypotheses):
        message = say_count(
            "The table has {count} row for {hypotheses}. Give a row for each, ended by a semicolon or a new line.",
            "The table has {count} rows for {hypotheses}. Give a row for each, ended by a semicolon or a new line.",
            len(entered.rows),
            hypotheses=say_count("{count} hypothesis", "{count} hypotheses", len(entered.hypotheses)),
        )
        raise ProblemError(field, message, _reshaped(entered))
    for place, (name, row) in enumerate(zip(entered.hypotheses, entered.rows, strict=True)):
        if len(row) != len(tests):
            message = say_count(
                "Row {name} has {count} part for {tests}. Put | between tests.",
                "Row {name} has {count} parts for {tests}. Put | between tests.",
                len(row),
                name=quoted(name),
                tests=say_count("{count} test", "{count} tests", len(tests)),
            )
            raise ProblemError(field, message, cell=str(place))
        for part, test in zip(row, tests, strict=True):
            if len(part) != len(test):
                message = say_count(
                    "Row {name} has {count} entry for {outcomes} ({names}).",
                    "Row {name} has {count} entries for {outcomes} ({names}).",
                    len(part),
                    name=quoted(name),
                    outcomes=say_count("{count} outcome", "{count} outcomes", len(test)),
                    names=write.listing(test),
                )
                raise ProblemError(field, message, _one_column(entered), str(place))


def check_chances(entered: ProblemCells, rows: Rows, *, pasted: bool) -> None:
    """Refuses unless every cell is a probability and each test's part of each row sums to 1."""
    for place, row in enumerate(rows):
        for test, part in enumerate(row):
            for column, value in enumerate(part):
                if not 0 <= value <= 1:
                    typed = quoted(entered.rows[place][test][column])
                    advice, repairs = _unscaled(entered, rows)
                    fault = say("{text} is not a probability, which lies between 0 and 1.", text=typed)
                    error = ProblemError("likelihoods", f"{fault} {advice}".rstrip(), repairs)
                    raise in_cell(error, entered, place, test, column)
            if len(part) > 1 and sum(part) != 1:
                advice, repairs = _misadded(entered, rows, place, test, pasted=pasted)
                name, total = quoted(entered.hypotheses[place]), write.not_one(sum(part))
                outcomes = write.listing(entered.outcomes[test])
                fault = (
                    say("Row {name}, for {outcomes}, adds up to {total}.", name=name, outcomes=outcomes, total=total)
                    if len(row) > 1
                    else say("Row {name} adds up to {total}.", name=name, total=total)
                )
                raise ProblemError("likelihoods", f"{fault} {advice}", repairs, f"{place}-{test}")


def in_cell(error: ProblemError, entered: ProblemCells, row: int, test: int, column: int) -> ProblemError:
    name, outcome = quoted(entered.hypotheses[row]), quoted(entered.outcomes[test][column])
    return error.at(say("Row {name}, column {outcome}", name=name, outcome=outcome), f"{row}-{test}-{column}")


def _flipped(entered: ProblemCells) -> str:
    return table_text([column] for column in zip(*(row[0] for row in entered.rows), strict=True))


def _reshaped(entered: ProblemCells) -> list[Repair]:
    if len(entered.outcomes) > 1 or any(len(row) > 1 for row in entered.rows):
        return []
    height, width = len(entered.hypotheses), len(entered.outcomes[0])
    lengths = [len(row[0]) for row in entered.rows]
    if lengths == [height] * width:
        return [Repair(say("Flip the table"), {entered.source: _flipped(entered)})]
    if lengths == [height * width]:
        entries = entered.rows[0][0]
        text = table_text([entries[start : start + width]] for start in range(0, len(entries), width))
        label = say_count("Cut it into {count} row", "Cut it into {count} rows", height)
        return [Repair(label, {entered.source: text})]
    return []


def _one_column(entered: ProblemCells) -> list[Repair]:
    """One entry a row, under several words: the chance of the first outcome, or of one with a long name."""
    words = entered.outcomes[0]
    if entered.source != "likelihoods" or any([len(part) for part in row] != [1] for row in entered.rows):
        return []
    names = [words[0], " ".join(words)] if len(words) == 2 else [" ".join(words)]
    return [
        Repair(say("They are the chances of {name}", name=quoted(name)), {"outcomes": cells.write_names([name])})
        for name in names
    ]


def _unscaled(entered: ProblemCells, rows: Rows) -> tuple[str, list[Repair]]:
    """Advice for numbers above 1, which may be percentages, a test's two accuracies or counts."""
    parts = [part for row in rows for part in row]
    if not all(is_bare(cell) for row in entered.rows for part in row for cell in part):
        return "", []
    if all(sum(part) == 100 or (len(part) == 1 and part[0] <= 100) for part in parts):
        percent = table_text([[f"{cell}%" for cell in part] for part in row] for row in entered.rows)
        return "", [Repair(say("Read them as percentages"), {"likelihoods": percent})]
    advice, repairs = "", []
    if [len(part) for part in parts] == [2, 2] and all(50 <= value <= 100 for value in parts[0]):
        advice = say("Are the first row's numbers a test's sensitivity and specificity?")
        repairs.append(_accuracies(parts[0][0] / 100, parts[0][1] / 100))
    if all(value.denominator == 1 for part in parts for value in part):
        counts = {"likelihoods": "", "urns": table_text(entered.rows)}
        totals = " ".join(str(sum(row[0])) for row in rows)
        repairs.append(Repair(say("Read them as counts in urns"), counts))
        repairs.append(Repair(say("Read them as counts, with the row totals as the prior"), counts | {"prior": totals}))
    return advice, repairs


def _accuracies(sensitivity: Fraction, specificity: Fraction) -> Repair:
    chances = [(sensitivity, 1 - sensitivity), (1 - specificity, specificity)]
    text = "; ".join(" ".join(written_like("%", value) for value in row) for row in chances)
    label = say(
        "Read them as sensitivity {sensitivity} and specificity {specificity}",
        sensitivity=write.percent(sensitivity),
        specificity=write.percent(specificity),
    )
    return Repair(label, {"likelihoods": text})


def written_like(neighbour: str, value: Fraction) -> str:
    """As a percentage or a decimal if the neighbouring cell is one and no digit is lost, else as a fraction."""
    in_percent = "%" in neighbour
    rounded, exact = write.significant(value * 100 if in_percent else value, 12)
    return f"{rounded:f}{'%' * in_percent}" if exact and (in_percent or is_bare(neighbour)) else write.fraction(value)


def _misadded(entered: ProblemCells, rows: Rows, place: int, test: int, *, pasted: bool) -> tuple[str, list[Repair]]:
    part, typed = rows[place][test], entered.rows[place][test]
    if len(entered.outcomes) == 1 and all(sum(column) == 1 for column in zip(*(row[0] for row in rows), strict=True)):
        changes = {"likelihoods": _flipped(entered)}
        if pasted or len(part) != len(rows):
            changes |= {"hypotheses": cells.write_names(entered.outcomes[0])}
            changes |= {"outcomes": cells.write_names(entered.hypotheses)}
        advice = say("Each column does add up to 1, so rows and columns may have changed places.")
        return advice, [Repair(say("Flip the table"), changes)]

    def mended(label: str, changed: dict[int, str]) -> Repair:
        table = [list(row) for row in entered.rows]
        table[place][test] = [changed.get(column, cell) for column, cell in enumerate(typed)]
        return Repair(label, {"likelihoods": table_text(table)})

    unrounded = [value.limit_denominator(20) for value in part]
    if sum(unrounded) == 1 and all(abs(a - b) < Fraction(1, 200) for a, b in zip(part, unrounded, strict=True)):
        exact = [str(value) for value in unrounded]
        repair = mended(say("Read it as {reading}", reading=write.listing(exact)), dict(enumerate(exact)))
        return say("Its entries may have been rounded."), [repair]
    repairs = []
    for column in (1, 0) if len(part) == 2 else (len(part) - 1,):
        rest = 1 - sum(part) + part[column]
        if rest >= 0 and write.short_fraction(rest, limits.NUMBER_LENGTH):
            text = written_like(typed[column - 1], rest)
            outcome = quoted(entered.outcomes[test][column])
            label = say("Make {outcome} {chance}", outcome=outcome, chance=localised(text))
            repairs.append(mended(label, {column: text}))
    return say("Under one hypothesis, exactly one of a test's outcomes must happen."), repairs

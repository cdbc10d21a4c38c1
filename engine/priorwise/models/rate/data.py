"""Reads successes and failures: outcomes by name, totals such as "14 of 100", or both."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.model import Fields
from priorwise.notation import cells, data, limits, names
from priorwise.notation.numbers import read_number, read_whole

OUTCOMES = ("success", "failure")

_GROUPED = r"[1-9]\d{0,2}(?: \d{3}){1,3}(?![.,]?\d)"
_COUNT = r"\d(?:[\d.,']{0,30}\d)?(?:e\d{1,2})?"
_ONES_AND_NOUGHTS = re.compile(r"\s*[01](?:[\s,;]+[01](?![^\s,;])){2,}(?=\s*(?:[,;\n]|$))")


def observable(fields: Fields) -> list[str]:
    return cells.names(fields.get("outcomes", "")) or list(OUTCOMES)


def read_outcomes(fields: Fields) -> tuple[str, ...]:
    """The names of the success and the failure, from cleaned fields."""
    outcomes = observable(fields)
    if len(outcomes) != 2:
        raise ProblemError("outcomes", "Give two names, the success first, as in heads, tails.")
    return names.checked(outcomes, "outcomes", 2, "outcomes")


def read_runs(text: str, outcomes: tuple[str, ...], most: int) -> tuple[list[tuple[int, int]], bool]:
    """Each outcome with how many times in a row it came, and whether that order was given or is only that of totals."""
    runs: list[tuple[int, int]] = []
    start, in_order = 0, True
    if not any(name[0].isdecimal() for name in outcomes) and (digits := _ONES_AND_NOUGHTS.match(text)):
        runs, start = [(1 - int(digit), 1) for digit in re.findall("[01]", digits[0])], digits.end()
        limits.check_count("data", len(runs), limits.LISTED, "listed observations")
    _check_not_half_a_total(text, outcomes)
    for total in _totals(text, outcomes):
        runs += [run[:2] for run in data.read_runs(text[start : total.start()], outcomes, most)]
        runs += enumerate(_counts(total, outcomes))
        start, in_order = total.end(), False
    runs += [run[:2] for run in data.read_runs(text[start:], outcomes, most)]
    limits.check_count("data", sum(times for _, times in runs), most, "observations")
    return runs, in_order


def with_more(row: str, outcome: str, fields: Fields) -> str:
    """A row that is one total stays one total."""
    outcomes = read_outcomes(fields)
    if (place := names.find(outcome, outcomes)) is None:
        raise ProblemError("data", names.unknown(outcome, outcomes, "outcomes"))
    total = next(_totals(row, outcomes), None)
    if total and total[0] == row.strip():
        successes, failures = _counts(total, outcomes)
        return f"{successes + (not place)} of {successes + failures + 1}"
    return data.with_more(row, outcomes, [place])


def _check_not_half_a_total(text: str, outcomes: tuple[str, ...]) -> None:
    if re.fullmatch(r"[\d.,]{1,20} ?%", text.strip()) and names.find(text.strip(), outcomes) is None:
        raise ProblemError("data", f"Say of how many trials, as in {text.strip()} of 200.")
    found = re.fullmatch(r"(\d{1,9})(?:[ ,:]+(\d{1,9})| +(?:o|of|out|out of))?", text.strip())
    if found and not any(name[0].isdecimal() or name[0] in "oO" for name in outcomes):
        some, other = int(found[1]), int(found[2] or 0)
        totals = dict.fromkeys(f"{some} of {trials}" for trials in (other, some + other) if found[2] and trials >= some)
        repairs = [Repair(f"Read it as {total}", {"data": total}) for total in totals]
        raise ProblemError("data", "Give the successes and then the number of trials, as in 14 of 100.", repairs)


def _totals(text: str, outcomes: tuple[str, ...]) -> Iterator[re.Match[str]]:
    pattern = _pattern(outcomes)
    if re.search(r"(?i)of|in|/", text) and not any(map(pattern.search, outcomes)):
        yield from pattern.finditer(text)


@cache
def _pattern(outcomes: tuple[str, ...]) -> re.Pattern[str]:
    name = "|".join(rf"{re.escape(name)}" for name in sorted((*outcomes, *OUTCOMES), key=len, reverse=True))
    return re.compile(
        rf"(?i)(?<![^\s,;])(?P<some>[-−]?(?:{_GROUPED}|{_COUNT})(?: ?%)?)(?: +(?P<name>{name})(?:e?s)?)?"
        rf"(?: +(?:of|in|out of) +| */ *)(?P<all>{_GROUPED}(?! +(?:of|in|out)\b)|[-−]?{_COUNT})"
        r"(?: +(?:trials?|tries|tosses|flips|people|patients|observations))?"
        rf"(?(name)|(?: +(?:were |are )?(?P<after>{name})(?:e?s)?(?= *(?:[.,;\n]|$)))?)\.?(?![^\s,;])"
    )


def _counts(total: re.Match[str], outcomes: Sequence[str]) -> tuple[int, int]:
    trials = read_whole(total["all"], "data")
    if "%" in total["some"]:
        share = read_number(total["some"], "data", "decimal") * trials
        if share.denominator != 1 or share < 0:
            whole = f"{max(0, round(share))} of {trials}"
            repair = Repair(f"Read it as {whole}", {"data": whole}, total[0])
            raise ProblemError("data", f"{quoted(total[0])} is not a whole number of successes.", [repair])
        some = int(share)
    else:
        some = read_whole(total["some"], "data")
    if some > trials:
        repair = Repair(f"Read it as {trials} of {some}", {"data": f"{trials} of {some}"}, total[0])
        raise ProblemError("data", f"{quoted(total[0])} has more than all. The number of trials comes last.", [repair])
    name = total["name"] or total["after"] or ""
    place = names.find(name, outcomes)
    is_failure = names.find(name, OUTCOMES) if place is None else place
    return (trials - some, some) if is_failure else (some, trials - some)

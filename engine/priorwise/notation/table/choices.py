"""What the reader can say about a sheet, and how they are asked when it has more than one reading."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say
from priorwise.notation import cells, write

Choices: TypeAlias = Mapping[str, str]

UNUSED, TIMES = "unused columns", "times column"
OF_THE_FILE = ("separator", "headings", "layout")
"""The choices that hold whichever column is read."""

CHOICES = {
    "column": "the column of observations, by its heading or number, or all",
    "success": "the value that is a success",
    "failure": "the value that is a failure, or others for every other value",
    "group column": "the column that says which group a row is in",
    "second column": "a second column of observations, to compare with the first",
    TIMES: "the column that says how many times each row counts, or none",
    "trials column": "of a rate: the column of trials beside a column of successes, or none",
    "failures column": "of a rate: the column of failures beside a column of successes, or none",
    "exposure column": "of a count: the column that says how long or how large each row's watch was, or none",
    UNUSED: "columns that have no role, parted by semicolons",
    "dash": "what a dash in a cell means: zero or missing",
    "missing": "further values to leave out, parted by semicolons, or nothing",
    "zero": "words that mean 0, parted by semicolons",
    "brackets": "what brackets around a number mean: negative",
    "units": "same, if what look like different units are one",
    "scale": "what to do with a scale in a heading, such as thousands: multiply or ignore",
    "running totals": "whether figures that could be running totals are: yes or no",
    "layout": "of a table in the givens lab: two-way, or cases if each row is a case",
    "capitals": "of a table in the givens lab: whether short values such as Aa and AA are the same or different",
    "rounded": "of a two-way table: yes, if its probabilities miss their totals only by rounding",
    "headings": "whether the table starts with headings: yes or no",
    "separator": "what parts the columns: comma, semicolon, tab, bar, space or none",
    "decimal": "the decimal mark: point or comma",
    "summary rows": "what to do with rows that may be totals or averages: drop or keep",
}
"""Each is a field of a problem file and an option of `priorwise solve`."""


def question(name: str, message: str, answers: Mapping[str, str]) -> ProblemError:
    """`answers` has the words for each value that the choice may take."""
    return ProblemError(name, message, [Repair(label, {name: value}) for value, label in answers.items()])


def listed(choices: Choices, name: str) -> list[str]:
    """The entries of a choice that has several."""
    return [cells.unquote(entry) for entry in cells.rows(choices.get(name, ""))]


def with_more(choices: Choices, name: str, *entries: str) -> dict[str, str]:
    """Such a choice, with these added."""
    return {name: "; ".join(filter(None, (choices.get(name), *map(cells.write_name, entries))))}


def one_of(choices: Choices, name: str, options: Sequence[str]) -> str:
    """The choice in lower case, or "" if it has not been made."""
    word = choices.get(name, "").strip().lower()
    if word and word not in options:
        message = say("{word} is not {options}.", word=quoted(word), options=write.listing(options, "or"))
        raise ProblemError(name, message)
    return word

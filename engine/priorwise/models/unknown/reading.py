"""Reads what a rate, a count and a mean have in common: the groups, a row for each, and the interval's mass."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from priorwise.core.errors import ProblemError, Repair, quoted
from priorwise.core.language import say, to_say
from priorwise.core.model import Fields
from priorwise.models.unknown import rows
from priorwise.models.unknown.amounts import one_unit
from priorwise.models.unknown.mass import read_mass
from priorwise.models.unknown.maths.curve import Curve
from priorwise.models.unknown.problem import Group, Unknown, UnknownProblem
from priorwise.notation import cells, names, write
from priorwise.notation.number_patterns import CURRENCY
from priorwise.notation.spellings import TRUTHS

COMPARISONS = {
    "difference": to_say("{name} already means the two groups' difference. Rename it."),
    "ratio": to_say("{name} already means the two groups' ratio. Rename it."),
}
"""The names that no group may have, each with its refusal."""


class Updated(NamedTuple):
    """One group, as its model has read it."""

    group: Group[Curve]
    unit: str = ""
    """The one that its data name, which must be the other group's too."""
    notes: Sequence[str] = ()
    things: str = ""
    """What its data say that they count, likewise."""


def read_problem(
    unknown: Unknown,
    given: Fields,
    read_group: Callable[[str, Mapping[str, str]], Updated],
    outcomes: Sequence[str] = (),
) -> UnknownProblem:
    """`read_group` takes a group's name and its own row of each field. The fields are tidied."""
    mass, groups = read_mass(given), _read_groups(given.get("groups", ""))
    if not groups:
        _check_one_group(given.get("data", ""), outcomes)
        alone = read_group("", {field: given.get(field, "").strip() for field in rows.BY_GROUP})
        return UnknownProblem(unknown, (alone.group,), mass, data_notes=_notes([alone]), unit=alone.unit)
    from priorwise.models.unknown.maths.pairs import difference_of, ratio_of  # Kept out of the start of one group.

    by_field = {field: _checked_rows(given, field, groups) for field in rows.BY_GROUP}
    found = []
    for place, name in enumerate(groups):
        try:
            found.append(read_group(name, {field: texts[place] for field, texts in by_field.items()}))
        except ProblemError as error:
            raise _in_row(error, given, groups, place) from None
    first, second = (each.group.posterior for each in found)
    one_unit(sign for sign in CURRENCY if any(sign in row for row in by_field["data"]))
    notes, unit = _notes(found), one_unit(each.unit for each in found)
    both, compared = tuple(each.group for each in found), (difference_of(first, second), ratio_of(first, second))
    return UnknownProblem(unknown, both, mass, *compared, data_notes=notes, unit=unit)


def becoming(prior: str, data: str, posterior: str) -> str:
    """A group's working, from each of the three in words. `data` is empty where there are none."""
    if data:
        return say("{prior}, with {data}, becomes {posterior}", prior=prior, data=data, posterior=posterior)
    return say("{prior}, with no data, stays as it is", prior=prior)


def as_count(amount: Fraction) -> int:
    """Chooses the form of a noun. An amount that is not whole takes the form of several."""
    return int(amount) if amount.denominator == 1 else 2


def written(number: Fraction) -> str:
    """A parameter, as a decimal if it has a short one: "18", "1.4", "1/3"."""
    rounded = write.rounding(number, 9)
    return rounded.figure if rounded.relation == "=" else write.number(number)


def as_argument(number: Fraction) -> str:
    """A parameter between brackets, where a comma parts it from the next, so its thousands are not grouped."""
    if write.significant(number, 10)[1]:
        return typed(number, 10)
    return write.short_fraction(number) or f"≈\u00a0{typed(number, 6)}"


def typed(number: Fraction | float, digits: int = 4) -> str:
    """A rounded number for a field, with no mark that could be read in two ways."""
    rounded, _ = write.significant(Fraction(number), digits)
    return f"{rounded:f}" if abs(rounded.adjusted()) < 12 else f"{rounded:e}"


def _notes(found: Sequence[Updated]) -> tuple[str, ...]:
    notes = [note for each in found for note in each.notes]
    one_unit(each.things for each in found)
    if unit := one_unit(each.unit for each in found):
        notes.append(say("The unit is {unit}, in the prior and the results too.", unit=quoted(unit)))
    return tuple(dict.fromkeys(notes))


def _read_groups(text: str) -> tuple[str, ...]:
    groups = cells.names(text)
    if len(groups) not in (0, 2):
        raise ProblemError("groups", say("Give two names with a comma between them, as in new, old. Or give none."))
    for name in groups:
        if taken := COMPARISONS.get(name.lower()):
            raise ProblemError("groups", say(taken, name=quoted(name)))
    return names.checked(groups, "groups", 2, "groups")


def _check_one_group(data: str, outcomes: Sequence[str]) -> None:
    """Two rows of totals, or two rows with labels, are more likely two groups than one. A tally is one."""
    if data.count(";") + data.count("\n") > 2 or len(found := cells.rows(data)) != 2:
        return
    given = [label for label, _ in cells.labelled(data) if label and ":" in data]
    labels = [label for label in given if names.find(label, [*outcomes, *TRUTHS]) is None and not label.isdecimal()]
    if len(labels) == 2 and all(any(map(str.isdecimal, row.partition(":")[2].split())) for row in found):
        repair = Repair(say("Compare them"), {"groups": cells.write_names(labels)})
        raise ProblemError("data", say("The rows have labels. To compare two groups, name them in groups."), [repair])
    if ";" in data and all(re.search(" of | in ", row) and re.search(r"\d", row) for row in found):
        repairs = [
            Repair(say("Compare them"), {"groups": "A, B"}),
            Repair(say("Add them up"), {"data": ", ".join(found)}),
        ]
        raise ProblemError("data", say("These two rows could be two groups, or two batches from one."), repairs)


def _checked_rows(given: Fields, field: str, groups: Sequence[str]) -> list[str]:
    found = rows.typed_rows(given.get(field, ""), field, groups)
    if len(found) > 2:
        message = say(
            "There are {number} rows for 2 groups. Put one semicolon between the groups.",
            number=write.whole(len(found)),
        )
        raise ProblemError(field, message)
    labels = [label for label, _ in found if label is not None]
    for label in labels:
        if names.find(label, groups) is None:
            raise ProblemError(field, names.unknown(label, groups, "groups"))
    if len({names.find(label, groups) for label in labels}) < len(labels):
        raise ProblemError(field, say("Both rows are labelled {text}. Give each group one.", text=quoted(labels[0])))
    if field == "data" and len(found) == 1 and not labels:
        repairs = [Repair(say("{group} has no data yet", group=quoted(groups[1])), {field: f"{found[0][1]};"})]
        if pair := re.fullmatch(r"(-?[\d.]+),? +(-?[\d.]+)", found[0][1]):
            repairs.insert(0, Repair(say("One for each group"), {field: f"{pair[1]}; {pair[2]}"}))
        raise ProblemError(field, say("Give a row for each group, with a semicolon between them."), repairs)
    return rows.rows_of(given, field)


def _in_row(error: ProblemError, given: Fields, groups: Sequence[str], place: int) -> ProblemError:
    """A group's refusal, saying whose it is. A repair that rewrites a field must leave the other group's row."""
    if error.field != "data" and len(rows.typed_rows(given.get(error.field, ""), error.field, groups)) == 1:
        return error

    def for_row(repair: Repair) -> Repair:
        changes = {name: rows.with_row(given, name, place, new) for name, new in repair.changes.items()}
        return Repair(repair.label, changes)

    repairs = [repair if repair.instead_of else for_row(repair) for repair in error.repairs]
    whose = say("For {group}", group=quoted(groups[place]))
    return ProblemError(error.field, error.message, repairs).at(whose, str(place))

"""What stops an item from being set. A family's slow checks wait for a pause in the typing."""

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.notation.field_labels import field_label
from priorwise.study.family_checks import check_seeds
from priorwise.study.homework.assignment import Item, OwnFamily, OwnProblem, digest
from priorwise.study.homework.own_problems import findings
from priorwise.study.homework.paper import edition_of, families_of, title_of
from priorwise.widgets.homework.setting.desk import Desk

_PATIENCE = 6
"""In seconds. The page replaces a worker that is silent for ten."""


def fault_of(desk: Desk, item: Item) -> str:
    try:
        if not title_of(item, desk.contents).strip():
            return say("Give it a title.")
        if isinstance(item, OwnProblem):
            return next((each.fault for each in findings(item) if each.fault), "")
        if not isinstance(item, OwnFamily):
            return ""
        if digest(item.block) not in desk.state.verdicts and item not in desk.readable:
            families_of(item, desk.contents)
            desk.readable.add(item)
        return desk.state.verdicts.get(digest(item.block), "")
    except ProblemError as error:
        return in_words(item, error)


def in_words(item: Item, error: ProblemError) -> str:
    if isinstance(item, OwnProblem) or error.field == "block":
        return f"{field_label(error.field)}: {error.message}"
    return str(error) if isinstance(item, OwnFamily) else error.message


def unchecked(desk: Desk) -> list[int]:
    """The places of own families that can be read, and have yet to be tried."""
    return [
        place
        for place, item in enumerate(desk.draft.items)
        if isinstance(item, OwnFamily)
        and not (item.edition and digest(item.block) in desk.state.verdicts)
        and not fault_of(desk, item)
    ]


def check_family(desk: Desk, place: int) -> None:
    """One that passes gets its edition, unless it was set with one."""
    item, verdict = desk.draft.items[place], ""
    assert isinstance(item, OwnFamily)
    families = families_of(item, desk.contents)
    try:
        check_seeds(families[0], _PATIENCE)
        if not item.edition:
            desk.splice(place, 1, [item._replace(edition=edition_of(families))])
    except ProblemError as error:
        verdict = str(error)
    desk.note(verdicts={**desk.state.verdicts, digest(item.block): verdict})
    desk.effects["announce"] = verdict or say("The family passes every check.")

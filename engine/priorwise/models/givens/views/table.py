"""The table of cases, with a bar for each and with the cases that a question is about in colour."""

from collections.abc import Sequence

from priorwise.core.logic import Chance, Is
from priorwise.models.givens.filling import Filling, written
from priorwise.models.givens.maths.region import Range
from priorwise.models.givens.problem import GivensProblem
from priorwise.notation.events import write_event
from priorwise.ui import controls, svg
from priorwise.ui.html import Child, Html, h
from priorwise.ui.table import crossed

_MOST_COLUMNS = 3
_ROLES = (("pw-rest", "", ""), (svg.hue(1), "○", "other cases of the condition"), (svg.hue(0), "●", "cases asked for"))


def roles(problem: GivensProblem, chance: Chance | None) -> list[tuple[str, str, str]]:
    """The colour, the mark and the words for each case's part in a question."""
    cases = problem.cases
    if chance is None:
        return [(svg.hue(0), "", "")] * len(cases)
    part, whole = cases.share(chance)
    held = part if whole == cases.every else whole
    return [_ROLES[(part >> case & 1) + (held >> case & 1)] for case in range(len(cases))]


def case_table(problem: GivensProblem, filled: Filling, chance: Chance | None, label: str) -> Html:
    table = _Table(problem, filled, chance)
    values = problem.cases.values
    if len(values) == 2 and min(map(len, values)) <= _MOST_COLUMNS:
        down, across = values if len(values[1]) <= _MOST_COLUMNS else values[::-1]
        grid = crossed(table.two_way(down, across), map(write_event, (*down, *across)), len(across) + 2)
        return h("div", grid, role="group", aria_label=label)
    return controls.scrolling(label, table.listed())


def key(problem: GivensProblem, chance: Chance | None, *, has_ranges: bool) -> Html | None:
    """How to read the table."""
    sentences: list[Child] = []
    counted, held = map(_mark, (_ROLES[2], _ROLES[1]))
    if chance and problem.cases.where(chance.condition) != problem.cases.every:
        sentences += ["The answer is ", counted, " out of ", counted, " and ", held, " together. "]
    elif chance:
        sentences += ["The answer is the total of the cases marked ", counted, ". "]
    if has_ranges:
        sentences.append("A bar is solid up to the least that its case can be, and striped up to the greatest.")
    return controls.note(sentences) if sentences else None


class _Table:
    def __init__(self, problem: GivensProblem, filled: Filling, chance: Chance | None) -> None:
        self.cases, self.form, self.filled = problem.cases, problem.form, filled
        self.roles = roles(problem, chance)

    def two_way(self, down: Sequence[Is], across: Sequence[Is]) -> Html:
        where = self.cases.where

        def total(event: int) -> Html:
            return h("td", written(self.filled(event), self.form), class_="pw-case-total")

        def row(value: Is) -> Html:
            cases = [(where(value) & where(other)).bit_length() - 1 for other in across]
            inner = [h("td", self._figure(case), self._bar(case), class_=self._kind(case)) for case in cases]
            return h("tr", h("th", write_event(value), scope="row"), inner, total(where(value)))

        head = h("tr", h("td"), [h("th", name, scope="col") for name in (*map(write_event, across), "Total")])
        totals = [total(event) for event in (*map(where, across), self.cases.every)]
        foot = h("tr", h("th", "Total", scope="row"), totals)
        body = h("tbody", [row(value) for value in down])
        return h("table", h("thead", head), body, h("tfoot", foot), class_="pw-case-table pw-case-grid")

    def listed(self) -> Html:
        def row(case: int) -> Html:
            name = h("th", self.cases.name(case), scope="row")
            return h("tr", name, h("td", self._figure(case), self._bar(case), class_=self._kind(case)))

        head = h("tr", h("th", "Case", scope="col"), h("th", "Probability", scope="col"))
        body = h("tbody", [row(case) for case in range(len(self.cases))])
        return h("table", h("thead", head), body, class_="pw-case-table pw-case-list")

    def _kind(self, case: int) -> str:
        hue, mark, _ = self.roles[case]
        return f"pw-case {hue}{' pw-marked' * bool(mark)}"

    def _figure(self, case: int) -> Child:
        return h("span", _mark(self.roles[case]), written(self.filled(1 << case), self.form))

    def _bar(self, case: int) -> Html | None:
        return (found := self.filled(1 << case)) and _bar_for(found)


def _mark(role: tuple[str, str, str]) -> Html | None:
    hue, mark, words = role
    return h("span", mark, class_=f"pw-case-mark {hue}", role="img", aria_label=words) if mark else None


def _bar_for(found: Range) -> Html:
    """Whatever is above 0 can be seen."""
    low, high = (max(1.0, 100 * float(end)) if end else 0 for end in found)
    return h("span", class_="pw-case-bar", style=f"--pw-low:{low:.1f}%;--pw-high:{high:.1f}%")

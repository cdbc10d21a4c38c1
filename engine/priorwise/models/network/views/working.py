"""The cases that were added up, as a student would set them out."""

from fractions import Fraction

from priorwise.core.errors import quoted
from priorwise.core.language import say
from priorwise.core.logic import Chance, both
from priorwise.models.network import wording
from priorwise.models.network.maths.cases import MOST_CASES, JointCase, Listing, listing
from priorwise.models.network.problem import NetworkProblem, shown_observed
from priorwise.models.network.quantities import main_questions
from priorwise.notation import write
from priorwise.notation.events import shown_chance
from priorwise.study.terms import Form
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h
from priorwise.ui.table import headed
from priorwise.ui.tiles import EXACT_LENGTH

_MOST_SHOWN = 4


def workings(problem: NetworkProblem) -> Child:
    questions = main_questions(problem)
    more = len(questions) > _MOST_SHOWN and controls.note(
        say("The saved working has the cases for your other questions.")
    )
    return [[_working(problem, chance) for chance in questions[:_MOST_SHOWN]], more]


def _working(problem: NetworkProblem, chance: Chance) -> Child:
    name, found = shown_chance(chance), listing(problem.network, chance)
    if found is None:
        return controls.note(
            say(
                "{name} has more than {most} cases, which is too many to list. "
                "It was found exactly, by adding up over one variable at a time.",
                name=name,
                most=MOST_CASES,
            )
        )
    if chance.condition and not found.whole:
        return controls.note(say("{name} is undefined, since what was observed rules out its condition.", name=name))
    form = wording.form_of(problem)
    event, condition = chance
    rows = [_case(case, form) for case in found.inside]
    rows.append(_sum(Chance(both(event, condition) or event), found.part, form))
    if condition:
        rows += [_case(case, form) for case in found.outside]
        rows.append(_sum(Chance(condition), found.whole, form, is_of_all=True))
    head = h("tr", h("th", say("Case, with a number from each box"), scope="col"), h("th", say("Product"), scope="col"))
    table = h("table", h("caption", name), h("thead", head), h("tbody", rows), class_="pw-table pw-cases")
    left_out = write.listing([quoted(each) for each in found.left_out])
    return [
        controls.scrolling(say("The cases of {chance}", chance=name), table),
        h("p", f"{name} = ", _result(found, form, divided=bool(condition)), class_="pw-cases-result"),
        left_out
        and controls.note(say("The cases leave out {names}, which cannot change this answer.", names=left_out)),
    ]


def _case(case: JointCase, form: Form) -> Html:
    entries = h("span", " × ".join(map(form, case.entries)), class_="pw-note")
    return headed([shown_observed(case.values), " ", entries], h("td", form(case.chance)))


def _sum(chance: Chance, total: Fraction, form: Form, *, is_of_all: bool = False) -> Html:
    label = say("All the cases: {chance}" if is_of_all else "These add up to {chance}", chance=shown_chance(chance))
    return headed(label, h("td", form(total)), class_="pw-cases-sum")


def _result(found: Listing, form: Form, *, divided: bool) -> Child:
    answer = found.part / found.whole if divided else found.part
    exact, rounded = write.short_fraction(answer, EXACT_LENGTH), write.rounding(answer, as_percent=True)
    steps = f"{form(found.part)} ÷ {form(found.whole)}" if divided else ""
    lead = " = ".join(filter(None, (steps, exact)))
    return [lead, " = " if lead and rounded.relation == "=" else " ", h("strong", str(rounded))]

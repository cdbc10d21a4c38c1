"""The form of a teacher's own problem: its story, its figures and its questions."""

from itertools import islice

from priorwise.core.errors import ProblemError
from priorwise.core.language import say, say_fields, to_say
from priorwise.core.model import model_named, models
from priorwise.notation import typed
from priorwise.notation.field_labels import field_label
from priorwise.notation.fields import model_or_default
from priorwise.notation.limits import STORY_LENGTH
from priorwise.study.homework.assignment import Asked, OwnProblem
from priorwise.study.homework.own_problems import Finding, answerable, findings, own_problem, repairs, suggestions
from priorwise.study.views.parts import actions, stack, warning
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, h
from priorwise.widgets.homework.setting.desk import Desk, line, message
from priorwise.widgets.homework.setting.faults import in_words

_ONLY_A_RANGE = to_say(
    "These figures do not fix one answer, so students must give the whole range. "
    "If you meant one number, a figure is missing or an event has two names."
)
_MOST_OFFERED = 3


def starter(lab: str = "givens") -> OwnProblem:
    """Givens come first, because they are written as a textbook writes them."""
    return own_problem(say_fields(model_named(lab).opening))


def changed(desk: Desk, item: OwnProblem, event: Event) -> OwnProblem | None:
    match event:
        case Event("type", "story", text):
            return item._replace(story=text)
        case Event("type", "figures", ticked):
            return item._replace(figures=bool(ticked))
        case Event("type", "figure", text):
            field = model_or_default(item.fields).fields[event.at.row]
            return item._replace(fields={**item.fields, field: _heard(desk, item, field, text)})
        case Event("type", "lab", lab):
            untouched = starter(model_or_default(item.fields).name)
            if item._replace(title="", story="") != untouched._replace(title="", story=""):
                desk.remember(desk.state.opened, item)
            return starter(lab)._replace(title=item.title, story=item.story)
        case Event("press", "repair", label):
            desk.effects["focus"] = desk.id("figure-0")
            return repairs(item).get(label)
    return _with_questions_changed(desk, item, event)


def _heard(desk: Desk, item: OwnProblem, field: str, text: str) -> str:
    desk.note(typed={} if typed.is_english() else {**desk.state.typed, field: text})
    return typed.field_in_english(field, text, item.fields)


def _shown(desk: Desk, item: OwnProblem, field: str, text: str) -> str:
    return typed.field_in_language(field, text, item.fields, desk.state.typed.get(field, ""))


def _with_questions_changed(desk: Desk, item: OwnProblem, event: Event) -> OwnProblem | None:
    questions, row = list(item.questions), event.at.row
    match event:
        case Event(kind, "quantity", text) if row < len(questions):
            questions[row] = questions[row]._replace(quantity=_heard(desk, item, "ask", text))
            desk.effects |= {"focus": desk.id(f"wording-{row}")} if kind == "press" else {}
        case Event("type", "wording", text) if row < len(questions):
            questions[row] = questions[row]._replace(wording=text)
        case Event("press", "add-question"):
            row = len(questions)
            questions.append(Asked(""))
            desk.effects["focus"] = desk.id(f"quantity-{row}")
        case Event("press", "drop-question") if row < len(questions):
            del questions[row]
            desk.effects["focus"] = desk.id("add-question")
        case _:
            return None
    desk.note(turn=row)
    return item._replace(questions=tuple(questions))


def view(desk: Desk, item: OwnProblem) -> Child:
    try:
        found, offered, fault = findings(item), suggestions(item), ""
    except ProblemError as error:
        found, offered, fault = [Finding()] * len(item.questions), [], in_words(item, error)
    told = bool(item.story.strip())
    tick = h("input", type="checkbox", name="figures", value="yes", checked=item.figures or not told, disabled=not told)
    showing = say("Show these figures to students. Untick it only if the story gives them all.")
    untitled = not item.title.strip() and message(say("Give it a title."))
    questions = [h("option", value=typed.field_in_language("ask", name, item.fields)) for name in offered]
    return [
        desk.name_box("item-title", say("Title"), item.title, untitled),
        desk.box("story", say("Story"), item.story, rows=3, placeholder=say("Set the scene"), maxlength=STORY_LENGTH),
        _figures(desk, item),
        message(fault),
        fault and actions(*(controls.button("repair", label, label) for label in repairs(item))),
        h("label", tick, showing, class_="pw-check"),
        [_question(desk, item, row, finding) for row, finding in enumerate(found)],
        h("datalist", questions, id=desk.id("offered")),
        actions(controls.button("add-question", say("Add a question"), id=desk.id("add-question"))),
    ]


def _figures(desk: Desk, item: OwnProblem) -> Child:
    model = model_or_default(item.fields)
    boxes = {
        name: desk.box(
            "figure", field_label(name), _shown(desk, item, name, item.fields.get(name, "")), rows=1, data_row=row
        )
        for row, name in enumerate(model.fields)
    }
    usual = [boxes.pop(name) for name in model.fields if name in model.opening]
    return [
        desk.menu("lab", say("Lab"), {each.name: say(each.title) for each in models()}, model.name),
        h("div", usual, class_="pw-draft-figures"),
        controls.fold(
            desk.id(f"other-{model.name}"),
            say("Other figures"),
            h("div", boxes.values(), class_="pw-draft-figures"),
            wanted=not boxes.keys().isdisjoint(item.fields),
        ),
        controls.note(say("For tables and pictures, build it in any lab and press “Add to homework” there.")),
    ]


def _question(desk: Desk, item: OwnProblem, row: int, finding: Finding) -> Html:
    asked = item.questions[row]
    removal = say("Remove question {number}", number=row + 1)
    drop = controls.button("drop-question", "×", kind="pw-quiet", data_row=row, aria_label=removal)
    answer = finding.answer and controls.note(say("The answer is {answer}.", answer=finding.answer))
    label, text = say("Question {number} asks for", number=row + 1), _shown(desk, item, "ask", asked.quantity)
    quantity = desk.box("quantity", label, text, data_row=row, list=desk.id("offered"))
    usual = finding.label and say("Find: {label}.", label=finding.label)
    return stack(
        line(quantity, len(item.questions) > 1 and drop),
        answer or message(finding.fault),
        finding.fault and _instead(item, row),
        finding.is_range and warning(say(_ONLY_A_RANGE)),
        desk.box("wording", say("In your words (optional)"), asked.wording, rows=1, data_row=row, placeholder=usual),
        kind="pw-draft-question",
    )


def _instead(item: OwnProblem, row: int) -> Html:
    """The way on from a question that cannot be answered."""
    asked = {each.quantity for each in item.questions}
    names = islice((name for name in answerable(item) if name not in asked), _MOST_OFFERED)
    labels = {name: say("Ask for {name}", name=typed.field_in_language("ask", name, item.fields)) for name in names}
    return actions(*(controls.button("quantity", label, name, data_row=row) for name, label in labels.items()))

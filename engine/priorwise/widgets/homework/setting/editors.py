"""What each kind of item starts as, and the form that changes it."""

from collections.abc import Mapping

from priorwise.core.language import say
from priorwise.study.attempt import Attempt
from priorwise.study.families.family import Family
from priorwise.study.homework.assignment import MOST_PROBLEMS, Item, Lesson, OwnFamily, OwnProblem, Practice, Quiz
from priorwise.study.homework.paper import edition_of
from priorwise.study.questions import Question, in_words
from priorwise.study.views.parts import stack
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, h
from priorwise.widgets.homework.setting import family_editor, problem_editor
from priorwise.widgets.homework.setting.desk import CHECK, Desk, line, message
from priorwise.widgets.homework.setting.faults import check_family, fault_of, unchecked

_USUAL_PROBLEMS = 5


def starter(desk: Desk, kind: str) -> Item:
    """It is on the lesson that the draft was last about, since a week's work mostly has one."""
    contents = desk.contents
    about = [_topic_of(desk, item) for item in reversed(desk.draft.items)]

    def likeliest(named: Mapping[str, object]) -> str:
        return next((name for name in (*about, *named) if name in named), "")

    topic = contents.catalogue.families_of(likeliest(contents.catalogue.topics))
    match kind:
        case "lesson":
            return Lesson(likeliest(contents.lessons))
        case "quiz":
            return _whole_quiz(desk, likeliest(contents.quizzes))
        case "practice":
            return _practice(topic, _USUAL_PROBLEMS)
        case "family":
            return family_editor.starter(topic[0] if topic else None)
    return problem_editor.starter()


def apply(desk: Desk, event: Event) -> None:
    if event.name == CHECK and (places := unchecked(desk)):
        check_family(desk, places[0])
    if (item := desk.item) and (changed := _changed(desk, item, event)):
        desk.splice(desk.state.opened, 1, [changed])
        desk.note(attempt=Attempt())


def view(desk: Desk, item: Item) -> Child:
    contents = desk.contents
    form: Child
    match item:
        case Lesson(name):
            form = desk.menu("lesson", say("Lesson"), {key: each.title for key, each in contents.lessons.items()}, name)
        case Quiz(name):
            quizzes = {key: each.title for key, each in contents.quizzes.items()}
            form = desk.menu("quiz", say("Quiz"), quizzes, name), name in quizzes and _questions(desk, item)
        case Practice():
            form = _practice_form(desk, item)
        case OwnProblem():
            form = problem_editor.view(desk, item)
        case OwnFamily():
            form = family_editor.view(desk, item, _how_many(desk, item.problems))
    lost = not isinstance(item, OwnProblem | OwnFamily) and message(fault_of(desk, item))
    return stack(form, lost, desk.refusal("question", "add-question", "figure", "story", "block"))


def _changed(desk: Desk, item: Item, event: Event) -> Item | None:
    catalogue = desk.contents.catalogue
    match item, event:
        case Lesson(), Event("type", "lesson", name):
            return Lesson(name)
        case Quiz(), Event("type", "quiz", name) if name in desk.contents.quizzes:
            return _whole_quiz(desk, name)
        case Quiz(name, codes), Event("type", "question", ticked, at):
            every = enumerate(desk.contents.quizzes[name].questions)
            return Quiz(name, tuple(code for row, code in every if (ticked if row == at.row else code in codes)))
        case Practice(), Event("type", "topic", topic) if topic in catalogue.topics:
            return _practice(catalogue.families_of(topic), item.problems)
        case Practice(), Event("type", "family", name):
            whole = catalogue.families_of(_topic_of(desk, item))
            return _practice([each for each in whole if name in ("", each.name)], item.problems)
        case Practice() | OwnFamily(), Event("type", "problems", number):
            return item._replace(problems=int(number))
        case OwnProblem() | OwnFamily(), Event("type", "item-title", text):
            return item._replace(title=text)
        case OwnProblem(), _:
            return problem_editor.changed(desk, item, event)
        case OwnFamily(), _:
            return family_editor.changed(desk, item, event)
    return None


def _topic_of(desk: Desk, item: Item) -> str:
    if isinstance(item, Practice):
        families = desk.contents.catalogue.families
        return next((families[name].topic for name in item.families if name in families), "")
    return item.name if isinstance(item, Lesson | Quiz) else ""


def _whole_quiz(desk: Desk, name: str) -> Quiz:
    return Quiz(name, tuple(desk.contents.quizzes[name].questions)[:MOST_PROBLEMS])


def _practice(families: list[Family], problems: int) -> Practice:
    return Practice(tuple(each.name for each in families), problems, edition_of(families))


def _questions(desk: Desk, item: Quiz) -> Html:
    questions = desk.contents.quizzes[item.name].questions

    def tick(row: int, code: str) -> Html:
        box = h("input", type="checkbox", name="question", value=code, checked=code in item.questions, data_row=row)
        return h("label", box, h("span", in_words(Question(questions[code]).text)), class_="pw-check")

    summary = say("Choose its questions ({count} of {total})", count=len(item.questions), total=len(questions))
    return controls.fold(desk.id("questions"), summary, [tick(*each) for each in enumerate(questions)])


def _practice_form(desk: Desk, item: Practice) -> Child:
    catalogue, topic = desk.contents.catalogue, _topic_of(desk, item)
    kinds = {"": say("Every kind, in turn")} | {each.name: each.title for each in catalogue.families_of(topic)}
    only = item.families[0] if len(item.families) == 1 else ""
    return [
        line(desk.menu("topic", say("Topic"), catalogue.topics, topic), _how_many(desk, item.problems)),
        topic and desk.menu("family", say("Kind of problem"), kinds, only),
        controls.note(say("Each student gets numbers of their own.")),
    ]


def _how_many(desk: Desk, problems: int) -> Html:
    return desk.menu("problems", say("How many"), {str(n): str(n) for n in range(1, MOST_PROBLEMS + 1)}, str(problems))

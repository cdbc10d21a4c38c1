"""One problem, as a student meets it, and what each thing that they do makes of their attempt at it."""

from priorwise.core.language import say, say_as
from priorwise.study.attempt import Attempt
from priorwise.study.homework.assignment import Item, Lesson, Practice, Quiz
from priorwise.study.homework.paper import Paper, Step, title_of
from priorwise.study.problem import Problem
from priorwise.study.status import UNTOUCHED
from priorwise.study.views import cues, quiz
from priorwise.study.views.cues import Cue
from priorwise.study.views.parts import Place, lab_link, out_of, plain_prompt, prose
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, h, worded


def problem_card(place: Place, title: str, problem: Problem, attempt: Attempt, root: str | None) -> Html:
    """It holds no answer or help until the first try is over. `root` leads to the site's labs, if they are in reach."""
    question, task, tried = problem.question, problem.task, attempt.status != UNTOUCHED
    afterwards = prose(problem.explanation)
    body: Child = None
    if task:
        body = quiz.typed_body(place, task, attempt, afterwards)
    elif question:
        body = quiz.choice_body(place, question, attempt, afterwards)
    to_lab = lab_link(root, problem.fields, new_tab=True) if tried and problem.fields and root is not None else None
    return quiz.status_card(place, title, attempt, wording(place, problem), body, to_lab and h("p", to_lab))


def wording(place: Place, problem: Problem) -> Child:
    if problem.question:
        return prose(problem.question.prompt, id=place.id("prompt"))
    return plain_prompt(place, problem.setting, problem.ask)


def attempted(place: Place, problem: Problem, before: Attempt, event: Event) -> tuple[Attempt, Cue]:
    """After one of an attempt's `ACTIONS`. Only an answer can end the first try."""
    if before.status == UNTOUCHED and event.name not in ("text", "check"):
        return before, Cue()
    asked = problem.task or problem.question
    assert asked
    return cues.attempted(place, asked, before, event)


def item_title(paper: Paper, item: Item) -> str:
    """A topic's quiz and its practice have one name, so each says which it is."""
    title = title_of(item, paper.contents)
    if isinstance(item, Quiz):
        return say("Quiz: {title}", title=title)
    return say("Practice: {title}", title=title) if isinstance(item, Practice) else title


def step_title(paper: Paper, step: Step) -> str:
    title, size = item_title(paper, paper.assignment.items[step.place]), len(paper.keys(step.place))
    return f"{title} · {out_of(step.number + 1, size)}" if size > 1 else title


def lesson_card(place: Place, paper: Paper, step: Step, root: str | None) -> Html:
    """It opens in a tab of its own, so that the homework stays as it is."""
    item = paper.assignment.items[step.place]
    assert isinstance(item, Lesson)
    title, address = paper.contents.lessons[item.name]
    link = h("a", say("Open the lesson in a new tab"), href=f"{root}{address}", target="_blank", class_="pw-link")
    missing = controls.note(say("This package does not hold the lesson. Find it in your course."))
    way = missing if root is None else h("p", link)
    reading = worded(say("Read the lesson {title}. It carries no marks."), title=h("b", title))
    prompt = h("p", reading, class_="pw-wording")
    return quiz.status_card(place, say_as("a lesson to read", "Reading"), Attempt(), prompt, way)

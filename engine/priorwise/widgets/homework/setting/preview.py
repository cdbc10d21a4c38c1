"""One of the open item's problems, on the card that a student gets. The teacher can answer it."""

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.study.attempt import ACTIONS, Attempt
from priorwise.study.exercise import generate, sample
from priorwise.study.homework.assignment import Assignment, Item, Lesson, OwnFamily, OwnProblem, Quiz
from priorwise.study.homework.own_problems import findings
from priorwise.study.homework.paper import Paper, families_of
from priorwise.study.homework.views.card import attempted, lesson_card, problem_card
from priorwise.study.problem import Problem
from priorwise.study.views.parts import Place, stack
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, h
from priorwise.widgets.homework.setting.desk import Desk
from priorwise.widgets.homework.setting.faults import fault_of, unchecked


def apply(desk: Desk, event: Event) -> None:
    if event.name == "another":
        desk.note(turn=desk.state.turn + 1, attempt=Attempt())
    elif event.name in ACTIONS and desk.item and (problem := _problem(desk, desk.item)):
        attempt, cue = attempted(Place(desk.request.id), problem, desk.state.attempt, event)
        desk.note(attempt=attempt)
        desk.effects |= cue._asdict()


def view(desk: Desk, item: Item) -> Child:
    place, root = Place(desk.request.id), desk.request.page.root
    if isinstance(item, Lesson) and not fault_of(desk, item):
        paper = _alone(desk, item)
        card, more = lesson_card(place, paper, paper.steps[0], root), ""
    elif problem := _problem(desk, item):
        card, more = problem_card(place, problem.title, problem, desk.state.attempt, root), say("Other numbers")
        if isinstance(item, Quiz | OwnProblem):
            more = say("Next question") if len(item.questions) > 1 else ""
    else:
        return None
    another = more and controls.button("another", more, kind="pw-quiet", id=desk.id("another"))
    heading = h("div", h("p", say("What a student sees"), class_="pw-label"), another, class_="pw-row")
    return stack(heading, card, kind="pw-card pw-draft-preview")


def _problem(desk: Desk, item: Item) -> Problem | None:
    """None while it has a fault. A family that is not yet checked gets only a few tries, so that keys stay quick."""
    turn = desk.state.turn
    try:
        if isinstance(item, Quiz | OwnProblem):
            turn %= len(item.questions)
            if isinstance(item, OwnProblem) and findings(item)[turn].fault:
                return None
            alone = item._replace(questions=item.questions[turn : turn + 1])  # type: ignore[arg-type]
            return _alone(desk, alone).problems(0, "")[0]
        if not (families := families_of(item, desk.contents)):
            return None
        doubtful = isinstance(item, OwnFamily) and (desk.state.opened in unchecked(desk) or fault_of(desk, item))
        drawn = (sample if doubtful else generate)(families[turn % len(families)], turn)
    except ProblemError:
        return None
    return drawn and Problem.of_exercise(drawn)


def _alone(desk: Desk, item: Item) -> Paper:
    return Paper(Assignment("", items=(item,)), desk.contents)

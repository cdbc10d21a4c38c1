"""The student's face: they say who they are, answer one problem at a time, and hand in."""

from priorwise.core.language import say, say_as, to_say
from priorwise.core.records import from_json, to_json
from priorwise.study.homework import platform_record
from priorwise.study.homework.assignment import Assignment
from priorwise.study.homework.contents import Contents
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.record import Record
from priorwise.study.homework.views import card
from priorwise.study.homework.views import student as view
from priorwise.study.status import UNTOUCHED, WRONG
from priorwise.study.views.parts import Place, actions, feedback, refusal, stack, storage_warning, warning
from priorwise.ui import controls, share
from priorwise.ui.html import Child, Html, h
from priorwise.widgets.handing_in import delivered
from priorwise.widgets.homework.sitting import Sitting, SittingState
from priorwise.widgets.protocol import Reply, Request

_BEFORE_TRYING = to_say("Only your first try is marked.")
_AFTER_MISSING = to_say("Your first try is kept as it was. Working it out now is for your own understanding.")
_WITHHELD = to_say(
    "Your first try is kept. The working and the lab open once you have tried each question on this problem."
)
_IN_A_PLATFORM = to_say("Your mark goes to the course platform with each answer, so there is nothing to hand in.")


def respond(request: Request, contents: Contents, assignment: Assignment) -> Reply:
    sitting = Sitting(request, Paper(assignment, contents), from_json(SittingState, request.state))
    for event in request.events:
        sitting.hear(event)
    reply = Reply(
        _render(sitting),
        state=to_json(sitting.state),
        progress=request.changes_to(sitting.entries),
        standing=platform_record.standing(sitting.record, sitting.paper) if sitting.record and request.course else None,
        interactions=sitting.interactions,
        **sitting.cue._asdict(),
    )
    way = request.latest("hand-in")
    if way and sitting.record and sitting.hand_in:
        work = sitting.record.work
        return delivered(reply, way, sitting.hand_in, f"{work.identifier} {work.name} {work.title}")
    return reply


def _render(sitting: Sitting) -> Html:
    request, state, record, assignment = sitting.request, sitting.state, sitting.record, sitting.paper.assignment
    not_kept = storage_warning(view.NOT_KEPT, keeping=request.keeping)
    if not record:
        entrance = view.entrance(request.id, assignment, state.typed, state.fault and refusal(state.fault))
        return stack(view.heading(request.id, assignment), not_kept, entrance, _moving(sitting), kind="pw-homework")
    body = _overview(sitting, record) if state.step is None else _step(sitting, record, state.step)
    return stack(not_kept, body, view.signature(record, may_leave=not request.course), kind="pw-homework")


def _overview(sitting: Sitting, record: Record) -> Child:
    request, paper = sitting.request, sitting.paper
    left = [number for number, step in enumerate(paper.steps) if step.key and record.status(step.key) == UNTOUCHED]
    label, target = (say("Carry on"), left[:1]) if record.statuses else (say_as("homework", "Start"), [0])
    onward = bool(left) and controls.button("go", label, str(target[0]), kind="pw-primary")
    handout = sitting.hand_in and share.handout_box(request.id, share.Handout(say("Your hand-in"), sitting.hand_in))
    outdated = record.statuses.keys() - paper.every_key
    return (
        view.heading(request.id, paper.assignment),
        bool(outdated and left) and warning(say(view.CHANGED)),
        actions(h("b", view.tally(paper, record), class_="pw-homework-tally"), onward),
        view.item_list(paper, record),
        controls.note(say(view.FIRST_TRY)),
        h("p", say(_IN_A_PLATFORM), class_="pw-card") if request.course else view.handing_in(len(left), handout),
        _moving(sitting),
    )


def _step(sitting: Sitting, record: Record, here: int) -> Child:
    request, paper = sitting.request, sitting.paper
    place, step = Place(request.id, here), paper.steps[here]
    root = request.page.public or None if request.course else request.page.root
    if step.key:
        problem, attempt = sitting.in_hand(record, here)
        advice = {UNTOUCHED: say(_BEFORE_TRYING), WRONG: say(_AFTER_MISSING)}.get(attempt.status)
        if attempt.status != UNTOUCHED and sitting.withholds(record, here):
            advice = say(_WITHHELD)
        shown = card.problem_card(place, card.step_title(paper, step), problem, attempt, root)
        body, done = (shown, advice and controls.note(advice)), attempt.settled
    else:
        body, done = (card.lesson_card(place, paper, step, root), None), True
    return view.track(paper, record, here), body, view.paging(request.id, here, len(paper.steps), done=done)


def _moving(sitting: Sitting) -> Child:
    request, state = sitting.request, sitting.state
    notice = state.notice and feedback(f"{request.id}-notice", "plain", state.notice)
    return not request.course and view.moving(request.id, state.typed.get("pasted", ""), notice)

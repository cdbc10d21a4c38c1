"""The lecturer's face: one problem at a time, with a show of hands before each reveal. It stores nothing."""

from collections.abc import Mapping
from typing import NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.core.records import from_json, to_json
from priorwise.study.homework.assignment import Assignment
from priorwise.study.homework.assignment_file import write_assignment_link
from priorwise.study.homework.contents import Contents
from priorwise.study.homework.paper import Paper
from priorwise.study.homework.views import card
from priorwise.study.homework.views.slide import Poll, slide
from priorwise.study.views.parts import Place, out_of, stack
from priorwise.ui import controls, share
from priorwise.ui.events import Event
from priorwise.ui.html import h
from priorwise.widgets.protocol import Reply, Request

_AUDIENCE = "the class"
"""The numbers are drawn from this. No student has it, since an identity has no spaces."""


class Showing(NamedTuple):
    step: int = 0
    polls: Mapping[str, Poll] = {}
    """By step."""

    @property
    def poll(self) -> Poll:
        return self.polls.get(str(self.step), Poll())


def respond(request: Request, contents: Contents, assignment: Assignment) -> Reply:
    paper, showing, page = Paper(assignment, contents), from_json(Showing, request.state), request.page
    if not paper.steps:
        raise ProblemError("assignment", say("This assignment has no items to present."))
    for event in request.events:
        showing = _after(showing, event, len(paper.steps))
    place, step, poll = Place(request.id, showing.step), paper.steps[showing.step], showing.poll
    if step.key:
        shown = slide(place, card.item_title(paper, assignment.items[step.place]), paper.problem(step, _AUDIENCE), poll)
    else:
        shown = card.lesson_card(place, paper, step, page.root)
    where = f"{assignment.title or say('Homework')} · {out_of(showing.step + 1, len(paper.steps))}"
    bar = h(
        "div",
        controls.button("turn", say("← Back"), "-1", disabled=showing.step == 0),
        controls.button("turn", say("Next →"), "1", disabled=showing.step + 1 == len(paper.steps)),
        step.key
        and controls.button("reveal", say("Hide") if poll.revealed else say("Reveal"), id=f"{request.id}-reveal"),
        class_="pw-row pw-slides-bar",
    )
    path = "embed/homework.html" if page.bare else "homework.html"
    return Reply(
        stack(controls.note(where), shown, bar, kind="pw-slides"),
        state=to_json(showing),
        announce=where if request.last_control == "turn" else "",
        focus=place.id("verdict") if request.last_control == "reveal" and poll.revealed else None,
        link=share.link_handout(page.public, path, write_assignment_link(assignment)).text if page.presenting else None,
    )


def _after(showing: Showing, event: Event, steps: int) -> Showing:
    poll, row = showing.poll, str(event.at.column)
    if event.name == "turn":
        return showing._replace(step=min(max(showing.step + int(event.value), 0), steps - 1))
    if event.name == "hands":
        poll = poll._replace(hands={**poll.hands, row: event.value})
    elif event.name == "called":
        poll = poll._replace(called={**poll.called, row: event.value})
    elif event.name == "reveal":
        poll = poll._replace(revealed=not poll.revealed)
    return showing._replace(polls={**showing.polls, str(showing.step): poll})

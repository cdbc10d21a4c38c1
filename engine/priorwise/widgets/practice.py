"""Generated problems, one at a time, and worksheets of them.

Its configuration is a `Catalogue`. The fields are what a link holds: `topic`, and then either one problem (`family`,
`story`, its numbers and `seed`) or an order for worksheets (`show`, `problems`, `versions` and `seed`).
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.records import from_json
from priorwise.notation.fields import lab_of
from priorwise.notation.link import read_link, write_link
from priorwise.study import progress
from priorwise.study.attempt import Attempt
from priorwise.study.exercise import Exercise, read_exercise
from priorwise.study.families.catalogue import MIXED, Catalogue
from priorwise.study.review import Seeded, draw, next_problem
from priorwise.study.views import practice as view
from priorwise.study.views import typed
from priorwise.study.views.parts import Place, stack, storage_warning
from priorwise.study.worksheets import Order, read_order
from priorwise.ui import controls, share
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, h
from priorwise.widgets.protocol import Reply, Request

_SLOT = "problem"
_FRAME_HEIGHT = 640
_BUILD_SEED = 3


class _Desk(NamedTuple):
    """All but the first and the last three travel from one request to the next."""

    catalogue: Catalogue
    fields: Mapping[str, str]
    attempt: Attempt = Attempt()
    form: Mapping[str, str] = {}
    """The worksheet form, where it has been typed in."""
    form_fault: Sequence[str] = ()
    """The field that is at fault, and the message."""
    link_fault: str = ""
    shared: str = ""
    changes: Mapping[str, str] = {}
    announce: str = ""
    focus: str | None = None

    @property
    def topic(self) -> str:
        return self.fields.get("topic", MIXED)

    @property
    def exercise(self) -> Exercise | None:
        if "family" not in self.fields:
            return None
        return read_exercise(self.catalogue, {name: text for name, text in self.fields.items() if name != "topic"})

    @property
    def order_fields(self) -> dict[str, str]:
        """The worksheet form as it stands."""
        return {**{name: str(getattr(Order(), name)) for name in view.SHEET_FIELDS}, **self.form, "topic": self.topic}

    def set(self, topic: str, seeded: Seeded) -> "_Desk":
        """A clean desk with this problem on it."""
        fields = {"topic": topic, **seeded.exercise.fields, "seed": str(seeded.seed)}
        return _Desk(self.catalogue, fields, form=self.form, changes=self.changes)

    def state(self) -> dict[str, Any]:
        kept = {name: getattr(self, name) for name in ("form", "form_fault", "link_fault", "shared")}
        return {**kept, "attempt": self.attempt.saved()}


def respond(request: Request) -> Reply:
    desk = _opened(request)
    for number, event in enumerate(request.events):
        seed = (request.seed or 0) + number
        progressed = request._replace(seed=seed, progress={**request.progress, **desk.changes})
        desk = _after(desk._replace(announce="", focus=None), event, progressed)
    handout = _handout(request, desk)
    # Once work has begun, even the problem that the page was built with must come back after a reload.
    theirs = desk.fields != request.fields or desk.attempt != Attempt()
    addressed = theirs and request.seed is not None and not desk.link_fault
    return Reply(
        _render(request, desk, handout),
        fields=desk.fields,
        state={} if request.seed is None else desk.state(),
        announce=desk.announce,
        fragment=write_link(desk.fields) if addressed and request.page.owner else None,
        progress=desk.changes,
        focus=desk.focus,
        copy=handout.text if handout and any(event.name == "share" for event in request.events) else None,
    )


def _opened(request: Request) -> _Desk:
    """The page is built with one problem on it. It stays for a newcomer, who may be reading it already."""
    catalogue = from_json(Catalogue, request.config)
    if request.state:
        return _Desk(catalogue, request.fields, **{**request.state, "attempt": Attempt(**request.state["attempt"])})
    desk = _Desk(catalogue, request.fields)
    if "family" not in request.fields:
        return _linked(desk, request.fields, request)
    returning = any(
        progress.practice_record(request.progress, each.name).tried for each in desk.catalogue.families_of(desk.topic)
    )
    return _next(desk, desk.topic, request) if returning and not request.events else desk


def _after(desk: _Desk, event: Event, request: Request) -> _Desk:
    slot, _, action = event.name.partition(".")
    if event.kind == "link":
        return _followed(desk, event.value, request)
    if slot == _SLOT and (exercise := desk.exercise):
        return _worked_on(desk, exercise, action, event.value, request)
    if slot == "topic" and "show" in desk.fields:
        return desk._replace(fields={**desk.fields, "topic": event.value}, shared="")
    if slot == "topic":
        return _next(desk, event.value, request)._replace(
            announce=f"A new problem: {desk.catalogue.title(event.value)}."
        )
    if slot == "next":
        return _next(desk, desk.topic, request)._replace(focus=Place(request.id, _SLOT).id("question"))
    if slot == "share":
        return desk._replace(shared=event.value, announce="Copied.")
    return _ordering(desk, event, request.id)


def _next(desk: _Desk, topic: str, request: Request) -> _Desk:
    if request.seed is None:
        return desk.set(topic, draw(desk.catalogue.families_of(topic)[0], Random(_BUILD_SEED)))
    return desk.set(topic, next_problem(desk.catalogue, topic, request.progress, request.seed, desk.exercise))


def _worked_on(desk: _Desk, exercise: Exercise, action: str, value: str, request: Request) -> _Desk:
    """Only the first try at a problem goes on the record."""
    before, task, changes = desk.attempt, exercise.task, dict(desk.changes)
    after = before.typing(action, value, task)
    if before.standing == progress.UNTOUCHED != after.standing:
        record = progress.practice_record(request.progress, exercise.family.name)
        record = record.after(exercise.fingerprint, right=after.standing == progress.FIRST_TIME)
        changes[progress.key("practice", exercise.family.name)] = record.text
    focus = typed.next_focus(Place(request.id, _SLOT), task, before, after, action)
    return desk._replace(attempt=after, changes=changes, announce=typed.spoken(task, after, action), focus=focus)


def _ordering(desk: _Desk, event: Event, widget_id: str) -> _Desk:
    if event.name.startswith("sheet."):
        return desk._replace(form={**desk.form, event.name.removeprefix("sheet."): event.value}, form_fault=())
    if event.name == "show" and "show" in desk.fields:
        return desk._replace(fields={**desk.fields, "show": event.value}, shared="")
    if event.name != "make":
        return desk
    try:
        return _with_sheets(desk, read_order(desk.catalogue, desk.order_fields), "sheets")._replace(
            focus=f"{widget_id}-preview"
        )
    except ProblemError as error:
        return desk._replace(form_fault=(error.field, error.message), announce=error.message)


def _with_sheets(desk: _Desk, order: Order, show: str) -> _Desk:
    fields = {name: str(value) for name, value in order._asdict().items()}
    return _Desk(desk.catalogue, {**fields, "show": show}, form=fields, changes=desk.changes)


def _followed(desk: _Desk, fragment: str, request: Request) -> _Desk:
    try:
        return _linked(desk, read_link(fragment), request)
    except ProblemError as error:
        message = error.message if error.field == "link" else f"This link cannot be opened: {error}"
        return _Desk(desk.catalogue, {}, link_fault=message, changes=desk.changes, announce=message)


def _linked(desk: _Desk, fields: Mapping[str, str], request: Request) -> _Desk:
    """The desk that a link's fields describe. Whatever they leave open is drawn afresh."""
    if fields.get("show") in ("sheets", "key"):
        return _with_sheets(desk, read_order(desk.catalogue, fields), fields["show"])
    problem = {name: text for name, text in fields.items() if name != "topic"}
    if not problem:
        return _next(desk, desk.catalogue.read_topic(fields.get("topic", MIXED)), request)
    if "family" not in problem:
        raise ProblemError("link", f"This is not a link to a practice problem: it has {quoted(next(iter(problem)))}.")
    family = desk.catalogue.read_family(problem["family"])
    topic = desk.catalogue.read_topic(fields.get("topic", family.topic))
    if len(problem) == 1:
        return desk.set(topic, draw(family, Random(request.seed or _BUILD_SEED)))
    exercise, seed = read_exercise(desk.catalogue, problem), problem.get("seed", "")
    # The numbers are the problem. Its seed is shown only if it still gives them.
    if seed and read_exercise(desk.catalogue, {"family": family.name, "seed": seed}).fields != exercise.fields:
        seed = ""
    return _Desk(
        desk.catalogue, {"topic": topic, **exercise.fields, "seed": seed}, form=desk.form, changes=desk.changes
    )


def _handout(request: Request, desk: _Desk) -> share.Handout | None:
    fragment = write_link(desk.fields)
    if desk.shared == "embed":
        title = f"Practice: {desk.catalogue.title(desk.topic)}"
        return share.embed_handout(request.page.public, "embed/practice.html", fragment, title, _FRAME_HEIGHT)
    # Every site with the plugin has the bare page, but only the course is sure to have the themed one.
    path = "practice.html" if request.page.owner and not request.page.bare else "embed/practice.html"
    return share.link_handout(request.page.public, path, fragment) if desk.shared else None


def _render(request: Request, desk: _Desk, handout: share.Handout | None) -> Html:
    if desk.link_fault:
        return view.broken_link(request.id, desk.link_fault)
    entries = {**request.progress, **desk.changes}
    records = [progress.practice_record(entries, family.name) for family in desk.catalogue.families_of(desk.topic)]
    form = view.sheet_form(request.id, desk.order_fields, *desk.form_fault)
    body: Child
    if exercise := desk.exercise:
        card = view.problem_card(
            Place(request.id, _SLOT), exercise, desk.fields.get("seed", ""), desk.attempt, _lab_link(request, exercise)
        )
        fold = controls.fold(f"{request.id}-sheets", "Worksheets to print", form)
        body = storage_warning(keeping=request.keeping), card, h("div", fold, class_="pw-scripted")
    else:
        body = (
            form,
            view.sheet_preview(
                request.id, desk.catalogue, read_order(desk.catalogue, desk.fields), key=desk.fields["show"] == "key"
            ),
        )
    sharing = share.share_box(request.id, {"link": "Copy link", "embed": "Embed"}, handout)
    return stack(view.topic_bar(request.id, desk.catalogue, desk.topic, records), body, sharing)


def _lab_link(request: Request, exercise: Exercise) -> Html:
    address = f"{request.page.root}lab/{lab_of(exercise.problem)}.html#{write_link(exercise.problem)}"
    return h(
        "a",
        "Open this problem in the lab",
        href=address,
        class_="pw-link",
        target="_blank" if request.page.bare else None,
    )

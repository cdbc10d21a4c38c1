"""A lab: carries out what the reader did, reads the problem, and frames the face that shows it."""

from typing import Any

from priorwise.core.errors import ProblemError, quoted
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FITTED, Face, Parts, Scene, face_of
from priorwise.notation import fields as known
from priorwise.notation.link import write_link
from priorwise.notation.names import unknown
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Html, classes, h, join
from priorwise.widgets.frame import events, predict
from priorwise.widgets.frame import export as taking
from priorwise.widgets.protocol import Reply, Request

_TITLES = {"update": "Bayesian update lab", "rate": "Unknown rate lab"}


def respond(request: Request) -> Reply:
    draft = Draft(request.fields, request.state, request.seed)
    if request.seed is None:
        _check_as_authored(draft)
    for event in events.in_order(request.events):
        _apply(draft, event)
    if "broken" in draft.state:
        return Reply(_broken_link(draft), draft.fields, draft.state, announce=draft.state["broken"])

    found = draft.read()
    error = found if isinstance(found, ProblemError) else None
    scene = Scene(request.id, request.page, draft, draft.shown(), error)
    parts = face_of(draft.lab, draft.view, scene.problem).render(scene)
    withheld = scene.problem is not None and predict.waiting(draft)
    asked, saving = _asked_for(request)
    title = request.config.get("title") or _TITLES[draft.lab]
    taken = taking.take(asked, scene, f"Priorwise: {title}", parts.picture)
    announce = (
        str(parts.refusal or error) if error else draft.state.get("unreadable", "") if withheld else parts.headline
    )
    return Reply(
        html=_framed(scene, parts, request.config.get("title"), taken, withheld=withheld),
        fields=draft.fields,
        state=draft.state,
        announce=f"{taken.handout.label} is in the box below." if taken else announce if request.events else "",
        fragment=write_link(draft.fields) if request.page.owner and request.events else None,
        focus=draft.focus and f"{request.id}-{draft.focus}",
        copy=taken.handout.text if taken and taken.handout.text and not saving else None,
        download=taken.file if taken and saving else None,
    )


def _check_as_authored(draft: Draft) -> None:
    """What a reader would be told about, or would not notice, stops an author's build."""
    problem = draft.read()
    if isinstance(problem, ProblemError):
        raise problem
    known.read_switch(draft.fields.get("predict", ""), "predict", default=False)
    if draft.view and draft.view not in face_of(draft.lab, draft.view, problem).views(problem):
        if (draft.lab, draft.view) in FITTED:
            raise ProblemError("view", f"The view {quoted(draft.view)} does not suit this problem.")
        views = [*face_of(draft.lab, "", problem).views(problem), *(view for lab, view in FITTED if lab == draft.lab)]
        raise ProblemError("view", unknown(draft.view, views, "views that suit this problem"))


def _apply(draft: Draft, event: Event) -> None:
    if event.kind == "link":
        events.open_link(draft, event.value)
        return
    if "broken" in draft.state:
        if event.name == "dismiss":
            del draft.state["broken"]
        return
    for passing in ("typing", "unreadable"):
        draft.state.pop(passing, None)
    if not (predict.apply(draft, event) or _face(draft).apply(draft, event)):
        events.apply(draft, event)
    if event.kind == "type" and event.name not in known.ALL:
        # A field may keep a tidier form of the text, but the control must go on showing what was typed.
        draft.state["typing"] = [event.name, event.value]


def _face(draft: Draft) -> Face:
    """The face whose controls the reader is using. Only a fitted face has to be tried against the problem."""
    return face_of(draft.lab, draft.view, draft.shown() if (draft.lab, draft.view) in FITTED else None)


def _asked_for(request: Request) -> tuple[str, bool]:
    """What the last event asks to take away, and whether as a file."""
    match request.events[-1:]:
        case [Event("press", "share" | "download" as name, kind)]:
            return kind, name == "download"
        case [Event("type", "share-predict", ticked)]:
            return "embed-predict" if ticked else "embed", False
    return "", False


def _framed(scene: Scene[Any], parts: Parts, title: str | None, taken: taking.Taken | None, *, withheld: bool) -> Html:
    inputs = join(parts.controls)
    # A face shows a refusal beside its field. One about a field that the face lacks must still be seen.
    stray = scene.error is not None and f'id="{scene.id}-message"' not in inputs and scene.message(scene.error.field)
    stale = scene.error is not None and scene.problem is not None
    shown = not withheld and scene.problem is not None
    glance = shown and h("p", "Out of date" if stale else parts.headline, class_="pw-glance", aria_hidden="true")
    if withheld:
        results = predict.question(scene)
    elif shown:
        marker = stale and h("p", "Out of date: the last readable problem", class_="pw-outdated")
        results = join(
            marker, predict.comparison(scene), h("div", parts.results, class_="pw-stack", id=f"{scene.id}-shown")
        )
    else:
        results = controls.note("The results appear here once the problem can be read.")
    return join(
        title and h("p", title, class_="pw-title"),
        h(
            "div",
            h("div", inputs, stray, glance, class_="pw-controls pw-stack", id=f"{scene.id}-controls"),
            h("div", results, class_=classes("pw-results pw-stack", stale and "pw-stale"), id=f"{scene.id}-results"),
            class_=f"pw-lab pw-lab-{scene.draft.view if (scene.draft.lab, scene.draft.view) in FITTED else 'general'}",
            id=f"{scene.id}-lab",
        ),
        taking.box(scene, taken, withheld=withheld),
    )


def _broken_link(draft: Draft) -> Html:
    leave = controls.button("dismiss", "Use the lab without the link")
    return h("div", h("p", h("strong", "Link: "), draft.state["broken"]), leave, class_="pw-message")

"""A lab: carries out what the reader did, reads the problem, and frames the lab that shows it."""

from typing import Any

from priorwise.core.errors import ProblemError
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Parts, Scene, Typing
from priorwise.notation import fields as known
from priorwise.notation.link import write_link
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Html, classes, h, join
from priorwise.widgets.frame import events, export, predict
from priorwise.widgets.frame.choosing import asks_for_fitted, check_view, chosen_lab
from priorwise.widgets.frame.events import BrokenLink
from priorwise.widgets.protocol import Reply, Request


def respond(request: Request) -> Reply:
    draft = Draft(request.fields, request.state, request.seed)
    if request.seed is None:
        _check_as_authored(draft)
    for event in events.in_order(request.events):
        _apply(draft, event)
    if broken := draft.recall(BrokenLink):
        return Reply(_broken_link(broken), draft.fields, draft.state, announce=broken.reason)

    found, solution = draft.solved(), draft.shown()
    error = found if isinstance(found, ProblemError) else None
    scene = Scene(request.id, request.page, draft, solution.problem if solution else None, error, solution, set())
    parts = chosen_lab(draft).render(scene)
    withheld = scene.problem is not None and predict.waiting(draft)
    asked, saving = _asked_for(request)
    title = request.config.get("title") or draft.model.embed_title
    exported = export.export(asked, scene, f"Priorwise: {title}", parts.picture)
    refusal = parts.refusal or error
    announce = str(refusal) if refusal else predict.guess_of(draft).refusal if withheld else parts.headline
    return Reply(
        html=_framed(scene, parts, request.config.get("title"), exported, withheld=withheld),
        fields=draft.fields,
        state=draft.state,
        announce=f"{exported.handout.label} is in the box below." if exported else announce if request.events else "",
        fragment=write_link(draft.fields) if request.page.owner and request.events else None,
        focus=draft.focus and f"{request.id}-{draft.focus}",
        copy=exported.handout.text if exported and exported.handout.text and not saving else None,
        download=exported.file if exported and saving else None,
    )


def _check_as_authored(draft: Draft) -> None:
    """What a reader would be told about, or would not notice, stops an author's build."""
    solution = draft.solved()
    if isinstance(solution, ProblemError):
        raise solution
    known.read_switch(draft.fields.get("predict", ""), "predict", default=False)
    if draft.view:
        check_view(solution, draft.view)


def _apply(draft: Draft, event: Event) -> None:
    if event.kind == "link":
        events.open_link(draft, event.value)
        return
    if draft.recall(BrokenLink):
        if event.name == "dismiss":
            draft.forget(BrokenLink)
        return
    draft.forget(Typing)
    if not (predict.apply(draft, event) or chosen_lab(draft).apply(draft, event)):
        events.apply(draft, event)
    if event.kind == "type" and event.name not in known.all_fields():
        draft.keep(Typing(event.name, event.value, event.at))


def _asked_for(request: Request) -> tuple[str, bool]:
    """What the last event asks to take away, and whether as a file."""
    match request.events[-1:]:
        case [Event("press", "share" | "download" as name, kind)]:
            return kind, name == "download"
        case [Event("type", "share-predict", ticked)]:
            return "embed-predict" if ticked else "embed", False
    return "", False


def _framed(
    scene: Scene[Any], parts: Parts, title: str | None, exported: export.Export | None, *, withheld: bool
) -> Html:
    inputs = join(parts.controls)
    # A lab shows a refusal beside its field. One about a field that the lab lacks must still be seen.
    stray = scene.error is not None and not scene.told and scene.message(scene.error.field)
    stale = (parts.refusal or scene.error) is not None and scene.problem is not None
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
            class_=f"pw-lab pw-lab-{scene.draft.view if asks_for_fitted(scene.draft) else 'general'}",
            id=f"{scene.id}-lab",
        ),
        export.box(scene, exported, withheld=withheld),
    )


def _broken_link(broken: BrokenLink) -> Html:
    leave = controls.button("dismiss", "Use the lab without the link")
    return h("div", h("p", h("strong", "Link: "), broken.reason), leave, class_="pw-message")

"""A lab: carries out what the reader did, reads the problem, and frames the lab that shows it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.core.lazy import LazyModule
from priorwise.labkit import history
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Parts, Refusal, Scene, Typing
from priorwise.notation import fields as known
from priorwise.notation import typed
from priorwise.notation.field_labels import field_label
from priorwise.notation.link import write_link
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Html, h, join
from priorwise.widgets.frame import events, predict, questions, sharing
from priorwise.widgets.frame.choosing import Chosen, check_view, chosen_lab
from priorwise.widgets.frame.events import BrokenLink
from priorwise.widgets.frame.layout import layout
from priorwise.widgets.frame.toolbar import example_told, following_the_story, telling, toolbar
from priorwise.widgets.protocol import Reply, Request

if TYPE_CHECKING:
    from priorwise.widgets.frame import own_words
else:
    own_words = LazyModule(f"{__package__}.frame.own_words")  # Written in full, it would be in English pages too.


def respond(request: Request) -> Reply:
    heard = events.in_order(request.events)
    if typed.is_english():
        return _respond(request, Draft(request.fields, request.state, request.seed), heard)
    draft = own_words.TranslatedDraft(request.fields, request.state, request.seed)
    return draft.in_language(_respond(request, draft, draft.in_english(heard)))


def _respond(request: Request, draft: Draft, heard: Iterable[Event]) -> Reply:
    if request.seed is None:
        _check_as_authored(draft)
    for event in heard:
        _apply(draft, event)
    if broken := draft.recall(BrokenLink):
        return Reply(_broken_link(broken), draft.fields, draft.records(), announce=broken.reason)

    lab = chosen_lab(draft)
    scene = _scene(request, draft, lab)
    parts = lab.render(scene)
    title = draft.fields.get("title") or request.config.get("title")
    card = sharing.card(scene, parts, title or say(draft.model.embed_title))
    example = example_told(draft, lab.examples)
    told = telling(draft, lab, title, example)
    last = request.events[-1] if request.events else None
    return Reply(
        html=join(toolbar(scene, lab, title, example), layout(scene, lab, parts), sharing.row(scene, card, told)),
        fields=draft.fields,
        state=draft.records(),
        announce=_announcement(scene, parts, card) if last else "",
        fragment=write_link(sharing.linked(draft)) if request.page.owner and last else None,
        focus=draft.focus and f"{request.id}-{draft.focus}",
        link=sharing.link(scene).text if request.page.presenting else None,
        copy=card.handout.text or None if card and last and sharing.asks_to_copy(last) else None,
        download=card.file if card and last and last.name == "download" else None,
    )


def _scene(request: Request, draft: Draft, lab: Chosen) -> Scene[Any]:
    found, solution = draft.solved(), draft.shown()
    return Scene(
        request.id,
        request.page,
        draft,
        problem=solution and solution.problem,
        error=found if isinstance(found, ProblemError) else None,
        solution=solution,
        view=draft.view if draft.view in lab.views else next(iter(lab.views), draft.view),
        withheld=solution is not None and predict.waiting(draft),
        told=set(),
    )


def _announcement(scene: Scene[Any], parts: Parts, card: sharing.Card | None) -> str:
    if card:
        return say("{label} is in the box below.", label=card.handout.label)
    if refusal := parts.refusal or scene.error:
        return f"{field_label(refusal.field)}: {refusal.message}"
    if own := scene.draft.recall(Refusal):
        return own.message
    return predict.guess_of(scene.draft).refusal if scene.withheld else parts.headline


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
    drops_text = event.name == "undo" and _holds_unrecorded_text(draft)
    draft.forget(Typing)
    draft.forget(Refusal)
    if drops_text or history.apply(draft, event):
        return
    with history.as_a_step(draft, event), following_the_story(draft, event):
        taken = any(part.apply(draft, event) for part in (sharing, predict, questions))
        if not taken and not _apply_in_lab(draft, event):
            events.apply(draft, event)
    # A box that has been emptied stays so, though its field then has a default.
    if event.kind == "type" and (not event.value or event.name not in draft.model.fields):
        draft.keep(Typing(event.name, event.value, event.at))


def _holds_unrecorded_text(draft: Draft) -> bool:
    """Whether a box holds refused text that made no step of its own. That is then what Undo takes back."""
    return bool(draft.recall(Typing) and draft.recall(Refusal)) and not history.history_of(draft).run


def _apply_in_lab(draft: Draft, event: Event) -> bool:
    try:
        return chosen_lab(draft).apply(draft, event)
    except ProblemError as error:
        draft.keep(Refusal(event.name, error.message))
        return True


def _broken_link(broken: BrokenLink) -> Html:
    leave = controls.button("dismiss", say("Use the lab without the link"))
    return h("div", h("p", h("strong", say("Link"), ": "), broken.reason), leave, class_="pw-message")

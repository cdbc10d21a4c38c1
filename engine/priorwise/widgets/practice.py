"""Generated problems, one at a time, and worksheets of them.

Its configuration is a `Catalogue`. The fields are what a link holds: `topic`, and then either one problem (`family`,
`story`, its numbers and `seed`) or an order for worksheets (`show`, `problems`, `versions` and `seed`).
"""

from random import Random

from priorwise.core.language import say
from priorwise.core.records import to_json
from priorwise.notation.link import write_link
from priorwise.study.attempt import Attempt
from priorwise.study.progress.entries import practice_record
from priorwise.study.review import draw
from priorwise.study.status import SHOWN
from priorwise.study.views import practice as view
from priorwise.study.views import worksheet_form
from priorwise.study.views.cues import Cue
from priorwise.study.views.parts import Place, lab_link, stack, storage_warning
from priorwise.ui import controls, share
from priorwise.ui.html import Child, Html, h
from priorwise.widgets import handing_in
from priorwise.widgets.practice_events import Practice, after, opened
from priorwise.widgets.progress_store import keeps_progress
from priorwise.widgets.protocol import Reply, Request

_UNMEASURED_HEIGHT = 1000
_ROOM_FOR_A_LONGER_STORY = 120


@keeps_progress
def respond(request: Request) -> Reply:
    practice = opened(request)
    for number, event in enumerate(request.events):
        seed = (request.seed or 0) + number
        progressed = request._replace(seed=seed, progress=request.stored_after(practice.changes))
        practice = after(practice._replace(cue=Cue()), event, progressed)
    live, state = request.seed is not None, practice.state
    # Once work has begun, even the problem that the page was built with must come back after a reload.
    if live and (practice.fields != request.fields or state.attempt != Attempt()):
        state = state._replace(addressed=True)
    handout = _handout(request, practice)
    reply = Reply(
        _render(request, practice, handout),
        fields=practice.fields,
        state=to_json(state) if live else {},
        fragment=_fragment(practice) if state.addressed and not state.link_fault and request.page.owner else None,
        progress=practice.changes,
        copy=handout.text if handout and request.has("share") else None,
        measure=_tallest(request, practice) if share.asks_to_embed(request.events) else None,
        **practice.cue._asdict(),
    )
    return handing_in.delivering(request, reply, state.hand_in)


def _fragment(practice: Practice) -> str:
    """A browser prints the address on each page, and the seed of the students' worksheets would give them the key."""
    secret = "seed" if practice.fields.get("show") == "sheets" else None
    return write_link({name: text for name, text in practice.fields.items() if name != secret})


def _handout(request: Request, practice: Practice) -> share.Handout | None:
    page = request.page
    if practice.state.shared == "embed":  # It holds the topic alone, so that each student gets their own problems.
        title = say("Practice: {topic}", topic=practice.catalogue.title(practice.topic))
        fragment = write_link({"topic": practice.topic})
        height = page.height + _ROOM_FOR_A_LONGER_STORY if page.height else _UNMEASURED_HEIGHT
        return share.embed_handout(page.public, "embed/practice.html", fragment, title, height)
    if not practice.state.shared:
        return None
    return share.link_handout(
        page.public, "practice.html" if page.owner else "embed/practice.html", _fragment(practice)
    )


def _tallest(request: Request, practice: Practice) -> Html:
    """As embedded, with a solved problem of each of the topic's families. The page takes the tallest of them."""
    embedded, solved = request._replace(page=request.page._replace(bare=True)), Attempt(SHOWN, "0")
    drawn = [draw(family, Random(0)).exercise for family in practice.catalogue.families_of(practice.topic)]
    shown = [practice.showing({"topic": practice.topic, **exercise.fields}, exercise, solved) for exercise in drawn]
    return h("div", [_render(embedded, each, None) for each in shown], class_="pw-overlaid")


def _render(request: Request, practice: Practice, handout: share.Handout | None) -> Html:
    state, catalogue, bare = practice.state, practice.catalogue, request.page.bare
    if state.link_fault:
        return view.broken_link(request.id, state.link_fault)
    entries = request.stored_after(practice.changes)
    records = [practice_record(entries, family.name) for family in catalogue.families_of(practice.topic)]
    bar = view.topic_bar(request.id, catalogue, practice.topic, None if request.seed is None else records, fixed=bare)
    form = worksheet_form.form(request.id, state.form, state.form_fault)
    body: Child
    if exercise := practice.exercise:
        seed = practice.fields.get("seed", "")
        to_lab = lab_link(request.page.root, exercise.problem, new_tab=bare)
        card = view.problem_card(Place(request.id), exercise, seed, state.attempt, to_lab)
        fold = controls.fold(f"{request.id}-worksheets", say("Worksheets to print"), form)
        body = (
            storage_warning(keeping=request.keeping),
            card,
            handing_in.fold(request.id, state.hand_in, entries) if bare else h("div", fold, class_="pw-scripted"),
        )
        offers = {"link": say("Copy link to this problem"), "embed": say("Embed this topic")}
    else:
        order, key = practice.order, practice.fields["show"] == "key"
        body = form, worksheet_form.preview(request.id, catalogue, order, key=key)
        offers = {"link": say("Copy link to the key")} if key and order else {}
    if request.config.get("locked"):  # No other page has its families.
        offers = {"link": offers["link"]} if offers and request.page.owner else {}
    return stack(bar, body, bool(offers) and not bare and share.share_box(request.id, offers, handout))

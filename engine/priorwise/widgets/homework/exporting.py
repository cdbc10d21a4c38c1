"""The files that an assignment leaves as, and its sheets to print. It is a part of the teacher's face."""

from base64 import b64decode, b64encode
from random import Random
from typing import TYPE_CHECKING, NamedTuple

import priorwise.exports
from priorwise.core.errors import ProblemError
from priorwise.core.language import say, say_count, to_say
from priorwise.core.lazy import LazyModule
from priorwise.core.records import from_json, to_json
from priorwise.study.homework.assignment import Assignment
from priorwise.study.homework.contents import Contents
from priorwise.study.homework.paper import Paper
from priorwise.study.views.parts import actions, refusal, stack
from priorwise.study.views.worksheet import printing
from priorwise.study.worksheets import MOST_VERSIONS, USUAL_VERSIONS, seed_or_fresh
from priorwise.ui import controls
from priorwise.ui.html import Child, Html, h
from priorwise.widgets.protocol import Download, Reply, Request, file_stem

if TYPE_CHECKING:
    from priorwise.exports import homework as exporters
else:
    exporters = LazyModule(f"{priorwise.exports.__name__}.homework")  # Named whole, it would be fetched with this.


class _Kind(NamedTuple):
    label: str
    ending: str
    advice: str


_KINDS = {
    "scorm": _Kind(
        to_say("SCORM package"),
        "zip",
        to_say(
            "Upload the package as it is, and each student’s mark reaches the grade book as they answer. "
            "Its lessons and labs open on this site, in a new tab."
        ),
    ),
    "moodle": _Kind(
        to_say("Moodle bank"),
        "xml",
        to_say("Import it into a question bank as Moodle XML. A category of variants says how many of them to draw."),
    ),
    "qti": _Kind(to_say("Canvas quiz"), "zip", to_say("Import it as a QTI .zip file. The quiz arrives unpublished.")),
}
_FETCHING = to_say("Fetching the site’s files…")
_UNFETCHED = to_say(
    "This needs some of the site’s own files, and they could not be fetched. That cannot be done from a folder or in "
    "a sandboxed frame. Save the assignment as a file, and open it on the hosted site, in a tab of its own. "
    "If you are there already, check your connection and reload the page."
)


class _State(NamedTuple):
    awaited: str = ""
    """The kind for which the page is fetching files."""
    seed: int = 0
    """Of the sheets on show, if there are any."""
    versions: int = USUAL_VERSIONS
    face: str = "sheets"


def respond(request: Request, contents: Contents, assignment: Assignment) -> Reply:
    """The sheets go at any other event, or they would be drawn again at each keystroke."""
    state, kind = from_json(_State, request.state), ""
    fresh = seed_or_fresh("", Random(request.seed))
    for event in request.events:
        if event.name == "export" and event.value in _KINDS:
            kind = event.value
        elif event.name == "export":
            state = state._replace(seed=fresh, face="sheets")
        elif event.name == "export-face":
            state = state._replace(face=event.value)
        elif event.name == "export-versions":
            state = state._replace(versions=int(event.value))
        elif event.name != "fetched":
            state = state._replace(seed=0)
    fetched = {event.file: event.value for event in request.events if event.name == "fetched"}
    if fetched:
        kind, state = kind or state.awaited, state._replace(awaited="")
    reply, sheets = Reply(Html()), None
    try:
        if kind:
            reply = _made(kind, Paper(assignment, contents), request, fetched, fresh)
        sheets = state.seed and _sheets(request.id, Paper(assignment, contents), state)
    except ProblemError as error:
        reply = Reply(refusal(error.message), announce=error.message)
    buttons = [controls.button("export", say(each.label), name) for name, each in _KINDS.items()]
    html = stack(
        actions(buttons, controls.button("export", say("Sheets to print"), "sheets")), reply.html, sheets or None
    )
    return reply._replace(html=html, state=to_json(state._replace(awaited=kind) if reply.fetch else state))


def _made(kind: str, paper: Paper, request: Request, fetched: dict[str, str], seed: int) -> Reply:
    """The file or, where it needs some of the site's, the request for those."""
    pictures = {each: each.removeprefix(request.page.root) for each in exporters.pictures_in(paper)}
    kit = paper.contents.kit
    wanted = [*pictures.values(), *(kit.files if kind == "scorm" else ())]
    if wanted and not fetched:
        return Reply(controls.note(say(_FETCHING)), announce=say(_FETCHING), fetch=wanted)
    if not all(map(fetched.get, wanted)):
        raise ProblemError("export", say(_UNFETCHED))
    paper = exporters.self_contained(paper, lambda address: b64decode(fetched[pictures[address]]))
    if kind == "scorm":
        made = exporters.scorm_package(paper, kit, request.page.public, lambda path: b64decode(fetched[path]))
    else:
        made = exporters.question_bank(kind, paper, seed)
    ending, advice = _KINDS[kind].ending, say(_KINDS[kind].advice)
    name = file_stem(f"{paper.assignment.title[:60] or 'homework'} {kind}")
    file = Download(f"{name}.{ending}", f"application/{ending}", b64encode(made).decode(), binary=True)
    return Reply(controls.note(advice), announce=advice, download=file)


def _sheets(widget_id: str, paper: Paper, state: _State) -> Child:
    counts = [
        (str(count), say_count("{count} version", "{count} versions", count)) for count in range(1, MOST_VERSIONS + 1)
    ]
    choice = controls.select("export-versions", counts, str(state.versions), aria_label=say("How many versions"))
    sheets = exporters.sheets(paper, state.versions, state.seed)
    shown = printing(f"{widget_id}-sheets", "export-face", sheets, h("div", choice), key=state.face == "key")
    return controls.note(say("Print the key too before you go on. The next sheets will have other numbers.")), shown

"""The course map, with export, import and reset of the reader's progress."""

from typing import NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.core.records import from_json, to_json
from priorwise.notation import write
from priorwise.study.progress.entries import merge
from priorwise.study.progress.file import read_progress, write_progress
from priorwise.study.views import course_map
from priorwise.study.views.course_map import Course
from priorwise.study.views.parts import feedback, stack, storage_warning
from priorwise.ui import share
from priorwise.ui.events import Event
from priorwise.ui.html import h
from priorwise.widgets.keeping import keeps_progress
from priorwise.widgets.protocol import Download, Reply, Request


class MapState(NamedTuple):
    pasted: str = ""
    exported: bool = False
    confirming: bool = False
    notice: str = ""
    refused: bool = False


_FOCUS = {"reset": "keep", "keep": "reset", "erase": "reset"}


@keeps_progress
def respond(request: Request) -> Reply:
    course, root = from_json(Course, request.config), request.page.root
    if not course.lessons:
        raise ProblemError("lessons", "A course map needs at least one lesson.")
    state, entries = from_json(MapState, request.state), dict(request.progress)
    for event in request.events:
        state, entries = _after(state, entries, event)
    done = [event.name for event in request.events if event.kind != "type"]
    text = write_progress(entries)
    handout = state.exported and share.handout_box(request.id, share.Handout("Your progress, as text", text))
    notice = state.notice and feedback(f"{request.id}-notice", "wrong" if state.refused else "right", state.notice)
    known = request.seed is not None and (bool(entries) or not request.apart)
    html = stack(
        course_map.overview(course, root, entries if known else None),
        request.apart and h("p", course_map.APART, class_="pw-warning"),
        storage_warning(keeping=request.keeping),
        course_map.lesson_lists(course, root, entries),
        course_map.saving(request.id, state.pasted, notice, handout, confirming=state.confirming),
    )
    keys = sorted({*entries, *request.progress})
    return Reply(
        html,
        state=to_json(state),
        announce=state.notice if done else "",
        progress={key: entries.get(key) for key in keys if entries.get(key) != request.progress.get(key)},
        focus=f"{request.id}-{_FOCUS[done[-1]]}" if done and done[-1] in _FOCUS else None,
        copy=text if "copy" in done else None,
        download=Download("priorwise-progress.json", "application/json", text) if "export" in done else None,
    )


def _after(state: MapState, entries: dict[str, str], event: Event) -> tuple[MapState, dict[str, str]]:
    if event.name == "pasted":
        return state._replace(pasted=event.value), entries
    if event.name == "erase" and state.confirming:
        return MapState(state.pasted, notice="Your progress is erased."), {}
    if event.name in ("file", "import"):
        return _imported(state.pasted, entries, event.value if event.name == "file" else state.pasted)
    return MapState(state.pasted, exported=event.name in ("export", "copy"), confirming=event.name == "reset"), entries


def _imported(pasted: str, entries: dict[str, str], text: str) -> tuple[MapState, dict[str, str]]:
    try:
        changes = merge(entries, read_progress(text))
    except ProblemError as error:
        return MapState(pasted, notice=f"{error.message} Nothing was changed.", refused=True), entries
    added = f"{write.count(len(changes), 'record')} added or brought up to date." if changes else "It held nothing new."
    return MapState(notice=f"Imported. {added}"), {**entries, **changes}

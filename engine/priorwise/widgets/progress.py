"""The course map, with export, import and reset of the reader's progress."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError
from priorwise.notation import write
from priorwise.study import progress
from priorwise.study.progress_file import read_progress, write_progress
from priorwise.study.views import course_map
from priorwise.study.views.course_map import Lesson
from priorwise.study.views.parts import feedback, stack, storage_warning
from priorwise.ui import share
from priorwise.ui.events import Event
from priorwise.widgets.protocol import Download, Reply, Request


class _Panel(NamedTuple):
    pasted: str = ""
    exported: bool = False
    confirming: bool = False
    notice: str = ""
    refused: bool = False


_FOCUS = {"reset": "keep", "keep": "reset", "erase": "reset"}


def respond(request: Request) -> Reply:
    lessons = [_lesson(config, request.page.root) for config in request.config.get("lessons") or ()]
    if not lessons:
        raise ProblemError("lessons", "A course map needs at least one lesson.")
    panel, entries = _Panel(**request.state), dict(request.progress)
    for event in request.events:
        panel, entries = _after(panel, entries, event)
    done = [event.name for event in request.events if event.kind != "type"]
    text = write_progress(entries)
    handout = panel.exported and share.handout_box(request.id, share.Handout("Your progress, as text", text))
    notice = panel.notice and feedback(f"{request.id}-notice", "wrong" if panel.refused else "right", panel.notice)
    html = stack(
        course_map.overview(lessons, entries),
        storage_warning(keeping=request.keeping),
        course_map.lesson_list(lessons, entries),
        course_map.saving(request.id, panel.pasted, notice, handout, confirming=panel.confirming),
    )
    keys = sorted({*entries, *request.progress})
    return Reply(
        html,
        state=panel._asdict(),
        announce=(panel.notice or "Copied." * ("copy" in done)) if done else "",
        progress={key: entries.get(key) for key in keys if entries.get(key) != request.progress.get(key)},
        focus=f"{request.id}-{_FOCUS[done[-1]]}" if done and done[-1] in _FOCUS else None,
        copy=text if "copy" in done else None,
        download=Download("priorwise-progress.json", "application/json", text) if "export" in done else None,
    )


def _lesson(config: Mapping[str, Any], root: str) -> Lesson:
    slug = config["slug"]
    addresses = {part: config[part] and root + config[part] for part in ("lesson", "method", "quiz")}
    practice = f"{root}practice.html#topic={slug}"
    return Lesson(
        slug, config["title"], config.get("summary") or "", config["families"], practice=practice, **addresses
    )


def _after(panel: _Panel, entries: dict[str, str], event: Event) -> tuple[_Panel, dict[str, str]]:
    if event.name == "pasted":
        return panel._replace(pasted=event.value), entries
    if event.name == "erase" and panel.confirming:
        return _Panel(panel.pasted, notice="Your progress is erased."), {}
    if event.name in ("file", "import"):
        return _imported(panel.pasted, entries, event.value if event.name == "file" else panel.pasted)
    return _Panel(panel.pasted, exported=event.name in ("export", "copy"), confirming=event.name == "reset"), entries


def _imported(pasted: str, entries: dict[str, str], text: str) -> tuple[_Panel, dict[str, str]]:
    try:
        changes = progress.merge(entries, read_progress(text))
    except ProblemError as error:
        return _Panel(pasted, notice=f"{error.message} Nothing was changed.", refused=True), entries
    added = f"{write.count(len(changes), 'record')} added or brought up to date." if changes else "It held nothing new."
    return _Panel(notice=f"Imported. {added}"), {**entries, **changes}

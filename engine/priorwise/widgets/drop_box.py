"""Where a teacher drops or pastes what a class has handed in. The class report and homework's marks both have one."""

from base64 import b64decode
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from priorwise.core.language import say, say_count
from priorwise.study.class_report.files import PASTED, File, unzipped
from priorwise.study.class_report.pile import Pile, Refusal
from priorwise.study.views.parts import actions, confirmation, paste_field, stack
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, h
from priorwise.widgets.protocol import Request

_FOCUS = {"clear": "keep", "keep": "clear", "erase": "files"}
_MOST_NAMED = 3
"""Of the files that are left out for one reason. More are folded away."""


class DropBox(NamedTuple):
    pile: Pile = Pile()
    pasted: str = ""
    confirming: bool = False

    def erases(self, event: Event) -> bool:
        return event.name == "erase" and self.confirming

    def after(self, event: Event) -> tuple["DropBox", list[File]]:
        """The box after the event, and any files that it gives. Those are not yet added: see `with_files`."""
        if event.name == "pasted":
            return self._replace(pasted=event.value), []
        if event.name == "files":
            return self, _files(event)
        if event.name == "add" and self.pasted.strip():
            return self._replace(pasted=""), [File(say(PASTED), self.pasted)]
        return self._replace(confirming=event.name == "clear"), []

    def with_files(self, given: Sequence[File], hand_ins: Sequence[File], wanted: str) -> "DropBox":
        """`hand_ins` are those of the `given` files that are for the pile. Pasted text that is refused is put back."""
        if not given:
            return self
        names = {file.name for file in given}
        standing = tuple(each for each in self.pile.refusals if each.file not in names)
        pile = self.pile._replace(refusals=standing).added(hand_ins, wanted)
        refused = any(each.file == say(PASTED) for each in pile.refusals)
        pasted = [file.text for file in given if file.name == say(PASTED) and refused]
        return self._replace(pile=pile, pasted=self.pasted or "\n".join(pasted))

    def draw(self, widget_id: str, invitation: str, hint: str, paste_label: str) -> Html:
        """The file input lies unseen over the whole box, so that the browser itself takes a drop."""
        chooser = h("input", type="file", name="files", id=f"{widget_id}-files", multiple=True, title="")
        add = actions(controls.button("add", say("Add to the report")))
        paste = paste_field(widget_id, paste_label, self.pasted, rows=4), add
        return stack(
            h("label", h("b", invitation), h("span", hint), chooser, class_="pw-drop-box"),
            controls.fold(f"{widget_id}-paste", say("Paste text instead"), paste),
            kind="pw-scripted",
        )

    def clearing(self, widget_id: str) -> Child:
        if self.confirming:
            question = say("Take every hand-in out of this report? The files themselves are not touched.")
            return confirmation(widget_id, question, controls.button("erase", say("Yes, clear it")))
        button = controls.button("clear", say("Clear the report…"), kind="pw-quiet", id=f"{widget_id}-clear")
        return any(self.pile) and actions(button)


def _files(event: Event) -> list[File]:
    if event.too_large:
        return [File(event.file, fault=say("It is too large. A file can have 5 MB, and a zip 50 MB."))]
    return [*unzipped(event.file, b64decode(event.value))] if event.binary else [File(event.file, event.value)]


def focus_after(request: Request) -> str | None:
    return f"{request.id}-{_FOCUS[request.last_control]}" if request.last_control in _FOCUS else None


def left_out(widget_id: str, root: str, refusals: Sequence[Refusal]) -> Child:
    files: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for each in refusals:
        files[each.reason, each.address].append(each.file)

    def item(place: int, reason: str, address: str, names: Sequence[str]) -> Child:
        said = [reason, address and [" ", h("a", say("Go there"), href=root + address, target="_blank")]]
        if len(names) <= _MOST_NAMED:
            return [h("li", h("bdi", h("b", name)), ": ", said) for name in names]
        listed = controls.fold(f"{widget_id}-left-out-{place}", say("Their names"), h("p", "\n".join(names)))
        return h(
            "li", h("b", say_count("Each of {count} file", "Each of {count} files", len(names))), ": ", said, listed
        )

    lead = say_count(
        "Left out: {count} file. The report has all the rest.",
        "Left out: {count} files. The report has all the rest.",
        len(refusals),
    )
    items = h("ul", [item(place, *kind, names) for place, (kind, names) in enumerate(files.items())])
    return bool(refusals) and h("div", h("p", lead), items, class_="pw-warning pw-left-out", id=f"{widget_id}-left-out")

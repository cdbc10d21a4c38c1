"""Opening a BIF file in the lab, by choosing it or by pasting its text over the givens."""

import re
from typing import TYPE_CHECKING, Any

from priorwise.core.language import say
from priorwise.core.lazy import LazyModule
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Scene
from priorwise.models.network import editor
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, h

if TYPE_CHECKING:
    from priorwise.models.network import bif
else:
    bif = LazyModule("priorwise.models.network.bif")

_CHOOSER = "bif-file"
_BIF = re.compile(r"type\s+discrete\s*\[")


def apply(draft: Draft, event: Event) -> bool:
    """A file that cannot be read changes nothing. One that can is a new problem, and Undo brings back the old."""
    is_pasted = (event.kind, event.name) == ("type", "givens") and _BIF.search(event.value)
    if not is_pasted and (event.kind, event.name) != ("file", _CHOOSER):
        return False
    draft.replace({"lab": "network", "givens": bif.givens_of(event.value), "predict": draft.fields.get("predict", "")})
    draft.forget(editor.ShownTable)
    draft.forget(editor.UnreadEntries)
    return True


def chooser(scene: Scene[Any]) -> Child:
    own = f"{scene.id}-{_CHOOSER}"
    box = h("input", type="file", name=_CHOOSER, id=own, class_="pw-chooser")
    return h("div", controls.field(own, say("Or open a BIF file"), box, scene.refused(_CHOOSER)), data_off_stage=True)

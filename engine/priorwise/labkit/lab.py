"""What a face is: one way to show a problem and to let the reader change it.

A face is a module with the functions of `Face`. Links, undo, observations, refusals, sharing and "predict first" are
the same for every face, and `priorwise.widgets.lab` sees to them.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, cast

from priorwise.core.errors import ProblemError
from priorwise.labkit.draft import Draft
from priorwise.ui import controls
from priorwise.ui.events import Event, Page
from priorwise.ui.html import Attribute, Child, Html, h

ProblemT = TypeVar("ProblemT")

GENERAL = {"update": "models.update", "rate": "models.rate.grid"}
"""For each lab, the module of the face that suits any problem. It also shows the views that are only pictures."""
FITTED = {
    ("update", "two-by-two"): "two_by_two",
    ("update", "two-by-two-row"): "two_by_two",
    ("update", "screening"): "screening",
    ("update", "screening-tree"): "screening",
    ("update", "screening-square"): "screening",
    ("update", "urns"): "urns",
    ("update", "secret-urn"): "urns",
    ("update", "factors"): "factors",
    ("update", "factors-curve"): "factors",
    ("update", "sequence"): "sequence",
    ("update", "witness"): "witness",
    ("update", "draws"): "draws",
    ("update", "dice"): "dice",
    ("update", "monty"): "monty",
    ("update", "tree-steps"): "tree_steps",
    ("update", "bet"): "bet",
    ("rate", "coin"): "coin",
    ("rate", "secret-coin"): "coin",
}
"""The module of each face that is fitted to a lesson, by lab and view."""


class Scene(NamedTuple, Generic[ProblemT]):
    """All that a face needs to draw itself."""

    id: str
    page: Page
    draft: Draft
    """What is typed now, which may not be readable."""
    problem: ProblemT
    """The last problem that could be read. Only a general face is ever given None."""
    error: ProblemError | None

    def text(self, name: str, otherwise: str | None = None) -> str:
        """What the control `name` holds: what is being typed into it, or else `otherwise` or the field of that name."""
        typing = self.draft.state.get("typing")
        if typing and typing[0] == name:
            return str(typing[1])
        return self.draft.fields.get(name, "") if otherwise is None else otherwise

    def invalid(self, field: str, cell: str = "") -> dict[str, Attribute]:
        """Attributes that tie a control to the refusal, if that is about this field, or this cell of it."""
        error = self.error
        if not error or error.field != field or (cell and not (error.cell and f"{cell}-".startswith(f"{error.cell}-"))):
            return {}
        return {"aria_invalid": "true", "aria_describedby": f"{self.id}-message"}

    def message(self, *fields: str) -> Html | None:
        """The refusal with its repairs, if it is about one of these fields. Put it beside their controls."""
        error = self.error
        if not error or error.field not in fields:
            return None
        repairs = [controls.button("repair", repair.label, str(place)) for place, repair in enumerate(error.repairs)]
        text = h("p", h("strong", f"{error.field.capitalize()}: "), error.message, id=f"{self.id}-message")
        return h("div", text, repairs and h("div", repairs, class_="pw-row"), class_="pw-message")


class Parts(NamedTuple):
    """A face, drawn."""

    controls: Child
    results: Child
    """Marked when out of date, and withheld until the reader has predicted."""
    headline: str
    """The result in one short sentence. A screen reader hears it, and on a phone it stays in sight of the controls."""
    picture: Html | None = None
    """The picture on show, for saving as SVG."""
    refusal: ProblemError | None = None
    """The refusal in the face's own words, if it rewords the engine's. A screen reader hears it."""


class Face(Protocol):
    def views(self, problem: Any) -> Sequence[str]:
        """The views in which the face can show this problem. If it has none, the general face shows it."""

    def apply(self, draft: Draft, event: Event) -> bool:
        """Carries out an event of the face's own controls. False leaves the event to the common handling."""

    def render(self, scene: Scene[Any]) -> Parts: ...


def face_of(lab: str, view: str, problem: object | None) -> Face:
    """The face for this view. Each is imported on first use, so that a page starts only what it shows."""
    if (lab, view) in FITTED and problem is not None:
        fitted = _imported(f"labs.{FITTED[lab, view]}")
        if view in fitted.views(problem):
            return fitted
    return _imported(GENERAL[lab])


def _imported(module: str) -> Face:
    return cast(Face, import_module(f"priorwise.{module}.lab"))

"""What a lab is: one way to show a problem and to let the reader change it.

A lab supplies its fields and its pictures. The frame, `priorwise.widgets.lab`, adds all that is alike in every lab: the
examples, Undo, the switch between pictures, the questions, the mark on a stale result, "predict first" and sharing.
"""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from priorwise.core.errors import ProblemError
from priorwise.core.model import Fields
from priorwise.core.quantity import Answer
from priorwise.core.scale import Estimate
from priorwise.core.value import Value
from priorwise.labkit.draft import Draft
from priorwise.notation.field_labels import field_label
from priorwise.notation.solution import Solution
from priorwise.notation.typed import field_in_language
from priorwise.ui import controls
from priorwise.ui.events import At, Event, Page
from priorwise.ui.html import Attribute, Child, Html, h

ProblemT = TypeVar("ProblemT")
FitT = TypeVar("FitT")

_FIRST = At()


class Typing(NamedTuple):
    """A control that is being typed into. Its field may keep a tidier form of the text, but it must not."""

    name: str
    text: str
    at: At


class Refusal(NamedTuple):
    """Why a lab's `apply` raised for what was just typed into one of its own controls. The fields are as they were."""

    control: str
    message: str


class Scene(NamedTuple, Generic[ProblemT]):
    """All that a lab needs to draw itself."""

    id: str
    page: Page
    draft: Draft
    """What is typed now, which may not be readable."""
    problem: ProblemT
    """The last problem that could be read. Only a general lab is ever given None."""
    error: ProblemError | None
    solution: Solution | None
    """The same problem, with its model and the answers to `ask`."""
    view: str
    """The picture to draw. For a general lab it is always one of its `views`."""
    withheld: bool
    """Whether the results are kept back until the reader has guessed. The controls must then give none away."""
    told: set[str]
    """The fields whose refusal `message` has put on show. The frame shows any other."""

    def text(self, name: str, otherwise: str | None = None, at: At = _FIRST) -> str:
        """What the control `name` holds: what is being typed into it, or else `otherwise` or the field of that name."""
        typing = self.draft.recall(Typing)
        if typing and (typing.name, typing.at) == (name, at):
            return typing.text
        return self.draft.fields.get(name, "") if otherwise is None else otherwise

    def worded(self, field: str, text: str) -> str:
        """Some of a field, such as the outcome "not wet", as the reader would type it."""
        return field_in_language(field, text, self.draft.fields)

    def box(self, name: str, key: str, text: str, at: At, **attributes: Any) -> Html:
        """A box that holds `text`, unless it is being typed into. Its id ends in `key`."""
        attributes |= at.attributes()
        return controls.text_input(name, self.text(name, text, at), id=f"{self.id}-{key}", **attributes)

    def refused(self, *names: str) -> Html | None:
        """The message for one of these controls, if what was just typed into it never reached a field."""
        refusal = self.draft.recall(Refusal)
        if not refusal or refusal.control not in names:
            return None
        return h("p", refusal.message, class_="pw-message", role="alert", id=f"{self.id}-refusal")

    def invalid(self, field: str, cell: str = "") -> dict[str, Attribute]:
        """Attributes that tie a control to the refusal, if that is about it, its field, or this cell of its field."""
        if (refusal := self.draft.recall(Refusal)) and refusal.control == field:
            return {"aria_invalid": "true", "aria_describedby": f"{self.id}-refusal"}
        error = self.error
        if not error or error.field != field or (cell and not (error.cell and f"{cell}-".startswith(f"{error.cell}-"))):
            return {}
        return {"aria_invalid": "true", "aria_describedby": f"{self.id}-message"}

    def message(self, *fields: str) -> Html | None:
        """The refusal with its repairs, if it is about one of these fields. Put it beside their controls."""
        error = self.error
        if not error or error.field not in fields:
            return None
        self.told.add(error.field)
        repairs = [controls.button("repair", repair.label, str(place)) for place, repair in enumerate(error.repairs)]
        text = h("p", h("strong", field_label(error.field), ": "), error.message, id=f"{self.id}-message")
        return h("div", text, repairs and h("div", repairs, class_="pw-row"), class_="pw-message")


class Parts(NamedTuple):
    """A lab, drawn."""

    controls: Child
    results: Child
    """Marked when out of date, and withheld until the reader has predicted."""
    headline: str
    """The result in one short sentence. A screen reader hears it, and on a phone it stays in sight of the controls."""
    picture: Html | Callable[[], Html] | None = None
    """The picture on show, for saving as SVG. A function draws it only when it is saved."""
    refusal: ProblemError | None = None
    """The lab's own refusal, or the engine's in the lab's words. It puts the results out of date."""
    invites_questions: bool = False
    """Whether the form for a question stands open, as it should where the answers are the main result."""
    picture_heading: str = ""
    """Stands over the saved picture in place of the headline, where the picture is about something else."""
    kind: str = ""
    """A further class, for a lab whose controls and results stand in a way of their own."""


class Prediction(NamedTuple):
    """What "predict first" asks before the results are shown, unless the teacher has asked something else."""

    question: str
    answer: Value | Estimate
    is_chance: bool = True
    givens: Sequence[str] = ()
    """What the reader needs in order to answer, and cannot see while the results are kept back."""
    is_stated: Callable[[Answer], bool] = lambda _: False
    """Whether a question of the teacher's has an answer that can be read off the problem, and so is no guess."""
    unit: str = ""
    """What a guess at an amount may be given in."""


class Example(NamedTuple):
    """Its title, its story and each field that holds names are marked `to_say`."""

    title: str
    story: str
    """Sets the scene and asks the question. The lab gives the answer."""
    fields: Fields


def example(title: str, story: str, **fields: str) -> Example:
    return Example(title, story, fields)


class Lab(NamedTuple, Generic[ProblemT]):
    """A model's general lab, which suits any of its problems."""

    views: Callable[[Solution], Mapping[str, str]]
    """The label of each picture that suits a problem, the usual one first."""
    apply: Callable[[Draft, Event], bool]
    """Carries out an event of the lab's own controls. False leaves the event to the common handling.

    If it raises `ProblemError`, the frame keeps that as a `Refusal` and marks the results out of date.
    """
    render: Callable[[Scene[ProblemT | None]], Parts]
    predict: Callable[[ProblemT, Draft], Prediction]
    examples: Mapping[str, Example] = MappingProxyType({})
    blank: Fields = MappingProxyType({})
    """The fields that "New problem" starts from, apart from `lab`."""
    simulates: Callable[[ProblemT], bool] = lambda _: False
    """Whether a problem's data are counts or outcomes. The frame then adds a view, from the model's `simulating`."""


class FittedLab(NamedTuple, Generic[FitT]):
    """A lab made for one lesson's idea. The general lab shows any problem that it does not fit."""

    fit: Callable[[Any, str], FitT | None]
    """What it needs in order to draw this problem in this view, or None if it cannot."""
    apply: Callable[[Draft, Event], bool] | None
    """None if all its controls are the usual ones."""
    render: Callable[[Scene[Any], FitT], Parts]
    predict: Callable[[Any, Draft], Prediction]
    records: bool = False
    """Whether the reader adds observations by hand, and so needs Reset."""

"""What each event makes of the practice widget."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.model import Fields
from priorwise.core.records import from_json
from priorwise.notation.link import read_link
from priorwise.study.attempt import ACTIONS, Attempt
from priorwise.study.exercise import Exercise, read_exercise
from priorwise.study.families.catalogue import MIXED, Catalogue
from priorwise.study.progress.entries import entry_key, practice_record
from priorwise.study.recording import mistake_code
from priorwise.study.review import Seeded, draw, next_problem
from priorwise.study.status import FIRST_TIME, UNTOUCHED
from priorwise.study.views import cues
from priorwise.study.views.cues import Cue
from priorwise.study.views.parts import Place
from priorwise.study.views.worksheet_form import FormFault, OrderForm
from priorwise.study.worksheets import Order, read_order
from priorwise.ui.events import Event
from priorwise.widgets import handing_in
from priorwise.widgets.handing_in import HandInForm
from priorwise.widgets.protocol import Request

_BUILD_SEED = 3


class PracticeState(NamedTuple):
    attempt: Attempt = Attempt()
    form: OrderForm = OrderForm()
    form_fault: FormFault | None = None
    link_fault: str = ""
    shared: str = ""
    """What was last copied: "link" or "embed"."""
    addressed: bool = False
    """Whether the page's address follows the problem."""
    hand_in: HandInForm = HandInForm()


class Practice(NamedTuple):
    """The widget as it stands, with the progress to store and what the last event asks of the page."""

    catalogue: Catalogue
    fields: Mapping[str, str]
    state: PracticeState
    exercise: Exercise | None = None
    """The problem that the fields describe, unless they order worksheets."""
    changes: Mapping[str, str] = {}
    cue: Cue = Cue()

    @property
    def topic(self) -> str:
        return self.fields.get("topic", MIXED)

    @property
    def order(self) -> Order | None:
        """The worksheets on show. There are none once the form has been changed to ask for others."""
        form = self.state.form
        asked = form._replace(seed=form.seed.strip() or self.fields.get("seed", ""))
        made = "show" in self.fields and asked._asdict().items() <= self.fields.items()
        return read_order(self.catalogue, self.fields, Random()) if made else None

    def noting(self, **state: Any) -> "Practice":
        return self._replace(state=self.state._replace(**state))

    def showing(self, fields: Fields, exercise: Exercise | None = None, attempt: Attempt | None = None) -> "Practice":
        cleared = self.noting(attempt=attempt or Attempt(), form_fault=None, link_fault="", shared="")
        return cleared._replace(fields=fields, exercise=exercise)

    def posing(self, topic: str, seeded: Seeded) -> "Practice":
        return self.showing({"topic": topic, **seeded.exercise.fields, "seed": str(seeded.seed)}, seeded.exercise)


def opened(request: Request) -> Practice:
    """The page is built with one problem on it. It stays for a newcomer, who may be reading it already.

    It does not stay in an embed, where a whole class would be given the same one.
    """
    practice = Practice(from_json(Catalogue, request.config), request.fields, from_json(PracticeState, request.state))
    if "family" not in request.fields:
        return practice if request.state else _linked(practice, request.fields, request)
    practice = practice._replace(exercise=read_exercise(practice.catalogue, _without_topic(request.fields)))
    if request.state:
        return practice
    families = practice.catalogue.families_of(practice.topic)
    returning = any(practice_record(request.progress, each.name).tried for each in families)
    renewed = (returning or request.page.bare) and not request.events
    return _next(practice, practice.topic, request) if renewed else practice


def after(practice: Practice, event: Event, request: Request) -> Practice:
    if event.kind == "link":
        return _followed(practice, event.value, request)
    if event.name in ACTIONS and (exercise := practice.exercise):
        return _worked_on(practice, exercise, event, request)
    if event.name in ("topic", "face") and "show" in practice.fields:
        return practice.showing({**practice.fields, "topic" if event.name == "topic" else "show": event.value})
    if event.name == "topic":
        cue = Cue(say("A new problem: {topic}.", topic=practice.catalogue.title(event.value)))
        return _next(practice, event.value, request)._replace(cue=cue)
    if event.name == "next":
        practice = practice.noting(form=practice.state.form._replace(seed=""))
        return _next(practice, practice.topic, request)._replace(cue=Cue(focus=Place(request.id).id("question")))
    if event.name == "share":
        return practice.noting(shared=event.value)
    if event.name in handing_in.EVENTS:
        return practice.noting(hand_in=practice.state.hand_in.after(event, request.progress))
    if event.name in OrderForm._fields:
        return practice.noting(form=practice.state.form._replace(**{event.name: event.value}), form_fault=None)
    return _made(practice, request) if event.name == "make" else practice


def _next(practice: Practice, topic: str, request: Request) -> Practice:
    catalogue = practice.catalogue
    if request.seed is None:
        return practice.posing(topic, draw(catalogue.families_of(topic)[0], Random(_BUILD_SEED)))
    return practice.posing(topic, next_problem(catalogue, topic, request.progress, request.seed, practice.exercise))


def _worked_on(practice: Practice, exercise: Exercise, event: Event, request: Request) -> Practice:
    """Only the first try at a problem goes on the record."""
    before, task, changes = practice.state.attempt, exercise.task, dict(practice.changes)
    attempt, cue = cues.attempted(Place(request.id), task, before, event)
    if before.status == UNTOUCHED != attempt.status:
        record = practice_record(request.progress, exercise.family.name)
        record = record.after(exercise.fingerprint, attempt.status == FIRST_TIME, mistake_code(attempt.mark(task)))
        changes[entry_key("practice", exercise.family.name)] = record.text
    return practice.noting(attempt=attempt)._replace(changes=changes, cue=cue)


def _made(practice: Practice, request: Request) -> Practice:
    fields = {"topic": practice.topic, **practice.state.form._asdict(), "show": "sheets"}
    try:
        made = _with_worksheets(practice, fields, request, typed_seed=bool(fields["seed"].strip()))
        return made._replace(cue=Cue(focus=f"{request.id}-preview"))
    except ProblemError as error:
        return practice.noting(form_fault=FormFault(error.field, error.message))._replace(cue=Cue(error.message))


def _with_worksheets(
    practice: Practice, fields: Mapping[str, str], request: Request, *, typed_seed: bool = False
) -> Practice:
    """The form keeps only a seed that was typed into it. Otherwise one set's key would unlock the next set."""
    order = read_order(practice.catalogue, fields, Random(request.seed))
    texts = {name: str(value) for name, value in order._asdict().items()}
    form = from_json(OrderForm, texts if typed_seed else {**texts, "seed": ""})
    return practice.showing({**texts, "show": fields["show"]}).noting(form=form)


def _followed(practice: Practice, fragment: str, request: Request) -> Practice:
    try:
        return _linked(practice, read_link(fragment), request)
    except ProblemError as error:
        message = error.message if error.field == "link" else say("This link cannot be opened: {reason}", reason=error)
        return practice.showing({})._replace(state=PracticeState(link_fault=message), cue=Cue(message))


def _linked(practice: Practice, fields: Mapping[str, str], request: Request) -> Practice:
    """What a link's fields describe. Whatever they leave open is drawn afresh, unless the work in hand fits them."""
    catalogue, attempt = practice.catalogue, practice.state.attempt
    if fields.get("show") in ("sheets", "key"):
        return practice if fields.items() <= practice.fields.items() else _with_worksheets(practice, fields, request)
    problem = _without_topic(fields)
    if not problem:
        topic = catalogue.read_topic(fields.get("topic", MIXED))
        fits = any(family.name == practice.fields.get("family") for family in catalogue.families_of(topic))
        if fits and attempt != Attempt() and not attempt.settled:
            return practice.showing({**practice.fields, "topic": topic}, practice.exercise, attempt)
        return _next(practice, topic, request)
    if "family" not in problem:
        stray = quoted(next(iter(problem)))
        raise ProblemError("link", say("This is not a link to a practice problem: it has {field}.", field=stray))
    family = catalogue.read_family(problem["family"])
    topic = catalogue.read_topic(fields.get("topic", family.topic))
    if len(problem) == 1:
        return practice.posing(topic, draw(family, Random(request.seed or _BUILD_SEED)))
    exercise, seed = read_exercise(catalogue, problem), problem.get("seed", "")
    # The numbers are the problem. Its seed is shown only if it still gives them.
    if seed and read_exercise(catalogue, {"family": family.name, "seed": seed}).fields != exercise.fields:
        seed = ""
    in_hand = exercise.fields.items() <= practice.fields.items()
    return practice.showing({"topic": topic, **exercise.fields, "seed": seed}, exercise, attempt if in_hand else None)


def _without_topic(fields: Fields) -> Fields:
    return {name: text for name, text in fields.items() if name != "topic"}

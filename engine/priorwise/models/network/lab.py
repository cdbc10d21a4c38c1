"""The network lab: the givens as text and as tables, and the graph whose values are pressed to observe them."""

from typing import TYPE_CHECKING

from priorwise.core.errors import ProblemError
from priorwise.core.language import say
from priorwise.core.lazy import LazyModule
from priorwise.labkit import recording
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Lab, Parts, Scene, Typing
from priorwise.models.network import bif_chooser, editor, observing, wording
from priorwise.models.network.drawing.picture import picture
from priorwise.models.network.examples import EXAMPLES
from priorwise.models.network.predicting import prediction
from priorwise.models.network.problem import NetworkProblem
from priorwise.models.network.views.figures import LABELS, figures
from priorwise.notation import write
from priorwise.notation.events import shown_event
from priorwise.notation.givens import read_givens
from priorwise.notation.link import write_link
from priorwise.notation.solution import Solution
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Child, h

if TYPE_CHECKING:
    from priorwise.models.network.building import events, view
else:
    events = LazyModule("priorwise.models.network.building.events")
    view = LazyModule("priorwise.models.network.building.view")

General = Scene[NetworkProblem | None]


def views(solution: Solution) -> dict[str, str]:
    """The builder is reached by pressing a name, or by New problem, and has a tab only while it is open."""
    is_building = solution.fields.get("view", "").strip().lower() == editor.BUILD
    return {name: say(label) for name, label in LABELS.items()} | ({editor.BUILD: say("Build")} if is_building else {})


def apply(draft: Draft, event: Event) -> bool:
    if draft.view == editor.BUILD:
        if events.apply(draft, event):
            return True
        if (event.kind, event.name) == ("type", "givens") and "givens" not in draft.fields:
            draft.change({"view": ""})  # Whoever starts by typing has no use for the boxes.
    if (event.kind, event.name) == ("press", "build"):
        draft.change({"view": editor.BUILD})
        draft.keep(editor.ShownTable(event.value))
        draft.focus = events.first_control(draft, event.value)
        return True
    if (event.kind, event.name) == ("press", "built"):
        draft.change({"view": ""})
        draft.focus = "value-0-0"
        return True
    return bif_chooser.apply(draft, event) or observing.apply(draft, event) or editor.apply(draft, event)


def render(scene: General) -> Parts:
    problem, refusal = scene.problem, editor.refusal(scene.draft)
    is_building, refused = scene.draft.view == editor.BUILD, scene._replace(error=refusal or scene.error)
    inputs, lacking = _builder(refused) if is_building else (_controls(refused), None)
    refusal = refusal or lacking
    kind = "pw-building-lab" if is_building else "pw-network-lab"
    if problem is None:
        return Parts(inputs, None, "", refusal=refusal, kind=kind)
    figure = figures(problem, {}, scene.id)["graph" if scene.view == editor.BUILD else scene.view]()
    results = h("div", figure, class_="pw-stack", id=f"{scene.id}-shown-{scene.view}")
    headline = observing.headline(problem, scene.solution)
    return Parts(inputs, results, headline, lambda: picture(problem), refusal, kind=kind)


def _builder(scene: General) -> tuple[Child, ProblemError | None]:
    is_in_use = scene.problem is not None or "data" in scene.draft.fields
    return view.builder(scene, scene.refused("givens"), is_in_use and _observed(scene), bif_chooser.chooser(scene))


def _controls(scene: General) -> Child:
    # A refusal stands under the table if that is where the reader is typing, and else under the text.
    typing = scene.draft.recall(Typing)
    in_table = typing is not None and typing.name == editor.CELL
    at_text = scene._replace(error=None) if in_table else scene
    read = wording.reading(scene.problem) if scene.problem and not scene.error else []
    rows = [
        recording.text_field(at_text, "givens", say("Givens, one to a line"), wording.first_rows(), rows=6),
        scene.refused("givens"),
        _givens_lab_link(at_text),
        _observed(scene),
        editor.editor(scene),
        in_table and scene.message("givens"),
        controls.note(" ".join([*read, say(wording.ASSUMPTION)])),
    ]
    return h("div", rows, class_="pw-stack pw-network-rows", id=f"{scene.id}-editor")


def _givens_lab_link(scene: General) -> Child:
    """Givens that can be read, and are not a network, may still settle the question."""
    if not scene.invalid("givens") or editor.refusal(scene.draft):
        return None
    try:
        read_givens(editor.givens_text(scene.draft))
    except ProblemError:
        return None
    address = f"{scene.page.root}lab/givens.html#{write_link({**scene.draft.fields, 'lab': 'givens', 'view': ''})}"
    return h("a", say("See what they settle in the givens lab"), href=address, class_="pw-link")


def _observed(scene: General) -> Child:
    box_id, problem = f"{scene.id}-data", None if scene.error else scene.problem
    said = say("Nothing yet. Any event will do, with not, and, or.")
    if problem and problem.observed:
        event, chance = shown_event(problem.observed), write.about(problem.posterior.evidence, as_percent=True)
        said = (
            say("Read as “{event}”.", event=event)
            if scene.withheld
            else say("Read as “{event}”, which had a chance of {chance}.", event=event, chance=chance)
        )
    box = controls.text_area("data", scene.text("data"), rows=1, id=box_id, **scene.invalid("data"))
    return controls.field(
        box_id, say("Observed"), box, scene.message("data") or controls.note(said if problem else "\u00a0")
    )


LAB = Lab(views, apply, render, prediction, EXAMPLES, {"view": editor.BUILD}, simulates=lambda _: True)

"""Which lab shows a problem. Each is imported on first use, so that a page starts only what it shows."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.model import Model
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import Example, FittedLab, Lab, Parts, Prediction, Scene
from priorwise.labs import FITTED, SIMULATE
from priorwise.notation.names import unknown
from priorwise.notation.solution import Solution
from priorwise.ui.events import Event

if TYPE_CHECKING:
    from priorwise.simulation.view import Simulator

_GENERAL = "general"


class Chosen(NamedTuple):
    """A general lab or a fitted one, as the frame needs it."""

    name: str
    apply: Callable[[Draft, Event], bool]
    render: Callable[[Scene[Any]], Parts]
    predict: Callable[[Any, Draft], Prediction]
    records: bool
    views: Mapping[str, str]
    examples: Mapping[str, Example]

    @property
    def is_general(self) -> bool:
        return self.name == _GENERAL


def general_lab(model: Model[Any]) -> Lab[Any]:
    return cast("Lab[Any]", model.lab())


def asks_for_fitted(draft: Draft) -> bool:
    return (draft.model.name, draft.view) in FITTED


def chosen_lab(draft: Draft) -> Chosen:
    """The lab that the view names, if it fits the problem on show, and else that problem's general lab."""
    solution = draft.shown()
    if solution and (fitted := _fitted(solution, draft.view)):
        return fitted
    general = general_lab(solution.model if solution else draft.model)
    views = _views(general, solution) if solution else {}
    chosen = Chosen(_GENERAL, general.apply, general.render, general.predict, True, views, general.examples)
    return _simulating(chosen, simulator(solution)) if solution and draft.view == SIMULATE in views else chosen


def simulator(solution: Solution) -> "Simulator[Any]":
    """Its module is not named in full here, so that only a page that shows it fetches it."""
    found: Simulator[Any] = import_module(f"priorwise.models.{solution.model.name}.simulating").SIMULATOR
    return found


def check_view(solution: Solution, view: str) -> None:
    """A reader is shown the general lab when a view does not suit. An author is told."""
    name = solution.model.name
    if (name, view) in FITTED:
        if not _fitted(solution, view):
            raise ProblemError("view", f"The view {quoted(view)} does not suit this problem.")
    elif view not in (views := _views(general_lab(solution.model), solution)):
        suited = [*views, *(view for lab, view in FITTED if lab == name)]
        raise ProblemError("view", unknown(view, suited, "views that suit this problem"))


def _views(general: Lab[Any], solution: Solution) -> dict[str, str]:
    return {**general.views(solution), **({SIMULATE: say("Simulate")} if general.simulates(solution.problem) else {})}


def _simulating(general: Chosen, shown: "Simulator[Any]") -> Chosen:
    """The general lab keeps its controls, and the simulation takes the place of its results."""

    def apply(draft: Draft, event: Event) -> bool:
        at = draft.at
        if shown.apply(draft, event):
            return True
        taken = general.apply(draft, event)
        draft.change({"at": at})  # Other data are tried with the same draws.
        return taken

    def render(scene: Scene[Any]) -> Parts:
        return shown.render(scene, general.render(scene._replace(view=next(iter(general.views)))))

    return general._replace(apply=apply, render=render)


def _fitted(solution: Solution, view: str) -> Chosen | None:
    folder = FITTED.get((solution.model.name, view))
    if not folder:
        return None
    lab: FittedLab[Any] = import_module(f"priorwise.labs.{folder}.lab").LAB
    needs = lab.fit(solution.problem, view)
    if needs is None:
        return None
    apply = lab.apply or (lambda _draft, _event: False)
    return Chosen(view, apply, lambda scene: lab.render(scene, needs), lab.predict, lab.records, {}, {})

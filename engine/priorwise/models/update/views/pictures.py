"""The views of an update problem, for the lab and for worked examples, and which of them suit a problem."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from priorwise.core.language import say, to_say
from priorwise.core.model import Fields
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views import decision, ledger, odds_scale, sensitivity, square, trees
from priorwise.models.update.views.bayes_table import bars, bayes_table
from priorwise.models.update.views.split import counted_split, split_of
from priorwise.models.update.views.two_way_table import counts_of, two_way_table
from priorwise.models.update.views.urn_bars import drawable_urns, urn_bars
from priorwise.ui import controls
from priorwise.ui.html import Child, Html


class Drawn(NamedTuple):
    content: Child
    picture: Html | None
    """The SVG within the content."""


class View(NamedTuple):
    fit: Callable[[UpdateProblem], Any]
    """What `draw` needs besides the problem. Anything false if the view does not suit."""
    label: str = ""
    """Its tab in the lab. A view with none is for worked examples only."""
    draw: Callable[[UpdateProblem, Any], Drawn] = lambda _, __: Drawn(None, None)
    alone: Callable[[UpdateProblem], Child] | None = None
    """What a worked example shows in place of `draw`, since running text reads better with one thing at a time."""


def suited(problem: UpdateProblem) -> list[str]:
    """The views that the lab offers."""
    return [name for name in LABELS if _VIEWS[name].fit(problem)]


def draw(name: str, problem: UpdateProblem, first_step: int | None = None) -> Drawn:
    """One of the views that suit the problem. `first_step` moves the ledger's window."""
    view = _VIEWS[name]
    return view.draw(problem, first_step if name == "ledger" else view.fit(problem))


def figures(problem: UpdateProblem, _: Fields) -> dict[str, Callable[[], Child]]:
    """The views that a worked example offers. None is drawn until it is called."""

    def figure(name: str) -> Child:
        alone = _VIEWS[name].alone
        return alone(problem) if alone else draw(name, problem).content

    return {name: partial(figure, name) for name, view in _VIEWS.items() if view.fit(problem)}


def _explained(fit: Callable[..., Any], label: str, picture: Callable[..., Html], reading: Callable[..., str]) -> View:
    """A picture of what `fit` finds, over a note on how to read it."""

    def draw(_: UpdateProblem, subject: object) -> Drawn:
        drawn = picture(subject)
        return Drawn([drawn, controls.note(reading(subject))], drawn)

    return View(fit, label, draw)


def _table(problem: UpdateProblem, _: object) -> Drawn:
    picture = bars(problem)
    return Drawn([bayes_table(problem), picture], picture)


def _ledger(problem: UpdateProblem, first_step: int | None) -> Drawn:
    picture = ledger.credence_chart(problem)
    return Drawn([picture, ledger.ledger(problem, first_step)], picture)


def _decision(problem: UpdateProblem, _: object) -> Drawn:
    flips = decision.flip_reading(problem)
    picture = decision.payoff_chart(problem, flips)
    previews = [worth for _, worth in problem.previews()]
    worth = [decision.worth_tiles(problem, previews), decision.results_table(problem, previews)]
    return Drawn([decision.acts_table(problem), picture, flips and controls.note(flips), worth], picture)


_VIEWS = {
    "table": View(lambda _: True, to_say("Table"), _table, alone=bayes_table),
    "bars": View(lambda _: True, alone=bars),
    "ledger": View(lambda problem: problem.source, to_say("Ledger"), _ledger, alone=ledger.ledger),
    "history": View(lambda problem: problem.source, alone=ledger.credence_chart),
    "urns": View(drawable_urns, draw=lambda problem, urns: Drawn(urn_bars(problem, urns), None)),
    "two-by-two": View(counts_of, draw=lambda problem, table: Drawn(two_way_table(problem, table), None)),
    "acts": View(lambda problem: problem.acts, alone=decision.acts_table),
    "tree": _explained(split_of, to_say("Tree"), trees.tree, trees.tree_reading),
    "counts": _explained(counted_split, to_say("Counts"), trees.tree, trees.tree_reading),
    "square": _explained(split_of, to_say("Square"), square.unit_square, square.square_reading),
    "odds": _explained(
        odds_scale.with_odds, to_say("Log-odds"), odds_scale.odds_scale, lambda _: say(odds_scale.READING)
    ),
    "prior": _explained(sensitivity.with_curve, to_say("Other priors"), sensitivity.sensitivity, sensitivity.reading),
    "decision": View(lambda problem: problem.acts, to_say("Decision"), _decision),
}
LABELS = {name: view.label for name, view in _VIEWS.items() if view.label}

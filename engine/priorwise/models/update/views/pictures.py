"""The linked pictures of an update problem, and which of them suit it. Only the one on show is drawn."""

from typing import NamedTuple

from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views import decision, ledger, odds_scale, sensitivity, square, trees
from priorwise.models.update.views.bayes_table import bars, bayes_table
from priorwise.models.update.views.split import crowd, split_of
from priorwise.ui import controls
from priorwise.ui.html import Child, Html

LABELS = {
    "table": "Table",
    "ledger": "Ledger",
    "tree": "Tree",
    "counts": "Counts",
    "square": "Square",
    "odds": "Log-odds",
    "prior": "Other priors",
    "decision": "Decision",
}


class Drawn(NamedTuple):
    content: Child
    picture: Html | None
    """The SVG within the content."""


def suited(problem: UpdateProblem) -> list[str]:
    split = split_of(problem)
    suits = {
        "ledger": problem.source,
        "tree": split,
        "counts": split and crowd(split),
        "square": split,
        "odds": odds_scale.has_odds(problem),
        "prior": sensitivity.has_curve(problem),
        "decision": problem.acts,
    }
    return [view for view in LABELS if suits.get(view, True)]


def draw(view: str, problem: UpdateProblem, first_step: int | None = None) -> Drawn:
    """One of the views that suit the problem. `first_step` moves the ledger's window."""
    picture: Html | None
    if view == "table":
        picture = bars(problem)
        return Drawn([bayes_table(problem), picture], picture)
    if view == "ledger":
        picture = ledger.credence_chart(problem)
        return Drawn([picture, ledger.ledger(problem, first_step)], picture)
    if view == "decision":
        picture, flips = decision.payoff_chart(problem), decision.flip_reading(problem)
        previews = [worth for _, worth in problem.previews()]
        worth = [decision.worth_tiles(problem, previews), decision.results_table(problem, previews)]
        return Drawn([decision.acts_table(problem), picture, flips and controls.note(flips), worth], picture)
    picture, reading = _with_reading(view, problem)
    return Drawn([picture, controls.note(reading)], picture)


def _with_reading(view: str, problem: UpdateProblem) -> tuple[Html, str]:
    if view == "odds":
        reading = "Each mark multiplies the odds by the same amount, so equal factors make equal steps."
        return odds_scale.odds_scale(problem), reading
    if view == "prior":
        return sensitivity.sensitivity(problem), sensitivity.sensitivity_reading(problem)
    split = split_of(problem)
    assert split  # The view suits the problem.
    if view == "square":
        return square.unit_square(problem, split), square.square_reading(problem, split)
    if view == "counts" and (size := crowd(split)):
        return trees.count_tree(problem, split, size), trees.tree_reading(problem, split, size)
    return trees.probability_tree(problem, split), trees.tree_reading(problem, split)

"""The rate lab cut down to a coin. In `coin` the reader says how it lands; in `secret-coin` the lab flips it."""

from priorwise.core.distribution import Distribution
from priorwise.core.language import say
from priorwise.labkit import recording
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Prediction, Scene
from priorwise.labs.coin import inspector, tiles
from priorwise.labs.shared import game, secret
from priorwise.labs.shared.outcome_buttons import outcome_buttons
from priorwise.models.rate.coarseness import warning
from priorwise.models.rate.column_chart import columns, peak
from priorwise.models.rate.grid import RateGrid, grid_of
from priorwise.models.unknown.problem import UnknownProblem
from priorwise.notation import write
from priorwise.notation.typed import in_language
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import h
from priorwise.ui.urns import drawn_row

_SECRET = "secret-coin"
_GAME = secret.listed_game(grid_of, lambda grid, point: Distribution([point, grid.points - 1 - point]))


def fit(problem: UnknownProblem, _: str) -> RateGrid | None:
    """Its picture is of columns, so the rate must be on a grid."""
    return grid_of(problem)


def apply(draft: Draft, event: Event) -> bool:
    return _GAME.apply(draft, event) if draft.view == _SECRET else inspector.apply(draft, event)


def render(scene: Scene[UnknownProblem], grid: RateGrid) -> Parts:
    if scene.draft.view == _SECRET:
        return _secret(scene, grid)
    point = inspector.chosen(scene.draft, grid)
    picture = columns(grid, scene.problem.below, None, point)
    seen = drawn_row(scene.id, grid.outcomes, grid.data, say("No flips yet"))
    inputs = [
        h("div", outcome_buttons(scene, say("Record a flip")), seen, class_="pw-stack", id=f"{scene.id}-flips"),
        recording.data_box(
            scene, controls.note(say("Observations are taken to be independent, given one fixed rate."))
        ),
    ]
    results = h("div", inspector.inspector(scene, grid, picture, point), tiles.summary_tiles(grid), class_="pw-beside")
    return Parts(inputs, [results, warning(scene.id, scene.problem, grid)], tiles.headline(grid), picture)


def _secret(scene: Scene[UnknownProblem], grid: RateGrid) -> Parts:
    mass, truth = scene.problem.mass, game.revealed(scene.draft)
    low, high = grid.ends(mass)
    picture = columns(grid, scene.problem.below, mass, truth=truth)
    band = {"mass": write.percent(mass), "span": write.from_to(write.percent(low), write.percent(high))}
    standing = peak(grid.credence) + " " + say("The shaded band is the {mass} interval, {span}.", **band)
    verdict = None
    if truth is not None:
        rate = grid.values[truth]
        placing = game.placing(low <= rate <= high, **band)
        verdict = say("The rate was {rate}.", rate=write.percent(rate)) + " " + placing
    results = [h("div", picture), game.ending(scene, verdict, standing)]
    inputs = secret.inputs(scene, grid, lambda times: say("Flip {times}", times=times), say("No flips yet"))
    return Parts(inputs, results, verdict or standing, picture)


def _predict(problem: UnknownProblem, draft: Draft) -> Prediction:
    mean, prior = problem.groups[0].posterior.mean(), draft.plain().get("prior", "uniform")
    assert mean is not None
    givens = [say("The prior over the rates is “{prior}”.", prior=in_language(prior, "prior"))]
    question = say(
        "What do you think is the chance of “{outcome}” next?", outcome=in_language(problem.outcomes[0], "data")
    )
    return Prediction(question, mean, givens=givens)


LAB = FittedLab(fit, apply, render, _predict, records=True)

"""A fleet of secret size. The reader sights boats, and decides when to look."""

from fractions import Fraction

from priorwise.core.belief import interval
from priorwise.core.language import say, say_count
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labs.fleet import game
from priorwise.labs.fleet.picture import panels
from priorwise.labs.shared.game import buttons, ending, notes, revealed
from priorwise.models.formula.lab import prediction_without_form
from priorwise.models.formula.problem import FormulaProblem
from priorwise.models.unknown.views.summary import Summary
from priorwise.notation import write
from priorwise.ui import controls
from priorwise.ui.curves import chart
from priorwise.ui.html import Html
from priorwise.ui.tiles import number_tile, tile, tiles, unbroken

_LISTED = 6


def render(scene: Scene[FormulaProblem], problem: FormulaProblem) -> Parts:
    truth = revealed(scene.draft)
    drawn, verdict = panels(problem, truth), _verdict(problem, truth) if truth else None
    picture, sighted = chart.picture(*drawn), _sighted(problem)
    summary = Summary(problem.posterior, problem.mass)
    inputs = [
        buttons(scene, lambda times: say("Sight {times}", times=times)),
        controls.note(sighted),
        notes(scene, problem.data.size, _began),
    ]
    prompt = say("Each sighting is of any boat in the fleet, at random. The same one may come by again.")
    results = [chart.framed(picture), _estimates(problem, summary), ending(scene, verdict, prompt)]
    return Parts(inputs, results, verdict or f"{sighted} {summary.headline()}", picture)


def _began(given: int) -> str:
    return say_count(
        "This game began with {count} sighting already seen.",
        "This game began with {count} sightings already seen.",
        given,
    )


def _sighted(problem: FormulaProblem) -> str:
    if not (seen := problem.data.in_order):
        return say("Press a button to sight a boat.")
    latest = ", ".join(map(str, seen[-_LISTED:]))
    if len(seen) > _LISTED:
        return say_count(
            "{count} sighting, ending {latest}.", "{count} sightings, ending {latest}.", len(seen), latest=latest
        )
    return say_count("{count} sighting: {latest}.", "{count} sightings: {latest}.", len(seen), latest=latest)


def _estimates(problem: FormulaProblem, summary: Summary) -> Html:
    belief = problem.posterior
    mean, (mode, *ties) = belief.mean(), belief.modes()
    chance = write.about(belief.between(mode, mode), as_percent=True)
    return tiles(
        tile("mode", say("Mode"), say("a tie"), say("{chance} each", chance=chance))
        if ties
        else number_tile("mode", say("Mode"), mode, say("{chance} sure", chance=chance)),
        number_tile("median", say("Median"), belief.quantile(Fraction(1, 2))),
        tile("mean", say("Mean"), unbroken(summary.written(mean)), exact=mean),
    )


def _verdict(problem: FormulaProblem, truth: int) -> str:
    low, high = map(float, interval(problem.posterior, problem.mass))
    size = say_count("The fleet has {count} boat.", "The fleet has {count} boats.", truth)
    if low <= truth <= high:
        return size + " " + say("That is inside the {mass} interval.", mass=write.percent(problem.mass))
    return size + " " + say("That is outside the {mass} interval.", mass=write.percent(problem.mass))


LAB = FittedLab(lambda problem, _: game.playable(problem), game.GAME.apply, render, prediction_without_form)

"""Urns with their balls on show. In `urns` the reader says what is drawn; in `secret-urn` the lab draws."""

from priorwise.core.distribution import Distribution
from priorwise.core.language import say, say_count
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labs.shared import game, secret
from priorwise.labs.shared.outcome_buttons import outcome_buttons
from priorwise.models.update.maths.evidence import Urns
from priorwise.models.update.predicting import prediction_with_table
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views.bayes_table import bayes_table
from priorwise.models.update.views.tiles import headline
from priorwise.models.update.views.urn_bars import drawable_urns, urn_bars
from priorwise.notation import write
from priorwise.ui import controls
from priorwise.ui.events import Event
from priorwise.ui.html import Html, h
from priorwise.ui.tiles import published
from priorwise.ui.urns import drawn_row

_SECRET = "secret-urn"
_GAME = secret.listed_game(lambda problem: problem, lambda problem, urn: Distribution(problem.urns.rows[urn]))


def fit(problem: UpdateProblem, view: str) -> Urns | None:
    """A secret urn that ran out of balls would give itself away in a manner that the credences do not allow for."""
    return None if view == _SECRET and isinstance(problem.source, Urns) else drawable_urns(problem)


def apply(draft: Draft, event: Event) -> bool:
    return draft.view == _SECRET and _GAME.apply(draft, event)


def render(scene: Scene[UpdateProblem], urns: Urns) -> Parts:
    if scene.draft.view == _SECRET:
        return _secret(scene, urns)
    problem, picture = scene.problem, urn_bars(scene.problem, urns)
    inputs = [
        outcome_buttons(scene, say("Record a draw")),
        drawn_row(scene.id, problem.outcomes, problem.data),
        scene.message("data"),
    ]
    kept = isinstance(problem.source, Urns)
    rule = controls.note(say("Drawn balls stay out.") if kept else say("Each ball goes back before the next draw."))
    results = h("div", _with_posterior(problem, picture), h("div", bayes_table(problem), rule), class_="pw-beside")
    return Parts(inputs, results, headline(problem), picture)


def _secret(scene: Scene[UpdateProblem], urns: Urns) -> Parts:
    problem, truth = scene.problem, game.revealed(scene.draft)
    picture, verdict = urn_bars(problem, urns, truth), None if truth is None else _verdict(problem, truth)
    prompt = say("Each bar shows how sure you should be of that urn. Every ball goes back.")
    ending = game.ending(scene, verdict, prompt)
    inputs = secret.inputs(scene, problem, lambda times: say("Draw {times}", times=times))
    return Parts(inputs, [_with_posterior(problem, picture), ending], verdict or _leader(problem), picture)


def _with_posterior(problem: UpdateProblem, picture: Html) -> Html:
    return h("div", picture, **published("posterior", problem.focus_posterior))


def _leader(problem: UpdateProblem) -> str:
    leaders = problem.posterior.modes()
    names = write.listing([problem.hypotheses[place] for place in leaders])
    credence = write.percent(problem.posterior.probability(leaders[0]))
    draws = len(problem.data)
    if len(leaders) > 1:
        if not draws:
            return say("Before any draw, {names} tie at {credence}.", names=names, credence=credence)
        return say_count(
            "After {count} draw, {names} tie at {credence}.",
            "After {count} draws, {names} tie at {credence}.",
            draws,
            names=names,
            credence=credence,
        )
    if not draws:
        return say("Before any draw, {name} leads at {credence}.", name=names, credence=credence)
    return say_count(
        "After {count} draw, {name} leads at {credence}.",
        "After {count} draws, {name} leads at {credence}.",
        draws,
        name=names,
        credence=credence,
    )


def _verdict(problem: UpdateProblem, truth: int) -> str:
    credence = write.percent(problem.posterior.probability(truth))
    told = say("It was {name}, which stands at {credence}.", name=problem.hypotheses[truth], credence=credence)
    return told if truth in problem.posterior.modes() else told + " " + say("The favourite does not always win.")


LAB = FittedLab(fit, apply, render, prediction_with_table, records=True)

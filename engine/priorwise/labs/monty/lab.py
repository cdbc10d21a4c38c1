"""Monty Hall, with a choice of the host's rule.

The hypotheses are the three doors, and the first is the reader's pick. The outcomes are a goat shown behind the second,
a goat shown behind the third, and perhaps anything else.
"""

from typing import NamedTuple

from priorwise.core.language import say, to_say
from priorwise.core.ratio import Ratio
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labs.monty.picture import doors_picture, games_reading
from priorwise.labs.shared import one_observation
from priorwise.models.update.maths.evidence import Table
from priorwise.models.update.predicting import prediction
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views.bayes_table import bayes_table
from priorwise.notation import cells, write
from priorwise.ui import controls, svg
from priorwise.ui.events import Event
from priorwise.ui.html import Html, h
from priorwise.ui.tiles import number_tile, tiles


class Host(NamedTuple):
    name: str
    rule: str
    likelihoods: str


_HOSTS = {
    "usual": Host(
        to_say("Usual."), to_say("Always shows a goat. Given a choice, he tosses a coin."), "1/2 1/2 0; 0 1 0; 1 0 0"
    ),
    "lazy": Host(
        to_say("Lazy."), to_say("Always shows a goat. Given a choice, he opens door 3."), "0 1 0; 0 1 0; 1 0 0"
    ),
    "forgetful": Host(
        to_say("Forgetful."),
        to_say("Opens door 2 or 3 at random, and may show the car."),
        "1/2 1/2 0; 0 1/2 1/2; 1/2 0 1/2",
    ),
    "mean": Host(
        to_say("Mean."),
        to_say("Opens a door, 2 or 3 at random, only if you picked the car."),
        "1/2 1/2 0; 0 0 1; 0 0 1",
    ),
}


def fit(problem: UpdateProblem, _: str) -> Table | None:
    source = problem.source
    if not isinstance(source, Table) or len(source.rows) != 3 or len(source.tests) != 1:
        return None
    never_the_prize = len(problem.outcomes) in (2, 3) and not source.rows[1][0] and not source.rows[2][1]
    at_most_a_goat = problem.data in ((), (0,), (1,))
    return source if never_the_prize and at_most_a_goat else None


def apply(draft: Draft, event: Event) -> bool:
    if (event.kind, event.name) != ("type", "host") or event.value not in _HOSTS:
        return one_observation.apply(draft, event)
    names, no_goat = draft.outcomes(), say("no goat")
    while no_goat in names:
        no_goat += "*"
    outcomes = cells.write_names([*names, no_goat][:3])
    draft.change({"outcomes": outcomes, "likelihoods": _HOSTS[event.value].likelihoods, "urns": ""})
    return True


def render(scene: Scene[UpdateProblem], source: Table) -> Parts:
    problem = scene.problem
    opened = problem.data[0] + 1 if problem.data else None
    picture, reading = doors_picture(problem, opened), games_reading(problem)
    afterwards = opened is not None and [_chances(problem, opened), bayes_table(problem)]
    results = [picture, reading and controls.note(reading), afterwards]
    sights = one_observation.control(
        scene, say("You pick {door}. The host shows", door=problem.hypotheses[0]), (0, 1), say("nothing yet")
    )
    return Parts([sights, _hosts(scene, source)], results, _headline(problem, opened), picture)


def _hosts(scene: Scene[UpdateProblem], source: Table) -> Html:
    group, goats = f"{scene.id}-host", [list(map(write.fraction, row[:2])) for row in source.rows]

    def chosen(host: Host) -> bool:
        if scene.error:
            return host.likelihoods == scene.text("likelihoods")
        return [row.split()[:2] for row in host.likelihoods.split(";")] == goats

    def option(key: str, host: Host) -> Html:
        radio = h("input", type="radio", name=group, data_name="host", value=key, checked=chosen(host))
        words = h("span", h("strong", say(host.name), " "), say(host.rule))
        return h("label", radio, words, class_="pw-check pw-host", id=f"{group}-{key}")

    return controls.group(group, say("The host’s rule"), [option(*pair) for pair in _HOSTS.items()], role="radiogroup")


def _chances(problem: UpdateProblem, opened: int) -> Html:
    stay, switch = _stay_and_switch(problem, opened)
    return tiles(
        number_tile("stay", say("Chance if you stay"), stay, as_percent=True, hue=svg.hue(0)),
        number_tile("switch", say("Chance if you switch"), switch, as_percent=True, hue=svg.hue(3 - opened)),
    )


def _stay_and_switch(problem: UpdateProblem, opened: int) -> tuple[Ratio, Ratio]:
    return problem.posterior.probability(0), problem.posterior.probability(3 - opened)


def _headline(problem: UpdateProblem, opened: int | None) -> str:
    if opened is None:
        chance = write.number(problem.prior.probability(0))
        return say("No door is open, and your pick wins with chance {chance}.", chance=chance)
    stay, switch = _stay_and_switch(problem, opened)
    chances = {"stay": write.number(stay), "switch": write.number(switch)}
    if stay > switch:
        return say("Better to stay: your door has chance {stay}, and the other {switch}.", **chances)
    if stay < switch:
        return say("Better to switch: your door has chance {stay}, and the other {switch}.", **chances)
    return say("Switching makes no difference: your door has chance {stay}, and the other {switch}.", **chances)


LAB = FittedLab(fit, apply, render, prediction)

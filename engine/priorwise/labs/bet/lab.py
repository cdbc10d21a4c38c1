"""A choice of acts under two hypotheses: which is best, where that flips, and what one more test is worth."""

from typing import NamedTuple

from priorwise.core.language import say
from priorwise.core.ratio import Ratio, compare
from priorwise.labkit import recording
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labs.bet.maths import worth_curve
from priorwise.labs.bet.picture import worth_chart, worth_reading
from priorwise.labs.shared import first_prior
from priorwise.models.update.editor import events as editor
from priorwise.models.update.editor.fields import editable
from priorwise.models.update.editor.tables import acts_editor
from priorwise.models.update.maths.decision import Decision, preview
from priorwise.models.update.maths.evidence import Table
from priorwise.models.update.predicting import prediction_with_table
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views import decision
from priorwise.models.update.views.tiles import act_tile
from priorwise.notation import write
from priorwise.ui import controls, svg
from priorwise.ui.events import Event
from priorwise.ui.html import Child, Html, classes, h
from priorwise.ui.tiles import number_tile, tiles

_MOST_ACTS, _MOST_OUTCOMES = 6, 6


class Bet(NamedTuple):
    choice: Decision
    test: Table | None
    """The test that can be bought, if there is one."""


def fit(problem: UpdateProblem, _: str) -> Bet | None:
    source = problem.source
    choice = problem.decision() if len(problem.hypotheses) == 2 and len(problem.acts) <= _MOST_ACTS else None
    if choice is None:
        return None
    if isinstance(source, Table) and len(source.tests) == 1 and len(problem.outcomes) <= _MOST_OUTCOMES:
        return Bet(choice, source)
    return Bet(choice, None) if source is None else None


def apply(draft: Draft, event: Event) -> bool:
    return first_prior.apply(draft, event) or editor.apply(draft, event)


def render(scene: Scene[UpdateProblem], bet: Bet) -> Parts:
    problem, source = scene.problem, bet.test
    name = problem.hypotheses[0]
    label = say("Prior of {name}", name=name) if source else say("Your credence in {name}", name=name)
    slider, stakes, refusal = first_prior.control(scene, label), _stakes(scene), scene.message("payoffs", "losses")
    if source is None:
        flips = decision.flip_reading(problem)
        picture = decision.payoff_chart(problem, flips)
        results = [picture, controls.note(flips), decision.acts_table(problem)]
        return Parts([slider, stakes, refusal], results, _best_act(problem, bet.choice), picture)
    worth = preview(problem.posterior, problem.payoffs, source, source.tests[0])
    curve = worth_curve(problem.payoffs, source)
    reading = worth_reading(problem, curve)
    picture = worth_chart(problem, curve, worth.evsi, reading)
    results = [
        picture,
        controls.note(reading),
        decision.worth_tiles(problem, [worth]),
        tiles(_credence_tile(problem), act_tile(problem)),
        decision.results_table(problem, [worth]),
    ]
    folded = controls.fold(f"{scene.id}-payoffs", say("Acts and their payoffs"), stakes)
    headline = f"{_best_act(problem, bet.choice)} {_test_worth(problem, worth.evsi)}"
    return Parts([slider, _testing(scene), folded, refusal], results, headline, picture)


def _stakes(scene: Scene[UpdateProblem]) -> Html:
    sheet = editable(scene.draft)
    table = sheet and acts_editor(scene, sheet)
    # With no acts, or too many, this lab would give way to the general one.
    acts = len(sheet.acts) if sheet else 0
    kind = classes("pw-stakes", acts == 1 and "pw-fewest", acts >= _MOST_ACTS and "pw-most")
    return h("div", table, class_=kind, id=f"{scene.id}-stakes")


def _testing(scene: Scene[UpdateProblem]) -> Child:
    return [
        h("div", recording.text_field(scene, "cost", say("Cost of the test")), class_="pw-cost"),
        h("div", recording.observe_buttons(scene, say("Buy it, and record the result")), class_="pw-buying"),
        recording.data_box(scene, controls.note(say("Results are taken to be independent, given each hypothesis."))),
    ]


def _credence_tile(problem: UpdateProblem) -> Html:
    label, credence = say("P({name}) now", name=problem.hypotheses[0]), problem.posterior.probability(0)
    return number_tile("posterior", label, credence, as_percent=True, hue=svg.hue(0))


def _best_act(problem: UpdateProblem, choice: Decision) -> str:
    best, payoff = problem.act_names(choice.best), write.number(problem.amount(choice.payoff))
    return say("Best act: {act}, with expected payoff {payoff}.", act=best, payoff=payoff)


def _test_worth(problem: UpdateProblem, evsi: Ratio) -> str:
    worth = write.number(problem.amount(evsi))
    if problem.cost is None:
        return say("One more test is worth {worth}.", worth=worth)
    against_cost = compare(evsi, problem.cost)
    if against_cost > 0:
        return say("One more test is worth {worth}, more than its cost.", worth=worth)
    if against_cost < 0:
        return say("One more test is worth {worth}, less than its cost.", worth=worth)
    return say("One more test is worth {worth}, just its cost.", worth=worth)


LAB = FittedLab(fit, apply, render, prediction_with_table, records=True)

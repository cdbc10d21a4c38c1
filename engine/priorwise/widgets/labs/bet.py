"""A choice of acts under two hypotheses: which is best, where that flips, and what one more test is worth."""

from collections.abc import Sequence

from priorwise.maths.evidence import Table
from priorwise.maths.ratio import compare
from priorwise.maths.worth import worth_curve
from priorwise.text import write
from priorwise.text.problem import UpdateProblem
from priorwise.views import controls, decision, svg
from priorwise.views.html import Child, Html, classes, h
from priorwise.views.numbers import number_tile, tiles
from priorwise.views.update_tiles import act_tile
from priorwise.views.worth import worth_chart, worth_reading
from priorwise.widgets.labs import first_prior, recording, sheet_events, sheet_tables
from priorwise.widgets.labs.draft import Draft
from priorwise.widgets.labs.face import Parts, Scene
from priorwise.widgets.protocol import Event

_MOST_ACTS, _MOST_OUTCOMES = 6, 6


def views(problem: UpdateProblem) -> Sequence[str]:
    model = problem.model
    one_test = isinstance(model, Table) and len(model.tests) == 1 and len(problem.outcomes) <= _MOST_OUTCOMES
    choice = len(problem.hypotheses) == 2 and 0 < len(problem.acts) <= _MOST_ACTS
    return ["bet"] if choice and (model is None or one_test) else []


def apply(draft: Draft, event: Event) -> bool:
    return first_prior.apply(draft, event) or sheet_events.apply(draft, event)


def render(scene: Scene[UpdateProblem]) -> Parts:
    problem, model = scene.problem, scene.problem.model
    label = f"Prior of {problem.hypotheses[0]}" if model else f"Your credence in {problem.hypotheses[0]}"
    slider, stakes, refusal = first_prior.control(scene, label), _stakes(scene), scene.message("payoffs", "losses")
    if not isinstance(model, Table):
        picture = decision.payoff_chart(problem)
        results = [picture, controls.note(decision.flip_reading(problem)), decision.acts_table(problem)]
        return Parts([slider, stakes, refusal], results, _choice(problem), picture)
    curve = worth_curve(problem.payoffs, model)
    picture = worth_chart(problem, curve)
    results = [
        picture,
        controls.note(worth_reading(problem, curve)),
        decision.worth_tiles(problem),
        tiles(_credence_tile(problem), act_tile(problem)),
        decision.results_table(problem),
    ]
    folded = controls.fold(f"{scene.id}-payoffs", "Acts and their payoffs", stakes)
    return Parts(
        [slider, _testing(scene), folded, refusal], results, f"{_choice(problem)} {_bargain(problem)}", picture
    )


def _stakes(scene: Scene[UpdateProblem]) -> Html:
    """The payoffs. Undo stands here only where there is no row of results for it to stand in."""
    sheet = sheet_events.editable(scene.draft)
    undo = not scene.problem.model and controls.button("undo", "Undo", kind="pw-quiet", id=f"{scene.id}-undo")
    table = sheet and sheet_tables.acts_editor(scene, sheet)
    # With no acts, or too many, this face would give way to the general one.
    acts = len(sheet.acts) if sheet else 0
    kind = classes("pw-stakes", acts == 1 and "pw-fewest", acts >= _MOST_ACTS and "pw-most")
    return h("div", table, undo, class_=kind, id=f"{scene.id}-stakes")


def _testing(scene: Scene[UpdateProblem]) -> Child:
    return [
        h("div", recording.text_field(scene, "cost", "Cost of the test"), class_="pw-cost"),
        h("div", recording.observe_buttons(scene, "Buy it, and record the result"), class_="pw-buying"),
        recording.data_box(scene, controls.note("Results are taken to be independent, given each hypothesis.")),
    ]


def _credence_tile(problem: UpdateProblem) -> Html:
    label, credence = f"P({problem.hypotheses[0]}) now", problem.posterior.probability(0)
    return number_tile("posterior", label, credence, as_percent=True, hue=svg.hue(0))


def _choice(problem: UpdateProblem) -> str:
    choice = problem.decision()
    assert choice  # The view suits the problem.
    best, payoff = decision.act_names(problem, choice.best), write.number(choice.expected[choice.best[0]])
    return f"Best act: {best}, with expected payoff {payoff}."


def _bargain(problem: UpdateProblem) -> str:
    evsi = problem.evsi()
    assert evsi is not None  # There is a test.
    worth = f"One more test is worth {write.number(evsi)}"
    if problem.cost is None:
        return f"{worth}."
    return f"{worth}, {({1: 'more than', 0: 'just', -1: 'less than'})[compare(evsi, problem.cost)]} its cost."

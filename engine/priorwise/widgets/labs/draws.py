"""Draws that are not put back: the urns empty, and the right answer parts company with the naive one."""

from collections.abc import Sequence

from priorwise.maths.evidence import Urns
from priorwise.maths.update import update
from priorwise.text.problem import UpdateProblem
from priorwise.views import controls, naive
from priorwise.views.emptying import emptying_urns
from priorwise.views.urn_bars import suits_urn_bars
from priorwise.views.urns import drawn_row
from priorwise.widgets.labs import recording
from priorwise.widgets.labs.draft import Draft
from priorwise.widgets.labs.face import Parts, Scene
from priorwise.widgets.labs.outcome_buttons import outcome_buttons
from priorwise.widgets.protocol import Event

_MOST_WRITTEN = 4
"""Draws. Past this, a likelihood is given without its working."""


def views(problem: UpdateProblem) -> Sequence[str]:
    return ["draws"] if isinstance(problem.model, Urns) and suits_urn_bars(problem) else []


def apply(draft: Draft, event: Event) -> bool:
    return False


def render(scene: Scene[UpdateProblem]) -> Parts:
    problem, urns = scene.problem, scene.problem.model
    assert isinstance(urns, Urns)  # The view suits the problem.
    written = problem.data if len(problem.data) <= _MOST_WRITTEN else ()
    right = naive.Reckoning(
        "allowing for the balls taken out", problem.update, [_kept(row, written) for row in urns.rows]
    )
    unwary = naive.Reckoning(
        "as if each ball were put back",
        update(problem.prior, urns.put_back().likelihoods(problem.counts)),
        [" × ".join(f"{row[kind]}/{sum(row)}" for kind in written) for row in urns.rows],
    )
    picture = emptying_urns(problem, urns)
    inputs = [
        outcome_buttons(scene, "Draw a ball, and keep it"),
        drawn_row(scene.id, problem.outcomes, problem.data),
        recording.data_box(scene),
    ]
    results = [
        picture,
        naive.answer_tiles(problem, right, unwary),
        naive.working_table(problem, right, unwary),
        controls.note("Each likelihood is the chance of these draws, in this order."),
    ]
    return Parts(inputs, results, naive.comparison(problem, right, unwary), picture)


def _kept(balls: Sequence[int], draws: Sequence[int]) -> str:
    """Each draw as the balls of its kind that were left, over all that were. It stops at one that cannot happen."""
    left, steps = list(balls), []
    for kind in draws:
        steps.append(f"{left[kind]}/{sum(left)}" if any(left) else "0")
        if not left[kind]:
            break
        left[kind] -= 1
    return " × ".join(steps)

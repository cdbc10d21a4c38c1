"""The chart and the Bayes table of numbered hypotheses."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from priorwise.core.language import say
from priorwise.core.model import Fields
from priorwise.labkit.lab import Parts, Scene
from priorwise.labkit.shaded_range import Subject
from priorwise.models.formula import layout
from priorwise.models.formula.evaluating.weights import roughly_rescaled
from priorwise.models.formula.problem import FormulaProblem
from priorwise.models.formula.wording import typed
from priorwise.models.unknown.views.summary import Summary
from priorwise.notation import write
from priorwise.ui import controls, tiles
from priorwise.ui.curves import chart
from priorwise.ui.curves.chart import Series
from priorwise.ui.html import Child
from priorwise.ui.table import Row
from priorwise.ui.table import table as fitting_table

_MOST_ROWS = 12


def labels() -> dict[str, str]:
    return {"curves": say("Prior to posterior"), "table": say("Bayes table")}


def subject(problem: FormulaProblem) -> Subject:
    curves = _curves(problem, with_likelihood=False)
    return Subject(problem.posterior, chart.axis_for(curves), problem.name, problem.mass)


def results(scene: Scene[Any], problem: FormulaProblem, warning: Child) -> Parts:
    """The lab's parts, but for its controls."""
    if scene.view == "table":
        summary = Summary(problem.posterior, problem.mass)
        figures = summary.tiles(updated=bool(problem.data.size))
        return Parts(None, layout.stacked(scene, table(problem), figures, warning), summary.headline())
    note = say("Height is the probability of one value of {name}.", name=problem.name)
    if _shows_likelihood(problem):
        note += " " + say("The likelihood is rescaled to add up to 1.")
    return layout.charted(scene, problem, subject(problem), _curves(problem), warning, controls.note(note))


def _shows_likelihood(problem: FormulaProblem) -> bool:
    """Under an equal prior it would hide behind the posterior, and where the prior is 0 it is not known."""
    return bool(problem.data.size) and not problem.is_flat and all(problem.prior.credence.weights)


def table(problem: FormulaProblem) -> Child:
    places = _rows(problem)
    rows = [Row([typed(problem.values[place]), *cells(problem, place)]) for place in places]
    note = say("Each posterior is prior × likelihood, divided by the total of those products.")
    if len(places) < len(problem.values):
        note += " " + say(
            "These are {shown} of the {count} rows.", shown=len(places), count=write.whole(len(problem.values))
        )
    headings = (problem.name, say("Prior"), say("Likelihood"), say("Posterior"))
    return [fitting_table(say("Bayes table"), headings, rows), controls.note(note)]


def cells(problem: FormulaProblem, place: int) -> tuple[Child, Child, Child]:
    """One value's prior, likelihood and posterior."""
    likelihood = problem.likelihood_at(place)
    return (
        tiles.value(problem.prior_at(place), as_percent=True),
        say("not needed") if likelihood is None else tiles.value(likelihood),
        tiles.value(problem.posterior_at(place), as_percent=True),
    )


def figures(problem: FormulaProblem, fields: Fields) -> dict[str, Callable[[], Child]]:
    views = {
        "curves": lambda: layout.figure(fields, subject(problem), _curves(problem)),
        "table": lambda: table(problem),
    }
    return dict(reversed(views.items())) if len(problem.values) <= _MOST_ROWS else views


def _curves(problem: FormulaProblem, *, with_likelihood: bool = True) -> list[Series]:
    likelihood = problem.posterior if problem.data.size else None
    if with_likelihood and _shows_likelihood(problem):
        likelihood = roughly_rescaled(problem.values, problem.weighing.likelihoods)
    return chart.updating(problem.prior, likelihood, problem.posterior)


def _rows(problem: FormulaProblem) -> list[int]:
    """All of a short table. Of a long one: its ends, the mode with its neighbours, and some quantiles."""
    last, posterior = len(problem.values) - 1, problem.posterior
    if last < _MOST_ROWS:
        return list(range(last + 1))
    mode = posterior.credence.modes()[0]
    spread = (problem.place_of(posterior.quantile(Fraction(level, 100))) or 0 for level in (5, 25, 50, 75, 95))
    return sorted({0, max(mode - 1, 0), mode, min(mode + 1, last), *spread, last})

"""The reader writes a likelihood and the data, and sees the posterior of a share, in percent."""

from priorwise.core.language import say
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.models.formula.lab import formula_field, prediction_without_form
from priorwise.models.formula.problem import FormulaProblem
from priorwise.models.unknown.views.summary import Summary
from priorwise.ui.curves import chart, ranges
from priorwise.ui.curves.axis import spanning
from priorwise.ui.curves.chart import Series
from priorwise.ui.tiles import tile, tiles


def fit(problem: object, _: str) -> FormulaProblem | None:
    if not isinstance(problem, FormulaProblem):
        return None
    return problem if problem.values[0] >= 0 and problem.values[-1] <= 1 else None


def render(scene: Scene[FormulaProblem], problem: FormulaProblem) -> Parts:
    """The axis stays still, so that the widths of two intervals can be compared."""
    belief = problem.posterior
    shaded = ranges.central_shading(belief, problem.mass, as_percent=True)
    axis = spanning(0, 1, as_percent=True)
    drawn = chart.panel(
        [Series("", belief)], axis, say("The share, {name}", name=problem.name), shaded, chart.SHORT + 20
    )
    picture, mean, (mode, *ties) = chart.picture(drawn), belief.mean(), belief.modes()
    inputs = [
        formula_field(scene, "likelihood", say("Chance of observing x, given {name}", name=problem.name)),
        formula_field(scene, "data", say("You observe x")),
    ]
    summary = Summary(belief, problem.mass, as_percent=True)
    estimates = tiles(
        tile("mode", say("Mode"), say("a tie"))
        if ties
        else tile("mode", say("Mode"), summary.written(mode), exact=mode),
        tile("mean", say("Mean"), summary.written(mean), exact=mean),
    )
    results = [chart.framed(picture), estimates]
    return Parts(inputs, results, summary.headline(), picture)


LAB = FittedLab(fit, None, render, prediction_without_form)

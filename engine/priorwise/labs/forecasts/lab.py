"""The reader writes a likelihood, sees what each hypothesis then predicts, and slides the observation along."""

from priorwise.core.language import say
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labkit.slider import Slider
from priorwise.labs.forecasts.chances import HIGHEST, Forecasts, forecasts, misses_one
from priorwise.labs.forecasts.picture import name_of, panel
from priorwise.models.formula.lab import formula_field, prediction_without_form, warning
from priorwise.models.formula.problem import FormulaProblem
from priorwise.models.formula.views import cells
from priorwise.notation import write
from priorwise.ui import controls, svg
from priorwise.ui.curves import chart
from priorwise.ui.events import Event
from priorwise.ui.html import Html
from priorwise.ui.table import Row, table

_MOST_ROWS = 5


def fit(problem: object, _: str) -> FormulaProblem | None:
    return problem if isinstance(problem, FormulaProblem) and len(problem.values) <= _MOST_ROWS else None


def apply(draft: Draft, event: Event) -> bool:
    if event.kind != "slide" or not (solution := draft.shown()):
        return False
    if seen := _slider(forecasts(solution.problem)).typed(event):
        draft.change({"data": seen})
    return bool(seen)


def render(scene: Scene[FormulaProblem], problem: FormulaProblem) -> Parts:
    found = forecasts(problem)
    drawn, seen = panel(problem, found), problem.data.tally[0][0] if problem.data.size else 0
    picture = chart.picture(drawn)
    inputs = [
        formula_field(scene, "likelihood", say("Chance of observing x, given {name}", name=problem.name)),
        _slider(found).draw(scene, say("You observe x"), scene.text("data"), seen),
        scene.message("data"),
    ]
    wrong = say("Each hypothesis’s chances must add up to 1. Check the formula.") * any(map(misses_one, found.rows))
    failing = write.listing([str(each) for each in found.undefined])
    results = [
        chart.framed(picture),
        warning(wrong),
        _table(problem),
        bool(failing) and controls.note(say("The formula gives no chance for x = {values}.", values=failing)),
        any(row[-1] > 1e-13 for row in found.rows)
        and controls.note(say("The totals count x from 0 to {highest} only.", highest=HIGHEST)),
    ]
    posteriors = (
        f"{name_of(problem, place)}: {write.about(problem.posterior_at(place), as_percent=True)}."
        for place in range(len(problem.values))
    )
    return Parts(inputs, results, " ".join([*posteriors, wrong]).strip(), picture)


def _slider(found: Forecasts) -> Slider:
    return Slider("data", [str(seen) for seen in found.in_sight()])


def _table(problem: FormulaProblem) -> Html:
    def row(place: int) -> Row:
        shown = cells(problem, place)
        return Row([svg.swatch(name_of(problem, place), place), *(shown[1:] if problem.is_flat else shown)])

    titles = [say("If"), *[say("Prior")] * (not problem.is_flat), say("Likelihood"), say("Posterior")]
    return table(say("Likelihoods and posteriors"), titles, [row(place) for place in range(len(problem.values))])


LAB = FittedLab(fit, apply, render, prediction_without_form)

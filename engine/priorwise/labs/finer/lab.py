"""A slider cuts a rate's columns finer, up to the curve. A table shows which figures settle and which vanish."""

from fractions import Fraction
from functools import partial

from priorwise.core.belief import Belief
from priorwise.core.grid import Grid
from priorwise.core.language import say, say_as, say_count
from priorwise.core.value import to_fraction
from priorwise.labkit import shaded_range
from priorwise.labkit.draft import Draft
from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.labkit.shaded_range import Subject
from priorwise.labs.finer.maths import sliced
from priorwise.labs.shared.beta_prior import beta_prior
from priorwise.models.rate.lab import DESIGN
from priorwise.models.unknown.form import observing
from priorwise.models.unknown.maths.beta import Beta
from priorwise.models.unknown.predicting import prediction
from priorwise.models.unknown.problem import UnknownProblem
from priorwise.notation import write
from priorwise.notation.solution import Solution
from priorwise.ui import controls
from priorwise.ui.curves import chart
from priorwise.ui.curves.axis import spanning, zoomed
from priorwise.ui.curves.chart import Series
from priorwise.ui.curves.ranges import Range
from priorwise.ui.events import Event
from priorwise.ui.html import Html, h
from priorwise.ui.table import side_by_side

_STOPS = (2, 4, 10, 20, 50, 100, 200, None)
"""Numbers of columns, and last the curve."""
_CURVE = "curve"
_OPENING_STOP = 2
_MOST_TRIALS = 5000
_FLAT = Beta(Fraction(1), Fraction(1))


def fit(problem: UnknownProblem, _: str) -> Beta | None:
    """The posterior, where columns for it can be worked out exactly and at once."""
    if not (prior := beta_prior(problem)):
        return None
    data = problem.groups[0].data
    after = prior.after(data.total, data.size - data.total)
    return after if after.a.denominator == after.b.denominator == 1 and after.a + after.b <= _MOST_TRIALS else None


def apply(draft: Draft, event: Event) -> bool:
    if shaded_range.apply(draft, event, partial(_subject_of, draft)):
        return True
    if event.name == "slices" and event.value in map(str, range(len(_STOPS))):
        draft.change({"at": str(_STOPS[int(event.value)] or _CURVE)})
        return True
    return observing.apply(DESIGN, draft, event)


def render(scene: Scene[UnknownProblem], posterior: Beta) -> Parts:
    assert scene.solution
    grid = _grid(scene.draft, posterior)
    subject, answers = _subject(scene.problem, posterior, grid), scene.solution.answers
    name = say_count("{count} column", "{count} columns", len(grid.values)) if grid else say("the curve")
    curves = [Series(name, subject.belief, width=1 / len(grid.values) if grid else 0)]
    curves += [Series(say("the curve"), posterior, "pw-ink", "thin")] if grid else []
    curves.append(Series(say("height 1"), _FLAT, "pw-rest", "thin"))
    shaded = shaded_range.shading(subject, answers)
    panel = chart.panel(curves, subject.axis, DESIGN.title(scene.problem), shaded)
    picture, chosen = chart.picture(panel), shaded_range.chosen(subject, answers) or Range()
    inputs = [observing.control(DESIGN, scene), _slider(scene, name)]
    results = [shaded_range.adjustable(scene, subject, shaded, picture, [panel]), _table(name, grid, posterior, chosen)]
    # Translators: {columns} is "10 columns" or "the curve", and {chance} is like "P(rate below 50%) ≈ 17%".
    headline = say("With {columns}, {chance}.", columns=name, chance=shaded.caption)
    return Parts(inputs, results, headline, picture)


def _stop(draft: Draft) -> int:
    places = [str(slices or _CURVE) for slices in _STOPS]
    return places.index(draft.at) if draft.at in places else _OPENING_STOP


def _grid(draft: Draft, posterior: Beta) -> Grid | None:
    slices = _STOPS[_stop(draft)]
    return sliced(int(posterior.a), int(posterior.b), slices) if slices else None


def _subject(problem: UnknownProblem, posterior: Beta, grid: Grid | None) -> Subject:
    axis = zoomed([posterior], [_FLAT], as_percent=True)
    if grid:
        slices = len(grid.values)
        first, last = (int(min(max(end, 0), 1 - 1e-9) * slices) for end in (axis.low + 1e-9, axis.high - 1e-9))
        axis = spanning(first / slices, (last + 1) / slices, as_percent=True, within=(0, 1))
    opening = Range(high=Fraction(1, 2) if problem.below is None else problem.below)
    return Subject(grid or posterior, axis, say_as("from 0 to 1", "rate"), problem.mass, opening=opening)


def _subject_of(draft: Draft, solution: Solution) -> Subject | None:
    posterior = fit(solution.problem, "")
    return _subject(solution.problem, posterior, _grid(draft, posterior)) if posterior else None


def _slider(scene: Scene[UnknownProblem], name: str) -> Html:
    slider_id, stop = f"{scene.id}-slices", _stop(scene.draft)
    thumb = controls.slider("slices", slider_id, stop, len(_STOPS) - 1, name)
    label = h("label", say("Number of columns"), for_=slider_id)
    return h("div", label, thumb, h("strong", _STOPS[stop] or say("curve")), class_="pw-slider pw-slices")


def _table(name: str, grid: Grid | None, posterior: Beta, chosen: Range) -> Html:
    def figures(belief: Belief) -> list[str]:
        mean, peak = belief.mean(), to_fraction(next(iter(belief.modes()), Fraction(1, 2)))
        assert mean is not None
        tallest = belief.between(peak, peak)
        height = Fraction(belief.density(float(peak)) * (len(belief.values) or 1))
        chances = (write.about(each, as_percent=True) for each in (tallest, chosen.probability(belief), mean))
        return [*chances, f"≈\u00a0{write.decimal(height, 2)}"]

    labels = (
        say("Probability of the likeliest rate"),
        say("Probability of the range"),
        say("Mean"),
        say("Height of the peak"),
    )
    sides: dict[str, Belief] = {**({name: grid} if grid else {}), say("The curve"): posterior}
    return side_by_side(sides, zip(labels, *map(figures, sides.values()), strict=True), "pw-settling")


LAB = FittedLab(fit, apply, render, prediction, records=True)

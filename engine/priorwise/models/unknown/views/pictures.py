"""The views of an unknown number. Only the one on show is drawn."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from priorwise.core.language import say, say_as
from priorwise.core.quantity import Answer
from priorwise.labkit import shaded_range
from priorwise.labkit.shaded_range import Subject
from priorwise.models.unknown.design import Ahead, Design
from priorwise.models.unknown.problem import Group, UnknownProblem
from priorwise.notation import write
from priorwise.ui import svg
from priorwise.ui.curves import chart, columns, ranges
from priorwise.ui.curves.chart import Panel, Series, Shading
from priorwise.ui.curves.ranges import Range

_OWN = ("first", "second")


class Drawn(NamedTuple):
    panels: Sequence[Panel]
    note: str
    ranged: tuple[Subject, Shading] | None = None


def labels(problem: UnknownProblem) -> dict[str, str]:
    """Of the views that suit the problem, the usual one first."""
    # With neither a noise nor data, nothing says how a measurement varies.
    can_predict = all(group.next_counts or group.next_value for group in problem.groups)
    ahead = {"next": say("What comes next")} if can_predict else {}
    if not problem.difference:
        return {"columns" if problem.groups[0].posterior.listed else "curves": say("Prior to posterior"), **ahead}
    own = {view: group.name for view, group in zip(_OWN, problem.groups, strict=True)}
    return {"curves": say("Difference"), **({"ratio": say("Ratio")} if problem.ratio else {}), **own, **ahead}


def alone(problem: UnknownProblem, view: str) -> int | None:
    """The group that the view is about, unless it compares two."""
    return _OWN.index(view) if view in _OWN else None if problem.difference else 0


def subject(problem: UnknownProblem, view: str) -> Subject | None:
    """What the view's range is of."""
    percent, place = problem.is_chance, alone(problem, view)
    if view == "next":
        return None
    if place is not None:
        group, opening = problem.groups[place], None if problem.below is None else Range(high=problem.below)
        axis = chart.axis_for(_curves(group, place), as_percent=percent)
        return Subject(group.posterior, axis, problem.unknown.noun(), problem.mass, group.name, opening)
    if view == "ratio" and problem.ratio:
        axis = chart.axis_for([Series("", problem.ratio)], landmark=1)
        return Subject(problem.ratio, axis, say("ratio"), problem.mass, "ratio", Range(low=Fraction(1)))
    assert problem.difference
    axis = chart.axis_for([Series("", problem.difference)], as_percent=percent, landmark=0)
    return Subject(problem.difference, axis, say("difference"), problem.mass, "difference", Range(low=Fraction(0)))


def draw(design: Design, problem: UnknownProblem, view: str, answers: Sequence[Answer]) -> Drawn:
    about, place = subject(problem, view), alone(problem, view)
    if about is None:
        return _counts(design.ahead, problem, answers) if design.ahead else _measurement(problem)
    shaded, title = shaded_range.shading(about, answers), design.title(problem)
    if place is not None:
        group = problem.groups[place]
        panel = chart.panel(_curves(group, place), about.axis, _for(title, group), shaded)
        return Drawn([panel], _how_to_read(group), (about, shaded))
    both = [Series(group.name, group.posterior, svg.hue(place)) for place, group in enumerate(problem.groups)]
    first, second = (group.name for group in problem.groups)
    if view == "ratio":
        sum_title = say("{first} divided by {second}", first=first, second=second)
    elif about.axis.as_percent:
        sum_title = say("{first} minus {second}, in percentage points", first=first, second=second)
    else:
        sum_title = say("{first} minus {second}", first=first, second=second)
    panels = [
        chart.panel(both, chart.axis_for(both, as_percent=problem.is_chance), title, base=chart.SHORT),
        chart.panel([Series("", about.belief, svg.hue(2))], about.axis, sum_title, shaded, chart.SHORT),
    ]
    return Drawn(panels, say("Each curve is a posterior, and probability is area."), (about, shaded))


def _curves(group: Group, place: int) -> list[Series]:
    return chart.updating(group.prior, group.likelihood, group.posterior, place)


def _for(title: str, group: Group) -> str:
    return f"{title}: {group.name}" if group.name else title


def _how_to_read(group: Group) -> str:
    if group.posterior.listed:
        note = say("Each column’s height is its probability.")
        is_scaled = group.likelihood not in (None, group.posterior)
        return note + " " + say("The likelihood is scaled to the same total.") if is_scaled else note
    if not group.likelihood:
        return say("Probability is area under the curve.")
    note = say("Probability is area. The likelihood is scaled to the same area as the posterior.")
    return note if group.prior else note + " " + say("A flat prior without end has no true height.")


def _counts(ahead: Ahead, problem: UnknownProblem, answers: Sequence[Answer]) -> Drawn:
    distance = ahead.distance(problem, answers)
    series = [group.ahead(distance).bars(columns.MOST_COLUMNS) for group in problem.groups]
    axis, title = columns.axis_of(*series), ahead.title(problem, distance)
    base = chart.SHORT if problem.difference else chart.TALL
    panels = [
        columns.panel(chances, axis, svg.hue(place), _for(title, group), base)
        for place, (group, chances) in enumerate(zip(problem.groups, series, strict=True))
    ]
    thinned = any(len(each) > 1 and each[1][0] - each[0][0] > 1 for each in series)
    if problem.is_chance:
        notes = [say("These chances allow both for luck and for your doubt about the rate.")]
    else:
        notes = [say_as("count", "These chances allow both for luck and for your doubt about the rate.")]
    if problem.outcomes and not problem.difference and (mean := problem.groups[0].posterior.mean()) is not None:
        chance = write.about(mean, as_percent=True)
        notes.append(
            say("The chance of “{outcome}” next is the mean, {chance}.", outcome=problem.success, chance=chance)
        )
    if thinned:
        notes.append(say("Only some of the counts are drawn."))
    return Drawn(panels, " ".join(notes))


def _measurement(problem: UnknownProblem) -> Drawn:
    note = say("One measurement is less certain than the true value, because it has its own noise as well.")
    curves = [Series(group.name, group.next_value, svg.hue(place)) for place, group in enumerate(problem.groups)]
    if problem.difference:
        return Drawn([chart.panel(curves, chart.axis_for(curves), say("The next measurement"))], note)
    group = problem.groups[0]
    assert group.next_value
    curves = [
        Series(say("next one"), group.next_value, svg.hue(2)),
        Series(say("true value"), group.posterior, style="thin"),
    ]
    shaded = ranges.central_shading(group.next_value, problem.mass, as_percent=False)
    return Drawn([chart.panel(curves, chart.axis_for(curves), say("The next measurement"), shaded)], note)

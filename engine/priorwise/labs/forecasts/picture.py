"""A row of columns for each hypothesis, all to one scale, and a line down through what was observed."""

from decimal import Decimal

from priorwise.core.language import say
from priorwise.core.value import Approximate
from priorwise.labs.forecasts.chances import NEAR, Forecasts, misses_one
from priorwise.models.formula.problem import FormulaProblem
from priorwise.models.formula.wording import typed
from priorwise.notation import write
from priorwise.ui import names, svg
from priorwise.ui.curves import chart
from priorwise.ui.curves.axis import LEFT, RIGHT, Axis, around
from priorwise.ui.html import Child, h

_HEADING, _TALLEST, _GAP = 20, 56, 12


def name_of(problem: FormulaProblem, place: int) -> str:
    return f"{problem.name} = {typed(problem.values[place])}"


def panel(problem: FormulaProblem, found: Forecasts) -> chart.Panel:
    shown = found.in_sight()
    axis = around([shown[0], shown[0] + 1, shown[-1]] if len(shown) > 2 else shown)
    observed = [int(seen) for seen, _ in problem.data.tally if seen.denominator == 1 and int(seen) in shown]
    scale = max(map(max, found.rows)) or 1
    rows, said, base = [], [], -float(_GAP)
    for place, chances in enumerate(found.rows):
        heights = {seen: _TALLEST * chances[seen] / scale for seen in shown if chances[seen]}
        top = base + _GAP
        base = top + _HEADING + max([_GAP, *heights.values()])
        name, wrong, summed = name_of(problem, place), misses_one(chances), _total(chances)
        if wrong:
            total = say("chances add to {total}, not 1", total=summed)
            said.append(say("For {name}, the chances add to {total}, not 1.", name=name, total=summed))
        else:
            total = say("chances add to {total}", total=summed)
            said.append(say("For {name}, the chances add to {total}.", name=name, total=summed))
        cuts = "".join(f"M{axis.x(seen):.1f} {top + _HEADING - 4:.1f}V{base + 8:.1f}" for seen in observed)
        marks = [
            svg.label(LEFT, top + 13, f"{names.fit(problem.name, 70)} = {typed(problem.values[place])}", bold=True),
            svg.label(RIGHT, top + 13, total, "end", muted=not wrong, bold=wrong),
            svg.line(LEFT, base, RIGHT, base, "pw-rest"),
            svg.stroked("path", "pw-ink", d=cuts, stroke_dasharray="2 2"),
            _columns(heights, axis, base, svg.hue(place), svg.FAINT),
            _columns({seen: heights[seen] for seen in observed if seen in heights}, axis, base, svg.hue(place), 1),
        ]
        rows.append(h("g", marks))
    return chart.on_axis(rows, axis, say("What you might observe, x"), 0, base, " ".join(said))


def _columns(heights: dict[int, float], axis: Axis, base: float, colour: str, opacity: float) -> Child:
    width = 0.84 * (axis.x(1) - axis.x(0))
    floor, across = f"{base:.1f}", f"{width:.1f}"
    columns = (
        f"M{axis.x(seen) - width / 2:.1f} {floor}v{-max(height, 0.5):.1f}h{across}V{floor}"
        for seen, height in heights.items()
    )
    return svg.filled("path", colour, d="".join(columns), opacity=opacity)


def _total(chances: list[float]) -> str:
    total = Decimal(f"{sum(chances):.12g}")
    if total < 1000 and total == int(total):
        return str(int(total))
    return "≈\u00a01" if abs(total - 1) < NEAR else write.about(Approximate(total))

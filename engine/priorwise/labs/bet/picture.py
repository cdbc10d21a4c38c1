"""The worth of one more test at every credence, against what it costs."""

from collections.abc import Sequence
from fractions import Fraction

from priorwise.core.language import say
from priorwise.core.ratio import Exact, over
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import write
from priorwise.ui import lettering, names, svg
from priorwise.ui.html import Child, Html
from priorwise.ui.percent_axis import PercentAxis

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 292, 42, 146
_CREDENCE = PercentAxis(_LEFT, _RIGHT, 20)

Worths = Sequence[tuple[Fraction, Fraction]]


def worth_chart(problem: UpdateProblem, curve: Worths, evsi: Exact, reading: str) -> Html:
    """`curve` pairs credences in the first hypothesis with the test's worth, and `evsi` is its worth now."""
    peak, cost = max(worth for _, worth in curve), problem.cost
    highest, credence = max(peak, cost or 0) or 1, problem.posterior.probability(0)

    def y(worth: Exact) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * float(over(worth, highest))

    points, now = [(_CREDENCE.at(at), y(worth)) for at, worth in curve], _CREDENCE.at(credence)
    first = names.fit(problem.hypotheses[0], 260)
    worth_now = say("now worth {worth}", worth=write.decimal(evsi))
    marks: list[Child] = [
        svg.label(0, 11, say("Worth of the test")),
        [_level(y(level), level) for level in ({0, peak} if y(peak) < _BOTTOM - 15 else {0})],
        svg.filled("polygon", "pw-rest", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in points), opacity=0.18),
        svg.curve(points, "pw-ink", stroke_width=2),
        cost is not None and _price(y(cost), cost),
        svg.line(now, _TOP - 6, now, _BOTTOM, svg.hue(0), stroke_width=2),
        svg.dot(now, y(evsi), 4.5, svg.hue(0)),
        svg.label(lettering.within(now, worth_now, lettering.BOLD), _TOP - 11, worth_now, "middle", bold=True),
        _CREDENCE.under(_BOTTOM, f"P({first})"),
    ]
    said = say("The test’s worth against credence.") + " " + reading
    return names.figure(_BOTTOM + 39, said, [first], marks)


def worth_reading(problem: UpdateProblem, curve: Worths) -> str:
    useful = [place for place, (_, worth) in enumerate(curve) if worth]
    name = problem.hypotheses[0]
    if not useful:
        return say("Whatever P({name}) is, no result of this test would change the best act.", name=name)
    ends = {"low": write.number(curve[useful[0] - 1][0]), "high": write.number(curve[useful[-1] + 1][0])}
    return say("A result can change the best act only while P({name}) is between {low} and {high}.", name=name, **ends)


def _level(y: float, worth: Exact) -> Child:
    label = svg.label(_LEFT - 5, y + 4, write.decimal(worth), "end", muted=True)
    return [svg.line(_LEFT, y, _RIGHT, y), label]


def _price(y: float, cost: Fraction) -> Child:
    line = svg.line(_LEFT, y, _RIGHT, y, "pw-muted", stroke_dasharray="5 3")
    words = say("cost {cost}", cost=write.decimal(cost))
    return [line, svg.label(min(_RIGHT + 5, svg.WIDTH - lettering.width(words)), y + 4, words, halo=True)]

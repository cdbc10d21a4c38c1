"""Two witnesses with what they said, and how far their words should move you."""

from collections.abc import Sequence

from priorwise.core.ratio import Ratio
from priorwise.labs.witness.maths import REPORTS, Witnesses
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import write
from priorwise.ui import names, svg
from priorwise.ui.html import Child, Html

_FIRST, _SECOND = 58, 302
_BARS_TOP, _PITCH, _BARS_LEFT, _SPAN = 134, 23, 108, 196


def witness_picture(problem: UpdateProblem, witnesses: Witnesses, stages: Sequence[tuple[str, Ratio]]) -> Html:
    """`stages` are labelled credences in the focus. The last is the naive one, and is drawn hollow."""
    named = REPORTS[problem.data[0]] if problem.data else (None, None)
    titles = names.fitted(problem.hypotheses, 92, bold=True)
    marks = [
        _witness(titles, _FIRST, "first witness", named[0]),
        _witness(titles, _SECOND, "second witness", named[1]),
        _hearsay(witnesses),
        svg.label(_BARS_LEFT, _BARS_TOP - 8, f"Credence in {titles[problem.focus]}", bold=True),
        [_bar(row, *stage, svg.hue(problem.focus), naive=row == len(stages) - 1) for row, stage in enumerate(stages)],
    ]
    said = "; ".join(f"{name}, {write.percent(share)}" for name, share in stages)
    description = f"Two witnesses. Credence in {problem.hypotheses[problem.focus]}: {said}."
    return names.figure(_BARS_TOP + _PITCH * len(stages), description, titles, marks)


def _witness(titles: Sequence[names.Name], x: float, name: str, named: int | None) -> Child:
    colour = "pw-rest" if named is None else svg.hue(named)
    words = "…" if named is None else f"“{titles[named]}”"
    bubble = f"M{x - 48} 2h96q8 0 8 8v10q0 8-8 8h-42l-6 7l-6-7h-42q-8 0-8-8v-10q0-8 8-8z"
    return [
        svg.filled("path", colour, d=bubble, opacity=0.15),
        svg.stroked("path", colour, d=bubble, stroke_width=1.5),
        svg.label(x, 19, words, "middle", bold=True),
        svg.dot(x, 49, 9, "pw-muted"),
        svg.filled("path", "pw-muted", d=f"M{x - 17} 80q0-20 17-20t17 20z"),
        svg.label(x, 96, name, "middle", muted=True),
    ]


def _hearsay(witnesses: Witnesses) -> Child:
    """An arrow from the first witness to the second, which thickens with the chance of copying."""
    start, tip, y, middle = _FIRST + 32, _SECOND - 30, 68, svg.WIDTH / 2
    if not witnesses.copying:
        return svg.label(middle, y - 4, "no copying", "middle", muted=True)
    half = 0.5 + 4 * float(witnesses.copying)
    outline = f"M{start} {y - half:.1f}H{tip - 12}v-5L{tip} {y}L{tip - 12} {y + half + 5:.1f}v-5H{start}z"
    words = f"copied {write.percent(witnesses.copying)} of the time"
    return [svg.filled("path", "pw-rest", d=outline), svg.label(middle, y - 13, words, "middle")]


def _bar(row: int, name: str, share: Ratio, colour: str, *, naive: bool) -> Child:
    top, length = _BARS_TOP + row * _PITCH, float(share) * _SPAN
    hollow = svg.stroked("rect", colour, x=_BARS_LEFT, y=top + 1, width=length, height=14, stroke_dasharray="4 2")
    return [
        svg.label(_BARS_LEFT - 8, top + 12.5, name, "end"),
        svg.rect(_BARS_LEFT, top, _SPAN, 16, "pw-rule", opacity=0.4),
        hollow if naive else svg.rect(_BARS_LEFT, top, length, 16, colour),
        svg.label(_BARS_LEFT + _SPAN + 6, top + 12.5, write.percent(share), bold=True),
    ]

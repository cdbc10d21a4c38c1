"""The ledger, a row for each observation, and the chart of credence over time."""

from collections.abc import Sequence

from priorwise.core.bayes import Update
from priorwise.core.distribution import Distribution
from priorwise.core.language import say, say_count
from priorwise.models.update.maths.update import eliminations
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views.bayes_table import leading, movement
from priorwise.notation import write
from priorwise.ui import lettering, names, svg
from priorwise.ui.html import Child, Html, h
from priorwise.ui.percent_axis import PercentAxis
from priorwise.ui.table import Row, table
from priorwise.ui.tiles import unbroken, value

WINDOW = 10
"""Rows shown at once. Every row of a long ledger, in full, would run to millions of digits."""

_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 250, 10, 140
_CREDENCE = PercentAxis(_BOTTOM, _TOP)


def window(problem: UpdateProblem, first: int | None) -> range:
    """The places, from 0, of the observations on show: from `first`, or else the latest."""
    latest = max(0, len(problem.data) - WINDOW)
    start = latest if first is None else max(0, min(first, latest))
    return range(start, min(start + WINDOW, len(problem.data)))


def steps(problem: UpdateProblem, places: range) -> tuple[Distribution, list[Update]]:
    """The credences before these observations, and the update that each one makes."""
    updates = problem.steps(range(places.start, places.stop + 1))
    return updates[0].posterior if updates else problem.prior, updates[1:]


def ledger(problem: UpdateProblem, first: int | None = None) -> Html:
    focus, places = problem.focus, window(problem, first)
    before, updates = steps(problem, places)

    def row(number: str, seen: Child, factor: Child, credence: Distribution) -> Row:
        odds = unbroken(write.odds(credence.odds(focus)))
        return Row([number, seen, factor, odds, value(credence.probability(focus), as_percent=True)])

    rows = [row(write.whole(places.start), say("so far") if places.start else say("the prior"), None, before)]
    for place, step in zip(places, updates, strict=True):
        gone = write.listing([problem.hypotheses[hypothesis] for hypothesis in step.eliminated()], most=3)
        mark = gone and h("span", say("rules out {names}", names=gone), class_="pw-mark")
        seen = [problem.label(problem.data[place]), mark]
        rows.append(row(write.whole(place + 1), seen, value(step.bayes_factor(focus)), step.posterior))
    headings = (say("Step"), say("Seen"), say("Factor"), say("Odds"), say("Posterior"))
    if len(problem.hypotheses) == 2:
        sides = say("For {name} against {rival}.", name=problem.focus_name, rival=problem.hypotheses[1 - focus])
    else:
        sides = say("For {name} against all its rivals.", name=problem.focus_name)
    caption = f"{sides} {_ruled_out_elsewhere(problem, places)}".rstrip()
    return table(say("Ledger"), headings, rows, caption=caption, kind="pw-ledger", columns={1: "pw-words"})


def credence_chart(problem: UpdateProblem) -> Html:
    """A line for each hypothesis. A long run of data is drawn through evenly spaced steps."""
    length, shown = len(problem.data), leading(problem, 6)
    count = min(length, max(4, min(60, 2_000 // len(problem.hypotheses))))
    stops = [length * step // count for step in range(1, count + 1)]
    credences = [problem.prior, *(step.posterior for step in problem.steps(stops))]
    history = [[float(side.probability(place)) for place in shown] for side in credences]
    xs = [_LEFT + (_RIGHT - _LEFT) * stop / max(1, length) for stop in (0, *stops)]
    room, lines = svg.WIDTH - _RIGHT - 18, 2 if len(shown) <= 3 else 1
    titles = names.fitted([problem.hypotheses[place] for place in shown], room, lines)
    gap = lettering.LINE * max(len(title.lines) for title in titles)
    ends = svg.spread([_CREDENCE.at(share) + 4 for share in history[-1]], gap, _TOP + 8, _BOTTOM)
    marks: list[Child] = [_axes(stops, xs)]
    for column, place in enumerate(shown):
        points = [(x, _CREDENCE.at(shares[column])) for x, shares in zip(xs, history, strict=True)]
        colour = svg.hue(place)
        marks += [
            svg.curve(points, colour, stroke_width=2.5 if place == problem.focus else 1.5),
            [svg.dot(x, y, 2.5, colour) for x, y in (points if length <= 12 else points[-1:])],
            svg.rect(xs[-1] + 8, ends[column] - 7, 7, 7, colour, rx=2),
            titles[column].label(xs[-1] + 18, ends[column]),
        ]
    changes = "; ".join(movement(problem, place) for place in shown)
    said = say_count(
        "Credence over {count} observation. {changes}.",
        "Credence over {count} observations. {changes}.",
        length,
        changes=changes,
    )
    return names.figure(_BOTTOM + 36, said, titles, marks)


def _axes(stops: Sequence[int], xs: Sequence[float]) -> Child:
    ticks = list(zip((0, *stops), xs, strict=True))
    ticks = ticks if len(ticks) <= 10 else [ticks[0], ticks[len(ticks) // 2], ticks[-1]]
    return [
        [svg.line(_LEFT, y, _RIGHT, y) for y in _CREDENCE.ticks],
        _CREDENCE.beside(_LEFT),
        [svg.label(x, _BOTTOM + 16, write.whole(stop), "middle", muted=True) for stop, x in ticks],
        svg.label((_LEFT + _RIGHT) / 2, _BOTTOM + 32, say("observations"), "middle", muted=True),
    ]


def _ruled_out_elsewhere(problem: UpdateProblem, places: range) -> str:
    if not problem.source or len(places) == len(problem.data) or all(problem.posterior.weights):
        return ""
    found = eliminations(problem.prior, problem.source, problem.data)
    others = [
        say("{name} at step {step}", name=problem.hypotheses[gone], step=write.whole(at + 1))
        for gone, at in found.items()
        if at not in places
    ]
    return say("Ruled out: {names}.", names=write.listing(others)) if others else ""

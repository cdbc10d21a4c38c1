"""The log-odds scale, on which a Bayes factor is a step of fixed length, wherever it starts."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from math import ceil, floor, inf, isfinite

from priorwise.core.language import say, say_count, to_say
from priorwise.core.ratio import Ratio, magnitude
from priorwise.models.update.problem import UpdateProblem
from priorwise.models.update.views.ruler import Arrow, Ruler
from priorwise.notation import write
from priorwise.ui import names, svg
from priorwise.ui.html import Html

READING = to_say("Each mark multiplies the odds by the same amount, so equal factors make equal steps.")
_MOST_STEPS = 8


def with_odds(problem: UpdateProblem) -> UpdateProblem | None:
    """The problem, if its focus starts somewhere on the scale. Certainty is off both its ends."""
    return problem if problem.source and 0 < problem.prior.weights[problem.focus] < problem.prior.total else None


def odds_scale(problem: UpdateProblem) -> Html:
    focus, stops = problem.focus, _stops(problem.data)
    updates = problem.steps(stops)
    odds = [problem.prior.odds(focus), *(step.posterior.odds(focus) for step in updates)]
    ruler, colour = Ruler(_ticks([magnitude(ratio) for ratio in odds]), len(updates)), svg.hue(focus)
    alike = [set(problem.data[start:stop]) for start, stop in zip((0, *stops), stops, strict=False)]
    named = sorted({min(seen) for seen in alike if len(seen) == 1})
    titles = dict(zip(named, names.fitted([problem.label(outcome) for outcome in named], 200), strict=True))
    steps = []
    for row, (start, stop, step) in enumerate(zip((0, *stops), stops, updates, strict=False)):
        stretch = _stretch(titles[min(alike[row])] if len(alike[row]) == 1 else None, start, stop)
        steps.append(Arrow(row, odds[row + 1], f"{stretch}: {_factor(step.bayes_factor(focus))}", colour))
    name, before, after = problem.hypotheses[focus], write.odds(odds[0]), write.odds(odds[-1])
    said = say(
        "Log-odds scale. From {before}, the data leave {name} at {after}.", before=before, name=name, after=after
    )
    return names.figure(ruler.axis + 37, said, titles.values(), ruler.walk(odds[0], steps))


def _stops(data: Sequence[int]) -> list[int]:
    """Where each arrow ends: after each observation, or each run of one outcome, or each eighth of the data."""
    if len(data) <= _MOST_STEPS:
        return list(range(1, len(data) + 1))
    runs = list(accumulate(len(list(run)) for _, run in groupby(data)))
    return runs if len(runs) <= _MOST_STEPS else [len(data) * part // _MOST_STEPS for part in range(1, _MOST_STEPS + 1)]


def _stretch(name: names.Name | None, start: int, stop: int) -> str:
    """`name` is the outcome of all these steps, if they have but one."""
    if name is None:
        return say("steps {first} to {last}", first=write.whole(start + 1), last=write.whole(stop))
    times = stop - start
    return str(name) if times == 1 else say_count("{name}, {count} time", "{name}, {count} times", times, name=name)


def _factor(factor: Ratio) -> str:
    return f"× {write.short_fraction(factor) or write.decimal(factor)}" if factor.finite else say("infinite factor")


def _ticks(sizes: list[float]) -> range:
    """At most six powers of ten, which reach past every size and even odds."""
    finite = [*filter(isfinite, sizes), -0.5, 0.5]
    # Certainty is off the end of the scale, so leave room for an arrow to run out.
    low, high = min(finite) - (-inf in sizes), max(finite) + (inf in sizes)
    step = max(1, ceil((high - low) / 4))
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)

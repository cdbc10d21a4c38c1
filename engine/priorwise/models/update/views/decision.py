"""Acts side by side: their expected payoffs, where the best one changes, and what more information is worth."""

from collections.abc import Sequence
from fractions import Fraction

from priorwise.core.bayes import update
from priorwise.core.language import say, say_as
from priorwise.core.ratio import Ratio, compare, minus, over, simple
from priorwise.models.update.maths.decision import BestActRange, Preview, against_rivals, best_act_ranges
from priorwise.models.update.maths.evidence import Table, Urns, tally
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import write
from priorwise.ui import lettering, names, svg
from priorwise.ui.html import Child, Html, h
from priorwise.ui.percent_axis import PercentAxis
from priorwise.ui.table import Row, table
from priorwise.ui.tiles import number_tile, tiles, value

_TOP, _BOTTOM = 42, 186
_LETTER, _LINE = 8.3, 15
"""The room that a label takes, across and down."""
_MOST_LINES = 6
_DASHES = (None, "6 3", "2 3", "8 3 2 3", "12 4", "1 5")


def payoff_lines(problem: UpdateProblem) -> list[tuple[Fraction, Fraction]] | None:
    """Each act's payoff if the focus is true and if it is false, where those are short enough to work with."""
    pairs = against_rivals(problem.posterior, problem.payoffs, problem.focus) if problem.acts else None
    lines = [(own, short) for own, rival in pairs or () if (short := simple(rival, 60)) is not None]
    return lines if pairs and len(lines) == len(pairs) else None


def focus_ranges(problem: UpdateProblem) -> list[BestActRange]:
    """The best acts as the focus's credence runs from 0 to 1, with its rivals kept in proportion."""
    lines = payoff_lines(problem)
    return best_act_ranges(lines) if lines else []


def flip_reading(problem: UpdateProblem) -> str:
    """Where the best act changes, in words."""
    ranges, name = focus_ranges(problem), problem.focus_name
    if not ranges:
        return ""
    first, *later = (problem.act_names(span.best) for span in ranges)
    if not later:
        return say("Whatever P({name}) is, the best act is {act}.", name=name, act=first)
    *between, last = later
    flip, *flips = (write.both(span.start, as_percent=True) for span in ranges[1:])
    values = {"first": first, "last": last, "name": name, "flip": flip}
    if not between:
        return say("The best act is {first} while P({name}) is below {flip}, and {last} above that.", **values)
    opening = say("The best act is {first} while P({name}) is below {flip}.", **values)
    middle = [
        say("From there to {flip} it is {act}.", flip=end, act=act) for act, end in zip(between, flips, strict=True)
    ]
    return " ".join([opening, *middle, say("Above that it is {last}.", last=last)])


def acts_table(problem: UpdateProblem) -> Html | None:
    choice = problem.decision()
    if not choice:
        return None
    best, scale = h("span", " ✓\u00a0", say_as("act", "best"), class_="pw-best"), problem.payoff_scale()
    rows = [
        Row([[name, act in choice.best and best], value(scale.of(payoff))])
        for act, (name, payoff) in enumerate(zip(problem.acts, choice.expected, strict=True))
    ]
    return table(say("Acts"), (say("Act"), say("Expected payoff")), rows)


def worth_tiles(problem: UpdateProblem, previews: Sequence[Preview]) -> Html | None:
    choice, evsi = problem.decision(), max((worth.evsi for worth in previews), default=None)
    if not choice:
        return None
    truth, test = say("Worth of learning the truth"), say("Worth of one more observation")
    return tiles(
        number_tile("evpi", truth, problem.amount(choice.evpi), say("No test can be worth more.")),
        evsi is not None and number_tile("evsi", test, problem.amount(evsi), _against_cost(problem, evsi)),
    )


def results_table(problem: UpdateProblem, previews: Sequence[Preview]) -> Html | None:
    """The best act after each result that one more observation could have. `previews` has one for each test."""
    source, chances = problem.next_source(), problem.predictive()
    if not previews or not source or not chances:
        return None
    several, rows = len(previews) > 1, []
    # Between two hypotheses, the credence that a result would leave is the whole reason for the act.
    explained = not several and len(problem.hypotheses) == 2
    for test, worth in zip(source.tests, previews, strict=True):
        for outcome, best in zip(test, worth.best, strict=True):
            cells: list[Child] = [problem.label(outcome), value(chances[outcome], as_percent=True)]
            if explained:
                cells.append(value(_credence_after(problem, source, outcome), as_percent=True) if best else None)
            cells.append(problem.act_names(best) or say("cannot happen"))
            if several:
                cells.append(value(problem.amount(worth.evsi)) if outcome == test.start else None)
            rows.append(Row(cells))
    credence = [say("P({name}) then", name=problem.focus_name)] * explained
    headings = [say("If you see"), say("Chance"), *credence, say("Best act then"), *[say("Test’s worth")] * several]
    return table(say("Best act for each result"), headings, rows, columns={2 + explained: "pw-words"})


def payoff_chart(problem: UpdateProblem, reading: str) -> Html | None:
    """Each act's expected payoff against the focus's credence. `reading` says in words where the best act changes."""
    lines = payoff_lines(problem)
    if not lines or len(lines) > _MOST_LINES:
        return None
    low, high = min(map(min, lines)), max(map(max, lines))
    levels = {level: write.decimal(level) for level in (low, high, *(rival for _, rival in lines))}
    acts = names.fitted(problem.acts, 104, 2 if len(lines) <= 4 else 1)
    focus = names.fit(problem.focus_name, 220)
    left = 6 + _LETTER * max(3, *map(len, levels.values()))
    right = svg.WIDTH - 6 - max(lettering.width("100%"), *(act.width for act in acts))
    axis, reach = PercentAxis(left, right), high - low

    def y(payoff: Fraction) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (float(over(minus(payoff, low), reach)) if reach else 0.5)

    def point(act: int, credence: Fraction) -> tuple[float, float]:
        own, rival = lines[act]
        return axis.at(credence), y(rival + (own - rival) * credence)

    marks: list[Child] = [svg.label(0, 11, say("Expected payoff"))]
    labelled: list[float] = []
    for height, text in zip(map(y, levels), levels.values(), strict=True):
        if all(abs(height - other) >= _LINE for other in labelled):
            labelled.append(height)
            marks.append(svg.label(left - 5, height + 4, text, "end", muted=True))
    marks += [svg.line(left, height, right, height) for height in (_TOP, _BOTTOM)]
    gap = _LINE * max(len(act.lines) for act in acts) + 2
    heights = [(y(rival), y(own)) for own, rival in lines]
    ends = svg.spread([end + 4 for _, end in heights], gap, _TOP, _BOTTOM + _LINE - gap + 1)
    for act, (start, end) in enumerate(heights):
        marks += [
            svg.line(left, start, right, end, "pw-muted", stroke_width=1.5, stroke_dasharray=_DASHES[act]),
            acts[act].label(right + 6, ends[act]),
        ]
    ranges, credence = best_act_ranges(lines), problem.focus_posterior
    best = [point(span.best[0], span.start) for span in ranges] + [point(ranges[-1].best[0], Fraction(1))]
    colour, now = svg.hue(problem.focus), axis.at(credence)
    tag = say("now {value}", value=write.percent(credence))
    marks += [
        svg.curve(best, "pw-ink", stroke_width=3.5, stroke_linecap="round"),
        svg.line(now, _TOP - 6, now, _BOTTOM, colour, stroke_width=2),
        [svg.dot(now, start + (end - start) * float(credence), 4, colour) for start, end in heights],
        svg.label(lettering.within(now, tag, lettering.BOLD), _TOP - 11, tag, "middle", bold=True),
        _flips(best[1:-1], [span.start for span in ranges[1:]], axis, f"P({focus})"),
    ]
    said = " ".join([say("Expected payoff against credence."), reading])
    return names.figure(_BOTTOM + 39, said, [*acts, focus], marks)


def _flips(
    corners: Sequence[tuple[float, float]], credences: Sequence[Fraction], axis: PercentAxis, title: str
) -> Child:
    """The axis of credence. Each corner of the best line drops to its flip point, and round values fill the gaps."""
    places = svg.spread([x for x, _ in corners], 6 * _LETTER, axis.zero, axis.one)
    marks = [axis.under(_BOTTOM, title, places)]
    for (x, y), place, credence in zip(corners, places, credences, strict=True):
        marks += [
            svg.line(x, y, x, _BOTTOM + 4, "pw-ink", stroke_dasharray="1 3"),
            svg.dot(x, y, 4.5, "pw-paper"),
            svg.stroked("circle", "pw-ink", cx=x, cy=y, r=4.5, stroke_width=2),
            svg.label(place, _BOTTOM + 18, write.percent(credence), "middle", bold=True),
        ]
    return marks


def _credence_after(problem: UpdateProblem, source: Table | Urns, outcome: int) -> Ratio:
    likelihoods = source.likelihoods(tally([outcome], len(problem.outcomes)))
    return update(problem.posterior, likelihoods).posterior.probability(problem.focus)


def _against_cost(problem: UpdateProblem, evsi: Ratio) -> str:
    if (cost := problem.cost) is None:
        return say("Before any cost.") if evsi.numerator else say("No single result would change the best act.")
    price, gain = write.number(problem.amount(cost)), compare(evsi, cost)
    if gain > 0:
        net = write.both(problem.amount(minus(evsi, cost)))
        return say("It costs {price}, so buying it gains {gain}.", price=price, gain=net)
    if gain < 0:
        return say("It costs {price}, so it is not worth buying.", price=price)
    return say("It costs {price}, so buying it makes no difference.", price=price)

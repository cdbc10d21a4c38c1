"""Acts side by side: their expected payoffs, where the best one changes, and what more information is worth."""

from fractions import Fraction

from priorwise.maths.decision import Reign, against_rivals, reigns
from priorwise.maths.ratio import Ratio, compare, minus, simple
from priorwise.text import write
from priorwise.text.problem import UpdateProblem
from priorwise.views import controls, svg
from priorwise.views.html import Child, Html, h
from priorwise.views.numbers import number_tile, tiles, value

_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 270, 18, 160
_MOST_LINES = 6
_DASHES = (None, "6 3", "2 3", "8 3 2 3", "12 4", "1 5")


def payoff_lines(problem: UpdateProblem) -> list[tuple[Fraction, Fraction]] | None:
    """Each act's payoff if the focus is true and if it is false, where those are short enough to work with."""
    pairs = against_rivals(problem.posterior, problem.payoffs, problem.focus) if problem.acts else None
    lines = [(own, short) for own, rival in pairs or () if (short := simple(rival, 60)) is not None]
    return lines if pairs and len(lines) == len(pairs) else None


def focus_reigns(problem: UpdateProblem) -> list[Reign]:
    """The best acts as the focus's credence runs from 0 to 1, with its rivals kept in proportion."""
    lines = payoff_lines(problem)
    return reigns(lines) if lines else []


def act_names(problem: UpdateProblem, acts: list[int]) -> str:
    return write.listing([problem.acts[act] for act in acts], "or")


def flip_reading(problem: UpdateProblem) -> str:
    """Where the best act changes, in words."""
    stretches, name = focus_reigns(problem), problem.hypotheses[problem.focus]
    if len(stretches) < 2:
        return f"Whatever P({name}) is, the best act is {act_names(problem, stretches[0].best)}." if stretches else ""
    later = [f"{act_names(problem, r.best)} above {write.both(r.start, as_percent=True)}" for r in stretches[1:]]
    return f"As P({name}) rises, the best act is {act_names(problem, stretches[0].best)}, then {', then '.join(later)}."


def acts_table(problem: UpdateProblem) -> Html | None:
    choice = problem.decision()
    if not choice:
        return None
    rows = [
        h(
            "tr",
            h("th", name, act in choice.best and h("span", " ✓ best", class_="pw-best"), scope="row"),
            h("td", value(payoff)),
        )
        for act, (name, payoff) in enumerate(zip(problem.acts, choice.expected, strict=True))
    ]
    head = h("tr", h("th", "Act", scope="col"), h("th", "Expected payoff", scope="col"))
    return controls.scrolling("Acts", h("table", h("thead", head), h("tbody", rows), class_="pw-table"))


def worth_tiles(problem: UpdateProblem) -> Html | None:
    choice, evsi = problem.decision(), problem.evsi()
    if not choice:
        return None
    perfect = number_tile("evpi", "Worth of learning the truth", choice.evpi, "No test can be worth more.")
    return tiles(
        perfect,
        evsi is not None and number_tile("evsi", "Worth of one more observation", evsi, _bargain(evsi, problem.cost)),
    )


def results_table(problem: UpdateProblem) -> Html | None:
    """The best act after each result that one more observation could have."""
    previews, chances = problem.previews(), problem.predictive()
    if not previews or not chances:
        return None
    several, rows = len(previews) > 1, []
    for test, worth in previews:
        for outcome, best in zip(test, worth.best, strict=True):
            act = h("td", act_names(problem, best) or "cannot happen", class_="pw-words")
            test_worth = several and outcome == test.start and h("td", value(worth.evsi), rowspan=len(test))
            chance = h("td", value(chances[outcome], as_percent=True))
            rows.append(h("tr", h("th", problem.outcomes[outcome], scope="row"), chance, act, test_worth))
    head = [h("th", "If you see", scope="col"), h("th", "Chance", scope="col")]
    head += [
        h("th", "Best act then", scope="col", class_="pw-words"),
        *([h("th", "Test's worth", scope="col")] * several),
    ]
    table = h("table", h("thead", h("tr", head)), h("tbody", rows), class_="pw-table")
    return controls.scrolling("Best act for each result", table)


def payoff_chart(problem: UpdateProblem) -> Html | None:
    """Each act's expected payoff against the focus's credence. The best act is the highest line."""
    lines = payoff_lines(problem)
    if not lines or len(lines) > _MOST_LINES:
        return None
    low, high = min(map(min, lines)), max(map(max, lines))

    def place(credence: Fraction | float, payoff: Fraction) -> tuple[float, float]:
        share = float((payoff - low) / (high - low)) if high > low else 0.5
        return _LEFT + (_RIGHT - _LEFT) * float(credence), _BOTTOM - (_BOTTOM - _TOP) * share

    stretches, colour = reigns(lines), svg.hue(problem.focus)
    ends = svg.spread([place(1, own)[1] + 4 for own, _ in lines], 13, _TOP, _BOTTOM + 4)
    marks: list[Child] = [_level(place(0, level)[1], level) for level in sorted({low, high})]
    for act, (own, rival) in enumerate(lines):
        best = [[place(c, rival + (own - rival) * c) for c in (r.start, r.end)] for r in stretches if act in r.best]
        marks += [
            svg.curve([place(0, rival), place(1, own)], "pw-muted", stroke_dasharray=_DASHES[act]),
            [svg.curve(points, "pw-ink", stroke_width=3, stroke_linecap="round") for points in best],
            [svg.dot(*points[0], 3.5, "pw-ink") for points in best if points[0][0] > _LEFT],
            svg.label(_RIGHT + 6, ends[act], svg.cut(problem.acts[act], 14)),
        ]
    credence = problem.posterior.probability(problem.focus)
    now = place(float(credence), low)[0]
    marks += [
        svg.line(now, _TOP - 3, now, _BOTTOM, colour, stroke_width=2),
        svg.label(now, _TOP - 7, f"now {write.percent(credence)}", "middle", bold=True),
        [
            svg.label(place(t / 100, low)[0], _BOTTOM + 16, f"{t}%", "middle", muted=True, font_size=11)
            for t in (0, 50, 100)
        ],
        svg.label(
            (_LEFT + _RIGHT) / 2,
            _BOTTOM + 31,
            f"P({svg.cut(problem.hypotheses[problem.focus], 30)})",
            "middle",
            muted=True,
        ),
    ]
    return svg.figure(_BOTTOM + 36, f"Expected payoff against credence. {flip_reading(problem)}", marks)


def _level(y: float, payoff: Fraction) -> Child:
    return [
        svg.line(_LEFT, y, _RIGHT, y),
        svg.label(_LEFT - 5, y + 4, write.decimal(payoff), "end", muted=True, font_size=11),
    ]


def _bargain(evsi: Ratio, cost: Fraction | None) -> str:
    if cost is None:
        return "Before any cost." if evsi.numerator else "No single result would change the best act."
    advice = {1: "worth buying", 0: "it makes no difference", -1: "not worth buying"}[compare(evsi, cost)]
    return f"Less its cost of {write.number(cost)}, that is {write.both(minus(evsi, cost))}: {advice}."

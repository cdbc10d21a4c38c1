"""The Bayes table, and the bars that show each prior beside its posterior."""

from heapq import nlargest

from priorwise.core.language import say
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import write
from priorwise.ui import lettering, names, svg
from priorwise.ui.bayes_table import MOST_ROWS, table_of
from priorwise.ui.html import Child, Html


def leading(problem: UpdateProblem, most: int = MOST_ROWS) -> list[int]:
    """The hypotheses to show, in their order: the focus and the likeliest, where not all fit."""
    weights, focus = problem.posterior.weights, problem.focus
    return sorted(nlargest(most, range(len(weights)), key=lambda place: (place == focus, weights[place])))


def bayes_table(problem: UpdateProblem) -> Html:
    shown = {place: svg.swatch(problem.hypotheses[place], place) for place in leading(problem)}
    return table_of(problem.update, shown, bare=problem.evidence() is None)


def bars(problem: UpdateProblem) -> Html:
    """A faint bar for each prior, and under it a solid one for the posterior."""
    shown = leading(problem)
    titles = names.fitted([problem.hypotheses[place] for place in shown], 112, 2, bold=True)
    left = 10 + lettering.BOLD * max(title.width for title in titles)
    # Only the first pair of bars says which is which.
    shares = [(problem.prior.probability(place), problem.posterior.probability(place)) for place in shown]
    tags = [(write.percent(before), write.percent(after)) for before, after in shares]
    tags[0] = say("{percent} prior", percent=tags[0][0]), say("{percent} posterior", percent=tags[0][1])
    margin = max(124, 5 + lettering.BOLD * max(map(lettering.width, tags[0])))
    span, pitch = svg.WIDTH - left - margin, 40 if len(shown) <= 6 else 34
    marks: list[Child] = []
    for row, place in enumerate(shown):
        top, colour = row * pitch + 3, svg.hue(place)
        faint, solid = (svg.bar_length(share, span) for share in shares[row])
        marks += [
            titles[row].label(left - 8, top + 19, "end", bold=True),
            svg.rect(left, top + 2, faint, 9, colour, opacity=svg.FAINT, rx=1),
            svg.rect(left, top + 13, solid, 15, colour, rx=1),
            svg.label(left + faint + 5, top + 9, tags[row][0], muted=True),
            svg.label(left + solid + 5, top + 26, tags[row][1], bold=True),
        ]
    height = len(shown) * pitch
    changes = "; ".join(movement(problem, place) for place in shown)
    said = say("Bar chart. {changes}.", changes=changes)
    return names.figure(height, said, titles, marks, svg.line(left, 1, left, height - 4, "pw-rest"))


def movement(problem: UpdateProblem, hypothesis: int) -> str:
    """Such as "urn 1: from 50% to 75%"."""
    before, after = (write.percent(side.probability(hypothesis)) for side in (problem.prior, problem.posterior))
    return say("{name}: from {before} to {after}", name=problem.hypotheses[hypothesis], before=before, after=after)

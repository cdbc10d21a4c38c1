"""Rival urns side by side, each with the drawn balls taken out."""

from priorwise.models.update.maths.evidence import Urns
from priorwise.models.update.problem import UpdateProblem
from priorwise.notation import write
from priorwise.ui import svg
from priorwise.ui.html import Child, Html, h
from priorwise.ui.urns import looks, tally, urn

_LARGEST = 120


def emptying_urns(problem: UpdateProblem, urns: Urns) -> Html:
    """An urn that could not have given the draws is faint, and says what it lacks."""
    pitch, kinds = svg.WIDTH / len(urns.rows), looks(problem.outcomes)
    size, letters = min(_LARGEST, pitch - 12), int(pitch / 6.5)
    marks: list[Child] = []
    said = []
    for place, (balls, left) in enumerate(zip(urns.rows, urns.after(problem.counts).rows, strict=True)):
        x, name = pitch * (place + 0.5), problem.hypotheses[place]
        lacking = [
            kind for kind, held, drawn in zip(problem.outcomes, balls, problem.counts, strict=True) if drawn > held
        ]
        status = f"too few {lacking[0]}" if lacking else f"{write.count(sum(left), 'ball')} left"
        drawing = urn(x - size / 2, 0, size, svg.hue(place), balls, kinds, problem.counts)
        marks += [
            h("g", drawing, opacity=svg.FAINT if lacking else None),
            svg.label(x, size + 16, svg.cut(name, letters), "middle", bold=True),
            svg.label(x, size + 32, svg.cut(status, letters), "middle", muted=True),
        ]
        said.append(f"{name}: {status if lacking else tally(problem.outcomes, left)}")
    return svg.figure(size + 37, f"What is left in each urn. {'; '.join(said)}.", marks)

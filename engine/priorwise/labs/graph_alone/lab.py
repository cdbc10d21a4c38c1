"""Any network as its graph alone, with the answers that the author asked for."""

from priorwise.labkit.lab import FittedLab, Parts, Scene
from priorwise.models.network import observing
from priorwise.models.network.drawing.graph import graph_beside
from priorwise.models.network.drawing.picture import picture
from priorwise.models.network.predicting import prediction_from_rows
from priorwise.models.network.problem import NetworkProblem
from priorwise.ui.answers import answer_tiles


def render(scene: Scene[NetworkProblem], problem: NetworkProblem) -> Parts:
    results = graph_beside(problem, scene.id, scene.solution and answer_tiles(scene.solution.answers))
    headline = observing.headline(problem, scene.solution)
    return Parts(None, results, headline, lambda: picture(problem), kind="pw-graph-lab")


LAB = FittedLab(lambda problem, _: problem, observing.apply, render, prediction_from_rows, records=True)

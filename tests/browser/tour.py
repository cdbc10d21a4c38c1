"""Takes the engine through the cases, every picture and export, and seeded practice. Run in CPython and in Pyodide.

It imports only what the engine itself does, since the shipped library holds nothing else.
"""

import json
import re

from priorwise import ProblemError, solve
from priorwise.core.records import from_json
from priorwise.entry import handle
from priorwise.notation.results import as_strings
from priorwise.notation.structured import as_text
from priorwise.study.exercise import generate
from priorwise.study.families.catalogue import Catalogue

HUGE = {"lab": "rate", "points": "11", "data": "success*6000 failure*4000"}


def solved(problem):
    try:
        return as_strings(solve(**problem))
    except ProblemError as error:
        return str(error)


def reply(request, *events):
    events = [dict(zip(("kind", "name", "value"), event, strict=True)) for event in events]
    return json.loads(handle(json.dumps({"id": "w", "seed": 1, **request, "events": events})))


def shown(problem):
    """The lab's reply in each picture that it offers, and with each thing that can be taken away."""
    request = {"widget": "lab", "fields": {name: as_text(name, value) for name, value in problem.items()}}
    html = reply(request)["html"]
    events = [("type", "view", view) for view in re.findall(r'data-name="view" value="([^"]+)"', html)]
    events += [("press", "share", kind) for kind in re.findall(r'name="share" value="([^"]+)"', html)]
    return [html, *(reply(request, event)["html"] for event in events)]


def practised(family, seed):
    exercise = generate(family, seed)
    mistakes = [[mistake.rule, str(mistake.value), mistake.feedback] for mistake in exercise.task.mistakes]
    return [exercise.question, dict(exercise.problem), str(exercise.task.answer), mistakes]


def woken(request):
    """A widget of the course as it wakes, and after a press of each of its buttons."""
    first = reply(request)
    request = {**request, "fields": first["fields"], "state": first["state"]}
    buttons = dict.fromkeys(re.findall(r'<button type="button" name="([^"]+)" value="([^"&]*)"', first["html"]))
    return [first, *(reply(request, ("press", *button)) for button in buttons if button[0] != "share")]


def tour(given):
    """JSON in and out: the cases by name and the widgets' requests, and what each gives."""
    cases, requests = json.loads(given)
    catalogue = next(each["config"] for each in requests.values() if each["widget"] == "practice")
    cases["huge integers"] = HUGE
    return json.dumps(
        {
            "results": {name: solved(problem) for name, problem in cases.items()},
            "labs": {name: shown(problem) for name, problem in cases.items() if isinstance(solved(problem), dict)},
            "practice": {
                f"{name} {seed}": practised(family, seed)
                for name, family in from_json(Catalogue, catalogue).families.items()
                for seed in (*range(1, 20), 999_999)
            },
            "widgets": {name: woken(request) for name, request in requests.items()},
        }
    )

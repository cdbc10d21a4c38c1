"""Random use of the controls of every registered lab. Nothing breaks, and Undo and Redo retrace every change.

Each lab starts from a problem that it suits, taken from the lessons or from its model's examples.
"""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from priorwise.core.errors import ProblemError
from priorwise.core.model import model_named, models
from priorwise.labs import FITTED
from priorwise.notation.fields import lab_of
from priorwise.notation.solution import solution_of
from priorwise_site.blocks import Site
from priorwise_site.blocks.problems import Problems
from priorwise_site.problem_file import read_fields
from tests.engine.lab_driver import Lab, place_of
from tests.engine.test_any_input import PIECES

LESSONS = Path(__file__).parents[2] / "docs" / "lessons"
TEXTS = ["", "0", "1", "20", "100%", "1/3", "1/", "2o%", "-5", "1e-900", "9e900", "1:4", "1:0", '"', "a; b", "x y"]
BLOCKS = ["1\n2", "1\t2\n3\t4", "a\tb", "\tx\ty\nA\t1\t0\nB\t0\t1", "\t", "A\n\nB\nC"]
STEPS = 12
WALKS = [(model.name, "", seed) for model in models() for seed in range(3)]
WALKS += [(model, view, 0) for model, view in FITTED]


def examples(model):
    return [model.opening, *(example.fields for example in model.lab().examples.values())]


@cache
def lessons_labs():
    sources = {path.name: path.read_text("utf-8") for path in sorted(LESSONS.glob("*.md"))}
    named = Site(sources).problems_for("")
    return [
        Problems(page, [each for each in named if each.page == page], lambda: named, {}).resolve(read_fields(body))
        for page, text in sources.items()
        for body in re.findall(r"(?ms)^/// lab\b[^\n]*\n(.*?)^///$", text)
    ]


def start(name, view, seed, chance):
    own = next(examples(model) for model in models() if model.name == name)
    course = [fields for fields in lessons_labs() if lab_of(fields) == name]
    if not view:
        general = [fields for fields in own + course if (name, fields.get("view")) not in FITTED]
        # A rate on a grid has controls of its own, so one seed starts there.
        on_grid = [fields for fields in general if "points" in fields and seed == 1]
        return Lab(**chance.choice(on_grid or general))
    for fields in sorted(course, key=lambda fields: fields.get("view") != view) + own:
        try:
            return Lab(**{**fields, "view": view})
        except ProblemError:
            continue
    raise AssertionError(f"No lesson or example has a problem that the view {view} suits.")


def controls_of(markup):
    found = []
    for element in markup.elements:
        if element["tag"] == "option":
            found[-1]["options"].append(element["value"])
        elif element.get("name") and element["tag"] in ("button", "input", "select", "textarea"):
            found.append(element | {"options": []})
    return [control for control in found if control["name"] not in ("undo", "redo", "share")]


def use(control, chance):
    """An event that the control could send, now and then from a place that the lab does not have."""
    name, value, at = control.get("data-name", control["name"]), control.get("value") or "", place_of(control)
    if chance.random() < 0.05:
        at[chance.choice(list(at))] = chance.choice([-1, 1, 99])
    if control["tag"] == "button":
        return "press", name, value, at
    if control.get("type") == "range":
        return "slide", name, str(chance.randint(0, int(float(control.get("max", 100))))), at
    if control["options"] or control.get("type") in ("radio", "checkbox"):
        ticked = control.get("type") == "checkbox" and "checked" in control
        return "type", name, chance.choice(control["options"] or ["" if ticked else value]), at, True
    junk = "".join(chance.choices(PIECES, k=chance.randint(1, 5)))
    if "data-paste" in control and chance.random() < 0.3:
        return "paste", name, chance.choice([*BLOCKS, junk]), at
    return "type", name, chance.choice([value + chance.choice("05 "), chance.choice(TEXTS), junk]), at


def is_refused(fields):
    try:
        solution_of(fields)
    except ProblemError:
        return True
    return False


def entered(lab):
    """The problem, apart from which picture is on show."""
    return {name: text for name, text in lab.fields.items() if name not in ("view", "at")}, lab.reply["state"].get(
        "undoable"
    )


def retrace(lab, button):
    """What is entered after each press, until the button is dimmed."""
    passed = []
    while not re.search(f'<button[^>]* name="{button}"[^>]* aria-disabled', lab.html):
        assert len(passed) <= 2 * STEPS
        passed.append(entered(lab.press(button)))
    return passed


@pytest.mark.parametrize(("model", "view", "seed"), WALKS)
def test_any_use_gives_a_result_or_a_message_and_is_fully_undone_and_redone(model, view, seed):
    chance = Random(f"{model} {view} {seed}")
    lab = start(model, view, seed, chance)
    first, markup, gone = entered(lab), lab.markup, []
    visited = [first]
    for _ in range(STEPS):
        # A slow reply leaves controls on the screen after the lab has dropped them.
        controls = controls_of(markup)
        lab.send(use(chance.choice(gone if gone and chance.random() < 0.15 else controls), chance))
        markup, gone = lab.markup, gone + controls
        ids = [element["id"] for element in markup.elements if "id" in element]
        assert len(ids) == len(set(ids)) == len(" ".join(ids).split())
        assert len(markup.find(name="undo")) == len(markup.find(name="redo")) == 1
        assert markup.find(id="pw-1-message") if is_refused(lab.fields) else lab.reply["announce"]
        visited.append(entered(lab))
        if chance.random() < 0.1:
            markup = lab.press("undo").markup
            visited.append(entered(lab.press("redo") if chance.random() < 0.5 else lab))
    retrace(lab.press("redo"), "redo")  # Any press drops refused text, which Undo takes back but Redo does not repeat.
    last = entered(lab)
    undone = [last, *retrace(lab, "undo")]
    assert undone[-1] == first
    assert all(state in visited for state in undone)
    assert [first, *retrace(lab, "redo")] == undone[::-1]


EVERY_LAB = [(model.name, "") for model in models()] + list(FITTED)


@pytest.mark.parametrize(("model", "view"), EVERY_LAB)
def test_a_result_is_marked_out_of_date_for_as_long_as_anything_is_refused(model, view):
    lab = start(model, view, 0, Random(0))
    opening, texts = lab.reply, [each for each in lab.markup.elements if each["tag"] == "textarea"]
    boxes = {each.get("data-name", each["name"]): each for each in (*texts, *lab.markup.find(type="text"))}
    for name, box in {"data": {}, **boxes}.items():
        lab.reply = opening
        markup = lab.type(name, "1/0 (", **place_of(box)).markup
        refused = name == "data" or markup.find(aria_invalid="true")
        assert bool(markup.find(class_="pw-outdated")) == bool(refused), name


@pytest.mark.parametrize(("model", "view"), EVERY_LAB)
def test_the_frame_has_its_buttons_first_and_once(model, view):
    names = [each["name"] for each in start(model, view, 0, Random(0)).markup.find(tag="button")]
    own = ["undo", "redo"] if view else ["new", "undo", "redo", "reset"]
    assert names[: len(own)] == own
    assert not {"new", "undo", "redo", "reset"} & set(names[len(own) + bool(view) :])


@pytest.mark.parametrize(
    ("model", "view", "events", "shown"),
    [
        ("update", "", [("type", "data", "red*90"), ("type", "view", "ledger"), ("type", "step", "37")], 'value="37"'),
        ("update", "tree-steps", [("type", "stage", "rescale")], 'value="rescale" checked'),
        ("rate", "finer", [("slide", "slices", "4")], "50 columns"),
        ("rate", "", [("type", "view", "next"), ("type", "ahead", "5")], "the next 5 trials"),
        ("count", "", [("type", "view", "next"), ("type", "ahead", "3")], "the next 3 units"),
        ("rate", "coin", [("slide", "column", "73")], "the rate is 73%"),
        ("givens", "", [("type", "ask", "P(ill); P(positive)"), ("type", "worked", "P(positive)")], 'tive)" selected'),
    ],
)
def test_a_link_carries_what_is_on_show(model, view, events, shown):
    lab = start(model, view, 0, Random(0)) if view else Lab(**model_named(model).opening)
    assert shown not in lab.html
    link = lab.send(*events).press("share", "link").reply["copy"]
    assert shown in lab.open(link.partition("#")[2]).html

"""Undo and Redo take back the last change, whatever it was. test_every_lab.py tries them on random edits."""

import pytest

from priorwise.labkit import history
from priorwise.models.update.examples import EXAMPLES
from tests.engine.lab_driver import Lab
from tests.engine.labs.fitted_problems import MONTY, WITNESS

FACTORY = {
    "hypotheses": "A, B",
    "outcomes": "defective, good",
    "likelihoods": "10% 90%; 20% 80%",
    "data": "defective good*3 defective",
}


@pytest.fixture
def lab():
    return Lab(**FACTORY)


def keyed(lab, name, text, **at):
    for end in range(1, len(text) + 1):
        lab.type(name, text[:end], **at)
    return lab


def dimmed(lab):
    return [button["name"] for button in lab.markup.find(aria_disabled="true")]


def test_a_typo_goes_in_one_step_and_the_data_stay(lab):
    mistyped = keyed(lab, "likelihood-cell", "2o%").fields
    assert lab.press("undo").fields == FACTORY
    assert lab.control("likelihood-cell")["value"] == "10%"
    assert lab.press("redo").fields == mistyped


@pytest.mark.parametrize(
    "event",
    [
        ("type", "data", ""),
        ("press", "reset", ""),
        ("press", "observe", "good"),
        ("type", "example", "monty"),
        ("press", "new", ""),
        ("type", "source", "ratios"),
        ("type", "focus", "B"),
        ("type", "outcome-name", "bad"),
        ("press", "add", "act"),
        ("paste", "prior-cell", "1\n2"),
    ],
)
def test_each_kind_of_change_is_one_step(lab, event):
    changed = lab.send(event).fields
    assert changed != FACTORY
    assert (lab.press("undo").fields, lab.press("redo").fields) == (FACTORY, changed)


def test_with_nothing_to_take_back_the_buttons_are_dimmed_and_change_nothing(lab):
    assert (lab.press("undo").press("redo").fields, dimmed(lab)) == (FACTORY, ["undo", "redo"])
    assert dimmed(lab.press("reset")) == ["redo"]
    assert dimmed(lab.press("undo")) == ["undo"]


def test_a_new_change_ends_what_could_be_redone(lab):
    changed = lab.press("reset").press("undo").press("observe", "good").fields
    assert lab.press("redo").fields == changed


def test_typing_in_two_cells_is_two_steps(lab):
    first = keyed(lab, "prior-cell", "1/3").fields
    assert keyed(lab, "prior-cell", "2/3", row=1).press("undo").fields == first


def test_wiping_a_box_does_not_lose_what_was_just_typed_there(lab):
    assert keyed(lab, "data", "good*7").type("data", "").press("undo").fields["data"] == "good*7"


def test_a_fresh_edit_of_the_same_control_is_another_step():
    lab = Lab(**MONTY)
    lazy = lab.send(("type", "host", "lazy", {}, True)).fields
    assert lab.send(("type", "host", "mean", {}, True)).press("undo").fields == lazy


def test_each_example_that_is_picked_is_a_step(lab):
    assert lab.type("example", "monty").type("example", "dice").press("undo").fields == EXAMPLES["monty"].fields


def test_undo_leaves_the_picture_that_is_being_looked_at(lab):
    assert lab.press("observe", "good").type("view", "ledger").press("undo").fields == FACTORY | {"view": "ledger"}


def test_text_that_a_lab_holds_outside_its_fields_is_taken_back_too():
    lab = Lab(**WITNESS).type("copying", "25%").type("accuracy", "8o%").press("undo")
    assert [lab.control(name)["value"] for name in ("accuracy", "copying")] == ["80%", "25%"]
    assert lab.press("redo").control("accuracy")["value"] == "8o%"


def test_a_long_history_drops_its_oldest_steps(lab, monkeypatch):
    monkeypatch.setattr(history, "MOST_CHARACTERS", 100)
    lab.press("reset").send(*[("press", "observe", "good")] * 20).send(*[("press", "undo", "")] * 21)
    assert lab.fields["data"] == "good*15"

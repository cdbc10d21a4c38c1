"""The builder's controls: the boxes to join, the chosen variable with its table, and the text that they write."""

from collections.abc import Sequence
from typing import Any

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say, say_count
from priorwise.core.logic import Variable
from priorwise.labkit import recording
from priorwise.labkit.lab import Scene, Typing
from priorwise.models.network import editor, wording
from priorwise.models.network.building import changes
from priorwise.models.network.building.events import Moment, NewName, box_key, moment
from priorwise.models.network.drawing.graph import joined_boxes
from priorwise.models.network.reading.faults import MissingRowsError
from priorwise.models.network.sketch import Sketch, read_sketch
from priorwise.models.network.table import Table
from priorwise.notation import write
from priorwise.notation.givens import FIELD
from priorwise.notation.value_names import shown_values
from priorwise.ui import controls
from priorwise.ui.events import At
from priorwise.ui.html import Child, Html, classes, h


def builder(scene: Scene[Any], *more: Child) -> tuple[Html, ProblemError | None]:
    """An unfinished network is no mistake here. Its gaps are only counted, in the page and for a screen reader."""
    draft, now = scene.draft, moment(scene.draft)
    sketch, tables, lacking = _so_far(scene)
    if lacking:
        scene.told.add(FIELD)
        scene = scene._replace(error=None)
    typing = draft.recall(Typing)
    in_table = bool(editor.refusal(draft)) or (typing is not None and typing.name == editor.CELL)
    at_text = scene._replace(error=None) if in_table else scene
    done = controls.button("built", say("Done"), kind="pw-primary", data_off_stage=True)
    label = say("Or type the givens, one to a line")
    typed = recording.text_field(at_text, FIELD, label, wording.first_rows(), rows=3)
    rows = [
        _adding(scene, now),
        h("div", _canvas(scene, tables, sketch, now), _hint(scene, tables, now), class_="pw-sketch"),
        bool(tables) and _card(scene, tables, sketch, now, in_table and scene.message(FIELD)),
        bool(lacking) and controls.note(lacking, id=f"{scene.id}-message"),
        not (lacking or scene.error) and h("div", done),
        h("div", typed, more, class_="pw-stack", id=f"{scene.id}-typed"),
    ]
    shown = h("div", rows, class_="pw-stack pw-building", id=f"{scene.id}-editor")
    return shown, ProblemError(FIELD, lacking) if lacking else None


def _so_far(scene: Scene[Any]) -> tuple[Sketch | None, Sequence[Table], str]:
    """What has been built, its tables, and what is still to do."""
    try:
        sketch = read_sketch(editor.givens_text(scene.draft))
    except ProblemError:
        sketch = None
    is_empty = sketch is not None and not sketch.values
    tables = () if is_empty else editor.on_show(scene.draft)
    return sketch, tables, _still_to_do(tables) if is_empty or isinstance(scene.error, MissingRowsError) else ""


def _still_to_do(tables: Sequence[Table]) -> str:
    if lacking := sum(len(table.missing()) for table in tables):
        return say_count(
            "There is one number still to fill in.", "There are {count} numbers still to fill in.", lacking
        )
    return say("There are no variables yet.")


def _refusal(scene: Scene[Any], now: Moment, *names: str) -> Child:
    shown = now.is_refusal and now.control in names
    message = shown and h("p", now.said, class_="pw-message", role="alert", id=f"{scene.id}-refusal")
    return message or scene.refused(*names)


def _adding(scene: Scene[Any], now: Moment) -> Html:
    own, adder = f"{scene.id}-new-variable", f"{scene.id}-add-variable"
    typed = (scene.draft.recall(NewName) or NewName()).text
    box = controls.text_input("new-variable", typed, id=own, placeholder=say("such as rain"), data_enter=adder)
    row = h(
        "div", box, controls.button("add-variable", say("Add"), kind="pw-primary", id=adder), class_="pw-sketch-pair"
    )
    return controls.field(own, say("Add a variable"), row, _refusal(scene, now, "add-variable"))


def _canvas(scene: Scene[Any], tables: Sequence[Table], sketch: Sketch | None, now: Moment) -> Child:
    if not tables:
        return None
    places, chosen = {table.variable: place for place, table in enumerate(tables)}, editor.chosen(scene.draft, tables)

    def box(place: int, position: str) -> Html:
        table = tables[place]
        name, parents = table.variable.name, [parent.name for parent in table.parents]
        kind, caption = _next_press(sketch, now.source, name) if sketch and now.source else _standing(table)
        after = parents and h(
            "span", say("It depends on {names}.", names=write.listing(parents, most=9)), class_="pw-unseen"
        )
        return h(
            "button",
            [h("span", name, class_="pw-graph-name"), " ", h("span", caption), " ", after],
            type="button",
            name="box",
            value=name,
            id=f"{scene.id}-{box_key(name)}",
            class_=classes("pw-graph-box pw-sketch-box", kind, place == chosen and "pw-sketch-chosen"),
            style=position,
            aria_pressed="true" if name == now.source else "false",
        )

    arrows = tuple(tuple(places[parent] for parent in table.parents) for table in tables)
    return joined_boxes(arrows, box, has_buttons=True)


def _standing(table: Table) -> tuple[str, str]:
    """A box's class and caption while no arrow is being drawn."""
    if lacking := len(table.missing()):
        return "pw-sketch-lacking", say_count("{count} to fill in", "{count} to fill in", lacking)
    return "", say("filled in")


def _next_press(sketch: Sketch, source: str, name: str) -> tuple[str, str]:
    """A box's class, and a caption that says what pressing it would do."""
    if name == source:
        return "", say("from here")
    if source in sketch.parents[name]:
        return "pw-sketch-target", say("− remove arrow")
    if changes.way_between(sketch, name, source):
        return "", say("makes a circle")
    return "pw-sketch-target", say("+ add arrow")


def _hint(scene: Scene[Any], tables: Sequence[Table], now: Moment) -> Html:
    if now.control == "box" and now.said:
        said = now.said
    elif now.source:
        said = say("Now press the box that {name} bears on, or the same box to stop.", name=quoted(now.source))
    elif len(tables) > 1:
        said = say("Press one box and then another to add or remove an arrow.")
    elif tables:
        said = say("Add another variable, and you can join the two.")
    else:
        said = say("Add a variable for each thing that is uncertain. Each gets a box here.")
    kind = "pw-sketch-refused" if now.control == "box" and now.is_refusal else "pw-note"
    return h("p", said, class_=classes("pw-sketch-hint", kind), role="status", id=f"{scene.id}-hint")


def _card(scene: Scene[Any], tables: Sequence[Table], sketch: Sketch | None, now: Moment, message: Child) -> Html:
    table = tables[editor.chosen(scene.draft, tables)]
    name, own = table.variable.name, f"{scene.id}-variable-name"
    remove = controls.button(
        "drop-variable", say("Remove"), kind="pw-quiet", aria_label=say("Remove {name}", name=name)
    )
    row = h("div", scene.box("variable-name", "variable-name", name, At()), remove, class_="pw-sketch-pair")
    naming = [
        controls.field(own, say("Name"), row, _refusal(scene, now, "variable-name", "drop-variable")),
        _values(scene, table.variable),
        _refusal(scene, now, "value-name", "add-value", "drop-value", "earlier"),
    ]
    below = [message, sketch and _earlier(sketch, name), _onward(tables, table)]
    return h("div", editor.editor(scene, naming), below, class_="pw-card pw-stack", id=f"{scene.id}-variable")


def _values(scene: Scene[Any], variable: Variable) -> Html:
    def value(place: int, text: str) -> Html:
        at, label = At(column=place), say("Value {number}", number=place + 1)
        width = f"--pw-letters:{max(5, len(scene.text('value-name', text, at)))}"
        box = scene.box("value-name", f"value-name-{place}", text, at, aria_label=label, style=width, data_select=True)
        drop = controls.button(
            "drop-value", "×", kind="pw-quiet", aria_label=say("Remove {name}", name=text), data_column=place
        )
        return h("span", box, len(variable.values) > 2 and drop, class_="pw-sketch-pair")

    add = controls.button("add-value", say("Add a value"), kind="pw-quiet", id=f"{scene.id}-add-value")
    boxes = [value(place, text) for place, text in enumerate(shown_values(variable.values))]
    return controls.group(f"{scene.id}-values", say("Values"), h("div", boxes, add, class_="pw-row pw-sketch-values"))


def _earlier(sketch: Sketch, name: str) -> Child:
    if changes.earlier_numbers(sketch, name):
        return h("div", controls.button("earlier", say("Start from its earlier numbers")))
    is_kept = any(cell.value.variable == name for cell in sketch.aside)
    return is_kept and controls.note(say("Its earlier numbers are kept in the givens, each after a #."))


def _onward(tables: Sequence[Table], shown: Table) -> Child:
    """The way to the next table that lacks a number."""
    name = next((table.variable.name for table in tables if table is not shown and table.missing()), None)
    return name and h(
        "div", controls.button("build", say("Fill in {name} next", name=quoted(name)), name, kind="pw-quiet")
    )

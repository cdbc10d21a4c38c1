"""What the presses and keys of the builder do to the problem."""

from binascii import crc32
from itertools import count
from typing import NamedTuple

from priorwise.core.errors import ProblemError, quoted
from priorwise.core.language import say
from priorwise.core.logic import Is, Variable
from priorwise.labkit.draft import Draft
from priorwise.models.network import editor
from priorwise.models.network.building import changes
from priorwise.models.network.building.mentions import Become, followed
from priorwise.models.network.sketch import Sketch, read_sketch, write_sketch
from priorwise.notation.clean import clean
from priorwise.notation.givens import FIELD
from priorwise.ui.events import Event

_OF_THE_CHOSEN = ("variable-name", "drop-variable", "value-name", "add-value", "drop-value", "earlier")


class NewName(NamedTuple):
    text: str = ""


class Moment(NamedTuple):
    """What the last event left in hand. It lasts until the next, or until Undo changes the givens."""

    givens: int = 0
    control: str = ""
    said: str = ""
    is_refusal: bool = False
    source: str = ""
    """The variable that an arrow is being drawn from."""


def apply(draft: Draft, event: Event) -> bool:
    source = moment(draft).source
    draft.forget(Moment)
    if (event.kind, event.name) == ("type", "new-variable"):
        draft.keep(NewName(event.value))
        return True
    if event.name not in ("box", "add-variable", *_OF_THE_CHOSEN):
        return False
    try:
        now = _carry_out(draft, event, source)
    except ProblemError as error:
        if event.kind == "type":
            raise
        now = Moment(said=error.message, is_refusal=True)
    draft.keep(now._replace(givens=_mark(draft), control=event.name))
    return True


def moment(draft: Draft) -> Moment:
    kept = draft.recall(Moment)
    return kept if kept and kept.givens == _mark(draft) else Moment()


def box_key(name: str) -> str:
    """The end of a box's id. It goes by the name, so that the focus follows a box that an arrow moves."""
    return f"box-{crc32(clean(name).encode()):08x}"


def first_control(draft: Draft, name: str) -> str:
    """Where the focus goes when a variable is opened: to the first number that it lacks, or else to its box."""
    lacking = (
        f"entry-{place}-{row}-{table.variable.values.index(value)}"
        for place, table in enumerate(editor.on_show(draft))
        if table.variable.name == name
        for row, case in enumerate(table.rows)
        for value in table.gaps(case)
    )
    return next(lacking, box_key(name))


def _mark(draft: Draft) -> int:
    return crc32(editor.givens_text(draft).encode())


def _carry_out(draft: Draft, event: Event, source: str) -> Moment:
    if unread := editor.refusal(draft):
        raise ProblemError(FIELD, " ".join([say("Mend this number first."), unread.message]))
    try:
        sketch = read_sketch(editor.givens_text(draft))
    except ProblemError as error:
        if event.name == "box":
            draft.keep(editor.ShownTable(event.value))
        raise ProblemError(FIELD, " ".join([say("Mend the givens first."), error.message])) from None
    if event.name == "add-variable":
        name = _tidy((draft.recall(NewName) or NewName()).text) or changes.free_name(sketch)
        _write(draft, changes.with_variable(sketch, name), shown=name)
        draft.forget(NewName)
    elif event.name == "box" and event.value in sketch.values:
        return _press(draft, sketch, event.value, source)
    elif event.name in _OF_THE_CHOSEN and sketch.values:
        _change(draft, sketch, list(sketch.values)[editor.chosen(draft, editor.on_show(draft))], event)
    return Moment()


def _press(draft: Draft, sketch: Sketch, name: str, source: str) -> Moment:
    if source not in sketch.values or source == name:
        draft.keep(editor.ShownTable(name))
        return Moment(source=name if source != name and len(sketch.values) > 1 else "")
    ends = {"parent": quoted(source), "child": quoted(name)}
    if source in sketch.parents[name]:
        _write(draft, changes.without_arrow(sketch, source, name), shown=name)
        return Moment(said=say("The arrow from {parent} to {child} is gone.", **ends))
    _write(draft, changes.with_arrow(sketch, source, name), shown=name)
    return Moment(said=say("There is now an arrow from {parent} to {child}.", **ends))


def _change(draft: Draft, sketch: Sketch, name: str, event: Event) -> None:
    values, typed, place = list(sketch.values[name]), _tidy(event.value), event.at.column

    def follow(become: Become) -> None:
        draft.change(followed(draft.fields, [Variable(*each) for each in sketch.values.items()], become))

    def call_values(start: Sketch, names: list[str], gone: Is | None = None) -> None:
        _write(draft, changes.with_values(start, name, names), shown=name)
        become = changes.spellings(start, name, names)
        follow(lambda each: None if each == gone else become.get(each, each))

    match event.name:
        case "variable-name":
            _write(draft, changes.with_name(sketch, name, typed), shown=typed, was=name)
            follow(lambda each: Is(typed, each.value) if each.variable == name else each)
        case "drop-variable":
            _write(draft, changes.without_variable(sketch, name), shown="")
            follow(lambda each: None if each.variable == name else each)
            draft.focus = "add-variable"
        case "value-name" if 0 <= place < len(values):
            call_values(sketch, [*values[:place], typed, *values[place + 1 :]])
        case "add-value":
            used = {*values, *(each.value for cell in sketch.aside for each in (cell.value, *cell.case))}
            fresh = (say("value {number}", number=number) for number in count(len(values) + 1))
            call_values(sketch, [*values, next(each for each in fresh if each not in used)])
            draft.focus = f"value-name-{len(values)}"
        case "drop-value" if 0 <= place < len(values) > 2:
            gone = values.pop(place)
            call_values(changes.without_value(sketch, name, gone), values, Is(name, gone))
            draft.focus = "add-value"
        case "earlier":
            numbers = {**sketch.numbers, **changes.earlier_numbers(sketch, name)}
            _write(draft, sketch._replace(numbers=numbers), shown=name)
            draft.focus = f"entry-{list(sketch.values).index(name)}-0-0"


def _write(draft: Draft, sketch: Sketch, *, shown: str, was: str = "") -> None:
    """Nothing is changed unless the new text reads back as the network that was meant."""
    text = write_sketch(sketch, editor.givens_text(draft), {was: shown})
    read = read_sketch(text)
    if _shape(read) != _shape(sketch):
        message = say("That would be read as another network. Choose other names, or change the givens.")
        raise ProblemError(FIELD, message)
    draft.change({FIELD: text})
    draft.keep(editor.ShownTable(shown, list(read.values).index(shown) if shown else -1))


def _shape(sketch: Sketch) -> dict[str, tuple[int, set[str]]]:
    return {name: (len(values), set(sketch.parents[name])) for name, values in sketch.values.items()}


def _tidy(typed: str) -> str:
    return " ".join(clean(typed).split())

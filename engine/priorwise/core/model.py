"""A model is a kind of problem. Each is declared as `MODEL` by `priorwise.models.NAME.model`."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from types import MappingProxyType
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from priorwise.core.quantity import Quantity
from priorwise.core.report import Report
from priorwise.core.sheet import SheetReading

Fields: TypeAlias = Mapping[str, str]
ProblemT = TypeVar("ProblemT")
ProblemT_contra = TypeVar("ProblemT_contra", contravariant=True)

NAMES = ("update", "rate", "count", "mean", "formula", "network", "givens")
"""The registry, in the order in which the site lists the labs."""
DEFAULT = NAMES[0]


class FileKind(NamedTuple):
    """The files that a field may name."""

    endings: tuple[str, ...]
    read: Callable[[str], str] = str
    """Turns a file's text into the field's."""


class LabFor(Protocol[ProblemT_contra]):
    """Enough of a `labkit.lab.Lab` for mypy to see that it takes a model's own problems."""

    @property
    def simulates(self) -> Callable[[ProblemT_contra], bool]: ...


class Model(NamedTuple, Generic[ProblemT]):
    """Its functions come from a `LazyModule`, so that knowing of a model costs next to nothing.

    Its titles, its summary and the names in its opening are marked `to_say`.
    """

    name: str
    """The value of the field `lab`, and the name of its pages."""
    title: str
    summary: str
    """One sentence, under the title of its page."""
    embed_title: str
    fields: Sequence[str]
    """Its own fields. Every model also has `priorwise.notation.fields.COMMON`."""
    opening: Fields
    """The problem that its page opens with."""
    read: Callable[[Fields], ProblemT]
    """The problem, already updated on its data. Raises `ProblemError`, and nothing else, on bad input."""
    quantities: Callable[[ProblemT, Fields], Sequence[Quantity]]
    report: Callable[[ProblemT], Report]
    figures: Callable[[ProblemT, Fields], Mapping[str, Callable[[], object]]]
    """The views that suit a problem in a worked example, the default first. Each draws its HTML."""
    lab: Callable[[], LabFor[ProblemT]]
    """Its general lab, which suits any of its problems."""
    data: Literal["numbers", "outcomes", "trials", "events"] = "numbers"
    """What its data are. A trial has two outcomes, of which the first is the success."""
    formulas: Sequence[str] = ()
    """The fields that may hold a formula."""
    outcomes: Callable[[Fields], list[str]] = lambda _: []
    """What the lab's buttons can record, even while other fields cannot be read."""
    unpack: Callable[[Fields], dict[str, str]] = dict
    """The cleaned fields, with whatever was pasted into one of them moved to the fields that it gives."""
    taught_by: Sequence[str] = ()
    """Other models that work some of its problems. A page with its questions fetches them too."""
    for_link: Callable[[ProblemT, Fields], Fields] = lambda _, fields: fields
    """The fields of this problem, made shorter if they are too long for a link. No result may change."""
    read_sheet: Callable[[str, Mapping[str, str], Fields], SheetReading] | None = None
    """Reads a file's text, given the reader's choices about it and the problem's fields. It raises nothing."""
    sheet_field: str = "data"
    """The field that a sheet fills."""
    files: Mapping[str, FileKind] = MappingProxyType({})
    """The fields that may name a file."""
    writers: Mapping[str, Callable[[ProblemT], str]] = MappingProxyType({})
    """The formats that only its problems are saved in."""
    statement: Callable[[ProblemT, Fields], Sequence[str]] | None = None
    """Its figures with their names, a line each, where the fields would not make sense as they are typed."""
    without_view: Callable[[Fields], Fields] = dict
    """Fields that state whatever only the view implied, for a student who will not see the lab."""
    from_format_1: Callable[[Fields], dict[str, str]] = dict
    """Fields that mean today what these meant in format 1."""


@cache
def model_named(name: str) -> Model[Any]:
    model: Model[Any] = import_module(f"priorwise.models.{name}.model").MODEL
    return model


def models() -> list[Model[Any]]:
    return [model_named(name) for name in NAMES]

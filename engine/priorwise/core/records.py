"""Typed records to JSON values and back, for the state that a page holds between requests.

A record is a NamedTuple of text, numbers, records, and tuples, dicts or optionals of those.
"""

from collections.abc import Callable, Mapping
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

Record = TypeVar("Record", bound=tuple[Any, ...])


def to_json(value: object) -> Any:
    """A record becomes an object with its fields by name."""
    if isinstance(value, str | int):
        return value
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {name: to_json(item) for name, item in value.items()}
    return [to_json(item) for item in value] if isinstance(value, tuple) else value


def from_json(kind: type[Record], stored: Mapping[str, Any]) -> Record:
    """Fields that `stored` lacks take their defaults, and those that the record lacks are dropped."""
    return kind(**{name: load(stored[name]) for name, load in _loaders(kind).items() if name in stored})


@cache
def _loaders(kind: type) -> dict[str, Callable[[Any], Any]]:
    """Every keystroke loads several records, so their hints are read only once."""
    return {name: _loader(hint) for name, hint in get_type_hints(kind).items()}


def _loader(hint: Any) -> Callable[[Any], Any]:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (UnionType, Union):
        return _loader(arguments[0])
    if origin is tuple:
        each = _loader(arguments[0])
        return lambda stored: None if stored is None else tuple(map(each, stored))
    if origin in (dict, Mapping):
        each = _loader(arguments[1])
        return lambda stored: None if stored is None else {name: each(item) for name, item in stored.items()}
    if hasattr(hint, "_fields"):
        return lambda stored: None if stored is None else from_json(hint, stored)
    return lambda stored: stored

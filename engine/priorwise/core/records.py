"""Typed records to JSON values and back, for the state that a page holds between requests.

A record is a NamedTuple of text, numbers, records, and tuples, dicts or optionals of those.
"""

from collections.abc import Mapping
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

Record = TypeVar("Record", bound=tuple[Any, ...])

_hints = cache(get_type_hints)


def to_json(value: object) -> Any:
    """A record becomes an object with its fields by name."""
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {name: to_json(item) for name, item in value.items()}
    return [to_json(item) for item in value] if isinstance(value, tuple) else value


def from_json(kind: type[Record], stored: Mapping[str, Any]) -> Record:
    """Fields that `stored` lacks take their defaults, and those that the record lacks are dropped."""
    return kind(**{name: _load(hint, stored[name]) for name, hint in _hints(kind).items() if name in stored})


def _load(hint: Any, stored: Any) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if stored is None:
        return None
    if origin in (UnionType, Union):
        return _load(arguments[0], stored)
    if origin is tuple:
        return tuple(_load(arguments[0], item) for item in stored)
    if origin in (dict, Mapping):
        return {name: _load(arguments[1], item) for name, item in stored.items()}
    return from_json(hint, stored) if hasattr(hint, "_fields") else stored

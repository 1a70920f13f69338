"""Values to JSON's types and back. Reading validates nothing: it is for what tvm-kb wrote."""

from collections import defaultdict
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin


def to_plain(value: Any) -> Any:
    """Return a value as dictionaries, lists and scalars."""
    if is_dataclass(value):
        return {field.name: to_plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, dict):
        return {key: to_plain(item) for key, item in value.items()}
    return list(map(to_plain, value)) if isinstance(value, tuple | list) else value


def from_plain(kind: Any, data: Any) -> Any:
    """Undo `to_plain`, for a value of this type."""
    if type(data) is list:
        return tuple([from_plain(_item(kind), item) for item in data])
    if type(data) is not dict:
        return data
    make, kinds = _parts(kind)
    return make(**{name: from_plain(kinds[name], item) for name, item in data.items()})


def _bare(kind: Any) -> Any:
    """Return a type without its rules. A union is always `X | None`."""
    while get_origin(kind) in (Annotated, Union, UnionType):
        kind = get_args(kind)[0]
    return kind


@cache
def _item(kind: Any) -> Any:
    return get_args(_bare(kind))[0]


@cache
def _parts(kind: Any) -> tuple[Any, dict[str, Any]]:
    """Return what makes a dataclass or a dictionary, and the type of each of its values."""
    kind = _bare(kind)
    if get_origin(kind) is dict:
        return dict, defaultdict(lambda: get_args(kind)[1])
    return kind, {field.name: field.type for field in fields(kind)}

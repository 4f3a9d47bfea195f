"""The merge patch between two states, found without first turning each into JSON's types."""

from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, fields


def difference(old: Struct, new: Struct) -> dict[str, Any]:
    """Encodes to the same as `merge_patch.diff` of both, which leave their defaults out."""
    patch = {}
    for (name, default), before, after in zip(
        _defaults(type(new)), astuple(old), astuple(new), strict=True
    ):
        if before is not after and before != after:
            patch[name] = None if after == default else _change(before, after)
    return patch


def _change(before: Any, after: Any) -> Any:
    if type(before) is dict:
        patch = dict.fromkeys(before.keys() - after.keys())
        for key, value in after.items():
            if (earlier := before.get(key)) != value:
                patch[key] = _change(earlier, value)
        return patch
    return difference(before, after) if isinstance(before, Struct) else after


@cache
def _defaults(kind: type[Struct]) -> list[tuple[str, Any]]:
    return [(field.encode_name, field.default) for field in fields(kind)]

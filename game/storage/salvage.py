"""Keeps all that fits of some JSON, where a strict reading would refuse the whole for one bad value."""

from typing import Annotated, Any, NamedTuple, get_args, get_origin

import msgspec
from msgspec import Struct

from game.core.faults import KeyPath

_NOTHING: Any = object()


class Misfit(NamedTuple):
    where: KeyPath
    value: object


def salvage(plain: object, kind: Any) -> tuple[object, list[Misfit]]:
    """What fits, and the smallest parts that had to go. Those have an empty `where` if nothing fits."""
    return _salvage(plain, kind, ())


def _salvage(plain: object, kind: Any, where: KeyPath) -> tuple[object, list[Misfit]]:
    if _fits(plain, kind):
        return plain, []
    kept, misfits = {}, []
    for key, value, its_kind in _parts(plain, kind):
        part, lost = _salvage(value, its_kind, (*where, key))
        misfits += lost
        if part is not _NOTHING:
            kept[key] = part
    rest = list(kept.values()) if isinstance(plain, list) else kept
    return (rest, misfits) if misfits and _fits(rest, kind) else (_NOTHING, [Misfit(where, plain)])


def _fits(plain: object, kind: Any) -> bool:
    """By way of JSON, so that whatever is kept can also be written."""
    try:
        msgspec.json.decode(msgspec.json.encode(plain), type=kind)
    except (msgspec.DecodeError, UnicodeError):
        return False
    return True


def _parts(plain: object, kind: Any) -> list[tuple[str | int, object, Any]]:
    """Empty for a value that stands or falls as one."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _parts(plain, arguments[0])
    if isinstance(plain, dict) and origin is dict:
        return [(key, value, arguments[1]) for key, value in plain.items()]
    if isinstance(plain, dict) and isinstance(kind, type) and issubclass(kind, Struct):
        kinds = {field.encode_name: field.type for field in msgspec.structs.fields(kind)}
        return [(key, value, kinds.get(key, Any)) for key, value in plain.items()]
    if isinstance(plain, list) and (origin is list or (origin is tuple and arguments[-1] is ...)):
        return [(index, value, arguments[0]) for index, value in enumerate(plain)]
    return []

"""Single values. The schema, not YAML's guess, decides what they are, so 2:00 stays text and 010 is ten."""

import re
from typing import Any, Final

import yaml
from msgspec import inspect as mi

from game.storage.yaml_reader.shapes import literal_values

UNREADABLE: Final[Any] = object()
_TRUTHS = dict.fromkeys(("true", "yes", "on", "y"), True) | dict.fromkeys(("false", "no", "off", "n"), False)
_WHOLE_NUMBER = re.compile(r"([-+]?[0-9]{1,18})(\.0*)?")
_NUMBER = re.compile(r"[-+]?([0-9]{1,18}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,2})?")


def is_blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value == ""


def is_null(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value.lower() in ("", "~", "null")


def read_scalar(text: str, kind: mi.Type) -> Any:
    """The value that `text` stands for, or UNREADABLE."""
    word = text.strip().lower()
    match kind:
        case mi.StrType():
            return text if _fits(text, kind) else UNREADABLE
        case mi.BoolType():
            return _TRUTHS.get(word, UNREADABLE)
        case mi.IntType():
            found = _WHOLE_NUMBER.fullmatch(word)
            return int(found[1]) if found and _in_range(int(found[1]), kind) else UNREADABLE
        case mi.FloatType():
            return float(word) if _NUMBER.fullmatch(word) and _in_range(float(word), kind) else UNREADABLE
        case mi.LiteralType() | mi.EnumType():
            values = literal_values(kind)
            if text in values:
                return values[text]
            if found := _WHOLE_NUMBER.fullmatch(word):
                word = str(int(found[1]))
            return next((value for spelling, value in values.items() if spelling.lower() == word), UNREADABLE)
    raise TypeError(f"rules files cannot hold {kind}")


def _fits(text: str, kind: mi.StrType) -> bool:
    if len(text) < (kind.min_length or 0) or (kind.max_length is not None and len(text) > kind.max_length):
        return False
    # A double-quoted escape can make characters that neither a save nor a font can hold.
    return not re.search("[\0\ud800-\udfff]", text) and (not kind.pattern or bool(re.search(kind.pattern, text)))


def _in_range(number: float, kind: mi.IntType | mi.FloatType) -> bool:
    return (
        (kind.ge is None or number >= kind.ge)
        and (kind.gt is None or number > kind.gt)
        and (kind.le is None or number <= kind.le)
        and (kind.lt is None or number < kind.lt)
        and (kind.multiple_of is None or number % kind.multiple_of == 0)
    )

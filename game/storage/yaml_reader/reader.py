"""Walks YAML nodes against a type."""

from collections.abc import Sequence, Sized
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple, get_origin

import yaml
from msgspec import inspect as mi

from game.core.faults import BadInput, Fault
from game.core.schema import LONGEST_NAME
from game.storage.wording import closest, quoted, suggestion
from game.storage.yaml_reader.document import MOST_DEPTH, Document
from game.storage.yaml_reader.entries import Entry, entries_of
from game.storage.yaml_reader.places import Place
from game.storage.yaml_reader.scalars import UNREADABLE, is_blank, is_null, read_scalar
from game.storage.yaml_reader.shapes import Shape, schema_of
from game.storage.yaml_reader.sources import YAML_SUFFIXES, Sources
from game.storage.yaml_reader.texts import WrittenText, in_curly_quotes
from game.words import phrase, tr

ENOUGH_FAULTS = 200
"""Looking for more would only keep the author of a hopeless file waiting."""


class Reading(NamedTuple):
    value: Any
    """None if it could not be built. A missing picture or a stray key is a fault, but leaves it whole."""
    faults: list[Fault]
    place: Place
    pictures: dict[str, str]
    texts: Sequence[WrittenText] = ()
    """Those that the screens may show, for `text_warnings`."""


def read_value(path: Path, document: Document, value_type: Any) -> Reading:
    reader, place = _Reader(value_type, Sources(path, document.size)), Place(path, 0, tr("the file"))
    try:
        value = reader.read(document.root, reader.schema.root, place)
    except RecursionError:
        message = tr("its aliases nest deeper than the limit of {most}. Flatten them.", most=MOST_DEPTH)
        raise BadInput.one(path, message) from None
    return Reading(None if value is UNREADABLE else value, reader.faults, place, reader.sources.pictures, reader.texts)


class _Reader:
    """Each method returns a value, or UNREADABLE once it has reported why not."""

    def __init__(self, value_type: Any, sources: Sources) -> None:
        self.schema, self.sources = schema_of(value_type), sources
        self.faults: list[Fault] = []
        self.texts: list[WrittenText] = []

    def read(self, node: yaml.Node, kind: mi.Type, place: Place) -> Any:
        if len(self.faults) > ENOUGH_FAULTS:
            return UNREADABLE
        shape = self.schema.shape(kind)
        if shape.optional and is_null(node):
            return None
        if shape.own_file and isinstance(node, yaml.ScalarNode) and node.value.lower().endswith(YAML_SUFFIXES):
            return self._own_file(node.value, kind, place)
        if shape.scalars and isinstance(node, yaml.ScalarNode):
            return self._scalar(node, shape, place)
        if shape.mappings and (isinstance(node, yaml.MappingNode) or is_null(node)):
            return self._mapping(entries_of(node, place.file, self.faults), shape, place)
        if shape.lists and (isinstance(node, yaml.SequenceNode) or is_null(node)):
            return self._list([] if is_null(node) else node.value, shape.lists[0], place)
        return self._mismatch(node, shape, place)

    def _own_file(self, name: str, kind: mi.Type, place: Place) -> Any:
        try:
            with self.sources.included(name, place) as (path, root):
                place.file, place.line = path, root.start_mark.line
                return self.read(root, kind, place)
        except BadInput as error:
            self.faults += error.faults
            return UNREADABLE

    def _scalar(self, node: yaml.ScalarNode, shape: Shape, place: Place) -> Any:
        # Quotes say "this is text", where text is one of the choices.
        for choice in shape.scalars[::-1] if node.style else shape.scalars:
            value = read_scalar(node.value.rstrip("\n"), choice.type)
            if value is UNREADABLE or (choice.is_picture and is_blank(node)):
                continue
            if choice.is_words:
                too_long = choice.is_name and len(value) > LONGEST_NAME
                value = value[: LONGEST_NAME - 1] + "…" if too_long else value
                self.texts.append(WrittenText(place.file, node, value, too_long))
            try:
                return self.sources.picture(value, place) if choice.is_picture and value else value
            except BadInput as error:
                self.faults += error.faults
                return value
        return self._mismatch(node, shape, place)

    def _list(self, nodes: list[yaml.Node], kind: Any, place: Place) -> Any:
        if isinstance(kind, mi.CollectionType):
            item_types: Any = repeat(kind.item_type)
            fits = self._check_length(nodes, kind.min_length, kind.max_length, place)
        else:
            item_types = kind.item_types if isinstance(kind, mi.TupleType) else [each.type for each in kind.fields]
            fits = self._check_length(nodes, len(item_types), len(item_types), place)
        items = []
        for index, (node, item_type) in enumerate(zip(nodes, item_types, strict=False)):
            label = tr("item {number} of {part}", number=index + 1, part=place.label)
            items.append(self.read(node, item_type, place.add(index, node.start_mark.line, label)))
        if not fits or any(item is UNREADABLE for item in items):
            return UNREADABLE
        if isinstance(kind, mi.NamedTupleType):
            return kind.cls(*items)
        builders: dict[type, Any] = {mi.ListType: list, mi.SetType: set, mi.FrozenSetType: frozenset}
        return builders.get(type(kind), tuple)(items)

    def _mapping(self, entries: dict[str, Entry], shape: Shape, place: Place) -> Any:
        kind = shape.mappings[0]
        if isinstance(kind, mi.DictType):
            return self._dict(entries, kind, place)
        if kind.tag_field is None:
            return self._struct(entries, kind, place)
        by_tag = {str(each.tag): each for each in shape.mappings if isinstance(each, mi.StructType)}
        entry = entries.pop(kind.tag_field, None)
        if entry is None:
            if len(by_tag) == 1:
                return self._struct(entries, kind, place)
            message = tr(
                "{part} needs the key '{key}'. {cure}",
                part=place.label,
                key=kind.tag_field,
                cure=suggestion("", by_tag),
            )
            return self._refuse(place, message)
        tag = entry.value.value if isinstance(entry.value, yaml.ScalarNode) else ""
        tag_place = place.add(kind.tag_field, entry.line, kind.tag_field)
        if tag not in by_tag:
            message = tr(
                "'{key}' cannot be {value}. {cure}", key=kind.tag_field, value=quoted(tag), cure=suggestion(tag, by_tag)
            )
            return self._refuse(tag_place, message)
        return self._struct(entries, by_tag[tag], place)

    def _dict(self, entries: dict[str, Entry], kind: mi.DictType, place: Place) -> Any:
        whole = self._check_length(entries, kind.min_length, kind.max_length, place)
        values = {}
        for name, entry in entries.items():
            key_place = Place(place.file, entry.line, tr("a key of {part}", part=place.label))
            key = self.read(entry.key, kind.key_type, key_place)
            if key is not UNREADABLE and key in values:
                message = tr("the key {key} is repeated. Remove or rename one of them.", key=quoted(name))
                self._refuse(key_place, message)
            values[key] = self.read(entry.value, kind.value_type, place.add(key, entry.line, quoted(name)))
            whole = whole and key is not UNREADABLE and values[key] is not UNREADABLE
        return values if whole else UNREADABLE

    def _struct(self, entries: dict[str, Entry], kind: mi.StructType, place: Place) -> Any:
        fields = {field.encode_name: field for field in kind.fields}
        unused = {name: field for name, field in fields.items() if name not in entries}
        values = {}
        for name, entry in entries.items():
            field = fields.get(name) or self._stray_key(entry, unused, fields, place)
            if field:
                part = place.parts[field.encode_name] = place.add(field.name, entry.line, f"'{field.encode_name}'")
                values[field.name] = self.read(entry.value, field.type, part)
        for name, field in unused.items():
            if field.required:
                message = tr(
                    "{part} lacks the key '{key}'. Add it, with {expected}.",
                    part=place.label,
                    key=name,
                    expected=self.schema.shape(field.type).expected,
                )
                values[name] = self._refuse(place, message)
        if any(value is UNREADABLE for value in values.values()):
            return UNREADABLE
        try:
            return (get_origin(kind.cls) or kind.cls)(**values)
        except ValueError as error:  # From the struct's own __post_init__.
            return self._refuse(place, str(error))

    def _stray_key(
        self, entry: Entry, unused: dict[str, mi.Field], fields: dict[str, mi.Field], place: Place
    ) -> mi.Field | None:
        """Reports the key, and takes the field that it was probably meant for, so that one slip is one fault."""
        if len(self.faults) > ENOUGH_FAULTS:
            return None
        name = entry.key.value
        meant = closest(name.partition(":")[0], unused)
        if ":" in name:
            cure = tr("Put a space after the colon.")
        elif is_blank(entry.value) and not meant:
            cure = tr("If it is the end of some text with a comma in it, put quotes round that text.")
        else:
            cure = suggestion(name, [meant] if meant else fields)
        message = tr("{part} cannot have the key {key}. {cure}", part=place.label, key=quoted(name), cure=cure)
        self._refuse(Place(place.file, entry.line, name), message)
        return unused.pop(meant) if meant else None

    def _check_length(self, items: Sized, fewest: int | None, most: int | None, place: Place) -> bool:
        if fewest is not None and len(items) < fewest:
            message = tr(
                "{part} needs at least {fewest}, but has {count}. Add more.",
                part=place.label,
                fewest=fewest,
                count=len(items),
            )
            self._refuse(place, message)
        elif most is not None and len(items) > most:
            message = tr(
                "{part} may have at most {most}, but has {count}. Remove some.",
                part=place.label,
                most=most,
                count=len(items),
            )
            self._refuse(place, message)
        else:
            return True
        return False

    def _mismatch(self, node: yaml.Node, shape: Shape, place: Place) -> Any:
        if is_blank(node):
            problem = tr("{part} has no value.", part=place.label)
        elif isinstance(node, yaml.ScalarNode):
            problem = tr("{part} cannot be {value}.", part=place.label, value=quoted(node.value))
        elif isinstance(node, yaml.SequenceNode):
            problem = tr("{part} cannot be a list.", part=place.label)
        else:
            problem = tr("{part} cannot be 'key: value' lines.", part=place.label)
        if shape.scalars and not isinstance(node, yaml.ScalarNode):
            message = phrase("{problem} Write {expected}. Text that holds ': ' or begins with a bracket needs quotes.")
        elif isinstance(node, yaml.ScalarNode) and in_curly_quotes(node):
            message = phrase('{problem} Write {expected}. Only straight quotes (") count as quotes.')
        elif is_blank(node) and any(choice.is_words for choice in shape.scalars):
            message = phrase("{problem} Write {expected}. Text that begins with # needs quotes.")
        else:
            message = phrase("{problem} Write {expected}.")
        return self._refuse(place, tr(message, problem=problem, expected=shape.expected))

    def _refuse(self, place: Place, message: str) -> Any:
        self.faults.append(place.fault(message))
        return UNREADABLE

"""What a msgspec type expects of a YAML value."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from msgspec import inspect as mi

from game.core.schema import LONGEST_NAME
from game.words import listed, one_of, phrase, tr

LISTS = (mi.CollectionType, mi.TupleType, mi.NamedTupleType)
MAPPINGS = (mi.StructType, mi.DictType)


@dataclass(frozen=True)
class Choice:
    """One of the types that a value may have, with the marks that `Annotated` put on it."""

    type: mi.Type
    description: str = ""
    is_picture: bool = False
    is_name: bool = False

    @property
    def is_words(self) -> bool:
        """Whether it is text for people, and not an id, a colour or a picture's name."""
        return isinstance(self.type, mi.StrType) and not self.type.pattern and not self.is_picture


@dataclass(frozen=True)
class Shape:
    scalars: tuple[Choice, ...]
    lists: tuple[mi.Type, ...]
    mappings: tuple[mi.StructType | mi.DictType, ...]
    optional: bool
    own_file: bool

    @property
    def expected(self) -> str:
        forms = [_describe(choice) for choice in self.scalars]
        forms += [tr("a list, such as [a, b]")] if self.lists else []
        forms += [_describe_mapping(self.mappings[0])] if self.mappings else []
        forms += [tr("the name of a YAML file")] if self.own_file else []
        return one_of(forms) or tr("nothing")


class Schema:
    """A type, and the shapes of its parts as they are first needed, since types may be recursive."""

    def __init__(self, root_type: Any) -> None:
        self.root = mi.type_info(root_type)
        self._shapes: dict[int, Shape] = {}

    def shape(self, part: mi.Type) -> Shape:
        # Parts cannot be hashed, but `root` keeps them all alive.
        if id(part) not in self._shapes:
            self._shapes[id(part)] = _shape_of(part)
        return self._shapes[id(part)]


@cache
def schema_of(root_type: Any) -> Schema:
    return Schema(root_type)


def literal_values(kind: mi.LiteralType | mi.EnumType) -> dict[str, Any]:
    """Each allowed value, by how it is written."""
    if isinstance(kind, mi.EnumType):
        return {str(member.value): member for member in kind.cls}
    return {str(value): value for value in kind.values}


def _shape_of(part: mi.Type) -> Shape:
    choices: list[Choice] = []
    own_file = False
    pending = [Choice(part)]
    for choice in pending:
        if isinstance(choice.type, mi.Metadata):
            extra, about = choice.type.extra or {}, choice.type.extra_json_schema or {}
            own_file = own_file or "own_file" in extra
            description = about.get("description", choice.description)
            marks = choice.is_picture or "picture" in extra, choice.is_name or "name" in extra
            pending.append(Choice(choice.type.type, description, *marks))
        elif isinstance(choice.type, mi.UnionType):
            pending += [replace(choice, type=each) for each in choice.type.types]
        else:
            choices.append(choice)
    scalars = [choice for choice in choices if not isinstance(choice.type, (*LISTS, *MAPPINGS, mi.NoneType))]
    return Shape(
        # Text goes last, because anything can be read as text.
        scalars=tuple(sorted(scalars, key=lambda choice: isinstance(choice.type, mi.StrType))),
        lists=tuple(choice.type for choice in choices if isinstance(choice.type, LISTS)),
        mappings=tuple(choice.type for choice in choices if isinstance(choice.type, MAPPINGS)),
        optional=any(isinstance(choice.type, mi.NoneType) for choice in choices),
        own_file=own_file,
    )


def _describe(choice: Choice) -> str:
    match choice.type:
        case _ if choice.description:
            return tr(choice.description)
        case mi.BoolType():
            return one_of(("yes", "no"))
        case mi.IntType() | mi.FloatType() as kind:
            return _describe_number(kind)
        case mi.LiteralType() | mi.EnumType() as kind:
            return one_of(literal_values(kind))
        case mi.StrType() if choice.is_picture:
            return tr("the name of a picture file")
        case mi.StrType() if choice.is_name:
            return tr("a name of up to {most} characters", most=LONGEST_NAME)
        case mi.StrType(pattern=str(pattern)):
            return tr("text that matches {pattern}", pattern=pattern)
        case mi.StrType(max_length=int(longest)):
            return tr("text of up to {most} characters", most=longest)
    return tr("text")


def _describe_number(kind: mi.IntType | mi.FloatType) -> str:
    bounds = {
        phrase("at least {number}"): kind.ge,
        phrase("above {number}"): kind.gt,
        phrase("at most {number}"): kind.le,
        phrase("below {number}"): kind.lt,
        phrase("a multiple of {number}"): kind.multiple_of,
    }
    limits = listed(tr(words, number=bound) for words, bound in bounds.items() if bound is not None)
    if isinstance(kind, mi.IntType):
        return tr("a whole number ({limits})", limits=limits) if limits else tr("a whole number")
    return tr("a number ({limits})", limits=limits) if limits else tr("a number")


def _describe_mapping(kind: mi.StructType | mi.DictType) -> str:
    keys = listed(field.encode_name for field in kind.fields) if isinstance(kind, mi.StructType) else ""
    return tr("'key: value' lines ({keys})", keys=keys) if keys else tr("'key: value' lines")

"""The people who have been put in the game. Each takes a character's place, as a figure with their own face."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.schema import Character, Rulebook, Text, characters_of
from game.storage.files import with_moods
from game.storage.json_file import load_json, update_json
from game.storage.paths import ASSETS, user_folder

Rules = TypeVar("Rules", bound=Rulebook[Any])

FILE = "family.json"
_COSTUME = ASSETS / "family/costume.svg"
_COAT = "#14707a"


class Member(Struct, frozen=True):
    name: Text
    folder: Annotated[str, Meta(pattern="^[0-9a-f]+$")]
    """Under family/, so that it moves with the user's folder."""

    @property
    def figure(self) -> Path:
        return user_folder().absolute() / "family" / self.folder / "costume.png"


class Family(Struct):
    format: int = 1
    members: dict[str, Member] = {}
    """By the id of the character."""


def members() -> dict[str, Member]:
    return {id: member for id, member in load_json(FILE, Family).members.items() if member.figure.is_file()}


def with_family(rules: Rules) -> Rules:
    if not (characters_of(rules) and (family := members())):
        return rules
    characters = (
        replace(each, name=family[each.id].name, picture=str(family[each.id].figure)) if each.id in family else each
        for each in characters_of(rules)
    )
    return replace(rules, characters=tuple(characters))


def put_in(character: Character, name: str, dressed_in: Callable[[bytes], bytes]) -> None:
    """`dressed_in` makes a PNG of a costume. Raises OSError, leaving the family as it was."""
    member = Member(name, os.urandom(8).hex())
    try:
        member.figure.parent.mkdir(parents=True)
        for pose in with_moods(_COSTUME):
            member.figure.with_stem(pose.stem).write_bytes(dressed_in(costume(character.colour, pose)))
        _change(character.id, member)
    except OSError:
        shutil.rmtree(member.figure.parent, ignore_errors=True)
        raise


def take_out(character: str) -> None:
    """Raises OSError. An unfinished game has its own copy of the figure, and plays on."""
    _change(character, None)


def costume(colour: str, pose: Path = _COSTUME) -> bytes:
    """An SVG, with a hole for the face."""
    return pose.read_text("utf-8").replace(_COAT, colour).encode()


def _change(character: str, member: Member | None) -> None:
    def changed(family: Family) -> Family:
        others = {id: each for id, each in family.members.items() if id != character}
        return replace(family, members=others | ({character: member} if member else {}))

    before = members().get(character)
    update_json(FILE, Family, changed)
    if before:
        shutil.rmtree(before.figure.parent, ignore_errors=True)

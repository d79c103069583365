"""A rules file, read and checked."""

from collections.abc import Collection
from pathlib import Path

import yaml

from game.core.contract import Kit
from game.core.faults import BadInput
from game.core.schema import common_flaws
from game.storage.wording import closest, quoted, suggestion
from game.storage.yaml_reader.document import Document, line_place, read_document
from game.storage.yaml_reader.entries import entries_of
from game.storage.yaml_reader.reader import Reading, read_value
from game.words import one_of, tr

FORMAT = 1
_MOST_HEADINGS = 100


def read_rules(kit: Kit, path: Path, without: Collection[str] = ()) -> Reading:
    """Leaves the keys `without` unread. Raises BadInput only if the file is not YAML, or not meant for this game."""
    document = read_document(path)
    version, place = _heading(path, document, "format")
    if version.isdecimal() and float(version) > FORMAT:
        message = tr(
            "these rules are in a newer format, {found}. Update Footprint Manor, or write them in format {format}.",
            found=quoted(version),
            format=FORMAT,
        )
        raise BadInput.one(path, message, place)
    game, place = _heading(path, document, "game")
    if game and game != kit.id:
        message = tr(
            "these rules are for the game {found}, not '{game}'. Choose a file that says 'game: {game}'.",
            found=quoted(game),
            game=kit.id,
        )
        raise BadInput.one(path, message, place)
    if without:
        document.root.value = [(key, value) for key, value in document.root.value if key.value not in without]
    reading = read_value(path, document, kit.rules_type)
    if reading.value is not None:
        flaws = *common_flaws(reading.value), *kit.rules_flaws(reading.value)
        reading.faults.extend(map(reading.place.locate, flaws))
    return reading


def game_of_rules(path: Path, games: Collection[str]) -> str:
    """Which of `games` a rules file is for."""
    document = read_document(path)
    game, place = _heading(path, document, "game")
    if not game:
        choices = one_of(f"'game: {each}'" for each in games)
        message = tr("it does not say which game it is for. Add the line {choices}.", choices=choices)
        raise BadInput.one(path, message, place or line_place(0))
    if game not in games:
        message = tr("there is no game {game}. {cure}", game=quoted(game), cure=suggestion(game, games))
        raise BadInput.one(path, message, place)
    return game


def _heading(path: Path, document: Document, key: str) -> tuple[str, str]:
    """A top-level value and its place, even if its key is misspelt, which the full reading will report."""
    entries = entries_of(document.root, path, faults=[])
    entry = entries.get(key) or entries.get(closest(key, list(entries)[:_MOST_HEADINGS]) or key)
    if not entry:
        return "", ""
    return entry.value.value if isinstance(entry.value, yaml.ScalarNode) else "", line_place(entry.line)

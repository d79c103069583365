"""Reads editions and saves, and deals. Each function takes values and returns one, so it may run on any thread.

Each raises BadInput. The readers are imported late, since the title screen needs none.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.built_in import built_in_edition, rules_for_setup, screens_of
from game.core.contract import Edition, Kit
from game.core.faults import BadInput
from game.core.schema import Rulebook
from game.core.seats import Lineup
from game.games import kit_for
from game.match.match import Match
from game.match.simulation import computer_lineup
from game.storage import autosave
from game.storage.autosave import SaveInfo
from game.storage.choice import Choice
from game.storage.family import with_family
from game.storage.kept_pictures import with_pictures_kept
from game.storage.settings import Setup


def rules_of(game: str, own: Path | None) -> Rulebook[Any]:
    from game.storage.editions import load_rules

    rules: Rulebook[Any] = load_rules(kit_for(game), own) if own else rules_for_setup(game)
    return rules


def shipped_rules(game: str) -> Rulebook[Any]:
    """With the family in them, for a game that is begun without set-up."""
    screens_of(game)  # Imported here, where nothing waits for it.
    rules: Rulebook[Any] = with_family(rules_for_setup(game))
    return rules


def deal(game: str, read: Callable[[], Edition[Any, Any]], lineup: Lineup, seed: int) -> Match | None:
    """None if the rules no longer seat these players."""
    kit, edition = kit_for(game), read()
    return Match.begin(kit, edition, lineup, seed) if _can_seat(kit, edition, lineup) else None


def specimen(game: str, last: Setup | None, files: Choice) -> Match | None:
    """A game for as many as played last, only to be drawn. None if the files are at fault, which Start will report."""
    from game.storage.editions import built_in_rules, load_rules_and_board

    kit = kit_for(game)
    try:
        edition = built_in_edition(game)
        if files.rules or files.map:
            reading, board = load_rules_and_board(kit, files.rules or built_in_rules(kit), files.map)
            edition = Edition(reading.value, next(iter(reading.value.presets.values())).options, board)
        edition = _with_family(edition)
        lineup = Lineup(last.seats if last else ())
        if not _can_seat(kit, edition, lineup):
            lineup = computer_lineup(kit, edition, ["sleuth"] * kit.players(edition).fewest)
        return Match.begin(kit, edition, lineup, 0)
    except BadInput:
        return None


def read_save(save: SaveInfo) -> autosave.Resumed:
    resumed = autosave.resume(save, kit_for)
    screens_of(resumed.match.kit.id)  # Imported here, where nothing waits for it.
    return resumed


def edition_for(game: str, setup: Setup, files: Choice) -> Edition[Any, Any]:
    from game.storage.editions import load_edition, with_overrides

    if not (files.rules or files.map) and setup.preset in (shipped := built_in_edition(game)).rules.presets:
        options = with_overrides(shipped.rules.presets[setup.preset].options, setup.options)
        return _with_family(replace(shipped, options=options))
    own = load_edition(kit_for(game), setup.preset, files.rules, files.map, **setup.options)
    return _with_family(with_pictures_kept(own))


def _with_family(edition: Edition[Any, Any]) -> Edition[Any, Any]:
    rules = with_family(edition.rules)
    return edition if rules is edition.rules else replace(edition, rules=with_pictures_kept(rules))


def _can_seat(kit: Kit, edition: Edition[Any, Any], lineup: Lineup) -> bool:
    """The rules file may have been edited since the players sat down."""
    players = kit.players(edition)
    missing = {seat.portrait for seat in lineup.seats} - set(kit.portraits(edition.rules)) if kit.portraits else ()
    return bool(players.fewest <= lineup.size <= players.most) and not missing

"""Choosing a map or a rules file. A faulty one is reported in the words of `check`, and the choice stays as it was."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.core.faults import BadInput
from game.core.schema import Rulebook
from game.games import GAMES, kit_for
from game.scenes.dialogs.fault_list import FaultList
from game.scenes.dialogs.notice import Notice
from game.scenes.front.host import Host
from game.scenes.setup.mending import FaultsToMend
from game.storage.checking import check_map, check_rules, game_for_board, kind_of, uncheckable
from game.storage.choice import Choice, choose_files, chosen_files, set_files_aside
from game.storage.editions import named_map
from game.storage.files import find_file
from game.storage.paths import MAPS
from game.storage.settings import Settings
from game.storage.shelf import Item
from game.storage.tmx.reader import read_map
from game.storage.yaml_reader.texts import text_warnings
from game.ui.scene import Scene
from game.ui.text import boxes_in
from game.words import tr


def take_file(host: Host, path: Path, in_hand: str = "") -> str | None:
    """Chooses it for the game that it is for, and returns that game. `in_hand` is the game being set up, if any."""
    try:
        game, choice = _checked(host.settings, path, in_hand)
    except BadInput as error:
        host.stage.push(FaultList(tr("This file cannot be played yet"), error.faults))
        return None
    choose_files(host.settings, game, choice)
    host.settings_changed()
    return game


def take_dropped_file(host: Host, path: Path, in_hand: str = "") -> None:
    host.stage.top.on_interrupt()
    if game := take_file(host, path, in_hand):
        host.show_setup(game, lambda _: host.stage.push(_no_faults(path)))


class FilesReview(NamedTuple):
    """What was found in the files that set-up remembers."""

    choice: Choice
    """What can be played."""
    rules: Rulebook[Any]
    mended: bool = False
    blamed: Path | None = None
    error: BadInput | None = None
    """None if the file that is blamed has gone."""

    def apply(self, settings: Settings, game: str) -> Scene | None:
        """Sets aside a file that is spoilt, or takes it back once mended. Returns a screen that says so."""
        if self.error:
            spoilt = chosen_files(settings, game)
            set_files_aside(settings, game, self.choice)
            return FaultsToMend(spoilt, self.error)
        if not (self.mended or self.blamed):
            return None
        choose_files(settings, game, self.choice)
        if self.mended:
            return _no_faults(self.choice.map or self.choice.rules, self.choice.rules)
        gone = tr("{file} is no longer there, so the usual one takes its place.", file=self.blamed)
        return FaultList(tr("A file has gone"), [gone])


def review_files(
    game: str, chosen: Choice, set_aside: Choice | None, rules_of: Callable[[str, Path | None], Rulebook[Any]]
) -> FilesReview:
    if set_aside and not _trouble(set_aside, game):
        return FilesReview(set_aside, rules_of(game, set_aside.rules), mended=True)
    if (trouble := _trouble(chosen, game)) is None:
        return FilesReview(chosen, rules_of(game, chosen.rules))
    blamed, stand_in, error = trouble
    gone = find_file(blamed.name, [blamed.parent]) is None
    return FilesReview(stand_in, rules_of(game, stand_in.rules), False, blamed, None if gone else error)


def _trouble(choice: Choice, game: str) -> tuple[Path, Choice, BadInput] | None:
    """The file at fault, what can be played without it, and what is wrong."""
    if choice.rules:
        try:
            check_rules(choice.rules, None, [game], kit_for)
        except BadInput as error:
            return choice.rules, Choice(), error
    if choice.map:
        try:
            check_map(choice.map, choice.rules, [game], kit_for, game)
        except BadInput as error:
            return choice.map, Choice(choice.rules), error
    return None


def _no_faults(path: Path | None, rules_file: Path | None = None) -> Scene:
    assert path
    return warnings_about(rules_file or path) or Notice(
        tr("No faults found"), tr("Your next game will be played with “{name}”.", name=Item(path, 0).name)
    )


def warnings_about(path: Path) -> FaultList | None:
    """A screen of what `check` warns of in a file that has no faults, if there is anything."""
    with suppress(BadInput):  # It has changed since it was checked, which set-up will notice.
        texts = check_rules(path, None, GAMES, kit_for).texts if kind_of(path) == "rules" else ()
        if warnings := text_warnings(texts, boxes_in):
            return FaultList(tr("Some text will not look as it was typed"), warnings, tr("You can still play with it."))
    return None


def _map_to_keep(settings: Settings, rules: Rulebook[Any], rules_file: Path) -> Path | None:
    """The house stays as it was chosen, unless the rules bring one of their own or cannot be played in it."""
    chosen, named = chosen_files(settings, rules.game).map, named_map(rules, rules_file)
    if chosen and named and named.parent == MAPS:
        with suppress(BadInput):
            check_map(chosen, rules_file, GAMES, kit_for)
            return chosen
    return None


def _checked(settings: Settings, path: Path, in_hand: str) -> tuple[str, Choice]:
    kind = kind_of(path)
    if kind == "rules":
        read = check_rules(path, None, GAMES, kit_for).value
        return read.game, Choice(path, _map_to_keep(settings, read, path))
    if kind is None:
        raise uncheckable(path)
    game = game_for_board(read_map(path).board, in_hand, kit_for)
    rules = chosen_files(settings, game).rules
    if rules and not rules.exists():
        rules = None
    check_map(path, rules, GAMES, kit_for, in_hand)
    return game, Choice(rules, path)

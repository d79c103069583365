"""Whatever is dropped on the window: a photograph, a house in a zip or a folder, a map or a rules file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.faults import BadInput
from game.games import GAMES, kit_for
from game.scenes.dialogs.fault_list import FaultList
from game.scenes.dialogs.notice import Notice
from game.scenes.front.host import Host
from game.scenes.setup.choosing import take_dropped_file, warnings_about
from game.scenes.setup.family.photographs import PHOTOGRAPH_SUFFIXES, TakesPhotographs
from game.scenes.setup.scene import SetupScene
from game.storage.checking import check_map, check_rules, game_for_board
from game.storage.choice import Choice, choose_files
from game.storage.parcels import is_parcel, unpacked
from game.storage.sharing import choice_in, own_files
from game.storage.shelf import Item
from game.ui.scene import Scene
from game.words import tr

_GAME_FOR_PHOTOGRAPHS = next(iter(GAMES))
"""Whose characters are offered, for a photograph that is dropped where none are on show."""


def take_drops(host: Host, paths: list[Path], target: str) -> None:
    """Of several files, a map and its rules are taken together. Otherwise only one is."""
    photographs = [path for path in paths if path.suffix.lower() in PHOTOGRAPH_SUFFIXES and not path.is_dir()]
    others = [path for path in paths if path not in photographs]
    host.stage.top.on_interrupt()
    in_hand = next((scene.game for scene in host.stage.scenes if isinstance(scene, SetupScene)), "")
    if not others:
        _take_photograph(host, photographs[0], target)
    elif all(map(is_parcel, others)):
        host.wait_for(partial(_add, others[0], in_hand), partial(_choose_added, host, others[0]))
    else:
        # The rules go first, since they bring a map of their own.
        files = [path for path in others if not is_parcel(path)]
        for path in sorted(files[:2], key=lambda path: path.suffix.lower() == ".tmx"):
            take_dropped_file(host, path, in_hand)


def _take_photograph(host: Host, path: Path, target: str) -> None:
    def show_characters(setup: Scene) -> None:
        assert isinstance(setup, TakesPhotographs)
        setup.on_photograph(path, "")

    taker = next((each for each in reversed(host.stage.scenes) if isinstance(each, TakesPhotographs)), None)
    if taker is None or not taker.has_characters:
        host.show_setup(_GAME_FOR_PHOTOGRAPHS, show_characters)
        return
    above = host.stage.scenes[host.stage.scenes.index(taker) + 1 :]
    for scene in above:
        scene.close()
    taker.on_photograph(path, "" if above else target)


def _add(parcel: Path, in_hand: str) -> tuple[str, Choice]:
    """A house with faults stays in the user's folder, where it can be mended."""
    with unpacked(parcel) as folder:
        choice = choice_in(folder)
        if not own_files(choice):
            raise BadInput.one(
                parcel, tr("there is no .tmx map or .yaml rules file in it. Drop the house's own folder.")
            )
    if choice.rules:
        return check_rules(choice.rules, choice.map, GAMES, kit_for).value.game, choice
    assert choice.map
    return game_for_board(check_map(choice.map, None, GAMES, kit_for, in_hand), in_hand, kit_for), choice


def _choose_added(host: Host, parcel: Path, result: Callable[[], tuple[str, Choice]]) -> None:
    try:
        game, choice = result()
    except BadInput as error:
        host.stage.push(FaultList(tr("This house cannot be played yet"), error.faults))
        return
    choose_files(host.settings, game, choice)
    host.settings_changed()
    news = tr("Your next game will be played with “{name}”.", name=Item(parcel, 0).name)
    report = (choice.rules and warnings_about(choice.rules)) or Notice(tr("The house has been added"), news)
    host.show_setup(game, lambda _: host.stage.push(report))

"""How to play each game, in pictures. A game's pages are in the module that has its id."""

from importlib import import_module

from game.scenes.guide.scene import GuideScene
from game.scenes.narrator import NARRATED_GAME
from game.ui.audio import Audio


def guide_scene(audio: Audio, game_id: str, rules: object, options: object) -> GuideScene:
    pages = import_module(f"{__name__}.{game_id}").pages(rules, options)
    return GuideScene(audio, list(pages), spoken=game_id == NARRATED_GAME)

"""Writes a strip of frames from one scene of the tape: python -m tools.tape_strip paris-1 strip.png"""

import argparse
import os
from pathlib import Path
from random import Random

import pygame

from game.core.chance import Chance
from game.rules.disguise.kit import KIT
from game.rules.disguise.tape.beats import Line
from game.rules.disguise.tape.staging import stage_tape
from game.scenes.disguise.tape.player import TapePlayer
from game.scenes.disguise.tape.reel import Reel
from game.storage.editions import load_rules
from game.storage.paths import ASSETS
from game.ui.audio import Audio
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.images import Images
from game.ui.picture_files import Size
from game.ui.strokes import paint
from game.ui.targets import Attention


def player_for(scene_id: str, seed: int) -> TapePlayer:
    rules = load_rules(KIT)
    for chapter in rules.script.chapter:
        lesson = scene_id == rules.script.introduction.id
        for scene in stage_tape(rules.cast, rules.script, chapter, Chance(Random(seed)), lesson=lesson).scenes:
            if scene.id == scene_id:
                return TapePlayer(
                    Audio(ASSETS),
                    rules.cast,
                    rules.script,
                    scene,
                    chapter=chapter,
                    may_rewind=True,
                    described=True,
                    on_described=print,
                    on_menu=print,
                )
    raise SystemExit(f"There is no scene '{scene_id}'. Use one of: {', '.join(s.id for s in rules.script.scenes)}.")


def key_moments(reel: Reel, lines: bool) -> list[float]:
    """The title card, and the middle of each beat."""
    return [1, *(sum(cue.shown) / 2 for cue in reel.cues if lines or not isinstance(cue.beat, Line))]


def strip(player: TapePlayer, times: list[float], size: Size, across: int, text_scale: float = 1) -> pygame.Surface:
    images = Images(ASSETS, SurfaceCache())
    sheet = pygame.Surface((size[0] * min(across, len(times)), size[1] * -(-len(times) // across)))
    for place, moment in enumerate(times):
        canvas, cell = Canvas(size, images, Attention(), text_scale), pygame.Surface(size)
        player.time = moment
        player.draw(canvas)
        paint(cell, canvas.strokes, cell.get_rect())
        sheet.blit(cell, (place % across * size[0], place // across * size[1]))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene", help="a scene's id, such as introduction or paris-1")
    parser.add_argument("picture", type=Path)
    parser.add_argument("--seed", type=int, default=0, help="which casting")
    parser.add_argument("--size", type=int, nargs=2, default=(640, 360), metavar=("W", "H"), help="of each frame")
    parser.add_argument("--across", type=int, default=4, help="frames in a row")
    parser.add_argument("--text-scale", type=float, default=1)
    parser.add_argument("--lines", action="store_true", help="a frame for each spoken line too")
    parser.add_argument("--at", type=float, nargs="+", metavar="SECONDS", help="these moments instead")
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.set_mode((1, 1))
    player = player_for(args.scene, args.seed)
    times = args.at or key_moments(player.reel, args.lines)
    pygame.image.save(strip(player, times, tuple(args.size), args.across, args.text_scale), args.picture)
    print(f"{args.scene}: {player.reel.seconds:.0f} s, {len(times)} frames in {args.picture}")


if __name__ == "__main__":
    main()

"""Redraws the picture by which Tiled shows each built-in map's carpet. Run it after moving a space."""

from game.core.carpet import CARPET
from game.storage.paths import ASSETS, MAPS
from game.storage.tmx.reader import read_map
from game.widgets.carpet import carpet_svg


def main() -> None:
    for path in sorted(MAPS.glob("*.tmx")):
        board = read_map(path).board
        for sprite in board.scenery.sprites:
            if sprite.picture == CARPET:
                picture = ASSETS / f"house/carpets/{path.stem}.svg"
                picture.write_text(carpet_svg(board, sprite, board.scenery.bounds[2:]), "utf-8")
                print(picture.name)


if __name__ == "__main__":
    main()

"""Draws the heaviest pictures in advance, so that no screen waits for them. Run it after editing one."""

import pygame

from game.games import GAMES
from game.storage.paths import ASSETS

SIZES = {
    **dict.fromkeys(("scenery/title.svg", "pie/booth.svg"), (1922, 1082)),
    **{f"scenery/box-{game}.svg": (660, 450) for game in GAMES},
}
"""The largest at which each is shown in a 1920x1080 window."""


def drawn(picture: str) -> pygame.Surface:
    rendered = pygame.image.load_sized_svg(ASSETS / picture, SIZES[picture])
    opaque = pygame.Surface(rendered.size, depth=24)
    opaque.blit(rendered)
    return opaque


def main() -> None:
    for picture in SIZES:
        pygame.image.save(drawn(picture), ASSETS / f"{picture}.png")


if __name__ == "__main__":
    main()

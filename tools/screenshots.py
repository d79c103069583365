"""Writes a screenshot of every screen, at several window sizes, for looking over."""

import argparse
import os
import tempfile
from importlib import import_module
from pathlib import Path

import pygame

from game.games import GAMES
from tools.tour.driver import Driver

SIZES = ("1024x640", "1440x1080", "1920x1080", "2560x1080", "3840x2160")
TOURS = ("front", "help", "alone", "cold", "phones", *GAMES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("screenshots"))
    parser.add_argument("--sizes", nargs="+", default=SIZES, metavar="WxH")
    parser.add_argument("--tours", nargs="+", default=TOURS, choices=TOURS)
    parser.add_argument("--text-scale", type=float, default=1, choices=(1, 1.25, 1.5))
    parser.add_argument("--grey", action="store_true", help="write them in greyscale")
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for size in arguments.sizes:
        folder = arguments.out / size
        folder.mkdir(parents=True, exist_ok=True)
        for tour in arguments.tours:
            with tempfile.TemporaryDirectory() as home:
                os.environ["FOOTPRINT_MANOR_HOME"] = home
                width, height = map(int, size.split("x"))
                driver = Driver((width, height))
                driver.app.settings.text_scale = arguments.text_scale
                driver.app.settings_changed()
                print(f"{size} {tour}: {_photograph(driver, tour, folder, arguments.grey)} screens")
                driver.wiring.close()


def _photograph(driver: Driver, tour: str, folder: Path, grey: bool) -> int:
    taken: set[str] = set()
    for name in import_module(f"tools.tour.{tour}").tour(driver):
        if name not in taken:
            taken.add(name)
            driver.post(pygame.WINDOWEXPOSED)
            driver.frame(0)
            picture = pygame.transform.grayscale(driver.window) if grey else driver.window
            pygame.image.save(picture, folder / f"{tour}-{name}.png")
    return len(taken)


if __name__ == "__main__":
    main()

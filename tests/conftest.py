import gc
import os
from functools import lru_cache
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from game.storage.paths import ASSETS
from game.ui import fonts
from tools.tour.driver import Driver

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def houses_painted_once(tmp_path_factory, monkeypatch):
    monkeypatch.setattr("game.program.cache_folder", lambda: tmp_path_factory.getbasetemp() / "cache")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real user's saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FOOTPRINT_MANOR_HOME", str(folder))
    yield folder
    # A file that was still being written would go to the real folder.
    for driver in list(Driver.every):
        driver.app.keeper.finish()
        driver.app.phones.turn_off()


@pytest.fixture(scope="module")
def phone_browser():
    from tests.support.phones import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def only_our_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "system_fonts", tuple)
    fonts._file_for.cache_clear()
    yield
    fonts._file_for.cache_clear()


def pytest_xdist_auto_num_workers():
    """One to spare, since real windows and browsers spend much of their time waiting."""
    return os.cpu_count() + 1


def pytest_collection_finish():
    """Left to itself, the garbage collector takes a tenth of the time."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def pictures_drawn_once():
    draw = pygame.image.load_sized_svg
    draw_once = lru_cache(maxsize=4000)(draw)

    def load(file, size):
        built_in = isinstance(file, Path) and file.is_relative_to(ASSETS)
        return draw_once(file, size).copy() if built_in and size[0] * size[1] < 1_000_000 else draw(file, size)

    with patch.object(pygame.image, "load_sized_svg", load):
        yield

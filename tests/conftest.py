import gc
import os
from functools import cache, lru_cache
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from game.games import GAMES, kit_for
from game.storage import editions
from game.storage.paths import ASSETS, MAPS, RULES
from game.ui import fonts
from game.words import language_in_use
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


def pytest_collection_modifyitems(items):
    """A real window waits for over a minute, which would leave every core idle if it came last."""
    items.sort(key=lambda item: item.path.name != "test_real_window.py")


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


@pytest.fixture(scope="session", autouse=True)
def shipped_files_read_once():
    read_map, read_rules = editions.read_map, editions.read_rules
    map_once = cache(read_map)
    rules_once = cache(lambda game, path, without, _language: read_rules(kit_for(game), path, without))

    def a_map(path):
        return map_once(path) if path.parent == MAPS else read_map(path)

    def some_rules(kit, path, without=()):
        is_shipped = path.parent == RULES and kit.id in GAMES and kit is kit_for(kit.id)
        return rules_once(kit.id, path, without, language_in_use()) if is_shipped else read_rules(kit, path, without)

    with patch.multiple(editions, read_map=a_map, read_rules=some_rules):
        yield


@pytest.fixture(scope="session", autouse=True)
def no_waiting_for_the_disk():
    """Only a power cut could tell."""
    with patch.object(os, "fsync", lambda _: None):
        yield

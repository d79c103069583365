import os

import pytest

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

import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real user's saves and settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("FOOTPRINT_MANOR_HOME", str(folder))
    return folder

from functools import lru_cache

import pytest

from game.ui import fonts


@pytest.fixture(scope="session")
def open_font():
    return lru_cache(500)(fonts._open.__wrapped__)


@pytest.fixture(autouse=True)
def fonts_kept_open(monkeypatch, open_font):
    """Eight layouts at once use more sizes of type than the game keeps open."""
    monkeypatch.setattr(fonts, "_open", open_font)

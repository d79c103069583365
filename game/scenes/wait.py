"""Keeps a released name importable."""

from game.scenes.dialogs.wait import wait_for as wait_for

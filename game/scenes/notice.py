"""Keeps a released name importable."""

from game.scenes.dialogs.notice import Notice as Notice

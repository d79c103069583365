"""Keeps a released name importable."""

from game.scenes.table.secret import SecretScene as SecretScene

"""Keeps a released name importable."""

from game.scenes.table.finale import FinaleScene as FinaleScene

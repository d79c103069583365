"""Keeps a released name importable."""

from game.scenes.table.curtain import Curtain as Curtain

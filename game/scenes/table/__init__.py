"""The table that all games share: the loop of play, the curtain, the pause menu and the finale."""

from game.scenes.table.scene import TableScene

__all__ = ["TableScene"]

"""The Pie Caper for one."""

from game.scenes.alone.offers import Alone

ALONE = Alone(
    presets=("caper", "quick"),
    rivals=[("rookie", "rookie"), ("rookie", "sleuth"), ("sleuth", "sleuth"), ("master", "master")],
)

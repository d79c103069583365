"""The Missing Cake for one."""

from game.scenes.alone.offers import Alone

ALONE = Alone(presets=("riddles", "family"), rivals=[("rookie",), ("rookie", "rookie"), ("sleuth",), ("master",)])

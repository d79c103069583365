"""The themes, by file name."""

from tools.sounds.scores import cake, disguise, pie, title

THEMES = {"title": title.perform, "cake": cake.perform, "pie": pie.perform, "disguise": disguise.perform}

"""The themes, by file name."""

from tools.sounds.scores import cake, disguise, manor, pie, title

THEMES = {
    "title": title.perform,
    "cake": cake.perform,
    "pie": pie.perform,
    "disguise": disguise.perform,
    "manor": manor.perform,
}

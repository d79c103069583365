"""Meet the suspects."""

from functools import partial

from game.rules.disguise.tape.cast import Cast, Suspect
from game.scenes.disguise.parts.pictures import captioned, likeness, subject, trait_picture
from game.scenes.disguise.parts.sheets import Sheet
from game.ui.area import Area
from game.ui.canvas import LEFT, TOP_LEFT, Canvas
from game.ui.controls import choice
from game.ui.theme import BODY, LABEL, NOTE, PARCHMENT, TITLE, WHITE, blend
from game.widgets.card import Subject
from game.widgets.portrait import figure
from game.words import listed, tr


class DossiersScene(Sheet):
    gives_way = True

    def __init__(self, cast: Cast) -> None:
        self.cast, self.open_at = cast, cast.suspects[0]

    def draw(self, canvas: Canvas) -> None:
        footer, body = self.frame(canvas, tr("Meet the suspects"), 1840, 1020)
        canvas.text(tr("Learn their faces: the tape and the cards go by them."), footer, NOTE.at_size(28), LEFT)
        line_up, page = body.cut_top(190, 16)
        for suspect, cell in zip(self.cast.suspects, line_up.columns(len(self.cast.suspects), 8, 200), strict=True):
            turn_to = partial(setattr, self, "open_at", suspect)
            inside = choice(canvas, f"suspect:{suspect.id}", cell, suspect is self.open_at, turn_to, sound="page")
            captioned(canvas, subject(self.cast, suspect.id), inside)
        dossier(canvas, page, self.cast, self.open_at)


def dossier(canvas: Canvas, area: Area, cast: Cast, suspect: Suspect) -> None:
    canvas.panel(area, WHITE, 20, line=3)
    photograph, words = area.inset(20).cut_left(min(420, area.h * 0.75), 36)
    canvas.panel(photograph, blend(suspect.colour, WHITE, 0.6), 16, line=3)
    figure(canvas, likeness(cast, suspect.id), photograph.inset(12), "pleased")
    name, words = words.cut_top(96, 4)
    traits, biography = words.cut_bottom(190, 10)
    canvas.text(suspect.name, name, TITLE, LEFT)
    canvas.text(suspect.biography, biography, BODY.at_size(36), TOP_LEFT)
    labels = {trait.id: trait.label for trait in cast.traits}
    for trait, cell in zip(suspect.traits, traits.columns(max(6, len(suspect.traits)), 12), strict=False):
        canvas.fill(cell, PARCHMENT, 18)
        captioned(canvas, Subject(trait, labels[trait], trait_picture(trait)), cell.inset(8), size=LABEL.size)


def traits_in_words(cast: Cast, suspect: Suspect) -> str:
    return listed(trait.label for trait in cast.traits if trait.id in suspect.traits)

"""The page that tells a side who its members secretly are."""

from game.rules.disguise.people import Person
from game.scenes.disguise.factsheet.page import Page
from game.scenes.disguise.parts.dossiers import dossier, traits_in_words
from game.scenes.disguise.parts.pictures import likeness
from game.ui.area import Area
from game.ui.canvas import LEFT, TOP, Canvas
from game.ui.theme import BERRY, BODY, HEADING, LABEL, NOTE, WHITE, blend
from game.widgets.portrait import figure
from game.words import listed, tr


class DisguisesPage(Page):
    def draw(self, canvas: Canvas, area: Area) -> None:
        members = [person for person in self.view.people if person.seat == self.view.seat]
        disguised = [person for person in members if person.has_identity]
        if plain := [person.name for person in members if not person.has_identity]:
            note, area = area.cut_bottom(44, 6)
            words = tr("There are only ten disguises. Playing without one: {names}.", names=listed(plain))
            canvas.text(words, note, NOTE.at_size(32))
        if len(disguised) == 1:
            heading, area = area.middle(area.w, min(area.h, 720)).cut_top(64, 6)
            words = tr("{name}, you are secretly…", name=disguised[0].name)
            canvas.text(words, heading, HEADING.in_colour(BERRY), LEFT)
            dossier(canvas, area, self.cast, self.cast.suspect[self.sheet.identities[disguised[0].index]])
            return
        cells = area.columns(len(disguised), 14, 460) if len(disguised) <= 5 else area.grid(len(disguised), 5, 10)
        for person, cell in zip(disguised, cells, strict=True):
            self._draw_member(canvas, cell, person)

    def _draw_member(self, canvas: Canvas, area: Area, person: Person) -> None:
        suspect = self.cast.suspect[self.sheet.identities[person.index]]
        canvas.panel(area, blend(suspect.colour, WHITE, 0.75), 20, line=3)
        name, rest = area.inset(12, 8).cut_top(min(56, area.h * 0.14))
        if area.h > 400:
            traits, rest = rest.cut_bottom(76)
            canvas.text(traits_in_words(self.cast, suspect), traits, BODY.at_size(30), TOP)
        alias, picture = rest.cut_bottom(name.h)
        canvas.text(tr("{name} is", name=person.name), name, LABEL.at_size(34))
        figure(canvas, likeness(self.cast, suspect.id), picture, "pleased")
        canvas.text(suspect.name, alias, HEADING.at_size(40))

"""Naming each rival's identity, in front of everyone (D15, D19)."""

from functools import partial

from game.rules.disguise.actions import Unmask
from game.rules.disguise.people import Person
from game.rules.disguise.view import DisguiseView, Guess
from game.scenes.disguise.parlour.menus import Menu, last_asked
from game.scenes.disguise.parts.dossier_wall import dossier_places, small_dossier
from game.scenes.disguise.parts.pictures import MASK, likeness
from game.scenes.disguise.parts.record import answer_line
from game.scenes.disguise.parts.seats import masked_portrait
from game.scenes.disguise.parts.sides import DisguiseTable, side_likeness
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice
from game.ui.motion import ease, overshoot
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Tween
from game.ui.theme import BERRY, BODY, BRASS, HEADING, LEAD, PAPER, PARCHMENT, TEAL, TITLE, WHITE
from game.widgets.backdrop import wallpaper
from game.widgets.portrait import figure, portrait
from game.words import tr


def known_to_be(view: DisguiseView, person: Person) -> str:
    """Someone whom an earlier side unmasked must be named again, but nobody should have to remember as whom."""
    return next((guess.suspect for guess in view.guesses if guess.right and guess.person == person), "")


def why_not_them(view: DisguiseView, person: Person, suspect: str) -> str:
    """Why the whole table knows that this person is not that suspect, if it does."""
    for guess in view.guesses:
        if guess.suspect == suspect and guess.right and guess.person != person:
            return tr("That is {name}", name=guess.person.name)
        if guess.suspect == suspect and not guess.right and guess.person == person:
            return tr("That guess has been tried, and was wrong")
    return ""


class UnmaskingScene(Menu):
    def __init__(self, table: DisguiseTable, seat: int) -> None:
        super().__init__(table, seat)
        self.masked = self.view.masked or self.view.in_disguise
        self._turn_to(self.view.masked[0] if self.view.masked else last_asked(self.view, self.masked))

    def draw(self, canvas: Canvas) -> None:
        cast, masked = self.table.edition.rules.cast, self.masked
        footer, body = self.frame(canvas, tr("Who is behind the mask?"), 1860, 1024, BERRY)
        people, suspects = body.cut_left(400, 24)
        for person, row in zip(masked, people.rows(len(masked), 6, 130), strict=True):
            pick = partial(self._turn_to, person)
            inside = choice(canvas, f"person:{person.index}", row, person == self.person, pick)
            face, name = inside.inset(0, -4).cut_left(min(inside.h + 8, 110), 10)
            masked_portrait(canvas, side_likeness(self.table, person.seat), face)
            canvas.text(person.name, name, LEAD, LEFT)
        answers, suspects = suspects.cut_bottom(210, 12)
        for suspect, cell in dossier_places(suspects, cast):
            why_not = why_not_them(self.view, self.person, id := suspect.id)
            name_them = None if why_not else partial(setattr, self, "suspect", id)
            inside = choice(canvas, f"pick:{id}", cell, id == self.suspect, name_them, why_not)
            small_dossier(canvas, inside, cast, suspect, crossed=bool(why_not))
        self._draw_answers(canvas, answers)
        confirm, words = footer.cut_right(340, 20)
        if self.suspect:
            claim = tr("“{name}, you are {suspect}!”", name=self.person.name, suspect=cast.mention(self.suspect))
        elif self.view.masked:
            claim = tr("One slip puts you out. Go back if you need your factsheet.")
        else:
            claim = tr("Right wins you their best card. Wrong gives them yours.")
        canvas.text(claim, words, LEAD, LEFT)
        go = partial(self.choose, Unmask(self.person.index, self.suspect)) if self.suspect else None
        tip = "" if go else tr("Pick a suspect first")
        button(canvas, "confirm", confirm, tr("Unmask!"), go, colour=BERRY, icon=MASK, tip=tip, default=True)

    def _draw_answers(self, canvas: Canvas, area: Area) -> None:
        """Everyone heard these, so they need no curtain."""
        heard = [each for each in self.view.interrogations if each.asked == self.person and each.reply in ("yes", "no")]
        canvas.fill(area, PARCHMENT, 18)
        heading, slips = area.inset(12, 8).cut_top(44, 4)
        canvas.text(tr("{name} has said", name=self.person.name), heading, HEADING.at_size(32).in_colour(TEAL), LEFT)
        if not heard:
            canvas.text(tr("Nothing at all. You will have to work it out from the others."), slips, BODY.at_size(34))
        across = 2 if len(heard) <= 4 else 3
        for each, slip in zip(reversed(heard), slips.grid(2 * across, across, 6), strict=False):
            canvas.fill(slip, WHITE, 14)
            answer_line(canvas, slip.inset(8, 2), each)

    def _turn_to(self, person: Person) -> None:
        self.person, self.suspect = person, known_to_be(self.view, person)


class RevealScene(Scene):
    """The drum rolls, and the mask comes off or stays on."""

    settle = 0.2
    phones_may_advance = True

    def __init__(self, audio: Audio, table: DisguiseTable, guess: Guess, *, wins_a_card: bool = False) -> None:
        self.audio, self.table, self.guess, self.wins_a_card = audio, table, guess, wins_a_card
        self._roll, self._reveal = Tween(0.9), Tween(0.5)

    def script(self) -> Script:
        self.audio.play("drumroll")
        yield self._roll
        self.audio.play("unmask" if self.guess.right else "wrong")
        yield self._reveal

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        guess, cast, t = self.guess, self.table.edition.rules.cast, self._reveal.t
        title, area = wallpaper(canvas).cut_top(130)
        footer, area = area.cut_bottom(96, 10)
        verdict, area = area.cut_bottom(110)
        accuser, finger, accused = area.middle(1500, 620).columns(3)
        canvas.picture("scenery/sunburst.svg", accused.middle(780))
        portrait(canvas, side_likeness(self.table, guess.seat), accuser.middle(340))
        canvas.picture("icons/accuse.svg", finger.middle(260).moved(-80 + 60 * ease(self._roll.t), 0))
        rival, grown = side_likeness(self.table, guess.person.seat), max(0.05, round(overshoot(t), 2))
        if t and guess.right:
            figure(canvas, likeness(cast, guess.suspect), accused, "caught")
            portrait(canvas, rival, Area.around(accused.at(0.02, 0.86), 170))
            flying = Area.around(accused.at(0.5 + 0.55 * ease(t), 0.4 - 0.28 * ease(t)), 240)
            canvas.picture(MASK, flying, Pose(turn=round(30 * t)))
        else:
            masked_portrait(canvas, rival, accused.middle(440))
            if t:
                canvas.picture("icons/cross.svg", Area.around(accused.at(0.85, 0.78), 220), Pose(squash=(grown, grown)))
        claim = tr("“{name}, you are {suspect}!”", name=guess.person.name, suspect=cast.mention(guess.suspect))
        canvas.text(claim, title, TITLE.in_colour(PAPER))
        if t:
            canvas.text(self._verdict(), verdict, TITLE.in_colour(BRASS))
            button(canvas, "onward", footer.middle(440, 96), tr("Carry on"), self.close, icon="next", default=True)

    def _verdict(self) -> str:
        guess, seats = self.guess, self.table.seats
        if self.wins_a_card and guess.right:
            return tr("Unmasked! {name} wins a card.", name=seats[guess.seat].name)
        if self.wins_a_card:
            return tr("Wrong! {name} wins a card.", name=seats[guess.person.seat].name)
        if guess.right:
            return tr("Unmasked!")
        return tr("Wrong!") if guess.for_a_card else tr("Wrong! {name} is out.", name=seats[guess.seat].name)

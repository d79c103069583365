"""Choosing a card to ask for or a scene to see again, and giving up."""

from collections.abc import Sequence
from functools import partial

from game.rules.disguise.actions import DisguiseAction, EndTurn, Replay, Request
from game.rules.disguise.murders import LETTER_OF
from game.rules.disguise.people import Person
from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.parts.fact_card import card_back
from game.scenes.disguise.parts.pictures import CASSETTE, PART_NAMES, PART_PICTURES, scene_name
from game.scenes.disguise.parts.sheets import Sheet
from game.scenes.disguise.parts.sides import DisguiseTable, chapter_colour, side_likeness
from game.ui.area import Area
from game.ui.canvas import LEFT, TOP, Canvas
from game.ui.controls import button, choice
from game.ui.pose import Pose
from game.ui.theme import BERRY, BODY, HEADING, LABEL, LEAD, NOTE
from game.widgets.pages import Pages
from game.widgets.portrait import portrait
from game.words import tr


def last_asked(view: DisguiseView, rivals: Sequence[Person]) -> Person:
    """Whoever was asked most recently is the likeliest to be wanted next."""
    asked = (each.asked for each in reversed(view.interrogations))
    return next((person for person in asked if person in rivals), rivals[0])


class Menu(Sheet):
    gives_way = True

    def __init__(self, table: DisguiseTable, seat: int) -> None:
        self.table, self.seat, self.view, self.legal = table, seat, table.view(), set(table.legal(seat))
        self.action: DisguiseAction | None = None

    def choose(self, action: DisguiseAction) -> None:
        self.action = action
        self.close()


class RequestScene(Menu):
    def __init__(self, table: DisguiseTable, seat: int) -> None:
        super().__init__(table, seat)
        self._pages = Pages("sides", most=8, each=7)

    def draw(self, canvas: Canvas) -> None:
        others = [seat for seat in range(len(self.table.seats)) if seat != self.seat]
        footer, body = self.frame(canvas, tr("Ask whom for which card?"), 1820, min(1020, 250 + 140 * len(others)))
        if self.table.edition.options.withholding:
            advice = tr("If they hold such a card, and you have not had it before, they must hand one over.")
        else:
            advice = tr("If they hold such a card, they must hand one over. It may be one that you have had before.")
        canvas.text(advice, footer, BODY.at_size(34), LEFT)
        for index, row in self._pages.rows(canvas, body, len(others), 10):
            self._draw_side(canvas, row, others[index])

    def _draw_side(self, canvas: Canvas, area: Area, seat: int) -> None:
        who, letters = area.cut_left(520, 16)
        face, who = who.cut_left(min(who.h, 110), 12)
        hand, name = who.cut_right(110, 8)
        back, count = hand.columns(2, 4)
        portrait(canvas, side_likeness(self.table, seat), face)
        canvas.text(self.table.seats[seat].name, name, LEAD, LEFT)
        card_back(canvas, back, chapter_colour(self.table))
        canvas.text(str(self.view.hand_sizes[seat]), count, LEAD)
        for (part, letter), cell in zip(LETTER_OF.items(), letters.columns(len(LETTER_OF), 10), strict=True):
            request = Request(seat, letter)
            ask = partial(self.choose, request) if request in self.legal else None
            inside = choice(canvas, f"request:{seat}:{letter}", cell, False, ask, "" if ask else tr("They have none"))
            icon, words = inside.cut_left(64, 8)
            canvas.picture(PART_PICTURES[part], icon, Pose(opacity=1 if ask else 0.4))
            label = tr("{letter}: {part}", letter=letter, part=tr(PART_NAMES[part]))
            canvas.text(label, words.middle(words.w, 48), (LABEL if ask else NOTE).at_size(34), LEFT)


class GivingUpScene(Menu):
    settle = 0.3

    def draw(self, canvas: Canvas) -> None:
        footer, body = self.frame(canvas, tr("Give up your one try?"), 1240, 560, BERRY)
        face, words = body.inset(30, 10).cut_left(240, 30)
        portrait(canvas, side_likeness(self.table, self.seat), face)
        warning = tr(
            "If you give up, {name} cannot win. You have nothing to lose by guessing.",
            name=self.table.seats[self.seat].name,
        )
        canvas.text(warning, words, LEAD.at_size(40), LEFT)
        give_up = partial(self.choose, EndTurn())
        button(canvas, "give-up", footer.cut_right(380)[0], tr("Give up"), give_up, colour=BERRY, icon="door")


class ReplayScene(Menu):
    def draw(self, canvas: Canvas) -> None:
        scenes = self.view.scenes[: self.view.scenes_shown]
        footer, body = self.frame(canvas, tr("Replay which scene?"), 1300, 600 if len(scenes) <= 3 else 940)
        free = self.table.edition.options.free_replays
        cost = tr("Everyone watches. It costs you nothing.") if free else tr("Everyone watches. It uses up your move.")
        cost = tr("It costs a point.") if self.view.score else cost
        canvas.text(cost, footer, BODY.at_size(34), LEFT)
        for scene, cell in zip(scenes, body.grid(len(scenes), 3, 14), strict=True):
            inside = choice(canvas, f"scene:{scene.number}", cell, False, partial(self.choose, Replay(scene.number)))
            title, inside = inside.cut_bottom(74)
            name, cassette = inside.cut_bottom(52)
            canvas.picture(CASSETTE, cassette.middle(cassette.h * 1.4))
            canvas.text(scene_name(scene.number), name, HEADING.at_size(38))
            canvas.text(scene.title, title, BODY, TOP)

"""The end of The Missing Cake: the culprit caught in the act, in front of the whole party."""

from collections.abc import Sequence
from functools import partial

from game.match.public import PublicTable
from game.rules.cake.actions import CakeAction
from game.rules.cake.schema import CakeOptions, CakeRules
from game.rules.cake.view import CakeView
from game.scenes.cake import speech
from game.scenes.cake.review import CakeReviewScene
from game.scenes.front.host import Host
from game.scenes.table.finale import FinaleScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.motion import overshoot, span
from game.ui.pose import Pose
from game.ui.theme import BRASS, BUTTER, INK, PAPER, WOOD, blend
from game.widgets.card import Subject
from game.widgets.portrait import Likeness, figure
from game.words import tr

_ROOM = 1080, 640
"""The party room's size, in the units of the places below."""
_TILE = 128
_FURNISHINGS = (
    ("round-rug-teal", 560, 632, 620),
    ("window-teal", 130, 226, 170),
    ("window-teal", 350, 226, 170),
)
"""Each with where its foot is, and its width."""
_GUESTS = (84, 470), (206, 452), (328, 470), (140, 612), (272, 612), (30, 560), (390, 560)


class CakeFinaleScene(FinaleScene):
    def __init__(
        self,
        host: Host,
        table: PublicTable[CakeRules, CakeOptions, CakeAction, CakeView],
        title: str,
        winners: Sequence[Likeness],
    ) -> None:
        rules, ending = table.edition.rules, table.view().ending
        assert ending
        culprit, time, drink = (Subject.of(rules.thing[part]) for part in ending.answer.parts)
        story = tr("It was {answer}.", answer=rules.spell_out(ending.answer))
        if ending.winners and not ending.solved:
            story = f"{tr('Everyone else guessed wrong.')} {story}"
        prize, review = "cake/slice.svg" if winners else "cake/bell.svg", partial(CakeReviewScene, table)
        super().__init__(host, title, story, winners, Likeness(culprit.picture), [time, drink], prize, review=review)
        self.guests = [Likeness(each.picture) for each in rules.characters if each.id != culprit.id]
        self._afterword = speech.Afterword(host.audio, speech.revelation(rules, ending.answer))

    def tick(self, seconds: float) -> bool:
        self._afterword.tick()
        return super().tick(seconds)

    def _draw_winners(self, canvas: Canvas, area: Area) -> None:
        super()._draw_winners(canvas, area)
        if self.winners:
            above = {1: 236, 2: 226}.get(len(self.winners), 290)
            canvas.picture("cake/crown.svg", area.middle(190, 142).moved(0, -above), self._popping(0.4))

    def _draw_answer(self, canvas: Canvas, area: Area) -> None:
        room = area.inset(14).fitted(_ROOM[0] / _ROOM[1])
        unit = room.w / _ROOM[0]

        def standing(x: float, y: float, w: float, h: float) -> Area:
            return Area.standing((room.x + x * unit, room.y + y * unit), w * unit, h * unit)

        def shadow(x: float, y: float, w: float) -> None:
            canvas.stretch("table/shadow.svg", standing(x, y + w * 0.08, w, w * 0.24))

        def furnish(name: str, x: float, y: float, w: float) -> None:
            picture = f"house/furnishings/{name}.svg"
            canvas.picture(picture, standing(x, y, w, w / canvas.images.aspect(picture)))

        canvas.panel(room.inset(-14), WOOD, 22, shadow=10)
        canvas.panel(room.inset(-6), INK, 10, blend(WOOD, BRASS, 0.45))
        time, drink = self.evidence
        with canvas.clipped(room):
            self._draw_walls(canvas, room, unit)
            for furnishing in _FURNISHINGS:
                furnish(*furnishing)
            for swag in room.cut_top(80 * unit)[0].columns(4):
                canvas.stretch("cake/bunting.svg", swag)
            canvas.picture("table/glow.svg", standing(560, 640, 600, 600), Pose(opacity=0.7))
            for guest, (x, y) in sorted(zip(self.guests, _GUESTS, strict=False), key=lambda each: each[1][1]):
                shadow(x, y, 130)
                figure(canvas, guest, standing(x, y, 160, 240), "shocked")

            shadow(560, 596, 280)
            figure(
                canvas, self.culprit, standing(560, 596, 330, 495), "caught" if self._unveiling.t > 0.4 else "shocked"
            )
            furnish("crumbs", 640, 626, 190)
            furnish("puppy", 760, 630, 110)

            canvas.picture("table/glow.svg", standing(860, 300, 280, 280))
            canvas.picture(time.picture, standing(860, 252, 190, 190), self._popping(0.3))
            canvas.panel(standing(860, 262, 220, 20), WOOD, 8)
            shadow(905, 590, 300)
            canvas.stretch("cake/party-table.svg", standing(905, 590, 310, 130))
            canvas.picture("cake/cake.svg", standing(835, 488, 160, 160))
            canvas.picture(drink.picture, standing(975, 486, 170, 170), self._popping(0.5))

    def _draw_walls(self, canvas: Canvas, room: Area, unit: float) -> None:
        tile = _TILE * unit
        upper, rest = room.cut_top(2 * tile)
        lower, floor = rest.cut_top(tile * 0.8)
        canvas.fill(upper, "#e59ab4")
        for stripe in upper.columns(24)[::2]:
            canvas.fill(stripe, "#eeb2c6")
        canvas.fill(lower, PAPER)
        for moulding in lower.inset(10 * unit, 22 * unit).columns(8, 18 * unit):
            canvas.panel(moulding, PAPER, 6, blend(PAPER, WOOD, 0.3), line=3)
        canvas.tile("house/floors/lounge.svg", floor, tile, tile)
        for rail in lower.cut_top(14 * unit)[0], lower.cut_bottom(14 * unit)[0]:
            canvas.panel(rail.inset(-4, 0), BUTTER, 0, line=3)

    def _popping(self, start: float) -> Pose:
        grown = max(0.05, round(overshoot(span(self._unveiling.t, start, start + 0.5)), 2))
        return Pose(squash=(grown, grown))

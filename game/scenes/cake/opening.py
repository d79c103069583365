"""The opening: the cake is found with a slice gone. It lies over the house until the first roll."""

from collections.abc import Callable, Sequence

from game.rules.cake.schema import CakeRules
from game.scenes.cake import speech
from game.scenes.cake.party import ROOM, PartyRoom, party_room
from game.scenes.cake.riddle_art import ROW_PICTURES
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.motion import ease, overshoot, span
from game.ui.pose import Pose
from game.ui.scene import Script, Tween, Until
from game.ui.theme import LEAD, NIGHT, PAPER, SOFT_INK
from game.widgets.portrait import Likeness
from game.words import tr

_PARTY, _FOUND, _CALLED = range(3)
_SOUNDS = "bell", "gasp", "step"


class Story:
    def __init__(self, audio: Audio, rules: CakeRules, players: Sequence[Likeness]) -> None:
        self._audio, self._rules, self._players = audio, rules, players
        self.beat, self._moving = _PARTY, Tween(1.2)
        self.skipped = False

    def tell(self, say: Callable[[str], object]) -> Script:
        for beat, (line, sound) in enumerate(zip(speech.OPENING, _SOUNDS, strict=True)):
            if self.skipped:
                return
            self.beat = beat
            self._audio.play(sound)
            say(tr(line))
            yield self._moving.again()
            yield Until(lambda: self.skipped or not self._audio.is_speaking)

    def draw(self, canvas: Canvas, area: Area) -> None:
        if self.skipped:
            return
        canvas.target("story", area, self.skip, sound="page")
        canvas.fill(area, NIGHT, opacity=0.85)
        page = area.inset(24)
        words, stage = page.middle(page.w, min(page.h, page.w * ROOM[1] / ROOM[0] + 230)).cut_bottom(200, 14)
        with party_room(canvas, stage) as room:
            self._draw_party(canvas, room)
        canvas.panel(words, PAPER, 24, shadow=8)
        # Every line stays up, so that none has to be read in time.
        for beat, place in enumerate(words.inset(24, 12).rows(len(speech.OPENING))[: self.beat + 1]):
            canvas.text(tr(speech.OPENING[beat]), place, LEAD if beat == self.beat else LEAD.in_colour(SOFT_INK))

    def _draw_party(self, canvas: Canvas, room: PartyRoom) -> None:
        guests, moved = self._rules.characters, self._moving.t
        for window in 170, 910:
            room.furnish("window-teal", window, 226, 170)
        canvas.picture("table/glow.svg", room.standing(540, 560, 520, 520), Pose(opacity=0.7))
        half = (len(guests) + 1) // 2
        for index, guest in enumerate(guests):
            apart = 215 + 245 * (index % half) / max(1, half - 1)
            x = 540 - apart if index < half else 540 + apart
            has_seen = self.beat > _FOUND or (self.beat == _FOUND and moved > 0.3 + 0.06 * index)
            room.guest(Likeness(guest.picture), x, 452 + 18 * (index % 2), 250, "shocked" if has_seen else "pleased")
        room.table(540, 540, 330)
        if self.beat > _PARTY:
            canvas.picture("cake/cake.svg", room.standing(540, 440, 220, 220))
            room.furnish("crumbs", 660, 590, 190)
        raised = 0.0 if self.beat == _PARTY else ease(span(moved, 0, 0.6)) if self.beat == _FOUND else 1
        if raised < 1:
            canvas.picture("cake/cover.svg", room.standing(540, 432 - 460 * raised, 270, 243))
        room.furnish("puppy", 900, 620, 120)
        room.furnish("presents", 1010, 626, 120)
        if self.beat == _CALLED:
            room.detectives(self._players, 250 - 520 * (1 - ease(span(moved, 0, 0.7))), 636, 480)
            for index, picture in enumerate(ROW_PICTURES):
                grown = max(0.05, round(overshoot(span(moved, 0.3 + 0.15 * index, 0.7 + 0.15 * index)), 2))
                canvas.picture(picture, room.standing(420 + 120 * index, 204, 112, 112), Pose(squash=(grown, grown)))

    def skip(self) -> None:
        self.skipped = True

"""A suggestion, played over the board: the suspect is marched in, the weapon lands, and the question goes round."""

from game.core.seats import others_from_left
from game.rules.manor.view import Suggestion
from game.scenes.manor.looks import CARD_BACK, CONSTABLE, MIDNIGHT, Cast
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import LEFT, Canvas
from game.ui.motion import arc, ease_out, overshoot, span
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Tween
from game.ui.theme import (
    BERRY,
    BRASS,
    BUTTER,
    HEADING,
    INK,
    LABEL,
    LEAD,
    NIGHT,
    PAPER,
    PARCHMENT,
    TEAL,
    TWO_LARGE_LINES,
    WHITE,
)
from game.widgets.backdrop import headed_panel
from game.widgets.mansion import Mansion
from game.widgets.portrait import figure, portrait
from game.widgets.stagecraft import bubble
from game.words import tr

_MARCH, _LANDING, _EACH_ANSWER, _ALL_ANSWERS, _HOLD = 0.45, 0.25, 0.22, 0.62, 0.5
"""Seconds, for a computer's suggestion. Three of its turns must take under ten."""
_NAME = LABEL.at_size(22)
_AT_LEISURE = 2.2
"""How much longer a person's own suggestion takes."""


class QuestionScene(Scene):
    """It needs no click. What it shows stays in the record afterwards."""

    opaque = False

    def __init__(
        self, audio: Audio, cast: Cast, house: Mansion, question: Suggestion, protest: str, *, brisk: bool
    ) -> None:
        self.audio, self.cast, self.house, self.question, self.protest = audio, cast, house, question, protest
        pace = 1 if brisk else _AT_LEISURE
        asked = len(question.passed) + (question.shown_by is not None)
        self._marching, self._landing = Tween(_MARCH * pace), Tween(_LANDING * pace)
        self._answers = [Tween(min(_EACH_ANSWER, _ALL_ANSWERS / asked) * pace) for _ in range(asked)]
        self._hold = Tween(_HOLD * pace, least=_HOLD * pace)

    def script(self) -> Script:
        self.audio.play("march")
        yield self._marching
        self.audio.play("protest")
        yield self._landing
        self.audio.play("clank")
        for index, answer in enumerate(self._answers):
            self.audio.play("pass" if index < len(self.question.passed) else "card-slide")
            yield answer
        if self.question.shown_by is None:
            self.audio.play("gasp")
        yield self._hold
        self.close()

    def draw(self, canvas: Canvas) -> None:
        window = self.house.widget.window
        canvas.fill(window, NIGHT, opacity=0.45)
        head, body = headed_panel(canvas, window.middle(900, 850), MIDNIGHT, 132)
        asker = self.cast.players[self.question.by]
        face, words = head.cut_left(head.h, 14)
        portrait(canvas, asker.likeness, face, "pleased")
        name, cards = words.cut_top(38)
        canvas.text(tr("{name} suggests…", name=asker.name), name, LABEL.in_colour(BRASS), LEFT)
        canvas.text(self.cast.rules.spell_out(self.question.cards), cards, HEADING.at_size(36).in_colour(PAPER), LEFT)
        table, stage = body.cut_bottom(canvas.grown(196, 226), 14)
        canvas.panel(stage, INK, 6)
        with canvas.clipped(stage.inset(4)):
            self._draw_stage(canvas, stage.inset(4))
        self._draw_table(canvas, table)

    def _draw_stage(self, canvas: Canvas, area: Area) -> None:
        suspect, weapon, room = self.cast.subjects(self.question.cards)
        canvas.cover(room.picture, area, keep=0.55)
        canvas.fill(area, MIDNIGHT, opacity=0.3)
        marched, landed = self._marching.t, self._landing.t
        behind = 430 * (1 - ease_out(marched))

        def walker(across: float, out_of_step: float) -> Area:
            x, y = area.at(across, 1)
            stamp = 16 * arc((marched * 3 + out_of_step) % 1) * (marched < 1)
            canvas.stretch("table/shadow.svg", Area.around((x - behind, y - 20), 210, 44))
            return Area.standing((x - behind, y - 12 - stamp), 240, 360)

        canvas.picture(CONSTABLE, walker(0.14, 0.5))
        who = walker(0.37, 0)
        figure(canvas, self.cast.likeness(suspect.id), who, "shocked")
        if landed:
            spot = Area.standing(area.at(0.76, 0.97), 230, 230)
            canvas.picture("table/glow.svg", spot.inset(-50), Pose(opacity=round(landed, 1)))
            canvas.picture(
                weapon.picture, spot.moved(0, -area.h * (1 - landed**2)), Pose(turn=30 * round(4 * (1 - landed)))
            )
        if self.protest and marched > 0.3:
            bubble(canvas, self.protest, Area(*area.at(0.53, 0.03), area.w * 0.45, 150), LEAD, who.at(0.85, 0.3))

    def _draw_table(self, canvas: Canvas, area: Area) -> None:
        others = others_from_left(self.question.by, len(self.cast.players))
        for index, (seat, place) in enumerate(zip(others, area.columns(len(others), 8, 260), strict=True)):
            heard = self._answers[index].t if index < len(self._answers) else 0
            shows = bool(heard) and seat == self.question.shown_by
            canvas.panel(place, BUTTER if shows else WHITE if heard else PARCHMENT, 18, INK if heard else PARCHMENT, 3)
            player = self.cast.players[seat]
            answer, rest = place.inset(6).cut_bottom(40)
            name, face = rest.cut_bottom(30)
            if not canvas.fits(player.name, name, _NAME) or canvas.is_cramped(player.name, name, _NAME):
                name, face = rest.cut_bottom(canvas.grown(46, TWO_LARGE_LINES))
            portrait(canvas, player.likeness, face, "pleased" if shows else "calm")
            canvas.text(player.name, name, _NAME)
            if heard:
                grown = max(0.1, round(overshoot(span(heard, 0, 0.6)), 1))
                badge = Area.around(face.fitted(1).at(0.98, 0.62), 84 if shows else 64)
                canvas.picture(
                    CARD_BACK if shows else "icons/cross.svg", badge, Pose(squash=(grown, grown), turn=12 * shows)
                )
                canvas.text(
                    tr("I have one!") if shows else tr("Pass"), answer, LABEL.in_colour(TEAL if shows else BERRY)
                )

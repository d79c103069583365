"""The secret screen of a game of riddles: those found so far, beside a notebook that only the player marks."""

from collections.abc import Sequence
from functools import partial

from game.match.notes import Notes
from game.rules.cake.riddles import Riddles, Standing
from game.rules.cake.schema import CakeRules, Drink, Guest
from game.scenes.cake import speech
from game.scenes.cake.hint import RiddleHints
from game.scenes.cake.peek import Onward, draw_choices
from game.scenes.cake.riddle_art import clue_art
from game.scenes.cake.sheet import first_misfit, last_ones_left, riddle_categories, standing_of
from game.scenes.coach.card import draw_frame, draw_hand
from game.scenes.detection.notebook import BesideNotebook
from game.scenes.guide import art
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice
from game.ui.motion import ease
from game.ui.pose import Pose
from game.ui.scene import Script, Tween
from game.ui.theme import BRASS, BUTTER, LABEL, LEAD, NIGHT, PAPER, WHITE, blend
from game.words import tr

_ACROSS = 4


class RiddleScene(BesideNotebook):
    book_share = 0.52
    shows_ink = False

    def __init__(
        self, audio: Audio, rules: CakeRules, notes: Notes, piece: str | None = None, onward: Onward | None = None
    ) -> None:
        """`piece` has just been lifted. There is no `onward` unless the turn ends here."""
        super().__init__(riddle_categories(rules), notes)
        self.audio, self.rules, self.riddles, self.onward = audio, rules, Riddles(rules), onward
        self.found: dict[str, str] = notes.view.sheet.seen
        self.piece = piece or next(reversed(self.found), None)
        """The one whose riddle is shown large."""
        self._is_news, self._turning = piece is not None, Tween(0.5, t=float(piece is None))
        self._afterword = speech.Afterword(audio)
        self.hints = RiddleHints(self.riddles, notes, self._say)

    @property
    def own_turn(self) -> bool:
        return self.onward is not None

    @property
    def solved(self) -> bool:
        """By the player's own marks, right or wrong. The reasoner never says."""
        return all(last_ones_left(self.rows))

    def standing(self, piece: str) -> Standing | None:
        return standing_of(self.riddles, self.notes, self.found[piece])

    def tick(self, seconds: float) -> bool:
        self._afterword.tick()
        return super().tick(seconds)

    def unfold(self) -> Script:
        if self._is_news and self.piece:
            yield self._turning
            if not self.secret:
                self.audio.play("peek")
            self._show(self.piece)

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        super().draw_secret(canvas, area)
        settled = last_ones_left(self.rows)
        for target in list(canvas.targets):
            thing = self.rules.thing.get(target.id.removeprefix("entry:"))
            if thing and thing.id in settled:
                canvas.picture("icons/ring.svg", target.area.cut_top(target.area.w)[0].inset(-8))
            if isinstance(thing, Guest | Drink):
                self._draw_traits(canvas, target.area, thing.traits)
        if not self.notes.pencilled() and not self.hints.hint and self._turning.t >= 1:
            self._point_at_a_misfit(canvas)

    def draw_beside(self, canvas: Canvas, area: Area) -> None:
        footer, rest = area.cut_bottom(104, 40)
        shelf, rest = rest.cut_bottom(rest.h * 0.44, 10)
        caption, stage = rest.cut_bottom(130, 4)
        self._draw_large(canvas, stage)
        if self._turning.t >= 1:
            words = " ".join(self._sentences(self.piece)) if self.piece else tr("You have found no riddles yet.")
            canvas.text(words, caption, LEAD.in_colour(PAPER))
        self._draw_shelf(canvas, shelf)
        if self.onward:
            urged = self.solved or self.notes.view.must_guess
            draw_choices(canvas, footer, self, self.onward, urged=urged, guessing=not self.solved, pointing=urged)
        else:
            button(canvas, "done", footer.middle(440, footer.h), tr("Close"), self.close, icon="notebook", default=True)

    def _draw_large(self, canvas: Canvas, area: Area) -> None:
        if not self.piece:
            canvas.picture("cake/cake.svg", area)
            return
        stand, place = area.cut_left(min(210, area.h * 0.7), 10)
        colour = self.rules.base_colour(self.piece)
        art.piece(self.rules.thing[self.piece].picture, colour, "pleased")(canvas, stand.fitted(1))
        turned = Pose(squash=(1, max(0.04, round(ease(self._turning.t), 2))))
        place, standing = place.middle(place.w, min(place.h, 340)), self.standing(self.piece)
        with canvas.group(place, turned) as card:
            canvas.panel(card, BRASS, 30)
            canvas.panel(card.inset(10), PAPER, 22, line=3)
            self._draw_riddle(canvas, card.inset(30).cut_bottom(26 if standing else 0)[1], self.piece)
        if standing and self._turning.t >= 1:
            _draw_advice(canvas, Area.around(place.at(0.5, 1), place.w * 0.9, 56).moved(0, -16), standing)

    def _draw_riddle(self, canvas: Canvas, area: Area, piece: str) -> None:
        standing = self.standing(piece)
        clue_art(self.riddles, self.found[piece], unlocked=bool(standing and standing.unlocked))(canvas, area)

    def _draw_shelf(self, canvas: Canvas, area: Area) -> None:
        """A place for every piece, so that it shows how many are still to find."""
        places = area.grid(len(self.rules.characters) + len(self.rules.furniture), _ACROSS, 10)
        for piece, place in zip(self.found, places, strict=False):
            tip = " ".join(self._sentences(piece))
            inside = choice(canvas, f"riddle:{piece}", place, piece == self.piece, partial(self._show, piece), tip)
            self._draw_riddle(canvas, inside, piece)
            standing = self.standing(piece)
            if standing and standing.spent:
                canvas.fill(place, NIGHT, 18, opacity=0.45)
            elif standing and standing.misfits:
                corner = Area.around((place.right - 22, place.bottom - 22), 52)
                canvas.panel(corner, BUTTER, 26, line=3)
                canvas.picture("icons/pencil.svg", corner.inset(8))
        for place in places[len(self.found) :]:
            canvas.panel(place, blend(NIGHT, PAPER, 0.08), 18, blend(NIGHT, PAPER, 0.25), line=2)
            canvas.picture("icons/question.svg", place.middle(place.h * 0.4), Pose(opacity=0.25))

    def _point_at_a_misfit(self, canvas: Canvas) -> None:
        """Until the first mark, a hand shows a child who cannot read what a riddle is for."""
        if self.piece and (misfit := first_misfit(self.riddles, self.found[self.piece])):
            tile = next(each.area for each in canvas.targets if each.id == f"entry:{misfit}")
            draw_frame(canvas, tile)
            draw_hand(canvas, tile, ())

    def _draw_traits(self, canvas: Canvas, tile: Area, traits: Sequence[str]) -> None:
        """The picture may be a family photograph, or too small to show a necklace."""
        strip = tile.cut_top(44)[0].moved(0, -14)
        for trait, place in zip(traits, strip.columns(len(traits), 2, 44), strict=True):
            canvas.panel(place.fitted(1), WHITE, 22, line=2)
            canvas.picture(self.rules.traits[trait].picture, place.fitted(1).inset(place.w * 0.12))

    def _sentences(self, piece: str) -> list[str]:
        riddle = self.riddles.read(self.found[piece])
        return self.riddles.sentences(riddle) if riddle else [speech.finding(self.rules, self.found[piece])]

    def _show(self, piece: str) -> None:
        self.piece = piece
        self._say(*self._sentences(piece))

    def _say(self, first: str, *rest: str) -> None:
        if not self.secret:
            speech.say(self.audio, first)
            self._afterword.lines = list(rest)


def _draw_advice(canvas: Canvas, area: Area, standing: Standing) -> None:
    if standing.misfits:
        icon, words = "pencil", tr("Cross out what does not fit")
    elif standing.spent:
        icon, words = "tick", tr("Nothing to cross out")
    else:
        icon, words = "hourglass", tr("Locked, until the key is true")
    canvas.panel(area, BUTTER if standing.misfits else WHITE, area.h / 2, line=3)
    width = canvas.measure(words, LABEL, area.w - 100, area.h)[0]
    picture, label = area.middle(width + 56, area.h).cut_left(44, 10)
    canvas.picture(f"icons/{icon}.svg", picture.middle(42))
    canvas.text(words, label, LABEL, LEFT)

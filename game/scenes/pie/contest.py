"""Throwing a carried pie: choosing a rival, the contest across the tea table, and how it comes out."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.rules.pie.actions import LetFly
from game.rules.pie.schema import DIE_SIDES, Missile
from game.scenes.pie.booth import cheer, signboard
from game.scenes.pie.dodging import CONTEST_SECONDS, FLIGHT_SECONDS, Dodger
from game.ui.area import Area, Point
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import button, choice
from game.ui.motion import arc, between, ease, ease_out, overshoot, span
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Tween, linger
from game.ui.theme import BERRY, BODY, BRASS, INK, LABEL, LEAD, PAPER, PARCHMENT, TITLE
from game.widgets.backdrop import dialog, playing_area, veil
from game.widgets.card import card
from game.widgets.die import die, tumbling_die
from game.widgets.portrait import Likeness, Mood, Smear, figure, portrait, whole_of
from game.words import phrase, tr, trn

_JEERS = phrase("Missed me!"), phrase("Thanks for the pie!"), phrase("Duck!"), phrase("Is that for me?")


class Rival(NamedTuple):
    name: str
    likeness: Likeness
    unread: int


class PickRivalScene(Scene):
    opaque = False
    settle = 0.2
    gives_way = True

    def __init__(self, rivals: Mapping[int, Rival]) -> None:
        self.rivals = rivals
        self.chosen: int | None = None

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        area = veil(canvas).middle(max(900, 350 * len(self.rivals) + 60), 720)
        footer, shelf = dialog(canvas, area, tr("Who gets the pie?"), BERRY).cut_bottom(84, 20)
        for (seat, rival), cell in zip(self.rivals.items(), shelf.columns(len(self.rivals), 20, 380), strict=True):
            worried = canvas.is_hovered(f"rival:{seat}")
            words, face = choice(canvas, f"rival:{seat}", cell, False, partial(self._pick, seat)).cut_bottom(140, 8)
            portrait(canvas, rival.likeness, face.inset(8), "shocked" if worried else "pleased")
            name, clues = words.cut_top(60)
            canvas.text(rival.name, name, LEAD)
            canvas.text(trn("1 clue to shake loose", "{count} clues to shake loose", rival.unread), clues, BODY)
        button(canvas, "back", footer.middle(380, 84), tr("Never mind"), self.close, colour=PAPER, icon="back")

    def _pick(self, seat: int) -> None:
        self.chosen = seat
        self.close()


class Bout(NamedTuple):
    """One throw's cast."""

    thrower: Likeness
    rival: Likeness
    missile: Missile
    odds: int
    dodger: Dodger


class Shot(NamedTuple):
    aim: Point
    seconds: float
    """Into the contest."""


def table_edge(canvas: Canvas) -> Point:
    """The middle of the table's far edge."""
    return canvas.bounds.moved(0, 230).centre


def _on_screen(canvas: Canvas, point: Point) -> Point:
    x, y = table_edge(canvas)
    return x + point[0], y + point[1]


def _draw_range(
    canvas: Canvas, bout: Bout, title: str, rival: Likeness, face: Point, mood: Mood, missed: bool = False
) -> Area:
    """Returns the strip in front of the table."""
    bounds, (_, edge) = canvas.bounds, table_edge(canvas)
    canvas.cover("pie/booth.svg", bounds, keep=0.1)
    figure(canvas, rival, whole_of(Area.around(_on_screen(canvas, face), 2 * bout.dodger.radius)), mood)
    canvas.cover("pie/trestle.svg", Area(bounds.x, edge, bounds.w, bounds.bottom - edge), keep=0)
    signboard(canvas, title, bounds.moved(0, -388).centre)
    thrower, strip = playing_area(canvas).cut_bottom(150)[0].middle(1800, 150).cut_left(230, 24)
    portrait(canvas, bout.thrower, Area.standing(thrower.at(0.5, 1), 230, 230), "caught" if missed else "pleased")
    return strip


def _draw_odds(canvas: Canvas, area: Area, odds: int) -> None:
    """The thrower's handicap, as the sides of a die that hit."""
    canvas.panel(area, PAPER, 24, shadow=8)
    words, sides = area.inset(16, 8).cut_top(54, 2)
    canvas.text(tr("{odds} chances in 6", odds=odds), words, LABEL)
    for side, place in enumerate(sides.columns(DIE_SIDES, 10, 62), start=1):
        die(canvas, place, side, 0)
        if side <= DIE_SIDES - odds:
            canvas.picture("icons/cross.svg", place.middle(56))


class ReadyScene(Scene):
    """For a thrower with a phone, so that the fuse does not burn while they cross the room to the mouse."""

    settle = 0.2
    gives_way = True

    def __init__(self, title: str, name: str, bout: Bout) -> None:
        self.title, self.name, self.bout = title, name, bout
        self.is_ready = False

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        bout = self.bout
        strip = _draw_range(canvas, bout, self.title, bout.rival, bout.dodger.face(0), "pleased")
        ready, rest = strip.cut_right(380, 24)
        odds, advice = rest.cut_right(470, 24)
        _draw_odds(canvas, odds, bout.odds)
        canvas.panel(advice, PAPER, 24, shadow=8)
        words = tr("Roll the die on your phone, {name}, or take the mouse.", name=self.name)
        canvas.text(words, advice.inset(20, 14), LABEL)
        button(canvas, "take-aim", ready.middle(380, 104), tr("Take aim"), self._begin, icon="eye", default=True)
        canvas.picture(bout.missile.picture, _in_hand(strip).middle(130))

    def _begin(self) -> None:
        self.is_ready = True
        self.close()


class ContestScene(Scene):
    """It keeps its own time, since the speed setting must not change the odds."""

    settle = 0.4

    def __init__(self, title: str, bout: Bout) -> None:
        self.title, self.bout = title, bout
        self.seconds = 0.0
        self.throw: LetFly | None = None
        self.shot: Shot | None = None

    def tick(self, seconds: float) -> bool:
        self.seconds += seconds
        if self.seconds >= CONTEST_SECONDS and not self.closed:
            self._leave_it_to_the_die()
        return True

    def on_interrupt(self) -> None:
        self.close()

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        bout, attention, (x, y) = self.bout, canvas.attention, table_edge(canvas)
        mood: Mood = "shocked" if bout.dodger.flinches(self.seconds) else "pleased"
        strip = _draw_range(canvas, bout, self.title, bout.rival, bout.dodger.face(self.seconds), mood)

        def let_fly() -> None:
            if attention.focused:
                self._leave_it_to_the_die()
            else:
                self._throw((attention.pointer[0] - x, attention.pointer[1] - y))

        field = Area.standing((x, y), 1500, 540)
        is_aiming = canvas.target("range", field, let_fly, sound="").hovered and not attention.focused
        quick, rest = strip.cut_right(380, 24)
        odds, advice = rest.cut_right(470, 24)
        _draw_odds(canvas, odds, bout.odds)
        canvas.panel(advice, PAPER, 24, shadow=8)
        fuse, words = advice.inset(20, 14).cut_bottom(22, 6)
        canvas.text(tr("Click where the face is going. A gasp means a duck!"), words, LABEL)
        canvas.panel(fuse, PARCHMENT, 11, line=2)
        left = max(0.04, 1 - self.seconds / CONTEST_SECONDS)
        canvas.fill(fuse.inset(4).cut_left((fuse.w - 8) * left)[0], BERRY, 7)
        label, roll = tr("Roll the die"), self._leave_it_to_the_die
        button(canvas, "throw-for-us", quick.middle(380, 104), label, roll, colour=BRASS, icon="die", default=True)
        if is_aiming:
            canvas.picture("table/halo.svg", Area.around(attention.pointer, 120))
        hand = Area.around(attention.pointer, 130).moved(80, 100) if is_aiming else _in_hand(strip).middle(130)
        canvas.picture(bout.missile.picture, hand)

    def _throw(self, aim: Point) -> None:
        spot = self.bout.dodger.landing(aim, self.seconds)
        self.throw, self.shot = LetFly(True, *spot) if spot else LetFly(False), Shot(aim, self.seconds)
        self.close()

    def _leave_it_to_the_die(self) -> None:
        self.throw = LetFly()
        self.close()


def _in_hand(strip: Area) -> Area:
    return Area.around((strip.x - 30, strip.y - 50), 260)


class ResultScene(Scene):
    """The pie in the air, and then on a face or in the rival's hand."""

    settle = 0.6

    def __init__(
        self, audio: Audio, title: str, words: str, bout: Bout, smear: Smear | None, throw: Shot | int
    ) -> None:
        """`smear` is None for a miss. `throw` is a contest's shot, a die's face, or 0 if it was settled elsewhere."""
        self.audio, self.title, self.words, self.bout, self.smear = audio, title, words, bout, smear
        self.face = throw if isinstance(throw, int) else None
        self.shot = Shot(bout.dodger.face(FLIGHT_SECONDS, 0), 0) if isinstance(throw, int) else throw
        self._rolling, self._flying, self._landing = Tween(0.65), Tween(FLIGHT_SECONDS), Tween(0.5)

    def script(self) -> Script:
        if self.face:
            self.audio.play("roll")
            yield self._rolling
        self.audio.play("throw")
        yield self._flying
        self.audio.play("splat" if self.smear else "ricochet")
        yield self._landing
        yield linger(1.2)
        self.close()

    def draw(self, canvas: Canvas) -> None:
        bout, flown, landed = self.bout, self._flying.t, self._landing.t
        seconds = self.shot.seconds + flown * FLIGHT_SECONDS
        ducked = (
            ease(span(flown, 0.3, 0.8)) * (not self.smear) if self.face is not None else bout.dodger.ducked(seconds)
        )
        face, rival = bout.dodger.face(seconds, ducked * (1 - ease_out(landed))), bout.rival
        mood: Mood = "shocked" if flown < 1 else "caught" if self.smear else "pleased"
        if self.smear and flown >= 1:
            rival = rival._replace(smears=(*rival.smears, self.smear))
        strip = _draw_range(canvas, bout, self.title, rival, face, mood, missed=flown >= 1 and not self.smear)
        self._draw_strip(canvas, strip)
        head = Area.around(_on_screen(canvas, face), 2 * bout.dodger.radius)
        aim = _on_screen(canvas, self.shot.aim)
        if flown < 1:
            place = Area.around(between(_in_hand(strip).centre, aim, flown), 220).moved(0, -200 * arc(flown))
            canvas.picture(bout.missile.picture, place, Pose(turn=30 * round(12 * flown)))
            return
        side = -1 if face[0] > 0 else 1
        if self.smear:
            self._draw_hit(canvas, head, self.smear, side, landed)
        else:
            caught = between(aim, head.at(0.5 - 0.5 * side, 1), ease_out(landed))
            canvas.picture(bout.missile.picture, Area.around(caught, 190).moved(0, -160 * arc(landed)))
        burst = Area.around(head.moved(side * (head.w / 2 + 270), -30).centre, 500, 360)
        grown = max(0.1, round(overshoot(landed), 1))
        canvas.picture("pie/burst.svg", burst, Pose(squash=(grown, grown)))
        if landed >= 0.5:
            jeer = tr(_JEERS[round(self.shot.aim[0]) % len(_JEERS)])
            shout = cheer((self.smear.across, self.smear.down)) if self.smear else jeer
            canvas.text(shout, burst.middle(280, 150), TITLE.at_size(54))

    def _draw_strip(self, canvas: Canvas, strip: Area) -> None:
        rest = strip
        if self.face:
            cube, rest = rest.cut_right(380, 24)
            odds, rest = rest.cut_right(470, 24)
            _draw_odds(canvas, odds, self.bout.odds)
            tumbling_die(canvas, cube.middle(150), range(1, DIE_SIDES + 1), self.face, self._rolling.t)
        if self._flying.t >= 1:
            canvas.panel(rest, PAPER, 24, shadow=8)
            canvas.text(self.words, rest.inset(24, 10), LEAD.in_colour(INK))

    def _draw_hit(self, canvas: Canvas, head: Area, smear: Smear, side: int, landed: float) -> None:
        if landed < 1:
            spot = head.at(smear.across, smear.down)
            for across, down in (-1, -0.6), (1, -0.8), (-0.7, 0.5), (0.8, 0.4), (0.1, -1):
                drop = Area.around(spot, 90).moved(340 * across * ease_out(landed), 340 * down * ease_out(landed))
                canvas.picture(smear.picture, drop)
        loose = between(head.at(0.5, 1), head.at(0.5 - 0.72 * side, 0.75), ease_out(landed))
        card(canvas, None, Area.around(loose, 130, 182).moved(0, -200 * arc(landed)), Pose(turn=-14 * side))

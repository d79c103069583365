"""Shows a reel at any moment, and gets each set ready before it is needed."""

from collections.abc import Iterator
from functools import lru_cache, partial

from game.rules.disguise.tape.beats import Business, Scene
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Script
from game.scenes.disguise.tape import marks, overlays
from game.scenes.disguise.tape.backdrop import backdrop
from game.scenes.disguise.tape.director import direct
from game.scenes.disguise.tape.frame import Frame, Thing
from game.scenes.disguise.tape.lens import Lens
from game.scenes.disguise.tape.puppet import draw_effects, draw_puppet, rehearsals
from game.scenes.disguise.tape.reel import FRAMES_A_SECOND, TITLE_SECONDS, Reel
from game.scenes.disguise.tape.scenery import draw_frame, draw_ornament, draw_spotlight, draw_thing
from game.scenes.disguise.tape.shot import Shot
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.stills import Still

_NOTICE_SECONDS = 3.0
"""How long before a cut the work on its set begins."""
_CLOSE_UP_NOTICE = 0.15


class Projector:
    def __init__(self, cast: Cast, script: Script, scene: Scene, chapter: str, reduced_motion: bool = False) -> None:
        self.reel = direct(script.stagecraft, scene)
        self._cast, self._craft, self._colour = cast, script.stagecraft, script.chapter[chapter].colour
        self._calm = reduced_motion
        self._frame = lru_cache(3)(partial(_frame, self.reel, not reduced_motion))
        self._laid_out: tuple[object, Still | None] = None, None
        """The next frame, and its strokes if all its pictures were to hand."""
        self._preparing: tuple[Shot, Iterator[None]] | None = None

    def draw(self, canvas: Canvas, screen: Area, time: float, *, playing: bool = True) -> None:
        scene = self.reel.scene
        with canvas.clipped(screen):
            if time < TITLE_SECONDS:
                overlays.title_card(canvas, screen, scene, self._colour, TITLE_SECONDS if self._calm else time)
                return
            self.draw_frame(canvas, screen, self._frame(int(time * FRAMES_A_SECOND)), time)
            canvas.repeat(overlays.display, screen, overlays.scene_label(scene), self._colour, int(time), playing)
            if not self._calm:
                overlays.tracking_lines(canvas, screen, time - self.reel.shot_at(time).start)

    def draw_frame(self, canvas: Canvas, screen: Area, frame: Frame, time: float) -> None:
        lens = Lens.onto(screen)
        if picture := backdrop(canvas, lens, self.reel.scene.setting, frame.room):
            canvas.surface(picture, screen.centre)
        laid_out_for, scenery = self._laid_out
        draw = partial(draw_frame, canvas, lens, self.reel.scene.setting, frame)
        canvas.replay(scenery if laid_out_for == (frame, lens, canvas.scale) else None, draw)
        canvas.repeat(overlays.room_plate, lens, self._cast.room[frame.room].name)
        cue = self.reel.cue_at(time)
        if cue and isinstance(cue.beat, Business) and cue.shown.start <= time < cue.shown.end:
            canvas.repeat(self._close_up, lens, cue.beat)

    def _close_up(self, canvas: Canvas, lens: Lens, beat: Business) -> None:
        overlays.close_up(canvas, lens, self._cast, self._craft, beat)

    def prepare(self, unseen: Canvas, screen: Area, time: float) -> None:
        """Call between frames. It lays out the next one, and asks for pictures that later ones will need."""
        lens, number = Lens.onto(screen), int(time * FRAMES_A_SECOND)
        following, later = self._frame(number + 1), self._frame(number + 2)
        with unseen.clipped(screen):
            scenery = unseen.replay(None, partial(draw_frame, unseen, lens, self.reel.scene.setting, following))
        self._laid_out = (following, lens, unseen.scale), scenery
        for figure in set(later.figures).difference(following.figures):
            draw_puppet(unseen, lens, figure)
            draw_effects(unseen, lens, figure)
        for thing in set(later.things).difference(following.things):
            draw_thing(unseen, lens, thing)
        for ornament in set(later.ornaments).difference(following.ornaments):
            draw_ornament(unseen, lens, ornament)
        if later.spotlight and not following.spotlight:
            draw_spotlight(unseen, lens, later.spotlight)
        cue = self.reel.cue_at(time + _CLOSE_UP_NOTICE)
        if cue and isinstance(cue.beat, Business) and time < cue.shown.start <= time + _CLOSE_UP_NOTICE:
            self._close_up(unseen, lens, cue.beat)
        coming = next((shot for shot in self.reel.shots if time < shot.start <= time + _NOTICE_SECONDS), None)
        if not coming:
            self._preparing = None
            return
        # On every frame, or the cache would let it go before the cut.
        backdrop(unseen, lens, self.reel.scene.setting, coming.room)
        if not self._preparing or self._preparing[0] is not coming:
            self._preparing = coming, self._rehearse(unseen, lens, coming)
        next(self._preparing[1], None)

    def _rehearse(self, canvas: Canvas, lens: Lens, shot: Shot) -> Iterator[None]:
        """Draws on a canvas that nobody sees, which leaves the pictures in the cache."""
        draw_spotlight(canvas, lens, marks.SPOT)
        yield
        draw_frame(canvas, lens, self.reel.scene.setting, Frame(shot.room, (), (), (), {"left": 0, "right": 0}, None))
        for ornament in shot.frame(shot.start).ornaments:
            yield
            draw_ornament(canvas, lens, ornament)
        for thing in shot.things:
            yield
            draw_thing(canvas, lens, Thing(thing, marks.SPOT, 0))
        for cue in self.reel.cues:
            if isinstance(cue.beat, Business) and self.reel.shot_at(cue.start) is shot:
                yield
                self._close_up(canvas, lens, cue.beat)
        for who in shot.actors:
            for figure in rehearsals(who):
                yield
                draw_puppet(canvas, lens, figure)


def _frame(reel: Reel, fidgets: bool, number: int) -> Frame:
    return reel.frame(number / FRAMES_A_SECOND, fidgets=fidgets)

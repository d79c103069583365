"""Shows a reel at any moment, and gets each set ready before it is needed."""

from collections.abc import Iterator

from game.rules.disguise.tape.beats import Business, Scene
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Script
from game.scenes.disguise.tape import marks, overlays
from game.scenes.disguise.tape.backdrop import Backdrop
from game.scenes.disguise.tape.director import direct
from game.scenes.disguise.tape.frame import Frame, Thing
from game.scenes.disguise.tape.lens import Lens
from game.scenes.disguise.tape.puppet import draw_puppet, rehearsals
from game.scenes.disguise.tape.reel import TITLE_SECONDS
from game.scenes.disguise.tape.scenery import draw_frame, draw_ornament, draw_spotlight, draw_thing
from game.scenes.disguise.tape.shot import Shot
from game.ui.area import Area
from game.ui.canvas import Canvas

_NOTICE_SECONDS = 3.0
"""How long before a cut the work on its set begins."""


class Projector:
    def __init__(self, cast: Cast, script: Script, scene: Scene, chapter: str, reduced_motion: bool = False) -> None:
        self.reel = direct(script.stagecraft, scene)
        self._cast, self._craft, self._colour = cast, script.stagecraft, script.chapter[chapter].colour
        self._calm = reduced_motion
        self._fitted_to: tuple[Area, float] | None = None
        self._backdrops: dict[str, Backdrop] = {}
        self._preparing: tuple[Shot, Iterator[None]] | None = None

    def draw(self, canvas: Canvas, screen: Area, time: float, *, playing: bool = True) -> None:
        scene = self.reel.scene
        with canvas.clipped(screen):
            if time < TITLE_SECONDS:
                overlays.title_card(canvas, screen, scene, self._colour, TITLE_SECONDS if self._calm else time)
                return
            self.draw_frame(canvas, screen, self.reel.frame(time, fidgets=not self._calm), time)
            overlays.display(canvas, screen, scene, self._colour, time, playing=playing)
            if not self._calm:
                overlays.tracking_lines(canvas, screen, time - self.reel.shot_at(time).start)

    def draw_frame(self, canvas: Canvas, screen: Area, frame: Frame, time: float) -> None:
        lens = Lens.onto(screen)
        canvas.surface(self._backdrop(canvas, lens, frame.room).finished(), screen.centre)
        draw_frame(canvas, lens, self.reel.scene.setting, frame)
        overlays.room_plate(canvas, lens, self._cast.room[frame.room].name)
        cue = self.reel.cue_at(time)
        if cue and isinstance(cue.beat, Business) and cue.shown.start <= time < cue.shown.end:
            overlays.close_up(canvas, lens, self._cast, self._craft, cue.beat)

    def prepare(self, canvas: Canvas, screen: Area, time: float) -> None:
        """Call once a frame. It does one small piece of the drawing that the next cut will need."""
        coming = next((shot for shot in self.reel.shots if time < shot.start <= time + _NOTICE_SECONDS), None)
        rooms = {shot.room for shot in (self.reel.shot_at(time), coming) if shot}
        self._backdrops = {room: backdrop for room, backdrop in self._backdrops.items() if room in rooms}
        if coming:
            if not self._preparing or self._preparing[0] is not coming:
                self._preparing = coming, self._rehearse(canvas, Lens.onto(screen), coming)
            next(self._preparing[1], None)

    def _backdrop(self, canvas: Canvas, lens: Lens, room: str) -> Backdrop:
        if self._fitted_to != (lens.screen, canvas.scale):
            self._fitted_to, self._backdrops = (lens.screen, canvas.scale), {}
        if room not in self._backdrops:
            self._backdrops[room] = Backdrop(canvas, lens, self.reel.scene.setting, room)
        return self._backdrops[room]

    def _rehearse(self, like: Canvas, lens: Lens, shot: Shot) -> Iterator[None]:
        """Draws on a canvas that nobody sees, which leaves the pictures in the cache."""
        backdrop = self._backdrop(like, lens, shot.room)
        while backdrop.paint_a_piece():
            yield
        canvas = Canvas(like.pixel_size(like.bounds), like.images, like.attention, like.text_scale)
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
                overlays.close_up(canvas, lens, self._cast, self._craft, cue.beat)
        for who in shot.actors:
            for figure in rehearsals(who):
                yield
                draw_puppet(canvas, lens, figure)

"""Shows a reel at any moment."""

from game.rules.disguise.cases import Case
from game.rules.disguise.tape.beats import Scene
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Script
from game.scenes.disguise.tape import marks, overlays, pictures
from game.scenes.disguise.tape.backdrop import draw_backdrop
from game.scenes.disguise.tape.director import direct
from game.scenes.disguise.tape.frame import Frame
from game.scenes.disguise.tape.lens import Lens
from game.scenes.disguise.tape.reel import FRAMES_A_SECOND, TITLE_SECONDS
from game.scenes.disguise.tape.scenery import draw_departed, draw_exhibit, draw_frame
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.words import tr

_BAD_NEWS = 0.4
"""About this far into an opening, the host says how many are dead."""


class Projector:
    def __init__(
        self,
        cast: Cast,
        script: Script,
        scene: Scene,
        chapter: str,
        reduced_motion: bool = False,
        *,
        spotlit: bool = True,
        exhibit: Case | None = None,
    ) -> None:
        """If `spotlit`, business is lit and named. An opening shows the case `exhibit`: its thing, and its dead."""
        self.reel = direct(script.stagecraft, scene, (marks.BESIDE_EXHIBIT,) if exhibit else ())
        self._spotlit, self._exhibit = spotlit, exhibit
        self._label = tr("The case") if exhibit else overlays.scene_label(scene)
        self._cast, self._craft, self._colour = cast, script.stagecraft, script.chapter[chapter].colour
        self._calm = reduced_motion

    def draw(self, canvas: Canvas, screen: Area, time: float, *, playing: bool = True) -> None:
        scene = self.reel.scene
        with canvas.clipped(screen):
            if time < TITLE_SECONDS:
                seconds = TITLE_SECONDS if self._calm else time
                overlays.title_card(canvas, screen, scene, self._colour, seconds, self._label, self._picture(canvas))
                return
            frame = self.reel.frame(int(time * FRAMES_A_SECOND) / FRAMES_A_SECOND, fidgets=not self._calm)
            self.draw_frame(canvas, screen, frame, time)
            overlays.display(canvas, screen, self._label, self._colour, int(time), playing)
            if not self._calm:
                overlays.tracking_lines(canvas, screen, time - self.reel.shot_at(time).start)

    def prepare(self, unseen: Canvas, screen: Area, time: float) -> None:
        """Draws the frame that follows `time`."""
        self.draw(unseen, screen, time + 1 / FRAMES_A_SECOND)

    def draw_frame(self, canvas: Canvas, screen: Area, frame: Frame, time: float) -> None:
        lens = Lens.onto(screen)
        draw_backdrop(canvas, screen, self.reel.scene.setting, frame.room)
        draw_frame(canvas, lens, self.reel.scene.setting, frame if self._spotlit else frame._replace(spotlights=()))
        if self._exhibit:
            draw_exhibit(canvas, lens, self._picture(canvas))
            draw_departed(canvas, lens, self._exhibit.murders, time - _BAD_NEWS * self.reel.seconds, self._calm)
        else:
            overlays.room_plate(canvas, lens, self._cast.room[frame.room].name)
        if self._spotlit and (business := self.reel.business_at(time)):
            overlays.close_up(canvas, lens, self._cast, self._craft, business)

    def _picture(self, canvas: Canvas) -> str:
        return pictures.exhibit(canvas.images, self._exhibit) if self._exhibit else ""

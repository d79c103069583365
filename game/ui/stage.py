"""The stack of scenes, and the running of their scripts."""

from collections import deque
from dataclasses import dataclass

from game.ui.canvas import Canvas
from game.ui.scene import Drawing, Scene, Script, Tween, Until

INSTANT = float("inf")


@dataclass
class _Entry:
    scene: Scene
    script: Script | None
    waiting: Tween | Until | None = None
    stay: float = 0
    """Seconds before the script may go on, even if its tween is finished."""


class Stage:
    def __init__(self) -> None:
        self.speed = 1.0
        self.reduced_motion = False
        """Every tween jumps to its end, and stays there for as long as it would have run."""
        self.changes = 0
        """Counts the times that another scene came to the top."""
        self.resets = 0
        """Counts the times that every scene was taken down."""
        self.coming: deque[Drawing] = deque()
        """What is likely to be shown soon, soonest first."""
        self.top_age = 0.0
        self._stack: list[_Entry] = []

    @property
    def top(self) -> Scene:
        return self._stack[-1].scene

    @property
    def animating(self) -> bool:
        return isinstance(self._stack[-1].waiting, Tween)

    @property
    def lingering(self) -> float:
        """The seconds left for which a finished tween stays up."""
        entry = self._stack[-1]
        return max(0, entry.stay) if isinstance(entry.waiting, Tween) and entry.waiting.t >= 1 else 0

    @property
    def scenes(self) -> list[Scene]:
        return [entry.scene for entry in self._stack]

    @property
    def shows_secret(self) -> bool:
        return any(entry.scene.secret for entry in self._stack)

    def push(self, scene: Scene) -> None:
        if self._stack:
            self.top.on_interrupt()
        scene.closed = scene.dropped = False
        self._stack.append(_Entry(scene, scene.script()))
        if not self.shows_secret:
            self.coming.extendleft(reversed(list(scene.coming())))
        self._top_changed()

    def reset(self, scene: Scene) -> None:
        self._stack.clear()
        self.coming.clear()
        self.resets += 1
        self.push(scene)

    def drop_secrets(self) -> None:
        """Takes down every secret scene, and whatever lies over one."""
        while self.shows_secret:
            self._stack.pop().scene.dropped = True
            self._top_changed()

    def finish_tween(self) -> None:
        if isinstance(tween := self._stack[-1].waiting, Tween):
            tween.t, self._stack[-1].stay = 1, 0

    def advance(self, seconds: float) -> bool:
        """Lets time pass for the top scene. Returns whether anything may look different."""
        self.top_age += seconds
        changed = self.top.tick(seconds)
        while True:
            entry = self._stack[-1]
            if entry.scene.closed and len(self._stack) > 1:
                self._stack.pop()
                self._top_changed()
            elif isinstance(tween := entry.waiting, Tween):
                if not seconds:
                    return True
                tween.t = min(1.0, tween.t + seconds * self.speed / tween.seconds)
                if tween.on_progress:
                    tween.on_progress(tween.t)
                entry.stay -= seconds
                if tween.t < 1 or entry.stay > 0:
                    return True
                entry.waiting, seconds = None, 0
            elif entry.script is None or (isinstance(entry.waiting, Until) and not entry.waiting.condition()):
                return changed
            else:
                self._step(entry, entry.script)
            changed = True

    def draw(self, canvas: Canvas) -> None:
        lowest = max((index for index, entry in enumerate(self._stack) if entry.scene.opaque), default=0)
        for entry in self._stack[lowest:]:
            canvas.live = entry is self._stack[-1]
            entry.scene.draw(canvas)
        self.top.draw_over(canvas)
        for draw in canvas.last:
            draw()

    def _step(self, entry: _Entry, script: Script) -> None:
        step = next(script, None)
        entry.waiting = None
        if step is None:
            entry.script = None
        elif isinstance(step, Scene):
            self.push(step)
        else:
            entry.waiting = step
            if isinstance(step, Tween):
                entry.stay = max(step.least, step.seconds / self.speed if self.reduced_motion else 0)
                if self.reduced_motion or self.speed == INSTANT:
                    step.t = 1

    def _top_changed(self) -> None:
        self.changes += 1
        self.top_age = 0

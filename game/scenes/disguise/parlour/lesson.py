"""Inspector Pry solves one murder, marking a factsheet as he speaks (D17)."""

from functools import partial

from game.rules.disguise.cards import LooseEnd
from game.rules.disguise.murders import PARTS, Part
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.factsheet.grid import mark_grid, part_heading
from game.scenes.disguise.factsheet.marks import Marks
from game.scenes.disguise.parts.fact_card import Pin, card_back, fact_card
from game.scenes.disguise.parts.pictures import CASSETTE, PART_MOODS, captioned, likeness, subject
from game.scenes.disguise.tape.projector import Projector
from game.storage.voices import clip_for
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import OnClick, button
from game.ui.pose import Pose
from game.ui.scene import Scene, Script, Tween, Until
from game.ui.theme import BUTTER, INK, LEAD, PAPER, PARCHMENT, WHITE, WOOD
from game.widgets.backdrop import wallpaper
from game.widgets.notebook import notebook_page
from game.widgets.portrait import figure
from game.words import tr


class LessonScene(Scene):
    settle = 0.3
    phones_may_advance = gives_way = True

    def __init__(self, audio: Audio, rules: DisguiseRules, view: DisguiseView, on_menu: OnClick) -> None:
        assert view.lesson
        self.audio, self.rules, self.lesson, self.steps = audio, rules, view.lesson, rules.script.lesson
        self.colour, self._on_menu = rules.script.chapter[view.case.chapter].colour, on_menu
        self.step = 0
        self._projector = Projector(rules.cast, rules.script, view.scenes[0], view.case.chapter, reduced_motion=True)
        cues = zip(rules.script.introduction.beats, self._projector.reel.cues, strict=True)
        self._cues = {written.lesson: cue for written, cue in cues if written.lesson}
        self._time: float | None = None
        """Where the tape stands, once he has gone back to it."""

    def script(self) -> Script:
        while self.step < len(self.steps):
            at, step = self.step, self.steps[self.step]
            if clip := clip_for(self.rules.cast.host.id, step.says):
                self.audio.speak(clip.file)
            if step.marks or step.fact:
                self.audio.play("pencil" if step.marks else "card-flip")
            if step.replays:
                cue = self._cues[step.replays]
                length = max(0.1, (cue.shown.start + cue.shown.end) / 2 - cue.start)
                yield Tween(length, on_progress=partial(self._wind, cue.start, length))
            yield Until(partial(self._has_left, at))
        self.close()

    def close(self) -> None:
        self.audio.hush()
        super().close()

    def on_escape(self) -> None:
        if self._on_menu:
            self._on_menu()

    def draw(self, canvas: Canvas) -> None:
        so_far = self.steps[: self.step + 1]
        marked = [step.marks for step in so_far if step.marks]
        speech, area = wallpaper(canvas).middle(1864, 1024).cut_bottom(250, 16)
        book, left = area.cut_right(1070, 20)
        television, card = left.cut_top(490, 20)
        self._draw_television(canvas, television)
        if facts := [step.fact for step in so_far if step.fact]:
            pin = partial(self._pin, marked)
            fact_card(canvas, card, self.lesson.cards[facts[-1] - 1], self.colour, pin=pin, size=44)
        else:
            for place in card.columns(len(self.lesson.cards), 20, 180):
                card_back(canvas, place, self.colour)
        ticks = {f"{part}:{self.lesson.murder.part(part)}": "tick" for part in marked}
        marks, page = Marks(self.rules.things, lambda: ticks, ticks.__setitem__), notebook_page(canvas, book)
        grid, murder = page.cut_top(456, 12)
        mark_grid(canvas, grid, self.rules, marks, {}, live=False)
        self._draw_murder(canvas, murder, marked)
        self._draw_speech(canvas, speech)

    def _draw_murder(self, canvas: Canvas, area: Area, marked: list[Part]) -> None:
        """What the ticks add up to, large enough to follow from across the room."""
        for part, cell in zip(PARTS, area.columns(len(PARTS), 10), strict=True):
            canvas.panel(cell, BUTTER if part in marked else PARCHMENT, 18, line=3)
            heading, inside = cell.inset(10, 8).cut_top(40, 4)
            part_heading(canvas, heading, part)
            if part in marked:
                thing = subject(self.rules.cast, self.lesson.murder.part(part), PART_MOODS[part])
                captioned(canvas, thing, inside, size=40)
            else:
                canvas.picture("icons/question.svg", inside.inset(36), Pose(opacity=0.4))

    def _draw_television(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, WOOD, 30, shadow=8)
        screen = area.inset(20)
        canvas.fill(screen.inset(-4), INK, 8)
        if self._time is None:
            canvas.fill(screen, self.colour)
            canvas.picture(CASSETTE, screen.inset(40))
            return
        with canvas.clipped(screen):
            self._projector.draw_frame(canvas, screen, self._projector.reel.frame(self._time), self._time)

    def _draw_speech(self, canvas: Canvas, area: Area) -> None:
        cast, step = self.rules.cast, self.steps[min(self.step, len(self.steps) - 1)]
        host, area = area.cut_left(190, 10)
        controls, bubble = area.cut_right(330, 20)
        figure(canvas, likeness(cast, cast.host.id), host.inset(0, -10), "pleased" if step.marks else "calm")
        canvas.panel(bubble, WHITE, 40, shadow=6)
        canvas.text(step.says, bubble.inset(40, 16), LEAD.at_size(44), LEFT)
        onward, small = controls.cut_top(140, 14)
        last = self.step >= len(self.steps) - 1
        advance = partial(setattr, self, "step", self.step + 1)
        button(canvas, "onward", onward, tr("Our turn!") if last else tr("Go on"), advance, icon="next", default=True)
        back, skip = small.cut_left(110, 12)
        again = partial(setattr, self, "step", self.step - 1) if self.step else None
        tip = tr("Say that again") if again else tr("This is the beginning")
        button(canvas, "back", back, "", again, colour=PAPER, icon="back", tip=tip)
        button(canvas, "skip-lesson", skip, tr("Skip"), self.close, colour=PAPER, icon="speed")

    def _pin(self, marked: list[Part], end: LooseEnd) -> Pin:
        part = next((part for part in PARTS if part == end.blank and part in marked), None)
        return Pin(subject(self.rules.cast, self.lesson.murder.part(part)) if part else None)

    def _has_left(self, step: int) -> bool:
        return self.step != step

    def _wind(self, start: float, length: float, t: float) -> None:
        self._time = start + length * t

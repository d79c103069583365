"""The screen that plays the denouement. Like the tape it keeps its own time, whatever the speed setting."""

from game.rules.disguise.view import Ending
from game.scenes.disguise.ending.roles import Player
from game.scenes.disguise.ending.screenplay import write_film
from game.scenes.disguise.parts.pictures import CASSETTE
from game.scenes.disguise.parts.sides import DisguiseTable, side_likeness
from game.scenes.disguise.tape import pictures
from game.scenes.disguise.tape.player import split_screen
from game.scenes.disguise.tape.reel import FRAMES_A_SECOND
from game.scenes.front.host import Host
from game.ui.area import Area
from game.ui.canvas import LEFT, TOP_LEFT, Canvas
from game.ui.controls import button
from game.ui.scene import Scene, Script
from game.ui.theme import BERRY, BODY, BRASS, INK, LABEL, NIGHT, PAPER, SOFT_INK, TEAL, blend
from game.widgets.portrait import portrait
from game.words import tr

_TOO_LATE = 0.3
"""A sound that was due longer ago than this is left out."""
_AHEAD = 1.5
"""Seconds before a cut at which its pictures are ordered."""
_JUST_BEGUN = 2
"""Seconds into a chapter in which going back means the one before."""


class DenouementScene(Scene):
    settle = 0.3
    lip_synced = True

    def __init__(self, host: Host, table: DisguiseTable, ending: Ending) -> None:
        view, rules = table.view(), table.edition.rules
        players = {
            suspect: Player(view.people[person].name, side_likeness(table, view.people[person].seat))
            for person, suspect in ending.identities.items()
        }
        self.film = write_film(rules, view, ending, players)
        self._audio, self._cast, self._theme = host.audio, rules.cast, table.game_id
        self._title, self._calm = view.case.title, host.settings.reduced_motion
        self.time = 0.0
        self.paused = False
        self._cut_prepared = 0.0
        self._unheard = 0.0, 0.0
        """The stretch that the last tick covered. It is heard only once its picture has been shown."""

    @property
    def keeps_screen_awake(self) -> bool:
        return not self.paused

    def script(self) -> Script:
        self._audio.play_theme("")
        yield from ()

    def tick(self, seconds: float) -> bool:
        if self.paused or self.closed or not seconds:
            return False
        self._sound(*self._unheard)
        before, self.time = self.time, min(self.time + seconds, self.film.seconds)
        self._unheard = max(before, self.time - _TOO_LATE), self.time
        if self.time >= self.film.seconds:
            self.close()
        return int(before * FRAMES_A_SECOND) != int(self.time * FRAMES_A_SECOND)

    def close(self) -> None:
        self._audio.hush()
        self._audio.play_theme(self._theme)
        super().close()

    def on_interrupt(self) -> None:
        if not self.paused:
            self._toggle_pause()

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        self._draw_picture(self.time, canvas)
        deck = split_screen(canvas)[0]
        canvas.fill(deck, NIGHT)
        progress, rest = deck.cut_top(8)
        canvas.fill(progress._replace(w=progress.w * self.time / self.film.seconds), BERRY)
        for start in self.film.chapters[1:]:
            canvas.fill(Area.around(progress.at(start / self.film.seconds, 0.5), 8), BRASS)
        controls, words = rest.inset(12, 8).cut_right(390, 12)
        self._draw_caption(canvas, words)
        self._draw_controls(canvas, controls)

    def draw_next(self, canvas: Canvas) -> None:
        if self.paused:
            return
        self._draw_picture(self.time + 1 / FRAMES_A_SECOND, canvas)
        cut = next((take.start for take in self.film.takes if take.start > self.time), None)
        if cut and cut != self._cut_prepared and cut - self.time < _AHEAD:
            self._cut_prepared = cut
            self._draw_picture(cut, canvas)

    def _draw_picture(self, time: float, canvas: Canvas) -> None:
        frame = max(self.film.take_at(time).start, int(time * FRAMES_A_SECOND) / FRAMES_A_SECOND)
        self.film.draw(canvas, split_screen(canvas)[1], frame, self._calm)

    def _draw_caption(self, canvas: Canvas, area: Area) -> None:
        line = self.film.line_at(self.time)
        person, inside = self._cast.person[line.who], area.inset(14, 10)
        canvas.panel(area, PAPER, 24)
        face, words = inside.cut_left(min(inside.h, 160), 18)
        if line.start < self.film.take_at(self.time).start:
            canvas.picture(CASSETTE, face)
            canvas.text(self._title, words, LABEL.in_colour(SOFT_INK), LEFT)
            return
        portrait(canvas, pictures.likeness(canvas.images, person), face)
        heading, speech = words.cut_top(min(words.h * 0.32, 40 * canvas.text_scale))
        canvas.text(person.name, heading, LABEL.at_size(30).in_colour(blend(person.colour, INK, 0.65)), LEFT)
        canvas.text(line.caption, speech, BODY.at_size(44), TOP_LEFT)

    def _draw_controls(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, PAPER, 24)
        transport, leave = area.inset(12, 10).middle(area.w - 24, min(area.h - 20, 180)).rows(2, 6)
        back, middle, forward = transport.columns(3, 8)
        button(
            canvas, "rewind", back, "", self._go_back, icon="tape/controls/rewind.svg", tip=tr("See this part again")
        )
        icon, tip, colour = ("play", tr("Play"), BERRY) if self.paused else ("pause", tr("Pause"), TEAL)
        picture = f"tape/controls/{icon}.svg"
        button(canvas, "pause", middle, "", self._toggle_pause, colour=colour, icon=picture, tip=tip, default=True)
        button(canvas, "skip", forward, "", self._skip, icon="tape/controls/skip.svg", tip=tr("Skip to the next part"))
        button(canvas, "result", leave, tr("To the result"), self.close, colour=PAPER, icon="trophy")

    def _sound(self, since: float, until: float) -> None:
        for due, effect in self.film.sounds:
            if since <= due < until:
                self._audio.play(effect)
        line = self.film.line_at(until)
        if line.clip.file and since <= line.start < until:
            self._audio.speak(line.clip.file)

    def _toggle_pause(self) -> None:
        """A clip cannot start in its middle, so a line that was broken off is spoken again from its start."""
        self.paused, line = not self.paused, self.film.line_at(self.time)
        self._wind_to(line.start if not self.paused and line.start <= self.time < line.end else self.time)

    def _skip(self) -> None:
        if later := [start for start in self.film.chapters if start > self.time]:
            self._wind_to(later[0])
        else:
            self.close()

    def _go_back(self) -> None:
        self._wind_to(max((start for start in self.film.chapters if start < self.time - _JUST_BEGUN), default=0))

    def _wind_to(self, time: float) -> None:
        self._audio.hush()
        self.time, self._unheard = time, (0, 0)

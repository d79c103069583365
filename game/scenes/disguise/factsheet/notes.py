"""The pages of notes: those that a side types, and those on what the tape showed."""

from functools import partial

from game.rules.disguise.tape.beats import Cut, Line, Tape
from game.rules.disguise.tape.captions import tape_notes
from game.scenes.disguise.factsheet.page import Page
from game.scenes.disguise.pictures import scene_name, subject
from game.scenes.disguise.sides import DisguiseTable
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import pager, segments
from game.ui.text_field import TextField
from game.ui.theme import BODY, PARCHMENT
from game.widgets.card import subject_picture
from game.words import tr

_LINES = 10
_LONGEST_NOTE = 100
_NOTES_DOWN = 7


class NotesPage(Page):
    def __init__(self, table: DisguiseTable, seat: int) -> None:
        super().__init__(table, seat)
        self.fields = [TextField(self.marks.note(line), _LONGEST_NOTE) for line in range(_LINES)]
        self.line = next((line for line, field in enumerate(self.fields) if not field.text), 0)

    def on_type(self, text: str) -> bool:
        """Enter is left to the keyboard's focus, which it must be able to press."""
        if text == "\n":
            return False
        self.fields[self.line].type(text)
        self.marks.write_note(self.line, self.fields[self.line].text)
        return True

    def draw(self, canvas: Canvas, area: Area) -> None:
        for line, (field, row) in enumerate(zip(self.fields, area.rows(_LINES, 8), strict=True)):
            prompt = tr("Type anything worth remembering") if line == self.line else ""
            field.draw(canvas, f"note:{line}", row, prompt, line == self.line, partial(setattr, self, "line", line))


class TapeNotesPage(Page):
    def __init__(self, table: DisguiseTable, seat: int) -> None:
        super().__init__(table, seat)
        self.scene = self.view.scenes_shown - 1

    def draw(self, canvas: Canvas, area: Area) -> None:
        controls, area = area.cut_top(62, 10)
        pages, tabs = controls.cut_right(380, 20)
        scenes = [(scene, scene_name(scene)) for scene in range(self.view.scenes_shown)]
        segments(canvas, "scene", tabs.cut_left(min(tabs.w, 230 * len(scenes)))[0], scenes, self.scene, self._open_at)
        tape = Tape(self.view.case.chapter, self.view.case.introductory, self.view.scenes)
        notes = tape_notes(self.cast, self.rules.script, tape, self.scene)
        beats = [beat for beat in self.view.scenes[self.scene].beats if not isinstance(beat, Line)]
        cells = [row for column in area.columns(2, 20) for row in column.rows(_NOTES_DOWN, 4)]
        pager(canvas, "notes", pages, self.leaf, -(-len(notes) // len(cells)), self.turn_to)
        for index, cell in zip(range(self.leaf * len(cells), len(notes)), cells, strict=False):
            beat = beats[index] if index < len(beats) else None
            if isinstance(beat, Cut):
                canvas.fill(cell, PARCHMENT, 14)
            picture, words = cell.inset(8, 3).cut_left(90, 12)
            if beat:
                subject_picture(canvas, subject(self.cast, beat.room if isinstance(beat, Cut) else beat.who), picture)
            else:
                canvas.picture("icons/sound.svg", picture)
            canvas.text(notes[index], words, BODY, LEFT)

    def _open_at(self, scene: int) -> None:
        self.scene, self.leaf = scene, 0

"""The page that lists what the tape showed."""

from game.match.notes import Notes
from game.rules.disguise.tape.beats import Cut, Line, Tape
from game.rules.disguise.tape.captions import tape_notes
from game.scenes.disguise.factsheet.page import Page
from game.scenes.disguise.parts.pictures import scene_name, subject
from game.scenes.disguise.parts.sides import DisguiseTable
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import pager, segments
from game.ui.theme import BODY, PARCHMENT
from game.widgets.card import subject_picture

_NOTES_DOWN = 7


class TapeNotesPage(Page):
    def __init__(self, table: DisguiseTable, notes: Notes) -> None:
        super().__init__(table, notes)
        self.scene = self.view.shown[-1]

    def draw(self, canvas: Canvas, area: Area) -> None:
        controls, area = area.cut_top(62, 10)
        pages, tabs = controls.cut_right(380, 20)
        scenes = [(scene, scene_name(scene)) for scene in self.view.shown]
        segments(canvas, "scene", tabs.cut_left(min(tabs.w, 230 * len(scenes)))[0], scenes, self.scene, self._open_at)
        tape = Tape(self.view.case.chapter, self.view.case.introductory, self.view.scenes)
        notes = tape_notes(self.cast, self.rules.script, tape, self.scene)
        beats = [beat for beat in self.view.scene(self.scene).beats if not isinstance(beat, Line)]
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
            canvas.text(notes[index], words, BODY.at_size(32), LEFT)

    def _open_at(self, scene: int) -> None:
        self.scene, self.leaf = scene, 0

"""The page that lists what the tape showed."""

from itertools import zip_longest
from typing import NamedTuple

from game.match.notes import Notes
from game.rules.disguise.schema import DisguiseRules
from game.rules.disguise.tape.beats import Cut, Line, Tape
from game.rules.disguise.tape.captions import tape_notes
from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.factsheet.page import Page
from game.scenes.disguise.parts.pictures import scene_name, subject
from game.scenes.disguise.parts.sides import DisguiseTable
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import pager, segments
from game.ui.theme import BODY, PARCHMENT
from game.widgets.card import Subject, subject_picture

_NOTES_DOWN = 7


class TapeNote(NamedTuple):
    text: str
    about: Subject
    is_cut: bool


def notes_on(rules: DisguiseRules, view: DisguiseView, scene: int) -> list[TapeNote]:
    notes = tape_notes(rules.cast, rules.script, Tape(view.case.chapter, view.case.introductory, view.scenes), scene)
    beats = [beat for beat in view.scene(scene).beats if not isinstance(beat, Line)]
    heard = Subject("", "", "icons/sound.svg")
    return [
        TapeNote(
            text,
            subject(rules.cast, beat.room if isinstance(beat, Cut) else beat.who) if beat else heard,
            isinstance(beat, Cut),
        )
        for text, beat in zip_longest(notes, beats[: len(notes)])
    ]


class TapeNotesPage(Page):
    def __init__(self, table: DisguiseTable, notes: Notes) -> None:
        super().__init__(table, notes)
        self.scene = self.view.shown[-1]

    def draw(self, canvas: Canvas, area: Area) -> None:
        controls, area = area.cut_top(62, 10)
        pages, tabs = controls.cut_right(380, 20)
        scenes = [(scene, scene_name(scene)) for scene in self.view.shown]
        segments(canvas, "scene", tabs.cut_left(min(tabs.w, 230 * len(scenes)))[0], scenes, self.scene, self._open_at)
        notes = notes_on(self.rules, self.view, self.scene)
        cells = [row for column in area.columns(2, 20) for row in column.rows(_NOTES_DOWN, 4)]
        pager(canvas, "notes", pages, self.leaf, -(-len(notes) // len(cells)), self.turn_to)
        for note, cell in zip(notes[self.leaf * len(cells) :], cells, strict=False):
            if note.is_cut:
                canvas.fill(cell, PARCHMENT, 14)
            picture, words = cell.inset(8, 3).cut_left(90, 12)
            subject_picture(canvas, note.about, picture)
            canvas.text(note.text, words, BODY.at_size(32), LEFT)

    def _open_at(self, scene: int) -> None:
        self.scene, self.leaf = scene, 0

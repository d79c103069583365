"""The page of a side's own notes. They can be typed, or written from the sofa by clicking pictures."""

from collections.abc import Iterable
from functools import partial

from game.match.notes import Notes
from game.scenes.disguise.factsheet.grid import briefly
from game.scenes.disguise.factsheet.page import Page
from game.scenes.disguise.parts.pictures import captioned, short_name, subject
from game.scenes.disguise.parts.sides import DisguiseTable
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice, pager
from game.ui.text_field import TextField
from game.ui.theme import BERRY, BUTTER, HEADING, LABEL, LEAD, PAPER, PARCHMENT, TEAL, blend
from game.widgets.card import Subject, subject_picture
from game.words import phrase, tr

_LINES = 10
LONGEST_NOTE = 100
_IN_THE_MARGIN = 3
_JOINING_WORDS = phrase("killed"), phrase("had"), phrase("in"), phrase("with"), phrase("not")
_RULE = blend(PAPER, TEAL, 0.8)


def named_in(note: str, things: Iterable[Subject]) -> list[Subject]:
    """In the order of reading."""
    words = f" {''.join(letter if letter.isalpha() else ' ' for letter in note.casefold())} "
    found = {words.find(f" {short_name(thing).casefold()} "): thing for thing in things}
    return [found[at] for at in sorted(found) if at >= 0]


class NotesPage(Page):
    def __init__(self, table: DisguiseTable, notes: Notes) -> None:
        super().__init__(table, notes)
        self._leaves = max(1, -(-self.marks.lines_of_notes() // _LINES))
        """Only phones write past the first."""
        self.fields = [TextField(self.marks.note(line), LONGEST_NOTE) for line in range(_LINES * self._leaves)]
        self.line = next((line for line, field in enumerate(self.fields) if not field.text), 0)
        things = self.rules.things
        self.things = [briefly(subject(self.cast, id)) for id in (*things.suspects, *things.weapons, *things.rooms)]

    def on_type(self, text: str) -> bool:
        if text == "\n":
            self.line = (self.line + 1) % len(self.fields)
        else:
            self.fields[self.line].type(text)
            self._keep()
        return True

    def draw(self, canvas: Canvas, area: Area) -> None:
        stamps, lines = area.cut_right(690, 20)
        leaf = self.line // _LINES
        if self._leaves > 1:
            pages, lines = lines.cut_bottom(58, 6)
            pager(canvas, "notes", pages.middle(380, pages.h), leaf, self._leaves, self._open_at)
        margin = lines.cut_left(200)[0]
        canvas.fill(margin.cut_right(3)[0], blend(PAPER, BERRY, 0.5))
        for line, row in enumerate(lines.rows(_LINES), leaf * _LINES):
            canvas.fill(row.cut_bottom(2)[0], _RULE)
            pictures, words = row.cut_left(margin.w, 8)
            named = named_in(self.fields[line].text, self.things)
            for thing, place in zip(named, pictures.inset(4, 6).columns(_IN_THE_MARGIN, 2), strict=False):
                subject_picture(canvas, thing, place)
            self._draw_line(canvas, words, line)
        self._draw_stamps(canvas, stamps)

    def _draw_line(self, canvas: Canvas, area: Area, line: int) -> None:
        field, move_here = self.fields[line], partial(setattr, self, "line", line)
        if line == self.line:
            field.draw(
                canvas, f"note:{line}", area.inset(0, 5), tr("Type here, or click the pictures"), True, move_here
            )
            return
        if canvas.target(f"note:{line}", area, move_here).hovered:
            canvas.fill(area.inset(0, 5), BUTTER, 14)
        pencil, words = area.inset(16, 2).cut_right(36, 6)
        canvas.picture("icons/pencil.svg", pencil)
        canvas.text(field.text, words, LEAD.at_size(34), LEFT)

    def _draw_stamps(self, canvas: Canvas, area: Area) -> None:
        canvas.fill(area, PARCHMENT, 18)
        heading, area = area.inset(12).cut_top(46, 6)
        footer, area = area.cut_bottom(68, 10)
        words, pictures = area.cut_bottom(60, 8)
        canvas.text(tr("Click a picture to write it down"), heading, HEADING.at_size(32).in_colour(TEAL))
        for thing, cell in zip(
            self.things, pictures.grid(len(self.things), 4 if canvas.large_text else 5, 6), strict=True
        ):
            write = partial(self._write, short_name(thing))
            inside = choice(canvas, f"write:{thing.id}", cell, False, write, sound="pencil")
            captioned(canvas, thing, inside.inset(-6, -2), size=26, bold=False)
        for word, cell in zip(_JOINING_WORDS, words.columns(len(_JOINING_WORDS), 6), strict=True):
            inside = choice(canvas, f"word:{word}", cell, False, partial(self._write, tr(word)), sound="pencil")
            canvas.text(tr(word), inside.inset(0, -5), LABEL.at_size(32))
        undo, onward = footer.columns(2, 10)
        rub_out = self._rub_out if self.fields[self.line].text else None
        tip = "" if rub_out else tr("This line is empty")
        button(canvas, "rub-out", undo, tr("Rub out a word"), rub_out, colour=PAPER, icon="cross", tip=tip)
        button(canvas, "new-line", onward, tr("Next line"), partial(self.on_type, "\n"), colour=PAPER, icon="next")

    def _open_at(self, leaf: int) -> None:
        self.line = leaf * _LINES

    def _write(self, word: str) -> None:
        field = self.fields[self.line]
        field.begin(select_all=False)
        field.type(f" {word} ")
        self._keep()

    def _rub_out(self) -> None:
        field = self.fields[self.line]
        field.text = "".join(field.text.rstrip().rpartition(" ")[:2])
        field.begin(select_all=False)
        self._keep()

    def _keep(self) -> None:
        self.marks.write_note(self.line, self.fields[self.line].text)

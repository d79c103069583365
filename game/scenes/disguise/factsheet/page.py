"""What the pages of a factsheet have in common."""

from game.match.notes import Notes
from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.factsheet.marks import Marks
from game.scenes.disguise.parts.sides import DisguiseTable
from game.ui.area import Area
from game.ui.canvas import Canvas


class Page:
    def __init__(self, table: DisguiseTable, notes: Notes) -> None:
        self.table, self.rules, self.cast = table, table.edition.rules, table.edition.rules.cast
        self.view: DisguiseView = notes.view
        self.marks = Marks.of(table, notes)
        assert self.view.sheet
        self.sheet = self.view.sheet
        self.leaf = 0
        """Of whatever on it is too long to show at once."""

    def draw(self, canvas: Canvas, area: Area) -> None:
        raise NotImplementedError

    def on_type(self, text: str) -> bool:
        return False

    def turn_to(self, leaf: int) -> None:
        self.leaf = leaf

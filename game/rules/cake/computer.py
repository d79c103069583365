"""The computer player."""

from collections.abc import Sequence
from random import Random

from game.core.seats import Level
from game.rules.cake.actions import Accuse, CakeAction, EndTurn, Look, Walk
from game.rules.cake.schema import BLANK, CakeEdition
from game.rules.cake.view import CakeView, Sheet

ROOKIE_WANDERS = 0.45
"""How often a rookie forgets what it was after, and looks or walks anywhere."""
WIDEST_GAMBLE = 2
"""A master under threat guesses among at most this many answers."""


class CakeComputer:
    def __init__(self, edition: CakeEdition, level: Level) -> None:
        self.rules, self.options, self.board = edition.rules, edition.options, edition.board
        self.level = level
        yellow = (space for space in self.board.spaces if space.kind == "yellow")
        self._ways_from = {
            space.room: self.board.shortest_routes(space.id, passages=self.options.passages) for space in yellow
        }

    def choose(self, view: CakeView, legal: Sequence[CakeAction], whim: Random) -> CakeAction:
        assert view.sheet is not None
        sheet = view.sheet
        if view.phase == "decide":
            sure = len(sheet.answers) == 1
            return Accuse(whim.choice(sheet.answers)) if sure or self._must_guess(view, sheet) else EndTurn()
        if self.level == "rookie" and whim.random() < ROOKIE_WANDERS:
            return whim.choice(legal)
        return max(legal, key=lambda action: (self._worth(action, view, sheet), whim.random()))

    def _must_guess(self, view: CakeView, sheet: Sheet) -> bool:
        if view.turns_to_bell is not None:
            return view.turns_to_bell == 1
        if self.level != "master" or len(sheet.answers) > WIDEST_GAMBLE:
            return False
        rivals = (seat for seat in range(len(view.looked)) if seat != view.seat and seat not in view.out)
        return any(len(self._still_needed(view.looked[rival], sheet)) <= 1 for rival in rivals)

    def _still_needed(self, looked: Sequence[str], sheet: Sheet) -> list[str]:
        """The pieces that someone has yet to lift, less those that we know to hide nothing."""
        pieces = (each.id for each in (*self.rules.characters, *self.rules.furniture))
        return [piece for piece in pieces if piece not in looked and sheet.seen.get(piece) != BLANK]

    def _is_news(self, piece: str, sheet: Sheet) -> bool:
        if piece in sheet.seen:
            return False
        if self.rules.is_furniture(piece):
            return len(sheet.drinks) > 1
        return len(sheet.times) > 1 or len(sheet.suspects) > 1

    def _worth(self, action: CakeAction, view: CakeView, sheet: Sheet) -> float:
        match action:
            case Look(piece):
                return self._is_news(piece, sheet)
            case Walk(character, to):
                piece_lifted = self.rules.piece_lifted_at(self.board.space[to], character)
                if piece_lifted and self._is_news(piece_lifted, sheet):
                    # Furniture is the harder to reach, so a master takes it while it can.
                    return 2 if self.level == "master" and self.rules.is_furniture(piece_lifted) else 1
                return self._nearness({**view.positions, character: to}, sheet)
        return 0

    def _nearness(self, positions: dict[str, str], sheet: Sheet) -> float:
        """Below 1, and higher the closer someone stands to each room that is still worth a visit."""
        rooms = (piece.room for piece in self.rules.furniture if self._is_news(piece.id, sheet))
        # Whoever stands on the yellow space must step off before it can be used again.
        steps = (min(len(self._ways_from[room][space]) - 1 or 3 for space in positions.values()) for room in rooms)
        return 1 / (2 + sum(steps))

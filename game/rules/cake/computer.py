"""The computer player."""

from collections.abc import Sequence
from math import prod
from random import Random

from game.core.seats import Level, others_from_left
from game.rules.cake.actions import Accuse, CakeAction, EndTurn, Look, Walk
from game.rules.cake.race import chance_to_lift, reach, threat, unlifted
from game.rules.cake.reasoner import worth_lifting
from game.rules.cake.schema import CakeEdition
from game.rules.cake.trek import Trek
from game.rules.cake.view import CakeView, Sheet

ROOKIE_WANDERS = 0.75
"""How often a rookie forgets what it was after, and looks or walks anywhere."""
WIDEST_GAMBLE = 6
"""A master under threat guesses among at most this many answers."""
WIDEST_LAST_GUESS = 12
"""With more answers left than this, a guess is not worth the turn that it costs should the envelope be wrong too."""
ALARMING_CHANCE = 0.5
"""A look about halves the answers, so waiting for one pays only while a rival is less likely than this to win."""
FURNITURE_FIRST = 0.3
"""Furniture is the harder to reach, so a master takes it while it can."""
BLOCKING = 1.0
"""What a master gives for spoiling the next player's roll, where a clue of its own is worth 1."""
PLANNING = 0.5
"""The same for its own next roll, which is worth less because others move the pieces first."""
GUARDING = 2.0
"""The same for letting the next roll reach the clue that the puppy is after."""
ROUNDS_A_CLUE = 4
"""A player who finds clues more slowly than this, with a die that lacks a colour, drops its plans and treks."""
TREK_WANDERS = 0.2
"""How often a trek takes any step, since a rival may be undoing the best one each turn."""
MOST_ROUNDS = 300
"""After this many, a player guesses. A board can be so cramped that some clue can never be reached."""


class CakeComputer:
    def __init__(self, edition: CakeEdition, level: Level) -> None:
        self.rules, self.options, self.board = edition.rules, edition.options, edition.board
        self.edition, self.level = edition, level
        self._trek = None if {"yellow", "white"} <= set(self.rules.die) else Trek(edition)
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
        if self.options.brisk and (len(sheet.answers) == 1 or _rounds(view) >= MOST_ROUNDS):
            return Accuse(whim.choice(sheet.answers))
        legal = [action for action in legal if not isinstance(action, Accuse)]
        if self.level == "rookie" and whim.random() < ROOKIE_WANDERS:
            return whim.choice(legal)
        wanted = worth_lifting(self.rules, sheet, view.lost)
        telling = self._most_urgent(view, [action for action in legal if self._piece_lifted(action) in wanted])
        if telling and self.level != "master":
            return whim.choice(telling)
        if self._trek and not telling and _rounds(view) > ROUNDS_A_CLUE * (len(sheet.seen) + 1):
            if whim.random() < TREK_WANDERS:
                return whim.choice(legal)
            steps = self._trek.steps_to_a_clue
            return min(legal, key=lambda action: (steps(_after(action, view), wanted), whim.random()))

        def merit(action: CakeAction) -> tuple[float, float, float]:
            # With no clue in reach, getting nearer comes before any plan, or two blockers would never finish.
            nearness = 0 if telling else self._nearness(_after(action, view), wanted)
            return nearness, self._plan(action, view, wanted) if self.level == "master" else 0, whim.random()

        return max(telling or legal, key=merit)

    def _most_urgent(self, view: CakeView, telling: list[CakeAction]) -> list[CakeAction]:
        """The looks that get to a clue just before the puppy does, if there are any."""
        for piece in (view.dog.piece, view.dog.next_piece) if view.dog else ():
            if saving := [action for action in telling if self._piece_lifted(action) == piece]:
                return saving
        return telling

    def _must_guess(self, view: CakeView, sheet: Sheet) -> bool:
        if view.sealed:
            return len(sheet.answers) <= WIDEST_LAST_GUESS
        if view.must_guess:
            return True
        if self.options.together:
            return False
        if _rounds(view) >= MOST_ROUNDS:
            return True
        # A sealed round gives everyone a last guess anyway, and riddles do not show how near a rival is.
        if self.options.seals_guesses or self.options.riddles:
            return False
        if self.level != "master" or len(sheet.answers) > WIDEST_GAMBLE:
            return False
        return 1 - prod(1 - threat(self.edition, view, sheet, rival) for rival in self._rivals(view)) > ALARMING_CHANCE

    def _rivals(self, view: CakeView) -> list[int]:
        """In the order in which they will play."""
        others = others_from_left(view.turn, len(view.looked))
        return [] if self.options.together else [seat for seat in others if seat not in (*view.out, *view.resting)]

    def _piece_lifted(self, action: CakeAction) -> str | None:
        if isinstance(action, Walk):
            return self.rules.piece_lifted_at(self.board.space[action.to], action.character)
        return action.piece if isinstance(action, Look) else None

    def _plan(self, action: CakeAction, view: CakeView, wanted: Sequence[str]) -> float:
        """How well a move leaves the pieces: near what we still need, and out of the next player's reach."""
        lifted, positions = self._piece_lifted(action), _after(action, view)
        steps, still_wanted = reach(self.edition, positions), [piece for piece in wanted if piece != lifted]
        worth = PLANNING * (chance_to_lift(self.rules, steps, still_wanted) + self._nearness(positions, still_wanted))
        if lifted and lifted in wanted and self.rules.is_furniture(lifted):
            worth += FURNITURE_FIRST
        if dog := view.dog:
            at_risk = dog.next_piece if lifted == dog.piece or dog.turns_left == 1 else dog.piece
            worth += GUARDING * chance_to_lift(self.rules, steps, [each for each in still_wanted if each == at_risk])
        for rival in self._rivals(view)[:1]:
            worth -= BLOCKING * chance_to_lift(self.rules, steps, unlifted(self.rules, view, rival))
        return worth

    def _nearness(self, positions: dict[str, str], wanted: Sequence[str]) -> float:
        """Below 1, and higher the closer someone stands to each room that is still worth a visit."""
        rooms = (piece.room for piece in self.rules.furniture if piece.id in wanted)
        # Whoever stands on the yellow space must step off before it can be used again.
        steps = (min(len(self._ways_from[room][space]) - 1 or 3 for space in positions.values()) for room in rooms)
        return 1 / (2 + sum(steps))


def _rounds(view: CakeView) -> int:
    return view.turns_taken // len(view.looked)


def _after(action: CakeAction, view: CakeView) -> dict[str, str]:
    return {**view.positions, action.character: action.to} if isinstance(action, Walk) else view.positions

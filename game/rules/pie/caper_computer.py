"""The computer player in a game with luck to push, pies to throw and second chances."""

from collections.abc import Sequence
from random import Random

from game.core.seats import Level
from game.rules.pie.actions import Accuse, Answer, Draw, EndTurn, LetFly, PieAction, Roll, TakeAim, TakePassage, Walk
from game.rules.pie.computer import ROOKIE_WANDERS, PieComputer
from game.rules.pie.schema import PieEdition
from game.rules.pie.tactics import PATIENCE, is_about_to_be_beaten, room_worths
from game.rules.pie.view import Notebook, PieView

EVEN_ODDS = 2
"""With this many answers left, a guess is worth the turn that it may cost."""
ROOKIE_PUSHES = 0.75
"""How often a rookie draws again, whatever is at stake."""
MASTER_CAUTION = 0.1
"""In clues: what a master reckons that a spill also gives its rivals."""
PIES_SAVED, LAST_CLUES = 2, 2
"""A master keeps this many pies until this few clues are left, since early clues are the first to be dropped."""


def computer_player(edition: PieEdition, level: Level) -> PieComputer:
    return CaperComputer(edition, level) if edition.options.is_caper else PieComputer(edition, level)


class CaperComputer(PieComputer):
    def __init__(self, edition: PieEdition, level: Level) -> None:
        super().__init__(edition, level)
        self._middle = edition.rules.accusation_room.id

    def choose(self, view: PieView, legal: Sequence[PieAction], whim: Random) -> PieAction:
        assert view.secrets
        book = view.secrets.notebook
        if view.phase == "aim":
            return LetFly()
        if view.phase == "walk":
            return self._walk(view, legal, book, whim)
        if view.phase not in ("roll", "decide"):
            return super().choose(view, legal, whim)
        if view.draws_at_once:
            return Draw()
        if view.in_reach and book.answers_left > 1 and not self._saves_pie(view):
            return TakeAim(whim.choice(view.in_reach) if self.level == "rookie" else view.in_reach[0])
        if isinstance(legal[-1], Accuse) and self._is_ready(view, book):
            return Accuse(self._best_guess(view, book, whim))
        if Draw() in legal and self._dares_draw(view, whim):
            return Draw()
        stays = view.phase == "decide" or (view.stage == "finale" and EndTurn() in legal)
        return EndTurn() if stays else self._way_out(view, book, whim)

    def _is_ready(self, view: PieView, book: Notebook) -> bool:
        options = self.edition.options
        # In the scramble every turn brings more clues, so a master waits for them unless it must guess.
        can_wait = self.level == "master" and view.stage == "finale" and not options.showdown
        if book.answers_left <= (EVEN_ODDS if options.second_chances and not can_wait else 1):
            return True
        if view.stage != "finale":
            return False
        if options.showdown:
            return self._should_accuse(view, book)
        return self.level == "master" and is_about_to_be_beaten(view, self._distances, self._middle)

    def _saves_pie(self, view: PieView) -> bool:
        return self.level == "master" and view.clues_left > LAST_CLUES and len(view.carried[view.turn]) <= PIES_SAVED

    def _best_guess(self, view: PieView, book: Notebook, whim: Random) -> Answer:
        if self.level == "rookie":  # It may repeat a mistake that it has heard.
            return Answer(*map(whim.choice, book.possible))
        # Whoever accused wrongly had not seen the cards that they named, which makes those likelier.
        named = [part for slip in view.wrong_slips for part in slip.parts] if self.level == "master" else []
        return max(book.answers, key=lambda answer: (sum(map(named.count, answer.parts)), whim.random()))

    def _dares_draw(self, view: PieView, whim: Random) -> bool:
        if not view.haul:
            return True
        if self.level == "rookie":
            return whim.random() < ROOKIE_PUSHES
        return view.worth_of_pushing > MASTER_CAUTION * (self.level == "master")

    def _way_out(self, view: PieView, book: Notebook, whim: Random) -> PieAction:
        if not view.passage or view.stage == "finale" or self._is_ready(view, book):
            return Roll()
        if self.edition.options.spent_cards_return:
            return self._move(view, [Roll(), TakePassage()], whim)
        if self.level != "master":
            return Roll() if view.decks[view.passage].refusal else TakePassage()
        worths, turns = room_worths(self.edition, view), self._distances.turns_by_rolling(view.positions[view.turn])
        by_rolling = max(worth * PATIENCE ** (turns[room] - 1) for room, worth in worths.items())
        return TakePassage() if worths[view.passage] >= by_rolling else Roll()

    def _walk(self, view: PieView, legal: Sequence[PieAction], book: Notebook, whim: Random) -> PieAction:
        if self.level == "rookie" and whim.random() < ROOKIE_WANDERS:
            return whim.choice(legal)
        if self._is_ready(view, book) and view.stop_for(self._middle) in view.routes:
            return Walk(view.stop_for(self._middle))
        if self.edition.options.spent_cards_return:  # No deck ever empties, so the nearest may long have been dry.
            return self._move(view, legal, whim)
        if self.level != "master" and view.leads:
            return Walk(view.stop_for(view.leads[0]))
        worths = room_worths(self.edition, view)

        def worth_of_stopping(stop: str) -> tuple[float, float]:
            turns = self._distances.turns(stop)
            next_best = max(worth * PATIENCE ** turns[room] for room, worth in worths.items() if room != stop)
            return worths.get(stop, 0) + next_best, whim.random()

        return Walk(max(view.routes, key=worth_of_stopping))

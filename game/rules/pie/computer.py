"""The computer player."""

from collections.abc import Sequence
from random import Random

from game.core.seats import Level
from game.rules.pie.actions import Accuse, Answer, Draw, EndTurn, PieAction, Reveal, Roll, TakePassage, Throw, Walk
from game.rules.pie.distances import Distances
from game.rules.pie.odds import can_learn_more
from game.rules.pie.planner import Plan
from game.rules.pie.reasoner import fill_notebook
from game.rules.pie.schema import PieEdition
from game.rules.pie.view import Notebook, PieView, Secrets

ROOKIE_WANDERS = 0.45
"""How often a rookie forgets where it was going, and walks anywhere."""
ROOKIE_FORGETS = 0.03
"""How often each revealed clue slips a rookie's mind as it writes an accusation."""
MASTER_FORESIGHT = 2
"""How many draws beyond the next one a master plans."""
ALARMING_CHANCE = 0.1
"""A master guesses once a rival who knows the answer is this likely to get in and accuse next turn."""


class PieComputer:
    def __init__(self, edition: PieEdition, level: Level) -> None:
        self.edition, self.rules = edition, edition.rules
        self.level = level
        self._distances = Distances(edition)

    def choose(self, view: PieView, legal: Sequence[PieAction], whim: Random) -> PieAction:
        assert view.secrets is not None
        match view.phase:
            case "roll" | "walk":
                return self._move(view, legal, whim)
            case "decide":
                return self._decide(view, view.secrets, legal, whim)
            case "splat":
                x, y = (round(whim.triangular(15, 85)) for _ in "xy")
                return Throw(whim.choice(list(self.rules.missiles(self.edition.options))), x, y)
            case "reveal" | "all-reveal" | "showdown" if self.level != "rookie":
                return Reveal(self._least_missed(view.secrets.hand, whim))
        return whim.choice(legal)

    def _move(self, view: PieView, legal: Sequence[PieAction], whim: Random) -> PieAction:
        if len(legal) == 1 or (self.level == "rookie" and whim.random() < ROOKIE_WANDERS):
            return whim.choice(legal)
        plan = Plan(self.edition, self._distances, view, MASTER_FORESIGHT if self.level == "master" else 0)
        if view.passage:
            by_passage, by_rolling = (
                plan.worth_of_stopping(view.passage),
                plan.worth_of_rolling(view.positions[view.turn]),
            )
            return TakePassage() if by_passage >= by_rolling else Roll()
        return Walk(max(view.routes, key=lambda stop: (plan.worth_of_stopping(stop), whim.random())))

    def _decide(self, view: PieView, secrets: Secrets, legal: Sequence[PieAction], whim: Random) -> PieAction:
        if view.stage == "finale" and self._should_accuse(view, secrets.notebook):
            notebook = self._as_remembered(view, secrets, whim) if self.level == "rookie" else secrets.notebook
            return Accuse(Answer(*map(whim.choice, notebook.possible)))
        return Draw() if Draw() in legal else EndTurn()

    def _should_accuse(self, view: PieView, notebook: Notebook) -> bool:
        if notebook.answers_left == 1 or not can_learn_more(self.edition, view):
            return True
        # After the showdown, whoever still holds a clue has seen them all.
        in_the_know = (seat for seat, size in enumerate(view.hand_sizes) if size and seat not in view.retired)
        return self.level == "master" and any(
            self._distances.chance_to_enter(view.positions[rival], self.rules.accusation_room.id) >= ALARMING_CHANCE
            for rival in in_the_know
        )

    def _as_remembered(self, view: PieView, secrets: Secrets, whim: Random) -> Notebook:
        remembered = [shown for shown in view.revealed if whim.random() >= ROOKIE_FORGETS]
        return fill_notebook(self.rules, view.turn, secrets.hand, remembered)

    def _least_missed(self, hand: Sequence[str], whim: Random) -> str:
        """Clues of different kinds leave rivals more answers to choose from, so part with the commonest kind."""
        by_kind = [[clue for clue in hand if clue in kind] for kind in self.rules.clues_by_kind]
        return whim.choice(max(by_kind, key=lambda clues: (len(clues), whim.random())))

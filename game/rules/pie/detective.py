"""The reasoner's notebook, put into marks and hints."""

from collections.abc import Sequence
from functools import partial
from math import prod

from game.core.detection import Finding, Hint, Remark, narrowed, rings_and_crosses, verdict
from game.rules.pie.actions import Answer
from game.rules.pie.odds import can_learn_more, clue_chances
from game.rules.pie.reasoner import fill_notebook
from game.rules.pie.schema import PieEdition
from game.rules.pie.view import PieView, Secrets
from game.words import tr, trn

_ROOMS_COMPARED = 3


class PieDetective:
    def __init__(self, edition: PieEdition, names: Sequence[str]) -> None:
        self.edition, self.rules, self.names = edition, edition.rules, names

    def findings(self, view: PieView) -> list[Finding]:
        secrets = _secrets(view)
        book = secrets.notebook
        in_sight = {*book.seen, *(secrets.pouch.parts if secrets.pouch else ())}
        marks = rings_and_crosses(self.rules.clues_by_kind, book.allows)
        return [Finding(id, mark, id in in_sight, partial(self._argue, view, id, mark)) for id, mark in marks]

    def lead(self, view: PieView) -> Hint:
        book, mention, goal = _secrets(view).notebook, self.rules.mention, self.rules.accusation_room.id
        if book.answers_left == 1:
            answer = Answer(*(kind[0] for kind in book.possible))
            words = tr("It was {answer}. Accuse in {room}!", answer=self.rules.spell_out(answer), room=mention(goal))
            facts = tuple(self._conclusion(part, "ring") for part in answer.parts)
            return Hint(tr("You have all the clues that you need."), facts, Remark(words, answer.parts))
        if view.haul and view.seat == view.turn and not view.decks[view.positions[view.turn]].refusal:
            return self._whether_to_push(view)
        if view.stage == "hunt":
            return self._where_to_draw(view)
        facts = tuple(
            Remark(tr("You have not seen {card}.", card=mention(clue)), (clue,))
            for kind in book.possible
            for clue in kind
            if len(kind) > 1
        )
        if not self.edition.options.showdown:
            words = tr(
                "Throw a pie to read one, wait for them to drop, or guess in {room}: 1 in {count}.",
                room=mention(goal),
                count=book.answers_left,
            )
        elif view.stage == "showdown" or can_learn_more(self.edition, view):
            words = tr(
                "Go to {room}. Draw there for an All Reveal, or risk a guess: 1 in {count}.",
                room=mention(goal),
                count=book.answers_left,
            )
        else:
            words = tr(
                "No card can tell you more. Guess in {room}: 1 in {count}.", room=mention(goal), count=book.answers_left
            )
        return Hint(tr("The clues that you lack are in other hands."), facts, Remark(words, (goal,)))

    def progress(self, view: PieView) -> float:
        assert view.seat is not None
        secrets = _secrets(view)
        book = fill_notebook(
            self.rules, view.seat, secrets.hand, (*view.revealed, *secrets.read), None, view.wrong_slips
        )
        return narrowed(book.answers_left, prod(map(len, self.rules.clues_by_kind)))

    def _whether_to_push(self, view: PieView) -> Hint:
        here = (view.positions[view.turn],)
        odds = tr("{clues} of the {cards} cards left are clues.", clues=view.clues_left, cards=view.cards_left)
        stake = trn("A Splat would spill 1 clue.", "A Splat would spill {count} clues.", view.haul)
        advice = tr("The odds favour another draw.") if view.worth_of_pushing > 0 else tr("Stop while you are ahead.")
        facts = Remark(odds, here), Remark(stake, ("splat",))
        return Hint(tr("Weigh what you could win against what you could lose."), facts, Remark(advice, here))

    def _where_to_draw(self, view: PieView) -> Hint:
        assert view.seat is not None
        mention, chances = self.rules.mention, clue_chances(self.edition, view)
        here = view.positions[view.seat]
        ways = self.edition.board.shortest_routes(here, passages=True)
        # A deck's refusal is meant for the player whose turn it is.
        rooms = [room for room in chances if view.turn != view.seat or not view.decks[room].refusal] or list(chances)
        if not (view.turn == view.seat and view.phase == "decide"):
            rooms = [room for room in rooms if room != here] or rooms
        rooms.sort(key=lambda room: -chances[room] / len(ways[room]))
        facts = tuple(
            Remark(
                tr(
                    "Cards in {room}: {count}\nSteps away: {steps}",
                    room=mention(room),
                    count=view.decks[room].size,
                    steps=len(ways[room]) - 1,
                ),
                (room,),
            )
            for room in rooms[:_ROOMS_COMPARED]
        )
        hidden = self.rules.clues_to_find - view.clues_found
        nudge = tr("Nothing new follows yet. Clues still lying in the rooms: {count}.", count=hidden)
        return Hint(nudge, facts, Remark(tr("Try drawing in {room}.", room=mention(rooms[0])), (rooms[0],)))

    def _argue(self, view: PieView, clue: str, mark: str) -> Hint:
        secrets = _secrets(view)
        kind, row = next((kind, row) for kind, row in enumerate(self.rules.clues_by_kind) if clue in row)
        nudge = (tr("Think about who threw it."), tr("Think about the pies."), tr("Think about the rooms."))[kind]
        conclusion = self._conclusion(clue, mark)
        if clue in secrets.notebook.seen:
            return Hint(nudge, (self._sighting(view, clue),), conclusion)
        if secrets.pouch:
            inside = secrets.pouch.parts[kind]
            words = tr("You saw {card} in the pouch.", card=self.rules.mention(inside))
            return Hint(nudge, (Remark(words, (inside,)),), conclusion)
        if mark == "cross":
            tried = (slip for slip in view.wrong_slips if clue in slip.parts)
            heard = (
                Remark(tr("It was not {answer}.", answer=self.rules.spell_out(slip)), slip.parts) for slip in tried
            )
            return Hint(nudge, tuple(heard), conclusion, tr("Every answer that it could be part of has been tried."))
        facts = tuple(self._sighting(view, other) for other in row if other != clue)
        if not secrets.notebook.seen.keys() >= set(row) - {clue}:
            return Hint(nudge, facts, conclusion, tr("All the others are ruled out, so it is the only one left."))
        return Hint(nudge, facts, conclusion, tr("You have seen all the others, so it is the only one left."))

    def _sighting(self, view: PieView, clue: str) -> Remark:
        card = self.rules.mention(clue)
        if shown := next((each for each in view.revealed if each.clue == clue), None):
            return Remark(tr("{name} showed {card} to everyone.", name=self.names[shown.seat], card=card), (clue,))
        if read := next((each for each in _secrets(view).read if each.clue == clue), None):
            return Remark(
                tr("Your pie showed that {name} holds {card}.", name=self.names[read.seat], card=card), (clue,)
            )
        if clue not in _secrets(view).hand:
            return Remark(tr("Wrong accusations rule out {card}.", card=card), (clue,))
        return Remark(tr("You hold {card}.", card=card), (clue,))

    def _conclusion(self, clue: str, mark: str) -> Remark:
        return verdict(clue, self.rules.mention(clue), mark)


def _secrets(view: PieView) -> Secrets:
    assert view.secrets is not None
    return view.secrets

"""The computer player."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random

from game.core.seats import Level
from game.rules.disguise import actions as act
from game.rules.disguise.actions import DisguiseAction
from game.rules.disguise.interrogation import may_be_declined, true_reply
from game.rules.disguise.knowledge import Knowledge
from game.rules.disguise.murders import LETTERS
from game.rules.disguise.par import most_letters
from game.rules.disguise.reasoner import Reasoner
from game.rules.disguise.schema import DisguiseEdition
from game.rules.disguise.strategy import card_worth, doubt_by_letter, should_gamble, should_request
from game.rules.disguise.view import DisguiseView

ROOKIE_FORGETS = 0.15
"""How often a card or an answer slips a rookie's mind."""
ROOKIE_WANDERS = 0.2
"""How often a rookie spends its turn on an idle question."""
ASKS_FOR_A_CARD = 0.5
"""How often a player with no plan asks another side, when it could draw."""
QUESTIONS_WEIGHED: dict[Level, int | None] = {"rookie": 1, "sleuth": 3, "master": None}
"""How many useful questions each level compares before asking one. None is all of them."""
SUSPECTS_RISKED: dict[Level, int] = {"rookie": 2, "sleuth": 1, "master": 1}
"""Each level stakes a card on an unmasking once a rival can be no more suspects than this."""
TRIES_IN_A_GO = 3
PATIENCE = 6
"""Someone who has been unsure this often is not asked again."""


class DisguiseComputer:
    def __init__(self, edition: DisguiseEdition, level: Level) -> None:
        self.rules, self.level = edition.rules, level
        self._reasoner_for = cache(Reasoner)

    def choose(self, view: DisguiseView, legal: Sequence[DisguiseAction], whim: Random) -> DisguiseAction:
        known = Knowledge(self.rules, view, whim, ROOKIE_FORGETS if self.level == "rookie" else 0, self._reasoner_for)
        match view.phase:
            case "decide" if view.score:
                return self._play_alone(known, legal, whim)
            case "turn":
                return self._take_turn(known, legal, whim)
            case "ask":
                return self._interrogate(known, legal, whim)
            case "answer":
                assert view.asking is not None
                return act.Answer(true_reply(view.asking.question, known.sheet.identities[view.asking.asked.index]))
            case "request":
                return self._request(known, legal, whim) if known.cards_to_be_had else act.Pass()
            case "give":
                return self._give(known, legal, whim)
            case "decide":
                return act.Accuse(known.best_guess(whim)) if self._should_accuse(known, whim) else act.EndTurn()
            case "unmask":
                surest = min(view.masked, key=lambda person: len(known.opponents[person.index]))
                return act.Unmask(surest.index, whim.choice(known.opponents[surest.index]))
        return legal[0]

    def _play_alone(self, known: Knowledge, legal: Sequence[DisguiseAction], whim: Random) -> DisguiseAction:
        backs = [back.tags for back in known.view.on_offer]
        if act.PlayOn() in legal:
            return act.PlayOn()
        if known.has_solved or not backs:
            return act.Accuse(known.best_guess(whim))
        return act.Take(whim.randrange(len(backs)) if self.level == "rookie" else most_letters(backs, whim))

    def _interrogate(self, known: Knowledge, legal: Sequence[DisguiseAction], whim: Random) -> DisguiseAction:
        if unmasking := self._unmasking(known, legal, whim):
            return unmasking
        for_a_card = any(isinstance(each, act.Unmask) for each in legal)
        question = len(known.view.tried) < TRIES_IN_A_GO and self._question(known, whim, one_at_a_time=for_a_card)
        return question or act.Pass()

    def _unmasking(self, known: Knowledge, legal: Sequence[DisguiseAction], whim: Random) -> act.Unmask | None:
        """None unless one is allowed, and worth the card."""
        allowed = (each for each in legal if isinstance(each, act.Unmask))
        likely = [
            each
            for each in allowed
            if each.suspect in (theirs := known.opponents[each.person]) and len(theirs) <= SUSPECTS_RISKED[self.level]
        ]
        return whim.choice(likely) if likely else None

    def _take_turn(self, known: Knowledge, legal: Sequence[DisguiseAction], whim: Random) -> DisguiseAction:
        view = known.view
        # While a round of interrogations is still to come, an unmasking need not cost a turn.
        if view.scenes_shown >= view.scenes_in_all - 1 and (unmasking := self._unmasking(known, legal, whim)):
            return unmasking
        if self.level == "rookie" and whim.random() < ROOKIE_WANDERS:
            # Never an idle replay, which the people at the table would have to sit through.
            answerable = {each.id for each in view.questions if not may_be_declined(each)}
            idle = [each for each in legal if isinstance(each, act.Ask) and each.question in answerable]
            if idle:
                return whim.choice(idle)
        if (known.has_solved or not view.pile + known.cards_to_be_had) and (question := self._question(known, whim)):
            return question
        if self.level == "master":
            would_rather_ask = should_request(known)
        else:
            would_rather_ask = known.cards_to_be_had > 0 and whim.random() < ASKS_FOR_A_CARD
        return self._request(known, legal, whim) if would_rather_ask or not view.pile else act.Draw()

    def _request(self, known: Knowledge, legal: Sequence[DisguiseAction], whim: Random) -> DisguiseAction:
        view = known.view
        doubt = doubt_by_letter(known) if self.level == "master" else dict.fromkeys(LETTERS, 0.0)
        mine = [each for each in view.requests if each.asker == view.seat]
        refusals = Counter((each.asked, each.letter) for each in mine if not each.granted)
        taken = (each for each in known.sheet.trades if each.taker == view.seat)
        repeats = Counter((each.giver, each.letter) for each in taken if known.sheet.received.count(each.card) > 1)

        def promise(request: act.Request) -> tuple[bool, int, float, int, float]:
            has_cards, asked = view.hand_sizes[request.seat] > 0, (request.seat, request.letter)
            return has_cards, -repeats[asked], doubt[request.letter], -refusals[asked], whim.random()

        return max((each for each in legal if isinstance(each, act.Request)), key=promise)

    def _give(self, known: Knowledge, legal: Sequence[DisguiseAction], whim: Random) -> DisguiseAction:
        owed = [card for card in known.sheet.cards if act.Give(card.id) in legal]
        old = {each.card for each in known.sheet.trades if known.view.turn in (each.giver, each.taker)}
        if not known.view.pile:
            # Sides that handed the same cards to and fro would never finish.
            owed = [card for card in owed if card.id not in old] or owed
        if self.level != "master":
            return act.Give(whim.choice(owed).id)
        return act.Give(min(owed, key=lambda card: (card.id not in old, card_worth(card), whim.random())).id)

    def _question(self, known: Knowledge, whim: Random, *, one_at_a_time: bool = False) -> act.Ask | None:
        """None if no answer could tell it anything. `one_at_a_time` keeps to whoever is nearest to being unmasked."""
        heard = known.view.interrogations
        asked = {(each.asked.index, each.question.id) for each in heard if each.question}
        shrugs = Counter(each.asked.index for each in heard if each.question and each.reply == "unsure")
        answerable = [(each.id, set(each.fits)) for each in known.view.questions if not may_be_declined(each)]
        useful: list[tuple[int, int, str]] = []
        for person, suspects in known.opponents.items():
            for question, fits in answerable if len(suspects) > 1 and shrugs[person] < PATIENCE else ():
                yeses = len(fits.intersection(suspects))
                if (sure_to_clear := min(yeses, len(suspects) - yeses)) and (person, question) not in asked:
                    useful.append((sure_to_clear, person, question))
        if not useful:
            return None
        if one_at_a_time:
            fewest = min(len(known.opponents[person]) for _, person, _ in useful)
            useful = [each for each in useful if len(known.opponents[each[1]]) == fewest]
        whim.shuffle(useful)
        _, person, question = max(useful[: QUESTIONS_WEIGHED[self.level]], key=lambda each: each[0])
        return act.Ask(person, question)

    def _should_accuse(self, known: Knowledge, whim: Random) -> bool:
        if known.view.suspense:
            return True
        if self.level == "master":
            # Even if it then slips, it wins unless a rival can solve the case on the spot (D16).
            return known.has_solved or should_gamble(known)
        return known.has_solved and self._question(known, whim) is None

"""Which screen shows each of a side's secrets."""

from functools import partial

from game.core.pending import Pending, SecretChoice, SecretLook
from game.match.channel import Channel
from game.rules.disguise.actions import DisguiseAction
from game.rules.disguise.schema import DisguiseOptions, DisguiseRules
from game.rules.disguise.view import DisguiseView
from game.scenes.disguise.factsheet.deal import DealScene
from game.scenes.disguise.factsheet.facts import FactsPage
from game.scenes.disguise.factsheet.form import FormScene
from game.scenes.disguise.factsheet.giving import GivingScene
from game.scenes.disguise.factsheet.red_filter import RedFilterScene
from game.scenes.disguise.factsheet.scene import FactsheetScene
from game.scenes.table.usher import Opening
from game.ui.stage import Stage
from game.words import tr

DisguiseChannel = Channel[DisguiseRules, DisguiseOptions, DisguiseAction, DisguiseView]


class _Visit:
    """A hint is a move that leaves the factsheet open, so the next move answers the position after it."""

    def __init__(self, channel: DisguiseChannel) -> None:
        self._channel, self._act = channel, channel.answering()

    def act(self, action: DisguiseAction) -> None:
        self._act(action)
        self._act = self._channel.answering()


def open_secret(stage: Stage, channel: DisguiseChannel, pending: Pending) -> Opening:
    table, view, notes, act = channel.table, channel.view, channel.notes, _Visit(channel).act
    unread = [each for each in channel.pending() if isinstance(each, SecretLook) and each.kind == "card"]
    read = partial(channel.seen, *unread)
    match pending:
        case SecretLook(kind="deal"):
            return Opening(DealScene(table, notes, read), tr("Find out who you are."))
        case SecretLook(kind="solution") if (sheet := view.sheet) and sheet.accusation and sheet.solution:
            check = RedFilterScene(table.edition.rules.cast, sheet.accusation, sheet.solution, alone=bool(view.score))
            # It follows the form, so that a roomful of guests shut their eyes only once.
            return Opening(check, tr("Check your accusation with the red filter."), follows=True)
        case SecretLook(kind="accusation"):
            return Opening(FormScene(table, notes, act), tr("It is time to write your accusation."), optional=True)
        case SecretChoice(actions=gifts) if view.requesting:
            why = tr("Choose a card for {name}.", name=table.seats[view.requesting.asker].name)
            return Opening(GivingScene(table, notes, gifts, act), why, optional=True)
    facts = FactsPage(table, notes, stage, [int(look.things[0]) for look in unread])
    factsheet = FactsheetScene(facts, notes, read, act)
    if pending.kind == "card":
        return Opening(factsheet, tr("You have something new to read."))
    return Opening(factsheet, tr("It is time to read your factsheet."), optional=True)

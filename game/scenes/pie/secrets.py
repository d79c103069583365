"""Which screen shows each of a player's secrets."""

from collections.abc import Sequence
from functools import partial

from game.core.pending import Pending, SecretChoice, SecretLook
from game.match.channel import Channel
from game.rules.pie.actions import Accuse, Answer, PieAction, Reveal
from game.rules.pie.schema import PieOptions, PieRules
from game.rules.pie.view import PieView
from game.scenes.detection.accusation import AccusationScene
from game.scenes.detection.notebook import notebook_rows
from game.scenes.pie.hand import Cause, ChooseCluesScene, ClueScene, HandScene
from game.scenes.pie.looks import categories, subjects
from game.scenes.pie.pouch import PouchScene
from game.scenes.table.usher import Opening
from game.words import tr

PieChannel = Channel[PieRules, PieOptions, PieAction, PieView]


class PieSecrets:
    def __init__(self) -> None:
        self._showdown_picks: list[str] = []
        """They are chosen all at once, and then shown one to a move."""

    def __call__(self, channel: PieChannel, pending: Pending) -> Opening | None:
        rules, view, notes, act = channel.table.edition.rules, channel.view, channel.notes, channel.answering()
        assert view.secrets
        match pending:
            case SecretLook(kind="clue", things=clues):
                return Opening(
                    ClueScene(rules, notes, *subjects(rules, clues)), tr("It is time to read your clue."), follows=True
                )
            case SecretLook(kind="read", things=(clue,)):
                holder = channel.table.seats[view.secrets.notebook.seen[clue]].name
                loose = ClueScene(rules, notes, *subjects(rules, [clue]), holder=holder)
                return Opening(loose, tr("It is time to read the clue that fell out."), follows=True)
            case SecretLook(kind="pouch", things=pouch) if slip := view.secrets.slip:
                inside = PouchScene(subjects(rules, slip.parts), subjects(rules, pouch))
                return Opening(inside, tr("It is time to open the pouch."), follows=True)
            case SecretLook(kind="accusation"):
                stakes = tr("Nobody else sees this slip. If it is wrong, you retire.")
                if channel.table.edition.options.second_chances:
                    stakes = tr("Everyone will hear it. If it is wrong, you get a pie in the face and miss a turn.")
                form = AccusationScene(notebook_rows(categories(rules), notes), stakes, partial(_objection, view))
                form.on_confirm = lambda: act(Accuse(Answer(*form.picks)))
                return Opening(form, tr("It is time to write your accusation."), optional=True)
            case SecretChoice():
                return self._choose_clues(channel, view.secrets.hand)
        hand = HandScene(rules, notes, subjects(rules, view.secrets.hand), view.clues_found < rules.clues_to_find)
        return Opening(hand, tr("It is time to read your notebook."), optional=True)

    def _choose_clues(self, channel: PieChannel, hand: tuple[str, ...]) -> Opening | None:
        """Hand sizes are public, so whoever must show all that they hold needs no curtain."""
        rules, showdown, act = channel.table.edition.rules, channel.view.showdown, channel.answering()
        to_show = 1 if not showdown else len(hand) - showdown.keeps * (channel.seat == showdown.keeper)
        if picks := hand if to_show == len(hand) else [clue for clue in self._showdown_picks if clue in hand]:
            act(Reveal(picks[0]))
            return None

        def show(picks: list[str]) -> None:
            self._showdown_picks = picks if showdown else []
            act(Reveal(picks[0]))

        choosing = ChooseCluesScene(rules, channel.notes, subjects(rules, hand), to_show, _cause(channel), show)
        return Opening(choosing, tr("It is time to choose what to show."))


def _objection(view: PieView, picks: Sequence[str]) -> str:
    return tr("Careful! That has been tried, and was wrong.") if Answer(*picks) in view.wrong_slips else ""


def _cause(channel: PieChannel) -> Cause:
    view, table = channel.view, channel.table
    if view.showdown or not view.card:
        return Cause("icons/cards.svg", tr("The last clue is found, so this is the showdown."))
    drawn = table.edition.rules.action_cards[view.card]
    if channel.seat == view.turn:
        return Cause(drawn.picture, tr("You drew the {card} card.", card=drawn.name))
    return Cause(drawn.picture, tr("{name} drew the {card} card.", name=table.seats[view.turn].name, card=drawn.name))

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
from game.scenes.pie.choices import stakes_of
from game.scenes.pie.hand import ChooseCluesScene, ClueScene, HandScene
from game.scenes.pie.looks import categories, subjects
from game.scenes.pie.pouch import PouchScene
from game.scenes.pie.showing import cause, count_to_show, set_aside, show_clues
from game.scenes.table.usher import Opening
from game.words import tr, trn

PieChannel = Channel[PieRules, PieOptions, PieAction, PieView]


class PieSecrets:
    def __call__(self, channel: PieChannel, pending: Pending) -> Opening | None:
        rules, view, notes, act = channel.table.edition.rules, channel.view, channel.notes, channel.answering()
        assert view.secrets
        match pending:
            case SecretLook(kind="clue", things=clues):
                why = trn("It is time to read your clue.", "It is time to read your {count} clues.", len(clues))
                return Opening(ClueScene(rules, notes, *subjects(rules, clues)), why, follows=True)
            case SecretLook(kind="read", things=(clue,)):
                holder = channel.table.seats[view.secrets.notebook.seen[clue]].name
                loose = ClueScene(rules, notes, *subjects(rules, [clue]), holder=holder)
                return Opening(loose, tr("It is time to read the clue that fell out."), follows=True)
            case SecretLook(kind="pouch", things=pouch) if slip := view.secrets.slip:
                inside = PouchScene(subjects(rules, slip.parts), subjects(rules, pouch))
                return Opening(inside, tr("It is time to open the pouch."), follows=True)
            case SecretLook(kind="accusation"):
                stakes = stakes_of(channel.table.edition.options)
                form = AccusationScene(notebook_rows(categories(rules), notes), stakes, partial(_objection, view))
                form.on_confirm = lambda: act(Accuse(Answer(*form.picks)))
                return Opening(form, tr("It is time to write your accusation."), optional=True)
            case SecretChoice():
                return self._choose_clues(channel, view.secrets.hand)
        hand = HandScene(rules, notes, subjects(rules, view.secrets.hand), view.clues_found < rules.clues_to_find)
        return Opening(hand, tr("It is time to read your notebook."), optional=True)

    def _choose_clues(self, channel: PieChannel, hand: tuple[str, ...]) -> Opening | None:
        """Hand sizes are public, so whoever must show all that they hold needs no curtain."""
        rules, view, notes, act = channel.table.edition.rules, channel.view, channel.notes, channel.answering()
        to_show = count_to_show(view)
        if picks := hand if to_show == len(hand) else set_aside(view, notes):
            act(Reveal(picks[0]))
            return None
        show = partial(show_clues, notes, act)
        choosing = ChooseCluesScene(rules, notes, subjects(rules, hand), to_show, cause(channel.table, view), show)
        return Opening(choosing, tr("It is time to choose what to show."))


def _objection(view: PieView, picks: Sequence[str]) -> str:
    return tr("Careful! That has been tried, and was wrong.") if Answer(*picks) in view.wrong_slips else ""

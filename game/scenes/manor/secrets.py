"""Which screen shows each of a player's secrets."""

from functools import partial

from game.core.pending import Pending, SecretChoice, SecretLook
from game.match.channel import Channel
from game.match.notes import Notes
from game.rules.manor.actions import Accuse, Answer, EndTurn, ManorAction, Show, Suggest
from game.rules.manor.schema import ManorOptions, ManorRules
from game.rules.manor.view import ManorView, Suggestion
from game.scenes.manor.accusing import ManorAccusationScene
from game.scenes.manor.looks import Cast, ManorTable
from game.scenes.manor.tasks import Moves, NewCardScene, ReadingScene, ShowingScene, SuggestingScene
from game.scenes.table.usher import Opening
from game.words import tr

ManorChannel = Channel[ManorRules, ManorOptions, ManorAction, ManorView]


def lone_notes(table: ManorTable) -> Notes | None:
    return Channel(table, table.people[0]).notes if len(table.people) == 1 else None


def open_secret(channel: ManorChannel, pending: Pending) -> Opening | None:
    cast, view, notes, act = Cast(channel.table), channel.view, channel.notes, channel.answering()
    assert view.secrets
    is_alone = not channel.table.curtains_due
    match pending:
        case SecretChoice(actions=(only,)) if is_alone:
            act(only)
            return None
        case SecretLook(kind="hand") if is_alone:
            channel.seen(pending)  # It lies beside the board.
            return None
        case SecretChoice(actions=actions):
            showing = ShowingScene(cast, notes, [each.card for each in actions], lambda card: act(Show(card)))
            return Opening(showing, tr("It is time to choose what to show."))
        case SecretLook(kind="hand", things=hand):
            asking = Moves(suggestion=partial(_suggestion, channel, cast) if view.phase == "suggest" else None)
            dealt = ReadingScene(cast, notes, tr("Your cards"), hand, asking)
            return Opening(dealt, tr("It is time to see your cards."), follows=True)
        case SecretLook(kind="corner", things=(card,)):
            found = NewCardScene(cast, notes, tr("You find this card"), card, Moves())
            return Opening(found, tr("It is time to look at the card in this room."))
        case SecretLook(kind="answer", things=(card,)):
            entry = view.record[-1]
            assert isinstance(entry, Suggestion) and entry.shown_by is not None
            title = tr("{name} shows you this", name=cast.players[entry.shown_by].name)
            answer = NewCardScene(cast, notes, title, card, _moves(channel, cast))
            return Opening(answer, tr("It is time to see the card that you are shown."), follows=True)
        case SecretLook(kind="envelope", things=cards):
            inside = ReadingScene(cast, notes, tr("In the envelope. Tell nobody!"), cards, Moves())
            return Opening(inside, tr("It is time to look in the envelope."))
        case SecretLook(kind="accusation"):
            return Opening(_accusation(channel, cast), tr("It is time to write your accusation."), optional=True)
        case SecretLook(kind="suggestion" | "suggestion-as-before"):
            # A curtain that nobody asked for must be as wary of hurried clicks as any other.
            asked_for = pending.kind == "suggestion"
            return Opening(_suggestion(channel, cast), tr("It is time to choose a suggestion."), optional=asked_for)
    moves = _moves(channel, cast) if pending.kind == "own-turn" else Moves()
    reading = ReadingScene(cast, notes, tr("Your cards"), view.secrets.hand, moves)
    return Opening(reading, tr("It is time to read your notebook."), optional=True)


def _moves(channel: ManorChannel, cast: Cast) -> Moves:
    phase = channel.view.phase
    return Moves(
        accusation=None if phase == "show" else partial(_accusation, channel, cast),
        end_turn=partial(channel.answering(), EndTurn()) if phase == "decide" else None,
    )


def _suggestion(channel: ManorChannel, cast: Cast) -> SuggestingScene:
    room, act = channel.view.here if channel.table.edition.options.walking else "", channel.answering()
    return SuggestingScene(cast, channel.notes, room, lambda cards: act(Suggest(cards)))


def _accusation(channel: ManorChannel, cast: Cast) -> ManorAccusationScene:
    form, act = ManorAccusationScene(cast, channel.notes), channel.answering()
    form.on_confirm = lambda: act(Accuse(Answer(*form.picks)))
    return form

"""Which screen shows each of a player's secrets."""

from functools import partial

from game.core.pending import Pending, SecretChoice, SecretLook
from game.match.channel import Channel
from game.rules.cake.actions import Accuse, Answer, CakeAction, EndTurn
from game.rules.cake.events import Accused
from game.rules.cake.schema import CakeOptions, CakeRules
from game.rules.cake.view import CakeView
from game.scenes.cake import speech
from game.scenes.cake.peek import CheckScene, NotebookScene, Onward, PeekScene
from game.scenes.cake.riddle_book import RiddleScene
from game.scenes.cake.sheet import answer_categories, last_ones_left, objection, stakes
from game.scenes.detection.accusation import AccusationScene
from game.scenes.detection.notebook import notebook_rows
from game.scenes.table.usher import Opening
from game.ui.audio import Audio
from game.words import tr

CakeChannel = Channel[CakeRules, CakeOptions, CakeAction, CakeView]


def open_secret(audio: Audio, channel: CakeChannel, pending: Pending) -> Opening:
    rules, view = channel.table.edition.rules, channel.view
    onward = Onward(partial(channel.answering(), EndTurn()), partial(_form, audio, channel))
    riddles = channel.table.edition.options.riddles
    match pending:
        case SecretChoice():
            scene = RiddleScene(audio, rules, channel.notes, None, onward) if riddles else _form(audio, channel)
            return Opening(scene, tr("It is your last chance to guess."))
        case SecretLook(kind="peek" | "find"):
            assert view.lifted
            own = onward if pending.kind == "peek" else None
            peek = (
                RiddleScene(audio, rules, channel.notes, view.lifted, own)
                if riddles
                else PeekScene(audio, rules, view.lifted, channel.notes, channel.notes_before, own)
            )
            peek.phones_may_advance = pending.kind == "find"
            return Opening(peek, tr("It is time to look under {piece}.", piece=rules.mention(view.lifted)))
        case SecretLook(kind="check", things=(_, *found)):
            accusations = (each for each in channel.table.events() if isinstance(each, Accused))
            guess = next(each.answer for each in accusations if each.seat == channel.seat)
            return Opening(CheckScene(rules, guess, found), tr("Were you right?"))
        case SecretLook(kind="accusation"):
            return Opening(_form(audio, channel), tr("It is time to say who did it."), optional=True)
    book = (RiddleScene if riddles else NotebookScene)(audio, rules, channel.notes)
    return Opening(book, tr("It is time to read your notebook."), optional=True)


def _form(audio: Audio, channel: CakeChannel) -> AccusationScene:
    notes, edition, act = channel.notes, channel.table.edition, channel.answering()

    if not channel.table.curtains_due:
        speech.say(audio, tr(speech.ACCUSE))
    rows = notebook_rows(answer_categories(edition.rules), notes)
    form = AccusationScene(rows, stakes(edition, notes.view), partial(objection, edition, notes))
    if edition.options.riddles:
        form.picks = last_ones_left(form.rows)
    form.on_confirm = lambda: act(Accuse(Answer(*form.picks)))
    return form

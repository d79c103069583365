"""What the table sees and hears happen."""

from collections.abc import Sequence

from msgspec.structs import astuple, replace

from game.core.events import Event
from game.match.public import PublicTable
from game.rules.cake import events as ev
from game.rules.cake.actions import Answer, CakeAction
from game.rules.cake.schema import CakeOptions, CakeRules, Face
from game.rules.cake.view import CakeView
from game.scenes.cake import speech
from game.scenes.cake.envelopes import Envelope, EnvelopesScene
from game.scenes.cake.exposure import Exposure
from game.scenes.cake.finale import CakeFinaleScene
from game.scenes.cake.house import CakeHouse, Lift
from game.scenes.cake.puppy import PAW, PUPPY
from game.scenes.cake.wrong import WrongGuessScene
from game.scenes.dialogs.notice import Notice
from game.scenes.front.host import Host
from game.scenes.guide import art
from game.scenes.guide.art import Art
from game.scenes.table.scene import TableScene
from game.ui.scene import Scene, Script, Tween, Until, linger
from game.ui.theme import BERRY
from game.widgets.card import Subject
from game.widgets.journey import Journey, strides
from game.widgets.portrait import animal_name
from game.widgets.sidebar import Prompt
from game.words import tr, trn

_A_SHORT_LINE = 1.8
"""Seconds for the narrator to say one."""


class CakeShow(TableScene[CakeRules, CakeOptions, CakeAction, CakeView]):
    def __init__(self, host: Host, table: PublicTable[CakeRules, CakeOptions, CakeAction, CakeView]) -> None:
        super().__init__(host, table)
        self.house = CakeHouse(table.edition.board, self.rules, self.options, self._prompt_person)
        self.prompt = Prompt("")
        self._tumble: tuple[Face, Tween] | None = None

    def _prompt_person(self) -> None:
        raise NotImplementedError

    def animate(self, event: Event) -> Script:
        audio = self.host.audio
        self.house.put_down()
        match event:
            case ev.TurnBegan():
                self.catch_up("turn", "face", "phase", "dog", "sealed")
                self.prompt = Prompt("")
                audio.play("turn")
            case ev.Rolled(face=face):
                audio.play("roll")
                self._tumble = face, Tween(0.65)
                yield self._tumble[1]
                self._tumble = None
                self.view = replace(self.view, face=face)
            case ev.RolledAgain():
                yield from self._remark(speech.AGAIN)
            case ev.Walked(character=character, route=route):
                self._tell(event)
                journey = Journey(strides(self.house.board, route), audio)
                self.house.journey = character, journey
                yield journey.tween
                self.house.journey = None
                self.catch_up("positions")
            case ev.Lifted(seat=seat, piece=piece):
                self._tell(event)
                audio.play("lift")
                self.house.lift = Lift(piece, Tween(0.5 if self.is_person(seat) else 0.9))
                yield self.house.lift.tween
                self.house.lift = None
            case ev.Saw(seat=seat) if self._is_news_to_the_table(seat):
                # The find goes on the shared sheet, which is read at a person's help level.
                yield from self.visit("find", next(iter(self.table.people), seat))
            case ev.Accused(seat=seat, answer=answer):
                yield from self._hear_accusation(seat, answer)
            case ev.Sealed(seat=seat):
                yield from self._seal(seat)
            case ev.Opened(guesses=guesses):
                self.view = replace(self.view, sealed=())
                yield self._open_envelopes(guesses)
            case ev.DogShooed(piece=piece) | ev.DogTook(piece=piece):
                yield from self._move_puppy(piece, isinstance(event, ev.DogTook))
            case ev.Ended(answer=answer):
                yield from self._turn_bases_over(answer)
            case ev.WasWrong(seat=seat, is_out=is_out) if not self.options.seals_guesses:
                audio.play("wrong")
                yield self._wrong_guess(seat, is_out)
            case ev.TurnMissed(seat=seat):
                self.view = replace(self.view, turn=seat, face=None)
                audio.play("drop")
                self._announce(speech.RESTING)
                yield linger(_A_SHORT_LINE)
            case ev.BellRang():
                self.view = replace(self.view, face=None, turns_to_bell=0)
                self.prompt = Prompt(self.table.describe(event), picture="cake/bell.svg")
                audio.play("bell")
                yield linger(0.9)

    def visit(self, kind: str, seat: int) -> Script:
        """A sheet that everyone shares is no secret, so it opens on the table even for a seat with a phone."""
        return self._usher.visit(seat, kind) if self.options.together else super().visit(kind, seat)

    def _is_news_to_the_table(self, finder: int) -> bool:
        """Whether somebody would otherwise miss a find that the team shares."""
        return not self.is_person(finder) or (self.on_phone(finder) and not all(map(self.on_phone, self.table.people)))

    def _tell(self, event: Event) -> None:
        self.prompt = Prompt("", self.table.describe(event))

    def _say(self, line: str, seat: int) -> str:
        """Returns the line as it is written, which has the player's name in place of their animal."""
        self.crier.say(tr(line, animal=self._animal(seat)))
        return tr(line, animal=self.name(seat))

    def _announce(self, line: speech.SpokenPrompt) -> None:
        turn, steps = self.view.turn, self.view.face if isinstance(self.view.face, int) else 0
        if (prompt := line.shown(animal=self.name(turn), steps=steps)) != self.prompt:
            self.prompt = prompt
            self.crier.say(line.spoken(animal=self._animal(turn), steps=steps))

    def _animal(self, seat: int) -> str:
        return animal_name(self.table.seats[seat].portrait, seat)

    def _hear_accusation(self, seat: int, answer: Answer) -> Script:
        self.host.audio.play("accuse")
        self._say(speech.ACCUSED, seat)
        cards = [Subject.of(self.rules.thing[part], "shocked") for part in answer.parts]
        title = tr("{name} knows who did it!", name=self.name(seat))
        words = tr("“It was {answer}!”", answer=self.rules.spell_out(answer))
        yield Notice(title, words, who=self.likeness(seat), cards=cards, onward=tr("Is it true?"), colour=BERRY)

    def _remark(self, line: speech.SpokenPrompt) -> Script:
        self.prompt = line.shown()
        self.crier.say(line.spoken())
        yield linger(_A_SHORT_LINE)
        yield Until(lambda: not self.host.audio.is_speaking)

    def _seal(self, seat: int) -> Script:
        self.host.audio.play("card-slide")
        self.view = replace(self.view, face=None, sealed=(*self.view.sealed, seat))
        # The later ones go by in silence, so that eyes can stay shut from one guess to the next.
        if len(self.view.sealed) == 1:
            yield from self._remark(speech.SEALED)

    def _open_envelopes(self, guesses: Sequence[ev.Guess]) -> Scene:
        solved = any(each.right for each in guesses)
        verdict = tr(
            speech.SOMEONE_RIGHT if solved else speech.ALL_WRONG if self.options.second_chance else speech.ALL_OUT
        )

        def judge() -> None:
            self.host.audio.play("clue" if solved else "wrong")
            self.crier.say(verdict)

        self.host.audio.play("drumroll")
        self.crier.say(tr(speech.ENVELOPES))
        envelopes = [
            Envelope(
                self.name(seat), self.likeness(seat), [Subject.of(self.rules.thing[id]) for id in guess.parts], right
            )
            for seat, guess, right in map(astuple, guesses)
        ]
        return EnvelopesScene(envelopes, verdict, judge)

    def _move_puppy(self, piece: str, took: bool) -> Script:
        puppy, after = self.house.puppy, self.table.view().dog
        assert puppy
        line = speech.SNATCHED if took else speech.SHOOED
        self.view, self.prompt = replace(self.view, face=None), line.shown()
        self.crier.say(line.spoken())
        self.host.audio.play("forfeit" if took else "whirl")
        self.catch_up("lost", "dog")
        if took:
            yield from puppy.run(piece, None, self.rules.base_colour(piece))
        yield from puppy.run(None if took else piece, after.piece if after else None)
        yield Until(lambda: not self.host.audio.is_speaking)

    def _turn_bases_over(self, answer: Answer) -> Script:
        review = self.table.review()
        under = {piece: clue for piece, (clue,) in review.face_up(len(review.turns) - 1).items()}
        turning = Tween(1.8)
        self.view = replace(self.view, face=None)
        self.prompt = Prompt(tr("Turn them all over!"), picture="icons/magnifier.svg")
        self.house.exposure = Exposure(under, answer, None if self.options.riddles else answer.culprit, None, turning)
        self.host.audio.play("shuffle")
        yield turning
        yield linger(_A_SHORT_LINE)

    def _wrong_guess(self, seat: int, is_out: bool) -> Scene:
        now = self.table.view()
        if now.ending:
            line, picture = speech.OUT_AND_OVER, "icons/magnifier.svg"
        elif is_out:
            line, picture = speech.OUT, "icons/eye.svg"
        elif self.options.together:
            line, picture = speech.BELL_NEARER, "cake/bell.svg"
        else:
            line, picture = speech.MISS_A_TURN, "icons/hourglass.svg"
        guess = [Subject.of(self.rules.thing[part]) for part in now.wrong_answers[-1].parts]
        return WrongGuessScene(self.name(seat), self.likeness(seat), guess, self._say(line, seat), picture)

    def illustrate(self, event: Event) -> Sequence[Art]:
        match event:
            case ev.Rolled(face=face):
                return [art.collage((art.rolled(face), 0.5, 0.48, 0.8))]
            case ev.Walked(character=character):
                return [art.tile(Subject.of(self.rules.thing[character])), art.icon("footprints")]
            case ev.Lifted(piece=piece):
                return [art.icon("magnifier"), art.tile(Subject.of(self.rules.thing[piece]))]
            case ev.Accused():
                return [art.icon("accuse")]
            case ev.WasWrong():
                return [art.icon("cross")]
            case ev.RolledAgain():
                return [art.icon("again")]
            case ev.Sealed():
                return [art.icon("envelope")]
            case ev.DogShooed():
                return [art.picture(PAW)]
            case ev.DogTook(piece=piece):
                return [art.picture(PUPPY), art.crossed(art.tile(Subject.of(self.rules.thing[piece])))]
            case ev.TurnMissed():
                return [art.icon("hourglass")]
        return ()

    def finale(self) -> Scene:
        ending = self.view.ending
        assert ending
        if self.options.together:
            title = self._say(speech.WON_TOGETHER if ending.solved else speech.BELL_RANG, 0)
        elif len(ending.winners) > 1:
            self._say(speech.WON_SHARED, 0)
            count = len(ending.winners)
            everyone = count == len(self.table.seats)
            title = tr("Everyone wins!") if everyone else trn("1 winner!", "{count} winners!", count, count=count)
        elif ending.winners:
            self._say(speech.WON, ending.winners[0])
            title = tr("{name} wins!", name=self.name(ending.winners[0]))
        else:
            title = tr("Nobody wins")
        return CakeFinaleScene(self.host, self.table, title, [self.likeness(seat) for seat in ending.winners])

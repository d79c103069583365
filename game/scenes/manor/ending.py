"""An accusation heard by the whole table, the envelope opened in front of it, and the confession."""

from collections.abc import Iterator

from game.rules.manor.actions import Answer
from game.rules.manor.view import Ending
from game.scenes.manor.envelope import open_envelope, sealed_envelope
from game.scenes.manor.looks import CARD_BACK, CONSTABLE, MIDNIGHT, Cast
from game.scenes.manor.sets import backdrop, line_up
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.motion import arc, ease_out, overshoot, span
from game.ui.pose import Pose
from game.ui.scene import Drawing, Scene, Script, Tween
from game.ui.theme import LEAD
from game.widgets.card import turning_card
from game.widgets.portrait import Likeness, Mood
from game.widgets.stagecraft import bubble, caption, stand
from game.words import tr


class _InTheDrawingRoom(Scene):
    settle = 0.3
    phones_may_advance = True

    def __init__(self, audio: Audio, cast: Cast) -> None:
        self.audio, self.cast = audio, cast

    def on_escape(self) -> None:
        self.close()

    def places(self, canvas: Canvas) -> tuple[list[Area], Area]:
        """For three cards, and for the envelope beneath them."""
        return canvas.bounds.middle(860, 380).moved(0, -310).columns(3, 22), canvas.bounds.middle(400, 420).moved(
            0, 130
        )


class AccusedScene(_InTheDrawingRoom):
    """It looks the same whether the accusation is right or wrong."""

    def __init__(self, audio: Audio, cast: Cast, seat: int, cards: Answer) -> None:
        super().__init__(audio, cast)
        self.seat, self.accused = seat, cards
        self._turning = Tween(1.2)

    def script(self) -> Script:
        self.audio.play("drumroll")
        yield self._turning

    def draw(self, canvas: Canvas) -> None:
        self.draw_room(canvas, self._turning.t, "pleased")
        accuser, answer = self.cast.players[self.seat].name, self.cast.rules.spell_out(self.accused)
        caption(
            canvas,
            tr("{name} accuses {answer}.", name=accuser, answer=answer),
            tr("Is it true?"),
            self.close,
            icon="envelope",
        )

    def draw_room(self, canvas: Canvas, turned: float, mood: Mood) -> None:
        stage, (places, envelope) = backdrop(canvas, "drawing-room"), self.places(canvas)
        accuser = self.cast.players[self.seat].likeness
        stand(canvas, accuser, stage, 0.27, 0.82, 0.42, mood)
        stand(canvas, Likeness(CONSTABLE), stage, 0.73, 0.82, 0.42, "calm")
        sealed_envelope(canvas, envelope)
        for index, (subject, place) in enumerate(zip(self.cast.subjects(self.accused), places, strict=True)):
            shocked = subject._replace(mood="shocked")
            turning_card(canvas, shocked, place, span(turned, index / 3, (index + 1) / 3), MIDNIGHT, CARD_BACK)


class WrongScene(AccusedScene):
    def script(self) -> Script:
        self.audio.play("wrong")
        self._turning.seconds = 0.35
        yield self._turning

    def draw(self, canvas: Canvas) -> None:
        self.draw_room(canvas, 1, "caught")
        grown = max(0.1, round(overshoot(self._turning.t), 1))
        # On the envelope, or it would seem to say which card is wrong.
        canvas.picture("icons/cross.svg", self.places(canvas)[1].middle(300).moved(0, 70), Pose(squash=(grown, grown)))
        words = tr("Wrong! {name} takes no more turns, but still shows cards.", name=self.cast.players[self.seat].name)
        caption(canvas, words, tr("Carry on"), self.close)


class EnvelopeScene(_InTheDrawingRoom):
    """The room, then the weapon, and the murderer last."""

    def __init__(self, audio: Audio, cast: Cast, ending: Ending) -> None:
        super().__init__(audio, cast)
        self.ending = ending
        self._drawn = [Tween(0.95) for _ in ending.answer]

    def script(self) -> Script:
        self.audio.play("tear")
        for drawing in reversed(self._drawn):
            yield drawing
            self.audio.play("thunder" if drawing is self._drawn[0] else "clue")

    def draw(self, canvas: Canvas) -> None:
        stage, (places, envelope) = backdrop(canvas, "drawing-room"), self.places(canvas)
        suspects, is_out = self.cast.rules.kinds[0], self._drawn[0].t >= 1
        murderer = suspects.index(self.ending.answer.suspect)
        line_up(
            canvas,
            self.cast,
            suspects,
            stage,
            0.82,
            lambda index: "calm" if not is_out else "caught" if index == murderer else "shocked",
        )
        cards = self.cast.subjects(self.ending.answer)

        def draw_card(index: int, place: Area) -> None:
            turned = span(self._drawn[index].t, 0.7, 1)
            turning_card(canvas, cards[index]._replace(mood="caught"), place, turned, MIDNIGHT, CARD_BACK)

        open_envelope(canvas, envelope, places, [span(each.t, 0, 0.7) for each in self._drawn], draw_card)
        if not is_out:
            caption(canvas, tr("The envelope is opened…"), "", None)
            return
        name, answer = self.cast.players[self.ending.winner].name, self.cast.rules.spell_out(self.ending.answer)
        if self.ending.solved:
            words = tr("{name} is right! It was {answer}.", name=name, answer=answer)
        else:
            words = tr("{name} is the last detective left. It was {answer}.", name=name, answer=answer)
        caption(canvas, words, tr("But why?"), self.close, icon="speech")

    def coming(self) -> Iterator[Drawing]:
        yield ConfessionScene(self.audio, self.cast, self.ending).draw


class ConfessionScene(_InTheDrawingRoom):
    def __init__(self, audio: Audio, cast: Cast, ending: Ending) -> None:
        super().__init__(audio, cast)
        self.ending = ending
        self._arresting = Tween(0.9)

    def script(self) -> Script:
        self.audio.play("confess")
        yield self._arresting

    def _motive(self) -> str:
        rules, answer = self.cast.rules, self.ending.answer
        suspect = rules.suspect[answer.suspect]
        motives = [*filter(None, (suspect.motive, *suspect.other_motives))] or [""]
        return motives[(rules.cards.index(answer.weapon) + rules.cards.index(answer.room)) % len(motives)]

    def draw(self, canvas: Canvas) -> None:
        stage, rules, (murderer, weapon, _) = backdrop(canvas, "drawing-room"), self.cast.rules, self.ending.answer
        come = ease_out(self._arresting.t)
        innocent = [each for each in rules.suspect if each != murderer]
        for suspect, column in zip(innocent, Area(0.13, 0, 0.32, 1).columns(len(innocent)), strict=True):
            stand(canvas, self.cast.likeness(suspect), stage, column.centre[0], 0.79, 0.27, "shocked")
        stamp = 0.012 * arc(come * 3 % 1)
        constable = stand(
            canvas,
            Likeness(CONSTABLE),
            stage,
            0.76 + 0.3 * (1 - come),
            0.83 - stamp,
            0.42,
            "pleased" if come >= 1 else "calm",
        )
        canvas.picture("manor/pool.svg", Area.around(stage.at(0.58, 0.62), stage.h * 0.7))
        who = stand(canvas, self.cast.likeness(murderer), stage, 0.58, 0.84, 0.46, "caught")
        canvas.picture(rules.thing[weapon].picture, Area.standing(who.at(-0.08, 1), 170, 170))
        if come >= 1:
            canvas.picture(
                "manor/handcuffs.svg", Area.around(constable.at(0.2, 0.76), constable.w * 0.42), Pose(turn=70)
            )
        excuse = next(each.excuse for each in rules.weapons if each.id == weapon)
        words = " ".join(filter(None, (tr("All right, I did it!"), self._motive(), excuse)))
        speech = Area(canvas.bounds.centre[0] - 640, 28, 1280, max(200, who.y - 80))
        bubble(canvas, words, speech, LEAD.at_size(42), who.at(0.4, 0.04))
        words = tr("The constable leads {name} away, and the storm blows over.", name=rules.suspect[murderer].name)
        caption(canvas, words, tr("Carry on"), self.close)

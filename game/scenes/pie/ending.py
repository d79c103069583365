"""The pouch opened in front of everyone, the culprit owning up, and a prize for each player."""

from collections.abc import Sequence

from game.rules.pie.actions import Answer
from game.rules.pie.schema import PieRules
from game.scenes.pie.booth import signboard
from game.scenes.pie.looks import open_pouch, subjects, with_smears
from game.scenes.pie.marquee import BODDY_SPLATTED, GROUND, InTheMarquee
from game.scenes.pie.praise import Praise
from game.scenes.pie.story import PRIZES, REVENGE, confession
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.motion import arc, between, ease_out, span
from game.ui.pose import Pose
from game.ui.scene import Script, Tween, Until
from game.ui.theme import BERRY, BODY, HEADING, LABEL, LEAD, PAPER, TITLE
from game.widgets.card import card, turning_card
from game.widgets.portrait import Likeness, Smear, figure, portrait
from game.widgets.stagecraft import bubble, caption, stand
from game.words import tr

_ONE_ROW = 6
"""The most players who stand side by side for their prizes."""


class OpenPouchScene(InTheMarquee):
    """The room, then the pie, and the culprit last."""

    def __init__(self, audio: Audio, players: Sequence[Likeness], rules: PieRules, answer: Answer, words: str) -> None:
        super().__init__(audio, players)
        self.words, self.inside = words, subjects(rules, answer.parts)
        self._drawn = [Tween(0.85) for _ in self.inside]

    def script(self) -> Script:
        for drawing in reversed(self._drawn):
            self.audio.play("card-slide")
            yield drawing
        self.audio.play("gasp")

    def draw(self, canvas: Canvas) -> None:
        stage, is_out = self.draw_tent(canvas), self._drawn[0].t >= 1
        self.draw_players(canvas, stage, "shocked" if is_out else "calm")
        pouch = Area.standing(stage.at(0.5, GROUND), 330, 330)
        canvas.picture("table/glow.svg", pouch.inset(-120))
        places = Area.around(stage.at(0.5, 0.245), 960, 420).columns(3, 30)
        for subject, drawn, place in zip(self.inside, self._drawn, places, strict=True):
            if drawn.t > 0.6:
                turning_card(canvas, subject._replace(mood="caught"), place, span(drawn.t, 0.6, 1))
            elif out := ease_out(span(drawn.t, 0, 0.6)):
                size = round(0.4 + 0.6 * out, 1)
                moving = Area.around(between(pouch.centre, place.centre, out), place.w, place.h)
                card(canvas, None, moving, Pose(squash=(size, size)))
        canvas.picture(open_pouch(empty=self._drawn[0].t > 0), pouch)
        if is_out:
            caption(canvas, self.words, tr("But why?"), self.close, icon="speech")
        else:
            caption(canvas, tr("The pouch is opened…"), "", None)


class OwningUpScene(InTheMarquee):
    """The culprit says why, and Mr. Boddy has the last word."""

    def __init__(
        self,
        audio: Audio,
        others: Sequence[Likeness],
        rules: PieRules,
        answer: Answer,
        culprit: Likeness,
        played_by: str,
    ) -> None:
        super().__init__(audio, others)
        self.culprit, (self.speaker, self.excuse) = culprit, confession(rules, answer.culprit)
        missiles = [missile for mess in rules.messes.values() for missile in mess.missiles]
        self.pie = next((each for each in missiles if each.id == answer.pie), missiles[0])
        self.name, self.forgiven = rules.thing[answer.culprit].name, False
        self.played_by = played_by
        self._flying = Tween(0.6)

    def script(self) -> Script:
        self.say(tr(self.excuse), self.speaker)
        yield Until(lambda: self.forgiven)
        self.say(tr(REVENGE))
        self.audio.play("throw")
        yield self._flying
        self.audio.play("splat")

    def draw(self, canvas: Canvas) -> None:
        stage, flown = self.draw_tent(canvas), self._flying.t
        self.draw_players(canvas, stage, "pleased" if flown >= 1 else "shocked", clear=0.42)
        judge = stand(canvas, BODDY_SPLATTED, stage, 0.39, GROUND, 0.44, "calm")
        mess = Smear(self.pie.splat, 0.42, 0.4, -12), Smear(self.pie.splat, 0.6, 0.58, 20)
        who = with_smears(self.culprit, (*self.culprit.smears, *mess)) if flown >= 1 else self.culprit
        culprit = stand(canvas, who, stage, 0.61, GROUND, 0.44, "shocked" if self.forgiven else "caught")
        if flown < 1:
            pie = Area.around(between(judge.at(0.9, 0.44), culprit.at(0.5, 0.3), flown), 140)
            canvas.picture(self.pie.picture, pie.moved(0, -260 * arc(flown)), Pose(turn=30 * round(12 * flown)))
        else:
            burst = canvas.picture("pie/burst.svg", Area.around(stage.at(0.5, 0.2), 520, 370))
            canvas.text(tr("Now we are even!"), burst.middle(290, 160), TITLE.at_size(54))
        if self.forgiven:
            caption(canvas, tr(REVENGE), tr("Carry on"), self.close)
            return
        speech = Area.standing((stage.centre[0] + 100, culprit.y - 40), 1280, 320)
        bubble(canvas, tr(self.excuse), speech, LEAD.at_size(42), culprit.at(0.5, 0))
        words = tr("{name} owns up. What will Mr. Boddy say?", name=self.name)
        if self.played_by not in ("", self.name):
            words = tr("It was you all along, {name}!", name=self.played_by) + " " + words
        caption(canvas, words, tr("Say sorry"), lambda: setattr(self, "forgiven", True), icon="speech")


class PrizeGivingScene(InTheMarquee):
    def __init__(
        self, audio: Audio, players: Sequence[Likeness], names: Sequence[str], praises: Sequence[Praise]
    ) -> None:
        super().__init__(audio, players)
        self.names, self.praises = names, praises
        self._pinning = Tween(0.9)

    def script(self) -> Script:
        self.say(tr(PRIZES))
        yield self._pinning

    def draw(self, canvas: Canvas) -> None:
        stage, count = self.draw_tent(canvas), len(self.players)
        signboard(canvas, tr("Prize-giving"), stage.at(0.5, 0.09))
        lawn = Area(stage.x + 40, stage.y + 200, stage.w - 80, 690)
        places = lawn.columns(count, 16, 400) if count <= _ONE_ROW else lawn.grid(count, -(-count // 2), 16)
        for seat, place in enumerate(places):
            plaque, above = place.cut_bottom(250, -10)
            hop = 50 * arc(span(self._pinning.t, 0.5 * seat / count, 0.5 * seat / count + 0.5))
            if count <= _ONE_ROW:
                figure(canvas, self.players[seat], Area.standing(above.at(0.5, 1), 290, 435).moved(0, -hop), "pleased")
            else:
                portrait(canvas, self.players[seat], above, "pleased")
            canvas.panel(plaque, PAPER, 24, shadow=8)
            canvas.picture("pie/rosette.svg", Area.around(plaque.at(0.12, -0.08), 96))
            name, rest = plaque.inset(14, 12).cut_top(50)
            title, why = rest.cut_top(62)
            canvas.text(self.names[seat], name, LABEL)
            canvas.text(self.praises[seat].title, title, HEADING.at_size(36).in_colour(BERRY))
            canvas.text(self.praises[seat].why, why, BODY)
        caption(canvas, tr(PRIZES), tr("Carry on"), self.close, icon="trophy")

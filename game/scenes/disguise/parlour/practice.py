"""The one-minute lesson: Inspector Pry puts on a disguise, to be interrogated and unmasked."""

from collections.abc import Callable
from functools import partial

from game.rules.disguise.schema import DisguiseOptions
from game.rules.disguise.tape.cast import Cast, Suspect, Trait
from game.scenes.disguise.parts.dossier_wall import dossier_places, small_dossier
from game.scenes.disguise.parts.pictures import MASK, likeness, trait_picture
from game.scenes.disguise.parts.seats import masked_portrait
from game.scenes.front.host import Host
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button, choice
from game.ui.pose import Pose
from game.ui.scene import Scene
from game.ui.theme import HEADING, LABEL, LEAD, PAPER, TEAL, WHITE
from game.widgets.backdrop import wallpaper
from game.widgets.portrait import figure
from game.words import tr

_TAKEN = "disguise:interrogating"


def is_practice_due(host: Host, full_cases: set[str]) -> bool:
    """Until it has been taken, or a full case has been solved without it."""
    return _TAKEN not in host.settings.tips_seen and full_cases.isdisjoint(host.solved_cases)


class PracticeScene(Scene):
    settle = 0.2
    phones_may_advance = True

    def __init__(self, host: Host, cast: Cast, options: DisguiseOptions) -> None:
        self.host, self.cast, self.options = host, cast, options
        self.disguise = cast.suspects[len(cast.suspects) // 2]
        self.possible = list(cast.suspects)
        self.unmasked = self._has_declined = False
        self._lit = ""
        self.speech = tr(
            "Each of you is secretly one of these ten, and for one minute so am I. "
            "Find out which! Ask me a question. A good one fits about half."
        )

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        speech, area = wallpaper(canvas).middle(1864, 1024).cut_bottom(220, 20)
        side, wall = area.cut_right(420, 20)
        canvas.panel(wall, PAPER, 26, shadow=10)
        for suspect, place in dossier_places(wall.inset(16), self.cast):
            is_left = suspect in self.possible
            name = partial(self._unmask, suspect) if is_left and not self.unmasked else None
            tip = "" if is_left else tr("Ruled out")
            inside = choice(canvas, f"pick:{suspect.id}", place, self.possible == [suspect], name, tip)
            small_dossier(canvas, inside, self.cast, suspect, self._lit, crossed=not is_left)
        canvas.panel(side, PAPER, 26, shadow=10)
        self._draw_side(canvas, side.inset(18))
        host, speech = speech.cut_left(speech.h, 16)
        leave, bubble = speech.cut_right(320, 20)
        pry = likeness(self.cast, self.cast.host.id)
        if self.unmasked:
            figure(canvas, pry, host.inset(0, -10), "pleased")
        else:
            masked_portrait(canvas, pry, host)
        canvas.panel(bubble, WHITE, 40, shadow=6)
        canvas.text(self.speech, bubble.inset(40, 14), LEAD.at_size(40), LEFT)
        leave = leave.middle(leave.w, 110)
        if self.unmasked:
            button(canvas, "onward", leave, tr("To the case!"), self.close, icon="next", default=True)
        else:
            button(canvas, "skip-lesson", leave, tr("Skip"), self.close, colour=PAPER, icon="speed")

    def _draw_side(self, canvas: Canvas, area: Area) -> None:
        heading, area = area.cut_top(64, 10)
        questions = self._questions()
        title = tr("Unmasked!") if self.unmasked else tr("Ask the Inspector") if questions else tr("Unmask him!")
        canvas.text(title, heading, HEADING.at_size(40).in_colour(TEAL))
        if self.unmasked:
            figure(canvas, likeness(self.cast, self.disguise.id), area.inset(0, 30), "caught")
            canvas.picture(MASK, Area.around(area.at(0.78, 0.1), 150), Pose(turn=30))
        elif not questions:
            canvas.picture(MASK, area.inset(30))
        for (id, picture, words, ask), row in zip(questions, area.rows(3, 12), strict=False):
            icon, label = choice(canvas, f"question:{id}", row, False, ask).cut_left(110, 12)
            canvas.picture(picture, icon)
            canvas.text(words, label, LABEL.at_size(32), LEFT)

    def _questions(self) -> list[tuple[str, str, str, Callable[[], None]]]:
        """The two that split the suspects most evenly, and one that he will decline."""
        useful = sorted(filter(self._sure_to_clear, self.cast.traits), key=self._sure_to_clear, reverse=True)
        questions: list[tuple[str, str, str, Callable[[], None]]] = [
            (each.id, trait_picture(each.id), each.question, partial(self._ask, each)) for each in useful[:2]
        ]
        if questions and not self._has_declined:
            pointed = tr("Are you {suspect}?", suspect=self.cast.mention(self.possible[0].id))
            questions.append(("pointed", MASK, pointed, self._decline))
        return questions

    def _sure_to_clear(self, trait: Trait) -> int:
        yeses = sum(trait.id in each.traits for each in self.possible)
        return min(yeses, len(self.possible) - yeses)

    def _ask(self, trait: Trait) -> None:
        is_so, self._lit = trait.id in self.disguise.traits, trait.id
        self.possible = [each for each in self.possible if (trait.id in each.traits) == is_so]
        self.host.audio.play("pencil")
        reply = tr("My answer is yes.") if is_so else tr("My answer is no.")
        if len(self.possible) == 1:
            advice = tr("That leaves only one suspect. Click the dossier to unmask me!")
        elif len(self.possible) > len(self.cast.suspects) // 3:
            advice = tr("Answers must be true, and your rivals hear them too. That rules some out. Ask again!")
        else:
            advice = tr("Nearly there! In a game you could also ask what my suspect did on the tape.")
        self.speech = f"{reply} {advice}"

    def _decline(self) -> None:
        self._has_declined = True
        self.speech = tr("That fits only one suspect, so I may decline to answer, and I do! You may ask another.")

    def _unmask(self, suspect: Suspect) -> None:
        self.unmasked = suspect == self.disguise
        self.host.audio.play("unmask" if self.unmasked else "wrong")
        if self.unmasked:
            self.possible, self.speech = [suspect], self._moral()
            if _TAKEN not in self.host.settings.tips_seen:
                self.host.settings.tips_seen.append(_TAKEN)
                self.host.settings_changed()
            return
        self.possible.remove(suspect)
        if self.options.unmasking:
            self.speech = tr("Wrong! In a game that would cost you a card. Be sure before you unmask anyone.")
        else:
            self.speech = tr("Wrong! In a game that would put you out. Be sure before you unmask anyone.")

    def _moral(self) -> str:
        if self.options.unmasking:
            return tr(
                "Caught! Unmask a rival instead of asking a question, and you win a card. If you are wrong, they do. "
                "After naming the murders, unmask whoever is left."
            )
        return tr(
            "Caught! In a game, save that until you have named every murder. "
            "Then unmask all your rivals to win. One slip, and you are out."
        )

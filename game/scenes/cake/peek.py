"""The secret screens: looking under a piece, reading the notebook, and checking an accusation."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.match.notes import Notes
from game.rules.cake.actions import Answer
from game.rules.cake.schema import BLANK, CRUMBS, CakeRules
from game.scenes.cake import speech
from game.scenes.cake.case_file import draw_case_file
from game.scenes.cake.hint import PictureHints
from game.scenes.cake.puppy import draw_thefts
from game.scenes.cake.sheet import sheet_categories
from game.scenes.coach.card import draw_frame
from game.scenes.detection.accusation import AccusationScene
from game.scenes.detection.notebook import BesideNotebook
from game.scenes.table.secret import SecretScene
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from game.ui.controls import button
from game.ui.motion import ease, span
from game.ui.pose import Pose
from game.ui.scene import Script, Tween
from game.ui.theme import BERRY, BRASS, HEADING, LABEL, LEAD, PAPER, TEAL, TITLE
from game.widgets.card import Subject
from game.widgets.pawn import BaseColour, base, underside
from game.widgets.portrait import Likeness, Mood, figure
from game.words import tr


class _BesideSheet(BesideNotebook):
    book_share = 0.58

    def __init__(self, audio: Audio, rules: CakeRules, notes: Notes) -> None:
        super().__init__(sheet_categories(rules), notes)
        self.audio, self.rules = audio, rules
        self.hints = PictureHints(rules, notes, self._say)

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        super().draw_secret(canvas, area)
        draw_thefts(canvas, [piece for piece in self.notes.view.lost if not self.notes.known(piece)])

    def _say(self, line: str) -> None:
        if not self.secret:
            speech.say(self.audio, line)


class Onward(NamedTuple):
    """The two ways on from a look of one's own."""

    end_turn: Callable[[], object]
    accusation: Callable[[], AccusationScene]


def draw_choices(
    canvas: Canvas, area: Area, scene: SecretScene, onward: Onward, *, urged: bool, guessing: bool, pointing: bool
) -> None:
    """Only the wise one is bright. They never change places, or where the pointer is left would tell."""

    def go_on_to_accuse() -> None:
        scene.sequel = onward.accusation()
        scene.close()

    def end_turn() -> None:
        onward.end_turn()
        scene.close()

    accuse, done = area.columns(2, 16)
    label, colour = tr(speech.GUESS if guessing else speech.BUTTONS["accuse"]), BERRY if urged else PAPER
    button(canvas, "accuse", accuse, label, go_on_to_accuse, colour=colour, icon="accuse", default=urged)
    label, colour = tr(speech.BUTTONS["end-turn"]), PAPER if urged else TEAL
    button(canvas, "end-turn", done, label, end_turn, colour=colour, icon="next", default=not urged)
    if pointing:
        tip = accuse.at(0.13, 0.04) if urged else done.at(0.87, 0.04)
        canvas.picture("table/pointer.svg", Area.standing(tip, 84, 84))
    if urged:
        draw_frame(canvas, accuse)


class PeekScene(_BesideSheet):
    def __init__(
        self, audio: Audio, rules: CakeRules, piece: str, notes: Notes, before: Notes, onward: Onward | None
    ) -> None:
        """There is no `onward` when the table is shown what a computer found."""
        super().__init__(audio, rules, notes)
        self.piece, self.own_turn, self._before, self._onward = piece, onward is not None, before, onward
        self.clue: str = notes.view.sheet.seen[piece]
        self.only_to_look = notes.level() != "manual"
        self._tilting, self._marking = Tween(0.55), Tween(0.35)
        self._afterword = speech.Afterword(audio)

    @property
    def marking(self) -> float:
        return self._marking.t

    @property
    def solved(self) -> bool:
        """Saying so is a conclusion, which only some notebooks draw."""
        return self.notes.level() == "deduce" and len(self.notes.view.sheet.answers) == 1

    @property
    def must_accuse(self) -> bool:
        """Whether ending the turn would throw away a win, or the last chance of one."""
        return self.own_turn and (self.solved or self.notes.view.must_guess)

    def tick(self, seconds: float) -> bool:
        self._afterword.tick()
        return super().tick(seconds)

    def is_fresh(self, thing: str) -> bool:
        return not self._before.known(thing)

    def unfold(self) -> Script:
        yield self._tilting
        if not self.secret:
            self.audio.play("peek")
            self._say(speech.finding(self.rules, self.clue))
            if self.must_accuse:
                self._afterword.lines = [tr(speech.SOLVED if self.solved else speech.time_to_guess(self.notes.view))]
        yield self._marking

    def draw_beside(self, canvas: Canvas, area: Area) -> None:
        footer, left = area.cut_bottom(104, 22)
        case_file, left = left.cut_bottom(124, 8)
        caption, left = left.cut_bottom(104)
        title, stand = left.cut_top(76)
        canvas.text(tr("Under {piece}…", piece=self.rules.mention(self.piece)), title, HEADING.in_colour(BRASS))
        self._draw_piece(canvas, stand.middle(stand.w, min(stand.h, 720)))
        if self._tilting.t >= 1:
            canvas.text(self._caption(), caption, LEAD.in_colour(PAPER))
        # It waits for the base to turn, and so does not spoil the surprise.
        draw_case_file(canvas, case_file, self.rules, self.notes if self._tilting.t >= 1 else self._before)

        if not self._onward:
            button(
                canvas, "onward", footer.middle(440, footer.h), tr("Carry on"), self.close, icon="next", default=True
            )
            return
        urged = self.must_accuse and self._tilting.t >= 1
        guessing = self.notes.level() == "deduce" and not (self.solved and self._tilting.t >= 1)
        draw_choices(canvas, footer, self, self._onward, urged=urged, guessing=guessing, pointing=True)

    def _caption(self) -> str:
        said = speech.finding(self.rules, self.clue)
        if self.solved:
            return f"{said}\n{tr('Now you know it all!')}"
        if self.must_accuse:
            is_dinner = self.notes.view.turns_to_bell == 1
            return f"{said}\n{tr('It is dinner time, so make a guess!') if is_dinner else tr('Now make your guess!')}"
        if self.clue == CRUMBS:
            return f"{said}\n{self._still_needed()}".strip()
        if not self.rules.is_furniture(self.piece):
            return f"{said}\n{tr('No crumbs: it was not {name}.', name=self.rules.mention(self.piece))}"
        return said

    def _still_needed(self) -> str:
        """That is a conclusion, so a notebook that draws none says nothing."""
        sheet = self.notes.view.sheet
        if self.notes.level() != "deduce":
            return ""
        if len(sheet.times) == 1:
            return tr("You need the drink too.")
        return tr("You need the time too.") if len(sheet.drinks) == 1 else tr("You need the time and the drink too.")

    def _draw_piece(self, canvas: Canvas, area: Area) -> None:
        """The base swings up to face the player, and its figure tips away behind it."""
        colour = self.rules.base_colour(self.piece)
        t, size = ease(self._tilting.t), area.h * 0.62
        tilt = span(t, 0.25, 1)
        centre = area.at(0.5, 0.86 - 0.19 * t)
        canvas.picture("scenery/sunburst.svg", Area.around(area.at(0.5, 0.62), area.h * 1.1), Pose(opacity=0.6))
        if not tilt:
            base(canvas, colour, centre, size * 1.1)
        mood: Mood = "shocked" if t < 1 else "caught" if self.clue == CRUMBS else "pleased"
        picture = self.rules.thing[self.piece].picture
        w, h = (size * 0.95, size * 0.8) if colour == "yellow" else (size * 0.8, size * 1.2)
        rise = size * (0.27 if colour == "yellow" else 0) * tilt
        figure(canvas, Likeness(picture), Area.standing((centre[0], centre[1] + h * 0.05 - rise), w, h), mood)
        if tilt:
            underside(canvas, colour, self.rules.thing[self.clue].picture, Area.around(centre, size), tilt)
        if tilt >= 1 and self.clue != BLANK:
            # To a child who cannot read the caption, a big bare clock looks like the answer.
            mark = "icons/star.svg" if self.clue == CRUMBS else "icons/cross.svg"
            canvas.picture(mark, Area.around(Area.around(centre, size).at(0.84, 0.82), size * 0.38))


class NotebookScene(_BesideSheet):
    def draw_beside(self, canvas: Canvas, area: Area) -> None:
        done, rest = area.cut_bottom(104, 30)
        title, rest = rest.cut_top(76, 10)
        key, rest = rest.cut_bottom(140, 36)
        case_file, cake = rest.cut_bottom(min(180, area.w / 3.8), 16)
        canvas.text(tr("Who took the cake?"), title, HEADING.in_colour(BRASS))
        canvas.picture("scenery/sunburst.svg", cake.middle(cake.h * 1.25), Pose(opacity=0.6))
        canvas.picture("cake/cake.svg", cake.middle(cake.h * 0.9))
        canvas.picture("icons/magnifier.svg", Area.around(cake.fitted(1).at(0.9, 0.78), cake.h * 0.42))
        draw_case_file(canvas, case_file, self.rules, self.notes)
        marks = ("cross", tr("Not this one")), ("ring", tr("This one!")), ("tick", tr("Looked here"))
        for (mark, meaning), row in zip(marks, key.columns(3, 20), strict=True):
            words, picture = row.cut_bottom(56)
            canvas.panel(picture.fitted(1), PAPER, 18)
            canvas.picture(f"icons/{mark}.svg", picture.fitted(1).inset(10))
            canvas.text(meaning, words, LABEL.in_colour(PAPER))
        button(canvas, "done", done.middle(440, done.h), tr("Close"), self.close, icon="notebook", default=True)


class CheckScene(SecretScene):
    """The accuser turns over three bases (C13)."""

    only_to_look = True

    def __init__(self, rules: CakeRules, guess: Answer, found: Sequence[str]) -> None:
        """`found` is what lies under the accused, and then the real time and drink."""
        super().__init__()
        self.rules = rules
        under = tr("Under {piece}", piece=rules.mention(guess.culprit))
        self.bases: list[tuple[str, BaseColour, str, str]] = [
            (under, "white", found[0], CRUMBS),
            (tr("The time"), "white", found[1], guess.time),
            (tr("The drink"), "yellow", found[2], guess.drink),
        ]
        self._turning = Tween(0.9)

    def unfold(self) -> Script:
        yield self._turning

    def draw_secret(self, canvas: Canvas, area: Area) -> None:
        footer, rest = area.cut_bottom(104, 20)
        verdict, rest = rest.cut_top(150)
        shelf = rest.middle(rest.w, 640)
        for index, ((label, colour, clue, hoped), place) in enumerate(
            zip(self.bases, shelf.columns(3, 50, 480), strict=True)
        ):
            tilt = ease(span(self._turning.t, index * 0.25, index * 0.25 + 0.5))
            heading, disc = place.cut_top(80, 20)
            name, disc = disc.cut_bottom(70)
            canvas.text(label, heading, HEADING.at_size(40).in_colour(PAPER))
            if not tilt:
                base(canvas, colour, disc.centre, disc.w)
                continue
            underside(canvas, colour, self.rules.thing[clue].picture, disc.fitted(1), tilt)
            if tilt >= 1:
                right, found = clue == hoped, Subject.of(self.rules.thing[clue]).name
                words = found if right else tr("{found}, not {hoped}", found=found, hoped=self.rules.thing[hoped].name)
                canvas.text(words, name, LEAD.in_colour(PAPER))
                self._draw_verdict(canvas, Area.around(disc.at(0.85, 0.83), 150), None if right else hoped)
        if self._turning.t >= 1:
            solved = all(clue == hoped for *_, clue, hoped in self.bases)
            words = tr("All three match!") if solved else tr("Not quite. Keep it a secret!")
            canvas.text(words, verdict, TITLE.in_colour(BRASS))
        button(
            canvas, "done", footer.middle(440, footer.h), tr("Tell the table"), self.close, icon="next", default=True
        )

    def _draw_verdict(self, canvas: Canvas, area: Area, mistake: str | None) -> None:
        """A cross means "not this one" everywhere else, so it goes on what was guessed and never on the truth."""
        if mistake is None:
            canvas.picture("icons/tick.svg", area)
            return
        canvas.panel(area, PAPER, 24, BERRY, line=6)
        canvas.picture(self.rules.thing[mistake].picture, area.inset(14))
        canvas.picture("icons/cross.svg", Area.around(area.at(0.75, 0.72), area.w * 0.66))

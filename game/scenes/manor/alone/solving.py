"""The screen on which a cold case is solved: the notebook, the hand and the record, all in view at once."""

from collections.abc import Callable
from functools import partial

from game.rules.manor.cold.clues import GRADE_OF
from game.rules.manor.cold.pencil import move
from game.scenes.manor.alone.lights import Lit, lights_by_target
from game.scenes.manor.alone.looks import OFFICE, PRY, draw_stars
from game.scenes.manor.alone.progress import HINTS_FOR_A_STAR, Score
from game.scenes.manor.alone.sheet import box_of, cells_in
from game.scenes.manor.alone.work import Work
from game.scenes.manor.grid import Head, Pointing, draw_book
from game.scenes.manor.marks import Cell
from game.scenes.manor.record import draw_entry
from game.ui.area import Area
from game.ui.audio import Audio
from game.ui.canvas import LEFT, RIGHT, Canvas
from game.ui.controls import button, choice
from game.ui.editing import BACKSPACE
from game.ui.scene import Scene
from game.ui.theme import BERRY, BODY, BRASS, GLOW, HEADING, INK, LABEL, NOTE, PAPER, TEAL, WHITE, blend
from game.widgets.backdrop import veil
from game.widgets.card import subject_picture
from game.widgets.portrait import Mood, portrait
from game.words import tr, trn

_BESIDE, _TALLEST_ENTRY = 548, 66
_CLASH, _HINTED = "#ffc2bd", blend(GLOW, WHITE, 0.55)


class SolvingScene(Scene):
    """It closes when the case is solved, or put down."""

    settle = 0.2

    def __init__(self, audio: Audio, title: str, work: Work, preamble: str = "") -> None:
        self.audio, self.title, self.work, self._preamble = audio, title, work, preamble
        self._lights = lights_by_target(work.case, work.cast.rules.cards)
        self._kept_lit = ""

    def on_escape(self) -> None:
        self.close()

    def on_type(self, text: str) -> bool:
        if text == BACKSPACE and self.work.attempt.moves:
            self.work.undo()
        return text == BACKSPACE

    def draw(self, canvas: Canvas) -> None:
        canvas.cover(OFFICE, canvas.bounds)
        beside, main = veil(canvas, 0.72).cut_right(_BESIDE, 18)
        head, book = main.cut_top(72, 10)
        self._draw_head(canvas, head)
        lit = self._lit(canvas)
        self._draw_pry(canvas, draw_book(canvas, book, self.work.cast, self.work.sheet, self._pointing(lit)))
        hand, beside = beside.cut_top(100, 12)
        buttons, record = beside.cut_bottom(88, 14)
        self._draw_hand(canvas, hand, lit)
        self._draw_record(canvas, record, lit)
        helping, accusing = buttons.columns(2, 14)
        self.draw_help(canvas, helping)
        self._draw_accuse(canvas, accusing)

    def prys_words(self) -> tuple[str, Mood]:
        work, sheet = self.work, self.work.sheet
        if work.nudge:
            return work.nudge.words, "pleased"
        if sheet.clash:
            clash = work.hints.clash_in_words(sheet.clash, sheet.marks)
            if work.answer_was_wrong:
                return tr("No! That is not what the envelope says. {clash}", clash=clash), "shocked"
            return clash, "shocked"
        if work.answer_was_wrong:
            return tr("No! That is not what the envelope says. One of those rings was a guess."), "shocked"
        if work.pencil.supposed:
            return tr("Make one mark as a guess, and follow it. If that breaks a rule, press Impossible."), "calm"
        if work.answer:
            return tr("So it was {answer}? Then accuse!", answer=work.cast.rules.spell_out(work.answer)), "pleased"
        if self._preamble and not work.attempt.moves:
            return self._preamble, "pleased"
        sentences = [tr("Click a box to tick it, and again to cross it.")]
        if work.case.grade >= GRADE_OF["one-of"]:
            sentences.append(tr("Numbers mark the cards that may have been shown in that entry."))
        if work.case.grade >= GRADE_OF["hand"]:
            sentences.append(tr("Click a face to cross off the rest of a hand."))
        return " ".join([*sentences, tr("Ring three cards under the envelope.")]), "calm"

    def draw_score(self, canvas: Canvas, area: Area) -> None:
        draw_stars(canvas, area.inset(0, 12), self.work.attempt.score.stars)
        tip = trn(
            "A wrong answer costs a star. So does each hint.",
            "A wrong answer costs a star. One star buys {count} hints.",
            HINTS_FOR_A_STAR,
        )
        canvas.target("stars", area, None, tip)

    def draw_help(self, canvas: Canvas, area: Area) -> None:
        work, score = self.work, self.work.attempt.score
        if work.nudge and work.nudge.move:
            do_it = partial(work.make, work.nudge.move)
            button(canvas, "do-it", area, tr("Do it for me"), do_it, colour=GLOW, icon="pencil", sound="pencil")
        else:
            costs = Score(score.hints + 1, score.wrong).stars < score.stars
            tip = tr("It costs a star") if costs else tr("This one costs nothing more")
            button(canvas, "hint", area, tr("Hint"), work.ask, colour=BRASS, icon="bulb", tip=tip, sound="clue")
            if costs:
                _draw_price(canvas, Area.around(area.at(0.86, 0.04), 84, 42))

    def _lit(self, canvas: Canvas) -> Lit:
        nudge, clash = self.work.nudge, self.work.sheet.clash
        lit = self._lights.get(self._kept_lit, Lit())
        if nudge:
            cards = frozenset(cell.card for cell in cells_in(nudge.boxes) if nudge.boxes.bit_count() == 1)
            lit = Lit(frozenset(cells_in(nudge.grounds)), nudge.entries, cards)
        elif clash:
            lit = Lit(entries=frozenset(clash.entries))
        canvas.senses.update(self._lights)
        pointed_at = (canvas.live and canvas.attention.current) or ""
        # Reaching for a box must not blur the lights that say why.
        if (nudge or clash) and not pointed_at.startswith("entry:"):
            return lit
        return lit.and_also(self._lights.get(pointed_at, Lit()))

    def _keep_lit(self, target: str) -> None:
        self._kept_lit = "" if self._kept_lit == target else target

    def _pointing(self, lit: Lit) -> Pointing:
        work, clash = self.work, self.work.sheet.clash
        tints = dict.fromkeys(cells_in(clash.grounds if clash else 0), _CLASH)
        tints |= dict.fromkeys(cells_in(work.nudge.boxes if work.nudge else 0), _HINTED)
        heads = {seat: self._head(seat) for seat in range(len(work.case.hand_sizes))}
        return Pointing(
            lit.cells, lit.cards, self._on_cell, lambda card: self._keep_lit(f"pick:{card}"), {}, (), tints, heads
        )

    def _head(self, seat: int) -> Head:
        work, name = self.work, self.work.cast.players[seat].name
        size, ticks, rest = work.case.hand_sizes[seat], work.sheet.ticks_of(seat), work.sheet.rest_of_hand(seat)
        badge = f"{ticks}/{size}"
        if seat == work.case.seat:
            return Head(name, tr("Your own hand"))
        tip = tr("{name}: {ticks} of {size} found.", name=name, ticks=ticks, size=size)
        # Short of a full hand, it would be a mistake in any case that has no need of it.
        if not rest or (ticks < size and work.case.grade < GRADE_OF["crowded"]):
            return Head(badge, tip)
        does = tr("Click to cross off the rest.") if ticks >= size else tr("Click to cross off boxes with no number.")
        is_hinted = work.nudge is not None and seat == work.sheet.face_for(work.nudge)
        return Head(badge, f"{tip} {does}", partial(self._make, move("cross", rest)), is_hinted)

    def _on_cell(self, cell: Cell) -> None:
        if made := self.work.pencil.click_on(box_of(cell)):
            self._make(made)
        else:
            self._keep_lit(f"cell:{cell.key}")

    def _make(self, made: str) -> None:
        self._kept_lit = ""
        self.work.make(made)

    def _draw_head(self, canvas: Canvas, area: Area) -> None:
        work, pencil = self.work, self.work.pencil
        back, area = area.cut_left(84, 16)
        button(canvas, "back", back, "", self.close, colour=PAPER, icon="back", tip=tr("Put the case down"))

        def tool(id: str, width: float, label: str, icon: str, use: Callable[[], object] | None, tip: str) -> None:
            nonlocal area
            place, area = area.cut_right(width, 10)
            button(canvas, id, place, label, use, colour=PAPER, icon=icon, tip=tip, sound="page")

        def making(made: str, is_possible: object = True) -> Callable[[], None] | None:
            return partial(self._make, made) if is_possible else None

        undo = work.undo if work.attempt.moves else None
        tool("undo", 170, tr("Undo"), "manor/cold/undo.svg", undo, "" if undo else tr("There is nothing to undo"))
        if pencil.supposed:
            tool("withdraw", 230, tr("Take back"), "close", making(move("withdraw")), tr("Rub out all you supposed"))
            tip = tr("Rub out all you supposed, and mark the opposite of your guess")
            tool("refute", 240, tr("Impossible!"), "no-entry", making(move("refute"), pencil.guess.boxes), tip)
        else:
            rub_all = making(move("rub", pencil.firm.boxes), pencil.firm.boxes)
            tool("rub-all", 84, "", "again", rub_all, tr("Rub out all your marks"))
            if work.case.grade >= GRADE_OF["suppose"]:
                tool("suppose", 220, tr("Suppose"), "question", making(move("suppose")), tr("Try out a guess"))
        score, title = area.cut_right(156, 10)
        self.draw_score(canvas, score)
        canvas.text(self.title, title, HEADING.at_size(40).in_colour(BRASS), LEFT)

    def _draw_pry(self, canvas: Canvas, area: Area) -> None:
        words, mood = self.prys_words()
        ground = {"calm": WHITE, "shocked": blend(_CLASH, WHITE, 0.5)}.get(mood, blend(GLOW, WHITE, 0.7))
        face, speech = area.cut_left(104, 8)
        portrait(canvas, PRY, face.cut_bottom(face.w)[0], mood)
        canvas.panel(speech, ground, 20, INK, line=3)
        canvas.text(words, speech.inset(16, 8), BODY.at_size(26 if mood == "calm" else 28), LEFT)

    def _draw_hand(self, canvas: Canvas, area: Area, lit: Lit) -> None:
        canvas.panel(area, PAPER, 24, shadow=8)
        hand, (label, cards) = self.work.case.hand, area.inset(14, 10).cut_left(92, 4)
        canvas.text(tr("Your hand"), label, HEADING.at_size(30).in_colour(TEAL), LEFT)
        for subject, place in zip(self.work.cast.subjects(hand), cards.columns(len(hand), 4, cards.h), strict=True):
            id = f"hand:{subject.id}"
            inside = choice(canvas, id, place, subject.id in lit.cards, partial(self._keep_lit, id), subject.name)
            subject_picture(canvas, subject, inside.inset(-3))

    def _draw_record(self, canvas: Canvas, area: Area, lit: Lit) -> None:
        canvas.panel(area, PAPER, 24, shadow=8)
        case, still_open = self.work.case, self.work.sheet.open_entries
        head, body = area.inset(12, 10).cut_top(38)
        key, body = body.cut_top(canvas.grown(28, 64), 3)
        canvas.text(tr("Who asked, about what, who passed, who showed"), key.inset(6, 0), NOTE.at_size(22), LEFT)
        title, grade = head.inset(6, 0).columns(2)
        canvas.text(tr("The record"), title, HEADING.at_size(32).in_colour(TEAL), LEFT)
        canvas.text(tr("Grade {grade}", grade=case.grade), grade, NOTE, RIGHT)
        for number, row in enumerate(body.rows(len(case.record), 3, _TALLEST_ENTRY), 1):
            entry, click = case.record[number - 1], partial(self._keep_lit, f"entry:{number}")
            is_lit, is_open = number in lit.entries, number in still_open
            draw_entry(canvas, row, self.work.cast, number, entry, lit=is_lit, on_click=click, is_open=is_open)

    def _draw_accuse(self, canvas: Canvas, area: Area) -> None:
        work = self.work
        if work.pencil.supposed:
            tip = tr("Nobody is accused on a supposition. Finish it, or take it back")
        elif not work.answer:
            tip = tr("First ring a suspect, a weapon and a room in the envelope's column")
        else:
            tip = tr("You have tried that one") if work.answer_was_wrong else ""
        button(
            canvas, "accuse", area, tr("Accuse"), None if tip else self._accuse, colour=BERRY, icon="accuse", tip=tip
        )

    def _accuse(self) -> None:
        self.work.accuse()
        if self.work.is_solved:
            self.close()
        else:
            self.audio.play("wrong")


def _draw_price(canvas: Canvas, area: Area) -> None:
    canvas.panel(area, WHITE, 20, line=3)
    count, star = area.inset(8, 5).columns(2)
    canvas.text("\N{MINUS SIGN}1", count, LABEL.at_size(24))
    canvas.picture("icons/star.svg", star)

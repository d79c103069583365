"""After the denouement: the winners take a bow, and the proof can be read at leisure."""

from functools import partial

from game.rules.disguise.cards import LooseEnd
from game.rules.disguise.murders import PARTS
from game.rules.disguise.view import MOST_STARS, Ending, Score
from game.scenes.dialogs.case_code import code_ticket
from game.scenes.disguise.ending.denouement import DenouementScene
from game.scenes.disguise.ending.review import DisguiseReviewScene
from game.scenes.disguise.factsheet.grid import murder_lines
from game.scenes.disguise.parts.fact_card import Pin, fact_card
from game.scenes.disguise.parts.pictures import CASSETTE, PART_MOODS, PART_NAMES, likeness, short_name, subject
from game.scenes.disguise.parts.sides import DisguiseTable, chapter_colour, roll_call, side_likeness
from game.scenes.disguise.parts.stars import score_lines, star_row
from game.scenes.disguise.setup.lone_casebook import open_casebook
from game.scenes.front.host import Host
from game.scenes.table.finale import FinaleScene
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.motion import span
from game.ui.scene import Scene, Script, Tween, Until
from game.ui.theme import BODY, BRASS, HEADING, LEAD, PAPER, TEAL, TITLE, WHITE, blend
from game.widgets.backdrop import wallpaper
from game.widgets.card import turning_card
from game.widgets.confetti import confetti
from game.widgets.portrait import figure, portrait
from game.words import tr, trn

_FACTS_AT_ONCE = 4


class ExplanationScene(Scene):
    settle = 0.3

    def __init__(self, table: DisguiseTable, ending: Ending) -> None:
        self.rules, self.colour, self.proofs = table.edition.rules, chapter_colour(table), ending.proofs
        self.pages = [
            (number, first)
            for number, proof in enumerate(self.proofs)
            for first in range(0, max(1, len(proof.cards)), _FACTS_AT_ONCE)
        ]
        self.page = 0
        self._turning = Tween(0.8)

    def script(self) -> Script:
        while True:
            murder = self.pages[self.page][0]
            yield self._turning.again()
            yield Until(partial(self._has_left, murder))

    def on_escape(self) -> None:
        self.close()

    def draw(self, canvas: Canvas) -> None:
        number, first = self.pages[self.page]
        proof, cast = self.proofs[number], self.rules.cast
        footer, area = wallpaper(canvas).middle(1864, 1024).cut_bottom(92, 14)
        top, facts = area.cut_top(410, 18)
        host, top = top.cut_left(260, 10)
        cards, bubble = top.cut_right(1000, 24)
        figure(canvas, likeness(cast, cast.host.id), host, "pleased")
        canvas.panel(bubble.inset(0, 20), WHITE, 40, shadow=6)
        heading, words = bubble.inset(30, 40).cut_top(64)
        canvas.text(tr("Murder {number} of {count}", number=number + 1, count=len(self.proofs)), heading, HEADING, LEFT)
        story = self.rules.spell_out(proof.murder)
        if proof.cards:
            said = tr("“{murder}. These facts prove it.”", murder=story)
        else:
            said = tr("“{murder}. Nothing else is left!”", murder=story)
        canvas.text(said, words, LEAD, LEFT)
        for index, (part, place) in enumerate(zip(PARTS, cards.columns(len(PARTS), 14), strict=True)):
            label, place = place.cut_top(54)
            canvas.text(tr(PART_NAMES[part]), label, LEAD.in_colour(BRASS))
            turned = span(self._turning.t, index * 0.15, index * 0.15 + 0.5)
            turning_card(canvas, subject(cast, proof.murder.part(part), PART_MOODS[part]), place, turned, self.colour)
        shown = proof.cards[first:][:_FACTS_AT_ONCE]
        places = facts.inset(300, 0).rows(2, 16) if len(shown) <= 2 else facts.grid(len(shown), 2, 16)
        for card, place in zip(shown, places, strict=False):
            fact_card(canvas, place, card, self.colour, pin=self._pin, size=38)
        if not proof.cards:
            canvas.picture("icons/magnifier.svg", facts.middle(300))
        self._draw_buttons(canvas, footer)

    def _draw_buttons(self, canvas: Canvas, area: Area) -> None:
        back, onward, skip = area.columns(3, 24, 420)
        earlier = partial(setattr, self, "page", self.page - 1) if self.page else None
        later = partial(setattr, self, "page", self.page + 1) if self.page + 1 < len(self.pages) else self.close
        tip = "" if earlier else tr("This is the beginning")
        button(canvas, "back", back, tr("Back"), earlier, colour=PAPER, icon="back", tip=tip)
        button(canvas, "onward", onward, tr("Go on"), later, icon="next", default=True)
        button(canvas, "result", skip, tr("To the result"), self.close, colour=PAPER, icon="trophy")

    def _pin(self, end: LooseEnd) -> Pin:
        return Pin(subject(self.rules.cast, end.target) if end.target else None)

    def _has_left(self, murder: int) -> bool:
        return self.pages[self.page][0] != murder


def _against_par(score: Score) -> str:
    if (over := score.points - score.par) > 0:
        return trn("Every murder solved, 1 over par.", "Every murder solved, {count} over par.", over)
    if over:
        return trn("Every murder solved, 1 under par.", "Every murder solved, {count} under par.", -over)
    return tr("Every murder solved, on par exactly.")


class ResultScene(FinaleScene):
    def __init__(self, host: Host, table: DisguiseTable, ending: Ending) -> None:
        self.table, self.ending, self.cast = table, ending, table.edition.rules.cast
        self.people = table.view().people
        title = tr("{name} wins!", name=table.seats[ending.winners[0]].name) if ending.winners else tr("Nobody wins")
        story = {
            "solved": tr("Every murder solved."),
            "unmasked": tr("Every murder solved, and every rival unmasked."),
            "first-to-solve": tr("Nobody named every rival, so the first to solve the murders wins."),
            "nobody": tr("Every side accused wrongly, so the Inspector takes the credit."),
        }[ending.victory]
        self._score = table.view().score
        if self._score and ending.winners:
            title, story = tr("Case closed!"), _against_par(self._score)
        elif self._score:
            title, story = tr("Not this time"), tr("The same case deals a new mystery every time.")
        winners = [side_likeness(table, seat) for seat in ending.winners]
        culprit = likeness(self.cast, ending.solution[0].murderer)
        prize, review = "icons/trophy.svg" if winners else CASSETTE, partial(DisguiseReviewScene, table)
        super().__init__(host, title, story, winners, culprit, (), prize, review=review)

    def draw(self, canvas: Canvas) -> None:
        title, rest = wallpaper(canvas).cut_top(108, 12)
        story, rest = rest.cut_top(54, 10)
        footer, rest = rest.cut_bottom(96, 16)
        if self.ending.identities:
            unmasked, rest = rest.cut_bottom(216, 16)
            self._draw_identities(canvas, unmasked)
        podium, answer = rest.middle(1760, rest.h).cut_left(640, 20)
        self._draw_podium(canvas, podium.middle(podium.w, min(podium.h, 700)))
        answer = answer.middle(answer.w, min(answer.h, 90 + 150 * len(self.ending.solution)))
        canvas.panel(answer, PAPER, 26, shadow=10)
        murder_lines(canvas, answer.inset(20), self.cast, self.ending.solution)
        canvas.text(self.title, title.inset(370, 0), TITLE.at_size(92).in_colour(BRASS))
        code_ticket(canvas, title.cut_right(350)[0].inset(0, 12), self.table.case_code)
        encore = title.cut_left(350)[0].inset(0, 12)
        button(canvas, "encore", encore, tr("The ending again"), self._show_ending, colour=PAPER, icon=CASSETTE)
        canvas.text(self.story, story, LEAD.in_colour(PAPER))
        again, cases, explain, review, home = footer.columns(5, 20, 420)
        casebook = self._show_casebook
        explanation = partial(self.host.stage.push, ExplanationScene(self.table, self.ending))
        # After the introductory game the party wants a real case, not the same lesson.
        graduated = self.table.view().case.introductory
        first, second = (BRASS, TEAL) if graduated else (TEAL, BRASS)
        replay = self.host.play_again
        button(canvas, "again", again, tr("Play again"), replay, colour=first, icon="again", default=not graduated)
        button(canvas, "casebook", cases, tr("Another case"), casebook, colour=second, icon=CASSETTE, default=graduated)
        button(canvas, "explain", explain, tr("The proof"), explanation, colour=PAPER, icon="magnifier")
        self.draw_review_button(canvas, review)
        self.draw_home_button(canvas, home)
        confetti(canvas, self._shower.t)

    def _show_casebook(self) -> None:
        if self._score and not (seat := self.table.seats[0]).members:
            open_casebook(self.host, seat.name)
        else:
            self.host.show_setup(self.table.game_id)

    def _draw_score(self, canvas: Canvas, area: Area, score: Score) -> None:
        card, above = area.cut_bottom(250, 10)
        stars, face = above.cut_bottom(150)
        canvas.picture("scenery/sunburst.svg", above.middle(above.h * 1.15))
        portrait(canvas, self.winners[0], face.inset(10), "pleased")
        won = score.stars(self.table.seats[0].help)
        star_row(canvas, stars, min(won, int(self._unveiling.t * (MOST_STARS + 1))))
        canvas.panel(card := card.middle(480, card.h), PAPER, 22, shadow=8)
        score_lines(canvas, card.inset(26, 16), score)

    def _show_ending(self) -> None:
        self.host.stage.push(DenouementScene(self.host, self.table, self.ending))

    def _draw_podium(self, canvas: Canvas, area: Area) -> None:
        if self._score and self.ending.winners:
            self._draw_score(canvas, area, self._score)
            return
        plate, above = area.cut_bottom(64)
        words, team = plate.inset(16, 4), ""
        if self.ending.winners:
            team = roll_call(self.table, self.ending.winners[0], lambda names: canvas.fits(names, words, LEAD))
        self._draw_winners(canvas, above if team else area)
        if team:
            canvas.panel(plate, BRASS, 18, shadow=6)
            canvas.text(team, words, LEAD)

    def _draw_identities(self, canvas: Canvas, area: Area) -> None:
        identities = self.ending.identities
        cells = area.columns(len(identities), 8, 280)
        for (person, id), cell in zip(identities.items(), cells, strict=True):
            suspect = subject(self.cast, id)
            canvas.panel(cell, blend(suspect.colour, WHITE, 0.75), 18, line=3, shadow=4)
            name, rest = cell.inset(6).cut_top(48)
            alias, face = rest.cut_bottom(42)
            canvas.text(self.people[person].name, name, LEAD)
            portrait(canvas, likeness(self.cast, id), face, "caught")
            portrait(canvas, side_likeness(self.table, self.people[person].seat), Area.around(face.at(0.14, 0.78), 46))
            canvas.text(tr("was {suspect}", suspect=short_name(suspect)), alias, BODY.at_size(30))

"""The end of The Missing Cake: the culprit owns up in front of the whole party, and each detective is praised."""

from collections.abc import Sequence
from functools import partial

from game.core.schema import characters_of
from game.match.public import PublicTable
from game.rules.cake.actions import CakeAction
from game.rules.cake.schema import CakeOptions, CakeRules
from game.rules.cake.view import CakeView
from game.scenes.cake import speech
from game.scenes.cake.party import PartyRoom, party_room
from game.scenes.cake.praise import praise_for_each
from game.scenes.cake.review import CakeReviewScene
from game.scenes.front.host import Host
from game.scenes.table.finale import FinaleScene
from game.ui.area import Area
from game.ui.canvas import LEFT, Canvas
from game.ui.motion import overshoot, span
from game.ui.pose import Pose
from game.ui.theme import BUTTER, HEADING, LABEL, LEAD, PAPER, TEAL, WHITE, WOOD
from game.widgets.card import Subject
from game.widgets.portrait import Likeness, animal, animal_name, portrait, with_own_face
from game.words import tr

_CULPRIT = 620


class CakeFinaleScene(FinaleScene):
    def __init__(
        self,
        host: Host,
        table: PublicTable[CakeRules, CakeOptions, CakeAction, CakeView],
        title: str,
        winners: Sequence[Likeness],
    ) -> None:
        rules, ending, seats = table.edition.rules, table.view().ending, list(enumerate(table.seats))
        assert ending
        culprit, time, drink = (Subject.of(rules.thing[part]) for part in ending.answer.parts)
        story = tr("It was {answer}.", answer=rules.spell_out(ending.answer))
        if ending.winners and not ending.solved:
            story = f"{tr('Everyone else guessed wrong.')} {story}"
        prize, review = "cake/slice.svg" if winners else "cake/bell.svg", partial(CakeReviewScene, table)
        super().__init__(host, title, story, winners, Likeness(culprit.picture), [time, drink], prize, review=review)
        self.guests = [Likeness(each.picture) for each in rules.characters if each.id != culprit.id]
        self.names, self._crowned = [each.name for _, each in seats], ending.winners
        self.players = [with_own_face(animal(each.portrait, at), each.name, characters_of(rules)) for at, each in seats]
        self.excuse = speech.excuse(rules, culprit.id)
        self.praise = praise_for_each(table.edition, table.events(), len(seats))
        compliments = (
            line
            for at in table.people
            for line in (animal_name(table.seats[at].portrait, at), tr(self.praise[at].words))
        )
        self._afterword = speech.Afterword(
            host.audio, [*speech.revelation(rules, ending.answer), self.excuse, *compliments]
        )

    def tick(self, seconds: float) -> bool:
        self._afterword.tick()
        return super().tick(seconds)

    def _draw_winners(self, canvas: Canvas, area: Area) -> None:
        count = len(self.players)
        across = 1 if count <= 6 else 2
        cards = area.middle(area.w, min(area.h, 200 * count)).grid(count, across, 10)
        for seat, card in enumerate(cards):
            canvas.panel(card, BUTTER if seat in self._crowned else PAPER, 22, shadow=5)
            size = min(card.h - 16, card.w * 0.24)
            face, words = card.inset(12, 6).cut_left(size, 12)
            portrait(canvas, self.players[seat], face, "pleased")
            if seat in self._crowned:
                self._crown(canvas, face.fitted(1))
            if across > 1:
                canvas.target(f"praise:{seat}", card, None, tr(self.praise[seat].words))
            badge, words = words.cut_right(min(size, 96), 8)
            canvas.picture(self.praise[seat].picture, badge, self._popping(0.5))
            if across == 1:
                praise, words = words.middle(words.w, min(words.h, 150)).cut_bottom(min(words.h, 150) * 0.6)
                canvas.text(tr(self.praise[seat].words), praise, LABEL, LEFT)
            canvas.text(self.names[seat], words, HEADING.at_size(34).in_colour(TEAL), LEFT)

    def _draw_answer(self, canvas: Canvas, area: Area) -> None:
        time, drink = self.evidence
        with party_room(canvas, area) as room:
            canvas.picture("table/glow.svg", room.standing(_CULPRIT, 640, 600, 600), Pose(opacity=0.7))
            for index, guest in enumerate(self.guests):
                room.guest(
                    guest, 60 + 370 * index / max(4, len(self.guests) - 1), 446 + 10 * (index % 2), 190, "shocked"
                )
            room.guest(self.culprit, _CULPRIT, 606, 460, "caught" if self._unveiling.t > 0.4 else "shocked")
            room.furnish("crumbs", _CULPRIT + 60, 632, 170)

            canvas.picture("table/glow.svg", room.standing(920, 300, 280, 280))
            canvas.picture(time.picture, room.standing(920, 252, 180, 180), self._popping(0.3))
            canvas.panel(room.standing(920, 262, 210, 20), WOOD, 8)
            room.table(925, 570, 290)
            canvas.picture("cake/cake.svg", room.standing(860, 476, 150, 150))
            canvas.picture(drink.picture, room.standing(990, 474, 160, 160), self._popping(0.5))
            room.furnish("puppy", 830, 634, 100)
            for seat, head in enumerate(room.detectives(self.players, 245, 640, 470)):
                if seat in self._crowned:
                    self._crown(canvas, head)
            if self._unveiling.t > 0.4:
                self._draw_excuse(canvas, room)

    def _draw_excuse(self, canvas: Canvas, room: PartyRoom) -> None:
        bubble = room.standing(255, 236, 470, 196)
        for x, y, size in (500, 236, 34), (526, 258, 18):
            dot = room.standing(x, y, size, size)
            canvas.panel(dot, WHITE, dot.w / 2, line=3)
        canvas.panel(bubble, WHITE, 36, shadow=6)
        canvas.text(f"“{self.excuse}”", bubble.inset(22, 12), LEAD.at_size(32))

    def _crown(self, canvas: Canvas, head: Area) -> None:
        canvas.picture(
            "cake/crown.svg", Area.standing(head.at(0.5, 0.18), head.w * 0.56, head.w * 0.42), self._popping(0.4)
        )

    def _popping(self, start: float) -> Pose:
        grown = max(0.05, round(overshoot(span(self._unveiling.t, start, start + 0.5)), 2))
        return Pose(squash=(grown, grown))

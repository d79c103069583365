"""The end of The Pie Caper, with booby prizes for the pie fight."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.rules.pie.view import Splat
from game.scenes.front.host import Host
from game.scenes.pie.looks import PieTable
from game.scenes.pie.review import PieReviewScene
from game.scenes.table.finale import FinaleScene
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import BERRY, LABEL, PAPER, TITLE
from game.widgets.backdrop import playing_area
from game.widgets.card import Subject
from game.widgets.portrait import Likeness, Mood, portrait
from game.words import tr, trn

_AWARD = 344, 112


class Award(NamedTuple):
    seat: int
    title: str
    mood: Mood


def awards(splats: Sequence[Sequence[Splat]]) -> Iterator[Award]:
    """`splats` is what hit each seat. A tie wins nothing."""
    if leader := _leader(seat for seat, hits in enumerate(splats) for _ in hits):
        yield Award(leader[0], trn("Messiest: 1 hit", "Messiest: {count} hits", leader[1]), "caught")
    if leader := _leader(hit.thrower for seat, hits in enumerate(splats) for hit in hits if hit.thrower != seat):
        yield Award(leader[0], trn("Best arm: 1 hit", "Best arm: {count} hits", leader[1]), "pleased")


def _leader(seats: Iterable[int]) -> tuple[int, int] | None:
    """The seat named most often, and how often, if that is twice or more and no other matches it."""
    ranked = Counter(seats).most_common(2)
    to_beat = ranked[1][1] if len(ranked) > 1 else 1
    return ranked[0] if ranked and ranked[0][1] > to_beat else None


class PieFinaleScene(FinaleScene):
    def __init__(self, host: Host, table: PieTable, likeness: Callable[[int], Likeness]) -> None:
        rules, view, names = table.edition.rules, table.view(), [seat.name for seat in table.seats]
        ending = view.ending
        assert ending
        culprit, *evidence = (Subject.of(rules.thing[part]) for part in ending.answer.parts)
        title = tr("{name} wins!", name=names[ending.winners[0]]) if ending.winners else tr("Nobody wins")
        story = tr("It was {answer}.", answer=rules.spell_out(ending.answer))
        story = story if ending.solved else f"{tr('The last detective left!')} {story}"
        winners = [likeness(seat) for seat in ending.winners]
        review = partial(PieReviewScene, table)
        super().__init__(host, title, story, winners, Likeness(culprit.picture), evidence, review=review)
        self._awards = [(award, names[award.seat], likeness(award.seat)) for award in awards(view.splats)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        w, h = _AWARD
        top = playing_area(canvas).cut_top(h)[0].moved(0, 10)
        if canvas.measure(self.title, TITLE.at_size(96), top.w, 130)[0] > top.w - 2 * w - 40:
            top = top.moved(0, 124)  # A long name needs the corners.
        corners = top.cut_left(w)[0], top.cut_right(w)[0]
        for (award, name, who), place in zip(self._awards, corners, strict=False):
            canvas.panel(place, PAPER, 24, shadow=8)
            face, words = place.inset(8).cut_left(h - 16, 6)
            portrait(canvas, who, face, award.mood)
            canvas.picture("pie/rosette.svg", Area.around(face.at(0.05, 0.1), 60))
            title, winner = words.rows(2)
            canvas.text(award.title, title, LABEL.at_size(24).in_colour(BERRY))
            canvas.text(name, winner, LABEL)

"""How it happened: a finished game, turn by turn, with every secret face up."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from game.core.contract import ActionT, OptionsT, RulesT
from game.core.events import Event
from game.core.schema import characters_of
from game.match.public import PublicTable, ViewT
from game.scenes.detection.story import Story
from game.scenes.detection.timeline import draw_timeline
from game.ui.area import Area, Point
from game.ui.canvas import LEFT, Canvas
from game.ui.controls import button
from game.ui.scene import Scene, Script
from game.ui.theme import HEADING, PAPER, TEAL
from game.widgets.backdrop import wallpaper
from game.widgets.card import Subject
from game.widgets.pages import Pages
from game.widgets.portrait import Likeness, animal, with_own_face
from game.widgets.sidebar import SeatLine, turn_panel
from game.words import tr

_SIDEBAR, _WIDE_SIDEBAR, _MOST_NAMED = 580, 630, 6
_MOST_PICTURES = 6


class ReviewScene(Scene, Generic[RulesT, OptionsT, ActionT, ViewT]):
    settle = 0.3

    def __init__(self, table: PublicTable[RulesT, OptionsT, ActionT, ViewT]) -> None:
        self.table, self.rules, self.options = table, table.edition.rules, table.edition.options
        self.review = table.review()
        self._lanes = Pages("lanes", most=9, each=5)
        self.go_to(0)

    # A game fills in these three.

    def draw_table(self, canvas: Canvas, area: Area) -> None:
        """The board or table as the turn ended, with nothing hidden."""
        raise NotImplementedError

    def pictures(self, event: Event) -> Sequence[Subject]:
        raise NotImplementedError

    def is_worth_telling(self, event: Event) -> bool:
        raise NotImplementedError

    def likeness(self, seat: int) -> Likeness:
        player = self.table.seats[seat]
        return with_own_face(animal(player.portrait, seat), player.name, characters_of(self.table.edition.rules))

    def go_to(self, number: int) -> None:
        self.number = max(0, min(number, len(self.review.turns) - 1))
        self.turn, self.view = self.review.turns[self.number], self.review.view(self.number)
        self._story: Story | None = None

    def script(self) -> Script:
        self.go_to(0)
        yield from ()

    def on_escape(self) -> None:
        self.close()

    def on_wheel(self, notches: float, at: Point) -> None:
        self.go_to(self.number - (notches > 0) + (notches < 0))

    def draw(self, canvas: Canvas) -> None:
        is_weighed = canvas.result(self.review.weighing)
        area = wallpaper(canvas)
        # Large names need wider lanes. A crowd's lanes have none, and its table has no room to spare.
        width = canvas.grown(_SIDEBAR, _WIDE_SIDEBAR) if len(self.table.seats) <= _MOST_NAMED else _SIDEBAR
        sidebar, table = area.middle(area.w, 1024).cut_right(width, 22)
        self.draw_table(canvas, table)

        seat, last = self.turn.seat, len(self.review.turns) - 1
        who = Likeness("icons/magnifier.svg") if seat is None else self.likeness(seat)
        title = tr("Turn {turn} of {turns}", turn=self.number, turns=last) if self.number else tr("How it happened")
        buttons, body = turn_panel(canvas, sidebar, who, title).cut_bottom(160, 12)
        seats = [SeatLine(each.name, self.likeness(index)) for index, each in enumerate(self.table.seats)]
        # A full table takes more room, so that each lane is still large enough to click.
        lanes, body = body.cut_bottom(min(360 if len(seats) < 6 else 432, 116 * len(seats)), 4)
        heading, story = body.cut_bottom(42, 8)
        self._story = self._story or self._tell_turn()
        self._story.draw(canvas, story)
        canvas.text(tr("How near was the answer?"), heading, HEADING.at_size(32).in_colour(TEAL), LEFT)
        winners = self.table.outcome.winners if self.table.outcome else ()
        if is_weighed:
            shown = self._lanes.rows(canvas, lanes, len(seats), 4)
            draw_timeline(canvas, shown, self.review, seats, winners, self.number, self.go_to)
        self._draw_buttons(canvas, buttons, last)

    def _tell_turn(self) -> Story:
        if not self.number:
            words = tr("Every secret is face up. Step through the game, and see who could have known, and when.")
            return Story([words], [Subject("", "", "icons/eye.svg")])
        told = [event for event in self.turn.events if self.is_worth_telling(event)]
        pictures = list({each.id: each for event in told for each in self.pictures(event)}.values())
        return Story([self.table.describe(event) for event in told], pictures[-_MOST_PICTURES:])

    def _next_clue(self) -> int | None:
        """The next turn that brought anyone nearer."""
        after = list(zip(*self.review.progress, strict=False))
        return next((turn for turn in range(self.number + 1, len(after)) if after[turn] != after[turn - 1]), None)

    def _draw_buttons(self, canvas: Canvas, area: Area, last: int) -> None:
        stepping, rest = area.cut_top(84, 8)
        back, onward = stepping.cut_left(200, 10)
        done, clue = rest.cut_left(200, 10)
        earlier = self.number - 1 if self.number else None
        later = self.number + 1 if self.number < last else None
        for id, place, label, icon, to, why_not in (
            ("back", back, tr("Back"), "back", earlier, tr("This is the beginning")),
            ("onward", onward, tr("Next turn"), "next", later, tr("This is the end")),
            ("next-clue", clue, tr("Next clue"), "magnifier", self._next_clue(), tr("No more clues were found")),
        ):
            go, tip = (None, why_not) if to is None else (partial(self.go_to, to), "")
            main = id == "onward"
            button(canvas, id, place, label, go, colour=TEAL if main else PAPER, icon=icon, tip=tip, default=main)
        button(canvas, "done", done, tr("Done"), self.close, colour=PAPER, icon="trophy", default=later is None)

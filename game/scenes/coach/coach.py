"""Gives each tip once, and never waits to be answered: making the move is what puts a tip away."""

from collections.abc import Callable, Sequence
from typing import Any

from game.match.public import PublicTable
from game.scenes.coach.card import bottom_corner, draw_card, draw_frame, draw_hand
from game.scenes.coach.tips import Tip
from game.scenes.front.host import Host
from game.scenes.front.narrator import narrate
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.targets import Target
from game.words import tr


class Coach:
    def __init__(
        self,
        host: Host,
        table: PublicTable[Any, Any, Any, Any],
        tips: Sequence[Tip[Any]],
        *,
        spoken: bool,
        for_each: bool = False,
    ) -> None:
        """With `for_each`, what has been seen or skipped is remembered by the player's name."""
        self._for_each = for_each
        self._host, self._table, self._tips, self._spoken = host, table, tips, spoken
        self.showing: Tip[Any] | None = None
        self.place: Area | None = None
        """Where the scene would have the card, which hides what is there."""
        self.track: Callable[[], Sequence[Area]] = tuple
        """The spaces that the pointing hand should stay off."""
        self._shown: dict[str, int] = {}
        """The tips not yet remembered, and the move at which each went up."""
        self._said: set[str] = set()

    def due(self, canvas: Canvas, view: object | None) -> tuple[Tip[Any], Target] | None:
        """Call once the scene's targets are made. `view` is None unless a person's click is awaited."""
        if view is None or not self._host.settings.coaching:
            return None
        for tip in self._tips:
            fresh = {self._key(tip), self._key_for_all(tip)}.isdisjoint(self._host.settings.tips_seen)
            if fresh and tip.due(view) and (target := _aim(tip, view, canvas)):
                return tip, target
        return None

    def draw(self, canvas: Canvas, view: object | None) -> None:
        self.showing = None
        if not (due := self.due(canvas, view)):
            return
        tip, target = due
        self.showing = tip
        self._shown.setdefault(self._key(tip), self._table.moves_made)
        draw_card(canvas, self.place or bottom_corner(canvas), tr(tip.words), tip.picture, self._skip)
        draw_frame(canvas, target.area)
        if tip.clickable:
            draw_hand(canvas, target.area, self.track())

    def tick(self) -> bool:
        """Returns whether a tip has been put away."""
        tip, audio = self.showing, self._host.audio
        # It waits for the prompt to be finished.
        if tip and self._spoken and self._key(tip) in self._shown.keys() - self._said and not audio.is_speaking:
            self._said.add(self._key(tip))
            narrate(audio, tr(tip.words))
        done = [key for key, move in self._shown.items() if move != self._table.moves_made]
        self._remember(done)
        return bool(done)

    def _skip(self) -> None:
        self._host.audio.hush()
        self.showing = None
        self._remember([self._key(tip) for tip in self._tips])

    def _remember(self, keys: Sequence[str]) -> None:
        if not keys:
            return
        seen = self._host.settings.tips_seen
        seen += [key for key in keys if key not in seen]
        self._shown = {key: move for key, move in self._shown.items() if key not in keys}
        self._said -= set(keys)
        self._host.settings_changed()

    def _key(self, tip: Tip[Any]) -> str:
        key, seat = self._key_for_all(tip), self._table.actor
        return f"{key}:{self._table.seats[seat].name.casefold()}" if self._for_each and seat is not None else key

    def _key_for_all(self, tip: Tip[Any]) -> str:
        return f"{self._table.game_id}:{tip.id}"


def _aim(tip: Tip[Any], view: object, canvas: Canvas) -> Target | None:
    kinds = tuple(each for each in tip.targets if each.endswith(":"))
    named = (target for target in canvas.targets if target.id in tip.targets or target.id.startswith(kinds))
    usable = (target for target in named if target.on_click or not tip.clickable)
    avoided = tip.avoid(view)
    return next((target for target in usable if target.id not in avoided), None)

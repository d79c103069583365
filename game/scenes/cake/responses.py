"""What each piece in the house does for the pointer."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.rules.cake.actions import CakeAction, Look
from game.rules.cake.schema import CakeRules
from game.rules.cake.view import CakeView
from game.scenes.cake.puppy import warning
from game.scenes.cake.walks import Walks
from game.words import tr

Acting = Callable[[CakeAction], Callable[[], None] | None]


class Response(NamedTuple):
    kind: str = "piece"
    """The start of its target's id. With none it has no target."""
    click: Callable[[], object] | None = None
    tip: str = ""
    inviting: bool = False


class Responses(NamedTuple):
    rules: CakeRules
    walks: Walks
    brisk: bool
    """Whether one click on anything within reach looks under it."""
    pick: Callable[[str], object]
    make_way: Callable[[str], object]

    def of(self, view: CakeView, piece: str, walker: str | None, acting: Acting) -> Response:
        furniture, name = self.rules.is_furniture(piece), self.rules.thing[piece].name
        name = name[:1].upper() + name[1:]
        if piece in view.lost:
            tip = tr("{name}: the puppy took this clue", name=name)
        elif view.is_new(piece):
            tip = f"{name}\n{warning(view.dog, piece)}".strip()
        else:
            tip = tr("{name}: you have looked here", name=name)
        if view.phase == "look" and furniture == (view.face == "yellow") and piece not in view.lost:
            alike = self.rules.furniture if furniture else self.rules.characters
            # The turn cannot end without a look, so there must always be an arrow.
            all_seen = not any(view.is_new(each.id) for each in alike)
            return Response("piece", acting(Look(piece)), tip, inviting=view.is_new(piece) or all_seen)
        if view.phase != "walk":
            return Response("piece", None, tip)
        if furniture:
            return self._of_furniture(view, piece, walker, acting, name, tip)
        if piece not in view.routes:
            return Response("piece", None, tr("{name} is boxed in", name=name))
        # No tooltip, which would hide the spaces that they can reach.
        if self.brisk and not walker and view.is_new(piece) and (visit := self.walks.visit(view, piece, None)):
            return Response("visit", acting(visit), inviting=True)
        inviting = piece in self.walks.worth_moving(view) and not (walker or (self.brisk and self.walks.any_news(view)))
        return Response("piece", partial(self.pick, piece), inviting=inviting)

    def _of_furniture(
        self, view: CakeView, piece: str, walker: str | None, acting: Acting, name: str, tip: str
    ) -> Response:
        new = view.is_new(piece)
        if piece not in view.lost and (visit := self.walks.visit(view, piece, walker)):
            return Response("visit", acting(visit), tip, inviting=self.brisk and new and not walker)
        if new and (blocker := self.walks.blocker(view, piece)):
            who = self.rules.thing[blocker].name
            tip = tr("{name} is on this room's yellow space, and must move off first", name=who)
            return Response("blocked", partial(self.make_way, blocker) if blocker in view.routes else None, tip)
        # With a character picked, the click goes through to the room.
        return Response("" if walker else "piece", None, tr("{name}: too far for this roll", name=name) if new else tip)

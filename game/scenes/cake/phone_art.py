"""The table's pictures, as collages for a phone."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.phones.page import Layer, Picture, Tap, Tile
from game.rules.cake.riddles import Claim, Riddles, Standing
from game.rules.cake.schema import BLANK, CRUMBS, CakeRules
from game.scenes.cake import speech
from game.scenes.cake.riddle_art import OPEN_LOCK, ROW_COLOURS, ROW_PICTURES
from game.widgets.card import Subject

WIDE = 2.3
"""A wide tile's width, as a share of its height. tiles.css has the same."""
_LEFT, _RIGHT = 0.5 / WIDE, 1 - 0.5 / WIDE


def layer(file: str, x: float = 0.5, y: float = 0.5, size: float = 1) -> Layer:
    return Layer(Picture(file), x, y, size)


def badge(file: str, x: float = 0.92, y: float = 0.8, size: float = 0.44) -> Layer:
    return Layer(Picture(file), x, y, size, look="badge")


def icon_tile(caption: str, icon: str, tap: Tap | None) -> Tile:
    return Tile(caption, [layer(icon)], tap)


def side_by_side(left: Iterable[Layer], between: str, right: Iterable[Layer]) -> list[Layer]:
    """Two square collages, for a wide tile."""
    halves = (
        replace(each, x=round(middle + (each.x - 0.5) / WIDE, 3))
        for middle, half in ((_LEFT, left), (_RIGHT, right))
        for each in half
    )
    return [*halves, layer(between, y=0.6, size=0.3)]


class Collages:
    def __init__(self, rules: CakeRules) -> None:
        self.rules, self.riddles = rules, Riddles(rules)

    def name(self, id: str) -> str:
        return Subject.of(self.rules.thing[id]).name

    def thing(self, id: str, x: float = 0.5, y: float = 0.5, size: float = 1) -> Layer:
        return Layer(Picture.of(Subject.of(self.rules.thing[id])), x, y, size)

    def tile(self, id: str, *over: Layer) -> Tile:
        return Tile(self.name(id), [self.thing(id), *over])

    def underside(self, colour: str, clue: str) -> list[Layer]:
        return [layer(f"table/underside-{colour}.svg"), self.thing(clue, y=0.52, size=0.62)]

    def find(self, piece: str, clue: str) -> Tile:
        """What lay under a piece."""
        if riddle := self.riddles.read(clue):
            return self.riddle(clue) if riddle.condition else self._under(piece, clue, self._claim(riddle.claim))
        # To a child who cannot read the caption, a big bare clock looks like the answer.
        mark = [] if clue == BLANK else [layer("star" if clue == CRUMBS else "cross", 0.82, 0.8, 0.4)]
        return self._under(piece, clue, [*self.underside(self.rules.base_colour(piece), clue), *mark])

    def riddle(self, clue: str, standing: Standing | None = None) -> Tile:
        riddle = self.riddles.read(clue)
        assert riddle
        claim = self._claim(riddle.claim)
        if standing and standing.misfits:
            claim.append(badge("pencil", 0.86, 0.86, 0.36))
        if not riddle.condition:
            return Tile(self._meaning(clue), claim, tone="bare")
        key = [*self._claim(riddle.condition), badge("cake/key.svg", 0.96, 0.17, 0.36)]
        lock = [*claim, badge(OPEN_LOCK if standing and standing.unlocked else "lock", 0.04, 0.17, 0.36)]
        return Tile(self._meaning(clue), side_by_side(key, "next", lock), tone="bare", wide=True)

    def _under(self, piece: str, clue: str, layers: list[Layer]) -> Tile:
        collage = side_by_side([self.thing(piece, size=0.9)], "magnifier", layers)
        return Tile(self._meaning(clue), collage, tone="bare", wide=True)

    def _meaning(self, clue: str) -> str:
        riddle = self.riddles.read(clue)
        return self.riddles.wording(riddle) if riddle else speech.finding(self.rules, clue)

    def _claim(self, claim: Claim) -> list[Layer]:
        plate = Layer(None, backing=ROW_COLOURS[claim.row])
        is_trait = claim.kind in ("has", "lacks")
        subject = layer(self.rules.traits[claim.about].picture) if is_trait else self.thing(claim.about)
        if claim.kind in ("lacks", "not"):
            return [plate, replace(subject, size=0.6), layer("cake/not.svg", size=0.84)]
        if claim.kind == "has":
            return [plate, replace(subject, size=0.76)]
        side = 1 if claim.kind == "later" else -1
        arrow = Layer(Picture("next"), 0.5 + 0.27 * side, 0.69, 0.33, look="plain" if side > 0 else "mirrored")
        unknown = layer(ROW_PICTURES[claim.row], 0.5 + 0.27 * side, 0.33, 0.35)
        return [plate, replace(subject, x=0.5 - 0.16 * side, size=0.55), arrow, unknown]

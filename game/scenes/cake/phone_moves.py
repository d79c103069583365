"""Rolling, looking and walking on a phone. As on the table, arrows point at what is new."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.phones.page import Block, Layer, Panel, Tap, Tile, Tiles, Words
from game.rules.cake.actions import Look, Roll, Walk
from game.scenes.cake import speech
from game.scenes.cake.phone_art import badge, icon_tile, layer
from game.scenes.cake.phone_desk import Desk
from game.scenes.cake.puppy import PAW, PUPPY, warning
from game.scenes.cake.walks import Walks
from game.words import listed, tr


def move_panel(desk: Desk) -> Panel:
    sitting, view = desk.sitting, desk.view
    if view.phase == "roll":
        die = icon_tile(tr(speech.BUTTONS["roll"]), "die", sitting.moving("roll", Roll()))
        line = speech.roll_for(view)
        blocks: list[Block] = [Tiles(_pointing(desk, [replace(die, pointed=True, tone="brass")]), size="large")]
        if line.aside:
            blocks.append(Words(tr(line.aside), "note"))
        return Panel(line.shown(sitting.table.seats[view.turn].name).headline, blocks)
    if view.phase == "look":
        looks = (each for each in sitting.legal if isinstance(each, Look))
        tiles = [_piece(desk, look.piece, sitting.moving(f"look:{look.piece}", look)) for look in looks]
        return Panel(tr(speech.PICK_CLUE.headline), [Tiles(_pointing(desk, tiles))])
    walks = Walks(sitting.table.edition.board, desk.rules)
    if walker := desk.draft.get("walker"):
        return Panel(tr("Where to, {name}?", name=desk.art.name(walker)), list(_stops(desk, walks, walker)))
    title = speech.PICK_CLUE if walks.any_news(view) else speech.PICK_WALKER
    return Panel(tr(title.headline), list(_walkers(desk, walks)))


def _pointing(desk: Desk, tiles: list[Tile]) -> list[Tile]:
    """There is always an arrow, unless it is time to accuse."""
    if desk.options.brisk and desk.should_accuse:
        return [replace(each, pointed=False) for each in tiles]
    return tiles if any(each.pointed for each in tiles) else [replace(each, pointed=True) for each in tiles]


def _piece(desk: Desk, piece: str, tap: Tap, *over: Layer) -> Tile:
    view, layers = desk.view, [desk.art.thing(piece), *over]
    if piece in view.lost:
        return Tile(desk.art.name(piece), [*layers, layer("cake/hole.svg", 0.1, 0.82, 0.5)], tap)
    if not view.is_new(piece):
        return Tile(desk.art.name(piece), [*layers, badge("tick", x=0.08)], tap, tr("Looked here"))
    if view.dog and piece == view.dog.piece:
        layers.append(layer(PUPPY, 0.92, 0.26, 0.62))
        layers += [layer(PAW, 0.02 + 0.2 * paw, 0.88, 0.26) for paw in range(view.dog.turns_left)]
    elif view.dog and piece == view.dog.next_piece:
        layers.append(badge(PAW, y=0.2))
    return Tile(desk.art.name(piece), layers, tap, warning(view.dog, piece), pointed=True)


def _visits(desk: Desk, walks: Walks, walker: str | None) -> dict[str, Tile]:
    """Each look within reach, by its piece."""
    pieces = (each.id for each in (*desk.rules.characters, *desk.rules.furniture) if each.id not in desk.view.lost)
    return {
        piece: _piece(desk, piece, desk.sitting.moving(f"visit:{piece}:{walk.character}", walk))
        for piece in pieces
        if (walk := walks.visit(desk.view, piece, walker))
    }


def _walkers(desk: Desk, walks: Walks) -> Iterator[Block]:
    view = desk.view
    news = [tile for piece, tile in _visits(desk, walks, None).items() if view.is_new(piece)]
    if news:
        yield Tiles(_pointing(desk, news))
    blockers = {walks.blocker(view, each.id) for each in desk.rules.furniture if view.is_new(each.id)}
    walkers = [
        Tile(
            desk.art.name(walker),
            [desk.art.thing(walker), badge("footprints"), *[layer("no-entry", 0.08, 0.8, 0.44)] * in_the_way],
            desk.planning(f"walker:{walker}", walker=walker),
            tr(speech.IN_THE_WAY.headline) if in_the_way else "",
            pointed=in_the_way and not news,
        )
        for walker in view.routes
        for in_the_way in [walker in blockers]
    ]
    yield Tiles(walkers, tr("Or pick who walks"), "small") if news else Tiles(_pointing(desk, walkers))


def _stops(desk: Desk, walks: Walks, walker: str) -> Iterator[Block]:
    view, visits = desk.view, _visits(desk, walks, walker)
    has_news, tiles = any(map(view.is_new, visits)), list(visits.values())
    for piece in desk.rules.furniture:
        stop = walks.towards(piece.room, view.routes[walker], passages=desk.options.passages)
        if stop and piece.id not in visits:
            tap = desk.sitting.moving(f"towards:{piece.room}:{walker}", Walk(walker, stop))
            tile = _piece(desk, piece.id, tap, badge("footprints"))
            says = listed(filter(None, (tr("Head towards"), tile.says)))
            tiles.append(replace(tile, says=says, pointed=tile.pointed and not has_news))
    back = Tile(tr("Someone else"), [desk.art.thing(walker), badge("back")], desk.planning("put-down", walker=None))
    yield Tiles([*_pointing(desk, tiles), replace(back, tone="brass")])
    yield Words(tr("To stop on a space of your choice, click it on the table."), "note")

"""Hints on a phone, in pictures."""

from msgspec.structs import replace

from game.core.detection import Hint, Remark
from game.phones.page import Panel, Tap, Tile, Tiles, Words
from game.scenes.cake.hint import piece_to_lift
from game.scenes.cake.phone_art import badge, icon_tile, layer
from game.scenes.cake.phone_desk import Desk
from game.words import tr


def hint_opener(desk: Desk) -> Tile:
    tap = desk.sitting.drafting("hint", hint=desk.notes.hint(), told=False)
    return replace(icon_tile(tr("Hint"), "bulb", tap), tone="brass")


def hinting(desk: Desk, hint: Hint) -> tuple[Panel, list[Tile]]:
    """A panel and its bar. One that leads to a mark shows the facts, and only then, if asked, the mark."""
    sitting, art = desk.sitting, desk.art
    done = sitting.drafting("hint-done", hint=None)
    thanks = [_onward(tr("Thank you"), "tick", done)]
    if not hint.settles:
        return Panel(tr("Hint"), [_lead(desk, hint), Words(hint.conclusion.text)], "brass"), thanks
    (thing, mark), enough = hint.settles, icon_tile(tr("Enough"), "back", done)
    facts = Tiles([_fact(desk, each) for each in hint.facts])
    if not sitting.draft.get("told"):
        tell = _onward(tr("Tell me"), "next", sitting.drafting("hint-tell-me", told=True))
        return Panel(tr("Hint"), [facts, Words(hint.nudge, "lead")], "brass"), [enough, tell]
    things = hint.conclusion.things
    verdicts = [Tile(art.name(each), [art.thing(each, size=0.86), layer(mark)], tone="bare") for each in things]
    panel = Panel(tr("Why?"), [Tiles(verdicts), Words(hint.conclusion.text, "lead"), facts], "brass")
    if desk.notes.known(thing):
        return panel, thanks

    def pencil_all() -> None:
        for each in things:
            desk.notes.pencil(each, mark)
        done.run()

    pencil = Tap(f"hint-pencil:{':'.join(things)}:{mark}", pencil_all)
    return panel, [enough, _onward(tr("Pencil it in"), "pencil", pencil)]


def _onward(caption: str, icon: str, tap: Tap) -> Tile:
    return replace(icon_tile(caption, icon, tap), pointed=True, tone="main")


def _lead(desk: Desk, hint: Hint) -> Tiles:
    if piece := piece_to_lift(hint):
        colour = desk.rules.base_colour(piece)
        way = layer(f"house/spaces/{colour}.svg", 0.02, 0.82, 0.4), layer("magnifier", 0.95, 0.75, 0.5)
        return Tiles([replace(desk.art.tile(piece, *way), tone="bare")], size="large")
    return Tiles([replace(desk.art.tile(part, badge("accuse")), tone="brass") for part in hint.conclusion.things])


def _fact(desk: Desk, fact: Remark) -> Tile:
    art, things = desk.art, fact.things
    if art.riddles.read(things[0]):
        return art.riddle(things[0])
    if len(things) == len(desk.answer_rows):
        guess = [art.thing(part, 0.17 + 0.33 * at, size=0.72) for at, part in enumerate(things)]
        return Tile(fact.text, [*guess, badge("cross", 0.95, 0.85)], tone="bare", wide=True)
    return replace(art.find(*things) if things[1:] else art.tile(things[0]), caption=fact.text, tone="bare")

"""The cards that a side has seen, and their pins."""

from functools import partial

from game.phones.page import Block, Button, Buttons, Cards, Panel, Passage, Picture, Words
from game.rules.disguise.cards import LooseEnd, SeenCard
from game.rules.disguise.murders import LETTERS
from game.scenes.disguise.factsheet.facts import stamp_on
from game.scenes.disguise.parts.fact_card import UNPINNED, in_reading_order, numbered, scenes_needed
from game.scenes.disguise.parts.pictures import scene_name
from game.scenes.disguise.phone.desk import Desk
from game.words import tr


def unread(desk: Desk) -> list[SeenCard]:
    """Newest first."""
    new = {int(look.things[0]) for look in desk.sitting.looks if look.kind == "card"}
    return [card for card in reversed(desk.sheet.cards) if card.id in new]


def fact(desk: Desk, card: SeenCard) -> Passage:
    text, phrases = numbered(card)
    cuts = [0, *(at for start, _, stop in phrases for at in (start, stop))]
    return Passage(
        card.tags,
        scenes_needed(card),
        [text[start:stop] for start, stop in zip(cuts, [*cuts[1:], len(text)], strict=True)],
        [_pin(desk, card, end) for end in in_reading_order(card)],
        stamp_on(desk.sheet, [each.id for each in unread(desk)], card),
    )


def facts(desk: Desk) -> Panel:
    letter, scene = desk.draft.get("letter"), desk.draft.get("scene")

    def sieve(label: str, kind: str, value: object, chosen: bool) -> Button:
        tap = desk.sitting.drafting(f"only-{kind}:{value}", **{kind: None if chosen else value})
        return Button(label, tap, tone="plain", chosen=chosen)

    every = desk.sitting.drafting("every-card", letter=None, scene=None)
    letters = [sieve(each, "letter", each, each == letter) for each in LETTERS]
    scenes = [sieve(f"[{each}]", "scene", each, each == scene) for each in desk.view.scene_numbers]
    rows = [[Button(tr("All"), every, tone="plain", chosen=letter is None and scene is None), *letters]]
    rows += [scenes] if len(scenes) > 1 else []
    cards = [card for card in desk.sheet.cards[::-1] if letter in (None, *card.tags) and scene in (None, *card.scenes)]
    blocks: list[Block] = [*(Buttons(row, small=True) for row in rows), *(fact(desk, card) for card in cards)]
    key = tr("M, V, W and R are murderer, victim, weapon and room. The numbers are scenes.")
    return Panel(tr("Facts"), [*blocks, Words(key if cards else tr("You have seen no such card."), "note")])


def pin_slip(desk: Desk, card: int, blank: str) -> Panel:
    end = next(end for each in desk.sheet.cards if each.id == card for end in each.loose_ends if end.blank == blank)
    pinned = desk.marks.pinned(end)

    def pinning(thing: str) -> partial[None]:
        return partial(desk.marks.pin, end, thing)

    tiles = [
        desk.tile(id, desk.settling(f"pin-to:{id}:{card}:{blank}", pinning(id)), id == pinned)
        for id in desk.rules.things.of_kind(end.kind)
    ]
    rub_out = Button(tr("Rub it out"), desk.settling(f"unpin:{card}:{blank}", pinning("")), tone="plain")
    buttons = Buttons([desk.close_button(), *([rub_out] if pinned else [])])
    title = tr("{scene}: “{phrase}”", scene=scene_name(end.scene), phrase=end.phrase)
    return Panel(title, [Cards(tiles, small=True), buttons], "brass")


def _pin(desk: Desk, card: SeenCard, end: LooseEnd) -> Button:
    if all(end.scene != scene.number for scene in desk.view.scenes):
        return Button(scene_name(end.scene), None, Picture("hourglass"), "plain")
    pinned, key = desk.marks.pinned(end), f"pin:{end.description}"
    tap = desk.opening(
        f"pin:{card.id}:{end.blank}", *(("why", key) if desk.marks.known(key) else ("pin", card.id, end.blank))
    )
    if pinned:
        return Button(desk.name(pinned), tap, desk.picture(pinned), "plain")
    return Button(tr(UNPINNED[end.kind]), tap, Picture("parlour/pin.svg"), "plain")

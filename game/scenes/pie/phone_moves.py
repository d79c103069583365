"""The panel that offers whatever the seat may do now."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from msgspec.structs import replace

from game.phones.page import Block, Button, Buttons, Card, Cards, Panel, Picture, Tap, Words
from game.rules.pie.actions import Accuse, Answer, Draw, EndTurn, Roll, TakeAim, TakePassage, Walk
from game.scenes.pie.choices import prompt_for, stakes_of
from game.scenes.pie.phone_desk import Desk
from game.scenes.pie.phone_slapstick import aiming, forfeiting, splatting
from game.scenes.pie.showing import Picking, cause, count_to_show, show_clues
from game.scenes.table.phone_house import accuse_button, accusing, passage_button, walks
from game.words import all_of, tr, trn


def move_panel(desk: Desk) -> Panel:
    if desk.is_accusing:
        tried = [slip.parts for slip in desk.view.wrong_slips]
        return accusing(desk, stakes_of(desk.options), tried, lambda *picks: Accuse(Answer(*picks)))
    panels = {"roll": _deciding, "walk": _walking, "decide": _deciding}
    panels |= {"aim": aiming, "splat": splatting, "forfeit": forfeiting}
    return panels.get(desk.view.phase, _showing)(desk)


def _deciding(desk: Desk) -> Panel:
    view, legal = desk.view, desk.sitting.legal
    prompt = prompt_for(desk.rules, desk.options, view, legal)
    blocks: list[Block] = [Words(prompt.detail, "note")]
    if view.haul and Draw() in legal and view.clue_chance < 1:
        blocks = [Words(prompt.detail, pictures=[desk.picture("splat")])]
    if _may_accuse(desk) and (count := _answers_left(desk)):
        left = trn("Your notebook leaves 1 answer!", "Your notebook leaves {count} answers.", count)
        blocks.insert(0, Words(left, pictures=[Picture("notebook")]))
    blocks.append(Buttons(list(_buttons(desk))))
    if view.passage:
        blocks.append(
            Words(f"{desk.subject(view.passage).name}\n{_prospects(desk, view.passage)}", "note", [Picture("passage")])
        )
    return Panel(prompt.headline, blocks)


def _may_accuse(desk: Desk) -> bool:
    return any(isinstance(action, Accuse) for action in desk.sitting.legal)


def _answers_left(desk: Desk) -> int:
    """By the marks on show, so that it does no thinking for a player who keeps their own notebook."""
    tried = {slip.parts for slip in desk.view.wrong_slips}
    open_cards = ([card for card in kind if desk.verdict(card)[0] != "cross"] for kind in desk.kinds)
    return sum(parts not in tried for parts in product(*open_cards))


def _buttons(desk: Desk) -> Iterator[Button]:
    view, sitting, legal = desk.view, desk.sitting, desk.sitting.legal
    if _may_accuse(desk):
        yield accuse_button(desk)
    if Roll() in legal:
        yield Button(tr("Roll"), sitting.moving("roll", Roll()), Picture("die"))
    if view.passage:
        yield passage_button(desk, view.passage, TakePassage())
    if Draw() in legal:
        label = tr("Draw again") if view.haul else tr("Draw a card")
        yield Button(label, sitting.moving("draw", Draw()), Picture("cards"))
    for rival in view.in_reach:
        aim = sitting.moving(f"take-aim:{rival}", TakeAim(rival))
        yield Button(tr("Throw at {name}", name=desk.name(rival)), aim, desk.face(rival), "brass")
    if EndTurn() in legal:
        label = tr("Stop and read") if view.haul else tr("Wait") if Roll() in legal else tr("Pass")
        yield Button(label, sitting.moving("end-turn", EndTurn()), Picture("hand" if view.haul else "next"), "plain")


def _walking(desk: Desk) -> Panel:
    """The best rooms come first. One with nothing to offer comes last, lest it push them out of sight."""
    view, middle = desk.view, desk.rules.accusation_room.id
    rooms = list(dict.fromkeys((*view.leads, *view.lying, middle)))
    rooms += [room for room in view.decks if room not in rooms and not view.leads]
    prompt = prompt_for(desk.rules, desk.options, view, desk.sitting.legal)
    blocks: list[Block] = [] if view.leads else [Words(prompt.detail, "note")]
    blocks += walks(desk, rooms, partial(_room, desk), Walk)
    if idle := [room for room in view.decks if room in view.routes and room not in rooms]:
        cards = [replace(_room(desk, room), tap=desk.sitting.moving(f"walk:{room}", Walk(room))) for room in idle]
        blocks.insert(-1, Cards(cards, tr("Or step into"), small=True, in_threes=True))
    return Panel(prompt.headline, blocks)


def _room(desk: Desk, room: str) -> Card:
    pie = desk.view.lying.get(room)
    is_the_way = room in desk.view.leads[:1] and room not in desk.view.routes
    note = f"{tr('Best bet')}\n" * is_the_way + _prospects(desk, room)
    return replace(desk.card(room, note), mark=desk.missile(pie) if pie else None)


def _prospects(desk: Desk, room: str) -> str:
    view, deck = desk.view, desk.view.decks[room]
    notes = [] if deck.refusal else [trn("1 card", "{count} cards", deck.size)]
    notes += [tr("Come here to accuse")] if room == desk.rules.accusation_room.id else []
    notes += [tr("A pie to pick up")] if room in view.lying else []
    if rivals := view.vantages.get(room):
        notes.append(tr("In reach: {names}", names=all_of(map(desk.name, rivals))))
    return "\n".join(notes) or (tr("You drew here last") if deck.size else tr("No cards here"))


def _showing(desk: Desk) -> Panel:
    sitting, hand, why = desk.sitting, desk.secrets.hand, cause(desk.sitting.table, desk.view)
    to_show = count_to_show(desk.view)
    picking = Picking.of(len(hand), to_show) if to_show < len(hand) else Picking(False, to_show)
    picked = [clue for clue in desk.draft.get("picked", ()) if clue in hand]

    def showing(picks: list[str]) -> Tap:
        show = partial(show_clues, sitting.notes, sitting.act, picking.shown(hand, picks))
        return Tap(f"{'keep' if picking.keeping else 'show'}:{':'.join(picks)}", show, sitting.moves_made)

    def card(clue: str) -> Card:
        if picking.wanted == 1:
            return replace(desk.card(clue), tap=showing([clue]))
        after = [each for each in picked if each != clue] if clue in picked else [*picked, clue][-picking.wanted :]
        return replace(desk.card(clue), tap=sitting.drafting(f"pick:{clue}", picked=after), chosen=clue in picked)

    blocks: list[Block] = [Words(why.words, pictures=[Picture(why.picture)]), Cards(list(map(card, hand)))]
    if picking.wanted > 1:
        label, icon = (tr("Keep these"), "lock") if picking.keeping else (tr("Show these"), "eye")
        confirm = showing(picked) if len(picked) == picking.wanted else None
        blocks.append(Buttons([Button(label, confirm, Picture(icon), "danger")]))
    return Panel(picking.title, blocks, "danger")

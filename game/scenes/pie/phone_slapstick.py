"""Throwing and forfeiting, on a phone."""

from random import Random

from game.phones.page import Block, Button, Buttons, Card, Cards, Panel, Picture, Words
from game.rules.pie.actions import GiveUp, LetFly, Throw
from game.scenes.pie.phone_desk import Desk
from game.widgets.card import Subject
from game.words import phrase, tr

_SPOTS = {
    "nose": (phrase("Nose"), 50, 59),
    "eye": (phrase("Eye"), 40, 48),
    "mouth": (phrase("Mouth"), 50, 73),
    "hair": (phrase("Hair"), 50, 28),
}
"""In percents across and down a portrait."""
_WOBBLE = 3


def aiming(desk: Desk) -> Panel:
    """Only the table can judge a contest, so the one throw that a phone makes is the die's."""
    sitting, rival = desk.sitting, desk.view.aiming_at
    assert rival is not None
    odds = tr("{odds} chances in 6", odds=desk.view.handicaps[sitting.seat])
    by_die = sitting.moving("let-fly", LetFly())
    blocks: list[Block] = [Words(f"{odds}\n{tr('Hit, and you read a clue.')}", pictures=[desk.face(rival)])]
    if desk.draft.get("big_screen") == sitting.moves_made:
        blocks.append(Words(tr("Take the mouse, and click Take aim when you are ready."), "lead"))
        blocks.append(Buttons([Button(tr("Roll the die instead"), by_die, Picture("die"), "plain")]))
    else:
        by_hand = sitting.drafting("big-screen", big_screen=sitting.moves_made)
        ways = (
            Button(tr("Roll the die"), by_die, Picture("die")),
            Button(tr("Aim at the big screen"), by_hand, Picture("eye"), "brass"),
        )
        blocks.append(Buttons(ways))
    return Panel(tr("Splat {name}!", name=desk.name(rival)), blocks, "danger")


def splatting(desk: Desk) -> Panel:
    sitting, victim, missiles = desk.sitting, desk.view.turn, desk.rules.missiles(desk.options)
    # The flavours go round if nobody picks, and no two throws land quite alike.
    thrown = sum(map(len, desk.view.splats))
    in_hand, whim = desk.draft.get("missile") or list(missiles)[thrown % len(missiles)], Random(thrown)
    across, down = whim.randint(-_WOBBLE, _WOBBLE), whim.randint(-_WOBBLE, _WOBBLE)
    throws = [
        Button(
            tr(name),
            sitting.moving(f"throw:{spot}:{in_hand}", Throw(in_hand, x + across, y + down)),
            desk.missile(in_hand),
            "brass",
        )
        for spot, (name, x, y) in _SPOTS.items()
    ]
    shelf = [
        Card(Subject.of(each).name, desk.missile(id), sitting.drafting(f"missile:{id}", missile=id), id == in_hand)
        for id, each in missiles.items()
    ]
    is_a_race = len(desk.view.to_act) > 1 and not desk.options.everyone_throws
    words = tr("The first to throw gets the shot. Where?") if is_a_race else tr("Where will it land?")
    blocks: list[Block] = [Words(words, pictures=[desk.face(victim)]), Buttons(throws)]
    return Panel(
        tr("Splat {name}!", name=desk.name(victim)),
        [*blocks, Cards(shelf, tr("Take your pick"), small=True, in_threes=True)],
        "danger",
    )


def forfeiting(desk: Desk) -> Panel:
    seat = desk.sitting.seat
    props = [
        Card(Subject.of(prop).name, Picture(prop.picture), desk.sitting.moving(f"give-up:{prop.id}", GiveUp(prop.id)))
        for prop in desk.rules.props
        if prop.id in desk.view.props[seat]
    ]
    return Panel(tr("What will you give up, {name}?", name=desk.name(seat)), [Cards(props, large=True)], "danger")

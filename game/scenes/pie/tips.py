"""The coach's tips for The Pie Caper."""

from typing import Any

from game.core.contract import Edition
from game.rules.pie.view import PieView
from game.scenes.coach.tips import Tip
from game.words import phrase


def tips(edition: Edition[Any, Any]) -> list[Tip[PieView]]:
    def rolling(view: PieView) -> bool:
        return view.phase == "roll"

    def further_rooms(view: PieView) -> list[str]:
        best = view.leads[:1]
        return [target for target in rooms if target not in (f"room:{room}" for room in best)]

    goal = (f"room:{edition.rules.accusation_room.id}",)
    rooms = tuple(f"room:{room.id}" for room in edition.rules.rooms)
    return [
        Tip("roll", phrase("The clues are in the rooms. Roll to set off!"), "pie/boddy-splatted.svg", ("die",)),
        Tip(
            "walk",
            phrase("Click any room, and you walk towards it."),
            "icons/footprints.svg",
            rooms,
            lambda view: view.phase == "walk",
            avoid=further_rooms,
        ),
        Tip(
            "push",
            phrase("Draw again, or stop and read what you have. A Splat spills it!"),
            "pie/card-splat.svg",
            ("draw",),
            lambda view: view.haul,
            clickable=False,
        ),
        Tip("throw", phrase("A rival is in reach. Hit them, and read a clue!"), "pie/strawberry.svg", ("throw",)),
        Tip(
            "draw",
            phrase("Click the cards to draw one. Each clue rules something out."),
            "icons/cards.svg",
            ("deck",),
            lambda view: not view.haul,
        ),
        Tip(
            "guess",
            phrase("You may guess, but a wrong guess costs a turn."),
            "pie/pouch.svg",
            ("accuse",),
            lambda view: edition.options.second_chances,
            clickable=False,
        ),
        Tip(
            "accuse",
            phrase("Accuse only when you are sure. You get one try!"),
            "pie/pouch.svg",
            ("accuse",),
            lambda view: not edition.options.second_chances,
            clickable=False,
        ),
        Tip("passage", phrase("A secret passage! Click it instead of rolling."), "icons/passage.svg", ("hatch",)),
        Tip(
            "race",
            phrase("Every clue is found. Race here to accuse!"),
            "pie/pouch.svg",
            goal,
            lambda view: view.stage == "finale" and view.phase == "walk",
        ),
        Tip(
            "notebook",
            phrase("Your notebook crosses off every clue that you see."),
            "icons/notebook.svg",
            ("notebook",),
            lambda view: rolling(view) and view.hand_sizes[view.turn],
        ),
        Tip("shown", phrase("Clues shown to everyone are kept here."), "icons/eye.svg", ("shown:",), rolling, False),
        Tip(
            "pouch",
            phrase("Once you know all three cards, come here to accuse."),
            "pie/pouch.svg",
            goal,
            lambda view: rolling(view) and view.clues_found >= 3,
            clickable=False,
        ),
    ]

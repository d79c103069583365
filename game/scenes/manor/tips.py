"""The coach's tips for The Manor Murder."""

from functools import partial

from game.rules.manor.schema import ManorEdition
from game.rules.manor.view import ManorView
from game.scenes.coach.tips import Tip
from game.scenes.manor.looks import ENVELOPE_PICTURE
from game.words import phrase


def tips(edition: ManorEdition) -> list[Tip[ManorView]]:
    def after(entries: int, view: ManorView) -> bool:
        return len(view.record) >= entries

    def out_of_reach(view: ManorView) -> list[str]:
        far = [f"room:{room}" for room in view.towards]
        return far if any(stop in edition.rules.thing for stop in view.routes) else []

    return [
        Tip(
            "roll",
            phrase("You can only ask about the room that you are in. Roll to set off!"),
            "icons/die.svg",
            ("die",),
            lambda view: not view.summoned,
        ),
        Tip(
            "walk",
            phrase("Click any room, and you walk towards it."),
            "icons/footprints.svg",
            ("room:",),
            avoid=out_of_reach,
        ),
        Tip(
            "stay",
            phrase("A suggestion brought you here, so you may ask without moving."),
            "icons/speech.svg",
            ("stay",),
        ),
        Tip("passage", phrase("A secret passage! Click it instead of rolling."), "icons/passage.svg", ("hatch",)),
        Tip(
            "record",
            phrase("Here is who asked about what. A cross marks a pass, and a tick who showed."),
            "icons/history.svg",
            ("entry:",),
            clickable=False,
        ),
        Tip(
            "notebook",
            phrase("Your notebook writes down what you see. The deducing is up to you."),
            "icons/notebook.svg",
            ("notebook",),
            partial(after, 3),
        ),
        Tip(
            "accuse",
            phrase("Accuse only when you are sure. You get one try!"),
            ENVELOPE_PICTURE,
            ("accuse",),
            partial(after, 6),
            clickable=False,
        ),
    ]

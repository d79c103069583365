"""The coach's tips for The Missing Cake."""

from collections.abc import Callable
from typing import Any

from game.core.contract import Edition
from game.rules.cake.view import CakeView
from game.scenes.coach.tips import Tip
from game.words import phrase


def tips(edition: Edition[Any, Any]) -> list[Tip[CakeView]]:
    def has_looked(count: int) -> Callable[[CakeView], bool]:
        return lambda view: view.phase == "roll" and len(view.looked[view.turn]) >= count

    def seen(view: CakeView) -> list[str]:
        return [f"piece:{piece}" for piece in view.looked[view.turn]]

    def away_from_the_puppy(view: CakeView) -> list[str]:
        """All but the click that looks under its piece."""
        look = f"{'visit' if view.phase == 'walk' else 'piece'}:{view.dog and view.dog.piece}"
        return [id for piece in edition.rules.thing for id in (f"piece:{piece}", f"visit:{piece}") if id != look]

    def unwise(view: CakeView) -> list[str]:
        return away_from_the_puppy(view) if view.dog else seen(view)

    options, people = edition.options, [each.id for each in edition.rules.characters]
    stops = tuple(f"space:{space.id}" for space in edition.board.spaces if space.kind != "footprint")
    return [
        Tip("roll", phrase("Who took the cake? Click the die to start looking!"), "cake/cake.svg", ("die",)),
        Tip(
            "bell",
            phrase("Work together! Every turn takes a plate away. Solve it before the dinner bell rings!"),
            "cake/bell.svg",
            ("bell",),
            lambda view: view.phase == "roll",
            clickable=False,
        ),
        Tip(
            "puppy",
            phrase("Quick! Look here, before the puppy takes this clue."),
            "cake/paw.svg",
            ("piece:", "visit:"),
            lambda view: view.dog and view.phase != "roll",
            avoid=away_from_the_puppy,
        ),
        Tip(
            "riddle",
            phrase("Each clue is a riddle. Click whatever does not fit it, to cross it out."),
            "icons/pencil.svg",
            ("notebook",),
            lambda view: options.riddles and has_looked(1)(view),
            clickable=False,
        ),
        Tip(
            "yellow",
            phrase("Click some furniture. A drink may be hiding under it!"),
            "cake/lemonade.svg",
            ("piece:",),
            lambda view: view.phase == "look" and view.face == "yellow" and not options.riddles,
            avoid=unwise,
        ),
        Tip(
            "white",
            phrase("Click a person. One of them is standing on the crumbs!"),
            "cake/crumbs.svg",
            ("piece:",),
            lambda view: view.phase == "look" and view.face == "white" and not options.riddles,
            avoid=unwise,
        ),
        Tip("stop", phrase("Stop here to find a clue."), "icons/magnifier.svg", stops),
        Tip(
            "walk",
            phrase("Click a person to take them for a walk."),
            "icons/footprints.svg",
            tuple(f"visit:{each}" for each in people) if options.brisk else ("piece:",),
            lambda view: view.phase == "walk",
            avoid=lambda view: away_from_the_puppy(view) if view.dog else (),
        ),
        Tip(
            "blocked",
            phrase("Only one person fits on a yellow space. Move them off to let someone else in."),
            "icons/no-entry.svg",
            ("blocked:",),
            clickable=False,
        ),
        Tip("end", phrase("Click here to pass the die on."), "icons/die.svg", ("end-turn",)),
        Tip(
            "notebook",
            phrase("Your notebook remembers every clue for you."),
            "icons/notebook.svg",
            ("notebook",),
            has_looked(1),
        ),
        Tip(
            "passage",
            phrase("A secret passage! It crosses the house in one step."),
            "icons/passage.svg",
            ("hatch:",),
            lambda view: edition.options.passages and has_looked(1)(view),
            clickable=False,
        ),
        Tip(
            "centre",
            phrase("The real time and drink hide here. Cross out all the others to find them!"),
            "icons/question.svg",
            ("centre",),
            has_looked(2),
            clickable=False,
        ),
        Tip(
            "accuse",
            phrase("When you know who, when and which drink, say so at the end of your turn."),
            "icons/accuse.svg",
            ("accuse",),
            has_looked(3),
            clickable=False,
        ),
    ]

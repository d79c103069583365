"""How to play The Missing Cake. No sentence has a name or a number, so one recording suits any house rules."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from msgspec.structs import replace

from game.rules.cake.riddles import DRINK, WHEN, WHO, Claim, Riddle, Riddles
from game.rules.cake.schema import CakeOptions, CakeRules
from game.scenes.cake.puppy import PAW, PUPPY
from game.scenes.cake.riddle_art import draw_riddle
from game.scenes.guide import art
from game.scenes.guide.scene import Page, Panel
from game.widgets.card import Subject
from game.widgets.portrait import animal
from game.words import tr


def pages(rules: CakeRules, options: CakeOptions) -> Iterator[Page]:
    yield Page(tr("Who took the cake?"), _mystery(rules))
    if rolls := list(_rolls(rules)):
        yield Page(tr("Roll the die"), rolls)
    if any(isinstance(face, int) for face in rules.die):
        yield Page(tr("Take a walk"), list(_walking(rules, options)))
        yield Page(tr("Make way!"), _crowding(rules))
    if options.riddles:
        yield from _riddles(rules, options)
    else:
        yield Page(tr("Read the clues"), _clues(rules, options))
    if options.has_dog:
        yield Page(tr("Beat the puppy"), _puppy(rules))
    yield Page(tr("Solve it"), list(_winning(rules, options)))


def every_line(rules: CakeRules) -> set[str]:
    every_way = [each.options for each in rules.presets.values()]
    every_way = [
        replace(options, passages=passages, second_chance=second_chance, together=together)
        for options in every_way
        for passages, second_chance, together in product((False, True), repeat=3)
    ]
    return {panel.words for options in every_way for page in pages(rules, options) for panel in page.panels}


def _answer(rules: CakeRules) -> art.Art:
    return art.trio(*(art.tile(Subject.of(each[1])) for each in (rules.characters, rules.times, rules.drinks)))


def _mystery(rules: CakeRules) -> list[Panel]:
    asked = art.collage((_answer(rules), 0.5, 0.5, 0.92), (art.icon("question"), 0.12, 0.2, 0.22))
    pieces = art.collage(
        (art.piece(rules.furniture[-1].picture, "yellow"), 0.7, 0.42, 0.58),
        (art.piece(rules.characters[0].picture), 0.22, 0.5, 0.7),
        (art.icon("magnifier"), 0.62, 0.82, 0.32),
    )
    return [
        Panel(art.picture("cake/cake.svg"), tr("Oh no! Someone has taken a slice of the cake.")),
        Panel(asked, tr("Find out who it was, at what time, and with what drink.")),
        Panel(pieces, tr("The clues are hidden under the people and the furniture.")),
    ]


def _rolls(rules: CakeRules) -> Iterator[Panel]:
    if "yellow" in rules.die:
        furniture = art.piece(rules.furniture[0].picture, "yellow")
        yield Panel(art.leads_to(art.rolled("yellow"), furniture), tr("Yellow! Look under any piece of furniture."))
    if "white" in rules.die:
        person = art.piece(rules.characters[1].picture, mood="shocked")
        yield Panel(art.leads_to(art.rolled("white"), person), tr("White! Look under any person."))
    if steps := next((face for face in rules.die if isinstance(face, int)), None):
        prints = art.picture("house/spaces/footprint-right.svg")
        walk = art.collage(
            (art.rolled(steps), 0.72, 0.24, 0.36),
            (art.piece(rules.characters[-1].picture, mood="pleased"), 0.18, 0.6, 0.62),
            (prints, 0.54, 0.82, 0.28),
            (prints, 0.84, 0.82, 0.28),
        )
        yield Panel(walk, tr("Dots! Move any person, up to that many steps."))


def _walking(rules: CakeRules, options: CakeOptions) -> Iterator[Panel]:
    yellow, white = (art.picture(f"house/spaces/{kind}.svg") for kind in ("yellow", "white"))
    furniture, person = art.piece(rules.furniture[1].picture, "yellow"), art.piece(rules.characters[0].picture)
    yield Panel(art.leads_to(yellow, furniture), tr("Stop on yellow to look under the furniture in that room."))
    yield Panel(art.leads_to(white, person), tr("Stop on white to look under the person you moved."))
    if options.passages:
        hatch = art.picture("house/spaces/passage-star.svg")
        yield Panel(art.leads_to(hatch, hatch), tr("A secret passage takes you across the house in one step."))
    else:
        nothing = art.leads_to(art.picture("house/spaces/footprint-up.svg"), art.crossed(art.icon("magnifier")))
        yield Panel(nothing, tr("Stop on footprints, and there is no clue this time."))


def _crowding(rules: CakeRules) -> list[Panel]:
    walker, blocker = art.piece(rules.characters[0].picture, mood="shocked"), art.piece(rules.characters[1].picture)
    prints, yellow = art.picture("house/spaces/footprint-right.svg"), art.picture("house/spaces/yellow.svg")
    no_entry, furniture = art.icon("no-entry"), art.piece(rules.furniture[1].picture, "yellow")
    queue = art.collage(
        (walker, 0.17, 0.5, 0.66), (blocker, 0.83, 0.5, 0.66), (prints, 0.5, 0.74, 0.26), (no_entry, 0.5, 0.4, 0.26)
    )
    shut = art.collage(
        (furniture, 0.7, 0.45, 0.56),
        (yellow, 0.22, 0.76, 0.38),
        (blocker, 0.22, 0.48, 0.66),
        (no_entry, 0.7, 0.76, 0.26),
    )
    freed = art.collage(
        (art.piece(rules.characters[1].picture, mood="pleased"), 0.14, 0.5, 0.6),
        (art.icon("back"), 0.42, 0.76, 0.18),
        (furniture, 0.7, 0.3, 0.52),
        (yellow, 0.7, 0.76, 0.34),
    )
    return [
        Panel(queue, tr("Only one person fits on a space, and nobody can squeeze past.")),
        Panel(shut, tr("Someone standing on yellow blocks the way into that room.")),
        Panel(freed, tr("Move them off, and the room is open again.")),
    ]


def _clues(rules: CakeRules, options: CakeOptions) -> list[Panel]:
    drink, culprit = rules.drinks[0], Subject.of(rules.characters[1], "caught")
    ruled_out = art.leads_to(art.beneath("yellow", drink.picture), art.crossed(art.tile(Subject.of(drink))))
    caught = art.leads_to(art.beneath("white", rules.crumbs.picture), art.ringed(art.tile(culprit)))
    return [
        Panel(ruled_out, tr("If you see a time or a drink, it was not that one. Your notebook crosses it out.")),
        Panel(caught, tr("If you see crumbs, you have found who took the cake!")),
        _sharing(options),
    ]


def _sharing(options: CakeOptions) -> Panel:
    cat, dog, fox = (art.face(animal(each)) for each in ("cat", "dog", "fox"))
    if options.together:
        return Panel(art.trio(art.icon("notebook"), cat, dog), tr("You all look, and you all share one notebook."))
    looking = art.badged(cat, art.icon("eye")), *(art.badged(each, art.icon("eye-shut")) for each in (dog, fox))
    return Panel(art.trio(*looking), tr("Clues are secret. When someone else looks, shut your eyes!"))


def _riddles(rules: CakeRules, options: CakeOptions) -> Iterator[Page]:
    """The examples are taken from the rules in force."""
    riddles = Riddles(rules)
    who, when = ((riddles.conditions(row) or riddles.claims[row])[0] for row in (WHO, WHEN))
    denial = next(each for each in riddles.claims[DRINK] if each.kind != "has")

    def riddle(claim: Claim, condition: Claim | None = None) -> art.Art:
        return partial(draw_riddle, rules, Riddle(claim, condition))

    def misfit(claim: Claim) -> art.Art:
        thing = next(each for each in riddles.rows[claim.row] if each.id not in claim.fits)
        return art.crossed(art.tile(Subject.of(thing)))

    def worked(claim: Claim) -> art.Art:
        return art.collage(
            (riddle(claim), 0.27, 0.27, 0.52), (art.icon("pencil"), 0.28, 0.76, 0.24), (misfit(claim), 0.74, 0.74, 0.5)
        )

    def unlocked(mark: str, outcome: art.Art) -> art.Art:
        key = art.badged(art.picture("cake/key.svg"), art.icon(mark))
        return art.collage((riddle(when, who), 0.5, 0.24, 1), (key, 0.22, 0.76, 0.44), (outcome, 0.78, 0.76, 0.42))

    plain = [
        Panel(worked(who), tr("Each clue is a riddle. Click whatever does not fit it, to cross it out.")),
        Panel(worked(denial), tr("A red ring with a line means no.")),
        Panel(worked(when), tr("A clock with an arrow means later, or earlier. Follow the arrow!")),
    ]
    locked = [
        Panel(unlocked("tick", misfit(when)), tr("Are you sure that the key is true? Then the lock is true as well.")),
        Panel(unlocked("question", art.icon("hourglass")), tr("Not sure? Then wait. Some locks never open!")),
        _sharing(options),
    ]
    yield Page(tr("Read the riddles"), plain)
    yield Page(tr("Keys and locks"), locked)


def _puppy(rules: CakeRules) -> list[Panel]:
    puppy, paw, piece = art.picture(PUPPY), art.picture(PAW), art.piece(rules.furniture[0].picture, "yellow")
    sniffing = (piece, 0.3, 0.5, 0.6), (puppy, 0.76, 0.66, 0.46)
    waiting = art.collage(*sniffing, (paw, 0.66, 0.32, 0.17), (paw, 0.85, 0.32, 0.17))
    saved = art.collage((piece, 0.3, 0.5, 0.6), (art.icon("magnifier"), 0.4, 0.78, 0.34), (puppy, 0.82, 0.3, 0.34))
    taken = art.collage((piece, 0.3, 0.42, 0.6), (art.picture("cake/hole.svg"), 0.3, 0.68, 0.44), sniffing[1])
    return [
        Panel(waiting, tr("The puppy is after a clue! Its paws count the turns that you have.")),
        Panel(saved, tr("Look there first, and it runs on to the next one.")),
        Panel(taken, tr("Too late, and that clue is gone for good.")),
    ]


def _winning(rules: CakeRules, options: CakeOptions) -> Iterator[Panel]:
    telling = art.leads_to(art.icon("accuse"), _answer(rules))
    if options.seals_guesses:
        secret = art.leads_to(art.icon("envelope"), _answer(rules))
        yield Panel(secret, tr("Guess in secret. Then everyone else may guess too, and all who are right win!"))
    else:
        yield Panel(telling, tr("Do you know all three? Say so at the end of your turn."))
    cat, prize = art.face(animal("cat")), art.picture("cake/slice.svg")
    if options.together:
        bell = art.picture("cake/bell.svg")
        in_time = art.badged(bell, art.number(rules.bell_for(options).turns))
        yield Panel(in_time, tr("Get it right before the dinner bell rings, and you all win!"))
        if sooner := rules.bell_for(options).wrong_accusation:
            hurried = art.leads_to(art.icon("cross"), art.badged(bell, art.number(-sooner)))
            yield Panel(hurried, tr("Get it wrong, and dinner comes sooner."))
        return
    yield Panel(art.leads_to(art.icon("tick"), art.badged(cat, prize)), tr("Get it right, and you win!"))
    if options.second_chance:
        waiting = art.leads_to(art.icon("cross"), art.badged(cat, art.icon("hourglass")))
        yield Panel(waiting, tr("Get it wrong, and you miss a turn. Then you can try again."))
    else:
        out = art.leads_to(art.icon("cross"), art.badged(cat, art.icon("door")))
        yield Panel(out, tr("Get it wrong, and you are out. So be sure first!"))

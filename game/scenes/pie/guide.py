"""How to play The Pie Caper."""

from collections.abc import Iterator

from game.rules.pie.schema import PieOptions, PieRules
from game.scenes.guide import art
from game.scenes.guide.scene import Page, Panel
from game.ui.theme import BERRY
from game.widgets.card import Subject
from game.widgets.portrait import Likeness, Smear
from game.words import tr, trn


def pages(rules: PieRules, options: PieOptions) -> Iterator[Page]:
    yield Page(tr("Who threw the pie?"), _mystery(rules))
    yield Page(tr("On your turn"), _turn(rules, options))
    if cards := list(_action_cards(rules, options)):
        returning = tr("Not every card is a clue, and these go back in the deck")
        yield Page(returning if options.spent_cards_return else tr("Not every card is a clue"), cards)
    if options.push_your_luck:
        yield Page(tr("Push your luck"), _pushing(rules))
    if options.loose_pies:
        yield Page(tr("Pie fight!"), _fighting(rules, options))
    yield Page(tr("Solve it"), _winning(rules, options))


def _mystery(rules: PieRules) -> list[Panel]:
    hidden = art.collage((art.three_face_down(), 0.5, 0.3, 0.62), (art.picture("pie/pouch.svg"), 0.5, 0.68, 0.62))
    pie = Subject.of(rules.pies[1])
    ruled_out = art.collage((art.playing_card(pie, -6), 0.26, 0.4, 0.66), (art.crossed(art.tile(pie)), 0.76, 0.68, 0.5))
    return [
        Panel(art.picture("pie/boddy-splatted.svg"), tr("Who hit Mr. Boddy, with which pie, and where?")),
        Panel(hidden, tr("The three cards that tell are hidden in the pouch.")),
        Panel(
            ruled_out,
            trn(
                "The other one lies in a room. It is not the answer.",
                "The other {count} lie in the rooms. Each that you see is not the answer.",
                rules.clues_to_find,
            ),
        ),
    ]


def _turn(rules: PieRules, options: PieOptions) -> list[Panel]:
    high, low = art.rolled(rules.die[-1]), art.rolled(rules.die[0], 10)
    if options.dice == 1:
        dice, rolling = high, tr("Roll the die, and move that many squares. Entering a room ends your move.")
    else:
        dice = art.collage((high, 0.3, 0.34, 0.66), (low, 0.86, 0.72, 0.66))
        rolling = tr("Roll both dice, and move that many squares. Entering a room ends your move.")
    room, hatch = art.tile(Subject.of(rules.rooms[0])), art.picture("house/spaces/passage-star.svg")
    return [
        Panel(art.leads_to(dice, art.piece(rules.characters[0].picture, mood="pleased")), rolling),
        Panel(art.leads_to(hatch, room), tr("From a room with a secret passage, you may take it instead of rolling.")),
        Panel(
            art.leads_to(room, art.playing_card(None, 6)),
            tr("In a room, draw a card. A clue is yours to keep secret. Draw in another room next time."),
        ),
    ]


def _action_cards(rules: PieRules, options: PieOptions) -> Iterator[Panel]:
    def shown(kind: str, turn: float = -6) -> art.Art:
        return art.playing_card(Subject.of(rules.thing[kind]), turn, BERRY)

    def beside(card: art.Art, other: art.Art) -> art.Art:
        return art.collage((card, 0.24, 0.42, 0.66), (other, 0.76, 0.64, 0.52))

    counts, victim = options.action_counts, rules.characters[1]
    if counts["splat"]:
        mess = Smear(next(iter(rules.missiles(options).values())).splat, 0.5, 0.35)
        hit = art.face(Likeness(victim.picture, victim.colour, smears=(mess,)), "shocked")
        everyone = tr("Splat! Every rival gets a throw at you. It is messy, but harmless.")
        one = tr("Splat! One rival gets a throw at you. It is messy, but harmless.")
        if options.push_your_luck:
            everyone, one = tr("Splat! Every rival gets a throw at you."), tr("Splat! One rival gets a throw at you.")
        words = everyone if options.everyone_throws else one
        if options.splats_arm:
            words += " " + tr("If you have no pie, you keep that one.")
        yield Panel(beside(shown("splat"), hit), words)
    if counts["reveal"] and counts["all-reveal"]:
        both = art.collage((shown("reveal"), 0.25, 0.44, 0.66), (shown("all-reveal", 6), 0.75, 0.56, 0.66))
        yield Panel(both, tr("Reveal: show everyone one of your clues. All Reveal: everyone shows one."))
    elif counts["reveal"] or counts["all-reveal"]:
        kind = rules.action_cards["reveal" if counts["reveal"] else "all-reveal"]
        yield Panel(shown("reveal" if counts["reveal"] else "all-reveal"), kind.about)
    if counts["forfeit"] and rules.props:
        giving_up = beside(shown("forfeit"), art.picture(rules.props[0].picture, 14))
        yield Panel(giving_up, tr("Forfeit: give up a piece of your fancy dress."))


def _pushing(rules: PieRules) -> list[Panel]:
    splat, spilled = art.playing_card(Subject.of(rules.thing["splat"]), -6, BERRY), Subject.of(rules.rooms[0])
    return [
        Panel(art.leads_to(art.playing_card(None, -6), art.three_face_down()), tr("After a clue, you may draw again.")),
        Panel(art.badged(art.three_face_down(), art.icon("lock")), tr("Stop, and all that you found is yours alone.")),
        Panel(
            art.leads_to(splat, art.badged(art.playing_card(spilled, 12), art.icon("eye"))),
            tr("Draw a Splat, and you spill this turn's clues for all to see."),
        ),
    ]


def _fighting(rules: PieRules, options: PieOptions) -> list[Panel]:
    missile, victim = next(iter(rules.missiles(options).values())), rules.characters[1]
    pie, clean = art.picture(missile.picture), Likeness(victim.picture, victim.colour)
    hit = art.face(clean._replace(smears=(Smear(missile.splat, 0.5, 0.35),)), "caught")
    return [
        Panel(
            art.badged(art.tile(Subject.of(rules.rooms[1])), pie),
            tr("Pick up pies in the rooms. Once a turn, throw one at a rival in your room or next door."),
        ),
        Panel(
            art.badged(hit, art.playing_card(None, 14)),
            tr("Hit, and you read one of their clues. Your next throw is harder."),
        ),
        Panel(
            art.badged(art.face(clean, "pleased"), pie), tr("Miss, and they keep the pie. Your next throw is easier.")
        ),
    ]


def _winning(rules: PieRules, options: PieOptions) -> list[Panel]:
    goal = rules.accusation_room
    kinds = rules.characters, rules.pies, rules.rooms
    three = ((art.tile(Subject.of(kind[0])), 0.17 + 0.33 * index, 0.88, 0.29) for index, kind in enumerate(kinds))
    last_clue = art.badged(art.three_face_down(), art.number(rules.clues_to_find))
    showdown = tr("At the last clue, everyone shows their clues. Only one player, with the most, keeps any hidden.")
    scramble = tr("Once the last clue is found, you drop half your clues after each turn, for all to see.")
    retiring = tr("If they match the pouch, you win! If not, you retire.")
    forgiving = tr("If they match the pouch, you win! If not, you get a pie in the face and miss a turn.")
    return [
        Panel(last_clue, showdown if options.showdown else scramble),
        Panel(
            art.collage((art.tile(Subject.of(goal)), 0.5, 0.36, 0.74), *three),
            tr("Whenever you feel sure, walk into the {room} and name all three cards.", room=goal.name),
        ),
        Panel(
            art.leads_to(art.picture("pie/pouch-open.svg"), art.icon("trophy")),
            forgiving if options.second_chances else retiring,
        ),
    ]

"""How to play Murder in Disguise."""

from collections.abc import Iterator
from functools import partial

from game.rules.disguise.cases import Case
from game.rules.disguise.schema import DisguiseOptions, DisguiseRules
from game.rules.disguise.view import HINT_POINTS, ON_OFFER
from game.scenes.disguise.parts.fact_card import card_back
from game.scenes.disguise.parts.pictures import CASSETTE, MASK, PART_PICTURES, subject, trait_picture
from game.scenes.guide import art
from game.scenes.guide.scene import Page, Panel
from game.words import tr


def pages(rules: DisguiseRules, options: DisguiseOptions) -> Iterator[Page]:
    case = rules.case.get(options.case, rules.cases[0])
    yield Page(tr("Watch closely"), _mystery(rules, options, case))
    if options.solo:
        yield Page(tr("Playing against par"), _against_par(rules.script.chapter[case.chapter].colour))
        yield Page(tr("Solve it"), _stars(rules))
        return
    yield Page(tr("On your turn, do one of these"), _turn(options, rules.script.chapter[case.chapter].colour))
    if not case.introductory:
        yield Page(tr("Everyone is in disguise"), _disguises(rules, options))
    if options.unmasking and not case.introductory:
        yield Page(tr("Unmask a rival for a card"), _unmasking(rules))
    yield Page(tr("Solve it"), _winning(rules, case))


def _suspect(rules: DisguiseRules, index: int) -> art.Art:
    suspects = rules.things.suspects
    return art.tile(subject(rules.cast, suspects[index % len(suspects)]))


def _murder(rules: DisguiseRules) -> art.Art:
    murderer, victim = (art.picture(PART_PICTURES[part]) for part in ("murderer", "victim"))
    weapon, room = (art.tile(subject(rules.cast, kind[0])) for kind in (rules.things.weapons, rules.things.rooms))
    return art.collage(
        (murderer, 0.26, 0.25, 0.42), (victim, 0.74, 0.25, 0.42), (weapon, 0.26, 0.76, 0.42), (room, 0.74, 0.76, 0.42)
    )


def _mystery(rules: DisguiseRules, options: DisguiseOptions, case: Case) -> list[Panel]:
    if case.introductory:
        goal = tr("Name the murderer, victim, weapon and room of each murder. The inspector solves the first.")
    else:
        goal = tr("Name the murderer, victim, weapon and room of every murder.")
    if options.tape_notes:
        watching = tr("Watch who does what on the tape. Your factsheet keeps notes of each scene.")
    elif options.spotlight:
        watching = tr("Watch who does what in the spotlight, and remember it. No murder is shown.")
    else:
        watching = tr("Watch who does what on the tape, and remember it. No murder is shown.")
    telly = art.collage(
        (art.picture("disguise/television.svg"), 0.5, 0.44, 0.9), (art.picture(CASSETTE, -10), 0.78, 0.86, 0.4)
    )
    whoever = art.leads_to(art.picture("disguise/props/clock.svg"), _suspect(rules, 1))
    return [
        Panel(art.badged(_murder(rules), art.number(case.murders)), goal),
        Panel(telly, watching),
        Panel(whoever, tr("Every fact card is true, but it may say only “whoever wound the clock”.")),
    ]


def _turn(options: DisguiseOptions, colour: str) -> list[Panel]:
    def back(turn: float) -> art.Art:
        return lambda canvas, area: card_back(canvas, area, colour, turn)

    pile = art.collage(*((back(9 * n - 12), 0.36 + 0.14 * n, 0.5, 0.66) for n in range(3)))
    letters = art.collage(
        (back(-6), 0.5, 0.34, 0.56),
        *((art.number(letter), 0.14 + 0.24 * index, 0.86, 0.21) for index, letter in enumerate("MVWR")),
    )
    if options.free_replays:
        replaying = tr("Replay a scene for all to watch. It is free, so you still take your turn.")
    else:
        replaying = tr("Replay a scene for all to watch.")
    if options.withholding:
        asking = tr("Ask a rival for a card about a murderer, victim, weapon or room. They must give a new one.")
    else:
        asking = tr("Ask a rival for a card about a murderer, victim, weapon or room. If they can, they must give one.")
    return [
        Panel(pile, tr("Draw a fact card from the pile.")),
        Panel(letters, asking),
        Panel(art.badged(art.picture(CASSETTE), art.icon("again")), replaying),
    ]


def _against_par(colour: str) -> list[Panel]:
    back: art.Art = partial(card_back, colour=colour)
    spread = art.collage(*((back, 0.14 + 0.24 * place, 0.5, 0.32) for place in range(ON_OFFER)))
    return [
        Panel(
            art.badged(spread, art.number(1)),
            tr("Take any card on offer, for a point. Its back shows its letters and its scenes."),
        ),
        Panel(
            art.badged(art.picture("disguise/television.svg"), art.number(0)),
            tr("Play the next scene whenever you like. That is free."),
        ),
        Panel(
            art.badged(art.picture(CASSETTE), art.number(1)),
            tr("A replay costs a point, and a hint that reads the tape costs {points}.", points=HINT_POINTS),
        ),
    ]


def _stars(rules: DisguiseRules) -> list[Panel]:
    star = art.icon("star")
    return [
        Panel(art.leads_to(art.icon("accuse"), _murder(rules)), tr("Accuse whenever you are sure. You have one try.")),
        Panel(
            art.trio(star, star, star),
            tr("Par or better wins three stars. A little over wins two, and solving it at all wins one."),
        ),
        Panel(
            art.leads_to(art.icon("notebook"), star),
            tr("A notebook set to Record allows two stars at most, and Deduce one."),
        ),
    ]


def _disguises(rules: DisguiseRules, options: DisguiseOptions) -> list[Panel]:
    traits = art.trio(art.icon("question"), art.picture(trait_picture("hat")), art.picture(trait_picture("eyewear")))
    if options.own_answers:
        answering = tr("Answer truthfully for yourself. You may decline a question that fits only one suspect.")
    else:
        answering = tr(
            "The game answers truthfully, for all to hear. It declines a question that fits only one suspect."
        )
    if options.everyone_asks:
        asking = tr("Between scenes everyone asks a rival a yes-or-no question. You may spend a turn on another.")
    else:
        asking = tr("Between scenes, or as your turn, ask a rival a yes-or-no question about who they are.")
    return [
        Panel(
            art.leads_to(art.picture(MASK), _suspect(rules, 2)),
            tr("You are secretly one of the suspects. It has no bearing on the murders."),
        ),
        Panel(traits, asking),
        Panel(art.trio(art.picture(MASK), art.icon("tick"), art.icon("cross")), answering),
    ]


def _unmasking(rules: DisguiseRules) -> list[Panel]:
    return [
        Panel(
            art.leads_to(art.icon("accuse"), art.picture(MASK, -14)),
            tr("Instead of asking a question, say who a rival secretly is."),
        ),
        Panel(
            art.leads_to(art.badged(_suspect(rules, 4), art.icon("tick")), art.icon("cards")),
            tr("If you are right, you win their side's best card, and the mask stays off."),
        ),
        Panel(
            art.leads_to(art.icon("cards"), art.badged(art.picture(MASK), art.icon("cross"))),
            tr("If you are wrong, their side wins your best card."),
        ),
    ]


def _winning(rules: DisguiseRules, case: Case) -> list[Panel]:
    accusing = Panel(
        art.leads_to(art.icon("accuse"), _murder(rules)),
        tr("At the end of your turn you may write down every murder, and check it in secret."),
    )
    wrong = Panel(
        art.leads_to(art.icon("cross"), art.icon("door")),
        tr("If you are wrong you are out, but you still help when asked."),
    )
    if case.introductory:
        return [
            accusing,
            wrong,
            Panel(art.leads_to(art.icon("tick"), art.icon("trophy")), tr("Get it right, and you win!")),
        ]
    unmasking = art.leads_to(art.picture(MASK, -14), art.badged(_suspect(rules, 3), art.icon("trophy")))
    return [
        accusing,
        wrong,
        Panel(
            unmasking, tr("If you are right, unmask every rival to win. Slip, and each side left gets one last try.")
        ),
    ]

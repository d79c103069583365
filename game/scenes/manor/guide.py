"""How to play The Manor Murder."""

from collections.abc import Iterator

from game.rules.manor.schema import ManorOptions, ManorRules
from game.scenes.guide import art
from game.scenes.guide.scene import Page, Panel
from game.scenes.manor.looks import CARD_BACK, CONSTABLE, ENVELOPE_PICTURE, MIDNIGHT
from game.widgets.card import Subject
from game.widgets.portrait import Likeness, Mood
from game.words import tr


def pages(rules: ManorRules, options: ManorOptions) -> Iterator[Page]:
    yield Page(tr("Who killed Mr. Boddy?"), _mystery(rules, options))
    if options.walking:
        yield Page(tr("Get to a room"), _moving(rules, options))
    yield Page(tr("Ask the table"), _asking(rules, options))
    yield Page(tr("Work it out"), _deducing(rules))


def _tiles(rules: ManorRules, index: int = 0) -> list[art.Art]:
    return [art.tile(Subject.of(kind[index])) for kind in (rules.characters, rules.weapons, rules.rooms)]


def _face(rules: ManorRules, index: int, mood: Mood = "calm") -> art.Art:
    return art.face(Likeness(rules.characters[index].picture, rules.characters[index].colour), mood)


def _mystery(rules: ManorRules, options: ManorOptions) -> list[Panel]:
    backs = ((art.picture(CARD_BACK, turn), 0.5 + turn / 50, 0.3, 0.46) for turn in (-12, 12, 0))
    weapon = Subject.of(rules.weapons[1])
    ruled_out = art.collage(
        (art.playing_card(weapon, -6, MIDNIGHT), 0.26, 0.4, 0.66), (art.crossed(art.tile(weapon)), 0.76, 0.68, 0.5)
    )
    dealt = tr("The rest are dealt out. No card that you see is the answer.")
    if options.even_hands:
        dealt = tr("The rest are dealt out, and any left over lie face up. No card that you see is the answer.")
    return [
        Panel(art.trio(*_tiles(rules)), tr("Who did it, with what, and in which room?")),
        Panel(
            art.collage(*backs, (art.picture(ENVELOPE_PICTURE), 0.5, 0.7, 0.8)),
            tr("The three cards that tell are sealed in the envelope."),
        ),
        Panel(ruled_out, dealt),
    ]


def _moving(rules: ManorRules, options: ManorOptions) -> list[Panel]:
    if options.dice == 1:
        rolling = tr("Roll the die, and move that many squares. Entering a room ends your move.")
    else:
        rolling = tr("Roll both dice, and move that many squares. Entering a room ends your move.")
    room, piece = _tiles(rules)[2], art.piece(rules.characters[0].picture, mood="pleased")
    return [
        Panel(art.leads_to(art.rolled(rules.die[-1]), piece), rolling),
        Panel(
            art.leads_to(art.picture("house/spaces/passage-star.svg"), room),
            tr("From a room with a secret passage, you may take it instead of rolling."),
        ),
        Panel(
            art.badged(_tiles(rules, 2)[2], art.picture(CARD_BACK, 10)),
            tr("With two players, a card lies in each corner room. Go in to look at it."),
        ),
    ]


def _asking(rules: ManorRules, options: ManorOptions) -> list[Panel]:
    marched = art.collage(
        (art.picture(CONSTABLE), 0.2, 0.5, 0.8),
        (art.piece(rules.characters[1].picture, mood="shocked"), 0.56, 0.52, 0.75),
        (art.picture(rules.weapons[0].picture), 0.86, 0.78, 0.34),
    )
    answers = art.collage(
        (art.badged(_face(rules, 0), art.icon("cross")), 0.24, 0.28, 0.52),
        (art.badged(_face(rules, 2, "pleased"), art.picture(CARD_BACK, 10)), 0.7, 0.68, 0.62),
    )
    if options.walking:
        asking = tr("Suggest a suspect and a weapon in your room. Both are brought there.")
        last = Panel(
            art.leads_to(art.icon("footprints"), art.icon("speech")),
            tr("Leave a room before you suggest in it again. If you were brought there, you may stay."),
        )
    else:
        asking = tr("Suggest any suspect, weapon and room.")
        last = Panel(
            art.badged(art.playing_card(Subject.of(rules.weapons[2]), -6, MIDNIGHT), art.icon("speech")),
            tr("You may name your own cards, to narrow the question or to bluff."),
        )
    showing = tr("From your left, players with none of the three pass. The first who has any shows you one.")
    if options.show_for_me:
        showing = tr("Players with none of the three pass. The game shows you one from the first who has any.")
    return [Panel(marched, asking), Panel(answers, showing), last]


def _deducing(rules: ManorRules) -> list[Panel]:
    suspect, weapon, room = _tiles(rules, 1)
    return [
        Panel(
            art.badged(art.icon("notebook"), art.number(3)),
            tr("A number in your notebook means that a player showed one of three cards."),
        ),
        Panel(
            art.trio(art.ringed(room), art.crossed(suspect), art.crossed(weapon)),
            tr("Rule out two of the three, and you know which it was."),
        ),
        Panel(
            art.leads_to(art.picture(ENVELOPE_PICTURE), art.icon("trophy")),
            tr("Accuse once, on your own turn. Right wins. Wrong, and you retire."),
        ),
    ]

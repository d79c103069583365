"""Who the side's members are, and who its rivals may be."""

from collections.abc import Iterator

from game.phones.page import Block, Box, Buttons, Card, Cards, Grid, Line, Lines, Panel, Picture, Row, Words
from game.rules.disguise.people import Person
from game.rules.disguise.tape.cast import Suspect
from game.scenes.disguise.parlour.menus import last_asked
from game.scenes.disguise.parlour.unmasking import known_to_be
from game.scenes.disguise.parts.dossiers import traits_in_words
from game.scenes.disguise.parts.pictures import MASK, trait_picture
from game.scenes.disguise.parts.record import REPLIES, REPLY_ICONS, question_words
from game.scenes.disguise.phone.desk import Desk
from game.scenes.disguise.phone.sheet import mark_box
from game.words import tr


def disguise_of(desk: Desk, person: Person) -> Suspect:
    return desk.cast.suspect[desk.sheet.identities[person.index]]


def disguises(desk: Desk) -> Iterator[Panel]:
    """The holder's own comes first."""
    for person in sorted(desk.team, key=lambda each: each != desk.me) if desk.sheet.identities else ():
        if not person.has_identity:
            words = tr("There are only ten disguises. Playing without one: {names}.", names=person.name)
            yield Panel(person.name, [Words(words, pictures=[Picture(MASK)])])
        elif known_to_be(desk.view, person):
            yield Panel(tr("{name} has been unmasked", name=person.name), _dossier(desk, person)[:1])
        elif person == desk.me:
            yield Panel(tr("{name}, you are secretly…", name=person.name), _dossier(desk, person), "danger")
        else:
            yield Panel(tr("{name} is", name=person.name), _dossier(desk, person))


def rivals(desk: Desk) -> Iterator[Panel]:
    others = [person for person in desk.view.people if person.has_identity and person not in desk.team]
    rival = desk.draft.get("rival") or last_asked(desk.view, others)
    buttons = [
        desk.person_button(each, desk.sitting.drafting(f"rival:{each.index}", rival=each), rival) for each in others
    ]
    rows = [_row(desk, rival, suspect) for suspect in desk.cast.suspects]
    grid = Grid(tr("Who is {name}?", name=rival.name), [Card(rival.name, desk.face(rival.seat))], rows)
    yield Panel(tr("Who are they?"), [Buttons(buttons, small=True), answers_of(desk, rival), grid])


def answers_of(desk: Desk, rival: Person) -> Block:
    lines = [
        Line(f"{question_words(each)} {tr(REPLIES[each.reply])}", [Picture(REPLY_ICONS[each.reply])])
        for each in reversed(desk.view.interrogations)
        if each.asked == rival and each.reply in ("yes", "no")
    ]
    return Lines(lines) if lines else Words(tr("{name} has said nothing yet.", name=rival.name), "note")


def _dossier(desk: Desk, person: Person) -> list[Block]:
    suspect = disguise_of(desk, person)
    traits = [
        Card(each.label, Picture(trait_picture(each.id))) for each in desk.cast.traits if each.id in suspect.traits
    ]
    name = Words(suspect.name, "lead", [desk.picture(suspect.id)])
    return [name, Cards(traits, small=True), Words(suspect.biography, "note")]


def _row(desk: Desk, rival: Person, suspect: Suspect) -> Row:
    ours, mark = suspect.id in desk.sheet.identities.values(), desk.marks.on_identity(rival.index, suspect.id)
    if ours:
        box = Box(tr("That disguise is on your own side"), mark=Picture("lock"), tone="tinted")
    else:
        settled = bool(desk.marks.shown_to_all(rival.index, suspect.id))
        box = mark_box(desk, f"identity:{rival.index}:{suspect.id}", mark, fixed=settled)
    faded = ours or mark == "cross"
    return Row(suspect.name, desk.picture(suspect.id), [box], faded, traits_in_words(desk.cast, suspect))

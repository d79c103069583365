"""The printed sheet: the dossiers, the case's row, and room to note each scene."""

from collections.abc import Sequence

from game.rules.disguise.murders import PARTS
from game.rules.disguise.schema import DisguiseOptions, DisguiseRules
from game.rules.disguise.tape.cast import Cast, Suspect
from game.scenes.disguise.parts.case_row import case_figures
from game.scenes.disguise.parts.pictures import (
    CASSETTE,
    MASK,
    PART_NAMES,
    PART_PICTURES,
    scene_name,
    subject,
    trait_picture,
)
from game.scenes.paper.parts import Beside, Dossier, Dossiers, Form, Heading, Notes, Part, Sheet, Stacked, Tiles
from game.widgets.card import Subject
from game.words import tr

_NOTES_ACROSS, _NOTE_LINES = 3, 10


def sheet(rules: DisguiseRules, options: DisguiseOptions, table: Sequence[Subject]) -> Sheet:
    cast, case = rules.cast, rules.case[options.case]
    parts = {part: Heading(tr(PART_NAMES[part]), PART_PICTURES[part]) for part in PARTS}
    people = [_dossier(cast, each) for each in cast.suspects]
    dossiers = Dossiers(people, [parts["murderer"], parts["victim"]], room=-(-len(people) // 2))
    things = [
        Tiles(Heading(""), [subject(cast, id) for id in ids]) for ids in (rules.things.weapons, rules.things.rooms)
    ]
    murders = Form(Heading(""), list(parts.values()), case.murders, room=1.2)
    scenes = [0] if case.introductory else range(1, len(rules.script.chapter[case.chapter].scenes) + 1)
    topics = [Heading(scene_name(scene), CASSETTE) for scene in scenes]
    in_disguise = not (case.introductory or options.solo)
    topics.append(Heading(tr("Who is who?"), MASK) if in_disguise else Heading(tr("Facts"), "icons/cards.svg"))
    figures = (tr("{name}: {value}", name=label, value=count) for _, count, label in case_figures(case))
    return Sheet(
        MASK,
        case.title,
        [dossiers, Beside([Stacked(things), murders], room=1.7), _notes(topics)],
        " · ".join(figures),
    )


def _dossier(cast: Cast, suspect: Suspect) -> Dossier:
    traits = [Heading(each.label, trait_picture(each.id)) for each in cast.traits if each.id in suspect.traits]
    return Dossier(subject(cast, suspect.id), suspect.biography, traits)


def _notes(topics: Sequence[Heading]) -> Part:
    rows = [topics[at : at + _NOTES_ACROSS] for at in range(0, len(topics), _NOTES_ACROSS)]
    return Stacked([Beside([Notes(each, _NOTE_LINES // len(rows)) for each in row]) for row in rows], room=3.6)

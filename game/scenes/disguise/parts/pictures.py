"""The picture and the short name of everything that the game speaks of."""

from game.rules.disguise.murders import Part
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.questions import Question
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.theme import INK, LABEL, SOFT_INK
from game.widgets.card import Subject, subject_picture
from game.widgets.portrait import Likeness, Mood
from game.words import phrase, tr

MASK = "parlour/mask.svg"
CASSETTE = "disguise/cassette.svg"
PART_PICTURES: dict[Part, str] = {
    "murderer": "parlour/murderer.svg",
    "victim": "parlour/victim.svg",
    "weapon": "disguise/weapons/knife.svg",
    "room": "icons/door.svg",
}
PART_NAMES: dict[Part, str] = {
    "murderer": phrase("Murderer"),
    "victim": phrase("Victim"),
    "weapon": phrase("Weapon"),
    "room": phrase("Room"),
}
PART_MOODS: dict[Part, Mood] = {"murderer": "caught", "victim": "shocked", "weapon": "calm", "room": "calm"}
_GENERAL_QUESTIONS = {
    "appear": "disguise/television.svg",
    "speak": "icons/sound.svg",
    "roam": "icons/footprints.svg",
    "enter": "icons/door.svg",
    "exit": "icons/door.svg",
    "open-door": "icons/door.svg",
    "hold": "icons/accuse.svg",
    "armed": "icons/warning.svg",
    "sneeze": "tape/effects/puff.svg",
    "faint": "tape/effects/star.svg",
    "dance": "icons/music.svg",
    "bow": "icons/person.svg",
    "yawn": "tape/effects/sleep.svg",
    "jump": "tape/effects/surprise.svg",
}
"""These are about no one room or thing, so the picture of one would mislead."""


def likeness(cast: Cast, id: str) -> Likeness:
    return Likeness(f"disguise/suspects/{id}.svg", cast.person[id].colour)


def subject(cast: Cast, id: str, mood: Mood = "calm") -> Subject:
    """A person, room or weapon."""
    if id in cast.person:
        return Subject(id, cast.person[id].name, *likeness(cast, id)[:2], mood)
    if id in cast.room:
        return Subject(id, cast.room[id].name, f"disguise/rooms/{id}.svg")
    return Subject(id, cast.weapon[id].name, f"disguise/weapons/{id}.svg")


def short_name(thing: Subject) -> str:
    """A suspect goes without their title."""
    return thing.name.split()[-1] if thing.colour else thing.name


def trait_picture(trait: str) -> str:
    return f"disguise/traits/{trait}.svg"


def question_subject(question: Question | None) -> Subject:
    if question is None:
        return Subject("", "", "icons/sound.svg")
    # A trait may share its id with a deed: to wear a bow is not to take one.
    if question.scene is not None and (general := _GENERAL_QUESTIONS.get(question.id.partition(":")[2])):
        return Subject(question.id, question.text, general)
    folder = "prop" if question.topic_kind == "ornament" else question.topic_kind
    return Subject(question.id, question.text, f"disguise/{folder}s/{question.topic}.svg")


def scene_name(scene: int) -> str:
    return tr("Scene {number}", number=scene) if scene else tr("Introduction")


def captioned(
    canvas: Canvas, thing: Subject, area: Area, mark: str = "", *, size: float = 28, bold: bool = True
) -> None:
    """A picture over its short name. `mark` is the icon of a tick or a cross."""
    name, picture = area.cut_bottom(max(46, size * 1.5) if bold else size * 1.4)
    picture = picture.fitted(1)
    crossed = mark.endswith("cross")
    subject_picture(canvas, thing, picture, 0.45 if crossed else 1)
    style = LABEL.at_size(size).in_colour(SOFT_INK if crossed else INK)
    canvas.text(short_name(thing), name, style if bold and size > 22 else style._replace(face="sans"))
    if crossed:
        canvas.picture(f"icons/{mark}.svg", picture.inset(picture.w * 0.14))
    elif mark:
        canvas.picture(f"icons/{mark}.svg", Area.around(picture.at(0.78, 0.72), picture.w * 0.66))

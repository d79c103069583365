"""Everything that is said aloud. To voice something new, add its source to `_SOURCES`."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.schema import characters_of
from game.games import GAMES, kit_for
from game.rules.disguise.denouement import recorded_lines
from game.rules.disguise.tape.remarks import remark_lines
from game.rules.disguise.tape.script import spoken_lines
from game.scenes.cake import guide
from game.scenes.cake.screens import SCREENS
from game.scenes.cake.speech import every_line
from game.scenes.front.narrator import LABELS, SETUP_WELCOME
from game.scenes.pie import story
from game.scenes.table import crier
from game.storage.editions import load_edition, load_rules
from game.storage.voices import NARRATOR
from game.widgets.portrait import ANIMALS

_MOST_SEATS = 20
"""That any rules file can ask for."""


class Line(NamedTuple):
    speaker: str
    text: str
    """As it is captioned, and as `clip_for` is asked for it."""


def all_lines() -> list[Line]:
    return list(dict.fromkeys(line for source in _SOURCES for line in source()))


def _tape() -> Iterator[Line]:
    rules = load_rules(kit_for("disguise"))
    return (Line(line.who, line.text) for line in spoken_lines(rules.script, rules.cast.host.id))


def _denouement() -> Iterator[Line]:
    rules = load_rules(kit_for("disguise"))
    unnamed_players = list(ANIMALS.values())[: rules.players.most]
    return (Line(*line) for line in recorded_lines(rules.denouement, rules.cast, unnamed_players))


def _remarks() -> Iterator[Line]:
    return (Line(line.who, line.text) for line in remark_lines(load_rules(kit_for("disguise")).remarks))


def _stories_and_openings() -> Iterator[Line]:
    rules = load_rules(kit_for("disguise"))
    scenes = (scene.beats for stories in rules.stories.values() for story in stories for scene in story)
    return (Line(cue.who, cue.says) for cues in (*rules.openings.values(), *scenes) for cue in cues if cue.says)


def _cake() -> Iterator[Line]:
    edition = load_edition(kit_for("cake"), "classic")
    rules = edition.rules
    tips = (tip.words for tip in SCREENS.tips(edition))
    choices = (each.name for each in (*rules.presets.values(), *rules.switches.values()))
    cards = (words for each in rules.presets.values() for words in (each.card, each.level) if words)
    way_in = GAMES["cake"].welcome, SETUP_WELCOME, rules.title, *LABELS, *ANIMALS.values(), *choices, *cards
    return (Line(NARRATOR, text) for text in (*every_line(rules), *sorted(guide.every_line(rules)), *tips, *way_in))


def _pie() -> Iterator[Line]:
    return (Line(*line) for line in story.every_line(load_rules(kit_for("pie"))))


def _curtains() -> Iterator[Line]:
    characters = (each for game in GAMES for each in characters_of(load_rules(kit_for(game))))
    return (Line(NARRATOR, text) for text in crier.every_line(characters, _MOST_SEATS))


_SOURCES = (_cake, _pie, _curtains, _tape, _remarks, _stories_and_openings, _denouement)

"""What is on the tape for one case: its opening, and one of its city's stories."""

from msgspec.structs import replace

from game.rules.disguise.cases import Case
from game.rules.disguise.schema import DisguiseEdition, DisguiseRules
from game.rules.disguise.tape.beats import Scene
from game.rules.disguise.tape.script import INTRODUCTION, Script
from game.rules.disguise.tape.staging import stage_opening


def script_for(rules: DisguiseRules, case: Case) -> Script:
    """The script with the case's chapter alone. A chapter's full cases take its stories in turn."""
    chapter = rules.script.chapter[case.chapter]
    stories = chapter.scenes, *rules.stories.get(chapter.id, ())
    in_turn = [each.id for each in rules.cases if each.chapter == chapter.id and not each.introductory]
    turn = in_turn.index(case.id) if case.id in in_turn else 0
    return replace(rules.script, chapters=(replace(chapter, scenes=stories[turn % len(stories)]),))


def opening_for(rules: DisguiseRules, case: Case) -> Scene | None:
    if case.id not in rules.openings:
        return None
    script, chapter = rules.script, rules.script.chapter[case.chapter]
    setting, city = (INTRODUCTION, script.home) if case.introductory else (chapter.id, chapter.city)
    return Scene(0, case.id, case.title, setting, city, stage_opening(rules.openings[case.id]))


def one_case(edition: DisguiseEdition) -> DisguiseEdition:
    """With only as much of the tape as it takes to play its case, and to deal that again."""
    rules = edition.rules
    case = rules.case_called(edition.options.case)
    openings = {id: beats for id, beats in rules.openings.items() if id == case.id}
    script = script_for(rules, case)
    if not case.introductory:
        # A script cannot be without an introduction, so its first cut stays.
        script = replace(script, introduction=replace(script.introduction, beats=script.introduction.beats[:1]))
        script = replace(script, lesson=())
    return replace(edition, rules=replace(rules, script=script, stories={}, openings=openings))

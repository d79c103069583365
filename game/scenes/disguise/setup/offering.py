"""The presets and switches that suit a case and a party."""

from msgspec.structs import replace

from game.rules.disguise.cases import Case
from game.rules.disguise.schema import DisguiseRules
from game.scenes.disguise.setup.guest_list import GuestList
from game.scenes.disguise.setup.length import likely_minutes

_PARTY = "party"
_ABOUT_QUESTIONS = "own_answers", "everyone_asks", "unmasking"


def preset_made_for(rules: DisguiseRules, people: int) -> str | None:
    """The one that a head count calls for, if any."""
    if people == 1:
        return next((id for id, preset in rules.presets.items() if preset.options.solo), None)
    is_a_party = rules.teams.party_from is not None and people >= rules.teams.party_from
    return _PARTY if is_a_party and _PARTY in rules.presets else None


def presets_for(rules: DisguiseRules, party: GuestList) -> list[str]:
    """In the order in which they are offered. Only a single side can play against par."""
    fitting = [id for id, preset in rules.presets.items() if party.sides == 1 or not preset.options.solo]
    return sorted(fitting or rules.presets, key=lambda id: id != preset_made_for(rules, len(party.guests)))


def as_offered(rules: DisguiseRules, case: Case, party: GuestList, *, solo: bool) -> DisguiseRules:
    """The length is that of this case at this table, and the introductory game has no questions."""
    sides, people = party.sides + len(party.computers), len(party.guests) + len(party.computers)
    presets = {}
    for id in presets_for(rules, party):
        options = rules.presets[id].options
        table = (1, 0) if options.solo else (sides, people if options.everyone_asks else sides)
        presets[id] = replace(rules.presets[id], minutes=likely_minutes(rules.script, case, *table))
    switches = {id: each for id, each in rules.switches.items() if not (case.introductory and id in _ABOUT_QUESTIONS)}
    return replace(rules, presets=presets, switches={} if solo else switches)

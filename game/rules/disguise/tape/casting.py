"""Fills a script's gaps by chance. It never sees a solution, so the tape cannot hint at one."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, TypeVar

from msgspec.structs import replace

from game.core.chance import Chance
from game.rules.disguise.tape.blocking import Opening, deeds_owed, fixed_handlers, moments, openings, share_out
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Cue, SceneScript
from game.rules.disguise.tape.stagecraft import ANTICS, MOST_ORNAMENTS, VAGUE, Handling, Stagecraft

FEWEST_ORNAMENTS: Final = 2
MOST_IN_CHORUS: Final = 3

T = TypeVar("T", bound=str)
Furniture = Mapping[str, tuple[str, ...]]


def cast_business(cast: Cast, craft: Stagecraft, scenes: Sequence[SceneScript], chance: Chance) -> list[SceneScript]:
    """The scenes with no gap left, and with ornaments at every cut."""
    rota = Rota(chance)
    gaps = [gap for scene in scenes for gap in openings(cast, scene)]
    doers = share_out(chance.shuffled(deeds_owed(cast, scenes)), chance.shuffled(gaps))
    rota.turns.update(doers.values())
    for gap in gaps:
        if gap not in doers:
            doers[gap] = rota.next_of(gap.candidates)
    furniture = furnish(craft, scenes, chance)
    own_doers = ({gap: doers[gap] for gap in gaps if gap.scene == scene.id} for scene in scenes)
    return [
        SceneCasting(cast, craft, scene, own, rota, furniture).filled()
        for scene, own in zip(scenes, own_doers, strict=True)
    ]


def furnish(craft: Stagecraft, scenes: Sequence[SceneScript], chance: Chance) -> Furniture:
    """What stands in each room through a whole mystery. No two rooms share an ornament while there is a spare."""
    rooms: dict[str, dict[str, None]] = {}
    sizes: Counter[str] = Counter()
    for scene in scenes:
        for room, (fixed, more) in ornaments_wanted(scene).items():
            rooms.setdefault(room, {}).update(dict.fromkeys(fixed))
            sizes[room] = max(sizes[room], len(fixed) + more)
    rota = Rota(chance)
    rota.turns.update(each for standing in rooms.values() for each in standing)
    for room, standing in rooms.items():
        while len(standing) < sizes[room]:
            standing[rota.next_of(each for each in craft.ornament if each not in standing)] = None
    return {room: chance.shuffled(standing) for room, standing in rooms.items()}


def ornaments_wanted(scene: SceneScript) -> dict[str, tuple[tuple[str, ...], int]]:
    """For each room, the ornaments that the writer put there, and how many more casting adds."""
    fixed: dict[str, dict[str, None]] = {}
    for cue in scene.beats:
        if cue.cut:
            fixed.setdefault(cue.cut, {}).update(dict.fromkeys(cue.ornaments))
    uses = Counter(moment.room for moment in moments(scene) if moment.cue.business == "ornament")
    return {room: (tuple(given), max(uses[room], FEWEST_ORNAMENTS - len(given))) for room, given in fixed.items()}


class Rota:
    """Picks whatever has had fewest turns, which spreads a chapter over all the weapons, props and jokes."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance
        self.turns: Counter[str] = Counter()

    def next_of(self, choices: Iterable[T]) -> T:
        turns = {each: self.turns[each] for each in choices}
        fewest = min(turns.values())
        choice = self.chance.pick([each for each in turns if turns[each] == fewest])
        self.turns[choice] += 1
        return choice


class SceneCasting:
    """No thing and no antic is used twice in a scene, so each deed points to one suspect."""

    def __init__(
        self,
        cast: Cast,
        craft: Stagecraft,
        scene: SceneScript,
        doers: Mapping[Opening, str],
        rota: Rota,
        furniture: Furniture | None = None,
    ) -> None:
        self._furniture = furniture or furnish(craft, [scene], rota.chance)
        self._cast, self._craft, self._scene, self._doers, self._rota = cast, craft, scene, doers, rota
        self._used = {each for cue in scene.beats for each in (cue.thing, cue.does, *cue.ornaments) if each}
        self._weapon_motions = {cue.does for cue in scene.beats if cue.thing in cast.weapon}
        self._handlings = Counter(who for gap, who in doers.items() if gap.needs_hands)
        self._handlings.update(fixed_handlers(scene))
        self._unplayed: dict[str, list[str]] = {}

    def filled(self) -> SceneScript:
        ornaments = {room: self._furnish(room, fixed) for room, (fixed, _) in ornaments_wanted(self._scene).items()}
        beats = [replace(cue, ornaments=ornaments[cue.cut]) if cue.cut else cue for cue in self._scene.beats]
        for gap, who in self._doers.items():
            beats[gap.index] = self._deed(gap, who)
        return replace(self._scene, beats=tuple(beats))

    def _fresh(self, choices: Iterable[T]) -> T:
        choice = self._rota.next_of(each for each in choices if each not in self._used)
        self._used.add(choice)
        return choice

    def _furnish(self, room: str, fixed: tuple[str, ...]) -> tuple[str, ...]:
        standing = self._furniture[room]
        # Only a writer who lists more for a room than it holds, over several scenes, sees anything moved out.
        self._unplayed[room] = [each for each in standing if each not in fixed][: MOST_ORNAMENTS - len(fixed)]
        return tuple(each for each in standing if each in (*fixed, *self._unplayed[room]))

    def _deed(self, gap: Opening, who: str) -> Cue:
        others = [each for each in gap.candidates if each != who]
        match gap.gap:
            case "door":
                return Cue(who=who, does="open-door", door=self._scene.beats[gap.index].door)
            case "ornament":
                ornament = self._rota.next_of(self._unplayed[gap.room])
                self._unplayed[gap.room].remove(ornament)
                return Cue(who=who, does="use", thing=ornament)
            case "antic":
                return Cue(who=who, does=self._fresh(ANTICS))
            case "chorus":
                joiners = 1 + self._rota.chance.below(min(len(others), MOST_IN_CHORUS - 1))
                return Cue(who=who, does=self._fresh(ANTICS), joined_by=self._rota.chance.shuffled(others)[:joiners])
            case _:
                return self._handling(gap, who, takers=[each for each in others if not self._handlings[each]])

    def _handling(self, gap: Opening, who: str, takers: Sequence[str]) -> Cue:
        def playable(motion: Handling) -> bool:
            # Whoever carries a thing about handles nothing else, so no hand is ever too full for a later gap.
            if motion == "hand-over":
                return bool(takers)
            return motion not in VAGUE or self._handlings[who] == 1

        chance = self._rota.chance
        if gap.gap == "weapon":
            thing = self._fresh(self._cast.weapon)
            motions = list(filter(playable, self._craft.weapon_motions))
            motion = chance.pick([each for each in motions if each not in self._weapon_motions] or motions)
            self._weapon_motions.add(motion)
        else:
            thing = self._fresh(self._craft.prop)
            motion = chance.pick(list(filter(playable, self._craft.prop[thing].motions)))
        if motion != "hand-over":
            return Cue(who=who, does=motion, thing=thing)
        taker = chance.pick(takers)
        self._handlings[taker] += 1
        return Cue(who=who, does=motion, thing=thing, to=taker)

"""Whether a cast and a script can be staged, whatever luck brings. Key paths start at the cast, or at the script."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.faults import Flaw, KeyPath
from game.core.schema import repeated_ids
from game.rules.disguise.tape.blocking import DEEDS_EACH, deeds_owed, openings, share_out
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.lesson_checks import lesson_flaws
from game.rules.disguise.tape.scene_checks import scene_flaws
from game.rules.disguise.tape.script import SceneScript, Script
from game.rules.disguise.tape.stagecraft import MOTIONS, VAGUE, Handling, Stagecraft
from game.words import listed, tr, trn


def cast_flaws(cast: Cast) -> Iterator[Flaw]:
    yield from repeated_ids(
        suspects=[each.id for each in cast.suspects],
        rooms=[each.id for each in cast.rooms],
        weapons=[each.id for each in cast.weapons],
    )
    traits = [each.id for each in cast.traits]
    yield from repeated_ids(traits=traits)
    if cast.host.id in (*cast.suspect, *cast.room, *cast.weapon):
        message = tr("the id '{id}' is used twice. Give the host an id of their own.", id=cast.host.id)
        yield Flaw(("host", "id"), message)
    first_with: dict[frozenset[str], int] = {}
    for index, suspect in enumerate(cast.suspects):
        for place, trait in enumerate(suspect.traits):
            if trait not in traits:
                message = tr("there is no trait '{trait}'. Use one of: {choices}.", trait=trait, choices=listed(traits))
                yield Flaw(("suspects", index, "traits", place), message)
        twin = first_with.setdefault(frozenset(suspect.traits), index)
        if twin != index:
            message = tr(
                "{suspect} has the same traits as {other}. Add or remove one.",
                suspect=suspect.name,
                other=cast.suspects[twin].name,
            )
            yield Flaw(("suspects", index, "traits"), message)


def script_flaws(cast: Cast, script: Script) -> Iterator[Flaw]:
    """Looks at the whole only once its parts are sound, so that one slip brings one message."""
    flaws = list(_under(("stagecraft",), _stagecraft_flaws(cast, script.stagecraft)))
    flaws += repeated_ids(chapters=[each.id for each in script.chapters])
    ids: Counter[str] = Counter()
    for where, scene in _placed_scenes(script):
        flaws += _under(where, scene_flaws(cast, script.stagecraft, scene))
        ids[scene.id] += 1
        if ids[scene.id] > 1:
            message = tr("the id '{id}' is used twice. Give this one an id of its own.", id=scene.id)
            flaws.append(Flaw((*where, "id"), message))
    if not flaws:
        flaws += _under(("introduction",), lesson_flaws(cast, script))
    if not flaws:
        flaws += _coverage_flaws(cast, [script.introduction], ("introduction",))
        for index, chapter in enumerate(script.chapters):
            flaws += _coverage_flaws(cast, chapter.scenes, ("chapters", index))
    yield from dict.fromkeys(flaws)


def _placed_scenes(script: Script) -> Iterator[tuple[KeyPath, SceneScript]]:
    yield ("introduction",), script.introduction
    for index, chapter in enumerate(script.chapters):
        for number, scene in enumerate(chapter.scenes):
            yield ("chapters", index, "scenes", number), scene


def _under(keys: KeyPath, flaws: Iterator[Flaw]) -> Iterator[Flaw]:
    return (Flaw((*keys, *flaw.where), flaw.message) for flaw in flaws)


def _stagecraft_flaws(cast: Cast, craft: Stagecraft) -> Iterator[Flaw]:
    lists = {"props": [each.id for each in craft.props], "ornaments": [each.id for each in craft.ornaments]}
    yield from repeated_ids(**lists)
    for key, ids in lists.items():
        for index, id in enumerate(ids):
            if id in (*cast.person, *cast.room, *cast.weapon, *MOTIONS):
                message = tr("'{id}' already names a motion or one of the cast. Choose another id.", id=id)
                yield Flaw((key, index, "id"), message)
    for motion in MOTIONS:
        if motion != "use" and motion not in craft.verbs:
            yield Flaw(("verbs",), tr("there are no words for '{motion}'. Add its do, does and did.", motion=motion))
    repertoires: dict[KeyPath, Sequence[Handling]] = {("weapon_motions",): craft.weapon_motions}
    repertoires |= {("props", index, "motions"): prop.motions for index, prop in enumerate(craft.props)}
    for where, motions in repertoires.items():
        if set(motions) <= {*VAGUE, "hand-over"}:
            yield Flaw(where, tr("these motions all need idle hands. Add another, such as drop, polish or sniff."))


def _coverage_flaws(cast: Cast, scenes: Sequence[SceneScript], where: KeyPath) -> Iterator[Flaw]:
    """Cards must be able to describe every suspect, room and weapon from these scenes alone."""
    owed = deeds_owed(cast, scenes)
    given = share_out(owed, [gap for scene in scenes for gap in openings(cast, scene)])
    for suspect in Counter(owed) - Counter(given.values()):
        message = trn(
            "there is too little business for {suspect} to be given 1 deed. Add business where they are in the room.",
            "there is too little business for {suspect} to be given {count} deeds. "
            "Add business where they are in the room.",
            DEEDS_EACH,
            suspect=suspect,
        )
        yield Flaw(where, message)
    cues = [cue for scene in scenes for cue in scene.beats]
    visited = {cue.cut for cue in cues}
    for room in cast.room:
        if room not in visited:
            yield Flaw(where, tr("'{room}' is never seen. Add a cut to it.", room=room))
    unseen = len(cast.weapon.keys() - {cue.thing for cue in cues})
    if (short := unseen - sum(cue.business == "weapon" for cue in cues)) > 0:
        yield Flaw(where, tr("not every weapon would be seen. Add {count} more of 'business: weapon'.", count=short))

"""The silent beats in words: the described track, and the factsheet's tape notes."""

from collections.abc import Iterator

from game.rules.disguise.tape.beats import Beat, Business, Cut, Enter, Exit, Line, Tape
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Script
from game.rules.disguise.tape.wording import Wording
from game.words import clauses, phrase, tr

_RESTING = {"table": phrase("on the table, {things}"), "floor": phrase("on the floor, {things}")}


def caption(cast: Cast, script: Script, beat: Beat) -> str:
    """One sentence for a silent beat. A line is its own caption."""
    words = Wording(cast, script.stagecraft)
    match beat:
        case Line():
            return beat.text
        case Cut():
            return tr("{clauses}.", clauses=clauses(_setting(words, beat)))
        case Business():
            return _business(words, beat)
        case Enter() | Exit():
            return _walk(words, beat)


def tape_notes(cast: Cast, script: Script, tape: Tape, scene: int) -> tuple[str, ...]:
    """All that a card or question can ask of a scene, in the order that it happens."""
    beats = tape.scene(scene).beats
    speakers = list(dict.fromkeys(beat.who for beat in beats if isinstance(beat, Line)))
    notes = [caption(cast, script, beat) for beat in beats if not isinstance(beat, Line)]
    if speakers:
        notes.append(tr("We hear from {names}.", names=Wording(cast, script.stagecraft).names(speakers)))
    return tuple(notes)


def _setting(words: Wording, cut: Cut) -> Iterator[str]:
    room = words.name(cut.room)
    if cut.ornaments:
        room = tr("{room}, with {ornaments}", room=room, ornaments=words.names(cut.ornaments))
    if len(cut.people) > 1:
        yield tr("{names} are in {room}", names=words.names(cut.people), room=room)
    elif cut.people:
        yield tr("{name} is in {room}", name=words.names(cut.people), room=room)
    else:
        yield tr("Nobody is in {room}", room=room)
    for resting, clause in _RESTING.items():
        if lying := [each.thing for each in cut.things if each.at == resting]:
            yield tr(clause, things=words.names(lying))
    for each in cut.things:
        if each.at == "hand":
            yield tr("{name} carries {thing}", name=words.name(each.who), thing=words.name(each.thing))


def _business(words: Wording, beat: Business) -> str:
    deed, name = words.deed(beat.motion, beat.thing), words.name(beat.who)
    if beat.joined_by:
        return tr("{names} {do_something}.", names=words.names((beat.who, *beat.joined_by)), do_something=deed.do)
    if beat.after and beat.motion == "hand-over":
        taker = words.name(beat.after.who)
        return tr("{name} {hands_over_something} to {taker}.", name=name, hands_over_something=deed.does, taker=taker)
    return tr("{name} {does_something}.", name=name, does_something=deed.does)


def _walk(words: Wording, beat: Enter | Exit) -> str:
    name, entering = words.name(beat.who), isinstance(beat, Enter)
    if not beat.carrying:
        return tr("{name} comes in." if entering else "{name} walks out.", name=name)
    return tr(
        "{name} comes in, carrying {thing}." if entering else "{name} walks out, carrying {thing}.",
        name=name,
        thing=words.name(beat.carrying),
    )

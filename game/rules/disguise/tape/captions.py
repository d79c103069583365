"""The silent beats in words: the described track, and the factsheet's tape notes."""

from collections.abc import Iterator

from game.rules.disguise.tape.beats import Beat, Business, Cut, Enter, Exit, Line, Tape
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.tape.script import Script
from game.rules.disguise.tape.wording import Wording


def caption(cast: Cast, script: Script, beat: Beat) -> str:
    """One sentence for a silent beat. A line is its own caption."""
    words = Wording(cast, script.stagecraft)
    match beat:
        case Line():
            return beat.text
        case Cut():
            return "; ".join(_setting(words, beat)) + "."
        case Business():
            return _business(words, beat) + "."
        case Enter() | Exit():
            burden = f", carrying {words.name(beat.carrying)}" if beat.carrying else ""
            return f"{words.name(beat.who)} {'comes in' if isinstance(beat, Enter) else 'walks out'}{burden}."


def tape_notes(cast: Cast, script: Script, tape: Tape, scene: int) -> tuple[str, ...]:
    """All that a card or question can ask of a scene, in the order that it happens."""
    beats = tape.scenes[scene].beats
    speakers = list(dict.fromkeys(beat.who for beat in beats if isinstance(beat, Line)))
    notes = [caption(cast, script, beat) for beat in beats if not isinstance(beat, Line)]
    if speakers:
        notes.append(f"We hear from {Wording(cast, script.stagecraft).names(speakers)}.")
    return tuple(notes)


def _setting(words: Wording, cut: Cut) -> Iterator[str]:
    room = words.name(cut.room) + (f", with {words.names(cut.ornaments)}" if cut.ornaments else "")
    if cut.people:
        yield f"{words.names(cut.people)} {'are' if len(cut.people) > 1 else 'is'} in {room}"
    else:
        yield f"Nobody is in {room}"
    for resting in ("table", "floor"):
        if lying := [each.thing for each in cut.things if each.at == resting]:
            yield f"on the {resting}, {words.names(lying)}"
    for each in cut.things:
        if each.at == "hand":
            yield f"{words.name(each.who)} carries {words.name(each.thing)}"


def _business(words: Wording, beat: Business) -> str:
    deed = words.deed(beat.motion, beat.thing)
    if beat.joined_by:
        return f"{words.names((beat.who, *beat.joined_by))} {deed.do}"
    taker = f" to {words.name(beat.after.who)}" if beat.after and beat.motion == "hand-over" else ""
    return f"{words.name(beat.who)} {deed.does}{taker}"

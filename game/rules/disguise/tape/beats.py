"""A staged tape. Every beat is concrete, so whoever plays it has nothing to work out."""

from typing import Final, Literal

from msgspec import Struct

from game.rules.disguise.tape.stagecraft import Door, Gesture, Mood, Motion

WORDS_PER_SECOND: Final = 2.7
BREATH_SECONDS: Final = 0.25
CUT_SECONDS: Final = 2.0
WALK_SECONDS: Final = 1.5
BUSINESS_SECONDS: Final = 3.0

Resting = Literal["table", "floor", "hand", "pocket"]


class Place(Struct, frozen=True, omit_defaults=True):
    """Where a prop or weapon is. Each room has one table; a person carries one thing; a pocket hides it for good."""

    thing: str
    at: Resting
    who: str = ""
    """Whose hand or pocket."""


class Cut(Struct, frozen=True, omit_defaults=True, tag="cut"):
    """All that is in the picture as a shot begins."""

    room: str
    people: tuple[str, ...]
    """From left to right."""
    ornaments: tuple[str, ...]
    things: tuple[Place, ...] = ()


class Enter(Struct, frozen=True, omit_defaults=True, tag="enter"):
    who: str
    door: Door
    carrying: str = ""


class Exit(Struct, frozen=True, omit_defaults=True, tag="exit"):
    who: str
    door: Door
    carrying: str = ""


class Line(Struct, frozen=True, omit_defaults=True, tag="line"):
    who: str
    text: str
    mood: Mood = "calm"
    gesture: Gesture = "none"
    to: str = ""


class Business(Struct, frozen=True, omit_defaults=True, tag="business"):
    """Something done in silence. A thing that starts on the table is fetched from it as part of the beat."""

    who: str
    motion: Motion
    thing: str = ""
    """The prop or weapon handled, or the ornament used."""
    before: Place | None = None
    after: Place | None = None
    """Set for every handling. After a hand-over, `after.who` is whoever took it."""
    door: Door | None = None
    """Set for open-door."""
    joined_by: tuple[str, ...] = ()
    """Others who do the same antic at the same moment."""


Beat = Cut | Enter | Exit | Line | Business


class Scene(Struct, frozen=True):
    number: int
    """0 for the introduction."""
    id: str
    title: str
    setting: str
    """How the sets are dressed: "introduction", or the chapter's id."""
    city: str
    beats: tuple[Beat, ...]
    """The first is always a cut."""


class Tape(Struct, frozen=True):
    chapter: str
    lesson: bool
    scenes: tuple[Scene, ...]
    """Numbered from 1 in a full case. The lesson's one scene is 0, as is the first of six in an older save."""

    @property
    def numbers(self) -> range:
        return range(self.scenes[0].number, self.scenes[-1].number + 1)

    def scene(self, number: int) -> Scene:
        return self.scenes[self.numbers.index(number)]


def seconds(beat: Beat) -> float:
    """About how long a beat plays."""
    match beat:
        case Line():
            return len(beat.text.split()) / WORDS_PER_SECOND + BREATH_SECONDS
        case Cut():
            return CUT_SECONDS
        case Business():
            return BUSINESS_SECONDS
        case _:
            return WALK_SECONDS

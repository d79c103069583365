"""A fact card of the proof, under the moment on the tape that it speaks of."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.disguise.cards import LooseEnd, SeenCard
from game.rules.disguise.murders import PARTS, Murder, Part
from game.rules.disguise.tape.beats import Business, Cut
from game.rules.disguise.tape.cast import Cast
from game.rules.disguise.view import Moment, Proof
from game.scenes.disguise.ending.film import Now
from game.scenes.disguise.ending.gathering import Venue, draw_wall
from game.scenes.disguise.ending.roles import Role, closer, draw_role
from game.scenes.disguise.parts.fact_card import Pin, fact_card
from game.scenes.disguise.parts.pictures import PART_MOODS, PART_NAMES, captioned, subject
from game.scenes.disguise.tape import overlays
from game.scenes.disguise.tape.backdrop import draw_backdrop
from game.scenes.disguise.tape.lens import Lens
from game.scenes.disguise.tape.reel import Reel
from game.scenes.disguise.tape.scenery import draw_frame
from game.ui.area import Area
from game.ui.canvas import Canvas
from game.ui.pose import Pose
from game.ui.theme import BUTTER, INK, LABEL, LEAD, NIGHT, PARCHMENT, WOOD
from game.words import tr

_TELEVISION, _CARD, _SLATE = Area(340, 10, 1320, 674), Area(340, 692, 1320, 188), Area(1680, 14, 224, 860)
_DEED_SECONDS, _SHARED_DEED_SECONDS, _GLANCE_SECONDS = 2.7, 1.9, 1.1
_SEPIA = "#c98f45"


class Clue(NamedTuple):
    card: SeenCard
    end: LooseEnd
    moment: Moment


class Excerpt(NamedTuple):
    start: float
    """On the tape."""
    seconds: float
    is_of_the_room: bool


def clues_in(proof: Proof, moments: Mapping[str, Moment], most: int) -> list[Clue]:
    """One for each thing described: the most telling, card by card, and building up to the murderer."""
    murder = proof.murder
    clues = [
        Clue(card, end, moments[end.description])
        for card in proof.cards
        for end in card.loose_ends
        if end.description and end.description in moments
    ]

    def names_murderer(clue: Clue) -> bool:
        return clue.end.target == murder.murderer

    def tells_little(clue: Clue) -> tuple[bool, ...]:
        # The victim has just been mourned, so is no news.
        return not parts_tied(clue.card, murder), not names_murderer(clue), clue.end.target == murder.victim

    clues.sort(key=tells_little)
    firsts = [clue for index, clue in enumerate(clues) if all(clue.end.target != c.end.target for c in clues[:index])]
    chosen = firsts[:most]
    last = {clue.card.id for clue in chosen if names_murderer(clue)}
    return sorted(chosen, key=lambda clue: (clue.card.id in last, clue.card.id, names_murderer(clue), clue.end.start))


def clincher(proof: Proof, clues: Sequence[Clue]) -> SeenCard | None:
    """The card that gives the murderer away, if none of the clues' does."""
    naming = [card for card in proof.cards if "murderer" in parts_tied(card, proof.murder)]
    return None if any(clue.card in naming for clue in clues) else next(iter(naming), None)


def parts_tied(card: SeenCard, murder: Murder) -> set[Part]:
    return {part for clause in card.says if clause.holds and clause.matches(murder) for part, _ in clause.parts}


def excerpts_of(reel: Reel, moment: Moment) -> list[Excerpt]:
    """A description goes through one other at most, so two beats show it."""
    cues = [reel.cues[beat] for beat in sorted({moment.beats[0], moment.beats[-1]})]
    excerpts = []
    for cue in cues:
        wanted = _SHARED_DEED_SECONDS if isinstance(cue.beat, Business) else _GLANCE_SECONDS
        seconds = min(cue.shown.end - cue.shown.start, wanted if len(cues) > 1 else _DEED_SECONDS)
        excerpts.append(Excerpt((cue.shown.start + cue.shown.end - seconds) / 2, seconds, isinstance(cue.beat, Cut)))
    return excerpts


@dataclass(frozen=True)
class Replay:
    """It stops on the last frame of its last excerpt."""

    reel: Reel
    excerpts: Sequence[Excerpt]
    end: LooseEnd

    @property
    def seconds(self) -> float:
        return sum(each.seconds for each in self.excerpts)

    def playing(self, seconds: float) -> tuple[Excerpt, float]:
        """With the time on the tape."""
        for excerpt in self.excerpts[:-1]:
            if seconds < excerpt.seconds:
                return excerpt, excerpt.start + seconds
            seconds -= excerpt.seconds
        last = self.excerpts[-1]
        return last, last.start + min(seconds, last.seconds - 0.01)

    def draw(self, canvas: Canvas, screen: Area, cast: Cast, colour: str, now: Now) -> None:
        (excerpt, time), lens, scene = self.playing(now.seconds), Lens.onto(screen), self.reel.scene
        frame = self.reel.frame(time, fidgets=not now.calm)
        draw_backdrop(canvas, screen, scene.setting, frame.room)
        draw_frame(canvas, lens, scene.setting, frame)
        canvas.fill(screen, _SEPIA, opacity=0.16)
        named = (self.end.description or "").split(":")
        landmarks = [each.area.centre for each in frame.ornaments if each.id in named]
        for centre in landmarks if excerpt.is_of_the_room else frame.spotlights:
            canvas.picture("denouement/ring.svg", lens.around(centre, 400 if excerpt.is_of_the_room else 500))
        overlays.room_plate(canvas, lens, cast.room[frame.room].name)
        overlays.display(canvas, screen, overlays.scene_label(scene), colour, int(time), playing=True)
        if not now.calm:
            overlays.tracking_lines(canvas, screen, now.seconds)


@dataclass(frozen=True)
class Flashback:
    venue: Venue
    colour: str
    murder: Murder
    card: SeenCard | None
    """None if elimination alone proves the murder."""
    known: Collection[Part]
    """What the cards so far have tied to it."""
    replay: Replay | None = None
    answer: str = ""
    answered_at: float = 0
    withheld: Collection[str] = ()
    """The things whose turn is still to come."""

    def draw(self, canvas: Canvas, screen: Area, now: Now) -> None:
        lens, host = Lens.onto(screen), Role(self.venue.cast.host.id, "sly", "point")
        hidden = {*self.withheld, self.answer} if now.seconds < self.answered_at else self.withheld

        def pin(end: LooseEnd) -> Pin:
            return Pin(subject(self.venue.cast, end.target) if end.target and end.target not in hidden else None)

        near = closer(screen, 1.3)
        draw_wall(canvas, near, self.venue, 560)
        canvas.fill(screen, NIGHT, opacity=0.68)
        if self.replay:
            canvas.panel(lens.area(_TELEVISION), WOOD, 30, shadow=8)
            legend, picture = lens.area(_TELEVISION.inset(20, 6).cut_top(12)[1]).cut_bottom(62, 4)
            canvas.text(tr("“{phrase}”", phrase=self.replay.end.phrase), legend, LEAD.at_size(40).in_colour(BUTTER))
            canvas.fill(picture.inset(-4), INK, 8)
            with canvas.clipped(picture):
                self.replay.draw(canvas, picture, self.venue.cast, self.colour, now)
        alone = _TELEVISION.middle(1240, 380).moved(0, 110)
        if self.card:
            place = _CARD if self.replay else alone
            fact_card(canvas, lens.area(place), self.card, self.colour, pin=pin, size=36 if self.replay else 60)
        else:
            canvas.picture("icons/magnifier.svg", lens.area(alone))
        draw_role(canvas, near, host, (112, 660), 1, now)
        for part, place in zip(PARTS, lens.area(_SLATE).rows(len(PARTS), 10), strict=True):
            self._draw_part(canvas, place, part, part in self.known and self.murder.part(part) not in hidden)

    def _draw_part(self, canvas: Canvas, area: Area, part: Part, known: bool) -> None:
        known = known or part == "victim"
        canvas.panel(area, BUTTER if known else PARCHMENT, 18, line=3, shadow=4)
        heading, inside = area.inset(10, 6).cut_top(38)
        canvas.text(tr(PART_NAMES[part]), heading, LABEL)
        if known:
            captioned(canvas, subject(self.venue.cast, self.murder.part(part), PART_MOODS[part]), inside, bold=False)
        else:
            canvas.picture("icons/question.svg", inside.inset(26), Pose(opacity=0.4))

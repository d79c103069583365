"""Whatever a card or question can refer to is really in the picture. The proof is in the pixels drawn."""

import os
from collections import Counter
from functools import cache, lru_cache
from itertools import pairwise
from math import dist
from typing import get_args

import pygame
import pytest

from game.rules.disguise.tape.beats import Business, Cut, Enter, Exit, Line, Place, Scene
from game.rules.disguise.tape.stagecraft import ANTICS, HANDLINGS, Gesture, Mood
from game.scenes.disguise.tape import overlays, pictures
from game.scenes.disguise.tape.director import direct
from game.scenes.disguise.tape.gestures import talking
from game.scenes.disguise.tape.lens import Lens
from game.scenes.disguise.tape.player import split_screen
from game.scenes.disguise.tape.projector import Projector
from game.scenes.disguise.tape.stance import Eyes, Mouth
from game.scenes.disguise.tape.uses import USES
from game.storage.paths import ASSETS
from game.ui.cache import SurfaceCache
from game.ui.canvas import Canvas
from game.ui.images import Images
from game.ui.strokes import Blit, paint
from game.ui.targets import Attention
from tests.support.tape import CAST, CRAFT, SCENES, SCRIPT, staged

SIZE = 320, 180
IMAGES = Images(ASSETS, SurfaceCache(budget=200_000_000))
FILMINGS = int(os.environ.get("TAPE_FILMINGS", "1"))
MOSTLY = 0.8
SMALLEST = 2500
"""Square design units."""


@pytest.fixture(autouse=True)
def video():
    pygame.display.set_mode((1, 1))


@cache
def castings(scene_id):
    tapes = [staged(chapter, seed) for chapter in SCRIPT.chapter for seed in range(3 * FILMINGS)]
    scenes = [scene for tape in (staged("blue", 0, lesson=True), *tapes) for scene in tape.scenes]
    return [scene for scene in scenes if scene.id == scene_id]


@lru_cache(maxsize=1)
def whole_picture(projector, time):
    frame = projector.reel.frame(time)
    return frame, *strokes_of(projector, frame, time)


def strokes_of(projector, frame, time):
    canvas = Canvas(SIZE, IMAGES, Attention())
    projector.draw_frame(canvas, split_screen(canvas)[1], frame, time)
    return canvas.strokes, canvas.pixel_size(split_screen(canvas)[1])


def ink(strokes, size):
    mask = pygame.Mask(size)
    for stroke in strokes:
        if isinstance(stroke, Blit):
            mask.draw(pygame.mask.from_surface(stroke.surface), stroke.at)
        else:
            mask.draw(pygame.Mask(stroke.box[2:], fill=True), stroke.box[:2])
    return mask


def in_view(projector, time, id):
    """The share of a person, thing or ornament that is on screen with nothing drawn over it."""
    frame, strokes, screen = whole_picture(projector, time)
    without = frame._replace(
        figures=tuple(each for each in frame.figures if each.who != id),
        things=tuple(each for each in frame.things if each.id != id),
        ornaments=tuple(each for each in frame.ornaments if each.id != id),
    )
    own = Counter(strokes) - Counter(strokes_of(projector, without, time)[0])
    solid = [each for each in own if pygame.mask.from_surface(each.surface).count()]
    if not solid:
        return 0
    whole = ink(solid, (SIZE[0] + 100, SIZE[1] + 100))
    assert whole.count() * (1920 / SIZE[0]) ** 2 > SMALLEST, f"{id} is too small to notice"
    near = pygame.Rect(solid[0].box).unionall([each.box for each in solid])
    over = [each for each in strokes[strokes.index(solid[0]) :] if each not in own and near.colliderect(each.box)]
    seen = ink(solid, screen)
    seen.erase(ink(over, screen), (0, 0))
    return seen.count() / whole.count()


def must_show(beat):
    """Ids, and how far into the beat to look for them."""
    match beat:
        case Cut():
            return (*beat.people, *beat.ornaments, *(each.thing for each in beat.things)), (0.5,)
        case Business():
            taker = beat.after.who if beat.after else ""
            return (beat.who, *beat.joined_by, taker, beat.thing), (0.1, 0.4)
        case Enter():
            return (beat.who, beat.carrying), (1,)
        case Exit():
            return (beat.who, beat.carrying), (0,)
        case Line():
            return (beat.who,), (0.9,)


@pytest.mark.parametrize("scene_id", [scene.id for scene in SCENES])
def test_all_that_can_be_asked_about_is_in_plain_view_during_its_beat(scene_id):
    hidden = []
    for casting, scene in enumerate(castings(scene_id)):
        projector = Projector(CAST, SCRIPT, scene, "blue", spotlit=False)
        for cue in projector.reel.cues:
            ids, moments = must_show(cue.beat)
            # Lines are the same in every casting.
            for moment in () if casting and isinstance(cue.beat, Line) else moments:
                time = cue.shown.start + moment * (cue.shown.end - cue.shown.start - 0.02)
                for id in filter(None, dict.fromkeys(ids)):
                    # A person may be partly behind what they hold, and a thing behind the cloth that polishes it.
                    if (share := in_view(projector, time, id)) < MOSTLY - 0.15 * isinstance(cue.beat, Business):
                        hidden.append((casting, round(time, 1), id, round(share, 2), cue.beat))
    assert not hidden


def test_the_measure_notices_someone_standing_in_the_way(monkeypatch):
    monkeypatch.setattr("game.scenes.disguise.tape.marks.row", lambda count: [(570, 835)] * count)
    projector = Projector(CAST, SCRIPT, scene_of(Cut("hall", ("plum", "pry"), ())), "blue")
    assert in_view(projector, 4, "plum") < 0.3
    assert in_view(projector, 4, "pry") == 1
    assert in_view(projector, 4, "rose") == 0


@pytest.mark.parametrize("seed", range(3))
def test_scenes_keep_to_their_length_with_their_real_clips(seed):
    (introduction,) = staged("blue", seed, lesson=True).scenes
    assert 165 <= direct(CRAFT, introduction).seconds <= 195
    for chapter in SCRIPT.chapter:
        for scene in staged(chapter, seed).scenes:
            assert 45 <= direct(CRAFT, scene).seconds <= 90, scene.id


@pytest.mark.parametrize("chapter", SCRIPT.chapter)
def test_beats_are_held_and_nothing_jumps(chapter):
    for scene in staged(chapter, 7 + list(SCRIPT.chapter).index(chapter)).scenes:
        reel = direct(CRAFT, scene)
        assert [cue.beat for cue in reel.cues] == list(scene.beats)
        silent = [cue for cue in reel.cues if not isinstance(cue.beat, Line)]
        assert all(one.shown.end <= next_one.shown.start for one, next_one in pairwise(silent))
        assert all(one.end <= next_one.start for one, next_one in pairwise(reel.speeches))
        assert all(one.start <= next_one.start for one, next_one in pairwise(reel.cues))
        for cue in reel.cues:
            held = cue.shown.end - cue.shown.start
            assert held >= (len(cue.beat.text) / 20 if isinstance(cue.beat, Line) else 1.2)
            assert not cue.clip or held > cue.clip.seconds
        for shot, end in zip(reel.shots, [*(each.start for each in reel.shots[1:]), reel.seconds], strict=True):
            frames = (shot.frame(shot.start + step / 10) for step in range(int((end - shot.start) * 10)))
            for before, after in pairwise(map(whereabouts, frames)):
                for id in before.keys() & after.keys():
                    assert dist(before[id], after[id]) < (60 if id in CAST.person else 280), (scene.id, id)


def whereabouts(frame):
    return {each.who: each.foot for each in frame.figures} | {each.id: each.centre for each in frame.things}


def scene_of(*beats, setting="blue"):
    return Scene(1, "trial", "A Trial", setting, "Paris", beats)


def business(motion):
    if motion in ANTICS:
        return Business("plum", motion)
    before = Place("fish", "hand", "plum") if motion == "put-down" else Place("fish", "table")
    after = {
        "pick-up": Place("fish", "hand", "plum"),
        "hand-over": Place("fish", "hand", "rose"),
        "pocket": Place("fish", "pocket", "plum"),
        "drop": Place("fish", "floor"),
    }
    return Business("plum", motion, "fish", before, after.get(motion, Place("fish", "table")))


def reel_of(motion):
    beat = business(motion)
    return direct(CRAFT, scene_of(Cut("hall", ("plum", "rose"), (), (beat.before,) if beat.before else ()), beat))


def test_every_motion_has_an_animation_of_its_own():
    def performance(motion):
        reel = reel_of(motion)
        start, end = reel.cues[1].shown
        return tuple(reel.frame(start + (end - start) * step / 8, fidgets=False).figures[0].act for step in range(8))

    performances = [performance(motion) for motion in (*HANDLINGS, *ANTICS)]
    assert len(set(performances)) == len(performances)
    assert all(len(set(each)) > 3 for each in performances)
    assert USES.keys() == CRAFT.ornament.keys()
    manners = [talking(gesture, mood, 0.5) for gesture in get_args(Gesture) for mood in get_args(Mood)]
    assert len(set(manners)) == len(manners)


@pytest.mark.parametrize("motion", HANDLINGS)
def test_a_thing_ends_up_where_the_tape_says(motion):
    reel, after = reel_of(motion), business(motion).after
    shot, later = reel.shots[0], reel.seconds + 5
    things = reel.frame(later).things
    if after.at == "pocket":
        assert not things
    elif after.at == "hand":
        assert things == (shot.actors[after.who].holding("fish", later),)
    else:
        assert things == (shot.resting(after),)


def test_only_the_speakers_mouth_moves():
    reel = direct(CRAFT, scene_of(Cut("hall", ("plum", "rose"), ()), Line("plum", "Nobody has recorded this, madam.")))
    start, end = reel.cues[1].shown
    frames = [reel.frame(start + (end - start) * step / 30) for step in range(30)]
    speaker, listener = ({frame.figures[each].act.stance.mouth for frame in frames} for each in (0, 1))
    assert (speaker, listener) == ({"calm", "ajar", "wide"}, {"calm"})


def picture(projector, time):
    canvas, surface = Canvas(SIZE, IMAGES, Attention()), pygame.Surface(SIZE)
    projector.draw(canvas, canvas.bounds, time)
    paint(surface, canvas.strokes, surface.get_rect())
    return pygame.image.tobytes(surface, "RGB")


def test_the_picture_depends_only_on_the_scene_and_the_time():
    scene = staged("red", 1).scenes[2]
    wandering = Projector(CAST, SCRIPT, scene, "red")
    for time in 50, 2, 31:
        picture(wandering, time)
    assert picture(wandering, 20) == picture(Projector(CAST, SCRIPT, scene, "red"), 20)


def test_business_is_done_where_people_stand_while_the_talk_goes_on_and_the_others_look():
    talked_over = []
    for scene in staged("green", 1).scenes + staged("red", 2).scenes:
        reel = direct(CRAFT, scene)
        for beat, _, (start, end), _ in (cue for cue in reel.cues if isinstance(cue.beat, Business)):
            talked_over.append(any(each.start < end and start < each.end for each in reel.speeches))
            time = (start + end) / 2
            figures = {each.who: each for each in reel.frame(time).figures}
            doer, speech = figures.pop(beat.who), reel.speech_at(time)
            if beat.motion not in ("use", "hand-over"):
                assert doer.foot == reel.shot_at(time).actors[beat.who].mark
            for who, other in figures.items():
                if not (beat.joined_by or who == speech.line.who) and other.foot == reel.shot_at(time).actors[who].mark:
                    assert other.facing * (doer.foot[0] - other.foot[0]) >= 0, (scene.id, beat, who)
                    assert other.act.stance.mouth != "calm", (scene.id, beat, who)
    assert sum(talked_over) > 0.85 * len(talked_over)


def test_the_help_adds_a_spotlight_and_names_to_business_and_changes_nothing_else():
    scene = staged("red", 1).scenes[0]
    lit, plain = (Projector(CAST, SCRIPT, scene, "red", spotlit=spotlit) for spotlit in (True, False))
    deed = next(cue for cue in lit.reel.cues if isinstance(cue.beat, Business))
    assert [cue.shown for cue in lit.reel.cues] == [cue.shown for cue in plain.reel.cues]
    assert picture(lit, deed.shown.start - 0.1) == picture(plain, deed.shown.start - 0.1)
    for projector in lit, plain:
        canvas = Canvas(SIZE, IMAGES, Attention())
        projector.draw(canvas, canvas.bounds, deed.shown.start + 1)
        assert (CAST.person[deed.beat.who].name in [each.text for each in canvas.writings]) == (projector is lit)


@pytest.mark.parametrize(("joined_by", "word"), [((), "Yawns"), (("rose",), "Yawn")])
def test_the_close_up_names_a_deed_that_has_no_thing(joined_by, word):
    canvas = Canvas((1920, 1080), IMAGES, Attention())
    overlays.close_up(
        canvas, Lens.onto(split_screen(canvas)[1]), CAST, CRAFT, Business("plum", "yawn", joined_by=joined_by)
    )
    assert word in [each.text for each in canvas.writings]


def test_an_ornament_stirs_and_is_thought_of_before_anybody_sets_off_for_it():
    reel = direct(CRAFT, scene_of(Cut("hall", ("plum", "rose"), ("harp",), ()), Business("plum", "use", "harp")))
    shot = reel.shots[0]
    frames = [shot.frame(shot.start + step / 20) for step in range(int((reel.cues[1].shown.start - shot.start) * 20))]
    waiting = [frame for frame in frames if frame.figures[0].foot == shot.actors["plum"].mark]
    assert sum(effect.about == "harp" for frame in waiting for effect in frame.figures[0].act.effects) >= 20
    assert any(frame.ornaments[0].jiggle.turn for frame in waiting) and len(waiting) < len(frames)


def test_a_thing_that_lies_out_of_reach_is_fetched():
    table, held = Place("fish", "table"), Place("fish", "hand", "rose")
    beats = Business("plum", "sniff", "fish", table, table), Business("rose", "pick-up", "fish", table, held)
    reel = direct(CRAFT, scene_of(Cut("hall", ("plum", "pry", "rose"), (), (table,)), *beats))
    rose, middle = reel.shots[0].actors["rose"], sum(reel.cues[2].shown) / 2
    assert min(rose.x_at(step / 10) for step in range(int(middle * 10))) < reel.shots[0].actors["pry"].mark[0]
    assert rose.x_at(middle) == rose.mark[0]
    assert reel.frame(middle).things == (rose.holding("fish", middle),)


def test_each_room_is_dressed_differently_in_each_setting():
    settings = "introduction", *SCRIPT.chapter
    empty_sets = [scene_of(Cut(room, (), ()), setting=setting) for room in CAST.room for setting in settings]
    assert len({picture(Projector(CAST, SCRIPT, each, "blue"), 4) for each in empty_sets}) == len(empty_sets)


def test_nothing_in_the_shipped_rules_needs_a_stand_in():
    for id in (*CAST.weapon, *CRAFT.prop, *CRAFT.ornament):
        assert pictures.thing(IMAGES, id).endswith(f"/{id}.svg")
    faces = [*(f"eyes-{each}" for each in get_args(Eyes)), *(f"mouth-{each}" for each in get_args(Mouth))]
    stills = [f"suspects/{who}{mood}" for who in CAST.person for mood in ("", "-pleased", "-shocked", "-caught")]
    stills += [*(f"rooms/{room}" for room in CAST.room), *(f"traits/{trait.id}" for trait in CAST.traits)]
    wanted = [f"tape/puppets/{who}/{face}" for who in CAST.person for face in faces]
    wanted += [f"tape/effects/{each}" for use in USES.values() for each in (use.gives_off, use.tool) if each]
    assert not [each for each in (*wanted, *(f"disguise/{s}" for s in stills)) if not IMAGES.exists(f"{each}.svg")]


def test_art_that_nobody_drew_has_a_stand_in():
    stand_ins = (
        pictures.thing(IMAGES, "tuba"),
        pictures.puppet_part(IMAGES, "teal", "head"),
        pictures.wallpaper(IMAGES, "lisbon", "attic"),
        pictures.furnishing(IMAGES, "attic", "rug"),
    )
    assert all(map(IMAGES.exists, stand_ins))

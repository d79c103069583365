"""What is said about business."""

from itertools import pairwise

from msgspec.structs import replace

from game.rules.disguise.tape.beats import Business
from game.rules.disguise.tape.blocking import moments
from game.rules.disguise.tape.chatter import splits_an_exchange
from game.rules.disguise.tape.remarks import Patter, Remark, remark_flaws, remark_lines
from game.scenes.disguise.tape.director import direct
from tests.disguise.tables import mystery
from tests.support.tape import CAST, CRAFT, REMARKS, SCENES, many_tapes, staged


def remarks_in(tape):
    return [beat.remark for scene in tape.scenes for beat in scene.beats if isinstance(beat, Business) and beat.remark]


def test_at_least_half_of_the_business_in_every_scene_is_remarked_on():
    for tape in (*many_tapes(), mystery().tape):
        for scene in tape.scenes:
            business = [beat for beat in scene.beats if isinstance(beat, Business)]
            assert 2 * sum(bool(beat.remark) for beat in business) >= len(business), scene.id


def test_no_remark_is_heard_twice_in_a_case_and_most_are_heard_sooner_or_later():
    heard = [[line.text for line in remarks_in(tape)] for tape in many_tapes()]
    assert all(len(set(each)) == len(each) for each in heard)
    assert len(set().union(*heard)) > 0.9 * len(list(remark_lines(REMARKS)))


def test_a_remark_fits_the_deed_and_the_thing_and_comes_from_the_right_person_in_the_room():
    written = {scene.id: list(moments(scene)) for scene in SCENES}
    for scene in (scene for tape in many_tapes() for scene in tape.scenes):
        for beat, moment in zip(scene.beats, written[scene.id], strict=True):
            if isinstance(beat, Business) and (line := beat.remark):
                patter = REMARKS[line.who]
                stock = patter.excuses if line.who == beat.who else patter.comments
                assert Remark(beat.motion, line.text, beat.thing, line.mood) in stock
                assert line.who in moment.present
                assert line.who not in beat.joined_by
                assert beat.motion != "hand-over" or line.who in (beat.who, beat.after.who)


def test_a_remark_seldom_comes_between_a_line_and_its_answer():
    written = {scene.id: scene for scene in SCENES}
    splits = [
        splits_an_exchange(written[scene.id], index)
        for tape in many_tapes()
        for scene in tape.scenes
        for index, beat in enumerate(scene.beats)
        if scene.number and isinstance(beat, Business) and beat.remark
    ]
    assert sum(splits) < 0.04 * len(splits)


def test_no_deed_is_done_under_a_remark_on_another():
    for scene in staged("red", 1).scenes:
        reel = direct(CRAFT, scene)
        deeds = [cue for cue in reel.cues if isinstance(cue.beat, Business)]
        ends = {speech.line: speech.end for speech in reel.speeches}
        assert all(ends[one.beat.remark] <= after.shown.start for one, after in pairwise(deeds) if one.beat.remark)


def test_every_remark_is_for_a_deed_that_can_be_cast():
    for remark in (each for patter in REMARKS.values() for each in (*patter.excuses, *patter.comments)):
        if remark.thing in CAST.weapon:
            assert remark.does in CRAFT.weapon_motions
        elif remark.thing in CRAFT.prop:
            assert remark.does in CRAFT.prop[remark.thing].motions


def test_a_slip_in_the_remarks_is_named_with_its_cure():
    good = Remark("sniff", "Fresh!", "fish")
    slips = replace(good, thing="fishh"), replace(good, does="yawn"), replace(good, does="use"), good
    flaws = list(remark_flaws(CAST, CRAFT, {"plum": Patter(comments=slips), "plumb": Patter()}))
    assert [flaw.where for flaw in flaws] == [*(("plum", "comments", index, "thing") for index in range(3)), ("plumb",)]
    for flaw, cure in zip(flaws, ("fish,", "takes no 'thing'", "gong,", "plum,"), strict=True):
        assert cure in flaw.message

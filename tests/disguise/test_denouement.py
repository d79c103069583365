"""The ending: its lines, what it shows, how long it takes, and its controls."""

import lzma
import re
from functools import cache
from itertools import permutations

import pygame
import pytest
from msgspec.structs import replace

from game.core.seats import Lineup, Seat
from game.games import kit_for
from game.match.match import Match
from game.rules.disguise.denouement import denouement_flaws, recorded_lines
from game.rules.disguise.kit import KIT
from game.rules.disguise.murders import Murder
from game.rules.disguise.tape.beats import Business
from game.scenes.disguise.ending import screenplay
from game.scenes.disguise.ending.denouement import DenouementScene
from game.scenes.disguise.ending.finale import ResultScene
from game.scenes.disguise.ending.flashback import Flashback, parts_tied
from game.scenes.disguise.ending.gags import GAG_SECONDS, PLAY_SECONDS, gag_for, shadows_at
from game.scenes.disguise.ending.lines import Lines
from game.scenes.disguise.ending.roles import Player
from game.scenes.disguise.ending.screenplay import write_film
from game.scenes.disguise.ending.shadow_play import ShadowPlay
from game.scenes.disguise.tape import speech
from game.storage.saves import decode_save
from game.storage.voices import Clip, clip_for
from game.widgets.portrait import ANIMALS, animal
from tests.disguise.tables import RULES, THINGS, do, right, start, unmask_all, until
from tools.storage import old_saves
from tools.tour.disguise import in_a_hurry, step
from tools.tour.driver import Driver
from tools.tour.playing import play
from tools.voices.lines import all_lines
from tools.voices.respelling import spell_out

NAMES = "Ann", "Ben", "Cat", "Dominic", "Eve", "Frederica", "Gus", "Hermione", "Ivy", "Jo"
THREE_MURDERS = [case.id for case in RULES.cases if case.murders == 3 and not case.introductory]
LETTERS_A_SECOND = 14.5
"""For a line that has yet to be recorded. Most voices are quicker."""


@cache
def finished(case):
    match = until(start((1, 1), case), "decide")
    return unmask_all(do(match, right(match))).view(None)


def film_of(case, suspects=(), rules=RULES, **changes):
    view = finished(case)
    players = {who: Player(name, animal("")) for who, name in zip(suspects, NAMES, strict=False)}
    return write_film(rules, view, replace(view.ending, **changes), players)


def captions(film):
    return [line.caption for line in film.lines]


def shots(film, kind):
    return [take.shot for take in film.takes if isinstance(take.shot, kind)]


@cache
def to_be_recorded():
    return set(all_lines())


def recording(who, text):
    if (who, text) not in to_be_recorded():
        return None
    return Clip(f"{who}: {text}", getattr(clip_for(who, text), "seconds", len(spell_out(text)) / LETTERS_A_SECOND), "1")


@pytest.fixture
def voiced(monkeypatch):
    monkeypatch.setattr(speech, "clip_for", recording)
    monkeypatch.setattr(screenplay, "clip_for", recording)


def test_every_murderer_has_a_motive_of_their_own_for_every_victim():
    lines = Lines(RULES)
    motives = {pair: lines.motive(Murder(*pair, "hall", "rope"), 0) for pair in permutations(THINGS.suspects, 2)}
    assert len(set(motives.values())) == 90
    for (murderer, victim), motive in motives.items():
        assert motive == RULES.denouement.guests[murderer].motives[victim]
        wrong_pronoun = {"he": "She|Her", "she": "He|His"}[RULES.cast.suspect[victim].pronoun]
        assert not re.match(rf"({wrong_pronoun})\b", motive), motive


def test_all_its_speech_lasts_under_ten_minutes():
    assert (
        sum(
            recording(*line).seconds
            for line in set(recorded_lines(RULES.denouement, RULES.cast, list(ANIMALS.values())[: RULES.players.most]))
        )
        < 600
    )


@pytest.mark.parametrize("people", [2, 10])
@pytest.mark.parametrize("case", THREE_MURDERS)
def test_three_murders_take_under_two_minutes_and_every_word_has_a_recording(voiced, case, people):
    film = film_of(case, THINGS.suspects[:people])
    assert 60 < film.seconds < 120
    assert all(line.clip.file or line.caption.removesuffix(",") in NAMES for line in film.lines)
    assert all(one.end <= other.start for one, other in zip(film.lines, film.lines[1:], strict=False))
    assert {shot.murder for shot in shots(film, Flashback)} == set(finished(case).ending.solution)


def test_each_murder_is_proved_pointed_out_acted_and_confessed_in_that_order():
    film, lines = film_of("red-6"), Lines(RULES)
    proofs = finished("red-6").ending.proofs
    assert len(film.chapters) == len(proofs) + 2
    for proof, begins, ends in zip(proofs, film.chapters[1:], film.chapters[2:], strict=False):
        takes = [take for take in film.takes if begins <= take.start < ends]
        flashback = max(take.start for take in takes if isinstance(take.shot, Flashback))
        (shadows,) = (take for take in takes if isinstance(take.shot, ShadowPlay))
        finger = next(take for take in takes if getattr(take.shot, "hunted", ""))
        confession = next(line for line in film.lines if line.caption == lines.motive(proof.murder, 0))
        assert flashback < finger.start < shadows.start < confession.start < ends
        assert finger.shot.hunted == confession.who == proof.murder.murderer
        assert shadows.shot.murder == proof.murder


@pytest.mark.parametrize("case", ["blue-1", "blue-3", "red-6"])
def test_a_flashback_shows_what_its_card_describes(case):
    proofs = {proof.murder: proof for proof in finished(case).ending.proofs}
    flashbacks = [shot for shot in shots(film_of(case), Flashback) if shot.replay]
    assert len(flashbacks) >= len(proofs)
    for shot in flashbacks:
        end, reel = shot.replay.end, shot.replay.reel
        (printed,) = (card for card in proofs[shot.murder].cards if card.id == shot.card.id)
        assert end in printed.loose_ends
        assert [each.phrase for each in shot.card.loose_ends] == [each.phrase for each in printed.loose_ends]
        assert reel.scene.number == end.scene
        seen = set()
        for excerpt in shot.replay.excerpts:
            time = excerpt.start + excerpt.seconds / 2
            frame = reel.frame(time)
            seen |= {frame.room, *(thing.id for thing in frame.things)}
            for cue in reel.cues:
                if isinstance(cue.beat, Business) and cue.shown.start <= time < cue.shown.end:
                    seen |= {cue.beat.who, cue.beat.thing, cue.beat.after and cue.beat.after.who}
        assert end.target in seen, end


def test_the_card_that_gives_the_murderer_away_is_shown_even_if_it_needs_no_tape():
    read_out = 0
    for case in THREE_MURDERS:
        flashbacks = shots(film_of(case), Flashback)
        for proof in finished(case).ending.proofs:
            naming = [card for card in proof.cards if "murderer" in parts_tied(card, proof.murder)]
            shown = [shot for shot in flashbacks if shot.murder == proof.murder]
            assert not naming or any(shot.card and shot.card.id == card.id for shot in shown for card in naming), case
            read_out += bool(shown[0].replay and not shown[-1].replay)
    assert read_out


def test_no_card_names_a_murderer_before_pry_does():
    covered = 0
    for case in (*THREE_MURDERS, "red-6"):
        for shot in (each for each in shots(film_of(case), Flashback) if each.card):
            plain = shot.card.text.lower()
            for end in shot.card.loose_ends:
                assert shot.card.text[end.start :].lower().startswith(end.phrase.lower())
                plain = plain.replace(end.phrase.lower(), "")
            if "murderer" in parts_tied(shot.card, shot.murder):
                assert RULES.cast.mention(shot.murder.murderer).lower() not in plain
            covered += "a certain somebody" in plain
    assert covered


def test_nothing_of_it_is_in_any_view_until_the_game_is_over():
    match = until(start((1, 1), "blue-3"), "decide")
    do(match, right(match))
    assert [match.view(seat).ending for seat in (None, 0, 1)] == [None] * 3
    assert unmask_all(match).view(None).ending.moments


def test_the_table_is_told_who_killed_whom_by_their_own_names(voiced):
    first, second, third = finished("blue-3").ending.solution
    innocent = next(
        who for who in THINGS.suspects if all(who not in (m.murderer, m.victim) for m in (first, second, third))
    )
    film = film_of("blue-3", (first.murderer, first.victim, second.murderer, third.victim, innocent))
    name, said = RULES.cast.mention, captions(film)
    quoted = f"Ann, you were {name(first.murderer)}, and you killed Ben."
    assert film.lines[said.index(quoted)].clip.file == f"pry: and you killed {name(first.victim)}."
    assert f"Cat, you were {name(second.murderer)}, and you killed {name(second.victim)}." in said
    assert f"Dominic, you were {name(third.victim)}, and you have been dead for some time." in said
    assert f"Eve, you were {name(innocent)}, and perfectly innocent." in said
    assert {role.player.name for role in film.takes[-1].shot.guests if role.unmasked_at < 0} == set(NAMES[:5])


def test_two_murders_by_one_player_make_one_sentence():
    solution = finished("green-3").ending.solution
    one, other = next(pair for pair in permutations(solution, 2) if pair[0].murderer == pair[1].murderer)
    murderer, first, second = map(RULES.cast.mention, (one.murderer, one.victim, other.victim))
    sentence = f"Ann, you were {murderer}, and you killed {first}, and you killed {second}."
    assert sentence in captions(film_of("green-3", (one.murderer,)))


def test_a_typed_name_stays_text():
    view = finished("blue-2")
    murder = view.ending.solution[0]
    players = {murder.murderer: Player("{0} \\1", animal("")), murder.victim: Player("{victim}", animal(""))}
    expected = f"{{0}} \\1, you were {RULES.cast.mention(murder.murderer)}, and you killed {{victim}}."
    assert expected in captions(write_film(RULES, view, view.ending, players))


def test_rules_with_no_lines_borrow_the_built_in_ones():
    assert captions(film_of("blue-3", rules=replace(RULES, denouement=None))) == captions(film_of("blue-3"))


def test_a_released_save_ends_with_its_own_flashbacks_and_motives():
    match = decode_save(lzma.decompress((old_saves.FOLDER / "disguise-format-1.json.xz").read_bytes()), kit_for)
    view = unmask_all(do(until(match, "decide"), right(match))).view(None)
    assert match.edition.rules.denouement is None
    film = write_film(match.edition.rules, view, view.ending, {})
    assert {shot.murder for shot in shots(film, Flashback) if shot.replay} == set(view.ending.solution)
    assert all(RULES.denouement.guests[m.murderer].motives[m.victim] in captions(film) for m in view.ending.solution)


def test_a_cast_of_the_players_own_gets_general_lines_that_differ():
    suspects = tuple(replace(each, name=f"Aunt {name}") for each, name in zip(RULES.cast.suspects, NAMES, strict=True))
    rules = replace(RULES, denouement=None, cast=replace(RULES.cast, suspects=suspects))
    film = film_of("red-6", rules=rules)
    assert not [line for line in captions(film) if "{" in line or any(s.name in line for s in RULES.cast.suspects)]
    for proof, motive in zip(finished("red-6").ending.proofs, RULES.denouement.anyone.motives, strict=True):
        assert motive.format(victim=rules.cast.mention(proof.murder.victim)) in captions(film)


def test_a_murder_with_no_moment_to_show_is_still_explained():
    host, proofs = RULES.denouement.host, finished("blue-2").ending.proofs
    film = film_of("blue-2", proofs=(proofs[0], replace(proofs[1], cards=())), moments={}, winners=())
    assert {host.reads, host.eliminates, host.unsolved} <= set(captions(film))


def test_check_names_a_wrong_blank_and_a_stranger():
    written = RULES.denouement
    plum = replace(written.guests["plum"], motives={"rsoe": "Why not?"})
    broken = replace(written, host=replace(written.host, were="you were {victim},"), guests={"plum": plum})
    flaws = {flaw.where: flaw.message for flaw in denouement_flaws(broken)}
    assert list(flaws) == [("host", "were"), ("guests", "plum", "motives", "rsoe")]
    assert "Use {suspect}." in flaws["host", "were"]


@pytest.mark.parametrize("weapon", [*THINGS.weapons, "trombone"])
def test_each_weapon_has_its_own_shadow_play_which_leaves_no_body(weapon):
    gag, times = gag_for(weapon), [frame / 30 for frame in range(int(30 * PLAY_SECONDS))]
    assert [each for each in THINGS.weapons if gag_for(each) is gag] in ([weapon], [])
    assert shadows_at(gag, "", 0.5, calm=False).victim
    assert not any(shadows_at(gag, "", time, calm=False).victim for time in times if time >= GAG_SECONDS)
    assert len({repr(shadows_at(gag, "", time, calm=False)) for time in times}) > 100
    assert len({repr(shadows_at(gag, "", time, calm=True)) for time in times}) == len(gag.stills) + 1


def watching(**settings):
    """A game that has just been won by mouse."""
    match = until(start((1, 1), "blue-2"), "decide")
    driver = Driver(painted=False)
    driver.open(Match(KIT, replace(match.record, lineup=Lineup((Seat("Ann"), Seat("Ben")), 0))))
    next(_ for _ in play(driver, step, lambda m: in_a_hurry(m, turns=0)) if isinstance(driver.scene, DenouementScene))
    driver.click("result")
    for name, value in settings.items():
        setattr(driver.app.settings, name, value)
    driver.app.settings_changed()
    driver.audio.heard.clear()
    driver.click("encore")
    return driver, driver.scene


@pytest.mark.parametrize("settings", [{"speed": "slow"}, {"speed": "instant"}, {"reduced_motion": True}], ids=str)
def test_every_line_is_heard_and_captioned_whatever_the_settings(voiced, settings):
    driver, scene = watching(**settings)
    begun, frames, read = scene.time, 0, set()
    while driver.scene is scene:
        read.update(driver.words)
        driver.frame(0.2)
        frames += 1
    assert isinstance(driver.scene, ResultScene)
    assert frames * 0.2 == pytest.approx(scene.film.seconds - begun, abs=0.5)
    assert set(captions(scene.film)) <= read
    spoken = [line.clip.file for line in scene.film.lines if line.clip.file and line.start > begun]
    assert [each for each in driver.audio.heard if ": " in each][-len(spoken) :] == spoken
    assert "music/disguise.ogg" in driver.audio.heard


def test_it_pauses_and_takes_up_the_line_that_was_broken_off():
    driver, scene = watching()
    driver.click("pause")
    stopped = scene.time
    driver.frame(30)
    assert scene.time == stopped and not scene.keeps_screen_awake
    driver.press(driver.spot("pause"))
    driver.frame(0)
    assert scene.time == scene.film.line_at(stopped).start < stopped
    driver.post(pygame.WINDOWFOCUSLOST)
    driver.frame()
    assert scene.paused


def test_it_skips_a_murder_at_a_time_or_altogether():
    driver, scene = watching()
    driver.click("pause", "skip", "skip")
    assert scene.time == scene.film.chapters[2] and "Murder 2 of 2" in driver.words
    driver.click("rewind")
    assert "Murder 1 of 2" in driver.words
    driver.click("skip", "skip", "skip")
    assert isinstance(driver.scene, ResultScene)
    driver.click("encore")
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, ResultScene)

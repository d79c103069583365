import pytest
from msgspec.structs import replace

from game.rules.pie.actions import Accuse, Answer, EndTurn, Walk
from game.rules.pie.events import Hit
from game.rules.pie.schema import ACTION_CARDS
from game.scenes.pie.board import PieBoardScene
from game.scenes.pie.hand import ChooseCluesScene
from tests.support.privacy import (
    first_difference,
    plant_on_the_easel_path,
    plant_secrets_in_the_public_cache,
    public_record,
    twin,
)
from tests.support.screens import new_match
from tools.tour.pie import step
from tools.tour.playing import like_the_computer

pytestmark = pytest.mark.privacy


def twins(preset="quick", **options):
    """Two games with the same action cards in the same places, but with every clue changed for the next of its kind."""
    match = new_match("pie", 3, preset=preset, **options)
    kinds, deal = match.edition.rules.clues_by_kind, match.record.deal
    other = {clue: kind[(index + 1) % len(kind)] for kind in kinds for index, clue in enumerate(kind)}
    decks = {
        room: tuple(card if card in ACTION_CARDS else other[card] for card in deck) for room, deck in deal.decks.items()
    }
    pouch = Answer(*(other[part] for part in deal.pouch.parts))
    return match, twin(match, replace(deal, decks=decks, pouch=pouch))


def records(rehearse, then=lambda driver: None, **options):
    """Plays, in both games, the moves that `rehearse` makes in a third."""
    rehearsal = twins(**options)[0]
    rehearse(rehearsal)
    moves = rehearsal.record.moves

    def play(driver):
        while driver.match.moves_made < len(moves) or not isinstance(driver.scene, PieBoardScene):
            step(driver, lambda match: moves[match.moves_made].action)
        then(driver)

    return [public_record(match, play) for match in twins(**options)]


def find_clues(count):
    def rehearse(match):
        while match.view(None).clues_found < count:
            match.act(match.actor, like_the_computer(match))

    return rehearse


NO_REVEALS = {"reveal_cards": 0, "all_reveal_cards": 0}


def test_drawing_clues_and_accusing_wrongly_look_and_sound_the_same_whatever_the_cards():
    def rehearse(match):
        find_clues(3)(match)
        wrong = Answer(
            *(
                kind[kind.index(part) - 1]
                for kind, part in zip(match.edition.rules.clues_by_kind, match.state.pouch.parts, strict=True)
            )
        )
        while not (view := match.view(None)).retired:
            if view.phase == "walk":
                action = Walk(view.towards.get("accusation-room", "accusation-room"))
            elif view.phase == "decide":
                action = Accuse(wrong) if view.positions[view.turn] == "accusation-room" else EndTurn()
            else:
                action = match.legal(match.actor)[0]
            match.act(match.actor, action)

    def browse(driver):
        driver.click("notebook", "open", "done", "history", "done")
        for room in "study", "lounge", "accusation-room":
            driver.point_at(f"room:{room}")

    one, other = records(rehearse, browse, **NO_REVEALS)
    assert first_difference(one, other) is None
    assert one.count(("secret",)) >= 5
    assert ("sound", "sounds/topple.ogg") in one


def test_hauls_and_hits_look_and_sound_the_same_whatever_the_clues():
    def rehearse(match):
        while not any(isinstance(event, Hit) for event in match.log):
            stopping = match.view(None).haul and not match.view(None).in_reach and EndTurn() in match.legal(match.actor)
            match.act(match.actor, EndTurn() if stopping else like_the_computer(match))

    one, other = records(rehearse, preset="caper")
    assert first_difference(one, other) is None
    assert one.count(("secret",)) >= 2


def test_the_card_laid_down_for_an_all_reveal_stays_secret_until_all_have_chosen():
    def game_at_an_all_reveal():
        match = new_match("pie", 2, preset="quick", all_reveal_cards=20, reveal_cards=0)
        while not ((view := match.view(None)).phase == "all-reveal" and min(view.hand_sizes) > 1):
            match.act(match.actor, like_the_computer(match))
        return match

    def choosing(index):
        def play(driver):
            driver.click("open")
            assert isinstance(driver.scene, ChooseCluesScene)
            driver.click(driver.clickable("card:")[index])
            assert driver.clickable("open")

        return public_record(game_at_an_all_reveal(), play)

    assert first_difference(choosing(0), choosing(1)) is None


def test_a_planted_leak_of_a_hand_is_caught(monkeypatch):
    draw = PieBoardScene.draw

    def leaky(scene, canvas):
        draw(scene, canvas)
        for seat in range(3):
            for clue in scene.host.match.view(seat).secrets.hand:
                canvas.picture(scene.rules.thing[clue].picture, canvas.bounds.middle(8))

    monkeypatch.setattr(PieBoardScene, "draw", leaky)
    assert first_difference(*records(find_clues(1), **NO_REVEALS))[1][0] == "frame"


def test_a_secret_drawn_only_when_there_is_an_easel_is_caught(monkeypatch):
    plant_on_the_easel_path(monkeypatch, PieBoardScene, lambda match: str(match.state.hands))
    assert first_difference(*records(find_clues(1), **NO_REVEALS))[1][0] == "frame"


def test_secret_pictures_in_the_public_cache_are_caught(monkeypatch):
    plant_secrets_in_the_public_cache(monkeypatch)
    assert first_difference(*records(find_clues(1), **NO_REVEALS))[1][0] == "kept"

"""The notebook's marks, hints and odds, and the review's oversights."""

import pytest

from game.match.match import Match
from game.match.review import Review
from game.match.table import Table
from game.rules.manor.actions import Accuse
from game.rules.manor.view import ASIDE, ENVELOPE, cell_key
from game.scenes.manor.marks import Cell, Sheet, Written
from tests.manor import rigging
from tests.manor.enumeration import count_by_listing
from tests.manor.rigging import CAT_HAS_THE_ROPE, KINDS, played
from tests.support.screens import new_match


def marks(match, seat, level):
    match.set_help(seat, level)
    notes = Table(match).notes(seat)
    keys = (cell_key(card, holder) for kind in KINDS for card in kind for holder in range(ASIDE, match.lineup.size))
    return {key: known.mark for key in keys if (known := notes.known(key))}


def test_the_usual_help_records_and_leaves_the_deducing_to_the_player():
    match = played(*CAT_HAS_THE_ROPE)
    assert match.help(0) == "record"
    sheet = Sheet(match.edition.rules, Table(match).notes(0))
    assert [sheet.written(Cell("kitchen", holder)).mark for holder in (0, 1, 2, ENVELOPE)] == [
        "cross",
        "tick",
        "cross",
        "cross",
    ]
    assert sheet.written(Cell("rope", 2)) == Written(one_ofs=(2,))
    assert not marks(match, 0, "manual") and marks(match, 0, "deduce")["rope@2"] == "tick"


@pytest.mark.parametrize(("players", "preset"), [(2, "brisk"), (4, "brisk")])
def test_deduce_marks_everything_that_follows_and_nothing_else(players, preset):
    match = new_match("manor", players, preset=preset, seed=3)
    while not isinstance(action := match.computer_choice(seat := match.actor), Accuse):
        match.act(seat, action)
    for seat in range(players):
        deals, counts = count_by_listing(KINDS, match.view(seat))
        holders = range(ASIDE, players)
        settled = {(card, holder): counts[card, holder] for kind in KINDS for card in kind for holder in holders}
        assert marks(match, seat, "deduce") == {
            cell_key(*cell): "cross" if not count else "ring" if cell[1] == ENVELOPE else "tick"
            for cell, count in settled.items()
            if count in (0, deals)
        }
        assert Table(match).notes(seat).odds() == {cell_key(*cell): count / deals for cell, count in settled.items()}


def test_a_tick_keeps_the_number_of_an_entry_that_it_explains():
    match = played("plum rope hall rope", "white rope conservatory rope")
    sheet = Sheet(match.edition.rules, Table(match).notes(0))
    assert [sheet.written(Cell(card, 2)).one_ofs for card in ("rope", "conservatory")] == [(2,), (2,)]


def test_the_odds_come_only_with_deduce():
    assert Table(played()).notes(0).odds() == {}


def test_hints_mend_a_slip_then_give_what_follows_and_then_a_question():
    match = played(*CAT_HAS_THE_ROPE)
    sheet = Sheet(match.edition.rules, Table(match).notes(0))
    match.mark(0, "rope@1", "tick")
    assert sheet.hint().nudge.startswith("One of your pencil marks is wrong.")
    match.mark(0, "rope@1", "")
    assert sheet.hint().settles == ("rope@2", "tick")
    match.mark(0, "rope@2", "tick")
    assert sheet.written(Cell("rope", ENVELOPE)) == Written("cross", pencilled=True)
    assert sheet.hint().conclusion.text.startswith("Try suggesting")


def test_a_hint_says_why_it_asks_about_a_card_that_is_ruled_out():
    match = played("plum knife hall -", "green rope kitchen rope", "white pipe lounge lounge")
    hint = match.detective.lead(match.view(0))
    assert set(hint.conclusion.things) & set(rigging.HANDS[0]) and "A card that nobody can show" in hint.nudge


def oversights(match: Match):
    review = Review(match)
    review.weighing.result()
    return review, review.oversights


def test_the_review_shows_when_a_player_could_have_won_and_did_not():
    match = played(
        "plum wrench library -",
        "white pipe study study",
        "green rope hall hall",
        "scarlet knife hall -",
        end=[rigging.ENVELOPE],
    )
    review, missed = oversights(match)
    assert (review.first_knew(0), missed[0].turn, missed[0].story) == (
        1,
        1,
        "The clues gave the whole answer in time to win on turn 1.",
    )
    assert missed[1] is None


def test_the_review_shows_a_card_that_a_wrong_accuser_could_have_ruled_out():
    match = played(*CAT_HAS_THE_ROPE, end=[("plum", "rope", "library"), rigging.ENVELOPE])
    review, missed = oversights(match)
    assert (missed[0].turn, review.first_knew(0)) == (2, None)
    assert "named the rope" in missed[0].story and "so Player 3 has the rope" in missed[0].argument.facts[-2].text


def test_the_review_shows_a_question_whose_answer_could_be_worked_out():
    match = played(*CAT_HAS_THE_ROPE, "plum rope hall rope", end=[rigging.ENVELOPE])
    assert oversights(match)[1][0].story.startswith("Turn 4 went on being shown the rope")


@pytest.mark.parametrize(("pencilled", "is_missed"), [("", True), ("tick", False)])
def test_the_review_shows_what_was_never_marked(pencilled, is_missed):
    match = played(*CAT_HAS_THE_ROPE, "scarlet knife hall -", end=[rigging.ENVELOPE])
    match.mark(0, "rope@2", pencilled)
    assert bool(oversights(match)[1][0]) == is_missed

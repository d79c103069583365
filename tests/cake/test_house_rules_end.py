"""Whatever `check` accepts, a game among computers ends."""

import pytest
from msgspec.structs import replace

from game.core.seats import LEVELS
from game.match.simulation import simulate
from game.rules.cake.checks import board_flaws, rules_flaws
from game.rules.cake.computer import MOST_ROUNDS
from game.rules.cake.kit import KIT
from tests.cake.rigging import UNDER_CHARACTERS, corridor, edition_of
from tests.support.editions import with_space

ROOMS = list(edition_of().rules.rooms)
LONG_HALL = corridor(*ROOMS[:3], *"abcd", *UNDER_CHARACTERS, *"efgh", *ROOMS[3:])


def outcomes(die, board, level, preset="classic"):
    edition = edition_of(preset)
    edition = replace(edition, rules=replace(edition.rules, die=die), board=board or edition.board)
    assert [*rules_flaws(edition.rules), *board_flaws(edition.rules, edition.board)] == []
    return [match.outcome for match in simulate(KIT, edition, [level] * 2, games=3, seed=0)]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("die", [(1,), (2,), (1, "white"), (1, "yellow")])
def test_with_a_die_that_lacks_a_colour_every_level_walks_to_the_answer(die, level):
    for outcome in outcomes(die, None, level):
        assert outcome.winners
        assert outcome.turns < 2 * MOST_ROUNDS


@pytest.mark.parametrize("level", ["sleuth", "master"])
def test_rivals_who_pull_one_piece_two_ways_still_reach_the_answer(level):
    assert all(outcome.turns < 2 * MOST_ROUNDS for outcome in outcomes((2,), LONG_HALL, level))


@pytest.mark.parametrize("preset", ["classic", "family"])
@pytest.mark.parametrize("level", LEVELS)
def test_where_nobody_can_pass_to_reach_a_clue_they_guess_in_the_end(level, preset):
    board = corridor(*UNDER_CHARACTERS, *ROOMS)
    for start in list(UNDER_CHARACTERS)[1:]:
        board = with_space(board, start, kind="footprint")
    assert all(outcome.turns >= 2 * MOST_ROUNDS for outcome in outcomes((1,), board, level, preset))

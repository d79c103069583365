"""The shared contract, and that no card is ever lost or made."""

import pytest
from msgspec.structs import replace

from game.match.match import Match
from game.match.simulation import computer_lineup
from game.rules.pie import events as ev
from game.rules.pie.kit import KIT
from tests.pie.plans import COTTAGE
from tests.pie.rigging import cards_in, edition_of, redeal
from tests.support.contract import check_contract, lineup_of, made_public


def with_fewer_clues(edition):
    """The contract test replays the game at every step, so its games must be short."""
    rules = edition.rules
    return replace(edition, rules=replace(rules, characters=rules.characters[:4], pies=rules.pies[:2]))


@pytest.mark.parametrize(
    ("players", "seed", "preset", "options"),
    [
        (2, 1, "quick", {"cards_per_room": 2}),
        (3, 2, "quick", {"cards_per_room": 3, "forfeits": True, "everyone_throws": True, "all_reveal_cards": 40}),
        (4, 3, "classic", {"cards_per_room": 2, "splat_cards": 6, "reveal_cards": 1, "all_reveal_cards": 1}),
    ],
)
def test_the_contract_holds_in_a_small_house(players, seed, preset, options):
    edition = with_fewer_clues(edition_of(preset, COTTAGE, **options))
    match = check_contract(
        KIT, edition, lineup_of(KIT, edition, players), seed, redeal=redeal, turns_up=ev.DrewAction, wildness=0.1
    )
    assert match.state.stage == "finale"


def test_the_contract_holds_in_the_mansion():
    edition = edition_of("quick")
    match = check_contract(
        KIT, edition, lineup_of(KIT, edition, 2), 1, redeal=redeal, turns_up=ev.DrewAction, wildness=1
    )
    assert len(match.outcome.winners) == 1


@pytest.mark.parametrize("preset", ["quick", "classic"])
@pytest.mark.parametrize(("forfeits", "cards"), [(False, 99), (True, 111)])
def test_every_card_is_accounted_for_and_every_notebook_exact_after_every_action(preset, forfeits, cards):
    edition = edition_of(preset, forfeits=forfeits)
    match = Match.begin(KIT, edition, computer_lineup(KIT, edition, ["rookie", "sleuth", "master"]), 5)
    box, ever_held = cards_in(match.state), [set(), set(), set()]
    clues = {clue for kind in edition.rules.clues_by_kind for clue in kind}
    assert box.total() == cards
    while (seat := match.actor) is not None:
        match.act(seat, match.computer_choice(seat))
        state, notebook = match.state, match.view(seat).secrets.notebook
        assert cards_in(state) == box
        ever_held[seat].update(state.hands[seat])
        unseen = clues - ever_held[seat] - {shown.clue for shown in state.revealed}
        assert set(filter(notebook.allows, clues)) == (set(state.pouch.parts) if seat in state.slips else unseen)
        assert all(map(notebook.allows, state.pouch.parts))
    assert all(match.game.describe(event, match.lineup.names).endswith(".") for event in match.log)


@pytest.mark.privacy
@pytest.mark.parametrize("kind", [ev.SawClue, ev.CheckedPouch])
def test_a_secret_event_made_public_is_caught(kind):
    edition = with_fewer_clues(edition_of("quick", COTTAGE, cards_per_room=2))
    with pytest.raises(AssertionError, match="an event leaks"):
        lineup = lineup_of(KIT, edition, 4)
        check_contract(made_public(KIT, kind), edition, lineup, 1, redeal=redeal, turns_up=ev.DrewAction, wildness=0.8)

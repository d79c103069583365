"""The shared contract."""

import pytest

from game.rules.cake import events as ev
from game.rules.cake.kit import KIT
from tests.cake.rigging import edition_of, redealer
from tests.support.contract import check_contract, lineup_of, made_public


@pytest.mark.parametrize(
    ("players", "wildness", "options"),
    [
        (2, 0.02, {}),
        (6, 0.6, {}),
        (2, 0.1, {"passages": True, "second_chance": True}),
        (3, 0.3, {"together": True}),
        (3, 0.05, {"preset": "family"}),
        (4, 0.3, {"preset": "family", "second_chance": False}),
        (2, 0.03, {"preset": "riddles"}),
        (2, 0.3, {"preset": "riddles", "second_chance": False, "sealed": False}),
        (3, 0.1, {"preset": "together-hard"}),
        (2, 0.1, {"preset": "together-medium", "riddles": True}),
    ],
)
def test_the_contract_holds_and_no_sheet_is_ever_false(players, wildness, options):
    def sheets_allow_the_truth(match):
        assert all(match.state.deal.answer in match.view(seat).sheet.answers for seat in range(players))

    edition = edition_of(**options)
    lineup, redeal = lineup_of(KIT, edition, players), redealer(edition)
    check_contract(KIT, edition, lineup, 1, redeal=redeal, wildness=wildness, after_each=sheets_allow_the_truth)


@pytest.mark.privacy
@pytest.mark.parametrize("kind", [ev.Saw, ev.Checked])
def test_a_secret_event_made_public_is_caught(kind):
    edition = edition_of()
    with pytest.raises(AssertionError, match="an event leaks"):
        check_contract(made_public(KIT, kind), edition, lineup_of(KIT, edition, 6), 1, redeal=redealer(edition))

import pytest

from game.rules.manor import events as ev
from game.rules.manor.kit import KIT
from tests.manor.rigging import redeal
from tests.support.contract import check_contract, lineup_of, made_public
from tests.support.editions import shipped


@pytest.mark.parametrize(
    ("players", "preset", "wildness"), [(2, "brisk", 0.05), (3, "classic", 0.2), (4, "brisk", 0.3), (6, "parlour", 0.3)]
)
def test_the_contract_holds(players, preset, wildness):
    edition = shipped("manor", preset)
    match = check_contract(KIT, edition, lineup_of(KIT, edition, players), 2, redeal=redeal, wildness=wildness)
    assert match.view(None).record and len(match.outcome.winners) == 1


@pytest.mark.privacy
@pytest.mark.parametrize(
    ("kind", "players", "wildness"), [(ev.SawCard, 3, 0), (ev.SawCornerCard, 2, 0), (ev.SawEnvelope, 4, 1)]
)
def test_a_secret_event_made_public_is_caught(kind, players, wildness):
    edition = shipped("manor", "brisk")
    with pytest.raises(AssertionError, match="an event leaks"):
        check_contract(
            made_public(KIT, kind), edition, lineup_of(KIT, edition, players), 1, redeal=redeal, wildness=wildness
        )

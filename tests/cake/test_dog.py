"""The puppy."""

from statistics import fmean

from game.rules.cake import events as ev
from game.rules.cake.actions import Accuse, EndTurn, Look, Walk
from game.rules.cake.kit import KIT
from game.rules.cake.view import Dog
from tests.cake.rigging import RIGHT, Rig, corridor
from tools.cake import HEEDLESS, played


def turns(rig, *pieces):
    for piece in pieces:
        rig.look(piece).act(EndTurn())
    return rig


def test_it_sniffs_for_its_turns_and_then_takes_the_clue():
    rig = turns(Rig(preset="together-medium"), "plum")
    assert (rig.view().dog, rig.view().lost) == (Dog("plant", "pool-table", 1), ())
    turns(rig, "green")
    assert (rig.view().dog, rig.view().lost) == (Dog("pool-table", "piano", 2), ("plant",))


def test_a_look_shoos_it_on_and_it_passes_by_what_has_been_seen():
    rig = turns(Rig(preset="together-medium"), "pool-table", "plant")
    assert (rig.view().dog, rig.view().lost) == (Dog("piano", "desk", 2), ())
    assert [each.piece for each in rig.happened(ev.DogShooed)] == ["plant"]


def test_a_lost_clue_can_be_neither_lifted_nor_walked_to():
    rig = turns(Rig(preset="together-hard", board=corridor("plum", "patio")), "plum")
    assert Look("plant") not in rig.roll("yellow").legal()
    rig.arrange(phase="roll").roll(2).act(Walk("plum", "patio"))
    assert "plant" not in rig.view().sheet.seen


def test_with_no_clue_left_to_find_a_turn_is_only_a_guess():
    rig = Rig(preset="together-hard").arrange(trail=(), lost=("plant",))
    turns(
        rig, "plum", "scarlet", "mustard", "white", "green", "pool-table", "piano", "desk", "dining-table", "armchair"
    )
    assert rig.view().is_called_to_guess
    assert rig.view().sheet.drinks == ("water", "cola")
    assert rig.act(Accuse(RIGHT)).outcome.winners == (0, 1, 2)


def test_it_stays_out_of_a_game_between_rivals():
    assert Rig(preset="together-hard", together=False).view().dog is None


def test_the_levels_differ_and_the_order_of_looking_matters():
    def won(preset, kit=KIT):
        return fmean(bool(outcome.winners) for _, outcome in played(preset, ["sleuth"] * 3, 60, kit))

    easy, medium, hard = (won(f"together-{level}") for level in ("easy", "medium", "hard"))
    assert easy > medium > hard + 0.15
    assert medium > won("together-medium", HEEDLESS) + 0.15

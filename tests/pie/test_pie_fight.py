import pytest

from game.rules.pie.view import Splat
from game.scenes.pie.booth import cheer
from game.scenes.pie.finale import awards
from game.scenes.pie.looks import EYES, with_smears
from game.widgets.portrait import Likeness, Smear


def hit_by(*throwers):
    return [Splat(thrower, "banana", 50, 50) for thrower in throwers]


@pytest.mark.parametrize(
    ("spot", "words"),
    [((0.5, 0.59), "Right on the nose!"), (EYES[1], "One in the eye!"), ((0.5, 0.1), "A new hat!")],
)
def test_the_cheer_follows_the_aim(spot, words):
    assert cheer(spot) == words


def test_only_a_buried_eye_peeps_out():
    pie = Smear("pie/splat-banana.svg", 0.36, 0.5)
    assert with_smears(Likeness("anyone.svg"), [pie]).smears == (pie, Smear("pie/peeping-eye.svg", *EYES[0]))


def test_prizes_go_to_the_messiest_and_to_the_best_arm():
    won = [award[:2] for award in awards([hit_by(1, 2, 2), hit_by(2), hit_by()])]
    assert won == [(0, "Messiest: 3 hits"), (2, "Best arm: 3 hits")]


@pytest.mark.parametrize("splats", [[[], []], [hit_by(1), []], [hit_by(1, 1), hit_by(0, 0)]])
def test_a_tie_or_a_lone_pie_wins_no_prize(splats):
    assert not list(awards(splats))

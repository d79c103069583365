"""The save format."""

import json

import pytest
from msgspec.structs import replace

from game.core.board import Board
from game.core.seats import Lineup, Seat
from game.games import kit_for
from game.match.match import Match
from game.storage.editions import load_edition
from game.storage.paths import MAPS, RULES
from game.storage.saves import decode_save, encode_save, read_save
from tests.storage.houses import edited, faults_of


def test_a_save_stands_alone(tmp_path):
    kit = kit_for("cake")
    rules = edited(RULES / "cake.yaml", tmp_path, ("Miss Scarlet", "Дима"))
    house = edited(MAPS / "cake-mansion.tmx", tmp_path)
    match = Match.begin(kit, load_edition(kit, rules_file=rules), Lineup((Seat("Zoë"), Seat("小明"))), seed=3)
    match.act(0, match.computer_choice(0))
    match.mark(1, "cola", "no")
    (tmp_path / "game.json").write_bytes(encode_save(match.record))
    rules.unlink()
    house.unlink()
    reloaded = read_save(tmp_path / "game.json", kit_for)
    assert (reloaded.record, reloaded.state, reloaded.log) == (match.record, match.state, match.log)


def test_past_luck_does_not_depend_on_the_seed(played):
    assert decode_save(encode_save(replace(played.record, seed=99)), kit_for).log == played.log


def test_an_editor_may_lay_a_save_out_anew(played):
    record = replace(played.record, lineup=replace(played.lineup, seats=(Seat("Zoë"), Seat("Ann"))))
    pretty = json.dumps(json.loads(encode_save(record)), indent=2).encode("utf-8-sig")
    assert decode_save(pretty, kit_for).record == record


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[:-200], "damaged"),
        (lambda data: b"[]", "not a saved game"),
        (lambda data: b'{"a":' + b"[" * 100_000, "damaged"),
        (lambda data: data.replace(b"Sleuth 1", b"Sleuth 7"), "changed since it was saved"),
        (lambda data: b'{"format": 2, "all": "new"}', "newer version"),
    ],
)
def test_a_spoilt_save_is_refused_by_name(played, spoil, words):
    (fault,) = faults_of(decode_save, spoil(encode_save(played.record)), kit_for, "party.json")
    assert fault.file == "party.json"
    assert words in fault.message


@pytest.mark.parametrize(
    ("falsify", "words"),
    [
        (lambda record: {"moves": record.moves[1:]}, "breaks the rules"),
        (lambda record: {"moves": (replace(record.moves[0], chance=(60,)),)}, "breaks the rules"),
        (lambda record: {"deal": replace(record.deal, under={})}, "breaks the rules"),
        (lambda record: {"edition": replace(record.edition, board=Board())}, "do not fit together"),
        (lambda record: {"lineup": replace(record.lineup, first=5)}, "players do not fit"),
        (lambda record: {"game": "chess"}, "'chess', which this version does not have"),
    ],
)
def test_a_save_that_the_rules_could_not_have_made_is_refused(played, falsify, words):
    (fault,) = faults_of(decode_save, encode_save(replace(played.record, **falsify(played.record))), kit_for)
    assert words in fault.message

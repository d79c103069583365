"""Seeded damage to real files gives a result or a clear refusal, never another exception."""

import json
import os
import re
from random import Random

import pytest

from game.core.faults import BadInput
from game.games import GAMES, kit_for
from game.match.match import Match
from game.match.simulation import computer_lineup
from game.storage.editions import load_board, load_edition, load_rules
from game.storage.paths import MAPS, RULES
from game.storage.saves import decode_save, encode_save

ROUNDS = int(os.environ.get("FOOTPRINT_MANOR_MUTATIONS", "25"))
ODD_WORDS = [
    b"",
    b"0",
    b"-1",
    b"1e999",
    b"nan",
    b"99999999999",
    b"no",
    b"[]",
    b"{}",
    b"*a",
    b"\t",
    b"\xff",
    b"a/" * 300,
]
ODD_VALUES = [None, -1, 0, 7, 10**30, 0.5, "", "plum", [], {}, True]


def mutated(data, random):
    for _ in range(random.randint(1, 3)):
        lines, words = data.split(b"\n"), list(re.finditer(rb"[\w.#/-]+", data))
        line, word = random.randrange(len(lines)), random.choice(words)
        match random.randrange(5):
            case 0:
                data = b"\n".join(lines[:line] + lines[line + 1 :])
            case 1:
                data = b"\n".join([*lines[:line], random.choice(lines), *lines[line:]])
            case 2:
                data = data[: word.start()] + random.choice(words)[0] + data[word.end() :]
            case _:
                data = data[: word.start()] + random.choice(ODD_WORDS) + data[word.end() :]
    return data


def is_refused(load, *arguments):
    try:
        load(*arguments)
    except BadInput as error:
        assert error.faults and all(fault.file and fault.message for fault in error.faults)
        return True
    return False


@pytest.mark.parametrize("game", GAMES)
def test_mutated_rules(game, tmp_path):
    kit, refusals = kit_for(game), 0
    sources = [RULES / f"{game}.yaml", *sorted((RULES / game).rglob("*.yaml"))]
    for seed in range(ROUNDS):
        random, folder = Random(seed), tmp_path / str(seed)
        chosen = random.choice(sources)
        for source in {sources[0], chosen}:
            copy = folder / source.relative_to(RULES)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(mutated(source.read_bytes(), random) if source == chosen else source.read_bytes())
        refusals += is_refused(load_rules, kit, folder / sources[0].name)
    assert refusals > ROUNDS / 4


@pytest.mark.parametrize("game", ["cake", "pie"])
def test_mutated_maps(game, tmp_path):
    kit, refusals = kit_for(game), 0
    rules = load_rules(kit)
    for seed in range(ROUNDS):
        random, folder = Random(seed), tmp_path / str(seed)
        folder.mkdir()
        (folder / rules.map).write_bytes((MAPS / rules.map).read_bytes())
        source = MAPS / random.choice([rules.map, rules.map, "spaces.tsx"])
        (folder / source.name).write_bytes(mutated(source.read_bytes(), random))
        refusals += is_refused(load_board, kit, rules, folder / rules.map)
    assert refusals > ROUNDS / 4


@pytest.mark.parametrize("game", GAMES)
def test_mutated_saves_with_no_checksum_to_give_them_away(game):
    kit, refusals = kit_for(game), 0
    edition = load_edition(kit)
    match = Match.begin(kit, edition, computer_lineup(kit, edition, ["rookie"] * 3), seed=1)
    for _ in range(8):
        match.act(match.actor, match.computer_choice(match.actor))
    data = encode_save(match.record)
    for seed in range(ROUNDS):
        random, save = Random(seed), json.loads(data)
        del save["checksum"]
        holder, key = save, "record"
        while isinstance(holder[key], dict | list) and holder[key] and random.random() < 0.9:
            holder = holder[key]
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = random.choice(ODD_VALUES)
        refusals += is_refused(decode_save, json.dumps(save).encode(), kit_for)
    assert refusals > ROUNDS / 4

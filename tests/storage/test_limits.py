"""Files beyond the limits are refused quickly, and work grows in step with size."""

import sys
import time
import zlib
from base64 import b64encode

import pytest
import zstandard

from game.games import kit_for
from game.storage.editions import load_rules
from game.storage.tmx.reader import read_map
from tests.storage.houses import SQUARE, faults_of, layer, objects, sound_board, thing, write_map

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
RULES = {
    "size": lambda: "# padding\n" * 200_000,
    "nesting": lambda: "a: " + "[" * 200_000,
    "aliases": lambda: ALIASES,
    "endless alias": lambda: "a: &a [*a]",
    "values": lambda: "a: [" + "1," * 200_000 + "]",
}


def swollen(compression, compress):
    data = b64encode(compress(bytes(20_000_000))).decode()
    return f'<layer width="4" height="4"><data encoding="base64" compression="{compression}">{data}</data></layer>'


PILE = [thing(id, "white", 9, 9) for id in range(1, 600)]
PILE += [thing(600, "link", 9, 9, shape=f'<polyline points="{"0,0 " * 5000}"/>')]
MAPS = {
    "size": (lambda: " " * 17_000_000, "limit of 16 MB"),
    "nesting": (lambda: "<group>" * 5000 + "</group>" * 5000, "limit of 40 levels"),
    "cells": (lambda: layer([1]).replace('"4"', '"100000"'), "limit of 500,000 cells"),
    "pile": (lambda: objects(*PILE), "what lies on what"),
    "tilesets": (lambda: '<tileset firstgid="9"/>' * 101, "limit of 100 tilesets"),
    "zlib": (lambda: swollen("zlib", zlib.compress), "damaged"),
    "zstd": (lambda: swollen("zstd", zstandard.compress), "damaged"),
}


def quick_refusal(load, *arguments):
    began = time.process_time()
    (fault,) = faults_of(load, *arguments)
    assert time.process_time() - began < 2
    return fault.message


@pytest.mark.parametrize("case", RULES)
def test_outsize_rules(case, tmp_path):
    (tmp_path / "big.yaml").write_text(RULES[case]())
    assert "limit" in quick_refusal(load_rules, kit_for("cake"), tmp_path / "big.yaml")


@pytest.mark.parametrize("case", MAPS)
def test_outsize_maps(case, tmp_path):
    body, words = MAPS[case]
    assert words in quick_refusal(read_map, write_map(tmp_path, body()))


def test_xml_entities_are_refused(tmp_path):
    (tmp_path / "house.tmx").write_text('<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>')
    assert "DOCTYPE" in quick_refusal(read_map, tmp_path / "house.tmx")


def calls_to_read(folder, rooms):
    """Counts calls, which unlike seconds do not depend on what else the machine is doing."""
    things = []
    for n in range(rooms):
        things.append(thing(3 * n + 1, "room", 32 * n, 0, (32, 32), name=f"room-{n}"))
        things.append(thing(3 * n + 2, "door", 32 * n + 16, 48, room=3 * n + 1))
        things.append(thing(3 * n + 3, "start", 32 * n + 16, 80, character=f"guest-{n}"))
    size = rooms, 4
    path = write_map(folder, layer([0] * rooms + [SQUARE] * 3 * rooms, size=size) + objects(*things), size=size)
    assert len(sound_board(path).spaces) == 4 * rooms
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        read_map(path)
    finally:
        sys.setprofile(None)
    return len(calls)


def test_ten_times_the_map_is_ten_times_the_work(tmp_path):
    assert calls_to_read(tmp_path, 300) < 10.5 * calls_to_read(tmp_path, 30)

"""Each command, through `main`."""

import json
import sys
from functools import partial
from types import SimpleNamespace

import pytest

import game
from game.games import GAMES
from game.storage.paths import DATA, MAPS, RULES
from tests.storage.houses import edited, line_of
from tests.support.commands import run_command


@pytest.fixture
def run(capsys):
    return partial(run_command, capsys)


@pytest.fixture
def run_json(run):
    def run_json(*arguments):
        status, out, err = run(*arguments, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return run_json


@pytest.fixture
def opened(monkeypatch):
    """The matches that the window was opened with."""
    matches = []
    app = SimpleNamespace(run=lambda match=None: matches.append(match) or 0)
    monkeypatch.setitem(sys.modules, "game.main_loop", app)
    monkeypatch.setattr(game, "main_loop", app, raising=False)
    return matches


def test_version(run):
    assert run("--version") == (0, f"Footprint Manor {game.__version__}\n", "")


def test_no_command_opens_the_title_screen(run, opened):
    assert (run()[0], opened) == (0, [None])


def test_play_seats_people_and_follows_its_arguments(run, opened):
    for _ in range(2):
        assert run("play", "cake", "--seed", 5, "--preset", "family")[0] == 0
    assert [(seat.name, seat.computer) for seat in opened[0].lineup.seats] == [("Player 1", None), ("Player 2", None)]
    assert opened[0].edition.options.passages
    assert opened[0].record == opened[1].record


def test_play_gives_each_seat_a_character_and_opens_the_chosen_case(run, opened):
    assert run("play", "disguise", "--players", 3, "--case", "blue-1")[0] == 0
    assert opened[0].edition.options.case == "blue-1"
    assert run("play", "pie", "--players", 3)[0] == 0
    assert len({seat.portrait for seat in opened[1].lineup.seats}) == 3


def test_simulate_sums_up_the_games_that_replay_tells(run, run_json, tmp_path):
    summary = run_json("simulate", "cake", "--games", 3, "--bots", "rookie,master", "--save-to", tmp_path / "games")
    saves = sorted((tmp_path / "games").iterdir())
    replays = [run_json("replay", save) for save in saves]
    assert (summary["games"], summary["finished"], len(saves)) == (3, 3, 3)
    assert summary["wins"] == [sum(seat in replay["winners"] for replay in replays) for seat in range(2)]
    starters_won = sum(first in replay["winners"] for first, replay in zip((0, 1, 0), replays, strict=True))
    assert summary["wins_by_order"] == [starters_won, sum(summary["wins"]) - starters_won]
    assert summary["median_turns"] == sorted(sum("'s turn" in line for line in each["events"]) for each in replays)[1]
    assert summary["median_turns_per_player"] == summary["median_turns"] / 2
    assert [replay["events"][0] for replay in replays[:2]] == ["It is Rookie 1's turn.", "It is Master 2's turn."]
    assert run("replay", saves[0])[1].splitlines() == replays[0]["events"]


def test_the_table_size_comes_from_the_bots_or_the_rules(run_json, tmp_path):
    small = edited(RULES / "cake.yaml", tmp_path, ("most: 6", "most: 3"))
    for arguments, seats in [((), 4), (("--rules", small), 3), (("--bots", "rookie", "--players", 5), 5)]:
        assert len(run_json("simulate", "cake", "--games", 1, *arguments)["wins"]) == seats


def test_the_same_seed_gives_the_same_games(run):
    first, again, other = (run("simulate", "cake", "--games", 2, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    assert "Finished: 2 of 2 games" in first[1]


def test_check_lists_a_maps_graph(run_json):
    graph = run_json("check", MAPS / "pie-mansion.tmx")
    rooms = {space["id"] for space in graph["spaces"] if space["kind"] == "room"}
    assert len(rooms) == 10
    assert {"study", "dining-room"} < rooms
    assert graph["passages"] == [["conservatory", "lounge"], ["kitchen", "study"]]
    assert not any(passage in graph["links"] for passage in graph["passages"])


@pytest.mark.parametrize("name", GAMES)
def test_check_understands_rules_the_same_wherever_they_are(name, run_json, tmp_path):
    understood = run_json("check", RULES / f"{name}.yaml")
    (tmp_path / "cake").mkdir()
    (tmp_path / "cake/cola.svg").write_text("<svg/>")
    copy = edited(RULES / f"{name}.yaml", tmp_path).rename(tmp_path / "Mine.YML")
    assert run_json("check", copy) == understood
    assert understood["game"] == name
    assert DATA.as_posix() not in json.dumps(understood)


def test_check_holds_a_map_against_the_rules_given(run, tmp_path):
    rules = edited(RULES / "cake.yaml", tmp_path, ("id: plum", "id: peach"))
    assert run("check", MAPS / "cake-mansion.tmx")[1].endswith("No faults found.\n")
    status, _, err = run("check", MAPS / "cake-mansion.tmx", "--rules", rules)
    assert status == 2
    assert "'peach' has no start" in err


@pytest.mark.parametrize(("old", "new"), [("title:", "titel:"), ("game:", "gmae:"), ("game: cake", "game: caek")])
def test_check_names_the_file_the_line_and_the_cure(run, old, new, tmp_path):
    rules = edited(RULES / "cake.yaml", tmp_path, (old, new))
    status, out, err = run("check", rules, "--json")
    assert (status, out) == (2, "")
    assert err.startswith(f"{rules}, {line_of(rules, new)}: ")
    assert "Did you mean" in err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("simulate", "chess"), "invalid choice"),
        (("simulate", "cake", "--games", 0), "from 1 up"),
        (("simulate", "cake", "--players", 9), "2 to 6 players"),
        (("simulate", "cake", "--bots", "genius"), "no level 'genius'"),
        (("simulate", "cake", "--bots", "rookie,master", "--players", 3), "2 levels for 3 players"),
        (("simulate", "cake", "--case", "blue-2"), "has no cases"),
        (("simulate", "disguise", "--case", "mauve-9"), "no case 'mauve-9'"),
        (("simulate", "disguise", "--map", MAPS / "cake-mansion.tmx"), "has no board"),
        (("simulate", "cake", "--save-to", RULES / "cake.yaml"), "cannot be saved here"),
        (("play", "cake", "--preset", "wild"), "no preset 'wild'"),
        (("replay", RULES / "cake.yaml"), "not a saved game"),
        (("check", "gone.tmx"), "no such file"),
        (("check", MAPS / "spaces.tsx"), "not a Tiled map"),
        (("check", "photo.png"), "cannot be checked"),
    ],
)
def test_bad_input_exits_2_with_a_message(run, arguments, words):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert words in err

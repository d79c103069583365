import json

import pytest
import yaml

from game.cli import main
from tests.manor.rigging import KINDS

TABLE = {"players": ["Ann", "Ben", "Cat"], "me": "Ann", "hand": ["white", "library", "study", "rope", "knife", "hall"]}
RECORD = [
    {"by": "Ann", "suggests": ["scarlet", "rope", "lounge"], "shown_by": "Ben", "card": "scarlet"},
    {"by": "Ben", "suggests": ["white", "pipe", "hall"], "shown_by": "Cat"},
]


@pytest.fixture
def advise(tmp_path, capsys):
    def run(*flags, **table):
        path = tmp_path / "table.yaml"
        path.write_text(yaml.safe_dump(TABLE | {"record": RECORD} | table, default_flow_style=None), encoding="utf-8")
        status, printed = main(["advise", str(path), *flags]), capsys.readouterr()
        return status, json.loads(printed.out) if "--json" in flags and not status else printed.out + printed.err

    return run


def test_it_gives_the_deals_the_odds_and_a_question(advise):
    status, advice = advise("--json")
    assert (status, advice["deals"], advice["solution"]) == (0, 4 * 3 * 6 * 252, None)
    assert advice["odds"]["pipe"] == {"Ann": 0, "Ben": 0, "Cat": 1, "envelope": 0}
    assert advice["odds"]["plum"]["envelope"] == 0.25 and len(advice["odds"]) == 21
    assert all(card in kind for card, kind in zip(advice["suggest"], KINDS, strict=True))
    assert any(advice["odds"][card]["envelope"] for card in advice["suggest"])


def test_it_says_what_is_certain_and_why(advise):
    printed = advise()[1]
    assert (
        "Cat has the lead pipe." in printed
        and "The card shown in entry 2 was not" in printed
        and "Ask next:" in printed
    )


def test_it_gives_the_solution(advise):
    record = [{"by": "Ann", "suggests": ["plum", "wrench", "ballroom"]}]
    assert advise("--json", record=record)[1]["solution"] == ["plum", "wrench", "ballroom"]
    assert "Accuse Professor Plum, with the wrench, in the Ballroom." in advise(record=record)[1]


def test_cards_and_players_may_be_named_in_any_way_that_people_would(advise):
    record = [
        RECORD[0] | {"by": "ANN", "card": "miss scarlet"},
        RECORD[1] | {"suggests": ["the Hall", "Lead Pipe", "Mrs White"]},
    ]
    assert advise("--json", record=record) == advise("--json")


def test_hands_are_as_dealt_unless_given_and_two_players_may_have_corner_cards(advise):
    four = {"players": ["Ben", "Cat", "Ann", "Dan"], "hand": TABLE["hand"][:4], "record": []}
    odds = advise("--json", **four)[1]["odds"]
    assert [round(sum(each[name] for each in odds.values())) for name in four["players"]] == [5, 5, 4, 4]
    assert not any(advise("--json", **four, face_up=["plum", "pipe"])[1]["odds"]["plum"].values())
    two = advise("--json", players=["Ann", "Ben"], hand=[*TABLE["hand"], "plum"], hand_sizes=[7, 7], record=[])[1]
    assert sum(each["corners"] for each in two["odds"].values()) == pytest.approx(4)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"by": "Cat", "suggests": ["plum", "wrnech", "hall"]}, "no card 'wrnech'. Did you mean 'wrench'?"),
        ({"by": "Kat", "suggests": ["plum", "wrench", "hall"]}, "no player 'Kat'. Did you mean 'Cat'?"),
        ({"by": "Cat", "suggests": ["plum", "green", "hall"]}, "one suspect, one weapon and one room"),
        ({"by": "Cat", "suggests": ["plum", "rope", "hall"], "shown_by": "Cat"}, "nobody answers their own"),
        ({"by": "Cat", "suggests": ["plum", "rope", "hall"], "shown_by": "nobody"}, "leave shown_by out"),
        (
            {"by": "Ann", "suggests": ["plum", "rope", "hall"], "shown_by": "Ben", "card": "pipe"},
            "not one of the three",
        ),
        ({"by": "Ann", "suggests": ["plum", "rope", "hall"], "card": "plum"}, "Add shown_by"),
        ({"by": "Cat"}, "either suggests"),
    ],
)
def test_a_slip_is_named_by_its_entry_and_line(advise, entry, words):
    status, printed = advise(record=[*RECORD, entry])
    assert status == 2 and "table.yaml, line" in printed and "entry 3: " in printed and words in printed


def test_an_impossible_record_names_the_entries_that_clash_and_no_others(advise):
    status, printed = advise(record=[*RECORD, {"by": "Ann", "suggests": ["scarlet", "knife", "study"]}])
    assert status == 2 and "entries 1 and 3" in printed


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({"hand": TABLE["hand"][:5]}, "should have 6, but lists 5"),
        ({"hand": [*TABLE["hand"][:5], "rope"]}, "listed twice"),
        (
            {"hand": ["scarlet", "mustard", "white", "green", "peacock", "plum"], "record": []},
            "without a card of one kind",
        ),
        ({"hand_sizes": [6, 6, 5]}, "add up to 17, and should to 18"),
        ({"players": ["Ann", "Ben", "ben"]}, "is taken"),
        ({"me": "Zoe"}, "no player 'Zoe'"),
    ],
)
def test_a_slip_in_the_table_is_named(advise, table, words):
    status, printed = advise(**table)
    assert status == 2 and words in printed

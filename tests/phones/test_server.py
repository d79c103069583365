"""What the server refuses. Each time, the game goes on."""

import json
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.phones import limits, server
from tests.support.phones import room_for
from tests.support.screens import new_match
from tools.tour.handset import SocketPhone, open_socket, wait_until

pytestmark = pytest.mark.phones

HELLO = '{"type": "hello"}'


@pytest.fixture
def room():
    room = room_for(new_match("manor"))
    room.driver.click("skip")
    return room


def assert_game_goes_on(room, player):
    room.driver.settle()
    player.send("roll")
    wait_until(lambda: (room.driver.frame(), room.driver.match.moves_made == 1)[1])


def is_served(room, source="127.0.0.1"):
    try:
        return fetch(room, "/", source=source)[0] == 200
    except ConnectionError:
        return False


def fetch(room, path, host=None, source="127.0.0.1"):
    connection = HTTPConnection(room.address, timeout=10, source_address=(source, 0))
    connection.request("GET", path, headers={"Host": host or room.address})
    answer = connection.getresponse()
    return answer.status, answer.read()


def test_only_listed_files_are_served_and_only_to_our_own_address(room):
    status, page = fetch(room, "/")
    assert status == 200 and b"main.js" in page
    assert fetch(room, "/art/icons/phone.svg")[0] == 200
    for path in "/art/../../pyproject.toml", "/%2e%2e/main.py", "/page.d.ts", "/art/text/en.yaml", "/own/0", "/art":
        assert fetch(room, path)[0] == 404
    assert fetch(room, "/", host="elsewhere.example")[0] == 403
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(room.address, origin="http://elsewhere.example")


@pytest.mark.parametrize(
    "messages",
    [
        ["not json"],
        ['{"type": "tap", "id": "roll", "move": 0}'],
        [HELLO, HELLO],
        [HELLO, '{"type": "tap", "id": 7, "move": 0}'],
        [HELLO, b"\xff\xfe"],
        [HELLO, '{"type": "ping", "more": ' + "[" * 4000 + "}"],
        [HELLO, json.dumps({"type": "tap", "id": "roll", "move": 0, "text": "x" * 1001})],
        [HELLO, json.dumps({"type": "ping", "more": "x" * limits.LARGEST_MESSAGE})],
        [HELLO, *['{"type": "ping"}'] * limits.LONGEST_BURST * 3],
    ],
    ids=lambda messages: str(messages[-1])[:30],
)
def test_a_phone_that_breaks_a_rule_is_dropped_alone(room, messages):
    player, rogue = room.join("Player 1"), open_socket(room.address)
    with pytest.raises(ConnectionClosed) as closed:
        for message in messages:
            rogue.send(message)
        while True:
            rogue.recv(10)
    assert closed.value.rcvd.code in (1008, 1009)
    assert_game_goes_on(room, player)


def test_there_is_a_limit_on_sockets(room, monkeypatch):
    monkeypatch.setattr(server, "MOST_SOCKETS", 1)
    first = SocketPhone(room)
    with pytest.raises(InvalidStatus, match="503"):
        open_socket(room.address)
    first.sleep()
    assert "Who are you?" in SocketPhone(room).words


@pytest.mark.parametrize("flood", ["pings", "fragments"])
def test_frames_that_are_no_message_count_towards_a_flood(room, flood):
    player, rogue = room.join("Player 1"), open_socket(room.address)
    with pytest.raises(ConnectionClosed) as closed:
        rogue.send(HELLO)
        if flood == "fragments":
            rogue.send(" " for _ in range(limits.LONGEST_BURST * 3))
        for _ in range(limits.LONGEST_BURST * 3 * (flood == "pings")):
            rogue.ping()
        while True:
            rogue.recv(10)
    assert closed.value.rcvd.code == 1008
    assert_game_goes_on(room, player)


def test_a_flood_of_requests_is_refused_until_it_eases(room, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_VISIT", 5)
    player = room.join("Player 1")
    assert not all(is_served(room) for _ in range(500))
    assert_game_goes_on(room, player)
    wait_until(lambda: is_served(room))


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "MOST_FROM_ONE_DEVICE"])
def test_there_is_a_limit_on_connections(room, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    player, idler = room.join("Player 1"), open_socket(room.address)
    assert not is_served(room)
    if sys.platform != "darwin":  # Which has only one loopback address.
        assert is_served(room, source="127.0.0.2") == (limit == "MOST_FROM_ONE_DEVICE")
    assert_game_goes_on(room, player)
    idler.close()
    wait_until(lambda: is_served(room))


def test_a_socket_that_never_says_hello_is_dropped(room, monkeypatch):
    monkeypatch.setattr(server, "_SECONDS_TO_SAY_HELLO", 0.01)
    with pytest.raises(ConnectionClosed):
        open_socket(room.address).recv(10)


def test_a_phone_that_answers_no_ping_is_dropped_and_keeps_its_seat(room):
    player = room.join("Player 1")
    phones = room.driver.app.phones
    line = room.party.holder("Player 1").line
    with player.socket.protocol_mutex:  # Without which it can read nothing.
        line.ping_interval = line.ping_timeout = 0.01
        line.loop.call_soon_threadsafe(line.start_keepalive)
        room.hear()
    assert phones.has(0) and not phones.reaches(0)
    player.wake()
    assert_game_goes_on(room, player)


@pytest.mark.parametrize("sent", [b"\x16\x03\x01 as if https\r\n", b"GET /" + b"x" * 9000], ids=["garbled", "endless"])
def test_a_request_that_cannot_be_read_is_given_no_page(room, sent):
    player, (host, port) = room.join("Player 1"), room.address.split(":")
    with socket.create_connection((host, int(port)), timeout=10) as rogue:
        rogue.sendall(sent)
        assert b"200 OK" not in rogue.makefile("rb").read()
    assert_game_goes_on(room, player)


def test_a_move_that_is_stale_not_on_offer_or_a_rivals_changes_nothing(room):
    first, second = room.join_all()
    for phone, id, move in (first, "roll", 7), (first, "end-turn", 0), (second, "roll", 0):
        phone.send(id, move=move)
        room.hear()
    assert (len(first.refusals), len(second.refusals), room.driver.match.moves_made) == (2, 1, 0)
    assert_game_goes_on(room, first)


def test_a_wrong_token_makes_a_stranger_who_can_do_nothing(room):
    player = room.join("Player 1")
    stranger = SocketPhone(room, player.token[:-1])
    assert stranger.offers == ["seat:Player 1", "seat:Player 2"] and stranger.token != player.token[:-1]
    stranger.send("roll")
    room.hear()
    assert stranger.refusals and not room.driver.match.moves_made


def test_the_port_closes_with_the_program(room):
    room.join("Player 1")
    host, port = room.address.split(":")
    room.driver.wiring.close()
    socket.create_server((host, int(port))).close()


def test_with_phones_off_none_of_the_server_is_imported():
    script = """
import sys, game.main_loop, game.scenes.manor.screens
print([name for name in ("websockets", "segno", "ifaddr", "asyncio", "game.phones.party") if name in sys.modules])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "[]"

"""What the server refuses. Each time, the game goes on."""

import json
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.cli import main
from game.phones import limits, server
from game.phones.addresses import ranked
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


def fetch(room, path, host=None):
    connection = HTTPConnection(room.address, timeout=10)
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
    room.driver.settle()
    player.send("roll")
    wait_until(lambda: (room.driver.frame(), room.driver.match.moves_made == 1)[1])


def test_there_is_a_limit_on_sockets(room, monkeypatch):
    monkeypatch.setattr(server, "MOST_SOCKETS", 1)
    first = SocketPhone(room)
    with pytest.raises(InvalidStatus, match="503"):
        open_socket(room.address)
    first.sleep()
    assert "Who are you?" in SocketPhone(room).words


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


def test_home_networks_come_before_tunnels_and_nothing_public_is_offered():
    found = [
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("lo", "127.0.0.1"),
        ("eth1", "203.0.113.9"),
        ("eth2", "169.254.3.4"),
        ("eth0", "10.0.0.7"),
        ("Intel(R) Wi-Fi 6", "192.168.1.20"),
    ]
    assert ranked(found) == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]


def test_with_no_network_the_table_says_so(monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", list)
    room = room_for(new_match("manor"))
    phones = room.driver.app.phones
    phones.turn_off()
    phones.listen = ""
    room.driver.click("skip", "open", "done", "menu", "phones", "turn-on")
    assert "not on a home network" in " ".join(room.driver.words) and phones.party is None


@pytest.mark.parametrize(
    ("flags", "cure"),
    [
        (["--listen", "127.0.0.1"], "add --phones"),
        (["--phones", "--listen", "kitchen"], "--listen kitchen: Give one address"),
        (["--phones", "--listen", "127.0.0.1:99999"], "Give one address"),
        (["--phones", "--listen", "127.0.0.1:{taken}"], "port is in use"),
    ],
)
def test_the_command_names_the_fault_and_the_cure(flags, cure, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["play", "manor", *(each.format(taken=taken.getsockname()[1]) for each in flags)]) == 2
    assert cure in capsys.readouterr().err


def test_with_phones_off_none_of_the_server_is_imported():
    script = """
import sys, game.main_loop, game.scenes.manor.screens
print([name for name in ("websockets", "segno", "ifaddr", "asyncio", "game.phones.party") if name in sys.modules])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "[]"

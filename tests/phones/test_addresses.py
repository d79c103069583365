"""Where the table listens, and the code that leads there."""

import socket
import sys
from ipaddress import IPv4Network

import ifaddr
import pygame
import pytest
import segno

from game.cli import main
from game.phones import addresses
from game.phones.addresses import ranked
from game.program import Program
from game.ui.theme import WHITE
from tests.support.phones import room_for
from tests.support.screens import new_match
from tools.tour.driver import Driver
from tools.tour.handset import Room, SocketPhone

pytestmark = pytest.mark.phones

ADAPTERS = {"tun0": "127.0.0.1", "wlan0": "127.0.0.2"}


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


def test_the_command_prints_the_address_to_join(monkeypatch, capsys):
    listening = []

    def leave_at_once(program, window):
        listening.extend(program.app.phones.party.server.addresses)
        program.app.quit()

    monkeypatch.setattr(Program, "show_first_frame", leave_at_once)
    monkeypatch.setattr("game.main_loop.tune_process", tuple)
    monkeypatch.setattr("game.ui.window.Window.close", lambda _: None)
    assert main(["play", "manor", "--phones", "--listen", "127.0.0.1:0"]) == 0
    assert capsys.readouterr().out.splitlines() == [f"http://{listening[0]}/"]


def test_a_busy_port_is_passed_over(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(addresses, "USUAL_PORTS", [taken.getsockname()[1]])
        driver = Driver(painted=False)
        driver.app.phones.listen = "127.0.0.1"
        driver.click("game:manor", "phones", "turn-on")
        room = Room(driver)
        assert room.address in driver.words and not room.address.endswith(f":{taken.getsockname()[1]}")
        assert "Who are you?" in SocketPhone(room).words


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_try_another_address_goes_round_and_each_has_its_code_and_its_seats(monkeypatch):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 8, name)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "_HOME_NETWORKS", [IPv4Network("127.0.0.0/8")])
    monkeypatch.setattr(addresses, "USUAL_PORTS", ())
    driver = Driver()
    driver.app.phones.listen = ""
    driver.click("game:manor", "phones", "turn-on")
    room = Room(driver)
    real, tunnel = room.party.server.addresses
    assert real.startswith(ADAPTERS["wlan0"])
    for room.address in real, tunnel, real:
        assert room.address in driver.words and "Who are you?" in SocketPhone(room).words
        squares = [list(map(bool, row)) for row in segno.make_qr(f"http://{room.address}/", error="m").matrix_iter()]
        assert code_on_screen(driver.window, len(squares)) == squares
        driver.click("another")


def code_on_screen(window, across):
    """Reads the middle of each square as a camera would, finding the code by its white margin."""
    white = pygame.mask.from_threshold(window, WHITE, (2, 2, 2, 255))
    box = max(white.get_bounding_rects(), key=lambda each: min(each.size))
    middles = [int((index + 0.5) * box.w / across) for index in range(across)]
    return [[not white.get_at((box.x + x, box.y + y)) for x in middles] for y in middles]

"""Where phones may find this computer."""

import errno
import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from game.core.faults import BadInput
from game.words import tr

USUAL_PORTS = range(8642, 8647)
"""A phone keeps its token by address and port, so the port should be the same tomorrow."""
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|vmnet|vbox|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|wintun|hamachi",
    re.IGNORECASE,
)


def ranked(found: Iterable[tuple[str, str]]) -> list[str]:
    """Given each adapter's name and address: those of a home network, with the likeliest first."""
    homely = [
        (bool(_VIRTUAL.search(name)), rank, address)
        for name, address in found
        for rank, network in enumerate(_HOME_NETWORKS)
        if IPv4Address(address) in network
    ]
    return list(dict.fromkeys(address for *_, address in sorted(homely)))


def listening_sockets(listen: str = "") -> list[socket.socket]:
    """On `listen`, which is ADDRESS or ADDRESS:PORT, or else on every home network. Raises BadInput."""
    if listen:
        address, ports = _parsed(listen)
        return [_listen(address, ports)]
    adapters = ifaddr.get_adapters()
    addresses = ranked((each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))
    sockets = []
    for address in addresses:
        with suppress(BadInput):  # An adapter that is unplugged may still have an address.
            sockets.append(_listen(address, [*USUAL_PORTS, 0]))
    if not sockets:
        raise BadInput.one("", tr("This computer is not on a home network. Join it to the Wi-Fi, and try again."))
    return sockets


def _parsed(listen: str) -> tuple[str, list[int]]:
    address, colon, port = listen.strip().partition(":")
    with suppress(ValueError):
        number = IPv4Address("127.0.0.1" if address == "localhost" else address)
        if not (number.is_unspecified or number.is_multicast) and (not colon or 0 <= int(port) < 2**16):
            return str(number), [int(port)] if colon else [*USUAL_PORTS, 0]
    cure = tr("Give one address of this computer, such as 192.168.1.20 or 192.168.1.20:8642.")
    raise BadInput.one(f"--listen {listen}", cure)


def _listen(address: str, ports: list[int]) -> socket.socket:
    for port in ports[:-1]:
        with suppress(OSError):
            return socket.create_server((address, port))
    try:
        return socket.create_server((address, ports[-1]))
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            fault = tr("This computer has no such address. Leave out --listen, and one will be found.")
        else:
            fault = tr("That port is in use, or not allowed. Leave it out, and a free one will be found.")
        raise BadInput.one(f"--listen {address}:{ports[-1]}".removesuffix(":0"), fault) from None

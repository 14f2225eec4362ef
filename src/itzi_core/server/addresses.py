"""The addresses at which phones on the same network reach a server that listens on every interface."""

from ipaddress import IPv4Address, IPv4Network
from urllib.parse import urlsplit

import ifaddr

#: On another device, these names would mean that device.
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0", "::")
#: Home routers mostly use the first. Containers and virtual machines mostly use the last, which no phone can reach.
_LIKELIEST_FIRST = [IPv4Network(one) for one in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
#: How the interfaces of containers, virtual machines and private tunnels are usually named.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vboxnet",
    "vmnet",
    "tun",
    "utun",
    "wg",
    "virtualbox",
    "hyper-v",
)


def on_the_network(listening_on: str) -> list[str]:
    """This machine's IPv4 addresses, the likeliest first. There are none if the server listens on just one."""
    # A socket on "::" takes IPv6 only, so these addresses would not reach it.
    if listening_on not in ("0.0.0.0", ""):
        return []
    found = {}
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if ip.is_IPv4 and not (address := IPv4Address(ip.ip)).is_loopback and not address.is_link_local:
                found[str(address)] = (adapter.nice_name.lower().startswith(_VIRTUAL), _rank(address))
    return sorted(found, key=lambda address: found[address])


def _rank(address: IPv4Address) -> int:
    return next(
        (at for at, network in enumerate(_LIKELIEST_FIRST) if address in network), len(_LIKELIEST_FIRST)
    )


def for_others(host: str, listening_on: str) -> str:
    """The host to put in a link. If the page was opened as "localhost:8000", it is such as "192.168.1.7:8000"."""
    try:
        asked = urlsplit(f"//{host}")
        port = f":{asked.port}" if asked.port else ""
    except ValueError:
        return host
    addresses = on_the_network(listening_on) if asked.hostname in _THIS_MACHINE else []
    return addresses[0] + port if addresses else host

"""How a phone finds this computer."""

import io
import sys
from collections.abc import Iterable
from ipaddress import IPv4Address

# Adapters of containers, virtual machines and tunnels, which a phone cannot reach.
_VIRTUAL = (
    *("docker", "podman", "br-", "veth"),
    *("bridge", "virbr", "vmnet", "vmware", "vnic", "vbox", "virtual"),
    *("tun", "tap-", "wg"),
)


def addresses() -> list[str]:
    """Lists this computer's addresses from its network adapters, without sending anything."""
    import ifaddr

    adapters = ifaddr.get_adapters()
    return likeliest_first((a.nice_name, str(i.ip)) for a in adapters for i in a.ips if i.is_IPv4)


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    ranked = []
    for name, text in adapters:
        address = IPv4Address(text)
        if not (address.is_loopback or address.is_link_local):
            is_virtual = any(word in name.lower() for word in _VIRTUAL)
            ranked.append((is_virtual, not address.is_private, address.packed[0] != 192, text))
    return [text for *_, text in sorted(ranked)]


def invitation(hosts: list[str], ending: str) -> str:
    if not hosts:
        return "This computer is on no network. Connect it to the Wi-Fi and start the app again."
    first, *others = (f"http://{host}{ending}" for host in hosts)
    lines = [f"On a phone in the same network, scan this code or open {first}", _qr_code(first)]
    lines += (f"If that does not open, try {address}" for address in others)
    lines.append("If the phone cannot connect, allow Python through this computer's firewall.")
    return "\n".join([*lines, "Anyone in the network who has this address can change the games."])


def _qr_code(address: str) -> str:
    import segno

    # Half blocks make a small code, but not every terminal's encoding has them.
    compact = (sys.stdout.encoding or "").lower().startswith("utf")
    drawing = io.StringIO()
    segno.make_qr(address, error="L").terminal(drawing, compact=compact, border=2)
    return drawing.getvalue()

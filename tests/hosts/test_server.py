import asyncio
import gzip
import http.client
import json
import re
import signal
import subprocess
import sys

import msgpack
import pytest
from flet.messaging import protocol
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from companion.hosts.server import home_network
from companion.hosts.server.access import SECRET_FILE, lasting_secret
from companion.hosts.server.sessions import _Connection
from companion.messages import Refusal
from tests.browser.phone import Server
from tests.hosts.flet_client import greeting, read_until, session_in


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("local"))
    yield server
    server.kill()


@pytest.fixture(scope="module")
def lan(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("lan"), "--lan")
    server.query = server.address.rpartition("/")[2]
    server.cookie = get(server, f"/{server.query}").headers["Set-Cookie"].partition(";")[0]
    yield server
    server.kill()


def get(server, path="/", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def websocket(server, **headers):
    address = f"ws://127.0.0.1:{server.port}/ws"
    return connect(address, additional_headers=headers, proxy=None, open_timeout=60, max_size=None)


def opens(server, **headers):
    try:
        with websocket(server, **headers) as socket:
            socket.send(greeting())
            return bool(session_in(socket.recv(60)))
    except InvalidStatus as refusal:
        assert refusal.response.status_code == 403
        return False


def serve_command(data_dir, port):
    options = ["--no-browser", "--port", str(port), "--data-dir", str(data_dir)]
    return [sys.executable, "-m", "companion", "serve", *options]


def test_a_local_server_answers_only_to_this_computers_names(local):
    assert get(local).status == 200
    assert get(local, Host=f"localhost:{local.port}").status == 200
    for name in ("other.example", "localhost.other.example", "127.0.0.1.other.example", ""):
        assert get(local, Host=name).status == 403


def test_a_websocket_from_another_origin_is_refused_in_both_modes(local, lan):
    for server, headers in ((local, {}), (lan, {"Cookie": lan.cookie})):
        assert opens(server, Origin=f"http://127.0.0.1:{server.port}", **headers)
        for origin in ("http://other.example", f"http://127.0.0.1:{server.port + 1}", "null"):
            assert not opens(server, Origin=origin, **headers)


def test_without_the_secret_neither_page_nor_websocket_opens(lan):
    wrong = lan.cookie.partition("=")[0] + "=guess"
    for path in ("/", "/?key=", "/?key=guess", "/?key=%C3%A9", "/manifest.json", "/flutter.js"):
        assert get(lan, path).status == 403
        assert get(lan, path, Cookie=wrong).status == 403
    assert b"scan the QR code" in get(lan).body
    assert not opens(lan)
    assert not opens(lan, Cookie=wrong)


def test_the_cookie_opens_the_app_under_any_name_of_the_computer(lan):
    page = get(lan, Cookie=lan.cookie, Host="kitchen.local")
    assert page.status == 200
    assert re.search(r"Max-Age=\d{8}; HttpOnly; SameSite", page.headers["Set-Cookie"])
    manifest = json.loads(get(lan, "/manifest.json", Cookie=lan.cookie).body)
    assert manifest["start_url"] == f"/{lan.query}"


def test_static_files_are_compressed_and_cached(local):
    folder = re.search(r'src="(\w+/)served\.js"', get(local).body.decode())[1]
    plain = get(local, f"/{folder}main.dart.wasm")
    packed = get(local, f"/{folder}main.dart.wasm", Accept_Encoding="gzip")
    assert gzip.decompress(packed.body) == plain.body
    assert len(packed.body) < len(plain.body) / 2
    assert packed.headers["Content-Type"] == "application/wasm"
    assert "immutable" in packed.headers["Cache-Control"]
    page = get(local)
    assert "no-cache" in page.headers["Cache-Control"]
    assert get(local, If_None_Match=page.headers["ETag"]).status == 304


def test_only_the_apps_own_files_are_served(local):
    for path in ("/../pyproject.toml", "/companion.sqlite", "/docs", "/openapi.json"):
        assert get(local, path).status == 404


def test_a_returning_phone_gets_a_new_session(local):
    with websocket(local) as socket:
        socket.send(greeting())
        first = session_in(socket.recv(60))
    with websocket(local) as socket:
        socket.send(greeting(first))
        assert session_in(socket.recv(60)) != first
        read_until("New group", lambda: socket.recv(60), socket.send)


def test_a_taken_or_impossible_port_is_one_plain_line(local, tmp_path):
    for port, reason in ((local.port, "already in use"), (70000, "65535")):
        done = subprocess.run(serve_command(tmp_path, port), capture_output=True, text=True)
        assert done.returncode != 0
        assert reason in done.stderr
        assert "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_the_server_quietly_whatever_its_phones_have_done(tmp_path, capfd):
    server = Server(tmp_path)
    try:
        with websocket(server):
            pass
        with websocket(server) as leaving:
            leaving.send(greeting())
        with websocket(server) as staying:
            staying.send(greeting())
            read_until("New group", lambda: staying.recv(60), staying.send)
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(60) == 0
    finally:
        server.kill()
    assert capfd.readouterr().err == ""


def test_the_secret_lasts_and_a_spoilt_one_is_replaced(tmp_path):
    secret = lasting_secret(tmp_path / "new")
    assert lasting_secret(tmp_path / "new") == secret
    (tmp_path / "new" / SECRET_FILE).write_bytes(b"\xff")
    assert len(lasting_secret(tmp_path / "new")) == len(secret)
    assert lasting_secret(tmp_path / "new") != secret


def test_a_data_folder_that_cannot_hold_the_secret_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match="lan-secret cannot be used"):
        lasting_secret(tmp_path / "file")


def test_the_wifi_address_comes_before_those_that_a_phone_cannot_reach():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only", "192.168.56.1"),
        ("eth0", "169.254.3.4"),
        ("wlan0", "10.0.0.7"),
    ]
    assert home_network.likeliest_first(adapters) == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize("name", ["bridge100", "vnic0", "podman0", "TAP-Windows Adapter V9"])
def test_a_virtual_adapter_comes_last_though_its_address_looks_like_a_home_networks(name):
    adapters = [(name, "192.168.105.1"), ("en0", "192.168.178.20")]
    assert home_network.likeliest_first(adapters) == ["192.168.178.20", "192.168.105.1"]


def test_the_invitation_has_the_address_and_its_qr_code():
    text = home_network.invitation(["192.168.1.5", "10.0.0.7"], ":8550/?key=abc")
    assert "open http://192.168.1.5:8550/?key=abc" in text
    assert "try http://10.0.0.7:8550/?key=abc" in text
    assert "firewall" in text
    assert len(text.splitlines()) > 15
    assert "no network" in home_network.invitation([], ":8550/")


def test_a_message_is_sent_without_being_spelled_out():
    class Wordy(dict):
        def __repr__(self):
            raise AssertionError("A long campaign would take seconds to spell out.")

    connection = object.__new__(_Connection)
    connection._FletApp__send_queue = sent = asyncio.Queue()
    connection.send_message(protocol.Message(protocol.MessageAction.PATCH_CONTROL, Wordy(a=1)))
    assert msgpack.unpackb(sent.get_nowait()[1:])[1] == {"a": 1}

"""Just enough of Flet's client to ask a host for its first screen."""

import msgpack
from flet.messaging.protocol import MessageAction


def greeting(session_id=""):
    page = {"route": "/", "width": 390, "height": 844}
    body = {"session_id": session_id, "page_name": "", "page": page}
    return b"\0" + msgpack.packb([MessageAction.REGISTER_CLIENT.value, body])


def session_in(answer):
    action, body = msgpack.unpackb(answer[1:], strict_map_key=False)
    assert action == MessageAction.REGISTER_CLIENT.value
    assert not body.get("error")
    return body["session_id"]


def read_until(text, receive, send):
    """Declines all that the app asks of the device. Without the text, `receive` times out."""
    while text.encode() not in (packet := receive()):
        action, body = msgpack.unpackb(packet[1:], strict_map_key=False)
        if action == MessageAction.INVOKE_METHOD.value:
            call = {key: body[key] for key in ("control_id", "call_id")}
            send(b"\0" + msgpack.packb([action, {**call, "result": None, "error": "No device"}]))

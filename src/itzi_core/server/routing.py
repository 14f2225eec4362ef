"""What the routes share."""

from typing import Any

from starlette.requests import HTTPConnection
from starlette.responses import Response

from itzi_core.server.store import as_json

#: For the OpenAPI document: this route needs a seat's token, and that one takes a recording as its body.
FOR_SEATS: dict[str, Any] = {"security": [{"seat": []}]}
TAKES_A_CLIP: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


def reply(value: object) -> Response:
    """The library's `to_dict` builds what is sent. A route's `response_model` only describes it."""
    return Response(as_json(value), media_type="application/json")


def address_of(request: HTTPConnection) -> str:
    """The client's IP address. Behind a trusted proxy, it is the one that the proxy reports."""
    return request.client.host if request.client else ""


def token_of(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else None

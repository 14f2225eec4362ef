"""The routes of a table. A route's docstring is its description in the OpenAPI document."""

from collections.abc import Iterable
from io import BytesIO
from typing import Annotated, Any

import segno
from fastapi import Body, FastAPI, Query, Request, Response, WebSocket

from itzi_core.game.events import AnyEvent
from itzi_core.room import RoomError, Settings
from itzi_core.server import replies, schema
from itzi_core.server.addresses import for_others
from itzi_core.server.commands import obey
from itzi_core.server.guard import forwarded_host
from itzi_core.server.listening import Listening
from itzi_core.server.live import LiveTable
from itzi_core.server.routing import FOR_SEATS, TAKES_A_CLIP, address_of, reply, token_of
from itzi_core.server.sockets import converse
from itzi_core.server.tables import Tables

#: A request may name a host that is longer than any QR code.
_LONGEST_LINK = 500
_GIVES_A_PICTURE: dict[int | str, dict[str, Any]] = {200: {"content": {"image/png": {}}}}


def add_seat_routes(app: FastAPI, tables: Tables, listening: Listening) -> None:
    """Add those that need a seat's token."""

    def enter(request: Request, code: str) -> tuple[LiveTable, str]:
        return tables.enter(code, token_of(request), address_of(request))

    @app.post("/v1/tables/{code}/commands", response_model=replies.EVENTS, openapi_extra=FOR_SEATS)
    async def command(
        request: Request, code: str, command: Annotated[schema.Command, Body(discriminator="type")]
    ) -> Response:
        """The events that the command caused. They hold no secret."""
        table, seat = enter(request, code)
        return reply(await obey(tables, table, seat, command))

    @app.post(
        "/v1/tables/{code}/audio", response_model=replies.EVENTS, openapi_extra=FOR_SEATS | TAKES_A_CLIP
    )
    async def play_audio(request: Request, code: str, asked: Annotated[schema.Spoken, Query()]) -> Response:
        """A spoken play. Silence causes no events."""
        clip = await request.body()
        table, seat = enter(request, code)
        play = schema.Play(type="play", heard=[], **dict(asked))
        return reply(await listening.play(table, seat, play, clip))

    @app.get("/v1/tables/{code}/view", response_model=replies.VIEW, openapi_extra=FOR_SEATS)
    async def view(request: Request, code: str) -> Response:
        """What the seat sees now."""
        table, seat = enter(request, code)
        return reply(tables.view(table, seat).to_dict())

    @app.get("/v1/tables/{code}/updates", response_model=replies.Update, openapi_extra=FOR_SEATS)
    async def updates(request: Request, code: str, seen: Annotated[schema.Seen, Query()]) -> Response:
        """The view and the new events in one, as a WebSocket is sent them. It is for a client that polls."""
        table, seat = enter(request, code)
        return reply(tables.update(table, seat, seen.number, seen.since))

    @app.get("/v1/tables/{code}/events", response_model=replies.EVENTS, openapi_extra=FOR_SEATS)
    async def events(request: Request, code: str, since: Annotated[int, Query(ge=0)] = 0) -> Response:
        """The events of this game from number `since`."""
        table, seat = enter(request, code)
        game, seen = table.room.game, tables.view(table, seat).game
        return _events(game.events(since=since, viewer=seen.viewer) if game and seen else [])

    @app.websocket("/v1/tables/{code}/ws")
    async def socket(socket: WebSocket, code: str) -> None:
        await converse(tables, socket, code)


def add_door_routes(app: FastAPI, tables: Tables) -> None:
    """Add those by which people make a table, find it and sit down."""

    def link(request: Request, table: LiveTable) -> str:
        asked = request.headers.get("host", "")
        host = forwarded_host(request.headers) or for_others(asked, tables.options.host)
        base = tables.options.public_url or f"{request.scope['scheme']}://{host}"
        return f"{base.rstrip('/')}/#{table.code}"

    @app.post("/v1/tables", response_model=replies.TableOut)
    async def new_table(request: Request, settings: schema.SettingsIn | None = None) -> Response:
        """Make a table. It has no seats yet, so it cannot have a Speaker."""
        if settings and settings.speaker:
            raise RoomError("unknown_seat")
        made = tables.create(settings.over(Settings()) if settings else Settings(), address_of(request))
        return reply({"code": made.code, "link": link(request, made)})

    @app.get("/v1/tables/{code}", response_model=replies.TableOut)
    async def table(request: Request, code: str) -> Response:
        found = tables.find(code, address_of(request))
        return reply({"code": found.code, "link": link(request, found)})

    @app.get("/v1/tables/{code}/qr.png", response_class=Response, responses=_GIVES_A_PICTURE)
    async def qr_code(request: Request, code: str) -> Response:
        """The table's link, for a phone's camera."""
        found = tables.find(code, address_of(request))
        image = BytesIO()
        segno.make_qr(link(request, found)[:_LONGEST_LINK]).save(image, kind="png", scale=6)
        return Response(image.getvalue(), media_type="image/png")

    @app.post("/v1/tables/{code}/seats", response_model=replies.SeatOut)
    async def sit(request: Request, code: str, asked: schema.SeatIn) -> Response:
        """Sit down. The token is shown only this once."""
        seat, token = tables.sit(tables.find(code, address_of(request)), asked.name)
        return reply({"token": token, "seat": seat})


def _events(events: Iterable[AnyEvent]) -> Response:
    return reply([event.to_dict() for event in events])

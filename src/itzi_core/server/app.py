"""The routes. Replies are built by the library's `to_dict`, and the schema's types only describe them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import segno
from fastapi import Body, FastAPI, Query, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from itzi_core.errors import ItziError
from itzi_core.game.variants import Variant
from itzi_core.italian.folding import key_of
from itzi_core.judge.judge import Judge
from itzi_core.room import RoomError, Settings
from itzi_core.server import schema
from itzi_core.server.commands import obey
from itzi_core.server.guard import Guard, refusal
from itzi_core.server.limits import Refused
from itzi_core.server.listening import Listening
from itzi_core.server.sockets import converse, first_fault
from itzi_core.server.store import as_json
from itzi_core.server.tables import LiveTable, Tables

if TYPE_CHECKING:
    from itzi_core.voice import Recogniser

PAGE = Path(__file__).parent / "page"
_TICK = 0.2
_ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"model": schema.Error} for status in (401, 403, 404, 409, 413, 422, 429, 503)
}
_FOR_SEATS: dict[str, Any] = {"security": [{"seat": []}]}
_TAKES_A_CLIP: dict[str, Any] = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


def _json(value: object, status: int = 200) -> Response:
    return Response(as_json(value), status, media_type="application/json")


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def make_app(tables: Tables, recogniser: "Recogniser | None" = None) -> FastAPI:
    @asynccontextmanager
    async def keep_time(_: FastAPI) -> AsyncIterator[None]:
        async def run() -> None:
            while True:
                await asyncio.sleep(_TICK)
                tables.tick()

        clock = asyncio.create_task(run())
        yield
        clock.cancel()
        tables.close()

    app = FastAPI(
        title="itzi serve",
        version="1",
        openapi_url="/v1/openapi.json",
        docs_url=None,
        redoc_url=None,
        responses=_ERRORS,
        lifespan=keep_time,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    listening = Listening(tables, recogniser)
    _add_table_routes(app, tables, listening)
    _add_judge_routes(app, tables, listening)

    @app.get("/v1/server", response_model=schema.ServerOut)
    async def server() -> Response:
        variants = [{"id": one, "label": one.label, "description": one.description} for one in Variant]
        return _json({"voice": recogniser is not None, "variants": variants})

    app.openapi()["components"]["securitySchemes"] = {"seat": {"type": "http", "scheme": "bearer"}}

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(PAGE / "index.html")

    @app.get("/referee", include_in_schema=False)
    async def referee() -> FileResponse:
        return FileResponse(PAGE / "referee.html")

    app.mount("/page", StaticFiles(directory=PAGE))
    for kind in (Refused, ItziError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    origins = tables.options.origins
    if origins:
        app.add_middleware(CORSMiddleware, allow_origins=origins, allow_methods=["*"], allow_headers=["*"])
    public = tables.options.public_url
    app.add_middleware(Guard, origins={*origins, *(["/".join(public.split("/")[:3])] if public else ())})
    return app


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        code = {404: "not_found", 405: "method_not_allowed"}.get(error.status_code, "bad_request")
        response = refusal(Refused(code, error.detail))
        response.headers.update(error.headers or {})
        return response
    error = first_fault(error.errors()) if isinstance(error, RequestValidationError) else error
    assert isinstance(error, Refused | ItziError)
    return refusal(error)


def _add_judge_routes(app: FastAPI, tables: Tables, listening: Listening) -> None:
    judge, for_any_clue = tables.judge, tables.judge.for_any_clue()

    def spend(request: Request) -> None:
        tables.limits.address.spend(_address(request), tables.clock())

    @app.get("/v1/clues", response_model=list[schema.ClueOut])
    async def clues(request: Request) -> Response:
        spend(request)
        return _json([clue._asdict() for clue in judge.clues()])

    @app.get("/v1/hints", response_model=list[str])
    async def hints(
        request: Request,
        clue: str,
        letters: str | None = None,
        limit: Annotated[int, Query(ge=0, le=100)] = 5,
    ) -> Response:
        spend(request)
        return _json(await asyncio.to_thread(judge.hints, clue, letters=letters or None, limit=limit))

    async def weighed(own: Judge, asked: schema.Asked, heard: list[str]) -> Response:
        verdict = await asyncio.to_thread(own.check_heard, asked.clue, heard, letters=asked.letters)
        return _json(verdict.to_dict())

    @app.post("/v1/check", response_model=schema.VerdictOut)
    async def check(request: Request, asked: schema.CheckIn) -> Response:
        spend(request)
        own = for_any_clue if asked.any_clue else judge
        if asked.answer is not None:
            return _json(own.check(asked.clue, asked.answer, letters=asked.letters).to_dict())
        return await weighed(own, asked, asked.heard or [])

    @app.post("/v1/check/audio", response_model=schema.VerdictOut, openapi_extra=_TAKES_A_CLIP)
    async def check_audio(request: Request, asked: Annotated[schema.Asked, Query()]) -> Response:
        tables.limits.clips.spend(_address(request), tables.clock())
        own = for_any_clue if asked.any_clue else judge
        heard = await listening.answer(await request.body(), own, asked.clue, asked.letters)
        return await weighed(own, asked, heard)

    def found(text: str | None) -> Response:
        clue = for_any_clue.clue(text) if text and key_of(text) else None
        return _json({"text": clue and clue.text, "is_known": clue in judge.clues()})

    @app.get("/v1/clue", response_model=schema.FoundClue)
    async def clue(request: Request, text: schema.Text) -> Response:
        """The clue that has this wording."""
        spend(request)
        return found(text)

    @app.post("/v1/clue/audio", response_model=schema.FoundClue, openapi_extra=_TAKES_A_CLIP)
    async def clue_audio(request: Request) -> Response:
        """The clue that is read out."""
        tables.limits.clips.spend(_address(request), tables.clock())
        return found(await listening.clue(await request.body(), judge))


def _add_table_routes(app: FastAPI, tables: Tables, listening: Listening) -> None:
    def enter(request: Request, code: str) -> tuple[LiveTable, str]:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return tables.enter(code, token if scheme.lower() == "bearer" else None, _address(request))

    def link(request: Request, table: LiveTable) -> str:
        host = request.headers.get("x-forwarded-host", "").partition(",")[0] or request.headers.get(
            "host", ""
        )
        base = tables.options.public_url or f"{request.scope['scheme']}://{host}"
        return f"{base.rstrip('/')}/#{table.stored.code}"

    @app.post("/v1/tables/{code}/commands", response_model=schema.EVENTS, openapi_extra=_FOR_SEATS)
    async def command(
        request: Request, code: str, command: Annotated[schema.Command, Body(discriminator="type")]
    ) -> Response:
        """The events that the command caused. They hold no secret."""
        return _json([event.to_dict() for event in await obey(tables, *enter(request, code), command)])

    @app.post(
        "/v1/tables/{code}/audio", response_model=schema.EVENTS, openapi_extra=_FOR_SEATS | _TAKES_A_CLIP
    )
    async def play_audio(request: Request, code: str, asked: Annotated[schema.Spoken, Query()]) -> Response:
        """A spoken play. Silence causes no events."""
        clip, play = await request.body(), schema.Play(type="play", heard=[], **dict(asked))
        return _json([event.to_dict() for event in await listening.play(*enter(request, code), play, clip)])

    @app.get("/v1/tables/{code}/view", response_model=schema.VIEW, openapi_extra=_FOR_SEATS)
    async def view(request: Request, code: str) -> Response:
        return _json(tables.view(*enter(request, code)).to_dict())

    @app.get("/v1/tables/{code}/events", response_model=schema.EVENTS, openapi_extra=_FOR_SEATS)
    async def events(request: Request, code: str, since: Annotated[int, Query(ge=0)] = 0) -> Response:
        """The events of this game from number `since`, for a client with no WebSocket."""
        table, seat = enter(request, code)
        game, seen = table.room.game, tables.view(table, seat).game
        return _json(
            [event.to_dict() for event in game.events(since=since, viewer=seen.viewer)]
            if game and seen
            else []
        )

    @app.post("/v1/tables", response_model=schema.TableOut)
    async def new_table(request: Request, settings: schema.SettingsIn | None = None) -> Response:
        if settings and settings.speaker:
            raise RoomError("unknown_seat")
        table = tables.create(settings.over(Settings()) if settings else Settings(), _address(request))
        return _json({"code": table.stored.code, "link": link(request, table)})

    @app.get("/v1/tables/{code}", response_model=schema.TableOut)
    async def table(request: Request, code: str) -> Response:
        found = tables.find(code, _address(request))
        return _json({"code": found.stored.code, "link": link(request, found)})

    @app.get(
        "/v1/tables/{code}/qr.png", response_class=Response, responses={200: {"content": {"image/png": {}}}}
    )
    async def qr_code(request: Request, code: str) -> Response:
        image = BytesIO()
        segno.make_qr(link(request, tables.find(code, _address(request)))[:500]).save(
            image, kind="png", scale=6
        )
        return Response(image.getvalue(), media_type="image/png")

    @app.post("/v1/tables/{code}/seats", response_model=schema.SeatOut)
    async def sit(request: Request, code: str, asked: schema.SeatIn) -> Response:
        seat, token = tables.sit(tables.find(code, _address(request)), asked.name)
        return _json({"token": token, "seat": seat})

    @app.websocket("/v1/tables/{code}/ws")
    async def socket(socket: WebSocket, code: str) -> None:
        await converse(tables, socket, code)

"""The application: its routes, the page's files, and the layers that a request passes through."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from itzi_core.errors import ItziError
from itzi_core.judge.judge import Judge
from itzi_core.room import protocol
from itzi_core.server import replies
from itzi_core.server.committing import AfterCommit
from itzi_core.server.guard import Guard
from itzi_core.server.judge_routes import add_judge_routes
from itzi_core.server.listening import Listening
from itzi_core.server.refusals import Refused, as_response, first_fault
from itzi_core.server.routing import reply
from itzi_core.server.table_routes import add_door_routes, add_seat_routes
from itzi_core.server.tables import Tables

if TYPE_CHECKING:
    from itzi_core.voice import Recogniser

_PAGE = Path(__file__).parent / "page"
_SECONDS_BETWEEN_TICKS = 0.2
_ERROR_STATUSES = (401, 403, 404, 409, 413, 422, 429, 500, 503)


def make_app(tables: Tables, recogniser: "Recogniser | None" = None) -> FastAPI:
    @asynccontextmanager
    async def keeping_time(_: FastAPI) -> AsyncIterator[None]:
        clock = asyncio.create_task(_tick_for_ever(tables))
        yield
        clock.cancel()

    app = FastAPI(
        title="itzi serve",
        version="1",
        openapi_url="/v1/openapi.json",
        docs_url=None,
        redoc_url=None,
        responses={status: {"model": replies.Error} for status in _ERROR_STATUSES},
        lifespan=keeping_time,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    listening = Listening(tables, recogniser)
    add_seat_routes(app, tables, listening)
    add_door_routes(app, tables)
    add_judge_routes(app, tables, listening)
    _add_page_routes(app, tables.judge, has_voice=recogniser is not None)
    app.openapi()["components"]["securitySchemes"] = {"seat": {"type": "http", "scheme": "bearer"}}
    for kind in (Refused, ItziError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)

    # The layer that is added last is the first that a request meets.
    origins = sorted(tables.options.origins)
    app.add_middleware(AfterCommit, tables=tables)
    app.add_middleware(CORSMiddleware, allow_origins=origins, allow_methods=["*"], allow_headers=["*"])
    app.add_middleware(Guard, origins=origins)
    return app


async def _tick_for_ever(tables: Tables) -> None:
    while True:
        await asyncio.sleep(_SECONDS_BETWEEN_TICKS)
        tables.tick()


def _add_page_routes(app: FastAPI, judge: Judge, *, has_voice: bool) -> None:
    @app.get("/v1/server", response_model=replies.ServerOut)
    async def server() -> Response:
        """What a front-end may offer."""
        return reply({"voice": has_voice, **protocol.offer(judge)})

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_PAGE / "index.html")

    @app.get("/referee.html", include_in_schema=False)
    @app.get("/referee", include_in_schema=False)
    async def referee() -> FileResponse:
        return FileResponse(_PAGE / "referee.html")

    app.mount("/page", StaticFiles(directory=_PAGE))


async def _refuse(_: Request, error: Exception) -> Response:
    """Give the framework's errors the same form as our own."""
    if isinstance(error, RequestValidationError):
        return as_response(first_fault(error.errors()))
    if isinstance(error, HTTPException):
        code = {404: "not_found", 405: "method_not_allowed"}.get(error.status_code, "bad_request")
        response = as_response(Refused(code, error.detail))
        response.headers.update(error.headers or {})
        return response
    assert isinstance(error, Refused | ItziError)
    return as_response(error)

"""The routes of the judge, which need no table. A route's docstring is its description in the OpenAPI document."""

import asyncio
from typing import Annotated, Any

from fastapi import FastAPI, Query, Request, Response

from itzi_core.judge.judge import Judge
from itzi_core.room import protocol
from itzi_core.server import replies, schema
from itzi_core.server.limits import Allowance
from itzi_core.server.listening import Listening
from itzi_core.server.routing import TAKES_A_CLIP, address_of, reply
from itzi_core.server.tables import Tables


def add_judge_routes(app: FastAPI, tables: Tables, listening: Listening) -> None:
    judge, judge_of_any_clue, limits = tables.judge, tables.judge.for_any_clue(), tables.limits

    def spend(allowance: Allowance, request: Request) -> None:
        allowance.spend(address_of(request), tables.clock())

    def judge_for(asked: schema.Asked) -> Judge:
        return judge_of_any_clue if asked.any_clue else judge

    async def verdict_on_guesses(asked: schema.Asked, heard: list[str]) -> dict[str, Any]:
        """Several guesses take a while, so another thread weighs them while the tables go on."""
        check = judge_for(asked).check_heard
        verdict = await asyncio.to_thread(check, asked.clue, heard, letters=asked.letters)
        return protocol.checked(verdict, keys=asked.keys)

    @app.get("/v1/clues", response_model=list[replies.ClueOut])
    async def clues(request: Request) -> Response:
        """The clues that have a lexicon."""
        spend(limits.address, request)
        return reply([clue._asdict() for clue in judge.clues()])

    @app.get("/v1/hints", response_model=list[str])
    async def hints(
        request: Request,
        clue: str,
        letters: str | None = None,
        limit: Annotated[int, Query(ge=0, le=100)] = 5,
    ) -> Response:
        """Right answers, the most familiar first."""
        spend(limits.address, request)
        return reply(await asyncio.to_thread(judge.hints, clue, letters=letters or None, limit=limit))

    @app.post("/v1/check", response_model=replies.CHECKED)
    async def check(request: Request, asked: schema.CheckIn) -> Response:
        """The verdict on a typed answer, or on a recogniser's guesses."""
        spend(limits.address, request)
        if asked.answer is None:
            return reply(await verdict_on_guesses(asked, asked.heard or []))
        verdict = judge_for(asked).check(asked.clue, asked.answer, letters=asked.letters)
        return reply(protocol.checked(verdict, keys=asked.keys))

    @app.post("/v1/check/audio", response_model=replies.CHECKED_CLIP, openapi_extra=TAKES_A_CLIP)
    async def check_audio(request: Request, asked: Annotated[schema.Asked, Query()]) -> Response:
        """The verdict on a spoken answer, and the guesses at it."""
        spend(limits.clips, request)
        heard = await listening.answer(await request.body(), judge_for(asked), asked.clue, asked.letters)
        return reply(await verdict_on_guesses(asked, heard) | {"heard": heard})

    @app.get("/v1/clue", response_model=replies.FoundClue)
    async def clue(request: Request, text: schema.Text) -> Response:
        """The clue that has this wording."""
        spend(limits.address, request)
        return reply(protocol.found_clue(judge, text))

    @app.post("/v1/clue/audio", response_model=replies.HeardClue, openapi_extra=TAKES_A_CLIP)
    async def clue_audio(request: Request) -> Response:
        """The clue that is read out."""
        spend(limits.clips, request)
        text, heard = await listening.clue(await request.body(), judge)
        return reply(protocol.found_clue(judge, text) | {"heard": heard})

import asyncio

import aiohttp
import pytest


async def until(socket, key, wanted=lambda value: True):
    while True:
        message = await socket.receive_json(timeout=20)
        if key in message and wanted(message[key]):
            return message[key]


async def seats_and_guards(session, url):
    anna, luca, thief = [await session.ws_connect(url) for _ in range(3)]
    for socket, name in ((anna, "Anna"), (luca, "Luca")):
        await socket.send_json({"do": "sit", "name": name})
        await until(socket, "token")
    await anna.send_json({"do": "start", "variant": "icon"})
    hand = (await until(anna, "screen", lambda screen: screen["running"]))["view"]["hand"]

    await thief.send_json({"do": "hello", "token": "Anna"})
    screen = await until(thief, "screen", lambda screen: screen["running"])
    assert (screen["me"], screen["view"]["hand"]) == (None, [])
    for socket, message, note in (
        (thief, {"do": "sit", "name": " ANNA"}, "già preso"),
        (thief, {"do": "play", "answer": "x", "game": 1, "round": 1}, "Prima scegli"),
        (thief, [], "Non capisco"),
        (luca, {"do": "start"}, "già una partita"),
        (
            luca,
            {"do": "play", "answer": "x", "game": 1, "round": 1, "card": hand[0]["id"]},
            "non è nella tua mano",
        ),
        (luca, {"do": "play", "answer": [], "game": 1, "round": {}}, "non è possibile"),
    ):
        await socket.send_json(message)
        assert note in await until(socket, "note")

    for socket in (anna, luca):
        await socket.send_json({"do": "pass", "game": 1, "round": 1})
    await until(anna, "screen", lambda screen: screen["view"]["round"] == 2)

    for messages, code in ((["x" * 3000], 1009), (["{}"] * 60, 1008)):
        socket = await session.ws_connect(url)
        for text in messages:
            await socket.send_str(text)
        while (message := await socket.receive(timeout=20)).type is aiohttp.WSMsgType.TEXT:
            pass
        assert message.data == code

    for headers in (
        {"Origin": "http://other.invalid"},
        {"Host": "other.invalid", "Origin": "http://other.invalid"},
    ):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await session.ws_connect(url, headers=headers)


def test_seats_and_guards(server):
    async def run():
        async with aiohttp.ClientSession() as session:
            await seats_and_guards(session, f"{server}/ws")

    asyncio.run(run())

"""One table: who sits at it, and what each message does. Every rule of the game is the library's."""

import json
import logging
import secrets
import time
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any

from itzi_core import (
    AnyEvent,
    Color,
    Game,
    Icon,
    Judge,
    Rules,
    Variant,
    build_deck,
    log_entries,
    suggest_plays,
)

MOST_SEATS = 9  # eight players and a Speaker
LONGEST_NAME = 20
#: After this many seconds away, the others may take someone out of the game.
ABSENCE = 30
SHOWN_EVENTS = 8


class Refusal(Exception):
    """A message that the table does not take. The text is for the player."""


class Room:
    def __init__(self, judge: Judge, log: Path, seed: int | None = None) -> None:
        self._judge, self._log, self._seed = judge, log, seed
        self._names: dict[str, str] = {}  # by the secret token that a browser keeps
        self._online: Counter[str] = Counter()
        self._last_seen: dict[str, float] = {}
        self._game: Game | None = None
        self._number = 0  # of the game, so that a late tap cannot land in the next one
        self._dealt: set[str] = set()  # the tokens of those in the game
        self._passed: dict[str, int] = {}  # the round in which each player last passed

    def sit(self, name: object) -> str:
        """Take a new seat, and return its token."""
        name = " ".join(unicodedata.normalize("NFC", name).split()) if isinstance(name, str) else ""
        if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
            raise Refusal(f"Scegli un nome di al massimo {LONGEST_NAME} caratteri.")
        same = [token for token, other in self._names.items() if other.casefold() == name.casefold()]
        in_the_way = same or (list(self._names) if len(self._names) >= MOST_SEATS else [])
        if in_the_way:
            vacant = next((t for t in in_the_way if self._is_absent(t) and not self._is_playing(t)), None)
            if vacant is None:
                raise Refusal("Questo nome è già preso." if same else "Il tavolo è al completo.")
            self._vacate(vacant)
        token = secrets.token_urlsafe(16)
        self._names[token] = name
        return token

    def connect(self, token: object) -> bool:
        if not isinstance(token, str) or token not in self._names:
            return False
        self._online[token] += 1
        return True

    def disconnect(self, token: str) -> None:
        if token in self._names:
            self._online[token] -= 1
            self._last_seen[token] = time.monotonic()

    def _is_absent(self, token: str) -> bool:
        return not self._online[token] and time.monotonic() - self._last_seen.get(token, 0) >= ABSENCE

    def _is_running(self) -> bool:
        view = self._game.view() if self._game else None
        return view is not None and (view.winner is None or view.ruling is not None)

    def _is_playing(self, token: str) -> bool:
        return token in self._dealt and self._is_running()

    def _vacate(self, token: str) -> None:
        if self._game and token in self._dealt:  # also after a win, which a challenge may undo
            self._record(self._game.leave(self._names[token]))
        self._dealt.discard(token)
        self._online.pop(token, None)
        self._last_seen.pop(token, None)
        del self._names[token]

    def handle(self, token: str, message: dict[str, Any]) -> str | None:
        """Carry out a seated person's message. Returns a line for that person alone, if there is one."""
        if token not in self._names:
            raise Refusal("Prima scegli un nome.")
        action = message.get("do")
        if action == "start":
            self._start(token, message)
        elif action == "leave":
            self._vacate(token)
        elif action == "drop":
            for other in [
                t for t, name in self._names.items() if name == message.get("name") and self._is_absent(t)
            ]:
                self._vacate(other)
        elif self._game is None or token not in self._dealt or message.get("game") != self._number:
            raise Refusal("Non sei in questa partita.")
        elif action == "hint":
            plays = suggest_plays(self._game.view(self._names[token]), self._judge, limit=1)
            return f"Prova con «{plays[0].answer}»." if plays else "Con le tue carte non conosco risposte."
        else:
            self._record(self._command(self._game, self._names[token], message))
        return None

    def _start(self, token: str, message: dict[str, Any]) -> None:
        if self._is_running():
            raise Refusal("C'è già una partita in corso.")
        present = {other: name for other, name in self._names.items() if self._online[other]}
        speaker = present[token] if message.get("speaker") else None
        players = [name for name in present.values() if name != speaker]
        rules = Rules(variant=message.get("variant", Variant.CLASSIC), reverse=bool(message.get("reverse")))
        deck = build_deck(judge=self._judge, difficulty="easy") if message.get("easy") else None
        self._game = Game.new(
            players, rules=rules, seed=self._seed, judge=self._judge, deck=deck, speaker=speaker
        )
        self._number += 1
        self._dealt, self._passed = set(present), {}

    def _command(self, game: Game, name: str, message: dict[str, Any]) -> list[AnyEvent]:
        """The library checks every argument, so what a browser sends can be handed on as it is."""
        get: Any = message.get
        if get("do") == "play":
            return game.play(name, get("answer"), round=get("round"), card=get("card"), face=get("face"))
        if get("do") == "challenge":
            return game.challenge(get("play_id"), by=name)
        if get("do") == "rule":
            return game.rule(get("play_id"), valid=get("valid"), by=name)
        if get("do") != "pass":
            raise Refusal("Non capisco questo messaggio.")
        view = game.view()
        self._passed[name] = get("round")
        here = {self._names[token] for token in self._dealt if self._online[token]}
        agreed = all(
            self._passed.get(seat.player) == view.round for seat in view.seats if seat.player in here
        )
        return game.skip(round=get("round")) if agreed or name == view.speaker else []

    def _record(self, events: list[AnyEvent]) -> None:
        try:
            if entries := log_entries(events):
                with self._log.open("a", encoding="utf-8") as log:
                    log.writelines(json.dumps(entry) + "\n" for entry in entries)
        except OSError as error:
            logging.warning("%s: cannot log verdicts: %s", self._log, error.strerror)

    def screen(self, token: str | None) -> dict[str, Any]:
        """All that one browser shows."""
        name = self._names.get(token or "")
        viewer = name if token in self._dealt else None
        view = self._game.view(viewer) if self._game else None
        since = max(view.next_event - SHOWN_EVENTS, 0) if view else 0
        return {
            "me": name,
            "people": [
                {"name": other, "online": self._online[t] > 0, "absent": self._is_absent(t)}
                for t, other in self._names.items()
            ],
            "game": self._number,
            "running": self._is_running(),
            "view": view and view.to_dict(),
            "events": [e.to_dict() for e in self._game.events(since=since, viewer=viewer)]
            if self._game
            else [],
            "passed": [player for player, round in self._passed.items() if view and round == view.round],
            "variants": {variant: [variant.label, variant.description] for variant in Variant},
            "labels": {thing: thing.label for thing in (*Color, *Icon)},
        }

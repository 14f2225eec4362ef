"""The errors of the protocol: each has a code, an HTTP status and a sentence for the player."""

from collections.abc import Mapping, Sequence
from typing import Any

from starlette.responses import JSONResponse

from itzi_core._text import printable
from itzi_core.errors import ItziError
from itzi_core.room import protocol

_ERRORS = {
    "bad_request": (422, protocol.MESSAGES["bad_request"]),
    "bad_token": (401, "Questo posto non è più tuo."),
    "clip_too_long": (413, protocol.MESSAGES["clip_too_long"]),
    "command_failed": (500, "Qualcosa è andato storto: il tavolo è rimasto com'era."),
    "lexicon_missing": (
        409,
        "Il server non conosce più un indizio di questa partita: avvisa chi lo gestisce.",
    ),
    "method_not_allowed": (405, "Questo indirizzo non accetta quel metodo."),
    "no_voice": (409, "Questo server non ascolta: va avviato con --voice."),
    "not_audio": (422, protocol.MESSAGES["not_audio"]),
    "not_found": (404, "Qui non c'è niente."),
    "origin_not_allowed": (403, "Questo sito non può usare il server: serve --allow-origin."),
    "still_listening": (409, "Sto ancora ascoltando la tua risposta di prima."),
    "storage_failed": (503, "Non riesco a leggere o a salvare il tavolo: riprova."),
    "table_damaged": (409, "Il salvataggio di questo tavolo è danneggiato: creane uno nuovo."),
    "too_large": (413, "La richiesta è troppo lunga."),
    "too_many_clips": (429, "Sto ascoltando troppe persone: riprova, o scrivi la parola."),
    "too_many_requests": (429, "Troppe richieste: aspetta un momento."),
    "too_many_tables": (429, "Ci sono troppi tavoli: riprova più tardi."),
    "unknown_clue": (404, protocol.MESSAGES["unknown_clue"]),
    "unknown_table": (404, "Questo tavolo non c'è, o è stato chiuso."),
}
#: A command that the room or the game refuses has the status 409, unless its code is here.
_STATUS_OF_COMMANDS = {
    "not_host": 403,
    "not_playing": 403,
    "not_speaker": 403,
    "not_voter": 403,
    "bad_argument": 422,
    "bad_card": 422,
    "bad_name": 422,
    "bad_settings": 422,
    "no_cards": 422,
    "too_many_cards": 422,
}
_HEADERS_OF_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "2"}}


class Refused(Exception):
    """The server will not do what was asked. `detail` tells a programmer more, in English."""

    def __init__(self, code: str, detail: str | None = None) -> None:
        self.code, self.detail = code, detail
        self.status, self.message = _ERRORS[code]


def first_fault(errors: Sequence[Mapping[str, Any]]) -> Refused:
    """From pydantic's list of errors, say where a request is wrong, without sending its values back."""
    place = ".".join(map(str, errors[0]["loc"]))
    return Refused("bad_request", printable(f"{place}: {errors[0]['msg']}"[:300]))


def explain(error: Refused | ItziError) -> tuple[int, dict[str, Any]]:
    """An error's HTTP status and body."""
    if isinstance(error, Refused):
        return error.status, {"code": error.code, "message": error.message, "detail": error.detail}
    body = protocol.refusal(error)
    if body["code"] in _ERRORS:
        return _ERRORS[body["code"]][0], body
    return _STATUS_OF_COMMANDS.get(body["code"], 409), body


def as_response(error: Refused | ItziError) -> JSONResponse:
    status, body = explain(error)
    return JSONResponse(body, status, _HEADERS_OF_STATUS.get(status))


def as_message(error: Refused | ItziError) -> dict[str, Any]:
    """The error as a WebSocket is sent it."""
    _, body = explain(error)
    return {"type": "error", **body}

"""The Python side of the JavaScript package. A request comes in as JSON text, and its reply goes out as JSON text.

Only text crosses between the two languages, so neither ever holds an object of the other's that must be freed.

    answer('["judges", "hints", {"judge": 1, "clue": "animale", "letters": "Z", "limit": 1}]')
    gives '{"result": ["zebra"]}', and a request that is refused gives '{"error": {"code": ...}}'.
"""

import json
import traceback
from importlib import import_module
from typing import Any

from itzi_core.errors import ItziError, LexiconError, SaveError

#: The player's sentences for the errors that `protocol.refusal` does not tell apart.
_MESSAGES = {
    "bad_lexicon": "Non riesco a leggere questo elenco di parole.",
    "command_failed": "Qualcosa è andato storto.",
    "lexicon_missing": "L'arbitro non conosce più un indizio di questa partita.",
    "table_damaged": "Il salvataggio di questo tavolo è danneggiato: creane uno nuovo.",
}


def answer(request: str) -> str:
    """Call the function that a request names, in `judges` or in `rooms`."""
    module, function, arguments = json.loads(request)
    try:
        # The game is slow to import, so a page that only checks words never imports `rooms`.
        result = getattr(import_module(f"{__name__}.{module}"), function)(**arguments)
    except ItziError as error:
        return json.dumps({"error": _refusal(error)})
    except Exception:
        return json.dumps({"error": _error("command_failed", traceback.format_exc())})
    return json.dumps({"result": result})


def _refusal(error: ItziError) -> dict[str, Any]:
    from itzi_core.game.readiness import MissingLexiconError
    from itzi_core.room import protocol

    if isinstance(error, MissingLexiconError):
        return _error("lexicon_missing", str(error))
    if isinstance(error, SaveError):
        return _error("table_damaged", str(error))
    if isinstance(error, LexiconError):
        return _error("bad_lexicon", str(error))
    return protocol.refusal(error)


def _error(code: str, detail: str) -> dict[str, Any]:
    return {"code": code, "message": _MESSAGES[code], "detail": detail}

"""Limits on size and rate, and the errors of the protocol."""

LONGEST_MESSAGE = 4096
LARGEST_CLIP = 3 << 20
SOCKETS_A_SEAT = 4

_ERRORS = {
    "bad_request": (422, "Non capisco questa richiesta."),
    "bad_token": (401, "Questo posto non è più tuo."),
    "clip_too_long": (413, "Hai parlato troppo a lungo: basta una parola."),
    "no_voice": (409, "Questo server non ascolta: va avviato con --voice."),
    "not_audio": (422, "Non riesco ad ascoltare questa registrazione."),
    "still_listening": (409, "Sto ancora ascoltando la tua risposta di prima."),
    "too_many_clips": (429, "Sto ascoltando troppe persone: riprova, o scrivi la parola."),
    "method_not_allowed": (405, "Questo indirizzo non accetta quel metodo."),
    "not_found": (404, "Qui non c'è niente."),
    "origin_not_allowed": (403, "Questo sito non può usare il server: serve --allow-origin."),
    "storage_failed": (503, "Non riesco a leggere o a salvare il tavolo: riprova."),
    "too_large": (413, f"La richiesta supera i {LONGEST_MESSAGE} byte."),
    "too_many_requests": (429, "Troppe richieste: aspetta un momento."),
    "too_many_tables": (429, "Ci sono troppi tavoli: riprova più tardi."),
    "unknown_clue": (404, "Non conosco questo indizio."),
    "unknown_table": (404, "Questo tavolo non c'è, o è stato chiuso."),
}


class Refused(Exception):
    def __init__(self, code: str, detail: str | None = None) -> None:
        self.code, self.detail = code, detail
        self.status, self.message = _ERRORS[code]


class Allowance:
    """A token bucket for each key: `burst` at once, and `rate` more each second."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._buckets: dict[object, tuple[float, float]] = {}

    def _left(self, key: object, now: float) -> float:
        left, then = self._buckets.get(key, (self._burst, now))
        return min(self._burst, left + self._rate * max(now - then, 0))

    def check(self, key: object, now: float) -> None:
        if self._left(key, now) < 1:
            raise Refused("too_many_requests")

    def spend(self, key: object, now: float) -> None:
        self.check(key, now)
        self._buckets[key] = self._left(key, now) - 1, now

    def forget_full(self, now: float) -> None:
        self._buckets = {
            key: held for key, held in self._buckets.items() if self._left(key, now) < self._burst
        }


class Limits:
    """docs/server.md states them. Friends on one Wi-Fi share an address."""

    def __init__(self) -> None:
        self.seat = Allowance(20, 60)
        self.address = Allowance(100, 3000)
        self.new_tables = Allowance(1 / 60, 600)
        self.clips = Allowance(2, 60)
        self.guesses = Allowance(0.5, 30)

    def forget_full(self, now: float) -> None:
        for allowance in vars(self).values():
            allowance.forget_full(now)

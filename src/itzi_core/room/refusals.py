"""Why a room does not take a command."""

from itzi_core.errors import CommandError

_FOR_PLAYERS = {
    "already_voted": "Hai già votato: il voto non si cambia.",
    "already_waiting": "Hai già una risposta in attesa.",
    "bad_card": "La riga {line} {fault}.",
    "bad_name": "Scegli un nome di al massimo 20 caratteri.",
    "bad_settings": "Queste impostazioni non sono possibili.",
    "game_running": "C'è una partita in corso.",
    "name_taken": "Questo nome è già preso. Se il posto è tuo, chiedi a chi ospita di ridartelo.",
    "no_cards": "Questi temi non hanno carte di questa difficoltà.",
    "no_game": "La partita non è ancora cominciata.",
    "no_hints": "Non ci sono altri aiuti.",
    "no_hint_found": "Con questa carta non conosco risposte.",
    "nobody_to_vote": "Non c'è nessuno che possa decidere: vale l'arbitro.",
    "not_away": "Questo posto è occupato.",
    "not_host": "Può farlo solo chi ospita il tavolo.",
    "not_playing": "Non sei in questa partita.",
    "not_voter": "Su questa risposta decidono gli altri.",
    "old_game": "Quella partita è finita.",
    "table_full": "Il tavolo è al completo.",
    "too_few_cards": "Le carte non bastano per tutti: datene meno a testa, o cambiate difficoltà.",
    "too_few_players": "Servono almeno due giocatori: aspetta qualcuno, o aggiungi un bot.",
    "too_many_cards": "Le carte possono essere al massimo {most}.",
    "unknown_seat": "Questo posto non è al tavolo.",
}


class RoomError(CommandError):
    """A command that the table's manners forbid. The room is unchanged; `code` is stable."""

    def __init__(self, code: str, **details: object) -> None:
        """`details` fill the gaps in the code's sentence, such as the number of a line."""
        told = "".join(f"; {name}: {value}" for name, value in details.items())
        super().__init__(code.replace("_", " ") + told, code)
        self._details = details

    @property
    def message(self) -> str:
        return _FOR_PLAYERS[self.code].format(**self._details)

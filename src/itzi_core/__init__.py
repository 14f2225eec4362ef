"""Referee and game engine for the Italian speed word game ITZI. What `__all__` lists is public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from itzi_core.errors import (
        AudioError,
        CommandError,
        DeckError,
        InputError,
        ItziError,
        LexiconError,
        MissingDependencyError,
        SaveError,
        UnknownClueError,
    )
    from itzi_core.game.advice import Suggestion, suggest_plays
    from itzi_core.game.cards import ClueCard, Color, Face, Icon, Letter, LetterCard
    from itzi_core.game.deck import Deck
    from itzi_core.game.deck_design import build_deck
    from itzi_core.game.events import (
        Accepted,
        AnyEvent,
        Drew,
        Event,
        Joined,
        Left,
        PlayEvent,
        Rejected,
        Revealed,
        Ruled,
        RulingRequested,
        Skipped,
        TooLate,
        Withdrawn,
        Won,
    )
    from itzi_core.game.game import Game
    from itzi_core.game.log import log_entries
    from itzi_core.game.plays import JudgeLike, Option
    from itzi_core.game.rules import Rules
    from itzi_core.game.variants import Variant, playable_letters
    from itzi_core.game.views import ForwardView, ReverseView, Seat, View
    from itzi_core.judge.codes import Match, Reason, Status
    from itzi_core.judge.judge import Judge
    from itzi_core.judge.verdict import Verdict
    from itzi_core.lexicon.model import Lexicon
    from itzi_core.lexicon.parts import Clue, Coverage, Difficulty, Entry, Inflection

__all__ = [
    "Accepted",
    "AnyEvent",
    "AudioError",
    "Clue",
    "ClueCard",
    "Color",
    "CommandError",
    "Coverage",
    "Deck",
    "DeckError",
    "Difficulty",
    "Drew",
    "Entry",
    "Event",
    "Face",
    "ForwardView",
    "Game",
    "Icon",
    "Inflection",
    "InputError",
    "ItziError",
    "Joined",
    "Judge",
    "JudgeLike",
    "Left",
    "Letter",
    "LetterCard",
    "Lexicon",
    "LexiconError",
    "Match",
    "MissingDependencyError",
    "Option",
    "PlayEvent",
    "Reason",
    "Rejected",
    "Revealed",
    "ReverseView",
    "Ruled",
    "Rules",
    "RulingRequested",
    "SaveError",
    "Seat",
    "Skipped",
    "Status",
    "Suggestion",
    "TooLate",
    "UnknownClueError",
    "Variant",
    "Verdict",
    "View",
    "Withdrawn",
    "Won",
    "build_deck",
    "log_entries",
    "playable_letters",
    "suggest_plays",
]

# A name's module is imported on first use, so that checking one word does not pay for the game.
_MODULES = {
    "errors": "AudioError CommandError DeckError InputError ItziError LexiconError "
    "MissingDependencyError SaveError UnknownClueError",
    "game.advice": "Suggestion suggest_plays",
    "game.cards": "ClueCard Color Face Icon Letter LetterCard",
    "game.deck": "Deck",
    "game.deck_design": "build_deck",
    "game.events": "Accepted AnyEvent Drew Event Left PlayEvent Rejected Revealed Ruled RulingRequested "
    "Joined Skipped TooLate Withdrawn Won",
    "game.log": "log_entries",
    "game.game": "Game",
    "game.plays": "JudgeLike Option",
    "game.rules": "Rules",
    "game.variants": "Variant playable_letters",
    "game.views": "ForwardView ReverseView Seat View",
    "judge.codes": "Match Reason Status",
    "judge.judge": "Judge",
    "judge.verdict": "Verdict",
    "lexicon.model": "Lexicon",
    "lexicon.parts": "Clue Coverage Difficulty Entry Inflection",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

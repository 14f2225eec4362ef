"""One Italian sentence for each verdict."""

import re
from typing import Protocol

from itzi_core._text import printable
from itzi_core.italian.folding import key_of, split_words
from itzi_core.italian.offensive import has_obscenity
from itzi_core.italian.utterance import bare
from itzi_core.judge.codes import Match, Reason
from itzi_core.lexicon.settings import noun_of
from itzi_core.lexicon.shipped import shipped

_SENTENCES = {
    Reason.OK: "Giusto: «{answer}» vale con la {initial}.",
    Reason.EMPTY: "Manca la risposta.",
    Reason.TOO_LONG: "La risposta è troppo lunga.",
    Reason.WRONG_LETTER: "«{word}» conta con la {initial}, che non è tra le lettere da giocare{letters}.",
    Reason.NOT_IN_CATEGORY: "«{answer}» non va bene per «{clue}».",
    Reason.CLUE_ECHO: "Ripetere l'indizio non vale: serve un esempio.",
    Reason.NEGATED: "Una negazione non vale come risposta.",
    Reason.SEVERAL_ANSWERS: "Vale una sola risposta alla volta.",
    Reason.WRONG_COLOR: "La {initial} di «{word}» non è su uno dei due colori dell'indizio.",
    Reason.WRONG_ICON: "La {initial} di «{word}» è su una carta che non ha l'icona dell'indizio.",
    Reason.REPEATED: "In questa partita qualcuno ha già detto «{entry}».",
    Reason.NOT_A_WORD: "«{answer}» non è una parola.",
    Reason.UNKNOWN_WORD: "Non so se «{answer}» va bene per «{clue}», è una parola che non conosco: decidete voi.",
    Reason.DISPUTED: "Su «{word}» per «{clue}» non tutti sono d'accordo: decidete voi.",
    Reason.AMBIGUOUS: "Non è chiaro che cosa si intende con «{answer}»: decidete voi.",
    Reason.UNKNOWN_TAIL: "Conosco «{entry}», ma non «{answer}»: decidete voi.",
    Reason.OTHER_INITIAL: "«{answer}» conterebbe con la {initial}, ma l'iniziale è discutibile: decidete voi.",
    Reason.WRONG_ACCENT: "«{answer}» non ha gli accenti di «{entry}»: decidete voi.",
    Reason.UNCHECKED: "«{word}» può andare, ma non so controllare «{unchecked}»: decidete voi.",
    Reason.UNCLEAR: "Non ho sentito bene, forse «{answer}»: decidete voi.",
}
_MISSPELT = "Giusto: «{answer}» sta per «{entry}» e vale con la {initial}."
#: Under strict spelling, for a typo or a sound-alike.
_NOT_FORGIVEN = {
    Reason.NOT_IN_CATEGORY: "«{answer}» ha un errore: si scrive «{entry}».",
    Reason.NOT_A_WORD: "«{answer}» ha un errore: si scrive «{entry}».",
    Reason.UNKNOWN_WORD: "«{answer}» sembra un errore, si scrive «{entry}»: decidete voi.",
}
#: Under strict spelling, for a wrong plural, article or division into words.
_BADLY_WRITTEN = {
    Reason.NOT_IN_CATEGORY: "«{answer}» non è scritto in modo corretto: la parola è «{entry}».",
    Reason.UNKNOWN_WORD: "«{answer}» non sembra scritto in modo corretto, la parola è «{entry}»: decidete voi.",
}
#: These two say nothing of what the clue asks, since a referee has no business saying what a person is not.
_PERSON_AND_WRONG = "«{thing}» è {known_as}: qui non vale."
_PERSON_AND_UNLISTED = "«{thing}» è {known_as}: decidete voi se vale."
_KNOWN_AND_WRONG = "«{thing}» è {known_as}: {denial}."
_KNOWN_AND_UNLISTED = "Non so se «{thing}» va bene per «{clue}», so solo che è {known_as}: decidete voi."
_UNKNOWN_PHRASE = "Non so se «{answer}» va bene per «{clue}»: decidete voi."
#: The starts of the clues that are sentences, which "non" can deny.
_STATEMENT = (
    r"(?i)(?:è|e'|si|ci|ha|fa|sa|sta|serve|vive|vola|puzza|salta|gira|luccica|galleggia|funziona|descrive|taglia)"
    r"(?!\w)"
)
_LONGEST = 60
#: Groups of kinds, and kinds.
_PEOPLE = ("persone", "celebrita", "nomi")
_STANDING_FOR_PEOPLE = ("nazione", "regione", "citta", "isola", "lingua", "aggettivo", "squadra")


class Judged(Protocol):
    """The fields of a verdict that its message is made of."""

    @property
    def clue_text(self) -> str: ...
    @property
    def answer(self) -> str: ...
    @property
    def letters(self) -> str | None: ...
    @property
    def reason(self) -> Reason: ...
    @property
    def match(self) -> Match | None: ...
    @property
    def entry(self) -> str | None: ...
    @property
    def initial(self) -> str | None: ...
    @property
    def known_as(self) -> str | None: ...
    @property
    def misspelt(self) -> bool: ...
    @property
    def unchecked(self) -> str | None: ...


def sentence(verdict: Judged) -> str:
    shown, clue = _shown(verdict.answer), printable(verdict.clue_text)
    # The referee repeats what a player said, but supplies no obscenity of its own.
    is_sayable = verdict.entry is not None and not has_obscenity(split_words(verdict.entry))
    entry = printable(verdict.entry or "") if is_sayable else shown
    is_mended = verdict.match in (Match.SOUND, Match.TYPO)
    template = _template(verdict, shows_entry=is_mended and key_of(entry) != key_of(shown))
    if not clue:  # a game in reverse keeps it secret
        template = template.replace("«{clue}»", "gli indizi in mano e le lettere sul tavolo")
    return template.format(
        answer=shown,
        entry=entry,
        word=entry if is_mended else shown,
        thing=_shown(bare(verdict.answer) or verdict.answer) if verdict.known_as else "",
        known_as=printable(verdict.known_as or ""),
        unchecked=printable(verdict.unchecked or clue),
        denial=_denial(clue),
        initial=printable(verdict.initial or "?"),
        clue=clue,
        letters=f" ({' '.join(verdict.letters)})" if verdict.letters else "",
    )


def _template(verdict: Judged, *, shows_entry: bool) -> str:
    """`shows_entry` says that the answer was taken for an entry which is spelled another way."""
    reason = verdict.reason
    if reason is Reason.OK and shows_entry:
        return _MISSPELT
    if verdict.misspelt and reason in _NOT_FORGIVEN and shows_entry:
        return _NOT_FORGIVEN[reason]
    if verdict.misspelt and reason in _BADLY_WRITTEN:
        return _BADLY_WRITTEN[reason]
    if verdict.known_as and reason is Reason.NOT_IN_CATEGORY:
        return _PERSON_AND_WRONG if _may_be_people(verdict) else _KNOWN_AND_WRONG
    if verdict.known_as and reason is Reason.UNKNOWN_WORD:
        return _PERSON_AND_UNLISTED if _may_be_people(verdict) else _KNOWN_AND_UNLISTED
    if reason is Reason.UNKNOWN_WORD and len(split_words(bare(verdict.answer))) > 1:
        return _UNKNOWN_PHRASE
    return _SENTENCES[reason]


def _may_be_people(verdict: Judged) -> bool:
    """Whether the answer is a person or a people, or may stand for one on this clue.

    A nation, a town, a language or an adjective may, when the clue is a quality: "«Cina» non è giallo".
    """
    kind = next((kind for kind in shipped().vocabulary.kinds if kind.name == verdict.known_as), None)
    if kind is None:
        return False
    is_quality = not noun_of(verdict.clue_text)
    return kind.group in _PEOPLE or (is_quality and kind.id in _STANDING_FOR_PEOPLE)


def _shown(answer: str) -> str:
    text = " ".join(printable(answer).split()).strip('.,;:!?…«»" ') or "…"
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"


def _denial(clue: str) -> str:
    """The clue denied: "Si trova nello spazio" becomes "non si trova nello spazio"."""
    if not re.match(_STATEMENT, clue):
        return f"non va bene per «{clue}»"
    return f"non {clue[0].lower()}{clue[1:].rstrip('.!? ')}".replace(" o ", " né ")

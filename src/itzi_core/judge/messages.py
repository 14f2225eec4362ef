"""One Italian sentence for each verdict."""

from typing import TYPE_CHECKING

from itzi_core._text import printable
from itzi_core.italian.folding import key_of
from itzi_core.judge.codes import Match, Reason

if TYPE_CHECKING:
    from itzi_core.judge.verdict import Verdict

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
    Reason.UNKNOWN_WORD: "Non so se «{answer}» va bene per «{clue}»: decidete voi.",
    Reason.DISPUTED: "Su «{word}» per «{clue}» non tutti sono d'accordo: decidete voi.",
    Reason.AMBIGUOUS: "Non è chiaro che cosa si intende con «{answer}»: decidete voi.",
    Reason.UNKNOWN_TAIL: "Conosco «{entry}», ma non «{answer}»: decidete voi.",
    Reason.OTHER_INITIAL: "«{answer}» conterebbe con la {initial}, ma l'iniziale è discutibile: decidete voi.",
}


def sentence(verdict: "Verdict") -> str:
    answer = " ".join(printable(verdict.answer).split()).strip('.,;:!?…«»" ') or "…"
    if len(answer) > 60:
        answer = answer[:59] + "…"
    entry = printable(verdict.entry or answer)
    misspelled = verdict.match in (Match.SOUND, Match.TYPO)
    template = _SENTENCES[verdict.reason]
    if verdict.reason is Reason.OK and misspelled and key_of(entry) != key_of(answer):
        template = "Giusto: «{answer}» sta per «{entry}» e vale con la {initial}."
    if not verdict.clue_text:  # kept secret, in a game in reverse
        template = template.replace("«{clue}»", "gli indizi in mano")
    return template.format(
        answer=answer,
        entry=entry,
        word=entry if misspelled else answer,
        initial=printable(verdict.initial or "?"),
        clue=printable(verdict.clue_text),
        letters=f" ({' '.join(verdict.letters)})" if verdict.letters else "",
    )

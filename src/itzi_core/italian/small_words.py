"""The words around an answer that are not the answer. All are folded."""

import re

ARTICLES = frozenset("il lo la l i gli le un uno una the".split())
#: Skipped like articles (delle mele), but no name begins with one that can be left out.
PARTITIVES = frozenset("del dello della dell dei degli delle".split())
POSSESSIVES = frozenset("mio mia miei mie tuo tua tuoi tue".split())
PREPOSITIONS = PARTITIVES | frozenset(
    "di d de da dal dallo dalla dall dai dagli dalle a ad al allo alla all ai agli alle in nel nello nella "
    "nell nei negli nelle con col coi su sul sullo sulla sull sui sugli sulle per senza".split()
)
FLAVOURED = frozenset("al allo alla all ai agli alle".split())
AND = frozenset(("e", "ed"))
CONJUNCTIONS = AND | frozenset("o od oppure ovvero anzi poi anche".split())
NEGATIONS = frozenset(
    "non no nessun nessuno nessuna mica senza niente nulla ne' neanche nemmeno neppure mai tranne".split()
)
FINAL_NEGATIONS = frozenset("no non mica mai".split())

_FILLERS = frozenset(
    "allora dunque ecco cioe cioe' forse magari direi dico aspetta vediamo ok okay vabbe vabbe' insomma "
    "quindi si' e e' be' ma tipo passo ovviamente sicuramente".split()
)
_FILLER_PHRASES = frozenset(
    tuple(phrase.split())
    for phrase in (
        "non lo so",
        "non so",
        "non saprei",
        "secondo me",
        "per esempio",
        "ad esempio",
        "lo so",
        "c e'",
    )
)
_HESITATION = re.compile(r"[aeou]+h+m*|[eu]+m{2,}|h+m+|m{2,}h*|m+h+m*|[bm][aeo]+h+|e{2,}|u+m+|bo+|e+r?m")


def is_filler(word: str) -> bool:
    return word in _FILLERS or (word[-1] in "hmeo" and _HESITATION.fullmatch(word) is not None)


def leading_filler(words: list[str]) -> int:
    """How many words the filler at the start has, or 0."""
    for length in (3, 2):
        if len(words) >= length and tuple(words[:length]) in _FILLER_PHRASES:
            return length
    return int(is_filler(words[0]))


def without_article(words: list[str]) -> list[str]:
    if len(words) > 1 and (words[0] in ARTICLES or words[0] in PARTITIVES):
        return words[1:]
    return words

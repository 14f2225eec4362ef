"""Words that the referee never says, and words that it never allows. The patterns are over folded words."""

import re
from collections.abc import Iterable, Sequence

from itzi_core.italian.folding import split_words
from itzi_core.italian.sounds import sound_key

_ENDING = r"(?:(?:ett|acci|issim|ucci|in|on)?[oaie])"
#: They may be right answers, but no message or hint supplies one.
_OBSCENE = (
    r"(?:in|s)?cazz(?!uol|otti|otto|eru|arol).*|s?merd.+|minchi.+|(?:rin|rompi)?coglion.+|stronz(?!io).+|s?puttan(?!esca).+"
    r"|.*fanculo|incul[aeio].*|sborr.+|porn.+|pompin.|fott[eiu].*|cag(?:are|at.|on.)|scorr?egg.+|pisci(?:[oa]|are|at.+)"
    r"|cul(?:[oi]|on.)|fi[cg]a|fighe|fregn.|sorca|topa|patonza|nerchia|tett(?:[ae]|on[ae])|zinn[ae]|troi[ae]|mignott."
    r"|zoccol[ae]|bagasc.+|baldracc.+|sgualdrin.|batton[ae]|scopat[ae]|chiavare|trombare|bastard[oaie]|cess[oi]|pirla"
    r"|dildo|milf|fuck.*|shit|porcodio"
)
#: Insults to a whole group of people, with no innocent everyday sense. A negroni is a drink, and a zingara a sandwich.
_SLURS = (
    rf"(?:sporc[oahie]+)?(?:negr(?!oni|in){_ENDING}|fros?c(?:i[oa]?|e|i?{_ENDING}))(?:dimerda)?|nigg(?:er|a)s?|fagg?ots?"
    rf"|r[ie]cchion[ei]|culatton[ei]|rottincul[oi]|lesbicon[ae]|terron{_ENDING}|terun|polenton[ae]|mongoloid[ei]|checc(?:a|he)"
    r"|zingar(?:o|i|acci[oa]?)|(?:ebre|giude)acci[oa]?|giudeo|mus[oi]giall[oi]|mangiabanane|vucumpra|cinciuncian"
    r"|crucc(?:o|a|hi|he)|handicappat[oaie]|subnormal[ei]|minorat[oaie]|ritardat[oi]|spastic[oi]"
)
#: The name of a people is a slur after an insult.
_INSULTED = (
    r"\b(?:sporc|lurid|schifos|maledett|lerci|puzzolent|bastard)h?[oaie] (?:(?:ebre|zingar|african|arab|musulman"
    r"|marocchin|albanes|r[ou]men|cines|napoletan|meridional|immigrat|stranier|slav|lesbic|indian|cristian|islamic"
    r"|extracomunitari)h?[oaie]|rom|gay|trans)\b"
)
#: Slurs that are also surnames, and so are allowed where a lexicon lists them as names.
_SURNAMES = ("negri", "checca")
_COMMONEST = (
    "negro negra negri frocio froci ricchione terrone terroni mongoloide zingaro handicappato".split()
)
_SLUR_SOUNDS = frozenset(map(sound_key, _COMMONEST))
#: Digits that are typed for the letters that they look like.
_DISGUISES = str.maketrans("0134", "oiea")


def has_obscenity(words: Iterable[str]) -> bool:
    return any(re.fullmatch(_OBSCENE, word) or _is_slur(word) for word in words)


def holds_slur(words: Sequence[str], entry: str = "") -> bool:
    """Whether the words hold a slur. One that is part of the `entry` that they match is none: Rio Negro."""
    if len(words) == 1:
        is_surname = words[0] in _SURNAMES and entry[:1].isupper()
        return _is_slur(words[0]) and not is_surname
    if re.search(_INSULTED, " ".join(words)):
        return True
    slurs = set(filter(_is_slur, words))
    if not slurs:
        return len(words) == 2 and _is_slur("".join(words).rstrip("'"))  # it may be split in two
    listed = split_words(entry)
    is_part_of_a_name = slurs.issubset(listed) and (len(listed) > 1 or listed[0] in _SURNAMES)
    return not is_part_of_a_name


def sounds_like_slur(typed: str) -> bool:
    """Whether a word that no list holds is a slur in disguise: terrrone, n3gro."""
    words = split_words(typed.translate(_DISGUISES))
    return any(_is_slur(word) or sound_key(word) in _SLUR_SOUNDS for word in words)


def _is_slur(word: str) -> bool:
    return re.fullmatch(_SLURS, word) is not None

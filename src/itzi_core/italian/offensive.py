"""Words that the referee never says, and words that it never allows. All are folded."""

from collections.abc import Iterable, Sequence
from functools import cache

from itzi_core.italian.folding import split_words
from itzi_core.italian.inflection import form_keys
from itzi_core.italian.sounds import sound_key

#: They may be right answers, but no message or hint supplies one.
_OBSCENE = """cazzo cazzata cazzone cazzaro minchia minchiata coglione culo culone fica figa fregna fessa sorca topa
    patonza nerchia merda merdina stronzo stronzata cagata cagare scorreggia scoreggia piscio piscia pisciare tetta
    tettona zinna puttana puttanata troia mignotta zoccola bagascia baldracca sgualdrina battona pompino sborra
    sborrare scopata inculare inculata fottere fottuto chiavare trombare vaffanculo affanculo fanculo incazzato
    incazzare incazzatura incazzarsi scazzo rompicoglioni bastardo cesso pirla porno pornostar pornoattore dildo
    milf fuck fucking shit porcodio"""
#: Insults to a whole group of people, with no innocent everyday sense.
_SLURS = """negro negretto negraccio nigger nigga frocio froscio ricchione recchione culattone rottinculo lesbicona
    terrone terun mongoloide zingaraccio ebreaccio giudeaccio musogiallo mangiabanane vucumpra cinciuncian
    crucco handicappato subnormale minorato"""


@cache
def _obscene() -> set[str]:
    return form_keys(_OBSCENE.split()) | form_keys(_SLURS.split())


@cache
def _slurs() -> set[str]:
    return form_keys(_SLURS.split()) | {"musigialli"}


@cache
def _slur_sounds() -> set[str]:
    return set(map(sound_key, _slurs()))


def has_obscenity(words: Iterable[str]) -> bool:
    return not _obscene().isdisjoint(words)


def holds_slur(words: Sequence[str], entry: str = "") -> bool:
    """Whether the words hold a slur, other than within the entry that they match: Rio Negro, pata negra."""
    if _slurs().isdisjoint(words) and (len(words) != 2 or "".join(words) not in _slurs()):
        return False
    listed = split_words(entry)
    # Alone, only a plural is taken for the surname that it also is.
    is_name = len(listed) > 1 or (entry[:1].isupper() and listed[0] not in _SLURS.split())
    return not (is_name and _slurs().intersection(words) <= set(listed))


def sounds_like_slur(key: str) -> bool:
    return sound_key(key) in _slur_sounds()

"""The names that people may sit under."""

import re
import unicodedata

from itzi_core._text import EMOJI
from itzi_core.room.refusals import RoomError

LONGEST_NAME = 20

#: These are invisible, but emoji need them: a joiner, the sign for colour, and the tags that spell a flag.
_INVISIBLE_IN_EMOJI = re.compile("[\u200d\ufe0f\U000e0020-\U000e007f]")
#: An emoji that is newer than this Python is unknown to it, and so not `isprintable`.
_EMOJI = re.compile(f"[{EMOJI}]")


def clean_name(name: object) -> str:
    """A name may have any script and emoji, but nothing that hides or reorders text."""
    if not isinstance(name, str):
        raise RoomError("bad_name")
    text = " ".join(unicodedata.normalize("NFC", name).split())
    shown = _INVISIBLE_IN_EMOJI.sub("", text)
    has_letter_digit_or_symbol = any(unicodedata.category(char)[0] in "LNS" for char in shown)
    is_printable = _EMOJI.sub("", shown).isprintable()
    is_short = len(shown) <= LONGEST_NAME and len(text) <= 3 * LONGEST_NAME
    if not (has_letter_digit_or_symbol and is_printable and is_short):
        raise RoomError("bad_name")
    return text


def name_key(name: str) -> str:
    """It is equal for names that look like one, such as "Anna", "ANNA" and "Ａｎｎａ"."""
    return _INVISIBLE_IN_EMOJI.sub("", unicodedata.normalize("NFKC", name).casefold())

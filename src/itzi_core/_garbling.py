"""Signs that no word has, which show that a text was saved in an encoding that we do not read."""

import re

from itzi_core._text import quoted
from itzi_core.errors import ItziError, Location, located

_IN_NO_TEXT = r"""(?x)
    \x00                                                # UTF-16 without its byte-order mark
  | [ÃÂÅ] [\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]        # UTF-8 that was once taken for Windows text: caffÃ¨
  | [a-z]Ã | â€ | âœ | ðŸ | ï»¿
  | ├ [^\x00-\x7f─] | ÔÇ | √ [^\x00-\x7f] | ‚Ä          # or for DOS or Mac text: caff├¿, caff√®
"""

#: What the accents of DOS and of old Macs look like in Windows-1252.
_DOS_OR_MAC = r"""(?x)
    [‚ƒ†‡ˆ‰‹Œ˜šœžŸ¡¢¤¥]
  | [A-Za-z] […•—·“„]                                   # a sign for a final accent: bab…, per•, tiramis—
  | [a-z] \xa0 (?!\w)                                   # or a space for one: maracujá
  | [A-Za-z] [”–‘] [a-z] | [a-z] ’ [bcdfglmnprtvz]      # a sign inside a word: K”ln, Bol’var
  | [a-z] [À-ÖØ-ÞŠŽ]                                    # a capital after a small letter: bignŠ
  | \b [ÔŠ] \b | \b é                                   # the word È: "Ô un frutto"
  | [A-Z] [Á-ÇÊËÍ-ÑÓ-ÖØÚ-ÞŠŽ] | [A-Z] [À-Þ] [A-Z]       # in capitals, an accent that Italian has not: CAFFÔ
  | [A-Z]{2} [ß-ÿ] (?<![àèìòù]) | [A-Z] [ß-ÿ] \ ? [A-Z]{2}  # or a small letter: PERã
"""
#: No DOS or Mac text reads like this. In a text that has it, "boh…" is what its author typed.
_TRUE_ACCENT = "[a-z][àèéìòù]"


def garbled_at(text: str, encoding: str = "utf_8") -> int | None:
    """The place of the first sign that no word has, in a text that was read with this encoding, or None."""
    found = re.search(_IN_NO_TEXT, text)
    if not found and encoding == "cp1252" and not re.search(_TRUE_ACCENT, text):
        found = re.search(_DOS_OR_MAC, text)
    return found.start() if found else None


def refuse_if_garbled(
    text: str, name: str, error: type[ItziError], *, advice: str, encoding: str = "utf_8"
) -> None:
    """Raise `error` at the first such sign. A lexicon is also checked before it is written, so that it opens again."""
    at = garbled_at(text, encoding)
    if at is not None:
        line_start = text.rfind("\n", 0, at) + 1
        shown = text[max(at - 20, line_start) : at + 20].partition("\n")[0]
        fault = f"{quoted(shown)} looks garbled, as if it were in another encoding; {advice}"
        raise located(error, Location(name, text.count("\n", 0, at) + 1), fault)

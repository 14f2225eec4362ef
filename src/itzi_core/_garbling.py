"""Signs that no word has, which show that a text was saved in an encoding that we do not read."""

import re

_IN_NO_TEXT = r"""(?x)
    \x00                                                # UTF-16 without its byte-order mark
  | [ÃÂÅ] [\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]        # UTF-8 that was once taken for Windows text: caffÃ¨
  | [a-z]Ã | â€ | âœ | ðŸ | ï»¿
  | ├ [^\x00-\x7f─] | ÔÇ | √ [^\x00-\x7f] | ‚Ä          # or for DOS or Mac text: caff├¿, caff√®
"""

#: What the accents of DOS and of old Macs look like in Windows-1252.
_DOS_OR_MAC = r"""(?x)
    [‚ƒ†‡ˆ‰‹Œ˜šœžŸ¡¢¤¥]
  | [a-z] [À-ÖØ-ÞŠŽ] | \b [ÔŠ] \b       # a capital that is out of place: bignŠ, "Ô un frutto"
  | [A-Z]{2} (?: [ãëéíñô] | [ËÔÞ]\b )      # the accent of a word in capitals: PERã, CAFFÔ
  | [A-Za-z] […•—·“„]                   # a sign where a final accent would be: bab…, per•, tiramis—
  | [A-Za-z] [”–‘] [a-z]                # a sign inside a word: K”ln, pi–ata
  | [a-z] \xa0 (?!\w)                   # maracujá, with a space for its á
"""
#: No DOS or Mac text reads like this. In a text that has it, "boh…" is what its author typed.
_TRUE_ACCENT = "[a-z][àèéìòù]"


def garbled_at(text: str, encoding: str) -> int | None:
    """The place of the first sign that no word has, in a text that was read with this encoding, or None."""
    found = re.search(_IN_NO_TEXT, text)
    if not found and encoding == "cp1252" and not re.search(_TRUE_ACCENT, text):
        found = re.search(_DOS_OR_MAC, text)
    return found.start() if found else None

"""From bytes to text, whatever program saved them."""

import codecs
import re

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
#: Windows-1252 is taken unless it has none of its own accents, and has signs where DOS or the old Mac have theirs.
_WINDOWS_ACCENT = rb"[a-z][\xe0\xe8\xe9\xec\xf2\xf9]"
_OTHER_ACCENT = rb"[a-z](?:[\x82\x88\x8a\x8d\x8e\x8f\x98\x9d]|[\x93\x95\x97](?![^\r\n,;\t]))"
#: UTF-8 that was read as one of those and saved again: caffÃ¨, caff├¿, caff√®.
_GARBLED = r"[ÃÂÅ](?![!-~])|â€|[├√][^\x00-\x7f]|‚Ä"


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, by the start of a file."""
    marked = next((encoding for bom, encoding in _BOMS if head.startswith(bom)), None)
    head = head[:400]
    for encoding, zeros in (("utf-16-le", head[1::2]), ("utf-16-be", head[0::2])):
        if marked is None and zeros.count(0) > len(head) / 3:
            return encoding
    return marked


def to_text(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text and its encoding. Raises `UnicodeDecodeError` if it is not in one that is given or marked."""
    if encoding := encoding or wide_encoding(data):
        return data.decode(encoding), encoding
    lines = data.decode(errors="surrogateescape").split("\n")
    # Line by line, since a line typed in an old editor may sit in a UTF-8 file.
    old = {at: line.encode(errors="surrogateescape") for at, line in enumerate(lines) if is_undecoded(line)}
    encoding = _legacy_encoding(b"\n".join(old.values())) if old else "utf-8"
    for at, line in old.items():
        lines[at] = line.decode(encoding, errors="replace")
    return "\n".join(lines), encoding


def is_undecoded(line: str) -> bool:
    """For text that was read with `errors="surrogateescape"`."""
    return not line.isascii() and re.search("[\udc80-\udcff]", line) is not None


def _legacy_encoding(data: bytes) -> str:
    if re.search(_WINDOWS_ACCENT, data) or not re.search(_OTHER_ACCENT, data):
        return "cp1252"
    return max(
        ("cp850", "mac-roman"), key=lambda name: len(re.findall("[àèéìòù](?![a-z])", data.decode(name)))
    )


def ungarbled(text: str) -> str:
    if text.isascii() or not re.search(_GARBLED, text):
        return text
    from ftfy import fix_encoding

    # ftfy leaves these in a lone word. An à ends in a no-break space, which may have been trimmed.
    text = re.sub("├[^\x00-\x7f]", lambda found: _undone(found[0], "cp850"), text)
    text = re.sub("(?<=[A-Za-z])√[^\x00-\x7f]", lambda found: _undone(found[0], "mac-roman"), text)
    return "\n".join(re.sub(r"(?<=[a-z])Ã(?!\w)", "à", fix_encoding(line)) for line in text.split("\n"))


def _undone(pair: str, encoding: str) -> str:
    try:
        return pair.encode(encoding).decode()
    except UnicodeError:
        return pair

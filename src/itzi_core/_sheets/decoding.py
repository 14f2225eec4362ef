"""The first stage: what kind of file it is, and its text."""

import re

from itzi_core._files import decode_as
from itzi_core.errors import InputError

_SAVE_AS = "save it as text, CSV or xlsx"
_OTHER_KINDS = {
    rb"%PDF": "a PDF",
    rb"\{\\rtf": "an RTF document",
    rb"\xd0\xcf\x11\xe0": "an old Office file, or one locked by a password",
    rb"\x89PNG|\xff\xd8\xff": "a picture",
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis": "an OpenDocument file",
    rb"PK\x03\x04(?=.*word/document\.xml)": "a Word document",
    rb"PK\x03\x04(?=.*Index/Document\.iwa)": "a Numbers or Pages file",
}
_PAGE = r"(?is)\s*(?:<!--.*?-->\s*)?<(?:!doctype|html|head|body|meta|table|\?xml)\b"

_CHAT = r"(?m)^\W{0,2}\d\d?[/.]\d\d?(?:[/.]\d+)?,? \d\d?[:.]\d\d[^\n]*?[]-] [^:\n]+: "


def is_workbook(data: bytes, name: str) -> bool:
    """By its content, since a name may lie. Raises `InputError` for a kind of file that we do not read."""
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, data, re.DOTALL):
            raise InputError(f"{name}: is {kind}, not a text, CSV or xlsx file; {_SAVE_AS}")
    return data.startswith(b"PK\x03\x04")


def text_of(data: bytes, name: str, encoding: str | None = None) -> tuple[str, str]:
    """The text without what copying leaves behind, terminal colours and NUL padding; and its encoding."""
    text, encoding = decode_as(data, name, InputError, encoding)
    if text.rstrip("\0").count("\0") > 1 + len(text) / 20 or re.search("[\1-\6]", text[:2000]):
        raise InputError(f"{name}: not a text, CSV or xlsx file; {_SAVE_AS}")
    if re.match(_PAGE, text[:2000]):
        raise InputError(
            f"{name}: is a web page (HTML or XML), not a list; copy its words into a file, or {_SAVE_AS}"
        )
    if re.match(_CHAT, text.lstrip()[:200]):
        raise InputError(f"{name}: is a chat, with its times and names; copy only the words into a file")
    return re.sub(r"\x1b\[[0-9;]*m|\0", "", text), encoding

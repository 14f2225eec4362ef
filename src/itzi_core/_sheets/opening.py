"""Telling what kind of file some bytes are. It goes by the content, since a file's name may be wrong."""

import re

from itzi_core.errors import InputError, Location, located

#: What to do about garbled text, in a command that has the option.
GIVE_THE_ENCODING = (
    "name the file's encoding with --encoding (cp1252 for Windows, cp850 for DOS, mac-roman for an old Mac, "
    "utf-16-le or utf-16-be for UTF-16 with no byte-order mark), or retype what is garbled"
)

#: How the files that we do not read begin.
_OTHER_KINDS = {
    rb"%PDF": "a PDF",
    rb"\{\\rtf": "an RTF document",
    rb"\xd0\xcf\x11\xe0": "an old Office file, or one locked by a password",
    rb"\x89PNG|\xff\xd8\xff": "a picture",
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis": "an OpenDocument file",
    rb"PK\x03\x04.*word/document\.xml": "a Word document",
    rb"PK\x03\x04.*Index/Document\.iwa": "a Numbers or Pages file",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|!--|html|head|body|meta|table|\?xml)": "a web page (HTML or XML)",
}


def is_workbook(data: bytes, name: str) -> bool:
    """True for xlsx and False for text. Any other kind of file that we recognise raises `InputError`."""
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, data, re.DOTALL):
            raise located(InputError, Location(name), f"is {kind}; save its words as text, CSV or xlsx")
    return data.startswith(b"PK\x03\x04")

"""What is wrapped around a saved game or room: its kind, the version of its format, and a checksum."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from itzi_core._text import quoted
from itzi_core.errors import SaveError


@dataclass(frozen=True)
class Envelope:
    """With the name "game", a save is `{"kind": "itzi-game", "format": 1, "checksum": ..., "game": ...}`."""

    name: str
    version: int  # the one that is written, and the newest that is read

    @property
    def kind(self) -> str:
        return f"itzi-{self.name}"

    def seal(self, content: Any) -> str:
        content = _parse(json.dumps(content))  # the checksum is of the content as it will be read
        head = {"kind": self.kind, "format": self.version, "checksum": checksum(content)}
        return json.dumps(head | {self.name: content})

    def open(self, text: str | bytes) -> Any:
        """The content of a save, which an editor may have laid out anew or turned into UTF-16."""
        if not isinstance(text, str | bytes):
            raise SaveError(f"a saved {self.name} is JSON text, not {quoted(text)}")
        try:
            return self._content(_parse(text.lstrip("\ufeff") if isinstance(text, str) else text))
        except json.JSONDecodeError as cause:
            where = f"line {cause.lineno}, column {cause.colno}"
            raise SaveError(
                f"the saved {self.name} is truncated or not JSON: {cause.msg} ({where})"
            ) from None
        except UnicodeDecodeError as cause:
            raise self.damaged(f"byte {cause.start} is not {cause.encoding.upper()} text") from None
        except (RecursionError, ValueError):
            raise self.damaged("it is nested too deep, or holds an endless number") from None

    def check_version(self, version: object) -> None:
        if type(version) is not int or version < 1:
            raise self.damaged(f"its format version is {quoted(version)}")
        if version > self.version:
            raise SaveError(
                f"save format version {version} is newer than this release reads ({self.version}); "
                "upgrade itzi-core"
            )

    def damaged(self, fault: object) -> SaveError:
        return SaveError(f"the saved {self.name} is damaged: {fault}")

    def _content(self, save: Any) -> Any:
        if not isinstance(save, dict) or save.get("kind") != self.kind:
            raise SaveError(f'this is not a saved {self.name}: it lacks "kind": "{self.kind}"')
        self.check_version(save.get("format"))
        if self.name not in save or save.get("checksum") != checksum(save[self.name]):
            raise self.damaged("its checksum does not match its content")
        return save[self.name]


def checksum(content: Any) -> str:
    """It finds accidental damage, whatever the layout of the JSON. It is no defence against forgery."""
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _parse(text: str | bytes) -> Any:
    return json.loads(text, parse_float=_whole_if_possible)


def _whole_if_possible(digits: str) -> float:
    """A JSON database may hand 1 back as 1.0, and the checksum must not mind."""
    number = float(digits)
    return int(number) if number.is_integer() else number

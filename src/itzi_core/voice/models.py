"""Finding a Whisper model: in a folder, in the hub's cache, or on the hub."""

import os
import re
from contextlib import suppress

from faster_whisper import WhisperModel
from faster_whisper.utils import _MODELS
from huggingface_hub import snapshot_download

from itzi_core._files import StrPath
from itzi_core._text import quoted
from itzi_core.errors import MissingDependencyError

#: docs/figures.md compares it with base.
DEFAULT_MODEL = "small"

_NEEDED = ("model.bin", "config.json", "tokenizer.json")
_FILES = [*_NEEDED, "preprocessor_config.json", "vocabulary.*"]
_CONVERT = (
    "ct2-transformers-converter --model {} --output_dir FOLDER --quantization int8 "
    "--copy_files tokenizer.json preprocessor_config.json"
)


def load(model: StrPath | None, workers: int) -> WhisperModel:
    name = os.fspath(model or os.environ.get("ITZI_VOICE_MODEL") or DEFAULT_MODEL)
    folder = name if os.path.isdir(name) else _from_hub(name)
    if missing := _missing(folder):
        raise MissingDependencyError(
            f"the speech model {quoted(name, 200)} has no {missing[0]}, so it is not in faster-whisper's format; "
            f"convert it: {_CONVERT.format(name)}"
        )
    try:
        whisper = WhisperModel(folder, device="cpu", compute_type="int8", num_workers=workers)
    except Exception as cause:  # the tokenizer raises the bare class
        raise MissingDependencyError(
            f"the speech model in {quoted(folder, 200)} is damaged ({quoted(cause)}); delete it and get it again"
        ) from None
    if not whisper.model.is_multilingual:
        raise MissingDependencyError(f"the speech model {quoted(name, 200)} knows only English")
    return whisper


def _missing(folder: str) -> list[str]:
    return [name for name in _NEEDED if not os.path.isfile(os.path.join(folder, name))]


def _from_hub(name: str) -> str:
    """The hub shows its progress on stderr. A model that is in the cache needs no network."""
    repository = _MODELS.get(name, name)
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", repository):
        raise MissingDependencyError(
            f"the speech model {quoted(name, 200)} is neither a folder nor a name such as base, small or OWNER/NAME"
        )
    with suppress(OSError, ValueError):
        folder = str(snapshot_download(repository, allow_patterns=_FILES, local_files_only=True))
        if not _missing(folder):
            return folder
    try:
        return str(snapshot_download(repository, allow_patterns=_FILES))
    except Exception as cause:  # of the HTTP client, which changes with the hub's version
        why = next(filter(None, str(cause).splitlines()), type(cause).__name__)
        raise MissingDependencyError(
            f"the speech model {quoted(repository, 200)} is no folder, and cannot be downloaded ({quoted(why, 80)}); "
            f"give a model's folder with --model, which you can make with: {_CONVERT.format('openai/whisper-small')}"
        ) from None

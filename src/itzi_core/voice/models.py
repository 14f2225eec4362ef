"""Finding a Whisper model: in a folder, in the cache of the Hugging Face hub, or on the hub itself."""

import logging
import os
import re
from pathlib import Path

from faster_whisper import WhisperModel, available_models, download_model

from itzi_core._files import StrPath
from itzi_core._text import quoted
from itzi_core.errors import MissingDependencyError

#: docs/figures.md compares it with base.
_DEFAULT_MODEL = "small"

#: The files of every model. The vocabulary is a .json in some, and a .txt in others.
_NEEDED = ("model.bin", "config.json", "tokenizer.json", "vocabulary.*")
_NAME_ON_THE_HUB = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_HOW_TO_CONVERT = (
    "ct2-transformers-converter --model openai/whisper-small --output_dir FOLDER --quantization int8 "
    "--copy_files tokenizer.json preprocessor_config.json"
)

_log = logging.getLogger("itzi.voice")


class _IncompleteError(Exception):
    """A model's folder lacks some files. The message lists them."""


def load(model: StrPath | None, workers: int) -> WhisperModel:
    """Open a model, given its size, its name on the hub or its folder. Raises `MissingDependencyError`."""
    name = os.fspath(model or os.environ.get("ITZI_VOICE_MODEL") or _DEFAULT_MODEL)
    try:
        return _open(name, workers) if os.path.isdir(name) else _from_hub(name, workers)
    except _IncompleteError as missing:
        raise MissingDependencyError(
            f"the speech model {quoted(name, 200)} has no {missing}; get it again, or if it is not in "
            f"faster-whisper's format, convert it as in: {_HOW_TO_CONVERT}"
        ) from None


def _from_hub(name: str, workers: int) -> WhisperModel:
    """The hub is asked nothing if the whole model is in the cache."""
    if name not in available_models() and not _NAME_ON_THE_HUB.fullmatch(name):
        raise MissingDependencyError(
            f"the speech model {quoted(name, 200)} is neither a folder nor a name such as base, small or OWNER/NAME"
        )
    lack = "is not on this computer"
    if folder := _cached(name):
        try:
            return _open(folder, workers)
        except _IncompleteError as missing:
            lack = f"has no {missing} in the cache"
    _log.warning("the speech model %s %s: downloading, which may take some minutes", quoted(name, 200), lack)
    try:
        folder = download_model(name)
    except Exception as cause:  # its class is an HTTP client's, and changes with the hub's version
        why = str(cause).strip().partition("\n")[0] or type(cause).__name__
        raise MissingDependencyError(
            f"the speech model {quoted(name, 200)} {lack}, and cannot be downloaded ({quoted(why, 80)}); "
            f"give a model's folder with --model, which you can make with: {_HOW_TO_CONVERT}"
        ) from None
    return _open(folder, workers)


def _cached(name: str) -> str | None:
    """The model's folder in the cache, whole or not, if it has one."""
    try:
        return str(download_model(name, local_files_only=True))
    except (OSError, ValueError) as cause:
        # Where the hub's client knows that files are missing, it raises an error which gives the folder.
        return getattr(cause, "snapshot_path", None)


def _open(folder: str, workers: int) -> WhisperModel:
    # We look before faster-whisper does, as it would quietly fetch a missing tokenizer from the hub.
    missing = [name for name in _NEEDED if not any(file.is_file() for file in Path(folder).glob(name))]
    if missing:
        raise _IncompleteError(", ".join(missing))
    try:
        whisper = WhisperModel(folder, device="cpu", compute_type="int8", num_workers=workers)
    except Exception as cause:  # the tokenizer raises a plain Exception
        raise MissingDependencyError(
            f"the speech model in {quoted(folder, 200)} is damaged ({quoted(cause)}); delete it and get it again"
        ) from None
    if not whisper.model.is_multilingual:
        raise MissingDependencyError(f"the speech model in {quoted(folder, 200)} knows only English")
    # Most models take sound in 80 bands, which is the default. One that takes 128, as large-v3 does, says so here.
    if whisper.model.n_mels != len(whisper.feature_extractor.mel_filters):
        raise _IncompleteError("preprocessor_config.json")
    return whisper

"""Writing lexicons in the style of the shipped files: one entry a line."""

from itzi_core._yaml import scalar
from itzi_core.lexicon.model import Lexicon
from itzi_core.lexicon.parts import EDITION_MARK, INHERITED, LISTS, SECTIONS, Entry
from itzi_core.lexicon.reader import ENTRY_LISTS, SETTINGS

_SINCE_FORMAT_2 = ("style", "kinds", "settled", "wordings", "hide", "unlikely")


def _flow(texts: tuple[str, ...]) -> str:
    return f"[{', '.join(map(scalar, texts))}]"


def entry_text(entry: Entry) -> str:
    options = [f"{key}: {_flow(texts)}" for key in ENTRY_LISTS if (texts := getattr(entry, key))]
    options += [f"inflect: {entry.inflect}"] if entry.inflect else []
    options += [f"kind: {scalar(entry.kind)}"] if entry.kind else []
    return f"{scalar(entry.name)}: {{{', '.join(options)}}}" if options else scalar(entry.name)


def settings_text(lexicon: Lexicon) -> dict[str, str]:
    """The settings that the lexicon states, as YAML values. The id is left to the file's name."""
    values = {key: scalar(value) for key in SETTINGS[1:] if (value := getattr(lexicon, key))}
    for key in LISTS:
        texts = getattr(lexicon, key)
        if texts or (texts is not None and key in INHERITED):
            values[key] = _flow(texts)
    return values


def oldest_format(lexicon: Lexicon) -> int:
    """The first version of the format that can hold a lexicon. We write that, so that older releases read it too."""
    names_an_edition = any(EDITION_MARK in name for name in lexicon.settled or ())
    if lexicon.within or names_an_edition or any(entry.kind for _, _, entry in lexicon.walk()):
        return 3
    is_stated = lexicon.settled is not None or any(getattr(lexicon, key) for key in _SINCE_FORMAT_2)
    return 2 if is_stated else 1


def lexicon_text(lexicon: Lexicon) -> str:
    settings = settings_text(lexicon)
    lines = [f"format: {oldest_format(lexicon)}", *(f"{key}: {value}" for key, value in settings.items())]
    for section in SECTIONS:
        if entries := getattr(lexicon, section):
            lines += ["", f"{section}:", *(f"  - {entry_text(entry)}" for entry in entries)]
    return "\n".join(lines) + "\n"

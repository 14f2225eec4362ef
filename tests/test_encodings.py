"""Bytes become the right text, or are refused with their line. Nothing is mended."""

import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import JUDGE, SAMPLES

from itzi_core import Deck, DeckError, InputError, Lexicon, LexiconError, curation
from itzi_core._files import decode
from itzi_core.marking import mark_batch

ACCENTED = "caffè tè babà Forlì però tiramisù perché CAFFÈ BABÀ FORLÌ PERÒ TIRAMISÙ maracujá Köln piñata Rémi".split()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["", "\r\n"])
def test_a_lone_word(encoding, end):
    assert [decode((word + end).encode(encoding), "a", InputError).strip() for word in ACCENTED] == ACCENTED


@given(st.lists(st.sampled_from([*ACCENTED, *"❌✓•\t\uf0a7’“🥝Ł\xa0–;\n «…"]), max_size=8).map("".join))
def test_utf_8_is_never_taken_for_windows_text(text):
    assert decode(text.encode(), "a", InputError) == text


@pytest.mark.parametrize(
    "text",
    ["È Dalí, Gaudí, Miró, Brontë", "boh… caffè", "• fico d’India – “dolce”", "Škoda", "CAFFè"],
)
def test_windows_text_stays_so(text):
    assert decode(text.encode("cp1252"), "a", InputError) == text


@pytest.mark.parametrize("encoding", ["cp850", "mac-roman"])
@pytest.mark.parametrize("word", ACCENTED)
def test_dos_and_mac_text_stops_until_its_encoding_is_named(write, word, encoding):
    path = write("a.txt", f"mela\r\n{word}\r\n".encode(encoding))
    with pytest.raises(InputError, match=r"a\.txt:2: .*--encoding"):
        curation.import_lexicon(path, clue="x", as_is=True)
    assert (
        curation.import_lexicon(path, clue="x", as_is=True, encoding=encoding).lexicon.entries[1].name == word
    )


@pytest.mark.parametrize("misread_as", ["cp1252", "cp850", "mac-roman"])
@pytest.mark.parametrize("word", ["caffè", "babà", "d’India"])
def test_text_that_was_garbled_earlier_stops(misread_as, word):
    with pytest.raises(InputError, match=r"a:2: .* looks garbled"):
        decode(f"mela\n{word}\n".encode().decode(misread_as).encode(), "a", InputError)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_stops_until_it_is_named(write, encoding):
    path = write("a.txt", "caffè\nlatte\n".encode(encoding))
    with pytest.raises(InputError, match=r":1: .*--encoding"):
        curation.import_lexicon(path, clue="x")
    assert curation.import_lexicon(path, clue="x", encoding=encoding).lexicon.entries[0].name == "caffè"


@pytest.mark.parametrize("word", ["caffÃ¨", "babÃ", "dâ€™India"])
def test_a_garbled_word_is_not_written_into_a_lexicon(write, word):
    path = write("a.yaml", "clue: È un coso\nentries: [mela]\n")
    with pytest.raises(LexiconError, match="looks garbled"):
        curation.add(path, [word])
    with pytest.raises(LexiconError, match="looks garbled"):
        curation.import_lexicon(
            write("a.txt", word), clue="x", encoding="utf-8", as_is=True, out=path, overwrite=True
        )
    assert [entry.name for entry in Lexicon.load(path).entries] == ["mela"]


def test_a_file_in_two_encodings_stops():
    with pytest.raises(InputError, match=r"a:1: .* looks garbled"):
        decode("caffè\n".encode() + "tè\n".encode("cp1252"), "a", InputError)


def test_every_reader_refuses_dos_text(write):
    def dos(name, text):
        return write(name, text.encode("cp850"))

    with pytest.raises(LexiconError, match=r":2: .*UTF-8"):
        Lexicon.load(dos("a.yaml", "clue: dolce\nentries: [babà]\n"))
    with pytest.raises(DeckError, match="UTF-8"):
        Deck.load(dos("d.yaml", (SAMPLES / "deck-1.yaml").read_text("utf-8")))
    with pytest.raises(InputError, match=r":2: .*UTF-8"):
        curation.decide_from_file(dos("d.csv", "clue;answer;decision\ndolce;babà;a\n"), folder="own")
    batch = dos("b.csv", "clue;answer\ndolce;babà\n")
    with pytest.raises(InputError, match=r":2: .*--encoding"):
        mark_batch(batch, judge=JUDGE)
    assert mark_batch(batch, judge=JUDGE, encoding="cp850").rows[0].answer == "babà"


def test_a_garbled_line_of_a_log_is_reported_and_the_others_are_read(write):
    line = json.dumps(JUDGE.check("animale", "zurlipò").to_dict(), ensure_ascii=False) + "\n"
    log = write("v.jsonl", line.encode() + line.encode("cp850") + line.encode("cp1252"))
    errors = []
    (doubt,) = curation.review(log, judge=JUDGE, on_error=errors.append)
    assert (doubt.answer, doubt.times, [error.split(":")[1] for error in errors]) == ("zurlipò", 2, ["2"])


def test_an_unknown_encoding(write):
    for name in ("klingon", "hex"):
        with pytest.raises(InputError, match="there is no encoding"):
            curation.import_lexicon(write("a.txt", "mela"), clue="x", encoding=name)


def test_a_check_does_not_import_the_detector():
    script = "import sys; from itzi_core.cli import main; main(['check', 'frutto', 'mela rossa']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert ("itzi_core._files" in modules, "charset_normalizer" in modules) == (True, False)

import csv
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from itzi_core import Entry, InputError, Lexicon, LexiconError
from itzi_core.curation import export, import_lexicon
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.own import spelled_out
from itzi_core.lexicon.shipped import SHIPPED

WORDS = ["caffè", "no", "007", "null", "tè verde"]


def names(path, **options):
    return [entry.name for entry in import_lexicon(path, clue="È una bevanda", **options).lexicon.entries]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "caffè\r\nno\r\n\r\n007\r\n null \r\ntè verde\r\ncaffè"),
        ("a.txt", "Bevande\n1. caffè\n2. no\n3. 007\n4. null\n5. tè verde\n"),
        ("a.txt", "# lista\nBevande:\n• caffè\n• no\n• 007\n• null\n•\ttè verde;\n"),
        ("a.txt", "Le mie bevande preferite\n\ncaffè\nno\n007\nnull\ntè verde\n"),
        ("a.txt", "caffè, no, 007, null, tè verde\n"),
        ("a.csv", 'Bevande\n"caffè"\nno\n="007"\nnull\n"tè verde"\n'),
        ("a.csv", "Classe 3B;;\n;;\nn;Parola;note\n1;caffè;\n2;no;\n;;\n3;007;\n4;null;\n5;tè verde;\n"),
        ("a.csv", 'sep=,\nword,note\ncaffè,"1,\n2"\nno,\n007\nnull,\ntè verde,\n'),
        ("a.txt", "[entries]\ncaffè\nno\n007\nnull\ntè verde\n[wrong]\nsasso\n"),
        ("a.tsv", "cosa\tvoti\ncaffè\t1\nno\t2,5\n007\t3\nnull\t4\ntè verde\t5\n"),
    ],
)
def test_words_that_yaml_would_take_for_values_stay_text(write, name, text, encoding):
    assert names(write(name, text.encode(encoding)), out="a.yaml") == WORDS
    assert [entry.name for entry in Lexicon.load("a.yaml").entries] == WORDS


def test_what_is_skipped_is_reported(write):
    skipped = import_lexicon(write("a.txt", "parola\nmela\npera\nMela\n"), clue="x").skipped
    assert [(skip.row, skip.cause) for skip in skipped] == [
        (1, "a title or header"),
        (4, "a duplicate of row 2"),
    ]


def test_an_ambiguous_column_names_the_option(write):
    path = write("a.csv", "italiano;inglese\nmela;apple\npera;pear\n")
    with pytest.raises(InputError, match=r"a\.csv:1: .*1 \('italiano'\), 2 \('inglese'\).*--column"):
        names(path)
    assert names(path, column="Inglese") == names(path, column=2, header=True) == ["apple", "pear"]
    with pytest.raises(InputError, match="no column 'tedesco'"):
        names(path, column="tedesco")


def test_a_column_of_names_is_not_taken_for_the_words(write):
    with pytest.raises(InputError, match="--column"):
        names(write("a.csv", "Nome;Che cosa beve\nAnna;latte\nLuca;tè\n"))


def test_nothing_is_overwritten_unasked(write):
    source, out = write("a.txt", "mela\n"), write("a.yaml", "mine")
    with pytest.raises(LexiconError, match="--force"):
        names(source, out=out)
    assert out.read_text() == "mine"
    with pytest.raises(InputError, match="is the list itself"):
        names(source, out=source, overwrite=True)
    names(source, out=out, overwrite=True)
    assert Lexicon.load(out) == Lexicon("a", "È una bevanda", ["mela"])


def test_files_past_the_limit_and_damaged_ones_are_refused(write, tmp_path):
    with zipfile.ZipFile(tmp_path / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (21 << 20))
    with zipfile.ZipFile(tmp_path / "merged.xlsx", "w") as archive:
        archive.writestr("xl/worksheets/sheet1.xml", '<mergeCell ref="A1:XFD1048576"/>')
    for path, cause in (
        (tmp_path / "bomb.xlsx", "unpacks to more than"),
        (write("large.txt", b"a\n" * (11 << 20)), "larger than"),
        (write("cut.xlsx", b"PK\x03\x04abc"), "not a readable xlsx"),
        (write("old.xls", b"\xd0\xcf\x11\xe0abc"), "old Office file"),
        (tmp_path / "merged.xlsx", "merged past row"),
        (write("empty.csv", ";;\n"), "holds no words"),
    ):
        with pytest.raises(InputError, match=cause):
            names(path)


def round_trip(lexicon, path):
    export(lexicon, out=path, overwrite=True)
    back = import_lexicon(path, clue=lexicon.clue)
    assert back.lexicon.replace(id=lexicon.id) == lexicon


@pytest.mark.parametrize("suffix", ["txt", "csv", "tsv"])
@pytest.mark.parametrize("clue", ["animale", "salume", "ha-le-ruote", "nazione"])
def test_a_shipped_lexicon_imports_back_the_same(tmp_path, clue, suffix):
    round_trip(spelled_out(Lexicon.load(SHIPPED / f"{clue}.yaml")), tmp_path / f"out.{suffix}")


AWKWARD = st.sampled_from(["parola", "entry", "section", "1. FC Köln", "[wrong]", "no", "sep=a"]) | st.text(
    "ab1è =+-@'\",;|:#.[]{}\\", min_size=1, max_size=6
).map(lambda text: " ".join(text.split())).filter(key_of)


@pytest.mark.parametrize("suffix", ["txt", "csv"])
@given(
    words=st.lists(AWKWARD, min_size=1, max_size=4, unique_by=key_of), aliases=st.lists(AWKWARD, max_size=2)
)
def test_any_lexicon_imports_back_the_same_and_runs_no_formula(tmp_path, suffix, words, aliases):
    path = tmp_path / f"out.{suffix}"
    round_trip(Lexicon("x", "È un coso", [Entry(words[0], tuple(aliases)), *words[1:]]), path)
    for delimiter in ",;":
        cells = [
            cell
            for row in csv.reader(io.StringIO(path.read_text("utf-8-sig")), delimiter=delimiter)
            for cell in row
        ]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]

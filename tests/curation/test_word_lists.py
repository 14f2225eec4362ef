"""Lists as people have them. The files are model-written."""

import json

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font
from support import ROOT

from itzi_core import InputError, Judge
from itzi_core._encodings import to_text
from itzi_core.curation import import_lexicon

FILES = ROOT / "tests" / "curation" / "files"
EXPECTED = dict(line.split("\t") for line in (FILES / "expected.tsv").read_text("utf-8").splitlines()[1:]) | {
    "msdos_cp850.csv": "tiramisù|babà|bignè",
    "phrases_first.txt": "pesce spada|pesce rosso|pesce|tonno|orata",
    "word_subbullets.txt": "tiramisù|babà|babà al rum|babà mignon|crostata",
}


def accepted(path, clue="È un frutto", **options):
    lexicon = import_lexicon(path, clue=clue, **options).lexicon
    return "|".join(text for entry in lexicon.entries for text in entry.spellings)


@pytest.mark.parametrize("name", [name for name in EXPECTED if EXPECTED[name] != "error"])
def test_files(name):
    assert accepted(FILES / name) == EXPECTED[name]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Frutta\nmela\npera\n", "mela|pera"),
        ("Mela\npera\nkiwi\n", "Mela|pera|kiwi"),
        ("Lista della spesa\nmela\npera\n", "mela|pera"),
        ("1) mela      3) kiwi\n2) pera      4) uva\n", "mela|kiwi|pera|uva"),
        ("K: kiwi\nL: -\nM: mela, mora\nP: pera\n", "kiwi|mela|mora|pera"),
        ("#001 mela\n#002 anguria (o cocomero)\n", "mela|anguria|cocomero"),
        ("perche'\nCAFFE'\nun po'\n", "perché|CAFFÈ|un po'"),
        ("Giacomo Balla (1871), pittore\nGiotto\nCimabue\n", "Giacomo Balla|Giotto|Cimabue"),
        ("Sbagliato;Giusto\naqua;acqua\nquore;cuore\n", "acqua|cuore"),
        ("mela\npera\nqueste sono le parole che abbiamo trovato oggi in classe\n", "mela|pera"),
        ("Le nostre risposte\nmela 4\npera 3\nkiwi 2\nTotale 9\n", "mela|pera|kiwi"),
        ("Da indovinare\n-----\nMela\nPera\n", "Mela|Pera"),
        ("Frutti con la M\nMela\n\nFrutti con la P\nPera\nFonte: www.example.org\n", "Mela|Pera"),
        ("Risposte giuste;Risposte sbagliate\nmela;sasso\npera;sedia\n", "mela|pera"),
        ("Frutti: mela, pera,\n\nFrutti rari: kiwi, uva\n", "mela|pera|kiwi|uva"),
        ("Nome\nmela\npera\n", "mela|pera"),
        ("\t⁃\tmela\n\t◦\tpera\n- [ ] kiwi 🥝\n", "mela|pera|kiwi"),
        ("Frutta: mela, fico\nd'India, pera e kiwi.\n", "mela|fico d'India|pera|kiwi"),
        ("mela\npera, kiwi\nuva\n", "mela|pera|kiwi|uva"),
        ("     12 mela\n      7 pera\n      7 kiwi\n", "mela|pera|kiwi"),
        ("Fiat 500\nApollo 13\nAC/DC\nEmilia - Romagna\n", "Fiat 500|Apollo 13|AC/DC|Emilia - Romagna"),
        ("| Parola | Note |\n|---|---|\n| mela | x |\n| pera | y |\n", "mela|pera"),
        ("mеla\nﬁco\nbabÃ\ntiramis√π\n", "mela|fico|babà|tiramisù"),
        ('{"frutti": [{"nome": "mela", "sinonimi": ["pomo"]}, {"nome": "pera"}]}', "mela|pomo|pera"),
        ("Classe;3B\n\nParola;Sbagliata?\nmela;\nsasso;sì\n", "mela"),
        ("Alunno;Parola;Giusta\nAnna;mela;✓\nLuca;sasso;✗\nZoe;pera;VERO\n", "mela|pera"),
    ],
)
def test_layouts(write, text, words):
    assert accepted(write("a.txt", text)) == words


@pytest.mark.parametrize("encoding", ["cp1252", "cp850", "mac-roman", "utf-16-le"])
def test_encodings(write, encoding):
    assert (
        accepted(write("a.txt", "caffè\r\ntiramisù\r\nmaracujá\r\n".encode(encoding)))
        == "caffè|tiramisù|maracujá"
    )


@pytest.mark.parametrize(
    "text", ["È Dalí, Gaudí, Miró, Brontë", "boh… gatto, ehm…", "mela—rossa “pera”", "Škoda"]
)
def test_windows_text_stays_so(text):
    assert to_text(text.encode("cp1252")) == (text, "cp1252")


def test_a_word_that_may_be_lost_is_told(write):
    for text, lost in (
        ("babà\nmela\n".encode("cp850"), [1]),
        ("mela\nzurlipo\n- pera\n- uva\n- kiwi\n", [2]),
    ):
        imported = import_lexicon(write("a.txt", text), clue="È un coso")
        assert ([skip.row for skip in imported.lost], imported.lexicon.entries[0].name) == (lost, "mela")
    with pytest.raises(InputError, match=":4: 'boh' is no mark"):
        accepted(write("a.csv", "parola;giusta\nmela;sì\nsedia;no\npera;boh\nkiwi;quasi\nuva;nì\n"), column=1)
    with pytest.raises(InputError, match="is the list itself"):
        accepted("a.txt", out="a.txt", overwrite=True)


def test_windows_punctuation_is_not_taken_for_dos(write):
    assert (
        accepted(write("a.txt", "• fico d’India\n• mela — rossa\n• pera…\n".encode("cp1252")))
        == "fico d’India|mela|pera"
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((FILES / "pagina-web.txt").read_bytes(), "is a web page"),
        ((FILES / "extra_cells.csv").read_bytes(), ":3: more cells than the header"),
        ("nome\nverbo\navverbio\n", "'nome' may be a header or a word"),
        ("Preferiti\nmela\npera\n", "--header or --no-header"),
        ("Parola;Visto\nmela;sì\nsasso;no\n", "--marks"),
        ("Parola;Giusta?\nmela;sì\npera;sì\nsasso;X\n", ":4: an X may mean"),
        ('parola,note\n"mela,a\npera",b\n', ":2: a quote is not closed"),
        ("[12/03/25, 18:02:40] Anna: mela, pera\n", "is a chat"),
        ("Parola;Sinonimi;Giusta?\n", "holds no words"),
        ("N.;Parola\n1;\n2;\n", "the column 'Parola' is empty"),
        ("tavolo    table\nsedia     chair\n", "--column"),
        ('["mela", "pe', "looks like JSON"),
        (b"\xd0\xcf\x11\xe0abc", "old Office file"),
    ],
)
def test_what_cannot_be_told_is_asked_or_named(write, content, cause):
    with pytest.raises(InputError, match=cause):
        accepted(write("a.csv", content))


def test_the_options_that_errors_name(write):
    assert accepted(write("a.txt", "nome\nverbo\n"), header=False) == "nome|verbo"
    assert accepted(write("a.txt", "Preferiti\nmela\npera\n"), header=True) == "mela|pera"
    seen = write("a.csv", "Parola;Visto\nmela;sì\nsasso;no\n")
    assert (accepted(seen, marks="visto"), accepted(seen, marks="none")) == ("mela", "mela|sasso")
    assert accepted(write("a.txt", "zurlo o burlo (x)\n"), as_is=True) == "zurlo o burlo (x)"
    assert accepted(write("a.txt", "Łódź\n".encode("cp1250")), encoding="cp1250") == "Łódź"


def test_a_teachers_marks_and_doubts(write):
    judge = Judge(lexicons=import_lexicon(FILES / "scheda-maestra.xlsx", clue="È un coso").lexicon)
    assert [judge.check("È un coso", word).reason for word in ("cocomeri", "carota")] == [
        "ok",
        "not_in_category",
    ]
    imported = import_lexicon(write("a.txt", "Marte\nPlutone?\nmaestro/a\ncaff?\n"), clue="È un coso")
    assert (imported.lexicon.disputed[0].name, imported.lexicon.entries[1].feminine) == (
        "Plutone",
        ("maestra",),
    )
    assert [skip.row for skip in imported.lost] == [4]


def test_an_awkward_workbook(tmp_path, itzi):
    book = Workbook()
    book.active.title = "Da leggere"
    for line in (
        "Parola",
        "Scrivi una parola in ogni riga del secondo foglio",
        "Non cambiare il nome delle colonne, grazie",
    ):
        book.active.append([line])
    sheet = book.create_sheet("Elenco")
    for number, text in enumerate(["Preferiti", "mela_x000D_\npera", '="kiwi"', "=B1&B2"], 1):
        sheet.cell(number, 150, text).font = Font(bold=number == 1)
    sheet["XFD1048576"].font = Font(bold=True)
    book.save(path := tmp_path / "a.xlsx")
    assert accepted(path) == "mela|pera|kiwi"
    result = itzi("lexicon", "import", path, "--clue", "È un coso", "--out", "x.yaml", "--dry-run")
    assert (
        "sheet 'Elenco', not 'Da leggere'; the header in row 1; the words in column 150 ('Preferiti')"
        in result.err
    )
    assert (result.code, "a.xlsx:4: skipped '': a formula with no saved value" in result.err) == (1, True)
    assert ("  - kiwi" in result.out, (tmp_path / "x.yaml").exists()) == (True, False)


def test_json_of_any_shape(write):
    assert accepted(write("a.json", json.dumps([["mela", 3], ["pera", 2]]))) == "mela|pera"
    groups = write("a.json", json.dumps({"rossi": ["mela", "ribes"], "verdi": ["kiwi"]}))
    with pytest.raises(InputError, match="--column"):
        accepted(groups)
    assert (accepted(groups, column="all"), accepted(groups, column="verdi")) == ("mela|kiwi|ribes", "kiwi")


def test_the_clue_names_the_sheet_and_the_column(tmp_path):
    book = Workbook()
    book.active.append(["cane"])
    for row in (["Stato", "Capitale"], ["Francia", "Parigi"]):
        (book["Capitali"] if "Capitali" in book else book.create_sheet("Capitali")).append(row)
    book.save(path := tmp_path / "a.xlsx")
    assert accepted(path, clue="Capitali europee") == "Parigi"

"""Lists as people have them: each gives the right words, or stops with its row and cause. All are model-written."""

import datetime

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill
from support import ROOT

from itzi_core import InputError, Judge
from itzi_core.curation import import_lexicon

FILES = ROOT / "tests" / "curation" / "files"
EXPECTED = dict(line.split("\t") for line in (FILES / "expected.tsv").read_text("utf-8").splitlines()[1:]) | {
    "extra_cells.csv": "tiramisù|crostata",
    "marked_wrong.txt": "mucca",
    "msdos_cp850.csv": "tiramisù|babà|bignè",
    "phrases_first.txt": "pesce spada|pesce rosso|pesce|tonno|orata",
    "true_apostrophes.txt": "Castelnovo ne' Monti|Vo'|Forlì",
    "word_subbullets.txt": "tiramisù|babà|babà al rum|babà mignon|crostata",
}
#: The files that stop: what the message says, and the arguments that settle it.
STOPS = {
    "alternative.txt": (":2: .*may be several words.*--as-is", None),
    "extra_cells.csv": (":2: .*has the note.*Also in doubt: row 3", {"skip": [3], "drop_notes": True}),
    "note-a-capo.csv": ("has the note.*--drop-notes", {"drop_notes": True}),
    "frequenze-dopo.txt": (":1: .*--drop-notes", {"drop_notes": True}),
    "marked_wrong.txt": (":3: 'Sbagliate:' is a heading.*--skip 3.*row.* 5", {"skip": [3, 4, 5]}),
    "msdos_cp850.csv": (":1: .*garbled.*--encoding", {"encoding": "cp850"}),
    "note-dopo-la-parola.txt": (":1: .*--drop-notes", {"drop_notes": True}),
    "mojibake.txt": (":2: .*garbled.*--encoding", None),
    "word_subbullets.txt": (":1: 'Dolci' may be a title.*--skip 1", {"skip": [1]}),
    "scheda-maestra.xlsx": ("holds other spellings.*--column", None),
    "pagina-web.txt": ("is a web page", None),
}


def accepted(path, clue="È un frutto", **options):
    lexicon = import_lexicon(path, clue=clue, **options).lexicon
    return "|".join(text for entry in lexicon.entries for text in entry.spellings)


@pytest.mark.parametrize("name", EXPECTED)
def test_files(name):
    message, options = STOPS.get(name, (None, {}))
    if message:
        with pytest.raises(InputError, match=message):
            accepted(FILES / name)
    if options is not None:
        assert accepted(FILES / name, **options) == EXPECTED[name]


@pytest.mark.parametrize(
    "text",
    [
        "mela\npera\nkiwi",
        "  mela \n\n\npera\n   kiwi\t\n\n",
        "mela\n\npera\n\nkiwi\n",
        "\tmela\n\tpera\n\tkiwi\n",
        "mela;\npera;\nkiwi.\n",
        "mela,\npera,\nkiwi,\n",
        '"mela"\n«pera»\n“kiwi”\n',
        "'mela', 'pera', 'kiwi'",
        "me\xadla\npera\u200b\n\xa0kiwi\n",
        "- mela\n* pera\n• kiwi\n",
        "-mela\npera\n-kiwi\n",
        "•\tmela\r\n•\tpera\r\n•\tkiwi\r\n",
        "o\tmela\no\tpera\no\tkiwi\n",
        "- [ ] mela\n- [ ] pera\n- [ ] kiwi\n",
        "✓ mela\n✓ pera\n✓ kiwi\n",
        "1. mela\n2) pera\n3 - kiwi\n",
        "1.\tmela\n2.\tpera\n3.\tkiwi\n",
        "1 - mela\n2 - pera\n3 - kiwi\n",
        "1° — mela\n2° — pera\n3° — kiwi\n",
        "👉 mela\n👉 pera\n👉 kiwi\n",
        "Frutta\n➡️ mela\n➡️ pera\n➡️ kiwi\n",
        "* **mela**\n* **pera**\n* **kiwi**\n",
        "Frutta di stagione:\nmela\npera\nkiwi\n",
        "I FRUTTI DEL MERCATO\n\nmela\npera\nkiwi\n",
        "1 mela\n2 pera\n3 kiwi\n",
        "a. mela\nb. pera\nc. kiwi\n",
        "I. mela\nII. pera\nIII. kiwi\n",
        "mela\npera\nMela\nkiwi\n",
        "Frutta\nmela\npera\nkiwi\n",
        "frutti\nmela\npera\nkiwi\n",
        "È un frutto\nmela\npera\nkiwi\n",
        "Nome\nmela\npera\nkiwi\n",
        "PAROLE\n======\nmela\npera\nkiwi\n",
        "I miei preferiti\n1. mela\n2. pera\n3. kiwi\n",
        "Classe 3B\nMaestra Rossi\n\nParola\nmela\npera\nkiwi\n",
        "Elenco dei frutti - classe 3B (2024/25)\n\nmela\npera\nkiwi\n",
        "```\nmela\npera\nkiwi\n```\n",
        "Gara di primavera\nFrutto\nmela\npera\nkiwi\n",
        "1. mela\n2. pera\n3. kiwi\n4.\n5.\n",
        "mela,pera,kiwi",
        "mela - pera - kiwi",
        "Frutta\nmela / pera / kiwi\n",
        "mela, pera,\nkiwi, ecc.\n",
        "FRUTTI\nClasse 2ª B - a.s. 2025/26\n\n1) mela\n2) pera\n3) kiwi\n",
        "Frutta: mela, pera, kiwi\n",
        "mela; pera; kiwi;\n",
        "mela\tpera\tkiwi\n",
        "mela | pera | kiwi\n",
        "I frutti della 3B\n\nmela, pera, kiwi\n",
        "mela, pera,\nkiwi\n",
        "mela;;\npera;;\n;;\nkiwi;;\n",
        ";mela\n;pera\n;kiwi\n",
        "1;mela\n2;pera\n3;kiwi\n",
        "mela,12\npera,7\nkiwi,7\n",
        "cosa\tvoti\nmela\t1\npera\t2,5\nkiwi\t3\n",
        "parola;\nmela;\npera;\nkiwi;\n",
        "Frutto;Colore\nmela;rosso\npera;giallo\nkiwi;verde\n",
        "Nome;Frutto preferito\nAnna;mela\nLuca;pera\nZoe;kiwi\n",
        'sep=,\nword,colour\nmela,"a,\nb"\npera,c\nkiwi,d\n',
        "Classe;3B\n\nN.;PAROLA;Note\n1;mela;\n;;\n2;pera;\nN.;PAROLA;Note\n3;kiwi;\n4;;\n",
        "La nostra gara;;\nid;parola;voti\n1;mela;3\n2;pera;0\n3;kiwi;1\n",
        "| Parola | Gusto |\n|---|---|\n| mela | dolce |\n| pera | dolce |\n| kiwi | aspro |\n",
        "Parola;Sbagliata?\nmela;\nsasso;sì\npera;\nkiwi;\n",
        "Alunno;Parola;Giusta\nAnna;mela;✓\nLuca;sasso;✗\nZoe;pera;VERO\nUgo;kiwi;sì\n",
        '["mela", " pera", "", null, "kiwi"]',
        '[{"id": 1, "nome": "mela"}, {"id": 2, "nome": "pera"}, {"id": 3, "nome": "kiwi"}]',
    ],
)
def test_what_people_do_to_a_list_changes_nothing(write, text):
    assert accepted(write("a.txt", text)) == "mela|pera|kiwi"


@pytest.mark.parametrize(
    ("clue", "words"),
    [
        ("È un frutto", "Mela|pera|KIWI|fico d’India"),
        ("È un frutto", "frutto della passione|frutti di bosco|mela della Val di Non|mano di Buddha|pera"),
        ("È un frutto", "mela|pera|lamponi|more|kiwi|pomodoro"),
        ("È un frutto", "zurlipo|mela|pera|kiwi|burlipo"),
        ("È un animale", "volpe|tasso|scoiattolo|cinghiale|picchio rosso"),
        ("È un luogo", "Isola d'Elba|Ca' Foscari|Reggio nell'Emilia|Cava de' Tirreni|Campo de' Fiori"),
        ("È una vitamina", "Vitamina A|Vitamina C|Vitamina D"),
        ("Si trova in cucina", "il forno|la pentola|lo scolapasta|l'apriscatole"),
        ("È un colore", "rosso|blu chiaro|verde|giallo"),
        ("È un comico", "Totò|Gigi e Andrea|Checco Zalone"),
        ("È un dolce", "Colomba|Pastiera|coniglio di cioccolato|Cassata|Pinoli"),
        ("È un animale", "cane|gatto|cavallo|pesce|mucca"),
        ("È un zurlo", "Zurlo Inventore|Zurlo Golosone|Zurlo Pittore|Zurletta"),
        ("È un puffo", "Puffetta|Grande Puffo|Tontolone|Puffo Inventore|Quattrocchi"),
        ("È un puffo", "Puffo Inventore|Puffo Golosone|Puffetta|Puffo Pittore"),
        ("È un Pokémon", "Pikachu|Bulbasaur|Mr. Mime|Ho-Oh|Farfetch'd|Flabébé"),
        ("È un compagno", "Mario Rossi|Anna Verdi|Luca De Santis|Sara Neri"),
        ("È un paese", "Cantù|S. Marino|Sant'Agata de' Goti|Vo'|Cà d'Andrea|Łódź"),
        ("È una parola", "CAFFE'|PERCHE'|PO'|CITTA'"),
        ("È un coso", "Fiat 500|Apollo 13|Emilia - Romagna"),
        ("È un gruppo", "Queen|AC/DC|U2|Pooh"),
        ("È giallo", "sole|banana|limone|pulcino|taxi"),
        ("È una parte del discorso", "nome|verbo|avverbio"),
        ("È un verbo", "correre|saltare|lavarsi i denti|dormire"),
        ("È un aggettivo", "bello|alto|simpatica|veloce"),
        ("Si trova nello zaino", "penna|quaderno|forbici|colori a cera|merenda|gomma"),
        ("È un formato di pasta", "spaghetti|penne|fusilli|lasagna|tortellini"),
        ("È un tipo di pane", "baguette|pane tartaruga|rosetta|ciabatta"),
        ("Fa pensare al Natale", "panettone|presepe|Babbo Natale|regali|renna|albero di Natale"),
        ("Si trova in giardino", "forbici|rosa|cancello|prato|altalena|tubo"),
        ("È un piatto", "pasta al forno|pane e salame|risotto alla milanese|pizza"),
    ],
)
def test_words_are_stored_as_written(write, clue, words):
    assert accepted(write("a.txt", words.replace("|", "\n")), clue) == words


@pytest.mark.parametrize(
    ("text", "row"),
    [
        # Titles that we do not understand, and layouts that we do not read
        ("Lista della spesa\nmela\npera\nkiwi\n", 1),
        ("Frutta di stagione\nmela\npera\nkiwi\n", 1),
        ("Frutta e verdura:\nmela\ncarota\n", 1),
        ("Frutti sbagliati:\ntavolo\nsedia\n", 1),
        ("Gli utensili\nlo scolapasta\nl'apriscatole\n", 1),
        ("❌ tavolo\n❌ sedia\n", 1),
        ("👍 mela\n🤔 sasso\n", 1),
        ("mela\n**sasso**\npera\n", 2),
        ("Cose buone:\nmela\npera\nkiwi\n", 1),
        ("# Per la gara\n\n- mela\n- pera\n- kiwi\n", 1),
        ("mela, pera e kiwi.\n", 1),
        ("Scartate: mela, pera, kiwi\n", 1),
        ('{"titolo": "Gara", "frutti": ["mela", "pera", "kiwi"]}', 1),
        ('[["mela", 3], ["pera", 2], ["kiwi", 1]]', 1),
        ("Frutti da cancellare\n\n- mela\n- pera\n", 1),
        # Headings
        ("mela\npera\n\nSbagliate:\ntavolo\n", 4),
        ("mela\npera\nsbagliate\ntavolo\n", 3),
        ("mela\npera\nkiwi\nda non accettare\ntavolo\n", 4),
        ("mela\npera\nkiwi\n\nNO\ntavolo\n", 5),
        ("mela\npera\nkiwi\n# altre\ntavolo\n", 4),
        ("Da non accettare:\ntavolo\nsedia\n", 1),
        ("Parole sbagliate\ntavolo\nsedia\n", 1),
        ("Frutta\nmela\npera\nVerdura\ncarota\n", 4),
        ("frutta\nmela\npera\nkiwi\nverdura\ncarota\nzucchina\n", 5),
        ("Mela\nPera\n\nAgrumi\nArancia\nLimone\n", 4),
        ("mela\npera\nkiwi\nesotici\nmango\n", 4),
        ("ESTATE\npesca\nmelone\nINVERNO\narancia\n", 1),
        ("Estate\nPesca\nMelone\n\nInverno\nArancia\n", 1),
        ("- mela\n- pera\nA casa\n- kiwi\n", 3),
        ("- agrumi\n  - arancia\n  - limone\n- mela\n", 1),
        ("estate\nmela\npera\n", 1),
        ("Personaggi\nZurlo\nBurlo\nTurlo\n", 1),
        ("zurlipo\n- mela\n- pera\n- kiwi\n", 1),
        ("K: kiwi\nM: mela\n", 1),
        ("M\nmela\n\nP\npera\n", 1),
        ("mela\npera\n-----\nsasso\nsedia\n", 4),
        # What stands around a list
        ("mela\npera\nPagina 1 di 2\nkiwi\n", 3),
        ("mela\npera\n2\nkiwi\n", 3),
        ("mela\npera\nkiwi\necc.\n", 4),
        ("mela\npera\nkiwi\n...\n", 4),
        ("Mela\nPera\nKiwi\nMaria Rossi\n", 4),
        ("mela\npera\nkiwi\n\nInviato da iPhone\n", 5),
        ("mela\npera\nwww.example.org\n", 3),
        ("mela\npera\nqueste sono le parole che abbiamo trovato oggi\n", 3),
        ("[12/03/25, 18:02:40] Anna: mela\n[12/03/25, 18:02:44] Luca: pera\n", 1),
        ("parola;voti\nmela;3\npera;2\nTotale;5\n", 4),
        # Marks and remarks
        *((f"mela\npera\n{line}\nkiwi\n", 3) for line in ("sasso ❌", "❌ sasso", "sasso (sbagliato)")),
        *((f"mela\npera\n{line}\nkiwi\n", 3) for line in ("sasso NO", "sasso x", "uva ok", "uva?", "uva*")),
        *((f"mela\npera\n{line}\nkiwi\n", 3) for line in ("~~uva~~", "uva - buona", "uva 3", "uva, fico")),
        *((f"mela\npera\n{line}\nkiwi\n", 3) for line in ("uva fico", "uva e fico", "uva o sasso", "uva1")),
        ("✓ mela\n☐ sasso\n", 1),
        ("[x] mela\n[ ] sasso\n", 1),
        ("+ mela\n- sasso\n", 1),
        ("parola;visto\nmela;sì\nsasso;no\n", 1),
        ("parola;punti\nmela;1\nsasso;0\n", 1),
        ("parola;note\nmela;\nsasso;non vale\n", 1),
        ("parola;scelta\nmela;x\nsasso;\n", 1),
        ("parola;categoria\nmela;frutto\ncarota;verdura\n", 1),
        ("form,entry,status\nmele,mela,valid\nsasso,sasso,invalid\n", 1),
        ("parola;giusta\nmela;sì\npera;boh\n", 3),
        ("parola;giusta\nmela;sì\npera;\n", 3),
        ("parola;giusta\nmela;sì\nsasso;X\n", 3),
        ("parola;giusta\nmela;sì\nMela;no\n", 3),
        ("n;parola\n1;mela\nSbagliate;\n2;sasso\n", 1),
        ('{"giuste": ["mela"], "sbagliate": ["sasso"]}', 1),
        ('{"mela": true, "sasso": false}', 1),
        ('[{"parola": "mela", "attivo": true}, {"parola": "sasso", "attivo": false}]', 1),
        ("parola;commento\nmela;bene\nsasso;ma dai\n", 2),
        ("parola;maestra\nmela;\npomodoro;è una verdura\n", 3),
        ("mela, pera, kiwi ecc.\n", 1),
        ("parola;voto\nmela;10\nsasso;0\n", 1),
        ("parola;note\nmela;\npera;\nkiwi;\nsasso;ma dai\n", 5),
        ("Da cancellare\nparola;n\nsasso;3\n", 1),
        # Exports that were edited
        *(
            (f"[entries]\nmela\n{line}\nsasso\n", 3)
            for line in ("Sbagliate:", "[sbagliate]", "uva ❌", "uva (no)")
        ),
        ("entry,section,note\nmela,entries,\nsasso,entries,non vale\n", 3),
        ("entry,section\nmela,entries\nsasso ❌,entries\n", 3),
        # Columns
        ("mela;apple\npera;pear\n", 1),
        ("mela, pera\nkiwi, uva\n", 1),
        ("Nome;Che cosa beve\nAnna;latte\nLuca;tè\n", 1),
        ("Parola 1;Parola 2\nmela;pera\n", 1),
        ("Sbagliato;Giusto\naqua;acqua\n", 1),
        ("tavolo    table\nsedia     chair\n", 1),
        ("mela pera kiwi zurlipo", 1),
        ('parola,note\n"mela,a\npera",b\n', 2),
        ('["mela", "pe', 1),
        # Letters that are lost or are not what they seem
        *((f"mela\npera\n{line}\n", 3) for line in ("caff?", "tiramis\ufffd", "bab…", "bignŠ", "mеla")),
        ("mela\npera\ncaff&egrave;\n", 3),
    ],
)
def test_what_is_not_understood_stops_at_its_row(write, text, row):
    with pytest.raises(InputError) as stop:
        accepted(write("a.txt", text))
    assert stop.value.line == row, stop.value


@pytest.mark.parametrize(
    ("text", "option", "arguments", "words"),
    [
        ("tavolo\nmela\npera\n", "--no-header", {"header": False}, "tavolo|mela|pera"),
        ("Estate\nmela\npera\n", "--skip 1", {"skip": [1]}, "mela|pera"),
        ("Parola;Visto\nmela;sì\nsasso;no\n", "--marks 2", {"marks": 2}, "mela"),
        ("Parola;Visto\nmela;sì\nsasso;no\n", "--marks none", {"marks": "none"}, "mela|sasso"),
        ("mela\npera\nzurlo o burlo (x)\n", "--as-is", {"as_is": True}, "mela|pera|zurlo o burlo (x)"),
        ("Ugo\nLia\nIo, tu\n", "--as-is", {"as_is": True}, "Ugo|Lia|Io, tu"),
        ("Nome;Origine\nmela;Asia\npera;Europa\n", "--column", {"column": "nome"}, "mela|pera"),
        ("it;en\nmela;apple\npera;pear\n", "--column", {"column": "EN"}, "apple|pear"),
        ("it;en\nmela;apple\npera;pear\n", "--header", {"column": 1, "header": True}, "mela|pera"),
        ("mela 🍎\npera (abate)\nkiwi x2\n", "--drop-notes", {"drop_notes": True}, "mela|pera|kiwi"),
        ("Parola;Note\nmela;rossa\npera;\n", "--drop-notes", {"drop_notes": True}, "mela|pera"),
        *(
            ("mela\ncaffè\n".encode(codec), codec, {"encoding": codec}, "mela|caffè")
            for codec in ("utf-16-le", "utf-16-be")
        ),
        ("mela\nAltri:\npera\n", "--skip 2", {"skip": [2]}, "mela|pera"),
        ("Łódź\n".encode("cp1250"), "--encoding", {"encoding": "cp1250"}, "Łódź"),
    ],
)
def test_the_option_that_a_stop_names_settles_it(write, text, option, arguments, words):
    path = write("a.txt", text)
    with pytest.raises(InputError, match=option):
        accepted(path)
    assert accepted(path, **arguments) == words


@pytest.mark.parametrize(
    "text", ["", ";;\n", "Parola;Sinonimi;Giusta?\n", "N.;Parola\n1;\n2;\n", "[]", "parola\n"]
)
def test_a_list_with_no_words(write, text):
    with pytest.raises(InputError, match="holds no words"):
        accepted(write("a.csv", text))


@pytest.mark.parametrize(
    ("text", "plural", "is_valid"),
    [("Mela\nPera\n", "pere", True), ("MELA\nPERA\n", "pere", True), ("Roma\nMilano\n", "Milani", False)],
)
def test_capitals_make_no_name_of_a_noun(write, text, plural, is_valid):
    lexicon = import_lexicon(write("a.txt", text), clue="È un coso").lexicon
    assert Judge(lexicons=lexicon, typos=False).check("È un coso", plural).is_valid == is_valid


def test_a_header_with_an_accent(write):
    assert accepted(write("a.csv", "Città;Regione\nRoma;Lazio\nBari;Puglia\n"), "È una città") == "Roma|Bari"


def test_a_teachers_marks():
    judge = Judge(lexicons=import_lexicon(FILES / "scheda-maestra.xlsx", clue="È un coso", column=1).lexicon)
    reasons = [judge.check("È un coso", word).reason for word in ("angurie", "carota")]
    assert reasons == ["ok", "not_in_category"]


@pytest.mark.parametrize("note", ["(sbagliato)", "❌", "- non vale", "(forse?)", "[x]"])
def test_a_note_that_doubts_its_word_is_never_dropped(write, note):
    with pytest.raises(InputError, match=r":3: .*--skip 3"):
        accepted(write("a.txt", f"mela (rossa)\npera\nsasso {note}\n"), drop_notes=True)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row if isinstance(row, list) else [row])
    return book


@pytest.mark.parametrize(
    ("attribute", "value", "cause"),
    [
        ("font", Font(strike=True), "struck through"),
        ("font", Font(color="FFFF0000"), "written in the colour"),
        ("fill", PatternFill("solid", fgColor="FFFFC7CE"), "filled with the colour"),
        ("comment", Comment("non vale", "maestra"), "commented on"),
        ("value", "=B1&B2", "a formula with no saved value"),
        ("value", "#REF!", "the error #REF!"),
        ("value", datetime.date(2020, 1, 2), "a date"),
        ("value", "caffÃ¨", "garbled"),
    ],
)
def test_a_cell_that_is_marked_or_lost_stops(attribute, value, cause):
    book = workbook(Foglio1=["Parola", "mela", "uva", "pera"])
    setattr(book.active["A3"], attribute, value)
    book.save("a.xlsx")
    with pytest.raises(InputError, match=f":3: .*{cause}.*--skip 3"):
        accepted("a.xlsx")
    assert accepted("a.xlsx", skip=[3]) == "mela|pera"


def test_an_awkward_workbook():
    book = workbook(Istruzioni=["Scrivi una parola in ogni riga"], Elenco=[], Vuoto=[])
    sheet = book["Elenco"]
    for number, text in enumerate(["Parole", "mela", "pera", 7], 1):
        sheet.cell(number, 150, text).font = Font(bold=number == 1)
    sheet.cell(4, 150).number_format = "000"
    sheet["XFD1048576"].font = Font(bold=True)
    book.save("a.xlsx")
    assert accepted("a.xlsx") == "mela|pera|007"


def test_the_sheet_is_chosen_only_if_no_other_may_hold_words():
    workbook(Frutti=["mela"], Foglio2=["pera"]).save("a.xlsx")
    with pytest.raises(InputError, match=r"'Frutti', 'Foglio2'.*--sheet"):
        accepted("a.xlsx")
    assert accepted("a.xlsx", sheet="foglio2") == "pera"


def test_the_command_tells_what_it_did(itzi, write, tmp_path):
    path = write("a.txt", "Frutta\nmela (rossa)\npera\nAltri:\nsasso\nMela\n")
    command = ("lexicon", "import", path.name, "--clue", "È un frutto", "--out", "x.yaml")
    assert itzi(*command).code == 2
    result = itzi(*command, "--skip", "4-5", "--drop-notes", "--dry-run")
    assert (result.code, "  - pera" in result.out, (tmp_path / "x.yaml").exists()) == (0, True, False)
    assert [line.split(": ")[1] for line in result.err.splitlines()[1:6]] == [
        f"a.txt:{row}" for row in (1, 2, 4, 5, 6)
    ]


@pytest.mark.parametrize(
    ("entry", "right", "wrong"),
    [
        ("CAFFE'", ["caffè", "caffe'", "il CAFFÈ"], ["caffe"]),
        ("tiramisu’", ["tiramisù"], ["tiramisu"]),
        ("TE' VERDE", ["tè verde"], ["te verde"]),
        ("Vo'", ["Vo'", "Vo’"], ["Vò", "Vo"]),
        ("Castelnovo ne' Monti", ["Castelnovo ne' Monti"], ["Castelnovo né Monti"]),
        ("caffè", ["caffè", "'caffè'"], ["caffe", "caffé", "caffe'"]),
    ],
)
def test_a_strict_judge_reads_the_apostrophes_of_a_list(write, entry, right, wrong):
    lexicon = import_lexicon(write("a.txt", f"{entry}\n"), clue="È un coso", as_is=True).lexicon
    judge = Judge(lexicons=lexicon, strict_spelling=True)
    assert [answer for answer in right + wrong if judge.check("È un coso", answer).is_valid] == right


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("acqua - acquario - acquazzone\nsubacqueo - acquedotto\n", "--drop-notes"),
        ("acqua - acquario\ncuore - cuoco\n", "--skip"),
        ("mela (rossa)\npera - kiwi\n", "--drop-notes"),
        ("agrumi (arancia, limone)\nmela\n", "--drop-notes"),
        ("anguria / cocomero\nmela\n", "--skip"),
        ("mela, pera, zz7-q9, kiwi\n", "--skip"),
    ],
)
def test_no_option_is_advised_that_would_lose_words(write, text, option):
    with pytest.raises(InputError, match=":1: ") as stop:
        accepted(write("a.txt", text))
    assert option not in str(stop.value)


def test_a_cell_with_two_words_stops():
    workbook(Foglio1=["Parola", "mela", "uva\nfico", "pera"]).save("a.xlsx")
    with pytest.raises(InputError, match=r":3: .*several words"):
        accepted("a.xlsx")

import pytest


@pytest.fixture
def log(itzi, write):
    table = "clue,answer\nanimale,zurlipo\nanimale,zurlipo\nanimale,burlipo\nnulla,x\n"
    return write("log.jsonl", itzi("check", "--batch", "-", "--json", stdin=table).out)


def test_the_next_check_knows_what_was_added_or_removed(itzi):
    assert itzi("lexicon", "add", "animale", "zurlipo", "--alias", "burlipo").code == 0
    assert itzi("lexicon", "remove", "animale", "leone").code == 0
    assert [itzi("check", "animale", word).code for word in ("burlipo", "leone")] == [0, 1]
    assert itzi("lexicon", "remove", "animale", "leone").code == 1
    assert itzi("lexicon", "lint").code == 0


def test_import_lint_coverage_export(itzi, write):
    source = write("a.txt", "Parole\nelefnate\noca\noca\n")
    result = itzi("lexicon", "import", source, "--clue", "È un coso", "--out", "coso.yaml")
    assert (result.code, result.err.count("skipped")) == (0, 2)
    assert "coso.yaml:5: spelling: 'elefnate'" in itzi("lexicon", "lint", "coso.yaml").out
    assert itzi("lexicon", "coverage", "coso.yaml").out.splitlines()[1].startswith("coso  -  -  -  -  1")
    assert itzi("lexicon", "export", "coso.yaml").out == "elefnate\noca\n"


def test_review_at_a_prompt_then_diff(itzi, log, own_folder):
    result = itzi("lexicon", "review", log, "--ask", stdin="boh\na\n")
    assert result.out.index("zurlipo (seen 2") < result.out.index("burlipo (seen 1")
    result = itzi("lexicon", "diff", "animale", own_folder / "animale.yaml", "--log", log)
    assert (result.code, result.out) == (
        1,
        "+ zurlipo (listed)\nflips: animale: zurlipo: unsure -> valid (logged 2)\n",
    )


def test_review_through_a_spreadsheet(itzi, log, tmp_path):
    itzi("lexicon", "review", log, "--out", "d.csv")
    table = tmp_path / "d.csv"
    assert table.read_bytes().startswith(b"\xef\xbb\xbfdecision;clue;answer;")  # As Italian Excel reads it.
    table.write_bytes(table.read_bytes().replace(b"\n;", b"\nreject;"))
    assert itzi("lexicon", "review", "--decisions", table, "--lexicons", "mine").code == 0
    assert itzi("check", "animale", "burlipo", "--lexicons", "mine").code == 1


def test_coverage_as_csv_counts_all_answers_or_the_familiar_ones(itzi, write):
    path = write("x.yaml", "{clue: X, familiar: [ape], entries: [asino, bue]}")
    assert "\nx,2,1,0," in itzi("lexicon", "coverage", path, "--csv").out
    assert "\nx,1,0,0," in itzi("lexicon", "coverage", path, "--csv", "--familiar").out


@pytest.mark.parametrize(
    ("name", "settings", "is_noted"),
    [
        ("animale.yaml", "clue: È un animale", True),
        ("animale.yml", "clue: Le mie bestie", True),
        ("bestie.yaml", "clue: è un ANIMALE", True),
        ("animale.yaml", "id: animale, clue: È un animale", False),
        ("animale.yaml", "extends: animale", False),
        ("bestie.yaml", "clue: È un coso", False),
    ],
)
def test_a_file_does_not_replace_a_shipped_list_unnoticed(itzi, write, own_folder, name, settings, is_noted):
    write(own_folder / name, f"{{{settings}, entries: [zurlipo]}}")
    assert ("'extends: animale'" in itzi("check", "animale", "leone").err) == is_noted


@pytest.mark.parametrize("word", [["negro"], ["zurlipo", "--alias", "negro"]])
def test_a_slur_is_not_added(itzi, word):
    assert "is a slur" in itzi("lexicon", "add", "animale", *word).err

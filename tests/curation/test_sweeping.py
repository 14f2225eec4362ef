import pytest

from itzi_core import InputError, Judge, Lexicon, curation


def test_a_curator_is_walked_through_a_kind(itzi, write):
    path = write("x.yaml", "# mine\nclue: Fa la farina\nentries: [grano]\n")
    words = itzi("lexicon", "sweep", path, "cereale", "--list").out.splitlines()
    assert "farro" in words and "grano" not in words
    pages = "\n\n" * ((len(words) - 1) // 24)
    assert itzi("lexicon", "sweep", path, "cereale", stdin=f"99\n1-2\n3\n{pages}y\n").code == 0
    lexicon = Lexicon.load(path)
    assert [entry.name for entry in lexicon.entries + lexicon.disputed] == ["grano", *words[:3]]
    assert (lexicon.settled, path.read_text().startswith("# mine\nformat: 2\n")) == (("cereale",), True)
    assert Judge(lexicons=path).check("x", "quinoa").status == "unsure"  # it is also a plant
    assert itzi("lexicon", "sweep", path, "piante", "--settle").code == 0
    assert Judge(lexicons=path).check("x", "quinoa").status == "invalid"
    assert "cereale " in itzi("lexicon", "sweep", path).out


def test_stopping_keeps_the_words_and_settles_nothing(itzi, write):
    path = write("x.yaml", "clue: Fa la farina\n")
    itzi("lexicon", "sweep", path, "cereale", stdin="1\nq\n")
    assert (len(Lexicon.load(path).entries), Lexicon.load(path).settled) == (1, None)


@pytest.mark.parametrize(
    "text",
    [
        "{clue: X, entries: [a]}",
        "format: 1\nclue: X\nsettled:\n  - pesce\nentries: [a]",
        "entries: [a]\nclue: X\nsettled:",
    ],
)
def test_settling_keeps_any_layout(write, text):
    path = write("x.yaml", text)
    before = Lexicon.load(path)
    assert curation.settle(path, ["mobile"]).changed == ["mobile"]
    assert Lexicon.load(path) == before.replace(settled=[*(before.settled or ()), "mobile"])
    assert curation.settle(path, "mobile").unchanged == ["mobile"]
    with pytest.raises(InputError, match="unknown kind"):
        curation.settle(path, ["mobili"])


def test_settling_more_of_a_shipped_clue_keeps_what_it_had(tmp_path):
    curation.settle("a-scuola", ["persona"], folder=tmp_path)
    assert all(kind.settled for kind in curation.kinds("a-scuola", ["persona", "pesce"], lexicons=tmp_path))


def test_lint_reports_a_category_that_disputes_its_own_members(write):
    path = write(
        "x.yaml", "clue: È un vivente\nincludes: [mammifero]\nhide: [pesce]\ndisputed: [uomo, virus]\n"
    )
    assert [(p.line, p.code) for p in curation.lint(path)] == [(3, "include"), (4, "contradiction")]


def test_a_curator_narrows_a_clue_page_by_page(itzi, tmp_path):
    command = ("lexicon", "narrow", "frutto", "È un frutto zurlo", "--lexicons", tmp_path / "mine")
    first, second, third, *_ = curation.senses_to_ask("frutto")
    assert itzi(*command, stdin="1\n2\nq\n").code == 0
    judge = Judge(lexicons=tmp_path / "mine")
    verdicts = [
        judge.check("È un frutto zurlo", word).status for word in (first, second, third, "feijoa", "tavolo")
    ]
    assert verdicts == ["valid", "unsure", "invalid", "unsure", "invalid"]
    written = Lexicon.load(tmp_path / "mine" / "frutto-zurlo.yaml")
    assert (written.within, len(written.entries)) == (("frutto",), 1)
    assert "a wording of animale itself" in itzi(*command[:3], "Animali", *command[4:], stdin="1\n\n").err
    assert f" {first} " not in itzi(*command, stdin="q\n").out
    assert "a wording of frutto itself" in itzi(*command[:3], "Frutti", *command[4:], stdin="1\n\n").err


def test_clues_shows_how_a_card_is_read(itzi):
    assert "frutto and clue e-rosso" in itzi("clues", "È un frutto rosso").out
    assert "read as: citta and fact spagna" in itzi("check", "Città spagnole", "Madrid", "--explain").out

import pytest

from itzi_core import Judge, Lexicon, LexiconError

TEXT = "clue: È una città\nentries:\n  - Forlì\n  - no\n  - 007\n  - 1:30\n  - null\n"


def test_the_smallest_file(write):
    judge = Judge(
        lexicons=[write("pokemon.yaml", "{clue: È un Pokémon, entries: [Pikachu, Eevee]}")], builtin=False
    )
    assert [tuple(clue)[:3] for clue in judge.clues()] == [("pokemon", "È un Pokémon", "partial")]
    reasons = [judge.check("È un Pokémon", answer).reason for answer in ("pikaciu", "Mew", "un pokemon")]
    assert reasons == ["ok", "unknown_word", "clue_echo"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_load_the_same_however_they_are_saved(write, encoding, newline):
    lexicon = Lexicon.load(write("x.yaml", TEXT.replace("\n", newline).encode(encoding)))
    assert lexicon == Lexicon("x", "È una città", ["Forlì", "no", "007", "1:30", "null"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", r":1: the file is empty"),
        ("- a\n", r":1: a lexicon must be a mapping"),
        ("entries: [a]\n", r":1: the key 'clue' is missing"),
        ("clue: x\nentries: [a\nwrong: [b]\n", r":3: bad YAML"),
        ("clue: x\nentries:\n\t- a\n", r":3: bad YAML.*tabs"),
        ("clue: x\nentrys: [a]\n", r":2: unknown key 'entrys'"),
        ("clue: x\nentries: [a]\nentries: [b]\n", r":3: the key 'entries' is given twice"),
        ("clue: x\nnew: key\nformat: 4\n", r":3: format version 4 is newer"),
        ("clue: x\ncoverage: tutto\n", r":2: coverage must be one of"),
        ("clue: x\ntails: [colours]\n", r":2: unknown tail group"),
        ("clue: x\nentries: a, b\n", r":2: entries must be a list"),
        ("clue: x\nentries:\n  - a\n  - '?!'\n", r":4: .*no letter or digit"),
        ("clue: x\nentries:\n  - a: {alias: [b]}\n", r":3: unknown key 'alias'"),
        ("clue: x\nentries:\n  - Rambo: la vendetta\n", r":3: .*put it in quotes"),
        ("clue: x\nentries:\n  - a\x07\n", r":3: .*control character"),
        ("clue: x\nincludes: [nessuno]\n", r":2: includes 'nessuno', but no clue"),
        ("extends: nessuno\n", r":1: extends 'nessuno', but no clue"),
        ("clue: x\nincludes: [bad]\n", r":2: include cycle: bad -> bad"),
        ("extends: uccello\nincludes: [animale]\n", r":2: include cycle: uccello -> animale -> uccello"),
        ("clue: x\nentries: &a [a, a]\nwrong: [*a, *a]\n", r":3: YAML aliases"),
        pytest.param("clue: x\nentries: " + "[" * 100_000, r":2: .*nest(ed too deep|ing depth)", id="deep"),
        ("clue: x\nentries: " + "[" * 20 + "]" * 20, r":2: nested too deep"),
        pytest.param("#" * (21 << 20), r": larger than the limit of 20 MB", id="large"),
        ("clue: x\n---\nclue: y\n", r":2: a second YAML document"),
    ],
)
def test_a_broken_file_names_its_line_and_cause(write, text, message):
    with pytest.raises(LexiconError, match=r"bad\.yaml" + message):
        Judge(lexicons=[write("bad.yaml", text)])


def test_pasted_text_loads_the_same(write):
    pasted = "```yaml\nclue:\xa0E\u0300 una citta\u0300\nentries: [For\xadli\u0300]\n```\n"
    assert Lexicon.load(write("x.yaml", pasted)) == Lexicon("x", "È una città", ["Forlì"])


def test_a_missing_file():
    with pytest.raises(LexiconError, match="nowhere: cannot be read"):
        Judge(lexicons=["nowhere"])


def test_two_files_with_one_id(write):
    with pytest.raises(LexiconError, match="the id 'x' is also that of"):
        Judge(lexicons=[write("a/x.yaml", "clue: a"), write("b/x.yaml", "clue: b")])


def test_a_shipped_id_replaces_the_lexicon_also_where_it_is_included(write):
    judge = Judge(lexicons=[write("uccello.yaml", "{clue: È un uccello, entries: [zurlipo]}").parent])
    assert judge.entries("uccello") == ["zurlipo"]
    assert judge.check("animale", "zurlipi").is_valid


@pytest.mark.parametrize("name", ["animale.yaml", "miei.yaml"])
def test_an_extension_adds_and_removes(write, judge, name):
    text = "extends: animale\nentries: [drago, gatto delle nevi]\nwrong: [oca]\nremove: [aquila]\n"
    mine = Judge(lexicons=write(name, text))
    answers = ("draghi", "gatto delle nevi", "leone", "oche", "aquila", "aquile")
    assert [mine.check("animale", answer).is_valid for answer in answers] == [True] * 3 + [False] * 3
    assert mine.clues() == judge.clues()
    assert "aquila" not in mine.hints("animale", limit=None)
    assert mine.check("uccello", "aquila").is_valid


def test_an_extension_with_its_own_text_is_a_new_clue():
    judge = Judge(lexicons=Lexicon("muto", "È un animale muto", extends="pesce", entries=["giraffa"]))
    assert {"giraffa", "tonno"} <= set(judge.entries("muto"))
    assert "giraffa" not in judge.entries("pesce")


def test_a_disjoint_clue_of_the_users_makes_its_words_invalid():
    ours = Lexicon("a", "È un a", ["uno"], coverage="common", disjoint=["b"])
    judge = Judge(lexicons=[ours, Lexicon("b", "È un b", ["zurlipo"])])
    assert [judge.check("a", word).status for word in ("zurlipo", "burlacchio")] == ["invalid", "unsure"]

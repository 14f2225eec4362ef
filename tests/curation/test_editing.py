import difflib
import signal
import subprocess
import sys

import pytest
from support import ROOT

from itzi_core import Entry, InputError, Judge, Lexicon, LexiconError
from itzi_core.curation import add, remove, settle

TEXT = """\
# I miei frutti
clue: È un frutto
entries:
    # del nord
    - mela  # la più comune
    - pera: {aliases: [pero d'estate, perina]}

# da evitare
wrong: [più, carota]  # non sono frutti
"""


def test_add_and_remove_keep_comments_and_order(write):
    path = write("f.yaml", TEXT)
    assert add(path, ["no", "MELA", "carota"])[1:] == (["no", "carota"], ["MELA"])
    assert remove(path, ["mela", "perina", "kiwi"])[1:] == (["mela", "perina"], ["kiwi"])
    add(path, ["sedia"], section="wrong")
    add(path, [Entry("pera", ("pira",))], section="familiar")
    assert path.read_text(encoding="utf-8") == (
        "# I miei frutti\nclue: È un frutto\nentries:\n    # del nord\n    # la più comune\n"
        '    - "no"\n    - carota\n\n# da evitare\nwrong: [più, sedia]   # non sono frutti\n'
        "\nfamiliar:\n  - pera: {aliases: [pero d'estate, pira]}\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        "{clue: È x, entries: [uno]}",
        "{clue: È x, entries: [uno,], wrong: }",
        "clue: È x\nwrong:\nentries:\n- uno",
        "clue: È x\nwrong: []\nentries:\n  - uno:\n      aliases: [one]\n...\n",
        "---\nentries: [\n  uno,  # primo\n]\nclue: È x\n",
    ],
)
def test_any_style_of_yaml(write, text):
    path = write("x.yaml", text)
    add(path, ["due", "a, b: c"])
    add(path, ["tre"], section="wrong")
    remove(path, ["uno"])
    judge = Judge(lexicons=path, builtin=False)
    assert (judge.entries("x"), judge.check("x", "tre").status) == (["due", "a, b: c"], "invalid")


def test_an_entry_is_completed_in_place_and_moves_with_its_comment(write):
    path = write("x.yaml", "clue: x\nentries:\n  - mela # dal libro\n  - coma  # ok: form\n  - uva\n")
    add(path, [Entry("mela", "pomo")])
    add(path, ["coma"], section="familiar")
    assert path.read_text() == (
        "clue: x\nentries:\n  - mela: {aliases: [pomo]}  # dal libro\n  - uva\n\nfamiliar:\n  - coma  # ok: form\n"
    )
    with pytest.raises(InputError, match="'uva' is already listed"):
        add(path, [Entry("mela", ("uva",))])


@pytest.mark.parametrize(
    "text",
    [
        "# 1\n{clue: È x, # 2\n entries: [uno, due]} # 3\n# 4\n",
        "# 1\n---\nclue: È x\nentries: [ # 2\n  uno, # 3\n  due, # 4\n]\n",
        "clue: È x\nsettled: # 1\n  - pesce # 2\n  # 3\nentries: [uno, due]\n...\n# 4\n",
        "clue: È x\nentries:\n- uno: # 1\n    aliases: [one] # 2\n\n# 3\n- due # 4\n",
        "  # 1\n  clue: È x # 2\n  entries:\n    - uno # 3\n    # 4\n    - due\n",
    ],
)
def test_no_layout_loses_a_comment(write, text):
    path = write("x.yaml", text)
    add(path, ["tre #5"])
    remove(path, ["uno"])
    add(path, ["due"], section="wrong")
    settle(path, ["mobile"])
    lexicon, edited = Lexicon.load(path), path.read_text("utf-8")
    assert (lexicon.entries, lexicon.wrong) == ((Entry("tre #5"),), (Entry("due"),))
    assert [edited.count(f"# {number}") for number in "1234"] == [1, 1, 1, 1]


def test_words_that_look_like_other_values_stay_as_written(write):
    path = write("x.yaml", text := "clue: x\nentries:\n- 007\n- null\n- 1e3\n- 2020-13-45\n- 'no'\n- True\n")
    add(path, ["due"])
    assert path.read_text() == text + "- due\n"


def test_a_word_that_is_listed_twice_keeps_the_aliases_of_both(write):
    path = write("x.yaml", "clue: x\nfamiliar: [mela]\nentries: [mela: {aliases: [pomo]}]\n")
    add(path, ["mela"], section="hidden")
    assert Lexicon.load(path).hidden == (Entry("mela", ("pomo",)),)


@pytest.mark.parametrize(
    "source", sorted((ROOT / "data" / "lexicons").glob("*.yaml"))[::40], ids=lambda p: p.stem
)
def test_an_edit_of_a_shipped_file_changes_one_line(write, source):
    text = source.read_text("utf-8")
    path = write(source.name, text)
    add(path, ["zurlipo"], section="familiar")
    changes = difflib.ndiff(text.splitlines(), path.read_text("utf-8").splitlines())
    assert [line for line in changes if line[0] != " "] == ["+   - zurlipo"]
    remove(path, ["zurlipo"])
    assert path.read_text("utf-8") == text


def test_line_ends_and_bom_are_kept(write):
    path = write("x.yaml", "\ufeffclue: È x\r\nentries:\r\n  - uno\r\n")
    add(path, ["due"])
    assert path.read_bytes() == "\ufeffclue: È x\r\nentries:\r\n  - uno\r\n  - due\r\n".encode()


def test_a_shipped_clue_is_extended(own_folder):
    edit = add("È un animale", ["zurlipo", "leone"], folder=own_folder)
    assert edit == (own_folder / "animale.yaml", ["zurlipo"], ["leone"])
    remove("animale", ["aquila", "colibri", "zurlipo"], folder=own_folder)
    add("animale", ["aquila"], folder=own_folder)
    judge = Judge(lexicons=own_folder)
    assert [judge.check("animale", w).is_valid for w in ("aquila", "colibrì", "zurlipo")] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize("tag", ["!!int", "!!bool"])
def test_a_list_that_cannot_be_edited_is_named_and_left_alone(write, tag):
    path = write("x.yaml", text := f"clue: x\nentries:\n  - {tag} mela\n")
    with pytest.raises(LexiconError, match=r"x\.yaml:3: entries: cannot be edited"):
        add(path, ["uva"])
    assert path.read_text() == text


def test_a_bad_word_changes_nothing(write):
    path = write("f.yaml", TEXT)
    with pytest.raises(LexiconError, match="no letter or digit"):
        add(path, ["kiwi", "???"])
    assert path.read_text(encoding="utf-8") == TEXT


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX resource limits")
@pytest.mark.parametrize("killed", [False, True])
def test_a_write_that_is_cut_short_leaves_the_old_file(write, killed):
    """Past a size limit a write fails as on a full disk, or kills the process where SIGXFSZ is let through."""
    path = write("lexicons/f.yaml", TEXT)
    script = (
        "import resource, signal, sys; from itzi_core.cli import main; import itzi_core.cli.lexicon.add;"
        f"signal.signal(signal.SIGXFSZ, signal.{'SIG_DFL' if killed else 'SIG_IGN'});"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50));"
        "sys.exit(main(sys.argv[1:]))"
    )
    done = subprocess.run(
        [sys.executable, "-Bc", script, "lexicon", "add", path, "kiwi"], capture_output=True, text=True
    )
    assert done.returncode == (-signal.SIGXFSZ if killed else 2)
    assert killed or "cannot be written" in done.stderr
    assert killed or not list(path.parent.glob("*.tmp"))
    assert path.read_text(encoding="utf-8") == TEXT
    assert "mela" in Judge(lexicons=path.parent).entries("f")

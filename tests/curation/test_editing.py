import signal
import subprocess
import sys

import pytest

from itzi_core import Entry, InputError, Judge, LexiconError
from itzi_core.curation import add, remove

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
        '    - "no"\n    - carota\n\n# da evitare\nwrong: [più, sedia]  # non sono frutti\n'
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
        "clue: x\nentries:\n  - mela: {aliases: [pomo]} # dal libro\n  - uva\n\nfamiliar:\n  - coma  # ok: form\n"
    )
    with pytest.raises(InputError, match="'uva' is already listed"):
        add(path, [Entry("mela", ("uva",))])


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
    assert list(path.parent.iterdir()) == [path] or (killed and sys.platform != "linux")
    assert path.read_text(encoding="utf-8") == TEXT
    assert "mela" in Judge(lexicons=path.parent).entries("f")

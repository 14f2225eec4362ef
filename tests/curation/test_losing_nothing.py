import json
import os
import subprocess
import sys

import pytest
import yaml
from support import JUDGE, ROOT, deck, new_game, play

from itzi_core import (
    Deck,
    DeckError,
    Game,
    InputError,
    Judge,
    Lexicon,
    LexiconError,
    SaveError,
    _yaml,
    build_deck,
    curation,
    log_entries,
)
from itzi_core._writing import append_json

FILES = ROOT / "tests" / "curation" / "files"
TEXT = "clue: È un coso\nentries:\n  - uno\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")


def names(path, section="entries"):
    return [entry.name for entry in getattr(Lexicon.load(path), section)]


def test_200_racing_edits_lose_no_word(own_folder):
    """Eight processes, which also race to make the folder and the file."""
    script = (
        "import sys; from itzi_core.curation import add; sys.stdin.read()\n"
        "for n in range(25): add('È un coso', [f'zurlo {sys.argv[1]} {n}'], folder=sys.argv[2])"
    )
    racers = [
        subprocess.Popen([sys.executable, "-c", script, who, own_folder], stdin=subprocess.PIPE)
        for who in "abcdefgh"
    ]
    for racer in racers:
        racer.stdin.close()
    assert [racer.wait() for racer in racers] == [0] * 8
    assert sorted(os.listdir(own_folder)) == [".itzi.lock", "coso.yaml"]
    assert len(names(own_folder / "coso.yaml")) == 200


@posix
def test_racing_edits_that_reach_one_file_by_different_links_lose_no_word(write, tmp_path):
    path = write("shared/coso.yaml", TEXT)
    script = (
        "import sys; from itzi_core.curation import add; sys.stdin.read()\n"
        "for n in range(25): add('coso', [f'zurlo {sys.argv[1]} {n}'], folder=sys.argv[1])"
    )
    for folder in ("anna", "luca"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "coso.yaml").symlink_to(path)
    racers = [
        subprocess.Popen([sys.executable, "-c", script, folder], stdin=subprocess.PIPE)
        for folder in ("anna", "luca", "shared")
    ]
    for racer in racers:
        racer.stdin.close()
    assert [racer.wait() for racer in racers] == [0, 0, 0]
    assert len(names(path)) == 76


def test_a_log_that_was_cut_short_does_not_spoil_the_next_verdict(write):
    path, faults = write("log.jsonl", '{"clue": "anim'), []
    append_json(path, [JUDGE.check("animale", "zurlipo").to_dict()])
    assert [doubt.answer for doubt in curation.review(path, on_error=faults.append)] == ["zurlipo"]
    assert len(faults) == 1


@posix
def test_an_edit_keeps_the_owner_the_permissions_and_a_symbolic_link(write):
    path = write("x.yaml", TEXT)
    owner = (1234, 1234) if os.getuid() == 0 else (os.getuid(), os.getgid())
    os.chown(path, *owner)
    path.chmod(0o640)
    os.symlink(path, "link.yaml")
    curation.add("link.yaml", ["due"])
    assert (path.stat().st_uid, path.stat().st_gid, path.stat().st_mode & 0o777) == (*owner, 0o640)
    assert (names(path), os.path.islink("link.yaml")) == (["uno", "due"], True)
    path.chmod(0o444)
    with pytest.raises(LexiconError, match="read-only"):
        curation.add(path, ["tre"])


@pytest.mark.parametrize("name", ["decisions_S_N.csv", "decisions_ticks.csv"])
def test_yes_and_no_as_people_mark_them(name, own_folder):
    curation.decide_from_file(FILES / name, folder=own_folder)
    assert [names(own_folder / "animale.yaml", key) for key in ("entries", "wrong")] == [["snaso"], ["lurlo"]]


@pytest.mark.parametrize(
    ("marks", "outcome"),
    [("S S", "S may mean"), ("A S N", "S may mean"), ("X", "an X"), ("?", "must be"), ("A S", 1), ("1 0", 2)],
)
def test_a_mark_is_plain_or_an_error(write, own_folder, marks, outcome):
    rows = "".join(f"{mark};fiume;zurlo {at}\n" for at, mark in enumerate(marks.split()))
    path = write("d.csv", "decisione;indizio;risposta\n" + rows)
    if isinstance(outcome, str):
        with pytest.raises(InputError, match=rf"d\.csv:\d: .*{outcome}"):
            curation.decide_from_file(path, folder=own_folder)
    else:
        assert len(curation.decide_from_file(path, folder=own_folder)) == outcome


def test_decisions_read_each_lexicon_once(write, own_folder, monkeypatch):
    for n in range(20):
        write(own_folder / f"c{n}.yaml", f"clue: È il coso {n}\nentries: [uno]\n")
    path = write(
        "d.csv", "clue,answer,decision\n" + "".join(f"c{n},due,sì\nc{n},tre,no\n" for n in range(20))
    )
    loads, load = [], Lexicon.load
    monkeypatch.setattr(Lexicon, "load", lambda path: loads.append(path) or load(path))
    assert (len(curation.decide_from_file(path, folder=own_folder)), len(loads)) == (40, 20)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_log_of_any_size(write, encoding):
    line = json.dumps(JUDGE.check("animale", "zurlipò").to_dict() | {"more": "x" * 11000}, ensure_ascii=False)
    path = write("log.jsonl", ((line + "\r\n") * 2000).encode(encoding))
    assert [doubt[:3] for doubt in curation.review(path, judge=JUDGE)] == [("animale", "zurlipò", 2000)]


def test_whatever_is_saved_opens():
    cards = deck()
    game = new_game(Deck(cards.clue_cards, cards.letter_cards))
    play(game, "Anna", "leone", play_id="x" * (8 << 20))
    assert len(text := game.to_json()) > 20 << 20
    assert Game.from_json(text).view() == game.view()
    with pytest.raises(DeckError, match="name must be text"):
        Deck(cards.clue_cards, cards.letter_cards, 5)
    game._state.board.draw_pile.pop()
    with pytest.raises(SaveError, match="a card is lost"):
        game.to_json()


def test_a_save_needs_its_lexicons_to_go_on_but_not_to_be_reviewed(write):
    judge = Judge(lexicons=Lexicon("coso", "È un coso", ["alfa", "beta", "gamma", "delta"]))
    game = new_game(build_deck(judge=judge, clues=["coso"]), judge=judge)
    play(game, "Anna", game.view("Anna").letters[0] + "urlipotto")
    with pytest.raises(SaveError, match="no lexicon for the deck's clue 'coso'"):
        Game.from_json(game.to_json())
    assert len(curation.review(write("game.json", game.to_json()))) == 1


def test_a_rejected_play_in_reverse_is_logged(write):
    game = new_game(reverse=True, on_unsure="ignore", cards=deck(front="ZZZZ", back="ZZZZ"))
    events = play(game, "Anna", "zurlipo")
    assert [line["clue"] for line in (*log_entries(events), *game.log())] == ["", "animale"]
    assert [doubt[:2] for doubt in curation.review(write("game.json", game.to_json()))] == [
        ("animale", "zurlipo")
    ]


@pytest.fixture(params=[getattr(yaml, "CBaseLoader", _yaml._PythonLoader), _yaml._PythonLoader])
def loader(request, monkeypatch):
    monkeypatch.setattr(_yaml, "_Loader", request.param)


def test_both_yaml_loaders_read_and_edit_alike(write, loader):
    path = write("x.yaml", "clue:\tÈ un coso\t# x\n\t\nentries: &list [Chi è?, !!str no,\n\tdue\tparole]\n")
    curation.add(path, ["🦁 leone", "𝔞lfa"])
    assert names(path) == ["Chi è?", "no", "due parole", "🦁 leone", "𝔞lfa"]
    assert yaml.safe_load(_yaml.scalar(text := "👨\u200d👩 \x85🦁")) == text


@pytest.mark.parametrize(
    "item", ["!importante mela", "&co mela", "[&a mela]", "[a:, b]", '"\\ud83e\\udd81 leone"']
)
def test_both_yaml_loaders_refuse_alike(write, loader, item):
    with pytest.raises(LexiconError, match=r"x\.yaml:2: .*YAML"):
        Lexicon.load(write("x.yaml", f"clue: x\nentries: {item}\n"))


def test_two_curators_files(write, itzi, tmp_path):
    ours = "# di Anna\nclue: È un coso\ncoverage: common\nincludes: [fiore]\n"
    ours += "entries:\n  - uno  # primo\n  - due: {aliases: [paio]}\nwrong: [sei]\n"
    theirs = (
        "# di Luca\nclue: È un coso\ncoverage: partial\nincludes: [albero]\nfamiliar: [uno]\n"
        "entries:\n  - paio: {aliases: [coppia]}\n  - tre  # dal libro\n  - sei\nwrong: [sette]\n"
    )
    result = itzi("lexicon", "merge", write("a.yaml", ours), write("b.yaml", theirs), "--out", "c.yaml")
    merged, text = Lexicon.load("c.yaml"), (tmp_path / "c.yaml").read_text("utf-8")
    assert (result.code, result.err.count("b.yaml:"), merged.coverage) == (1, 2, "common")
    assert [names("c.yaml", key) for key in ("familiar", "entries", "disputed", "wrong")] == [
        ["uno"],
        ["due", "tre"],
        ["sei"],
        ["sette"],
    ]
    assert (merged.includes, merged.entries[0].aliases) == (("fiore", "albero"), ("paio", "coppia"))
    assert all(note in text for note in ("# di Anna", "# di Luca", "uno  # primo", "tre  # dal libro"))
    with pytest.raises(InputError, match=r"but .* for 'È un altro'"):
        curation.merge(["a.yaml", write("d.yaml", "clue: È un altro\n")])


def test_merging_keeps_the_stronger_word_and_the_clue(write):
    removed, wrong = (
        write(f"{key}.yaml", f"{{extends: frutto, {key}: [anguria]}}") for key in ("remove", "wrong")
    )
    right = write("right.yaml", "{extends: frutto, entries: [anguria: {aliases: [zurlo]}]}")
    for pair, section in (((removed, wrong), "wrong"), ((right, wrong), "disputed")):
        texts = [curation.merge(files).text for files in (pair, pair[::-1])]
        one, other = (Lexicon.load(write("x.yaml", text)) for text in texts)
        assert (one, getattr(one, section)[0].name) == (other, "anguria")
    with pytest.raises(InputError, match="text of its own"):
        curation.merge([right, write("mine.yaml", "{extends: frutto, clue: È un mio frutto}")])


def test_merging_keeps_a_comment_that_begins_like_another(write):
    ours = write("a.yaml", "# dal libro di Anna\nclue: È un coso\n")
    theirs = write("b.yaml", "# dal libro\nclue: È un coso\nentries: ['n #1']\n")
    assert curation.merge([ours, theirs]).text.endswith("# From b.yaml:\n# dal libro\n")


def test_a_failed_edit_makes_no_folder(itzi):
    assert (itzi("lexicon", "add", "nulla", "x", "--lexicons", "new").code, os.listdir()) == (2, [])


def test_a_flat_export(judge):
    forms = curation.export("animale", flat=True).splitlines()
    assert {"leone", "leoni", "leonessa", "leonesse", "buoi", "pesci spada", "colibrì", "pettirossi"} <= set(
        forms
    )
    assert (
        "fichi d'India,fico d'India,valid" in curation.export("frutto", flat=True, format="csv").splitlines()
    )
    assert [form for form in forms if not judge.check("animale", form).is_valid] == []

import json
from importlib.util import find_spec

import pytest
from support import needs, new_game, play

from itzi_core import InputError, Judge, Lexicon, MissingDependencyError, curation
from itzi_core.curation import vectors

FAULTY = """\
clue: È un coso
disjoint: [fiume, nessuno]
entries:
  - leone
  - Leone
  - elefnate
  - Tevere
  - coma
  - gatto
  - Arno  # ok: disjoint
wrong: [gatto]
"""


def test_lint_finds_each_fault_on_its_line(write):
    write("l/a.yaml", FAULTY)
    write("l/b.yaml", "clue: b\nincludes: [nessuno]\n")
    write("l/c.yaml", "clue: c\nentries: [\n")
    found = [(problem.path[2], problem.line, problem.code) for problem in curation.lint("l")]
    assert found == [
        ("a", 1, "letters"),
        ("a", 2, "include"),
        ("a", 5, "duplicate"),
        ("a", 6, "spelling"),
        ("a", 7, "disjoint"),
        ("a", 8, "form"),
        ("a", 11, "conflict"),
        ("b", 2, "include"),
        ("c", 3, "unreadable"),
    ]


def test_lint_finds_words_that_yaml_has_merged(write):
    path = write(
        "a.yaml",
        "extends: frutto\nentries:\n  - mela\n   - uva\n  - pera, kiwi\n  - fico\n    noce\n  - uva spina\n",
    )
    assert [problem.line for problem in curation.lint(path) if problem.code == "merged"] == [3, 5, 6]


def test_coverage_shows_where_a_player_is_stuck():
    (row,) = curation.coverage(Lexicon("=x", "x", ["ape", "asino", "bue"], familiar=["cane"]))
    assert (row.answers["A"], row.familiar["A"], row.familiar["C"], row.stuck[:3]) == (2, 0, 1, "DEF")
    assert curation.coverage_csv([row]).split("\n")[1].startswith("'=x,2,1,1,0,")


@pytest.fixture
def log(write, judge):
    answers = ["leone", "un Zurlipo!", "zurlipo", "ZURLIPO", "burlipo", "tavolo"]
    return write(
        "log.jsonl", "".join(json.dumps(judge.check("animale", a).to_dict()) + "\n" for a in answers)
    )


@pytest.fixture
def save(write):
    game = new_game()
    for answer, valid in (("tavolo", True), ("topo", False), ("leone", True)):
        game.challenge(id := play(game, "Anna", answer)[0].play_id, by="Luca")
        game.rule(id, valid=valid)
    return write("game.json", game.to_json())


def test_review_ranks_doubts_and_the_next_check_knows_the_decisions(log, save, own_folder):
    doubts = curation.review([log, save])
    assert [(d.answer.lower(), d.times, d.ruled_right, d.ruled_wrong) for d in doubts] == [
        ("zurlipo", 3, 0, 0),
        ("burlipo", 1, 0, 0),
        ("tavolo", 1, 1, 0),
        ("topo", 1, 0, 1),
    ]
    for doubt, decision in zip(doubts, ("accept", "dispute", "accept", "reject"), strict=True):
        curation.decide(doubt.clue, doubt.answer, decision, folder=own_folder)
    judge = Judge(lexicons=own_folder)
    reasons = [judge.check("animale", answer).reason for answer in ("zurlipi", "burlipo", "tavolo", "topo")]
    assert reasons == ["ok", "disputed", "ok", "not_in_category"]
    assert curation.review([log, save], judge=judge) == []


def test_decisions_from_a_file_are_all_or_nothing(write, own_folder):
    rows = "clue;answer;decision\nanimale;zurlipo;Sì\nanimale;burlipo;\nfiume;zurlo;accept\n"
    with pytest.raises(InputError, match=r"d\.csv:5: the decision must be"):
        curation.decide_from_file(write("d.csv", rows + "animale;x;boh\n"), folder=own_folder)
    with pytest.raises(InputError, match="contradicts the accept of row 2"):
        curation.decide_from_file(write("d.csv", rows + "animale;Zurlipo;no\n"), folder=own_folder)
    assert not own_folder.exists()
    edits = curation.decide_from_file(write("d.csv", rows), folder=own_folder)
    assert [edit.changed for edit in edits] == [["zurlipo"], ["Zurlo"]]


def test_a_bad_log_line_is_named(log, write):
    path = write("cut.jsonl", log.read_text() + '{"format": 9}\n{"clue": "anim')
    with pytest.raises(InputError, match=r"cut\.jsonl:7: verdict format 9 is newer"):
        curation.review(path)
    faults = []
    assert len(curation.review(path, on_error=faults.append)) == len(faults) == 2


def test_a_log_that_a_data_tool_has_rewritten(log, write):
    array = json.dumps(
        [json.loads(line) | {"format": 1.0} for line in log.read_text().splitlines()], indent=1
    )
    assert curation.review(write("log.json", array)) == curation.review(log) != []


def test_diff(write, log):
    old = write("v1.yaml", "clue: È un animale\nentries: [leone, oca, lupo]\n")
    new = write(
        "v2.yaml",
        "clue: È un animale\ncoverage: common\nentries: [zurlipo, lupo: {feminine: lupa}]\nwrong: [oca]\n",
    )
    changes, flips = curation.diff(old, new, logs=log)
    assert [change[1:] for change in changes] == [
        ("coverage", "partial", "common"),
        ("leone", "listed", None),
        ("oca", "listed", "wrong"),
        ("zurlipo", None, "listed"),
        ("lupa", None, "form of lupo"),
        ("lupe", None, "form of lupo"),
    ]
    assert {(flip.new.answer, flip.old.status, flip.new.status) for flip in flips} >= {
        ("leone", "valid", "invalid"),
        ("zurlipo", "unsure", "valid"),
    }
    assert len(flips) == 5
    assert curation.diff(old, old, logs=log) == ([], [])


FRUIT = Lexicon(
    "frutto",
    "È un frutto",
    "mela pera banana pesca ciliegia limone uva fico prugna melone".split(),
    wrong=["carota"],
)


@needs(find_spec(vectors.MODEL), vectors.MODEL)
def test_suggest_proposes_missing_members(judge, tmp_path):
    words = [proposal.word for proposal in curation.suggest(FRUIT, limit=20)]
    assert sum(judge.check("frutto", word).is_valid for word in words) >= 5, words
    assert not {"mela", "mele", "carota", "frutto"} & set(words)
    text = "Il sindaco ha comprato una fragola, una mela e un trattore, e poi un'albicocca."
    assert {proposal.word for proposal in curation.suggest(FRUIT, text=text, limit=2)} == {
        "fragola",
        "albicocca",
    }
    assert not list(tmp_path.iterdir())


def test_suggest_says_how_to_install_a_missing_model(monkeypatch):
    monkeypatch.setattr(vectors, "MODEL", "no_such_model")
    vectors.load_vectors.cache_clear()
    with pytest.raises(MissingDependencyError, match=r"CC BY-NC-SA.*spacy download it_core_news_md"):
        curation.suggest(FRUIT)

"""Whatever a reader is fed, only an ItziError may come out."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import JUDGE, SAMPLES

from itzi_core import Deck, Game, ItziError, Judge, Lexicon, curation
from itzi_core.game.envelope import checksum

PIECES = st.binary(max_size=4) | st.sampled_from(
    [
        *(bytes([c]) for c in b"\"'[]{}:,;-#&*!|>?\t\n\r\0 9"),
        b"\n  - ",
        b"null",
        b"!!python/object",
        b'"\\ud800"',
        b"\xff\xfe",
    ]
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 5)
    | st.floats()
    | st.sampled_from(["", "Anna", "Luca", "L001", "C001", "a"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["type", "Anna"]), inner, max_size=2)
    ),
    max_leaves=3,
)


@st.composite
def damaged(draw, name):
    data = (SAMPLES / name).read_bytes()
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(PIECES) + data[at + draw(st.sampled_from([0, 1, 5, 40, 10**6])) :]
    return data


def use_lexicon(path):
    curation.lint(path)
    judge = Judge(lexicons=path, builtin=False)
    for clue in judge.clues():
        assert all(judge.check(clue.id, entry).is_valid for entry in judge.entries(clue.id))
        judge.check(clue.id, "lupoo grigio")
    curation.export(path)
    curation.remove(path, ["bue", "asino", "cane"])
    curation.add(path, ["zebra", "drago"])


READERS = {
    "lexicon-1.yaml": use_lexicon,
    "deck-1.yaml": Deck.load,
    "save-1.json": lambda path: Game.from_json(path.read_bytes()),
    "log-1.jsonl": lambda path: curation.review(path, judge=JUDGE),
    "export-1.csv": lambda path: curation.import_lexicon(path, clue="x"),
    "export-1.txt": lambda path: curation.import_lexicon(path, clue="x"),
}


@pytest.mark.parametrize("name", READERS)
@given(data=st.data())
def test_damaged_files(write, name, data):
    with suppress(ItziError):
        READERS[name](write(name, data.draw(damaged(name) | st.binary(max_size=30))))


@given(content=damaged("batch.csv") | st.binary(max_size=30))
def test_damaged_batch_tables(itzi, write, content):
    assert itzi("check", "--batch", write("t.csv", content)).code in (0, 2)


def mutate(data, tree):
    """Replace or delete one value, anywhere in a JSON tree."""
    key = data.draw(st.sampled_from(list(tree) if isinstance(tree, dict) else range(len(tree))))
    if isinstance(tree[key], dict | list) and tree[key] and data.draw(st.integers(0, 4)):
        mutate(data, tree[key])
    elif data.draw(st.integers(0, 4)):
        tree[key] = data.draw(VALUES)
    else:
        del tree[key]


@given(st.data())
def test_a_save_with_a_good_checksum_is_refused_or_playable(data):
    save = json.loads((SAMPLES / "save-1.json").read_bytes())
    mutate(data, save["game"])
    with suppress(ItziError):
        game = Game.from_json(json.dumps(save | {"checksum": checksum(save["game"])}), judge=JUDGE)
        for _ in range(2):
            if ruling := game.view().ruling:
                game.rule(ruling.play_id, valid=data.draw(st.booleans()), by=game.view().speaker)
            game.play("Anna", "leone", round=game.view().round)
            game.challenge(game.view("Luca").challengeable, by="Luca")
        json.dumps([game.view("Anna").to_dict(), *(event.to_dict() for event in game.events())])


@given(data=st.data())
def test_log_lines_of_any_shape(write, data):
    line = json.loads((SAMPLES / "log-1.jsonl").read_text(encoding="utf-8").split("\n")[1])
    mutate(data, line)
    with suppress(ItziError):
        curation.review(path := write("log.jsonl", json.dumps(line)), judge=JUDGE)
        curation.diff(tiny := Lexicon("animale", "È un animale", ["oca"]), tiny, logs=path)

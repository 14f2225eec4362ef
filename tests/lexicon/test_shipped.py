"""The shipped data, and the files that scripts derive from it."""

import runpy

import pytest
from support import JUDGE, ROOT

from itzi_core.curation import lint
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.shipped import SHIPPED, shipped
from itzi_core.lexicon.sources import read_all

IDS = [clue.id for clue in JUDGE.clues()]


@pytest.fixture(scope="module")
def lexicons():
    return read_all(SHIPPED)


def test_there_are_240_clues_each_with_all_its_settings(lexicons):
    assert len(lexicons) == len({lexicon.clue for lexicon in lexicons}) == 240
    assert all(one.coverage and one.theme and one.difficulty and one.source for one in lexicons)


@pytest.mark.parametrize("clue", IDS)
def test_every_entry_and_hint_is_valid_on_its_own_initial(clue):
    entries = JUDGE.entries(clue)
    assert [
        entry for entry in entries if not JUDGE.check(clue, entry, letters=key_of(entry)[0]).is_valid
    ] == []
    for entry in entries[::10]:
        listed, padded = JUDGE.check(clue, entry), JUDGE.check(clue, f" {entry}!")
        assert padded == listed.replace(answer=padded.answer), entry
    assert set(JUDGE.hints(clue, limit=None)) <= set(entries)
    assert (
        len({key_of(hint)[0] for hint in JUDGE.hints(clue, limit=None, familiar_only=True)}) >= 8
        or clue == "pianeta"
    )


def test_the_page_of_clues_is_fresh(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    page = runpy.run_path(str(ROOT / "scripts" / "build_clue_page.py"))["page"]()
    assert (ROOT / "docs" / "clues.md").read_text(encoding="utf-8") == page, "run scripts/build_clue_page.py"


def test_each_wording_finds_its_own_clue(lexicons):
    assert [
        (one.id, text) for one in lexicons for text in one.wordings if JUDGE.clue(text).id != one.id
    ] == []


def test_kinds_and_tails_name_clues_that_exist():
    named = {id for kind in shipped().vocabulary.kinds for id in kind.clues}
    named |= {id for group in shipped().tails.groups.values() for id in (*group.of, *group.names, *group.but)}
    assert named <= set(IDS)


def test_lint_is_clean():
    assert [str(problem) for problem in lint([SHIPPED, SHIPPED / "extra"])] == []


def test_every_extra_list_is_found_by_its_wordings_and_accepts_its_entries():
    faults = []
    for lexicon in read_all(SHIPPED / "extra"):
        faults += [text for text in (lexicon.clue, *lexicon.wordings) if JUDGE.clue(text).id != lexicon.id]
        faults += [
            (lexicon.id, one) for one in JUDGE.hints(lexicon.id) if not JUDGE.check(lexicon.id, one).is_valid
        ]
    assert faults == []

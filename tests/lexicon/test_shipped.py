"""The shipped data, and the files that scripts derive from it."""

import runpy

import pytest
from support import JUDGE, ROOT

from itzi_core import Lexicon
from itzi_core._files import DATA
from itzi_core.curation import lint
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.index import build_index, shipped_index
from itzi_core.lexicon.shipped import SHIPPED, read_plain
from itzi_core.lexicon.sources import read_all

IDS = [clue.id for clue in JUDGE.clues()]


@pytest.fixture(scope="module")
def lexicons():
    return read_all(SHIPPED)


def test_there_are_120_clues_each_with_all_its_settings(lexicons):
    assert len(lexicons) == len({lexicon.clue for lexicon in lexicons}) == 120
    assert all(one.coverage and one.theme and one.difficulty and one.source for one in lexicons)


@pytest.mark.parametrize("clue", IDS)
def test_every_entry_and_hint_is_valid_on_its_own_initial(clue):
    entries = JUDGE.entries(clue)
    for entry in entries:
        initial = key_of(entry)[0]
        # The padding takes the answer past the shortcut for listed spellings, and through the whole chain.
        listed, padded = (
            JUDGE.check(clue, entry, letters=initial),
            JUDGE.check(clue, f" {entry}!", letters=initial),
        )
        assert listed.is_valid, entry
        assert padded == listed.replace(answer=padded.answer), entry
    assert set(JUDGE.hints(clue, limit=None)) <= set(entries)
    assert len({key_of(hint)[0] for hint in JUDGE.hints(clue, limit=None, familiar_only=True)}) >= 8


def test_the_index_is_fresh(lexicons):
    clues, words = build_index(lexicons)
    assert (DATA / "index.json").read_text(encoding="utf-8") == clues, "run scripts/build_index.py"
    is_fresh = dict(shipped_index().words.items()) == words
    assert is_fresh, "run scripts/build_index.py"


def test_the_page_of_clues_is_fresh():
    page = runpy.run_path(str(ROOT / "scripts" / "build_clue_page.py"))["page"]()
    assert (ROOT / "docs" / "clues.md").read_text(encoding="utf-8") == page, "run scripts/build_clue_page.py"


def test_the_quick_reader_agrees_with_the_yaml_reader(lexicons):
    for lexicon in lexicons:
        text = (SHIPPED / f"{lexicon.id}.yaml").read_text(encoding="utf-8")
        assert isinstance(quick := read_plain(text, lexicon.id), Lexicon), (
            f"{lexicon.id} strays from the plain style"
        )
        assert quick == lexicon


@pytest.mark.parametrize("body", ["entries: [a]\n", "entries:\n- a\n", 'entries:\n  - "a: b"\n', "# note\n"])
def test_the_quick_reader_declines_other_styles(body):
    assert read_plain(f"format: 1\nclue: x\n{body}", "x") is None


def test_lint_is_clean():
    assert [str(problem) for problem in lint(SHIPPED)] == []

"""Rebuild docs/clues.md from the lexicons."""

from checkout import ROOT

from itzi_core import Judge, Lexicon
from itzi_core.italian.folding import key_of
from itzi_core.lexicon.parts import ACCEPTING
from itzi_core.lexicon.shipped import SHIPPED

HEAD = """\
# The clues

Written by `scripts/build_clue_page.py`.

{clues} main clues, with {distinct:,} distinct entries besides aliases, generated forms and ISTAT's comuni.
*Size* counts the accepted spellings, aliases and included lexicons too.
[Judging](judging.md#unlisted-answers) explains coverage.
There are also {extra:,} [extra lists](cards.md#the-extra-lists), which `itzi clues --extra` prints.

| Id | Clue | Theme | Difficulty | Coverage | Size | Familiar | Source |
|---|---|---|---|---|---|---|---|
"""


def page() -> str:
    judge = Judge()
    comuni = (
        (SHIPPED / "citta-italiana.yaml").read_text(encoding="utf-8").split("# BEGIN")[1].split("# END")[0]
    )
    derived = {line[4:].partition(":")[0] for line in comuni.splitlines()}
    distinct, rows = set(), []
    for clue in sorted(judge.clues(), key=lambda clue: (clue.theme, clue.id)):
        lexicon = Lexicon.load(SHIPPED / f"{clue.id}.yaml")
        distinct |= {
            key_of(entry.name) for _, _, entry in lexicon.walk(ACCEPTING) if entry.name not in derived
        }
        size, familiar = (
            len(judge.entries(clue.id)),
            len(judge.hints(clue.id, limit=None, familiar_only=True)),
        )
        cells = (
            clue.id,
            clue.text,
            clue.theme,
            clue.difficulty,
            clue.coverage,
            f"{size:,}",
            familiar,
            lexicon.source,
        )
        rows.append(f"| {' | '.join(map(str, cells))} |\n")
    return HEAD.format(
        clues=len(rows), distinct=len(distinct), extra=len(judge.clues(extra=True)) - len(rows)
    ) + "".join(rows)


if __name__ == "__main__":
    (ROOT / "docs" / "clues.md").write_bytes(page().encode())
